"""The words of a topic, and the terms that they are read as."""

import re
from collections.abc import Iterable, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from studio_schemas.lexicon import lemmas
from studio_schemas.names import fold

Meaning = TypeVar("Meaning")

_WORD = re.compile(r"(?P<word>[^\W_]+)(?P<possessive>'s\b|(?<=s)'(?!\w))?(?:'(?:d|ll|re|ve|m)\b)?")
# These may stand inside any phrase: "tie the knot", "drown his sorrows".
_SKIPPED = frozenset("a an the his her their our its my all herself himself themselves".split())


class Word(NamedTuple):
    # Folded to lower case.
    text: str
    start: int
    end: int
    is_possessive: bool


class Term(NamedTuple):
    """One thing that the topic asks for. A record fits it by any one of its pawns, topics or phrases."""

    kind: Literal["who", "what", "words", "when"]
    # Where it lies in what was typed.
    start: int
    end: int
    # What it was taken to mean, for the player.
    label: str
    pawns: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()
    phrases: tuple[str, ...] = ()
    # The topics to try instead, if nothing fits these.
    fallback: frozenset[str] = frozenset()
    # The roles in which a person who is named does not count.
    not_as: frozenset[str] = frozenset()
    days: tuple[int, int] | None = None
    # Which of several times that it happened, as an index: 0 for the first, and -1 for the latest.
    nth: int | None = None
    # It only colours the topic, and is left aside if no record fits it.
    is_optional: bool = False


def words_of(text: str) -> list[Word]:
    return [Word(each["word"], *each.span(), bool(each["possessive"])) for each in _WORD.finditer(fold(text))]


class PhraseIndex(Generic[Meaning]):
    """Finds phrases in any inflection. Of two that are equally long, the one that was listed first wins."""

    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], int, Meaning]]] = {}
        for rank, (phrase, meaning) in enumerate(entries):
            parts = phrase.split()
            self._by_first_word.setdefault(parts[0], []).append((parts, rank, meaning))

    @property
    def first_words(self) -> list[str]:
        return list(self._by_first_word)

    def at(self, words: Sequence[Word]) -> tuple[int, Meaning] | None:
        """The phrase with which these words begin, and how many of them it takes up."""
        found = [
            ((-length, rank), meaning)
            for lemma in lemmas(words[0].text)
            for parts, rank, meaning in self._by_first_word.get(lemma, [])
            if (length := _length_of(parts, words))
        ]
        if not found:
            return None
        (negative_length, _), meaning = min(found, key=lambda each: each[0])
        return -negative_length, meaning

    def of_word(self, word: str) -> Meaning | None:
        found = self.at([Word(word, 0, 0, False)])
        return found[1] if found else None


def _length_of(parts: list[str], words: Sequence[Word]) -> int:
    remaining = list(parts)
    for count, word in enumerate(words, 1):
        if remaining[0] in lemmas(word.text):
            del remaining[0]
            if not remaining:
                return count
        elif word.text not in _SKIPPED:
            break
    return 0
