"""The data that the search page reads: each story and person, and the words for each kind of news."""

import json
from collections.abc import Collection, Mapping, Sequence

from frontpage.article import plain_text
from frontpage.paths import pawn_path, story_path
from frontpage.source import Printed
from studio_schemas.pawn import Pawn
from studio_schemas.themes import vocabulary
from studio_schemas.wording import isolated


def search_index(news: Sequence[Printed], pawns: Sequence[Pawn], topics: Mapping[str, Collection[str]]) -> str:
    """A script, because a browser will not fetch data for a page that it opened from disk.

    `topics` are those of each story's receipts.
    """
    rows: list[tuple[str, str, str, str, list[str]]] = [
        (pawn_path(pawn.id), "Who’s who", pawn.name, " · ".join([*pawn.aliases, *pawn.former_names]), [])
        for pawn in pawns
    ]
    for story, edition, _ in news:
        label = f"{story.section} · No. {edition.number} · Day {edition.colony_day}"
        text = " ".join([story.dek, *plain_text(story)])
        rows.append((story_path(story.id), label, story.marked_headline, text, sorted(topics.get(story.id, ()))))
    printed, words = {topic for row in rows for topic in row[4]}, vocabulary()
    themes = [(theme.phrases, theme.topics & printed or theme.fallback & printed) for theme in words.themes]
    index = {
        "rows": rows,
        "themes": [(phrases, sorted(in_print)) for phrases, in_print in themes if in_print],
        "filler": sorted(words.filler.union(words.anything)),
    }
    data = json.dumps(index, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"const SEARCH_INDEX = {isolated(data)};\n"
