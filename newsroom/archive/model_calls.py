"""Stores the log of every call to a model, and adds up what the calls cost."""

from sqlite3 import Row
from typing import NamedTuple

from newsroom.archive.database import Archive


class Spend(NamedTuple):
    calls: int = 0
    # All that the model read. `cached_tokens` is the part of it that came from the cache.
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    dollars: float = 0.0


class Costs(NamedTuple):
    by_story: dict[int, Spend]
    total: Spend


def open_call(archive: Archive, story_id: int, purpose: str, model: str, dollars: float, at: str) -> int:
    """Logs a call before it is sent, at the most that it could cost. Returns its id."""
    query = "INSERT INTO model_calls (story, purpose, model, dollars, at) VALUES (?, ?, ?, ?, ?)"
    return archive.db.execute(query, (story_id, purpose, model, dollars, at)).lastrowid or 0


def settle_call(
    archive: Archive, call_id: int, outcome: str, tokens: tuple[int, int, int, int], dollars: float
) -> None:
    """`tokens` are those read, written to the cache, read from the cache, and written."""
    archive.db.execute(
        "UPDATE model_calls SET outcome = ?, input_tokens = ?, cache_write_tokens = ?, cache_read_tokens = ?,"
        " output_tokens = ?, dollars = ? WHERE id = ?",
        (outcome, *tokens, dollars, call_id),
    )


def costs(archive: Archive) -> Costs:
    rows = archive.db.execute(
        "SELECT story, count(*), sum(input_tokens + cache_write_tokens + cache_read_tokens), sum(cache_read_tokens),"
        " sum(output_tokens), sum(dollars) FROM model_calls GROUP BY story"
    )
    by_story = {story_id: Spend(*figures) for story_id, *figures in rows}
    return Costs(by_story, Spend(*map(sum, zip(*by_story.values(), strict=True))))


def calls(archive: Archive, story_id: int) -> list[Row]:
    return archive.db.execute(
        "SELECT at, purpose, model, outcome, input_tokens, cache_write_tokens, cache_read_tokens, output_tokens,"
        " dollars FROM model_calls WHERE story = ? ORDER BY id",
        (story_id,),
    ).fetchall()
