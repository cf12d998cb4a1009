"""The editor's rulings, and the press."""

from pathlib import Path

import click

from rimtattler.hints import as_typed
from rimtattler.options import colony_option, out_option, revision_option, story_argument

stories_argument = click.argument("story_ids", metavar="STORY...", nargs=-1, required=True, type=int)
let_stand_option = click.option(
    "--let-stand", is_flag=True, help="Ask, for each word that the checker does not know, whether to keep it as colour."
)


@click.command()
@stories_argument
@let_stand_option
@revision_option
@colony_option
def approve(story_ids: tuple[int, ...], let_stand: bool, revision: int | None, colony: str | None) -> None:
    """Send stories to press. Each must pass the fact-check.

    \b
    Example:
      tattler approve 1
    """
    from newsroom.config.home import open_colony
    from newsroom.workflow import decide
    from newsroom.workflow.tickets import expect
    from newsroom.workflow.wording import examine_for_editor

    with open_colony(colony) as archive:
        for story_id in dict.fromkeys(story_ids):
            if let_stand and (latest := expect(archive, story_id, "approved", ["editor"], revision).latest):
                from rimtattler.questions import ask_about_wording

                ask_about_wording(archive, story_id, examine_for_editor(archive, story_id, latest.draft).verdict)
            decide.approve(archive, story_id, revision)
            click.echo(f"Story {story_id} is approved.")
    click.echo(as_typed("`tattler print` prints the edition."))


@click.command("send-back")
@story_argument
@click.argument("note", nargs=-1, required=True)
@revision_option
@colony_option
def send_back(story_id: int, note: tuple[str, ...], revision: int | None, colony: str | None) -> None:
    """Return a story to the reporter with a note. It gets three new tries.

    The wire cannot read a note. Use `steer` for its stories.

    \b
    Example:
      tattler send-back 1 "Shorter, please."
    """
    from newsroom.config.home import open_colony
    from newsroom.workflow import decide

    with open_colony(colony) as archive:
        decide.send_back(archive, story_id, " ".join(note), revision)
    click.echo(as_typed(f"Story {story_id} is back with the reporter. `tattler report` has it redrafted."))


@click.command()
@story_argument
@click.argument("choice", nargs=-1)
@revision_option
@colony_option
def steer(story_id: int, choice: tuple[str, ...], revision: int | None, colony: str | None) -> None:
    """Have a story redone: shorter, longer, with no jokes, from another angle or about another person.

    The wire takes these in place of a note. With no choice, it lists those that the story has.

    \b
    Example:
      tattler steer 1 shorter
    """
    from newsroom.config.home import open_colony
    from newsroom.workflow import steer as steering
    from newsroom.workflow.tickets import ticket
    from rimtattler.tables import plain

    with open_colony(colony) as archive:
        if choice:
            steering.steer(archive, story_id, " ".join(choice), revision)
            click.echo(as_typed(f"Story {story_id} is back with the reporter. `tattler report` has it redrafted."))
        else:
            labels = [label for _, label in steering.choices(archive, ticket(archive, story_id))]
            click.echo(plain("\n".join(labels) or f"The wire has no other way to tell story {story_id}."))


@click.command()
@stories_argument
@revision_option
@colony_option
def spike(story_ids: tuple[int, ...], revision: int | None, colony: str | None) -> None:
    """Drop stories. Their drafts are kept, and `send-back` or `edit` revives one.

    \b
    Example:
      tattler spike 1
    """
    from newsroom.config.home import open_colony
    from newsroom.workflow import decide

    with open_colony(colony) as archive:
        for story_id in dict.fromkeys(story_ids):
            decide.spike(archive, story_id, revision)
            click.echo(f"Story {story_id} is spiked.")


@click.command("print")
@click.argument("order", metavar="[STORY]...", nargs=-1, type=int)
@out_option
@colony_option
def print_approved(order: tuple[int, ...], out: Path | None, colony: str | None) -> None:
    """Print the approved stories as a new edition. Any that you name come first, in that order.

    \b
    Example:
      tattler print
    """
    from newsroom.config.home import open_colony
    from newsroom.workflow.press import arrange
    from rimtattler.terminal import press

    with open_colony(colony) as archive:
        if order:
            arrange(archive, order)
        if not press(archive, out, "No story is approved, so there is no new edition."):
            raise SystemExit(1)


@click.command()
@story_argument
@click.confirmation_option(prompt="A retraction cannot be undone. Retract the story?")
@out_option
@colony_option
def retract(story_id: int, out: Path | None, colony: str | None) -> None:
    """Withdraw a printed story. The gazette says that it was retracted.

    \b
    Example:
      tattler retract 1 --yes
    """
    from newsroom.config.home import open_colony
    from newsroom.gazette import build_gazette
    from newsroom.workflow import correct

    with open_colony(colony) as archive:
        correct.retract(archive, story_id)
        click.echo(f"Story {story_id} is retracted.\n{build_gazette(archive, out) / 'index.html'}")
