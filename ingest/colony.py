"""The colony document, its graphs and the game's own lifetime totals."""

import base64
import binascii
import math
import re
import struct
import zlib
from contextlib import suppress
from typing import Literal

from ingest.cursor import Damaged, Element, fields, parse
from ingest.game import Game, whole
from ingest.markup import plain_text
from studio_schemas.colony import UNNAMED, Colony, Series
from studio_schemas.record import Record

_GRAPHS: dict[str, Literal["wealth", "population", "mood"]] = {
    "Wealth_Total": "wealth",
    "FreeColonists": "population",
    "ColonistMood": "mood",
}
_GRAPH_INTERVAL = 30_000
_MAX_GRAPH_BYTES = 1 << 20
# The field, our def, and the sentence for one and for several.
_TOTALS = (
    ("numRaidsEnemy", "Raids", "the colony has faced 1 enemy raid", "the colony has faced {} enemy raids"),
    ("numThreatsQueued", "Threats", "the colony has faced 1 major threat", "the colony has faced {} major threats"),
    ("colonistsKilled", "Deaths", "1 colonist has died", "{} colonists have died"),
    ("colonistsLaunched", "Launched", "1 colonist has left by ship", "{} colonists have left by ship"),
    (
        "greatestPopulation",
        "Population",
        "the population peaked at 1 colonist",
        "the population peaked at {} colonists",
    ),
)
_PLACE_NAME = re.compile(rb"<nameInt>[^<]+</nameInt>")


def place_names(game: Game) -> list[str]:
    """Every settlement on the planet that has a real name."""
    owners = [f"<faction>{faction}<".encode() for faction in game.player_factions]
    places = [raw for raw in game.scan.parts["place"] if b"<namedByPlayer>" in raw or not any(map(raw.count, owners))]
    with suppress(Damaged):
        names = parse(b"<names>%b</names>" % b"".join(name[0] for name in map(_PLACE_NAME.search, places) if name))
        return [name.text for name in names if name.text]
    return []


def read_colony(game: Game) -> Colony:
    owners = [f">{faction}<".encode() for faction in game.player_factions]
    places = game.each("place", fields, only=lambda raw: b"<nameInt>" in raw and any(one in raw for one in owners))
    homes = [place for place in places if place.get("faction") in game.player_factions and "nameInt" in place]
    # Until the player names it, a settlement has a placeholder and a faction has nothing.
    named = [plain_text(home["nameInt"]) for home in homes if home.get("namedByPlayer") == "True"]
    # Multiplayer adds a hidden player faction for those who only watch.
    shown = (key for key in game.player_factions if key not in game.hidden_factions)
    faction = next(filter(None, map(game.faction_names.get, shown)), None)
    world = fields(game.section("world"))
    value = world.get("persistentRandomValue", "")
    visible = (name for key, name in game.faction_names.items() if key not in game.hidden_factions)
    return Colony(
        name=next(filter(None, (*named, faction)), UNNAMED),
        faction=faction,
        site=_site(game, homes),
        game_version=game.meta.get("gameVersion", ""),
        mod_count=len(game.mod_ids),
        current_day=game.clock.day(game.now),
        current_date=game.clock.date(game.now),
        factions=list(dict.fromkeys(visible)),
        settlements=named,
        series=_graphs(game),
        invented=game.meta.get("inventedForTattler") == "True",
        seed=world.get("seedString"),
        world_value=int(value) if re.fullmatch(r"-?[0-9]{1,18}", value) else None,
        start_tick=game.clock.start_tick,
        game_tick=game.now - game.clock.start_tick,
    )


def _site(game: Game, homes: list[dict[str, str]]) -> str:
    """The first settlement's id and tile, and how often the colony is known to have settled."""
    home = homes[0] if homes else {}
    times_settled = sum(b">TileSettled<" in tale for tale in game.scan.parts["tale"])
    return f"{home.get('ID', '')}/{home.get('tile', '')}/{times_settled}"


def _graphs(game: Game) -> list[Series]:
    groups, series = game.section("graphs"), []
    for recorder in map(fields, groups.iterfind("li/recorders/li") if groups is not None else ()):
        if key := _GRAPHS.get(recorder.get("def", "")):
            try:
                series.append(Series(key=key, interval=_GRAPH_INTERVAL, values=_samples(recorder)))
            except (binascii.Error, ValueError, zlib.error, struct.error):
                game.skipped.append(f"{key} graph: its numbers cannot be unpacked")
    return series


def _samples(recorder: dict[str, str]) -> list[float]:
    packed = base64.b64decode(recorder.get("recordsDeflate") or recorder.get("records", ""))
    if "recordsDeflate" in recorder:
        packed = zlib.decompressobj(wbits=-15).decompress(packed, _MAX_GRAPH_BYTES)
    return [round(value, 1) if math.isfinite(value) else 0.0 for (value,) in struct.iter_unpack("<f", packed)]


def total_records(game: Game) -> list[Record]:
    def read(element: Element) -> list[Record]:
        values, records = fields(element), []
        # A missing counter may mean none, or that Multiplayer did not keep it. Either way it proves nothing.
        for field, def_name, one, several in _TOTALS:
            if (count := whole(values.get(field, 0))) > 0:
                text = f"By the game's own count, {one if count == 1 else several.format(count)}."
                records.append(game.record("total", f"{def_name}-{count}", def_name, game.now, text))
        return records

    return next(game.each("totals", read), [])
