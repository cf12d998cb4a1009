"""Connects the Claude apps to the reporter's tools."""

from starlette.responses import Response

from newsroom.reporters.mcp_clients import connect_code, connect_desktop, server_entry
from studio.requests import StudioRequest, action


def desktop(request: StudioRequest) -> Response:
    connect_desktop(server_entry())
    return request.done("/settings", "Connected. Quit Claude Desktop from its menu, and open it again.")


def code(request: StudioRequest) -> Response:
    connect_code(server_entry())
    return request.done("/settings", "Connected. The next session of Claude Code has Tattler’s tools.")


ROUTES = [action("/connect/desktop", desktop), action("/connect/code", code)]
