"""Groups tagged words into noun phrases."""

from dataclasses import dataclass, field
from typing import cast

from factcheck.language import kinds, words
from factcheck.language.numerals import ADVERBIAL
from factcheck.language.tokens import Token, at

_NOMINAL = ("determiner", "owner", "number", "adjective", "noun", "plural", "name")
_DEFINITE = ("the", "that", "those", "this", "these", "their", "its", "our")


@dataclass(slots=True, eq=False)
class NounPhrase:
    tokens: list[Token]
    preposition: Token | None = None
    # The phrase that it hangs on, as "of gold" does on "a lump".
    follows: "NounPhrase | None" = None
    # The phrase that stands for the same person: the name, for "her brother" in "her brother Cy".
    describes: "NounPhrase | None" = None
    # All the members of its list, as in "Ada, Bo and Cy". Empty if it is in none.
    list_members: list["NounPhrase"] = field(default_factory=list)
    # The last possessive in it, or whom "whose" stands for.
    owner: Token | None = None

    def __post_init__(self) -> None:
        self.owner = next((token for token in reversed(self.tokens) if token.possessive), None)

    @property
    def head(self) -> Token:
        last = self.tokens[-1]
        return last.part_of if last.part_of in self.tokens and last.part_of else last

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def governor(self) -> str:
        return self.preposition.word if self.preposition else ""

    @property
    def number(self) -> Token | None:
        return next((token for token in self.tokens if token.kind == "number"), None)

    @property
    def is_name(self) -> bool:
        return self.head.is_mention and not self.head.possessive

    @property
    def is_direct(self) -> bool:
        """It has no preposition but one that is part of a deed's wording, as in "broke up with Bo"."""
        return self.preposition is None or self.preposition.part_of is not None

    @property
    def is_definite(self) -> bool:
        """It takes for granted that the reader knows which: "the raid", "her wedding"."""
        return self.owner is not None or any(token.word in _DEFINITE for token in self.tokens[:2])

    @property
    def is_frequency(self) -> bool:
        """ "Twice", "three more times"."""
        return self.tokens[0].word in ADVERBIAL or self.head.lemma in ("time", "occasion")

    @property
    def is_someone(self) -> bool:
        """A name, or a word for a person or an animal."""
        head = self.head
        is_titled = any(sense.is_title for sense in head.senses)
        return self.is_name or is_titled or (head.is_noun and kinds.is_creature(head.lemma))


Item = Token | NounPhrase


def read_phrases(tokens: list[Token]) -> list[Item]:
    """The tokens in order, with each noun phrase's as one item."""
    items: list[Item] = []
    index = 0
    while index < len(tokens):
        if tokens[index].tag not in _NOMINAL:
            items.append(tokens[index])
            index += 1
            continue
        end = index + 1
        while end < len(tokens) and _goes_on(tokens, index, end):
            end += 1
        phrase = NounPhrase(tokens[index:end])
        if phrase.is_name and end - index > 1:
            # "Her brother Cy" is a name, and a description of its bearer.
            description, phrase = NounPhrase(tokens[index : end - 1]), NounPhrase([tokens[end - 1]])
            _attach(phrase, items)
            description.describes = phrase
            items.append(description)
        elif _names_the_one_before(phrase, items, at(tokens, end)):
            description = cast(NounPhrase, items[-2])
            phrase.preposition, phrase.follows = description.preposition, description.follows
            description.preposition, description.follows, description.describes = None, None, phrase
            items.pop()
            end += at(tokens, end).word == "," and at(tokens, end + 1).is_finite
        elif (
            phrase.tokens[0].word == "the"
            and phrase.is_someone
            and isinstance(last := items[-1] if items else None, NounPhrase)
            and last.head.kind == "person"
        ):
            # "Rex the terrier".
            phrase.describes = last
        else:
            _attach(phrase, items)
        items.append(phrase)
        index = end
    return items


def _goes_on(tokens: list[Token], start: int, index: int) -> bool:
    previous, token, following = tokens[index - 1], tokens[index], at(tokens, index + 1)
    if token.hyphenated or (
        token.part_of is not None and token.part_of.is_noun and token.part_of in tokens[start:index]
    ):
        return True
    if previous.word in ADVERBIAL or token.word in ADVERBIAL:
        return token.word == "more"
    if previous.is_noun and not previous.possessive:
        return token.kind == "person" or (token.tag in ("noun", "plural", "adjective") and not token.part_of)
    if previous.tag == "name":
        return previous.kind in ("place", "quote") and token.is_noun
    if token.tag == "link":
        return previous.tag == following.tag == "adjective" and token.word in (",", "and")
    if token.tag in ("adverb", "time"):
        return following.tag in ("adjective", "noun", "plural") and (previous.tag != "number" or token.tag != "time")
    if previous.tag == "number" and previous.kind != "age":
        return (
            token.tag in _NOMINAL
            and token.tag != "owner"
            and (token.tag != "determiner" or token.word[0] in "mos")
            and token.word != "it"
            and not token.is_mention
        )
    is_stranded = previous.possessive and token.tag in ("determiner", "owner") and token.word not in ("other", "many")
    return token.tag in _NOMINAL and not is_stranded and token.kind != "pronoun"


def _attach(phrase: NounPhrase, items: list[Item]) -> None:
    before = [item for item in items[-3:] if not (isinstance(item, Token) and item.tag == "adverb")]
    is_particle = (
        before[:-1]
        and isinstance(before[-2], Token)
        and before[-2].is_verb
        and isinstance(before[-1], Token)
        and before[-1].word in words.PARTICLES
    )
    if before and isinstance(before[-1], Token) and before[-1].tag == "preposition" and not is_particle:
        phrase.preposition = before[-1]
        phrase.follows = before[-2] if before[:-1] and isinstance(before[-2], NounPhrase) else None


def _names_the_one_before(phrase: NounPhrase, items: list[Item], following: Token) -> bool:
    """ "Mal's own wife, Penelope,"."""
    if phrase.head.kind != "person" or len(items) < 2 or not phrase.is_name:
        return False
    description, comma = items[-2:]
    is_set_off = isinstance(comma, Token) and comma.word in (",", "—", ":") and not following.is_verb
    is_closed = following.kind in ("mark", "time") or following.tag == "preposition"
    is_described = isinstance(description, NounPhrase) and description.is_someone and not description.is_name
    return is_set_off and is_closed and is_described and not _is_in_apposition(items)


def _is_in_apposition(items: list[Item]) -> bool:
    """In "Ada, a cook, Bo and Cy", the cook is not Bo."""
    return (
        len(items) > 3
        and isinstance(items[-4], NounPhrase)
        and items[-4].is_name
        and isinstance(items[-3], Token)
        and items[-3].word == ","
    )
