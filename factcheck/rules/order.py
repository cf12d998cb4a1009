"""Before, after, then, when and again hold by the records' clocks."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.receipt import Receipt, in_order, occasions
from factcheck.evidence.references import is_a_family
from factcheck.evidence.support import Support
from factcheck.evidence.timing import ORDERING, anchors_of, is_apart
from factcheck.language.times import DAYS_IN
from factcheck.language.tokens import Token
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.wording import counted

HOUSE_RULE = "Before, after, then, when and again must hold by the records' clocks."
_ONWARD = ("then", "later", "soon", "eventually", "finally", "followed", "follows")
_BACKWARD = ("earlier", "preceded")
_PASSING_STATES = {"drunk": "drunk", "drunken": "drunk", "tipsy": "drunk", "naked": "naked", "nude": "naked"}
_A_STATE_LASTS = 12 * TICKS_PER_HOUR
_TELL_IN_ORDER = "Tell them in the order of the records, or give each its day."


def check(claim: Claim) -> Iterator[Fault]:
    if not all(support.is_sound for support in claim.supports):
        return
    for support in claim.supports:
        clause = support.clause
        if link := clause.linked_by(*ORDERING, "when", "until", "since"):
            yield from _check_link(claim, support, link)
            yield from _check_the_records_own_link(claim, support, link)
        marker = clause.has("earlier") or clause.linked_by("then") or clause.has(*_ONWARD, *_BACKWARD)
        is_a_look_back = clause.has("having") or (clause.has("had") and clause.linked_by("and", "but", "who", "though"))
        marker = (
            marker
            or (clause.has("already") if is_a_look_back and not clause.times else None)
            or _next_step(claim, support)
        )
        if marker and support.tells_an_event and not marker.part_of:
            yield from _check_marker(claim, support, marker)
        yield from _check_a_progress(claim, support)
        yield from _check_their_state(claim, support)
        yield from _check_a_later_calling(claim, support)
        if (again := clause.has("again")) and not again.part_of:
            yield from _check_again(claim, support, again)
        if repeat := clause.has("again", "another"):
            yield from _check_that_it_is_another(claim, support, repeat)


def _check_their_state(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Drunk Bo hits on Ada" has him drunk at the time."""
    for word in (each for each in support.clause.tokens if each.word in _PASSING_STATES):
        phrase = support.clause.phrase_of(word)
        states = in_order([each for each in claim.receipts if each.proves(_PASSING_STATES[word.word])])
        deeds = [each for each in support.events if each not in states]
        is_of_somebody = phrase is not None and bool(phrase.describes or phrase.owner or phrase.head.senses)
        is_then = any(-TICKS_PER_HOUR <= one.tick - each.tick <= _A_STATE_LASTS for each in states for one in deeds)
        if is_of_somebody and states and deeds and not is_then:
            reason = f"No receipt has them {claim.quote([word])} at that time. {_moments(states, deeds)}"
            yield Fault([word], reason, _TELL_IN_ORDER)


def _check_a_progress(claim: Claim, support: Support) -> Iterator[Fault]:
    """To go "from batteries to brewing" is to have them in that order. To "range" so is not."""
    clause = support.clause
    if any(verb.lemma in ("range", "stretch") for verb in clause.verbs):
        return
    yield from _check_a_career(claim, support)
    for end in (each for each in clause.phrases if each.governor == "to" and each.preposition):
        start = end.list_members[0] if end.list_members else end
        first, last = (
            in_order([one for tokens, found in support.needs if tokens[0] in each.tokens for one in found])
            for each in (start, end)
        )
        are_events = first and last and not any(each.is_standing_fact for each in (*first, *last))
        if start.governor == "from" and end.preposition and are_events and not _in_order(first, last):
            yield _reversed(claim, end.preposition, first, last)


def _check_a_career(claim: Claim, support: Support) -> Iterator[Fault]:
    """A backstory gives the childhood first."""
    ends = [each for each in support.clause.phrases if each.governor in ("from", "to")]
    for past in (each for each in claim.receipts if each.proves("backstory") and ends[1:]):
        places = [past.written.index(each.head.word) for each in ends if each.head.word in past.written]
        if ends[0].governor == "from" and places != sorted(places):
            yield _childhood_last([each.head for each in ends], past)


def _check_a_later_calling(claim: Claim, support: Support) -> Iterator[Fault]:
    """What somebody "then" became is not their childhood."""
    marker = support.clause.linked_by("then") or support.clause.has("then", "later")
    for past in (each for each in support.witnesses if each.proves("backstory")):
        child, adult = (set(past.record.details.get(age, "").lower().split()) for age in ("childhood", "adulthood"))
        said = {each.word for each in support.held if marker and each.start > marker.start}
        if marker and said & child - adult and not said & adult - child:
            yield _childhood_last([marker], past)
        earlier = support.clause.has("earlier") or (
            support.clause.linked_by("after") if support.clause.has_own_subject else None
        )
        said = {each.word for each in support.held if earlier and each.start > earlier.start}
        if earlier and said & adult - child and not said & child - adult:
            yield _childhood_last([earlier], past)


def _childhood_last(tokens: list[Token], past: Receipt) -> Fault:
    return Fault(tokens, f"The receipt has these the other way round. {past.says()}", "Give the childhood first.")


def _next_step(claim: Claim, support: Support) -> Token | None:
    """In "captured him, recruited him and then married him", the comma is a "then" too."""
    index, clause = claim.supports.index(support), support.clause
    is_listed = [link.word for link in clause.links] == [","] and clause.tokens[0].is_finite
    return (
        clause.links[0]
        if is_listed and any(each.clause.linked_by("then") for each in claim.supports[index + 1 : index + 2])
        else None
    )


def _check_marker(claim: Claim, support: Support, marker: Token) -> Iterator[Fault]:
    anchors = anchors_of(claim, support)
    is_backward = marker.word in (*_BACKWARD, "already")
    pairs = [(support.events, told) if is_backward else (told, support.events) for told in anchors]
    if pairs and not any(_in_order(*pair) for pair in pairs):
        yield _reversed(claim, marker, *pairs[0])


def _check_link(claim: Claim, support: Support, link: Token) -> Iterator[Fault]:
    index = claim.supports.index(support)
    earlier, later = (
        [each for each in part if each.tells_an_event] for part in (claim.supports[:index], claim.supports[index + 1 :])
    )
    is_fronted = not earlier or (bool(later) and support.clause.linked_by("and", "but", ";", ".", ":") is not None)
    others = (
        ([each for each in later if each.clause.is_main] or later)[:1]
        if is_fronted
        else [earlier[-1], *[each for each in earlier if each.clause.is_main][-1:]]
    )
    mains = [each.events for each in others] or claim.story.anchors
    gap = next(
        (
            each.time
            for each in support.clause.times
            if each.start == link.start and each.time and each.time.kind == "gap"
        ),
        None,
    )
    owns = [support.events] if support.needs or support.times else []
    if gap and gap.unit in DAYS_IN and (owns == [[]] or not others):
        # One side may be a record that somebody joined, which has a day and no hour.
        owns = [support.dated] if support.dated else owns
        mains = [each.dated for each in claim.supports if each is not support and each.dated] or mains
    if not owns and (gap or not any(each.is_content for each in support.clause.tokens)):
        owns = [*claim.story.anchors, *([each] for each in claim.receipts if gap)]
    if turns := _turns(claim, support):
        owns, mains = [turns[0]], [turns[1]]
    pairs = [(own, main) for own in owns for main in mains if own and main]
    if not pairs and gap:
        # With a clause that rests on no one record, some two of those cited must still be that far apart.
        events = in_order([each for each in claim.receipts if not each.is_standing_fact])
        pairs = [(events, events)] if events[1:] else []
    if not pairs:
        people = [each for each in support.clause.phrases if each.is_name or is_a_family(claim, each.head)]
        if people and earlier and not support.clause.verbs and link.word in ORDERING and not support.needs:
            yield Fault([link], f"No receipt shows who came {claim.quote([link])} whom.", _TELL_IN_ORDER)
        return
    if not gap and others and link.word in ORDERING and all(_are_of_one_moment(link, *pair) for pair in pairs):
        reason = f"The records do not show which came first. {_moments(*pairs[0])}"
        yield Fault([link], reason, "Join the two with “and”.")
        return
    if (
        gap
        and not later
        and support.clause.has_own_subject
        and (not index or support.clause.linked_by("and", "but", "."))
    ):
        # In "The day before he left.", the day is an adverb, and no main clause is to come.
        pairs = [pair[::-1] for pair in pairs]
    if link.word == "when":
        yield from _check_when(claim, link, pairs, bool(others and others[0].clause.has("already")))
    elif gap:
        if not any(is_apart(one, other, gap) for own, main in pairs for one in own for other in main):
            reason = f"{claim.quote([link])} does not hold. {_moments(*pairs[0])} {_distance(*pairs[0])}"
            yield Fault([link], reason, "Give the gap that the records have, or give each its day.")
    else:
        ordered = [pair if link.word in ("after", "since") else pair[::-1] for pair in pairs]
        if not any(_in_order(*pair) for pair in ordered):
            yield _reversed(claim, link, *ordered[0])


def _are_of_one_moment(link: Token, own: list[Receipt], main: list[Receipt]) -> bool:
    """The clock cannot tell them apart, and neither is what the other came to."""
    both = {*own, *main}
    if len({each.tick for each in both}) > 1 or any(each.is_standing_fact for each in both):
        return False
    first, second = (own, main) if link.word == "after" else (main, own)
    if len(both) == 1:
        return link.word == "before" and own[0].is_notice and {"before", "then", "after"}.isdisjoint(own[0].written)
    is_its_outcome = any(one.cast & other.cast for one in first for other in second)
    return not is_its_outcome and occasions(list(both)) > 1


def _check_the_records_own_link(claim: Claim, support: Support, link: Token) -> Iterator[Fault]:
    """One record may give the order itself: "attacking after being harmed", "before the colony"."""
    if link.word not in ORDERING or claim.written(link).lower() != link.word:
        return
    said = {each.word for each in support.clause.tokens if each.is_content and each.lemma != "be"}
    found = [
        (each, word)
        for each in claim.receipts
        for index, word in enumerate(each.written)
        if word in ORDERING and not said.isdisjoint(each.written[index + 1 : index + 3])
    ]
    # "Harmed after attacking", where the letter has "attacking after being harmed".
    main = {
        each.word for other in claim.clauses if other is not support.clause for each in other.verbs if each.is_content
    }
    found = found or [
        (each, ORDERING[word == ORDERING[0]])
        for each in claim.receipts
        for index, word in enumerate(each.written)
        if word in ORDERING and not main.isdisjoint(each.written[index + 1 : index + 3])
    ]
    witnesses = {each for other in claim.supports if other.needs for each in other.witnesses}
    is_alone = all(each.is_standing_fact for each in witnesses) or len(witnesses) == 1
    if is_alone and found and all(word != link.word and each in witnesses for each, word in found):
        yield Fault([link], f"The receipt has these the other way round. {found[0][0].says()}", _TELL_IN_ORDER)


def _turns(claim: Claim, support: Support) -> tuple[list[Receipt], list[Receipt]] | None:
    """For "Ada had a turn before him": his events and hers, of the kind that the line has told of."""
    clause, earlier = support.clause, claim.supports[: claim.supports.index(support)]
    if clause.verbs or len(clause.phrases) != 1 or not claim.references.of(clause.phrases[0]) or not earlier:
        return None
    if support.deeds or any(act.directed for match in earlier[-1].deeds for act in match.acts.values()):
        return None
    acts = [act for each in earlier for match in each.deeds for act in match.acts.values()]
    own, other = (
        in_order(
            [
                each
                for each in claim.receipts
                if any(people & one.doers for act in acts[:1] for one in each.acts.get(act.deed, ()))
            ]
        )
        for people in (
            frozenset[str]().union(*map(claim.references.of, side))
            for side in (clause.phrases, earlier[-1].clause.subject)
        )
    )
    return (own, other) if own and other else None


def _check_when(
    claim: Claim, link: Token, pairs: list[tuple[list[Receipt], list[Receipt]]], is_already: bool
) -> Iterator[Fault]:
    if is_already:
        if not any(_in_order(main, own) for own, main in pairs):
            yield _reversed(claim, link, *pairs[0][::-1])
    elif not any({each.day for each in own} & {each.day for each in main} for own, main in pairs):
        reason = f"{claim.quote([link])} does not hold, as they are not from the same day. {_moments(*pairs[0])}"
        yield Fault([link], reason, _TELL_IN_ORDER)


def _in_order(first: list[Receipt], second: list[Receipt]) -> bool:
    first, second = (
        [each for each in first if each not in second] or first,
        [each for each in second if each not in first] or second,
    )
    # Of several, most must fit. One late insult does not put a whole day's insults after the fight.
    middle = second[len(second) // 2]
    if _is_the_end_of(first[0], second):
        return False
    return first[0].tick <= middle.tick or first[0].record.occasion == second[-1].record.occasion


def _is_the_end_of(death: Receipt, blows: list[Receipt]) -> bool:
    """Nobody is hit after they die, though the clock cannot tell the two apart."""
    dead = {pawn for act in death.acts.get("die", ()) for pawn in act.doers if not death.is_notice}
    return all(
        not each.proves("die") and any(dead & act.sufferers for act in each.acts.get("attack", ())) for each in blows
    )


def _check_again(claim: Claim, support: Support, again: Token) -> Iterator[Fault]:
    if not support.events or not support.deeds or support.events[-1].is_notice:
        return
    latest = support.events[-1]
    deeds = {act.deed for match in support.deeds for act in match.acts.values()}
    pools = [claim.story.pool(deed) for deed in deeds]
    pools = (
        [pool.of(latest.record.pawn_ids, side) for pool in pools for side in (False, True)]
        if latest.record.pawns
        else pools
    )
    ticks = [
        each.record.tick
        for pool in pools
        for each in pool.entries[:1]
        if each.record.occasion != latest.record.occasion
    ]
    ticks += [
        each.tick
        for each in claim.story.all_cited
        if deeds & each.acts.keys() and each.record.occasion != latest.record.occasion
    ]
    if not any(match.predicate.head.is_verb for match in support.deeds):
        # "He was at it again, with an insult": it is more of whatever the story has told.
        theirs = (each for each in claim.story.cited if each.record.pawn_ids[:1] == latest.record.pawn_ids[:1])
        ticks += [each.tick for each in theirs if not each.is_standing_fact]
    # Somebody who has left us was one of us before.
    ticks += [
        each.tick for each in claim.receipts if latest.proves("join") and each.proves("breakdown", "leave", "kidnap")
    ]
    if not any(tick < latest.tick for tick in ticks) and not latest.proves("heal", "end"):
        yield Fault(
            [again], "The archive holds no earlier time that this happened.", f"Leave out {claim.quote([again])}."
        )


def _check_that_it_is_another(claim: Claim, support: Support, repeat: Token) -> Iterator[Fault]:
    """In "on Day 4 and again on Day 4", one record cannot be both."""
    earlier = [each for each in claim.supports[: claim.supports.index(support)] if each.tells_an_event][-1:]
    is_dated = all(each.clause.times for each in (*earlier, support))
    is_a_repeat = repeat.word == "again" and support.clause.linked_by("and") and support.clause.has("did")
    if (
        earlier
        and (is_dated or is_a_repeat)
        and support.events
        and occasions([*earlier[0].events, *support.events]) == 1
    ):
        reason = f"{claim.quote([repeat])} needs a second record. {claim.what_they_say(support.events)}"
        yield Fault([repeat], reason, "Give each its own day, and cite both.")


def _reversed(claim: Claim, marker: Token, first: list[Receipt], second: list[Receipt]) -> Fault:
    reason = f"{claim.quote([marker])} puts {first[0].record.id} before {second[-1].record.id}, and it came after."
    return Fault([marker], f"{reason} {_moments(first, second)}", _TELL_IN_ORDER)


def _moments(some: list[Receipt], others: list[Receipt]) -> str:
    return (
        "; ".join(f"{each.record.id} is Day {each.day}, hour {each.record.hour}" for each in (some[0], others[-1]))
        + "."
    )


def _distance(some: list[Receipt], others: list[Receipt]) -> str:
    hours = round(abs(others[-1].tick - some[0].tick) / TICKS_PER_HOUR)
    return (
        f"They are {counted(hours, 'hour') if hours < 24 else counted(abs(others[-1].day - some[0].day), 'day')} apart."
    )
