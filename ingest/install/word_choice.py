"""Picks the English for a wording that several keys share. One word of Russian can stand for several of English."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from ingest.install.phrasebook import Wording

# From a template's key and slot, parted by a space, to the keys that its value is likely to come from.
_EXPECTED = (
    (r"pawnsPlural|(?:PawnsArrivalModeDef/.*|Message(?:Fighters|Raiders|Friendly)\w+|LetterVisitorsGaveGift) 0$",
     r"FactionDef/.*pawnsPlural"),
    (r"^NewPartDisease\w* 1", r"Body(?:Part)?Def/"),
    (r"^FinalStraw ", r"ThoughtDef/"),
    (r"^(?:PawnDiedBecauseOf|MentalStateReason_Hediff|New\w*Disease|IncidentDef/Disease)", r"HediffDef/"),
    (r"Trader\w* ", r"TraderKindDef/"),
    (r"RoyalTitle", r"RoyalTitleDef/"),
    (r"^GameConditionDef/Psychic|^LetterIncidentPsychic", r"(?:Male|Female)$"),
    (r"_title\w*$|^(?:LetterRefugeeJoins|SingleVisitorArrives|SingleTravelerPassing) ", r"BackstoryDef/"),
    (r"Relat|Relative", r"PawnRelationDef/"),
    (r"ResearchFinished", r"ResearchProjectDef/"),
    (r"(?:_kind|Animal|Manhunter|Tame|Predator)", r"(?:PawnKind|Thing)Def/"),
)  # fmt: skip
# What code writes after a name, in a letter's label, and after a thing.
AFTER_A_COMMA = r"BackstoryDef/|RoyalTitleDef/"
IN_A_LABEL = r"Death$|.*[lL]etterLabel"
IN_BRACKETS = r"QualityCategory_|PawnKindDef/|HediffDef/"
# These label the game's own workings, and are no value in a notice.
_NEVER_A_VALUE = re.compile(
    r"(?:Incident|BodyPartGroup|Duty|Job|QuestScript|KeyBinding|Scenario|Tale|Record|Hair|Beard|Tattoo)Def/"
    r"|FactionDef/Player\w*\.label$"
)
_TRUSTED_IN_DOUBT = r"(?:Thing|Hediff)Def/[^.]*\.label$"
_KEY_WORD = re.compile(r"[A-Z][a-z]+|[a-z]+")
_SLIGHT_WORDS = frozenset({"a", "an", "the", "is", "are", "has", "have", "been"})
_COMMON_KEY_WORDS = frozenset({"Def", "Label", "label", "Text", "Message", "Desc"})


@cache
def expected_in(key: str, slot: str) -> str:
    return next((keys for place, keys in _EXPECTED if re.search(place, f"{key} {slot}")), "")


def best_label(wordings: Sequence[Wording], expected: str = "") -> list[Wording]:
    """The wordings that a label stands for, with the commonest English first. None of them, in doubt.

    Among defs of one type, a shared word has one meaning, so any of its English will do. Across types it may have two.
    """
    likely = [each for each in wordings if expected and re.match(expected, each.key)]
    if not likely:
        likely = [each for each in wordings if not _NEVER_A_VALUE.match(each.key)]
        is_one_type = len({each.key.partition("/")[0] for each in likely}) == 1
        if not is_one_type and not agree(each.english for each in likely):
            likely = [each for each in likely if re.match(_TRUSTED_IN_DOUBT, each.key)]
            likely = likely if agree(each.english for each in likely) else []
    counts = Counter(each.english for each in likely)
    return sorted(likely, key=lambda each: (-counts[each.english], len(each.english)))


def agree(texts: Iterable[str]) -> bool:
    """Whether the shortest says nothing that the others do not."""
    distinct = set(texts)
    if len(distinct) < 2:
        return True
    shortest, *others = sorted(map(_words, sorted(distinct)), key=len)
    return all(shortest <= other for other in others)


def kinship(key: str, others: Iterable[str]) -> int:
    """How alike a key is to the keys of the rest of its letter: "LetterLabelRoofCollapsed" to "RoofCollapsed"."""
    return max((len(_key_words(key) & _key_words(other)) for other in others), default=0)


@cache
def _key_words(key: str) -> frozenset[str]:
    return frozenset(_KEY_WORD.findall(key)) - _COMMON_KEY_WORDS


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"\w+", text.lower()) if word not in _SLIGHT_WORDS}
