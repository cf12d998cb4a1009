"""Finds known names in running text, whatever their case, accents or quotation marks."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from studio_schemas.pawn import Pawn

Bearer = TypeVar("Bearer")

_PLAIN_PUNCTUATION = dict(zip("‘’‚ʼ`´“”„«»‐‑–\t\n\r", "''''''\"\"\"\"\"---   ", strict=True))
# In folded text: a word in one of the commonest alphabets, or else one character. No name starts or ends inside one.
_PIECE = re.compile(r"[0-9a-zα-ωа-я]+|[^ ]")


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        # A Hangul syllable decomposes too, but into letters, not into a letter and its accents.
        base, *accents = list(unicodedata.normalize("NFKD", character))
        plain = base if all(unicodedata.combining(accent) for accent in accents) else character
        self[code] = _PLAIN_PUNCTUATION.get(character) or plain.lower()[0]
        return self[code]


_FOLDING = _Folding()


@lru_cache(maxsize=256)
def fold(text: str) -> str:
    """Lower case, with no accents and straight quotes. Offsets into the result hold for the original too."""
    return text.translate(_FOLDING)


def spellings(pawn: Pawn) -> set[str]:
    """Each way in which a text may name the pawn."""
    found = {pawn.name, pawn.short_name, *pawn.aliases, *pawn.former_names}
    for name in list(found):
        first, _, rest = name.partition(" '")
        nick, _, last = rest.rpartition("' ")
        if nick:
            found |= {first, nick, last, f"{first} {last}", f"{nick} {last}", f'{first} "{nick}" {last}'}
    return {name for name in found if any(character.isalpha() for character in name)}


def short_names(pawns: Iterable[Pawn]) -> dict[str, str]:
    """By id, what to call each among these: the short name that the game shows, or the full one if that could mislead.

    Never a third name, so that a reader meets the same one in every story and box.
    """
    named = {pawn.id: pawn for pawn in pawns}.values()
    bearers = Counter(word for pawn in named for word in {pawn.short_name, *pawn.name.split()})
    return {pawn.id: pawn.short_name if bearers[pawn.short_name] == 1 else pawn.name for pawn in named}


class Match(NamedTuple, Generic[Bearer]):
    start: int
    end: int
    # Everyone who goes by this name, each with the spelling that they are on file under.
    bearers: dict[Bearer, str]


class NameIndex(Generic[Bearer]):
    def __init__(self, names: Iterable[tuple[str, Bearer]]) -> None:
        self._bearers: dict[str, dict[Bearer, str]] = {}
        for name, bearer in names:
            self._bearers.setdefault(fold(name.strip()), {})[bearer] = name.strip()
        # By their first piece, how long the names are. A search then costs the same however many there are.
        self._lengths: dict[str, set[int]] = {}
        for folded in self._bearers:
            if opening := _PIECE.match(folded):
                self._lengths.setdefault(opening[0], set()).add(len(folded))

    def candidates(self, text: str) -> list[Match[Bearer]]:
        """Every whole-word match, overlapping ones included, in the order in which they end."""
        folded = fold(text)
        found: dict[tuple[int, int], Match[Bearer]] = {}
        for opening in self._lengths.keys() & _PIECE.findall(folded):
            start = -1
            while (start := folded.find(opening, start + 1)) >= 0:
                for length in self._lengths[opening]:
                    end = start + length
                    bearers = end <= len(text) and self._bearers.get(folded[start:end])
                    if bearers and _is_boundary(text, start) and _is_boundary(text, end):
                        found[end, start] = Match(start, end, bearers)
        return [found[span] for span in sorted(found)]

    def find(self, text: str) -> list[Match[Bearer]]:
        return longest(self.candidates(text))


def longest(matches: Iterable[Match[Bearer]]) -> list[Match[Bearer]]:
    """Left to right, the longest match at each place, so that a full name is not read as a relative's surname."""
    kept: list[Match[Bearer]] = []
    for match in sorted(matches, key=lambda match: (match.start, -match.end)):
        if not kept or match.start >= kept[-1].end:
            kept.append(match)
    return kept


def _is_boundary(text: str, position: int) -> bool:
    # Chinese, Japanese and Korean put no space after a name.
    pair = text[position - 1 : position + 1]
    return len(pair) < 2 or not pair.isalnum() or "W" in map(unicodedata.east_asian_width, pair)
