"""The side boxes of a front page. Code fills them straight from the records: no reporter has a hand in them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frontpage.charts import Sample, trends
from frontpage.source import Printed, Source
from studio_schemas.catalogue import all_events, sentence
from studio_schemas.pawn import Pawn
from studio_schemas.story import Story

LONGEST_ROLL = 16
HEADLINES_LISTED = 4
# Older weather is history, not a report. One quadrum.
WEATHER_DAYS = 15


class Box(NamedTuple):
    # The macro in boxes.html that sets it.
    kind: str
    height: float
    content: object


class Roll(NamedTuple):
    day: int
    colonists: list[Pawn]
    unlisted: int
    # The figure in The Numbers, if it is not the length of the roll.
    graphed: Sample | None


class Weather(NamedTuple):
    day: int
    text: str


def numbers_box(source: Source, day: int) -> list[Box]:
    graphs = trends(source.colony, day)
    # The box gives one day for all its figures, and mood has none while nobody is at home.
    found = [each for each in graphs if each.samples[-1].day == max(other.samples[-1].day for other in graphs)]
    return [Box("numbers", 70 + 74 * len(found), found)] if found else []


def roll_box(source: Source, day: int) -> list[Box]:
    colonists = [pawn for pawn in source.residents() if pawn.status == "colonist"]
    readings = (each.samples[-1] for each in trends(source.colony, day) if each.key == "population")
    graphed = next((sample for sample in readings if sample.value != len(colonists)), None)
    roll = Roll(source.colony.current_day, colonists[:LONGEST_ROLL], max(0, len(colonists) - LONGEST_ROLL), graphed)
    lines = len(roll.colonists) + bool(roll.unlisted) + 3 * bool(graphed)
    return [Box("roll", 90 + 23 * lines, roll)] if colonists else []


def headlines_box(kind: str, stories: Sequence[Printed]) -> list[Box]:
    listed = stories[:HEADLINES_LISTED]
    height = 50 + sum(36 + 20 * (len(each.story.headline) // 24 + 1) for each in listed)
    return [Box(kind, height, listed)] if listed else []


def weather_report(source: Source, day: int, stories: Iterable[Story]) -> Weather | None:
    """The latest weather that the page's stories tell of, or else the latest on record, if that is recent."""
    reports = source.summaries_of(name for name, event in all_events().items() if event.weather)
    cited = {id for story in stories for id in story.cited}
    told = [each.id for each in reports if each.id in cited]
    recent = [each.id for each in reports if day - WEATHER_DAYS <= each.day <= day]
    for record in source.records((told or recent)[-1:]):
        return Weather(record.colony_day, sentence(record) or record.english_text)
    return None
