"""Lays the In brief column out, a paragraph to an item."""

from collections import defaultdict
from dataclasses import replace

from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.reporters.wire.plan.beats import Beat, Outline, distinct
from newsroom.reporters.wire.plan.ending import may_joke
from newsroom.reporters.wire.plan.introductions import ways_to_introduce
from newsroom.reporters.wire.plan.narrative import in_order, narrate
from newsroom.reporters.wire.plan.shape_beats import shape_beat
from newsroom.reporters.wire.plan.standing import namesake
from studio_schemas.pawn import Pawn


def briefs_outline(finder: LeadFinder, lead: Lead, may_joke_at_all: bool) -> Outline:
    by_topic = defaultdict(list)
    for each in lead.occasions:
        by_topic[each.topic].append(each)
    items = [_brief(finder, alike, may_joke_at_all) for alike in by_topic.values()]
    named: list[Pawn] = distinct(pawn for item in items for beat in item for pawn in beat.pawns if pawn.named)
    not_colonists = [pawn for pawn in named if "colonist" not in finder.chronicle.kinds(pawn)]
    first = items[0][0].source or lead.main
    headline = Beat(first.topic, ("head",), items[0][0].slots, first.record_ids, source=first)
    if thin := finder.one_liners.get(lead.main):
        headline = shape_beat(finder.chronicle, thin, "head")
    return Outline(
        headline=headline,
        dek=None,
        paragraphs=items,
        introductions={pawn.id: ways_to_introduce(finder, lead, pawn, []) for pawn in not_colonists},
        stars=[],
        namesakes={pawn.id for pawn in named if namesake(finder.chronicle, pawn)},
        is_a_list=True,
    )


def _brief(finder: LeadFinder, alike: list[Occasion], may_joke_at_all: bool) -> list[Beat]:
    if (thin := finder.one_liners.get(alike[0])) is None:
        return in_order(finder, narrate(finder, finder.plain(alike[0]), alike, []))[-1:]
    line = shape_beat(finder.chronicle, thin, "lead")
    if may_joke_at_all and may_joke(finder.chronicle, thin):
        line.details = [replace(line, pools=("aside",), is_aside=True, when=None, plainer=None)]
    return [line]
