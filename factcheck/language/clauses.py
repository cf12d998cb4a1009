"""One clause of a sentence."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import EDGE, Token, at

if TYPE_CHECKING:
    from factcheck.language.predicates import Predicate

# A "description" is an appositive. An "elliptical" clause borrows the verb before it: "... and Bo on Day 6".
ClauseKind = Literal["full", "description", "elliptical", "fragment"]


@dataclass(slots=True, eq=False)
class Clause:
    kind: ClauseKind
    links: list[Token]
    tokens: list[Token]
    phrases: list[NounPhrase]
    verbs: list[Token]
    is_relative: bool
    is_subordinate: bool
    starts_afresh: bool
    # Its own, or borrowed from another clause.
    subject: list[NounPhrase] = field(default_factory=list)
    # Where the grammar leaves it open: "Ada chatted with Bo, wearing nothing".
    other_subject: list[NounPhrase] = field(default_factory=list)
    # What a relative clause with a subject of its own is about: Bo, in "Bo, whom Ada shot".
    antecedent: list[NounPhrase] = field(default_factory=list)
    predicates: list["Predicate"] = field(default_factory=list)

    _words: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self._words = frozenset([token.word for token in self.tokens])

    def linked_by(self, *wanted: str) -> Token | None:
        return next((link for link in self.links if link.word in wanted), None) if self.links else None

    def has(self, *wanted: str) -> Token | None:
        if self._words.isdisjoint(wanted):
            return None
        return next((token for token in self.tokens if token.word in wanted and not token.literal), None)

    def before(self, token: Token) -> Token:
        return at(self.tokens, self.tokens.index(token) - 1) if token in self.tokens else EDGE

    def after(self, token: Token) -> Token:
        return at(self.tokens, self.tokens.index(token) + 1) if token in self.tokens else EDGE

    def phrase_of(self, token: Token) -> NounPhrase | None:
        return next((phrase for phrase in self.phrases if token in phrase.tokens), None)

    @property
    def times(self) -> list[Token]:
        return [token for token in self.tokens if token.time]

    @property
    def has_own_subject(self) -> bool:
        return bool(self.subject) and self.subject[0] in self.phrases

    @property
    def is_cleft(self) -> bool:
        return [each.lemma for each in self.tokens[:2]] == ["it", "be"] and at(self.tokens, 2).is_mention

    @property
    def is_main(self) -> bool:
        return self.kind != "description" and not (self.is_relative or self.is_subordinate)
