import re
from collections.abc import Iterable, Sequence

_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
# Hebrew, Arabic and their neighbours.
_RIGHT_TO_LEFT = "\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Compiled on first use, since a wide range of characters takes milliseconds.
_TURNS_TEXT = f"[{_DIRECTION_MARKS}{_RIGHT_TO_LEFT}]"
_MARK = f"[{_DIRECTION_MARKS}]"
_RIGHT_TO_LEFT_WORDS = f"[{_RIGHT_TO_LEFT}]+(?:[ \u200c-][{_RIGHT_TO_LEFT}]+)*"


def isolated(text: str) -> str:
    """For showing. No name in it can reorder the words around it, by a hidden mark or by running right to left."""
    if text.isascii() or not re.search(_TURNS_TEXT, text):
        return text
    return re.sub(_RIGHT_TO_LEFT_WORDS, "\u2068\\g<0>\u2069", re.sub(_MARK, "", text))


def counted(number: int, noun: str) -> str:
    """Such as "1 record" and "1,200 stories"."""
    plural = f"{noun[:-1]}ies" if noun.endswith("y") and noun[-2] not in "aeiou" else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A question that starts with a space, or nothing if nothing is near."""
    from difflib import get_close_matches

    by_folded = {each.casefold(): each for each in known}
    near = get_close_matches(typed.casefold()[:100], by_folded, n=1, cutoff=0.7)
    return f" Did you mean {by_folded[near[0]]}?" if near else ""
