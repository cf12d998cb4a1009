"""Which reporter writes, and the line that tells the player so."""

from typing import NamedTuple

from newsroom.config.credentials import KEY_VARIABLE, has_key
from newsroom.config.settings import ReporterName, Settings
from newsroom.models.spending import Budget, Meter, dollars
from newsroom.reporters.interface import Reporter
from studio_schemas.colony import Colony


class ReporterChoice(NamedTuple):
    reporter: Reporter
    announcement: str


def may_spend(wanted: ReporterName | None, colony: Colony) -> bool:
    """Whether a paid model may be used. For the sample, only if this run asks for Claude."""
    return wanted == "claude" or not colony.invented


def is_the_wire(settings: Settings, wanted: ReporterName | None, colony: Colony) -> bool:
    """Whether it is the wire that would write. It takes steering, and cannot read a note."""
    name = wanted or settings.reporter
    return name == "wire" or (name == "auto" and not has_key()) or (name != "local" and not may_spend(wanted, colony))


def choose_reporter(
    settings: Settings, wanted: ReporterName | None, colony: Colony, budget: Budget | None = None
) -> ReporterChoice:
    budget = budget or Budget(settings.spending_cap)
    name = wanted or settings.reporter
    if name == "auto" and not has_key():
        return _wire(f"No {KEY_VARIABLE} is set, so the")
    if name == "wire":
        return _wire("The")
    if name == "local":
        from newsroom.models.local import LocalModel
        from newsroom.reporters.local.reporter import LocalReporter

        reporter = LocalReporter(Meter(LocalModel(settings.local_url, settings.local_model), budget))
        return ReporterChoice(reporter, f"The local model at {settings.local_url} is reporting.")
    if not may_spend(wanted, colony):
        return _wire("The sample spends no money unless a command asks for Claude by name, so the")
    from newsroom.models.claude import Claude
    from newsroom.reporters.agent import AgentReporter

    announcement = f"Claude ({settings.model}) is reporting, under a spending cap of {dollars(budget.cap)}."
    return ReporterChoice(AgentReporter(Meter(Claude(settings.model), budget)), announcement)


def _wire(opening: str) -> ReporterChoice:
    from newsroom.reporters.wire.reporter import WireReporter

    return ReporterChoice(WireReporter(), f"{opening} wire reporter is writing. It follows rules, and costs nothing.")
