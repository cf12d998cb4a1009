"""The almanac: the printed events that its charts mark, the web of loves and fights, and the roll of the dead."""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin
from typing import NamedTuple

from frontpage.source import Printed, Source
from studio_schemas.catalogue import events_proving, sentence
from studio_schemas.deaths import demise
from studio_schemas.pawn import Pawn
from studio_schemas.record import NOTICE_KINDS, Record
from studio_schemas.wording import counted

MOST_MARKS = 14
MOST_LISTED = 16
LARGEST_WEB = 22
MOST_TIES = 30
WEB_RADIUS = 200
# By the topic of the relation.
ROMANCES = {"spouse": "married", "engaged": "engaged", "lover": "lovers"}
FORMER_ROMANCES = {"ex_spouse": "once married", "ex_lover": "once lovers"}
# Ties that are read from events: the deed, and the words for it. A pair gets the first that fits from each group.
HISTORIES = (
    {"fight": ("fight", "fought"), "quarrel": ("rude", "rude words")},
    {"former": ("split", "a break-up"), "advance": ("woo", "an advance")},
)


class Mark(NamedTuple):
    """The stories about one stretch of days. The chart marks the day of the first."""

    day: int
    stories: list[tuple[int, Printed]]


class Node(NamedTuple):
    pawn: Pawn
    x: int
    y: int


class Tie(NamedTuple):
    # "love", or a key of HISTORIES.
    sort: str
    pair: tuple[Pawn, Pawn]
    words: str
    weight: int = 1


class Web(NamedTuple):
    nodes: dict[str, Node]
    ties: list[Tie]
    unlisted: int


class Grave(NamedTuple):
    pawn: Pawn
    record: Record | None
    # Otherwise the record's day is that of a burial, a visit or a save, and must not pass for that of the death.
    is_death: bool
    cause: str | None = None

    @property
    def epitaph(self) -> str:
        if self.record is None:
            return "Rest in peace."
        told = sentence(self.record, {"first": self.pawn.name} if self.record.kind in NOTICE_KINDS else {})
        told = told or self.record.text
        if not self.cause or self.cause.removeprefix("an ").removeprefix("a ") in told:
            return told
        return f"{told} Cause: {self.cause.removeprefix('being ')}."


def marks(source: Source, news: Iterable[Printed]) -> list[Mark]:
    """The stories to mark on the charts.

    Each story goes on the day of its main record. A crowded stretch keeps its best-placed stories.
    """
    mains = [(each.story.main_record_id, each) for each in news]
    days = {each.id: each.day for each in source.summaries(id for id, _ in mains)}
    dated = [(days[id], each) for id, each in mains if id in days]
    dated.sort(key=lambda pair: (pair[1].story.position, -pair[1].edition.number))
    # Marks closer than this would overlap on a phone.
    gap = source.colony.current_day / MOST_MARKS
    found: list[Mark] = []
    for day, each in dated:
        near = next((mark for mark in found if abs(mark.day - day) < gap), None)
        if near is None:
            found.append(Mark(day, [(day, each)]))
        else:
            near.stories.append((day, each))
    listed = [Mark(day, stories[: MOST_LISTED // len(found)]) for day, stories in found]
    return sorted(listed, key=lambda mark: mark.day)


def web(source: Source) -> Web:
    ties = _loves(source)
    couples = {frozenset(pawn.id for pawn in tie.pair) for tie in ties}
    feuds, flirtations = (list(_histories(source, sorts)) for sorts in HISTORIES)
    flirtations = [each for each in flirtations if frozenset(each[0]) not in couples]
    in_all, chief = len(ties) + len(feuds) + len(flirtations), [*flirtations[: MOST_TIES // 4], *feuds[:MOST_TIES]]
    pawns = source.pawns(id for pair, *_ in chief for id in pair)
    for (one, other), sort, words, days in chief:
        if one in pawns and other in pawns:
            ties.append(Tie(sort, (pawns[one], pawns[other]), f"{words} on {counted(days, 'day')}", days))
    drawn: dict[str, Pawn] = {}
    for tie in ties:
        if len(drawn.keys() | {pawn.id for pawn in tie.pair}) <= LARGEST_WEB:
            drawn |= {pawn.id: pawn for pawn in tie.pair}
    nodes = {}
    for index, pawn in enumerate(drawn.values()):
        angle = 2 * pi * (index + 0.25) / len(drawn)
        nodes[pawn.id] = Node(pawn, round(WEB_RADIUS * cos(angle)), round(WEB_RADIUS * sin(angle)))
    shown = [tie for tie in ties if all(pawn.id in nodes for pawn in tie.pair)][:MOST_TIES]
    tied = {pawn.id for tie in shown for pawn in tie.pair}
    return Web({id: node for id, node in nodes.items() if id in tied}, shown, in_all - len(shown))


def graves(source: Source) -> list[Grave]:
    """Each with the record of the death or, if the game has forgotten that, of a burial or a visit to the grave."""
    dead = {pawn.id: pawn for pawn in source.residents() if pawn.status == "dead"}
    deaths, traces = (_records_by_doer(source, deed, dead) for deed in ("die", "dead"))
    found = []
    for id, pawn in dead.items():
        if death := demise(deaths[id]):
            last = [each for each in deaths[id] if death.tick is None or (each.dated and each.tick >= death.tick)]
            # Best is one that names a killer, then one of our own wording.
            record = max(
                last, key=lambda each: (len(each.roles), each.kind not in NOTICE_KINDS, each.subject is not None)
            )
            found.append(Grave(pawn, record, record.dated or record.since_day is not None, death.cause))
        else:
            found.append(Grave(pawn, traces[id][-1] if traces[id] else None, False))
    return sorted(found, key=lambda grave: -grave.record.colony_day if grave.record and grave.is_death else 0)


def _records_by_doer(source: Source, deed: str, pawns: Iterable[str]) -> dict[str, list[Record]]:
    acts = events_proving(deed)
    found: dict[str, list[Record]] = {pawn: [] for pawn in pawns}
    doers = {each.id: each.pawn(acts[each.event or ""].doer) or "" for each in source.summaries_of(acts)}
    for record in source.records(id for id, doer in doers.items() if doer in found):
        found[doers[record.id]].append(record)
    return found


def _loves(source: Source) -> list[Tie]:
    relations = [(pawn, relation) for pawn in source.residents() for relation in pawn.relations]
    topics = {each.id: each.topic or "" for each in source.summaries(relation.record.ref for _, relation in relations)}
    partners = source.pawns(relation.pawn.ref for _, relation in relations)
    ties: dict[frozenset[str], Tie] = {}
    for sort, words in (("love", ROMANCES), ("former", FORMER_ROMANCES)):
        for pawn, relation in relations:
            word, partner = words.get(topics.get(relation.record.ref, "")), partners.get(relation.pawn.ref)
            if word and partner:
                ties.setdefault(frozenset((pawn.id, partner.id)), Tie(sort, (pawn, partner), word))
    return list(ties.values())


def _histories(source: Source, sorts: dict[str, tuple[str, str]]) -> Iterator[tuple[tuple[str, str], str, str, int]]:
    """Each pair with such events between them, with its sort, its words and its number of days.

    The longest first. It counts days, because the game may write one fight down as a tale and as a conversation.
    """
    residents, told = {pawn.id for pawn in source.residents()}, set()
    for sort, (deed, words) in sorts.items():
        days = source.days_together(events_proving(deed))
        for pair in sorted(days, key=lambda pair: (-days[pair], pair)):
            if pair not in told and not residents.isdisjoint(pair):
                told.add(pair)
                yield pair, sort, words, days[pair]
