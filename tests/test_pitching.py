"""Pitching and steering, in real Chromium and in the terminal, on the sample colony."""

import pytest
from playwright.sync_api import expect

from browser import chromium, new_page  # noqa: F401
from newsroom.archive import lookup
from newsroom.archive.stories import tickets
from newsroom.config.home import open_colony
from newsroom.config.settings import load_settings
from newsroom.intake.sources import ingest_sample
from studio_browser import button, logged_in
from studio_client import open_studio, quick_rounds  # noqa: F401


@pytest.fixture
def editor(quick_rounds, open_studio):
    ingest_sample()
    return open_studio()


def ask(page, topic):
    page.get_by_label("Topic").fill(topic)
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: topic.split()[-1] in url)


def main_news(story):
    with open_colony() as archive:
        return lookup.records(archive, story.pitch.leads[:1])[story.pitch.leads[0]].english_text


def test_what_was_understood_and_found_is_shown_before_anything_is_drafted(new_page, editor):
    page = logged_in(new_page, editor, "/")
    page.keyboard.press("p")
    expect(page.get_by_label("Topic")).to_be_focused()
    ask(page, "the marvellous new colonist since day 50")
    expect(page.locator("#understood li")).to_have_text(
        ["Left aside “marvellous”", "What newcomers", "When Days 50 to 60"]
    )
    expect(page.locator("#plan .receipts").first).to_contain_text("recruited Wren")
    with open_colony() as archive:
        assert tickets(archive) == []
    button(page, "Draft this story").click()
    expect(page.locator(".toast")).to_contain_text("Pitched")
    assert "Wren" in editor.wait_for_stage(1, "editor").title


@pytest.mark.parametrize(
    ("topic", "in_main_news"),
    [
        *[("new colonist", "Wren"), ("the dog", "Biscuit"), ("gossip about Wren", "Wren"), ("the funeral", "buried")],
        *[("what has Marisol been up to", "Marisol"), ("love", "married"), ("animals", "Biscuit"), ("party", "party")],
    ],
)
def test_a_topic_gets_a_story_on_that_subject(editor, topic, in_main_news):
    editor.post("/pitch", topic=topic)
    assert in_main_news in main_news(editor.wait_for_stage(1, "editor"))


def test_a_topic_with_no_news_is_refused_and_offers_its_parts_and_the_best_leads(new_page, editor):
    page = logged_in(new_page, editor, "/pitch")
    ask(page, "Dunstan's drinking")
    expect(page.get_by_role("alert")).to_have_text("Nothing on record has Dunstan and drinking together.")
    expect(button(page, "Draft this story")).to_have_count(0)
    expect(page.locator("#leads li").first).to_be_visible()
    page.get_by_role("link", name="drinking").click()
    expect(page.locator("#plan .receipts").first).to_contain_text("Bo Hale got drunk")


def test_a_lead_that_is_picked_is_drafted_and_is_offered_no_more(new_page, editor):
    page = logged_in(new_page, editor, "/pitch")
    title = page.locator("#leads .title").nth(1).inner_text()
    page.get_by_role("button", name=f"Draft {title}").click()
    expect(page.locator(".toast")).to_contain_text(title)
    page.goto(f"{editor.url}/pitch")
    expect(page.locator("#leads")).not_to_contain_text(title)


def test_the_same_news_twice_is_warned_of_at_the_pitch_and_at_the_press(new_page, editor):
    editor.post("/pitch", topic="the wedding")
    page = logged_in(new_page, editor, "/pitch")
    ask(page, "the nuptials")
    expect(page.get_by_role("alert")).to_contain_text("Story 1")
    button(page, "Draft it again").click()
    expect(page.locator(".toast")).to_contain_text("same news")
    for number in (1, 2):
        editor.post(f"/stories/{editor.wait_for_stage(number, 'editor').id}/approve")
    page.goto(f"{editor.url}/edition")
    expect(page.locator(".order .notice")).to_contain_text("The same news twice")


def test_a_wire_story_is_sent_back_with_a_choice_and_no_note(new_page, editor):
    editor.post("/pitch", topic="the wedding")
    before = editor.wait_for_stage(1, "editor").latest.draft
    page = logged_in(new_page, editor, "/stories/1")
    button(page, "Send back").click()
    for label in ("Longer", "No jokes", "Another angle", "Lead with"):
        expect(button(page, label).first).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_count(0)
    button(page, "Shorter").click()
    expect(page.locator(".masthead")).to_contain_text("Draft 2")
    assert editor.story(1).latest.draft.word_count < before.word_count


def test_the_tone_is_chosen_in_settings(new_page, editor):
    page = logged_in(new_page, editor, "/settings")
    page.get_by_label("Tone").select_option("gentle")
    button(page, "Save settings").click()
    expect(page.locator(".toast")).to_contain_text("Saved.")
    assert load_settings().tone == "gentle"


def test_the_terminal_says_what_it_understood_lists_leads_and_steers(tattler):
    ingest_sample()
    command = tattler("pitch", "--leads").stdout.splitlines()[0].split("`")[1].split()
    tattler(*command[command.index("pitch") :])
    assert "Understood: Who: Bo. What: wedding." in tattler("pitch", "Bo's wedding").stderr
    assert "Story 2" in tattler("pitch", "marriage").stderr.splitlines()[-3]
    assert "No jokes" in tattler("steer", 2).stdout.splitlines()
    tattler("steer", 2, "sideways", status=1)
    tattler("steer", 2, "no", "jokes")
    tattler("report")
    with open_colony() as archive:
        assert not any(sentence.aside for _, sentence in tickets(archive)[1].latest.draft.sentences())
