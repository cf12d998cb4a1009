"""Sets a special edition for its page. Its words are as printed, less whatever has since been undone or retracted."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from frontpage.art.portrait import Portrait
from frontpage.art.tableau import tableau
from frontpage.article import Article, set_article
from frontpage.charts import trends
from frontpage.columns import ItemSetter, SetColumn, SetItem
from frontpage.pictures import Picture
from frontpage.receipts import MEMBERS_SHOWN
from frontpage.render import render_alone
from frontpage.source import Printed, Source
from studio_schemas.columns import Item, Special

_FACES_A_LINE = 2


class Figure(NamedTuple):
    """From the game's own graphs."""

    title: str
    value: str
    remark: str


class SetSpecial(NamedTuple):
    special: Special
    warnings: list[str]
    # Of whoever a memorial is for.
    portrait: Portrait | None
    figures: list[Figure]
    articles: list[Article]
    see_also: list[Printed]
    timeline: list[tuple[SetItem, list[Portrait]]]
    people: list[tuple[SetItem, list[Portrait]]]
    columns: list[SetColumn]
    noted: list[SetItem]


def set_special(
    source: Source, special: Special, members_shown: int = MEMBERS_SHOWN, reprint: bool = True
) -> SetSpecial:
    """The book has every printed story already, so without `reprint` it only points to them."""
    undone, receipts = undone_in(source, special), {record.id: record for record in special.receipts}
    own = (story for story in special.stories if undone.isdisjoint(story.cited))
    articles = {story.id: set_article(story, receipts, source, members_shown) for story in own}
    reprints = reprints_of(source, special)
    for story in (each.story for each in reprints if reprint):
        articles[story.id] = set_article(story, source.receipts(story), source, members_shown)
    if special.subject:
        # The portrait is at the head of the page.
        articles = {id: replace(article, detail=None) for id, article in articles.items()}
    setter = ItemSetter(source, special.id)

    def with_faces(items: Iterable[Item], is_large: bool) -> list[tuple[SetItem, list[Portrait]]]:
        return [(each, faces_for(special, each.item, is_large)) for each in setter.items(items)]

    subject = next((sitter for sitter in special.sitters if sitter.pawn == special.subject), None)
    return SetSpecial(
        special,
        warnings(source, special),
        Portrait(subject, mourned=True) if subject else None,
        figures(source, special),
        [articles[id] for id in special.running_order if id in articles],
        [] if reprint else reprints,
        with_faces(special.timeline, is_large=False),
        with_faces(special.people, is_large=True),
        setter.columns(special.columns),
        setter.noted,
    )


def pictures_in(special: Special) -> Iterator[Picture]:
    """Every picture that its page may show, bar those of the reprinted stories."""
    yield from (Portrait(sitter, mourned=True) for sitter in special.sitters if sitter.pawn == special.subject)
    for story in special.stories:
        yield from tableau(story.illustration).pictures if story.illustration else ()
    for items, is_large in ((special.timeline, False), (special.people, True)):
        yield from (portrait for item in items for portrait in faces_for(special, item, is_large))


def special_alone(source: Source, special: Special) -> str:
    return render_alone("special.html", source.paper, set=set_special(source, special))


def reprints_of(source: Source, special: Special) -> list[Printed]:
    return [each for each in source.printed if each.story.id in special.running_order and not each.story.retracted]


def undone_in(source: Source, special: Special) -> set[str]:
    return source.undone(
        [*(id for item in special.items for id in item.records), *(each.id for each in special.receipts)]
    )


def warnings(source: Source, special: Special) -> list[str]:
    """What a reader must know that the edition did not."""
    found = []
    if undone_in(source, special):
        found.append("A reload has undone some of what it told, and those parts have been taken out.")
    living = [pawn for pawn in source.residents() if pawn.status not in ("dead", "unknown")]
    found += [f"{pawn.short_name} is alive in the latest save." for pawn in living if pawn.id == special.subject]
    gone = {pawn for item in special.people if not item.is_death for pawn in item.pawns}
    if special.kind == "final" and any(pawn.status == "colonist" and pawn.id not in gone for pawn in living):
        found.append("The colony has colonists again in the latest save.")
    return found


def faces_for(special: Special, item: Item, is_large: bool = False) -> list[Portrait]:
    """Two turn to each other. Only the line that tells of a death has the black border."""
    sitters = [each for id in item.pawns for each in special.sitters if each.pawn == id][:_FACES_A_LINE]
    return [
        Portrait(
            sitter,
            faces_left=index == 1,
            mourned=item.is_death,
            detail="bold" if is_large else "thumbnail",
        )
        for index, sitter in enumerate(sitters)
    ]


def figures(source: Source, special: Special) -> list[Figure]:
    found = []
    for trend in trends(source.colony, special.last_day) if special.kind != "memorial" else ():
        samples = [sample for sample in trend.samples if sample.day >= special.first_day]
        if len(samples) < 2:
            continue
        first, last, peak = samples[0], samples[-1], max(samples, key=lambda sample: sample.value)
        if special.kind == "final":
            found.append(Figure(f"{trend.title} at the peak", f"{peak.value:,.0f}{trend.unit}", f"on Day {peak.day}"))
        else:
            since = "as" if round(first.value) == round(last.value) else f"from {first.value:,.0f}{trend.unit}"
            remark = f"{since} on Day {first.day}"
            found.append(Figure(f"{trend.title}, Day {last.day}", f"{last.value:,.0f}{trend.unit}", remark))
    return found
