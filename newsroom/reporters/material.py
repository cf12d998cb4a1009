"""Turns an assignment's records into the items that a model is shown: each event once, and each blow in its setting."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.record_queries import reading_alike
from newsroom.assignments.editor import finder_for
from newsroom.assignments.episodes import BLOWS
from newsroom.assignments.occasion import Occasion
from newsroom.checks.checking import ArchiveSource, checker_for
from newsroom.checks.counting import count_in
from newsroom.reporters.bundles import Bundle, bundle
from newsroom.reporters.interface import Assignment
from newsroom.reporters.tools import Facts, record_facts
from studio_schemas.catalogue import event_of, render
from studio_schemas.errors import Refusal
from studio_schemas.record import NOTICE_KINDS, Record

# By the kinds of episodes.toml, and by the marks that an episode leaves on its blows.
_SETTINGS = {
    "attack": "an attack on the colony",
    "away": "a fight away from home",
    "beasts": "an attack by animals",
    "brawl": "a private brawl",
    "drop": "a fight where our pods came down",
    "jailbreak": "a breakout",
    "rampage": "a mental break",
    "skirmish": "a fight, place unknown",
}
_SIDES = {"friendly": "friendly fire", "by_us": "ours on a foe", "on_us": "a foe on ours"}
_ANSWERED_IN_KIND = ("rude", "pick_fight")


class Exhibit:
    """One event, or a run of like ones."""

    def __init__(self, archive: Archive, bundle: Bundle, is_news: bool = False, setting: Facts | None = None) -> None:
        self._archive = archive
        self.bundle, self.is_news, self.setting = bundle, is_news, setting or {}

    @property
    def record(self) -> Record:
        return self.bundle.records[0]

    @cached_property
    def facts(self) -> Facts:
        return record_facts(self.bundle) | _counts(self._archive, self.bundle) | self.setting


def material_for(archive: Archive, assignment: Assignment) -> Iterator[list[Exhibit]]:
    """In order of need, the news first. A blow comes with what began its fight, and an insult with what it answers."""
    pitch = assignment.story.pitch
    finder = finder_for(archive, [record.id for record in assignment.leads])
    news = set(pitch.news or (record.id for record in assignment.leads))
    records = _telling(assignment.leads)
    rank = {record.id: place for place, record in enumerate(records)}
    # Like blows are merged only within one fight.
    fights: dict[Occasion | None, list[Record]] = {}
    for record in records:
        occasion = finder.chronicle.by_record.get(record.id)
        episode = finder.episode_of.get(occasion) if occasion and occasion.topic in BLOWS else None
        fights.setdefault(episode.opener_before(occasion) if episode and occasion else None, []).append(record)
    bundles = [(each, opener) for opener, its_records in fights.items() for each in bundle(archive, its_records)]
    bundles.sort(key=lambda pair: min((each.id not in news, rank[each.id]) for each in pair[0].records))
    settings = {opener: _telling(opener.records) for opener in fights if opener}
    shown: set[str] = set()

    def item_of(run: Bundle, opener: Occasion | None) -> Exhibit:
        setting: Facts = {}
        blow = finder.chronicle.by_record.get(run.records[0].id)
        if opener and blow and shown.isdisjoint(blow.record_ids):
            kind = finder.episode_of[opener].kind.name
            setting = {"in": _SETTINGS.get(kind, kind), "began": settings[opener][0].id}
            setting |= next(({"sides": words} for mark, words in _SIDES.items() if mark in blow.marks), {})
        run = _whole_days(archive, run)
        shown.update(each.id for each in run.records)
        return Exhibit(archive, run, any(each.id in news for each in run.records), setting)

    for run, opener in bundles:
        if not shown.issuperset(each.id for each in run.records):
            beginning = [each for each in settings[opener] if each.id not in shown] if opener else []
            earlier = _provocation(archive, run.records[0], records)
            beginning += [earlier] if earlier and earlier.id not in shown else []
            yield [item_of(run, opener), *(item_of(Bundle([each]), None) for each in beginning)]


def _provocation(archive: Archive, record: Record, leads: Sequence[Record]) -> Record | None:
    """The last like deed the other way round, without which the one who answered would read as having begun it."""
    index, source = checker_for(archive).index, ArchiveSource(archive)
    receipt = index.receipts(source, [record.id]).get(record.id)
    acts = receipt.acts if receipt and record.has_moment else {}
    for deed in _ANSWERED_IN_KIND:
        for act in acts.get(deed, ())[:1]:
            theirs = index.pool(source, deed).of(act.sufferers).entries
            ids = [each.record.id for each in theirs if each.sufferer in act.doers and each.record.tick < record.tick]
            if ids and all(lead.id != ids[-1] for lead in leads):
                return lookup.records(archive, ids[-1:])[ids[-1]]
    return None


def _telling(records: Iterable[Record]) -> list[Record]:
    """Leaves out a record that only says again what an earlier one of the same occasion has said."""
    told: dict[str, set[object]] = {}
    kept = []
    for record in records:
        points: set[object] = {record.topic, record.kind in NOTICE_KINDS, *record.pawn_ids, *record.details.items()}
        points |= {record.subject.label} if record.subject else set()
        if not points <= told.setdefault(record.occasion, set()):
            told[record.occasion] |= points
            kept.append(record)
    return kept


def _whole_days(archive: Archive, run: Bundle) -> Bundle:
    """Adds the like records of the same days that the pitch had no room for."""
    first, last = run.records[0], run.records[-1]
    if first is last:
        return run
    ids = reading_alike(archive, first.id, (first.colony_day, last.colony_day))
    found = lookup.records(archive, ids)
    return Bundle([found[id] for id in ids])


def _counts(archive: Archive, run: Bundle) -> Facts:
    """The checker's own figures, or none: the number of records at hand is not the number of times."""
    first, last = run.records[0], run.records[-1]
    row = event_of(first)
    if first is last or row is None or not first.roles or first.kind in NOTICE_KINDS or not first.has_moment:
        return {}
    names = {role.slot: role.name for role in first.roles}
    deed = render(row, **names, subject=first.subject.label if first.subject else None).rstrip(".")
    days = first.colony_day, last.colony_day
    span = f"on Day {days[0]}" if days[0] == days[1] else f"from Day {days[0]} to Day {days[1]}"
    ids = [each.id for each in run.records]
    times, in_all = (figure_for(archive, f"{deed} N times {when}.", ids) for when in (span, "on record"))
    counts = {"times": times, "times_on_record": in_all if in_all != times else None}
    return {name: figure for name, figure in counts.items() if figure}


def figure_for(archive: Archive, sentence: str, records: Sequence[str]) -> int | None:
    """The figure with which the sentence passes, if there is one."""
    try:
        tallied = count_in(archive, sentence, records)
    except Refusal:
        # Somebody is called N.
        return None
    return None if tallied.objections else tallied.figure
