"""The names of a colony and of the places that it knows, which outlast what any one save remembers."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from studio_schemas.colony import UNNAMED, Colony

# The game calls each place where a gravship sets down "<ship> landing site", and marks that as the player's choice.
_LANDING_SITE = " landing site"


def name_along(line: Sequence[Colony]) -> str:
    """The colony's name at the end of a run of saves, oldest first."""
    name = _chosen_name(line[0])
    for earlier, later in pairwise(line):
        name = name_after(name, earlier, later)
    return name


def name_after(name: str, earlier: Colony, later: Colony) -> str:
    """The colony is renamed when its settlement is, and keeps its name when it moves to another."""
    offered = _chosen_name(later)
    if name == UNNAMED:
        return offered
    has_moved = None not in (earlier.site, later.site) and earlier.site != later.site
    is_renamed = offered == later.name != earlier.name and offered != UNNAMED
    return offered if is_renamed and not has_moved else name


def remembering(colony: Colony, name: str, others: Iterable[Colony]) -> Colony:
    """The colony under that name, with every name that the others knew: a razed town is in no later save."""
    known = [colony, *others]
    own_names = {each for one in known for each in (one.name, one.faction, *one.former_names) if each}
    return colony.model_copy(
        update={
            "name": name,
            "former_names": sorted(own_names - {name, colony.faction, UNNAMED}),
            "factions": _extended(colony.factions, (each for one in known for each in one.factions)),
            "settlements": _extended(colony.settlements, (each for one in known for each in one.settlements)),
        }
    )


def _chosen_name(colony: Colony) -> str:
    return (colony.faction or UNNAMED) if colony.name.endswith(_LANDING_SITE) else colony.name


def _extended(present: list[str], ever: Iterable[str]) -> list[str]:
    return [*present, *sorted(set(ever).difference(present))]
