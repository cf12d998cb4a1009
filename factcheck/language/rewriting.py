"""Replaces each idiom, and each word that its neighbours excuse, with the plainer words that it is read as."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from factcheck.language import kinds, numerals, words
from factcheck.language.tokens import Token, at, word_token
from studio_schemas.catalogue.words.exceptions import EXCEPTIONS
from studio_schemas.catalogue.words.idioms import IDIOMS
from studio_schemas.catalogue.words.sayings import FLOURISHES, SAYINGS
from studio_schemas.catalogue.words.turns_of_phrase import TURNS_OF_PHRASE

TokenTest = Callable[[Token], bool]

_CLASSES: dict[str, TokenTest] = {
    "NAME": lambda token: token.is_mention,
    "_": lambda token: token.is_mention or token.word in ("them", "their", "us", "our", "it", "its"),
    "PLACE": lambda token: token.kind == "place",
    "NUMBER": lambda token: token.kind in ("number", "age"),
    "TIME": lambda token: token.kind == "time",
    "ONE_TIME": lambda token: token.time is not None and not (token.time.kind == "on" and token.time.values[1:]),
    "MARK": lambda token: token.kind == "mark",
    "COUNT": lambda token: token.kind == "number" or token.word in numerals.NUMBER_WORDS,
    "EDGE": lambda token: not token.word,
    "ANY": lambda token: token.kind != "mark",
    "THE": lambda token: token.possessive or token.word in words.DETERMINERS or token.word in ("his", "her"),
    "PREPOSITION": lambda token: token.word in words.PREPOSITIONS,
    "NOUN": lambda token: token.kind == "word" and words.may_be(token.word, "noun"),
    "AIRY": lambda token: token.kind == "word" and kinds.is_airy(token.word),
    "MILD": lambda token: token.word in kinds.HARMLESS_WORDS,
    # Even as part of a label.
    "WOUND": lambda token: token.word in ("wound", "injury"),
    "WEAPON": lambda token: token.word in kinds.WEAPONS,
    "QUOTE": lambda token: token.kind == "quote",
    "ADJECTIVE": lambda token: token.kind == "word" and words.may_be(token.word, "adjective"),
    "ADVERB": lambda token: token.kind == "word" and token.word.endswith("ly"),
    "VERB": lambda token: token.kind == "word" and words.may_be(token.word, "verb"),
    "PAST": lambda token: token.kind == "word" and words.may_be(token.word, "verb", "past"),
    "PRESENT": lambda token: token.kind == "word" and words.may_be(token.word, "verb", "s"),
    "ING": lambda token: token.kind == "word" and words.may_be(token.word, "verb", "ing"),
}
_BEFORE_A_SAYING = "MARK|and|but|so|well|for|as|that|though|because|say"
_AFTER_A_SAYING = "MARK|and|but|as|for|though|when|that|here|indeed"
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
        plain = frozenset(each for each in element.split("|") if each not in _CLASSES and each not in ANY_GENDER)
        options = [_test(each) for each in element.split("|") if each not in plain]
        return lambda token: (
            any(is_word(token, each) for each in plain & words.lemmas(token.word))
            or any(option(token) for option in options)
        )
    return _CLASSES.get(element) or (lambda token: is_word(token, element))


class Rewrite:
    """One row. What stands in square brackets is replaced, or else the whole pattern."""

    def __init__(self, pattern: str, reading: str) -> None:
        before, _, rest = pattern.rpartition("[")
        target, _, after = rest.partition("]")
        self.target = target.split()
        self.reading = reading.replace("-", "").split()
        self._before, self._after = before.split(), after.split()
        self.size = len(self._before) + len(self.target) + len(self._after)

    @cached_property
    def _tests(self) -> list[tuple[int, TokenTest]]:
        return list(enumerate(map(_test, [*self._before, *self.target, *self._after]), -len(self._before)))

    def matches(self, tokens: list[Token], index: int) -> bool:
        for offset, test in self._tests:  # noqa: SIM110 - a generator costs twice as much, on the hottest path
            if not test(at(tokens, index + offset)):
                return False
        return True

    def applied(self, matched: list[Token]) -> list[Token]:
        start, end = matched[0].start, matched[-1].end
        pairs = list(zip(matched, self.target, strict=True))
        names = iter([token for token, wanted in pairs if wanted == "_"])
        # The "his" of a reading is in the gender that was written.
        written = {wanted: token.word for token, wanted in pairs if wanted in ANY_GENDER}
        plain = [
            next(names) if word == "_" else word_token(written.get(word, word), start, end) for word in self.reading
        ]
        own = [token for token in plain if token.start == start and token.kind == "word" and token not in matched]
        inflected = [token.word for token, wanted in pairs if token.word != wanted and token.kind == "word"]
        tenses = [
            form.ending for word in inflected for form in words.forms(word) if form.part == "verb" and form.ending
        ]
        tenses += ["past"] if words.may_be(matched[0].word, "verb", "past") else []
        verbs = [token for token in own if token.word not in self.target[:1] and words.may_be(token.word, "verb", "")]
        if verbs and tenses and verbs[0].word not in words.MODALS and self._is_a_verb_phrase:
            verbs[0].ending = tenses[0]
        # A phrase is a verb's subject only if it starts before it.
        for name, following in pairwise(plain):
            if following not in matched:
                following.start = max(following.start, name.start + name.is_mention)
        unbound = ("_",) if self.target[0] in ("bless", "god") else ("him", "_")
        # "Did her bit" says little, but it does say "she".
        pronouns = [token for token, wanted in pairs if token.kind == "pronoun" and wanted not in unbound]
        reflexives = {"Male": "himself", "Female": "herself"}
        is_the_subjects = self.target[0] not in ("with", "rest", "may") and "_" not in self.target
        kept = [word_token(reflexives[words.GENDERED_PRONOUNS[each.word]], each.start, each.end) for each in pronouns]
        return [*kept[:is_the_subjects], *plain]

    @property
    def _is_a_verb_phrase(self) -> bool:
        return self.reading[0] not in words.DETERMINERS


def _spellings(pattern: str) -> list[str]:
    """The pattern with and without each of its optional words."""
    before, bracket, rest = pattern.partition("(")
    optional, _, after = rest.partition(")")
    return [before + each + end for each in (optional, "") for end in _spellings(after)] if bracket else [pattern]


class RewriteTable:
    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        self._unread: dict[str, list[tuple[str, str]]] = {}
        for pattern, reading in rows:
            for first in pattern.rpartition("[")[2].split(None, 1)[0].rstrip("]").split("|"):
                self._unread.setdefault(first, []).append((pattern, reading))
        self._rows: dict[str, dict[str, list[Rewrite]]] = {}
        self._may_open_a_row = lru_cache(maxsize=50_000)(lambda word: bool(self._unread.keys() & words.lemmas(word)))
        self._candidates = lru_cache(maxsize=50_000)(self._opening_with)

    def _starting_with(self, first: str) -> dict[str, list[Rewrite]]:
        """By their second word, which is "" for a row that has none or leaves it open."""
        if first not in self._rows:
            by_second: dict[str, list[Rewrite]] = {}
            for pattern, reading in self._unread[first]:
                for row in (Rewrite(each, reading) for each in _spellings(pattern)):
                    for second in "".join(row.target[1:2]).split("|"):
                        is_fixed = second.isalpha() and second.islower() and second not in ANY_GENDER
                        by_second.setdefault(second if is_fixed else "", []).append(row)
            self._rows[first] = by_second
        return self._rows[first]

    def _opening_with(self, first: str, second: str) -> list[Rewrite]:
        """The rows that could match these two words, the longest first."""
        tables = map(self._starting_with, self._unread.keys() & words.lemmas(first))
        found = [row for table in tables for word in (*words.lemmas(second), "") for row in table.get(word, ())]
        return sorted(found, key=lambda row: (len(row.target), row.size, row.target, row.reading), reverse=True)

    def _row_at(self, tokens: list[Token], index: int) -> Rewrite | None:
        if not self._may_open_a_row(tokens[index].word):
            return None
        for row in self._candidates(tokens[index].word, at(tokens, index + 1).word):
            if row.matches(tokens, index):
                return row
        return None

    def rewrite(
        self,
        tokens: list[Token],
        reach: Callable[[list[Token], int], int] | None = None,
    ) -> list[Token]:
        """`reach` gives the length of a rival phrase at an index. A shorter row gives way to it."""
        rewritten: list[Token] = []
        index = 0
        while index < len(tokens):
            row = self._row_at(tokens, index)
            row = None if row and reach and reach(tokens, index) > len(row.target) else row
            length = len(row.target) if row else 1
            rewritten += row.applied(tokens[index : index + length]) if row else [tokens[index]]
            index += length
        return rewritten


@cache
def idioms() -> RewriteTable:
    rows = (row.partition("=") for row in f"{IDIOMS}{TURNS_OF_PHRASE}{FLOURISHES}".split(";")[:-1])
    sayings = ((f"{_BEFORE_A_SAYING} [{each}] {_AFTER_A_SAYING}", "") for each in SAYINGS.split(";")[:-1])
    return RewriteTable([*((phrase, reading) for phrase, _, reading in rows), *sayings])


@cache
def exceptions() -> RewriteTable:
    return RewriteTable((row.pattern, row.reading) for row in EXCEPTIONS)
