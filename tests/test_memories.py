"""Memories: what each proves, and when its age can be trusted."""

import csv

import pytest

from ingest.life_builder import LifeBuilder
from ingest.saves import read_save
from studio_schemas.catalogue import event_for
from studio_schemas.catalogue.memories import MEMORIES
from test_save_records import Colony


@pytest.fixture
def game(tmp_path):
    game = Colony(tmp_path).at(2)
    game.lives = LifeBuilder(game)
    return game


def memories(game, **options):
    game.read(**options)
    return [record for record in game.reading.records if record.kind == "memory"]


def test_a_rebuff_held_by_both_and_logged_is_one_occasion(game):
    talk = game.at(5, 20).talk("RomanceAttempt", game.bo, game.ada, "rejected")
    game.lives.remember(game.bo, "RebuffedMyRomanceAttempt", game.ada)
    game.lives.remember(game.bo, "RebuffedMyRomanceAttemptMood", game.ada)
    game.lives.remember(game.ada, "FailedRomanceAttemptOnMe", game.bo)
    game.tick += 200_077
    found = memories(game)
    assert [record.pawn_ids for record in found] == [[game.ada.id, game.bo.id], [game.bo.id, game.ada.id]]
    assert {(record.occasion, record.colony_day, record.hour, record.text) for record in found} == {
        (talk, 5, 20, "Bo Hale made a romantic advance to Adaline 'Ada' Voss, and was turned down.")
    }


def test_each_insult_counts_and_a_shared_talk_counts_once(game):
    for day in (3, 4):
        game.at(day, 12).lives.remember(game.bo, "Insulted", game.ada)
        game.lives.remember(game.bo, "InsultedMood", game.ada)
    for holder, other in ((game.ada, game.bo), (game.bo, game.ada)):
        game.lives.remember(holder, "DeepTalk", other)
        game.lives.remember(holder, "Chitchat", other)
    found = memories(game.at(6))
    assert sorted((each.def_name, each.colony_day) for each in found) == [
        ("DeepTalk", 4),
        ("Insulted", 3),
        ("Insulted", 4),
    ]
    assert len({record.occasion for record in found}) == 3


@pytest.mark.parametrize(
    ("def_name", "text"),
    [
        ("KilledMyBrother", "Bo Hale dealt the blow that killed the brother of Adaline 'Ada' Voss."),
        ("AteHumanMeat_Know_Abhorrent", "Bo Hale ate human meat, and Adaline 'Ada' Voss knew of it."),
        ("RescuedMe", "Bo Hale rescued Adaline 'Ada' Voss, who was carried to a bed."),
        ("CheatedOnMe", "Bo Hale left Adaline 'Ada' Voss for a new lover."),
    ],
)
def test_the_other_pawn_means_what_the_def_says(game, def_name, text):
    game.lives.remember(game.ada, def_name, game.bo)
    assert [record.text for record in memories(game)] == [text]


def test_whoever_stood_nearest_is_not_blamed_and_a_reset_age_gives_no_date(game):
    game.lives.remember(game.ada, "KnowPrisonerDiedInnocent", game.bo)
    (record,) = memories(game.at(5))
    assert (record.pawn_ids, record.dated, record.period) == ([game.ada.id], False, "as of Day 5")


def test_the_banished_are_not_mourned_as_dead(game):
    game.lives.remember(game.ada, "MyHusbandDied", game.bo)
    assert memories(game) == []
    death = game.kill(game.bo)
    (grief,) = memories(game)
    assert (grief.topic, grief.occasion) == ("grief", death)


def test_a_mods_memory_is_known_by_its_label_and_has_no_direction(game):
    game.lives.remember(game.ada, "XYZ_StoleMyHat", game.bo)
    (record,) = memories(game)
    assert record.text.startswith("Adaline 'Ada' Voss had a memory, involving Bo Hale: stole my hat.")
    assert (record.roles, record.dated, record.pawn_ids) == ([], False, [game.ada.id, game.bo.id])


def test_the_thoughts_own_words_come_from_the_install(game, tmp_path):
    defs = tmp_path / "RimWorld/Data/Core/Defs/thoughts.xml"
    defs.parent.mkdir(parents=True)
    stage = "<li><label>floor dinner</label><description>My kingdom for a table.</description></li>"
    defs.write_text(f"<Defs><ThoughtDef><defName>AteWithoutTable</defName><stages>{stage}</stages></ThoughtDef></Defs>")
    game.lives.remember(game.bo, "AteWithoutTable")
    (record,) = memories(game, game_folder=tmp_path / "RimWorld")
    assert record.details["thought"] == "My kingdom for a table."
    assert record.text.endswith("On Bo's mind, in the game's words: “floor dinner” “My kingdom for a table.”")


def test_ages_run_in_a_caravan_and_not_for_one_who_is_set_aside(game):
    game.lives.remember(game.bo, "Insulted", game.ada)
    game.bo.on_map = False
    assert [record.dated for record in memories(game.at(9))] == [False]
    game.caravan.append(game.bo)
    assert [record.period for record in memories(game)] == ["Day 2"]


def test_strangers_and_the_kidnapped_keep_their_memories_to_themselves(game):
    pirates = game.faction("Pirates", hostile=True)
    raider = game.person("Rex", faction=pirates, on_map=False)
    game.talk("Insult", raider, game.ada)
    game.lives.remember(raider, "KilledMyBrother", game.ada)
    game.lives.remember(game.bo, "Insulted", raider)
    game.lives.kidnap(game.bo, pirates)
    assert memories(game) == []


def test_a_returning_pawns_memory_is_too_young_and_is_not_a_second_event(game):
    game.talk("Insult", game.ada, game.bo)
    game.at(20).lives.remember(game.bo, "Insulted", game.ada)
    assert memories(game.at(22)) == []


def test_no_date_for_what_a_rescued_captive_remembers_from_before(game):
    raider = game.person("Rex", faction=game.faction("Pirates", hostile=True), on_map=False)
    game.at(3).tale("KidnappedColonist", raider, game.bo)
    game.at(25).lives.remember(game.bo, "RescuedMe", game.ada)
    game.at(26).talk("Chitchat", game.bo, game.ada)
    game.at(27).lives.remember(game.bo, "AteWithoutTable")
    assert {each.def_name: each.dated for each in memories(game.at(28))} == {
        "RescuedMe": False,
        "AteWithoutTable": True,
    }


def test_a_recruits_memory_from_before_the_colony_has_no_date(game):
    game.lives.remember(game.bo, "HarmedMe", game.ada)
    game.at(20).lives.join(game.bo)
    assert [record.dated for record in memories(game.at(22))] == [False]


def test_a_duplicate_lived_none_of_what_it_remembers(game):
    copy = game.person("Bo", "Hale")
    for holder in (game.bo, copy):
        game.lives.remember(holder, "Insulted", game.ada)
        game.lives.add(holder, duplicate={"duplicateOf": game.bo.thing_id.removeprefix("Human")})
    game.at(5).lives.join(copy)
    game.at(6).lives.remember(copy, "Slighted", game.ada)
    found = {(record.def_name, record.pawn_ids[0]) for record in memories(game.at(7))}
    assert found == {("Insulted", game.bo.id), ("Slighted", copy.id)}


def test_every_memory_of_the_fact_sheet_has_a_row_that_dates_it_no_further(shared):
    with (shared / "memory-roles.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["def"] not in ("Chitchat", "InsultedMood")]
    defs = {name: row for row in rows for name in (row["def"], *row["same_roles"].split(",")) if name != "-"}
    assert [name for name in defs if event_for("memory", name) is None] == []
    undatable = [name for name, row in defs.items() if row["age_dates_event"] in ("no", "unpaired")]
    assert {MEMORIES[name].age_dates for name in undatable} == {"nothing"}


def test_birks_two_failed_passes(shared):
    reading = read_save(shared / "saves/russian-multiplayer-day61.zip")
    rebuffs = {
        record.occasion: (record.colony_day, record.text) for record in reading.records if record.topic == "rebuff"
    }
    assert sorted(rebuffs.values()) == [
        (52, "Birk Saether made a romantic advance to Gitta Mercer, and was turned down."),
        (56, "Birk Saether made a romantic advance to Olesya Baker, and was turned down."),
    ]
