"""Matches one deed of a clause with the acts that the receipts prove: the deed, its outcome, and who took part."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.parts import Casting, parts_of
from factcheck.evidence.receipt import VERB, ProvedAct, Receipt
from factcheck.language import kinds, words
from factcheck.language.deed_words import Sense
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token

# How far the nearest receipt gets: it lacks the deed, has another outcome, has other people in it, or bears it out.
Reach = Literal["no deed", "outcome", "parts", "borne out"]


_BEFALLS = {"kill": "die", "down": "collapse"}


class DeedMatch(NamedTuple):
    predicate: Predicate
    reach: Reach
    # The receipts that get that far, each with its act.
    acts: dict[Receipt, ProvedAct]
    # For each person whom the words give a part, the receipts that have them in it.
    parties: dict[Token, set[Receipt]]


def match_deed(claim: Claim, predicate: Predicate, receipts: Sequence[Receipt]) -> DeedMatch:
    found = _match(claim, predicate, receipts)
    if found.reach == "parts" and predicate.otherwise:
        other = match_deed(claim, predicate.otherwise, receipts)
        return other if other.reach == "borne out" else found
    return found


def _senses(predicate: Predicate) -> list[Sense]:
    """A verb may also be one that a receipt's own wording uses."""
    head = predicate.head
    is_plain_verb = head.is_verb and not head.wording[1:]
    own = [Sense(VERB + head.lemma, "verb", vague=True)] if is_plain_verb else []
    # A dictionary has "avoid" as a way to "beat".
    senses = [each for each in predicate.senses if not (each.inferred and head.is_verb and kinds.undoes(head.lemma))]
    if predicate.is_by_a_pawn_to_the_colony and (firm := [each for each in senses if not each.vague]):
        # One may "join" a party or a table, but to join the colony is only one thing.
        return firm
    return [*senses, *own, *filter(None, (_as_it_befell_them(predicate, each) for each in predicate.senses))]


def _as_it_befell_them(predicate: Predicate, sense: Sense) -> Sense | None:
    """Any way to say "kill" is a way to say "die of", where it is a thing that did it."""
    if sense.deed not in _BEFALLS or sense.form != "verb" or sense.vague:
        return None
    doers = [each for each in predicate.sides(sense).doers if each.is_direct or each.governor == "by"]
    if not doers or not all(
        each.head.is_noun and not each.is_someone and not (each.owner and each.owner.is_mention) for each in doers
    ):
        return None
    return Sense(_BEFALLS[sense.deed], "verb", "" if sense.direction else "<")


def _match(claim: Claim, predicate: Predicate, receipts: Sequence[Receipt]) -> DeedMatch:
    senses = _senses(predicate)
    candidates = [(each, sense, act) for sense in senses for each in receipts for act in each.acts.get(sense.deed, ())]
    candidates = [each for each in candidates if _may_back(predicate, *each)]
    agreeing = [(receipt, sense, act) for receipt, sense, act in candidates if _has_that_outcome(claim, predicate, act)]
    if predicate.negator:
        # A record that tells of the deed as done does not deny it, whatever else it denies.
        done = {receipt for receipt, sense, act in candidates if act.status == "done" and not sense.inferred}
        # Nor does "no longer fighting" say that they did not fight.
        done |= {
            receipt
            for receipt, _, _ in candidates
            if predicate.is_past and receipt.proves("end") and not receipt.proves("fail")
        }
        agreeing = [each for each in agreeing if each[0] not in done or each[2].deed == "succeed"]
    if not agreeing:
        near = {receipt: act for receipt, _, act in reversed(candidates)}
        return DeedMatch(predicate, "outcome" if near else "no deed", near, {})
    said = {sense: parts_of(claim, predicate, sense) for sense in {sense for _, sense, _ in agreeing}}
    acts: dict[Receipt, ProvedAct] = {}
    parties: dict[Token, set[Receipt]] = {}
    sufferers: set[str] = set()
    for receipt, sense, act in agreeing:
        if reading := Casting(claim, predicate, sense, receipt, act).confirmed(said[sense]):
            parts, confirmed = reading
            acts.setdefault(receipt, act)
            sufferers |= act.sufferers if act.directed and not act.mutual else act.everyone
            for token in (token for side in parts for token in side):
                parties.setdefault(token, set()).update([receipt] if token in confirmed else [])
    # Between them, the receipts must cover everyone in a list.
    if acts and all(parties.values()) and _covers_both(claim, predicate, sufferers):
        return DeedMatch(predicate, "borne out", acts, parties)
    return DeedMatch(predicate, "parts", {receipt: act for receipt, _, act in reversed(agreeing)}, {})


def _may_back(predicate: Predicate, receipt: Receipt, sense: Sense, act: ProvedAct) -> bool:
    if sense.deed.startswith(VERB):
        # Where the receipt has the deed itself, that says to whom it was done, and the bare word may not overrule it.
        is_done_to_a_pawn = predicate.voice == "passive" and any(each.is_name for each in predicate.subject)
        own = (one for each in predicate.senses if not each.vague for one in receipt.acts.get(each.deed, ()))
        return not (is_done_to_a_pawn and any(each.directed for each in own))
    return not act.slang or not words.lemmas(act.slang).isdisjoint(words.lemmas(predicate.head.word))


def _covers_both(claim: Claim, predicate: Predicate, sufferers: set[str]) -> bool:
    """ "Both men were wounded" needs a wound for each."""
    pairs = (claim.references.of(each) for each in predicate.acted_on if each.tokens[0].word == "both")
    return all(len(pair) < 2 or len(pair & sufferers) != 1 for pair in pairs)


def _has_that_outcome(claim: Claim, predicate: Predicate, act: ProvedAct) -> bool:
    if predicate.negator:
        is_supposed = any(each.word in ("if", "unless") for each in claim.tokens)
        return act.status in ("denied", "attempted") or (act.status == "foreseen" and is_supposed)
    match act.status:
        case "attempted":
            return predicate.attempted or (predicate.foreseen and not predicate.head.is_finite)
        case "denied":
            return predicate.has_ended or predicate.attempted
        case "foreseen":
            return predicate.foreseen or _is_timeless(claim, predicate)
    return True


def _is_timeless(claim: Claim, predicate: Predicate) -> bool:
    """ "Ready for the attack", "when confronted" and what a machine "does" need not have happened."""
    if any(each.linked_by("when") and each.tokens == [predicate.head] for each in claim.clauses):
        return True
    if predicate.phrase:
        is_a_setting = predicate.phrase.governor not in ("", "under") and not predicate.only_modifies
        return is_a_setting or not any(each.verbs for each in claim.clauses)
    return claim.kind != "headline" and not predicate.is_past and not any(each.is_name for each in predicate.subject)
