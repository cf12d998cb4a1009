""" "Only", "never", "first" and "last" speak of all that ever happened, and the game forgets most of it."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.counting.questions import counted_deed
from factcheck.evidence.receipt import Receipt, in_order, occasions
from factcheck.evidence.support import Support
from factcheck.language import words
from factcheck.language.tokens import Token
from factcheck.sweeping import sweeping_words, tally_faults, unprovable
from studio_schemas.catalogue.words import absolutes

HOUSE_RULE = (
    "“Only”, “never”, “first” and “last” need “on record”, and the whole archive is then counted. “The first” of "
    "several that the story tells of needs nothing."
)
_WORDS = words.word_set(absolutes.OF_ABSENCE)
_CLOSING_DAYS = {"day": 0, "hour": 0, "moments": 0, "hours": 1, "days": 10, "week": 7, "weeks": 30}
_ENDS = {"first": 0, "last": -1, "final": -1}


def check(claim: Claim) -> Iterator[Fault]:
    yield from tally_faults(claim, is_comparison=False)
    for support, token in sweeping_words(claim, lambda token: token.word in _WORDS):
        if (
            token.word == "first"
            and support.clause.after(token).word == "day"
            and {each.day for each in support.events} <= {1, *_days_of_joining(claim, support)}
        ):
            continue
        if token.word in ("last", "final") and _is_of_a_life(claim, support, token):
            continue
        if not (token.word in _ENDS and _is_an_end_of_the_story(claim, support, token)):
            yield unprovable(claim, token, "the first fight on record")


def _days_of_joining(claim: Claim, support: Support) -> set[int]:
    people = frozenset[str]().union(*map(claim.references.of, support.clause.subject))
    return {each.day for each in claim.story.all_cited if each.proves("join") and people & each.cast}


def _is_of_a_life(claim: Claim, support: Support, token: Token) -> bool:
    """ "Her last day", "the final hours of Bo": the story has the death, and this is close before it."""
    stretch = support.clause.after(token)
    days = _CLOSING_DAYS.get(stretch.word)
    people = [bearers for each in support.clause.tokens if (bearers := claim.references.bearers.get(each))]
    deaths = [
        each.day
        for each in claim.story.all_cited
        for act in each.acts.get("die", ())
        if act.status == "done" and (not people or people[0] & (act.doers or each.cast))
    ]
    told = support.events if support.deeds else []
    return days is not None and any(all(0 <= day - each.day <= days for each in told) for day in deaths)


def _is_an_end_of_the_story(claim: Claim, support: Support, token: Token) -> bool:
    """ "The first came on Day 3", "Bo struck first": of the events that the story itself tells of."""
    phrase, end = support.clause.phrase_of(token), _ENDS[token.word]
    if not support.is_sound or (phrase and phrase.is_frequency) or support.clause.has("ever"):
        return False
    # "First, ..." may be a clause of its own, which goes with the next.
    told = (
        support
        if support.needs or support.times
        else next((each for each in claim.supports if each.tells_an_event), support)
    )
    is_of_nothing = claim.sums_up and not any(each.deeds or each.held for each in claim.supports)
    if not told.events or is_of_nothing:
        return False
    own = told.events[end]
    subject = frozenset[str]().union(*map(claim.references.of, support.clause.subject))
    if subject and not support.deeds and own.record.pawns[1:]:
        # To "go first" is to be the one who did it.
        theirs = [each for each in told.events if any(subject & act.doers for act in each.acts.get(each.main_deed, ()))]
        own = (theirs or told.events)[end]
    events = [each for each in claim.story.all_cited if not each.is_standing_fact]
    alike = [each for each in events if each.record.topic == own.record.topic]
    if phrase is None or phrase.tokens == [token]:
        in_the_line = [each for one in claim.supports if one.tells_an_event for each in one.events]
        later = [each for each in events if each not in claim.story.cited]
        return (
            _is_at_the_end(own, alike, end)
            or _is_at_the_end(own, in_the_line, end)
            or (occasions(alike) == 1 and _is_at_the_end(own, later, end))
        )
    groups = [
        alike,
        [each for each in alike if each.day == own.day and support.clause.times],
        [each for each in alike if each.cast == own.cast],
    ]
    if not any(_is_at_the_end(own, group, end) for group in groups):
        return False
    is_partitive = any(each.follows is phrase and each.governor == "of" for each in support.clause.phrases)
    if phrase.head is token or is_partitive:
        return not any(verb.tag == "base" for verb in support.clause.verbs) or _agrees_with_the_archive(
            claim, support, own, end, alike
        )
    return not phrase.owner and _agrees_with_the_archive(claim, support, own, end, alike)


def _is_at_the_end(own: Receipt, among: list[Receipt], end: int) -> bool:
    return occasions(among) > 1 and (
        in_order(among)[end].record.occasion == own.record.occasion or in_order(among)[end].tick == own.tick
    )


def _agrees_with_the_archive(claim: Claim, support: Support, own: Receipt, end: int, alike: list[Receipt]) -> bool:
    """ "The first shot" is of one day's fighting. "The first wedding" is of all time."""
    counted = counted_deed(claim, support.clause, [each.predicate for each in support.deeds])
    if counted is None:
        return not support.deeds
    entries = claim.story.pool(counted.sense.deed).entries
    if any(each.time and each.time.kind == "on" for each in support.clause.times):
        entries = [each for each in entries if each.record.day == own.day]
    elif len({each.day for each in alike}) == 1 and (own.record.pawns or counted.sense.deed != "raid"):
        entries = [
            each for each in entries if each.record.day == own.day and own.cast.intersection((each.doer, each.sufferer))
        ]
    return not entries or entries[end].record.tick == own.tick or entries[end].record.occasion == own.record.occasion
