"""Patching a draft's lines, and cutting those that fail a third time."""

import random

import pytest

from newsroom.archive.stories import revisions
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_sample
from newsroom.reporters.patches import LinePatch, patched
from newsroom.workflow.cuts import cut_note
from newsroom.workflow.file import fact_check, file_draft
from newsroom.workflow.pitch import open_story
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Sentence
from studio_schemas.errors import Refusal

pytest_plugins = ["staffroom", "studio_client"]


def claim(text, *records):
    return Sentence(text=text, records=list(records))


def stages_of_three_filings(archive, story, draft):
    stories = []
    for _ in range(3):
        file_draft(archive, story.id, draft, "claude", "A model")
        stories.append(fact_check(archive, story.id))
    return [each.stage for each in stories], stories[-1]


@pytest.mark.parametrize("seed", range(10))
def test_patches_mean_the_places_of_the_draft_as_it_was(seed):
    chance = random.Random(seed)
    places = [[f"{row}.{column}" for column in range(chance.randint(1, 12))] for row in range(3)]
    draft = Draft(headline="News", paragraphs=[[claim(each, f"id-{each}") for each in row] for row in places])
    changes = {where: chance.choice(["", "New"]) for where in chance.sample(list(dict(draft.sentences())), 3)}
    mended = patched(draft, [LinePatch(where=where, text=text) for where, text in changes.items()])
    expected = [(changes.get(each, each), [f"id-{each}"]) for row in places for each in row if changes.get(each, each)]
    assert [(each.text, each.records) for _, each in mended.sentences()] == expected
    assert all(mended.paragraphs)


def test_a_patch_can_add_a_line_or_change_its_kind_but_not_leave_it_unmarked():
    draft = Draft(headline="News", paragraphs=[[claim("One.", "id")]])
    patches = [LinePatch(where="1.0", text="Two.", records=["other"]), LinePatch(where="0.0", text="Why?", aside=True)]
    assert [[(each.records, each.aside) for each in row] for row in patched(draft, patches).paragraphs] == [
        [([], True)],
        [(["other"], False)],
    ]
    for wrong in ([], [LinePatch(where="0.1", text="Two.")]):
        with pytest.raises(Refusal):
            patched(draft, wrong)


def test_the_third_failure_cuts_what_the_story_can_spare_and_the_editor_is_told(room, tattler, open_studio):
    draft = Draft(**room.draft() | {"dek": "Bo dumped Ada."})
    draft.paragraphs.append([claim("Bo killed Cy.", room.fight), Sentence(text="Whatever next?", aside=True)])
    stages, story = stages_of_three_filings(room.archive, room.pitch(), draft)
    assert stages == ["reporting", "reporting", "editor"]
    assert story.passed and story.latest.draft == Draft(**room.draft() | {"dek": ""})
    assert revisions(room.archive, story.id)[2].draft == draft
    note = cut_note(room.archive, story)
    assert all(f"“{text}”" in note for text in ("Bo dumped Ada.", "Bo killed Cy.", "Whatever next?"))
    assert "third draft: “Bo dumped Ada.”" in tattler("show", str(story.id)).stdout
    assert "“Bo killed Cy.”" in open_studio().text(f"/stories/{story.id}").partition("third draft")[2]


@pytest.mark.parametrize("fault", ["headline", "opening", "main news", "most of it"])
def test_a_story_is_spiked_if_it_cannot_do_without_the_line(room, fault):
    fight, lie = claim("Bo fought Cy on Day 10.", room.fight), claim("Bo dumped Ada.", room.breakup)
    headline, sentences = {
        "headline": ("Bo kills Cy", [fight]),
        "opening": ("Bo fights Cy", [claim("Bo killed Cy.", room.fight), fight]),
        "main news": ("Bo fights Cy", [fight, lie]),
        "most of it": ("Bo fights Cy", [fight, lie, lie]),
    }[fault]
    story = room.pitch(room.breakup if fault == "main news" else room.fight)
    assert (
        stages_of_three_filings(room.archive, story, Draft(headline=headline, paragraphs=[sentences]))[0][2] == "spiked"
    )


@pytest.mark.parametrize(
    ("failing", "stage"),
    [
        (claim("Pirates raided the colony on Day 2.", "record-letter-4"), "spiked"),
        (claim("Gristle was killed on Day 2.", "record-tale-35"), "spiked"),
        (claim("Tobias captured Wren on Day 2.", "record-tale-36"), "editor"),
    ],
)
def test_no_cut_takes_away_a_fights_setting_or_a_death(failing, stage):
    ingest_sample()
    draft = Draft(headline="Otto is killed", paragraphs=[[claim("Gristle killed Otto.", "record-tale-34"), failing]])
    with open_colony() as archive:
        story = open_story(archive, Pitch(topic="Otto", leads=["record-tale-34"]))
        assert stages_of_three_filings(archive, story, draft)[0][2] == stage
