"""Which records a story holds as its leads, so that no other story is pitched on them."""

from newsroom.archive.database import Archive

# The action in a story's log when its reporter has failed for the last time.
FAILED_AND_SPIKED = "failed and spiked"


def settle_leads(archive: Archive, story_id: int) -> None:
    """A story holds its leads even when the editor spikes it. One that its reporter failed on lets them go."""
    archive.db.execute(
        "INSERT OR REPLACE INTO story_records SELECT stories.id, value,"
        " (SELECT action FROM decisions WHERE story = ?1 ORDER BY id DESC LIMIT 1) IS NOT ?2"
        " FROM stories, json_each(pitch, '$.leads') WHERE stories.id = ?1",
        (story_id, FAILED_AND_SPIKED),
    )
