"""The gazette in real headless Chromium, opened from disk."""

import functools
import http.server
import json
import re
import threading
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from browser import DESKTOP, PHONE, axe_violations, chromium, new_page, scrolls_sideways  # noqa: F401
from frontpage.paths import pawn_path
from ingest.builder import SaveBuilder
from newsroom.config.home import open_colony
from newsroom.gazette import build_gazette
from newsroom.gazette.sharing import edition_html
from newsroom.workflow.correct import correct, retract
from newsroom.workflow.decide import UNATTENDED
from printshop import CHATS, DEATH, brief, feature, found_colony, print_drafts, tally

PAGES = [
    *("index.html", "stories/story-2.html", "stories/story-4.html", "editions/1.html", "editions/index.html"),
    *("sections/hearts.html", "people/index.html", pawn_path("pawn-Human1"), "almanac.html", "search.html?q=ada"),
    *("about.html", "corrections.html"),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TATTLER_HOME", str(folder / "home"))
        with found_colony(invented=True, letter="Заяц взбесился. " * 40) as archive:
            print_drafts(archive, brief(text="Bo broke up with Ada."), brief("Withdrawn Scandal"))
            correct(archive, 1, brief())
            retract(archive, 2)
            long_word = brief("Zoë Mourns " + "W" * 50, "Dot was killed.", DEATH)
            print_drafts(
                archive, brief(), feature(repeats=9), long_word, *[feature(repeats=9)] * 9, approved_by=UNATTENDED
            )
            (folder / "single.html").write_text(edition_html(archive), encoding="utf-8")
            print_drafts(archive, brief(), tallies={"0.0": [tally(CHATS)]})
            print_drafts(archive, brief(), feature(), long_word, *[feature(repeats=10)] * 9, approved_by=UNATTENDED)
            return build_gazette(archive, folder / "site")


@pytest.fixture
def visit(site, new_page):
    return lambda path="index.html", **options: new_page(f"{site.as_uri()}/{path}", **options)


def assert_on_screen(page):
    box, window = page.locator(".card").bounding_box(), page.viewport_size
    assert 0 <= box["x"] <= window["width"] - box["width"] and 0 <= box["y"] <= window["height"] - box["height"]


def test_a_card_opened_by_the_keyboard_passes_axe_and_tabs_back_into_the_story(visit):
    page = visit("stories/story-4.html")
    claim, card = page.locator(".claim").first, page.locator(".card")
    page.locator(".listen").focus()
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(card.locator("li:visible")).to_have_count(39)
    assert_on_screen(page)
    assert axe_violations(page) == []
    page.keyboard.press("Tab")
    expect(claim.locator("a").first).to_be_focused()


def test_a_tap_opens_the_card_and_a_second_tap_follows_a_name(visit):
    page = visit(viewport=PHONE, has_touch=True, is_mobile=True)
    name, card = page.locator(".claim a", has_text="Bo").first, page.locator(".card")
    name.tap()
    expect(card).to_be_visible()
    page.touchscreen.tap(2, 2)
    expect(card).to_be_hidden()
    name.tap()
    name.tap()
    expect(page.locator("h1")).to_have_text("Bo")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_the_card_stays_on_screen(visit, viewport):
    page = visit(viewport=viewport)
    for claim in page.locator(".claim").all()[:40:3]:
        claim.focus()
        assert_on_screen(page)


def test_without_scripts_and_on_paper_receipts_are_endnotes(visit):
    page = visit(java_script_enabled=False)
    page.locator("[role=doc-noteref]").first.click()
    expect(page.locator(".endnotes :target")).to_contain_text("Ada broke up with Bo.")
    expect(page.locator(".endnotes :target")).to_be_in_viewport()
    page = visit()
    page.emulate_media(media="print")
    expect(page.locator("[role=doc-noteref]").first).to_be_visible()
    assert page.locator(".endnotes details li").first.evaluate("el => el.checkVisibility()")


@pytest.mark.parametrize("path", PAGES)
def test_each_page_fits_a_phone_and_passes_axe(visit, path):
    page = visit(path, viewport=PHONE)
    for width in (320, 700, 1000, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert not scrolls_sideways(page), width
    assert axe_violations(page) == []


def test_the_front_page_passes_axe_on_a_phone(visit):
    assert axe_violations(visit("editions/1.html", viewport=PHONE)) == []


def test_a_front_page_of_twelve_long_stories_is_under_400_kb_with_its_fonts_and_pictures(site, new_page):
    page, loaded = new_page(), set()
    page.on("request", lambda request: loaded.add(urlsplit(request.url)))
    page.goto((site / "index.html").as_uri())
    page.locator(".claim").nth(2).focus()
    page.evaluate("document.fonts.ready")
    assert {url.scheme for url in loaded} == {"file"} and any("cyrillic" in url.path for url in loaded)
    assert sum(Path(url2pathname(url.path)).stat().st_size for url in loaded) < 400_000


def test_search_works_from_disk(visit):
    page = visit("search.html")
    page.get_by_role("searchbox").fill("ZOE killed")
    expect(page.get_by_role("status")).to_have_text("2 found")
    page.get_by_role("searchbox").fill("withdrawn")
    expect(page.get_by_role("status")).to_have_text("Nothing found")
    page.get_by_role("searchbox").fill("dot")
    page.locator("#results a").first.click()
    expect(page.locator("h1")).to_have_text("Dot")


@pytest.fixture
def sample_paper(tattler, tmp_path):
    tattler("run", "--sample", "--stories", 6, "--yes", "--out", tmp_path / "site")
    return tmp_path / "site"


def test_search_knows_the_words_for_each_kind_of_news_and_back_keeps_the_query(sample_paper, new_page):
    page = new_page((sample_paper / "search.html").as_uri())

    def found(query):
        page.get_by_role("searchbox").fill(query)
        return page.locator("#results a[href^=stories]").evaluate_all("links => links.map(link => link.href)")

    for plain, others in {
        "Otto killed": ("Otto's death", "death of otto"),
        "married": ("nuptials", "the wedding"),
    }.items():
        assert all(set(found(other)) & set(found(plain)) for other in others), plain
    assert found("raids") == found("raid") != []
    assert found("Dunst") == found("Dunstan") != []
    assert found("Bo") == found("gossip about Bo") != []
    for address in found("Bo"):
        assert re.search(r"\bBo\b", " ".join(new_page(address).locator(".story").all_inner_texts()))
    page.locator("#results a").first.click()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("Bo")
    expect(page.locator("#results a").first).to_contain_text("Bo")


def test_the_feed_link_opens_a_page_that_a_reader_can_use(visit):
    page = visit()
    page.get_by_role("link", name="Feed").click()
    assert "feed reader" in page.evaluate("getComputedStyle(document.querySelector('subtitle'), '::after').content")
    expect(page.locator("entry id").first).to_be_hidden()
    page.get_by_text("See the receipts").first.click()
    expect(page.locator(".claim").first).to_be_visible()


def test_only_an_earlier_edition_is_a_back_number(visit):
    expect(visit("editions/3.html").locator(".ear.right")).to_contain_text("back number")
    expect(visit("editions/4.html").locator(".ear.right")).to_contain_text("The Latest Edition")


def test_everyone_in_a_headline_has_a_page(tattler, new_page, tmp_path):
    game = SaveBuilder("Lowmarsh")
    ada, raider = game.person("Ada", "Voss"), game.person("Hob", "Marrow", faction=game.faction("The Rust Jackals"))
    fight = game.at(day=3).tale("SocialFight", raider, ada)
    # The game has forgotten Elme, so this letter is all that there is of her.
    letter = game.at(day=4).letter(
        "Confusion: Elme",
        "Elme has broken down and is wandering around confused.\n\nThis happened because of: Dementia.",
        "NegativeEvent",
    )
    tattler("ingest", game.write(tmp_path / "save.rws"))
    with open_colony() as archive:
        print_drafts(archive, brief("Hob Hits Out", "Ada was set upon.", fight), brief("Elme Is Lost", "Alas.", letter))
        site = build_gazette(archive, tmp_path / "site")
    for story, name in (("story-1", "Hob Marrow"), ("story-2", "Elme")):
        page = new_page((site / "stories" / f"{story}.html").as_uri())
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator("h1")).to_have_text(name)
        expect(page.locator(".timeline")).to_contain_text(name)


def test_it_works_under_a_sub_path(site, new_page):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        page, statuses = new_page(), set()
        page.on("response", lambda response: statuses.add(response.status))
        page.goto(f"http://127.0.0.1:{server.server_port}/site/")
        page.locator(".headline a").first.click()
        page.get_by_role("link", name="Almanac").click()
        expect(page.locator("h1")).to_have_text("The Almanac")
        server.shutdown()
    assert statuses <= {200, 304}


def test_listen_hands_the_story_to_the_browsers_speech(visit):
    page = visit("stories/story-3.html")
    # A test machine has no voice, so this stops at what the browser is asked to say.
    page.evaluate("() => { window.said = []; speechSynthesis.speak = (utterance) => said.push(utterance.text) }")
    page.get_by_role("button", name="Listen").click()
    said = ["Ada Dumps Bo", "It is over.", "Ada broke up with Bo on Day 9.", "Who gets the blanket?"]
    assert page.evaluate("said") == said
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Listen")).to_be_visible()


def test_an_exported_edition_works_with_no_other_file(site, new_page):
    page, loaded = new_page(), []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto((site.parent / "single.html").as_uri())
    page.locator(".claim").first.focus()
    expect(page.locator(".card")).to_contain_text("Ada broke up with Bo.")
    assert [url for url in loaded if not url.startswith("data:")] == [page.url]
    assert page.evaluate("document.fonts.load('700 1em UnifrakturCook').then(faces => faces.length)") == 1
    assert page.locator("a:not([href^='#'])").count() == 0


@pytest.mark.parametrize("save", ["replicators-day716.rws.gz", "russian-multiplayer-day61.zip"])
def test_a_real_colonys_paper_fits_a_phone_and_passes_axe(shared, tattler, new_page, tmp_path, save):
    tattler("run", shared / "saves" / save, "--stories", 6, "--yes", "--out", tmp_path / "site")
    page = new_page(viewport=PHONE)
    for path in ("almanac.html", "index.html"):
        page.goto((tmp_path / "site" / path).as_uri())
        assert not scrolls_sideways(page) and axe_violations(page) == []
    assert page.locator(".story").count() == len(json.loads(tattler("stories", "--json", "--all").stdout)) > 0
