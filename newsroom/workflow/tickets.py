"""Reads where stories stand, and holds the one way to move one: with a line in its log."""

from collections.abc import Iterable
from datetime import UTC, datetime

from newsroom.archive import stories
from newsroom.archive.database import Archive
from newsroom.archive.story_leads import settle_leads
from studio_schemas.desk import Decision, Ticket
from studio_schemas.draft import Verdict
from studio_schemas.errors import Refusal
from studio_schemas.story import Stage

IN_FLIGHT: tuple[Stage, ...] = ("reporting", "fact-check", "editor", "printing")

_NEXT_STEPS: dict[Stage, str] = {
    "reporting": "`tattler report {0}` has it drafted.",
    "fact-check": "`tattler report` has it checked.",
    "editor": "`tattler approve {0}` approves it, and `tattler edit {0}` rewords it.",
    "printing": "It is approved: `tattler print` prints it.",
    "printed": "`tattler correct {0}` changes it, and `tattler retract {0}` withdraws it.",
    "spiked": "`tattler edit {0}` or `tattler send-back {0} NOTE` revives it.",
}


class Stale(Refusal):
    """The story has changed since the caller read it."""


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def ticket(archive: Archive, story_id: int) -> Ticket:
    story = stories.find_ticket(archive, story_id)
    if story is None:
        raise Refusal(f"There is no story {story_id}.", hint="`tattler stories` lists them.")
    return story


def expect(archive: Archive, story_id: int, verb: str, stages: Iterable[Stage], revision: int | None = None) -> Ticket:
    """The story, if it is in one of these stages and at the revision that the caller saw."""
    story = ticket(archive, story_id)
    if revision is not None and revision != story.revision:
        raise Stale(f"Story {story_id} has changed since you opened it: it is now at draft {story.revision}.")
    if story.stage not in stages:
        hint = _NEXT_STEPS[story.stage].format(story_id)
        raise Stale(f"Story {story_id} is at the {story.stage} stage, where it cannot be {verb}.", hint)
    return story


def move(
    archive: Archive,
    story_id: int,
    stage: Stage,
    actor: str,
    action: str,
    remark: str | None = None,
    verdict: Verdict | None = None,
    **columns: object,
) -> Ticket:
    """Moves a story to another stage, and logs it.

    Any move ends the story's lease and jam, and any move away from the press ends its approval and its place.
    """
    cleared = ["lease_runner", "lease_until", "jam", "progress"]
    if stage != "printed":
        cleared += ["approved_revision", "approved_by", "position"]
    at = now()
    with archive.transaction():
        stories.update_story(archive, story_id, dict.fromkeys(cleared) | columns | {"stage": stage, "updated_at": at})
        revision = stories.latest_revision_number(archive, story_id)
        decision = Decision(revision=revision, actor=actor, action=action, note=remark, verdict=verdict, at=at)
        stories.log_decision(archive, story_id, decision)
        settle_leads(archive, story_id)
        if verdict:
            stories.set_verdict(archive, story_id, revision, verdict)
        return ticket(archive, story_id)
