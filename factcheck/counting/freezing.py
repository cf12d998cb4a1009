"""Makes a record of each count that a line rests on, so that the printed story keeps it as a receipt."""

import hashlib

from factcheck.claim import Claim
from factcheck.evidence.amounts import agrees
from factcheck.evidence.archive import DeedPool
from studio_schemas.base import reference
from studio_schemas.clock import Clock
from studio_schemas.record import TALLY_PREFIX, Record, Tally


def frozen_tallies(claim: Claim) -> list[Record]:
    frozen = []
    for support in claim.supports:
        clause, tally = support.clause, support.tally
        if tally and tally.holds and tally.question:
            frozen.append(_frozen(claim, tally.answer, tally.question.pool))
        for number, count in support.counts.items():
            # A count of records that are all cited needs no other receipt.
            if clause.has("onrecord") or not any(agrees(clause, number, each) for each in count.cited):
                proved = [(question, figure) for question, figure in count.totals if agrees(clause, number, figure)]
                frozen += [
                    _frozen(claim, f"{each.wording(claim)} {figure}.", each.own(claim)) for each, figure in proved[:1]
                ]
    return list({each.id: each for each in frozen}.values())


def _frozen(claim: Claim, text: str, pool: DeedPool) -> Record:
    """`text` is the question, then its answer."""
    colony = claim.story.directory.colony
    members = [entry.record.id for entry in pool.entries]
    digest = hashlib.sha256(repr((text, members, colony.current_day)).encode()).hexdigest()[:16]
    return Record(
        id=TALLY_PREFIX + digest,
        kind="tally",
        source_id=digest,
        def_name="Tally",
        tick=(colony.start_tick or 0) + (colony.game_tick or 0),
        colony_day=colony.current_day,
        hour=Clock(0).hour(colony.game_tick or 0),
        date=colony.current_date,
        text=text,
        tally=Tally(question=f"{text.partition('? ')[0]}?", members=list(map(reference, members))),
    )
