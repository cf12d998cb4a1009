"""Finds receipts for a sentence that the editor is writing."""

from itertools import pairwise

from factcheck.language import words
from factcheck.language.tokens import tokenize
from newsroom.archive.database import Archive
from newsroom.archive.search import search
from newsroom.checks.checking import check, checker_for
from studio_schemas.draft import Draft, Sentence
from studio_schemas.record import Record

MAX_CHARACTERS = 1_000
MAX_NAMES = 2
MAX_WORDS = 4
CANDIDATES_PER_SEARCH = 4


def suggest_receipts(archive: Archive, text: str, limit: int = 8) -> list[Record]:
    """The records that come nearest to backing it, by the checker's own count of problems."""
    text = text[:MAX_CHARACTERS]
    tokens = tokenize(text, checker_for(archive).directory.names_in(text))
    pawns = [pawn for token in tokens if token.kind == "person" for pawn in sorted(token.bearers)]
    day = next((int(after.value) for token, after in pairwise(tokens) if token.word == "day" and after.value < 1e9), 0)
    telling = [
        token.word
        for token in tokens
        if token.kind == "word" and token.word not in words.FUNCTION_WORDS and token.stem not in words.HARMLESS_NOUNS
    ]
    searches = [*telling[:MAX_WORDS], *([""] if pawns or day else [])]
    candidates = {
        record.id: record
        for wanted in searches
        for pawn in pawns[:MAX_NAMES] or [""]
        # The day may be the very thing that the editor has wrong.
        for on in dict.fromkeys([day or None, None])
        for record in search(
            archive, wanted, pawn=pawn or None, from_day=on, to_day=on, limit=CANDIDATES_PER_SEARCH
        ).records
    }

    def problems(record: Record) -> tuple[bool, int]:
        draft = Draft(headline="News", paragraphs=[[Sentence(text=text, records=[record.id])]])
        rules = [problem.rule for problem in check(archive, draft).problems]
        return "name" in rules, len(rules)

    return sorted(candidates.values(), key=problems)[:limit]
