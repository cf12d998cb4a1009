"""The columns of small notices: births, marriages and deaths, the sick list, lonely hearts and the classifieds."""

from collections.abc import Iterable

from newsroom.archive import lookup
from newsroom.columns.register import OccasionSummary, Register, listings, row_of
from studio_schemas.columns import YEAR, Column, Item, Listing
from studio_schemas.pawn import ADULT_AGE, Pawn
from studio_schemas.wording import listed

_MOST_ITEMS = 5
_MOST_QUESTS = 4
_SICK_DAYS = 5
_QUEST_DAYS = 30
_AILMENTS = {"illness", "heatstroke", "hypothermia", "toxic_buildup", "heart_attack", "food_poisoning"}
_PARTNERS = {"spouse", "engaged", "lover"}
_MATCHES = {"new_lovers", "engagement", "wedding"}
_HEARTBREAKS = {"rebuff", "breakup", "refused_proposal"}
_QUEST_STEPS: dict[str | None, int] = {"quest_offered": 0, "quest_accepted": 1}
# By the topic of a quest's latest record. One that merely lapsed is not worth the space.
_QUEST_LABELS = {
    "quest_offered": "Situation offered",
    "quest_accepted": "Situation filled",
    "quest_done": "Satisfaction given",
    "quest_failed": "With regret",
    "quest_expired": "No takers",
}


def births_marriages_and_deaths(register: Register) -> Column:
    since = register.today - YEAR + 1

    def of_the_colony(topic: str) -> list[OccasionSummary]:
        found = register.occasions(lambda event: event.topic == topic, since)
        return [each for each in found if any(pawn.humanlike for pawn in _residents_in(register, each))]

    def still_stands(wedding: OccasionSummary) -> bool:
        couple = register.pawns(wedding.pawn_ids)
        are_alive = len(couple) == 2 and all(pawn.status != "dead" for pawn in couple)
        return are_alive and couple[1].id not in _related(register, couple[0], {"ex_spouse"})

    weddings = [each for each in of_the_colony("wedding") if register.are_adults(each.pawn_ids, each.main.day)]
    births = [each for each in of_the_colony("birth") if _was_a_happy_birth(register, each)]
    deaths = [register.death_of(pawn, in_full=True) for pawn in register.dead]
    return Column(
        key="announcements",
        title="Births, Marriages & Deaths",
        listings=listings(
            Births=_latest(register.retold(each, in_full=True) for each in births),
            Marriages=_latest(register.retold(each, in_full=True) for each in weddings if still_stands(each)),
            Deaths=_latest(item for item in deaths if item and (item.day or 0) >= since),
        ),
        small_print=f"The latest on record in the year to Day {register.today}",
    )


def sick_list(register: Register) -> Column:
    """Only living colonists, and nothing that the game has since called healed."""
    latest: dict[str | None, OccasionSummary] = {}
    for each in register.occasions(lambda event: event.topic in {*_AILMENTS, "healed"}, register.today - _SICK_DAYS):
        latest[each.main.first] = each
    lately = [latest[pawn.id] for pawn in register.colonists if pawn.id in latest]
    lasting = []
    for pawn in register.colonists:
        if complaints := pawn.particulars_of("chronic", "addiction"):
            words = [f"addicted to {each.label}" if each.aspect == "addiction" else each.label for each in complaints]
            text = f"{register.called(pawn)}: {listed(words)}."
            lasting.append(register.line(text, [each.record.ref for each in complaints], [pawn]))
    return Column(
        key="sick-list",
        title="The Sick List",
        listings=listings(
            **{"Lately": _latest(register.retold(each) for each in lately if each.event.topic != "healed")},
            **{"Old complaints": _in_turn(register, lasting)},
        ),
        small_print=f"To Day {register.today}. Some may be up and about again",
    )


def lonely_hearts(register: Register) -> Column:
    """Only grown, living colonists with no partner on record. The widowed keep their tie, and so are left in peace."""
    single = {
        pawn.id: pawn
        for pawn in register.colonists
        if (pawn.age or 0) >= ADULT_AGE and pawn.profile and not _related(register, pawn, _PARTNERS)
    }
    heartbreaks: dict[str | None, OccasionSummary] = {}
    # The save may not show a partner who is far away, so a match on record counts too.
    matched: set[str] = set()
    for each in register.occasions(lambda event: event.topic in _HEARTBREAKS | _MATCHES, register.today - YEAR + 1):
        if each.event.topic in _MATCHES:
            matched.update(each.pawn_ids)
            continue
        if each.event.proves("split"):
            matched.difference_update(each.pawn_ids)
        if register.are_adults(each.pawn_ids, each.main.day):
            heartbreaks[_let_down(each)] = each
    single = {id: pawn for id, pawn in single.items() if id not in matched}
    unlucky = _latest(register.retold(each) for id, each in heartbreaks.items() if id in single)[:3]
    people = (pawn for pawn in single.values() if pawn.being != "machine" and pawn.id not in heartbreaks)
    others = [_advertisement(register, pawn) for pawn in people if pawn.traits or pawn.skills]
    return Column(
        key="lonely-hearts",
        title="Lonely Hearts",
        listings=listings(
            **{"Unlucky in love": unlucky},
            **{"Unspoken for": _in_turn(register, others)[: _MOST_ITEMS - len(unlucky)]},
        ),
        small_print="None has a partner on record. None asked to be listed",
    )


def classifieds(register: Register) -> Column:
    """Each quest as it last stood."""
    steps = register.occasions(lambda event: event.subject == "quest", register.today - _QUEST_DAYS)
    records = lookup.records(register.archive, [step.main.id for step in steps if step.main.kind == "quest"])
    # A quest can be offered, taken up and ended on one tick.
    in_order = sorted(records.values(), key=lambda each: (each.tick, _QUEST_STEPS.get(each.topic, len(_QUEST_STEPS))))
    last_steps = {record.source_id.rpartition("-")[0]: record for record in in_order}
    items = [
        Item(text=each.text, records=[each.id], day=each.colony_day, label=f"{label} · Day {each.colony_day}")
        for each in last_steps.values()
        if (label := _QUEST_LABELS.get(each.topic or ""))
    ]
    return Column(
        key="classifieds",
        title="Classified",
        listings=[Listing(items=_latest(items)[:_MOST_QUESTS])],
        small_print=f"Quests, as they stood on Day {register.today}",
    )


def _latest(items: Iterable[Item | None]) -> list[Item]:
    return sorted(filter(None, items), key=lambda item: -(item.day or 0))[:_MOST_ITEMS]


def _in_turn(register: Register, items: list[Item]) -> list[Item]:
    """Where there are too many, the day decides who is listed."""
    start = register.today % len(items) if len(items) > _MOST_ITEMS else 0
    return [*items[start:], *items[:start]][:_MOST_ITEMS]


def _residents_in(register: Register, occasion: OccasionSummary) -> list[Pawn]:
    return [register.residents[id] for id in occasion.pawn_ids if id in register.residents]


def _related(register: Register, pawn: Pawn, topics: set[str]) -> list[str]:
    records = lookup.records(register.archive, [tie.record.ref for tie in pawn.relations])
    return [
        tie.pawn.ref for tie in pawn.relations if (record := records.get(tie.record.ref)) and record.topic in topics
    ]


def _was_a_happy_birth(register: Register, birth: OccasionSummary) -> bool:
    """The game writes the same tale for a stillbirth."""
    day, mother = birth.main.day, [birth.main.first] if birth.main.first else []
    losses = register.occasions(lambda event: event.topic == "stillbirth", day, day)
    are_alive = all(pawn.status != "dead" for pawn in register.pawns(birth.pawn_ids))
    return are_alive and not losses and register.are_adults(mother, day)


def _let_down(heartbreak: OccasionSummary) -> str | None:
    """Whoever was turned down or left."""
    acts = (act for act in row_of(heartbreak.main).deeds if act.deed in ("reject", "dump"))
    return next((heartbreak.main.pawn(act.sufferer) for act in acts), None)


def _advertisement(register: Register, pawn: Pawn) -> Item:
    assert pawn.profile
    name = register.called(pawn)
    sentences = [", ".join([name, *([] if "(aged" in name else [str(pawn.age)]), *pawn.traits[:2]])]
    if best := max(pawn.skills, key=lambda skill: skill.level, default=None):
        sentences.append(f"Best skill: {best.label}")
    return register.line(f"{'. '.join(sentences)}.", [pawn.profile.ref], [pawn])
