"""Gives a story a screenshot. The caption faces the checker, against the story's own receipts."""

from hashlib import sha256

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.prints import printed_receipts, printed_story, store_print
from newsroom.archive.screenshots import delete_screenshot, find_screenshot, put_screenshot, update_screenshot
from newsroom.archive.stories import log_decision
from newsroom.screenshots.captions import caption_fault
from newsroom.screenshots.images import publishable
from newsroom.workflow.correct import amendable, new_notice
from newsroom.workflow.decide import EDITOR
from newsroom.workflow.press import as_at_the_press
from newsroom.workflow.tickets import now, ticket
from studio_schemas.desk import Decision, Ticket
from studio_schemas.errors import Refusal
from studio_schemas.screenshot import Screenshot


def attach(archive: Archive, story_id: int, content: bytes) -> None:
    """It takes the place of any earlier one, whose caption was for another picture and goes with it."""
    image, width, height = publishable(content)
    screenshot = Screenshot(digest=sha256(image).hexdigest()[:16], width=width, height=height)
    with archive.transaction():
        _change(archive, ticket(archive, story_id), "attached a screenshot", screenshot)
        put_screenshot(archive, story_id, screenshot, image)


def set_caption(archive: Archive, story_id: int, typed: str) -> None:
    caption = " ".join(typed.split())
    with archive.transaction():
        story, screenshot = ticket(archive, story_id), find_screenshot(archive, story_id)
        if screenshot is None:
            raise Refusal("Attach a screenshot before you caption it.")
        if caption == screenshot.caption:
            return
        if fault := fault_in(archive, story, caption):
            raise Refusal(f"The caption does not pass the fact-check. {fault}")
        screenshot.caption = caption
        _change(archive, story, "captioned the screenshot", screenshot)
        update_screenshot(archive, story_id, screenshot)


def detach(archive: Archive, story_id: int) -> None:
    with archive.transaction():
        if find_screenshot(archive, story_id):
            _change(archive, ticket(archive, story_id), "removed the screenshot", None)
            delete_screenshot(archive, story_id)


def fault_in(archive: Archive, story: Ticket, caption: str) -> str | None:
    """A printed story's caption goes by the receipts as they were at the press."""
    if story.stage == "printed":
        receipts = as_at_the_press(archive, printed_receipts(archive, story.id).values())
        return caption_fault(archive, printed_story(archive, story.id).draft(), caption, receipts)
    if story.latest:
        return caption_fault(archive, story.latest.draft, caption)
    return "The story has no draft yet, so nothing can back it." if caption else None


def _change(archive: Archive, story: Ticket, action: str, screenshot: Screenshot | None) -> None:
    """Logs it. In print, a late picture says that it is late, and a caption is withdrawn only in the open."""
    log_decision(archive, story.id, Decision(revision=story.revision, actor=EDITOR, action=action, at=now()))
    if story.stage != "printed":
        return
    printed, before = printed_story(archive, story.id), find_screenshot(archive, story.id)
    if screenshot:
        amendable(archive, story.id, "given a picture")
        screenshot.added_on_day = lookup.colony(archive).current_day
    if before and before.caption and not printed.retracted:
        notice = new_notice(archive, printed, "correction")
        notice.withdrawn = [before.caption]
        notice.added = [screenshot.caption] if screenshot and screenshot.caption else []
        printed.notices.append(notice)
        store_print(archive, story.id, printed, None, [])
