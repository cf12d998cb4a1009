"""The documents that only an export holds."""

import json
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from newsroom.archive.deliveries import Channel, DeliveryState
from newsroom.archive.saves import digest
from newsroom.copydesk.flags import Flag
from studio_schemas.base import ID_PATTERN, Model
from studio_schemas.colony import Colony
from studio_schemas.desk import Decision, Pitch
from studio_schemas.draft import Verdict
from studio_schemas.record import Record
from studio_schemas.story import Stage, Story

# The first had no number. The second added the logs and the seals.
EXPORT_FORMAT = 2

_Count = Annotated[int, Field(ge=0, lt=2**40)]


class Heading(Colony):
    """An export's first line."""

    # The id on its last line, so that a file cut off between two lines is not taken for a whole one.
    ends_with: str | None = None
    export_format: int | None = None


class Link(Model):
    """A reference that is not an item of an array, and so has no key."""

    type: Literal["reference"] = Field(default="reference", alias="_type")
    ref: str = Field(alias="_ref")


class FiledDraft(Model):
    number: int = Field(ge=1, lt=2**31)
    # As JSON text: Sanity takes no arrays of arrays, and a failed draft may cite records that do not exist.
    draft: str
    author: str
    byline: str
    verdict: Verdict | None = None
    filed_at: str


class ModelCall(Model):
    at: str
    purpose: str
    model: str
    outcome: str
    input_tokens: _Count
    cache_write_tokens: _Count
    cache_read_tokens: _Count
    output_tokens: _Count
    dollars: float = Field(ge=0)


class CopyDeskRounds(Model):
    """What the copy desk said of one draft."""

    revision: _Count
    # As JSON text, since Sanity takes no field called "0.1".
    readings: list[str] = []
    # None if the desk never finished.
    flags: list[Flag] | None = None


class DeskDocument(Model):
    """A story's way through the newsroom. Editors' notes are here, and never in the story."""

    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["desk"] = Field(default="desk", alias="_type")
    story: Link
    number: int = Field(ge=1, lt=2**31)
    uid: str
    stage: Stage
    pitch: Pitch
    reserved_for: str | None = None
    failures: int = 0
    approved_revision: int | None = None
    approved_by: str | None = None
    note: str | None = None
    position: int | None = None
    updated_at: str
    drafts: list[FiledDraft] = []
    decisions: list[Decision] = []
    model_calls: list[ModelCall] = []
    copy_desk: list[CopyDeskRounds] = []
    # For a printed story: see `seal`.
    seal: str | None = None


class ReceiptDocument(Model):
    """A record as it was when a story went to press."""

    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["receipt"] = Field(default="receipt", alias="_type")
    story: Link
    record: Record


class DeliveryDocument(Model):
    """Where an edition stands with one channel. It holds no address."""

    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["delivery"] = Field(default="delivery", alias="_type")
    edition: Link
    channel: Channel
    state: DeliveryState
    detail: str = ""
    at: str


def seal(story: Story, receipts: Iterable[Record]) -> str:
    """Changes if the story's words or receipts are edited in the file. It is a checksum, and no signature."""
    claims = [(sentence.text, sentence.records) for _, sentence in story.draft().sentences()]
    proofs = sorted((record.id, record.colony_day, record.text) for record in receipts)
    return digest(json.dumps([story.headline, story.dek, claims, proofs]))


class ScreenshotDocument(Model):
    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["screenshot"] = Field(default="screenshot", alias="_type")
    story: Link
    # Its size and caption as JSON text, and the JPEG in base 64.
    content: str
    image: str
    seal: str


class SpecialDocument(Model):
    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["special"] = Field(default="special", alias="_type")
    # As JSON text: its stories rest on tallies that are no documents of their own.
    content: str
    seal: str
