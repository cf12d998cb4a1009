""" "Most", "more than" and every superlative need a count over the archive."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.language import words
from factcheck.language.tokens import Token, at
from factcheck.sweeping import sweeping_words, tally_faults, unprovable
from studio_schemas.catalogue.words import absolutes

HOUSE_RULE = (
    "So do “most” and “more than”: “Ada has played the most games on record”. No other superlative can be proved."
)
_OF_SIZE = ("larger", "bigger", "smaller", "greater", "longer", "shorter", "heavier", "deadlier", "milder", "fiercer")
_HOW_OFTEN = ("often", "frequently")
_OF_MANNER = ("longer", "faster", "quicker", "harder", "louder", "sooner")
_RANKING = ("leading", "foremost", "premier", "preeminent")
_WORDS = words.word_set(absolutes.OF_COMPARISON)


def check(claim: Claim) -> Iterator[Fault]:
    yield from tally_faults(claim, is_comparison=True)
    for _, token in sweeping_words(claim, lambda token: _compares(claim, token)):
        yield unprovable(claim, token, "the most games on record")


def _compares(claim: Claim, token: Token) -> bool:
    if token.word in absolutes.THAN.split():
        following = claim.tokens[claim.tokens.index(token) + 1 :][:2]
        return not any(each.kind in ("number", "time") and not each.ordinal for each in following)
    if token.word in ("many", "much", "often"):
        return at(claim.tokens, claim.tokens.index(token) - 1).word == "as"
    if token.word == "more":
        # "Bo has built more", "more often": the "than" is left unsaid.
        index = claim.tokens.index(token)
        before, after = at(claim.tokens, index - 1), at(claim.tokens, index + 1)
        return after.word in _HOW_OFTEN or (before.is_verb and after.word in ("", ".", ",", "still", "yet"))
    if token.word in _OF_MANNER:
        # "Bo stayed longer".
        index = claim.tokens.index(token)
        if at(claim.tokens, index - 1).is_verb and at(claim.tokens, index + 1).word in ("", ".", ","):
            return True
    is_stressed = at(claim.tokens, claim.tokens.index(token) - 1).word in absolutes.MORE_SO.split()
    if is_stressed and token.word not in ("later", "earlier") and words.may_be(token.word, "adjective", "er"):
        return True
    noun = at(claim.tokens, claim.tokens.index(token) + 1)
    if token.word in _OF_SIZE and noun.is_noun and any(not each.is_title for each in noun.senses):
        # "A larger outbreak".
        return True
    if token.word in _RANKING and not token.is_verb and noun.is_noun:
        return not any(token.word in each.words for each in claim.receipts)
    is_superlative = (
        token.word != "latest"
        and words.may_be(token.word, "adjective", "est")
        and not (token.is_verb or (token.is_noun and words.commonest_part(token.word) == "noun"))
    )
    return token.word in _WORDS or token.lemma in _WORDS or is_superlative
