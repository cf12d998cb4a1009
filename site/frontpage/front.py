"""An edition as a page: the front page, a back edition, a single file, or the proof of one story."""

from collections.abc import Iterable, Sequence

from frontpage.article import set_article
from frontpage.boxes import Box, headlines_box, numbers_box, roll_box, weather_report
from frontpage.columns import columns_context, in_rotation
from frontpage.fonts import weight_with_assets
from frontpage.layout import make_up
from frontpage.receipts import MEMBERS_SHOWN
from frontpage.render import render, render_alone
from frontpage.source import Printed, Source
from studio_schemas.errors import Refusal
from studio_schemas.record import Record
from studio_schemas.story import Edition, Story

HEAVIEST_FRONT_PAGE = 295_000
# Ways to set the front page, fullest first: the stories in full, and the members that a tally lists. The other
# stories appear as headlines, and the edition's own page has everything.
_FRONT_PAGES = ((12, MEMBERS_SHOWN), (12, 5), (9, 5), (6, 5), (3, 5), (1, 5))


def front_page(source: Source) -> str:
    edition = source.printed[-1].edition if source.printed else None
    news = [each for each in source.printed if not each.story.retracted]
    amended = [each for each in source.printed if each.story.is_amended]
    amended.sort(key=lambda each: each.story.changed_at or "", reverse=True)
    day = edition.colony_day if edition else source.colony.current_day
    boxes = [
        *numbers_box(source, day),
        *roll_box(source, day),
        *headlines_box("earlier", sorted((each for each in news if each.edition != edition), key=_newest_first)),
        *headlines_box("amended", amended),
    ]
    stories = [each for each in news if each.edition == edition]
    columns = columns_context(source, in_rotation(source.columns, edition.number if edition else 1))
    for in_full, members in _FRONT_PAGES:
        context = _sheet(source, edition, stories[:in_full], boxes, members=members) | columns
        page = render("front.html", source.paper, "index.html", **context, inside=stories[in_full:])
        if weight_with_assets(page) <= HEAVIEST_FRONT_PAGE:
            break
    return page


def back_edition(source: Source, stories: Sequence[Printed], path: str, neighbours: Sequence[int | None]) -> str:
    """Made of the edition's own stories alone, so that later saves never change it."""
    context = _sheet(source, stories[0].edition, stories, _amendments(stories), forecast=False)
    return render("front.html", source.paper, path, **context, neighbours=neighbours)


def single_file(source: Source, number: int | None = None) -> str:
    """That edition, or the latest, with its styles, fonts and receipts inside it."""
    if not source.printed:
        raise Refusal("Nothing has been printed yet.", hint="Start with `tattler run`.")
    latest = source.printed[-1].edition.number
    stories = [each for each in source.printed if each.edition.number == (number or latest)]
    if not stories:
        raise Refusal(f"There is no edition {number}. The latest is {latest}.")
    edition = stories[0].edition
    roll = roll_box(source, edition.colony_day) if edition.number == latest else []
    boxes = [*numbers_box(source, edition.colony_day), *roll, *_amendments(stories)]
    columns = columns_context(source, in_rotation(source.columns, latest) if edition.number == latest else [])
    return render_alone("front.html", source.paper, **_sheet(source, edition, stories, boxes), **columns)


def proof(source: Source, story: Story, receipts: Iterable[Record]) -> str:
    article = set_article(story, {record.id: record for record in receipts}, source)
    return render_alone("story.html", source.paper, article=article, edition=None, cast=[], siblings=[])


def _sheet(
    source: Source,
    edition: Edition | None,
    stories: Iterable[Printed],
    boxes: list[Box],
    forecast: bool = True,
    members: int = MEMBERS_SHOWN,
) -> dict[str, object]:
    articles = [
        set_article(each.story, source.receipts(each.story), source, members)
        for each in stories
        if not each.story.retracted
    ]
    day = edition.colony_day if edition else source.colony.current_day
    return {
        "edition": edition,
        "day": day,
        "articles": articles,
        "layout": make_up(articles, boxes),
        "forecast": forecast,
        "weather": weather_report(source, day, (each.story for each in articles)) if forecast else None,
    }


def _amendments(stories: Iterable[Printed]) -> list[Box]:
    return headlines_box("amended", [each for each in stories if each.story.is_amended])


def _newest_first(printed: Printed) -> tuple[int, int]:
    return -printed.edition.number, printed.story.position
