"""The closed classes as sets, and the forms of any word."""

from functools import lru_cache

from studio_schemas import lexicon
from studio_schemas.catalogue.words import grammar
from studio_schemas.lexicon import Form


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


DETERMINERS = word_set(grammar.DETERMINERS)
QUANTIFIERS = word_set(grammar.QUANTIFIERS)
PRONOUNS = word_set(grammar.PRONOUNS)
PLURAL_PRONOUNS = word_set(grammar.PLURAL_PRONOUNS)
PREPOSITIONS = word_set(grammar.PREPOSITIONS)
PARTICLES = word_set(grammar.PARTICLES)
COORDINATORS = word_set(grammar.COORDINATORS)
SUBORDINATORS = word_set(grammar.SUBORDINATORS)
RELATIVES = word_set(grammar.RELATIVES)
MODALS = word_set(grammar.MODALS)
NEGATORS = word_set(grammar.NEGATORS)
ADVERBS = word_set(grammar.ADVERBS)
ALSO_OPEN = word_set(grammar.ALSO_OPEN)
COPULAS = word_set(grammar.COPULAS)
PASSIVE_VERBS = word_set(grammar.PASSIVE_VERBS)
PROSPECTS = word_set(grammar.PROSPECTS)
FULFILLING_VERBS = word_set(grammar.FULFILLING_VERBS)
GIVING_VERBS = word_set(grammar.GIVING_VERBS)
TAKING_VERBS = word_set(grammar.TAKING_VERBS)
OPENING_VERBS = word_set(grammar.OPENING_VERBS)
SAYING_VERBS = word_set(grammar.SAYING_VERBS)
TWO_OBJECT_VERBS = word_set(grammar.TWO_OBJECT_VERBS)
SETTINGS = word_set(grammar.SETTINGS)
THE_PAPER = word_set(grammar.THE_PAPER)
PAST_ONLY = word_set(grammar.PAST_ONLY)
PARTICIPLE_ONLY = word_set(grammar.PARTICIPLE_ONLY)
PARTICIPLE_AS_THE_BASE = word_set(grammar.PARTICIPLE_AS_THE_BASE)
AUXILIARIES = frozenset({"be", "have", "do"})
GENDERED_PRONOUNS = dict.fromkeys(("he", "him", "his", "himself"), "Male") | dict.fromkeys(
    ("she", "her", "hers", "herself"), "Female"
)
CLOSED = frozenset[str]().union(
    *(DETERMINERS, QUANTIFIERS, PRONOUNS, PREPOSITIONS, COORDINATORS, SUBORDINATORS, RELATIVES),
    *(MODALS, ADVERBS, GENDERED_PRONOUNS),
)

_PAST_TOO = word_set(grammar.UNCHANGED_IN_THE_PAST) | PARTICIPLE_AS_THE_BASE
_GUESSES: list[tuple[str, lexicon.Part, lexicon.Ending]] = [
    ("ed", "verb", "past"),
    ("ing", "verb", "ing"),
    ("ly", "adverb", ""),
    ("s", "noun", "s"),
    ("", "noun", ""),
]


@lru_cache(maxsize=50_000)
def forms(word: str) -> tuple[Form, ...]:
    """The dictionary's readings. For a word that it lacks, such as "manhunting", the ending decides."""
    if word in CLOSED and word not in ALSO_OPEN:
        return ()
    found = lexicon.forms(word) if word.isalpha() else ()
    if word in _PAST_TOO:
        found += tuple(form._replace(ending="past") for form in found if form.part == "verb")
    if found:
        return found
    if word.endswith("ied") and len(word) > 4:
        return (Form(f"{word[:-3]}y", "verb", "past", 0),)
    suffix, part, ending = next(
        guess
        for guess in _GUESSES
        if word.endswith(guess[0]) and not (guess[0] == "s" and word.endswith(("us", "ss", "is")))
    )
    return (Form(word.removesuffix(suffix) if ending else word, part, ending, 0),)


@lru_cache(maxsize=50_000)
def lemmas(word: str) -> frozenset[str]:
    return frozenset([word, *(form.lemma for form in forms(word))])


def is_english(word: str) -> bool:
    return word in CLOSED or lexicon.is_english(word)


@lru_cache(maxsize=50_000)
def may_be(word: str, part: lexicon.Part, ending: lexicon.Ending | None = None) -> bool:
    return any(form.part == part and ending in (None, form.ending) for form in forms(word))


@lru_cache(maxsize=50_000)
def commonest_part(word: str) -> lexicon.Part | None:
    return next((form.part for form in forms(word)), None)
