"""Matches one deed of a clause with the acts that the receipts prove: the deed, its outcome, and who took part."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.backing import stand_ins
from factcheck.evidence.receipt import NOBODY, VERB, ProvedAct, Receipt
from factcheck.language import kinds, words
from factcheck.language.deed_words import Sense
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words import things

# Several people share these without doing them to one another.
_GATHERINGS = ("party", "concert")
_DONE_IN_COMPANY = (*_GATHERINGS, "attend", "travel", "arrive", "land", "leave", "flee", "join", "launch")
# With no object, "Bo healed" and "Bo converted" are what befell Bo.
_HAPPEN_TO_THEIR_SUBJECT = ("heal", "convert", "mutate")
_OURS = words.word_set(things.HOME) | kinds.COLONISTS

# How far the nearest receipt gets: it lacks the deed, has another outcome, has other people in it, or bears it out.
Reach = Literal["no deed", "outcome", "parts", "borne out"]


class DeedMatch(NamedTuple):
    predicate: Predicate
    reach: Reach
    # The receipts that get that far, each with its act.
    acts: dict[Receipt, ProvedAct]
    # For each person whom the words give a part, the receipts that have them in it.
    parties: dict[Token, set[Receipt]]


class Parts(NamedTuple):
    """The tokens that name somebody on each side."""

    doers: list[Token]
    sufferers: list[Token]
    others: list[Token]


def match_deed(claim: Claim, predicate: Predicate, receipts: Sequence[Receipt]) -> DeedMatch:
    found = _match(claim, predicate, receipts)
    if found.reach == "parts" and predicate.otherwise:
        other = match_deed(claim, predicate.otherwise, receipts)
        return other if other.reach == "borne out" else found
    return found


def senses_of(predicate: Predicate) -> list[Sense]:
    head = predicate.head
    is_plain_verb = head.is_verb and not head.wording[1:]
    return [*predicate.senses, Sense(VERB + head.lemma, "verb", vague=True)] if is_plain_verb else predicate.senses


def _candidates(predicate: Predicate, receipts: Sequence[Receipt]) -> Iterator[tuple[Receipt, Sense, ProvedAct]]:
    for sense in senses_of(predicate):
        for receipt in receipts:
            for act in receipt.acts.get(sense.deed, ()):
                yield receipt, sense, act


def _match(claim: Claim, predicate: Predicate, receipts: Sequence[Receipt]) -> DeedMatch:
    candidates = list(_candidates(predicate, receipts))
    # What a letter says that a thing will do, a claim may say that it does.
    is_present = claim.kind != "headline" and predicate.head.is_verb and not predicate.is_past
    agreeing = [each for each in candidates if _has_that_outcome(predicate, each[2], is_present)]
    if not agreeing:
        return DeedMatch(
            predicate, "outcome" if candidates else "no deed", {each[0]: each[2] for each in candidates}, {}
        )
    acts: dict[Receipt, ProvedAct] = {}
    parties: dict[Token, set[Receipt]] = {}
    said = {sense: parts_of(claim, predicate, sense) for sense in {each[1] for each in agreeing}}
    for receipt, sense, act in agreeing:
        for parts in _readings(claim, predicate, sense, act, said[sense]):
            confirmed = _confirmed(claim, predicate, parts, act, receipt)
            if confirmed is not None and _unnamed_fit(claim, predicate, sense, act, receipt):
                acts.setdefault(receipt, act)
                for token in (*parts.doers, *parts.sufferers, *parts.others):
                    parties.setdefault(token, set()).update([receipt] if token in confirmed else [])
                break
    if acts and all(parties.values()):
        return DeedMatch(predicate, "borne out", acts, parties)
    return DeedMatch(predicate, "parts", {each[0]: each[2] for each in agreeing}, {})


def _has_that_outcome(predicate: Predicate, act: ProvedAct, is_present: bool) -> bool:
    if predicate.negator:
        return act.status in ("denied", "attempted") or (act.status == "foreseen" and predicate.foreseen)
    if act.status == "foreseen":
        is_timeless = is_present and not any(each.is_name for each in predicate.subject)
        return (
            predicate.foreseen
            or is_timeless
            or (predicate.phrase is not None and predicate.phrase.preposition is not None)
        )
    if act.status == "denied":
        return predicate.has_ended
    return act.status == "done" or predicate.attempted or (predicate.foreseen and not predicate.head.is_finite)


def named_in(claim: Claim, phrases: list[NounPhrase]) -> list[Token]:
    """Those who fill a side. A direct object shuts out the rest, and a person shuts out the owner of a thing."""
    references = claim.references
    people = [each for each in phrases if each.head in references.bearers and not each.head.possessive]
    # In a list that is partly of things, each member is matched as a thing.
    if not all(each.is_name or all(one.head in references.bearers for one in each.list_members) for each in people):
        return [each.head for each in people if each.is_name]
    direct = [each for each in people if not each.preposition or each.preposition.part_of]
    if people:
        return [each.head for each in direct or people]
    owned = [each for each in phrases if each.governor != "with" or (each.preposition and each.preposition.part_of)]
    return [token for each in owned if (token := references.party(each))]


def parts_of(claim: Claim, predicate: Predicate, sense: Sense) -> Parts:
    doers, sufferers, others = predicate.sides(sense)
    undirected = [token for each in others if not each.list_members for token in named_in(claim, [each])]
    undirected += named_in(claim, [each for each in others if each.list_members])
    parts = Parts(named_in(claim, doers), named_in(claim, sufferers), undirected)
    bearers = claim.references.bearers
    named = NOBODY.union(*(bearers[each] for side in parts for each in side if not each.possessive))
    # "Ada shot from her window" does not shoot Ada.
    return Parts(*([each for each in side if not (each.possessive and bearers[each] & named)] for side in parts))


def _readings(claim: Claim, predicate: Predicate, sense: Sense, act: ProvedAct, parts: Parts) -> Iterator[Parts]:
    is_alone = predicate.head.is_verb and not parts.sufferers and not sense.direction
    if act.deed in _HAPPEN_TO_THEIR_SUBJECT and is_alone and act.directed:
        parts = Parts([], parts.doers, parts.others)
    # "The plague claimed Bo". A pawn may lose someone so, and nothing more.
    is_struck = not act.directed and sense.form == "verb" and sense.direction == "<" and predicate.head.lemma != "lose"
    if is_struck and (
        parts.sufferers
        or (act.deed == "die" and any(each.is_someone for each in predicate.sides(sense).sufferers) and not act.is_open)
    ):
        return
    yield parts
    companions = named_in(claim, predicate.partners)
    if companions and act.deed in _DONE_IN_COMPANY:
        # "Ada went with Bo" may be two companions, each with a record.
        yield Parts([*parts.doers, *companions], [each for each in parts.sufferers if each not in companions], [])


def _confirmed(
    claim: Claim, predicate: Predicate, parts: Parts, act: ProvedAct, receipt: Receipt
) -> list[Token] | None:
    """Those whom the act has in the very part that the words give them. None unless that is one of each side."""
    bearers = claim.references.bearers

    def within(tokens: list[Token], slot: frozenset[str], opposite: frozenset[str] = NOBODY) -> list[Token]:
        is_unknown = act.is_open and not slot
        # A notice may say "a caribou", and not which.
        unnamed = [each for each in tokens if is_unknown and not each.is_mention and each.lemma in receipt.words]
        return [
            each
            for each in tokens
            if each in unnamed or bearers[each] & (receipt.cast - opposite if is_unknown else slot)
        ]

    everyone = act.doers | act.sufferers
    if act.mutual:
        return _confirmed_mutually(claim, predicate, parts, act, receipt)
    if not act.directed:
        is_by_another = (
            predicate.voice == "passive"
            and any(each.head in parts.sufferers for each in predicate.subject)
            and act.deed == "die"
        )
        principals = (parts.sufferers if is_by_another else parts.doers) or parts.sufferers or parts.others
        found = within(principals, act.doers)
        rest = [each for side in parts for each in side if each not in principals]
        if not act.doers and not act.is_open:
            # A raid befalls the whole colony. Whoever else is named is a bystander.
            return None if any(each.is_mention for each in parts.doers) else [*principals, *rest]
        return [*found, *rest] if found or not principals else None
    if act.is_open and parts.doers and parts.sufferers and not everyone:
        # The record names both, and does not say which way it went.
        return None
    sides = [
        within(parts.doers, act.doers, act.sufferers),
        within(parts.sufferers, act.sufferers, act.doers),
        within(parts.others, frozenset(receipt.cast) if act.is_open else everyone)
        if not (parts.doers and parts.sufferers)
        else parts.others,
    ]
    if any(said and not found for said, found in zip(parts, sides, strict=True)):
        return None
    return [token for side in sides for token in side]


def _confirmed_mutually(
    claim: Claim, predicate: Predicate, parts: Parts, act: ProvedAct, receipt: Receipt
) -> list[Token] | None:
    bearers = claim.references.bearers
    everyone = act.doers | act.sufferers
    pair = receipt.cast if act.is_open and len(everyone) < 2 else everyone
    partners = [each.head for each in predicate.partners]
    said = [
        *parts[:2],
        [each for each in parts.others if each in partners],
        [each for each in parts.others if each not in partners],
    ]
    sides = [[each for each in side if bearers[each] & pair] for side in said if side]
    if not all(sides):
        return None
    found = [token for side in sides for token in side]
    if predicate.begun and len(parts.doers) == 1 and not act.is_open and not bearers[parts.doers[0]] & act.doers:
        return None
    is_listed_together = any(len(side) > 1 for side in said) and not predicate.severally and act.deed not in _GATHERINGS
    needs_two = len(sides) > 1 or is_listed_together
    return found if not needs_two or len(pair & NOBODY.union(*(bearers[each] for each in found))) > 1 else None


def _unnamed_fit(claim: Claim, predicate: Predicate, sense: Sense, act: ProvedAct, receipt: Receipt) -> bool:
    """Whether "we", "a colonist" and "the pirates" are on the side that the receipt has them."""
    if predicate.voice == "open":
        return True
    doers, sufferers = (_nouns(claim, side) for side in predicate.sides(sense)[:2])
    if predicate.head.lemma == "lose" and act.deed == "die" and not _OURS.isdisjoint(sufferers):
        return any(pawn.ever_colonist for pawn in claim.pawns(act.doers)) or not act.doers
    # A raid befalls the colony, which launches none.
    is_a_threat = (
        not (act.doers or act.sufferers) and receipt.proves("threat") and act.deed in ("raid", "attack", "ambush")
    )
    if is_a_threat and not _OURS.isdisjoint(doers) and _OURS.isdisjoint(act.doer_nouns):
        return False
    if not act.directed and not doers:
        doers = [] if predicate.voice == "active" and sense.direction != "<" else sufferers
    for nouns, slot in ((doers, act.doers), (sufferers if act.directed else [], act.sufferers)):
        pawns = claim.pawns(act.doers | act.sufferers if act.mutual else slot)
        if pawns and any(_names_a_kind(noun) and noun not in receipt.words - receipt.labels for noun in nouns):
            return False
    if act.mutual:
        return True
    return not act.directed or not (
        _is_swapped(doers, act.doer_nouns, act.sufferer_nouns)
        or _is_swapped(sufferers, act.sufferer_nouns, act.doer_nouns)
    )


def _nouns(claim: Claim, side: list[NounPhrase]) -> list[str]:
    """The heads of the phrases that stand for nobody in the receipts."""
    own = [each for each in side if each.governor in ("", "by") and each.head not in claim.references.bearers]
    return [each.head.lemma for each in own if each.head.kind in ("word", "place") and not each.head.part_of]


def _names_a_kind(noun: str) -> bool:
    return noun in kinds.COLONISTS or noun in kinds.OUTSIDERS or noun in kinds.CREATURES or bool(kinds.gender_of(noun))


def _is_swapped(said: list[str], same: frozenset[str], opposite: frozenset[str]) -> bool:
    meant = NOBODY.union(*(_OURS if noun in _OURS else stand_ins(noun, "noun") for noun in said))
    return not meant.isdisjoint(opposite) and meant.isdisjoint(same)
