"""The commands that bring a colony's history in and out."""

from pathlib import Path

import click

from rimtattler.hints import as_typed
from rimtattler.options import colony_option, json_option
from studio_schemas.errors import Refusal


@click.command()
@click.argument("saves", metavar="SAVE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--ndjson", metavar="FILE", type=click.Path(path_type=Path), help="Also write what was read.")
def ingest(saves: tuple[Path, ...], ndjson: Path | None) -> None:
    """Add saves, folders of saves or NDJSON files to the archive.

    A refused file changes nothing, and the good files beside it still go in.

    \b
    Example:
      tattler ingest Autosave-1.rws Autosave-2.rws
    """
    from rimtattler.progress import ingest_with_progress

    if ndjson is None:
        ingest_with_progress(saves, is_result=True)
        return
    from newsroom.exchange.export import check_destination, export_ingested

    check_destination(ndjson)
    if ndjson.resolve() in map(Path.resolve, saves):
        raise Refusal(f"{ndjson} is one of the files to read. Give --ndjson another name.")
    export_ingested(ingest_with_progress(saves, is_result=True), ndjson)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@colony_option
def export(file: Path, colony: str | None) -> None:
    """Write the colony's whole archive and its stories as NDJSON.

    \b
    Example:
      tattler export colony.ndjson
    """
    from newsroom.config.home import open_colony
    from newsroom.exchange import export as exporting
    from studio_schemas.wording import counted

    with open_colony(colony) as archive:
        click.echo(f"Wrote {counted(exporting.export(archive, file), 'document')} to {file}.")


@click.command()
@click.argument("folders", metavar="[FOLDER]...", nargs=-1, type=click.Path(path_type=Path))
def watch(folders: tuple[Path, ...]) -> None:
    """Archive each save as the game writes it, until Ctrl-C.

    It starts with the saves that are already there. With no FOLDER it follows the game's own.

    \b
    Example:
      tattler watch
    """
    import threading
    from contextlib import suppress

    from newsroom.intake import watching
    from newsroom.intake.sources import save_folders
    from rimtattler.progress import announce
    from rimtattler.tables import plain

    followed = list(folders) or save_folders()
    if not followed:
        raise Refusal("Found no RimWorld save folder. Name it: `tattler watch FOLDER`.")
    for folder in followed:
        if not folder.is_dir():
            raise Refusal(f"{folder} is not a folder.")
    click.echo(f"Watching {', '.join(map(str, followed))}. Ctrl-C stops.", err=True)
    with suppress(KeyboardInterrupt):
        watching.watch(
            followed,
            threading.Event(),
            on_ingested=lambda ingested: announce(ingested, is_result=True),
            on_refused=lambda refusal: click.echo(plain(refusal), err=True),
        )


@click.command()
@click.argument("choice", required=False)
@click.option("--all", "every_save", is_flag=True, help="List every save that has been read, to choose from.")
@colony_option
@json_option
def reload(choice: str | None, every_save: bool, colony: str | None, as_json: bool) -> None:
    """Settle a doubtful reload.

    With no CHOICE it shows what is held back and lists the choices. You can choose again at any time.

    \b
    Example:
      tattler reload
    """
    from newsroom.archive import reloads
    from newsroom.archive.search import search
    from newsroom.config.home import open_colony
    from newsroom.workflow.aftermath import settle_reload
    from rimtattler.tables import plain, print_json, print_records, print_table
    from studio_schemas.wording import counted

    with open_colony(colony) as archive:
        if choice:
            for note in settle_reload(archive, choice.lower()):
                click.echo(plain(note), err=True)
        doubt, held = reloads.doubt(archive), reloads.held_back(archive)
        choices = doubt.choices if doubt else []
        if every_save:
            choices = reloads.save_choices(archive)
        if as_json:
            question = {"question": doubt and doubt.question, "choices": [each._asdict() for each in choices]}
            print_json(held | question)
            return
        if doubt:
            click.echo(f"New stories hold back {counted(doubt.held, 'record')}.\n")
            print_records(search(archive, standing="doubtful", limit=8, biggest_first=True).records)
            click.echo(as_typed(f"\n{doubt.question} Answer with `tattler reload CHOICE`.\n"))
        else:
            click.echo(f"Nothing is in doubt. Reloads have abandoned {counted(held['abandoned'], 'record')}.")
        if choices:
            print_table(["Choice", "Meaning"], choices)
