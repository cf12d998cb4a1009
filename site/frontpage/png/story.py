"""One story as a newspaper cutting. Its room goes to the story and the faces, and only a little to the receipts."""

from collections.abc import Iterator

from frontpage.art.paints import FADED, INK, RED
from frontpage.article import set_article
from frontpage.fonts import ITALIC, LABEL, TEXT
from frontpage.png import parts
from frontpage.png.blocks import SetWord, columns, rule, stack, text, to_png, words
from frontpage.png.lettering import TextStyle
from frontpage.png.parts import MARGIN, MEASURE
from frontpage.receipts import Note, kind_name, when
from frontpage.source import Printed, Source
from studio_schemas.errors import Refusal
from studio_schemas.wording import counted

MOST_NOTES = 3
LONGEST_NOTE = 140
# A story shorter than this reads better in one wide column.
TWO_COLUMNS_FROM = 420


def story_picture(source: Source, printed: Printed) -> bytes:
    story, edition = printed.story, printed.edition
    if story.retracted:
        raise Refusal("That story has been retracted, so it cannot be shared as a picture.")
    article = set_article(story, source.receipts(story), source, members_shown=0)
    count, size = (2, 40) if sum(article.lengths) >= TWO_COLUMNS_FROM else (1, 46)
    corrections = (f"This story was corrected on Day {notice.colony_day}." for notice in story.notices)
    heading = f"FROM THE RECEIPTS: {counted(article.receipt_count, 'record').upper()} IN ALL"
    page = stack(
        parts.masthead(source.paper, edition, 96),
        30,
        parts.opening(story, tallest=500),
        28,
        parts.byline(story),
        22,
        columns(parts.body(article.paragraphs, size), count, MEASURE, size * 1.42),
        *(text(line, TextStyle(ITALIC, 34, RED), MEASURE, 1.8) for line in corrections),
        28,
        rule(MEASURE, 4),
        text(heading, TextStyle(LABEL, 26, RED), MEASURE, 2.1),
        columns(_notes(article.notes), 1, MEASURE, 39),
        22,
        parts.colophon(),
    )
    return to_png(page, MARGIN)


def _notes(notes: list[Note]) -> Iterator[list[SetWord]]:
    quoted = dict.fromkeys(_quoted(note) for note in notes if note.counts or note.records)
    for heading, line in list(quoted)[:MOST_NOTES]:
        shortened = line if len(line) <= LONGEST_NOTE else f"{line[:LONGEST_NOTE]}…"
        yield [*words(f"{heading}:", TextStyle(LABEL, 25, FADED)), *words(shortened, TextStyle(TEXT, 28, INK))]


def _quoted(note: Note) -> tuple[str, str]:
    if note.counts:
        count = note.counts[0]
        return f"Tally {when(count.tally)}, {count.total:,} counted", count.question
    records = note.records[0].records
    dated = f"{note.records[0].days}, {len(records)} times" if len(records) > 1 else when(records[0])
    return f"{kind_name(records[0].kind)}, {dated}", records[0].english or records[0].text
