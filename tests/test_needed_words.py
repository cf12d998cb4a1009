"""The quick test that spares a pattern from being compiled must never turn away a text that it matches."""

import random
import re

import pytest

from studio_schemas.catalogue.needed_words import needed_words


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"Raid: (?P<faction>.+)\n", {"raid: "}),
        (r"(?:Too deep: )?Infestation\b", {"infestation"}),
        (r"(?:Eclipse|Aurora)\n", {"eclipse", "aurora"}),
        (r"(?!Not this)Fogs?", {"fog"}),
        (r"Fog|.+", {""}),
    ],
)
def test_the_words(pattern, words):
    assert set(needed_words(pattern)) == words


def random_pattern(chance, depth=0):
    def part():
        if depth < 2 and chance.random() < 0.4:
            return chance.choice(["(?:", "(", "(?!", "(?="]) + random_pattern(chance, depth + 1) + ")"
        return chance.choice(["a", "ab", "bca", "[ab]", r"\w", "."])

    def branch():
        return "".join(
            part() + chance.choice(["", "", "", "?", "*", "+", "{0,2}"]) for _ in range(chance.randint(1, 3))
        )

    return "|".join(branch() for _ in range(chance.choice([1, 1, 2])))


def test_every_match_holds_one_of_the_words():
    chance = random.Random(7)
    for pattern in (random_pattern(chance) for _ in range(300)):
        for text in ("".join(chance.choices("abc", k=chance.randint(0, 5))) for _ in range(30)):
            assert not re.match(pattern, text) or any(word in text for word in needed_words(pattern)), (pattern, text)
