"""A word for a tie, such as "his sister", needs a record that gives that tie between those people."""

import re
from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.support import Support
from factcheck.language import kinds
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token
from studio_schemas.pawn import Pawn

HOUSE_RULE = "“His sister” needs the record of that tie, cited in the sentence or before it."
_FIX = "Cite the record of that tie, or leave it out."
_OUTLIVING = re.compile(r"\b(?:survived|leaves|leaving|left)\b")
_BEREAVED = ("widow", "widower")


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        phrases = support.clause.phrases
        is_about_nobody = support.is_remark and not any(each.is_name for each in phrases)
        for token, phrase in ((token, each) for each in phrases if not is_about_nobody for token in each.tokens):
            if _gives_a_tie(token, phrase) and not _is_borne_out(claim, token, phrase):
                reason = f"No receipt makes anyone here {claim.quote(token.wording)} in this way."
                yield Fault(token.wording, f"{reason} {claim.what_they_say()}", _FIX)
        for token in (token for token, weight in support.unheld.items() if weight == "tie"):
            yield Fault([token], f"{claim.quote([token])} gives a tie, and no receipt does.", _FIX)
        yield from _check_who_was_left(claim, support)


def _check_who_was_left(claim: Claim, support: Support) -> Iterator[Fault]:
    """Nobody "loses" or "survives" someone whom they died before."""
    clause = support.clause
    for verb in (each for each in clause.verbs if _OUTLIVING.search(claim.written(each)) and not each.wording[1:]):
        others = [each for each in clause.phrases if each.start > verb.start and each.governor in ("", "by")]
        gone, left = (
            claim.pawns(one for each in side for one in claim.references.of(each)) for side in (clause.subject, others)
        )
        is_of_kin = verb.lemma == "have" or (not support.deeds and any(kinds.is_tie(each) for each in clause.tokens))
        if is_of_kin and gone and all(each.status not in ("dead", "unknown") for each in gone):
            yield Fault([verb], f"No receipt has {gone[0].short_name} die or leave anybody.", "Say “has”.")
        for pawn in (each for each in left if gone and _died_before(each, gone[0])):
            yield Fault([verb], f"{pawn.short_name} died before {gone[0].short_name}.", "Leave them out.")
    for match in (each for each in support.deeds if each.predicate.head.lemma == "lose" and support.is_sound):
        dead = claim.pawns(pawn for act in match.acts.values() if act.deed == "die" for pawn in act.doers)
        for mourner in claim.pawns(pawn for each in match.predicate.subject for pawn in claim.references.of(each)):
            if dead and mourner not in dead and all(_died_before(mourner, each) for each in dead):
                reason = f"{mourner.short_name} died before {dead[0].short_name}."
                yield Fault([match.predicate.head], reason, "Say “died”.")


def _died_before(one: Pawn, other: Pawn) -> bool:
    first, second = (pawn.death.tick if pawn.death else None for pawn in (one, other))
    return first is not None and second is not None and first < second


def _gives_a_tie(token: Token, phrase: NounPhrase) -> bool:
    """The "ex" of an "ex-butcher" does not, nor the "child" of a "child spy"."""
    is_a_prefix = token.word in ("ex", "child") and not (token.wording[1:] or token.possessive or token is phrase.head)
    return kinds.is_tie(token) and not (token.part_of or token.literal or is_a_prefix)


def _is_borne_out(claim: Claim, tie: Token, phrase: NounPhrase) -> bool:
    references = claim.references
    fitting = references.title_holders(tie, phrase)
    holders = phrase.describes.list_members or [phrase.describes] if phrase.describes and not tie.possessive else []
    is_complement = bool(holders) and phrase.start > holders[-1].start
    meant = frozenset[str]().union(*map(references.of, holders if is_complement else [phrase][: len(holders)]))
    deeds = {sense.deed for sense in tie.senses if sense.is_title}
    acts = [
        act
        for each in claim.receipts
        for deed in deeds
        for act in each.acts.get(deed, ())
        if act.doers and act.sufferers
    ]
    if tie.lemma in _BEREAVED:
        # "Leaving Ada a widow".
        just_before = (each.bearers for each in claim.tokens if each.kind == "person" and phrase.start == each.end + 1)
        meant = meant or next(just_before, meant)
        spouses = (pawn for act in acts for pawn in claim.pawns(act.everyone - meant) if pawn.status == "dead")
        if all(any(_died_before(each, spouse) for each in claim.pawns(meant)) for spouse in spouses):
            return False
    if fitting and (not meant or meant & fitting):
        return True
    # A letter may give the tie in its own words, and leave one of the two unnamed.
    people = [meant, *(references.bearers.get(each, each.bearers) for each in references.owners_of(tie, phrase))]
    return not acts and any(
        all(part.lemma in each.words for part in tie.wording) and all(one & each.cast for one in people if one)
        for each in claim.receipts
        if each.is_notice or not each.is_standing_fact
    )
