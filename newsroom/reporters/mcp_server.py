"""Serves the reporter's tools over MCP. None of them can approve or print."""

import inspect
from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from newsroom.archive.database import Archive
from newsroom.config.home import open_colony
from newsroom.models.interface import compact
from newsroom.reporters import guest, tools
from newsroom.reporters.briefing import STANDING_ORDERS
from studio_schemas.errors import Refusal

_INSTRUCTIONS = (
    "The newsroom of a RimWorld colony's gossip paper. Start with list_assignments, which gives stories to write and,"
    " the first time, the house rules. File each with file_story, giving plainer fallback wordings. If it fails, send"
    " only the failing lines to mend_story. Only the player can print."
)


class _ServedColony:
    """The colony that the server started with. In an empty home, that is the first one to arrive."""

    def __init__(self, wanted: str | None) -> None:
        self._wanted = wanted
        self._folder: Path | None = None

    def open(self) -> Archive:
        archive = Archive(self._folder) if self._folder else open_colony(self._wanted)
        self._folder = archive.folder
        return archive


def build_server(wanted: str | None = None) -> MCPServer[Any]:
    colony = _ServedColony(wanted)
    try:
        colony.open().close()
    except Refusal:
        # A client shows a server that quits as a bare failure. A tool's error reaches the player.
        if wanted:
            raise
    server: MCPServer[Any] = MCPServer(
        "tattler", instructions=_INSTRUCTIONS, version=version("rimtattler"), log_level="WARNING"
    )
    readers: list[Callable[..., tools.Facts]] = [
        tools.search_records,
        tools.who_is,
        tools.count_records,
        tools.check_draft,
        guest.house_rules,
    ]
    writers: list[Callable[..., tools.Facts]] = [
        _with_rules_once(guest.list_assignments),
        guest.file_story,
        guest.mend_story,
    ]
    for function in readers + writers:
        hints = ToolAnnotations(read_only_hint=function in readers, destructive_hint=False, open_world_hint=False)
        server.add_tool(_served(function, colony), description=inspect.getdoc(function), annotations=hints)

    @server.prompt(title="Report for the Tattler")
    def house_rules() -> str:
        """The paper's voice and the rules that its fact-checker enforces."""
        return f"{STANDING_ORDERS}\n\nCall list_assignments, and write each story that it gives you."

    return server


def _with_rules_once(function: Callable[..., tools.Facts]) -> Callable[..., tools.Facts]:
    """Most clients show a prompt only if the player picks it, so the rules come with the first work as well."""
    is_briefed = False

    @wraps(function)
    def tool(archive: Archive, **arguments: object) -> tools.Facts:
        nonlocal is_briefed
        facts = function(archive, **arguments)
        if is_briefed:
            # One server may outlive many chats.
            return facts | {"next": f"{facts['next']} If you have not seen the house rules, call house_rules first."}
        is_briefed = True
        return guest.house_rules(archive) | facts

    return tool


def _served(function: Callable[..., tools.Facts], colony: _ServedColony) -> Callable[..., CallToolResult]:
    @wraps(function)
    def tool(**arguments: object) -> CallToolResult:
        try:
            with colony.open() as archive:
                facts = function(archive, **arguments)
        except Refusal as refusal:
            raise ToolError(str(refusal)) from refusal
        return CallToolResult(content=[TextContent(type="text", text=compact(facts))], structured_content=facts)

    _, *parameters = inspect.signature(function).parameters.values()
    tool.__dict__["__signature__"] = inspect.Signature(parameters, return_annotation=CallToolResult)
    return tool
