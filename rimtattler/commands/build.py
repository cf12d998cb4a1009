from pathlib import Path

import click

from rimtattler.options import colony_option, out_option


@click.command()
@out_option
@colony_option
def build(out: Path | None, colony: str | None) -> None:
    """Build the gazette from the printed stories.

    Prints the path of the front page. The folder must be new, empty or an earlier gazette.

    \b
    Example:
      tattler build --out gazette
    """
    from newsroom.config.home import open_colony
    from newsroom.gazette import build_gazette

    with open_colony(colony) as archive:
        click.echo(build_gazette(archive, out) / "index.html")
