"""Marks each printed story whose receipts a reload has undone, and takes the mark off when they stand again."""

from collections import defaultdict
from datetime import UTC, datetime

from newsroom.archive.database import Archive
from newsroom.archive.prints import printed_story, store_print
from studio_schemas.record import without_tallies
from studio_schemas.story import ReloadExtent, ReloadMark, Story

# Each receipt with the records behind it that are not current: itself, or what it counted if it is a tally.
_SET_ASIDE = """
    SELECT story, record, id, kind, standing FROM records JOIN receipts ON record = id WHERE standing != 'current'
    UNION ALL
    SELECT story, record, records.id, kind, standing
    FROM receipts CROSS JOIN json_each(receipts.document, '$.tally.members') CROSS JOIN records
    WHERE record GLOB 'record-tally-*' AND records.id = json_extract(value, '$._ref') AND standing != 'current'
"""
_HAS_SUCCESSOR = """
    SELECT 1 FROM records AS old
    CROSS JOIN record_pawns ON pawn = json_extract(old.document, '$.pawns[0]._ref')
    CROSS JOIN records AS new ON new.number = record
    WHERE old.id = ? AND new.kind = old.kind AND new.outcome IS old.outcome AND new.standing = 'current'
"""


def reload_extents(archive: Archive) -> dict[int, ReloadExtent]:
    """The marked stories, by id."""
    query = "SELECT story, reload_extent FROM prints WHERE reload_extent NOT NULL ORDER BY story"
    return dict(archive.db.execute(query).fetchall())


def take_untold(archive: Archive) -> list[int]:
    """The stories whose marks have come, gone or changed since the last call, which the editor has yet to hear of."""
    with archive.transaction() as db:
        marked, told = reload_extents(archive), dict(db.execute("SELECT story, extent FROM told_marks").fetchall())
        if marked != told:
            db.execute("DELETE FROM told_marks")
            db.executemany("INSERT INTO told_marks VALUES (?, ?)", marked.items())
        return sorted(story for story in marked.keys() | told if marked.get(story) != told.get(story))


def forget_told(archive: Archive, story_id: int) -> None:
    """For when the editor has changed the story, so that a mark which that took off is no news."""
    archive.db.execute(
        "DELETE FROM told_marks WHERE story = ?1 AND (SELECT reload_extent FROM prints WHERE story = ?1) IS NULL",
        (story_id,),
    )


def mark_undone_stories(archive: Archive) -> None:
    """Call it whenever standings or printed stories may have changed."""
    standings: defaultdict[int, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for story_id, receipt, record_id, kind, standing in archive.db.execute(_SET_ASIDE).fetchall():
        # A pawn's profile changes with every birthday and skill level, and the pawn is still who the story says.
        if kind != "profile" or not archive.db.execute(_HAS_SUCCESSOR, (record_id,)).fetchone():
            standings[story_id][receipt].add(standing)
    marked = reload_extents(archive)
    for story_id in standings.keys() | marked.keys():
        story = printed_story(archive, story_id)
        if (extent := _extent(story, standings[story_id])) != marked.get(story_id):
            store_print(archive, story_id, _marked(story, extent), None, [])


def _extent(story: Story, standings: defaultdict[str, set[str]]) -> ReloadExtent | None:
    # A correction may have withdrawn the sentence that cited a receipt, and a retraction says all there is to say.
    cited = set() if story.retracted else {standing for receipt in story.cited for standing in standings[receipt]}
    if "abandoned" in cited:
        events = without_tallies(story.cited)
        main = [story.main_record_id] if story.main_record_id in events else events
        return "undone" if main and all("abandoned" in standings[each] for each in main) else "partly"
    return "doubtful" if cited else None


def _marked(story: Story, extent: ReloadExtent | None) -> Story:
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    mark = ReloadMark(extent=extent, at=now) if extent else None
    return story.model_copy(update={"reload": mark, "reload_lifted_at": None if mark else now})
