import json
import random

import pytest

from newsroom.archive import lookup
from newsroom.reporters import tools
from newsroom.reporters.bundles import bundle, spell_out
from studio_schemas.draft import Draft, Sentence
from studio_schemas.errors import Refusal

pytest_plugins = ["staffroom"]


def test_pages_cover_every_match_once(room):
    pages = [tools.search_records(room.archive, colonist="bo", kind="Talk", page=page) for page in (1, 2, 3, 4)]
    assert sorted(record["id"] for page in pages for record in page["records"]) == sorted(room.insults)
    assert tools.search_records(room.archive, from_day=9, to_day=9)["records"][0]["id"] == room.breakup


def test_all_that_who_is_tells_can_be_cited(room):
    found = tools.who_is(room.archive, "Voss")
    assert {match["name"] for match in found["matches"]} == {"Adaline 'Ada' Voss", "Cy Voss"}
    cited = [each["record"] for match in found["matches"] for each in (match, *match["relations"])]
    assert lookup.records(room.archive, cited).keys() == set(cited)
    assert tools.who_is(room.archive, "Zed")["matches"] == []
    assert "Did you mean Ada?" in tools.who_is(room.archive, "Adda")["note"]


@pytest.mark.parametrize("seed", range(5))
def test_bundles_stand_for_exactly_the_records_that_went_in(room, seed):
    chosen = random.Random(seed).sample([*room.insults, room.breakup, room.fight], 8 * seed + 2)
    records = lookup.records(room.archive, chosen)
    ids = [each.id for each in bundle(room.archive, (records[each] for each in chosen))]
    assert sorted(spell_out(room.archive, ids)) == sorted(chosen)
    assert chosen[0] in spell_out(room.archive, ids[:1])


def test_a_bundle_cannot_conjure_records(room):
    for cited in (f"{room.insults[0]}+40", f"{room.breakup}+1", "record-tale-999+2"):
        draft = Draft(**room.draft(records=[cited]))
        assert not tools.check_draft(room.archive, draft.headline, draft.dek, draft.paragraphs)["passed"]


@pytest.mark.parametrize(
    ("sentence", "count"),
    [
        ("Bo has insulted Cy N times.", 40),
        ("Bo insulted Cy N times on Day 3.", 8),
        ("Bo insulted Cy N times from Day 2 to Day 4.", 24),
    ],
)
@pytest.mark.parametrize("is_cited", [True, False])
def test_a_count_is_the_archives_and_the_only_one_that_passes(room, sentence, count, is_cited):
    counted = tools.count_records(room.archive, sentence, room.insults[:24:4] if is_cited else [])
    assert (counted["count"], counted["problems"]) == (count, [])
    for figure in (count - 1, count, count + 1):
        claim = Sentence(text=sentence.replace("N", str(figure)), records=counted["claim"]["records"])
        assert tools.check_draft(room.archive, "Bo insults Cy", "", [[claim]])["passed"] == (figure == count)


def test_what_cannot_be_counted_gets_no_figure(room):
    assert tools.count_records(room.archive, "Cy has insulted Bo N times.", room.insults[:1])["count"] is None
    for sentence, records in [("Bo insulted Cy.", []), ("N of N.", []), ("Bo insulted Cy N times.", ["record-x"])]:
        with pytest.raises(Refusal):
            tools.count_records(room.archive, sentence, records)


def test_the_check_command_takes_a_dossiers_ids(room, tattler, tmp_path):
    drafts = [room.draft("Bo insulted Cy 40 times.", [room.breakup, f"{room.insults[0]}+{more}"]) for more in (39, 40)]
    (tmp_path / "drafts.ndjson").write_text("\n".join(map(json.dumps, drafts)))
    verdicts = tattler("check", str(tmp_path / "drafts.ndjson"), "--json", status=1).stdout.splitlines()
    assert [json.loads(line)["passed"] for line in verdicts] == [True, False]


def test_an_oversized_draft_is_refused(room):
    with pytest.raises(Refusal):
        tools.check_draft(room.archive, "News", "", Draft(**room.draft("word " * 100_000)).paragraphs)
