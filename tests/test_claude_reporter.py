import json
import socket
import subprocess
import sys
import threading
from itertools import combinations

import anthropic
import pytest

from factcheck.house_rules import HOUSE_RULES
from ingest.builder import SaveBuilder
from newsroom.archive import lookup
from newsroom.archive.model_calls import costs
from newsroom.archive.stories import decisions, revisions
from newsroom.config import credentials
from newsroom.config.home import open_colony
from newsroom.config.settings import Settings
from newsroom.intake.sources import ingest_paths
from newsroom.models.spending import estimate_tokens
from newsroom.reporters.agent import MAX_REQUESTS
from newsroom.reporters.choose import choose_reporter
from newsroom.reporters.rehearsal import first_requests
from newsroom.workflow import drafting
from newsroom.workflow.decide import send_back
from stand_in import HANG_UP, HOSTILE, KEY, StandIn, call, reply, tagged
from studio_schemas.colony import Colony
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft
from studio_schemas.errors import Refusal

pytest_plugins = ["staffroom"]


def work(room, **settings):
    return drafting.work(room.archive, Settings(**settings))


def dossier_in(request):
    return tagged(request["messages"][0]["content"][0]["text"], "dossier")[0]


def results_in(request):
    return [json.loads(block["content"]) for block in request["messages"][-1]["content"] if "tool_use_id" in block]


def test_a_clean_filing_takes_one_request(room, api):
    room.pitch()
    api.script = [room.filing()]
    (story,) = work(room)
    assert (story.stage, story.latest.byline) == ("editor", "The Back Fence, written by Claude")
    (request,) = api.requests
    assert request["model"] == "claude-sonnet-5-6"
    assert HOUSE_RULES in request["system"][0]["text"]
    assert {member["gender"] for member in dossier_in(request)["cast"]} == {"Female", "Male"}


def test_it_researches_checks_repairs_and_files_in_three_requests(room, api):
    room.pitch()
    api.script = [
        reply(call("search_records", words="insulted", colonist="Bo", page=3), call("who_is", name="Ada")),
        reply(call("check_draft", **room.lie())),
        room.filing(),
    ]
    (story,) = work(room)
    assert (story.stage, story.revision, len(api.requests)) == ("editor", 1, 3)
    found, who = results_in(api.requests[1])
    assert (found["total"], found["pages"], len(found["records"])) == (40, 3, 10)
    assert who["matches"][0]["relations"][0]["husband"] == "Cy Voss"
    assert results_in(api.requests[2])[0]["problems"][0]["where"] == "0.0"
    assert all("The Back Fence" in request["messages"][-1]["content"][-1]["text"] for request in api.requests)
    assert costs(room.archive).total.cached_tokens > 0


def test_a_failed_filing_comes_back_with_its_problems(room, api):
    room.pitch()
    api.script = [room.filing(room.lie()), room.filing()]
    (story,) = work(room)
    assert (story.stage, story.revision) == ("editor", 2)
    again = dossier_in(api.requests[1])
    assert again["problems"][0]["text"] == again["last_draft"]["paragraphs"][0][0]["text"]


def test_a_redraft_sends_only_the_line_that_failed(room, api):
    room.pitch()
    mend = reply(call("mend_story", lines=[{"where": "0.0", "text": "Ada broke up with Bo on Day 9."}]))
    api.script = [mend, room.filing(room.lie()), mend]
    (story,) = work(room)
    assert "no draft to mend" in results_in(api.requests[1])[0]["error"]
    assert (story.stage, story.latest.draft, len(api.requests)) == ("editor", Draft(**room.draft()), 3)


def test_a_spare_headline_saves_a_request(room, api):
    room.pitch()
    api.script = [room.filing(room.draft() | {"headline": "Bo dumps Ada", "otherHeadlines": ["Ada dumps Bo"]})]
    assert (work(room)[0].title, len(api.requests)) == ("Ada dumps Bo", 1)


def test_the_third_failure_spikes_the_story(room, api):
    room.pitch()
    api.script = [room.filing(room.lie())]
    (story,) = work(room)
    assert (story.stage, len(revisions(room.archive, story.id)), len(api.requests)) == ("spiked", 3, 3)


@pytest.mark.parametrize(
    ("answer", "requests", "advice"),
    [
        (401, 1, "ANTHROPIC_API_KEY"),
        (402, 1, "credit"),
        ((400, "Your credit balance is too low to access the Anthropic API."), 1, "out of credit"),
        ((400, "You have reached your specified API usage limits."), 1, "usage limits"),
        (404, 1, "no model called"),
        (429, 3, "Wait a minute"),
        (529, 3, "overloaded"),
        (HANG_UP, 1, "never arrived"),
        (b"<html>Sign in to the hotel's network</html>", 1, "proxy"),
        (b"{}", 1, "proxy"),
    ],
)
def test_an_outage_costs_no_draft_and_is_met_only_once(room, api, answer, requests, advice):
    for _ in range(8):
        room.pitch()
    api.script = [answer]
    stories = work(room)
    assert [(story.stage, story.failures, advice in story.jam) for story in stories] == [("reporting", 0, True)] * 8
    assert len(api.requests) == requests
    api.script = [room.filing()]
    assert [story.stage for story in work(room)] == ["editor"] * 8


def test_a_passing_overload_is_ridden_out(room, api):
    room.pitch()
    api.script = [429, 529, room.filing()]
    assert work(room)[0].stage == "editor"


def test_a_dead_server_leaves_the_story_waiting_at_no_cost(room, api, monkeypatch):
    room.pitch()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "cannot be reached" in work(room)[0].jam
    assert costs(room.archive).total.dollars == 0


def test_a_refusal_is_a_failed_draft(room, api):
    story = room.pitch()
    api.script = [reply(stop="refusal"), room.filing()]
    assert work(room)[0].stage == "editor"
    assert any(each.action == "failed" and "declined" in each.note for each in decisions(room.archive, story.id))


@pytest.mark.parametrize("stop", ["max_tokens", "schema_enforcement_failed", "model_context_window_exceeded"])
def test_the_tool_call_in_a_broken_reply_is_never_run(room, api, stop):
    room.pitch()
    api.script = [room.filing(room.lie(), stop=stop), room.filing()]
    (story,) = work(room)
    assert (story.stage, story.revision, story.failures) == ("editor", 1, 0)


@pytest.mark.parametrize(
    "stray",
    [call("file_story", headline=7), call("approve", story=1), {"type": "text", "text": "Here is my story."}],
)
def test_an_invalid_answer_is_retried_but_not_for_ever(room, api, stray):
    room.pitch()
    api.script = [reply(stray), room.filing()]
    assert work(room)[0].stage == "editor"
    room.pitch()
    api.script, api.requests = [reply(stray)], []
    assert (work(room)[0].stage, len(api.requests)) == ("spiked", 9)


def test_an_agent_that_never_files_is_stopped(room, api):
    room.pitch()
    api.script = [reply(call("search_records", colonist="Nobody"))]
    assert (work(room)[0].stage, len(api.requests)) == ("spiked", 3 * MAX_REQUESTS)
    assert "last turn" in api.requests[MAX_REQUESTS - 1]["messages"][-1]["content"][-1]["text"]
    assert "Nobody" in results_in(api.requests[1])[0]["error"]


def test_a_checked_draft_is_filed_when_the_turns_run_out(room, api):
    room.pitch()
    api.script = [reply(call("check_draft", **room.draft()))]
    assert (work(room)[0].stage, len(api.requests)) == ("editor", MAX_REQUESTS)


@pytest.mark.parametrize(("draft", "stage"), [("draft", "editor"), ("lie", "reporting")])
def test_a_jam_keeps_a_draft_that_was_checked_clean(room, api, draft, stage):
    room.pitch()
    api.script = [reply(call("check_draft", **getattr(room, draft)())), 529]
    assert [(story.stage, story.failures) for story in work(room)] == [(stage, 0)]


def test_stories_are_drafted_side_by_side(room, api):
    together = threading.Barrier(3, timeout=20)

    def answer(body):
        if len(api.requests) > 1:
            together.wait()
        return room.filing()

    api.script = answer
    for _ in range(4):
        room.pitch()
    assert [story.stage for story in work(room)] == ["editor"] * 4


def test_repeats_are_cited_by_one_id_and_filed_as_real_ones(room, api):
    room.pitch(*room.insults[1:])

    def answer(body):
        (lead,) = dossier_in(body)["leads"]
        draft = room.draft(f"Bo insulted Cy {lead['times']} times.", [lead["id"]])
        return room.filing(draft | {"headline": "Bo insults Cy", "dek": "Bo insulted Cy."})

    api.script = answer
    (story,) = work(room)
    assert (story.stage, story.latest.draft.cited) == ("editor", room.insults)
    assert dossier_in(api.requests[0])["tallies"][0]["text"] == "Bo insulted someone 40 times on record."


def test_the_fullest_dossier_keeps_the_first_request_under_6000_tokens(tmp_path):
    game = SaveBuilder("Crowdhaven")
    people = [
        game.person(f"Длинноеимя{letter}", "Многобуквенная", traits=["Kind", "Gourmand"]) for letter in "абвгдежзик"
    ]
    for one, other in combinations(people, 2):
        game.relate(one, "Sibling", other)
    leads = [game.at(day=day).tale("SocialFight", *pair) for day in (2, 3) for pair in combinations(people, 2)]
    leads += [game.message(f"{number} " + "Очень длинное письмо. " * 200) for number in range(10)]
    ingest_paths([game.write(tmp_path / "crowd.rws")])
    with open_colony() as archive:
        reporter = choose_reporter(Settings(), "claude", lookup.colony(archive)).reporter
        requests = first_requests(
            archive, reporter, [Pitch(topic="ж" * 300, leads=each) for each in (leads, leads[::-1])]
        )
    for request in requests:
        assert tagged(request.turns[0].text, "dossier")[0]["leads_left_out"] > 0
        assert estimate_tokens(reporter.meter.model, request) < 6000


def test_records_and_notes_cannot_close_their_container(room, api):
    story = room.pitch(room.breakup, room.letter)
    api.script = [room.filing()]
    work(room)
    send_back(room.archive, story.id, HOSTILE)
    work(room)
    text = api.requests[1]["messages"][0]["content"][0]["text"]
    assert text.count("<") == 2
    assert dossier_in(api.requests[1])["editors_note"] == HOSTILE
    assert (
        dossier_in(api.requests[1])["leads"][1]["text"] == lookup.records(room.archive, [room.letter])[room.letter].text
    )


@pytest.mark.parametrize(
    "change",
    [
        {"tool_choice": {"type": "any"}},
        {"thinking": {"type": "disabled"}},
        {"extra_body": {"temperature": 0}},
        {"system": [{"type": "text", "text": "An edit to what came before."}]},
        {"tools": [{"name": "t", "strict": True, "input_schema": {"type": "object", "maxProperties": 1}}]},
    ],
)
def test_the_stand_in_refuses_what_the_api_refuses(room, api, change):
    room.pitch()
    api.script = [reply(call("who_is", name="Ada")), room.filing()]
    work(room)
    with StandIn() as strict, pytest.raises(anthropic.BadRequestError):
        anthropic.Anthropic(api_key=KEY, base_url=strict.url).messages.create(**api.requests[1] | change)


@pytest.mark.parametrize(
    ("setting", "wanted", "key", "invented", "chosen"),
    [
        ("auto", None, True, False, "claude"),
        ("auto", None, False, False, "wire"),
        ("auto", None, True, True, "wire"),
        ("claude", None, True, True, "wire"),
        ("auto", "claude", True, True, "claude"),
        ("claude", "wire", True, False, "wire"),
        ("wire", None, True, False, "wire"),
        ("local", None, True, True, "local"),
    ],
)
def test_which_reporter_is_chosen_and_announced(setting, wanted, key, invented, chosen):
    if key:
        credentials.store_key(KEY)
    choice = choose_reporter(Settings(reporter=setting), wanted, Colony(name="Lowmarsh", invented=invented))
    assert choice.reporter.name == chosen
    assert chosen in choice.announcement.lower()


@pytest.mark.parametrize("key", ["", "sk-wrong-key", "sk-broken\nkey"])
def test_a_missing_or_bad_key_says_what_to_do_and_is_never_repeated(room, api, monkeypatch, key):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    room.pitch()
    (story,) = work(room, reporter="claude")
    assert "ANTHROPIC_API_KEY" in story.jam
    assert "sk-" not in story.jam


def test_a_pasted_key_is_used_and_kept_in_one_private_file(room, api, monkeypatch, home):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    credentials.store_key(f" {KEY}\r\n")
    with pytest.raises(Refusal):
        credentials.store_key("two words")
    room.pitch()
    api.script = [room.filing()]
    assert work(room)[0].latest.author == "claude"
    (holder,) = [path for path in home.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]
    assert sys.platform == "win32" or holder.stat().st_mode & 0o077 == 0
    credentials.forget_key()
    assert not credentials.has_key()


def test_the_sdks_are_not_imported_until_they_are_needed():
    code = (
        "import sys, rimtattler.cli, newsroom.workflow.drafting, newsroom.copydesk.desk, newsroom.reporters.rehearsal;"
        "sys.exit(bool({'anthropic', 'mcp'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
