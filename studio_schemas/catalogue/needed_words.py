"""Finds words without which a pattern cannot match. Looking for those first saves compiling most patterns at all."""

import re
from collections.abc import Iterator

# A run of plain words, the opening of a group, any other one thing, and then how often it repeats.
_TOKEN = re.compile(
    r"(?:(?P<words>[A-Za-z ':]+(?![?*+{]))|(?P<open>\((?:\?(?:P<\w+>|:))?(?!\?))|(?P<aside>\(\?)"
    r"|(?P<other>\\.|\[(?:\\.|[^\]\\])+\]|.))(?P<repeat>(?<![(])[?*+]\??|\{[\d,]*\}\??)?",
    re.DOTALL,
)
_ANYTHING = ("",)


def needed_words(pattern: str) -> tuple[str, ...]:
    """Any match holds at least one of them, in lower case. Where none can be named, the one is empty."""
    return _ANYTHING if "(?x" in pattern else _group(_TOKEN.finditer(pattern))[0]


def _group(tokens: Iterator[re.Match[str]]) -> tuple[tuple[str, ...], bool]:
    """Reads to the end of a group. Also says whether the group must occur."""
    branches: list[tuple[str, ...]] = [_ANYTHING]
    repeat = None
    for token in tokens:
        found: tuple[str, ...] = _ANYTHING
        if token["words"]:
            found = (token["words"].lower(),)
        elif token["open"] or token["aside"]:
            inner, occurs = _group(tokens)
            found = inner if occurs and token["open"] else _ANYTHING
        elif token["other"] == "|":
            branches.append(_ANYTHING)
        elif token["other"] == ")":
            repeat = token["repeat"]
            break
        if min(map(len, found)) > min(map(len, branches[-1])):
            branches[-1] = found
    words = _ANYTHING if _ANYTHING in branches else tuple(word for branch in branches for word in branch)
    return words, repeat in (None, "+")
