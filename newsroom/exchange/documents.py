"""The documents that only an export holds."""

from typing import Literal

from pydantic import Field

from studio_schemas.base import ID_PATTERN, Model
from studio_schemas.colony import Colony
from studio_schemas.desk import Decision, Pitch
from studio_schemas.draft import Verdict
from studio_schemas.record import Record
from studio_schemas.story import Stage


class Heading(Colony):
    """An export's first line."""

    # The id on its last line, so that a file cut off between two lines is not taken for a whole one.
    ends_with: str | None = None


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


class ReceiptDocument(Model):
    """A record as it was when a story went to press."""

    id: str = Field(alias="_id", pattern=ID_PATTERN)
    type: Literal["receipt"] = Field(default="receipt", alias="_type")
    story: Link
    record: Record
