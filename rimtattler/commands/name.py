import click

from rimtattler.options import colony_option


@click.command()
@click.argument("words", metavar="[NAME]", nargs=-1)
@colony_option
def name(words: tuple[str, ...], colony: str | None) -> None:
    """Name the paper, or see its name and some suggestions.

    \b
    Example:
      tattler name "The Bog Bugle"
    """
    from newsroom.archive import lookup
    from newsroom.config.home import open_colony
    from newsroom.config.settings import load_settings
    from newsroom.gazette.masthead import name_the_paper, paper_name, suggested_names
    from rimtattler.tables import plain
    from rimtattler.terminal import say

    with open_colony(colony) as archive:
        if words:
            click.echo(plain(name_the_paper(archive, " ".join(words))))
            say("`tattler build` puts it on the masthead.")
            return
        found = lookup.colony(archive)
        current = paper_name(found, load_settings().colony(archive.key))
        click.echo(plain(current))
        say(f"Or perhaps: {', '.join(each for each in suggested_names(found) if each != current)}.")
