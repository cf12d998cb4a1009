"""The newsroom as the terminal shows it: stories, verdicts, the reporters at work and the press."""

import sys
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rimtattler.hints import as_typed
from rimtattler.tables import plain, print_records
from studio_schemas.errors import Refusal

if TYPE_CHECKING:
    from newsroom.archive.database import Archive
    from newsroom.archive.deliveries import Delivery
    from newsroom.config.settings import ReporterName
    from newsroom.models.spending import Budget
    from studio_schemas.desk import Ticket
    from studio_schemas.draft import Draft, Problem
    from studio_schemas.record import Record

# A file of drafts for the checker, or one manuscript.
MAX_FILE_BYTES = 100_000_000


def say(line: str) -> None:
    click.echo(as_typed(plain(line)), err=True)


def explained(refusal: Refusal) -> str:
    return as_typed(plain(f"{refusal} {refusal.hint}".strip()))


def delivered(delivery: "Delivery") -> str:
    advice = {
        "failed": "`tattler publish` tries again.",
        "unknown": "If it did not arrive, run `tattler publish --resend`.",
    }
    return as_typed(plain(f"{delivery} {advice.get(delivery.state, '')}".strip()))


def read_text(path: Path) -> str:
    """The text of a file, or of standard input for "-"."""
    try:
        with click.open_file(str(path), encoding="utf-8-sig") as file:
            text: str = file.read(MAX_FILE_BYTES + 1)
    except UnicodeDecodeError as error:
        raise Refusal(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error
    if len(text) > MAX_FILE_BYTES:
        raise Refusal(f"{path} is over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
    return text


def print_problems(problems: Iterable["Problem"], draft: "Draft") -> None:
    """In the order of the story."""
    sentences = dict(draft.sentences())
    order = {where: index for index, where in enumerate(["story", "headline", "dek", *sentences])}
    for problem in sorted(problems, key=lambda problem: order.get(problem.where, 0)):
        click.echo(plain(f"  {place(problem.where)} ({problem.rule}): {problem.text}".rstrip(": ")))
        advice = [problem.reason, *filter(None, [problem.fix])]
        if (sentence := sentences.get(problem.where)) and not (sentence.records or sentence.aside):
            advice.append("End its line with record ids, as in [tale-7], or with [aside].")
        if problem.suggested_records:
            advice.append(f"These would back it: {' '.join(problem.suggested_records)}")
        for line in advice:
            click.echo(as_typed(plain(f"      {line}")))


def place(where: str) -> str:
    """A place in a story as people count it, from 1. The checker counts from 0."""
    paragraph, _, sentence = where.partition(".")
    return (
        f"Paragraph {int(paragraph) + 1}, sentence {int(sentence) + 1}"
        if paragraph.isdecimal() and sentence.isdecimal()
        else where.capitalize()
    )


def print_story(archive: "Archive", story: "Ticket", receipts: bool = False) -> None:
    from newsroom.copydesk.flags import flags
    from newsroom.workflow.cuts import cut_note

    click.echo(f"\nStory {story.id} · {story.pitch.section} · {story.stage} · draft {story.revision}")
    click.secho(plain(story.title), bold=True)
    if story.reload:
        click.echo(story.reload.explanation)
    if story.latest:
        draft = story.latest.draft
        click.echo(plain(f"{draft.dek}\nBy {story.latest.byline}".strip()))
        for paragraph in draft.paragraphs:
            click.echo("\n" + click.wrap_text(plain(" ".join(sentence.text for sentence in paragraph))))
        if receipts:
            click.echo()
            print_records(_receipts(archive, story, draft))
        if story.latest.verdict and story.latest.verdict.problems:
            click.echo("\nThe fact-check found:")
            print_problems(story.latest.verdict.problems, draft)
            if all(problem.rule == "wording" for problem in story.latest.verdict.problems):
                click.echo(as_typed(f"`tattler approve {story.id} --let-stand` keeps such words as your own colour."))
        for problem in (story.latest.verdict and story.latest.verdict.let_stand) or []:
            click.echo(plain(f"\nYour own colour, and not proved: “{problem.words}”."))
        if note := cut_note(archive, story):
            click.echo(plain(f"\nCut from the reporter's third draft: {note}"))
        for flag in flags(archive, story.id, story.revision):
            click.echo(plain(f"\nThe copy desk doubts “{flag.text}” {' '.join(flag.reasons)}"))
    if story.jam:
        click.echo(plain(f"\nWaiting: {story.jam}"))


def _receipts(archive: "Archive", story: "Ticket", draft: "Draft") -> list["Record"]:
    """Sentence by sentence, with the proofs of each first. A printed story has them as they were at the press."""
    from newsroom.archive.prints import printed_receipts, printed_story
    from newsroom.checks.checking import examine
    from newsroom.workflow.press import receipts_for
    from studio_schemas.draft import Finding, Verdict

    if story.stage == "printed":
        receipts, printed = printed_receipts(archive, story.id), printed_story(archive, story.id)
        finding, draft = Finding(verdict=Verdict(passed=True), proofs=printed.proofs), printed.draft()
        counts = [tally.ref for tally in printed.head_records]
    else:
        finding = examine(archive, draft)
        receipts = {each.id: each for each in receipts_for(archive, draft, finding)}
        counts = [tally.id for tallies in finding.tallies.values() for tally in tallies]
    cited = [id for where, sentence in draft.sentences() for id in finding.proofs_first(where, sentence.records)]
    return [receipts[id] for id in dict.fromkeys([*cited, *counts]) if id in receipts]


def run_shift(
    archive: "Archive",
    reporter: "ReporterName | None",
    only: Collection[int] | None = None,
    budget: "Budget | None" = None,
) -> bool:
    """Drafts what is waiting. False if a jam kept every story from the editor."""
    from newsroom.config.settings import load_settings
    from newsroom.models.spending import Budget
    from newsroom.workflow.cuts import cut_note
    from newsroom.workflow.drafting import work

    def tell(story: "Ticket") -> None:
        outcome = {"editor": "passed the fact-check", "spiked": "spiked after three failed drafts"}
        say(f"  Story {story.id}, {outcome.get(story.stage, 'waiting')}: {story.title}")
        if note := cut_note(archive, story):
            say(f"    Cut from its third draft: {note}")

    settings = load_settings()
    budget = budget or Budget(settings.spending_cap)
    stories = work(archive, settings, reporter, only=only, announce=say, on_done=tell, budget=budget)
    if budget.spent:
        say("`tattler costs` has the detail.")
    jams = dict.fromkeys(story.jam for story in stories if story.jam)
    for jam in jams:
        say(jam)
    if jams:
        say("`tattler report` tries again, and `--reporter wire` needs no model. The settings are in tattler.toml.")
    return not jams or any(story.stage == "editor" for story in stories)


def press(archive: "Archive", out: Path | None, if_nothing: str) -> bool:
    """False if the press stopped for an approved story that no longer passes."""
    from newsroom.config.settings import load_settings, stray_tables
    from newsroom.workflow.edition import go_to_press
    from newsroom.workflow.press import running_order
    from studio_schemas.wording import counted

    run, front_page, deliveries = go_to_press(archive, out)
    for story in run.returned:
        say(f"Story {story.id} no longer passes against the archive, and is back with the editor.")
    if run.edition:
        click.echo(f"Printed No. {run.edition.number}, with {counted(len(run.printed), 'story')}:")
        for printed in run.printed:
            click.echo(plain(f"  {printed.section}: {printed.headline}"))
    elif run.returned:
        rest = " `tattler print` prints the other approved stories without it." if running_order(archive) else ""
        click.echo(as_typed(f"Nothing was printed.{rest}"))
    else:
        click.echo(plain(if_nothing))
    for delivery in deliveries:
        say(delivered(delivery))
    if warning := stray_tables(load_settings()):
        say(warning)
    click.echo(plain(front_page))
    if sys.stdout.isatty() and not run.returned and (front_page.parent / "editions").exists():
        click.launch(str(front_page))
    return not run.returned
