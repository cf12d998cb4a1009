"""Carries the screenshots and the special editions through an export."""

from base64 import b64decode, b64encode
from collections.abc import Container, Iterator, Mapping

from newsroom.archive.database import Archive
from newsroom.archive.identity import renamed
from newsroom.archive.saves import digest
from newsroom.archive.screenshots import all_screenshots, put_screenshot, screenshot_image
from newsroom.archive.specials import add_special, printed_specials
from newsroom.archive.stories import ids_by_uid
from newsroom.exchange.documents import DeskDocument, Link, ScreenshotDocument, SpecialDocument
from newsroom.exchange.ndjson_file import NdjsonFile
from studio_schemas.base import Model
from studio_schemas.columns import Special
from studio_schemas.screenshot import Screenshot


def keepsake_documents(archive: Archive) -> Iterator[Model]:
    for story_id, screenshot in all_screenshots(archive).items():
        content, image = screenshot.to_json(), b64encode(screenshot_image(archive, screenshot)).decode()
        story, seal = Link(ref=f"story-{story_id}"), digest(content + image)
        yield ScreenshotDocument(id=f"screenshot-{story_id}", story=story, content=content, image=image, seal=seal)
    for special in printed_specials(archive):
        yield SpecialDocument(id=special.id, content=special.to_json(), seal=digest(special.to_json()))


def restore_keepsakes(archive: Archive, file: NdjsonFile, new_ids: Mapping[str, str], had: Container[str]) -> list[str]:
    """`had` holds the uids of the stories that were here before, which stay as they are. Returns notes for the player.

    Nothing can check these again, so one that has been edited in the file is left out.
    """
    here = ids_by_uid(archive)
    uids = {desk.story.ref: desk.uid for desk in file.every(DeskDocument)}
    edited = 0
    for picture in file.every(ScreenshotDocument):
        if picture.seal != digest(picture.content + picture.image):
            edited += 1
        elif (uid := uids.get(picture.story.ref)) and uid in here and uid not in had:
            put_screenshot(
                archive, here[uid], Screenshot.model_validate_json(picture.content), b64decode(picture.image)
            )
    story_ids = {old: f"story-{here[uid]}" for old, uid in uids.items() if uid in here}
    for document in file.every(SpecialDocument):
        if document.seal != digest(document.content):
            edited += 1
            continue
        special = renamed(Special.model_validate_json(document.content), new_ids)
        special.running_order = [story_ids.get(id, id) for id in special.running_order]
        add_special(archive, special)
    return [f"Left out {edited:,} of its screenshots and special editions, for having been edited."] if edited else []
