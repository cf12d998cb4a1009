"""Quests: when each was offered, taken up and ended. A description is an offer and not an event, so it is left out."""

from ingest.cursor import Element, fields
from ingest.game import Game, required, whole
from ingest.markup import plain_text
from studio_schemas.catalogue import event_for, render
from studio_schemas.catalogue.quest_tasks import task_key
from studio_schemas.record import Record, Subject

_ENDINGS = {"Success": "Succeeded", "Fail": "Failed"}
_UNREAD = (b"parts", b"description")
_LODGER_PARTS = "parts/li[@Class='QuestPart_ExtraFaction']/affectedPawns/li"


class QuestReader:
    def __init__(self, game: Game) -> None:
        self._game = game
        # Guests whom a quest has lent to the colony. Their own entries cannot be told from a colonist's.
        self.lodgers: set[str] = set()
        list(game.each("quest", self._read_lodgers, only=lambda raw: b"<cleanupTick>" not in raw))
        self.records = [record for steps in game.each("quest", self._read, without=_UNREAD) for record in steps]

    def _read_lodgers(self, element: Element) -> None:
        if "acceptanceTick" in fields(element):
            self.lodgers |= {(li.text or "").removeprefix("Thing_") for li in element.iterfind(_LODGER_PARTS)}

    def _read(self, element: Element) -> list[Record]:
        values = fields(element)
        offered, accepted, closed = (
            whole(values.get(field, default))
            for field, default in (("appearanceTick", -1), ("acceptanceTick", -1), ("cleanupTick", -1))
        )
        if "True" in (values.get("hidden"), values.get("hiddenInUI")):
            return []
        unasked, ended = values.get("initiallyAccepted") == "True", values.get("ended") == "True"
        ending = _ENDINGS.get(values.get("endOutcome", ""), "Ended") if ended or accepted >= 0 else "Expired"
        task = task_key(values.get("root", ""))
        steps = (
            ("Offered", offered, None),
            # The colony had no say in a quest that began accepted.
            ("Accepted", -1 if unasked else accepted, task),
            (
                ending,
                closed,
                "unasked" if unasked and ending == "Failed" else task if ending in _ENDINGS.values() else None,
            ),
        )
        quest_id = whole(values.get("id", 0))
        subject = Subject(kind="quest", label=plain_text(required(values, "name")))
        return [self._record(quest_id, subject, *step) for step in steps if step[1] >= 0]

    def _record(self, quest_id: int, subject: Subject, step: str, game_tick: int, outcome: str | None) -> Record:
        event = event_for("quest", step, outcome)
        assert event is not None
        source_id, text = f"{quest_id}-{step.lower()}", render(event, subject=subject.label)
        tick = self._game.absolute(game_tick)
        return self._game.record("quest", source_id, step, tick, text, subject=subject, outcome=outcome)
