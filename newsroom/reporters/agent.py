"""The Claude reporter: an agent with the newsroom's tools and a fixed number of turns."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from pydantic import create_model

from newsroom.archive.database import Archive
from newsroom.checks.checking import check
from newsroom.columnists import columnist_of
from newsroom.models.conversation import Conversation, Move, NoAnswer
from newsroom.models.interface import Prompt, Request, Result, Tool, compact, quoted
from newsroom.models.spending import Meter
from newsroom.reporters import tools
from newsroom.reporters.briefing import HOW_TO_MEND, STANDING_ORDERS, reminder
from newsroom.reporters.dossier import dossier
from newsroom.reporters.interface import Assignment, Filing, Jam
from newsroom.reporters.patches import LinePatch, patched
from studio_schemas.draft import Draft, Sentence
from studio_schemas.errors import Refusal

MAX_REQUESTS = 6
MAX_CALLS_A_TURN = 8
# Thinking counts towards it. A whole story is about a thousand tokens.
_MAX_TOKENS = 8000


def file_story(
    archive: Archive,
    headline: str,
    dek: str,
    paragraphs: list[list[Sentence]],
    otherHeadlines: Sequence[str] = (),
    otherDeks: Sequence[str] = (),
) -> Draft:
    """Hands the story to the fact-checker, and ends your turn."""
    return tools.read_draft(archive, headline, dek, paragraphs, otherHeadlines, otherDeks)


_MEND = Tool("mend_story", HOW_TO_MEND, create_model("mend_story", lines=(list[LinePatch], ...)))
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (tools.search_records, tools.who_is, tools.count_records, tools.check_draft, file_story)
}
_PROGRESS = {
    "search_records": "Searching the records",
    "who_is": "Asking around",
    "count_records": "Counting",
    "check_draft": "Checking a draft",
}


class AgentReporter:
    name = "claude"
    side_by_side = 6

    def __init__(self, meter: Meter) -> None:
        self.meter = meter

    def opening(self, archive: Archive, assignment: Assignment) -> Request:
        text = f"{quoted('dossier', dossier(archive, assignment))}\n{reminder(columnist_of(assignment.story.pitch))}"
        return Request(STANDING_ORDERS, [*map(_tool, _FUNCTIONS), _MEND], [Prompt(text)], _MAX_TOKENS)

    def write(self, archive: Archive, assignment: Assignment) -> Filing:
        columnist = columnist_of(assignment.story.pitch)
        byline = f"{columnist.name}, written by Claude"
        ask = partial(self.meter.ask, archive, assignment.story.id, "reporting")
        conversation = Conversation(ask, self.opening(archive, assignment), MAX_REQUESTS)
        last_filed = assignment.story.latest.draft if assignment.story.latest else None
        last_checked: Draft | None = None
        while True:
            try:
                moves = conversation.moves()
            except (NoAnswer, Jam) as setback:
                # A draft that was paid for and never filed is still a draft, but a jam must not cost a failure.
                if last_checked and (isinstance(setback, NoAnswer) or check(archive, last_checked).passed):
                    return Filing(last_checked, byline)
                raise
            results = []
            for number, move in enumerate(moves):
                try:
                    outcome = _run(archive, move, number, last_checked or last_filed)
                except Refusal as refusal:
                    results.append(Result(move.call_id, compact({"error": str(refusal)}), failed=True))
                    continue
                if isinstance(outcome, Draft):
                    return Filing(outcome, byline)
                if move.tool == "check_draft":
                    last_checked = file_story(archive, **dict(move.arguments))
                assignment.say(_PROGRESS[move.tool])
                results.append(Result(move.call_id, compact(outcome)))
            hurry = (
                " This is your last turn: call file_story or mend_story now." if conversation.requests_left == 1 else ""
            )
            conversation.add(Prompt(reminder(columnist) + hurry, results))


def _run(archive: Archive, move: Move, number: int, last_draft: Draft | None) -> object:
    if number >= MAX_CALLS_A_TURN:
        raise Refusal(f"Only {MAX_CALLS_A_TURN} tool calls are run in one turn.")
    arguments = dict(move.arguments)
    if move.tool != _MEND.name:
        return _FUNCTIONS[move.tool](archive, **arguments)
    if last_draft is None:
        raise Refusal("There is no draft to mend yet. Call file_story.")
    return tools.with_real_ids(archive, patched(last_draft, arguments["lines"]))


@cache
def _tool(name: str) -> Tool:
    function = _FUNCTIONS[name]
    _, *parameters = inspect.signature(function).parameters.values()
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default) for each in parameters
    }
    return Tool(name, " ".join((function.__doc__ or "").split()), create_model(name, **fields))
