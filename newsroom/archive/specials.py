"""Stores the special editions that are in print."""

from newsroom.archive.database import Archive
from studio_schemas.columns import Special


def add_special(archive: Archive, special: Special) -> bool:
    """False if there is one with its id already, which stays as it is."""
    return (
        archive.db.execute("INSERT OR IGNORE INTO specials VALUES (?, ?)", (special.id, special.to_json())).rowcount > 0
    )


def delete_special(archive: Archive, special_id: str) -> bool:
    return archive.db.execute("DELETE FROM specials WHERE id = ?", (special_id,)).rowcount > 0


def special_ids(archive: Archive) -> set[str]:
    return {special_id for (special_id,) in archive.db.execute("SELECT id FROM specials")}


def printed_specials(archive: Archive) -> list[Special]:
    """In the order in which they were printed."""
    rows = archive.db.execute("SELECT document FROM specials ORDER BY rowid")
    return [Special.model_validate_json(document) for (document,) in rows]
