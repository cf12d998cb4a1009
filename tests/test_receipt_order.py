"""A summary of receipts leads with the proof, and a story is dated by its main event."""

import re

import pytest
from lxml import html

from archive_kit import founded
from frontpage.almanac import marks
from newsroom.archive import prints
from newsroom.config.home import open_colony
from newsroom.gazette import build_gazette
from newsroom.gazette.source import reading
from newsroom.publishing.discord import message
from newsroom.workflow import decide
from newsroom.workflow.file import fact_check, file_draft
from newsroom.workflow.pitch import open_story
from newsroom.workflow.press import print_edition
from printshop import brief, claim, found_colony, pawn, print_drafts
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Finding, Verdict
from studio_schemas.names import short_names


@pytest.fixture
def fight(tattler, tmp_path):
    """Story 1 is of a fight on Day 20. It cites a kind word from Day 4 first, as background."""
    game, ada, bo = founded()
    kind_word, fight = game.at(day=4).talk("KindWords", ada, bo), game.at(day=20).tale("SocialFight", ada, bo)
    tattler("ingest", game.at(day=21).write(tmp_path / "save.rws"))
    with open_colony() as archive:
        story = open_story(archive, Pitch(topic="A fight", leads=[kind_word, fight]))
        draft = Draft(headline="Ada fights Bo", paragraphs=[[claim("Ada fought Bo on Day 20.", kind_word, fight)]])
        file_draft(archive, story.id, draft, "wire", "The wire")
        fact_check(archive, story.id)
    return fight


@pytest.mark.parametrize("printed_by_format_7", [False, True])
def test_the_page_and_the_almanac_go_by_the_proof(tattler, fight, printed_by_format_7):
    with open_colony() as archive:
        decide.approve(archive, 1)
        (story,) = print_edition(archive).printed
        if printed_by_format_7:
            prints.store_print(archive, 1, story.with_proofs(Finding(verdict=Verdict(passed=True))), None, [])
            archive.db.execute("DELETE FROM migrations WHERE name = '014_receipt_order'")
    with open_colony() as archive:
        page = html.parse(build_gazette(archive) / "stories" / "story-1.html")
        assert "fight" in page.xpath("//*[@class='receipts']/p")[0].text_content()
        with reading(archive) as source:
            assert [mark.day for mark in marks(source, source.printed)] == [20]
    assert re.findall(r"record-\S+", tattler("show", 1).stdout)[0] == fight


def test_the_terminal_leads_with_the_proof_of_a_draft(tattler, fight):
    assert re.findall(r"record-\S+", tattler("show", 1).stdout)[0] == fight


def test_a_short_name_gives_way_only_to_the_full_one():
    angus = pawn("Angus Laresh", "1").model_copy(update={"short_name": "Laresh", "aliases": ["Laresh", "Angus"]})
    kirk = pawn("Kirk Laresh", "2").model_copy(update={"short_name": "Kirk"})
    assert list(short_names([angus]).values()) == ["Laresh"]
    assert list(short_names([angus, kirk, angus]).values()) == ["Angus Laresh", "Kirk"]


@pytest.mark.parametrize(
    ("name", "shown"), [("Ada\u202e", "Ada"), ("\u200fAda\u2067", "Ada"), ("דן לוי", "\u2068דן לוי\u2069")]
)
def test_a_name_cannot_turn_the_words_around_it(name, shown):
    with found_colony(ada=name) as archive:
        print_drafts(archive, brief(f"{name}, 31, dumps Bo", f"{name}, 31, broke up with Bo."))
        folder = build_gazette(archive)
        with reading(archive) as source:
            assert message(source.paper, source.printed)["embeds"][0]["title"] == f"{shown}, 31, dumps Bo"
    for path in ("index.html", "feed.xml", "assets/search-index.js", "stories/story-1.html"):
        text = (folder / path).read_text(encoding="utf-8")
        assert f"{shown}, 31, dumps Bo" in text
        assert name not in text.replace(shown, "")
