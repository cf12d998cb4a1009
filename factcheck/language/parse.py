"""The stages of reading, in order. Nothing changes a parse once `parse` has returned it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from factcheck.language import words
from factcheck.language.assembly import assemble
from factcheck.language.clauses import Clause
from factcheck.language.deed_words import longest_wording, mark_wordings, parts_known_as
from factcheck.language.interruptions import join_verbs
from factcheck.language.numerals import read_numerals
from factcheck.language.parties import read_predicates
from factcheck.language.phrases import read_phrases
from factcheck.language.rewriting import exceptions, idioms
from factcheck.language.segments import read_segments
from factcheck.language.subjects import read_clauses
from factcheck.language.tagger import tag
from factcheck.language.times import TIME_WORDS, read_times
from factcheck.language.tokens import Token, TokenKind, quotations, tokenize, word_token, words_in

_NameSpan = tuple[TokenKind, int, int, str, frozenset[str]]


class Parse(NamedTuple):
    tokens: list[Token]
    clauses: list[Clause]


def parse(text: str, names: list[Token], labels: Iterable[str] = (), is_headline: bool = False) -> Parse:
    """`names` are those found in the text. Each of the `labels` is read as a thing, whatever words it is made of."""
    spans = tuple((name.kind, name.start, name.end, name.word, name.bearers) for name in names)
    return _parse(text, spans, frozenset(labels), is_headline)


@lru_cache(maxsize=2048)
def _parse(text: str, spans: tuple[_NameSpan, ...], labels: frozenset[str], is_headline: bool) -> Parse:
    """A draft is checked again after every change to it, and most of its lines have not changed."""
    names = [Token(kind, start, end, word, bearers=bearers) for kind, start, end, word, bearers in spans]
    tokens = tokenize(text, [*names, *quotations(text, names)])
    _mark_labels(tokens, labels)
    tokens = _one_after_another(tokens)
    # Idioms go first, as they hold words such as "one". Exceptions go last, as they look for numbers and times.
    tokens = exceptions().rewrite(read_times(read_numerals(_not_until(idioms().rewrite(tokens, longest_wording)))))
    tokens = join_verbs(tokens)
    tag(tokens, [parts_known_as(token.word) for token in tokens], is_headline)
    mark_wordings(tokens)
    clauses = read_clauses(assemble(read_segments(read_phrases(tokens))))
    read_predicates(clauses, is_headline)
    return Parse(tokens, clauses)


def _not_until(tokens: list[Token]) -> list[Token]:
    """ "He did not wake until Day 7" says that he woke then."""
    negator = None
    for index, token in enumerate(tokens):
        if token.word == "not" or token.kind == "mark" or token.word in words.COORDINATORS:
            negator = token if token.word == "not" else None
        elif negator and token.word in ("until", "till"):
            is_a_time = any(each.word in TIME_WORDS for each in tokens[index + 1 : index + 4])
            link = (
                [] if is_a_time and not tokens[index + 1].is_mention else [word_token("when", token.start, token.end)]
            )
            return [*(each for each in tokens[:index] if each is not negator), *link, *tokens[index + 1 :]]
    return tokens


def _one_after_another(tokens: list[Token]) -> list[Token]:
    """ "Raid after raid" is a run of raids, and puts nothing in order. "Day after day" is a time, and is left."""
    for index, (first, link, second) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        is_a_noun = first.kind == "word" and words.may_be(first.word, "noun") and first.word not in TIME_WORDS
        if is_a_noun and link.word in ("after", "upon") and second.word == first.word:
            run = [word_token(word, first.start, link.end) for word in ("a", "string", "of")]
            return [*tokens[:index], *run, *tokens[index + 2 :]]
    return tokens


def _mark_labels(tokens: list[Token], labels: Iterable[str]) -> None:
    written = [token.word for token in tokens]
    for label in labels:
        parts = list(dropwhile(words.DETERMINERS.__contains__, words_in(label)))
        # Alone, only a word such as "gunsmithing" could be taken for a verb.
        is_doubtful = bool(parts[1:]) or any(each.endswith("ing") and not parts_known_as(each) for each in parts)
        for index in range(len(tokens)) if is_doubtful and parts[0] in written else ():
            found = written[index : index + len(parts)]
            if found[:-1] == parts[:-1] and parts[-1] in (found[-1], found[-1].removesuffix("s")):
                for token in tokens[index : index + len(parts)]:
                    token.literal = True
