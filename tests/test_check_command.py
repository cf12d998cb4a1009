import json

import pytest

from archive_kit import feed, founded, saved
from newsroom.checks.receipt_finder import suggest_receipts
from newsroom.config.home import open_colony
from newsroom.workflow.manuscript import from_manuscript, to_manuscript
from studio_schemas.draft import Draft


def draft(*sentences, headline="Ada and Bo find love"):
    return {"headline": headline, "dek": "", "paragraphs": [list(sentences)]}


CLAIM = {"text": "Ada and Bo became lovers on Day 2.", "records": ["record-tale-0"]}
TRUE = draft(CLAIM, {"text": "Who gets the good blanket?", "aside": True})
FALSE = draft(CLAIM, {"text": "Ada poisoned Bo.", "records": ["record-tale-0"]})


@pytest.fixture
def check(tattler, tmp_path):
    feed(saved(founded()[0], tmp_path, 0))

    def run(content, *options, status):
        (tmp_path / "drafts.json").write_bytes(content.encode())
        return tattler("check", tmp_path / "drafts.json", *options, status=status)

    return run


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("wrap", ["{}", "\ufeff{}\r\n", "\n\n{}\n\n"])
def test_one_draft_passes_however_it_is_laid_out(check, indent, wrap):
    result = check(wrap.format(json.dumps(TRUE, indent=indent).replace("\n", "\r\n")), "--json", status=0)
    assert json.loads(result.stdout) == {"passed": True, "claims": 1, "asides": 1, "problems": []}


def test_many_drafts_get_one_verdict_a_line_in_order(check):
    result = check("\n".join(map(json.dumps, [TRUE, FALSE, TRUE])), "--json", status=1)
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    assert [verdict["passed"] for verdict in verdicts] == [True, False, True]
    assert {key: verdicts[1]["problems"][0][key] for key in ("where", "rule", "text")} == {
        "where": "0.1",
        "rule": "event",
        "text": "Ada poisoned Bo.",
    }


@pytest.mark.parametrize(
    ("faulty", "where"),
    [
        (draft(CLAIM, {"text": "It was sweet."}), "0.1"),
        (draft(CLAIM, {"text": "It was sweet.", "records": ["record-tale-99"]}), "0.1"),
        (draft(CLAIM, {**CLAIM, "aside": True}), "0.1"),
        (draft(CLAIM, headline="News " * 20), "headline"),
        (draft(*[CLAIM] * 44), "story"),
        (draft(*[CLAIM] * 500), "story"),
        (draft({"text": "Who knows?", "aside": True}, headline="News"), "story"),
    ],
)
def test_a_fault_of_form_is_placed(check, faulty, where):
    problems = json.loads(check(json.dumps(faulty), "--json", status=1).stdout)["problems"]
    assert [problem["where"] for problem in problems] == [where]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no draft"),
        ("not json", "not a draft"),
        ('{"headline": 3}', "headline"),
        (json.dumps(TRUE) + "\n{oops}", "line 2"),
        ("[" * 100_000, "not a draft"),
        (json.dumps(draft({"text": "x" * 2_000_000})), "limit"),
    ],
    ids=["empty", "prose", "shape", "line", "deep", "huge"],
)
def test_a_malformed_file_is_refused_by_name(check, content, message):
    result = check(content, status=1)
    assert "drafts.json" in result.stderr
    assert message in result.stderr


def test_a_manuscript_holds_the_same_draft():
    typed = to_manuscript(Draft.model_validate(TRUE))
    assert "Ada and Bo became lovers on Day 2. [tale-0]" in typed
    assert from_manuscript(typed.replace("\n", "\r\n").replace("[aside]", "[Aside] ")) == Draft.model_validate(TRUE)


def test_the_record_that_backs_a_sentence_is_suggested_first(tmp_path):
    game, ada, bo = founded()
    game.at(3).talk("Insult", ada, bo)
    wanted = game.talk("Insult", bo, ada)
    game.at(4).talk("Chitchat", bo, ada)
    feed(saved(game, tmp_path, 0))
    with open_colony() as archive:
        assert suggest_receipts(archive, "Bo insulted Ada.")[0].id == wanted


def test_the_first_wording_that_passes_is_used(check):
    plain = "Ada and Bo became lovers."
    spare = draft({**CLAIM, "text": "Ada poisoned Bo.", "or": ["Ada shot Bo.", plain, CLAIM["text"]]})
    spare |= {"headline": "Ada finds love " * 9, "otherHeadlines": ["Ada kills Bo", "Ada finds love"]}
    spare |= {"dek": "It began on Day 2.", "otherDeks": ["Ada and Bo are lovers."]}
    verdict = json.loads(check(json.dumps(spare), "--json", status=0).stdout)
    assert verdict["used"] == {"headline": "Ada finds love", "0.0": plain}


def test_a_line_whose_wordings_all_fail_is_reported_in_its_first(check):
    spare = draft({**CLAIM, "text": "Ada poisoned Bo.", "or": ["Ada shot Bo.", ""]})
    verdict = json.loads(check(json.dumps(spare), "--json", status=1).stdout)
    assert {problem["text"] for problem in verdict["problems"]} == {"Ada poisoned Bo."}
