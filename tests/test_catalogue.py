"""The rows are well formed, records get their meaning from them, and one occasion is counted once."""

import random
import re
from collections import defaultdict

import pytest

from ingest.builder import SaveBuilder
from ingest.saves import read_save
from newsroom.archive import lookup
from newsroom.archive.meaning import follow_install
from newsroom.archive.search import search
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths
from studio_schemas.catalogue import BUILT_IN, all_events, event_of, headline, sentence, who_died
from studio_schemas.catalogue.deeds import DEEDS
from studio_schemas.catalogue.meaning import derive
from studio_schemas.catalogue.templates import fields_in
from studio_schemas.record import KINDS, NOTICE_KINDS, SLOTS
from studio_schemas.story import SECTIONS

DEATH_TEXT = "Bo has died. Cause: Stab."


@pytest.fixture
def game(tmp_path):
    game = SaveBuilder().at(day=3)
    game.ada, game.bo, game.cy = (game.person(name, "Voss") for name in ("Ada", "Bo", "Cy"))
    game.path = tmp_path / "game.rws"
    game.read = lambda: {record.id: record for record in read_save(game.write(game.path)).records}
    return game


def occasions(game, ids):
    records, groups = game.read(), defaultdict(set)
    for record_id in ids:
        groups[records[record_id].occasion].add(record_id)
    return sorted(groups.values(), key=sorted)


def faults_of(name, event):
    if event.section not in SECTIONS or not 0 <= event.value <= 100:
        yield "its section or value is out of range"
    if event.noise and event.value:
        yield "noise has no news value"
    if event.topic and event.value and not (event.headline and event.text):
        yield "it lacks a headline or a text"
    yield from (f"no deed is called {act.deed}" for act in event.deeds if act.deed not in DEEDS)
    if fields_in(event.headline + event.text) & set(SLOTS[len(event.roles) :]):
        yield "a template names a role that it lacks"
    if name.startswith("notice:"):
        if not (event.keys or event.pattern or event.defs):
            yield "nothing identifies it"
        re.compile(event.pattern)


def test_every_row_is_well_formed():
    assert [f"{name}: {fault}" for name, event in all_events().items() for fault in faults_of(name, event)] == []


def test_every_table_is_of_a_kind_and_every_shared_topic_exists():
    assert BUILT_IN.keys() - KINDS.keys() == {"notice"}
    events = all_events().values()
    assert {event.same_as for event in events} - {event.topic for event in events} <= {None}


def test_a_letter_gets_its_topic_roles_and_details(game):
    letter = game.letter("Birthday", "Ada has reached the biological age of 61.", about=[game.ada])
    record = game.read()[letter]
    assert (record.topic, record.details["age"], record.first.pawn) == ("birthday", "61", f"pawn-{game.ada.thing_id}")
    assert (headline(record), sentence(record)) == ("Ada turns 61", "Ada turned 61.")


@pytest.mark.parametrize("label", ["Death pall", "Death refusal", "Deathrest ended", "Death knell"])
def test_a_label_that_begins_with_death_proves_none(game, label):
    letter = game.letter(label, "Ada looks on.", "ThreatBig", about=[game.ada])
    record = game.read()[letter]
    assert record.topic != "death"
    assert not event_of(record).proves("die")
    assert who_died(record) is None


def test_a_letter_known_only_by_its_tone_has_no_topic(game):
    letter = game.letter("Набег", "Они идут.", "ThreatBig")
    assert game.read()[letter].topic is None


def test_a_kill_is_one_occasion_and_two_at_once_are_two(game):
    bo = {
        game.kill(game.bo, by=game.ada, cause="Stab"),
        game.tale("KilledBy", game.bo, game.ada),
        game.tale("KilledMelee", game.ada, game.bo),
        game.letter("Death: Bo", DEATH_TEXT, "Death"),
    }
    cy = {game.kill(game.cy, by=game.ada), game.tale("KilledColonist", game.ada, game.cy)}
    assert occasions(game, bo | cy) == [bo, cy]
    records = game.read()
    assert {(records[each].topic, who_died(records[each]).pawn) for each in bo} == {
        ("death", f"pawn-{game.bo.thing_id}")
    }


def test_each_death_in_one_blast_is_one_occasion(game):
    victims = [game.person(f"Raider{number}", faction=None) for number in range(40)]
    deaths = [{game.kill(victim, by=game.ada), game.tale("KilledMortar", game.ada, victim)} for victim in victims]
    assert occasions(game, set().union(*deaths)) == sorted(deaths, key=sorted)


def test_a_party_is_one_occasion_though_it_lasts_for_hours(game):
    party = {game.letter("Party", "Ada is throwing a party!", about=[game.ada])}
    game.at(day=3, hour=10)
    party |= {game.tale("AttendedParty", guest, game.ada) for guest in (game.ada, game.bo, game.cy)}
    another = {game.at(day=4).tale("AttendedParty", game.bo, game.ada)}
    assert occasions(game, party | another) == [party, another]


@pytest.mark.parametrize("label", ["Raid: The Ash Compact", "Набег: Пепел"])
def test_a_raid_is_one_occasion_in_any_language(game, label):
    raid = {game.letter(label, "...", "ThreatBig"), game.tale("Raid"), game.tale("MajorThreat", subject=label)}
    eclipse = {game.tale("Eclipse")}
    assert occasions(game, raid | eclipse) == [raid, eclipse]


def test_a_threats_tale_still_tells_of_the_raid_once_the_rest_is_forgotten(game):
    tale = game.tale("MajorThreat", subject="Raid: The Ash Compact")
    record = game.read()[tale]
    assert (record.topic, record.details["faction"]) == ("raid", "The Ash Compact")


def test_a_fight_is_one_occasion_and_two_blows_are_two(game):
    fight = {game.talk("Insult", game.ada, game.bo, "fight"), game.tale("SocialFight", game.bo, game.ada)}
    fight.add(game.message("Bo started a social fight with Ada.", about=[game.bo, game.ada]))
    others = [{game.tale("SocialFight", game.cy, game.ada)}, *({game.tale("Wounded", game.ada, game.bo)} for _ in "ab")]
    assert occasions(game, fight.union(*others)) == [fight, *others]


@pytest.mark.parametrize("save", ["replicators-day754.rws.gz", "russian-multiplayer-day61.zip", "battles-55mb.zip"])
def test_deriving_again_in_any_order_changes_nothing(shared, save):
    reading = read_save(shared / "saves" / save)
    before = {record.id: record.to_json() for record in reading.records}
    random.Random(1).shuffle(reading.records)
    derive(reading.records, {pawn.id: pawn for pawn in reading.pawns})
    assert {record.id: record.to_json() for record in reading.records} == before
    assert any(record.same_as for record in reading.records if record.kind in NOTICE_KINDS or record.kind == "tale")


def test_a_new_install_gives_stored_letters_their_meaning_once(game):
    letter = game.letter("Похолодание", "Холодно.", "NegativeEvent")
    ingest_paths([game.write(game.path)])

    def translate(record):
        if record.id == letter:
            record.english = "Cold snap\nIt is cold."

    with open_colony() as archive:
        follow_install(archive, "one", translate)
        follow_install(archive, "one", lambda record: pytest.fail("The install has not changed."))
        assert lookup.records(archive, [letter])[letter].topic == "cold_snap"
        assert [record.id for record in search(archive, "snap", kind="cold_snap").records] == [letter]
