"""Format 7 did not note which of a printed sentence's receipts prove it, or which event a story is about."""

from newsroom.archive import prints
from newsroom.archive.database import Archive


def migrate(archive: Archive) -> None:
    stories = prints.printed_stories(archive)
    if not stories:
        return
    # Every new archive passes through here, and has no need of the checker.
    from newsroom.archive.meaning import follow_catalogue
    from newsroom.checks.checking import examine_against
    from newsroom.workflow.press import as_at_the_press

    # The checker goes by each record's meaning, which format 7 did not store.
    follow_catalogue(archive)
    for story_id, story in stories.items():
        receipts = as_at_the_press(archive, prints.printed_receipts(archive, story_id).values())
        prints.store_print(
            archive, story_id, story.with_proofs(examine_against(archive, story.draft(), receipts)), None, []
        )
