"""The In brief column: recent items too thin for a story, a line each."""

from newsroom.assignments.episodes import Episode
from newsroom.assignments.lead import Lead, list_of
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.ranking import BIG_NEWS, OLD_NEWS_DAYS, Ranker
from newsroom.assignments.shapes import BRIEFS, shapes
from studio_schemas.catalogue import event_of

_WEATHERS_DAYS, _RECENT_DAYS, _A_THIN_STORYS_DAYS = 2, 10, 20
_MOST_THIN_STORIES = 4
_MOST_WITHOUT_PEOPLE = 2
_LEAST_VALUE = 24
_FEWEST_ITEMS, _MOST_ITEMS = 3, 6


def in_brief(finder: LeadFinder, ranker: Ranker, last_edition_day: int | None) -> Lead | None:
    """Stories with a point and too little to tell come first, and then the latest small news."""
    items = {each.topic: [each] for each in _thin_stories(finder, ranker, last_edition_day is None)}
    for each in _small_news(finder, ranker):
        if last_edition_day is not None and each.day < last_edition_day != finder.chronicle.today:
            continue
        has_had_a_line = each.subject is not None and any(item[0].subject is each.subject for item in items.values())
        is_more_weather = not each.pawns and sum(not item[0].pawns for item in items.values()) >= _MOST_WITHOUT_PEOPLE
        if each.topic not in items and len(items) < _MOST_ITEMS and not (has_had_a_line or is_more_weather):
            items[each.topic] = [each]
        elif (first := items.get(each.topic, [None])[0]) and first not in finder.one_liners:
            items[each.topic] += [each] if each.subject and each.subject is first.subject and each.value < 30 else []
    if len(items) < _FEWEST_ITEMS:
        return None
    main, *others = (each for item in items.values() for each in item)
    return list_of(shapes()[BRIEFS], main, others)


def _thin_stories(finder: LeadFinder, ranker: Ranker, is_a_first_edition: bool) -> list[Occasion]:
    def days_it_keeps(lead: Lead) -> int:
        return OLD_NEWS_DAYS if is_a_first_edition and lead.shape.value >= BIG_NEWS else _A_THIN_STORYS_DAYS

    today = finder.chronicle.today
    recent = (lead for main, lead in finder.one_liners.items() if today - main.day <= days_it_keeps(lead))
    leads = [lead for lead in recent if lead.main.id not in (ranker.spent if _is_hearts_news(lead) else ranker.taken)]
    leads.sort(key=lambda lead: -ranker.ceiling(lead.shape.value, lead.main))
    chosen: list[Lead] = []
    for lead in leads:
        if all(each.shape.key != lead.shape.key and (lead.episode or lead) is not each.episode for each in chosen):
            chosen.append(lead)
    return [lead.main for lead in chosen[:_MOST_THIN_STORIES]]


def _is_hearts_news(lead: Lead) -> bool:
    """A wedding is owed its line even if another story has mentioned it."""
    return lead.main.topic in ("engagement", "wedding")


def _small_news(finder: LeadFinder, ranker: Ranker) -> list[Occasion]:
    chronicle = finder.chronicle
    attacks = (episode.opener for episode in finder.episodes if _ended_quietly(episode) and not chronicle.has_ended)
    fresh = [
        each
        for each in dict.fromkeys([*finder.standing_alone, *attacks])
        if each.dated
        and each.id not in ranker.taken
        and (each.topic != "mental_break" or each.details)
        and not (each.topic == "missed" and each.object and chronicle.on("kidnapping", each.object))
        and each.value >= _LEAST_VALUE
        and each.day >= chronicle.today - (_WEATHERS_DAYS if _is_weather(each) else _RECENT_DAYS)
    ]
    return sorted(fresh, key=lambda each: -each.value * ranker.freshness(each) ** 4)


def _is_weather(occasion: Occasion) -> bool:
    return (row := event_of(occasion.records[0])) is not None and row.weather


def _ended_quietly(episode: Episode) -> bool:
    """An attack that one line can tell, because it cost the colony nobody."""
    losses = (each for each in episode.occasions if each.topic in ("death", "kidnapping") and "by_us" not in each.marks)
    # The game's bare "major threat" may have been one mad raccoon, and a raid by nobody known is no news.
    is_bare = episode.opener.topic == "threat" or (
        episode.opener.topic == "raid" and "folk" not in episode.opener.details
    )
    return episode.kind.name == "attack" and not is_bare and not any(losses)
