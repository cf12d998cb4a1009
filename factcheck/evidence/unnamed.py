"""Whether "we", "a colonist", "it" and "the pirates" stand on the side of an act that the receipt has them on."""

from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.backing import backs, is_prop, stand_ins
from factcheck.evidence.receipt import NOBODY, VERB, ProvedAct, Receipt
from factcheck.evidence.references import is_of_kind
from factcheck.language import kinds, words
from factcheck.language.deed_words import Sense
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue.words import figures
from studio_schemas.pawn import Pawn

# With no object, "Bo healed" and "Bo converted" are what befell Bo.
HAPPEN_TO_THEIR_SUBJECT = ("heal", "convert", "mutate")
_OURS = kinds.HOME | kinds.COLONISTS
# A letter's "base" or "settlement" may be an enemy's.
_SURELY_OURS = kinds.COLONISTS | {"colony", "we", "us", "you"}
_DONE_BY_OTHERS = words.word_set(figures.DONE_BY_OTHERS)
_DONE_TO_OTHERS = words.word_set(figures.DONE_TO_OTHERS)


class ActSide(NamedTuple):
    """Those who did it, or those to whom it was done, as far as the receipt says."""

    pawns: list[Pawn]
    nouns: frozenset[str]
    # Where it says nothing: whether the colony goes without saying.
    is_ours_unless_said: bool
    # The words that the receipt has elsewhere, and that are therefore not on this side.
    ruled_out: frozenset[str] = NOBODY


def has_the_unnamed_right(claim: Claim, predicate: Predicate, sense: Sense, receipt: Receipt, act: ProvedAct) -> bool:
    if predicate.voice == "open":
        return True
    said = predicate.sides(sense)
    doers, sufferers = _unnamed(claim, said.doers), _unnamed(claim, said.sufferers)
    if not doers and not sufferers:
        return True
    if (
        act.deed in HAPPEN_TO_THEIR_SUBJECT
        and act.directed
        and not any(each.is_someone for each in said.sufferers)
        and not sufferers
    ):
        doers, sufferers = [], doers
    doing, suffering = _sides(claim, receipt, act)
    if act.mutual:
        both = ActSide(doing.pawns + suffering.pawns, doing.nouns | suffering.nouns, doing.is_ours_unless_said)
        placed = [(each, both) for each in doers + sufferers]
    elif act.directed or _deed_of(act) in _DONE_TO_OTHERS:
        placed = [*((each, doing) for each in doers), *((each, suffering) for each in sufferers)]
    else:
        # With one side only, "we lost Bo" puts us on his.
        is_reversed = (predicate.voice == "passive" and not receipt.proves("threat")) or sense.direction == "<"
        are_with_them = [each for each in sufferers if is_reversed and (not doers or each.lemma in _OURS)]
        # In "it killed him", it is the cause.
        are_with_them = [each for each in are_with_them if each.lemma != "it" or not said.doers]
        are_with_them += [each for each in sufferers if each.lemma in kinds.COLONISTS and not act.doers]
        placed = [(each, doing) for each in doers + are_with_them]
        if act.doers and any(_is_another_thing(each, receipt) for each in doers if predicate.voice == "active"):
            return False
    return all(_fits(party, side, receipt, claim) for party, side in placed)


def _deed_of(act: ProvedAct) -> str:
    return act.deed.removeprefix(VERB)


def _unnamed(claim: Claim, side: list[NounPhrase]) -> list[Token]:
    side = [each for each in side if not (each.describes and each.describes.is_name)]
    heads = (each.head for each in side if each.governor in ("", "by", "to") or each.is_direct)
    unresolved = (each for each in heads if each not in claim.references.bearers)
    return [each for each in unresolved if each.kind in ("word", "place") and (not each.part_of or each.word == "us")]


def _is_another_thing(party: Token, receipt: Receipt) -> bool:
    """That Bo survived does not show that the turret did."""
    is_a_thing = party.is_noun and kinds.is_tangible(party.lemma) and not kinds.is_creature(party.lemma)
    is_the_deed = any(sense.deed in receipt.acts for sense in party.senses)
    return is_a_thing and not (
        is_the_deed or kinds.is_harmless(party) or backs(receipt, party) or is_prop(receipt, party)
    )


def _sides(claim: Claim, receipt: Receipt, act: ProvedAct) -> tuple[ActSide, ActSide]:
    # A letter that is about somebody is of what befell them, though its sentence may not name them.
    doers = act.doers or (receipt.cast if receipt.is_notice and not act.directed and not act.doer_nouns else NOBODY)
    doer_nouns, sufferer_nouns = act.doer_nouns, act.sufferer_nouns
    not_doers, not_sufferers = sufferer_nouns, doer_nouns
    if _deed_of(act) in _DONE_TO_OTHERS:
        # The letter has a caravan in it too, but it is the base that it says was destroyed.
        told = [each for deed in {act.deed, _deed_of(act)} for each in receipt.acts.get(deed, ())]
        sufferer_nouns = NOBODY.union(*(each.sufferer_nouns if each.directed else each.doer_nouns for each in told))
        doers, doer_nouns = (doers, doer_nouns) if act.directed else (NOBODY, NOBODY)
        not_doers = sufferer_nouns | (receipt.cast if _deed_of(act) == "destroy" else NOBODY)
        not_sufferers = doer_nouns | (receipt.words - receipt.labels | _SURELY_OURS if sufferer_nouns else NOBODY)
    is_our_sally = act.deed == "attack" and not (receipt.is_notice or receipt.proves("threat"))
    may_be_by_us = _deed_of(act) not in _DONE_BY_OTHERS or is_our_sally
    return (
        ActSide(claim.pawns(doers), doer_nouns, may_be_by_us, not_doers),
        ActSide(claim.pawns(act.sufferers), sufferer_nouns, _deed_of(act) not in _DONE_TO_OTHERS, not_sufferers),
    )


def _fits(party: Token, side: ActSide, receipt: Receipt, claim: Claim) -> bool:
    is_home = not party.bearers.isdisjoint(claim.story.directory.home_names)
    is_ours = is_home or party.lemma in _OURS
    owner = at(claim.tokens, claim.tokens.index(party) - 1)
    is_owned = is_ours and (owner.word == "our" or (owner.possessive and owner.lemma in _SURELY_OURS))
    meant = NOBODY if is_owned or party.lemma in _SURELY_OURS else party.bearers | stand_ins(party.lemma, "noun")
    meant |= _SURELY_OURS if is_ours else NOBODY
    if not meant.isdisjoint(side.nouns):
        return True
    if not meant.isdisjoint(side.ruled_out):
        return False
    if party.lemma in kinds.ENEMIES and side.ruled_out and side.is_ours_unless_said and "enemy" in receipt.words:
        # It is not the enemy who destroyed "the enemy settlement".
        return bool(side.pawns or side.nouns)
    if party.lemma in kinds.SIDES | kinds.ENEMIES and receipt.proves("ritual", "trade"):
        return False
    if party.lemma in kinds.ENEMIES and receipt.is_notice and receipt.proves("arrive") and not receipt.proves("threat"):
        return party.lemma in receipt.words
    if party.lemma in kinds.SIDES and side.pawns and not receipt.is_notice:
        return any(is_of_kind(pawn, "raider") for pawn in side.pawns)
    if party.lemma == "it":
        is_a_death = receipt.main_deed in ("die", "dead")
        return not (is_a_death and any(pawn.humanlike and pawn.being in ("human", None) for pawn in side.pawns))
    if is_ours:
        return _is_ours(party, side, receipt)
    is_a_name = party.tag == "noun" and claim.text[party.start].isupper() and not words.is_english(party.word)
    if is_a_name and side.pawns and party.word in receipt.words:
        # The record names them, and has no file on them.
        return any(party.word in pawn.name.lower() for pawn in side.pawns) or not receipt.is_notice
    if party.lemma in kinds.ENEMIES and any(not pawn.ever_colonist and pawn.humanlike for pawn in side.pawns):
        return any(each.proves("raid") and party.lemma in each.words for each in claim.receipts)
    # Had "the woman" fitted anybody in the receipts, it would have been resolved.
    return not (side.pawns and kinds.sorts_people(party.lemma)) or party.lemma in receipt.words - receipt.labels


def _is_ours(party: Token, side: ActSide, receipt: Receipt) -> bool:
    """The colony answers for its animals and crops too. "A colonist" is only a person."""
    is_a_person = party.lemma in kinds.COLONISTS
    if side.pawns:
        is_among_ourselves = not is_a_person and receipt.proves("fight") and not receipt.proves("threat")
        ours = (pawn for pawn in side.pawns if pawn.ever_colonist and (pawn.humanlike or not is_a_person))
        return any(ours) and not is_among_ourselves
    if side.nouns:
        return not is_a_person and not any(map(kinds.is_a_body_of_others, side.nouns))
    is_of_nobody = receipt.is_notice and not receipt.record.pawns and kinds.COLONISTS.isdisjoint(receipt.words)
    is_all_of_us = receipt.proves("threat") and party.tag == "plural"
    return side.is_ours_unless_said and not (is_a_person and is_of_nobody and not is_all_of_us)
