"""Writing, editing and correcting by hand, in real Chromium."""

import pytest
from playwright.sync_api import expect

from browser import chromium, new_page  # noqa: F401
from studio_browser import body, button, cited, logged_in, text_box
from studio_client import BREAKUP, PRAYER, breakup, editor, open_studio, small_game, written_by_hand  # noqa: F401

TWO_SENTENCES = breakup()
TWO_SENTENCES["paragraphs"][0].append({"text": "Cy prayed on Day 10.", "records": [PRAYER]})


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")


def save(page):
    page.keyboard.press("Control+s")
    page.wait_for_url("**/stories/1")


@pytest.fixture
def insults(editor, tmp_path):
    """Bo insults Cy on Days 11, 12 and 13."""
    game, _, bo, cy = small_game()
    ids = [game.at(day=day).talk("Insult", bo, cy) for day in (11, 12, 13)]
    editor.upload(game.write(tmp_path / "later.rws")).raise_for_status()
    return ids


def test_pasted_paragraphs_get_their_receipts_with_no_question_asked(new_page, editor):
    page = logged_in(new_page, editor, "/")
    button(page, "Write by hand").click()
    page.get_by_label("Working title").fill("Partings")
    page.keyboard.press("Enter")
    page.get_by_label("Headline", exact=True).fill("Ada dumps Bo")
    page.get_by_label("Section").select_option("Brawls")
    text_box(page).focus()
    paste(page, "Ada dumped Bo on\r\nDay 9. Whatever next?\r\n\r\nCy prayed the next day.")
    expect(page.locator("#verdict")).to_have_text("Checks out")
    expect(page.locator("#questions")).to_have_text("")
    expect(page.locator("#sentence-card")).to_contain_text("Cy Marsh prayed")
    save(page)
    assert body(editor) == [["Ada dumped Bo on Day 9.", "Whatever next?"], ["Cy prayed the next day."]]
    assert cited(editor) == [[BREAKUP], [], [PRAYER]]
    assert (editor.story(1).passed, editor.story(1).pitch.section) == (True, "Brawls")


def test_a_save_straight_after_typing_waits_for_the_receipts(new_page, editor):
    written_by_hand(editor)
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).press("Control+End")
    page.keyboard.type(" Cy prayed.")
    save(page)
    assert cited(editor) == [[BREAKUP], [PRAYER]]


def test_ticked_records_stay_in_the_drawer_and_are_cited_first(new_page, editor, insults):
    page = logged_in(new_page, editor, "/records")
    page.locator(f"#{insults[1]}").check()
    button(page, "Write it myself").click()
    text_box(page).fill("Ada dumped Bo. Bo insulted Cy.")
    page.get_by_label("Headline", exact=True).fill("Bo insults Cy")
    expect(page.locator("#verdict")).to_have_text("Checks out")
    expect(page.locator("#leads")).to_contain_text("Day 12")
    expect(page.locator("#questions")).to_have_text("")
    save(page)
    assert cited(editor) == [[BREAKUP], [insults[1]]]


def test_the_studio_asks_when_several_events_fit_and_keeps_the_answer(new_page, editor, insults):
    editor.post("/stories/new", title="Words")
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).fill("Bo insulted Cy.")
    button(page, f"This one {insults[0]}").click()
    expect(page.locator("#sentence-card")).to_contain_text("Day 11")
    text_box(page).fill("Bo Hale insulted Cy. Bo married Cy.")
    expect(page.locator("#questions")).to_contain_text("Sentence 2")
    expect(page.locator("#questions")).not_to_contain_text("Sentence 1")
    save(page)
    assert cited(editor)[0] == [insults[0]]
    assert not editor.story(1).passed


def test_a_searched_record_goes_on_the_sentence_that_holds_the_caret(new_page, editor):
    written_by_hand(editor, TWO_SENTENCES)
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).press("Control+End")
    button(page, f"Detach {PRAYER}").click()
    expect(page.locator("#questions")).to_contain_text("Sentence 2")
    page.get_by_label("Search the archive").fill("prayed")
    button(page.locator("#results"), f"Attach {PRAYER}").click()
    expect(page.locator("#verdict")).to_have_text("Checks out")
    expect(page.locator("#sentence-card .receipt")).to_have_count(1)


def test_a_receipt_for_the_headline_goes_where_its_button_says(new_page, editor, insults):
    written_by_hand(editor, {**TWO_SENTENCES, "headline": "Bo insults Cy"})
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).press("Control+End")
    button(page, "Attach to sentence 1").first.click()
    expect(page.locator("#verdict")).to_have_text("Checks out")
    save(page)
    assert [len(records) for records in cited(editor)] == [2, 1]


def test_undo_covers_a_split_deletions_a_paste_and_a_change_of_receipts(new_page, editor):
    written_by_hand(editor, TWO_SENTENCES)
    page = logged_in(new_page, editor, "/stories/1/write")
    box, states = text_box(page), []

    def select(words):
        states.append(box.input_value())
        start = states[-1].index(words)
        box.evaluate("(box, range) => (box.focus(), box.setSelectionRange(...range))", [start, start + len(words)])

    box.press("Control+End")
    button(page, f"Detach {PRAYER}").click()
    expect(page.locator("#verdict")).to_contain_text("problem")
    for words, key in ((" Cy", "Enter"), ("Ada broke up with Bo on Day 9.", "Delete"), ("prayed", "Delete")):
        select(words)
        page.keyboard.press(key)
    select("Day")
    paste(page, "One.\n\nTwo.")
    last = box.input_value()
    for state in reversed(states):
        page.keyboard.press("Control+z")
        expect(box).to_have_value(state)
    for _ in states:
        page.keyboard.press("Control+Shift+z")
    expect(box).to_have_value(last)
    for _ in range(len(states) + 1):
        button(page, "Undo").click()
    expect(page.locator("#verdict")).to_have_text("Checks out")
    save(page)
    assert editor.story(1).revision == 1


def test_back_after_a_save_shows_the_saved_draft_and_no_older_text(new_page, editor):
    written_by_hand(editor, TWO_SENTENCES)
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).fill("Ada broke up with Bo. It was Day 9. Cy prayed.")
    save(page)
    editor.post("/stories/1/save", draft=breakup("Ada dumped Bo."))
    page.go_back()
    expect(page.locator("#verdict")).to_have_text("Checks out")
    expect(text_box(page)).to_have_value("Ada dumped Bo.")
    save(page)
    assert (body(editor), editor.story(1).revision) == ([["Ada dumped Bo."]], 3)


def test_no_key_prints_a_correction_unasked(new_page, editor):
    editor.post(f"/stories/{written_by_hand(editor)}/approve")
    editor.post("/edition/print")
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).fill("Ada dumped Bo.")
    page.get_by_label("Why").fill("Plainer.")
    for key in ("Control+s", "Enter"):
        page.get_by_label("Why").press(key)
        expect(page.get_by_role("dialog").locator("del")).to_have_text("Ada broke up with Bo on Day 9.")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_be_hidden()
    assert editor.story(1).revision == 1
    button(page, "Print the correction").click()
    button(page, "Print it").click()
    expect(page.locator("main")).to_contain_text("Corrected on Day 10")
    assert "Plainer." in editor.text("/stories/1/history")


def test_marks_land_on_the_words_after_spaces_and_emoji(new_page, editor):
    written_by_hand(editor)
    page = logged_in(new_page, editor, "/stories/1/write")
    typed = "  Ada broke up with Bo 🐗 on Day 9.\n\n\n Cy  prayed <b> on Day 4. \n"
    text_box(page).fill(typed)
    expect(page.locator(".prose .highlights mark").last).to_contain_text("Day 4")
    assert page.locator(".prose .highlights").text_content() == typed


@pytest.mark.parametrize(
    ("path", "fields", "told"),
    [
        ("save", {"draft": breakup("Ada broke up with Bo.")}, "now at draft 2"),
        ("approve", {}, "approved for the press"),
        ("spike", {}, "spiked"),
    ],
)
def test_an_open_editor_is_told_of_a_change_elsewhere_and_saves_over_it_only_when_asked(
    new_page, editor, path, fields, told
):
    written_by_hand(editor)
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).fill("Ada dumped Bo.")
    editor.post(f"/stories/1/{path}", **fields)
    before = editor.story(1)
    expect(page.locator("#out-of-date")).to_contain_text(told)
    button(page, "Save draft").click()
    expect(page.get_by_role("alert")).to_contain_text(told)
    expect(text_box(page)).to_have_value("Ada dumped Bo.")
    assert editor.story(1) == before
    button(page, "Save mine").click()
    page.wait_for_url("**/stories/1")
    assert body(editor) == [["Ada dumped Bo."]]


def test_a_correction_being_written_is_told_of_a_retraction(new_page, editor):
    editor.post(f"/stories/{written_by_hand(editor)}/approve")
    editor.post("/edition/print")
    page = logged_in(new_page, editor, "/stories/1/write")
    editor.post("/stories/1/retract")
    expect(page.locator("#out-of-date")).to_contain_text("retracted")
