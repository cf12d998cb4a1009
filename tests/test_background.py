"""Every background rule can be found, and told in its own words, which the checker passes."""

from pathlib import Path

import pytest

from background_scenes import scene_for
from newsroom.assignments import background
from newsroom.assignments.editor import finder_for, pitch_for
from newsroom.assignments.shapes import tables_in
from newsroom.reporters.wire.english.phrasebook import phrases, tables
from newsroom.reporters.wire.reporter import write_draft
from scenes import Scene
from wire_kit import archive_of, body

RULES = tables_in(Path(background.__file__).with_name("background_rules"))


def test_each_rule_has_words_and_all_such_words_have_a_rule():
    worded = {table.removeprefix("background:") for table in tables() if table.startswith("background:")}
    assert worded == set(background.rules())


@pytest.mark.parametrize("key", RULES)
def test_a_rule_is_told_in_a_story_that_calls_for_it(key, tmp_path):
    with archive_of(Scene(scene_for(key, RULES[key]["on"])).game, tmp_path) as archive:
        finder = finder_for(archive)
        leads = [lead for lead in finder.leads if any(each.rule.key == key for each in finder.background(lead))]
        texts = [body(write_draft(archive, pitch_for(lead))).lower() for lead in leads]
    lines = [phrase for pool in ("line", "moment") for phrase in phrases(f"background:{key}", pool)]
    lines = lines or phrases(f"background:{key}", "aside")
    told = [text for text in texts if any(phrase.signature in text for phrase in lines)]
    assert told, texts
    jokes = phrases(f"background:{key}", "aside")
    assert not jokes or any(joke.signature in text for joke in jokes for text in told), told
