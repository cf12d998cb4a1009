"""The editor's own words."""

from pathlib import Path

import click

from rimtattler.commands.decide import let_stand_option
from rimtattler.options import colony_option, out_option, story_argument

file_option = click.option(
    "--file",
    type=click.Path(path_type=Path, allow_dash=True),
    help="Take the new text, or a draft in JSON, from this file, and open no editor.",
)


@click.command()
@story_argument
@file_option
@colony_option
def edit(story_id: int, file: Path | None, colony: str | None) -> None:
    """Write or reword a story in your text editor.

    Each sentence has a line of its own, ending in its record ids in square brackets or in [aside]. What you save is
    kept as a new draft, and is fact-checked like any other.

    \b
    Example:
      tattler edit 1 --file story.txt
    """
    from newsroom.config.home import open_colony
    from newsroom.workflow import edit as editing
    from rimtattler.terminal import print_story
    from rimtattler.text_editor import rewritten

    with open_colony(colony) as archive:
        story = editing.editable(archive, story_id)
        with rewritten(archive, story, file) as draft:
            story = editing.edit(archive, story_id, draft, story.revision)
        print_story(archive, story)
    if not story.passed:
        raise SystemExit(1)


@click.command()
@story_argument
@file_option
@let_stand_option
@out_option
@colony_option
def correct(story_id: int, file: Path | None, let_stand: bool, out: Path | None, colony: str | None) -> None:
    """Correct a printed story in your text editor. The gazette shows what changed.

    \b
    Example:
      tattler correct 1 --file story.txt
    """
    from newsroom.config.home import open_colony
    from newsroom.gazette import build_gazette
    from newsroom.workflow import correct as correcting
    from rimtattler.questions import ask_about_wording
    from rimtattler.terminal import print_problems
    from rimtattler.text_editor import rewritten

    with open_colony(colony) as archive:
        story, _ = correcting.amendable(archive, story_id, "corrected")
        with rewritten(archive, story, file) as draft:
            if let_stand:
                ask_about_wording(archive, story_id, correcting.examine_correction(archive, story_id, draft).verdict)
            print_problems(correcting.examine_correction(archive, story_id, draft).verdict.problems, draft)
            correcting.correct(archive, story_id, draft, story.revision)
        click.echo(f"Story {story_id} is corrected.\n{build_gazette(archive, out) / 'index.html'}")
