"""A small colony with a stand-in for its model, for the tests of the staff."""

import pytest

from ingest.builder import SaveBuilder
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths
from newsroom.workflow.pitch import open_story
from stand_in import HOSTILE, KEY, StandIn, call, reply
from studio_schemas.desk import Pitch


class Staffroom:
    def __init__(self, folder):
        game = SaveBuilder("Lowmarsh")
        ada = game.person("Adaline", "Voss", nick="Ada", gender="Female")
        bo, cy = game.person("Bo", "Hale", gender="Male"), game.person("Cy", "Voss", gender="Male")
        game.relate(ada, "Spouse", cy)
        self.insults = [
            game.at(day=2 + number // 8, hour=7 + number % 8).talk("Insult", bo, cy) for number in range(40)
        ]
        self.breakup = game.at(day=9, hour=7).tale("Breakup", ada, bo)
        self.fight = game.at(day=10, hour=9).tale("SocialFight", bo, cy)
        self.letter = game.at(day=11).message(HOSTILE)
        game.at(day=12)
        ingest_paths([game.write(folder / "lowmarsh.rws")])
        self.archive = open_colony()

    def pitch(self, *leads, **fields):
        return open_story(self.archive, Pitch(topic="Ada and Bo", leads=list(leads or [self.breakup]), **fields))

    def draft(self, text="Ada broke up with Bo on Day 9.", records=None):
        claim = {"text": text, "records": records or [self.breakup]}
        aside = {"text": "Who gets the good blanket?", "aside": True}
        return {"headline": "Ada dumps Bo", "dek": "Ada broke up with Bo.", "paragraphs": [[claim, aside]]}

    def lie(self):
        return self.draft("Bo dumped Ada on Day 9.")

    def filing(self, draft=None, **options):
        return reply(call("file_story", **draft or self.draft()), **options)


@pytest.fixture
def room(tmp_path):
    room = Staffroom(tmp_path)
    with room.archive:
        yield room


@pytest.fixture
def api(monkeypatch):
    with StandIn() as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        yield server
    assert server.refused == []
