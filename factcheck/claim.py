"""One sentence under examination, and what the story has told before it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from factcheck.archive_counts import Census, Source
from factcheck.directory import KIND, UNLISTED, Directory
from factcheck.language import words
from factcheck.language.clauses import Clause, read_clauses
from factcheck.language.lexicon import mark_phrases, rewrite
from factcheck.language.numerals import read_numerals
from factcheck.language.predicates import Predicate, Statement
from factcheck.language.times import read_times
from factcheck.language.tokens import Token, at, quotations, tokenize
from factcheck.pool import Pool
from factcheck.receipt import Fact, Receipt, backed_by
from studio_schemas.catalogue.words import things
from studio_schemas.names import fold
from studio_schemas.pawn import Pawn

_ANY_CREATURE = words.CREATURES | words.stems(things.KINDS_OF_CREATURE)


class Fault(NamedTuple):
    rule: str
    tokens: Sequence[Token]
    reason: str
    fix: str | None = None
    suggested: Sequence[str] = ()


class Count(NamedTuple):
    """A tally that the checker has taken."""

    question: str
    answer: str
    pool: Pool


class Backing(NamedTuple):
    """What bears out one deed, and which of those receipts bear it out for each person named."""

    facts: dict[Receipt, Fact]
    by_mention: dict[Token, set[Receipt]]


@dataclass(eq=False)
class Support:
    """The receipts that still bear out a clause, as each rule narrows them."""

    statement: Statement
    witnesses: set[Receipt]
    # Each part of the clause, with the receipts of which it needs at least one.
    needs: list[tuple[Sequence[Token], set[Receipt]]] = field(default_factory=list)
    deeds: dict[Predicate, Backing] = field(default_factory=dict)
    # Receipts for what the clause mentions in passing: "the mad hare", "during the raid".
    beside: set[Receipt] = field(default_factory=set)
    failed: bool = False

    @property
    def clause(self) -> Clause:
        return self.statement.clause

    @property
    def events(self) -> list[Receipt]:
        """The witnesses that tell of something happening, oldest first."""
        return in_order(receipt for receipt in self.witnesses if not receipt.is_standing_fact)

    def narrow(self, receipts: set[Receipt]) -> Sequence[Token] | None:
        """Keeps only these witnesses. If that would leave a part of the clause unbacked, returns that part."""
        kept = self.witnesses & receipts
        unmet = next((tokens for tokens, backers in self.needs if not backers & kept), None if kept else [])
        if unmet is None:
            self.witnesses = kept
        return unmet


@dataclass
class Story:
    """What a reader knows on reaching a sentence."""

    directory: Directory
    source: Source
    census: Census
    # For each earlier sentence that names anyone: its subjects, and everyone that it names.
    named: list[tuple[list[frozenset[str]], list[frozenset[str]]]] = field(default_factory=list)
    cited: list[Receipt] = field(default_factory=list)
    last_events: list[Receipt] = field(default_factory=list)
    last_days: set[int] = field(default_factory=set)


@dataclass(eq=False)
class Claim:
    text: str
    receipts: list[Receipt]
    story: Story
    # For a headline or dek: the receipts of each sentence of the body.
    body: list[list[Receipt]] | None = None
    is_headline: bool = False
    tokens: list[Token] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    supports: list[Support] = field(default_factory=list)
    counts: list[Count] = field(default_factory=list)
    # For a "he" or "she" that is not the latest subject: who that subject was.
    turned_from: dict[Token, frozenset[str]] = field(default_factory=dict)
    cast: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.cast = set().union(*(receipt.cast for receipt in self.receipts))
        unlisted = {
            name for receipt in self.receipts for name in receipt.own_names if UNLISTED + fold(name) in self.cast
        }
        names = self.story.directory.names_in(self.text, self.cast, unlisted)
        tokens = tokenize(self.text, [*names, *quotations(self.text, names)])
        self._mark_labels(tokens)
        self.tokens = read_times(read_numerals(rewrite(self._with_creatures(tokens))))
        mark_phrases(self.tokens)

    def read(self) -> None:
        self.clauses = read_clauses(self.tokens)

    def pawns(self, bearers: Iterable[str]) -> list[Pawn]:
        known = self.story.directory.pawns
        return [known[bearer] for bearer in sorted(known.keys() & bearers)]

    def quote(self, tokens: Sequence[Token]) -> str:
        return f"“{self.text[min(each.start for each in tokens) : max(each.end for each in tokens)]}”"

    def _mark_labels(self, tokens: list[Token]) -> None:
        labels = {receipt.record.subject.label for receipt in self.receipts if receipt.record.subject}
        present = {token.word for token in tokens}
        for label in labels:
            parts = [token.word for token in tokenize(label)]
            if len(parts) > 1 and parts[0] in present:
                for index in range(len(tokens)):
                    if [token.word for token in tokens[index : index + len(parts)]] == parts:
                        for token in tokens[index : index + len(parts)]:
                            token.literal = True

    def _with_creatures(self, tokens: list[Token]) -> list[Token]:
        """Reads "a polar bear", "the bear" and "the beast" as the animals that the receipts hold."""
        kinds: dict[tuple[str, ...], set[str]] = {}
        for pawn in self.pawns(self.cast):
            if not pawn.humanlike:
                for label in filter(None, {pawn.species, None if pawn.named else pawn.name}):
                    parts = tuple(token.stem for token in tokenize(label) if token.kind == "word")
                    broader = words.CREATURES.union(*(backed_by().get(part, ()) for part in parts[-1:])) & _ANY_CREATURE
                    for key in (
                        parts,
                        parts[-1:],
                        (words.stem(fold(label).replace(" ", "")),),
                        *((word,) for word in broader),
                    ):
                        kinds.setdefault(key, set()).add(pawn.id)
        if not kinds:
            return tokens
        joined: list[Token] = []
        index = 0
        while index < len(tokens):
            keys = [tuple(each.stem for each in tokens[index : index + length]) for length in (3, 2, 1)]
            key = next((each for each in keys if each in kinds and not tokens[index].literal), ())
            if key and not (key[0] in words.CREATURES and at(tokens, index + 1).stem in words.HARMLESS_NOUNS):
                last = tokens[index + len(key) - 1]
                bearers = frozenset({*kinds[key], KIND + key[-1]})
                joined.append(Token("described", tokens[index].start, last.end, last.word, last.stem, last.possessive))
                joined[-1].bearers = bearers
                index += len(key)
            else:
                joined.append(tokens[index])
                index += 1
        return joined


def in_order(receipts: Iterable[Receipt]) -> list[Receipt]:
    return sorted(receipts, key=lambda receipt: (receipt.tick, receipt.record.id))


def what_they_say(receipts: Iterable[Receipt], about: Sequence[Token] = ()) -> str:
    """Quotes the one that has most in common with these words."""

    def likeness(receipt: Receipt) -> int:
        telling = (token for token in about if token.word not in words.FUNCTION_WORDS)
        return sum(bool(token.bearers & receipt.cast) or token.stem in receipt.stems for token in telling)

    ordered = sorted(in_order(receipts), key=likeness, reverse=True)
    return ordered[0].says() + (f" ({len(ordered) - 1} more cited.)" if ordered[1:] else "") if ordered else ""
