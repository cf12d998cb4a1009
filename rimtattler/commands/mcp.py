import json
import sys

import click

from rimtattler.options import colony_option


@click.command()
@colony_option
@click.option(
    "--setup",
    type=click.Choice(["desktop", "code"]),
    help="Print the set-up for Claude Desktop or Claude Code, with this machine's paths, and stop.",
)
def mcp(colony: str | None, setup: str | None) -> None:
    """Serve the reporter's tools over stdio, so that Claude can report without an API key.

    \b
    Example:
      tattler mcp --setup desktop
    """
    if setup is None:
        from newsroom.reporters.mcp_server import build_server

        build_server(colony).run()
        return
    import os
    import shlex

    from newsroom.config.home import home_folder, open_colony

    # -P keeps the folder that the client starts in off the import path.
    arguments = ["-P", "-m", "rimtattler", "mcp"]
    if colony:
        with open_colony(colony) as archive:
            arguments += ["--colony", archive.key]
    if setup == "desktop":
        server = {"command": sys.executable, "args": arguments, "env": {"TATTLER_HOME": str(home_folder())}}
        click.echo(json.dumps({"mcpServers": {"tattler": server}}, indent=2))
        return
    quote = '"{}"'.format if os.name == "nt" else shlex.quote
    home, python = quote(f"TATTLER_HOME={home_folder()}"), quote(sys.executable)
    click.echo(f"claude mcp add --env {home} --scope user tattler -- {python} {' '.join(arguments)}")
