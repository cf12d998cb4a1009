"""The player's own screenshots, from the studio to the page."""

import io
import struct
import zlib

import lxml.html
import pytest
from PIL import Image, PngImagePlugin

from browser import axe_violations, chromium, new_page  # noqa: F401
from newsroom.config.settings import change_settings
from newsroom.screenshots.images import publishable
from studio_client import PRAYER, breakup, editor, open_studio, written_by_hand  # noqa: F401
from studio_schemas.errors import Refusal

SECRET = "jo.bloggs"
TRUE, FALSE = "Ada broke up with Bo on Day 9.", "Bo broke up with Ada."


def picture(format="PNG", size=(2560, 1440), mode="RGB", turned=False):
    exif, text, file = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif.update({0x013B: SECRET, 0x0112: 6 if turned else 1})
    text.add_text("Author", SECRET)
    Image.new(mode, size, "olive").save(file, format, exif=exif, pnginfo=text, comment=SECRET)
    return file.getvalue()


def claiming_to_be(width, height):
    """A small PNG whose header gives another size."""
    png = picture(size=(8, 8))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def upload(editor, story, content):
    address = f"{editor.url}/stories/{story}/screenshot/upload"
    return editor.session.post(address, content, headers={"Accept": "application/json"})


def printed_figure(editor, story):
    return editor.page(f"/gazette/{editor.state.key}/stories/story-{story}.html").find_class("screenshot")


def print_it(editor, story):
    editor.post(f"/stories/{story}/approve", revision=editor.story(story).revision)
    editor.post("/edition/print")


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")],
)
def test_it_is_scaled_down_and_keeps_only_its_pixels(format, mode):
    original = picture(format, mode=mode)
    assert SECRET.encode() in original
    content, *size = publishable(original)
    assert size == [1600, 900]
    assert SECRET.encode() not in content


def test_a_photo_is_turned_upright_before_its_exif_goes():
    assert publishable(picture("JPEG", (400, 300), turned=True))[1:] == (300, 400)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a whole picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole picture"),
        (picture()[:400], "not a whole picture"),
        (claiming_to_be(9000, 9000), "megapixels"),
        (claiming_to_be(60_000, 60_000), "megapixels"),
        (bytes(41 * 2**20), "40 MB"),
    ],
    ids=["empty", "svg", "cut of", "large", "vast", "heavy"],
)
def test_anything_else_is_refused_with_the_reason(content, reason):
    with pytest.raises(Refusal, match=reason):
        publishable(content)


def test_it_prints_with_a_caption_that_passed(editor):
    story = written_by_hand(editor)
    upload(editor, story, picture()).raise_for_status()
    assert editor.post(f"/stories/{story}/screenshot/caption", 400, caption=FALSE)["field"] == "caption"
    editor.post(f"/stories/{story}/screenshot/caption", caption=TRUE)
    assert upload(editor, story, b"not a picture").status_code == 400
    assert "data:image/jpeg" in editor.get(f"/stories/{story}/preview").text
    print_it(editor, story)
    (figure,) = printed_figure(editor, story)
    assert TRUE in figure.text_content()
    image = editor.get(f"/gazette/{editor.state.key}/{figure.find('img').get('src').removeprefix('../')}").content
    assert Image.open(io.BytesIO(image)).size == (1600, 900)
    assert editor.page(f"/gazette/{editor.state.key}/").find_class("screenshot")
    (alone,) = lxml.html.fromstring(editor.get("/editions/1/file").text).find_class("screenshot")
    assert alone.find("img").get("src").startswith("data:image/jpeg")


def test_a_caption_that_the_story_no_longer_backs_is_not_printed(editor):
    story = written_by_hand(editor)
    upload(editor, story, picture())
    editor.post(f"/stories/{story}/screenshot/caption", caption=TRUE)
    editor.post(f"/stories/{story}/save", draft=breakup("Cy prayed.", "Cy prays", [PRAYER]), revision=1)
    assert "no longer backs" in editor.text(f"/stories/{story}/screenshot")
    print_it(editor, story)
    assert "Ada" not in printed_figure(editor, story)[0].text_content()


def test_a_change_after_the_press_is_made_in_the_open(editor):
    story = written_by_hand(editor)
    print_it(editor, story)
    upload(editor, story, picture())
    editor.post(f"/stories/{story}/screenshot/caption", caption=TRUE)
    (figure,) = printed_figure(editor, story)
    assert "added on Day 10" in figure.text_content()
    editor.post(f"/stories/{story}/screenshot/remove")
    assert printed_figure(editor, story) == []
    assert f"We withdrew: {TRUE}" in editor.text(f"/gazette/{editor.state.key}/stories/story-{story}.html")
    assert (
        editor.get(f"/gazette/{editor.state.key}/{figure.find('img').get('src').removeprefix('../')}").status_code
        == 404
    )


def test_dropping_one_and_picking_one_in_a_browser(editor, new_page, tmp_path):
    for folder in ("Saves", "Screenshots"):
        (tmp_path / "game" / folder).mkdir(parents=True)
    (tmp_path / "game" / "Screenshots" / "screenshot1.png").write_bytes(picture(size=(640, 360)))
    (tmp_path / "private.png").write_bytes(picture(size=(300, 200)))
    change_settings({"saves_folder": str(tmp_path / "game" / "Saves")}, "")
    story = written_by_hand(editor)
    editor.post(f"/stories/{story}/screenshot/pick", 404, path=str(tmp_path / "private.png"))
    page = new_page(editor.link)
    page.goto(f"{editor.url}/stories/{story}")
    page.get_by_role("link", name="Screenshot").click()
    page.get_by_role("button", name="screenshot1.png").click()
    page.wait_for_selector(".attached img[width='640']")
    page.set_input_files("#drop input", {"name": "notes.png", "mimeType": "image/png", "buffer": b"notes"})
    page.get_by_text("not a whole picture").wait_for()
    page.set_input_files("#drop input", tmp_path / "private.png")
    page.wait_for_selector(".attached img[width='300']")
    assert axe_violations(page) == []
