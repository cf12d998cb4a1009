"""Decides which of a topic's terms may be left aside without changing its subject."""

from collections.abc import Sequence

from newsroom.topics import loose_words
from newsroom.topics.terms import Term
from studio_schemas.names import fold


def with_optional_marked(text: str, terms: Sequence[Term], asks_for_news: bool) -> list[Term]:
    """The firmer the rest of the topic, the more of its other words are mere colour.

    Beside a kind of event, only a name or a particular thing counts: "the dragon raid" is no raid that we had. Beside
    one person nearly any word does, since without it the story could be on anything that they did.
    """

    def word_of(term: Term) -> str:
        """Empty if the term is not a single word that could be colour."""
        typed = fold(text[term.start : term.end])
        is_a_name = (term.start > 0 and text[term.start].isupper() and not text.istitle()) or typed.endswith("'s")
        return typed if term.kind == "words" and " " not in typed and not is_a_name else ""

    def is_vague(term: Term) -> bool:
        return term.is_optional or loose_words.is_vague(word_of(term))

    has_event = any(term.kind == "what" for term in terms)
    has_subject = any(term.kind in ("what", "words") and not is_vague(term) for term in terms)
    has_cast = sum(term.kind == "who" for term in terms) > 1

    def is_firm(term: Term) -> bool:
        return not (is_optional(term) if term.kind == "words" else term.is_optional)

    def is_optional(term: Term) -> bool:
        if term.kind != "words":
            is_beside_a_subject = any(each.kind in ("what", "words") and is_firm(each) for each in terms)
            return term.is_optional and (is_beside_a_subject or term.kind == "when")
        word = word_of(term)
        if word and has_event:
            following = (other for other in terms if other.kind == "what" and other.start > term.end)
            says_which = any(not text[term.end : other.start].strip() for other in following)
            return not loose_words.is_particular(word, says_which)
        # As in "poor Dunstan".
        describes = loose_words.is_modifier(word) and term is not terms[-1]
        return describes or (is_vague(term) and (has_subject or has_cast or asks_for_news))

    return [term._replace(is_optional=is_optional(term)) for term in terms]
