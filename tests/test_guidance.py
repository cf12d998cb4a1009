"""A player who takes a wrong turn is told the right one."""

import os
import subprocess
import sys

import pytest

from archive_kit import feed, founded, saved
from newsroom.archive.stories import tickets
from newsroom.config.home import open_colony
from newsroom.config.settings import load_settings
from newsroom.reporters import guest
from newsroom.workflow.manuscript import from_manuscript, worksheet
from newsroom.workflow.tickets import ticket
from studio.diffs import diff
from studio_schemas.draft import Draft, Sentence
from studio_schemas.errors import Refusal

pytest_plugins = ["studio_client"]


@pytest.fixture
def desk(tattler):
    """Story 1 is printed, and 2 and 3 wait for the editor."""
    tattler("run", "--sample", "--stories", 1, "--yes")
    return tattler("run", "--sample", "--stories", 2)


def in_a_terminal(typed, *arguments, **environment):
    if os.name == "nt":
        pytest.skip("It needs a pseudo-terminal")
    players_end, terminal = os.openpty()
    os.write(players_end, typed)
    command = [sys.executable, "-m", "rimtattler", *map(str, arguments)]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 60, "env": os.environ | environment}
    done = subprocess.run(command, stdin=terminal, check=False, **options)
    os.close(players_end), os.close(terminal)
    return done


def test_each_wrong_turn_names_the_next_step(tattler, desk):
    assert "no new edition" in desk.stdout
    for line, advice in {
        "edit 1": "`tattler correct 1`",
        "spike 1": "`tattler retract 1`",
        "print 2": "`tattler approve 2`",
        "who Adda": "Did you mean Ada?",
        "colonies --use lowmrsh": "(Lowmarsh)",
    }.items():
        assert advice in tattler(*line.split(), status=1).stderr
    assert "in quotes" in tattler("run", "My", "Saves/Bob.rws", status=2).stderr
    assert tattler("help", "run").stdout == tattler("run", "--help").stdout
    assert tattler("approve", 2, 3).stdout.count("is approved") == 2
    tattler("retract", 1, "--yes")
    assert "already been retracted" in tattler("correct", 1, "--file", "never read", status=1).stderr


def test_a_save_named_without_its_ending(tattler, tmp_path):
    founded()[0].write(tmp_path / "Bob.rws")
    assert "Bob.rws?" in tattler("run", tmp_path / "Bob", status=1).stderr


def test_hints_and_help_name_the_command_that_the_player_typed(desk):
    for arguments, wanted in (("show 99", "`py start.py stories`"), ("show -h", "  py start.py show 1")):
        done = in_a_terminal(b"", *arguments.split(), TATTLER_COMMAND="py start.py")
        assert wanted in done.stdout + done.stderr


def test_a_model_is_pointed_to_its_tools(desk):
    with open_colony() as archive, pytest.raises(Refusal, match=r"no story 99\. Call list_assignments"):
        guest.file_story(archive, "News", "", [[Sentence(text="Well?", aside=True)]], story_id=99)


def test_a_killed_runners_story_is_offered_over_mcp(tattler, desk):
    tattler("send-back", 2, "Again.")
    with open_colony() as archive:
        archive.db.execute(
            "UPDATE stories SET progress = 'Writing', lease_runner = 'x', lease_until = 1e12 WHERE id = 2"
        )
        assert guest.list_assignments(archive, 1)["assignments"][0]["story_id"] == 2


def test_problems_are_placed_as_people_count_and_a_rewording_shows_in_the_byline(tattler, desk, tmp_path):
    with open_colony() as archive:
        text = worksheet(archive, ticket(archive, 2))
    file = tmp_path / "story.txt"
    file.write_text(text, encoding="utf-8")
    assert "Passed" in tattler("check", file).stdout
    assert "reworded" not in tattler("edit", 2, "--file", file).stdout
    file.write_text(text.replace("\n\n", "\n\nWhat a day. []\n", 1), encoding="utf-8")
    for _ in range(2):
        shown = tattler("edit", 2, "--file", file, status=1).stdout
        assert shown.count("reworded by the editor") == 1
    assert "Paragraph 1, sentence 1 (receipts): What a day." in shown
    assert "or with [aside]" in shown
    assert "“What a day.”" in tattler("approve", 2, status=1).stderr


@pytest.mark.parametrize("topic", ["the raid", "the wedding", "Dunstan"])
def test_a_story_by_hand_starts_from_a_draft_that_passes(tattler, tmp_path, topic):
    tattler("run", "--sample", "--dry-run")
    tattler("pitch", topic, "--by-hand")
    with open_colony() as archive:
        text = worksheet(archive, ticket(archive, 1))
    assert "[aside]" in text
    assert from_manuscript(text).headline != topic
    (tmp_path / "story.txt").write_text(text, encoding="utf-8")
    tattler("edit", 1, "--file", tmp_path / "story.txt")


def test_a_pitch_of_printed_news_is_warned_of(tattler):
    tattler("run", "--sample", "--dry-run")
    assert "already in print" not in tattler("pitch", "--record", "tale-34").stderr
    tattler("approve", 1), tattler("print")
    assert "already in print, in story 1 of No. 1" in tattler("pitch", "--record", "tale-34").stderr


def test_rulings_are_confirmed_and_outlast_an_interruption(desk):
    # An empty note backs out, and Ctrl-D leaves as Ctrl-C does.
    said = in_a_terminal(b"b\n\na\n\x04", "run", "--sample", "--stories", 2).stderr
    assert "Story 2 is approved." in said
    assert "`tattler print`" in said
    with open_colony() as archive:
        assert [story.stage for story in tickets(archive)] == ["printed", "printing", "editor"]


def test_run_asks_which_save_is_being_played_before_it_drafts(tmp_path):
    game, ada, bo = founded()
    feed(saved(game, tmp_path, 60))
    wedding = game.at(day=20).tale("Marriage", ada, bo)
    done = in_a_terminal(b"2\n", "run", saved(game, tmp_path, 0), "--yes")
    assert "2. Day 20" in done.stderr
    with open_colony() as archive:
        assert any(wedding in story.pitch.leads for story in tickets(archive, ["printed"]))


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('pages_remote = "x"', "goes under [colonies.KEY]"),
        ('reportr = "wire"', "Did you mean reporter?"),
        ('[colonies.x]\nreporter = "wire"', "at the top"),
        ("reporter = wire", "any text in quotes"),
        ("reporter = “wire”\n", "straight quotes"),
        ('# Mine\nsaves_folder = "D:\\Saves"\n', "single quotes"),
        ('[colonies.x]\nsite_url = "me.github.io"', "starts with https://"),
        ('[colonies.Lowmarsh]\npages_remote = "x"', "No colony has the key 'Lowmarsh'"),
    ],
)
def test_a_slip_in_the_settings_is_explained(tattler, home, text, advice):
    tattler("run", "--sample", "--dry-run")
    (home / "tattler.toml").write_text(text, encoding="utf-8")
    assert advice in tattler("publish", status=1).stderr


def test_the_studio_does_not_send_a_broken_settings_file_round_in_circles(editor, home):
    (home / "tattler.toml").write_text("oops =", encoding="utf-8")
    page = editor.get("/settings").text
    assert "text editor" in page
    assert "Night Desk" not in page


def test_a_replaced_sentence_is_not_interleaved_with_the_old_one():
    texts = ("Goats gave birth from Day 657 to Day 680.", "Flint murdered Harper on Day 3.")
    old, new = (Draft(headline="News", paragraphs=[[Sentence(text=text)]]) for text in texts)
    assert diff(old, new).paragraphs == [[("del", texts[0]), ("ins", texts[1])]]


def test_show_lists_the_tally_behind_a_count(tattler, tmp_path):
    game, ada, _ = founded()
    chess = game.at(day=3).tale("PlayedGame", ada, subject="ChessTable")
    feed(saved(game, tmp_path, 0))
    tattler("pitch", "--record", chess, "--by-hand")
    tattler("edit", 1, "--file", "-", typed=f"News\nAda has played the most games on record. [{chess}]")
    assert "record-tally-" in tattler("show", 1).stdout
    tattler("approve", 1), tattler("print")
    assert "record-tally-" in tattler("show", 1).stdout


def test_the_reporter_may_be_set_in_any_letter_case(home):
    home.mkdir(exist_ok=True)
    (home / "tattler.toml").write_text('reporter = "Wire"', encoding="utf-8")
    assert load_settings().reporter == "wire"
