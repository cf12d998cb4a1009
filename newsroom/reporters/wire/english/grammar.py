"""Numbers, plurals, tenses and punctuation, as a newspaper sets them."""

import re

import inflection

from newsroom.reporters.wire.english.phrasebook import tables

_SMALL = "no one two three four five six seven eight nine ten eleven twelve".split()
_SMALL += "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split()
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()


def number(count: int) -> str:
    return _SMALL[count] if count < len(_SMALL) else f"{count:,}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{number(count)} times"


def ordinal(count: int) -> str:
    return _ORDINALS[count - 1] if count <= len(_ORDINALS) else inflection.ordinalize(count)


def plural(noun: str) -> str:
    head, space, last = noun.rpartition(" ")
    return f"{head}{space}{tables()['plurals'].get(last) or inflection.pluralize(last)}"


def singular(noun: str) -> str:
    head, space, last = noun.rpartition(" ")
    odd_ones = {word: one for one, many in tables()["plurals"].items() for word in (one, many)}
    return f"{head}{space}{odd_ones.get(last) or inflection.singularize(last)}"


def possessive(name: str) -> str:
    return f"{name}'s"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(label: str) -> str:
    """For a label that the game capitalised only because it came first. "EMP rifle" and "Drum Party" are left."""
    return label if any(letter.isupper() for letter in label[1:]) else label[:1].lower() + label[1:]


def past_perfect(template: str) -> str:
    """Puts the first verb of a phrase a step further back, where it is plain which word that is."""
    if re.search(r" and |\bha(?:d|s|ve) |, wh", template):
        return template
    participles = tables()["participles"]

    def changed(verb: re.Match[str]) -> str:
        word = verb[0]
        return f"had {participles.get(word, word)}"

    return re.sub(
        rf"(?<= )(?<!stray )(?<!the )(?<!\ba )(?:{'|'.join(participles)}|[a-z]{{3,}}ed)\b(?![^{{]*}})",
        changed,
        template,
        count=1,
    )


def tidied(text: str) -> str:
    """Closes up what the filling of slots has left: doubled spaces and commas, and a comma before a stop."""
    text = re.sub(r" {2,}", " ", text)
    text = re.sub(r" ?,(?: ?,)*", ",", text)
    return re.sub(r",(?= ?(?:[.:;?!]|$))", "", text).strip(" ,")
