"""Small helpers for driving the studio in a browser."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=15_000)


def logged_in(new_page, editor, path, **options):
    page = new_page(editor.link, **options)
    page.goto(editor.url + path)
    return page


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def text_box(page):
    return page.get_by_label("Text", exact=True)


def body(editor, story_id=1):
    return [[each.text for each in paragraph] for paragraph in editor.story(story_id).latest.draft.paragraphs]


def cited(editor, story_id=1):
    return [sentence.records for _, sentence in editor.story(story_id).latest.draft.sentences()]
