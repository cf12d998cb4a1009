"""The studio in real Chromium."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from browser import DESKTOP, PHONE, axe_violations, chromium, new_page, scrolls_sideways  # noqa: F401
from newsroom.config.settings import load_settings
from studio_browser import button, logged_in, text_box
from studio_client import BREAKUP, PRAYER, breakup, editor, open_studio, small_game, written_by_hand  # noqa: F401


def test_from_dropping_a_save_to_reading_the_printed_story(new_page, open_studio):
    editor = open_studio()
    page = new_page()
    complaints, hosts = [], set()
    page.context.on("console", lambda message: complaints.append(message.text))
    page.context.on("request", lambda request: hosts.update(re.findall(r"^https?://[^/]+", request.url)))
    page.goto(editor.link)
    dropped = page.evaluate_handle(
        """save => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([Uint8Array.from(atob(save), c => c.charCodeAt())], "Testville.rws"));
            return transfer;
        }""",
        b64encode(small_game()[0].to_bytes()).decode(),
    )
    page.dispatch_event("#drop", "drop", {"dataTransfer": dropped})

    button(page, "Pitch Ada").click()
    on_my_desk = page.get_by_role("region", name="Editor").get_by_role("link")
    on_my_desk.click()
    expect(page.locator(".receipt", has_text=BREAKUP).first).to_contain_text("Day 9")

    page.wait_for_load_state()
    page.keyboard.press("b")
    button(page, "Shorter").click()
    expect(page.locator("main")).to_contain_text("You asked the reporter: Shorter.")
    expect(page.locator(".masthead")).to_contain_text("Draft 2")
    expect(page.locator(".masthead .badge")).to_have_text("Editor")
    assert editor.story(1).revision == 2

    page.wait_for_load_state()
    page.keyboard.press("e")
    text_box(page).press("Control+End")
    page.keyboard.type("\n\nCy prayed on Day 3.")
    expect(page.locator(".highlights mark")).to_have_text(["on Day 3"])
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("10.")
    expect(page.locator("#verdict")).to_have_text("Checks out")
    button(page, "Preview").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Cy prayed on Day 10.")
    button(page, "Close").click()
    button(page, "Save draft").click()

    expect(page.locator(".stamp")).to_have_text("Checks out")
    # A shortcut does nothing until the page's script has loaded.
    page.wait_for_load_state()
    expect(button(page, "Send to press")).to_be_enabled()
    page.keyboard.press("a")
    page.get_by_role("link", name="Lay out the edition").click()
    button(page, "Print the edition").click()
    page.get_by_role("dialog").get_by_role("button", name="Print").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="See the gazette").click()
    expect(opened.value.locator(f"[data-records~='{PRAYER}']")).to_contain_text("Cy prayed on Day 10.")
    assert (complaints, hosts) == ([], {editor.url})


def test_a_tab_on_the_old_colony_is_warned_and_refused(new_page, editor, tmp_path):
    written_by_hand(editor)
    page = logged_in(new_page, editor, "/stories/1")
    editor.upload(small_game("Elsewhere")[0].write(tmp_path / "other.rws"))
    written_by_hand(editor)
    expect(page.locator("#out-of-date")).to_contain_text("another colony")
    button(page, "Spike").click()
    expect(page.locator(".toast")).to_contain_text("another colony")
    assert editor.story(1).stage == "editor"
    page.locator(".menu summary").click()
    button(page, "Testville").click()
    expect(page.locator("main")).to_contain_text("The Testville Tattler")


def test_ticks_last_across_searches_and_end_with_the_pitch(new_page, editor):
    page = logged_in(new_page, editor, "/records?words=prayed")
    page.get_by_role("checkbox").check()
    page.goto(f"{editor.url}/records?kind=tale&to_day=9")
    page.get_by_role("checkbox").check()
    button(page, "Pitch from these").click()
    expect(page.locator(".toast")).to_contain_text("Pitched")
    assert sorted(editor.story(1).pitch.leads) == [BREAKUP, PRAYER]
    page.goto(f"{editor.url}/records")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)


def test_a_refused_form_keeps_its_text_and_points_at_the_field(new_page, editor):
    page = logged_in(new_page, editor, "/settings")
    page.get_by_label("Repository to notify").fill("not a repository")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Give the repository as owner/name.")
    expect(page.locator("[aria-invalid=true]:focus")).to_have_value("not a repository")
    page.get_by_label("Repository to notify").fill("ada/gazette")
    page.get_by_label("Name on the masthead").fill("The Bog Bugle")
    button(page, "Save settings").click()
    expect(page.locator(".toast")).to_contain_text("Saved.")
    changed = {"paper_name": "The Bog Bugle", "dispatch_repository": "ada/gazette"}
    assert load_settings().model_dump(exclude_unset=True) == {"colonies": {editor.state.key: changed}}


def test_a_page_on_another_port_cannot_write_with_the_players_cookie(new_page, editor, open_studio):
    page = logged_in(new_page, editor, "/")
    page.route("**/other", lambda route: route.fulfill(content_type="text/html", body="<form method=post></form>"))
    page.goto(f"{open_studio().url}/other")
    with page.expect_response("**/assign") as answer:
        page.evaluate("url => Object.assign(document.forms[0], {action: url}).submit()", f"{editor.url}/assign")
    assert "tattler_" in answer.value.request.header_value("cookie")
    assert answer.value.status == 403


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_every_page_passes_axe_and_fits_the_screen(new_page, editor, viewport, scheme):
    for _ in range(3):
        editor.post(f"/stories/{written_by_hand(editor)}/approve")
        if editor.story(1).stage != "printed":
            editor.post("/edition/print")
    written_by_hand(editor)
    editor.post("/stories/4/save", draft=breakup("Ada dumped Bo on Day 4.", records=[]))
    page = new_page(editor.link, viewport=viewport, color_scheme=scheme)
    paths = "/ /stories /stories/1 /stories/4 /stories/4/write /stories/4/history /records /pawns /edition /staff"
    for path in [
        *paths.split(),
        f"/pawns/{small_game()[1].id}",
        "/pitch",
        "/pitch?topic=Ada",
        "/saves",
        "/reloads",
        "/settings",
        "/nowhere",
    ]:
        page.goto(editor.url + path)
        if path.endswith("write"):
            expect(page.locator("#verdict")).to_contain_text("problem")
        assert not scrolls_sideways(page), path
        # These pages have every colour, which is all that axe could find changed.
        if scheme == "light" or path in ("/", "/stories/4/write", "/settings"):
            assert axe_violations(page) == [], path
