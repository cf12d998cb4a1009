"""Puts a verb back together where something interrupts it.

Cut off from its "was", "shot" would read as the subject's doing, and cut off from "did", "recruit" as a noun.
"""

from factcheck.language import kinds, words
from factcheck.language.assembly import SET_OFF
from factcheck.language.tokens import Token, at

_SETTING_OFF = (*SET_OFF, ")")
_AMONG_VERBS = ("not", "then", "also", "later", "soon", "again")
_MOST_INTERRUPTIONS = 2
_MILD = kinds.HARMLESS_WORDS | kinds.EMPTY_VERBS | words.SAYING_VERBS
_NEVER_EMPTY = words.NEGATORS | {"nearly", "almost", "again", "once", "first", "last", "only"}


def join_verbs(tokens: list[Token]) -> list[Token]:
    """ "Bo was, it seems, shot" becomes "Bo was shot", and "tried, on Day 6, to tame" loses its commas."""
    marks = [index for index, token in enumerate(tokens) if token.word in _SETTING_OFF]
    for number, opens in enumerate(marks):
        first = at(tokens, opens + 1)
        is_a_new_clause = first.word in words.COORDINATORS and tokens[opens].word == ","
        for closes in marks[number + 1 : number + 1 + _MOST_INTERRUPTIONS]:
            may_interrupt = not is_a_new_clause or at(tokens, closes + 1).word == "to"
            if may_interrupt and _splits_a_verb(tokens[:opens], first, tokens[closes + 1 :]):
                inside = [each for each in tokens[opens:closes] if each.word not in _SETTING_OFF]
                is_a_remark = first.word not in words.PREPOSITIONS - {"as"} and all(map(_is_empty, inside))
                # In "tried, and managed, to", the second verb takes over.
                kept = [] if is_a_remark and (first.word, tokens[closes + 1].word) != ("and", "to") else inside
                return join_verbs([*tokens[:opens], *kept, *tokens[closes + 1 :]])
    return tokens


def _splits_a_verb(before: list[Token], first: Token, after: list[Token]) -> bool:
    last = next((each for each in reversed(before) if each.word not in _AMONG_VERBS), None)
    if last is None or last.kind != "word" or first.is_mention or not after or len(before) < 2:
        return False
    if after[0].word == "to":
        is_a_verb = words.commonest_part(last.word) == "verb" or last.word == "about"
        return is_a_verb and words.may_be(at(after, 1).word, "verb", "")
    lemmas, following = words.lemmas(last.word), at(after, _is_an_adverb(after[0]))
    if following.kind != "word" or before[-2].word in ("it", "as", "so"):
        return False
    if last.word in words.MODALS or "do" in lemmas:
        return words.may_be(following.word, "verb", "")
    return not lemmas.isdisjoint(("be", "get")) and (
        words.may_be(following.word, "verb", "past") or following.word == "the"
    )


def _is_an_adverb(token: Token) -> bool:
    return token.word in _AMONG_VERBS or token.word.endswith("ly")


def _is_empty(token: Token) -> bool:
    """A word of "it seems", "as they say" or "dear reader"."""
    is_mild = token.word in words.CLOSED or not words.lemmas(token.word).isdisjoint(_MILD)
    return token.kind == "word" and is_mild and token.word not in _NEVER_EMPTY
