"""A story that a reload undid is marked wherever it shows, for as long as it is undone."""

import json

import pytest

from archive_kit import documents, feed, founded, saved
from ingest.saves import read_save
from newsroom.archive import prints, undone_stories
from newsroom.archive.store import store
from newsroom.archive.stories import stage_counts
from newsroom.config.home import open_colony
from newsroom.gazette import gazette_folder
from newsroom.workflow import correct, decide
from newsroom.workflow.aftermath import catch_up
from newsroom.workflow.edition import go_to_press
from newsroom.workflow.file import fact_check, file_draft
from newsroom.workflow.pitch import open_story
from newsroom.workflow.tickets import ticket
from studio_client import open_studio  # noqa: F401
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Sentence

LOVERS = Sentence(text="Ada and Bo became lovers on Day 2.", records=["record-tale-0"])
DEATH = "Bo has died"


class Tragedy:
    """Bo dies on day 12, and the player has a save from day 5 to go back to."""

    def __init__(self, folder):
        self.folder = folder
        self.game, self.ada, bo = founded()
        self.reloaded = self.game.at(day=5).fork()
        self.game.at(day=12).kill(bo, by=self.ada)
        letter = self.game.letter("Death: Bo", "Bo has died.", "Death")
        self.death = Sentence(text="Bo has died.", records=[letter])
        feed(saved(self.game, folder, 0))

    def reload(self):
        self.reloaded.at(day=13).letter("Cargo pods", "Pods have landed.")
        return saved(self.reloaded, self.folder, 60)

    def return_to_the_old_line(self):
        return saved(self.game.at(day=14), self.folder, 120)


@pytest.fixture
def tragedy(tmp_path):
    return Tragedy(tmp_path)


def drafted(headline, *sentences, approved=True):
    with open_colony() as archive:
        story = open_story(archive, Pitch(topic=headline, leads=sentences[0].records))
        file_draft(archive, story.id, Draft(headline=headline, paragraphs=[list(sentences)]), "wire", "The Wire")
        assert fact_check(archive, story.id).passed
        if approved:
            decide.approve(archive, story.id)
        return story.id


def print_all():
    with open_colony() as archive:
        go_to_press(archive)
        return gazette_folder(archive)


def extents():
    with open_colony() as archive:
        return [story.reload and story.reload.extent for story in prints.printed_stories(archive).values()]


def site_text(folder):
    kinds = (".html", ".xml", ".js")
    return {path: path.read_text(encoding="utf-8") for path in folder.rglob("*") if path.suffix in kinds}


def test_the_editor_is_told_and_every_page_with_the_headline_says_so(tragedy, tattler, tmp_path):
    story = drafted(DEATH, tragedy.death)
    drafted("Ada and Bo became lovers", LOVERS)
    site = print_all()
    before = site_text(site)

    said = tattler("ingest", tragedy.reload()).stderr
    assert f"Story {story} of No. 1, “{DEATH}”: A reload undid this story." in said
    assert extents() == ["undone", None]
    showing = {path: text for path, text in site_text(site).items() if DEATH in text}
    assert {"index.html", "feed.xml", "corrections.html", "1.html"} <= {path.name for path in showing}
    assert [path for path, text in showing.items() if "Undone by a reload" not in text] == []
    assert "Undone by a reload" in tattler("stories").stdout
    assert "A reload undid" in tattler("show", story).stdout
    tattler("export-edition", tmp_path / "edition.html")
    assert "A reload undid" in (tmp_path / "edition.html").read_text(encoding="utf-8")
    tattler("export", tmp_path / "all.ndjson")
    stories = [each for each in documents(tmp_path / "all.ndjson") if each["_type"] == "story"]
    assert [each.get("reload", {}).get("extent") for each in stories] == ["undone", None]

    assert "It stands again" in tattler("ingest", tragedy.return_to_the_old_line()).stderr
    assert extents() == [None, None]
    after = site_text(site)
    assert not [path for path, text in after.items() if "by a reload" in text and "by a reload" not in before[path]]


def test_an_archive_from_before_the_marks_gets_them_and_the_editor_is_told_once(tragedy, tattler):
    drafted(DEATH, tragedy.death)
    front_page = print_all() / "index.html"
    waiting = drafted(DEATH, tragedy.death, approved=False)
    reloaded = tragedy.reload()
    with open_colony() as archive, pytest.MonkeyPatch.context() as patch:
        patch.setattr(undone_stories, "mark_undone_stories", lambda archive: None)
        store(archive, read_save(reloaded), reloaded.stat().st_mtime)
        archive.db.execute("DELETE FROM migrations WHERE name = '018_line_of_play'")
    assert extents() == ["undone"]
    with open_colony() as archive:
        assert not ticket(archive, waiting).passed
    assert ["A reload undid" in tattler("ingest", reloaded).stderr for _ in range(2)] == [True, False]
    assert "A reload undid" in front_page.read_text(encoding="utf-8")


def test_the_mark_goes_with_an_export(tragedy, tattler, tmp_path, monkeypatch):
    drafted(DEATH, tragedy.death)
    print_all()
    feed(tragedy.reload())
    tattler("export", tmp_path / "all.ndjson")
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "moved"))
    tattler("ingest", tmp_path / "all.ndjson")
    assert extents() == ["undone"]


def test_a_story_with_one_undone_sentence_is_partly_undone_until_it_is_corrected(tragedy):
    headline = "Ada and Bo became lovers"
    story = drafted(headline, LOVERS, tragedy.death)
    print_all()
    feed(tragedy.reload())
    assert extents() == ["partly"]
    with open_colony() as archive:
        correct.correct(archive, story, Draft(headline=headline, paragraphs=[[LOVERS]]))
    assert extents() == [None]


def test_a_retraction_takes_the_place_of_the_mark(tragedy):
    story = drafted(DEATH, tragedy.death)
    print_all()
    feed(tragedy.reload())
    with open_colony() as archive:
        correct.retract(archive, story)
        assert catch_up(archive) == []
    assert extents() == [None]


@pytest.mark.parametrize(("choice", "extent"), [(0, "undone"), (1, None)])
def test_a_doubt_is_marked_as_one_until_the_player_settles_it(tragedy, tattler, tmp_path, choice, extent):
    drafted(DEATH, tragedy.death)
    front_page = print_all() / "index.html"
    feed(saved(tragedy.reloaded, tmp_path, 60))
    assert extents() == ["doubtful"]
    key = json.loads(tattler("reload", "--json").stdout)["choices"][choice]["key"]
    assert DEATH in tattler("reload", key).stderr
    assert extents() == [extent]
    assert ("A reload undid" in front_page.read_text(encoding="utf-8")) == bool(extent)


@pytest.mark.parametrize("command", [("export-picture", 1), ("export-edition",)])
def test_a_picture_bears_the_mark(tragedy, tattler, tmp_path, command):
    story = drafted(DEATH, tragedy.death)
    print_all()
    feed(tragedy.reload())
    tattler(*command, tmp_path / "marked.png")
    with open_colony() as archive:
        unmarked = prints.printed_story(archive, story).model_copy(update={"reload": None})
        prints.store_print(archive, story, unmarked, None, [])
    tattler(*command, tmp_path / "unmarked.png")
    assert (tmp_path / "marked.png").read_bytes() != (tmp_path / "unmarked.png").read_bytes()


def test_the_press_stops_rather_than_print_what_is_left(tragedy, tattler):
    lead = drafted(DEATH, tragedy.death)
    drafted("Ada and Bo became lovers", LOVERS)
    assert "no longer passes" in tattler("ingest", tragedy.reload()).stderr
    assert "Nothing was printed" in tattler("print", status=1).stdout
    with open_colony() as archive:
        assert (ticket(archive, lead).stage, prints.editions(archive)) == ("editor", [])
    assert "with 1 story" in tattler("print").stdout


def test_an_approval_outlasts_a_reload_that_is_taken_back(tragedy, tattler):
    drafted(DEATH, tragedy.death)
    feed(tragedy.reload(), tragedy.return_to_the_old_line())
    assert DEATH in tattler("print").stdout


def test_overtaken_stories_do_not_keep_fresh_news_out(tragedy, tattler):
    drafted(DEATH, tragedy.death)
    said = tattler("run", tragedy.reload(), "--yes", "--stories", 1).stdout
    assert "Printed No. 1" in said
    with open_colony() as archive:
        assert (stage_counts(archive)["editor"], stage_counts(archive)["printed"]) == (1, 1)


def test_the_studio_shows_no_stale_verdict(tragedy, open_studio):
    printed = drafted(DEATH, tragedy.death)
    print_all()
    drafted(DEATH, tragedy.death, approved=False)
    drafted(DEATH, tragedy.death)
    drafted("Ada and Bo became lovers", LOVERS)
    editor = open_studio()
    assert "Checks out" in editor.text("/")

    editor.upload(tragedy.reload()).raise_for_status()
    desk = editor.text("/")
    assert "Checks out" not in desk
    assert "Undone by a reload" in desk
    assert "The records have changed under a story that you approved" in desk
    assert "A reload undid this story" in editor.text(f"/stories/{printed}")
    for page in ("/stories", "/edition"):
        assert "Undone by a reload" in editor.text(page)
    assert "The press will stop" in editor.text("/edition")
    outcome = editor.get(editor.post("/edition/print")["location"]).text
    assert "Nothing was printed" in outcome
    with open_colony() as archive:
        assert prints.latest_edition_number(archive) == 1
