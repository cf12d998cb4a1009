"""What a later save forgets never changes a verdict, or takes a story out of print."""

import pytest

from archive_kit import feed, founded, records, saved
from ingest.life_builder import LifeBuilder
from newsroom.archive.stories import stage_counts
from newsroom.checks.checking import check
from newsroom.config.home import open_colony
from studio_schemas.draft import Draft, Sentence
from studio_schemas.record import EVENT_KINDS


def verdicts(drafts):
    with open_colony() as archive:
        return {draft.paragraphs[0][0].text: check(archive, draft).passed for draft in drafts}


def claim(text, record):
    return Draft(headline="News", paragraphs=[[Sentence(text=text, records=[record])]])


def test_the_colony_is_still_known_by_its_old_name(tmp_path):
    game, *_ = founded("Oldtown")
    feed(saved(game, tmp_path, 0))
    drafts = [claim("Ada and Bo became lovers in Oldtown.", "record-tale-0")]
    assert all(verdicts(drafts).values())
    game.name = "Newtown"
    feed(saved(game.at(day=9), tmp_path, 10))
    assert all(verdicts(drafts).values())


def test_every_record_of_a_real_save_is_judged_alike_after_the_next(shared):
    feed(shared / "saves" / "replicators-day716.rws.gz")
    drafts = [claim(each.text.split("\n")[0], each.id) for each in records().values() if each.kind in EVENT_KINDS]
    true_then = {text for text, passed in verdicts(drafts).items() if passed}
    assert len(true_then) > 100
    feed(shared / "saves" / "replicators-day754.rws.gz")
    assert [text for text, passed in verdicts(drafts).items() if text in true_then and not passed] == []


def test_a_real_edition_stays_in_print_through_a_later_save_and_a_move(tattler, shared, tmp_path, monkeypatch):
    tattler("run", shared / "saves" / "replicators-day716.rws.gz", "--yes")
    tattler("ingest", shared / "saves" / "replicators-day754.rws.gz")
    tattler("export", tmp_path / "all.ndjson")
    with open_colony() as archive:
        before = stage_counts(archive)
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "moved"))
    tattler("ingest", tmp_path / "all.ndjson")
    with open_colony() as archive:
        assert stage_counts(archive) == before
    assert before["printed"] >= 1


@pytest.mark.parametrize("order", [1, -1])
def test_a_death_is_one_occasion_after_its_letter_is_forgotten(tmp_path, order):
    game, ada, _ = founded()
    game.at(day=5).kill(ada)
    game.battles.clear()
    LifeBuilder(game).corpse(ada)
    game.letter("Death: Ada", "Ada has died. Cause: Blood loss.", "Death", about=[ada])
    first = saved(game, tmp_path, 0)
    game.notices.clear()
    feed(*[first, saved(game.at(day=9), tmp_path, 10)][::order])
    deaths = [each for each in records().values() if each.topic == "death"]
    assert {each.kind for each in deaths} == {"letter", "life"}
    assert {each.occasion for each in deaths} == {each.id for each in deaths if each.kind == "letter"}
