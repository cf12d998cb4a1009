"""An edition as one file, and a story as a picture."""

import io

import pytest
from PIL import Image, ImageChops, ImageFont

from frontpage.art.paints import PAPER
from frontpage.fonts import HEADLINE, MASTHEAD, STATIC
from frontpage.png.lettering import font_file
from frontpage.png.parts import MARGIN
from newsroom.config.settings import change_settings
from newsroom.gazette import build_gazette
from newsroom.gazette.sharing import edition_png, story_png
from newsroom.workflow.correct import retract
from newsroom.workflow.pitch import open_story
from printshop import CHATS, brief, feature, found_colony, print_drafts, tally
from studio_schemas.desk import Pitch


@pytest.fixture
def archive():
    with found_colony() as archive:
        yield archive


def picture(archive, story):
    return Image.open(io.BytesIO(story_png(archive, story)))


def test_an_edition_is_exported_by_number_or_as_the_latest(archive, tattler, tmp_path):
    file = tmp_path / "edition.html"
    assert "Nothing has been printed" in tattler("export-edition", file, status=1).stderr
    print_drafts(archive, brief())
    print_drafts(archive, feature(), tallies={"0.0": [tally(CHATS)]})
    tattler("export-edition", file)
    latest = file.read_text(encoding="utf-8")
    assert "Hard Knocks" in latest and "Ada Dumps Bo" not in latest and "The latest 6" not in latest
    tattler("export-edition", file, "--edition", 1)
    assert "There is no edition 7" in tattler("export-edition", file, "--edition", 7, status=1).stderr
    assert "Ada Dumps Bo" in file.read_text(encoding="utf-8")


def test_a_picture_grows_with_its_story_and_keeps_inside_its_margins(archive, tattler, tmp_path):
    print_drafts(archive, brief(), feature(repeats=10), brief("W" * 90, "Ж" * 300), tallies={"0.0": [tally(CHATS)]})
    tattler("export-picture", 1, tmp_path / "story.PNG")
    short, long, unbroken = Image.open(tmp_path / "story.PNG"), picture(archive, 2), picture(archive, 3)
    assert short.height < long.height
    for each in (short, long, unbroken):
        left, top, right, bottom = ImageChops.difference(each, Image.new("RGB", each.size, PAPER)).getbbox()
        assert min(left, each.width - right) > MARGIN - 10 and top > 0 and bottom < each.height


def test_only_a_story_that_stands_in_print_becomes_a_picture(archive, tattler, tmp_path):
    print_drafts(archive, brief())
    retract(archive, 1)
    open_story(archive, Pitch(topic="unwritten"))
    for story, reason in ((1, "retracted"), (2, "reporting stage"), (3, "no story 3")):
        assert reason in tattler("export-picture", story, tmp_path / "story.png", status=1).stderr
    assert not (tmp_path / "story.png").exists()


def test_a_save_given_by_mistake_is_not_overwritten(archive, tattler, tmp_path):
    print_drafts(archive, brief())
    (tmp_path / "colony.rws").write_bytes(b"save")
    tattler("export-edition", tmp_path / "colony.rws", status=1)
    tattler("export-picture", 1, tmp_path / "colony.rws", status=1)
    assert (tmp_path / "colony.rws").read_bytes() == b"save"


def test_each_letter_comes_from_a_bundled_font_that_has_it():
    assert [font_file(HEADLINE, letter).name for letter in "AŁЖ"] == [
        f"playfair-display-{alphabet}-800-normal.woff2" for alphabet in ("latin", "latin-ext", "cyrillic")
    ]
    assert font_file(MASTHEAD, "Ж").name.startswith("source-serif")


@pytest.mark.parametrize("names", [("王芳", "李娜"), ("Жанна", "Шура")])
def test_chinese_and_russian_names_need_no_font_of_the_machines(archive, names):
    assert all(font_file(HEADLINE, letter).is_relative_to(STATIC.parent) for letter in "".join(names))
    print_drafts(archive, *map(brief, names))
    # Boxes would all look the same.
    assert ImageChops.difference(picture(archive, 1), picture(archive, 2)).getbbox()


def test_letters_that_we_lack_come_from_the_machines_fonts():
    if (found := font_file(HEADLINE, "Ա")).is_relative_to(STATIC):
        pytest.skip("This machine has no Armenian font")
    assert ImageFont.truetype(found, 24).getbbox("Ա") != ImageFont.truetype(found, 24).getbbox("\uffff")


def test_the_front_page_is_exported_as_one_picture(tattler, tmp_path):
    tattler("run", "--sample", "--yes")
    tattler("export-edition", tmp_path / "front.png")
    front = Image.open(tmp_path / "front.png")
    left, _, right, _ = ImageChops.difference(front, Image.new("RGB", front.size, PAPER)).getbbox()
    assert front.width == 1440 and front.height < 2.6 * front.width and min(left, front.width - right) > MARGIN - 10
    assert (tmp_path / "front.png").stat().st_size < 2_000_000


def test_a_retracted_story_is_in_no_picture_of_the_front_page(archive, tattler, tmp_path):
    change_settings({"site_url": "http://127.0.0.1:9/paper"}, archive.key)
    print_drafts(archive, brief("First"), brief("Second"))

    def pictures():
        return edition_png(archive), (build_gazette(archive) / "assets/preview.png").read_bytes()

    before = pictures()
    retract(archive, 1)
    assert set(before).isdisjoint(pictures())
    retract(archive, 2)
    assert "has been retracted" in tattler("export-edition", tmp_path / "front.png", status=1).stderr
