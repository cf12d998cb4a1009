"""The words that a search should find along with the one that was typed."""

from functools import cache

from studio_schemas import lexicon
from studio_schemas.catalogue.deeds import DEEDS, entries
from studio_schemas.catalogue.words.things import SAME_THING


def synonyms(word: str) -> set[str]:
    """The word, and the single words that a record may use for the same thing: "fight" for "brawl"."""
    return {word}.union(*(_groups().get(lemma, ()) for lemma in lexicon.lemmas(word.lower())))


@cache
def _groups() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for group in (line.split() for line in SAME_THING.strip().splitlines()):
        for word in group:
            found.setdefault(word, set()).update(group)
    for deed in DEEDS.values():
        words = [word for entry in entries(f"{deed.verbs},{deed.nouns}") if (word := entry.lstrip("<=")).isalpha()]
        # Records use a deed's plainest words, which lead its lists. The rest are too loose to search by.
        plainest = {*words[:2], *(entry.lstrip("<=") for entry in entries(deed.nouns)[:1])} & set(words)
        for word in words:
            found.setdefault(word, set()).update(plainest)
    return found
