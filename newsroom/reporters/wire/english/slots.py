"""What a slot of a phrase prints in each of its forms, and whether a beat can fill it."""

import re
from collections.abc import Callable

from newsroom.reporters.wire.english import times
from newsroom.reporters.wire.english.grammar import number, ordinal, plural, singular, uncapitalised
from newsroom.reporters.wire.english.grammar import times as how_often
from newsroom.reporters.wire.english.naming import Naming, has_pronouns, weapon_verb
from newsroom.reporters.wire.english.phrasebook import OPTIONAL, SLOT, Phrase, phrases, tables
from newsroom.reporters.wire.english.style import Style
from newsroom.reporters.wire.plan.beats import Beat, Filler, Interval
from studio_schemas import lexicon
from studio_schemas.catalogue.labels import phrase as subject_phrase
from studio_schemas.catalogue.labels import with_article
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record, Subject
from studio_schemas.wording import listed

_MOST_THINGS = 3
_MOST_NAMES, _MOST_IN_A_ROLL = 6, 12
_OF_CHARACTER = re.compile(r"(trait|skill_\w+)_[A-Z]")
_NUMBER_FORMS: dict[str, Callable[[int], str]] = {"times": how_often, "digits": str, "nth": ordinal}
_IS_ENGLISH = re.compile(r"[ -~“”‘’]*")
_DONE_TO_THEM = re.compile(r"[A-Za-z]+(?:ed|en) (?:(?:on|up|with) )*by [^\W\d]")
_A_LOSS = re.compile(r"(?:my )?(.+?) (\S+) (?:died|lost)", re.IGNORECASE)
# The forms of a slot that ask for a pronoun outright, each with its case.
ALWAYS_PRONOUNS = {"they": "he", "them": "him", "his": "his"}


def words_for(value: Filler, form: str, naming: Naming) -> str:
    """For anything but one person."""
    if is_a_condition(form):
        return ""
    if isinstance(value, int):
        return _NUMBER_FORMS.get(form, number)(value)
    if isinstance(value, Interval):
        return (times.stretch if form == "in" else times.length)(value) or times.NEXT_TO_NO_TIME
    if isinstance(value, Record):
        return (times.at_the_hour(value) or "") if form == "hour" else f"Day {value.colony_day}"
    if isinstance(value, str):
        return _label(value, form)
    if pawns := pawns_in(value):
        return naming.names(pawns)
    assert isinstance(value, list)
    labels = [_label(str(each), form) for each in value[-(_MOST_THINGS + (form == "a")) :]]
    # "Lazy and a psychopath" reads better than "a psychopath and lazy".
    return listed(sorted(labels, key=lambda label: " " in label) if form == "trait" else labels)


def _label(label: str, form: str) -> str:
    match form:
        case "a":
            return with_article(uncapitalised(label))
        case "cause":
            return subject_phrase(Subject(kind="cause", label=uncapitalised(re.sub(r"^an? | \(.*\)", "", label))))
        case "bare":
            return re.sub(r"^(?:an?|the) ", "", label)
        case "last":
            return label.split()[-1]
        case "low":
            return uncapitalised(label)
        case "many":
            return plural(singular(uncapitalised(label)))
        case "one":
            return singular(uncapitalised(label))
        case "q" | "english":
            return f"“{label.rstrip('.')}”"
        case "said":
            return f"“{label}”"
        case "first":
            return f"“{label.partition('. ')[0].rstrip('.')}”"
        case "trade":
            return str(tables()["trades"][label])
        case "trait":
            return str(tables()["traits"].get(label, label))
        case "straw":
            readings = lexicon.forms(label.lower()) if label.lower() not in tables()["straws"] else ()
            if _DONE_TO_THEM.match(label) or (readings and all(each.part == "adjective" for each in readings)):
                return f"being {label[0].lower()}{label[1:]}"
            return str(tables()["straws"].get(label.lower(), f"“{label}”"))
        case "kin":
            return _A_LOSS.sub(r"\1", label)
        case "verb":
            return weapon_verb(label)
        case "the":
            is_a_body = " of " in label or label.split()[-1] in tables()["factions"]["bodies"].split()
            return f"the {label.removeprefix('The ')}" if is_a_body or label.startswith("The ") else label
        case "goods":
            return uncapitalised(plural(label) if label.endswith("meal") else label)
    return label


def can_say(beat: Beat, style: Style) -> bool:
    return any(suits(phrase, beat, style) for pool in beat.pools for phrase in phrases(beat.table, pool))


def suits(phrase: Phrase, beat: Beat, style: Style) -> bool:
    """Whether the beat can fill it, and this columnist would use it today."""
    text = OPTIONAL.sub("", phrase.text)
    if phrase.voice not in (None, style.voice.key) or (phrase.is_barbed and style.is_gentle):
        return False
    if (beat.is_aside and style.wear(phrase.signature)) or ("{when}" in text and beat.when is None):
        return False
    for name in filter(_OF_CHARACTER.fullmatch, phrase.needs & beat.slots.keys()):
        # A reader is told once what somebody is like.
        pawn = beat.slots.get(name[-1])
        if isinstance(pawn, Pawn) and style.has_said(pawn.short_name, str(beat.slots[name])):
            return False
    lists = (beats_in(beat.slots[name]) for name in phrase.needs & beat.slots.keys())
    has_deeds = all(any(deed.source or can_say(deed, style) for deed in deeds) for deeds in lists if deeds)
    return has_deeds and can_fill(phrase.needs, text, beat)


def can_fill(needs: set[str], text: str, beat: Beat) -> bool:
    forms = ((name, form) for name, form in SLOT.findall(text) if name in needs)
    return needs <= beat.slots.keys() and all(_has_words(beat.slots[name], form) for name, form in forms)


def is_a_condition(form: str) -> bool:
    """Such a slot prints nothing: {pods:if} must be there, and {thing:is_daze} must hold that word."""
    return form == "if" or form.startswith("is_")


def _has_words(value: Filler, form: str) -> bool:
    if form.startswith("is_"):
        words = form.removeprefix("is_").replace("_", " ")
        return words in str(value).lower() and f"not {words}" not in str(value).lower()
    if form == "cause" and str(value).lower().removeprefix("a ") in tables()["causes"]["slight"].split():
        return False
    if form == "trade":
        return value in tables()["trades"]
    if form in ("kin", "straw"):
        return (_A_LOSS.fullmatch(str(value)) is not None) == (form == "kin")
    if isinstance(value, Pawn):
        return form not in ALWAYS_PRONOUNS or has_pronouns(value)
    if isinstance(value, Record):
        return form != "hour" or times.at_the_hour(value) is not None
    if isinstance(value, Interval):
        return not form or times.length(value) is not None
    if isinstance(value, list):
        return len(
            {each.name if isinstance(each, Pawn) and not each.humanlike else id(each) for each in pawns_in(value)}
        ) <= (_MOST_IN_A_ROLL if form == "all" else _MOST_NAMES)
    # A label that the game gave in another language is not English, and is only quoted.
    return (
        not isinstance(value, str)
        or form in ("", "q", "said", "the", "if", "straw")
        or _IS_ENGLISH.fullmatch(value) is not None
    )


def pawns_in(value: Filler) -> list[Pawn]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Pawn)]


def beats_in(value: Filler) -> list[Beat]:
    return [each for each in value if isinstance(each, Beat)] if isinstance(value, list) else []
