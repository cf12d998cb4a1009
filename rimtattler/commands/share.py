from pathlib import Path

import click

from rimtattler.options import colony_option, expect_suffix, story_argument

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("export-edition")
@click.argument("file", type=_FILE)
@click.option("--edition", type=click.IntRange(min=1), metavar="N", help="Export this edition, not the latest.")
@colony_option
def export_edition(file: Path, edition: int | None, colony: str | None) -> None:
    """Write one edition as a single HTML file with its receipts inside, or its front page as a PNG picture.

    \b
    Example:
      tattler export-edition front-page.png
      tattler export-edition edition.html
    """
    from newsroom.config.files import write_atomically
    from newsroom.config.home import open_colony
    from newsroom.gazette.sharing import edition_html, edition_png

    expect_suffix(file, ".html", ".htm", ".png")
    with open_colony(colony) as archive:
        is_picture = file.suffix.lower() == ".png"
        write_atomically(file, edition_png(archive, edition) if is_picture else edition_html(archive, edition).encode())
    click.echo(file)


@click.command("export-picture")
@story_argument
@click.argument("file", type=_FILE)
@colony_option
def export_picture(story_id: int, file: Path, colony: str | None) -> None:
    """Draw a printed story as a PNG picture, to paste in a chat.

    \b
    Example:
      tattler export-picture 1 story.png
    """
    from newsroom.config.files import write_atomically
    from newsroom.config.home import open_colony
    from newsroom.gazette.sharing import story_png

    expect_suffix(file, ".png")
    with open_colony(colony) as archive:
        write_atomically(file, story_png(archive, story_id))
    click.echo(file)
