"""A save file in, a Reading out."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile

from ingest.cast import Cast
from ingest.colony import place_names, read_colony, total_records
from ingest.cursor import fields
from ingest.english import identify_records
from ingest.events import EventReader
from ingest.fights import blow_records, place_fights
from ingest.game import Game
from ingest.install.matcher import NoticeMatcher
from ingest.kin import Kin
from ingest.maps.survey import read_plan
from ingest.notices import link_notices, project_names, read_notice
from ingest.people.documents import complete
from ingest.people.reading import read_lives
from ingest.profiles import pawn_document, profile_record
from ingest.quests import QuestReader
from ingest.scan import Scan
from ingest.unpack import Unreadable
from studio_schemas.catalogue import fingerprint
from studio_schemas.catalogue.meaning import derive
from studio_schemas.errors import Refusal
from studio_schemas.reading import InstallInUse, Reading
from studio_schemas.record import Record

_COUNTERS = {
    "tale": "nextTaleID",
    "letter": "nextLetterID",
    "message": "nextMessageID",
    "dialog": "nextArchivedDialogID",
    "talk": "nextLogID",
    "battle": "nextLogID",
    "quest": "nextQuestID",
}


def read_save(
    path: Path,
    *,
    game_folder: Path | None = None,
    cache_folder: Path | None = None,
    on_progress: Callable[[float], None] | None = None,
    on_indexing: Callable[[float], None] | None = None,
) -> Reading:
    """Reads the file in one pass, and closes it before making sense of it.

    Labels and translations come from the game in `game_folder`, if given, and their index is kept in `cache_folder`.
    `on_progress` gets the share of the file that has been read, and `on_indexing` that of an index being built.
    """
    try:
        # It touches the disk only once written to, which takes a very large save.
        with SpooledTemporaryFile(max_size=1) as overflow:
            return _reading(Game(Scan(path, overflow, on_progress), game_folder, cache_folder, on_indexing))
    except Unreadable as error:
        raise Refusal(f"Cannot read {path}: {error}.") from error
    except FileNotFoundError as error:
        raise Refusal(f"Cannot read {path}: there is no such file.") from error
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror or error}.") from error


def _reading(game: Game) -> Reading:
    colony, quests = read_colony(game), QuestReader(game)
    cast = Cast(game, quests.lodgers)
    events = EventReader(game, cast)
    notices = list(game.each("notice", partial(read_notice, game)))
    records = [
        *game.each("tale", partial(events.tale, project_names=project_names(notices))),
        *game.each("talk", events.talk),
        *game.each("battle", events.battle, only=events.may_be_news),
        *(notice.record for notice in notices),
        *quests.records,
    ]
    # Names are linked last, when the other records have told us who was about and who died when.
    matcher = NoticeMatcher(game.install)
    settlements = link_notices(game, cast, notices, place_names(game), matcher, records)
    records = _without_repeats(game, sorted(records, key=lambda record: record.tick))
    colony.first_record_day = records[0].colony_day if records else None

    lives = read_lives(game, cast, records)
    known = {record.id for record in records}
    records += [*(blow for blow in blow_records(lives) if blow.id not in known), *lives.records.values()]
    kin = Kin(game, cast)
    home = colony.settlements[0] if colony.settlements else None
    profiles = {member: profile_record(game, member, home) for member in cast.featured.values()}
    drafts = {each: pawn_document(game, each, kin.relations[each], profile) for each, profile in profiles.items()}
    records += [*kin.records, *filter(None, profiles.values()), *total_records(game)]

    by_id = {pawn.id: pawn for pawn in drafts.values()}
    derive(records, by_id)
    place_fights(records, by_id)
    pawns, records = complete(lives, drafts, records)

    colony.record_count = len(records)
    colony.settlements = list(dict.fromkeys([*colony.settlements, *settlements]))
    colony.factions = list(dict.fromkeys([*colony.factions, *(name for one in records for name in one.factions)]))
    plan = read_plan(game)
    skipped = list(dict.fromkeys(game.skipped))
    reading = Reading(
        colony, pawns, records, _next_ids(game), _play_time(game), skipped, catalogue=fingerprint(), plan=plan
    )
    if game.install.is_found:
        reading.install = InstallInUse(game.install.edition, lambda record: identify_records(matcher, [record]))
    return reading


def _without_repeats(game: Game, records: list[Record]) -> list[Record]:
    by_id: dict[str, Record] = {}
    for record in records:
        first = by_id.setdefault(record.id, record)
        if first is not record and first.text != record.text:
            game.skipped.append(f"{record.kind} {record.source_id}: another entry has the same id")
    return list(by_id.values())


def _next_ids(game: Game) -> dict[str, int]:
    section = game.section("ids")
    if section is None:
        return {}
    values = fields(section)
    counters = {kind: values.get(counter, "0") for kind, counter in _COUNTERS.items()}
    return {kind: int(text) for kind, text in counters.items() if text.isdecimal() and len(text) < 19}


def _play_time(game: Game) -> float | None:
    try:
        seconds = float(fields(game.section("info"))["realPlayTimeInteracting"])
    except (KeyError, ValueError):
        return None
    return seconds if math.isfinite(seconds) else None
