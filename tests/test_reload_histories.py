"""Seeded random histories of play and reloads, against a model that knows what really happened."""

import os
import random
import time
from dataclasses import dataclass, field

import pytest

from archive_kit import NOON, colony, feed, founded, pawns, records, saved
from ingest.saves import read_save
from newsroom.archive import reloads
from newsroom.archive.current_line import follow_line
from newsroom.config.home import open_colony
from studio_schemas.record import FACT_KINDS

SEEDS = 25
# How many letters and talks the modelled game remembers.
KEPT = 5


@dataclass
class Snapshot:
    game: object
    path: object
    # What happened on its line of play, as ticks. Each event in a history has a tick of its own.
    happened: set = field(default_factory=set)
    follows_a_reload: bool = False

    @property
    def dead(self):
        return {pawn.name["nick"] for pawn in self.game.pawns.values() if pawn.died_at is not None}


def history(seed, folder):
    """The saves in the order in which the player made them."""
    rng = random.Random(seed)
    game, *_ = founded()
    for name in ("Cy", "Di", "Eb"):
        game.person(name, "Moor")
    happened = {game.start_tick + game.tick}
    snapshots = [Snapshot(game.fork(), saved(game, folder, 0), set(happened))]
    event = 0
    for minute in range(10, 10 * rng.randint(4, 9), 10):
        reloaded = rng.random() < 0.4
        if reloaded:
            start = rng.choice(snapshots)
            game, happened = start.game.fork(), set(start.happened)
        for _ in range(rng.randint(0 if reloaded else 1, 5)):
            event += 1
            game.tick = (game.tick // 1000 + rng.randint(1, 90)) * 1000 + event
            happened.add(game.start_tick + game.tick)
            play(game, rng, event)
        game.tick += 200 + minute
        game.notices, game.talks = game.notices[-KEPT:], game.talks[-KEPT:]
        game.tales = [tale for tale in game.tales if rng.random() < 0.85]
        snapshots.append(Snapshot(game.fork(), saved(game, folder, minute), set(happened), reloaded))
    return snapshots


def play(game, rng, event):
    living = [pawn for pawn in game.pawns.values() if pawn.died_at is None]
    one, other = rng.sample(living, 2)
    # In the real game the play log never stands still.
    game.talk("Chitchat", one, other)
    match rng.choice(["tale", "letter", "message", "arrival", "death" if len(living) > 3 else "tale"]):
        case "tale":
            game.tale("SocialFight", one, other)
        case "letter":
            game.letter("Cargo pods", f"Pod {event} has landed.")
        case "message":
            game.message(f"Stack {event} has rotted.")
        case "arrival":
            game.tale("Recruited", one, game.person(f"New{event}", "Comer"))
        case "death":
            game.kill(one, by=other)
            game.tale("KilledBy", one, other)
            game.letter(f"Death: {one.name['first']}", f"{one.name['first']} has died.", "Death")


def events(standing=None):
    return [record for record in records(standing).values() if record.kind not in (*FACT_KINDS, "change")]


def outline():
    """The archive, less the suffixes, which go by order of arrival."""
    people = pawns()
    return (
        sorted((r.tick, r.text, r.standing, [people[p].name for p in r.pawn_ids]) for r in events()),
        sorted((r.tick, r.text) for r in records("current").values()),
        sorted((pawn.name, pawn.status, pawn.as_of_day) for pawn in people.values()),
        colony().current_day,
    )


def assert_nothing_false(truth):
    assert {record.tick for record in events("current")} <= truth.happened
    assert {pawn.short_name for pawn in pawns().values() if pawn.status == "dead"} <= truth.dead
    for record in records("current").values():
        assert record.outcome != "dead" or pawns()[record.pawn_ids[0]].short_name in truth.dead


def assert_nothing_true_abandoned(truth):
    assert not {record.tick for record in events("abandoned")} & truth.happened


def heads():
    with open_colony() as archive:
        return reloads.save_choices(archive, only_heads=True)


def choose(truth):
    with open_colony() as archive:
        key = next(each.key for each in reloads.save_choices(archive) if f" {truth.path.name}," in each.label)
        reloads.settle(archive, key)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_saves_fed_as_they_are_written(seed, tmp_path):
    meanings = {}
    for snapshot in history(seed, tmp_path):
        feed(snapshot.path)
        assert_nothing_false(snapshot)
        assert_nothing_true_abandoned(snapshot)
        for record in events():
            assert meanings.setdefault(record.id, (record.tick, record.text)) == (record.tick, record.text)
        for pawn in pawns().values():
            assert meanings.setdefault(pawn.id, pawn.name) == pawn.name
        shown = {(each.tick, each.text) for each in read_save(snapshot.path).records if each.kind not in FACT_KINDS}
        # The first save after a reload may look like a copy. The second never does.
        may_be_doubted = snapshot.follows_a_reload and len(heads()) > 1
        kept = {(each.tick, each.text) for each in records().values() if each.standing == "current" or may_be_doubted}
        assert kept >= shown

    # The short cut that most autosaves take ends where working everything out afresh does.
    before = records(), pawns(), colony()
    with open_colony() as archive, archive.transaction():
        follow_line(archive)
    assert (records(), pawns(), colony()) == before


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_order_of_feeding_does_not_matter(seed, tmp_path, monkeypatch):
    snapshots = history(100 + seed, tmp_path)
    feed(*(snapshot.path for snapshot in snapshots))
    in_order = outline()
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "shuffled"))
    feed(*(snapshot.path for snapshot in random.Random(seed).sample(snapshots, len(snapshots))))
    assert outline() == in_order


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_batch_of_copies_prints_nothing_false_and_can_be_settled(seed, tmp_path):
    rng = random.Random(seed)
    snapshots = history(200 + seed, tmp_path)
    for snapshot in snapshots:
        os.utime(snapshot.path, (NOON + rng.random() * 3,) * 2)
    feed(*(snapshot.path for snapshot in rng.sample(snapshots, len(snapshots))))

    # A copy cannot show that the player went back to the middle of a line, so any end of one may be the truth.
    ends = [one for one in snapshots if not any(one.happened < other.happened for other in snapshots)]
    for end in ends:
        assert_nothing_false(end)
        assert_nothing_true_abandoned(end)
    if all(end.happened == ends[0].happened for end in ends):
        assert len(events("current")) == len(events())

    truth = snapshots[-1]
    choose(truth)
    assert_nothing_false(truth)
    assert_nothing_true_abandoned(truth)
    assert {pawn.short_name for pawn in pawns().values() if pawn.status == "dead"} == truth.dead


@pytest.mark.parametrize("seed", range(SEEDS))
def test_one_earlier_save_dated_in_the_future_prints_nothing_false(seed, tmp_path):
    rng = random.Random(seed)
    *earlier, truth = history(300 + seed, tmp_path)
    os.utime(rng.choice(earlier).path, (time.time() + 5 * 3600,) * 2)
    feed(*(snapshot.path for snapshot in (*earlier, truth)))
    assert_nothing_true_abandoned(truth)
    assert_nothing_false(truth)
