"""An aside is the paper thinking aloud: it names nobody, counts nothing, reports no event and tells no gossip."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.asides import AsideClause
from factcheck.language import kinds, words
from factcheck.language.tokens import Token, at
from factcheck.rules.name import is_unknown_name
from studio_schemas.catalogue.words import harmless

HOUSE_RULE = (
    "An aside is a question, a wish, a saying or the paper's opinion. It has no name, number or event, and says "
    "nothing of anyone whom a reader could identify, such as “the doctor”."
)
_IN_MANY_SAYINGS = ("first", "once", "one", "double", "twin", "half", "pair of", "second")
_HOUSEHOLD_NAMES = words.word_set(harmless.HOUSEHOLD_NAMES)
_GREAT_NUMBERS = ("dozens", "hundreds", "thousands")
_AS_A_CLAIM = "Make it a claim with receipts, or give an opinion, or ask a question that takes nothing for granted."


def check(claim: Claim) -> Iterator[Fault]:
    for index, token in enumerate(claim.tokens):
        is_home = token.kind == "place" and token.bearers & claim.story.directory.home_names
        is_unknown = token.word not in _HOUSEHOLD_NAMES and is_unknown_name(claim, index)
        if (token.kind in ("person", "place") and not is_home) or is_unknown:
            reason = f"An aside names nobody, and {claim.quote([token])} reads as a name."
            yield Fault([token], reason, "Leave the name out, or make it a claim with receipts.")
        elif _is_a_date(claim, token) or _is_a_figure(claim, index):
            reason = f"An aside holds no number or date, and {claim.quote([token])} is one."
            yield Fault([token], reason, "Leave it out, or make it a claim with receipts.")
        elif token.kind == "quote" and (token.word.split()[2:] or any(each.word == "said" for each in claim.tokens)):
            yield Fault([token], "An aside quotes nobody.", "Leave the quotation out.")
    for clause in (AsideClause(claim, each) for each in claim.clauses):
        if person := clause.gossip():
            reason = f"An aside asserts nothing about a person, and {claim.quote(person.tokens)} points at one."
            yield Fault(person.tokens, reason, _AS_A_CLAIM)
            return
        if verb := clause.event():
            yield Fault([verb], f"An aside reports no event, and {claim.quote([verb])} does.", _AS_A_CLAIM)
            return


def _is_a_date(claim: Claim, token: Token) -> bool:
    time = token.time
    if token.word == "last":
        return at(claim.tokens, claim.tokens.index(token) + 1).word in ("week", "night", "month", "year")
    if time is None:
        return False
    if time.kind == "hours":
        return at(claim.tokens, claim.tokens.index(token) - 1).word == "this"
    if claim.written(token).startswith("that "):
        return True
    if time.kind == "ago":
        return claim.written(token) == "yesterday"
    return time.kind not in ("gap", "length") or (not time.vague and abs(time.values[0]) > 1)


def _is_a_figure(claim: Claim, index: int) -> bool:
    token = claim.tokens[index]
    if token.kind not in ("number", "age"):
        return token.word in _GREAT_NUMBERS
    if claim.written(token).startswith("round ") and len(claim.tokens) < 5:
        return False
    is_half_of_us = token.word == "half" and at(claim.tokens, index + 2).lemma in kinds.HOME | kinds.COLONISTS
    return (
        claim.written(token) not in _IN_MANY_SAYINGS or is_half_of_us or kinds.is_weighty(at(claim.tokens, index + 1))
    )
