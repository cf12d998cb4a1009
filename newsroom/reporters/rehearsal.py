"""Shows what a reporter would send, and what that would cost."""

from collections.abc import Sequence

from newsroom.archive.database import Archive
from newsroom.models.interface import Prompt, Request
from newsroom.models.prices import FREE, UNKNOWN, Usage
from newsroom.models.spending import dollars, estimate_tokens
from newsroom.reporters.agent import AgentReporter
from newsroom.reporters.interface import NoDraft, Reporter
from newsroom.reporters.local.reporter import LocalReporter
from newsroom.workflow.report import assignment_for
from newsroom.workflow.tickets import now
from studio_schemas.desk import Pitch, Ticket
from studio_schemas.errors import Refusal

# A usual story is checked, mended and filed, and is written out each time, with some thinking.
_USUAL_REQUESTS = 3
_USUAL_OUTPUT_TOKENS = 1500


def first_requests(
    archive: Archive, reporter: AgentReporter | LocalReporter, pitches: Sequence[Pitch]
) -> list[Request]:
    stories = (Ticket(id=0, uid="", stage="reporting", pitch=pitch, updated_at=now()) for pitch in pitches)
    return [reporter.opening(archive, assignment_for(archive, story)) for story in stories]


def rehearse(archive: Archive, reporter: Reporter, pitches: Sequence[Pitch], cap: float) -> str:
    if not pitches:
        return "There is no fresh news, so there is no prompt to show."
    if not isinstance(reporter, AgentReporter | LocalReporter):
        topics = [f"{pitch.section}: {pitch.topic}" for pitch in pitches]
        return "\n".join(
            [*topics, "The wire reporter has no prompt and costs $0.00. Add `--reporter claude` to see one."]
        )
    model = reporter.meter.model
    try:
        requests = first_requests(archive, reporter, pitches)
    except NoDraft as trouble:
        raise Refusal(f"{trouble} Spike the story that is waiting with none, and try again.") from trouble
    lines = ["=== The prompt that every story shares ===", requests[0].system]
    lines += [f"Tool {tool.name}: {tool.description}" for tool in requests[0].tools]
    total = 0.0
    for pitch, request in zip(pitches, requests, strict=True):
        tokens = estimate_tokens(model, request)
        written = _USUAL_OUTPUT_TOKENS * _USUAL_REQUESTS
        cost = model.price.of(Usage(0, tokens + written, tokens * (_USUAL_REQUESTS - 1), written))
        total += cost
        lines += ["", f"=== {pitch.topic} (about {tokens:,} tokens in the first request, {dollars(cost)} in all) ==="]
        lines += [turn.text for turn in request.turns[-1:] if isinstance(turn, Prompt)]
    lines += ["", f"Estimate for {model.name}: about {dollars(total)}."]
    if model.price != FREE:
        lines[-1] += f" That allows {_USUAL_REQUESTS} requests a story. The spending cap is {dollars(cap)}."
    if model.price is UNKNOWN:
        lines.append("This model's price is not on file, so it is counted at more than any that is.")
    return "\n".join(lines)
