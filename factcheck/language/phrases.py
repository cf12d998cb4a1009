"""Groups tagged words into noun phrases."""

from dataclasses import dataclass, field

from factcheck.language import kinds, words
from factcheck.language.numerals import ADVERBIAL
from factcheck.language.tokens import EDGE, Token, at

_NOMINAL = ("determiner", "owner", "number", "adjective", "noun", "plural", "name")
_DESCRIBING = ("adjective", "noun", "plural")
_AFTER_A_NUMBER = ("more", "other", "others", "such", "many", "several")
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

    head: Token = field(init=False)
    start: int = field(init=False)
    is_name: bool = field(init=False)

    def __post_init__(self) -> None:
        for token in self.tokens:
            self.owner = token if token.possessive else self.owner
        last = self.tokens[-1]
        self.head = last.part_of if last.part_of and last.part_of in self.tokens else last
        self.start = self.tokens[0].start
        self.is_name = self.head.is_mention and not self.head.possessive

    @property
    def governor(self) -> str:
        return self.preposition.word if self.preposition else ""

    @property
    def number(self) -> Token | None:
        return next((token for token in self.tokens if token.kind == "number"), None)

    @property
    def whole_list(self) -> list["NounPhrase"]:
        return self.list_members or [self]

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
        is_an_age = head.kind == "age" and self.tokens[0].tag == "determiner"
        is_a_calling = self.tokens[1:] != [] and any(each.word == "former" for each in self.tokens[:2])
        return (
            self.is_name or is_titled or is_an_age or is_a_calling or (head.is_noun and kinds.is_creature(head.lemma))
        )


Item = Token | NounPhrase


def read_phrases(tokens: list[Token]) -> list[Item]:
    """The tokens in order, with each noun phrase's as one item."""
    items: list[Item] = []
    index = 0
    while index < len(tokens):
        end = index + 1
        if tokens[index].tag not in _NOMINAL:
            items.append(tokens[index])
        else:
            while end < len(tokens) and _goes_on(tokens, index, end):
                end += 1
            was_set_off = _place(NounPhrase(tokens[index:end]), items, at(tokens, end))
            # In "her brother, Cy, left", the second comma does not part the subject from its verb.
            end += was_set_off and at(tokens, end).word == "," and at(tokens, end + 1).is_finite
        index = end
    return items


def _goes_on(tokens: list[Token], start: int, index: int) -> bool:
    previous, token, following = tokens[index - 1], tokens[index], at(tokens, index + 1)
    if token.hyphenated or (token.part_of and token.part_of.is_noun and token.part_of in tokens[start:index]):
        return True
    if previous.word in ADVERBIAL or token.word in ADVERBIAL:
        return token.word == "more"
    if previous.is_noun and not previous.possessive:
        return (
            token.kind == "person"
            or (token.kind == "age" and previous.hyphenated)
            or (token.tag in _DESCRIBING and not token.part_of)
        )
    if previous.tag == "name":
        return previous.kind in ("place", "quote") and token.is_noun
    if token.tag == "link":
        return previous.tag == following.tag == "adjective" and token.word in (",", "and")
    if token.tag in ("adverb", "time"):
        return following.tag in _DESCRIBING and not (previous.kind == "number" and token.time)
    if previous.kind == "number":
        return token.tag in (*_DESCRIBING, "number") or token.word in _AFTER_A_NUMBER or token.kind == "place"
    if previous.possessive and token.tag in ("determiner", "owner"):
        return token.word in _AFTER_A_NUMBER
    return token.tag in _NOMINAL and token.kind != "pronoun"


def _place(phrase: NounPhrase, items: list[Item], following: Token) -> bool:
    """Adds the phrase to the items. True if it was a name set off by a comma from a description of its bearer."""
    last = items[-1] if items else None
    if phrase.is_name and phrase.tokens[1:]:
        # "Her brother Cy" is a name, and a description of its bearer.
        name = NounPhrase(phrase.tokens[-1:])
        earlier = _description_before(name, items, following) if following.word == "," else None
        if earlier and earlier.owner:
            # "Her husband, former manager Kirk,".
            name.preposition, name.follows = earlier.preposition, earlier.follows
            earlier.preposition, earlier.follows, earlier.describes = None, None, name
            items.pop()
        else:
            _attach(name, items)
        items += [NounPhrase(phrase.tokens[:-1], describes=name), name]
        return bool(earlier and earlier.owner)
    if description := _description_before(phrase, items, following):
        phrase.preposition, phrase.follows = description.preposition, description.follows
        description.preposition, description.follows, description.describes = None, None, phrase
        items[-1] = phrase
        return True
    if (
        isinstance(last, NounPhrase)
        and last.head.kind == "person"
        and phrase.tokens[0].word == "the"
        and phrase.is_someone
    ):
        # "Rex the terrier".
        phrase.describes = last
    else:
        _attach(phrase, items)
    items.append(phrase)
    return False


def as_token(item: Item | None) -> Token:
    return item if isinstance(item, Token) else EDGE


def _attach(phrase: NounPhrase, items: list[Item]) -> None:
    *_, host, previous = [None, None, *(item for item in items[-3:] if as_token(item).tag != "adverb")]
    preposition = as_token(previous)
    is_a_particle = as_token(host).is_verb and preposition.word in words.PARTICLES
    if preposition.tag == "preposition" and not is_a_particle:
        phrase.preposition, phrase.follows = preposition, host if isinstance(host, NounPhrase) else None


def _description_before(name: NounPhrase, items: list[Item], following: Token) -> NounPhrase | None:
    """ "Mal's own wife, Penelope,". In "Ada, a cook, Bo and Cy", the cook is not Bo."""
    *_, holder, opening, description, comma = [None, None, None, None, *items[-4:]]
    if not (name.is_name and name.head.kind == "person" and isinstance(description, NounPhrase)):
        return None
    is_set_off = as_token(comma).word in (",", "—", ":") and (
        following.kind in ("mark", "time") or following.tag == "preposition"
    )
    is_anothers = isinstance(holder, NounPhrase) and holder.is_name and as_token(opening).word == ","
    # "Her husband, Bo, her son, Cy".
    is_anothers = is_anothers and not (description.owner and kinds.is_tie(description.head))
    is_a_pet = description.owner is not None and not words.is_english(description.head.word)
    return (
        description
        if is_set_off and (description.is_someone or is_a_pet) and not (description.is_name or is_anothers)
        else None
    )
