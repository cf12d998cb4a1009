"""Finds the receipts that bear out each clause.

Each step narrows one set of witnesses, and the order matters. Deeds come first, as they say which records are meant at
all. Then people and things, so that two records cannot be spliced into a third. Then days. Only what is left is ever
counted, so that padding cannot raise a count. Where a step would leave no witness, it notes a `Gap` and changes
nothing. The rules put the gaps into words.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.evidence.weight import Weight
from factcheck.language.clauses import Clause
from factcheck.language.tokens import Token

if TYPE_CHECKING:
    from factcheck.counting.counts import ArchiveCount
    from factcheck.counting.tallies import TallyVerdict

# "deed": it is another record's deed. "person" and "thing": it is in another record. "time": the day does not fit.
GapKind = Literal["deed", "person", "thing", "time"]


class Gap(NamedTuple):
    kind: GapKind
    tokens: Sequence[Token]
    # The witnesses at that step.
    near: list[Receipt]


@dataclass(eq=False)
class Support:
    clause: Clause
    witnesses: set[Receipt]
    # It is the paper thinking aloud in the middle of a claim: "say what you like".
    is_remark: bool = False
    # Each part of the clause, with the receipts of which it needs at least one.
    needs: list[tuple[Sequence[Token], set[Receipt]]] = field(default_factory=list)
    # Its deeds that the receipts bear out, and those that they do not.
    deeds: list[DeedMatch] = field(default_factory=list)
    failed_deeds: list[DeedMatch] = field(default_factory=list)
    # The wordings of deeds that are meant as no more than a manner of speaking.
    figures: list[Token] = field(default_factory=list)
    # The words that assert something, with the receipts that hold each, and those that no receipt holds.
    held: dict[Token, set[Receipt]] = field(default_factory=dict)
    unheld: dict[Token, Weight] = field(default_factory=dict)
    # Words that would pass as colour, and that some receipts hold all the same. They only help to choose among those.
    echoed: dict[Token, set[Receipt]] = field(default_factory=dict)
    # Receipts for what the clause mentions in passing: "the mad hare", "during the raid".
    beside: set[Receipt] = field(default_factory=set)
    gaps: list[Gap] = field(default_factory=list)
    # The times that it is told under, its own or another clause's.
    times: list[Token] = field(default_factory=list)
    # For a clause that ranks or denies over the whole archive: what the count shows.
    tally: "TallyVerdict | None" = None
    # For each number that counts events or heads.
    counts: "dict[Token, ArchiveCount]" = field(default_factory=dict)

    @property
    def events(self) -> list[Receipt]:
        """The witnesses that tell of something happening, oldest first."""
        return in_order([receipt for receipt in self.witnesses if not receipt.is_standing_fact])

    @property
    def is_sound(self) -> bool:
        """If it is not, the witnesses are not the clause's, and what later steps make of them would be noise."""
        return not (self.failed_deeds or self.gaps or (self.tally and self.tally.settles_the_clause))

    @property
    def tells_an_event(self) -> bool:
        # The "it was Bo" of "it was Bo who left" only says who.
        clause = self.clause
        only_names = clause.kind == "description" or (clause.is_cleft and not (self.deeds or self.times))
        return self.is_sound and bool(self.needs or self.times) and bool(self.events) and not only_names

    @property
    def dated(self) -> list[Receipt]:
        """Its events, or else the standing facts that say on which day they began."""
        return self.events or in_order([each for each in self.witnesses if each.began_on and self.deeds])

    def narrow(self, receipts: set[Receipt]) -> bool:
        """Keeps only these witnesses, unless that would leave a part of the clause with none."""
        kept = self.witnesses & receipts
        is_enough = bool(kept) and all(backers & kept for _, backers in self.needs)
        if is_enough:
            self.witnesses = kept
        return is_enough

    def gaps_of(self, kind: GapKind) -> list[Gap]:
        return [gap for gap in self.gaps if gap.kind == kind]
