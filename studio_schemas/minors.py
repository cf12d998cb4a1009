"""Nothing about anyone under 18 is romantic or sexual, whatever the game or a mod has recorded."""

import re
from collections.abc import Callable, Iterable, Mapping

from studio_schemas.catalogue import event_of
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_YEAR
from studio_schemas.pawn import ADULT_AGE, Pawn
from studio_schemas.record import NOTICE_KINDS, Record

_ADULT_DEEDS = frozenset(
    "woo lover lovin propose engaged marry spouse ex_spouse ex dump divorce naked strip pregnant miscarry".split()
)
# These are adult for whoever does them, and not for the baby.
_ADULT_FOR_DOER = ("birth", "parent", "birth_mother", "step_parent", "grandparent")
_SEXUAL = re.compile(
    r"sex|lovin\b|\brap(?:e|ed|es|ing|ist)\b|seduc|molest|masturb|orgasm|\borg(?:y|ies)|virgin|\bwhor|prostitut|courtesan"
    r"|concubin|nympho|\blust|arous|erotic|\blewd|\bhorny|grop(?:e|ing)|fondl|\bnud(?:e|ist|ity)|naked|insatiable|\brjw",
    re.IGNORECASE,
)
_ROMANTIC = re.compile(
    r"\blove(?:rs?)?\b|roman(?:ce|tic)|flirt|\bkiss|\bcrush on|\bdating\b|\bmarr(?:y|ie|iage)|\bwed(?:ding|s)?\b"
    r"|fianc|spouse|husband|\bwife|affair|\bwoo|hook ?up|pregnan|(?:girl|boy)friend|slept with|cuddl|\bgay\b"
    r"|attract",
    re.IGNORECASE,
)
_LOOKS = ("beautiful", "pretty")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


def is_adult_matter(record: Record, minors: set[str]) -> bool:
    """`minors` are those of its pawns who were under 18 at the time."""
    event, name = event_of(record), _WORD_START.sub(" ", record.def_name)
    words = f"{name} {record.english_text}"
    for role in record.roles:
        words = words.replace(role.name, "")
    if _SEXUAL.search(words):
        return True
    if event is None or event.topic is None:
        # Only the mod knows what its own tale, talk or memory means.
        return record.kind in ("tale", "talk", "memory") or (record.kind != "profile" and bool(_ROMANTIC.search(words)))
    for act in event.deeds:
        doer, sufferer = (role and role.pawn in minors for role in (record.role(act.doer), record.role(act.sufferer)))
        if act.deed in _ADULT_DEEDS or (act.deed in _ADULT_FOR_DOER and doer):
            return True
        if act.deed == "parent_in_law" and (doer or sufferer):
            return True
    if record.kind in NOTICE_KINDS:
        return False
    return bool(_ROMANTIC.search(words if record.kind == "work" else name))


def is_adult_wording(word: str, deeds: Iterable[str]) -> bool:
    """For one word of a story, with the deeds that it can only mean."""
    meant = set(deeds)
    return bool(_SEXUAL.search(word) or _ROMANTIC.search(word)) or (bool(meant) and meant <= _ADULT_DEEDS)


def unfit_records(records: Iterable[Record], was_minor: Callable[[str, Record], bool]) -> set[str]:
    """The ids of those that must not be kept."""
    return {
        record.id
        for record in records
        if (minors := {pawn.ref for pawn in record.pawns if was_minor(pawn.ref, record)})
        and is_adult_matter(record, minors)
    }


def by_whole_years(pawns: Mapping[str, Pawn]) -> Callable[[str, Record], bool]:
    """Tells who was a minor from the pawns' documents alone."""

    def was_minor(pawn_id: str, record: Record) -> bool:
        pawn = pawns.get(pawn_id)
        if pawn is None or pawn.age is None or not pawn.humanlike or pawn.being == "machine":
            return False
        days_since = 0 if pawn.status == "dead" else max((pawn.as_of_day or 0) - record.colony_day, 0)
        return pawn.age - days_since * TICKS_PER_DAY // TICKS_PER_YEAR < ADULT_AGE

    return was_minor


def fit_traits(traits: Iterable[str]) -> list[str]:
    return [trait for trait in traits if not (_SEXUAL.search(trait) or _ROMANTIC.search(trait) or trait in _LOOKS)]


def without_records(pawn: Pawn, record_ids: set[str]) -> Pawn:
    """The pawn less all that rests on these records."""
    changes: dict[str, object] = {"relations": [tie for tie in pawn.relations if tie.record.ref not in record_ids]}
    if pawn.particulars:
        changes["particulars"] = [each for each in pawn.particulars if each.record.ref not in record_ids]
    if pawn.epithet and not record_ids.isdisjoint(each.ref for each in pawn.epithet.records):
        changes["epithet"] = None
    if pawn.profile and pawn.profile.ref in record_ids:
        changes["profile"] = None
    return pawn.model_copy(update=changes)
