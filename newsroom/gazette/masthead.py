"""The paper's name: the player's own, or the best of a few suggestions."""

import random

from newsroom.archive.database import Archive
from newsroom.archive.prints import latest_edition_number
from newsroom.config.settings import ColonySettings, change_settings
from studio_schemas.colony import UNNAMED, Colony
from studio_schemas.errors import Refusal

LONGEST_NAME = 80
_SUGGESTIONS = 5
# A longer one shrinks the masthead to a line of small print.
_LONGEST_PLACE = 24
# One for nearly every initial, since a masthead likes to alliterate.
_TITLES = (
    *("Argus", "Bugle", "Clarion", "Dispatch", "Echo", "Ferret", "Gazette", "Herald", "Inquirer", "Journal"),
    *("Klaxon", "Lantern", "Mercury", "Notebook", "Observer", "Post", "Quill", "Rumour", "Sentinel", "Telegraph"),
    *("Update", "Voice", "Whisperer", "Yarn", "Zephyr"),
)
# None of these says anything that could be untrue of a colony.
_FOR_ANY_COLONY = (
    "The Rimward Tattler",
    "The Boomalope Bugle",
    "The Muffalo Mercury",
    "The Thrumbo Tribune",
    "The Drop Pod Dispatch",
    "The Solar Flare",
    "The Table & Chair",
    "The Outer Rim Observer",
    "The Alphabeaver Argus",
    "The Frontier Ferret",
)


def paper_name(colony: Colony, settings: ColonySettings) -> str:
    return settings.paper_name or suggested_names(colony)[0]


def suggested_names(colony: Colony) -> list[str]:
    """The best first. A colony gets the same ones every time, in any home."""
    names: list[str] = []
    places = (name.removeprefix("The ").strip() for name in (colony.name, colony.faction) if name and name != UNNAMED)
    for place in dict.fromkeys(place for place in places if 0 < len(place) <= _LONGEST_PLACE):
        alliterative = next((title for title in _TITLES if title[0] == place[0].upper()), "Gazette")
        names += [f"The {place} {title}" for title in ([alliterative] if names else ["Tattler", alliterative])]
    return [*names, *random.Random(colony.seed or "").sample(_FOR_ANY_COLONY, _SUGGESTIONS)][:_SUGGESTIONS]


def is_yet_to_be_named(archive: Archive, colony: Colony, settings: ColonySettings) -> bool:
    """The player is asked once, before the first edition. The sample has its name already."""
    return not (settings.paper_name or colony.invented or latest_edition_number(archive))


def name_the_paper(archive: Archive, typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"Give the paper a name of 1 to {LONGEST_NAME} characters.")
    change_settings({"paper_name": name}, archive.key)
    return name
