import json
import os
import socket

import pytest

from llama import llama_server
from newsroom.archive.model_calls import calls, costs
from newsroom.archive.stories import revisions
from newsroom.assignments.editor import plan_edition
from newsroom.config.home import open_colony
from newsroom.config.settings import Settings
from newsroom.workflow import drafting
from newsroom.workflow.decide import send_back, spike
from stand_in import tagged

pytest_plugins = ["staffroom"]

TRUE, FALSE = "Ada broke up with Bo on Day 9.", "Bo dumped Ada on Day 9."
ASIDE, HEADLINE, DEK = (
    {"aside": {"text": "Whatever next?"}},
    {"headline": {"text": "Ada dumps Bo"}},
    {"dek": {"text": TRUE}},
)


def work(room, url):
    return drafting.work(room.archive, Settings(reporter="local", local_url=url, spending_cap=0))


def claim(text, *records):
    return {"claim": {"records": records, "text": text}}


def schema_of(body):
    return body["response_format"]["json_schema"]["schema"]


def texts(story):
    return [sentence.text for _, sentence in story.latest.draft.sentences()]


def test_code_picks_each_step_and_closes_the_list_of_ids(room, api):
    room.pitch(room.breakup, room.fight, *room.insults)
    bundle = f"{room.insults[0]}+39"
    body = {"story": {"claims": [claim("Bo insulted Cy 40 times.", bundle)["claim"]]}}
    api.script = [claim(TRUE, room.breakup), body, ASIDE, HEADLINE, DEK]
    (story,) = work(room, f"{api.url}/v1/")
    assert (story.stage, story.latest.draft.cited) == ("editor", [room.breakup, *room.insults])
    offered = [list(schema_of(request)["properties"]) for request in api.requests]
    assert offered == [["claim"], ["story"], ["aside"], ["headline"], ["dek"]]
    assert schema_of(api.requests[1])["$defs"]["claim"]["properties"]["records"]["items"]["enum"] == [
        room.fight,
        bundle,
    ]
    assert f'"records":["{room.fight}" or "{bundle}"]' in api.requests[1]["messages"][-1]["content"]
    assert costs(room.archive).total == (5, 500, 0, 100, 0)


def test_a_failing_sentence_is_asked_for_alone_with_its_error_and_then_cut(room, api):
    room.pitch(room.breakup, room.fight)
    lie = claim("Bo killed Cy on Day 10.", room.fight)
    body = {"story": {"claims": [lie["claim"]]}}
    api.script = [claim(FALSE, room.breakup), claim(TRUE, room.breakup), body, lie, {"cut": {}}, ASIDE, HEADLINE, DEK]
    (story,) = work(room, f"{api.url}/v1")
    assert (story.stage, story.revision, texts(story)) == ("editor", 1, [TRUE, "Whatever next?"])
    prompt = api.requests[1]["messages"][-1]["content"]
    sentence, error, *_ = tagged(prompt, "refused")
    assert (sentence, error["rule"]) == (FALSE, "role")
    assert [record["id"] for record in tagged(prompt, "records")] == [room.breakup]
    assert ["anyOf" in schema_of(request) for request in api.requests[3:5]] == [False, True]


def test_a_plainer_wording_saves_asking_again(room, api):
    room.pitch()
    lead = {"claim": claim(FALSE, room.breakup)["claim"] | {"or": [TRUE]}}
    api.script = [lead, ASIDE, {"headline": {"text": "Bo dumps Ada", "or": ["Ada dumps Bo"]}}, DEK]
    (story,) = work(room, f"{api.url}/v1")
    assert (story.title, texts(story)[0], len(api.requests)) == ("Ada dumps Bo", TRUE, 4)


def test_a_sentence_that_the_sampler_had_to_stop_is_left_out(room, api):
    room.pitch()
    api.script = [claim(TRUE, room.breakup), *[{"aside": {"text": f"Is it{' so' * 25} s?"}}] * 3, HEADLINE, DEK]
    assert texts(work(room, f"{api.url}/v1")[0]) == [TRUE]
    assert "runs on" in api.requests[2]["messages"][-1]["content"]


def test_a_story_whose_main_news_is_false_never_reaches_the_editor(room, api):
    room.pitch()
    api.script = [claim(FALSE, room.breakup)]
    assert work(room, f"{api.url}/v1")[0].stage == "spiked"


def test_a_good_body_is_kept_when_only_the_headline_failed(room, api):
    room.pitch()
    api.script = [claim(TRUE, room.breakup), ASIDE, *[{"headline": {"text": "Bo dumps Ada"}}] * 3, DEK, HEADLINE, DEK]
    (story,) = work(room, f"{api.url}/v1")
    assert (story.stage, story.revision, len(api.requests)) == ("editor", 2, 8)


def test_a_story_that_is_sent_back_is_written_afresh_with_the_note(room, api):
    story = room.pitch()
    api.script = [claim(TRUE, room.breakup), ASIDE, HEADLINE, DEK] * 2
    work(room, f"{api.url}/v1")
    send_back(room.archive, story.id, "Warmer.")
    assert work(room, f"{api.url}/v1")[0].revision == 2
    assert tagged(api.requests[4]["messages"][-1]["content"], "editors_note") == ["Warmer."]


@pytest.mark.parametrize("stray", ["Once upon a time", "{", claim(TRUE, "record-tale-999"), {"approve": {}}])
def test_a_server_that_ignores_the_schema_gets_a_bounded_retry(room, api, stray):
    room.pitch()
    api.script = [stray]
    assert (work(room, f"{api.url}/v1")[0].stage, len(api.requests)) == ("spiked", 9)
    assert len({request["seed"] for request in api.requests}) == 9


@pytest.mark.parametrize(("path", "answer"), [("/wrong", None), ("/v1", 503), ("/v1", b"<html></html>")])
def test_a_server_in_trouble_leaves_the_stories_waiting(room, api, path, answer):
    room.pitch(), room.pitch()
    api.script = [answer]
    assert [(story.failures, "local_url" in story.jam) for story in work(room, api.url + path)] == [(0, True)] * 2
    assert len(api.requests) == 1


def thinker(field, heeds=None, refuses=False):
    """A server whose model thinks for 900 tokens into `field`, unless the request has the switch that it `heeds`."""
    answers = {next(iter(each)): each for each in (ASIDE, HEADLINE, DEK)}

    def answer(body):
        if refuses and "reasoning_effort" in body:
            return 400, 'invalid think value: "none"'
        schema = schema_of(body)
        (tool,) = schema["properties"]
        said = json.dumps(answers.get(tool) or claim(TRUE, tagged(body["messages"][-1]["content"], "records")[0]["id"]))
        switches = {
            "ollama": body.get("reasoning_effort") == "none",
            "llama": body.get("chat_template_kwargs") == {"enable_thinking": False},
        }
        thought, is_whole = 'Perhaps {"cut": {}} would do.', body["max_tokens"] > 900
        if switches.get(heeds):
            message, is_whole = {"content": said}, True
        elif field == "the answer":
            message, is_whole = {"content": "", "reasoning_content": said}, True
        elif field == "content":
            message = {"content": f"<think>{thought}" + f"</think>\n{said}" * is_whole}
        else:
            message = {"content": said * is_whole, field: thought}
        choice = {"message": message, "finish_reason": "stop" if is_whole else "length"}
        return json.dumps({"choices": [choice]}).encode()

    return answer


@pytest.mark.parametrize(
    ("server", "requests"),
    [
        (thinker("reasoning", heeds="ollama"), 4),
        (thinker("reasoning_content", heeds="llama"), 4),
        (thinker("the answer"), 4),
        (thinker("reasoning_content"), 5),
        (thinker("content"), 5),
        (thinker("reasoning", refuses=True), 6),
    ],
)
def test_a_reasoning_model_gets_its_first_draft_to_the_editor(room, api, server, requests):
    room.pitch()
    api.script = server
    (story,) = work(room, f"{api.url}/v1")
    assert (story.stage, story.revision, texts(story)) == ("editor", 1, [TRUE, "Whatever next?"])
    assert len(api.requests) == requests


@pytest.mark.parametrize("is_a_lie", [True, False])
def test_a_reporters_failure_leaves_the_lead_for_another_day(room, api, is_a_lie):
    def is_on_offer():
        return any(room.breakup == pitch.leads[0] for pitch in plan_edition(room.archive, 10))

    story = room.pitch()
    assert not is_on_offer()
    api.script = [claim(FALSE, room.breakup) if is_a_lie else "Once upon a time"]
    assert work(room, f"{api.url}/v1")[0].stage == "spiked"
    assert is_on_offer()
    # As format 7 left it.
    room.archive.db.executescript(
        "UPDATE story_records SET is_lead = 1; DELETE FROM migrations WHERE name = '014_freed_leads'"
    )
    assert not is_on_offer()
    open_colony().close()
    assert is_on_offer()
    send_back(room.archive, story.id, "Try again.")
    assert not is_on_offer()
    spike(room.archive, story.id)
    assert not is_on_offer()


def test_a_dead_server_says_what_to_do(room):
    room.pitch()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "Start it" in work(room, f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")[0].jam


@pytest.mark.skipif(
    not os.environ.get("TATTLER_LOCAL_MODEL"), reason="TATTLER_LOCAL_MODEL is unset: see .ci/local-model"
)
def test_a_real_small_model_gets_a_story_to_the_editor(room):
    room.pitch(room.breakup), room.pitch(room.fight, *room.insults)
    with llama_server(os.environ["TATTLER_LOCAL_MODEL"]) as url:
        stories = work(room, url)
    assert "editor" in [story.stage for story in stories]
    for story in stories:
        assert {call["outcome"] for call in calls(room.archive, story.id)} <= {"answered", "cut off"}
        assert {cited for each in revisions(room.archive, story.id) for cited in each.draft.cited} <= {
            *story.pitch.leads
        }
