"""Merges repeats, so that a model cites thirty-nine like records with one short id.

`record-tale-7+38` stands for that record and the next 38 that read the same. The archive alone gives its meaning,
so it holds from one tool call, or one process, to the next. It is spelt out before a draft is checked or stored.
"""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from factcheck.drafts import oversize
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.record_queries import reading_alike
from studio_schemas.draft import Draft
from studio_schemas.record import Record

_BUNDLE_ID = re.compile(r"([\w-]+)\+(\d{1,6})")


class Bundle(NamedTuple):
    # Oldest first.
    records: list[Record]

    @property
    def id(self) -> str:
        first, *rest = self.records
        return f"{first.id}+{len(rest)}" if rest else first.id


def bundle(archive: Archive, records: Iterable[Record]) -> list[Bundle]:
    """Merges runs of like records. Each bundle takes the place of its first record."""
    wanted = {record.id: record for record in records}
    groups: dict[tuple[object, ...], list[Record]] = {}
    for record in wanted.values():
        groups.setdefault((record.kind, record.def_name, record.full_text), []).append(record)
    bundles: dict[str, Bundle] = {}
    for group in groups.values():
        if len(group) == 1:
            continue
        for record in group:
            if record.id in bundles:
                continue
            for is_wanted, run in groupby(reading_alike(archive, record.id), wanted.__contains__):
                ids = list(run) if is_wanted else []
                bundles |= dict.fromkeys(ids, Bundle([wanted[each] for each in ids]))
    merged = (bundles.get(record.id) or Bundle([record]) for record in wanted.values())
    return list({each.id: each for each in merged}.values())


def spell_out(archive: Archive, ids: Iterable[str]) -> list[str]:
    """Expands bundle ids into record ids. An unknown id stays as it is, for the checker to refuse."""
    return [record for cited in dict.fromkeys(ids) for record in _members(archive, cited)]


def spelt_out(archive: Archive, draft: Draft) -> Draft:
    # One that is too large is the checker's to fail, unread.
    if not any(map(_BUNDLE_ID.fullmatch, draft.cited)) or oversize(draft):
        return draft
    members = {cited: _members(archive, cited) for cited in draft.cited}
    copy = draft.model_copy(deep=True)
    for _, sentence in copy.sentences():
        sentence.records = list(dict.fromkeys(record for cited in sentence.records for record in members[cited]))
    return copy


def abridged(archive: Archive, draft: Draft) -> Draft:
    copy = draft.model_copy(deep=True)
    for _, sentence in copy.sentences():
        known = lookup.records(archive, sentence.records)
        unknown = [cited for cited in sentence.records if cited not in known]
        sentence.records = [each.id for each in bundle(archive, known.values())] + unknown
    return copy


def _members(archive: Archive, cited: str) -> list[str]:
    if match := _BUNDLE_ID.fullmatch(cited):
        alike, size = reading_alike(archive, match[1]), int(match[2]) + 1
        if match[1] in alike and len(members := alike[alike.index(match[1]) :][:size]) == size:
            return members
    return [cited]
