import click

from rimtattler.options import colony_option
from rimtattler.tables import print_table


@click.command()
@click.option("--deeds", is_flag=True, help="List the deeds that a row can prove.")
@colony_option
def events(deeds: bool, colony: str | None) -> None:
    """Check your events.toml, and list the colony's modded events that have no row in it.

    \b
    Example:
      tattler events
    """
    from newsroom.archive.record_queries import unlisted_defs
    from newsroom.config.events_file import events_path, load_mod_events
    from newsroom.config.home import colony_keys, open_colony
    from studio_schemas.catalogue import all_events, is_built_in
    from studio_schemas.catalogue.deeds import DEEDS
    from studio_schemas.wording import counted

    if deeds:
        return click.echo("\n".join(sorted(DEEDS)))
    load_mod_events()
    rows = counted(sum(not is_built_in(name) for name in all_events()), "row")
    click.echo(f"{events_path()} {f'has {rows}' if events_path().exists() else 'does not exist yet'}.")
    if colony or colony_keys():
        with open_colony(colony) as archive:
            unlisted = [(f"[{kind}.{def_name}]", count, text) for kind, def_name, count, text in unlisted_defs(archive)]
        if unlisted:
            print_table(["No row yet", "Records", "The latest"], unlisted)
    return None
