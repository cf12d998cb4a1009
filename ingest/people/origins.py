"""How and when each colonist came to be one."""

from collections.abc import Mapping

from ingest.cast import Member
from ingest.cursor import fields
from ingest.naming import race_of
from ingest.people.lives import Lives
from ingest.people.totals import TimeServed, in_known_order, time_served
from studio_schemas.base import reference
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.pawn import Arrival, Origin

# The game makes the founders and then the first map, whose rocks and plants take at least this many ids.
_THINGS_OF_A_MAP = 5_000
_MAN_IN_BLACK = "StrangerInBlack"


class Origins:
    def __init__(self, lives: Lives, totals: Mapping[Member, list[float]]) -> None:
        self._lives, self._start = lives, lives.game.clock.start_tick
        info = lives.game.section("info")
        listed = info.iterfind("startingAndOptionalPawns/li") if info is not None else ()
        self._chosen = {(li.text or "").removeprefix("Thing_") for li in listed} - {"null"}
        self.served = {member: time_served(each) for member, each in totals.items() if each}
        # Where a mod has added totals, the times count only if one of them agrees with a date that we know.
        in_order = all(in_known_order(lives.game, each) for each in totals.values() if each)
        if not in_order and not any(map(self._served_as_expected, self.served)):
            self.served = {}
        self._founders = {member for member in lives.people if self._is_founder(member)}
        self._last_founder = max(map(number_of, self._founders), default=None)

    def read(self, member: Member) -> None:
        lives, served = self._lives, self.served.get(member)
        if (original := original_of(member)) is not None:
            twin = lives.cast.member(f"{race_of(member.thing_id)}{original}")
            record = lives.write(
                "biography", "Origin-duplicate", "Origin", [member, twin if twin.name else None], outcome="duplicate"
            )
            lives.of[member].origin = Origin(how="duplicate", record=reference(record.id))
            lives.of[member].phrases["Origin"] = (
                f"a duplicate of {twin.name.short}" if twin.name else "a duplicate",
                record.id,
            )
            return
        if not member.ever_colonist:
            return
        how, tick, exact = self._arrival(member)
        if how == "unknown" and tick is None:
            return
        day = None if tick is None else lives.game.clock.day(tick)
        stranger = "woman" if member.gender == "Female" else "man"
        was_prisoner = how == "recruit" and member.place == "colonist" and served is not None and served.prisoner > 0
        # Time in a cell may also have come after joining, by arrest.
        outcome = "prisoner" if was_prisoner and exact else how
        details = {
            "when": day and how != "founder" and f"{'on' if exact else 'by'} Day {day}",
            "stranger": how == "man in black" and stranger,
        }
        key = f"Origin-{outcome.replace(' ', '-')}" + (f"-{'on' if exact else 'by'}-{day}" if details["when"] else "")
        record = lives.write("biography", key, "Origin", [member], outcome=outcome, details=details)
        lives.of[member].origin = Origin(how=how, day=day, exact=exact, record=reference(record.id))
        words = {"founder": "a founder", "prisoner": "a former prisoner", "man in black": f"the {stranger} in black"}
        if outcome == "recruit":
            lives.of[member].phrases["Recruit"] = "a recruit", record.id
        elif outcome in words:
            lives.of[member].phrases["Origin"] = words[outcome], record.id

    def _arrival(self, member: Member) -> tuple[Arrival, int | None, bool]:
        """Also the tick, and whether it is exact. One from time served is late by any gap in that time."""
        if member in self._founders:
            return "founder", self._start, True
        latest = self._joined_by(member)
        if member.element is not None and member.element.findtext("kindDef") == _MAN_IN_BLACK:
            return "man in black", latest, False
        born = member.birth_tick
        if member.being != "machine" and born is not None and born > self._start:
            births = [
                tale for tale in self._lives.told("birth", member) if tale.second and tale.second.pawn == _id(member)
            ]
            if births or (latest is not None and abs(latest - born) <= TICKS_PER_HOUR):
                return "born", born, True
        if (recruited := self._recruited_at(member)) is not None and (latest or recruited) > recruited - TICKS_PER_HOUR:
            return "recruit", recruited, True
        # The list of founders loses the dead.
        unlisted = bool(self._chosen) and not member.is_dead
        made_later = self._last_founder is not None and number_of(member) > self._last_founder + _THINGS_OF_A_MAP
        return "recruit" if unlisted or made_later else "unknown", latest, False

    def _is_founder(self, member: Member) -> bool:
        if member.thing_id in self._chosen:
            return True
        if original_of(member) is not None or not member.ever_colonist or (self._chosen and not member.is_dead):
            return False
        landings = self._lives.told("landing", member)
        served, end = self.served.get(member, TimeServed(0, 0, 0)), self._end(member)
        # From 1.2, time under arrest is not time as a colonist.
        spans = (served.colonist, served.colonist + served.prisoner) if served.colonist and end else ()
        return any(tale.tick - self._start <= TICKS_PER_HOUR for tale in landings) or any(
            abs((end or 0) - self._start - span) <= TICKS_PER_HOUR for span in spans
        )

    def _served_as_expected(self, member: Member) -> bool:
        joined = self._joined_by(member)
        known = (self._start, self._recruited_at(member))
        return joined is not None and any(tick is not None and abs(joined - tick) <= TICKS_PER_HOUR for tick in known)

    def _joined_by(self, member: Member) -> int | None:
        served, end = self.served.get(member), self._end(member)
        if not (served and served.colonist > 0 and end):
            return None
        joined = end - served.colonist
        return joined if joined >= self._start - TICKS_PER_HOUR else None

    def _recruited_at(self, member: Member) -> int | None:
        tales = self._lives.told("recruit", member)
        return next((tale.tick for tale in tales if tale.second and tale.second.pawn == _id(member)), None)

    def _end(self, member: Member) -> int | None:
        """When the pawn's time as a colonist was last counted."""
        if member.is_dead:
            return max(member.died_at, default=None)
        return self._lives.game.now if member.place == "colonist" or member.place == "jailed colonist" else None


def original_of(member: Member) -> int | None:
    """The original holds its own number here too."""
    number = fields(member.element.find("duplicate") if member.element is not None else None).get("duplicateOf", "")
    return int(number) if number.isdecimal() and len(number) < 19 and int(number) != number_of(member) else None


def number_of(member: Member) -> int:
    return int(member.thing_id.removeprefix(race_of(member.thing_id))[:18] or 0)


def _id(member: Member) -> str:
    return member.reference.ref
