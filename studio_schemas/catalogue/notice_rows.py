"""Finds a notice's row, by its translation keys or else by its English, and the fields that the notice fills."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from studio_schemas.catalogue import EVENTS, row_cache
from studio_schemas.catalogue.event import Event
from studio_schemas.catalogue.needed_words import needed_words
from studio_schemas.catalogue.notices import DETAIL_CUES, DETAIL_KEYS, DETAIL_PATTERNS
from studio_schemas.record import TemplateMatch

# The news is at the top of a letter, and a mod's essay below it is not worth scanning.
_SCANNED_CHARACTERS = 1200
# The aspects of a placeholder that stand for the pawn or thing itself: "PAWN_nameDef", but not "PAWN_factionName".
_ITSELF = re.compile(r"_(?:name\w*|label(?!Plural)\w*|(?:in)?definite)")
# These hold labels, which the game capitalises at the start of a line and after a colon.
_LABEL_FIELDS = "thing cause beast folk quality calling ailment trait gender reason fate part".split()
# A label that the install had no English for.
# Compiled on first use, since a wide range of characters takes milliseconds.
_UNTRANSLATED = r"(?i)[^a-z]*[\u0370-\u1dff\u3040-\ud7af][^a-z]*$"
_GAP = "[…]"
_END_OF_A_WORD = re.compile("[a-z] ")


def identify(english: str, templates: Sequence[TemplateMatch]) -> tuple[str | None, dict[str, str]]:
    """The key of the row, or None. The fields are "first", "second" and the details."""
    text, rows = english[:_SCANNED_CHARACTERS], EVENTS["notice"]
    by_keys = filter(None, (_row_of(template, text) for template in templates))
    key = max(by_keys, key=lambda key: rows[key].value, default=None) or _first_matching(_candidates(text), text)
    if key is None:
        return None, {}
    fields: dict[str, str] = {}
    for match in filter(None, [*_detail_matches(text), _match(rows[key], text)]):
        # A pattern cannot have two groups of one name, so a second ends in an underscore.
        fields |= {name.rstrip("_"): words.strip() for name, words in match.groupdict("").items() if words.strip()}
    for template in reversed(templates):
        fields |= _filled_by(template, DETAIL_KEYS) | _filled_by(template, rows[key].keys)
    for topics, detail, cues in DETAIL_CUES:
        if rows[key].topic in topics and (cue := next((cue for cue in cues if cue in text), None)):
            fields[detail] = cues[cue]
    return key, _tidied({name: value for name, value in fields.items() if _GAP not in value}, text)


def _row_of(template: TemplateMatch, text: str) -> str | None:
    """One wording can have several keys, and one key several rows. Then the patterns decide, or nothing does."""
    rows = EVENTS["notice"]
    keys = list(dict.fromkeys(row for key in template.keys for row in _rows_by_key().rows(key)))
    if len(keys) > 1 and (matching := _first_matching(keys, text)):
        return matching
    is_shared = any(len(_rows_by_key().rows(key)) > 1 for key in template.keys)
    if is_shared or len({rows[key].topic for key in keys}) != 1:
        return None
    return min(keys, key=lambda key: rows[key].value)


def _first_matching(keys: Iterable[str], text: str) -> str | None:
    return next((key for key in keys if _match(EVENTS["notice"][key], text)), None)


def _candidates(text: str) -> Iterable[str]:
    """The rows whose patterns may match, in their order."""
    lower, index = text.lower(), _rows_by_trigram()
    trigrams = index.keys() & zip(lower, lower[1:], lower[2:], strict=False)
    found = {(number, key) for each in (*trigrams, ()) for word, number, key in index[each] if word in lower}
    return [key for _, key in sorted(found)]


def _match(event: Event, text: str) -> re.Match[str] | None:
    return _compiled(event.pattern, re.IGNORECASE).match(text) if event.pattern else None


def _detail_matches(text: str) -> list[re.Match[str] | None]:
    lower = text.lower()
    likely = (pattern for pattern in DETAIL_PATTERNS if any(word in lower for word in _needed_words(pattern)))
    return [_compiled(pattern, 0).search(text) for pattern in likely]


def _filled_by(template: TemplateMatch, keys: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    ours = map(_rows_by_key().closest, template.keys)
    fills = next((keys[key] for key in ours if key in keys), {})
    return {
        field: value
        for placeholder, field in fills.items()
        for name, value in template.values.items()
        if value and name.startswith(placeholder) and (name == placeholder or _ITSELF.fullmatch(name, len(placeholder)))
    }


def _tidied(fields: dict[str, str], text: str) -> dict[str, str]:
    for name in fields.keys() & _LABEL_FIELDS:
        value = fields[name].rstrip(".")
        is_named = name == "thing" and (value[:1].isupper() or f"'{value}'" in text)
        if not (is_named or value.isascii()) and re.match(_UNTRANSLATED, value):
            del fields[name]
            continue
        is_proper = value[1:] != value[1:].lower() or "'s" in value or _follows_a_word(value, text)
        fields[name] = value if is_proper and not value.startswith("Has ") else value.lower()
    if "listed" in fields:
        # Without the title that follows a name.
        names = [line.strip().lstrip("- ").partition(", ")[0] for line in fields["listed"].split("\n")]
        fields["listed"] = ", ".join(filter(None, names))
    if "straw" in fields:
        fields["straw"] = fields["straw"].rstrip(".")
    return fields


def _follows_a_word(value: str, text: str) -> bool:
    """Whether it stands in mid-sentence, where a capital is its own."""
    return any(text.startswith((value, f"'{value}"), word.end()) for word in _END_OF_A_WORD.finditer(text))


class _KeyIndex:
    """The rows' keys, some of which have wildcards."""

    def __init__(self, rows: Mapping[str, Event]) -> None:
        self._rows: dict[str, list[str]] = {key: [] for key in DETAIL_KEYS}
        for row, event in rows.items():
            for key in event.keys:
                self._rows.setdefault(key, []).append(row)
        wildcards = sorted((key for key in self._rows if "*" in key), key=len, reverse=True)
        self._wildcards = [(key.partition("*")[0], key.rpartition("*")[2], key) for key in wildcards]
        self._closest = {key: key for key in self._rows}

    def closest(self, key: str) -> str:
        """The key itself if a row has it, or else the longest wildcard that covers it."""
        if key not in self._closest:
            likely = (ours for start, end, ours in self._wildcards if key.startswith(start) and key.endswith(end))
            self._closest[key] = next((ours for ours in likely if _covers(ours, key)), "")
        return self._closest[key]

    def rows(self, key: str) -> list[str]:
        return self._rows.get(self.closest(key), [])


@row_cache
def _rows_by_key() -> _KeyIndex:
    return _KeyIndex(EVENTS["notice"])


def _covers(wildcard: str, key: str) -> bool:
    return _compiled("[^/]*".join(map(re.escape, wildcard.split("*"))), 0).fullmatch(key) is not None


@lru_cache(maxsize=2048)
def _compiled(pattern: str, flags: int) -> re.Pattern[str]:
    return re.compile(pattern, flags)


_needed_words = cache(needed_words)


@row_cache
def _rows_by_trigram() -> dict[tuple[str, ...], list[tuple[str, int, str]]]:
    """Each word that a row's pattern needs, with the row's number and key, filed under three of the word's letters.

    A text is then searched only for words that it may hold. Shorter ones are under (), and are always looked for.
    """
    index: dict[tuple[str, ...], list[tuple[str, int, str]]] = {(): []}
    for number, (key, row) in enumerate(EVENTS["notice"].items()):
        for word in _needed_words(row.pattern) if row.pattern else ():
            letters = max(word.split(" "), key=len)[:3]
            index.setdefault(tuple(letters) if len(letters) == 3 else (), []).append((word, number, key))
    return index
