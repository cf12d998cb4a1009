"""The gazette's receipt cards, opened from disk, in real Chromium and real Firefox."""

import time

import pytest

from browser import DESKTOP, PHONE, chromium, new_page  # noqa: F401
from firefox import firefox  # noqa: F401
from newsroom.gazette import build_gazette
from printshop import CHATS, brief, feature, found_colony, print_drafts, tally
from studio_client import eventually

SIDEWAYS_PHONE = {"width": 640, "height": 300}
CARD = "document.querySelector('.card')"
CLAIMS = "document.querySelectorAll('.text .claim')"
# Longer than any of the card's own delays.
SETTLE_SECONDS = 0.5


class ChromiumTab:
    def __init__(self, page):
        self._page = page
        self.evaluate, self.press, self.tap = page.evaluate, page.keyboard.press, page.touchscreen.tap
        self.move, self.click = page.mouse.move, page.mouse.click

    def open(self, url, viewport):
        self._page.set_viewport_size(viewport)
        self._page.goto(url)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TATTLER_HOME", str(folder / "home"))
        with found_colony(letter="A hare has gone mad. " * 60) as archive:
            print_drafts(archive, brief(), tallies={"0.0": [tally(CHATS)]})
            endless = brief(text="Ada broke up with Bo" + ", and it went on and on" * 14 + ".")
            print_drafts(archive, brief(), feature(), endless, *[feature(repeats=3)] * 4)
            return build_gazette(archive, folder / "site")


@pytest.fixture(params=["chromium", "firefox"])
def visit(request, site):
    def open_tab(path="index.html", viewport=DESKTOP):
        tab.open(f"{site.as_uri()}/{path}", viewport)
        eventually(lambda: tab.evaluate("document.fonts.status") == "loaded")
        # A click is meant for the sentence, even where a name lies under it.
        tab.evaluate("document.querySelectorAll('.claim a').forEach(name => name.style.pointerEvents = 'none')")
        return tab

    if request.param == "firefox":
        tab = request.getfixturevalue("firefox")
    else:
        tab = ChromiumTab(request.getfixturevalue("new_page")(has_touch=True))
    return open_tab


def spot(tab, element, line=-1):
    """The middle of one of its lines, after scrolling that line into view."""
    rect = f"[...{element}.getClientRects()].at({line})"
    tab.evaluate(f"({rect}.top < 0 || {rect}.bottom > innerHeight) && scrollBy(0, {rect}.top - innerHeight / 2)")
    return tab.evaluate(f"[{rect}.left + {rect}.width / 2, {rect}.top + 9]")


def card_text(tab):
    return tab.evaluate(f"{CARD}.hidden ? '' : {CARD}.textContent")


def open_claim(tab):
    return tab.evaluate(f"[...{CLAIMS}].findIndex(claim => claim.classList.contains('open'))")


def claim_with(tab, words):
    """The first claim whose receipts have these words."""
    has_words = f"claim => document.getElementById(claim.dataset.note).textContent.includes('{words}')"
    return f"{CLAIMS}[{tab.evaluate(f'[...{CLAIMS}].findIndex({has_words})')}]"


def test_hovering_opens_a_card_that_can_be_hovered_and_dismissed(visit):
    tab = visit()
    x, y = spot(tab, f"{CLAIMS}[0]")
    tab.move(x, y)
    eventually(lambda: "Ada broke up with Bo." in card_text(tab))
    tab.move(*spot(tab, CARD))
    time.sleep(SETTLE_SECONDS)
    assert card_text(tab)
    tab.move(x, y)
    tab.press("Escape")
    tab.move(x - 2, y)
    assert not card_text(tab)
    tab.move(2, 2)
    tab.move(x, y)
    eventually(lambda: card_text(tab))
    tab.move(2, 2)
    eventually(lambda: not card_text(tab))


def test_a_pinned_card_stays_until_another_click(visit):
    tab = visit("stories/story-3.html")
    tab.click(*spot(tab, f"{CLAIMS}[0]"))
    uncovered = "claim => { const r = claim.getClientRects()[0]; return claim.contains(document.elementFromPoint(r.right - 3, r.top + 9)) }"  # noqa: E501
    other = tab.evaluate(f"[...{CLAIMS}].findLastIndex({uncovered})")
    assert other > 0
    tab.move(*spot(tab, f"{CLAIMS}[{other}]", 0))
    time.sleep(SETTLE_SECONDS)
    assert open_claim(tab) == 0
    tab.click(*spot(tab, f"{CLAIMS}[{other}]", 0))
    assert open_claim(tab) == other
    tab.click(2, 2)
    assert not card_text(tab)


def test_the_keyboard_reaches_a_card_opens_its_list_and_comes_back(visit):
    tab = visit("stories/story-3.html")
    tab.evaluate(f"{CLAIMS}[0].focus()")
    eventually(lambda: "39 times" in card_text(tab))
    for key in ("Enter", "Tab", "Enter"):
        tab.press(key)
    assert tab.evaluate(f"[...{CARD}.querySelectorAll('li')].filter(item => item.checkVisibility()).length") == 39
    tab.press("Escape")
    assert not card_text(tab)
    assert tab.evaluate(f"document.activeElement === {CLAIMS}[0]")


def test_a_tapped_card_goes_when_its_sentence_is_scrolled_away(visit):
    tab = visit(viewport=PHONE)
    tab.tap(*spot(tab, f"{CLAIMS}[0]"))
    eventually(lambda: card_text(tab))
    tab.evaluate("scrollBy(0, innerHeight * 2)")
    eventually(lambda: not card_text(tab))


def test_a_card_that_is_cut_says_that_there_is_more(visit):
    tab, more = visit("stories/story-3.html", PHONE | {"height": 440}), f"{CARD}.querySelector('.more')"
    tab.tap(*spot(tab, claim_with(tab, "39 times")))
    eventually(lambda: "39 records" in card_text(tab))
    assert not tab.evaluate(f"{more}.checkVisibility()")
    tab.click(*spot(tab, f"{CARD}.querySelector('summary')"))
    eventually(lambda: tab.evaluate(f"{more}.checkVisibility()"))
    for _ in range(20):
        if tab.evaluate(f"{more}.checkVisibility()"):
            tab.click(*spot(tab, more))
            time.sleep(0.1)
    last = f"[...{CARD}.querySelectorAll('li')].at(-1)"
    assert tab.evaluate(f"{last}.getBoundingClientRect().bottom <= {CARD}.getBoundingClientRect().bottom")


def test_a_tally_opens_to_what_it_counted(visit):
    tab = visit("editions/1.html")
    tab.click(*spot(tab, f"{CLAIMS}[0]"))
    tab.click(*spot(tab, f"{CARD}.querySelector('.tally summary')"))
    assert "Ada chatted with Cy." in tab.evaluate(f"{CARD}.innerText")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE, SIDEWAYS_PHONE])
def test_a_card_never_covers_its_own_sentence_or_leaves_the_page(visit, viewport):
    tab = visit(viewport=viewport)
    faults = f"""(() => {{
        const card = {CARD}.getBoundingClientRect();
        const covers = (line) => line.left < card.right && line.right > card.left && line.top < card.bottom && line.bottom > card.top;
        const lines = [...document.querySelector('.claim.open').getClientRects()];
        return [lines.some(covers), card.left < 0, card.right > document.documentElement.clientWidth, card.top < 0];
    }})()"""  # noqa: E501
    for number in range(min(tab.evaluate(f"{CLAIMS}.length"), 16)):
        # The first sentence begins with a drop capital, which is not a line.
        for line in (0, -1) if number else (-1,):
            tab.click(*spot(tab, f"{CLAIMS}[{number}]", line))
            assert (open_claim(tab), tab.evaluate(faults)) == (number, [False] * 4)
            tab.click(2, 2)
