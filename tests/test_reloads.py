"""Each way in which saves from before and after a reload can arrive."""

import json
import os
import time

import pytest

from archive_kit import colony, feed, founded, pawns, records, saved
from newsroom.archive import reloads
from newsroom.archive.search import search
from newsroom.checks.checking import check
from newsroom.config.home import open_colony
from studio_schemas.draft import Draft, Sentence


class Tragedy:
    """Bo dies on day 12, and the player has a save from day 5 to go back to."""

    def __init__(self, folder):
        self.folder = folder
        self.game, self.ada, self.bo = founded()
        self.game.at(day=5).talk("Chitchat", self.ada, self.bo)
        self.game.graphs["FreeColonists"] = [2] * 9
        self.before = saved(self.game, folder, 0)
        self.reloaded = self.game.fork()
        self.death = self.game.at(day=12).kill(self.bo, by=self.ada)
        self.letter = self.game.letter("Death: Bo", "Bo has died.", "Death")
        self.game.graphs["FreeColonists"] = [2] * 22 + [1]
        self.after = saved(self.game, folder, 60)

    def replay(self, day, minute=120):
        self.reloaded.at(day=day).graphs["FreeColonists"] = [2] * (2 * day - 1)
        return saved(self.reloaded, self.folder, minute)

    @property
    def obituary_passes(self):
        draft = Draft(headline="Bo has died", paragraphs=[[Sentence(text="Bo has died.", records=[self.death])]])
        with open_colony() as archive:
            return check(archive, draft).passed

    def assert_bo_lives(self, standing="abandoned"):
        assert records()[self.death].standing == records()[self.letter].standing == standing
        assert not self.obituary_passes
        assert pawns()[self.bo.id].status == "colonist"
        assert not [record for record in records("current").values() if record.outcome == "dead"]
        assert 1 not in colony().series[0].values
        with open_colony() as archive:
            assert search(archive, "died").total == 0

    def assert_bo_is_dead(self):
        assert self.obituary_passes
        assert pawns()[self.bo.id].status == "dead"
        assert colony().series[0].values[22] == 1


@pytest.fixture
def story(tmp_path):
    return Tragedy(tmp_path)


def open_doubt():
    with open_colony() as archive:
        return reloads.doubt(archive)


@pytest.mark.parametrize("day", [8, 20])
@pytest.mark.parametrize("order", ["abc", "acb", "cba", "bc", "cb"])
def test_a_reused_id_keeps_both_events_and_abandons_the_old_one(story, day, order):
    story.reloaded.at(day=7).talk("Insult", story.bo, story.ada)
    story.reloaded.letter("Cargo pods", "Pods have landed.")
    files = {"a": story.before, "b": story.after, "c": story.replay(day)}
    feed(*(files[name] for name in order))
    if order.index("c") < order.index("b"):
        assert records()[story.letter].label == "Cargo pods"
        story.letter += "-r2"
    else:
        assert records("current")[f"{story.letter}-r2"].label == "Cargo pods"
    story.assert_bo_lives()
    assert colony().current_day == day
    assert open_doubt() is None


def test_a_reload_shows_in_the_counters_before_any_id_collides(story):
    outcome = feed(story.before, story.after, story.replay(day=20))
    story.assert_bo_lives()
    assert "A reload has abandoned 3 records" in outcome.notes[0]


def test_an_older_file_fed_afterwards_is_no_reload(story):
    assert feed(story.after, story.before).notes == []
    story.assert_bo_is_dead()
    assert records() == records("current")


def test_a_fresh_copy_of_a_known_file_is_no_reload(story):
    feed(story.before, story.after)
    os.utime(story.before)
    assert feed(story.before).added == 0
    story.assert_bo_is_dead()


@pytest.mark.parametrize("seconds", [-2, 0, 0.01, 20])
def test_files_copied_in_one_batch_are_no_reload(story, seconds):
    os.utime(story.before, (story.after.stat().st_mtime + seconds,) * 2)
    feed(story.after, story.before)
    story.assert_bo_is_dead()
    assert open_doubt() is None


@pytest.mark.parametrize("reloaded", [True, False])
def test_an_earlier_day_written_later_is_held_back_until_the_player_chooses(story, tattler, reloaded):
    earlier = story.replay(day=6)
    tattler("ingest", story.after)
    assert "tattler reload" in tattler("ingest", earlier).stderr
    story.assert_bo_lives("doubtful")
    assert "Bo has died" in tattler("reload").stdout
    choices = json.loads(tattler("reload", "--json").stdout)["choices"]
    assert [choice["label"][:6] for choice in choices] == ["Day 6:", "Day 12"]

    assert "Nothing is in doubt" in tattler("reload", choices[not reloaded]["key"]).stdout
    feed(earlier, story.after, story.before)
    story.assert_bo_lives() if reloaded else story.assert_bo_is_dead()
    # The choice is not final.
    tattler("reload", choices[reloaded]["key"].upper())
    story.assert_bo_is_dead() if reloaded else story.assert_bo_lives()


def test_an_unknown_choice_is_refused(story, tattler):
    feed(story.after)
    assert "not one of the choices" in tattler("reload", "keep", status=1).stderr


@pytest.mark.parametrize("reloaded", [True, False])
def test_the_next_autosave_settles_a_doubt(story, reloaded):
    feed(story.after, story.replay(day=6))
    game = story.reloaded if reloaded else story.game
    game.at(day=13).talk("Chitchat", story.ada, story.ada)
    feed(saved(game, story.folder, 180))
    assert open_doubt() is None
    story.assert_bo_lives() if reloaded else story.assert_bo_is_dead()


def test_two_lines_copied_in_one_batch_hold_back_both(story):
    insult = story.reloaded.at(day=7).talk("Insult", story.bo, story.ada)
    feed(story.before, story.after, story.replay(day=8, minute=60))
    story.assert_bo_lives("doubtful")
    assert records()[insult].standing == "doubtful"
    assert records()["record-tale-0"].standing == "current"


def test_a_reload_seconds_after_the_last_ingest_is_not_taken_for_a_batch(story):
    os.utime(story.after)
    feed(story.after)
    story.reloaded.at(day=7).talk("Insult", story.bo, story.ada)
    replay = story.replay(day=8)
    os.utime(replay, (time.time() + 1,) * 2)
    feed(replay)
    story.assert_bo_lives()


def test_a_return_to_the_abandoned_line_restores_it(story):
    insult = story.reloaded.at(day=7).talk("Insult", story.bo, story.ada)
    feed(story.before, story.after, story.replay(day=20))
    story.game.at(day=13).tales.clear()
    feed(saved(story.game, story.folder, 180))
    story.assert_bo_is_dead()
    assert records()[insult].standing == "abandoned"


@pytest.mark.parametrize(("ruling", "standing"), [("keep", "current"), ("drop", "abandoned")])
def test_a_colonist_alive_again_after_a_long_gap_is_a_doubt(story, tattler, ruling, standing):
    game = story.reloaded
    game.forget()
    game.next_ids.update(dict.fromkeys(("Tale", "Log", "Letter"), 500))
    game.at(day=90).talk("Chitchat", story.ada, story.bo)
    feed(story.before, story.after, story.replay(day=90))
    story.assert_bo_lives("doubtful")
    tattler("reload", ruling)
    feed(story.replay(day=91, minute=180))
    assert records()[story.death].standing == standing
    assert open_doubt() is None


def test_a_resurrection_that_the_save_remembers_the_death_of_is_no_reload(story):
    story.game.at(day=13).own(story.bo).died_at = None
    feed(story.after, saved(story.game, story.folder, 120))
    assert records() == records("current")
    assert pawns()[story.bo.id].status == "colonist"


def test_a_reused_pawn_id_gets_a_suffix_in_every_reference(tmp_path):
    game, ada, _ = founded()
    reloaded = game.fork()
    cy = game.at(day=5).person("Cy", "Moor")
    game.tale("Recruited", ada, cy)
    game.relate(ada, "Spouse", cy)
    di = reloaded.at(day=6).person("Di", "Fell", gender="Female")
    reloaded.tale("Recruited", ada, di)
    reloaded.relate(ada, "Spouse", di)
    assert di.id == cy.id
    feed(saved(game, tmp_path, 0), saved(reloaded, tmp_path, 60), saved(reloaded.at(day=7), tmp_path, 120))

    people, new_id = pawns(), f"{di.id}-r2"
    assert (people[cy.id].name, people[cy.id].status, people[cy.id].relations) == ("Cy Moor", "unknown", [])
    assert (people[new_id].name, people[new_id].status) == ("Di Fell", "colonist")
    assert len(people) == 4
    (tie,) = people[ada.id].relations
    assert tie.pawn.ref == new_id
    assert new_id in records("current")[tie.record.ref].pawn_ids
    assert records("current")[people[new_id].profile.ref].pawn_ids == [new_id]
    assert records()["record-tale-1-r2"].second.pawn == new_id
    for record in records().values():
        assert (cy.id in record.pawn_ids) == ("Cy" in record.text) == (record.standing == "abandoned")


def test_a_fact_is_dated_by_the_first_save_on_the_line_that_showed_it(tmp_path):
    game, ada, bo = founded()
    reloaded = game.fork()
    for each, day in ((game, 5), (reloaded, 9)):
        each.at(day=day).tale("Marriage", ada, bo)
        each.relate(ada, "Spouse", bo)
    first, replayed, later = (
        saved(game, tmp_path, 0),
        saved(reloaded, tmp_path, 60),
        saved(reloaded.at(day=30), tmp_path, 120),
    )

    def days():
        return [record.colony_day for record in records("current").values() if record.def_name == "Spouse"]

    feed(first)
    assert days() == [5]
    feed(later)
    assert days() == [30]
    feed(replayed)
    assert days() == [9]


def test_what_varies_between_ordinary_saves_is_no_reload(tmp_path):
    game, ada, bo = founded()
    game.at(day=3).letter("Rescue", "Bo needs help.", about=[bo])
    game.talk("Chitchat", ada, bo)
    message = game.at(day=4).message("Berries have rotted away.")
    first = saved(game, tmp_path, 0)
    game.at(day=4, hour=7).notices[-1]["startingTick"] = game.tick
    game.own(ada).name["nick"] = "Addy"
    game.kill(bo)
    feed(saved(game, tmp_path, 60), first)

    assert records() == records("current")
    assert not [key for key in (*records(), *pawns()) if key.endswith("-r2")]
    assert records()[message].hour == 6
    assert records()["record-letter-1"].pawn_ids == [bo.id]
    assert pawns()[ada.id].short_name == "Addy"
    assert "Adaline 'Ada' Voss" in pawns()[ada.id].former_names


def test_counters_that_never_move_are_no_reload(story):
    story.reloaded.next_ids = story.game.next_ids
    feed(story.after, story.replay(day=6, minute=60))
    story.assert_bo_is_dead()


def test_a_mods_unnumbered_letters_are_no_reload(tmp_path):
    game, *_ = founded()
    game.next_ids["Letter"] = 300
    first = saved(game.at(day=40), tmp_path, 0)
    game.forget()
    game.at(day=50).letter("From a mod", "It has no number.")
    game.notices[-1]["ID"] = 0
    feed(first, saved(game, tmp_path, 60))
    assert {"record-letter-0", "record-letter-0-r2", "record-tale-0"} <= records("current").keys()
