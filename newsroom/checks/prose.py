"""Turns plain paragraphs into a draft's sentences, and keeps each one's receipts while the text is edited."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from newsroom.archive.database import Archive
from newsroom.checks.checking import checker_for
from newsroom.checks.receipt_finder import ReceiptFinder
from studio_schemas.draft import Draft, Sentence

# An edited sentence is still the same one if it shares this much with what it was.
SAME_SENTENCE = 0.6
# Twice what a story has room for. A longer paste is told to be shorter, and need not wait for that.
MAX_SEARCHED = 60

_STOP = r"(?:[.!?…]+[\"'”’)\]]*)"
_ENDS_IN_STOP = re.compile(rf"{_STOP}$")
_LINE_BREAKS = r"\r\n|[\n\r\u2028\u2029]"
# A single line break in the middle of a sentence is only wrapping.
_POSSIBLE_END = re.compile(rf"{_STOP}(?=\s|$)|(?<=\S)(?=[^\S\r\n]*+(?>{_LINE_BREAKS})[^\S\r\n]*+(?:{_LINE_BREAKS}))")
_ABBREVIATION = re.compile(r"(?i)(?<!\w)(?:mr|mrs|ms|dr|st|vs|sgt|capt|lt|prof|mt|e\.g|i\.e)\.$")


class TypedSentence(Sentence):
    """A sentence in the editor. The page sends these back with each change of the text."""

    # The studio chose the receipts, so it may choose again. Otherwise the editor or the reporter did.
    automatic: bool = False
    # Other records to put to the editor.
    offers: list[str] = []

    def plain(self) -> Sentence:
        return Sentence.model_validate(self.model_dump(include=set(Sentence.model_fields)))


class TextRange(NamedTuple):
    start: int
    end: int


def to_prose(draft: Draft) -> str:
    return "\n\n".join(" ".join(sentence.text for sentence in paragraph) for paragraph in draft.paragraphs)


def split_prose(archive: Archive, prose: str, whole: Collection[str] = ()) -> list[list[TextRange]]:
    """Where each paragraph's sentences lie. `whole` are sentences of a filed draft, which are not cut afresh."""
    names = [TextRange(name.start, name.end) for name in checker_for(archive).directory.names_in(prose)]
    kept = sorted(filter(_ENDS_IN_STOP.search, whole), key=len, reverse=True)
    paragraphs: list[list[TextRange]] = []
    position = 0
    while opening := re.compile(r"\S").search(prose, position):
        start = opening.start()
        if not paragraphs or re.search(_LINE_BREAKS, prose[position:start]):
            paragraphs.append([])
        filed = (start + len(text) for text in kept if prose.startswith(text, start))
        position = next((end for end in filed if not prose[end : end + 1].strip()), 0)
        position = position or next(_sentence_ends(prose, start, names), len(prose.rstrip()))
        paragraphs[-1].append(TextRange(start, position))
    return paragraphs


def _sentence_ends(prose: str, start: int, names: Sequence[TextRange]) -> Iterator[int]:
    for match in _POSSIBLE_END.finditer(prose, start + 1):
        end = match.end()
        sentence, rest = prose[start:end], prose[end:].lstrip(" \t\xa0")
        if not rest or re.match(_LINE_BREAKS, rest):
            yield end
            continue
        in_quotation = sentence.count("“") > sentence.count("”") or sentence.count('"') % 2
        in_name = any(name.start < end < name.end for name in names)
        # As in: “No!” she said. After a plain full stop, a small letter is only a slip.
        runs_on = rest[0].islower() and match[0] != "."
        if not (in_quotation or in_name or runs_on or _ABBREVIATION.search(sentence[-6:])):
            yield end


def with_receipts(
    archive: Archive, texts: Sequence[str], earlier: Sequence[TypedSentence], ticked: Sequence[str]
) -> list[TypedSentence]:
    """Each text as a sentence. `earlier` are the sentences as they were before the latest change."""
    origins = _origins(texts, [sentence.text for sentence in earlier])
    cited = [id for sentence in earlier if not sentence.automatic for id in sentence.records]
    sentences: list[TypedSentence] = []
    for index, (text, origin) in enumerate(zip(texts, origins, strict=True)):
        old = None if origin is None else earlier[origin]
        if index >= MAX_SEARCHED:
            sentences.append(old if old and old.text == text else TypedSentence(text=text))
            continue
        finder = ReceiptFinder(archive, text, sentences)
        if old and old.text == text:
            # "She" and "the next day" may mean something else once the sentence before has changed.
            previous = earlier[origin - 1] if origin else None
            if not old.automatic or previous == (sentences[-1] if index else None):
                sentences.append(old)
                continue
        if old and not old.automatic and (old.records or old.aside) and not finder.problems(old.records):
            sentences.append(old.model_copy(update={"text": text}))
            continue
        own = old.records if old and not old.automatic else []
        choice = finder.find([*own, *ticked, *cited, *(id for sentence in sentences for id in sentence.records)])
        if old and own and not choice.is_proved:
            sentences.append(old.model_copy(update={"text": text}))
        else:
            found = choice.sentence.model_dump()
            sentences.append(TypedSentence(**found, automatic=True, offers=choice.alternatives))
    return sentences


def _origins(texts: Sequence[str], earlier: Sequence[str]) -> list[int | None]:
    """For each text, which earlier sentence it is: one with the same words, or else the most like it."""
    unclaimed = dict(enumerate(earlier))
    origins: list[int | None] = [None] * len(texts)
    for index, text in enumerate(texts):
        origins[index] = origin = next((number for number, old in unclaimed.items() if old == text), None)
        if origin is not None:
            del unclaimed[origin]
    for index, text in enumerate(texts):
        if origins[index] is None and unclaimed:
            likeness = {number: _likeness(old, text) for number, old in unclaimed.items()}
            best = max(likeness, key=likeness.__getitem__)
            if likeness[best] >= SAME_SENTENCE:
                origins[index] = best
                del unclaimed[best]
    return origins


def _likeness(old: str, new: str) -> float:
    """The share of the shorter's words that the other has too, so that a sentence can grow as it is typed."""
    old_words, new_words = (re.findall(r"\w+", text.casefold()) for text in (old, new))
    shared = sum(block.size for block in SequenceMatcher(None, old_words, new_words).get_matching_blocks())
    return shared / max(min(len(old_words), len(new_words)), 1)
