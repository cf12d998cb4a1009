"""Gives records what the install knows of their words: the templates behind them, and English for foreign ones."""

from collections.abc import Iterable, Mapping, Sequence

from ingest.install.matcher import NoticeMatch, NoticeMatcher
from ingest.install.rendering import GAP
from studio_schemas.record import NOTICE_KINDS, Record, TemplateMatch

_MOST_TEMPLATES = 12
_MOST_ALTERNATIVES = 12
_LONGEST_VALUE = 200


def identify_records(matcher: NoticeMatcher, records: Sequence[Record]) -> None:
    """A record that nothing fits keeps what it had: the mod that wrote it may since have been removed."""
    notices = [record for record in records if record.kind in NOTICE_KINDS]
    # The tale of a major threat holds the label of its letter.
    threats = [(each, each.subject) for each in records if each.subject and each.subject.kind == "threat"]
    texts = [(record.label or "", record.text) for record in notices] + [(subject.label, "") for _, subject in threats]
    matches = matcher.match_all(texts)
    for record, match in zip(notices, matches, strict=False):
        if templates := _templates(match):
            record.templates, record.english = templates, match.english
    for (record, subject), match in zip(threats, matches[len(notices) :], strict=True):
        record.templates = _templates(match) or record.templates
        if match.english and GAP not in match.english:
            label = match.english.strip()
            record.text, subject.label = record.text.replace(subject.label, label), label


def _templates(match: NoticeMatch) -> list[TemplateMatch]:
    """The label's first. Of the keys within a value, only a whole sentence's can say what the notice is about."""
    phrases = [match.label, *match.label.inner] if match.label else []
    for paragraph in match.paragraphs:
        phrases += [paragraph, *(each for each in paragraph.inner if each.english.endswith((".", "!")))]
    found: dict[str, TemplateMatch] = {}
    for phrase in filter(lambda phrase: phrase.uses, phrases):
        key, *others = dict.fromkeys(use.key for use in phrase.uses)
        values = _short(use.values for use in reversed(phrase.uses))
        found.setdefault(key, TemplateMatch(key=key, alternatives=others[:_MOST_ALTERNATIVES], values=values))
    return list(found.values())[:_MOST_TEMPLATES]


def _short(values: Iterable[Mapping[str, str]]) -> dict[str, str]:
    return {slot: value for each in values for slot, value in each.items() if len(value) <= _LONGEST_VALUE}
