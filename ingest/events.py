"""Tales, conversations and the battle log: the entries that the game stores as who did what, and we put into words."""

import re
from collections.abc import Sequence

from ingest.cast import Cast, Member
from ingest.cursor import Damaged, Element, by_tag, fields
from ingest.game import Game, required, whole
from ingest.markup import plain_text
from ingest.naming import race_of
from studio_schemas.catalogue import event_for, render
from studio_schemas.catalogue.labels import game_played_on, has_label, label_for, phrase, with_article
from studio_schemas.record import SLOTS, Record, Role, Subject
from studio_schemas.wording import listed

# A pawn, and what the text calls it.
Part = tuple[Member, str]

# The first that fits wins: a fight cancels whatever the conversation was about to achieve.
_OUTCOMES = (
    ("SocialFight", "fight"),
    ("RejectedBrokeUp", "split"),
    ("FailResentment", "resented"),
    ("Rejected", "rejected"),
    ("AttemptFail", "rejected"),
    ("Accepted", "accepted"),
    ("AttemptSuccess", "accepted"),
)
_COMBATANT = re.compile(rb"<(subjectPawn|initiator)>Thing_([^<]+)")


class EventReader:
    def __init__(self, game: Game, cast: Cast) -> None:
        self._game, self._cast = game, cast
        self._races = {"Human", *map(race_of, game.scan.pawn_index.entries)}

    def tale(self, element: Element, project_names: dict[int, str]) -> Record | None:
        values = fields(element)
        if values.get("hidden") == "True":
            return None
        def_name, source_id = required(values, "def"), whole(values.get("id", 0))
        tick = self._game.tick_of(values, "date")
        event, blocks = event_for("tale", def_name), by_tag(element)
        snapshots = [blocks.get("pawnData", blocks.get("firstPawnData")), blocks.get("secondPawnData")]
        parts = [self._cast.from_snapshot(one, tick) for one in snapshots[: len(event.roles) if event else 2]]
        if event is None:
            record = self._modded("tale", source_id, def_name, tick, parts)
            record.subject = self._subject("thing", values, blocks, parts)
            return record
        if event.roles and parts[0] is None:
            raise Damaged("it names no pawn")
        if def_name == "KilledBy" and parts[0]:
            parts[0][0].died_at.add(tick)
        outcome = None
        if len(parts) == 2 and parts[0] and parts[1] and parts[0][0] is parts[1][0]:
            # The organiser's own tale of a party, or a pawn hurt by its own hand.
            parts, outcome = parts[:1], "host" if event_for("tale", def_name, "host") is not event else None
        subject = self._subject(event.subject, values, blocks, parts) if event.subject else None
        if subject and subject.kind == "project" and tick in project_names:
            subject.label = project_names[tick]
        return self._record("tale", source_id, def_name, tick, parts, subject, outcome)

    def talk(self, element: Element) -> Record:
        values = fields(element)
        def_name, source_id = required(values, "intDef"), whole(values.get("logID", 0))
        tick = self._game.tick_of(values, "ticksAbs")
        speaker, listener = (self._part(values.get(field)) for field in ("initiator", "recipient"))
        audience = [self._part(li.text) for li in element.iterfind("recipients/li")]
        if speaker is None and listener is None:
            raise Damaged("it names no pawn")
        extras = " ".join(li.text or "" for li in element.iterfind("extras/li"))
        outcome = next((outcome for sign, outcome in _OUTCOMES if sign in extras), None) if extras else None
        event = event_for("talk", def_name, outcome)
        if event is None:
            record = self._modded("talk", source_id, def_name, tick, [speaker, listener, *audience])
            if outcome == "fight":
                record.outcome, record.text = outcome, f"{record.text} It ended in a fight."
            return record
        if speaker and listener and speaker[0] is listener[0]:
            listener = None
        record = self._record("talk", source_id, def_name, tick, [speaker, listener], None, outcome)
        if others := [part for part in dict.fromkeys(audience) if part and part not in (speaker, listener)]:
            record.text += f" Also there: {listed([name for _, name in others])}."
            record.pawns += [self._cast.feature(member) for member, _ in others]
        return record

    def may_be_news(self, battle_entry: bytes) -> bool:
        """Whether a battle entry may involve the colony or a named pawn. Most is wildlife eating wildlife."""
        entries = self._game.scan.pawn_index.entries
        for slot, raw_id in _COMBATANT.findall(battle_entry):
            thing_id = raw_id.decode(errors="replace")
            if self._cast.may_be_ours(thing_id):
                return True
            if slot == b"subjectPawn" and thing_id in entries and entries[thing_id].name_xml:
                return True
        return False

    def battle(self, element: Element) -> Record | None:
        values = fields(element)
        transition, tick = required(values, "transitionDef"), self._game.tick_of(values, "ticksAbs")
        victim, attacker = self._part(values.get("subjectPawn")), self._part(values.get("initiator"))
        died = transition.startswith("Transition_Died")
        if victim is None or not (died or transition == "Transition_Downed"):
            return None
        if attacker and attacker[0] is victim[0]:
            attacker = None
        ours = any(part[0].of_colony or part[0].ever_colonist for part in (victim, attacker) if part)
        if not ours and not victim[0].humanlike:
            return None
        if died:
            victim[0].died_at.add(tick)
            def_name = "Killed" if attacker else "Died"
        else:
            def_name = "Downed" if attacker else "Collapsed"
        cause = values.get("culpritHediffDef")
        subject = Subject(kind="cause", label=self._cause(cause), def_name=cause) if cause else None
        return self._record("battle", whole(values.get("logID", 0)), def_name, tick, [victim, attacker], subject)

    def _cause(self, def_name: str) -> str:
        # The game's labels for wounds ("crack", "crush") do not read as a cause.
        return label_for(def_name) if has_label(def_name) else self._game.labels.of("HediffDef", def_name)

    def _part(self, thing_reference: str | None) -> Part | None:
        member = self._cast.referred_to(thing_reference)
        return (member, member.mention) if member else None

    def _subject(
        self, kind: str, values: dict[str, str], blocks: dict[str, Element], parts: Sequence[Part | None]
    ) -> Subject | None:
        labels = self._game.labels
        if kind in ("threat", "trader"):
            text = values.get("customLabel") if kind == "threat" else fields(blocks.get("traderData")).get("name")
            return Subject(kind=kind, label=label) if (label := plain_text(text or "")) else None
        data = fields(blocks.get("defData")) | fields(blocks.get("thingData"))
        def_name = data.get("defName") or data.get("thingDef")
        if not def_name:
            return None
        races = [race_of(member.thing_id) for member, _ in filter(None, parts)]
        if kind == "weapon" and (def_name in self._races or def_name in races):
            return None
        def_type = data.get("defType", "ThingDef").rpartition(".")[2]
        # The game labels the furniture and the command, where the sentence needs the game and the lesson.
        label = label_for(def_name) if kind == "training" and has_label(def_name) else labels.of(def_type, def_name)
        if kind == "game" and not (label := game_played_on(label)):
            return None
        if title := plain_text(data.get("title", "")):
            label = f"“{title}”" if kind == "book" else f"{label} “{title}”"
        elif kind == "book":
            label = with_article(label)
        return Subject(kind=kind, label=label, def_name=def_name)

    def _record(
        self,
        kind: str,
        source_id: int,
        def_name: str,
        tick: int,
        parts: Sequence[Part | None],
        subject: Subject | None,
        outcome: str | None = None,
    ) -> Record:
        event = event_for(kind, def_name, outcome)
        assert event is not None
        filled = [(slot, role, part) for slot, role, part in zip(SLOTS, event.roles, parts, strict=False) if part]
        names = {slot: name for slot, _, (_, name) in filled}
        members = [member for _, _, (member, _) in filled]
        return self._game.record(
            kind,
            str(source_id),
            def_name,
            tick,
            render(event, names.get("first"), names.get("second"), phrase(subject) if subject else None),
            outcome=outcome,
            pawns=[self._cast.feature(member) for member in members],
            roles=[Role(slot=slot, role=role, pawn=who.reference.ref, name=name) for slot, role, (who, name) in filled],
            subject=subject,
        )

    def _modded(self, kind: str, source_id: int, def_name: str, tick: int, parts: Sequence[Part | None]) -> Record:
        """A record for a def with no row. It says who was involved, since only the mod knows who did what."""
        named = dict(filter(None, parts))
        label = self._game.labels.of("TaleDef" if kind == "tale" else "InteractionDef", def_name).rstrip("0123456789 ")
        noun = "an event" if kind == "tale" else "an exchange"
        # In alphabetical order, so that not even the order hints at a direction.
        involving = f" involving {listed(sorted(named.values()))}" if named else ""
        text = f"There was {noun}{involving}: {label or 'unnamed'}."
        pawns = [self._cast.feature(member) for member in named]
        return self._game.record(kind, str(source_id), def_name, tick, text, pawns=pawns)
