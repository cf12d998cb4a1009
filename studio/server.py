"""Serves the studio on loopback."""

import secrets
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from studio.app import create_app
from studio.app_state import AppState
from studio.guard import LOOPBACK, AccessGuard
from studio_schemas.errors import Refusal

USUAL_PORT = 8642


def serve(port: int | None, colony: str | None, on_listening: Callable[[str], None]) -> None:
    """Runs until Ctrl-C or Quit. `on_listening` gets the login link as soon as the link will work."""
    with listen(port) as listener, AppState(colony) as state:
        server, link = build_server(listener, state)
        on_listening(link)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def build_server(listener: socket.socket, state: AppState) -> tuple[uvicorn.Server, str]:
    """The server and its login link."""
    port, token = listener.getsockname()[1], secrets.token_urlsafe(32)
    config = uvicorn.Config(
        AccessGuard(create_app(state), port, token),
        # An access log would hold the token.
        access_log=False,
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)

    def stop_serving() -> None:
        server.should_exit = True

    state.quit = stop_serving
    return server, f"http://{LOOPBACK}:{port}/login?token={token}"


def listen(port: int | None) -> socket.socket:
    """With no port given, the usual one if it is free, and else any."""
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise Refusal(
            f"Port {port} is busy or not allowed.", hint="Give --port another, or 0 for any free one."
        ) from error
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
