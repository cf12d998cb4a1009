"""What kind of thing a word is, by the general lexicon."""

from functools import cache, lru_cache

from factcheck.language.tokens import Token
from factcheck.language.words import PROSPECTS, THE_PAPER, lemmas, word_set
from studio_schemas import lexicon
from studio_schemas.catalogue.deeds import KINSHIP
from studio_schemas.catalogue.words import figures, harmless, kinds, things
from studio_schemas.lexicon import Meaning, Part

SOLID_FIELDS = word_set(kinds.SOLID_FIELDS)
_TANGIBLE_FIELDS = SOLID_FIELDS - {"phenomenon", "body"}
ABSTRACT_FIELDS = word_set(kinds.ABSTRACT_FIELDS)
ACTIVE_FIELDS = word_set(kinds.ACTIVE_FIELDS)
COLONISTS = word_set(things.COLONISTS)
BANDITS = word_set(things.BANDITS)
ENEMIES = word_set(things.ENEMIES)
SIDES = word_set(things.SIDES)
OUTSIDERS = word_set(things.OUTSIDERS)
CREATURES = word_set(things.CREATURES)
MACHINES = word_set(things.MACHINES)
ANYBODY = word_set(things.ANYBODY)
MISSILES = word_set("bullet arrow projectile")
WEAPONS = word_set(" ".join(things.WEAPON_DEEDS.values()))
HOME = word_set(things.HOME)
GRAVE_DEEDS = word_set(figures.GRAVE_DEEDS)
EMPTY_VERBS = word_set(harmless.EMPTY_VERBS)
_HARMLESS_VERBS = word_set(harmless.VERBS) | EMPTY_VERBS
HARMLESS_WORDS = (
    word_set(f"{harmless.NOUNS} {harmless.ADJECTIVES} {harmless.ADVERBS} {harmless.EMPTY_SETTINGS}") | HOME | THE_PAPER
)
_UNDOING = word_set(harmless.UNDOING)
_FEELINGS = word_set(things.FEELINGS)
_GENDERS = dict.fromkeys(things.MALE.split(), "Male") | dict.fromkeys(things.FEMALE.split(), "Female")
_EITHER_GENDER = word_set(things.EITHER_GENDER)
_cached = lru_cache(maxsize=50_000)


@cache
def _ids(anchors: str) -> frozenset[str]:
    return frozenset(map(_id, anchors.split()))


def _id(anchor: str) -> str:
    if anchor.endswith("^"):
        return lexicon.meaning(_id(anchor[:-1])).broader[0]
    word, _, number = anchor.partition(".")
    return lexicon.meanings(word, "noun")[int(number or 1) - 1].id


def _is_under(meaning: Meaning, anchors: str) -> bool:
    return not _ids(anchors).isdisjoint(lexicon.ancestors(meaning.id))


@_cached
def field_of(lemma: str, part: Part) -> str:
    """The field of its commonest meaning: "artifact", "motion". It is "" for a word that the lexicon lacks."""
    return next((meaning.field for meaning in lexicon.meanings(lemma, part)), "")


@_cached
def is_creature(noun: str) -> bool:
    """A word for a person, an animal or a machine that walks."""
    return any(noun in listed for listed in (COLONISTS, OUTSIDERS, CREATURES, MACHINES, ANYBODY)) or (
        field_of(noun, "noun") in ("person", "animal")
    )


def is_solid(noun: str) -> bool:
    """A creature, a body of people, or a thing that can be touched."""
    fields = {each.field for each in lexicon.main_meanings(noun, "noun")}
    return is_creature(noun) or noun in HOME or is_particular(noun) or fields <= {*SOLID_FIELDS, "group"}


def is_tangible(noun: str) -> bool:
    return field_of(noun, "noun") in _TANGIBLE_FIELDS or is_dangerous(noun)


def may_be_a_place(noun: str) -> bool:
    return any(each.field in ("location", "artifact") for each in lexicon.meanings(noun, "noun")[:2])


@_cached
def undoes(verb: str) -> bool:
    """Whether what it takes as its object did not come about: "dodge", "cancel", "fake"."""
    meanings = lexicon.main_meanings(verb, "verb")
    broader = (lexicon.meaning(id) for each in meanings for id in lexicon.ancestors(each.id))
    return verb in _UNDOING or verb in PROSPECTS or any(_UNDOING.intersection(each.words[:1]) for each in broader)


@_cached
def is_particular(noun: str) -> bool:
    """A weapon, an animal, an illness, a part of the body, a room and the like."""
    meanings = lexicon.main_meanings(noun, "noun")
    return (
        noun in WEAPONS
        or field_of(noun, "noun") == "body"
        or any(_is_under(each, kinds.PARTICULARS) for each in meanings)
    )


@_cached
def is_dangerous(noun: str) -> bool:
    return noun in WEAPONS or any(_is_under(each, kinds.DANGERS) for each in lexicon.main_meanings(noun, "noun"))


@_cached
def is_an_illness(noun: str) -> bool:
    return any(_is_under(each, kinds.ILLNESSES) for each in lexicon.meanings(noun, "noun")[:1])


@_cached
def is_grave_event(noun: str) -> bool:
    return any(_is_under(each, kinds.GRAVE_EVENTS) for each in lexicon.main_meanings(noun, "noun")[:2])


@_cached
def is_relative(noun: str) -> bool:
    return any(_is_under(each, kinds.RELATIVES) for each in lexicon.meanings(noun, "noun")[:1])


def is_feeling(token: Token) -> bool:
    return not _FEELINGS.isdisjoint(lemmas(token.word)) or _is_feeling(token.lemma, token.part)


@_cached
def _is_feeling(lemma: str, part: Part) -> bool:
    if part == "adverb":
        return any(each in _FEELINGS or _is_feeling(each, "adjective") for each in lexicon.relatives(lemma))
    if part == "adjective":
        return any(each.field == "feeling" for each in _about(lemma)) or field_of(lemma, "verb") == "emotion"
    return field_of(lemma, part) in ("feeling", "motive", "emotion")


@_cached
def is_condition(adjective: str) -> bool:
    """Of the body: "unconscious", "blind", "feverish"."""
    return any(_is_under(each, kinds.CONDITIONS) for each in _about(adjective))


def _about(adjective: str) -> list[Meaning]:
    own = lexicon.meanings(adjective, "adjective")[:1]
    heads = [lexicon.meaning(id) for each in own for id in each.broader]
    return [lexicon.meaning(id) for each in (*own, *heads) for id in each.about]


@_cached
def gender_of(noun: str) -> str | None:
    first = lexicon.meanings(noun, "noun")[:1]
    if (
        noun in _GENDERS
        or noun in _EITHER_GENDER
        or noun.endswith("ful")
        or not any(each.field == "person" for each in first)
    ):
        return _GENDERS.get(noun)
    if noun.endswith(("ess", "woman", "trix")) or _is_under(first[0], kinds.WOMEN):
        return "Female"
    return "Male" if _is_under(first[0], kinds.MEN) else None


def is_tie(token: Token) -> bool:
    """A word for kin or lovers: "sister", "ex-husband". A "partner" may be neither."""
    are_ties = [sense.deed in KINSHIP for sense in token.senses if sense.is_title]
    return any(are_ties) and (all(are_ties) or is_relative(token.wording[-1].lemma))


def is_weighty(token: Token) -> bool:
    return any(sense.deed in GRAVE_DEEDS and not sense.vague for sense in token.senses)


def is_harmless(token: Token) -> bool:
    """Whether it is listed as asserting nothing by itself."""
    if token.is_verb:
        return token.lemma in _HARMLESS_VERBS or token.is_auxiliary
    return token.lemma in HARMLESS_WORDS or token.word in HARMLESS_WORDS


def is_mere_filler(token: Token) -> bool:
    """Harmless, and not the start of a longer wording."""
    return is_harmless(token) and not token.wording[1:]


def sorts_people(noun: str) -> bool:
    """Whether it fits some pawns and not others: "colonist", "beast", "woman"."""
    return noun in COLONISTS or noun in OUTSIDERS or noun in CREATURES or gender_of(noun) is not None


def is_a_body_of_others(noun: str) -> bool:
    """A faction by its name, or people who are not said to be ours: "tribespeople", "traders"."""
    return noun.startswith("@") or noun.endswith("people") or noun in OUTSIDERS or field_of(noun, "noun") == "person"


def is_airy(word: str) -> bool:
    """A noun for a mood, a stretch of time or nothing in particular: "gaiety", "week", "business"."""
    return word in HARMLESS_WORDS or any(field_of(each, "noun") in ("feeling", "time") for each in lemmas(word))


def is_abstract(noun: Token) -> bool:
    return noun.is_noun and (is_harmless(noun) or field_of(noun.lemma, "noun") in ABSTRACT_FIELDS)
