"""The paper's whole run as one page that needs no other file, and prints as a book."""

from itertools import groupby
from typing import NamedTuple

from frontpage.art.portrait import Portrait
from frontpage.article import Article, set_article
from frontpage.panorama import growth
from frontpage.render import render_alone
from frontpage.source import Source
from frontpage.specials import SetSpecial, set_special
from studio_schemas.errors import Refusal
from studio_schemas.names import short_names

_ON_THE_COVER = 10
# Paper cannot unfold a tally, so it gives the total alone.
_MEMBERS_SHOWN = 0


class BookChapter(NamedTuple):
    id: str
    label: str
    title: str
    day: int
    date: str | None
    printed_at: str
    articles: list[Article]
    retracted: int = 0
    special: SetSpecial | None = None


def book(source: Source) -> str:
    if not source.printed:
        raise Refusal("Nothing has been printed yet.", hint="Start with `tattler run`.")
    editions = _editions(source)
    chapters = sorted([*editions, *_specials(source)], key=lambda chapter: chapter.printed_at)
    return render_alone(
        "book.html",
        source.paper,
        chapters=chapters,
        editions=len(editions),
        stories=sum(len(edition.articles) for edition in editions),
        last_day=max(chapter.day for chapter in chapters),
        cast=_cast(source),
        survey=next(reversed(growth(source)), None),
    )


def _editions(source: Source) -> list[BookChapter]:
    chapters = []
    for _, group in groupby(source.printed, key=lambda each: each.edition.number):
        printed = list(group)
        edition, stories = printed[0].edition, [each.story for each in printed if not each.story.retracted]
        articles = [set_article(story, source.receipts(story), source, _MEMBERS_SHOWN) for story in stories]
        title = stories[0].marked_headline if stories else "Withdrawn"
        dates = edition.colony_day, edition.date, edition.printed_at
        chapters.append(
            BookChapter(edition.id, f"No. {edition.number}", title, *dates, articles, len(printed) - len(stories))
        )
    return chapters


def _specials(source: Source) -> list[BookChapter]:
    chapters = []
    for each in source.specials:
        special = set_special(source, each, _MEMBERS_SHOWN, reprint=False)
        chapters.append(
            BookChapter(each.id, "Special", each.title, each.colony_day, each.date, each.printed_at, [], 0, special)
        )
    return chapters


def _cast(source: Source) -> list[tuple[str, Portrait]]:
    """The colonists whom the records name most, living or dead."""
    people = [pawn for pawn in source.residents() if pawn.humanlike and pawn.status in ("colonist", "dead")]
    chief = sorted(people, key=lambda pawn: -source.record_count(pawn.id))[:_ON_THE_COVER]
    names = short_names(chief)
    return [(names[pawn.id], Portrait(pawn.likeness, mourned=pawn.status == "dead", detail="bold")) for pawn in chief]
