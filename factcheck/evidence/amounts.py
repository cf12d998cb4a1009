"""Whether a number is a figure that a receipt gives, for that very thing."""

from itertools import pairwise

from factcheck.claim import Claim
from factcheck.evidence.backing import stand_ins
from factcheck.evidence.receipt import NOBODY, Amount, Receipt
from factcheck.evidence.support import Support
from factcheck.language import words
from factcheck.language.clauses import Clause
from factcheck.language.numerals import ADVERBIAL, VAGUE_AMOUNTS
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue.words import harmless, things

_UNITS = words.word_set(things.UNITS)
_PORTIONS = words.word_set(things.PORTIONS)
_STRESSING = words.word_set(harmless.STRESSING)
_GENERAL_UNITS = frozenset({"point", "percent", "level"})
# A bare "three fell sick" is of people.
_HEADS = ("colonist", "people")
_EXACTLY = ("exactly", "precisely", "just", "only")
_CHANGES = ("from", "to", "by")


def agrees(clause: Clause, number: Token, figure: float) -> bool:
    """Whether the figure is the number, as loosely as the words before it allow."""
    if number.kind == "word":
        return figure >= VAGUE_AMOUNTS[number.word]
    match hedge_of(clause, number):
        case "atleast":
            return figure >= number.value
        case "morethan" | "over":
            return figure > number.value
        case "nearly" | "almost":
            return 0.8 * number.value <= figure < number.value
        case "about" | "around" | "roughly" | "some" | "approximately":
            return abs(figure - number.value) <= 0.1 * number.value
        case "lessthan" | "under":
            return 0.5 * number.value <= figure < number.value
    return figure == number.value


def is_an_age(clause: Clause, number: Token) -> bool:
    """ "Ada, 31,", "the bride is 33", "a nudist of 36", "at 63", "turned 40"."""
    phrase = clause.phrase_of(number)
    if number.kind != "number" or not phrase:
        return number.kind == "age"
    is_alone = phrase.tokens == [number] and not any(
        each.follows is phrase and each.governor == "of" for each in clause.phrases
    )
    # "A ripe old 102".
    is_alone = is_alone or (
        phrase.head is number and phrase.describes is not None and phrase.tokens[0].word in ("a", "an")
    )
    if not is_alone or number.ordinal or phrase.is_frequency:
        return False
    if phrase.governor == "of":
        # A modded race, such as "asari", is in no dictionary.
        host = phrase.follows
        return host is not None and (host.is_someone or host.describes is not None or _is_a_coinage(host.head))
    if phrase.governor == "at":
        is_after_a_name = phrase.follows is not None and phrase.follows.is_name
        return (is_after_a_name or all(each.is_someone for each in clause.subject)) and not (
            phrase.follows and phrase.follows.number
        )
    is_said_of_people = bool(clause.subject) and all(
        each.is_someone or each.head.word == "both" for each in clause.subject
    )
    is_what_they_are = is_said_of_people and clause.before(number).lemma == "be"
    return phrase.describes is not None or clause.before(number).lemma == "turn" or is_what_they_are


def _is_a_coinage(noun: Token) -> bool:
    return noun.tag == "noun" and not words.is_english(noun.word)


def hedge_of(clause: Clause, number: Token) -> str:
    index = clause.tokens.index(number)
    before = at(clause.tokens, index - 1 - (at(clause.tokens, index - 1).word == "a"))
    return "" if before.part_of else before.word


def is_a_floor(clause: Clause, number: Token) -> bool:
    return number.kind == "word" or hedge_of(clause, number) in ("atleast", "morethan", "over")


def _noun_after(clause: Clause, number: Token) -> list[Token]:
    phrase = clause.phrase_of(number)
    own = [each for each in phrase.tokens if each.start > number.start] if phrase else []
    own = [each for each in own if each is own[-1] or each.word not in _STRESSING]
    hanging = [
        each for other in clause.phrases if other.follows is phrase and other.governor == "of" for each in other.tokens
    ]
    if hanging and own and own[-1].lemma in _PORTIONS:
        own = []
    return [each for each in own or hanging if (each.is_content and not each.possessive) or each.is_mention]


def is_a_measure(clause: Clause, number: Token) -> bool:
    """Whether it measures something other than events, which no count of records can back."""
    noun = _noun_after(clause, number)
    if noun:
        return noun[-1].lemma in _UNITS - {"day"} and not noun[-1].senses and number.kind == "number"
    return hedge_of(clause, number) in ("from", "to") and number.kind == "number" and not number.ordinal


def is_amount(claim: Claim, support: Support, number: Token) -> bool:
    facts = {each for each in claim.receipts if each.is_standing_fact}
    if support.deeds:
        # The total of another deed is no figure for this one.
        facts = {each for each in facts if each.record.kind != "total"}
    named = NOBODY.union(*(claim.references.of(each) for each in support.clause.subject))
    sources = (
        support.witnesses | support.beside | {each for each in facts if not named or not each.cast or each.cast & named}
    )
    if number.kind == "word":
        return any(number.word in each.words for each in sources)
    # "His forte is melee, where he has a rating of 12".
    skills = [each for each in claim.tokens if each.word in claim.story.directory.skills and each.start < number.start]
    # "12 in melee" has it after.
    following = [
        each for each in claim.tokens[claim.tokens.index(number) + 1 :][:3] if each.kind != "word" or each.is_content
    ]
    skills += [each for each in following[:1] if each.word in claim.story.directory.skills]
    if following and (both := support.clause.has("both")) and both.start > number.start:
        # "20 in both mining and cooking".
        pair = [each for each in claim.tokens if each.word in claim.story.directory.skills and each.start > both.start]
        if pair[1:]:
            levels = [
                each for source in sources for each in source.amounts if agrees(support.clause, number, each.value)
            ]
            return all(any(one.word in each.before for each in levels) for one in pair[:2])
    return any(_is_in(support.clause, number, each, skills[-1:]) for each in sources)


def _is_in(clause: Clause, number: Token, receipt: Receipt, skill: list[Token]) -> bool:
    tokens = clause.tokens
    index, noun = tokens.index(number), _noun_after(clause, number)
    preposition = at(tokens, index - 1).word
    units = NOBODY.union(
        *(
            stand_ins(each.word, "noun") if each.lemma not in _UNITS else {each.lemma}
            for each in noun
            if each.lemma not in _GENERAL_UNITS
        )
    )
    is_exact = hedge_of(clause, number) in _EXACTLY
    amounts = [each for each in receipt.amounts if not (is_exact and each.preposition == "least")]
    is_of_the_deed = any(sense.deed == receipt.main_deed for each in noun for sense in each.senses)
    is_implied = clause.kind == "elliptical" and not noun and bool(receipt.record.pawns)
    if receipt.record.kind == "total" and (is_of_the_deed or is_implied):
        # "Six tamings", where it has six animals tamed.
        return any(agrees(clause, number, amount.value) for amount in amounts if amount.preposition != "day")
    if number.word in ADVERBIAL:
        units = frozenset({"time"})
    if number.ordinal or "time" in units:
        amounts = [amount for amount in amounts if units & amount.after]
    if preposition == "by" or (noun and noun[0].lemma == "point" and preposition not in _CHANGES):
        changes = [(old, new) for old, new in pairwise(amounts) if new.preposition == "to"]
        if changes:
            return any(agrees(clause, number, abs(old.value - new.value)) for old, new in changes)
    if receipt.record.kind == "profile" and skill:
        amounts = [amount for amount in amounts if skill[0].word in amount.before or "year" in amount.after]
    near = tokens[max(index - 4, 0) : index + 3]
    if receipt.record.kind == "profile" and not any(each.word in receipt.words for each in near if each.is_content):
        near += skill
    context = NOBODY.union(*(stand_ins(each.word, "noun") for each in near if each.is_content))
    looks_back = any(each.word in ("had", "previous", "former", "old", "original") for each in tokens)
    date = (receipt.record.date or "").lower().split()
    if f"{number.value:g}" in date and (context & set(date) or number.value > 5_000):
        return True
    return any(
        agrees(clause, number, amount.value)
        and (receipt.is_foreign or _measures(amount, preposition, units, context, looks_back))
        for amount in amounts
    )


def _measures(
    amount: Amount, preposition: str, units: frozenset[str], context: frozenset[str], looks_back: bool
) -> bool:
    around = amount.after | amount.before
    if preposition in _CHANGES and amount.preposition in _CHANGES:
        return preposition == amount.preposition and not (units & _UNITS) - amount.after
    if amount.preposition == "from" and not looks_back:
        return False
    if units & _UNITS and not units - _UNITS:
        return bool(units & around)
    if units and "percent" in amount.after and not units & {"chance", "certainty", "mood"}:
        return False
    if units and amount.preposition in _CHANGES and not units & amount.after:
        return False
    if units:
        return bool(units & around) and not (amount.after & _UNITS) - _GENERAL_UNITS - units
    if (amount.after & _UNITS) - _GENERAL_UNITS:
        return False
    return amount.preposition in (*_CHANGES, "x") or bool(context & around) or not around.isdisjoint(_HEADS)
