"""What the rules on absence and comparison share."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from factcheck.claim import Claim, Fault
from factcheck.counting.tallies import LIMITS
from factcheck.evidence.support import Support
from factcheck.language.tokens import Token, at

# Where a letter has one of these, a line that retells it may have any.
_ANY_AND_ALL = {"everyone", "everybody", "anyone", "anybody", "every"}


def tally_faults(claim: Claim, is_comparison: bool) -> Iterator[Fault]:
    for tally in (each.tally for each in claim.supports):
        if tally is None or tally.is_comparison != is_comparison:
            continue
        if not tally.answer:
            fix = "Name one deed that the archive records, as in “Ada played the most games on record”."
            yield Fault([tally.marker], "The checker cannot tell what to count here.", fix)
        elif not tally.holds:
            reason = f"The archive does not bear out {claim.quote([tally.marker])}. {tally.answer}"
            yield Fault([tally.marker], reason, "Say what the count shows, or leave it out.")
        for token in tally.uncovered:
            yield Fault([token], f"The count takes no account of {claim.quote([token])}.", "Leave it out.")


def sweeping_words(claim: Claim, is_one: Callable[[Token], bool]) -> Iterator[tuple[Support, Token]]:
    """Those that no tally has dealt with, and that are not a receipt's own phrase, as in "the final straw"."""
    for support in claim.supports:
        for token in (
            (*support.clause.links, *support.clause.tokens)
            if not (support.tally or (support.is_remark and not support.needs))
            else ()
        ):
            is_free = token.kind in ("word", "number") and not (token.literal or token.part_of or token.wording[1:])
            is_free = is_free and support.clause.before(token).word != "your"
            if is_free and is_one(token) and not _is_quoted(claim, token):
                yield support, token


def _is_quoted(claim: Claim, token: Token) -> bool:
    index = claim.tokens.index(token)
    before, after = (at(claim.tokens, index + offset).word for offset in (-1, 1))
    pairs = {
        pair for pair in ((before, token.word), (token.word, after)) if not {"", "the", "a", "was", "is"} & {*pair}
    }
    is_of_nobody = not any(each.is_mention for each in claim.tokens)
    alike = _ANY_AND_ALL if token.word in _ANY_AND_ALL else {token.word} & {"only"}
    pairs |= {("all", after + ending) for ending in ("", "s") if token.word == "every"}
    return any(
        not pairs.isdisjoint(pairwise(each.written)) or (is_of_nobody and each.is_notice and alike & each.words)
        for each in claim.receipts
    )


def unprovable(claim: Claim, token: Token, example: str) -> Fault:
    fix = f"Leave it out, or limit it to the archive, as in “{example}”, and it will be counted."
    if any(each.word in LIMITS for each in claim.tokens):
        fix = "Only “most”, “more than”, “first”, “last”, “only” and “never” can be counted. Use one of those."
    if token.word == "last" and claim.text[token.end :].lower().startswith((" week", " night")):
        fix = "Give the colony day, as in “on Day 9”."
    return Fault([token], f"{claim.quote([token])} cannot be proved: the game forgets most of its history.", fix)
