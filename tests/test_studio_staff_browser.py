"""Models, deliveries and long lists in real Chromium, against the loopback stand-ins."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from browser import chromium, new_page  # noqa: F401
from stand_in import call, reply, tagged
from studio.pages import edition, records, staff, stories
from studio.pages import saves as saves_page
from studio_browser import button, logged_in
from studio_client import (  # noqa: F401
    breakup,
    claude,
    editor,
    eventually,
    open_studio,
    quick_rounds,
    saves,
    small_game,
    written_by_hand,
)

pytestmark = pytest.mark.usefixtures("quick_rounds")


def filing(sentence="Ada broke up with Bo on Day 9.", **options):
    return reply(call("file_story", **breakup(sentence)), **options)


def on_my_desk(page):
    return page.get_by_role("region", name="Editor").get_by_role("link")


def test_a_model_redrafts_from_the_editors_note(claude, new_page, editor):
    claude.script = [filing(), filing("Ada dumped Bo.")]
    page = logged_in(new_page, editor, "/")
    button(page, "Pitch Ada").click()
    on_my_desk(page).click()
    button(page, "Send back").click()
    page.get_by_label("What should change?").fill("Be blunter.")
    page.keyboard.press("Control+Enter")
    page.wait_for_url(f"{editor.url}/")
    on_my_desk(page).click()
    expect(page.locator(".prose")).to_have_text("Ada dumped Bo.")
    assert "Be blunter." in json.dumps(claude.requests[-1]["messages"])


def test_a_jam_says_why_in_the_studios_own_terms_and_retry_clears_it(claude, new_page, editor):
    claude.script = [401]
    page = logged_in(new_page, editor, "/")
    button(page, "Pitch Ada").click()
    expect(page.locator("#next-step")).to_contain_text(re.compile("1 story jammed.*key"))
    expect(page.locator("main")).not_to_contain_text("--reporter")
    claude.script = [filing()]
    button(page, "Retry story 1").click()
    expect(on_my_desk(page)).to_have_text("Ada breaks up with Bo")
    expect(page.locator("main")).not_to_contain_text("jammed")


def test_the_cap_stops_the_work_until_it_is_raised(claude, new_page, editor):
    claude.script = [filing()]
    editor.post("/settings", spending_cap="0.001")
    page = logged_in(new_page, editor, "/")
    button(page, "Pitch Ada").click()
    expect(page.locator("#next-step")).to_contain_text("spending cap")
    expect(page.locator("main")).not_to_contain_text("`")
    assert claude.requests == []
    page.locator("#next-step").get_by_role("link", name="Settings").click()
    page.get_by_label("Spending cap").fill("2")
    button(page, "Save settings").click()
    expect(page.locator(".toast")).to_contain_text("Saved.")
    page.get_by_role("link", name="Night Desk").click()
    expect(on_my_desk(page)).to_have_text("Ada breaks up with Bo")
    expect(page.locator("#status")).to_contain_text("of $2.00")


def test_the_copy_desks_flag_shows_under_its_sentence_and_does_not_bar_the_press(claude, new_page, editor):
    def answer(request):
        if any(each["name"] == "file_story" for each in request["tools"]):
            return filing()
        (places,) = tagged(request["messages"][-1]["content"][0]["text"], "judge")
        return reply(call("give_opinions", **{place: {"reason": "It is sly.", "wrong": True} for place in places}))

    claude.script = answer
    editor.post("/settings", copy_desk="claude-haiku-5-5, claude-haiku-5-5")
    page = logged_in(new_page, editor, "/")
    button(page, "Pitch Ada").click()
    on_my_desk(page).click()
    expect(page.locator("[id='notes-0.0']")).to_contain_text(re.compile("2 of 2 readers.*It is sly", re.DOTALL))
    button(page, "Send to press").click()
    expect(page.locator(".toast")).to_contain_text("Sent to press")


def test_a_failed_delivery_is_shown_and_retried(new_page, editor, tmp_path, needs_git):
    remote = tmp_path / "pages.git"
    editor.post("/settings", pages_remote=remote)
    editor.post(f"/stories/{written_by_hand(editor)}/approve")
    editor.post("/edition/print")
    page = logged_in(new_page, editor, "/edition")
    button(page, "Publish").click()
    expect(page.locator("#outlets .badge")).to_have_text("Failed")
    subprocess.run(["git", "init", "--quiet", "--bare", remote], check=True)
    button(page, "Retry and publish").click()
    expect(page.locator("#outlets .badge")).to_have_text("Delivered")


def test_each_list_has_a_second_page(claude, saves, new_page, editor, monkeypatch):
    sizes = {stories: "STORIES", staff: "STORIES", records: "RECORDS", edition: "EDITIONS", saves_page: "SAVES"}
    for module, items in sizes.items():
        monkeypatch.setattr(module, f"{items}_A_PAGE", 1)
    claude.script = [filing()]
    game, ada, _, cy = small_game()
    game.at(day=11).tale("SocialFight", ada, cy)
    for number in (1, 2):
        game.write(saves / f"Autosave-{number}.rws")
        editor.post("/pitch", records="record-tale-0")
        editor.wait_for_stage(number, "editor")
        editor.post(f"/stories/{number}/approve")
        editor.post("/edition/print")
    eventually(lambda: "Day 11" in editor.text("/records"))
    page = new_page(editor.link)
    lists = {
        "/stories?stage=printed": "#list li",
        "/staff": "tbody th",
        "/records?kind=tale": ".record",
        f"/pawns/{ada.id}": ".record",
        "/edition": "#editions article",
        "/saves": "#found li",
    }
    for path, item in lists.items():
        page.goto(editor.url + path)
        first = page.locator(item).inner_html()
        page.get_by_role("link", name="Next").click()
        expect(page.get_by_role("navigation", name="Pages")).to_contain_text("Page 2 of")
        assert path in page.url
        assert page.locator(item).inner_html() != first, path
        page.get_by_role("link", name="Previous").click()
        expect(page.get_by_role("navigation", name="Pages")).to_contain_text("Page 1 of")
        assert page.locator(item).inner_html() == first, path
