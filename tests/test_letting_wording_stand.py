"""A human editor may keep a word that the checker does not know. Nobody else may, and nothing else can be kept."""

import json

import pytest
from playwright.sync_api import expect

from browser import chromium, new_page  # noqa: F401
from newsroom.archive.prints import printed_story
from newsroom.archive.stories import decisions
from newsroom.checks.checking import check
from newsroom.config.home import open_colony
from newsroom.gazette import build_gazette
from newsroom.workflow.correct import correct
from newsroom.workflow.decide import approve, approve_unread, send_back
from newsroom.workflow.edit import edit
from newsroom.workflow.file import fact_check, file_draft
from newsroom.workflow.press import print_edition
from newsroom.workflow.tickets import ticket
from newsroom.workflow.wording import let_stand
from staffroom import room  # noqa: F401
from studio_browser import button, logged_in, text_box
from studio_client import breakup, editor, open_studio, written_by_hand  # noqa: F401
from studio_schemas.draft import Draft
from studio_schemas.errors import Refusal

COLOURFUL = "Ada broke up with Bo, all zorbly."


def written(room, text=COLOURFUL):
    story = edit(room.archive, room.pitch().id, Draft.model_validate(room.draft(text)))
    return story, story.latest.verdict.problems


def test_in_the_studio_it_is_logged_and_prints_as_colour(new_page, editor):
    written_by_hand(editor, breakup(COLOURFUL))
    page = logged_in(new_page, editor, "/stories/1")
    expect(button(page, "Send to press")).to_be_disabled()
    button(page, "Let “zorbly” stand").click()
    button(page, "Send to press").click()
    page.wait_for_url(f"{editor.url}/")
    editor.post("/edition/print")
    assert "Let the wording stand · editor" in editor.text("/stories/1/history")
    page.goto(f"{editor.url}/stories/1/gazette")
    expect(page.locator(".claim .colour")).to_have_text("zorbly")
    expect(page.locator(".text .claim")).to_have_text(COLOURFUL)
    expect(page.locator(".byline")).to_contain_text("not proved: “zorbly”")
    assert editor.get("/stories/1/picture").content.startswith(b"\x89PNG")


def test_the_hand_editor_offers_it_for_wording_alone(new_page, editor):
    written_by_hand(editor)
    page = logged_in(new_page, editor, "/stories/1/write")
    text_box(page).fill("Ada broke up with Bo on Day 4.")
    expect(page.locator("#verdict")).to_contain_text("problem")
    expect(button(page, "Let “")).to_have_count(0)
    text_box(page).fill(COLOURFUL)
    button(page, "Let “zorbly” stand").click()
    expect(page.locator("#verdict")).to_have_text("Checks out")
    button(page, "Save draft").click()
    expect(page.locator(".stamp")).to_have_text("Checks out")


def test_no_other_rule_can_be_let_stand(editor):
    written_by_hand(editor, breakup("Ada broke up with Bo on Day 4, all zorbly."))
    for problem in editor.story(1).latest.verdict.problems:
        status = 200 if problem.rule == "wording" else 400
        editor.post("/stories/1/let-stand", status, where=problem.where, words=problem.words)
    editor.post("/stories/1/approve", 400)


def test_the_terminal_asks_before_it_lets_a_word_stand(room, tattler):
    written(room)
    assert "--let-stand" in tattler("show", 1).stdout
    tattler("approve", 1, status=1)
    tattler("approve", 1, "--let-stand", typed="n\n", status=1)
    tattler("approve", 1, "--let-stand", typed="y\n")
    assert [each.note for each in decisions(room.archive, 1) if "stand" in each.action] == ["zorbly"]


def test_neither_an_unattended_run_nor_a_reporter_can_use_a_ruling(room):
    story, problems = written(room)
    assert let_stand(room.archive, story.id, problems).passed
    assert approve_unread(room.archive) == []
    send_back(room.archive, story.id, "Again.")
    forged = room.draft(COLOURFUL) | {"letStand": [json.loads(problem.to_json()) for problem in problems]}
    file_draft(room.archive, story.id, Draft.model_validate(forged), "claude", "A Model")
    assert fact_check(room.archive, story.id).stage == "reporting"
    assert not check(room.archive, story.latest.draft).passed


def test_a_ruling_does_not_follow_the_word_into_another_sentence_or_story(room):
    story, problems = written(room)
    let_stand(room.archive, story.id, problems)
    edit(room.archive, story.id, Draft.model_validate(room.draft("All zorbly, Ada dumped Bo.")))
    for story_id in (story.id, written(room)[0].id):
        with pytest.raises(Refusal, match="zorbly"):
            approve(room.archive, story_id)


def test_colour_outlasts_a_correction_and_an_export(room, tattler, tmp_path, monkeypatch):
    story, problems = written(room)
    let_stand(room.archive, story.id, problems)
    approve(room.archive, story.id)
    print_edition(room.archive)
    draft = ticket(room.archive, story.id).latest.draft
    correct(room.archive, story.id, draft.model_copy(update={"paragraphs": [draft.paragraphs[0][::-1]]}))
    tattler("export", tmp_path / "all.ndjson")
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "elsewhere"))
    tattler("ingest", tmp_path / "all.ndjson")
    with open_colony() as archive:
        assert [(each.where, each.words) for each in printed_story(archive, 1).colour] == [("0.1", "zorbly")]
        assert 'class="colour"' in (build_gazette(archive) / "index.html").read_text(encoding="utf-8")
