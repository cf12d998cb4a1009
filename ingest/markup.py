"""The game's inline markup, in all three of its forms."""

import re

from studio_schemas.privacy import without_paths

# Other angle brackets are text: a player may well call a colonist "<Ace>".
_ANGLE_TAGS = (
    "b|i|u|color|size|material|quad|Name|Faction|Settlement|DateTime|ColonistCount|Threat|Ideo|SectionTitle"
    "|Red|Reward|Gray"
)
_TAGS = re.compile(rf"\((?:\*[A-Z]\w*(?:=[^()\n]*)?|/[A-Z]\w*)\)|</?(?i:{_ANGLE_TAGS})(?:=[^<>\n]*)?>")
# A name stops at the next tag of any sort, so that a run of tags which never close is read only once.
_MARKED = r"((?:[^<(\n]|\((?![*/]))*+)"
_NAME = re.compile(rf"(?:\(\*Name\)|<Name>|<color=#D09B61FF>){_MARKED}(?:\(/Name\)|</)")
_FACTION = re.compile(r"[*<]Faction=(Faction_-?\d+)")
_SETTLEMENT = re.compile(rf"(?:\(\*|<)Settlement(?:=[^()<>]*+)?[)>]{_MARKED}(?:\(/Settlement\)|</)")


def plain_text(text: str) -> str:
    """As the paper may print it: with no markup, and no path on the player's computer."""
    return without_paths(_TAGS.sub("", text) if "<" in text or "(" in text else text).strip()


def marked_names(text: str) -> set[str]:
    return set(_NAME.findall(text))


def marked_factions(text: str) -> list[str]:
    return _FACTION.findall(text)


def marked_settlements(text: str) -> list[str]:
    return _SETTLEMENT.findall(text)
