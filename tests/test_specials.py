"""Special editions and the book: when each is offered, what it holds, and that it stays true."""

import io
from pathlib import Path

import pytest
from lxml import html
from PIL import Image

from archive_kit import feed, founded, saved
from browser import PHONE, axe_violations, chromium, new_page, scrolls_sideways  # noqa: F401
from newsroom.archive.specials import printed_specials
from newsroom.checks.checking import check
from newsroom.config.home import open_colony
from newsroom.screenshots.attaching import attach
from studio_client import editor, open_studio  # noqa: F401


def text_of(result):
    page = html.parse(result.stdout.splitlines()[-1]).getroot()
    return " ".join(page.find(".//main").text_content().split())


def on_offer(tattler):
    return [" ".join(line.split()) for line in tattler("special").stdout.splitlines()[1:]]


@pytest.fixture
def sample(tattler, tmp_path):
    return tattler("run", "--sample", "--yes", "--stories", 2)


def test_they_are_offered_when_due_and_until_printed(tattler, sample):
    assert "special year 1" in sample.stderr
    assert "special memorial Otto" in sample.stderr
    tattler("special", "memorial", "otto")
    year, memorial = on_offer(tattler)
    assert year.startswith("Year One in Review due")
    assert memorial.startswith("In Memoriam: Otto Voss in print")
    assert "memorial" not in tattler("run", "--sample", "--yes", "--stories", 1).stderr


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (["final"], "too soon"),
        (["year", 2], "not over"),
        (["memorial", "Ada"], "on record as dead"),
        (["memorial", "Oto"], "Otto?"),
    ],
)
def test_one_that_would_be_false_is_refused(tattler, sample, asked, reason):
    assert reason in tattler("special", *asked, status=1).stderr


def test_the_year_has_checked_stories_a_timeline_and_a_poster(tattler, sample):
    printed = tattler("special", "year")
    path = Path(printed.stdout.strip())
    page = html.parse(path).getroot()
    assert len(page.xpath("//article")) == 3
    assert "First printed in No. 1" in text_of(printed)
    days = [int(each.text_content().split()[1]) for each in page.find_class("day")]
    assert days == sorted(days)
    assert "Ada married Bo." in text_of(printed)
    for claim in page.xpath("//*[@data-records]"):
        assert page.get_element_by_id(claim.get("data-note")).text_content().strip()
    for target in page.xpath("//a[not(starts-with(@href, '#'))]/@href | //img/@src"):
        assert (path.parent / target).is_file(), target
    poster = Image.open(path.parent / page.find_class("poster")[0].find("a").get("href"))
    assert poster.height > poster.width > 1000
    assert "specials/year-1.html" in (path.parent.parent / "index.html").read_text(encoding="utf-8")
    with open_colony() as archive:
        (special,) = printed_specials(archive)
        assert special.stories
        assert all(check(archive, story.draft()).passed for story in special.stories)


def test_a_retraction_reaches_the_special_and_the_book(tattler, sample, tmp_path):
    path = Path(tattler("special", "memorial").stdout.strip())
    headline = html.parse(path).getroot().find_class("headline")[0].text_content()
    tattler("retract", 1, typed="y\n")
    tattler("export-book", tmp_path / "book.html")
    for page in (path, tmp_path / "book.html"):
        assert headline not in html.parse(page).getroot().text_content()


def test_a_memorial_says_so_when_a_reload_undoes_the_death(tattler, tmp_path):
    game, ada, bo = founded()
    feed(saved(game.at(day=3), tmp_path, 1))
    again = game.fork()
    game.at(day=5).kill(bo, cause="Gunshot")
    game.tale("VisitedGrave", ada, bo)
    feed(saved(game.at(day=6), tmp_path, 2))
    assert "Bo died of a gunshot wound." in text_of(tattler("special", "memorial", "Bo"))
    again.at(day=4).tale("Prayed", bo)
    feed(saved(again.at(day=7), tmp_path, 3))
    text = text_of(tattler("special", "memorial", "Bo"))
    assert "Bo is alive" in text
    assert "gunshot" not in text
    tattler("special", "memorial", "Bo", "--withdraw")
    assert on_offer(tattler) == []


@pytest.mark.parametrize(("end", "told"), [("death", "2 colonists dead"), ("ship", "2 colonists gone by ship")])
def test_the_final_edition_waits_for_the_last_colonist(tattler, tmp_path, end, told):
    game, ada, bo = founded()
    for minute, pawn in enumerate((ada, bo)):
        assert not any("Final" in line for line in (on_offer(tattler) if minute else []))
        game.at(day=9, hour=8 + minute)
        game.kill(pawn) if end == "death" else game.tale("LaunchedShip", pawn)
        feed(saved(game, tmp_path, minute))
    assert [line for line in on_offer(tattler) if " due " in line] == ["The Final Edition due tattler special final"]
    assert told in text_of(tattler("special", "final"))


def test_a_life_is_told_by_the_dead_ones_own_part(tattler, tmp_path):
    game, ada, bo = founded()
    host = game.person("Cy", "Marsh")
    for guest in (ada, bo):
        game.at(day=4).tale("AttendedParty", guest, host)
    game.at(day=5).kill(bo)
    feed(saved(game.at(day=6), tmp_path, 1))
    tattler("special", "memorial")
    with open_colony() as archive:
        lines = [item.text for item in printed_specials(archive)[0].timeline]
    assert "Bo went to a party thrown by Cy." in lines
    assert all("Bo" in line for line in lines)


def test_a_file_is_written_without_printing(tattler, sample, tmp_path):
    tattler("special", "memorial", "--file", tmp_path / "otto.html")
    tattler("special", "year", "--file", tmp_path / "year.png")
    tattler("special", "year", "--file", tmp_path / "Lowmarsh.rws", status=1)
    assert Image.open(tmp_path / "year.png").format == "PNG"
    assert all(source.startswith("data:") for source in html.parse(tmp_path / "otto.html").xpath("//img/@src"))
    assert not any("in print" in line for line in on_offer(tattler))


def test_specials_and_screenshots_move_to_a_new_home(tattler, sample, tmp_path, monkeypatch):
    picture = io.BytesIO()
    Image.effect_noise((320, 200), 40).save(picture, "PNG")
    with open_colony() as archive:
        attach(archive, 1, picture.getvalue())
    before = text_of(tattler("special", "year"))
    tattler("export", tmp_path / "all.ndjson")
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "moved"))
    tattler("ingest", tmp_path / "all.ndjson")
    tattler("ingest", tmp_path / "all.ndjson")
    assert "in print" in on_offer(tattler)[0]
    assert text_of(tattler("special", "year")) == before
    assert "The editor’s screenshot" in before


def test_in_the_studio(editor):
    editor.post("/saves/sample")
    assert "Special editions are due" in editor.text("/")
    assert "Year One in Review" in editor.get("/specials/proof?special=special-year-1").text
    assert editor.get("/specials/poster?special=special-year-1").content.startswith(b"\x89PNG")
    editor.post("/specials/print", special="special-year-1")
    assert editor.get(editor.page("/specials").get_element_by_id("read-special-year-1").get("href")).ok
    editor.post("/specials/withdraw", special="special-year-1")
    editor.post("/specials/print", 404, special="special-final")


def test_the_pages_are_accessible_and_the_book_prints(tattler, sample, tmp_path, new_page):
    pages = [Path(tattler("special", kind).stdout.strip()) for kind in ("year", "memorial")]
    tattler("export-book", tmp_path / "book.html")
    for path in (*pages, pages[0].parent.parent / "columns.html", tmp_path / "book.html"):
        page = new_page(path.as_uri(), viewport=PHONE)
        assert not scrolls_sideways(page), path
        assert axe_violations(page) == []
    ids = html.parse(tmp_path / "book.html").xpath("//@id")
    assert len(ids) == len(set(ids))
    # A cover, the contents, an edition and two specials.
    assert 5 <= page.pdf().count(b"/Type /Page\n") <= 20
