"""The six stages, the editor's rulings, leases, the press and corrections, on a real archive."""

import subprocess
import sys
import threading
import time

import pytest

from archive_kit import feed, founded, saved
from newsroom.archive import prints
from newsroom.archive.database import Archive
from newsroom.archive.stories import decisions, revisions
from newsroom.config.home import open_colony
from newsroom.reporters.interface import Filing, Jam, NoDraft
from newsroom.workflow import correct, decide, edit, leases, press
from newsroom.workflow.file import file_draft
from newsroom.workflow.pitch import open_story
from newsroom.workflow.report import report_waiting
from newsroom.workflow.tickets import Stale, ticket
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Sentence
from studio_schemas.errors import Refusal

LOVERS, CHESS = "record-tale-0", "record-tale-1"


def draft(*texts, records=(LOVERS,)):
    return Draft(headline="News", paragraphs=[[Sentence(text=text, records=list(records)) for text in texts]])


TRUE = draft("Ada and Bo became lovers on Day 2.")
FALSE = draft("Ada poisoned Bo.")
TALLIED = draft("Ada has played the most games on record.", records=[CHESS])


class Scripted:
    name, side_by_side = "scripted", 1

    def __init__(self, *script):
        self.script, self.assignments = list(script), []

    def write(self, archive, assignment):
        self.assignments.append(assignment)
        step = self.script.pop(0)
        step = step(archive) if callable(step) else step
        if isinstance(step, BaseException):
            raise step
        return Filing(step, "A Script")


@pytest.fixture
def game(tmp_path):
    game, game.ada, game.bo = founded()
    game.at(3).tale("PlayedGame", game.ada, subject="ChessTable")
    feed(saved(game, tmp_path, 0))
    return game


@pytest.fixture
def archive(game):
    with open_colony() as archive:
        yield archive


def pitched(archive):
    return open_story(archive, Pitch(topic="Love", leads=[LOVERS])).id


def at_the_editor(archive, text=TRUE):
    story_id = pitched(archive)
    report_waiting(archive, Scripted(text))
    return story_id


def printed(archive, text=TRUE):
    story_id = at_the_editor(archive, text)
    decide.approve(archive, story_id)
    press.print_edition(archive)
    return story_id


def bo_takes_the_lead(game, folder):
    for day in (4, 5):
        game.at(day).tale("PlayedGame", game.bo, subject="ChessTable")
    feed(saved(game, folder, 10))


def test_a_failed_draft_goes_back_with_its_problems_and_all_is_kept(archive):
    story_id, reporter = pitched(archive), Scripted(FALSE, TRUE)
    (story,) = report_waiting(archive, reporter)
    assert (story.stage, story.revision) == ("editor", 2)
    assert reporter.assignments[1].story.latest.verdict.problems[0].words == "poisoned"
    assert [each.draft for each in revisions(archive, story_id)] == [FALSE, TRUE]
    assert [each.action for each in decisions(archive, story_id)] == ["pitched", "filed", "failed", "filed", "passed"]


def test_the_third_failure_spikes_and_a_send_back_gives_three_more(archive):
    story_id = pitched(archive)
    assert report_waiting(archive, Scripted(FALSE, NoDraft("It refused."), FALSE))[0].stage == "spiked"
    with pytest.raises(Refusal, match="note"):
        decide.send_back(archive, story_id, "  ")
    decide.send_back(archive, story_id, "Stick to the facts.")
    reporter = Scripted(FALSE, FALSE, TRUE)
    assert report_waiting(archive, reporter)[0].stage == "editor"
    assert reporter.assignments[0].story.note == "Stick to the facts."


def test_an_outage_is_not_a_failed_draft(archive):
    pitched(archive)
    for _ in range(4):
        (story,) = report_waiting(archive, Scripted(Jam("The service is down.")))
    assert (story.stage, story.failures, story.jam) == ("reporting", 0, "The service is down.")
    (story,) = report_waiting(archive, Scripted(TRUE))
    assert (story.stage, story.jam) == ("editor", None)


def test_a_draft_left_at_fact_check_is_checked_by_the_next_run(archive):
    story_id = pitched(archive)
    assert file_draft(archive, story_id, TRUE, "mcp", "A Guest").stage == "fact-check"
    report_waiting(archive, Scripted())
    assert ticket(archive, story_id).stage == "editor"


def test_a_draft_that_comes_in_after_the_editor_spiked_the_story_is_dropped(archive):
    story_id = pitched(archive)
    report_waiting(archive, Scripted(lambda own: decide.spike(own, story_id) and TRUE))
    assert (ticket(archive, story_id).stage, revisions(archive, story_id)) == ("spiked", [])


def test_a_lease_is_renewed_so_that_a_second_runner_leaves_a_slow_story_alone(archive, monkeypatch):
    monkeypatch.setattr(leases, "LEASE_SECONDS", 1.0)
    story_id, second = pitched(archive), Scripted(TRUE)

    def slowly(own):
        time.sleep(1.5)
        with Archive(own.folder) as other:
            assert report_waiting(other, second) == []
        return TRUE

    report_waiting(archive, Scripted(slowly))
    assert (second.assignments, ticket(archive, story_id).revision) == ([], 1)


def test_a_killed_runners_story_is_free_at_once(archive):
    story_id = pitched(archive)
    hold = (
        "import time; from newsroom.config.home import open_colony; from newsroom.workflow.leases import Runner\n"
        f"with open_colony() as a, Runner(a) as r: print(r.claim(a, {story_id}), flush=True); time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", hold], stdout=subprocess.PIPE, encoding="utf-8") as runner:
        assert runner.stdout.readline() == "True\n"
        assert report_waiting(archive, Scripted(TRUE)) == []
        runner.kill()
    assert report_waiting(archive, Scripted(TRUE))[0].stage == "editor"


def test_runners_side_by_side_draft_and_print_each_story_once(archive):
    story_ids = [pitched(archive) for _ in range(12)]
    reporters = [Scripted(*[TRUE] * 12) for _ in range(3)]

    def work(reporter):
        with Archive(archive.folder) as own:
            report_waiting(own, reporter)
            decide.approve_unread(own)
            press.print_edition(own)

    threads = [threading.Thread(target=work, args=[reporter]) for reporter in reporters]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(each.story.id for reporter in reporters for each in reporter.assignments) == story_ids
    for story_id in story_ids:
        assert [each.action for each in decisions(archive, story_id)].count("printed") == 1


def test_nothing_that_fails_can_be_approved(archive):
    story_id = at_the_editor(archive)
    assert not edit.edit(archive, story_id, FALSE).passed
    with pytest.raises(Refusal, match="does not pass"):
        decide.approve(archive, story_id)
    assert decide.approve_unread(archive) == []
    assert press.print_edition(archive).edition is None


def test_an_approval_belongs_to_one_revision(archive):
    story_id = at_the_editor(archive)
    decide.approve(archive, story_id, revision=1)
    story = edit.edit(archive, story_id, draft("Bo and Ada became lovers."), revision=1)
    assert (story.stage, story.approved_revision) == ("editor", None)
    with pytest.raises(Stale):
        decide.approve(archive, story_id, revision=1)
    assert edit.restore(archive, story_id, 1).latest.draft == TRUE


def test_the_edition_follows_the_editors_order_and_says_who_was_read(archive):
    unread, read = at_the_editor(archive), at_the_editor(archive)
    decide.approve(archive, read)
    decide.approve_unread(archive)
    press.arrange(archive, [read, unread])
    stories = press.print_edition(archive).printed
    assert [(story.id, story.read_by_editor) for story in stories] == [
        (f"story-{read}", True),
        (f"story-{unread}", False),
    ]


def test_the_press_returns_a_story_that_the_archive_has_outgrown(archive, game, tmp_path):
    story_id = at_the_editor(archive, TALLIED)
    decide.approve(archive, story_id)
    bo_takes_the_lead(game, tmp_path)
    run = press.print_edition(archive)
    assert (run.edition, [(story.id, story.stage, story.passed) for story in run.returned]) == (
        None,
        [(story_id, "editor", False)],
    )


def test_a_printed_tally_stands_through_later_saves_and_a_correction(archive, game, tmp_path):
    story_id = printed(archive, TALLIED)
    before = prints.printed_story(archive, story_id).cited
    bo_takes_the_lead(game, tmp_path)
    added = Draft(headline="News", paragraphs=[*TALLIED.paragraphs, *TRUE.paragraphs])
    correct.correct(archive, story_id, added, note="A private reason.")
    story = prints.printed_story(archive, story_id)
    assert story.cited == [*before, LOVERS]
    assert prints.printed_receipts(archive, story_id)[before[1]].colony_day == 3
    assert story.notices[0].added == ["Ada and Bo became lovers on Day 2."]
    assert "private" not in story.to_json()


LOVERS_ON_DAY_2 = Sentence(text="Ada and Bo became lovers on Day 2.", records=[LOVERS])
GAME_ON_DAY_3 = Sentence(text="Ada played chess on Day 3.", records=[CHESS])
GAME_NEXT_DAY = Sentence(text="The next day, Ada played chess.", records=[CHESS])
ASIDE = Sentence(text="How very touching.", aside=True)


@pytest.mark.parametrize(
    "sentences",
    [
        [GAME_ON_DAY_3, GAME_NEXT_DAY, ASIDE],
        [LOVERS_ON_DAY_2, GAME_NEXT_DAY, GAME_NEXT_DAY, ASIDE],
        [LOVERS_ON_DAY_2, GAME_NEXT_DAY, Sentence(text=ASIDE.text)],
        [LOVERS_ON_DAY_2, GAME_NEXT_DAY.model_copy(update={"aside": True})],
    ],
    ids=["another day before it", "said twice", "no longer an aside", "an aside as well"],
)
def test_a_correction_cannot_make_a_standing_sentence_fail(archive, sentences):
    story_id = printed(archive, Draft(headline="News", paragraphs=[[LOVERS_ON_DAY_2, GAME_NEXT_DAY, ASIDE]]))
    with pytest.raises(Refusal, match="does not pass"):
        correct.correct(archive, story_id, Draft(headline="News", paragraphs=[sentences]))


def test_a_correction_prints_no_tally_that_was_merely_typed(archive):
    story_id = printed(archive)
    typed = draft(LOVERS_ON_DAY_2.text, records=[LOVERS, "record-tally-0"])
    typed.paragraphs[0].append(ASIDE)
    correct.correct(archive, story_id, typed)
    assert prints.printed_story(archive, story_id).cited == [LOVERS]


def test_a_correction_meets_the_checker_and_a_retraction_is_final(archive):
    story_id = printed(archive)
    for text, message in ((FALSE, "does not pass"), (TRUE, "changes nothing")):
        with pytest.raises(Refusal, match=message):
            correct.correct(archive, story_id, text)
    with pytest.raises(Stale):
        edit.edit(archive, story_id, TRUE)
    correct.retract(archive, story_id)
    assert prints.printed_story(archive, story_id).retracted
    with pytest.raises(Refusal, match="retracted"):
        correct.correct(archive, story_id, draft("Bo and Ada became lovers."))


def test_a_filed_draft_keeps_only_the_wording_that_passed(archive):
    spare = draft("Ada poisoned Bo.")
    spare.paragraphs[0][0].alternatives = [TRUE.paragraphs[0][0].text]
    story = open_story(archive, Pitch(topic="Love"))
    assert edit.edit(archive, story.id, spare).latest.draft == TRUE
