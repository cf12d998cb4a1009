"""Letters, messages and dialogs: the entries that the game has already put into words."""

from typing import NamedTuple

from ingest.cast import Cast
from ingest.cursor import Damaged, Element, fields
from ingest.english import identify_records
from ingest.game import Game, whole
from ingest.install.matcher import NoticeMatcher
from ingest.linking import Linker, Passage
from ingest.markup import marked_factions, marked_names, marked_settlements, plain_text
from studio_schemas.catalogue.meaning import announces_death, points_at_a_stranger
from studio_schemas.record import Record, Role

_KINDS = {"Message": ("message", "startingTick"), "ArchivedDialog": ("dialog", "createdTick")}


class UnlinkedNotice(NamedTuple):
    record: Record
    marked_up: str
    targets: list[str]
    related_faction: str | None


def read_notice(game: Game, element: Element) -> UnlinkedNotice:
    values = fields(element)
    class_name = element.get("Class", "").rpartition(".")[2]
    # A mod's own kind of message is known by its clock.
    default = _KINDS["Message"] if "startingTick" in values else ("letter", "arrivalTick")
    kind, tick_field = _KINDS.get(class_name, default)
    raw_label, raw_text = values.get("label") or values.get("title", ""), values.get("text", "")
    label, text = plain_text(raw_label), plain_text(raw_text)
    if not (label or text):
        raise Damaged("it has no text")
    source_id, tick = str(whole(values.get("ID", 0))), game.absolute(values.get(tick_field, 0))
    def_name = values.get("def", "Dialog" if kind == "dialog" else "")
    record = game.record(kind, source_id, def_name, tick, text or label, label=label or None)
    targets = [li.text or "null" for li in element.iterfind("lookTargets/targets/li")]
    return UnlinkedNotice(record, f"{raw_label}\n{raw_text}", targets, values.get("relatedFaction"))


def project_names(notices: list[UnlinkedNotice]) -> dict[int, str]:
    """By tick, the name in each letter that announces finished research: "Research finished: NAME", then "NAME"."""
    names = {}
    for record, *_ in notices:
        name = (record.label or "").partition(": ")[2]
        # The paper is in English, and these letters are in the player's language.
        if name and name.isascii() and record.text.partition("\n")[0] == name:
            first_word, _, rest = name.partition(" ")
            names[record.tick] = name.lower() if first_word.istitle() and rest == rest.lower() else name
    return names


def link_notices(
    game: Game,
    cast: Cast,
    notices: list[UnlinkedNotice],
    places: list[str],
    matcher: NoticeMatcher,
    records: list[Record],
) -> list[str]:
    """Fills in the English of `records`, and the pawns and factions that each notice names. Returns the settlements."""
    marked_places = [marked_settlements(notice.marked_up) for notice in notices]
    places = [*places, *(name for names in marked_places for name in names)]
    # Some places go by the bare word "settlement".
    linker = Linker(game, cast, [name for name in places if not name.islower()])
    marked = {name: "" for notice in notices for name in marked_names(notice.marked_up)}
    matcher.add_names(marked | linker.names)
    identify_records(matcher, records)
    settlements: list[str] = []
    for (record, marked_up, targets, related_faction), towns in zip(notices, marked_places, strict=True):
        is_death = announces_death(record.def_name)
        # The linker's sense of what is a name is English. The original follows, for names in what has no English.
        text = f"{record.english}\n{record.full_text}" if record.english else record.full_text
        found = linker.link(Passage(text, record.tick, marked_names(marked_up), towns, targets, is_death))
        if not found.pawns and len(targets) == 1 and record.kind == "letter" and points_at_a_stranger(record):
            found.pawns = list(filter(None, [linker.pawn_at(targets[0])]))
        record.pawns = [cast.feature(member) for member in found.pawns]
        if found.deceased:
            member, spelling = found.deceased
            record.roles = [Role(slot="first", role="deceased", pawn=member.reference.ref, name=spelling)]
        factions = (game.faction_names.get(faction or "") for faction in (related_faction, *marked_factions(marked_up)))
        record.factions = list(dict.fromkeys(filter(None, (*factions, *found.factions))))
        settlements += found.settlements
    return settlements
