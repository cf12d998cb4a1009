import json

import click

from rimtattler.options import colony_option


@click.command()
@colony_option
@click.option(
    "--connect",
    type=click.Choice(["desktop", "code"]),
    help="Add Tattler to Claude Desktop or Claude Code, and stop.",
)
@click.option(
    "--setup",
    type=click.Choice(["desktop", "code"]),
    help="Print the set-up for Claude Desktop or Claude Code, with this machine's paths, and stop.",
)
def mcp(colony: str | None, connect: str | None, setup: str | None) -> None:
    """Serve the reporter's tools over stdio, so that Claude can report without an API key.

    \b
    Example:
      tattler mcp --connect desktop
    """
    if connect and setup:
        raise click.UsageError("Give only one of --connect and --setup.")
    if not (connect or setup):
        from newsroom.reporters.mcp_server import build_server

        build_server(colony).run()
        return
    from newsroom.config.home import open_colony
    from newsroom.reporters import mcp_clients

    if colony:
        with open_colony(colony) as archive:
            colony = archive.key
    entry = mcp_clients.server_entry(colony)
    if connect == "desktop":
        files = " and ".join(map(str, mcp_clients.connect_desktop(entry)))
        click.echo(f"Added Tattler to {files}. Quit Claude Desktop from its menu, and open it again.")
    elif connect == "code":
        mcp_clients.connect_code(entry)
        click.echo("Added Tattler to Claude Code. Its next session has the tools.")
    elif setup == "desktop":
        click.echo(json.dumps({"mcpServers": {mcp_clients.NAME: entry}}, indent=2))
    else:
        click.echo(mcp_clients.code_line(entry))
