"""What may stand in a template's slot when the install does not know it. A loose answer here is a wrong match."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ingest.install.templates import weight

_SENTENCE_BREAK = re.compile(r"[^\W\dA-ZА-Я]{2}[.!?]\s|[。！？，\n]")
_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_MOST_WORDS_IN_A_NAME = 7
_MOST_WORDS_IN_A_LABEL = 3
_LONGEST_NAME = 40
_LONGEST_PARTICLE = 3
_LONGEST_UNCASED_NAME = 4
# With this much wording of its own, a template cannot fit by chance.
DISTINCTIVE = 24


@lru_cache(maxsize=4096)
def looks_like_a_name(text: str) -> bool:
    """As "Lucky" does, or "Kinship of Ambma". Scripts without capitals allow only what is too short to be more."""
    words = _WORD.findall(text)
    if not 0 < len(words) <= _MOST_WORDS_IN_A_NAME or _SENTENCE_BREAK.search(text):
        return False
    if text.lower() == text.upper():
        return len(text) <= _LONGEST_UNCASED_NAME
    if not (words[0][0].isupper() and words[-1][0].isupper()):
        return False
    are_particles = all(len(word) <= _LONGEST_PARTICLE for word in words if not word[0].isupper())
    return are_particles and all(letter.lower() != letter.upper() for letter in text if letter.isalpha())


def may_stand_unread(text: str, wording_weight: int, at_edge: bool, names: Mapping[str, object]) -> bool:
    """Whether unknown words may fill a slot. "Bo has not" must never pass for the name in "{0} died"."""
    if not _has_wording_enough(text, wording_weight, at_edge) or _SENTENCE_BREAK.search(text):
        return False
    openings = [text[:end] for end in range(2, min(len(text), _LONGEST_NAME))]
    return names.keys().isdisjoint(openings)


def _has_wording_enough(text: str, wording_weight: int, at_edge: bool) -> bool:
    if at_edge:
        # With no wording on one side, nothing shows where the value ends and the rest of a sentence begins.
        is_one_word = " " not in text and len({letter.isascii() for letter in text if letter.isalpha()}) == 1
        is_a_label = text.islower() and len(text.split()) <= _MOST_WORDS_IN_A_LABEL
        return (is_one_word or is_a_label) and wording_weight >= min(2 * weight(text), DISTINCTIVE)
    return wording_weight >= min(weight(text), DISTINCTIVE)
