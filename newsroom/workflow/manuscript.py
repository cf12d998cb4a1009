"""A draft as plain text, for the terminal and for editing by hand.

The headline is the first line and the dek the second. Then each sentence has a line of its own, which ends in its
receipts in square brackets, or in [aside]. A blank line ends a paragraph.
"""

import re
from collections.abc import Iterable

from factcheck.drafts import parse_draft
from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.checks.checking import check
from studio_schemas.desk import Ticket
from studio_schemas.draft import Draft, Sentence
from studio_schemas.record import Record

_MARKED = re.compile(r"(?P<text>.*)\[(?P<mark>[\w\s,-]*)\]")
NO_DEK = "-"
STARTER_SENTENCES = 12
_CUT = "------ Nothing from this line down is part of the story. ------"
_HELP = """\
The first line is the headline. The second is the dek, or - for none.
Give each sentence a line of its own. A blank line ends a paragraph.
End a sentence with the ids of the records that prove it, as in [tale-7 tale-9].
End a question, a wish or an opinion with [aside]. It can have no name, number or event in it.
The `search` command finds more ids.
"""


def to_manuscript(draft: Draft) -> str:
    paragraphs = ["\n".join(map(_line, paragraph)) for paragraph in draft.paragraphs]
    return "\n\n".join([f"{_one_line(draft.headline)}\n{_one_line(draft.dek) or NO_DEK}", *paragraphs]) + "\n"


def from_manuscript(text: str) -> Draft:
    """Parses a draft from its plain-text form, or from JSON."""
    if text.lstrip().startswith("{"):
        return parse_draft(text)
    lines = [line.strip() for line in text.partition(_CUT)[0].strip().splitlines()] or [""]
    headline, rest = lines[0], "\n".join(lines[1:]).strip()
    dek, _, body = rest.partition("\n")
    if _MARKED.fullmatch(dek):
        dek, body = "", rest
    paragraphs = [list(map(_sentence, part.splitlines())) for part in re.split(r"\n{2,}", body.strip()) if part]
    return parse_draft({"headline": headline, "dek": "" if dek == NO_DEK else dek, "paragraphs": paragraphs})


def is_manuscript(text: str) -> bool:
    return not text.lstrip().startswith(("{", "[")) and any(
        _MARKED.fullmatch(line.strip()) for line in text.splitlines()
    )


def worksheet(archive: Archive, story: Ticket) -> str:
    """The story for a text editor, with help and its leads underneath."""
    leads = lookup.records(archive, story.pitch.leads).values()
    draft = story.latest.draft if story.latest else _starter(archive, story, leads)
    listed = [f"[{_short_id(lead.id)}] Day {lead.colony_day}: {_one_line(lead.english_text)[:200]}" for lead in leads]
    return "\n".join([to_manuscript(draft), _CUT, _HELP, *listed, ""])


def _starter(archive: Archive, story: Ticket, leads: Iterable[Record]) -> Draft:
    """Each lead in its own words, to be rewritten, less those that the checker would not pass as they stand."""
    said = {_one_line(lead.label or lead.text): lead.id for lead in reversed(list(leads))}
    sentences = [Sentence(text=text, records=[id]) for text, id in reversed(said.items())][:STARTER_SENTENCES]
    while sentences:
        verdict = check(archive, Draft(headline="News", paragraphs=[sentences]))
        faulty = {problem.where for problem in verdict.problems}
        sound = [sentence for index, sentence in enumerate(sentences) if f"0.{index}" not in faulty]
        if len(sound) == len(sentences):
            break
        sentences = sound
    drafts = (Draft(headline=sentence.text.rstrip("."), paragraphs=[sentences]) for sentence in sentences)
    plain = Draft(headline=story.pitch.topic, paragraphs=[sentences])
    return next((draft for draft in drafts if check(archive, draft).passed), plain)


def record_id(typed: str) -> str:
    """The full id for what a player typed, who may leave out "record-"."""
    return typed if typed.startswith("record-") else f"record-{typed}"


def _short_id(id: str) -> str:
    return id.removeprefix("record-")


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _line(sentence: Sentence) -> str:
    mark = " ".join(map(_short_id, sentence.records)) or ("aside" if sentence.aside else "")
    return f"{_one_line(sentence.text)} [{mark}]"


def _sentence(line: str) -> Sentence:
    marked = _MARKED.fullmatch(line)
    if not marked:
        return Sentence(text=line)
    marks = marked["mark"].replace(",", " ").split()
    if [mark.lower() for mark in marks] == ["aside"]:
        return Sentence(text=marked["text"], aside=True)
    return Sentence(text=marked["text"], records=list(map(record_id, marks)))
