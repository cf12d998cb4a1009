import pytest

from newsroom.columnists import columnist_for, columnists_path, roster
from newsroom.columnists.notebook import notebooks
from newsroom.config.settings import Settings
from newsroom.reporters.dossier import dossier
from newsroom.workflow import drafting
from newsroom.workflow.correct import retract
from newsroom.workflow.decide import approve
from newsroom.workflow.press import print_edition
from newsroom.workflow.report import assignment_for
from studio_schemas.desk import Pitch
from studio_schemas.story import SECTIONS

pytest_plugins = ["staffroom"]

MINE = '[grudge]\r\nname = "The Grudge"\r\n\r\nbeats = ["FEUD", "weather"]\r\nvoice = "Remembers everything."\r\n'


def hire(text):
    columnists_path().parent.mkdir(exist_ok=True)
    columnists_path().write_bytes(text.encode("utf-8-sig"))


def put_in_print(room, api, headline, **pitch):
    story = room.pitch(**pitch)
    api.script = [room.filing(room.draft() | {"headline": headline})]
    drafting.work(room.archive, Settings())
    approve(room.archive, story.id)
    print_edition(room.archive)
    return story.id


@pytest.mark.parametrize("section", SECTIONS)
def test_every_section_is_on_somebodys_beat(section):
    assert section in roster()[columnist_for(Pitch(topic="News", section=section))].beats


def test_the_players_columnist_comes_first_and_lends_a_voice(room, api):
    hire(MINE)
    assert columnist_for(Pitch(topic="Rain", section="Weather")) == "grudge"
    assert columnist_for(Pitch(topic="A raid", section="Brawls", angle="raid", columnist="since-sacked")) == "war"
    room.pitch(section="Brawls", angle="feud")
    api.script = [room.filing()]
    assert drafting.work(room.archive, Settings())[0].latest.byline.startswith("The Grudge")
    assert "Remembers everything." in api.requests[0]["messages"][-1]["content"][-1]["text"]


@pytest.mark.parametrize("text", ["[grudge", MINE.replace("voice", "vioce"), 'name = "No table"'])
def test_a_faulty_file_is_named(tattler, text):
    hire(text)
    assert "columnists.toml" in tattler("columnists", status=1).stderr


def test_the_notebook_follows_printed_threads_and_holds_no_evidence(room, api, tattler):
    first = put_in_print(room, api, "Ada dumps Bo")
    second = put_in_print(room, api, "Bo dumped by Ada", follows_story=first)
    retract(room.archive, put_in_print(room, api, "Ada breaks up with Bo"))
    (thread,) = notebooks(room.archive)["gossip"]
    assert thread.stories == [second, first]
    sequel = room.pitch(room.fight, section="Brawls", follows_story=second)
    notebook = dossier(room.archive, assignment_for(room.archive, sequel))["notebook"]
    assert notebook == [{"headlines": ["Bo dumped by Ada", "Ada dumps Bo"], "follow_up": True}]
    assert "Bo dumped by Ada" in tattler("columnists").stdout
