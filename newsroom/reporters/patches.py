"""Changes single lines of a draft, so that a model need not send the rest again."""

import re
from collections.abc import Sequence

from pydantic import Field

from studio_schemas.base import Model
from studio_schemas.draft import Draft, Sentence, Trimmed
from studio_schemas.errors import Refusal

_PLACE = re.compile(r"([0-9]{1,4})\.([0-9]{1,4})")


# Its docstring would be sent to the model with every request, so `mend_story` explains the fields.
class LinePatch(Model):
    where: Trimmed
    text: Trimmed
    records: list[str] = []
    aside: bool = False
    alternatives: list[Trimmed] | None = Field(default=None, alias="or")


def patched(draft: Draft, patches: Sequence[LinePatch]) -> Draft:
    """Every place is one of the draft as it was, so that a cut never shifts the lines that other patches mean."""
    if not patches:
        raise Refusal("Give at least one line to change.")
    draft = draft.model_copy(deep=True)
    lines = {_place(where): sentence for where, sentence in draft.sentences()}
    for patch in patches:
        if patch.where == "headline":
            draft.headline, draft.other_headlines = patch.text, patch.alternatives
        elif patch.where == "dek":
            draft.dek, draft.other_deks = patch.text, patch.alternatives
        else:
            place = _place(patch.where)
            lines[place] = _sentence(patch, lines.get(place))
    paragraphs: dict[int, list[Sentence]] = {}
    for place in sorted(lines):
        if lines[place].text:
            paragraphs.setdefault(place[0], []).append(lines[place])
    draft.paragraphs = list(paragraphs.values())
    return draft


def _place(where: str) -> tuple[int, int]:
    if not (match := _PLACE.fullmatch(where)):
        raise Refusal(f"{where[:40]!r} is no place in a draft. Give headline, dek or PARAGRAPH.SENTENCE, such as 0.1.")
    return int(match[1]), int(match[2])


def _sentence(patch: LinePatch, old: Sentence | None) -> Sentence:
    if patch.records or patch.aside:
        old = Sentence(text="", records=patch.records, aside=patch.aside)
    elif old is None:
        raise Refusal(f"The draft has no sentence {patch.where}. To add one, give its records or mark it as an aside.")
    return old.model_copy(update={"text": patch.text, "alternatives": patch.alternatives})
