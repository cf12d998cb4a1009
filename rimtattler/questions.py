"""What `run` asks the player in a terminal."""

import click

from newsroom.archive import lookup, reloads
from newsroom.archive.database import Archive
from newsroom.archive.stories import tickets
from newsroom.config.settings import ReporterName, load_settings
from newsroom.gazette.masthead import is_yet_to_be_named, name_the_paper, suggested_names
from newsroom.models.spending import Budget
from newsroom.reporters.choose import is_the_wire
from newsroom.workflow import decide, edit, steer
from newsroom.workflow.aftermath import settle_reload
from newsroom.workflow.tickets import ticket
from newsroom.workflow.wording import examine_for_editor, let_stand
from rimtattler.tables import plain
from rimtattler.terminal import explained, print_story, run_shift, say
from rimtattler.text_editor import rewritten
from studio_schemas.desk import Ticket
from studio_schemas.draft import WORDING, Verdict
from studio_schemas.errors import Refusal

_RULINGS = "\n[a]pprove, [e]dit, [s]pike, send [b]ack, see [r]eceipts or [l]eave it"


def ask_about_reloads(archive: Archive) -> None:
    """Asks the player to settle doubtful reloads. It comes before drafting, since they hold news back."""
    while doubt := reloads.doubt(archive):
        say(f"\n{doubt.question}")
        for number, choice in enumerate(doubt.choices, 1):
            say(f"  {number}. {choice.label}")
        say("  0. Decide later, and leave those records out.")
        number = click.prompt("Which", type=click.IntRange(0, len(doubt.choices)), err=True)
        if not number:
            return
        for note in settle_reload(archive, doubt.choices[number - 1].key):
            say(note)


def ask_for_a_name(archive: Archive) -> None:
    colony = lookup.colony(archive)
    if not is_yet_to_be_named(archive, colony, load_settings().colony(archive.key)):
        return
    suggestions = {str(number): name for number, name in enumerate(suggested_names(colony), 1)}
    say("\nYour paper needs a name.")
    for number, name in suggestions.items():
        say(f"  {number}. {name}")
    while True:
        typed = click.prompt("Pick a number, or type your own", "1", err=True).strip()
        if typed.isdecimal() and len(typed) == 1 and typed not in suggestions:
            say(f"There is no suggestion {typed}.")
            continue
        try:
            say(f"{name_the_paper(archive, suggestions.get(typed, typed))} it is. `tattler name` changes it.\n")
            return
        except Refusal as refusal:
            say(explained(refusal))


def ask_about_wording(archive: Archive, story_id: int, verdict: Verdict) -> None:
    """Offers to let each unknown word stand, if nothing else is wrong with the story."""
    for problem in verdict.problems if all(each.rule == WORDING for each in verdict.problems) else []:
        say(f"\n{problem}")
        if click.confirm(plain(f"Print “{problem.words}” as your own colour, and not as proved?"), err=True):
            let_stand(archive, story_id, [problem])


def ask_the_editor(archive: Archive, reporter: ReporterName | None, budget: Budget) -> None:
    try:
        for waiting in tickets(archive, ["editor"]):
            # An edit or a redraft brings the story straight back.
            while (story := ticket(archive, waiting.id)).stage == "editor":
                print_story(archive, story)
                try:
                    if not _rule_on(archive, story, reporter, budget):
                        break
                except Refusal as refusal:
                    say(explained(refusal))
    except (click.Abort, KeyboardInterrupt):
        say("\nYour rulings so far are kept. `tattler print` prints what you approved, and `tattler run` goes on.")
        raise


def _rule_on(archive: Archive, story: Ticket, reporter: ReporterName | None, budget: Budget) -> bool:
    """False if the editor leaves it for later."""
    while (answer := click.prompt(_RULINGS, type=click.Choice(list("aesbrl"), False), show_choices=False)) == "r":
        print_story(archive, story, receipts=True)
    if answer == "a":
        assert story.latest
        ask_about_wording(archive, story.id, examine_for_editor(archive, story.id, story.latest.draft).verdict)
        decide.approve(archive, story.id, story.revision)
        say(f"Story {story.id} is approved.")
    elif answer == "s":
        decide.spike(archive, story.id, story.revision)
        say(f"Story {story.id} is spiked.")
    elif answer == "e":
        with rewritten(archive, story) as draft:
            edit.edit(archive, story.id, draft, story.revision)
    elif answer == "l":
        say(f"Story {story.id} stays on your desk.")
    elif _send_back(archive, story, reporter):
        say(f"Story {story.id} is back with the reporter.")
        run_shift(archive, reporter, [story.id], budget)
    return answer != "l"


def _send_back(archive: Archive, story: Ticket, reporter: ReporterName | None) -> bool:
    """With a note for a model, and with a choice for the wire. False if the editor thinks better of it."""
    takes_notes = not is_the_wire(load_settings(), reporter, lookup.colony(archive))
    choices = [] if takes_notes else steer.choices(archive, story)
    for number, (_, label) in enumerate(choices, 1):
        say(f"  {number}. {label}")
    question = "Which" if choices else "Your note to the reporter"
    typed = click.prompt(f"{question}, or Enter to go back", "", show_default=False).strip()
    keys = (
        key for number, (key, label) in enumerate(choices, 1) if typed.casefold() in (str(number), label.casefold())
    )
    if key := next(keys, None):
        steer.steer(archive, story.id, key, story.revision)
    elif typed:
        decide.send_back(archive, story.id, typed, story.revision)
        if not takes_notes:
            say("The wire cannot read a note, so it only writes the story in other words.")
    return bool(typed)
