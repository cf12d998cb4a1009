"""Proves "older than" and "younger than" from the ages on file."""

from factcheck.claim import Claim
from factcheck.language.clauses import Clause
from factcheck.language.tokens import Token

_SIGNS = {"older": 1, "younger": -1}


def compared_age(clause: Clause) -> Token | None:
    word = clause.has(*_SIGNS)
    is_by_how_much = word is not None and clause.before(word).kind in ("number", "time", "age")
    return word if word and clause.after(word).word == "than" and not is_by_how_much else None


def compare_ages(claim: Claim, clause: Clause, word: Token) -> tuple[bool, str]:
    """Whether it holds for each person on each side, and the ages that say so. Each needs a profile cited."""
    rivals = [each for each in clause.phrases if each.start > word.start and each.is_someone and not each.describes]
    profiled = {
        each.record.pawn_ids[0] for each in (*claim.receipts, *claim.story.cited) if each.record.kind == "profile"
    }
    sides = [[claim.pawns(claim.references.of(each) & profiled) for each in side] for side in (clause.subject, rivals)]
    if not all(side and all(side) for side in sides):
        return False, "Each of them needs their profile cited."
    own, others = ([pawn for pawns in side for pawn in pawns] for side in sides)
    holds = all(
        one.age is not None and other.age is not None and (one.age - other.age) * _SIGNS[word.word] > 0
        for one in own
        for other in others
    )
    ages = ", and ".join(f"{pawn.short_name} is {pawn.age}" for pawn in (*own, *others))
    return holds and not clause.has("not", "no"), f"On file, {ages}."
