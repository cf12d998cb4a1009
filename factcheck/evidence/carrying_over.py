"""Narrows a clause's witnesses to what it takes over from an earlier one: "it", "so did Bo", "the cause"."""

from factcheck.claim import Claim
from factcheck.evidence.backing import backs
from factcheck.evidence.receipt import Receipt
from factcheck.evidence.support import Gap, Support
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token, words_in

# A noun for one side of an event, and the deed that has it.
_DETAILS = {"cause": "die", "straw": "breakdown", "weapon": "attack"}
_OF_HEALTH = frozenset({"ill", "die", "kill"})
_ANY_OF_ITS_KIND = ("way", "fate", "thing", "weapon", "illness", "disease", "game", "cause")
_LIKEWISE = ("also", "too", "and", ",")


def carry_over(claim: Claim, support: Support) -> None:
    _keep_to_the_same_thing(claim, support)
    _keep_to_the_same_try(claim, support)
    _keep_to_what_came_back(claim, support)
    _keep_to_the_borrowed_thing(claim, support)
    _keep_to_the_same_animal(claim, support)
    _keep_to_the_same_kind(claim, support)
    _keep_to_what_was_said_of_the_other(claim, support)
    _keep_to_the_event_before(claim, support)


def _keep_to_the_same_thing(claim: Claim, support: Support) -> None:
    """In "the quest was offered and expired", it is one quest."""
    clause = support.clause
    if clause.kind != "full" or clause.has_own_subject or not support.deeds:
        return
    things = [
        each for each in clause.subject if each.head.is_noun and not (each.is_someone or claim.references.of(each))
    ]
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
    """In "Ada caught the flu, and so did Bo", his is flu."""
    heads = {each.predicate.head for each in support.deeds}
    lender = next((each for each in claim.supports[:-1] if heads & {*each.clause.tokens}), None)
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
    """In "Ada tamed a goat and later killed it", it is the goat, and so is "the animal"."""
    acted_on = (one for each in support.deeds for one in each.predicate.acted_on)
    it = next((each.head for each in acted_on if each.head.word == "it" or _is_the_beast(each)), None)
    if it is None or claim.sums_up:
        return
    here, before = _species_in(claim, support.events), _species_in(claim, _told_before(claim, support))
    if here and before and here.isdisjoint(before):
        support.gaps.append(Gap("thing", [it], support.events))


def _is_the_beast(phrase: NounPhrase) -> bool:
    return phrase.head.word in kinds.CREATURES and [each.word for each in phrase.tokens[:-1]] == ["the"]


def _species_in(claim: Claim, events: list[Receipt]) -> set[str | None]:
    return {pawn.species for pawn in claim.pawns(pawn for each in events for pawn in each.cast) if not pawn.humanlike}


def _told_before(claim: Claim, support: Support) -> list[Receipt]:
    """The events of the line's earlier clauses, or else of the line before."""
    earlier = [each for one in claim.supports[:-1] if one.deeds and one.is_sound for each in one.events]
    return earlier or [each for anchor in claim.story.anchors for each in anchor]


def _keep_to_the_same_kind(claim: Claim, support: Support) -> None:
    """ "Bo caught it too", "died the same way" and "with the same weapon" are of the thing told before."""
    clause = support.clause
    marker = _pointing_back(clause)
    if marker is None or claim.sums_up or support.held or not support.events:
        return
    deeds = {each.main_deed for each in support.events}
    is_of_health = deeds <= _OF_HEALTH
    told = [
        each
        for each in _told_before(claim, support)
        if each.record.subject and (each.main_deed in deeds or (is_of_health and each.main_deed in _OF_HEALTH))
    ]
    things = {word for each in told for word in _subject_words(each)}
    # A letter has its illness in its words alone.
    held = (word.lemma for each in claim.supports[:-1] for word in each.held) if is_of_health else ()
    things.update(filter(kinds.is_an_illness, held))
    same = {each for each in support.witnesses if not each.record.subject or things & _subject_words(each)}
    if things and not support.narrow(same):
        support.gaps.append(Gap("thing", [marker], support.events))


def _pointing_back(clause: Clause) -> Token | None:
    same = clause.has("same")
    if same and (not clause.after(same).is_noun or clause.after(same).lemma in _ANY_OF_ITS_KIND):
        return same
    acted_on = (one for each in clause.predicates if each.senses for one in (*each.objects, *each.subject))
    return next((each.head for each in acted_on if each.head.word == "it"), None)


def _subject_words(event: Receipt) -> set[str]:
    return set(words_in(event.record.subject.label)) - words.CLOSED if event.record.subject else set()


def _keep_to_what_was_said_of_the_other(claim: Claim, support: Support) -> None:
    """In "Nell was a teacher, and so was Piers", all that was said of her must be on record of him."""
    clause = support.clause
    names = [each for each in clause.phrases if each.is_name]
    is_bare = all(each.is_mention or each.is_auxiliary or each.word in _LIKEWISE for each in clause.tokens)
    is_likened = claim.written(clause.links[-1]).startswith(("so ", "as ", "and so ")) if clause.links else False
    is_echoed = clause.has("also", "too") and any(each.lemma == "do" for each in clause.verbs)
    if support.deeds or not (names and is_bare and (is_likened or is_echoed)):
        return
    said = list(claim.supports[-2].held) if claim.supports[1:] else claim.story.last_said
    for name in names:
        theirs = [each for each in claim.receipts if claim.references.of(name) & each.is_about]
        if not all(any(backs(each, word) for each in theirs) for word in said if word.kind == "word"):
            support.gaps.append(Gap("person", name.tokens, theirs))
