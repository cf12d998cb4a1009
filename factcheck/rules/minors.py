"""No line says anything romantic or sexual of anyone under 18, whatever its receipts hold."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.language.tokens import Token
from studio_schemas.minors import is_adult_wording

HOUSE_RULE = "Nothing romantic or sexual in a line about anyone under 18, or in an aside beside one."


def check(claim: Claim) -> Iterator[Fault]:
    # An aside names nobody, and is read as being about whoever was named last.
    lately = [named for _, named in claim.story.named[-1:]] if claim.kind == "aside" else []
    people = frozenset[str]().union(*claim.references.bearers.values(), *(each for named in lately for each in named))
    minors = [pawn for pawn in claim.pawns(people) if pawn.is_minor]
    for token in claim.tokens if minors else ():
        if _is_adult(claim, token, {pawn.id for pawn in minors}):
            reason = f"{minors[0].short_name} is under 18, and {claim.quote(token.wording or [token])} is adult matter."
            yield Fault(
                token.wording or [token], reason, "Leave it out, or tell it in a sentence that has no child in it."
            )
            return


def _is_adult(claim: Claim, token: Token, minors: set[str]) -> bool:
    """A child may be a guest at a wedding that the receipts have adults in."""
    deeds = {sense.deed for sense in token.senses if not sense.vague}
    acts = [act for each in claim.receipts for deed in deeds for act in each.acts.get(deed, ())]
    is_of_adults = bool(acts) and all(minors.isdisjoint(act.everyone) for act in acts)
    is_a_receipts_word = any(token.lemma in each.words for each in claim.receipts)
    return token.kind == "word" and not (is_of_adults or is_a_receipts_word) and is_adult_wording(token.word, deeds)
