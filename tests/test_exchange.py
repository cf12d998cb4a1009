"""NDJSON out and in."""

import json
import re

import pytest

from archive_kit import colony, documents, feed, founded, pawns, records, saved, write_documents
from newsroom.archive import model_calls, reloads
from newsroom.archive.deliveries import Delivery, deliveries, put_delivery
from newsroom.archive.prints import printed_receipts, printed_story
from newsroom.archive.stories import tickets
from newsroom.config.home import colony_keys, open_colony
from newsroom.copydesk import flags
from newsroom.exchange import ndjson_file, reader, stories
from newsroom.workflow.decide import approve, approve_unread, send_back
from newsroom.workflow.file import fact_check, fact_check_waiting, file_draft
from newsroom.workflow.pitch import open_story
from newsroom.workflow.press import print_edition
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Sentence

NOTE = "Between us, Ada is a bore."


def filed(archive, text, cited, story=None):
    story = story or open_story(archive, Pitch(topic="News", leads=cited[:1]))
    draft = Draft(headline=text.rstrip("."), paragraphs=[[Sentence(text=text, records=cited)]])
    return fact_check(archive, file_draft(archive, story.id, draft, "wire", "The wire").id)


def printed(archive, text, cited):
    story = send_back(archive, filed(archive, text, cited).id, NOTE)
    approve(archive, filed(archive, text, cited, story).id)
    print_edition(archive)


@pytest.fixture
def paper(tmp_path, tattler):
    """An export with a reload in it, two printed stories, a failed draft and a bare pitch."""
    game, ada, bo = founded()
    game.relate(ada, "Lover", bo)
    game.graphs["Wealth_Total"] = [1000.5, 1100, 1200]
    reloaded = game.fork()
    fights = [game.at(day=day).tale("SocialFight", ada, bo) for day in (3, 4, 5)]
    death = game.at(day=6).kill(bo)
    feed(saved(game, tmp_path, 0))
    with open_colony() as archive:
        printed(archive, "Bo died on Day 6.", [death])
        printed(archive, "Ada has been in three fights on record.", fights)
        filed(archive, "Ada flew.", ["record-tale-0", "record-tale-404"])
        open_story(archive, Pitch(topic="Anything about the eclipse"))
    reloaded.at(day=7).tale("Breakup", ada, bo)
    feed(saved(reloaded, tmp_path, 60))
    tattler("export", tmp_path / "paper.ndjson")
    return tmp_path / "paper.ndjson", game


@pytest.fixture
def move_house(tmp_path, monkeypatch):
    return lambda name="second": monkeypatch.setenv("TATTLER_HOME", str(tmp_path / name))


def stages():
    with open_colony() as archive:
        return [story.stage for story in tickets(archive)]


def objects(value, in_array=False):
    if isinstance(value, dict):
        yield value, in_array
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            assert not (isinstance(item, list) and isinstance(value, list)), "Sanity takes no arrays of arrays."
            yield from objects(item, isinstance(value, list))


def test_an_export_is_valid_for_sanity(paper):
    lines = documents(paper[0])
    ids = [document["_id"] for document in lines]
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch(r"[\w-]{1,128}", each, re.ASCII) for each in ids)
    for fields, in_array in (found for document in lines for found in objects(document)):
        assert fields.get("_key") or not in_array
        assert fields.get("_ref", "colony") in ids
        for span in fields.get("children", []):
            assert set(span["marks"]) <= {mark["_key"] for mark in fields["markDefs"]}
    assert [document for document in lines if document.get("kind") == "tally"]
    assert {document["_type"] for document in lines if NOTE in json.dumps(document)} == {"desk"}


def test_an_export_gives_back_everything_and_twice_adds_nothing(paper, tattler, tmp_path, move_house):
    move_house()
    for _ in range(2):
        tattler("ingest", paper[0])
        tattler("export", tmp_path / "again.ndjson")
        assert documents(tmp_path / "again.ndjson") == documents(paper[0])
    assert stages() == ["printed", "printed", "reporting", "reporting"]
    with open_colony() as archive:
        (receipt,) = printed_receipts(archive, 1).values()
    assert (receipt.standing, records()[receipt.id].standing) == ("current", "abandoned")


def test_saves_behave_after_an_import_as_they_did_before(paper, tmp_path, move_house):
    path, abandoned_game = paper
    back_again = saved(abandoned_game.at(day=8), tmp_path, 120)
    feed(back_again)
    expected = records(), pawns(), colony()
    move_house()
    feed(path, back_again)
    assert (records(), pawns(), colony()) == expected


def test_a_printed_story_that_was_tampered_with_goes_to_fact_check(paper, move_house):
    path = paper[0]
    lines = documents(path)
    next(line for line in lines if line["_id"] == "story-1")["body"][0]["children"][0]["text"] = "Ada died on Day 6."
    move_house()
    assert "Took 1 story out of print" in " ".join(feed(write_documents(path, lines)).notes)
    assert stages()[:2] == ["fact-check", "printed"]
    with open_colony() as archive:
        assert [story.passed for story in fact_check_waiting(archive)] == [False]


def test_a_printed_story_whose_record_is_gone_goes_to_fact_check(paper, move_house):
    move_house()
    feed(write_documents(paper[0], [line for line in documents(paper[0]) if line["_id"] != "record-battle-0"]))
    assert stages()[:2] == ["fact-check", "printed"]


def edited_everywhere(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return path


def test_a_story_that_was_edited_with_all_its_drafts_goes_to_fact_check(paper, move_house):
    move_house()
    feed(edited_everywhere(paper[0], "Bo died on Day 6", "Ada died on Day 6"))
    assert stages()[:2] == ["fact-check", "printed"]


def as_first_exported(path):
    """As the first release wrote it, with no seals and no logs."""
    lines = [line for line in documents(path) if line["_type"] != "delivery"]
    for line in lines:
        line.pop("seal", None), line.pop("exportFormat", None)
    return write_documents(path, lines)


@pytest.mark.parametrize("written", [lambda path: path, as_first_exported])
def test_a_stricter_checker_takes_nothing_out_of_print(paper, move_house, monkeypatch, written):
    examine_against = stories.examine_against
    monkeypatch.setattr(stories, "examine_against", lambda archive, draft, _: examine_against(archive, draft, []))
    move_house()
    feed(written(paper[0]))
    assert stages()[:2] == ["printed", "printed"]


def test_an_edited_story_in_an_export_of_the_first_kind_goes_to_fact_check(paper, move_house):
    lines = documents(as_first_exported(paper[0]))
    next(line for line in lines if line["_id"] == "story-1")["headline"] = "Ada died on Day 6"
    move_house()
    feed(write_documents(paper[0], lines))
    assert stages()[:2] == ["fact-check", "printed"]


def logs():
    with open_colony() as archive:
        calls = [tuple(call) for call in model_calls.calls(archive, 3)]
        return calls, flags.readings(archive, 3, 1), flags.review_of(archive, 3, 1), deliveries(archive)


def test_an_export_carries_the_costs_the_copy_desk_and_the_publishing_log(paper, tattler, move_house):
    with open_colony() as archive:
        call = model_calls.open_call(archive, 3, "draft", "claude", 0.5, "2027-01-02T10:00:00Z")
        model_calls.settle_call(archive, call, "answered", (100, 20, 30, 40), 0.25)
        opinions = {"0.0": flags.Opinion(reason="She cannot fly.", wrong=True)}
        flags.keep_reading(
            archive, 3, 1, flags.SeatReading(round=1, seat=1, model="m", contrarian=False, opinions=opinions)
        )
        flags.keep_review(archive, 3, 1, [flags.Flag(where="0.0", text="Ada flew.", reasons=["No."], votes=2, seats=3)])
        put_delivery(archive, Delivery("discord", 1, "delivered", "Posted.", "2027-01-02T10:00:00Z"))
        put_delivery(archive, Delivery("discord", 2, "unknown", "Interrupted.", "2027-01-02T11:00:00Z"))
    before = logs()
    assert all(before)
    tattler("export", paper[0])
    move_house()
    feed(paper[0], paper[0])
    assert logs() == before


def test_a_post_made_from_another_home_is_not_owed_here(paper, tattler, move_house, tmp_path):
    def post(state):
        with open_colony() as archive:
            put_delivery(archive, Delivery("discord", 2, state, "", "2027-01-02T10:00:00Z"))
        tattler("export", tmp_path / f"{state}.ndjson")

    post("failed")
    post("delivered")
    move_house()
    feed(*(tmp_path / f"{state}.ndjson" for state in ("failed", "delivered", "failed")))
    assert [each.state for each in logs()[3]] == ["delivered"]


def test_an_export_with_no_publishing_log_may_have_been_posted(paper, move_house):
    move_house()
    feed(as_first_exported(paper[0]))
    assert {(each.channel, each.edition, each.state) for each in logs()[3]} == {
        ("discord", 2, "unknown"),
        ("github", 2, "unknown"),
    }


@pytest.mark.parametrize("size", [7, 100])
def test_the_size_of_a_batch_changes_nothing(tattler, tmp_path, move_house, monkeypatch, size):
    tattler("run", "--sample", "--yes")
    tattler("export", tmp_path / "out.ndjson")
    move_house()
    monkeypatch.setattr(ndjson_file, "RECORDS_IN_A_BATCH", size)
    assert [feed(tmp_path / "out.ndjson").added > 0 for _ in range(2)] == [True, False]
    tattler("export", tmp_path / "again.ndjson")
    assert documents(tmp_path / "again.ndjson") == documents(tmp_path / "out.ndjson")


def test_records_that_arrive_in_doubt_with_no_saves_can_be_settled(tmp_path, tattler):
    lines = estian_file()[:5]
    lines[-1]["standing"] = "doubtful"
    assert "may have reloaded" in feed(write_documents(tmp_path / "a.ndjson", lines)).notes[-1]
    tattler("reload", "keep")
    assert list(records("current")) == ["record-tale-1"]


def test_an_export_joins_a_home_that_gave_the_plain_ids_to_the_other_line(paper, tmp_path, move_house):
    standings = sorted((record.text, record.standing) for record in records().values())
    replayed = max(tmp_path.glob("*.rws"), key=lambda path: path.stat().st_mtime)
    move_house()
    feed(replayed)
    with open_colony() as archive:
        printed(archive, "Ada broke up with Bo.", ["record-tale-1"])
    feed(paper[0], paper[0])
    assert sorted((record.text, record.standing) for record in records().values()) == standings
    with open_colony() as archive:
        stories = [printed_story(archive, story.id) for story in tickets(archive, ["printed"])]
        assert reloads.doubt(archive) is None
    assert len({story.edition for story in stories}) == len(stories) == 3
    fights = next(story for story in stories if "fights" in story.headline)
    assert records()[fights.cited[0]].def_name == "SocialFight"


def reference(name):
    return {"_type": "reference", "_ref": name, "_key": name}


def estian_file():
    """In the shape that its parser writes, for a game that began at absolute tick 317,500."""

    def pawn(thing, name, short):
        return {
            "_id": f"pawn-{thing}",
            "_type": "pawn",
            "thingId": thing,
            "name": name,
            "shortName": short,
            "relationNote": None,
            "age": None,
        }

    def record(kind, number, def_name, tick, text, *cast, **more):
        day, rest = divmod(tick - 317_500, 60_000)
        when = {"tick": tick, "colonyDay": day + 1, "hour": rest // 2500}
        fields = {
            "_type": "record",
            "kind": kind,
            "sourceId": str(number),
            "def": def_name,
            "text": text,
            **when,
            **more,
        }
        return fields | {"_id": f"record-{kind}-{number}", "pawns": [reference(f"pawn-{each}") for each in cast]}

    claim = {"_key": "m", "_type": "claim", "records": [reference("record-tale-1")]}
    span = {"_key": "s", "_type": "span", "text": "Bo wounded Ada.", "marks": ["m"]}
    return [
        {"_id": "colony", "_type": "colony", "name": "Reedwater", "gameVersion": "1.5", "currentDay": 20},
        pawn("Human1", "Ada Voss", "Ada"),
        pawn("Human2", "Bo Hale", "Bo"),
        pawn("Muffalo3", "", None),
        record("tale", 1, "Wounded", 800_000, "Ada Voss was wounded by Bo Hale.", "Human1", "Human2"),
        record("tale", 2, "Raid", 810_000, "Raid: Ada Voss.", "Human1"),
        record("tale", 3, "TamedAnimal", 820_000, "TamedAnimal: Bo Hale.", "Human2", "Muffalo3"),
        record("letter", 4, "ThreatSmall", 600_000, "A hare is loose.", label="Mad hare", letterClass="StandardLetter"),
        {
            "_id": "drafts.story-wound",
            "_type": "story",
            "headline": "Bo wounds Ada",
            "section": "Front page",
            "factCheck": {"passed": True, "problems": [{"text": "x", "reason": "y"}]},
            "edition": 1,
            "printedAt": "2026-01-01T00:00:00Z",
            "body": [{"_key": "b", "_type": "block", "style": "normal", "markDefs": [claim], "children": [span]}],
        },
        {"_id": "image-1", "_type": "sanity.imageAsset"},
    ]


def test_the_estian_tattlers_files_load(tmp_path):
    path = write_documents(tmp_path / "tattler.ndjson", estian_file())
    assert feed(path).added == 4
    assert feed(path).added == 0
    found = records("current")
    assert [(role.role, role.name) for role in found["record-tale-1"].roles] == [
        ("victim", "Ada Voss"),
        ("attacker", "Bo Hale"),
    ]
    assert (found["record-tale-1"].colony_day, found["record-tale-1"].hour) == (9, 7)
    assert (found["record-tale-2"].pawns, "Ada" in found["record-tale-2"].text) == ([], False)
    assert found["record-tale-3"].text == "Bo Hale tamed the muffalo."
    assert (found["record-letter-4"].tick, found["record-letter-4"].colony_day) == (917_500, 11)
    assert stages() == ["fact-check"]
    with open_colony() as archive:
        assert [story.stage for story in fact_check_waiting(archive)] == ["editor"]


def test_a_plain_file_keeps_its_dates_and_loses_only_its_dangling_links(tmp_path):
    colony_line, ada, _, _, wound, *_ = estian_file()
    del ada["relationNote"]
    assert "1 pawn" in feed(write_documents(tmp_path / "plain.json", [wound, ada, colony_line])).notes[0]
    record = records()["record-tale-1"]
    assert (record.hour, record.pawn_ids, record.second) == (wound["hour"], ["pawn-Human1"], None)


def test_bom_crlf_and_blank_lines_change_nothing(tmp_path, move_house):
    path = write_documents(tmp_path / "clean.ndjson", estian_file())
    feed(path)
    expected = records(), pawns()
    path.write_bytes(b"\xef\xbb\xbf\r\n" + path.read_bytes().replace(b"\n", b"\r\n \r\n"))
    move_house()
    feed(path)
    assert (records(), pawns()) == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b'{"_id": "record-tale-9", "_type": "rec', "not one whole JSON document"),
        (b"[1, 2]", "not a JSON object"),
        (b'{"_type": "record", "a": ' + b"[" * 5000, "not one whole JSON document"),
        (b'{"_id": "record-tale-9", "_type": "record", "kind": "tale", "text": "x"}', "colonyDay"),
        (b'{"_id": "../x", "_type": "pawn", "thingId": "x", "name": "x"}', "_id"),
        (b'{"_id": "pawn-Human1", "_type": "pawn", "thingId": "Human1", "name": "Eve"}', "line 2 has another"),
        (b'{"_id": "r", "_type": "record", "kind": "tale", "text": "x", "colonyDay": 1e30}', "colonyDay"),
        (
            b'{"_id": "r", "_type": "record", "kind": "tale", "text": "x", "colonyDay": 1' + b"0" * 30 + b"}",
            "too large",
        ),
        (b'{"_id": "colony", "_type": "colony", "name": "Caf\xe9"}', "not UTF-8"),
    ],
    ids=range(9),
)
def test_a_bad_line_is_named_and_nothing_is_stored(tmp_path, tattler, line, message):
    path = write_documents(tmp_path / "bad.ndjson", estian_file()[:2])
    path.write_bytes(path.read_bytes() + line)
    error = tattler("ingest", path, status=1).stderr
    assert "bad.ndjson, line 3" in error
    assert message in error
    assert colony_keys() == []


def test_an_export_cut_at_any_line_is_refused(paper, tattler, move_house):
    lines = documents(paper[0])
    move_house()
    for length in range(len(lines)):
        tattler("ingest", write_documents(paper[0], lines[:length]), status=1)
    assert colony_keys() == []


@pytest.mark.parametrize("limit", ["MAX_FILE_MEGABYTES", "MAX_LINE_CHARACTERS", "MAX_DOCUMENTS", "MAX_PAWNS"])
def test_a_file_past_a_limit_is_refused(tmp_path, tattler, monkeypatch, limit):
    monkeypatch.setattr(reader, limit, 0)
    assert "the limit" in tattler("ingest", write_documents(tmp_path / "a.ndjson", estian_file()), status=1).stderr


@pytest.mark.parametrize("pattern", ["replicators-*", "russian-*"])
def test_a_real_paper_survives_the_round_trip(shared, tattler, tmp_path, move_house, pattern):
    """The stories are printed from the earlier save, and the later one has come in since."""
    earlier, *_, later = sorted((shared / "saves").glob(pattern))
    feed(earlier)
    tales = {record.def_name: record for record in records().values() if record.kind == "tale"}
    with open_colony() as archive:
        for tale in tales.values():
            filed(archive, tale.text, [tale.id])
        approve_unread(archive)
        assert len(print_edition(archive).printed) >= 10
    feed(later)
    tattler("export", tmp_path / "out.ndjson")
    move_house()
    tattler("ingest", tmp_path / "out.ndjson")
    tattler("export", tmp_path / "again.ndjson")
    assert documents(tmp_path / "again.ndjson") == documents(tmp_path / "out.ndjson")
