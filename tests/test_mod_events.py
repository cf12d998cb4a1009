"""One new row, in the player's events.toml, is all that it takes for an event to reach the paper."""

import json
import re
from pathlib import Path

import pytest

from ingest.builder import SaveBuilder
from newsroom.archive import lookup
from newsroom.archive.search import search
from newsroom.checks.checking import check
from newsroom.config.events_file import events_path, load_mod_events
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths
from studio_schemas.catalogue import headline, sentence
from studio_schemas.catalogue.meaning import derive
from studio_schemas.draft import Draft, Sentence
from studio_schemas.errors import Refusal
from studio_schemas.record import Record, TemplateMatch

TALE = """
[tale.XY_Serenaded]
section = "Hearts"
value = 80
roles = ["singer", "beloved"]
headline = "{first} serenades {second}"
text = "{first} serenaded {second}."
deeds = ["first woo second"]
"""
LETTER = """
[letter.duel]
starts_with = "{first} has beaten {second} in a duel at {place}"
section = "Brawls"
value = 85
roles = ["winner", "loser"]
headline = "{first} defeats {second} in a duel"
text = "{first} defeated {second} in a duel[ at {place}]."
deeds = ["first defeat second", "both fight"]
"""


def write_rows(text):
    events_path().parent.mkdir(parents=True, exist_ok=True)
    events_path().write_text(text, encoding="utf-8")


@pytest.fixture
def save(tmp_path):
    game = SaveBuilder()
    ada, bo = game.person("Ada", "Voss", gender="Female"), game.person("Bo", "Hale")
    game.at(day=2).tale("XY_Serenaded", bo, ada)
    game.at(day=3).talk("Insult", ada, bo)
    game.at(day=9).letter("Duel", "Ada has beaten Bo in a duel at Red Rock. The crowd went home.", about=[ada, bo])
    return game.write(tmp_path / "modded.rws")


def stored(record_id):
    with open_colony() as archive:
        return lookup.records(archive, [record_id])[record_id]


def passes(text, record_id):
    draft = Draft(headline="News", paragraphs=[[Sentence(text=text, records=[record_id])]])
    with open_colony() as archive:
        return all(problem.where != "0.0" for problem in check(archive, draft).problems)


@pytest.mark.parametrize("rows_come_first", [True, False])
def test_a_row_is_searched_ranked_and_checked(save, rows_come_first):
    if not rows_come_first:
        ingest_paths([save])
    write_rows(TALE + LETTER)
    ingest_paths([save])
    with open_colony() as archive:
        assert [record.id for record in search(archive, "serenade").records] == ["record-tale-0"]
        ranked = search(archive, kind="news", biggest_first=True).records
    assert [headline(record) for record in ranked] == [
        "Ada defeats Bo in a duel",
        "Bo Hale serenades Ada Voss",
        "Ada Voss insults Bo Hale",
    ]
    assert ranked[0].details == {"place": "Red Rock"}
    assert [role.pawn for role in ranked[0].roles] == ranked[2].pawn_ids


@pytest.mark.parametrize(
    ("record_id", "true", "false"),
    [
        ("record-tale-0", "Bo made an advance to Ada.", "Ada made an advance to Bo."),
        ("record-tale-0", "Bo serenaded Ada.", "Ada serenaded Bo."),
        ("record-letter-0", "Ada defeated Bo.", "Bo defeated Ada."),
    ],
)
def test_the_checker_knows_who_did_what(save, record_id, true, false):
    write_rows(TALE + LETTER)
    ingest_paths([save])
    assert (passes(true, record_id), passes(false, record_id)) == (True, False)


@pytest.mark.parametrize(("row", "expected"), [(TALE, "Bo serenades Ada"), (LETTER, "Ada defeats Bo in a duel")])
def test_a_row_is_printed_under_its_headline(tattler, save, row, expected):
    write_rows(row)
    front_page = Path(tattler("run", save, "--yes", "--reporter", "wire").stdout.splitlines()[-1])
    assert expected.lower() in front_page.read_text(encoding="utf-8").lower()


def test_records_follow_the_file_and_printed_receipts_do_not(tattler, save, tmp_path):
    ingest_paths([save])
    unlisted = stored("record-tale-0")
    write_rows(TALE)
    tattler("run", save, "--yes", "--reporter", "wire")
    write_rows(TALE.replace("serenaded", "sang to"))
    assert stored("record-tale-0").text == "Bo Hale sang to Ada Voss."
    events_path().unlink()
    assert stored("record-tale-0") == unlisted
    tattler("export", tmp_path / "all.ndjson")
    documents = map(json.loads, (tmp_path / "all.ndjson").read_text(encoding="utf-8").splitlines())
    assert "Bo Hale serenaded Ada Voss." in json.dumps([each for each in documents if each["_type"] == "receipt"])


def test_a_record_that_has_lost_a_pawn_gets_no_direction(tmp_path):
    game = SaveBuilder()
    lone = game.at(day=2).tale("XY_Serenaded", game.person("Ada", "Voss"))
    write_rows(TALE)
    ingest_paths([game.write(tmp_path / "lone.rws")])
    assert (stored(lone).topic, stored(lone).roles) == (None, [])


def test_the_manuals_example_loads_as_notepad_saves_it(tattler):
    manual = (Path(__file__).parents[1] / "docs" / "mod-events.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    write_rows("")
    events_path().write_text(example, encoding="utf-8-sig", newline="\r\n")
    assert "3 rows" in tattler("events").stdout


def test_a_letter_is_known_by_its_key_in_any_language():
    write_rows(re.sub("starts_with.*", 'key = "XY_Duel"\nfields = { 0 = "first", 1 = "second", 2 = "place" }', LETTER))
    load_mod_events()
    template = TemplateMatch(key="XY_Duel", values={"0": "Ada", "1": "Bo", "2": "Red Rock"})
    letter = Record(id="record-letter-1", kind="letter", colony_day=1, text="Дуэль", templates=[template])
    derive([letter], {})
    assert (letter.topic, sentence(letter)) == ("duel", "Ada defeated Bo in a duel at Red Rock.")


def test_a_mods_weather_reaches_the_weather_box(tattler, tmp_path):
    game = SaveBuilder()
    game.at(day=2).tale("XY_Frogs", game.person("Ada", "Voss"))
    write_rows('[tale.XY_Frogs]\nsection = "Weather"\nvalue = 50\nheadline = "Frogs fall"\ntext = "Frogs fell."')
    front_page = Path(tattler("run", game.write(tmp_path / "frogs.rws"), "--yes").stdout.splitlines()[-1])
    assert "Day 2: Frogs fell." in front_page.read_text(encoding="utf-8")


def test_pasted_no_break_spaces_are_spaces(save):
    write_rows(LETTER.replace(" has beaten ", "\N{NO-BREAK SPACE}has beaten "))
    ingest_paths([save])
    assert stored("record-letter-0").topic == "duel"


def test_the_command_lists_what_has_no_row(tattler, save):
    ingest_paths([save])
    assert "[tale.XY_Serenaded]" in tattler("events").stdout
    write_rows(TALE)
    assert "XY_Serenaded" not in tattler("events").stdout
    assert "woo" in tattler("events", "--deeds").stdout.split()


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        (
            TALE.replace("headline", "headlin"),
            "[tale.XY_Serenaded] has no setting called headlin. Did you mean headline?",
        ),
        (TALE.replace("value = 80", ""), "[tale.XY_Serenaded] needs a line for value"),
        (TALE.replace("80", "800"), "value: Input should be less than or equal to 100"),
        (TALE.replace("Hearts", "Sport"), "no section called 'Sport'"),
        (TALE.replace("first woo", "first wooo"), "no deed called 'wooo'. Did you mean woo?"),
        (TALE.replace("first woo second", "woo 1>2"), "is not written like"),
        (TALE.replace('["first woo second"]', '"first woo second"'), "deeds is a list"),
        (TALE.replace("serenades {second}", "serenades {third}"), "headline uses {third}, which nothing fills"),
        (TALE.replace("serenades {second}", "serenades {second.name}"), "headline has a stray bracket"),
        (TALE.replace(', "beloved"', ""), "Name each pawn's part in `roles`"),
        (TALE.replace("XY_Serenaded", "Breakup"), "[tale.Breakup] is one of the game's own events"),
        (TALE.replace("[tale.", "[tales."), "Did you mean tale?"),
        (TALE.replace("[tale.XY_Serenaded]", "[tale]"), "Start each event with [tale.DEF]"),
        (TALE.replace('"Hearts"', "Hearts"), "is not valid TOML"),
        (LETTER.replace("{first} has beaten {second}", "{first}{second}"), "something between any two fields"),
        (re.sub("starts_with.*", "", LETTER), "needs `starts_with` or `key`"),
    ],
)
def test_a_mistake_is_named(rows, complaint):
    write_rows(rows)
    with pytest.raises(Refusal, match=re.escape(complaint)) as refusal:
        load_mod_events()
    assert "events.toml" in str(refusal.value)
