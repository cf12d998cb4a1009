"""A story on its way through the newsroom. None of this reaches the gazette."""

from typing import Literal

from pydantic import Field

from studio_schemas.base import Model
from studio_schemas.draft import Draft, Verdict
from studio_schemas.story import ReloadMark, Section, Stage


class Steering(Model):
    """What the editor has asked of the wire."""

    length: Literal["shorter", "longer"] | None = None
    jokes: bool = True
    # The shapes that the story has been told in and turned away from.
    past_shapes: list[str] = []


class Pitch(Model):
    topic: str
    section: Section = "Hearts"
    # Record ids, the main news first.
    leads: list[str] = []
    # Those of the leads that the story is about, where the rest only go with them.
    news: list[str] = []
    # Ids of the pawns whom the story is about.
    pawns: list[str] = []
    # The kind of story that the assignment editor saw in the leads: "death", "feud".
    angle: str | None = None
    # The key of its story shape.
    shape: str | None = None
    steering: Steering = Field(default_factory=Steering)
    value: int = 0
    columnist: str | None = None
    follows_story: int | None = None


class Revision(Model):
    number: int
    draft: Draft
    # A reporter's name, or "editor".
    author: str
    byline: str
    verdict: Verdict | None = None
    filed_at: str


class Decision(Model):
    revision: int
    actor: str
    action: str
    note: str | None = None
    verdict: Verdict | None = None
    at: str


class Ticket(Model):
    """Where a story stands."""

    id: int
    uid: str
    stage: Stage
    pitch: Pitch
    # "editor" or "mcp": the built-in reporters leave such a story alone.
    reserved_for: str | None = None
    latest: Revision | None = None
    failures: int = 0
    approved_revision: int | None = None
    approved_by: str | None = None
    # What the editor asked for when sending it back.
    note: str | None = None
    # Why the reporter could not work on it, and what to do.
    jam: str | None = None
    progress: str | None = None
    position: int | None = None
    # A retracted story stays at the printed stage, since print is permanent.
    retracted: bool = False
    reload: ReloadMark | None = None
    updated_at: str

    @property
    def revision(self) -> int:
        return self.latest.number if self.latest else 0

    @property
    def title(self) -> str:
        return self.latest.draft.headline if self.latest else self.pitch.topic

    @property
    def passed(self) -> bool:
        return bool(self.latest and self.latest.verdict and self.latest.verdict.passed)
