"""Lets the editor keep words that the checker does not know. They print as the editor's colour, and not as proved.

The ruling lives in the story's log, never in a draft, so nothing that a reporter files can carry one.
"""

from collections.abc import Collection, Sequence

from newsroom.archive import stories
from newsroom.archive.database import Archive
from newsroom.checks.checking import examine
from newsroom.workflow.tickets import now, ticket
from studio_schemas.desk import Decision, Ticket
from studio_schemas.draft import WORDING, Draft, Finding, Problem, Verdict
from studio_schemas.errors import Refusal
from studio_schemas.wording import listed

_ACTOR, _ACTION = "editor", "let the wording stand"


def examine_for_editor(archive: Archive, story_id: int, draft: Draft) -> Finding:
    """The checker's finding, less the problems that the editor has let stand in this story."""
    return excusing(examine(archive, draft), rulings(archive, story_id))


def rulings(archive: Archive, story_id: int) -> list[Problem]:
    logged = (each.verdict for each in stories.decisions(archive, story_id) if each.action == _ACTION)
    return [problem for verdict in logged if verdict for problem in verdict.let_stand or []]


def excusing(finding: Finding, allowed: Collection[Problem]) -> Finding:
    """A ruling holds for those words in that very sentence, wherever in the story it moves."""
    keys = {(problem.text, problem.words) for problem in allowed}
    verdict = finding.verdict
    excused = [each for each in verdict.problems if each.rule == WORDING and (each.text, each.words) in keys]
    if not excused:
        return finding
    problems = [each for each in verdict.problems if each not in excused]
    verdict = verdict.model_copy(update={"passed": not problems, "problems": problems, "let_stand": excused})
    return finding.model_copy(update={"verdict": verdict})


def let_stand(archive: Archive, story_id: int, problems: Sequence[Problem]) -> Ticket:
    """`problems` are the checker's own, of the filed draft or of one that is being written."""
    if not problems:
        raise Refusal("The checker has no quarrel with that wording.")
    if other := next((problem for problem in problems if problem.rule != WORDING), None):
        raise Refusal(f"Only words that the checker does not know can be let stand, and not this: {other}")
    with archive.transaction():
        story = ticket(archive, story_id)
        note = listed([f"{problem.words or problem.text}" for problem in problems])
        ruling = Verdict(passed=False, let_stand=list(problems))
        decision = Decision(revision=story.revision, actor=_ACTOR, action=_ACTION, note=note, verdict=ruling, at=now())
        stories.log_decision(archive, story_id, decision)
        if story.latest and story.stage == "editor":
            verdict = examine_for_editor(archive, story_id, story.latest.draft).verdict
            stories.set_verdict(archive, story_id, story.revision, verdict)
        return ticket(archive, story_id)
