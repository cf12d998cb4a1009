"""Compiles WordNet 3.0 into the two tables that `studio_schemas.lexicon` searches.

    apt-get install wordnet-base
    python scripts/compile_lexicon.py /usr/share/wordnet

It keeps common nouns, verbs, adjectives and adverbs of one word, and verbs of several, each with its commonest
meanings. Proper names and definitions are left out.
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

OUT = Path(__file__).parents[1] / "studio_schemas" / "lexicon"
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
MEANINGS_KEPT = {"n": 6, "v": 6, "a": 4, "r": 1}
# A sense key's digit for the part of speech. 5 is an adjective that hangs on another.
PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"

Key = tuple[str, str]


class Synset(NamedTuple):
    field: int
    words: list[str]
    broader: list[Key]
    # The nouns that an adjective is about: "anger" for "angry".
    about: list[Key]
    # Words made from one another: (this synset's word, the other synset, the place of its word).
    derived: list[tuple[int, Key, int]]


def rows(path: Path) -> list[list[str]]:
    return [line.partition("|")[0].split() for line in path.read_text("latin-1").splitlines() if line[:1] != " "]


def read_synsets(folder: Path) -> dict[Key, Synset]:
    synsets = {}
    for part, name in FILES.items():
        for offset, field, kind, size, *rest in rows(folder / f"data.{name}"):
            end = 2 * int(size, 16)
            synset = Synset(int(field), [word.partition("(")[0] for word in rest[:end:2]], [], [], [])
            for start in range(end + 1, end + 1 + 4 * int(rest[end]), 4):
                symbol, target, target_part, places = rest[start : start + 4]
                key = (target_part.replace("s", "a"), target)
                if symbol == "@" or (symbol == "&" and kind == "s"):
                    synset.broader.append(key)
                if symbol in ("+", "=", "\\") and part == "a" and target_part == "n":
                    synset.about.append(key)
                if symbol in ("+", "\\") and places != "0000":
                    synset.derived.append((int(places[:2], 16) - 1, key, int(places[2:], 16) - 1))
            synsets[part, offset] = synset
    return synsets


def is_kept(word: str, part: str) -> bool:
    return bool(re.fullmatch(r"[a-z]+(_[a-z]+){0,3}" if part == "v" else r"[a-z]{2,}", word))


def read_meanings(folder: Path, synsets: dict[Key, Synset]) -> dict[str, dict[str, list[tuple[Key, int]]]]:
    """For each word and part of speech: its meanings, and how often WordNet's tagged texts use each."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in rows(folder / "cntlist.rev"):
        word, _, code = key.partition("%")
        uses[word, PARTS[code[0]], int(number)] += int(count)
    meanings: dict[str, dict[str, list[tuple[Key, int]]]] = defaultdict(dict)
    for part, name in FILES.items():
        for word, _, size, *rest in rows(folder / f"index.{name}"):
            numbered = enumerate(rest[-int(size) :], 1)
            found = [
                ((part, at), uses[word, part, number]) for number, at in numbered if word in synsets[part, at].words
            ]
            if found and is_kept(word, part):
                meanings[word][part] = found[: MEANINGS_KEPT[part]]
    return meanings


def short_id(number: int) -> str:
    return (short_id(number // 36) if number >= 36 else "") + DIGITS[number % 36]


def compile_lexicon(folder: Path) -> None:
    synsets = read_synsets(folder)
    meanings = read_meanings(folder, synsets)
    wanted = {key for parts in meanings.values() for found in parts.values() for key, _ in found}
    waiting = list(wanted)
    while waiting:
        synset = synsets[waiting.pop()]
        fresh = {*synset.broader, *synset.about} - wanted
        wanted |= fresh
        waiting += fresh
    ids = {key: short_id(number) for number, key in enumerate(sorted(wanted))}

    bases: dict[str, list[str]] = defaultdict(list)
    for part in "nva":
        for form, *lemmas in rows(folder / f"{FILES[part]}.exc"):
            if form.isalpha():
                bases[form] += [f"{part}:{lemma}" for lemma in lemmas if part in meanings.get(lemma, ())]
    relatives: dict[str, set[str]] = defaultdict(set)
    for word, parts in meanings.items():
        for synset in (synsets[key] for found in parts.values() for key, _ in found[:3]):
            others = (synsets[key].words[there] for here, key, there in synset.derived if synset.words[here] == word)
            relatives[word] |= {other for other in others if other in meanings and other != word and other.isalpha()}

    words = [
        [
            word.replace("_", " "),
            *(
                " ".join(ids[key] + f":{uses}" * bool(uses) for key, uses in meanings.get(word, {}).get(part, ()))
                for part in FILES
            ),
            " ".join(sorted(relatives[word])),
            " ".join(bases[word]),
        ]
        for word in sorted({*meanings, *(form for form in bases if bases[form])})
    ]
    senses = [
        [
            ids[key],
            str(synsets[key].field),
            " ".join(word for word in synsets[key].words if word in meanings),
            " ".join(ids[each] for each in synsets[key].broader),
            " ".join(dict.fromkeys(ids[each] for each in synsets[key].about)),
        ]
        for key in wanted
    ]
    for name, table in (("words.tsv", words), ("meanings.tsv", senses)):
        lines = sorted(("\t".join(row).rstrip("\t") for row in table), key=lambda line: line.partition("\t")[0])
        (OUT / name).write_text("\n" + "\n".join(lines) + "\n", "ascii", newline="\n")


if __name__ == "__main__":
    compile_lexicon(Path(sys.argv[1]))
