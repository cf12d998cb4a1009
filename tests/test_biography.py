"""Who someone is, and the phrase that says so."""

import pytest

from ingest.life_builder import LifeBuilder
from ingest.saves import read_save
from test_save_records import Colony

IDEOLOGY = ["ludeon.rimworld", "ludeon.rimworld.ideology"]


@pytest.fixture
def game(tmp_path):
    game = Colony(tmp_path)
    game.lives = LifeBuilder(game)
    return game


def origin(game, pawn):
    found = game.read()[pawn.id].origin
    return found and (found.how, found.day, found.exact)


def labels(game, pawn, aspect):
    return [each.label for each in game.read()[pawn.id].particulars_of(aspect)]


def test_founders_and_those_who_came_later(game):
    game.founders = [game.ada]
    game.at(12, 9).lives.join(game.bo)
    # Any gap in time as a colonist makes the date late.
    assert (origin(game.at(30), game.ada), origin(game, game.bo)) == (("founder", 1, True), ("recruit", 12, False))
    game.at(12, 9).tale("Recruited", game.ada, game.bo)
    assert origin(game, game.bo) == ("recruit", 12, True)


def test_less_time_served_does_not_disprove_a_founder_in_an_older_game(game):
    game.lives.join(game.ada)
    game.at(12).lives.join(game.bo)
    assert (origin(game.at(30), game.ada), origin(game, game.bo)) == (("founder", 1, True), ("unknown", 12, False))


def test_totals_that_a_mod_may_have_moved_say_nothing(game):
    game.at(3).lives.join(game.bo, {1: 4, 24: 1234})
    assert labels(game.at(9), game.bo, "lifetime") == ["cooked at least 1,000 meals", "killed at least 4 people"]
    game.lives.add(game.bo, records={"records": {"vals": ["0"]}})
    assert (labels(game, game.bo, "lifetime"), origin(game, game.bo)) == ([], None)


def test_the_man_in_black_and_not_his_made_up_mother(game):
    mother = game.person("Mum", gender="Female", on_map=False, faction=None)
    game.relate(game.bo, "Parent", mother)
    for pawn in (game.bo, mother):
        game.lives.add(pawn, kindDef="StrangerInBlack")
    found = game.read()
    assert (found[game.bo.id].epithet.text, found[mother.id].origin) == ("the man in black", None)


def test_places_in_the_colony(game):
    pirates, friends = game.faction("Pirates", hostile=True), game.faction("Friends")
    game.founders = [game.ada, game.bo]
    game.bo.held_as = "Prisoner"
    game.lives.kidnap(game.ada, pirates)
    captive = game.person("Cap", faction=pirates, held_as="Prisoner")
    guest, lodger = game.person("Gus", faction=friends, held_as="Guest"), game.person("Lo")
    game.quest("Bed and board", accepted_day=1)
    game.quests[0]["parts"] = [{"@Class": "QuestPart_ExtraFaction", "affectedPawns": [lodger.reference]}]
    game.talk("Chitchat", guest, lodger)
    found = game.read()
    assert [
        (found[pawn.id].place, found[pawn.id].epithet.text) for pawn in (game.ada, game.bo, captive, guest, lodger)
    ] == [
        ("kidnapped", "a kidnapped colonist and founder"),
        ("jailed colonist", "a founder under arrest"),
        ("prisoner", "a prisoner"),
        ("guest", "a guest"),
        ("lodger", "a lodger"),
    ]
    assert all(each.ref in found for pawn in game.reading.pawns for each in pawn.epithet.records)


def test_a_backstory_is_told_only_where_its_name_gives_its_title(game):
    game.lives.backstory(game.ada, "CaveChild30", "Geologist66")
    game.lives.backstory(game.bo, "TechScholar75", "ModBackstory_X")
    assert labels(game, game.ada, "backstory") == ["a cave child in childhood, and then a geologist"]
    assert (labels(game, game.bo, "backstory"), game.read()[game.ada.id].epithet.text) == ([], "a former geologist")


@pytest.mark.parametrize(("version", "label"), [("1.3.3200 rev726", "yeoman"), ("1.6.4633 rev1261", "novice")])
def test_a_title_as_that_version_shows_it(game, version, label):
    game.version = version
    game.at(9).lives.title(game.ada, "Yeoman")
    assert labels(game.at(20), game.ada, "title") == [label]
    assert [record.colony_day for record in game.reading.records if record.def_name == "Titled"] == [9]


@pytest.mark.parametrize(
    ("mods", "hidden", "shown"), [(IDEOLOGY, False, True), (IDEOLOGY, True, False), ([], False, False)]
)
def test_a_faith_shows_only_where_the_player_sees_one(game, mods, hidden, shown):
    game.mods = mods
    game.lives.faith("Mud Way", [game.ada, game.bo], guide=game.ada, hidden=hidden)
    found = labels(game, game.ada, "faith"), labels(game, game.ada, "office"), labels(game, game.bo, "office")
    assert found == ((["Mud Way"], ["shepherd (moral guide)"], []) if shown else ([], [], []))


def test_a_xenotypes_own_name_wins(game):
    game.lives.add(game.ada, genes={"xenotype": "Impid"})
    game.lives.add(game.bo, genes={"xenotype": "Impid", "xenotypeName": "Bogling"})
    assert (labels(game, game.ada, "xenotype"), labels(game, game.bo, "xenotype")) == (["impid"], ["Bogling"])


def test_art_with_its_maker_and_subject_and_a_named_weapon(game):
    tale = game.at(3).tale("Vomited", game.bo)
    game.lives.art(game.ada, "SculptureSmall", "Regret & Co", tale)
    game.lives.art(game.person("Far", "Away", faction=None, on_map=False), "SculptureLarge", "Loot")
    sword = {"def": "MeleeWeapon_MonoSword", "name": "Truth", "lastKillTick": 5}
    game.lives.add(game.bo, equipment={"equipment": {"innerList": [sword]}})
    game.at(9).read()
    assert [(record.text, record.period) for record in game.reading.records if record.kind == "work"] == [
        ("Bo Hale carries a monosword named “Truth”.", "as of Day 9"),
        (
            "Adaline 'Ada' Voss made a small sculpture titled “Regret & Co”, of good quality."
            " It depicts this, from Day 3: Bo Hale vomited.",
            "as of Day 9",
        ),
    ]


def test_a_quest_says_what_the_colony_took_on(game):
    game.at(2).quest("Muddy Boots", accepted_day=3, ended_day=9, outcome="Success")
    game.quests[0]["root"] = "Hospitality_Refugee"
    assert game.read()["record-quest-0-succeeded"].text == (
        "The quest “Muddy Boots” ended in success. Its task was to shelter refugees."
    )


@pytest.mark.parametrize(
    ("save", "name", "epithet"),
    [
        ("chinese-multiplayer-day44.zip", "Mal", "a founder under arrest"),
        ("battles-55mb.zip", "Lambor", "the man in black"),
        ("replicators-day754.rws.gz", "Flint", "an android and the faith's moral guide"),
        ("russian-multiplayer-day61.zip", "Birk", "a former prisoner and onetime explosives expert"),
    ],
)
def test_real_people(shared, save, name, epithet):
    pawns = read_save(shared / "saves" / save).pawns
    assert [pawn.epithet.text for pawn in pawns if pawn.short_name == name and pawn.ever_colonist] == [epithet]
    # The Russian colony's refugees were lodgers, though the game counted their time as colonists'.
    assert not any(pawn.place == "former colonist" for pawn in pawns if pawn.short_name == "Perseus")
