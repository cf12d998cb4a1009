import random

import pytest

from newsroom.archive import lookup
from newsroom.reporters import tools
from newsroom.reporters.bundles import bundle, spell_out
from studio_schemas.draft import Draft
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
    assert tools.who_is(room.archive, "Adda")["note"].endswith("Did you mean Ada?")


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


def test_an_oversized_draft_is_refused(room):
    with pytest.raises(Refusal):
        tools.check_draft(room.archive, "News", "", Draft(**room.draft("word " * 100_000)).paragraphs)
