"""The wire quotes what people thought of a story's events, and each columnist has their own words."""

import pytest

from install_kit import write_files
from newsroom.assignments.editor import plan_edition
from newsroom.config.settings import settings_path
from newsroom.reporters.wire.reporter import write_draft
from scenes import Scene
from shape_scenes import SCENES
from wire_kit import archive_of, body

THOUGHTS = {
    "MyHusbandDied": ("my husband died", "The bed is too wide now."),
    "PawnWithBadOpinionDied": ("rival died", "Good riddance. I shall sleep well."),
    "BrokeUpWithMeMood": ("broke up with me", "I am unlovable."),
    "AteRawFood": ("ate raw food", "Does nobody own a stove?"),
    "SleptOutside": ("slept outside", "The stars are overrated."),
}


@pytest.fixture
def story(tmp_path):
    """The lead story of a scene, with a game installed that words those thoughts."""
    defs = "".join(
        f"<ThoughtDef><defName>{name}</defName><stages><li><label>{label}</label>"
        f"<description>{thought}</description></li></stages></ThoughtDef>"
        for name, (label, thought) in THOUGHTS.items()
    )
    write_files(tmp_path / "RimWorld", {"Data/Core/Defs/thoughts.xml": f"<Defs>{defs}</Defs>"})

    def write(script, tone="sharp"):
        settings_path().parent.mkdir(parents=True, exist_ok=True)
        settings_path().write_text(f"game_folder = '{tmp_path / 'RimWorld'}'\ntone = '{tone}'\n")
        with archive_of(Scene(script).game, tmp_path) as archive:
            return body(write_draft(archive, plan_edition(archive, 1)[0]))

    return write


BEREAVED = (
    "1 tie Ada Bo spouse; 1 here Cy; 5 die Bo; 5 feel Ada Bo my_husband_died; 5 feel Cy Bo pawn_with_bad_opinion_died"
)


def test_an_obituary_quotes_the_widow_and_the_rival(story):
    text = story(BEREAVED)
    assert "“The bed is too wide now.”" in text
    assert "Cy had no liking for" in text and "“Good riddance”" in text


def test_a_gentle_paper_leaves_the_rival_out(story):
    text = story(BEREAVED, tone="gentle")
    assert "too wide" in text and "Good riddance" not in text and "no liking" not in text


def test_the_jilted_are_quoted_from_the_mood_that_goes_with_the_memory(story):
    script = "2 lovers Cy Di; 9 dump Cy Di; 9 feel Di Cy broke_up_with_me; 9 feel Di broke_up_with_me_mood"
    assert "“I am unlovable.”" in story(script)


def test_a_break_is_given_the_thought_of_its_own_straw_and_no_other(story):
    text = story("2 snap Cy; 4 snap Cy daze ate_raw_food; 4 feel Cy slept_outside; 4 feel Cy ate_raw_food; 5 starve Cy")
    assert "“Does nobody own a stove?”" in text and "overrated" not in text


def test_a_straw_is_not_matched_by_part_of_another_memorys_label(story):
    assert "overrated" not in story("2 snap Cy; 4 snap Cy daze outside; 4 feel Cy slept_outside; 5 starve Cy")


def test_the_five_columnists_tell_one_story_in_five_ways(tmp_path):
    with archive_of(Scene(SCENES["jailbird_joins"]).game, tmp_path) as archive:
        (pitch,) = plan_edition(archive, 1)
        voices = ("gossip", "war", "obituaries", "science", "market")
        texts = {body(write_draft(archive, pitch.model_copy(update={"columnist": each}))) for each in voices}
    assert len(texts) == len(voices)
