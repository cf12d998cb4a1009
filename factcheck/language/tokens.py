"""Cuts text into words, names, numbers, quotations and marks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from factcheck.language import words
from studio_schemas.lexicon import Ending, Part
from studio_schemas.names import fold

if TYPE_CHECKING:
    from factcheck.language.deed_words import Sense
    from factcheck.language.times import TimeSpan

# "person" is a pawn's name, "place" a faction's or a settlement's, and "pronoun" a "he" or a "she".
TokenKind = Literal["word", "person", "pronoun", "place", "number", "age", "time", "quote", "mark"]

_PIECES = re.compile(
    r"(?P<number>(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?:st|nd|rd|th)?(?![^\W_])|(?<=\bx)\d+|\d+(?=[xh]\b))"
    r"|(?P<word>x(?=\d+\b)|[a-z](?:\.[a-z]){2,}\b|[^\W_]+(?:'[a-z]{1,2}\b|(?<=s)'(?= \w))?|[%&$])"
    r"|(?P<mark>(?<=\s)-(?=\s)|--|(?<=\d)-(?=\d)|[,;:.!?()—…])"
    r"|(?P<other>[^\s'\"*/#_-])"
)
_QUOTATIONS = re.compile(r"\"([^\"]{1,2000})\"|(?<![\w'])'(?=\w)((?:[^']|(?<=\w)'(?=\w)){1,400})'(?!\w)")
_POSSESSIVE = re.compile(r"'s\b|(?<=s)'(?= )")
_CONTRACTIONS = {"ll": "will", "d": "would", "ve": "have", "re": "are", "m": "am"}
_SHORTENED = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_SYMBOLS = {"%": "percent", "&": "and", "$": "silver"}
_TAKE_IS = frozenset({"it", "he", "she", "that", "what", "who", "there", "here", "let", "where", "how"})
_ABBREVIATIONS = frozenset({"mr", "mrs", "ms", "dr", "vs", "st"})
# A figure of some hundred digits would otherwise be infinite.
_HUGE = 1e18
VERB_TAGS = frozenset({"past", "present", "base", "participle", "ing", "modal"})
NOUN_TAGS = frozenset({"noun", "plural"})


@dataclass(slots=True, eq=False)
class Token:
    kind: TokenKind
    start: int
    end: int
    word: str
    possessive: bool = False
    # A hyphen joins it to the word before.
    hyphenated: bool = False
    # Part of a label that a receipt holds, so "gas operation" is not surgery.
    literal: bool = False
    # Whom a name may stand for.
    bearers: frozenset[str] = frozenset()
    value: float = 0
    ordinal: bool = False
    time: "TimeSpan | None" = None
    # A word that stands in for an idiom keeps the idiom's tense.
    ending: Ending | None = None
    # Its part of speech (see `tagger.py`), and its dictionary form as that.
    tag: str = ""
    lemma: str = ""
    # On the first word of a deed's wording: what it may mean, and all its words. On the rest: that first word.
    senses: "tuple[Sense, ...]" = ()
    wording: tuple["Token", ...] = ()
    part_of: "Token | None" = None

    # These are asked of every word by every rule, so they are worked out once.
    is_mention: bool = field(init=False)
    is_verb: bool = False
    is_noun: bool = False
    is_auxiliary: bool = False
    is_finite: bool = False
    # A noun, an adjective, an adverb of manner, or a verb other than "be", "have" and "do".
    is_content: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_mention = self.kind in ("person", "pronoun")
        self.is_content = self.kind == "word" and self.word not in words.CLOSED and self.word.isalnum()

    def set_tag(self, tag: str) -> None:
        self.tag, self.is_verb, self.is_noun = tag, tag in VERB_TAGS, tag in NOUN_TAGS
        self.is_finite = tag in ("past", "present", "modal")
        self.is_auxiliary = tag == "modal" or (self.is_verb and self.lemma in words.AUXILIARIES)
        is_open = self.is_verb or self.is_noun or self.word not in words.CLOSED
        self.is_content = self.kind == "word" and is_open and not self.is_auxiliary and self.word.isalnum()

    @property
    def part(self) -> Part:
        """Its part of speech, as the lexicon has them."""
        if self.is_verb or self.is_noun:
            return "verb" if self.is_verb else "noun"
        return "adverb" if self.tag == "adverb" else "adjective"


EDGE = Token("mark", 0, 0, "")


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def word_token(word: str, start: int, end: int) -> Token:
    kind: TokenKind = "mark" if word == "," else "pronoun" if word in words.GENDERED_PRONOUNS else "word"
    return Token(kind, start, end, word)


def quotations(text: str, names: list[Token]) -> list[Token]:
    """What stands in quotation marks, other than a nickname."""
    plain = fold(text)
    if '"' not in plain and plain.count("'") < 2:
        return []
    folded = list(plain)
    for name in names:
        folded[name.start : name.end] = "n" * (name.end - name.start)
    whole_names = {(name.start, name.end) for name in names}
    return [
        Token("quote", match.start(), match.end(), plain[match.start() + 1 : match.end() - 1])
        for match in _QUOTATIONS.finditer("".join(folded))
        if (match.start() + 1, match.end() - 1) not in whole_names
    ]


def tokenize(text: str, spans: Iterable[Token] = ()) -> list[Token]:
    """`spans` are the names and quotations already found. One inside another is dropped."""
    folded = fold(text)
    tokens: list[Token] = []
    position = 0
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.start >= position:
            tokens.extend(_pieces(folded, position, span.start))
            tokens.append(span)
            ending = _POSSESSIVE.match(folded, span.end)
            span.possessive = bool(ending)
            position = ending.end() if ending else span.end
    tokens.extend(_pieces(folded, position, len(folded)))
    kept = []
    previous = EDGE
    for token in tokens:
        token.hyphenated = token.start == previous.end + 1 and folded[previous.end] == "-" and previous.kind != "mark"
        # "K-9" and "T-800" are names of things.
        if (
            token.kind == "number"
            and token.hyphenated
            and previous.kind == "word"
            and len(previous.word) < 3
            and previous.word.isalpha()
            and previous.word not in words.CLOSED
        ):
            token.literal = True
        if token.word != "." or previous.word not in _ABBREVIATIONS:
            kept.append(token)
        previous = token
    return kept


@lru_cache(maxsize=4096)
def words_in(label: str) -> list[str]:
    return [token.word for token in tokenize(label)]


def _pieces(folded: str, start: int, end: int) -> Iterator[Token]:
    for match in _PIECES.finditer(folded, start, end):
        piece, (first, last) = match[0], match.span()
        if match.lastgroup == "mark":
            yield Token("mark", first, last, piece)
        elif match.lastgroup == "number":
            digits = piece.rstrip("stndrh")
            value = max(-_HUGE, min(float(digits.replace(",", "")), _HUGE))
            yield Token("number", first, last, piece, value=value, ordinal=digits != piece)
        elif "'" in piece or piece == "cannot":
            yield from _contracted(piece.replace("cannot", "can't"), first, last)
        else:
            yield word_token(_SYMBOLS.get(piece) or piece.replace(".", ""), first, last)


def _contracted(piece: str, start: int, end: int) -> Iterator[Token]:
    word, _, ending = piece.partition("'")
    if ending == "t":
        yield word_token(_SHORTENED.get(word[:-1], word[:-1]), start, end)
        yield word_token("not", start, end)
    elif ending in _CONTRACTIONS or (ending == "s" and word in _TAKE_IS):
        yield word_token(word, start, end)
        yield word_token(_CONTRACTIONS.get(ending, "is"), start, end)
    else:
        token = word_token(word if ending in ("s", "") else piece, start, end)
        token.possessive = ending in ("s", "")
        yield token
