from typing import get_args

import anthropic
import pytest

from newsroom.archive import lookup
from newsroom.archive.model_calls import calls, costs
from newsroom.archive.stories import tickets
from newsroom.assignments.editor import assign_edition, plan_edition
from newsroom.config.home import open_colony
from newsroom.config.settings import Settings, change_settings
from newsroom.intake.sources import ingest_paths, ingest_sample
from newsroom.models.prices import UNKNOWN, Usage, claude_price
from newsroom.models.spending import Budget, estimate_tokens
from newsroom.reporters.choose import choose_reporter
from newsroom.workflow import drafting
from newsroom.workflow.report import assignment_for
from stand_in import HANG_UP, call, reply

pytest_plugins = ["staffroom"]


@pytest.mark.parametrize("model", ["claude-sonnet-5-6", "claude-next-9"])
@pytest.mark.parametrize("cap", [0, 0.3, 1])
def test_the_cap_holds_when_every_story_spends_all_it_can_at_once(room, api, cap, model):
    for _ in range(8):
        room.pitch()
    api.script = [reply(call("who_is", name="Ada"), output_tokens=10**6)]
    stories = drafting.work(room.archive, Settings(spending_cap=cap, model=model))
    total = costs(room.archive).total
    assert total.dollars <= cap
    assert total.calls == len(api.requests)
    assert all(story.stage == "reporting" and "Raise the cap" in story.jam for story in stories)


def test_stories_wait_for_room_under_the_cap_and_do_not_give_up(room, api):
    for _ in range(6):
        room.pitch()
    api.script = [room.filing()]
    assert [story.stage for story in drafting.work(room.archive, Settings(spending_cap=0.22))] == ["editor"] * 6


def test_one_budget_spans_several_shifts(room, api):
    budget = Budget(0.15)
    api.script = [room.filing(output_tokens=8000)]
    stages = []
    for _ in range(2):
        room.pitch()
        stages.append(drafting.work(room.archive, Settings(), budget=budget)[0].stage)
    assert stages == ["editor", "reporting"]
    assert budget.spent == pytest.approx(costs(room.archive).total.dollars)


def test_a_lost_answer_is_counted_at_the_most_that_it_could_have_cost(room, api):
    story = room.pitch()
    api.script = [HANG_UP]
    drafting.work(room.archive, Settings())
    (logged,) = calls(room.archive, story.id)
    assert logged["outcome"] == "unanswered"
    assert logged["dollars"] > 0.08


def test_every_model_that_the_sdk_names_has_a_price():
    named = get_args(get_args(anthropic.types.Model)[0])
    assert len(named) > 10
    assert [model for model in named if claude_price(model) == UNKNOWN] == []


def test_prices():
    million_each = Usage(*[10**6] * 4)
    assert claude_price("claude-sonnet-5-6").of(million_each) == pytest.approx(2 + 2.5 + 0.2 + 10)
    assert claude_price("claude-haiku-4-5-20251001") == claude_price("claude-haiku-4-5")
    assert claude_price("claude-sonnet-5-9").of(million_each) > claude_price("claude-fable-5-1").of(million_each)


def test_costs_are_shown_by_story_by_call_and_in_total(room, api, tattler):
    assert "No model" in tattler("costs").stdout
    room.pitch(), room.pitch()
    api.script = [room.filing()]
    drafting.work(room.archive, Settings())
    shown = tattler("costs").stdout
    assert shown.count("Ada dumps Bo") == 2
    assert f"${costs(room.archive).total.dollars:.4f}" in shown
    assert "claude-sonnet-5-6" in tattler("costs", 2).stdout
    tattler("costs", 99, status=1)


def test_a_dry_run_shows_the_prompt_and_the_estimate_and_spends_nothing(room, api):
    shown = drafting.dry_run(room.archive, Settings(), None, plan_edition(room.archive, 2))
    assert room.breakup in shown
    assert "Estimate for claude-sonnet-5-6: about $0." in shown
    assert (api.requests, tickets(room.archive)) == ([], [])


def test_the_sample_spends_nothing_copy_desk_included(api, tattler):
    ingest_sample()
    with open_colony() as archive:
        assign_edition(archive, 2)
        stories = drafting.work(archive, Settings(reporter="claude", copy_desk=["claude-sonnet-5-6"] * 2))
    assert [story.stage for story in stories] == ["editor"] * 2
    change_settings({"copy_desk": ["claude-sonnet-5-6"] * 2}, archive.key)
    assert "sample" in tattler("copy-desk", "--yes", status=1).stderr
    assert api.requests == []


@pytest.mark.parametrize("save", ["replicators-day716.rws.gz", "russian-multiplayer-day61.zip"])
def test_first_requests_on_real_saves_stay_under_6000_tokens(shared, save):
    ingest_paths([shared / "saves" / save])
    with open_colony() as archive:
        reporter = choose_reporter(Settings(), "claude", lookup.colony(archive)).reporter
        openings = [reporter.opening(archive, assignment_for(archive, story)) for story in assign_edition(archive, 12)]
    assert max(estimate_tokens(reporter.meter.model, request) for request in openings) < 6000
