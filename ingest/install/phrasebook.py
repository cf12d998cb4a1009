"""One language's texts with the English beside each, arranged so that a notice finds its templates at once."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

from ingest.install.cache import Contents, Table
from ingest.install.templates import evened, folded, has_slots, telltales, weight

# A template is filed under a few letters of its wording. Chinese and Japanese need the shorter kind.
_ANCHOR_SIZES = (6, 2, 1)
_LONGEST_PROBE = 40
_LONGEST_LABEL = 60
_LONGEST_TEMPLATE = 5000
_LEAST_WEIGHT = 2
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_SENTENCE_END = (".", "!", "?", "。", "！", "？", ":", "：")
# Texts that no letter quotes. They are most of an install.
_NEVER_QUOTED = re.compile(
    r"(?:Thing|Backstory|Thought|Recipe|Terrain|Trait|Gene|Stat|Precept|Meme|Ability|Record|Concept)Def/[^.]*\.(?:base)?desc"
    r"|.*\.tools\.label$",
    re.IGNORECASE,
)


class Wording(NamedTuple):
    """`key` is a Keyed name, or a def's text without the path to it: "HediffDef/Flu.discoverLetterText"."""

    key: str
    text: str
    english: str


def def_key(definition: str, path: str) -> str:
    first, last = path.partition(".")[0], path.rpartition(".")[2]
    # The label of a tool or a stage is not the def's own.
    return f"{definition}.{first}.{last}" if last == "label" and first != last else f"{definition}.{last}"


def stem(label: str) -> str:
    """What a folded label shares with its cases and its plural, and with a few other labels."""
    return " ".join(word[:3] for word in label.split())


def phrasebook_tables(wordings: Iterable[Wording], base_forms: Mapping[str, str]) -> Contents:
    """A wording that is its own English is stored without it."""
    phrases: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    stems: defaultdict[str, list[str]] = defaultdict(list)
    templates: dict[str, tuple[str, str, str]] = {}
    anchors: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    filed: Counter[str] = Counter()
    for key, text, english in _with_openings(wordings):
        plain = folded(evened(text))
        if len(plain) <= _LONGEST_LABEL and "\n" not in plain and not has_slots(plain):
            if plain not in phrases and text != english and not plain.endswith(_SENTENCE_END):
                stems[stem(plain)].append(plain)
            phrases[plain].append((key, english))
            continue
        for probe in (each[:_LONGEST_PROBE] for each in telltales(text)):
            if weight(probe) < _LEAST_WEIGHT:
                continue
            size = next(size for size in _ANCHOR_SIZES if size <= len(probe))
            anchor = min((probe[at : at + size] for at in range(0, len(probe) - size + 1, 3)), key=filed.__getitem__)
            filed[anchor] += 1
            anchors[anchor].append((probe, str(len(templates))))
            templates[str(len(templates))] = (key, text, "" if english == text else english)
    return {
        "phrases": phrases,
        "stems": stems,
        "base_forms": base_forms,
        "templates": templates,
        "anchors": anchors,
        "lists": {"anchors": "\0".join(anchors)},
    }


def _with_openings(wordings: Iterable[Wording]) -> Iterator[Wording]:
    """A first paragraph also stands alone: it holds the news, and the advice below it changes between versions."""
    for wording in wordings:
        key, text, english = wording
        if not text or not english or len(text) > _LONGEST_TEMPLATE or _NEVER_QUOTED.match(key):
            continue
        yield wording
        if "\n" in text:
            ours, theirs = _PARAGRAPH_BREAK.split(text), _PARAGRAPH_BREAK.split(english)
            if len(ours) == len(theirs) > 1 and ours[0].count("{") == ours[0].count("}") and weight(ours[0]) >= 20:
                yield Wording(key, ours[0], theirs[0])


class LanguageIndex:
    def __init__(self, name: str, tables: Mapping[str, Table]) -> None:
        self.name = name
        self._tables = tables
        self._anchors: frozenset[str] | None = None
        self._found: dict[str, list[Wording]] = {}

    def row(self, table: str, key: str, default: Any = None) -> Any:
        return self._tables[table].get(key, default)

    def phrases(self, plain: str) -> list[Wording]:
        """The short texts without slots that read exactly so, when evened and folded."""
        return [Wording(key, plain, english) for key, english in self.row("phrases", plain, ())]

    def inflected(self, plain: str, expected: str) -> list[Wording]:
        """The labels of which this may be a case or the plural: by the language's tables, or else by its endings."""
        word = self.row("base_forms", plain)
        if word and (listed := self.phrases(word) or self.phrases(self.row("base_forms", word, ""))):
            return listed
        distances = {label: _ending_distance(plain, label) for label in self.row("stems", stem(plain), ())}
        near = [(distance, each) for label, distance in distances.items() if distance for each in self.phrases(label)]
        near = [pair for pair in near if re.match(expected, pair[1].key)] or near
        return [each for distance, each in near if distance == min(near)[0]]

    def templates(self, plain: str) -> list[Wording]:
        """Those that may have made part of this evened, folded text."""
        if self._anchors is None:
            self._anchors = frozenset(self.row("lists", "anchors").split("\0"))
        if plain not in self._found:
            pieces = [plain[at : at + size] for size in _ANCHOR_SIZES[:-1] for at in range(len(plain) - size + 1)]
            filed = map(self._tables["anchors"].get, self._anchors.intersection(chain(pieces, plain)))
            numbers = sorted({number for each in filed for probe, number in each if probe in plain}, key=int)
            rows = (self.row("templates", number) for number in numbers)
            self._found[plain] = list(dict.fromkeys(Wording(key, text, english or text) for key, text, english in rows))
        return self._found[plain]


def _ending_distance(form: str, label: str) -> int | None:
    """How many letters differ at the ends of the words. None if more differs than an ending."""
    distance = 0
    for one, other in zip(form.split(), label.split(), strict=True):
        shared = next((at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None)
        shared = min(len(one), len(other)) if shared is None else shared
        if one != other and (shared < 4 or len(one) - shared > 2 or len(other) - shared > 2):
            return None
        distance += len(one) + len(other) - 2 * shared
    return distance
