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


def printed_specials(archive: Archive) -> list[Special]:
    """In the order in which they were printed."""
    rows = archive.db.execute("SELECT document FROM specials ORDER BY json_extract(document, '$.printedAt'), id")
    return [Special.model_validate_json(document) for (document,) in rows]
