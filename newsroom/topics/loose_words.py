"""Makes what it can of a word that is neither a name nor in the themes, with the help of the general lexicon."""

from collections.abc import Iterator
from difflib import get_close_matches

from newsroom.topics.terms import PhraseIndex
from studio_schemas.catalogue import all_events, row_cache
from studio_schemas.catalogue.deeds import DEEDS, entries
from studio_schemas.lexicon import broader_terms, forms, lemmas, main_meanings, meaning, relatives, synonyms
from studio_schemas.themes import Theme, vocabulary

SHORTEST_MISSPELLING = 5
_THINGS = ("animal", "artifact", "body", "food", "object", "plant", "substance")
# By part of speech, the lexicon's fields of the words that can colour a subject but cannot change it.
_VAGUE_FIELDS = {
    "noun": "attribute cognition communication event feeling group location motive phenomenon quantity relation state"
    " time top",
    "verb": "change cognition communication emotion motion perception stative",
}


@row_cache
def theme_phrases() -> PhraseIndex[tuple[Theme | None, bool]]:
    """Each with whether it is a loose word for the theme. Those with no theme ask for any news."""
    words = vocabulary()
    listed = [(phrase, (theme, phrase in theme.loose)) for theme in words.themes for phrase in theme.phrases]
    return PhraseIndex([*listed, *((phrase, (None, True)) for phrase in words.anything)])


@row_cache
def deed_phrases() -> PhraseIndex[Theme]:
    """The checker's own words for each deed, for the topics of the rows that have it as their main one."""
    topics: dict[str, set[str]] = {}
    for event in all_events().values():
        if event.deeds and event.topic and event.value:
            topics.setdefault(event.deeds[0].deed, set()).add(event.topic)
    return PhraseIndex(
        (entry.lstrip("<="), Theme(", ".join(sorted(found)[:3]).replace("_", " "), (), frozenset(found)))
        for deed, found in topics.items()
        for entry in entries(f"{DEEDS[deed].verbs},{DEEDS[deed].nouns},{DEEDS[deed].doers}")
        if "~" not in entry and "_" not in entry
    )


def theme_by_meaning(word: str) -> Theme | None:
    found = (theme_phrases().of_word(each) for each in _near_words(word))
    return next((each[0] for each in found if each and each[0] and not each[1]), None)


def _near_words(word: str) -> Iterator[str]:
    """Going by its commonest meaning alone: its synonyms, its own family, and for a deed what it is a kind of."""
    for form in forms(word)[:1]:
        for sense in main_meanings(form.lemma, form.part)[:1]:
            yield from (each for each in sense.words if each in synonyms(word, form.part))
            yield from relatives(form.lemma)
            if form.part == "verb" or sense.field in ("act", "event"):
                yield from (broader for id in sense.broader for broader in meaning(id).words[:1])


def respelt(word: str, names: list[str]) -> str | None:
    """The name or theme word that a word which is not English is a slip for."""
    if len(word) < SHORTEST_MISSPELLING or forms(word):
        return None
    return next(iter(get_close_matches(word, [*names, *theme_phrases().first_words], 1, 0.8)), None)


def is_thing(word: str) -> bool:
    """Whether it can name one particular thing, for which no kind of event will do: "bears", "the plague"."""
    senses = (sense for form in forms(word) if form.part == "noun" for sense in main_meanings(form.lemma, "noun")[:1])
    return any(sense.field in _THINGS for sense in senses) or "disease" in broader_terms(word)


def is_modifier(word: str) -> bool:
    return any(form.part in ("adjective", "adverb") for form in forms(word)[:1])


def is_vague(word: str) -> bool:
    """Whether a topic is still about the same thing without it: "the big raid", but not "the dragon raid"."""
    if is_modifier(word):
        return True
    return not is_thing(word) and any(
        sense.field in _VAGUE_FIELDS[form.part].split() or ("person" in broader_terms(word) and form.part == "noun")
        for form in forms(word)[:1]
        for sense in main_meanings(form.lemma, form.part)[:1]
    )


def is_particular(word: str, says_which: bool) -> bool:
    """Whether it picks out one thing, or is no English at all.

    A sort of person does so only before an event, where it `says_which`: "the ninja raid", not "the art snob".
    """
    if not forms(word):
        return not word.isdecimal()
    if any(sense.field == "person" for each in lemmas(word) for sense in main_meanings(each, "noun")):
        return says_which and forms(word)[0].part == "noun"
    is_a_setting = not says_which and not broader_terms(word).isdisjoint(("building", "room", "area"))
    return forms(word)[0].part != "adjective" and is_thing(word) and not is_a_setting
