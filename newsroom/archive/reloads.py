"""What the saves cannot settle about a reload, and the player's ruling on it."""

import json
from datetime import datetime
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.current_line import follow_line
from newsroom.archive.database import Archive
from newsroom.archive.lines import LineOfPlay, line_to
from newsroom.archive.saves import Ruling, Save, all_saves, head_saves, put_saves
from newsroom.archive.writing import replace_records
from studio_schemas.errors import Refusal

KEEP, DROP = "keep", "drop"
_DOUBTFUL = "SELECT id FROM records WHERE standing = 'doubtful'"


class ReloadChoice(NamedTuple):
    key: str
    label: str


class Doubt(NamedTuple):
    # How many records are held back. `search(archive, standing="doubtful")` lists them.
    held: int
    question: str
    choices: list[ReloadChoice]


def held_back(archive: Archive) -> dict[str, int]:
    """How many records are doubtful, and how many abandoned."""
    rows = archive.db.execute("SELECT standing, count(*) FROM records WHERE standing != 'current' GROUP BY standing")
    return {"doubtful": 0, "abandoned": 0} | dict(rows.fetchall())


def doubt(archive: Archive) -> Doubt | None:
    """The open question, if there is one. Settling it can bring up a second."""
    held = held_back(archive)["doubtful"]
    if not held:
        return None
    heads = save_choices(archive, only_heads=True)
    if len(heads) > 1:
        question = "The saves do not show which of these you are playing on from."
        return Doubt(held, question, heads)
    return Doubt(
        held,
        "Some records may come from play that you undid with a reload. The saves do not show whether they do.",
        [ReloadChoice(KEEP, "They still happened."), ReloadChoice(DROP, "A reload undid them.")],
    )


def save_choices(archive: Archive, only_heads: bool = False) -> list[ReloadChoice]:
    """Every save that has been read, in the order of game time. `settle` takes any of them, doubt or no doubt."""
    rows = archive.db.execute(
        "SELECT id, written_at, json_extract(document, '$.tick', '$.colony.currentDay', '$.file') FROM saves"
        " WHERE is_head OR NOT ?",
        (only_heads,),
    )
    saves = sorted((json.loads(fields), datetime.fromtimestamp(at), save) for save, at, fields in rows)
    return [
        ReloadChoice(_key(save), f"Day {day}: {file or 'a save'}, written {written:%Y-%m-%d %H:%M:%S}")
        for (_, day, file), written, save in saves
    ]


def settle(archive: Archive, key: str) -> None:
    """Applies the player's answer to a doubt about a reload. `key` is that of one of its choices."""
    with archive.transaction():
        saves, heads = all_saves(archive), head_saves(archive)
        if key in (KEEP, DROP) and len(heads) == 1 and held_back(archive)["doubtful"]:
            ruled = _rule_on_doubtful(archive, line_to(heads[0], saves), saves, keep=key == KEEP)
        elif any(_key(save.id) == key for save in saves):
            ruled = [save.model_copy(update={"passed_over": _key(save.id) != key, "ruling": None}) for save in saves]
        else:
            raise Refusal(f"{key!r} is not one of the choices.", hint="`tattler reload` lists them.")
        put_saves(archive, ruled)
        follow_line(archive)


def _rule_on_doubtful(archive: Archive, line: LineOfPlay, saves: list[Save], keep: bool) -> list[Save]:
    # Records that came as NDJSON already in doubt have no save to carry the ruling.
    doubtful = lookup.records(archive, [row[0] for row in archive.db.execute(_DOUBTFUL)]).values()
    standing = {"standing": "current" if keep else "abandoned"}
    replace_records(archive, [record.model_copy(update=standing) for record in doubtful])
    on_line = {save.id for save in line.saves}
    ruling = {"ruling": Ruling(keep=keep, under=line.head.id)}
    return [save.model_copy(update=ruling) for save in saves if save.id not in on_line and line.ruling_on(save) is None]


def _key(save_id: str) -> str:
    return save_id.removeprefix("save-")[:6]
