"""Brings the desk and the gazette into line after new saves or a ruling on a reload, and says what that changed."""

from newsroom.archive import reloads, stories
from newsroom.archive.database import Archive
from newsroom.archive.deliveries import deliveries
from newsroom.archive.prints import printed_story
from newsroom.archive.undone_stories import take_untold
from newsroom.workflow.tickets import now
from studio_schemas.desk import Decision, Ticket
from studio_schemas.errors import Refusal, describe_os_error


def settle_reload(archive: Archive, choice: str) -> list[str]:
    """Takes the key of one of `reloads.doubt`'s choices. Returns notes for the editor."""
    reloads.settle(archive, choice)
    return catch_up(archive)


def catch_up(archive: Archive) -> list[str]:
    """Returns notes for the editor."""
    changed = take_untold(archive)
    notes = [_mark_note(archive, story_id) for story_id in changed]
    if changed:
        notes.append(_refresh_gazette(archive))
    for story in recheck_desk(archive):
        outcome = "passes the fact-check again" if story.passed else "no longer passes the fact-check"
        notes.append(f"Story {story.id}, “{story.title}”, {outcome}.")
    return notes


def recheck_desk(archive: Archive) -> list[Ticket]:
    """Renews the verdict on each story that waits for the editor or the press. Returns those where it has turned.

    An approved story keeps its approval, which is good again if the reload was only a doubt. The press stops for it.
    """
    turned = []
    with archive.transaction():
        for story in stories.tickets(archive, ["editor", "printing"]):
            # Most ingests find the desk empty, and the checker takes a while to load.
            from newsroom.workflow.wording import examine_for_editor

            assert story.latest
            did_pass, verdict = story.passed, examine_for_editor(archive, story.id, story.latest.draft).verdict
            if verdict != story.latest.verdict:
                stories.set_verdict(archive, story.id, story.revision, verdict)
                story.latest.verdict = verdict
            if verdict.passed != did_pass:
                action = "passed again" if verdict.passed else "overtaken"
                decision = Decision(revision=story.revision, actor="checker", action=action, verdict=verdict, at=now())
                stories.log_decision(archive, story.id, decision)
                turned.append(story)
    return turned


def _mark_note(archive: Archive, story_id: int) -> str:
    story = printed_story(archive, story_id)
    news = story.reload.explanation if story.reload else "It stands again: no reload undid it."
    return f"Story {story_id} of No. {story.edition}, “{story.headline}”: {news}"


def _refresh_gazette(archive: Archive) -> str:
    from newsroom.gazette import build_gazette, gazette_folder
    from newsroom.gazette.output import listed_files

    try:
        if not listed_files(gazette_folder(archive)):
            return "The gazette will say so when it is next built."
        build_gazette(archive)
    except (Refusal, OSError) as error:
        reason = describe_os_error(error) if isinstance(error, OSError) else error
        return f"The gazette could not be rebuilt to say so. {reason}"
    is_online = any(delivery.channel == "pages" for delivery in deliveries(archive))
    return f"The gazette now says so.{' Publish again to bring the online copy up to date.' if is_online else ''}"
