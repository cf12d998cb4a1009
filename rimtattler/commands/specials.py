from pathlib import Path
from typing import TYPE_CHECKING

import click

from rimtattler.options import colony_option, expect_suffix, out_option

if TYPE_CHECKING:
    from newsroom.archive.database import Archive
    from studio_schemas.columns import SpecialKind

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("kind", required=False, type=click.Choice(["year", "memorial", "final"], case_sensitive=False))
@click.argument("which", metavar="[YEAR_OR_NAME]", nargs=-1)
@click.option("--file", type=_FILE, help="Write it as one .html file or a .png poster, and leave the gazette as it is.")
@click.option("--withdraw", is_flag=True, help="Take it out of the gazette.")
@out_option
@colony_option
def special(
    kind: "SpecialKind | None",
    which: tuple[str, ...],
    file: Path | None,
    withdraw: bool,
    out: Path | None,
    colony: str | None,
) -> None:
    """Print a special edition, or list those on offer.

    A year in review, a memorial, or the final edition of a colony that has died or left.

    \b
    Example:
      tattler special memorial Otto
    """
    if (file or withdraw) and not kind:
        raise click.UsageError("Say which special edition: year, memorial or final.")
    if file and withdraw:
        raise click.UsageError("Give only one of --file and --withdraw.")
    from frontpage.paths import special_path
    from newsroom.columns.register import Register
    from newsroom.config.files import write_atomically
    from newsroom.config.home import open_colony
    from newsroom.gazette import build_gazette, check_folder
    from newsroom.gazette.keepsakes import special_html, special_poster
    from newsroom.specials.offers import find_offer
    from newsroom.specials.press import print_special, special_for, withdraw_special
    from rimtattler.terminal import say

    with open_colony(colony) as archive:
        if kind is None:
            _list_offers(archive)
            return
        offer = find_offer(Register(archive), kind, " ".join(which))
        if file:
            expect_suffix(file, ".html", ".htm", ".png")
            found, is_poster = special_for(archive, offer), file.suffix.lower() == ".png"
            write_atomically(
                file, special_poster(archive, found) if is_poster else special_html(archive, found).encode()
            )
            click.echo(file)
            return
        check_folder(archive, out)
        if withdraw:
            withdraw_special(archive, offer.id)
            say(f"{offer.title} is withdrawn.")
            click.echo(build_gazette(archive, out) / "index.html")
        else:
            print_special(archive, offer)
            say(f"{offer.title} is {'in print already' if offer.is_printed else 'printed'}.")
            click.echo(build_gazette(archive, out) / special_path(offer.id))


@click.command("export-book")
@click.argument("file", type=_FILE)
@colony_option
def export_book(file: Path, colony: str | None) -> None:
    """Write the paper's whole run as one book, in HTML.

    Open it in a browser and print it, to paper or to PDF.

    \b
    Example:
      tattler export-book book.html
    """
    from newsroom.config.files import write_atomically
    from newsroom.config.home import open_colony
    from newsroom.gazette.keepsakes import book_html

    expect_suffix(file, ".html", ".htm")
    with open_colony(colony) as archive:
        write_atomically(file, book_html(archive).encode())
    click.echo(file)


def _list_offers(archive: "Archive") -> None:
    from newsroom.columns.register import Register
    from newsroom.specials.offers import offers
    from rimtattler.hints import program
    from rimtattler.tables import print_table

    if found := offers(Register(archive)):
        rows = [(each.title, each.state, f"{program()} special {each.command}") for each in found]
        print_table(["Edition", "State", "Command"], rows)
    else:
        click.echo("None yet. A review needs a whole year of 60 days, and a memorial needs a death.")
