"""Checks a caption as it would the story's dek: it may say only what the story's receipts bear out."""

from collections.abc import Iterable

from newsroom.archive.database import Archive
from newsroom.archive.screenshots import find_screenshot, update_screenshot
from newsroom.checks.checking import examine, examine_against
from studio_schemas.draft import Draft
from studio_schemas.record import Record

LONGEST_CAPTION = 200


def caption_fault(archive: Archive, draft: Draft, caption: str, receipts: Iterable[Record] | None = None) -> str | None:
    """Against the archive, unless `receipts` are given."""
    if not caption:
        return None
    if len(caption) > LONGEST_CAPTION:
        return f"It is over the limit of {LONGEST_CAPTION} characters."
    captioned = Draft(headline=draft.headline, dek=caption, paragraphs=draft.paragraphs)
    finding = examine(archive, captioned) if receipts is None else examine_against(archive, captioned, receipts)
    if problem := next((each for each in finding.verdict.problems if each.where == "dek"), None):
        return f"{problem.reason} {problem.fix or ''}".strip()
    return "A count needs a tally, so leave it to the story." if finding.tallies.get("dek") else None


def drop_unbacked_caption(
    archive: Archive, story_id: int, draft: Draft, receipts: Iterable[Record] | None = None
) -> list[str]:
    """For a story that may have changed since it was captioned. Returns the caption, if it had to go."""
    screenshot = find_screenshot(archive, story_id)
    if not (screenshot and caption_fault(archive, draft, screenshot.caption, receipts)):
        return []
    update_screenshot(archive, story_id, screenshot.model_copy(update={"caption": ""}))
    return [screenshot.caption]
