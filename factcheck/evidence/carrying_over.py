"""Narrows a clause's witnesses to what it takes over from an earlier one: "it", "so did Bo", "the cause"."""

from factcheck.claim import Claim
from factcheck.evidence.backing import backs
from factcheck.evidence.receipt import Receipt
from factcheck.evidence.support import Gap, Support
from factcheck.language.clauses import Clause

# A noun for one side of an event, and the deed that has it.
_DETAILS = {"cause": "die", "straw": "breakdown", "weapon": "attack"}


def carry_over(claim: Claim, support: Support) -> None:
    _keep_to_the_same_thing(claim, support)
    _keep_to_the_same_try(claim, support)
    _keep_to_what_came_back(claim, support)
    _keep_to_the_borrowed_thing(claim, support)
    _keep_to_the_same_animal(claim, support)
    _keep_to_the_event_before(claim, support)


def _keep_to_the_same_thing(claim: Claim, support: Support) -> None:
    """In "the quest was offered and expired", it is one quest."""
    clause = support.clause
    if clause.kind != "full" or clause.has_own_subject or not support.deeds:
        return
    things = [each for each in clause.subject if each.head.is_noun and not each.is_someone]
    earlier = next((each for each in claim.supports[:-1] if set(things) & set(each.clause.phrases)), None)
    if earlier is None or not earlier.is_sound or not earlier.needs:
        return
    kinds_here = {each.record.subject.kind for each in support.witnesses if each.record.subject}
    meant = {
        each.record.subject.label
        for each in earlier.witnesses
        if each.record.subject and each.record.subject.kind in kinds_here
    }
    same = {each for each in support.witnesses if not each.record.subject or each.record.subject.label in meant}
    if meant and not support.narrow(same):
        support.gaps.append(Gap("deed", support.deeds[0].predicate.head.wording, earlier.events))


def _keep_to_the_same_try(claim: Claim, support: Support) -> None:
    """In "she tried to tame it, and it paid off", it is the taming that did."""
    deeds = {act.deed for match in support.deeds for act in match.acts.values()}
    is_of_it = all(each.head.word in ("it", "that", "this") or each.head.ordinal for each in support.clause.subject)
    earlier = [each for each in claim.supports[:-1] if each.deeds and each.is_sound][-1:]
    if not (earlier and is_of_it and deeds and deeds <= {"succeed", "fail"}) or support.held:
        return
    tried = {act.deed for match in earlier[0].deeds for act in match.acts.values()} - {"try"}
    triers = {pawn for each in earlier[0].witnesses for pawn in each.record.pawn_ids[:1]}
    theirs = {each for each in support.witnesses if tried & each.acts.keys() and (triers & each.cast or not triers)}
    if tried and not support.narrow(theirs):
        support.gaps.append(Gap("deed", support.deeds[0].predicate.head.wording, earlier[0].events))


def _keep_to_what_came_back(claim: Claim, support: Support) -> None:
    """In "Ada slighted Bo and got one back", hers came first."""
    back = support.clause.has("back")
    heads = {each.predicate.head for each in support.deeds}
    earlier = [each for each in claim.supports[:-1] if heads & {*each.clause.tokens} and each.events]
    if back and earlier:
        answers = {each for each in support.events if each.tick >= earlier[0].events[0].tick}
        if not support.narrow(answers):
            support.gaps.append(Gap("deed", [back], support.events))


def _keep_to_the_borrowed_thing(claim: Claim, support: Support) -> None:
    """In "Ada caught the flu, and so did Bo", his is flu, and so in "Bo caught the flu and died of it" too."""
    heads = {each.predicate.head for each in support.deeds}
    lender = next((each for each in claim.supports[:-1] if heads & {*each.clause.tokens}), None)
    is_of_it = any(each.head.word == "it" and each.governor in ("of", "from", "to") for each in support.clause.phrases)
    if is_of_it and all(each.proves("die") for each in support.witnesses):
        lender = next((each for each in claim.supports[:-1] if all(one.proves("ill") for one in each.witnesses)), None)
    elif lender is None and support.deeds and _says_the_same(support.clause):
        lender = next((each for each in reversed(claim.supports[:-1]) if each.deeds), None)
    if lender is None or not lender.is_sound or support.held or support.unheld:
        return
    subjects = [each for each in lender.events if each.record.subject]
    things = [
        token
        for token in lender.held
        if token not in claim.references.bearers and any(token.lemma in each.labels for each in subjects)
    ]
    if things and not support.narrow({each for each in support.witnesses if any(backs(each, one) for one in things)}):
        support.gaps.append(Gap("thing", things, support.events))


def _says_the_same(clause: Clause) -> bool:
    """ "Died the same way", "caught it too"."""
    same = clause.has("same")
    is_alike = same is not None and clause.after(same).word in ("way", "fate", "thing", ".", ",", "")
    return is_alike or bool(clause.has("it") and clause.has("too"))


def _keep_to_the_event_before(claim: Claim, support: Support) -> None:
    """ "The cause was plague" is of the death just told, and "the final straw" of that break."""
    clause = support.clause
    detail = next((each.head for each in clause.subject if each.head.lemma in _DETAILS and each.is_definite), None)
    if (
        detail is None
        or clause is not claim.clauses[0]
        or claim.sums_up
        or any(each.is_mention for each in claim.tokens)
    ):
        return
    told = [each for anchor in claim.story.anchors for each in anchor if each.proves(_DETAILS[detail.lemma])]
    theirs = {each for each in support.witnesses if any(_is_of_one_event(each, one) for one in told)}
    if told and support.held and not support.narrow(theirs):
        support.gaps.append(Gap("thing", [each for each in support.held if each is not detail] or [detail], told))


def _is_of_one_event(one: Receipt, other: Receipt) -> bool:
    is_alike = one.main_deed == other.main_deed and one.record.pawn_ids == other.record.pawn_ids
    return is_alike or one.tick == other.tick or one.record.occasion == other.record.occasion or one.is_standing_fact


def _keep_to_the_same_animal(claim: Claim, support: Support) -> None:
    """In "Ada tamed a goat and later killed it", it is the goat."""
    it = next((one.head for each in support.deeds for one in each.predicate.acted_on if one.head.word == "it"), None)
    earlier = [each for each in claim.supports[:-1] if each.deeds and each.is_sound]
    if it is None or not earlier:
        return
    here, before = _species_in(claim, [support]), _species_in(claim, earlier)
    if here and before and here.isdisjoint(before):
        support.gaps.append(Gap("thing", [it], support.events))


def _species_in(claim: Claim, supports: list[Support]) -> set[str | None]:
    cast = {pawn for each in supports for receipt in each.events for pawn in receipt.cast}
    return {pawn.species for pawn in claim.pawns(cast) if not pawn.humanlike}
