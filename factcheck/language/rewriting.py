"""Replaces each idiom, and each word that its neighbours excuse, with the plainer words that it is read as."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property

from factcheck.language import words
from factcheck.language.tokens import Token, at, word_token
from studio_schemas.catalogue.words.exceptions import EXCEPTIONS
from studio_schemas.catalogue.words.idioms import IDIOMS

TokenTest = Callable[[Token], bool]

_CLASSES: dict[str, TokenTest] = {
    "NAME": lambda token: token.is_mention,
    "PLACE": lambda token: token.kind == "place",
    "NUMBER": lambda token: token.kind in ("number", "age"),
    "TIME": lambda token: token.kind == "time",
    "MARK": lambda token: token.kind == "mark",
    "EDGE": lambda token: not token.word,
    "ANY": lambda token: token.kind != "mark",
    "THE": lambda token: token.possessive or token.word in words.DETERMINERS or token.word in ("his", "her"),
    "PREPOSITION": lambda token: token.word in words.PREPOSITIONS,
    "NOUN": lambda token: token.kind == "word" and words.may_be(token.word, "noun"),
    "ADJECTIVE": lambda token: token.kind == "word" and words.may_be(token.word, "adjective"),
    "ADVERB": lambda token: token.kind == "word" and token.word.endswith("ly"),
    "VERB": lambda token: token.kind == "word" and words.may_be(token.word, "verb"),
    "PAST": lambda token: token.kind == "word" and words.may_be(token.word, "verb", "past"),
    "PRESENT": lambda token: token.kind == "word" and words.may_be(token.word, "verb", "s"),
    "ING": lambda token: token.kind == "word" and words.may_be(token.word, "verb", "ing"),
}
# An idiom is written once, in the masculine.
ANY_GENDER = {
    "he": {"he", "she", "they"},
    "his": {"his", "her", "their", "its"},
    "him": {"him", "her", "them"},
    "himself": {"himself", "herself", "themselves"},
}


def is_word(token: Token, wanted: str) -> bool:
    """A dictionary form matches all its inflections, and an inflected word only itself."""
    if token.literal or token.kind not in ("word", "pronoun", "number", "mark"):
        return False
    return wanted in words.lemmas(token.word) or token.word in ANY_GENDER.get(wanted, ())


@cache
def _test(element: str) -> TokenTest:
    if element.startswith("!"):
        positive = _test(element[1:])
        return lambda token: not positive(token)
    if "|" in element:
        options = [_test(option) for option in element.split("|")]
        return lambda token: any(option(token) for option in options)
    return _CLASSES.get(element) or (lambda token: is_word(token, element))


class Rewrite:
    """One row. What stands in square brackets is replaced, or else the whole pattern."""

    def __init__(self, pattern: str, reading: str) -> None:
        before, _, rest = pattern.rpartition("[")
        target, _, after = rest.partition("]")
        self.target = target.split()
        self.reading = reading.replace("-", "").split()
        self._before, self._after = before.split(), after.split()

    @cached_property
    def _tests(self) -> list[tuple[int, TokenTest]]:
        return list(enumerate(map(_test, [*self._before, *self.target, *self._after]), -len(self._before)))

    def matches(self, tokens: list[Token], index: int) -> bool:
        return all(test(at(tokens, index + offset)) for offset, test in self._tests)

    def applied(self, matched: list[Token]) -> list[Token]:
        start, end = matched[0].start, matched[-1].end
        plain = [word_token(word, start, end) for word in self.reading]
        inflected = (token.word for token, wanted in zip(matched, self.target, strict=True) if token.word != wanted)
        tenses = [form.ending for word in inflected for form in words.forms(word) if form.part == "verb"]
        tenses += ["past"] if words.may_be(matched[0].word, "verb", "past") else []
        verbs = [token for token in plain if token.word not in self.target[:1] and words.may_be(token.word, "verb", "")]
        if verbs and tenses and verbs[0].word not in words.MODALS:
            verbs[0].ending = tenses[0]
        # "Did her bit" says little, but it does say "she".
        own = [each for each in matched if each.kind == "pronoun" and self.target[matched.index(each)] != "him"]
        reflexives = {"Male": "himself", "Female": "herself"}
        kept = [word_token(reflexives[words.GENDERED_PRONOUNS[each.word]], each.start, each.end) for each in own[:1]]
        return [*kept, *plain]


class RewriteTable:
    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        # By the first word and the second, which is "" for a row that has none or leaves it open.
        self._rows: dict[str, dict[str, list[Rewrite]]] = {}
        for row in (Rewrite(*each) for each in rows):
            second = "".join(row.target[1:2])
            second = second if second.isalpha() and second.islower() and second not in ANY_GENDER else ""
            for first in row.target[0].split("|"):
                self._rows.setdefault(first, {}).setdefault(second, []).append(row)

    def _row_at(self, tokens: list[Token], index: int) -> Rewrite | None:
        if self._rows.keys().isdisjoint(words.lemmas(tokens[index].word)):
            return None
        found = [
            row
            for first in words.lemmas(tokens[index].word)
            if (by_second := self._rows.get(first))
            for second in (*words.lemmas(at(tokens, index + 1).word), "")
            for row in by_second.get(second, ())
            if row.matches(tokens, index)
        ]
        return max(found, key=lambda row: (len(row.target), row.target, row.reading), default=None)

    def rewrite(self, tokens: list[Token]) -> list[Token]:
        rewritten: list[Token] = []
        index = 0
        while index < len(tokens):
            row = self._row_at(tokens, index)
            length = len(row.target) if row else 1
            rewritten += row.applied(tokens[index : index + length]) if row else [tokens[index]]
            index += length
        return rewritten


@cache
def idioms() -> RewriteTable:
    rows = (row.partition("=") for row in IDIOMS.split(";"))
    return RewriteTable((phrase, reading) for phrase, _, reading in rows if phrase.strip())


@cache
def exceptions() -> RewriteTable:
    return RewriteTable((row.pattern, row.reading) for row in EXCEPTIONS)
