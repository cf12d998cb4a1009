"""Tells the player how a topic was read, and why nothing was found."""

from newsroom.archive.database import Archive
from newsroom.topics.matching import TopicMatch, records_for
from newsroom.topics.terms import Term
from studio_schemas.wording import counted, listed

HEADINGS = {"who": "Who", "what": "What", "words": "Words", "when": "When"}


def understood(match: TopicMatch) -> str:
    kept = dict.fromkeys(
        f"{HEADINGS[term.kind]}: {term.label}." for term in match.terms if term not in match.left_aside
    )
    aside = (f"Left aside: “{match.typed(term)}”." for term in match.left_aside)
    return " ".join([*kept, *aside])


def found(match: TopicMatch) -> str:
    days = sorted({record.day for record in match.records})
    when = f"Day {days[0]}" if len(days) == 1 else f"Days {days[0]} to {days[-1]}"
    return f"{'At least ' if match.is_cut else ''}{counted(len(match.records), 'record')}, from {when}."


def why_nothing(archive: Archive, match: TopicMatch) -> str:
    needed = [term for term in match.terms if not term.is_optional]
    if not needed:
        return f"“{match.text}” names no person, event or time. Try a name, or a word such as “raid” or “love”."
    absent = [term for term in needed if not records_for(archive, match.text, [term])]
    if absent:
        return f"Nothing on record fits {listed([_described(match, term) for term in absent])}."
    return f"Nothing on record has {listed([_described(match, term) for term in needed])} together."


def narrower_topics(archive: Archive, match: TopicMatch) -> list[str]:
    """The parts of a topic that found nothing, each of which has news by itself."""
    parts = (term for term in match.terms if term.kind != "when" and not term.is_optional and term.end)
    typed = (match.typed(term) for term in parts if records_for(archive, match.text, [term]))
    return list(dict.fromkeys(typed))


def _described(match: TopicMatch, term: Term) -> str:
    return f"“{match.typed(term)}”" if term.kind == "who" and not term.pawns else term.label
