"""One line under examination, and what the story has told before it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from factcheck.directory import Directory, is_in_title_case, opens_sentence
from factcheck.evidence.archive import ArchiveIndex, DeedPool, RecordSource
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.language import kinds
from factcheck.language.clauses import Clause
from factcheck.language.parse import parse
from factcheck.language.times import DATES
from factcheck.language.tokens import Token
from studio_schemas.pawn import Pawn

if TYPE_CHECKING:
    from factcheck.evidence.references import References
    from factcheck.evidence.support import Support

LineKind = Literal["headline", "dek", "claim", "aside"]
# The details that name a thing, as a record's subject does.
_NAMING_FIELDS = ("thing", "cause", "childhood", "adulthood")


class Fault(NamedTuple):
    """What a rule objects to. The checker adds the rule's name."""

    tokens: Sequence[Token]
    reason: str
    fix: str

    @property
    def start(self) -> int:
        return min(each.start for each in self.tokens)

    @property
    def end(self) -> int:
        return max(each.end for each in self.tokens)


@dataclass
class StorySoFar:
    """What a reader knows on reaching a line."""

    index: ArchiveIndex
    source: RecordSource
    # Each receipt of the whole body, and those of the sentences before this one.
    all_cited: list[Receipt]
    cited: list[Receipt] = field(default_factory=list)
    # For each earlier line that names anyone: its subjects, and everyone that it names.
    named: list[tuple[list[frozenset[str]], list[frozenset[str]]]] = field(default_factory=list)
    # The events that "then" and "two days later" may count from, the latest told first.
    anchors: list[list[Receipt]] = field(default_factory=list)
    # The days that "that day" may mean, and all that have been given by number.
    last_days: frozenset[int] = frozenset()
    stated_days: frozenset[int] = frozenset()
    # The words that the last claim's last clause needed a receipt for, which "so was Bo" says again.
    last_said: list[Token] = field(default_factory=list)
    # What the last claim's first wording had, and the fallback that stands in for it has not.
    dropped_names: frozenset[str] = frozenset()
    has_dropped_the_day: bool = False

    @property
    def directory(self) -> Directory:
        return self.index.directory

    def pool(self, deed: str) -> DeedPool:
        return self.index.pool(self.source, deed)

    def receipts(self, ids: Sequence[str]) -> list[Receipt]:
        return list(self.index.receipts(self.source, ids).values())


class Claim:
    # These two are filled in by `evidence.support.gather`.
    references: "References"
    supports: "list[Support]"

    def __init__(self, text: str, kind: LineKind, receipts: list[Receipt], story: StorySoFar) -> None:
        self.text, self.kind, self.receipts, self.story = text, kind, receipts, story
        self.cast = frozenset[str]().union(*(receipt.cast for receipt in receipts))
        unlisted = {name for each in receipts for name in each.unlisted}
        labels = {each.record.subject.label for each in receipts if each.record.subject and not each.is_standing_fact}
        labels |= {
            each.record.details[field] for each in receipts for field in _NAMING_FIELDS if field in each.record.details
        }
        # An "animal lover" is nobody's lover.
        profiled = (each.record.pawn_ids[0] for each in receipts if each.record.kind == "profile" and each.record.pawns)
        labels |= {trait for pawn in story.directory.known(profiled) for trait in pawn.traits if not trait.isalpha()}
        self.names = [each for each in story.directory.names_in(text, self.cast, unlisted) if self._is_meant(each)]
        self.tokens, self.clauses = parse(text, self.names, labels, kind == "headline")

    def _is_meant(self, name: Token) -> bool:
        """Where capitals say nothing, "Wolf" is the wolf of the receipts, and not somebody else called so."""
        is_a_word = not name.bearers & self.cast and any(name.word[1:] in each.labels for each in self.receipts)
        return not (is_a_word and (is_in_title_case(self.text) or opens_sentence(self.text, name.start)))

    @property
    def receipts_with_the_storys(self) -> list[Receipt]:
        """Its own come first. A record that is only being tried as a remedy is not yet among the story's."""
        return [*self.receipts, *self.story.all_cited]

    @property
    def sums_up(self) -> bool:
        """A headline or a dek answers to all that the body cites."""
        return self.kind in ("headline", "dek")

    @property
    def stated_days(self) -> frozenset[int]:
        dates = (each.time for each in self.tokens if each.time and each.time.kind in DATES)
        return frozenset(int(day) for time in dates for day in time.values)

    def pawns(self, bearers: Iterable[str]) -> list[Pawn]:
        return self.story.directory.known(bearers)

    def written(self, token: Token) -> str:
        return self.text[token.start : token.end].lower()

    def quote(self, tokens: Sequence[Token]) -> str:
        return f"“{self.text[min(each.start for each in tokens) : max(each.end for each in tokens)]}”"

    def what_they_say(self, receipts: Iterable[Receipt] = (), clause: Clause | None = None) -> str:
        """Quotes the one, of these or else of all that are cited, that has most in common with the clause or line."""
        tokens = [*clause.tokens, *(each.head for each in clause.subject)] if clause else self.tokens
        telling = [token for token in tokens if token.is_content and not kinds.is_mere_filler(token)]
        named = {self.references.bearers[token] for token in tokens if token in self.references.bearers}

        def likeness(receipt: Receipt) -> int:
            people = sum(bool(bearers & receipt.cast) for bearers in named)
            deeds = sum(any(sense.deed in receipt.acts for sense in token.senses) for token in telling)
            return people + deeds + sum(token.lemma in receipt.words for token in telling)

        ordered = sorted(in_order(list(receipts) or self.receipts), key=likeness, reverse=True)
        others = f" ({len(ordered) - 1} more cited.)" if ordered[1:] else ""
        return ordered[0].says(frozenset(each.word for each in telling)) + others if ordered else ""
