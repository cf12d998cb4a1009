"""Every story shape can be found, and told in its own words, which the checker passes."""

import re

import pytest

from newsroom.assignments.dealings import AVENGING
from newsroom.assignments.editor import lead_for, pitch_of_shape, plan_edition
from newsroom.assignments.occasion import UNREAD
from newsroom.assignments.shapes import BRIEFS, PLAIN, shapes
from newsroom.checks.checking import check
from newsroom.reporters.wire.english.phrasebook import SLOT, phrases, tables
from newsroom.reporters.wire.reporter import attempts
from scenes import Scene
from shape_scenes import SCENES
from studio_schemas.catalogue import all_events
from studio_schemas.draft import Draft, Sentence
from wire_kit import archive_of

# The death, the kidnapping, the breakup or the hero in each of these is the bigger story, and takes it in.
OUTRANKED = {"home_from_captivity", "grief_break", "faithful_mourner", "brawl_with_ex", "big_battle"}


def test_every_shape_has_a_scene_and_its_words_belong_to_a_shape():
    worded = {table.removeprefix("shape:") for table in tables() if table.startswith("shape:")}
    assert set(SCENES) == set(shapes()) - {PLAIN, BRIEFS}
    assert worded <= set(SCENES)


def test_shapes_and_phrases_name_only_topics_that_the_catalogue_has():
    topics = {row.topic for row in all_events().values()} | {AVENGING}
    asked = {
        topic for shape in shapes().values() for step in (*shape.steps, *shape.context) for topic, _ in step.topics
    }
    assert asked - topics == set()
    books = {table for table, pools in tables().items() if "one" in pools}
    assert books - topics == {UNREAD}


def test_a_shape_whose_lead_needs_a_run_of_days_asks_for_one():
    for key, shape in shapes().items():
        leads = phrases(f"shape:{key}", "lead")
        assert shape.apart or not leads or not all("span" in phrase.needs for phrase in leads), key


def test_the_checker_passes_every_aside(tmp_path):
    is_an_aside = re.compile(r"aside|last_word|turn\d").fullmatch
    pools = [(table, pool) for table, its_pools in tables().items() for pool in filter(is_an_aside, its_pools)]
    texts = {SLOT.sub("", phrase.text) for pool in pools for phrase in phrases(*pool)}
    with archive_of(Scene("1 here Ada").game, tmp_path) as archive:
        drafts = (Draft(headline="News", paragraphs=[[Sentence(text=text, aside=True)]]) for text in texts)
        refused = [each.text for draft in drafts for each in check(archive, draft).problems if each.where == "0.0"]
    assert len(texts) > 200 and refused == []


@pytest.mark.parametrize("key", SCENES)
def test_a_shape_is_the_best_story_of_its_scene_and_is_told_in_its_own_words(key, tmp_path):
    with archive_of(Scene(SCENES[key]).game, tmp_path) as archive:
        assert key in OUTRANKED or plan_edition(archive, 1)[0].shape == key
        pitch = pitch_of_shape(archive, key)
        *_, (draft, verdict) = attempts(archive, pitch)
        assert lead_for(archive, pitch)[0].shape.key == key
    assert verdict.passed, verdict.problems
    for pool, line in (("head", draft.headline), ("lead", draft.paragraphs[0][0].text)):
        own = phrases(f"shape:{key}", pool)
        assert not own or any(phrase.signature in line.lower() for phrase in own), line
