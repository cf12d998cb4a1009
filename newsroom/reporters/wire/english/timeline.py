"""Keeps track of the time that the reader has in mind, and so of how to say when the next thing was."""

from collections.abc import Container

from newsroom.reporters.wire.english import times
from newsroom.reporters.wire.english.style import Voice
from newsroom.reporters.wire.plan.beats import Interval
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.record import Record

# A flashback that has come this close to the lead's time is over.
_NEARLY_NOW = 2 * TICKS_PER_HOUR
_A_SCENE = 10 * TICKS_PER_HOUR


class ReadersClock:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._now: Record | None = None
        # The lead's time, while the story is telling what came before it.
        self._present: Record | None = None
        self._is_after_lead = False
        self._lead = ""
        self._said: set[str] = set()
        self._has_strayed = False
        # Not after "six hours later", or no words at all, has carried the story into another day.
        self._knows_the_day = True
        # The last word of each time phrase so far, so that "later" does not follow "later".
        self.endings: list[str] = []

    def lose_track(self) -> None:
        """After something undated, the next time has to be a date."""
        self._now = self._present = None

    def stray(self) -> None:
        """The story has mentioned another day in passing, so "later" could count from either."""
        self._has_strayed = True

    @property
    def is_set(self) -> bool:
        return self._now is not None

    def pass_to(self, record: Record) -> None:
        self._now, self._is_after_lead = record, False

    def is_in_the_scene(self, when: Interval) -> bool:
        return self._now is not None and abs(when.start.tick - self._now.tick) <= _A_SCENE

    def begin_at(self, when: Interval, words: str) -> None:
        """The story has gone back to how it began, and has said when in these words."""
        self._present, self._now, self._is_after_lead = self._now, when.end, False
        self._knows_the_day, self._has_strayed = True, False
        self.endings += words.split()[-1:]

    def avoid_gaps_in(self, lead: str) -> None:
        """A lead that says "eight days after" is not followed by "eight days earlier"."""
        self._lead = lead

    def can_count_back(self, gap: Interval) -> bool:
        return not (self._has_strayed or self._was_in_the_lead(gap))

    def _was_in_the_lead(self, gap: Interval) -> bool:
        return (words := times.length(gap)) is not None and words in self._lead

    def goes_back(self, when: Interval) -> bool:
        return self._is_after_lead and self._now is not None and when.start.tick < self._now.tick

    def move_to(self, when: Interval, refused: Container[str], is_lead: bool) -> str:
        """The words for that time, which may be none."""
        ways = [way for way in self._ways(when, is_lead) if way not in refused]
        # Not "nine days earlier", and then "nine days later".
        gaps = {each.partition(" days")[0] for each in self._said}
        ways = [way for way in ways if "days" not in way or way.partition(" days")[0] not in gaps] or ways
        fresh = [way for way in ways[:2] if not way or way.split()[-1] not in self.endings[-1:]]
        has_moved_on = self._now is not None and when.start.tick > self._now.tick
        words = next(iter(fresh or ways), "later" if has_moved_on else "")
        if self.goes_back(when):
            self._present = self._now
        elif self._is_back_in_the_present(when.start):
            self._present = None
        is_a_new_day = self._now is not None and when.end.colony_day != self._now.colony_day
        if is_a_new_day or "Day" in words:
            self._knows_the_day = "day" in words.lower()
        is_an_undated_run = not words and when.end.colony_day > when.start.colony_day
        self._now, self._is_after_lead = None if is_an_undated_run else when.end, is_lead
        self._has_strayed = self._has_strayed and not words
        self._said.add(words)
        self.endings += words.split()[-1:]
        return words

    def _ways(self, when: Interval, is_lead: bool) -> list[str]:
        now, start = self._now, when.start
        if when.end.colony_day > start.colony_day:
            return times.over(now, when)
        if now is None:
            return times.anchors(start, self._voice) if is_lead else [times.on_day(start)]
        if self._has_strayed:
            return [""] if start.colony_day == now.colony_day else [times.on_day(start)]
        if self.goes_back(when):
            is_a_repeat = self._was_in_the_lead(Interval(start, now))
            if is_a_repeat and start.colony_day != now.colony_day:
                return [times.on_day(start)]
            return times.before(now, start)[is_a_repeat:]
        if self._is_after_lead and start.colony_day == now.colony_day:
            return times.resuming(now, now, start)
        if self._present and self._is_back_in_the_present(start):
            return times.resuming(self._present, now, start)
        if start.tick < now.tick:
            return [""] if start.colony_day == now.colony_day else [times.on_day(start)]
        ways = times.after(now, start, self._voice)
        if self._knows_the_day:
            return ways
        return [way for way in ways if not way or "hour" in way] or [times.on_day(start)]

    def _is_back_in_the_present(self, record: Record) -> bool:
        return self._present is not None and record.tick >= self._present.tick - _NEARLY_NOW
