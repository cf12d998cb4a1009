"""The In brief column: recent items too thin for a story, a line each."""

from newsroom.assignments.episodes import Episode
from newsroom.assignments.leads import Lead, LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.ranking import Ranker
from newsroom.assignments.shapes import BRIEFS, shapes

_RECENT_DAYS = 10
_LEAST_VALUE = 24
_FEWEST_ITEMS, _MOST_ITEMS = 3, 6


def in_brief(finder: LeadFinder, ranker: Ranker) -> Lead | None:
    chronicle = finder.chronicle
    attacks = (episode.opener for episode in finder.episodes if _ended_quietly(episode) and not chronicle.has_ended)
    fresh = [
        each
        for each in dict.fromkeys([*finder.standing_alone, *attacks])
        if each.dated
        and each.id not in ranker.taken
        and each.value >= _LEAST_VALUE
        and each.day >= chronicle.today - _RECENT_DAYS
    ]
    items: dict[str, list[Occasion]] = {}
    for each in sorted(fresh, key=lambda each: -each.value * ranker.freshness(each) ** 4):
        if each.topic not in items and len(items) < _MOST_ITEMS:
            items[each.topic] = [each]
        elif each.topic in items and each.subject and each.subject is items[each.topic][0].subject and each.value < 30:
            items[each.topic].append(each)
    if len(items) < _FEWEST_ITEMS:
        return None
    main, *others = (each for item in items.values() for each in item)
    return Lead(shapes()[BRIEFS], main, context=others)


def _ended_quietly(episode: Episode) -> bool:
    """An attack that one line can tell, because it cost the colony nobody."""
    losses = (each for each in episode.occasions if each.topic in ("death", "kidnapping") and "by_us" not in each.marks)
    # The game's bare "major threat" may have been one mad raccoon.
    return episode.kind.name == "attack" and episode.opener.topic != "threat" and not any(losses)
