"""An edition as one Discord message, within the service's limits, that can ping nobody."""

import re
from collections.abc import Sequence
from urllib.parse import parse_qsl, urlencode, urlsplit

from frontpage.paths import edition_path, story_path
from frontpage.source import Paper, Printed
from newsroom.publishing.posting import Attachment, Outcome, post
from studio_schemas.story import AsideMark, Story
from studio_schemas.wording import isolated

MOST_EMBEDS = 10
LONGEST_TITLE = 256
LONGEST_DESCRIPTION = 4096
LONGEST_IN_ALL = 6000
# With these, ten embeds fit whatever their stories hold.
LONGEST_DEK = 240
LONGEST_FOOTER = 100
RED = 0x96231B
LONGEST_ALT_TEXT = 1024


def post_edition(webhook: str, paper: Paper, stories: Sequence[Printed], front_page: bytes) -> Outcome:
    address = urlsplit(webhook)
    # Without `wait`, Discord answers before it has saved the message, and keeps quiet if it cannot.
    query = urlencode({**dict(parse_qsl(address.query)), "wait": "true"})
    picture = Attachment(f"front-page-{stories[0].edition.number}.png", front_page, "image/png")
    alt_text = _cut(f"The front page of {paper.name}: {stories[0].story.marked_headline}", LONGEST_ALT_TEXT)
    body = message(paper, stories) | {"attachments": [{"id": 0, "filename": picture.name, "description": alt_text}]}
    return post(address._replace(query=query).geturl(), body, "Check the discord_webhook setting.", file=picture)


def message(paper: Paper, stories: Sequence[Printed]) -> dict[str, object]:
    """Each story's headline and dek, and then as many stories in full as fit, from the lead down."""
    edition, shown = stories[0].edition, [each.story for each in stories[:MOST_EMBEDS]]
    lines = [f"**{_cut(_literal(paper.name), 400)}** · No. {edition.number} · Day {edition.colony_day}"]
    if paper.invented:
        lines.append(paper.disclaimer)
    if len(stories) > len(shown):
        lines.append(f"These are the first {len(shown)} of {len(stories)} stories.")
    if paper.site_url:
        lines.append(f"Read it with the receipts: <{paper.url(edition_path(edition.number))}>")
    titles = [_cut(_literal(story.headline), LONGEST_TITLE) for story in shown]
    deks = [f"**{_cut(_literal(story.dek), LONGEST_DEK - 4)}**" if story.dek else "" for story in shown]
    footers = [_footer(story) for story in shown]
    room = LONGEST_IN_ALL - sum(map(_length, (*titles, *deks, *footers)))
    embeds = []
    for story, title, description, footer in zip(shown, titles, deks, footers, strict=True):
        body = _body(story)
        if _length(body) <= min(room, LONGEST_DESCRIPTION - LONGEST_DEK):
            description, room = description + body, room - _length(body)
        embed = {"title": title, "description": description.strip(), "footer": {"text": footer}, "color": RED}
        embeds.append(embed | ({"url": paper.url(story_path(story.id))} if paper.site_url else {}))
    return {"content": "\n".join(lines), "embeds": embeds, "allowed_mentions": {"parse": []}}


def _body(story: Story) -> str:
    paragraphs = (
        " ".join(f"*{_literal(text)}*" if isinstance(mark, AsideMark) else _literal(text) for text, mark in sentences)
        for sentences in (block.sentences() for block in story.body)
    )
    return "".join(f"\n\n{paragraph}" for paragraph in paragraphs)


def _footer(story: Story) -> str:
    remarks = (
        story.reload and story.reload.label,
        story.notices and "Corrected",
        story.unread_remark,
        story.colour_remark,
    )
    parts = (story.section, *remarks, story.byline and f"By {story.byline}")
    return _cut(" · ".join(part for part in parts if isinstance(part, str) and part), LONGEST_FOOTER)


def _literal(text: str) -> str:
    """Text that Discord shows as typed: no formatting, link, emoji or mention."""
    return re.sub(r"[\\*_~`|<>\[\]@#]|:(?=\S)|^-", r"\\\g<0>", isolated(" ".join(text.split())))


def _length(text: str) -> int:
    # An emoji may count twice.
    return len(text.encode("utf-16-le")) // 2


def _cut(text: str, longest: int) -> str:
    if _length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
