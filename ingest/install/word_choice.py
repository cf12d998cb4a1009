"""Picks the English for a wording that several keys share. One word of Russian can stand for several of English."""

import re
from collections.abc import Iterable, Sequence

from ingest.install.phrasebook import Wording

# What a value in a notice is likeliest to be. Interface text comes after all of these.
_LIKELIEST_FIRST = (
    "ThingDef", "PawnKindDef", "HediffDef", "ThoughtDef", "MentalStateDef", "InspirationDef", "FactionDef",
    "TraderKindDef", "BodyPartDef", "RoyalTitleDef", "PawnRelationDef", "BackstoryDef", "ResearchProjectDef",
)  # fmt: skip
_KEY_WORD = re.compile(r"[A-Z][a-z]+|[a-z]+")
_COMMON_KEY_WORDS = frozenset({"Def", "Label", "label", "Text", "Message", "Desc"})


def best_label(wordings: Sequence[Wording]) -> list[Wording]:
    """Those of the likeliest kind, if they agree on the English. The plainest comes first."""
    rank = min(map(_rank, wordings), default=0)
    likeliest = sorted((each for each in wordings if _rank(each) == rank), key=lambda each: len(each.english))
    return likeliest if agree(each.english for each in likeliest) else []


def agree(texts: Iterable[str]) -> bool:
    """Whether the shortest says nothing, or next to nothing, that the others do not."""
    shortest, *others = sorted((_words(text) for text in texts), key=len) or [set()]
    return all(len(shortest - other) <= len(shortest) // 4 for other in others)


def kinship(key: str, others: Iterable[str]) -> int:
    """How alike a key is to the keys of the rest of its letter: "LetterLabelRoofCollapsed" to "RoofCollapsed"."""
    words = set(_KEY_WORD.findall(key)) - _COMMON_KEY_WORDS
    return max((len(words.intersection(_KEY_WORD.findall(other))) for other in others), default=0)


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"\w+", text.lower())}


def _rank(wording: Wording) -> int:
    def_type, is_def, _ = wording.key.partition("/")
    if def_type in _LIKELIEST_FIRST:
        return _LIKELIEST_FIRST.index(def_type)
    return len(_LIKELIEST_FIRST) + (not is_def)
