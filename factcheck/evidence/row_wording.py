"""Reads a catalogue row's own headline and sentence, so that a new row needs no entry in the vocabulary."""

import re
from typing import NamedTuple

from factcheck.evidence.receipt import NOBODY, VERB
from factcheck.language import kinds, words
from factcheck.language.parse import parse
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.catalogue import event_named, row_cache
from studio_schemas.catalogue.event import Act, Slot

_SLOTS: dict[str, Slot] = {"{first}": 1, "{second}": 2}
_FIELD = re.compile(r"{\w+}")
_OPTIONAL_PART = re.compile(r"\[.*?\]")


class RowWording(NamedTuple):
    words: frozenset[str]
    # The words that follow a "not" or a "nobody" in it.
    denied: frozenset[str]
    # Each of its verbs, as a deed of its own.
    acts: tuple[Act, ...]


@row_cache
def row_wording(name: str) -> RowWording:
    event = event_named(name)
    own: set[str] = set()
    denied: set[str] = set()
    acts: dict[Act, None] = {}
    for template, is_headline in ((event.headline, True), (event.text, False)) if event else ():
        # A part in square brackets is true only of the records that have its field.
        text = _OPTIONAL_PART.sub(lambda part: part[0][1:-1] if "{second}" in part[0] else "", template)
        fields = [
            Token("person" if each[0] in _SLOTS else "place", *each.span(), each[0]) for each in _FIELD.finditer(text)
        ]
        for clause in parse(text, fields, is_headline=is_headline).clauses:
            own.update(*(words.lemmas(token.word) for token in clause.tokens if token.kind == "word"))
            negator = clause.has(*words.NEGATORS, "nolonger")
            denied.update(token.lemma for token in clause.tokens if negator and token.start > negator.start)
            for verb in (each for each in clause.predicates if each.head.is_verb and _is_safe_to_read(each)):
                doers, sufferers = (
                    (verb.by, verb.subject) if verb.voice == "passive" else (verb.subject, verb.objects + verb.partners)
                )
                is_done = not (verb.attempted or verb.foreseen) or clause.has("able") is not None
                acts[Act(VERB + verb.head.lemma, _slot(doers), _slot(sufferers), attempted=not is_done)] = None
    return RowWording(NOBODY.union(own), NOBODY.union(denied), tuple(acts))


def _is_safe_to_read(verb: Predicate) -> bool:
    """Only the row's own acts may say who had a part in a grave deed: "killed the son of {first}" spares {first}."""
    return not verb.negator and not any(each.deed in kinds.GRAVE_DEEDS and not each.vague for each in verb.senses)


def _slot(phrases: list[NounPhrase]) -> Slot:
    return next((_SLOTS[token.word] for each in phrases for token in each.tokens if token.word in _SLOTS), 0)
