"""What the copy desk has said of each draft: every reading, and the flags that came of them."""

import json

from newsroom.archive import copy_desk
from newsroom.archive.database import Archive
from studio_schemas.base import Model


class Opinion(Model):
    reason: str
    wrong: bool


class SeatReading(Model):
    """One seat's opinions in one round, by place in the draft."""

    round: int
    seat: int
    model: str
    contrarian: bool
    opinions: dict[str, Opinion]


class Flag(Model):
    """A sentence that a majority of the desk thinks wrong."""

    where: str
    text: str
    reasons: list[str]
    votes: int
    seats: int


def flags(archive: Archive, story_id: int, revision: int) -> list[Flag]:
    return review_of(archive, story_id, revision) or []


def review_of(archive: Archive, story_id: int, revision: int) -> list[Flag] | None:
    """None until the desk has finished with this draft."""
    stored = copy_desk.review(archive, story_id, revision)
    return None if stored is None else [Flag.model_validate(flag) for flag in json.loads(stored)]


def readings(archive: Archive, story_id: int, revision: int) -> list[SeatReading]:
    found = map(SeatReading.model_validate_json, copy_desk.readings(archive, story_id, revision))
    return sorted(found, key=lambda reading: (reading.round, reading.seat))


def keep_reading(archive: Archive, story_id: int, revision: int, reading: SeatReading) -> None:
    copy_desk.add_reading(archive, story_id, revision, reading.to_json())


def keep_review(archive: Archive, story_id: int, revision: int, found: list[Flag]) -> None:
    copy_desk.put_review(archive, story_id, revision, json.dumps([flag.model_dump() for flag in found]))
