"""Memories, as records. One that the play log or a tale also tells takes its date, and so joins its occasion."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ingest.cast import Member
from ingest.cursor import fields
from ingest.game import whole
from ingest.markup import plain_text
from ingest.naming import safe_id
from ingest.people.ageing import ticks_since_ageing
from ingest.people.lives import Lives
from ingest.people.origins import original_of
from studio_schemas.catalogue import event_name
from studio_schemas.catalogue.labels import label_for
from studio_schemas.catalogue.memories import AGE_STEP_TICKS, COPY_SUFFIXES, MEMORIES, UNREAD, Memory
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.record import Record

_PATH = "needs/needs/li/thoughts/memories/memories/li"
# The play log keeps 150 entries, less a few whose pawns have been deleted.
_FULL_LOG = 120
_OTHER_IN_TEXT = re.compile(r"\{(?:0|OTHERPAWN\w*)\}")
_SMALL_TALK = 22
_UNDATED = "The save does not say when."


@dataclass(eq=False)
class _Held:
    holder: Member
    def_name: str
    stage: int
    other: Member | None
    row: Memory | None
    # None once the age is known not to date it.
    tick: int | None
    # The tick at which its age was last 0, which is the same in every save.
    stamp: int
    # The def that has the thought behind it: its own, or that of the mood that copies it.
    worded_by: str

    @property
    def occasion(self) -> tuple[str | None, frozenset[Member]]:
        return self.row.event.topic if self.row else self.def_name, frozenset(filter(None, (self.holder, self.other)))


class Memories:
    def __init__(self, lives: Lives) -> None:
        self._lives = lives
        self._held: list[_Held] = []
        talks = [record.tick for record in lives.events if record.kind == "talk"]
        self._log_start, self._log_is_full = min(talks, default=lives.game.now + 1), len(talks) >= _FULL_LOG

    def read(self, holder: Member, ageing_since: int | None) -> None:
        held = sorted(self._memories_of(holder), key=lambda memory: -(memory.tick or 0))
        if original_of(holder) is not None:
            # A duplicate is handed the original's memories, and lived none of them.
            held = [memory for memory in held if ageing_since and (memory.tick or 0) >= ageing_since]
        claimed: set[str] = set()
        told: set[_Held] = set()
        for memory in held:
            if memory.row is None or memory.row.age_dates == "nothing" or ageing_since is None:
                memory.tick = None
            elif twin := self._twin(memory, claimed):
                claimed.add(twin.id)
                memory.tick = twin.tick
                told.add(memory)
        # Newest first: once one age has proved to be off, so are all older ones.
        drifted = False
        for memory in held:
            if memory.tick is not None and ageing_since is not None and memory not in told:
                drifted = drifted or self._is_missing_from_log(memory, claimed)
                if drifted or memory.tick < ageing_since - AGE_STEP_TICKS:
                    memory.tick = None
        self._held += held

    def write(self) -> None:
        dated: dict[tuple[str | None, frozenset[Member]], list[_Held]] = {}
        for memory in self._held:
            if memory.tick is not None and memory.row:
                others = dated.setdefault(memory.occasion, [])
                mirror = next((each for each in others if _mirrors(each, memory)), None)
                if mirror:
                    memory.tick = mirror.tick
                others.append(memory)
                if not (mirror and memory.row.shared):
                    self._write(memory)
        for memory in self._held:
            # With no date it cannot be told from another record of the same thing, and would be counted twice.
            if memory.tick is None and memory.occasion not in dated and not self._alike(memory):
                self._write(memory)

    def _memories_of(self, holder: Member) -> Iterator[_Held]:
        assert holder.element is not None
        cast, now = self._lives.cast, self._lives.game.now
        entries = [entry for entry in map(fields, holder.element.iterfind(_PATH)) if "def" in entry]
        lag = ticks_since_ageing(holder, now - self._lives.game.clock.start_tick)
        defs = {entry["def"] for entry in entries}
        for entry in entries:
            def_name, other = entry["def"], cast.referred_to(entry.get("otherPawn"))
            originals = (def_name.removesuffix(suffix) for suffix in COPY_SUFFIXES if def_name.endswith(suffix))
            if def_name in UNREAD or any(name in defs or name in MEMORIES for name in originals):
                continue
            row = MEMORIES.get((event_name("memory", def_name) or "").partition(":")[2])
            if other is holder or (other and not other.met):
                other = None
            if row and len(row.event.roles) < 2:
                other = None
            elif row and (other is None or (row.needs_death and other.present and not other.is_dead)):
                continue
            tick = now - whole(entry.get("age", 0))
            # A mood does not say whom it is about, and there is one for any number of small slights.
            moods = (def_name + suffix for suffix in COPY_SUFFIXES if row and row.event.value > _SMALL_TALK)
            mood = next((name for name in moods if name in defs), def_name)
            yield _Held(holder, def_name, whole(entry.get("stageIndex", 0)), other, row, tick, tick - lag, mood)

    def _alike(self, memory: _Held) -> list[Record]:
        """Tales and talks of the same sort, between the same pawns."""
        topic = memory.row.event.topic if memory.row else None
        told = self._lives.told(topic, memory.holder) if topic else []
        return [record for record in told if memory.other is None or memory.other.reference.ref in record.pawn_ids]

    def _twin(self, memory: _Held, claimed: set[str]) -> Record | None:
        assert memory.row is not None and memory.tick is not None
        tick, event = memory.tick, memory.row.event
        earliest = tick - (max(event.lasts, TICKS_PER_HOUR) if memory.row.age_dates == "end" else AGE_STEP_TICKS)
        near = (each for each in self._alike(memory) if earliest <= each.tick <= tick + AGE_STEP_TICKS)
        return min(
            (each for each in near if each.id not in claimed), key=lambda each: abs(each.tick - tick), default=None
        )

    def _is_missing_from_log(self, memory: _Held, claimed: set[str]) -> bool:
        """The log would hold the talk, had it been when the age says."""
        assert memory.row is not None and memory.tick is not None
        if not memory.row.from_talk or memory.tick <= self._log_start + AGE_STEP_TICKS:
            return False
        earlier = (each for each in self._alike(memory) if each.kind == "talk" and each.tick < memory.tick)
        return self._log_is_full or (not memory.row.shared and any(each.id not in claimed for each in earlier))

    def _write(self, memory: _Held) -> None:
        holder, other, row = memory.holder, memory.other, memory.row
        if row and row.shared and other and other.thing_id < holder.thing_id:
            holder, other = other, holder
        key = safe_id(memory.def_name) + (f"-{memory.stage}" if memory.stage and not row else "")
        key += f"-{other.reference.key}" if other else ""
        label = self._wording(memory.def_name, f"stages.{memory.stage}.label", other)
        thought = self._wording(memory.worded_by, f"stages.{memory.stage}.description", other)
        text, postscript = None, [_UNDATED] if memory.tick is None else []
        if row is None:
            # Only the mod knows who did what to whom.
            involving = f", involving {other.mention}" if other else ""
            text = f"{holder.mention} had a memory{involving}: {label or label_for(memory.def_name)}."
        # The label of small talk says no more than our own sentence.
        telling = row and (thought or row.event.value > _SMALL_TALK)
        if words := " ".join(f"“{each}”" for each in (label if telling else None, thought) if each):
            short = holder.name.short if holder.name else holder.mention
            postscript.append(f"On {short}'s mind, in the game's words: {words}")
        self._lives.write(
            "memory",
            key if memory.tick is None else f"{key}-at{memory.stamp}",
            memory.def_name,
            [holder, other],
            tick=memory.tick,
            details={"thought": thought},
            text=text,
            postscript=" ".join(postscript),
        )

    def _wording(self, def_name: str, field: str, other: Member | None) -> str | None:
        words = self._lives.game.install.text("ThoughtDef", def_name, field)
        if words and other:
            name = other.name.short if other.name else other.noun
            words = _OTHER_IN_TEXT.sub(lambda _: name, words)
        return None if not words or "{" in words or "[" in words else " ".join(plain_text(words).split())


def _mirrors(one: _Held, other: _Held) -> bool:
    """Two pawns' memories of one event, or one pawn's two memories of it."""
    assert one.tick is not None and other.tick is not None and one.row is not None
    near = abs(one.tick - other.tick) <= AGE_STEP_TICKS
    return near and (one.def_name != other.def_name or (one.row.shared and one.holder is not other.holder))
