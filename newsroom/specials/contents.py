"""Puts a special edition together: its stories, its timeline, its faces and its tables."""

from collections.abc import Iterable

from newsroom.archive import lookup
from newsroom.assignments.editor import pitch_about, pitch_of_shape, pitch_on
from newsroom.columns.highlights import highlights
from newsroom.columns.league import league_tables
from newsroom.columns.register import OccasionSummary, Register, listings
from newsroom.specials.offers import Offer, departures
from newsroom.specials.stories import Features
from newsroom.workflow.tickets import now
from studio_schemas.colony import UNNAMED
from studio_schemas.columns import Column, Item, Special
from studio_schemas.pawn import Pawn
from studio_schemas.wording import counted, listed

_MOMENTS = {"year": 14, "memorial": 10, "final": 16}
_STORIES_OF_A_YEAR = 3
# A story shorter than this adds nothing to its line in the timeline.
_FEWEST_CLAIMS = 3
_THE_END = "colony_end"
_MOST_FACES = 30
_MOST_TOTALS = 3


def compose(register: Register, offer: Offer) -> Special:
    """Nothing is stored."""
    about = offer.subject.id if offer.subject else None
    timeline = highlights(register, offer.first_day, offer.last_day, _MOMENTS[offer.kind], about)
    if offer.subject:
        dek, people, stories = _memorial(register, offer, offer.subject)
        columns = [_for_the_record(register, offer.subject)]
    else:
        dek, people, stories = (_year if offer.kind == "year" else _final)(register, offer)
        everyone = [pawn for pawn in register.residents.values() if pawn.humanlike]
        columns = [league_tables(register, offer.first_day, offer.last_day, among=everyone)]
    portrayed = dict.fromkeys([*filter(None, [about]), *(id for item in (*timeline, *people) for id in item.pawns)])
    return Special(
        id=offer.id,
        kind=offer.kind,
        title=offer.title,
        dek=dek,
        colony_day=register.today,
        date=register.colony.current_date,
        printed_at=now(),
        first_day=offer.first_day,
        last_day=offer.last_day,
        subject=about,
        stories=stories.written,
        receipts=list(stories.receipts.values()),
        running_order=stories.running_order,
        timeline=timeline if len(timeline) > 1 or not stories.running_order else [],
        people=people[:_MOST_FACES],
        columns=[column for column in columns if column.items],
        sitters=[pawn.likeness for pawn in register.pawns(portrayed)],
    )


def _year(register: Register, offer: Offer) -> tuple[str, list[Item], Features]:
    biggest = highlights(register, offer.first_day, offer.last_day, 3 * _STORIES_OF_A_YEAR, in_order=False)
    stories = Features(register.archive, offer.id)
    for records in (item.records for item in biggest):
        if len(stories.running_order) == _STORIES_OF_A_YEAR:
            break
        if not (stories.tells_of(records) or stories.reprint(records)):
            stories.write(pitch_on(register.archive, records), _FEWEST_CLAIMS)
    lost = [item for item in _deaths(register) if offer.first_day <= (item.day or 0) <= offer.last_day]
    return f"Days {offer.first_day} to {offer.last_day} {_at(register)}, as the records have them", lost, stories


def _memorial(register: Register, offer: Offer, pawn: Pawn) -> tuple[str, list[Item], Features]:
    death = register.death_of(pawn)
    assert death, "A memorial is offered only for a death on record."
    ties = lookup.records(register.archive, [tie.record.ref for tie in pawn.relations])
    survivors: dict[str, Item] = {}
    for tie in pawn.relations:
        for kin in register.pawns([tie.pawn.ref]):
            is_current = tie.record.ref in ties and not (ties[tie.record.ref].topic or "").startswith("ex_")
            if is_current and kin.id in register.residents and kin.status not in ("dead", "unknown"):
                item = register.line(register.called(kin), [tie.record.ref], [kin])
                survivors.setdefault(kin.id, item.model_copy(update={"label": tie.label}))
    aged = f", aged {pawn.age}" if pawn.age and pawn.being != "machine" else ""
    stories = Features(register.archive, offer.id)
    if not stories.reprint(death.records):
        stories.write(pitch_about(register.archive, pawn))
    return f"Died on Day {death.day}{aged}", list(survivors.values()), stories


def _final(register: Register, offer: Offer) -> tuple[str, list[Item], Features]:
    launches = register.occasions(lambda event: event.topic == "launch")
    left = [item for item in map(register.retold, launches) if item]
    died = [item for item in _deaths(register) if item.pawns[0] not in departures(register)]
    taken = [item for item in map(register.retold, _kidnappings(register)) if item]
    fates = sorted([*left, *died, *taken], key=lambda item: -(item.day or 0))
    # Those who went in the last days went together.
    last = [record for item in fates if (item.day or 0) >= (fates[0].day or 0) - 1 for record in item.records]
    toll = [
        f"{counted(len(items), 'colonist')} {fate}"
        for items, fate in ((died, "dead"), (left, "gone by ship"), (taken, "taken"))
        if items
    ]
    dek = f"The end came on Day {fates[0].day}. On record: {listed(toll)}"
    stories = Features(register.archive, offer.id)
    if not (stories.reprint_of_shape(_THE_END) or stories.write(pitch_of_shape(register.archive, _THE_END))):
        stories.write(pitch_on(register.archive, last))
    return dek, fates, stories


def _kidnappings(register: Register) -> list[OccasionSummary]:
    """The latest of each colonist who is still held."""
    held = {pawn.id for pawn in register.residents.values() if pawn.place == "kidnapped" and pawn.status != "dead"}
    found = register.occasions(lambda event: event.topic == "kidnapping")
    return list({id: each for each in found for id in each.pawn_ids if id in held}.values())


def _for_the_record(register: Register, pawn: Pawn) -> Column:
    """In the records' own words. Only those in the past tense can be said of the dead."""

    def lines(ids: Iterable[str]) -> list[Item]:
        return [
            register.line(each.text, [each.id], [pawn], in_full=True)
            for each in lookup.records(register.archive, ids).values()
        ]

    past = [
        *([pawn.origin.record] if pawn.origin and pawn.origin.how != "unknown" else []),
        *(each.record for each in pawn.particulars_of("backstory")),
    ]
    found = listings(
        Beginnings=[item for item in lines(each.ref for each in past) if " is " not in item.text],
        Deeds=lines(each.record.ref for each in pawn.particulars_of("lifetime")[:_MOST_TOTALS]),
        Rest=lines(each.record.ref for each in pawn.particulars_of("burial")),
    )
    return Column(key="for-the-record", title="For the Record", listings=found)


def _deaths(register: Register) -> list[Item]:
    items: Iterable[Item | None] = (register.death_of(pawn) for pawn in register.dead if pawn.humanlike)
    return sorted(filter(None, items), key=lambda item: item.day or 0)


def _at(register: Register) -> str:
    return "in the colony" if register.colony.name == UNNAMED else f"at {register.colony.name}"
