"""The commands that look things up in the archive."""

from typing import TYPE_CHECKING

import click

from rimtattler.hints import as_typed
from rimtattler.options import colony_option, json_option

if TYPE_CHECKING:
    from studio_schemas.record import Standing


@click.command()
@click.argument("words", nargs=-1)
@click.option("--pawn", "--colonist", metavar="NAME", help="Only records that name this pawn.")
@click.option("--from-day", type=int, metavar="DAY", help="Only from this colony day on.")
@click.option("--to-day", type=int, metavar="DAY", help="Only up to this colony day.")
@click.option("--kind", help="A kind of record, such as letter; a topic, such as fight; a def name; or news.")
@click.option(
    "--standing", type=click.Choice(["current", "doubtful", "abandoned"]), default="current", show_default=True
)
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True, metavar="N", help="Records to a page.")
@click.option("--page", type=click.IntRange(1), default=1, metavar="N", help="The page to show.")
@colony_option
@json_option
def search(
    words: tuple[str, ...],
    pawn: str | None,
    from_day: int | None,
    to_day: int | None,
    kind: str | None,
    standing: "Standing",
    limit: int,
    page: int,
    colony: str | None,
    as_json: bool,
) -> None:
    """Search the records. With no words, list the newest.

    \b
    Example:
      tattler search brawl --from-day 5
    """
    from newsroom.archive import search as searching
    from newsroom.archive.people import known_pawns
    from newsroom.config.home import open_colony
    from rimtattler.tables import print_json, print_records

    offset = (page - 1) * limit
    with open_colony(colony) as archive:
        found = searching.search(
            archive,
            " ".join(words),
            pawn=known_pawns(archive, pawn)[0].id if pawn else None,
            from_day=from_day,
            to_day=to_day,
            kind=kind,
            limit=limit,
            offset=offset,
            standing=standing,
        )
    if as_json:
        print_json(found._asdict())
    elif found.records:
        print_records(found.records)
        last = offset + len(found.records)
        more = f" For more, add --page {page + 1}." if last < found.total else ""
        click.echo(f"{offset + 1:,} to {last:,} of {found.total:,}.{more}", err=True)
    else:
        click.echo(f"The {found.total:,} matches end before that page." if found.total else "No records match.")


@click.command()
@click.argument("name", nargs=-1)
@colony_option
@json_option
def who(name: tuple[str, ...], colony: str | None, as_json: bool) -> None:
    """Look up a pawn by any of their names. With no name, list the colony.

    \b
    Example:
      tattler who Ada
    """
    from newsroom.archive import people
    from newsroom.config.home import open_colony
    from rimtattler.tables import print_json, print_table
    from studio_schemas.particulars import standing_of

    with open_colony(colony) as archive:
        pawns = people.known_pawns(archive, " ".join(name)) if name else people.residents(archive)
        if as_json:
            print_json(pawns)
            return
        if len(pawns) != 1:
            rows = [
                (
                    each.name,
                    standing_of(each),
                    each.epithet.text if each.epithet else each.species,
                    each.gender,
                    each.age,
                    each.id,
                )
                for each in pawns
            ]
            print_table(["Name", "Status", "In short", "Gender", "Age", "Id"], rows)
        if pawns and (name or len(pawns) == 1):
            if len(pawns) > 1:
                click.echo()
            print_table([pawns[0].name, "", "Receipt"], people.particulars(archive, pawns[0]))


@click.command()
@click.option("--use", metavar="NAME", help="Make this colony the current one. Takes its name or its key.")
@json_option
def colonies(use: str | None, as_json: bool) -> None:
    """List the colonies in the archive, or switch to another.

    \b
    Example:
      tattler colonies
    """
    from newsroom.archive.colonies import list_colonies
    from newsroom.config.home import choose_colony, current_key, open_colony
    from rimtattler.tables import plain, print_json, print_table

    if use is not None:
        with open_colony(use) as archive:
            choose_colony(archive.key)
    found, current = list_colonies(lambda refusal: click.echo(plain(refusal), err=True)), current_key()
    if as_json:
        fields = [colony.model_dump(exclude={"series"}, exclude_none=True) for colony in found]
        print_json([each | {"current": each["colonyKey"] == current} for each in fields])
    elif found:
        rows = [
            ("*" if each.colony_key == current else "", each.name, each.colony_key, each.current_day, each.record_count)
            for each in found
        ]
        print_table(["", "Colony", "Key", "Day", "Records"], rows)
    else:
        click.echo(as_typed("There is no colony yet. Start with `tattler run SAVE`, or try `tattler run --sample`."))
