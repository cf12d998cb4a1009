"""The front page as one picture, set large enough to read on a phone."""

from collections.abc import Sequence

from frontpage.art.paints import FADED, HAIRLINE, INK, RED
from frontpage.article import Article, set_article
from frontpage.fonts import HEADLINE, ITALIC, LABEL
from frontpage.panorama import Panorama, panorama
from frontpage.png import parts
from frontpage.png.blocks import Slug, art, beside, columns, fitted, label, rule, stack, text, to_png
from frontpage.png.lettering import TextStyle
from frontpage.png.parts import MARGIN, MEASURE
from frontpage.source import Printed, Source
from studio_schemas.errors import Refusal
from studio_schemas.story import Story
from studio_schemas.wording import counted

MOST_TEASED = 4
MOST_FACES = 9
# In characters. Half a story can mislead, so a longer lead is shown by its headline and dek, like the rest.
LONGEST_LEAD = 1300
_GUTTER = 56
_HALF = (MEASURE - _GUTTER) / 2


def front_picture(source: Source, edition: Sequence[Printed]) -> bytes:
    stories = [each.story for each in edition if not each.story.retracted]
    if not stories:
        raise Refusal("Every story in that edition has been retracted, so it cannot be shared as a picture.")
    lead, rest = stories[0], [story for story in stories[1:] if not story.is_roundup][:MOST_TEASED]
    article = set_article(lead, source.receipts(lead), source, members_shown=0)
    inside = len(stories) - 1 - len(rest)
    page = stack(
        parts.masthead(source.paper, edition[0].edition, 168, with_vignette=True),
        28,
        parts.opening(lead),
        _lead_text(article),
        *(_teasers(rest[start : start + 2]) for start in range(0, len(rest), 2)),
        _panorama(panorama(source, edition[0].edition, stories, MOST_FACES)),
        text(f"And {counted(inside, 'more story')} inside." * bool(inside), TextStyle(ITALIC, 32, FADED), MEASURE, 2),
        24,
        parts.colophon(),
    )
    return to_png(page, MARGIN)


def link_preview(source: Source, edition: Sequence[Printed]) -> bytes:
    """The same page as far as the fold, since a chat would crop the whole of it to a strip from its middle."""
    lead = next((each.story for each in edition if not each.story.retracted), None)
    motto = text("Every sentence proves itself.", TextStyle(ITALIC, 56, RED), MEASURE, 5)
    masthead = parts.masthead(source.paper, edition[0].edition if edition else None, 130, with_vignette=not lead)
    return to_png(stack(masthead, 24, parts.opening(lead, tallest=340) if lead else motto), MARGIN)


def _lead_text(article: Article) -> Slug | None:
    if sum(article.lengths) > LONGEST_LEAD:
        return None
    return stack(26, parts.byline(article.story), 20, columns(parts.body(article.paragraphs, 38), 2, MEASURE, 53))


def _teasers(stories: Sequence[Story]) -> Slug:
    if len(stories) == 1:
        picture = parts.faces(stories[0], _HALF, 270)
        row = beside(picture, picture and 44, _teaser(stories[0], MEASURE - (picture.width + 44 if picture else 0)))
    else:
        left, right = (_half_page(story) for story in stories)
        divider = rule(2, max(left.height, right.height))
        row = beside(left, _GUTTER / 2 - 1, divider, _GUTTER / 2 - 1, right)
    return stack(28, rule(MEASURE, 4), 26, row)


def _half_page(story: Story) -> Slug:
    picture = parts.faces(story, _HALF, 250)
    return stack(picture, picture and 12, _teaser(story, _HALF))


def _teaser(story: Story, measure: float) -> Slug:
    style = fitted(story.headline, TextStyle(HEADLINE, 64, INK), measure, 2, 50)
    dek = text(story.dek, TextStyle(ITALIC, 38, INK), measure, 1.24)
    return stack(parts.flag(story, 26), 4, text(story.headline, style, measure, 1.08), 12, dek)


def _panorama(view: Panorama | None) -> Slug | None:
    if view is None:
        return None
    per_row = 3 if view.survey else MOST_FACES
    width = 140 if view.survey else min(200, MEASURE / max(1, len(view.faces)) - 14)
    cameos = [beside(7, parts.named_portrait(face, width), 7) for face in view.faces]
    rows = [beside(*cameos[start : start + per_row], align=0) for start in range(0, len(cameos), per_row)]
    more = label(f"and {len(view.unpictured)} more", TextStyle(ITALIC, 28, FADED)) if view.unpictured else None
    roll = stack(*(stack(row, 6) for row in rows), more) if rows else None
    measure = MEASURE - (roll.width + 24 if roll else 0)
    return stack(
        30,
        rule(MEASURE, 6),
        text(f"THE COLONY ON DAY {view.day}", TextStyle(LABEL, 34, INK), MEASURE, 1.7),
        rule(MEASURE, 2, HAIRLINE),
        22,
        beside(_plan(view, measure), 24 if view.survey and roll else None, roll),
    )


def _plan(view: Panorama, width: float) -> Slug | None:
    if not (survey := view.survey):
        return None
    across, down = survey.size
    style = TextStyle(LABEL, 22, FADED)
    swatches = (beside(9, rule(20, 20, colour), 7, label(name.upper(), style), 9) for name, colour in survey.legend[:6])
    caption = text(view.remark, TextStyle(ITALIC, 28, RED), width)
    return stack(art(survey.svg, width, width * down / across), 10, beside(*swatches), caption)
