"""The shape of a wire story: the news, then back to the start and forward in order of time, and a kicker."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from math import ceil

from newsroom.assignments.angles import angle_of
from newsroom.assignments.happenings import Happening
from newsroom.assignments.leads import NOTABLE
from newsroom.reporters.wire import introductions
from newsroom.reporters.wire.background import Background
from newsroom.reporters.wire.heads import add_heads
from newsroom.reporters.wire.patterns import Match, Thread, matches
from newsroom.reporters.wire.pen import Choice, Pen
from newsroom.reporters.wire.phrasebook import Phrase, phrases
from newsroom.reporters.wire.slots import count_slots, people_slot, slots_for
from newsroom.reporters.wire.threads import FULL_WORDS, say, tell, threads_of
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.record import NOTICE_KINDS

_SOLEMN = ("death", "loss", "mourning", "dark_deeds")
_BATTLES = ("raid", "skirmish")
_HARD_TIMES = (*_BATTLES, "sickbay", "surgery", "breakdown", "feud", "heartbreak", "mishap")
_BRIEF_WORDS = 35
_QUIPS = 3
# This many of a kind, such as the deaths of a day, are first told as one.
_SUMMED = 3
# A run this long is summed up in the lead, and then told a few at a time.
_STREAK = 5
_AT_A_TIME = 4
_INSTALMENTS = 4
# After this many people have done the same thing, the others share a sentence.
_SINGLED_OUT = 3


class Story:
    def __init__(self, pen: Pen, angle: str, news: Sequence[Happening], background: Background, brief: bool) -> None:
        self._pen = pen
        self._angle = angle
        self._desk = f"angle:{angle}"
        self._background = background
        self._brief = brief
        self._threads = threads_of(news)
        self.main = self._best_thread()
        self._threads = [part for thread in self._threads for part in _either_side(thread, self.main)]
        self._untold = sorted(self._threads, key=lambda thread: thread[0].tick)
        self._is_profile = angle == "profile" and bool(background.stars)
        self._is_solemn = angle in _SOLEMN or any(each.is_loss for each in news)
        # The paper does not joke about the dead, even in old news from when they were alive.
        self._is_in_memory = not self._is_solemn and (
            background.stars[0].status == "dead" if self._is_profile else _has_since_died(self.main)
        )
        self._is_fatal = any(each.dead and each.dead.is_person for each in news)
        self._told: list[Thread] = []
        self._quips = 0
        # Asides for the passage just told, which would make a better last word than the angle's own.
        self._last_words: Sequence[Phrase] = ()

    def write(self) -> None:
        pen, background = self._pen, self._background
        summary = self._sum_up()
        if not summary:
            self._lead()
        pen.new_paragraph()
        if not self._brief:
            self._recall()
            if self._angle == "death":
                introductions.remember(pen, background)
                pen.new_paragraph()
        self._run_forward()
        if not self._brief:
            words = pen.words
            introductions.round_off(pen, background, self._angle, self._threads)
            if self._is_profile:
                # Beside the news, a trait would read as its reason.
                quips = introductions.describe(pen, background, background.stars[0])
                self._last_words = quips if pen.words > words else self._last_words
        self._kick()
        add_heads(pen, background, self._angle, self.main, self._threads, summary)

    def _best_thread(self) -> Thread:
        """In a battle, the colony's best blow. In a round-up, whoever did most of the main thing."""
        first = self._threads[0]
        if self._angle in _BATTLES:
            blows = [each for each in self._threads if each[0].main.second and _is_ours(each[0])]
            return max(blows, key=lambda thread: (_is_a_win(thread[0]), thread[0].value), default=first)
        if self._angle == "profile":
            star = {pawn.id for pawn in self._background.stars[:1]}
            own = [each for each in self._threads if each[0].main.first and each[0].main.first.id in star]
            return first if first in own and first[0].value >= NOTABLE else max(own, key=_weight, default=first)
        if first[0].is_loss or first[0].value >= NOTABLE:
            return first
        return max(self._threads, key=_weight)

    def _sum_up(self) -> Choice | None:
        """Leads with the toll, or with how much of one thing there was. Gives the headlines for that."""
        news, entry = self.main[0], self._desk
        deaths = [each for thread in self._threads for each in thread if each.day == news.day and each.dead]
        if self._angle == "death":
            accounts = [each.main for each in deaths if each.is_loss]
            slots = people_slot("A", [each.dead for each in accounts if each.dead])
        elif self._angle in _BATTLES:
            accounts = [each.main for each in deaths if _is_a_win(each) and each.dead and each.dead.is_person]
            killers = [party for each in accounts for party in each.parties if party.is_ours]
            slots = people_slot("A", killers) | count_slots(accounts)
        else:
            alike = [thread for thread in self._threads if thread[0].key == news.key]
            if len(alike) < _SUMMED or self._is_profile:
                return None
            accounts = sorted((each.main for thread in alike for each in thread), key=lambda each: each.record.tick)
            slots, entry = slots_for(accounts), news.key
        records = [each.record for each in accounts]
        is_told = len(accounts) >= _SUMMED and self._pen.claim(phrases(entry, "sum"), slots, records)
        if is_told:
            self._quip(phrases(news.key, "quip"), self.main)
        return (phrases(entry, "sum_head"), slots) if is_told else None

    def _lead(self) -> None:
        pen, main = self._pen, self.main
        is_streak = len(main) >= _STREAK and say(pen, [each.main for each in main], "streak")
        if is_streak:
            self._untold.remove(main)
        openings = (each for each in matches(self._untold, "one") if self._can_open(each))
        quips = phrases(main[0].key, "quip") if is_streak else self._tell(main, openings)
        for summary in (each for each in matches(self._threads, "sum") if main in each.threads):
            if not self._brief and pen.claim(
                summary.pattern.pools["sum"], summary.slots, *summary.records, timed=False
            ):
                break
        plots = (each for each in matches(self._threads, "head") if main in each.threads)
        if not any(self._quip(each.pattern.pools["quip"], main) for each in islice(plots, 1)):
            self._quip(quips, main)
        if self._angle == "running_joke":
            pen.new_paragraph()
            say(pen, [happening.main for happening in main], "dates", timed=False)
        if is_streak and not self._brief:
            self._serialise(main)

    def _serialise(self, streak: Thread) -> None:
        """Goes through a streak a few items at a time."""
        self._pen.new_paragraph()
        *items, latest = [each.main for each in streak[-_AT_A_TIME * _INSTALMENTS :]]
        size = ceil(len(items) / ceil(len(items) / _AT_A_TIME))
        for start in range(0, len(items), size):
            if self._pen.open_sentences == 2 and len(items) > 2 * _AT_A_TIME:
                self._pen.new_paragraph()
            say(self._pen, items[start : start + size], "instalment", timed=False)
        say(self._pen, [latest], "latest", timed=False)
        self._quip(phrases(latest.key, "quip"), streak)
        self._pen.new_paragraph()
        for thread in sorted(self._untold, key=lambda each: (each[0].key == latest.key, -len(each))):
            is_alike = thread[0].key == latest.key
            if is_alike or streak[0].tick < thread[0].tick <= thread[-1].tick < streak[-1].tick:
                has_room = self._pen.open_sentences < _SINGLED_OUT
                if (has_room and say(self._pen, [each.main for each in thread], "meanwhile", timed=False)) or is_alike:
                    self._untold.remove(thread)

    def _run_forward(self) -> None:
        pen = self._pen
        also_rans = self._take_also_rans()
        habits = [each for each in self._untold if len(each) > 1 and angle_of(each[0]) == "leisure" != self._angle]
        self._untold = [each for each in self._untold if each not in habits]
        put_off: list[Thread] = []
        while self._untold and pen.words <= (_BRIEF_WORDS if self._brief else FULL_WORDS):
            thread = self._untold[0]
            passages = [each for each in matches(self._untold, "one", self._told) if self._comes_next(each)]
            if thread not in put_off:
                passages = [each for each in passages if not any(other in put_off for other in each.threads)]
            last = max(map(self._untold.index, passages[0].threads)) if passages else 0
            if passages and last >= len(passages[0].threads) and thread not in put_off:
                # A passage is told where it ends, or the fallen would seem to fight on.
                put_off += passages[0].threads
                self._untold[: last + 1] = sorted(self._untold[: last + 1], key=passages[0].threads.__contains__)
                continue
            quips = self._tell(thread, passages)
            if self._untold and self._ends_a_paragraph(thread, self._untold[0]):
                self._quip(quips, thread)
                pen.new_paragraph()
        if self._brief:
            return
        for others in also_rans:
            say(pen, [happening.main for happening in others], "rest", timed=False)
        # A pastime needs no dates, so it stands apart from what has them.
        pen.new_paragraph()
        for habit in habits:
            if say(pen, [happening.main for happening in habit], "again", timed=False, joins=True):
                self._last_words = self._last_words or phrases(habit[0].key, "quip")

    def _ends_a_paragraph(self, thread: Thread, following: Thread) -> bool:
        """The day of the news has its paragraphs to itself, and a day is split only when it is long."""
        days = (thread[-1].day, following[0].day)
        if days[0] == days[1]:
            return self._pen.open_sentences >= 3 and len(self._untold) > 1
        is_turning = self.main[0].day in days and len(self.main) == 1
        return self._pen.open_sentences >= (1 if is_turning else 3 if self._pen.is_mid_sentence else 2)

    def _take_also_rans(self) -> list[Thread]:
        """Where a crowd did the same thing, those who did least of it."""
        found = []
        for key, count in Counter(thread[0].key for thread in self._untold).items():
            if (
                count > _SINGLED_OUT + 1
                and phrases(key, "rest")
                and self._angle not in (*_BATTLES, "newcomer", "death")
            ):
                doers = [each.main.first for each in self.main]
                alike = [each for each in self._untold if each[0].key == key and each[0].main.first not in doers]
                least = sorted(alike, key=len, reverse=True)[_SINGLED_OUT - 1 :]
                if len(least) > 1:
                    self._untold = [thread for thread in self._untold if thread not in least]
                    found.append([happening for thread in least for happening in thread])
        return found

    def _can_open(self, passage: Match) -> bool:
        starts_with_the_news = passage.threads[0] is self.main and self._comes_next(passage)
        return self.main in passage.threads and (starts_with_the_news or _is_one_scene(passage))

    def _comes_next(self, passage: Match) -> bool:
        """A passage may gather up one day's doings, but never jumps over another day's."""
        places = sorted(self._untold.index(thread) for thread in passage.threads)
        is_unbroken = all(later == earlier + 1 for earlier, later in pairwise(places))
        return places[0] == 0 and (is_unbroken or _is_one_scene(passage))

    def _narrate(self, passage: Match) -> bool:
        steps = passage.records
        # Every account of a single event is cited, so that the headline may draw on any of them.
        for records, thread in zip(steps, passage.threads, strict=True):
            records += [each.record for each in thread[0].accounts if len(thread) == 1 and each.record not in records]
        return self._pen.claim(passage.pattern.pools["one"], passage.slots, *steps, recalled=passage.recalled)

    def _tell(self, thread: Thread, passages: Iterable[Match]) -> Sequence[Phrase]:
        """Tells the thread, as part of a passage if one fits. Gives the quips that could follow."""
        narrated = next(filter(self._narrate, passages), None)
        told = narrated.threads if narrated else [thread]
        self._told += told
        self._last_words = narrated.pattern.pools["quip"] if narrated else ()
        self._untold = [each for each in self._untold if each not in told]
        if not narrated:
            tell(self._pen, thread, is_main=not self._pen.words)
            return phrases(thread[0].key, "quip")
        return narrated.pattern.pools["quip"] or phrases(told[-1][0].key, "quip")

    def _quip(self, pool: Sequence[Phrase], thread: Thread) -> bool:
        is_decent = not (self._is_solemn or self._is_in_memory or self._is_fatal or _has_since_died(thread))
        is_decent = is_decent and not _is_a_death_notice(thread)
        has_quipped = is_decent and self._quips < _QUIPS and self._pen.aside(pool)
        self._quips += has_quipped
        return has_quipped

    def _recall(self) -> None:
        own = {record for thread in self._threads for happening in thread for record in happening.ids}
        if (recalled := self._background.recalled) and own.isdisjoint(recalled.ids):
            pool = [
                each._replace(template=f"{turn.template} {each.template.replace(' {when}', '')} on Day {{day}}")
                for turn in phrases("general", "recall")
                for each in phrases(recalled.key, "one")
                if each.is_simple
            ]
            self._pen.claim(pool, slots_for([recalled.main]), [recalled.main.record], timed=False)

    def _kick(self) -> None:
        news = self.main[0]
        ends_on_a_quip = self._pen.take_back_aside() and len(self._pen.draft().paragraphs) == 1
        self._pen.new_paragraph()
        pools: list[Sequence[Phrase]]
        if self._is_in_memory:
            # Nobody misses the day of a beating or an illness.
            is_hard = angle_of(news) in _HARD_TIMES
            pools = [[] if is_hard else phrases("general", "in_memory"), phrases("general", "solemn")]
        elif self._is_solemn:
            dead = news.dead
            is_animal = self._angle == "death" and bool(dead and dead.pawn and not dead.is_person)
            is_unknown = self._angle not in _SOLEMN or (self._angle == "death" and not (dead and dead.pawn))
            own = [] if is_unknown else phrases(self._desk, "animal_kicker" if is_animal else "kicker")
            pools = [own, phrases("general", "solemn")]
        else:
            # A brief on one thing ends on that thing.
            own = phrases(news.key, "quip") if ends_on_a_quip else []
            pools = [self._last_words, own, phrases(self._desk, "kicker"), phrases("general", "kicker")]
            if self._is_fatal:
                pools = [phrases(self._desk, "fatal_kicker"), phrases("general", "solemn")]
            elif self._told and _is_a_death_notice(self._told[-1]):
                pools = [phrases("general", "livestock_kicker")]
        any(self._pen.aside(pool) for pool in pools)


def _either_side(thread: Thread, main: Thread) -> list[Thread]:
    """A day's run that spans the news is told in two parts, or all of it would fall under "earlier that day"."""
    if thread is main or {each.day for each in (*thread, *main)} != {main[0].day}:
        return [thread]
    before = [each for each in thread if each.tick < main[0].tick]
    after = thread[len(before) :]
    return [before, after] if before and after and after[-1].tick > main[-1].tick + TICKS_PER_HOUR else [thread]


def _is_a_death_notice(thread: Thread) -> bool:
    """The game sends one only for the colony's own, be it a goat."""
    return any(each.dead and each.main.record.kind in NOTICE_KINDS for each in thread)


def _weight(thread: Thread) -> int:
    """A run of small things can outweigh one that is a little bigger."""
    return thread[0].value ** 2 * len(thread)


def _is_one_scene(match: Match) -> bool:
    return len({happening.day for thread in match.threads for happening in thread}) == 1


def _is_ours(happening: Happening) -> bool:
    return any(party.is_ours for party in happening.main.parties)


def _is_a_win(happening: Happening) -> bool:
    loser = happening.dead or (happening.main.first if happening.key == "Downed" else None)
    return bool(loser and not loser.is_ours) and _is_ours(happening)


def _has_since_died(thread: Thread) -> bool:
    parties = (party for happening in thread for party in happening.main.parties)
    return any(party.is_ours and party.is_person and party.pawn and party.pawn.status == "dead" for party in parties)
