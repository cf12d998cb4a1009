"""An amount is a receipt's own figure, and an age is the one on file for that very person."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.amounts import is_a_measure, is_amount, is_an_age
from factcheck.evidence.support import Support
from factcheck.language import kinds
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue.words.things import AGES
from studio_schemas.pawn import Pawn

HOUSE_RULE = "An amount is the record's own figure, for what it measures. An age needs that person's profile cited."


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        clause = support.clause
        for token in (each for each in clause.tokens if not (each.part_of or each.literal)):
            if token.word in AGES:
                yield from _check_age_word(claim, support, token)
            elif token.kind not in ("number", "age") or (
                token.kind == "number" and is_amount(claim, support, token) and not _is_of_somebody(support, token)
            ):
                continue
            elif is_an_age(clause, token):
                yield from _check_age(claim, support, token)
            elif support.is_sound and is_a_measure(clause, token):
                phrase = clause.phrase_of(token)
                tokens = [each for each in phrase.tokens if each.start >= token.start] if phrase else [token]
                reason = f"No receipt gives {claim.quote(tokens)} for this. {claim.what_they_say(support.witnesses)}"
                yield Fault(tokens, reason, "Use the record's own figure, for what the record measures by it.")


def _is_of_somebody(support: Support, number: Token) -> bool:
    """ "Ada, 3," and "an android of 3" give an age, whatever else a receipt has three of."""
    phrase = support.clause.phrase_of(number)
    if phrase is None or phrase.tokens != [number]:
        return False
    return phrase.describes is not None or (phrase.governor == "of" and is_an_age(support.clause, number))


def _whose(claim: Claim, support: Support, token: Token) -> list[Pawn]:
    phrase = support.clause.phrase_of(token)
    holders = [phrase, phrase.follows] if phrase else []
    is_own_phrase = (
        phrase is not None and token.kind == "age" and not phrase.describes and phrase.tokens[0].tag == "determiner"
    )
    for holder in (*holders, *([] if is_own_phrase else support.clause.subject)):
        if holder and (bearers := claim.references.of(holder)):
            return claim.pawns(bearers)
    return claim.pawns({pawn for each in support.witnesses for pawn in each.cast})


def _check_age(claim: Claim, support: Support, age: Token) -> Iterator[Fault]:
    pawns = _whose(claim, support, age)
    cited = [each.record for each in (*claim.receipts, *claim.story.cited)]
    birthdays = [each for each in cited if "age" in each.details and any(pawn.id in each.pawn_ids for pawn in pawns)]
    if any(each.details["age"] == f"{age.value:g}" for each in birthdays):
        return
    if support.clause.before(age).lemma == "turn" and support.clause.times:
        yield Fault([age], f"No receipt gives the day of that birthday. {claim.what_they_say()}", "Give the age alone.")
    profiled = {each.pawn_ids[0] for each in cited if each.kind == "profile" and each.pawns}
    known = [pawn for pawn in pawns if pawn.age is not None]
    if any(pawn.age == age.value and pawn.id in profiled for pawn in known):
        return
    if right := [pawn for pawn in known if pawn.age == age.value]:
        yield Fault([age], f"No cited record gives {right[0].short_name}'s age.", "Cite their profile record too.")
    elif known:
        listed = ", and ".join(f"{pawn.short_name} is {pawn.age}" for pawn in known[:3])
        yield Fault([age], f"{claim.quote([age])} reads as an age. On file, {listed}.", "Give the age on file.")
    elif not any(
        age.value == amount.value and "year" in amount.after for each in claim.receipts for amount in each.amounts
    ):
        yield Fault([age], f"{claim.quote([age])} reads as an age, and none is on file.", "Leave it out.")


def _check_age_word(claim: Claim, support: Support, word: Token) -> Iterator[Fault]:
    """ "Young Otto"."""
    phrase = support.clause.phrase_of(word)
    holders = [phrase] if phrase else support.clause.subject
    pawns = [pawn for each in holders for pawn in claim.pawns(claim.references.of(each)) if pawn.age is not None]
    people = [pawn for pawn in pawns if pawn.humanlike and pawn.being != "machine"]
    least, most = AGES[word.word]
    if any(word.lemma in each.words for each in claim.receipts if each.record.kind == "profile") and word.word != "old":
        # One of the faction of the Ancients.
        return
    is_of_a_tie = bool(phrase and phrase.owner and phrase.head.word in ("man", "lady") and word.word == "old")
    is_of_a_tie = is_of_a_tie or bool(word.senses) or kinds.is_tie(at(claim.tokens, claim.tokens.index(word) + 1))
    if (
        people
        and not word.possessive
        and not is_of_a_tie
        and not any(least <= (pawn.age or 0) <= most for pawn in people)
    ):
        reason = f"{claim.quote([word])} does not fit {people[0].short_name}, who is {people[0].age}."
        yield Fault([word], reason, "Leave it out.")
