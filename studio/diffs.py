"""What changed from one draft to the next, word by word."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

from studio_schemas.draft import Draft, Sentence

Change = Literal["", "ins", "del"]
Pieces = list[tuple[Change, str]]

# No word holds white space, so none can be mistaken for this.
_PARAGRAPH_BREAK = "\n"
_LONGEST_COINCIDENCE = 3


class Diff(NamedTuple):
    headline: Pieces
    dek: Pieces
    paragraphs: list[Pieces]
    # Each sentence whose receipts are not what they were, with the change in them.
    receipts: list[tuple[str, Pieces]]


def diff(old: Draft, new: Draft) -> Diff:
    paragraphs: list[list[tuple[Change, str]]] = [[]]
    for change, word in _changes(_words(old), _words(new)):
        if word == _PARAGRAPH_BREAK and change:
            paragraphs[-1].append((change, "¶"))
        if word != _PARAGRAPH_BREAK:
            paragraphs[-1].append((change, word))
        elif change != "del":
            paragraphs.append([])
    before = {sentence.text: _backing(sentence) for _, sentence in old.sentences()}
    unchanged = [sentence for _, sentence in old.sentences()]
    return Diff(
        _joined(_changes(old.headline.split(), new.headline.split())),
        _joined(_changes(old.dek.split(), new.dek.split())),
        [_joined(paragraph) for paragraph in paragraphs],
        [
            (sentence.text, _joined(_changes(before[sentence.text], _backing(sentence))))
            for _, sentence in new.sentences()
            if sentence.text in before and sentence not in unchanged
        ],
    )


def _words(draft: Draft) -> list[str]:
    words = []
    for paragraph in draft.paragraphs:
        words += [_PARAGRAPH_BREAK, *(word for sentence in paragraph for word in sentence.text.split())]
    return words[1:]


def _backing(sentence: Sentence) -> list[str]:
    return ["(aside)"] if sentence.aside else sorted(sentence.records)


def _changes(old: Sequence[str], new: Sequence[str]) -> Pieces:
    """A word diff that keeps a rewritten passage whole, even if old and new share a word or two."""
    # The words taken out and put in, with whether they are the same words. Changed and unchanged stretches alternate.
    stretches: list[tuple[bool, list[str], list[str]]] = []
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        taken, put = list(old[old_start:old_end]), list(new[new_start:new_end])
        while kind != "equal" and len(stretches) > 1:
            (_, taken_before, put_before), (_, shared, _) = stretches[-2:]
            neighbours = max(len(taken_before), len(put_before)), max(len(taken), len(put))
            if _PARAGRAPH_BREAK in shared or len(shared) > min(*neighbours, _LONGEST_COINCIDENCE):
                break
            taken, put = taken_before + shared + taken, put_before + shared + put
            del stretches[-2:]
        stretches.append((kind == "equal", taken, put))
    pieces: Pieces = []
    for is_same, taken, put in stretches:
        pieces += [("del", word) for word in taken if not is_same]
        pieces += [("" if is_same else "ins", word) for word in put]
    return pieces


def _joined(pieces: Pieces) -> Pieces:
    return [(change, " ".join(word for _, word in run)) for change, run in groupby(pieces, key=lambda piece: piece[0])]
