"""Reads a draft from outside, and refuses one that is malformed or far too large."""

from collections.abc import Mapping

from pydantic import ValidationError

from studio_schemas.draft import Draft
from studio_schemas.errors import Refusal, describe

# Each is far above any story that could pass.
MAX_DRAFT_BYTES = 1_000_000
MAX_SENTENCES = 400
MAX_WORDINGS = 600
MAX_CHARACTERS = 20_000
MAX_CITATIONS = 20_000


def parse_draft(source: str | bytes | Mapping[str, object]) -> Draft:
    draft = _read(source)
    if reason := oversize(draft):
        raise Refusal(reason)
    return draft


def parse_drafts(text: str, name: str) -> list[Draft]:
    """One draft over any number of lines, or one on each line. One that is merely too long is the checker's to fail."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise Refusal(f"{name} holds no draft.")
    is_one_a_line = lines[0][1].rstrip().endswith("}") and lines[0][1].count("{") == lines[0][1].count("}")
    drafts = []
    for number, source in lines if is_one_a_line or all(line[0] == "{" for _, line in lines) else [(0, text)]:
        try:
            drafts.append(_read(source))
        except Refusal as refusal:
            raise Refusal(f"{name}{f', line {number}' if number else ''}: {refusal}") from refusal
    return drafts


def _read(source: str | bytes | Mapping[str, object]) -> Draft:
    if not isinstance(source, Mapping) and len(source) > MAX_DRAFT_BYTES:
        raise Refusal(f"The draft is over the limit of {MAX_DRAFT_BYTES:,} bytes.")
    try:
        return Draft.model_validate(source) if isinstance(source, Mapping) else Draft.model_validate_json(source)
    except ValidationError as error:
        raise Refusal(f"This is not a draft: {describe(error)}.") from error


def oversize(draft: Draft) -> str | None:
    sentences = [sentence for paragraph in draft.paragraphs for sentence in paragraph]
    wordings = [text for texts in draft.wordings().values() for text in texts]
    sizes = {
        "sentences": (max(len(sentences), len(draft.paragraphs)), MAX_SENTENCES),
        "wordings": (len(wordings), MAX_WORDINGS),
        "characters": (sum(map(len, wordings)), MAX_CHARACTERS),
        "citations": (sum(len(each.records) for each in sentences), MAX_CITATIONS),
    }
    over = [f"{size:,} {what}, over the limit of {limit:,}" for what, (size, limit) in sizes.items() if size > limit]
    return f"The draft has {over[0]}." if over else None
