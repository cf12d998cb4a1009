"""Whether a receipt holds a word: as it stands, as a synonym, or as a kind of what the word names."""

from functools import cache, lru_cache

from factcheck.evidence.receipt import NOBODY, Receipt
from factcheck.language import kinds, words
from factcheck.language.tokens import Token
from studio_schemas import lexicon
from studio_schemas.catalogue.deeds import DEEDS
from studio_schemas.catalogue.words import things

# A modded label may be cut short: "Adv", "Mech".
_ABBREVIATION_LENGTHS = (3, 4)
_LONG_STEM = 8
_CONCRETE = kinds.SOLID_FIELDS | {"state"}


def backs(receipt: Receipt, token: Token) -> bool:
    if token.kind == "place":
        return not token.bearers.isdisjoint(receipt.cast)
    found = stand_ins(token.word, token.part) & receipt.words
    if token.is_verb:
        # Every record "has" or "is" something.
        found -= words.AUXILIARIES
        # Nor is to "power" to be "electrical".
        found = frozenset(
            each for each in found if words.commonest_part(each) != "adjective" or each[:4] == token.word[:4]
        )
        # To "track" is to "dog", but not where the receipt has a dog in it.
        found -= {each for each in found & receipt.labels if each != token.lemma and kinds.is_creature(each)}
    if found:
        return True
    shortened = (token.word[:length] for length in _ABBREVIATION_LENGTHS)
    if any(each in receipt.labels and not words.is_english(each) for each in shortened):
        return True
    if (
        len(token.word) > 4
        and not words.is_english(token.word)
        and any(each.startswith(token.word[: max(len(token.word) - 2, 5)]) for each in receipt.labels)
    ):
        return True
    if len(token.word) > _LONG_STEM and any(each.startswith(token.word[:-1]) for each in receipt.words):
        # "Gastronomy", of a "gastronomist".
        return True
    general = _as_a_broader_term(token.lemma) if token.is_noun else NOBODY
    return bool(general) and not general.isdisjoint(_kinds_in(receipt.words if receipt.is_notice else receipt.labels))


def is_prop(receipt: Receipt, token: Token) -> bool:
    """Whether a deed of the receipt makes the word fair, as a wedding does "aisle"."""
    lemmas = words.lemmas(token.word)
    return any(not lemmas.isdisjoint(_props(deed)) for deed in receipt.acts if deed in DEEDS and receipt.proves(deed))


@cache
def _props(deed: str) -> frozenset[str]:
    """ "Armed" and "arms" do not make an arm fair."""
    listed = DEEDS[deed].props.split()
    forms = NOBODY.union(*(words.lemmas(each) if not each.endswith("ing") else [each] for each in listed))
    return frozenset(each for each in forms if each in listed or kinds.field_of(each, "noun") != "body")


@lru_cache(maxsize=50_000)
def stand_ins(word: str, part: lexicon.Part) -> frozenset[str]:
    """The words, any one of which in a receipt backs this one."""
    own = words.lemmas(word)
    found = own.union(*map(lexicon.relatives, own), [word + "ly"])
    return found.union(*(_listed().get(each, ()) for each in found), lexicon.synonyms(word, part))


@cache
def _listed() -> dict[str, set[str]]:
    """The game's own usage, which no dictionary has: a "mech" is a mechanoid."""
    listed: dict[str, set[str]] = {}
    for line in (things.SAME_THING.strip() + things.KINDS_OF_THING).strip().splitlines():
        general, _, particular = line.partition(":")
        for word in general.split():
            listed.setdefault(word, set()).update((particular or general).split())
    return listed


@lru_cache(maxsize=4096)
def _kinds_in(own: frozenset[str]) -> frozenset[str]:
    return NOBODY.union(*map(_kinds_of, own))


def is_a_kind_of(noun: str, general: str) -> bool:
    return not _as_a_broader_term(general).isdisjoint(_kinds_of(noun))


@lru_cache(maxsize=50_000)
def _as_a_broader_term(noun: str) -> frozenset[str]:
    return frozenset(each.id for each in lexicon.meanings(noun, "noun")[:2] if each.field in (*_CONCRETE, "top"))


@lru_cache(maxsize=50_000)
def _kinds_of(noun: str) -> frozenset[str]:
    """Only of solid things and illnesses: an abstract word's broader terms drift too far from it."""
    meanings = [each for each in lexicon.main_meanings(noun, "noun") if each.field in _CONCRETE]
    return NOBODY.union(*(lexicon.ancestors(each.id) for each in meanings))
