"""The paper gets a good name, asked for or not."""

from pathlib import Path

import pytest

from archive_kit import founded
from newsroom.gazette.masthead import suggested_names
from studio_client import editor, open_studio  # noqa: F401
from studio_schemas.colony import UNNAMED, Colony


@pytest.fixture
def save(tmp_path):
    return founded("Lowmarsh")[0].write(tmp_path / "Lowmarsh.rws")


@pytest.fixture
def in_a_terminal(monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda self: self.name == "<stdin>")


def front_page(result):
    return Path(result.stdout.splitlines()[-1]).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("", "The Lowmarsh Tattler"), ("2", "The Lowmarsh Lantern"), (f"9\n{'x' * 81}\n The  Bog Bugle", "The Bog Bugle")],
)
def test_the_first_run_asks_and_no_later_one_does(tattler, save, in_a_terminal, typed, name):
    assert f"<title>{name}</title>" in front_page(tattler("run", save, "--stories", 1, typed=f"{typed}\nl\n"))
    assert "needs a name" not in tattler("run", save, "--stories", 1, typed="l\n").stderr


def test_yes_asks_nothing(tattler, save, in_a_terminal):
    assert "<title>The Lowmarsh Tattler</title>" in front_page(tattler("run", save, "--yes"))


@pytest.mark.parametrize("name", [UNNAMED, "The United Federation of the Northern Ice Sheet", "The "])
def test_a_colony_with_no_usable_name_gets_a_real_title_and_keeps_it(name):
    picks = [suggested_names(Colony(name=name, seed=seed)) for seed in "aabcdefg"]
    assert picks[0] == picks[1]
    assert len({names[0] for names in picks}) > 2
    for names in picks:
        assert len(set(names)) == 5
        assert not any("Colony" in each or len(each) > 30 for each in names)


def test_the_name_command(tattler, save):
    tattler("ingest", save)
    assert "The Lowmarsh Lantern" in tattler("name").stderr
    tattler("name", "The", "Bog", "Bugle")
    assert tattler("name").stdout == "The Bog Bugle\n"
    tattler("name", " ", status=1)


def test_the_studio_asks_until_it_is_told(editor):
    assert "The Testville Telegraph" in editor.text("/")
    assert editor.post("/name", 400, paper_name=" ")["field"] == "paper_name"
    editor.post("/name", suggestion="The Testville Telegraph")
    assert editor.page("/").find_class("masthead")[0].find(".//p").text == "The Testville Telegraph"
    assert "What is your paper called?" not in editor.text("/")
