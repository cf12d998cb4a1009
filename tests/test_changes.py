"""What the archive makes of people over many saves: one record for each memory, and the changes in between."""

import itertools
import random

import pytest

from archive_kit import documents, feed, founded, pawns, records, saved
from ingest.life_builder import LifeBuilder
from newsroom.archive.current_line import follow_line
from newsroom.archive.saves import all_pawn_states
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths


def of_kind(kind, standing="current"):
    return [record for record in records(standing).values() if record.kind == kind]


def told(standing="current"):
    return sorted(record.text for record in of_kind("change", standing))


def go_on(game, ada, bo, day):
    """The play log never stands still, which is how a later save is known to follow an earlier one."""
    game.at(day, 12).talk("Chitchat", ada, bo)
    return game


@pytest.mark.parametrize("seed", range(4))
def test_a_memory_seen_in_ten_autosaves_is_one_record(tmp_path, seed):
    game, ada, bo = founded()
    lives, chance = LifeBuilder(game), random.Random(seed)
    for _ in range(3):
        game.tick += chance.randrange(400, 3000)
        lives.remember(bo, "RescuedMe", ada)
    lives.remember(ada, "XYZ_ModThought")
    lives.wound(bo, "Cut", scar=True, account="Something cut Bo.")
    for minute in range(10):
        game.tick += chance.randrange(1, 20_000)
        feed(saved(game, tmp_path, minute))
    assert (len(of_kind("memory", None)), len(of_kind("health", None)), told()) == (4, 1, [])


def test_a_memory_that_was_frozen_away_from_home_keeps_its_first_date(tmp_path):
    game, ada, bo = founded()
    lives, pirates = LifeBuilder(game), game.faction("Pirates", hostile=True)
    game.at(3)
    lives.remember(bo, "RescuedMe", ada)
    feed(saved(game.at(4), tmp_path, 0))
    lives.kidnap(bo, pirates)
    feed(saved(game.at(6), tmp_path, 10))
    game.kidnapped, bo.on_map, bo.memories = {}, True, []
    game.at(20)
    lives.remember(bo, "RescuedMe", ada)
    feed(saved(game.at(22), tmp_path, 20))
    assert [record.colony_day for record in of_kind("memory")] == [3]
    assert told() == [
        "Bo Hale became a free colonist again, between Day 6 and Day 22.",
        "Bo Hale was kidnapped, between Day 4 and Day 6.",
    ]


def test_a_lost_leg_a_child_grown_up_and_someone_gone(tmp_path):
    game, ada, bo = founded()
    kit, cy = game.person("Kit", age=12), game.person("Cy")
    feed(saved(go_on(game, ada, bo, 5), tmp_path, 0))
    LifeBuilder(game).lose(bo, *range(46, 55))
    game.own(ada).extra = {"royalty": {"titles": [{"def": "Knight"}]}}
    kit.age, cy.faction, cy.on_map = 13, None, False
    feed(saved(go_on(game, ada, bo, 9), tmp_path, 10))
    assert told() == [
        f"{change}, between Day 5 and Day 9."
        for change in (
            "Adaline 'Ada' Voss came to hold the royal title of knight",
            "Bo Hale lost the left leg",
            "Cy ceased to be with the colony",
            "Kit turned 13",
        )
    ]
    assert {record.period for record in of_kind("change")} == {"Days 5–9"}
    assert pawns()[cy.id].place == "former colonist"


def test_what_a_dated_record_tells_is_not_told_again(tmp_path):
    game, ada, bo = founded()
    feed(saved(go_on(game, ada, bo, 5), tmp_path, 0))
    game.at(6).tale("Recruited", ada, game.person("Cy"))
    game.at(7).kill(bo)
    feed(saved(game.at(9), tmp_path, 10))
    assert told() == []


def test_back_from_the_dead(tmp_path):
    game, ada, bo = founded()
    game.at(4).kill(bo)
    game.at(5).tale("VisitedGrave", ada, bo)
    feed(saved(game.at(6), tmp_path, 0))
    assert pawns()[bo.id].death.day == 4
    bo.died_at = None
    feed(saved(go_on(game, ada, bo, 9), tmp_path, 10))
    assert (told(), pawns()[bo.id].death) == (["Bo Hale came back from the dead, between Day 6 and Day 9."], None)


def test_a_later_save_that_has_forgotten_takes_nothing_away(tmp_path):
    game, ada, bo = founded()
    game.at(3).tale("Recruited", ada, bo)
    game.at(4).kill(bo, cause="Stab")
    feed(saved(game.at(6), tmp_path, 0))
    game.battles, game.tales = [], game.tales[:1]
    feed(saved(game.at(90), tmp_path, 10))
    dead = pawns()[bo.id]
    assert (dead.origin.day, dead.death.day, dead.death.cause) == (3, 4, "a stab wound")


def test_a_reload_undoes_a_change_and_its_id_keeps_its_meaning(tmp_path):
    game, ada, bo = founded()
    feed(saved(go_on(game, ada, bo, 5), tmp_path, 0))
    reloaded = game.fork()
    LifeBuilder(game).lose(bo, 16)
    LifeBuilder(game).remember(bo, "RescuedMe", ada)
    game.tick += 500
    LifeBuilder(game).remember(bo, "HarmedMe", ada)
    feed(saved(go_on(game, ada, bo, 7), tmp_path, 10))
    (first,) = of_kind("change")
    feed(saved(go_on(reloaded, bo, ada, 8), tmp_path, 20))
    assert (told(), told("abandoned"), of_kind("health"), pawns()[bo.id].particulars) == ([], [first.text], [], [])
    assert "HarmedMe" not in {record.def_name for record in of_kind("memory")}
    LifeBuilder(reloaded).lose(bo, 16)
    feed(saved(go_on(reloaded, bo, ada, 11), tmp_path, 30))
    assert (told(), records()[first.id].standing) == (
        ["Bo Hale lost the left eye, between Day 8 and Day 11."],
        "abandoned",
    )


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_a_save_from_in_between_narrows_a_change_in_any_order(tmp_path, order):
    game, ada, bo = founded()
    paths = [saved(go_on(game, ada, bo, day), tmp_path, day) for day in (5, 7)]
    LifeBuilder(game).condition(bo, "AlcoholAddiction")
    paths.append(saved(go_on(game, ada, bo, 9), tmp_path, 9))
    feed(*(paths[number] for number in order))
    assert [(record.id, record.text) for record in of_kind("change", None)] == [
        (
            f"record-change-{bo.thing_id}-Addicted-AlcoholAddiction-0",
            "Bo Hale became addicted to alcohol, between Day 7 and Day 9.",
        )
    ]


def test_it_all_goes_through_an_export(tattler, tmp_path, monkeypatch):
    game, ada, bo = founded()
    LifeBuilder(game).remember(bo, "RescuedMe", ada)
    feed(saved(go_on(game, ada, bo, 5), tmp_path, 0))
    LifeBuilder(game).lose(bo, 16)
    feed(saved(go_on(game, ada, bo, 9), tmp_path, 10))
    before = records(), pawns()
    with open_colony() as archive, archive.transaction():
        follow_line(archive)
    assert (records(), pawns()) == before
    tattler("export", tmp_path / "all.ndjson")
    assert {"memory", "health", "change"} <= {each.get("kind") for each in documents(tmp_path / "all.ndjson")}
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "moved"))
    ingest_paths([tmp_path / "all.ndjson"])
    assert (records(), pawns()) == before


def test_an_autosave_in_which_nothing_happened_adds_no_record_or_state(tmp_path):
    game, ada, bo = founded()
    lives = LifeBuilder(game)
    lives.join(bo, {24: 210})
    lives.remember(bo, "RescuedMe", ada)
    sizes = []
    for minute in range(3):
        game.tick, bo.totals[24] = game.tick + 1234, bo.totals[24] + 9
        feed(saved(game, tmp_path, minute))
        with open_colony() as archive:
            sizes.append((len(records()), len(all_pawn_states(archive))))
    assert sizes == sizes[:1] * 3
