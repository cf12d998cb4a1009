"""A claim denies only what a receipt denies, and does not affirm what one denies."""

from collections.abc import Iterator
from functools import cache

from factcheck.claim import Claim, Fault
from factcheck.evidence.backing import backs, is_prop, stand_ins
from factcheck.evidence.context import ClauseContext
from factcheck.evidence.receipt import Receipt
from factcheck.evidence.support import Support
from factcheck.language import words
from factcheck.language.kinds import is_harmless, sorts_people
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words.opposites import AGAINST_A_TRAIT, ALL_IS_WELL, OPPOSITES

HOUSE_RULE = "Deny only what a record denies."
_GOING_ON = ("still", "keep", "continue", "stay", "remain", "start", "begin", "resume")
_ALL_IS_WELL = words.word_set(ALL_IS_WELL)
_LOSSES = ("run_out", "rot", "lose", "maim")
_HAVING = ("have", "keep", "enjoy", "boast", "retain", "save", "find", "get", "gain", "sport")
_SAY_WHAT_HAPPENED = "Say what did happen. For what the archive lacks, write “never … on record”."


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for match in support.failed_deeds:
            wording, negator = match.predicate.head.wording, match.predicate.negator
            if negator and match.reach != "parts":
                reason = f"No receipt says that this did not happen. {claim.what_they_say(match.acts)}"
                yield Fault([negator, *wording], reason, _SAY_WHAT_HAPPENED)
            elif match.reach == "outcome" and all(act.status == "denied" for act in match.acts.values()):
                yield _contradicted(claim, support, list(wording))
        if support.is_sound and not support.is_remark and not support.tally:
            yield from _check_words(claim, support)
            yield from _check_opposites(claim, support)
            yield from _check_what_is_left(claim, support)
            yield from _check_the_cheer(claim, support)
            yield from _check_traits(claim, support)


def _check_words(claim: Claim, support: Support) -> Iterator[Fault]:
    clause, says = support.clause, claim.what_they_say
    proved = {match.predicate.negator for match in support.deeds}
    is_denied = False
    for token in (
        token for token in (*clause.links, *clause.tokens) if not (token.part_of or token.literal or token.wording[1:])
    ):
        is_denied = is_denied or token.word in words.NEGATORS or token.word == "nolonger"
        if token.word == "nolonger" and not any(
            each.proves("end") or "longer" in each.words for each in support.witnesses
        ):
            yield Fault([token], f"No receipt says that this ended. {says(support.witnesses)}", "Say how things stand.")
        elif token.lemma in _GOING_ON and _is_said_to_go_on(support, token):
            yield Fault([token], f"The receipt says that it ended. {says(support.witnesses)}", "Say that it ended.")
        elif token.word in words.NEGATORS and token not in proved and not _may_deny(claim, support, token):
            yield Fault(
                [token], f"No receipt backs {claim.quote([token])}. {says(support.witnesses)}", _SAY_WHAT_HAPPENED
            )
        elif not is_denied and _is_denied_by(support, token) and not _tells_of_an_end(claim):
            yield _contradicted(claim, support, [token])


@cache
def _opposites() -> dict[str, frozenset[str]]:
    pairs = [[words.word_set(side) for side in line.split("/")] for line in OPPOSITES.strip().splitlines()]
    return {word: pair[1 - side] for pair in pairs for side in (0, 1) for word in pair[side]}


def _check_opposites(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "To deliver four animals" is mild enough, until the letter says "to collect"."""
    clause, letters = (
        support.clause,
        [each for each in support.witnesses if each.is_notice or each.record.kind == "memory"],
    )
    if not support.needs or len(letters) < len(support.witnesses) or clause.has(*words.NEGATORS):
        return
    for token in (each for each in clause.tokens if not (each.part_of or each.literal or each.wording[1:])):
        if not (opposites := _opposites().get(token.word) or _opposites().get(token.lemma)):
            continue
        phrase = clause.phrase_of(token)
        # "Poor Bo" and "a busy day" are not said of anything in the letter.
        is_beside_the_point = phrase is not None and (phrase.is_someone or phrase.describes or phrase.head.time)
        if not is_beside_the_point and all(
            _says_of_it(each, opposites, token, phrase) and not backs(each, token) for each in letters
        ):
            yield _contradicted(claim, support, [token])


def _check_what_is_left(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "The caravan had food", where it has run out."""
    is_gone = bool(support.events) and all(each.proves(*_LOSSES) for each in support.witnesses)
    if support.deeds or not is_gone or support.clause.has(*words.NEGATORS):
        return
    for verb in (each for each in support.clause.verbs[-1:] if each.lemma in _HAVING):
        had = [each for each in support.held if each.start > verb.start and each.is_noun]
        if had and not any(each.tag in ("participle", "complement") for each in support.clause.tokens):
            yield _contradicted(claim, support, [verb, had[0]])


def _check_the_cheer(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "A quiet day" and "all smiles" are mild, and the opposite of a story of harm."""
    cheer = support.clause.has(*_ALL_IS_WELL)
    if not cheer or cheer.part_of or any(each.deeds for each in claim.supports) or support.clause.has(*words.NEGATORS):
        return
    events = [each for each in claim.receipts if not each.is_standing_fact]
    grim = [each for each in events if each.proves("suffer", "threat", "burn")]
    is_grim = 2 * len(grim) >= len(events) > 0 or any(each.proves("die") for each in grim)
    if is_grim and not any(each.proves("heal") or cheer.lemma in each.words for each in events):
        reason = f"{claim.quote([cheer])} says that all was well. {claim.what_they_say(grim)}"
        yield Fault([cheer], reason, "Say what happened.")


@cache
def _traits_against() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for traits, _, denials in (line.partition(":") for line in AGAINST_A_TRAIT.strip().splitlines()):
        for word in denials.split():
            found.setdefault(word, set()).update(traits.split())
    return found


def _check_traits(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "A diligent man", of a lazy one."""
    clause = support.clause
    for token in clause.tokens if not clause.has(*words.NEGATORS) else ():
        if not (against := _traits_against().get(token.word)) or token.part_of or token.is_verb:
            continue
        phrase = clause.phrase_of(token)
        is_a_complement = phrase is None and token.tag == "complement"
        holders = clause.subject if is_a_complement else [phrase] if phrase and phrase.is_someone else []
        for pawn in claim.pawns(each for holder in holders for each in claim.references.of(holder)):
            if traits := against.intersection(words.word_set(" ".join(pawn.traits).lower())):
                reason = f"{claim.quote([token])} does not fit {pawn.short_name}, whose traits include {min(traits)}."
                yield Fault([token], reason, "Leave it out.")


def _says_of_it(letter: Receipt, opposites: frozenset[str], token: Token, phrase: NounPhrase | None) -> bool:
    """Whether it has one of those words, and for an adjective, has it of the same noun."""
    if phrase is None or phrase.head is token or (is_harmless(phrase.head) and not letter.is_notice):
        return not token.is_noun and not opposites.isdisjoint(letter.words - letter.denied)
    places = [index for index, word in enumerate(letter.written) if not opposites.isdisjoint(words.lemmas(word))]
    near = {
        lemma
        for index in places
        for word in letter.written[max(index - 4, 0) : index + 3]
        for lemma in words.lemmas(word)
    }
    return not near.isdisjoint(stand_ins(phrase.head.word, "noun"))


def _is_denied_by(support: Support, token: Token) -> bool:
    """A notice that found "no shells" still backs the noun, but not that there were any."""
    receipts, is_said_to_be = support.held.get(token, ()), support.clause.has("there")
    return bool(receipts) and all(
        token.lemma in each.denied and not (token.is_noun and each.is_notice and not is_said_to_be) for each in receipts
    )


def _contradicted(claim: Claim, support: Support, tokens: list[Token]) -> Fault:
    reason = f"The receipt says the opposite of {claim.quote(tokens)}. {claim.what_they_say(support.witnesses)}"
    return Fault(tokens, reason, "Say it the way round that the record does.")


def _tells_of_an_end(claim: Claim) -> bool:
    return any(sense.deed in ("end", "heal", "fail", "try") for token in claim.tokens for sense in token.senses)


def _may_deny(claim: Claim, support: Support, negator: Token) -> bool:
    clause, witnesses = support.clause, support.witnesses
    after = [each for each in clause.tokens if each.start > negator.start and (each.is_content or each.kind == "place")]
    if any(not words.lemmas(token.word).isdisjoint(each.denied) for token in after for each in witnesses):
        return True
    if negator.word == "no" and any(
        each.proves("maim") and after and after[-1].lemma in each.words for each in witnesses
    ):
        # "With no right big toe".
        return True
    context = ClauseContext(claim, clause, [])
    is_a_pun = context.is_a_kicker and all(sense.vague for each in after for sense in each.senses)
    if (context.is_a_flourish or is_a_pun) and not any(each in support.held for each in after):
        return True
    if clause.linked_by("if", "unless") and any(each.foreseen for each in witnesses):
        return True
    following = clause.after(negator)
    is_a_bad_day = following.possessive and clause.after(following).lemma in ("day", "week", "night", "hour")
    if (
        clause.before(negator).lemma == "be"
        and not is_a_bad_day
        and (following.is_mention or following.kind in ("number", "age") or sorts_people(following.lemma))
    ):
        return False
    if any(
        token in support.held
        or token in support.echoed
        or any(token in each.predicate.head.wording for each in support.deeds)
        for token in after
    ):
        return False
    letters = [each for each in witnesses if each.is_notice and not claim.sums_up]
    if any(token.lemma in each.words and token.is_noun for token in after for each in letters):
        return False
    # What is left is a figure of speech. It may echo a refusal, or be about nobody and nothing in the receipts.
    if any(each.proves("fail", "reject") and not each.proves("rise", "drop") for each in claim.receipts):
        return True
    is_about_the_receipts = any(
        each.is_mention or each in support.held
        for phrase in (*clause.subject, *clause.phrases)
        for each in phrase.tokens
    )
    is_about_people = negator.word in ("nobody", "none", "neither") or any(
        each.head.word == "they" for each in clause.subject
    )
    is_bare = all(is_harmless(each) and each.is_verb for each in after) and len(after) < 2
    is_loaded = any(each.senses or any(is_prop(one, each) for one in witnesses) for each in after)
    has_other_news = any(each.deeds for each in claim.supports) and not is_loaded
    return not (is_bare or is_about_people) and (has_other_news or not is_about_the_receipts)


def _is_said_to_go_on(support: Support, token: Token) -> bool:
    clause, witnesses = support.clause, support.witnesses
    if (token is clause.tokens[0] and token.word == "still") or not (token.is_verb or token.tag == "adverb"):
        return False
    if token.word == "still" and not support.deeds and not support.held:
        # "Bo still stands".
        return any(each.is_name for each in clause.subject) and any(
            each.proves("die", "down", "end") for each in witnesses
        )
    if any(sense.deed == "end" for each in clause.tokens for sense in each.senses):
        return False
    if token.word == "still":
        return all(each.proves("finish", "end") for each in witnesses)
    return all(each.is_notice and each.proves("end") and not each.proves("finish", "begin") for each in witnesses)
