"""Each deed that a line tells of is in a receipt, and went as far as the line says."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.against_the_file import told_as_dead, told_as_well
from factcheck.evidence.backing import backs, is_prop
from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.outcomes import unproved_outcomes
from factcheck.evidence.receipt import ProvedAct, Receipt, in_order
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.tokens import Token, at
from studio_schemas.clock import TICKS_PER_HOUR

HOUSE_RULE = (
    "Say no more than the record: a hit is not a kill, a try is not a success. Synonyms and colour are welcome."
)
_OWN_WORD = "Say what the record shows, or cite one that shows this."
_ONLY_MEANT = words.word_set("try attempt plan want hope offer threaten promise pretend intend mean ask wish vow")
_ONLY_LINKING = words.word_set("have do add manage use choose pick wield get go come")
_UNDERGOING = ("suffer", "sustain", "endure")
_OF_THE_QUEST_ITSELF = ("accept", "succeed", "fail", "end", "finish")
_CHOOSING = ("use", "choose", "pick")
_MEANS = kinds.WEAPONS | {"bullet", "round", "arrow", "slug", "shell"}
_SHORTFALLS = {"attempted": ("an attempt", "tried to"), "foreseen": ("what may come", "would")}


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for match in support.failed_deeds:
            if not match.predicate.negator:
                yield from _unproved(claim, support, match)
        for token, weight in support.unheld.items():
            if weight == "deed":
                says = claim.what_they_say(clause=support.clause)
                yield Fault([token], f"No receipt shows {claim.quote([token])}. {says}", _OWN_WORD)
        for gap in support.gaps_of("deed"):
            reason = f"{claim.quote(gap.tokens)} is from another record than the rest of this."
            fix = "Give each record a clause of its own, joined by “and”, “after” or “before”."
            yield Fault(gap.tokens, f"{reason} {claim.what_they_say(gap.near)}", fix)
        for token, pawn in told_as_dead(claim, support):
            reason = f"{claim.quote([token])} reads as if {pawn.short_name} were dead, who on file is alive."
            yield Fault([token], reason, "Name the one who died.")
        for token, pawn in told_as_well(claim, support):
            reason = f"{claim.quote([token])} does not fit {pawn.short_name}, who on file is dead or kidnapped."
            yield Fault([token], reason, "Say how things stand.")
        if support.is_sound:
            yield from _check_tense(claim, support)
            yield from _check_together(claim, support)
            yield from _check_that_it_is_told_as_done(claim, support)
            yield from _check_that_something_is_told(claim, support)
            yield from _check_outcome(claim, support)
            for token, lack in unproved_outcomes(claim, support):
                yield Fault([token], f"No receipt shows {lack}. {claim.what_they_say(support.events)}", _OWN_WORD)


def _unproved(claim: Claim, support: Support, match: DeedMatch) -> Iterator[Fault]:
    wording = match.predicate.head.wording
    if match.reach == "no deed":
        says = claim.what_they_say(clause=support.clause)
        yield Fault(wording, f"No receipt shows {claim.quote(wording)}. {says}", _OWN_WORD)
    elif match.reach == "outcome":
        for receipt, act in [(receipt, act) for receipt, act in match.acts.items() if act.status in _SHORTFALLS][:1]:
            what, word = _SHORTFALLS[act.status]
            reason = f"{claim.quote(wording)} says that it happened, and the receipt gives only {what}."
            yield Fault(wording, f"{reason} {receipt.says()}", f"Say “{word}”.")


def _check_tense(claim: Claim, support: Support) -> Iterator[Fault]:
    clause = support.clause
    for match in support.deeds if any(verb.word == "will" for verb in clause.verbs) else ():
        if match.predicate.head.is_verb and not any(act.is_open for act in match.acts.values()):
            reason = f"This has already happened. {claim.what_they_say(match.acts)}"
            yield Fault(match.predicate.head.wording, reason, "Use the past tense.")
    # "The execution took place", where the letter only threatens it.
    is_hedged = any(each.lemma in words.PROSPECTS or each.word in ("to", "next") for each in claim.tokens)
    said = [(token, found) for token, found in support.held.items() if token.kind == "word"]
    is_all_it_says = not support.deeds and not any(each.is_mention for each in clause.tokens) and len(claim.clauses) < 3
    foreseen = [token for token, found in said if all(token.lemma in each.foreseen for each in found)]
    # A verb as light as "received" is held to the letter too, where it has the letter's own object.
    for verb in (each for each in clause.predicates if each.head.tag in ("past", "participle") and not support.deeds):
        is_only_foreseen = all(verb.head.lemma in each.foreseen for each in support.witnesses)
        if is_only_foreseen and any(each.head in support.held for each in verb.direct_objects):
            foreseen.insert(0, verb.head)
    told = [token for token in foreseen if token.is_verb or token.tag == "complement"]
    is_hedged = is_hedged or (
        not told and all(verb.tag in ("present", "base", "ing") for verb in clause.verbs) and not claim.sums_up
    )
    if not is_hedged and (told or (is_all_it_says and said and len(foreseen) == len(said) and clause.verbs)):
        token = (told or foreseen)[0]
        reason = f"The receipt gives {claim.quote([token])} only as what may come."
        yield Fault(
            [token],
            f"{reason} {claim.what_they_say(support.held.get(token, support.witnesses))}",
            "Say “would” or “could”.",
        )


def _check_that_it_is_told_as_done(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Planned to" and "tried to" tell a reader that it did not come off."""
    clause = support.clause
    is_settled = any(sense.deed == "succeed" for token in claim.tokens for sense in token.senses)
    for match in support.deeds:
        if not (hedge := _hedge_on(clause, match.predicate.head)):
            continue
        records = [each for each in support.witnesses if each in match.acts]
        is_done = bool(records) and not any(_is_only_meant(each, match.acts[each], hedge) for each in records)
        if is_done and not is_settled:
            reason = (
                f"{claim.quote([hedge])} says that it was only meant, and it happened. {claim.what_they_say(records)}"
            )
            yield Fault([hedge], reason, "Say that it was done.")


def _hedge_on(clause: Clause, deed: Token) -> Token | None:
    """The word that keeps it from having happened: "tried" to, "waits" to be, "might" have been."""
    before = [each for each in clause.tokens if each.start < deed.start and not each.time][::-1]
    is_passive = at(before, 0).lemma == "be"
    link, hedge = at(before, is_passive), at(before, is_passive + 1)
    if link.word == "have":
        return hedge if hedge.word in ("would", "might", "could", "should") else None
    is_pending = hedge.is_verb and hedge.lemma in ("remain", "wait") and clause.verbs[0].tag != "past"
    is_meant = (hedge.is_verb and hedge.lemma in _ONLY_MEANT) or hedge.word in ("due", "about", "supposed")
    return hedge if link.word == "to" and (is_pending or is_meant) else None


def _is_only_meant(receipt: Receipt, act: ProvedAct, hedge: Token) -> bool:
    """Whether the record itself leaves it at a try, a plan or a task."""
    if any(each.status != "done" for each in receipt.acts[act.deed]):
        return True
    is_a_try = hedge.lemma in ("try", "attempt") and receipt.proves("try", "breakdown")
    is_a_task = receipt.proves("quest") and act.deed not in _OF_THE_QUEST_ITSELF
    return is_a_try or is_a_task or (receipt.is_notice and (act.deed == "leave" or hedge.lemma in receipt.words))


def _check_that_something_is_told(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Ada followed Bo" and "Ada found a bear" are light words for something that no record has."""
    clause = support.clause
    if support.deeds or support.tally or support.is_remark or support.beside:
        return
    if not support.events:
        yield from _check_that_a_tie_is_no_deed(claim, support)
        return
    if len(support.events) < len(support.witnesses) or not any(map(claim.references.of, clause.subject)):
        return
    for verb in (each for each in clause.predicates if each.head.is_finite and each.voice == "active"):
        head, objects = verb.head, verb.direct_objects
        is_told = any(
            sense.deed in each.acts for token in clause.tokens for sense in token.senses for each in support.events
        ) or any(backs(each, head) or is_prop(each, head) for each in support.events)
        is_theirs = len(objects) == 1 and (
            objects[0].is_name or objects[0].head in support.held or bool(claim.references.of(objects[0]))
        )
        is_theirs = is_theirs and not (objects[0].head.senses or objects[0].head.lemma in _MEANS)
        is_told = is_told or (head.lemma in ("give", "bring") and all(each.proves("finish") for each in support.events))
        is_told = is_told or (head.lemma in _UNDERGOING and all(each.proves("suffer") for each in support.events))
        # "Left him in a heap", "developed an obsession".
        is_told = is_told or (head.lemma == "leave" and any(each.governor in ("in", "on") for each in clause.phrases))
        is_told = is_told or (is_theirs and not objects[0].is_someone and not kinds.is_solid(objects[0].head.lemma))
        only_links = head.lemma in _ONLY_LINKING and not (head.lemma in _CHOOSING and objects and objects[0].is_name)
        if is_theirs and not (is_told or only_links or head in support.unheld):
            yield Fault([head], f"No receipt shows {claim.quote([head])}. {claim.what_they_say()}", _OWN_WORD)


def _check_that_a_tie_is_no_deed(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Ada followed Bo", citing only that they are kin."""
    if any(kinds.is_tie(each) for each in claim.tokens) or not all(each.is_standing_fact for each in claim.receipts):
        return
    for verb in (each for each in support.clause.predicates if each.head.is_finite and each.head not in support.held):
        is_between_two = all(any(each.is_name for each in side) for side in (verb.subject, verb.direct_objects))
        if is_between_two and verb.head not in support.unheld and verb.head.tag == "past":
            yield Fault([verb.head], f"No receipt shows {claim.quote([verb.head])}. {claim.what_they_say()}", _OWN_WORD)


def _check_outcome(claim: Claim, support: Support) -> Iterator[Fault]:
    """A summary does not call a success what the story goes on to tell of as a failure."""
    claimed = [each for each in support.deeds if {act.deed for act in each.acts.values()} <= {"succeed", "finish"}]
    if not (claim.sums_up and claimed) or claimed[0].predicate.negator or support.times:
        return
    things = [each for each in (*support.held, *support.echoed) if each.is_noun]
    deeds = {sense.deed for token in support.clause.tokens for sense in token.senses} - {"succeed", "finish", "end"}
    people = [claim.references.bearers[each] for each in support.clause.tokens if each in claim.references.bearers]
    about_it = [
        each
        for each in in_order(claim.receipts)
        if (any(backs(each, thing) for thing in things) if things else deeds & each.acts.keys())
        and all(one & each.cast for one in people)
        and each.proves("succeed", "fail", "reject")
    ]
    if about_it and about_it[-1].proves("fail", "reject") and not (things and about_it[0].proves("succeed")):
        reason = f"The latest record of this is of a failure. {about_it[-1].says()}"
        yield Fault(claimed[0].predicate.head.wording, reason, _OWN_WORD)


def _check_together(claim: Claim, support: Support) -> Iterator[Fault]:
    """Those who did a thing together did it at one time."""
    together = support.clause.has("together", "jointly")
    people = [bearers for each in support.clause.subject if (bearers := claim.references.of(each))]
    if together and people[1:] and not together.part_of:
        hours = [{each.tick // TICKS_PER_HOUR for each in support.witnesses if one & each.cast} for one in people]
        occasions = [{each.record.occasion for each in support.witnesses if one & each.cast} for one in people]
        if not set.intersection(*hours) and not set.intersection(*occasions):
            reason = f"No record has them doing this at one time. {claim.what_they_say(support.witnesses)}"
            yield Fault([together], reason, f"Leave out {claim.quote([together])}.")
