from typing import TYPE_CHECKING

import click

from rimtattler.options import colony_option, json_option
from rimtattler.tables import plain, print_json, print_table
from studio_schemas.errors import Refusal

if TYPE_CHECKING:
    from newsroom.archive.database import Archive
    from studio_schemas.desk import Ticket


@click.command()
@click.argument("story", type=int, required=False)
@json_option
@colony_option
def costs(story: int | None, as_json: bool, colony: str | None) -> None:
    """Show the tokens and money that models have used, by story and in total.

    With STORY, shows each of its calls.

    \b
    Example:
      tattler costs
    """
    from newsroom.archive import model_calls
    from newsroom.config.home import open_colony
    from newsroom.models import spending
    from newsroom.workflow.tickets import ticket

    with open_colony(colony) as archive:
        by_story, total = model_calls.costs(archive)
        if story is not None:
            calls = model_calls.calls(archive, ticket(archive, story).id)
            if as_json:
                return print_json([dict(call) for call in calls])
            headers = ["When", "For", "Model", "Outcome", "Read", "To cache", "From cache", "Written", "Cost"]
            return print_table(headers, [(*call[:-1], spending.dollars(call["dollars"])) for call in calls])
        if as_json:
            stories = {story_id: spend._asdict() for story_id, spend in by_story.items()}
            return print_json({"stories": stories, "total": total._asdict()})
        if not total.calls:
            return click.echo("No model has been called for this colony, so it has cost nothing.")
        spends = [(story_id, ticket(archive, story_id).title, spend) for story_id, spend in by_story.items()]
    rows = [
        (*names, *spend[:-1], spending.dollars(spend.dollars)) for *names, spend in [*spends, (None, "Total", total)]
    ]
    return print_table(["Story", "Title", "Calls", "Tokens read", "From cache", "Tokens written", "Cost"], rows)


@click.command()
@colony_option
def columnists(colony: str | None) -> None:
    """List the columnists, with their beats, voices and notebooks.

    \b
    Example:
      tattler columnists
    """
    from newsroom.columnists import columnists_path, roster
    from newsroom.columnists.notebook import MAX_THREADS, notebooks
    from newsroom.config.home import colony_keys, open_colony

    books = {}
    if colony or colony_keys():
        with open_colony(colony) as archive:
            books = notebooks(archive)
    for key, columnist in roster().items():
        click.secho(plain(f"{columnist.name} ({key}): {', '.join(columnist.beats)}"), bold=True)
        click.echo(plain(f"  {columnist.voice}"))
        for thread in books.get(key, [])[:MAX_THREADS]:
            click.echo(plain(f"  - Edition {thread.last_edition}: {', after '.join(thread.headlines[:3])}"))
    click.echo(f"Add your own in {columnists_path()}", err=True)


@click.command("copy-desk")
@click.argument("stories", type=int, nargs=-1)
@click.option("--yes", is_flag=True, help="Go ahead after the estimate, without asking.")
@click.option("--rounds", is_flag=True, help="Show what each seat said in each round.")
@colony_option
def copy_desk(stories: tuple[int, ...], yes: bool, rounds: bool, colony: str | None) -> None:
    """Have model readers look for innuendo in the stories on the editor's desk, and show their flags.

    It gives its estimate first, and never reads one draft twice. Its seats are `copy_desk` in the settings.

    \b
    Example:
      tattler copy-desk 3 --rounds
    """
    from newsroom.archive import lookup
    from newsroom.archive.stories import tickets
    from newsroom.config.home import open_colony
    from newsroom.config.settings import load_settings
    from newsroom.copydesk.desk import CopyDesk, unread
    from newsroom.models.spending import Budget
    from newsroom.reporters.choose import may_spend
    from newsroom.reporters.interface import Jam
    from newsroom.workflow.tickets import ticket

    settings = load_settings()
    with open_colony(colony) as archive:
        named = [ticket(archive, story_id) for story_id in stories]
        if waiting := unread(archive, stories or None):
            desk = CopyDesk(settings, Budget(settings.spending_cap))
            if not (desk.is_free or may_spend(None, lookup.colony(archive))):
                raise Refusal("The sample spends no money unless you ask, with `tattler report --reporter claude`.")
            click.echo(desk.estimate(archive, waiting), err=True)
            if not (yes or desk.is_free or click.confirm("Go ahead?", err=True)):
                return
            try:
                desk.read_all(archive, waiting, lambda line: click.echo(plain(line), err=True))
            except Jam as jam:
                raise Refusal(plain(jam)) from jam
        shown = named or [story for story in tickets(archive, ["editor"]) if story.passed]
        if not shown:
            click.echo("No story is waiting on the editor's desk.", err=True)
        for story in shown:
            _print_review(archive, story, rounds)


def _print_review(archive: "Archive", story: "Ticket", rounds: bool) -> None:
    from newsroom.copydesk.flags import readings, review_of
    from rimtattler.terminal import place

    flags = review_of(archive, story.id, story.revision)
    if flags is None and not (story.stage == "editor" and story.passed):
        raise Refusal(
            f"The copy desk cannot read story {story.id}: it must pass the fact-check and be with the editor."
        )
    click.secho(plain(f"Story {story.id}: {story.title}"), bold=True)
    if not flags:
        click.echo("  Not read yet." if flags is None else "  No flags.")
    for flag in flags or []:
        click.echo(plain(f"  {place(flag.where)}, flagged by {flag.votes} of {flag.seats}: {flag.text}"))
        for reason in dict.fromkeys(flag.reasons):
            click.echo(plain(f"    - {reason}"))
    if not rounds:
        return
    for reading in readings(archive, story.id, story.revision):
        role = ", always arguing against" if reading.contrarian else ""
        click.echo(plain(f"  Round {reading.round}, seat {reading.seat} ({reading.model}{role})"))
        for where, opinion in reading.opinions.items():
            click.echo(plain(f"    {place(where)}, {'wrong' if opinion.wrong else 'fair'}: {opinion.reason}"))
