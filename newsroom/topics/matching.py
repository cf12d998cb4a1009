"""Finds the records that a topic asks for. It leaves out no term that could change the subject."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.topic_search import MOST_RECORDS, Criterion, matching_summaries
from newsroom.topics.parsing import TopicParser
from newsroom.topics.terms import Term
from newsroom.topics.times import days_term
from studio_schemas.catalogue import event_named, news_value
from studio_schemas.record import RecordSummary
from studio_schemas.themes import vocabulary

# Records this many days apart, or fewer, can belong to one story.
NEAR_DAYS = 1
AFTERMATH_DAYS = 5
_BLOWS = frozenset({"death", "capture"})
_RELATIVE_TIME = re.compile(r"(?i)\b(after|aftermath of|following|since|before|during)\b(?! day\b)")
_LISTING = re.compile(r"(?i),|&|/|\b(?:and|or)\b")


class TopicMatch(NamedTuple):
    text: str
    terms: list[Term]
    # Those of the terms that no record fits, and that the topic can do without.
    left_aside: list[Term]
    # The biggest news first.
    records: list[RecordSummary]

    @property
    def is_cut(self) -> bool:
        return len(self.records) >= MOST_RECORDS

    def typed(self, term: Term) -> str:
        return self.text[term.start : term.end]


def match_topic(archive: Archive, text: str, also: Sequence[Term] = ()) -> TopicMatch:
    """`also` are terms that were chosen apart from the text, such as a colonist."""
    text = "".join(character if character.isprintable() else " " for character in text)
    terms, asks_for_news = _terms(archive, text)
    terms += also
    if not terms and not asks_for_news:
        return TopicMatch(text, [], [], [])
    optional = [term for term in terms if term.is_optional]
    loose_words = [term for term in optional if term.kind == "words"]
    widened = [term._replace(topics=term.fallback or term.topics) for term in terms]
    for reading in dict.fromkeys([tuple(terms), tuple(widened)]):
        for left_aside in dict.fromkeys(map(tuple, ([], *([term] for term in optional), loose_words, optional))):
            kept = [term for term, original in zip(reading, terms, strict=True) if original not in left_aside]
            if records := records_for(archive, text, kept):
                return TopicMatch(text, terms, list(left_aside), records)
    return TopicMatch(text, terms, [], [])


def _terms(archive: Archive, text: str) -> tuple[list[Term], bool]:
    """In "after the raid", the raid is not the subject, and only says when."""
    if (link := _RELATIVE_TIME.search(text)) and (events := match_topic(archive, text[link.end() :]).records):
        parser, day = TopicParser(archive, text[: link.start()]), events[0].day
        first, last = {
            "before": (1, day),
            "during": (day, day + NEAR_DAYS),
            "since": (day, lookup.colony(archive).current_day),
        }.get(link[1].lower(), (day, day + AFTERMATH_DAYS))
        if terms := parser.parse():
            has_event = any(term.kind == "what" for term in terms)
            return [*terms, days_term(link.start(), len(text), first, last)._replace(is_optional=has_event)], True
    parser = TopicParser(archive, text)
    return parser.parse(), parser.asks_for_news


def records_for(archive: Archive, text: str, terms: Sequence[Term]) -> list[RecordSummary]:
    people = [term for term in terms if term.kind == "who"]
    subjects = [term for term in terms if term.kind in ("what", "words")]

    def find(*chosen: Term) -> list[RecordSummary]:
        return _fitting(archive, [*chosen, *(term for term in terms if term.kind == "when")])

    is_list = not any(subject.is_optional for subject in subjects) and any(
        _LISTING.search(text[one.end : other.start]) for one, other in pairwise(subjects)
    )
    records = [] if is_list else find(*people, *subjects)
    if not records and any(subject.is_optional for subject in subjects):
        # A word that may be mere colour must fit the very record. The caller tries again without it.
        return []
    if not records and len(subjects) > 1:
        parts = [find(*people, subject) for subject in subjects]
        is_one_life = people and all(subject.kind == "what" and find(subject) for subject in subjects)
        if is_list or (is_one_life and not _coinciding(parts)):
            # "Love and war", or one person's story: "the raider who joined".
            records = _merged(parts)
        else:
            # "The wedding party" is a party, and "a fight at the wedding" a fight.
            is_compound = not text[subjects[0].end : subjects[1].start].strip()
            heads = [part for part, subject in zip(parts, subjects, strict=True) if subject.kind == "what"]
            head = heads[-1 if is_compound else 0] if heads else []
            records = [record for record in _coinciding(parts) if record in head]
    if not records and subjects and len(people) > 1:
        # "Ada and Tobias in mourning".
        records = _coinciding([find(person, *subjects) for person in people])
    if not records and len(people) == 1 and subjects:
        # "Otto in the raid": a raid's own record names nobody, and what he did in it is told by others.
        nameless = [record for record in find(*subjects) if record.topic in _battle_topics() and not record.first]
        blows = [record for record in find(*people) if record.topic in _battle_topics() | _BLOWS]
        records = _coinciding([nameless, blows], days_apart=0)
    nth = next((term.nth for term in terms if term.nth is not None), None)
    return records if nth is None else _nth_time(records, nth, NEAR_DAYS if subjects else AFTERMATH_DAYS)


def _fitting(archive: Archive, terms: Sequence[Term]) -> list[RecordSummary]:
    """The records that each fit all of the terms."""
    ranges = [term.days for term in terms if term.days]
    days = (max(first for first, _ in ranges), min(last for _, last in ranges)) if ranges else None
    nth = next((term.nth for term in terms if term.nth is not None), None)
    criteria = [Criterion(term.pawns, term.topics, term.phrases) for term in terms if term.kind != "when"]
    found = matching_summaries(archive, criteria, days, None if nth is None else "newest" if nth < 0 else "oldest")
    if all(term.kind in ("who", "when") for term in terms):
        # A sculpture called "Old Man with Dog" is no news of the dog.
        found = [record for record in found if record.topic != "art" or not any(term.phrases for term in terms)]
    people = {pawn for term in terms for pawn in term.pawns}
    not_as = {role for term in terms for role in term.not_as}
    return [record for record in found if not (roles := _roles_of(people, record)) or not roles <= not_as]


def _roles_of(people: set[str], record: RecordSummary) -> set[str]:
    event = event_named(record.event)
    return {role for slot, role in enumerate(event.roles if event else (), 1) if record.pawn(slot) in people}


def _battle_topics() -> frozenset[str]:
    return next(theme.topics for theme in vocabulary().themes if theme.name == "attacks")


def _merged(parts: Iterable[list[RecordSummary]]) -> list[RecordSummary]:
    return sorted(
        {record for part in parts for record in part}, key=lambda each: (-news_value(each), -each.tick, each.id)
    )


def _coinciding(parts: Sequence[list[RecordSummary]], days_apart: int = NEAR_DAYS) -> list[RecordSummary]:
    """The records at whose time every part has one."""
    near = [{record.day + shift for record in part for shift in range(-days_apart, days_apart + 1)} for part in parts]
    return [record for record in _merged(parts) if all(record.day in days for days in near)]


def _nth_time(records: Sequence[RecordSummary], nth: int, lasting_days: int) -> list[RecordSummary]:
    starts: list[int] = []
    for day in sorted({record.day for record in records}, reverse=nth < 0):
        if not starts or abs(day - starts[-1]) > lasting_days:
            starts.append(day)
    if len(starts) <= max(nth, 0):
        return []
    start = starts[max(nth, 0)]
    first, last = (start - lasting_days, start) if nth < 0 else (start, start + lasting_days)
    return _merged([[record for record in records if first <= record.day <= last]])
