"""Works a story's background in among its events, as far as there is room."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from newsroom.assignments.background import Background
from newsroom.assignments.lead import Lead
from newsroom.assignments.leads import LeadFinder
from newsroom.assignments.occasion import Occasion
from newsroom.reporters.wire.plan.beats import (
    Beat,
    CanSay,
    Interval,
    beat_of,
    receipts,
    slots_of,
    span_of,
    with_details,
)
from newsroom.reporters.wire.plan.narrative import NOTABLE, tick_of
from newsroom.reporters.wire.plan.shape_beats import add_cast, turn_of
from studio_schemas.clock import TICKS_PER_HOUR

_MOST_ON_CHARACTER = 2
_MOST_CLOSING = 3


@dataclass
class Weaver:
    """Changes `opening` and `body` in place. What belongs at the end is left in `closing` and `character`."""

    finder: LeadFinder
    lead: Lead
    opening: Beat
    body: list[Beat]
    can_say: CanSay
    closing: list[Beat] = field(default_factory=list)
    # What people are like, the most telling last.
    character: list[Beat] = field(default_factory=list)
    # Those whose character it has spoken of, by id, and those whose old calling it has given.
    described: set[str] = field(default_factory=set)
    callings_given: set[str] = field(default_factory=set)

    def weave(self, most: int, may_joke: bool, is_gentle: bool) -> None:
        # One in the body is enough, and the shape's own comes first.
        has_joked = not may_joke or self._has_its_own_turn
        for background in self.finder.background(self.lead):
            rule = background.rule
            if rule.place == "turn" or not self._has_room(background, most, is_gentle):
                continue
            beat = self._beat(background)
            aside = Beat(f"background:{rule.key}", ("aside",), beat.slots, beat.records, is_aside=True)
            has_its_joke = may_joke and not self.character and self.can_say(aside)
            is_pointless = rule.place == "character" and not (rule.explains or has_its_joke)
            if is_pointless or not (self.can_say(beat) and self._place(background, beat)):
                continue
            most -= rule.adds_a_fact
            if rule.place == "character":
                self.described.add(background.cast["A"].id)
                self.callings_given |= {background.cast["A"].id} if "was_a" in rule.who["A"] else set()
                beat.details += [aside] if has_its_joke else []
            elif not has_joked and self.can_say(aside):
                beat.details.append(aside)
                has_joked = True

    def mark_a_turn(self, may_joke: bool) -> None:
        """A word to the reader where the story changes course, if the body has no aside yet."""
        if (may_joke and self._has_its_own_turn) or any(each.is_aside for each in with_details(self.body)):
            return
        earliest_first = sorted(
            self.finder.background(self.lead), key=lambda each: (-each.rule.value, each.anchor.tick)
        )
        for rule, anchor, _, found in earliest_first:
            aside = Beat(f"background:{rule.key}", ("aside",), {}, anchor.record_ids, is_aside=True)
            if rule.place == "turn" and (may_joke or rule.grave) and self.can_say(aside):
                at, after = (self._where_told(each) for each in (anchor, found[0]))
                if at and after is not None and after < at and not _moves_on(self.body[after + 1 : at], found[0]):
                    self.body.insert(at, aside)
                    return

    def _where_told(self, occasion: Occasion) -> int | None:
        tells_it = (at for at, each in enumerate(self.body) if each.when and occasion.timed.id in each.records)
        return next(tells_it, None)

    @property
    def _has_its_own_turn(self) -> bool:
        return any(self.can_say(turn_of(self.lead, number + 1)) for number in range(len(self.lead.steps)))

    def _has_room(self, background: Background, most: int, is_gentle: bool) -> bool:
        match background.rule.place:
            case "instead":
                return True
            case "character":
                is_new = background.cast["A"].id not in self.described
                return most > 0 and is_new and not is_gentle and len(self.character) < _MOST_ON_CHARACTER
            case "end":
                return most > 0 and len(self.closing) < _MOST_CLOSING
        return most > 0

    def _beat(self, background: Background) -> Beat:
        rule, anchor, found = background.rule, background.anchor, background.found
        told = [anchor] if rule.place == "instead" else found
        beat = Beat(f"background:{rule.key}", ("line",), {}, receipts(told), weight=rule.value)
        beat.unless_said = rule.adds_a_fact and bool(found) and all(each.is_fact for each in found)
        beat.when = span_of(told) if rule.place in ("in_time", "instead") else None
        if any(pawn not in anchor.pawns for pawn in background.cast.values()):
            beat.records += receipts(each for each in found if each not in told)
        beat.offer(slots_of([anchor], "0"), anchor.record_ids)
        if found:
            beat.offer(slots_of(found, "1"), receipts(found))
            both = [anchor, *found]
            if whole := span_of(both):
                nearest = min(found, key=lambda each: abs(each.tick - anchor.tick))
                gap = Interval(*sorted((anchor.timed, nearest.timed), key=lambda record: record.tick))
                beat.offer({"gap": gap}, receipts([anchor, nearest]))
                beat.offer({"whole": whole, "total": len(both)}, receipts(both))
            beat.offer({"both": len(both)}, receipts(both))
        elif "A" in background.cast and (profile := background.cast["A"].profile):
            beat.records = [profile.ref] if rule.place != "character" else []
        add_cast(beat, self.finder.chronicle, background.cast, self.lead.main)
        for letter, wanted in rule.who.items():
            pawn = background.cast.get(letter)
            traits = (
                [each for each in pawn.traits if each.replace(" ", "_") in wanted.replace("|", " ").split()]
                if pawn
                else []
            )
            if pawn and pawn.profile and traits:
                beat.offer({f"trait_{letter}": traits[0]}, [pawn.profile.ref])
        return beat

    def _place(self, background: Background, beat: Beat) -> bool:
        anchor, place, body = background.anchor, background.rule.place, self.body
        tells_it = (
            each
            for each in (*body, self.opening)
            if each.source in (anchor, None) or each.table == anchor.topic
            if not each.is_a_return and not set(each.records).isdisjoint(anchor.record_ids)
        )
        if (host := next(tells_it, None)) is None:
            return False
        if place == "character":
            beat.explains = background.cast["A"]
            self.character.insert(0, beat)
        elif place == "end":
            self.closing.append(beat)
        elif place == "in_time":
            body.insert(_first_after(self.finder, body, tick_of(self.finder, beat_of(background.found[0]))), beat)
        elif place == "instead":
            leans_on = set(receipts(each for each in background.found if each in self.lead.occasions))
            if leans_on and all(leans_on.isdisjoint(each.records) for each in (self.opening, *body)):
                return False
            if host is self.opening or host.table != anchor.topic or host.source is not anchor or "n" in host.slots:
                return False
            beat.details, beat.plainer, beat.source = host.details, host, anchor
            beat.is_timeless = host.is_timeless
            body[body.index(host)] = beat
        elif place == "moment" and (moment := next((each for each in body if each.is_a_return), None)):
            body[body.index(moment)] = replace(
                beat, pools=("moment",), when=moment.when, is_timeless=True, plainer=moment
            )
        elif place == "before" and host is not self.opening:
            body.insert(body.index(host), beat)
        elif host is self.opening and anchor is not self.lead.main:
            return False
        else:
            beat.strays = any(abs(each.day - anchor.day) > 0 for each in background.found)
            host.details.append(beat)
        return True


def _moves_on(beats: Sequence[Beat], last: Occasion) -> bool:
    """Whether they take the reader's mind off that event."""
    events = (each for each in beats if each.is_a_return or (each.source and each.source.value >= NOTABLE))
    return any(each.when and each.when.start.tick > last.tick + TICKS_PER_HOUR for each in events)


def _first_after(finder: LeadFinder, body: Sequence[Beat], tick: int) -> int:
    return next((at for at, each in enumerate(body) if each.when and tick_of(finder, each) > tick), len(body))
