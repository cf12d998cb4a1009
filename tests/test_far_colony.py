"""A colony that lives through the expansions, from its saves to its paper and every place that shows a person."""

import json
from pathlib import Path

import pytest

from archive_kit import colony, feed, pawns, records
from far_colony import Skyhook
from newsroom.config.home import open_colony
from newsroom.reporters.tools import search_records, who_is


@pytest.fixture
def skyhook(tmp_path):
    built = Skyhook(tmp_path)
    feed(*built.saves)
    return built


def test_who_everyone_is(skyhook):
    assert {pawn.id: pawn.epithet.text for pawn in pawns().values()} == {
        skyhook.ines.id: "a founder and dirtmole",
        skyhook.cato.id: "a founder and former pilot",
        skyhook.moss.id: "a ghoul",
        skyhook.juno.id: "a 13-year-old girl and founder",
        skyhook.baby.id: "a baby boy",
        skyhook.copy.id: "a duplicate of Cato",
    }
    assert (pawns()[skyhook.baby.id].origin.how, pawns()[skyhook.baby.id].origin.day) == ("born", 20)
    assert (pawns()[skyhook.moss.id].status, colony().name) == ("colony ghoul", "Skyhook")


def test_what_changed_and_what_is_counted_once(skyhook):
    kept = records("current").values()
    assert records() == records("current")
    assert sorted(record.text for record in kept if record.kind == "change") == [
        "Cato Barrow came into being as a duplicate, between Day 22 and Day 40.",
        "Juno Pell turned 13, between Day 40 and Day 55.",
        "Moss Ferrier became a ghoul, between Day 22 and Day 40.",
    ]
    for topic in ("birth", "insult"):
        assert len({record.occasion for record in kept if record.topic == topic}) == 1
    assert not any("metalhorror" in record.to_json().lower() for record in kept)


def test_the_commands_and_the_reporters_tools_tell_it(skyhook, tattler):
    assert "a duplicate of Cato" in tattler("who").stdout
    assert "Skyward Way" in tattler("who", "Ines").stdout
    assert json.loads(tattler("search", "ghoul", "--kind", "change", "--json").stdout)["total"] == 1
    with open_colony() as archive:
        (ines,) = who_is(archive, "Ines")["matches"]
        (grown,) = search_records(archive, "turned", kind="change")["records"]
        (expecting,) = search_records(archive, kind="health")["records"]
    cited = [*ines["in_short"]["records"], *(each["record"] for each in ines["particulars"])]
    assert len(cited) == 5 and set(cited) <= records("current").keys()
    assert (grown["between_days"], expecting["as_of_day"], "day" in expecting) == ([40, 55], 4, False)


def test_the_paper_prints_and_a_pawns_page_says_who_they_are(skyhook, tattler):
    front_page = Path(tattler("run", skyhook.saves[-1], "--yes").stdout.splitlines()[-1])
    (page,) = (front_page.parent / "people").glob(f"{skyhook.ines.id.lower()}-*.html")
    html = page.read_text(encoding="utf-8")
    assert "A founder and dirtmole" in html and "Skyward Way" in html
    assert not any("Never Landed" in page.read_text(encoding="utf-8") for page in front_page.parent.rglob("*.html"))
