"""Tells Claude Desktop and Claude Code how to start our MCP server."""

import json
import os
import shlex
import shutil
import stat
import subprocess
import sys
from pathlib import Path
from typing import TypedDict

from newsroom.config.files import OWNER_ONLY, write_atomically
from newsroom.config.home import home_folder
from newsroom.config.programs import without_a_window
from studio_schemas.errors import Refusal

NAME = "tattler"
_DESKTOP_SETTINGS = "claude_desktop_config.json"
_CODE_TIMEOUT = 60


class ServerEntry(TypedDict):
    command: str
    args: list[str]
    env: dict[str, str]


def server_entry(colony_key: str | None = None) -> ServerEntry:
    if getattr(sys, "frozen", False):
        command, arguments = str(Path(sys.executable).with_name("tattler.exe")), ["mcp"]
    else:
        # -P keeps the folder that the client starts in off the import path.
        command, arguments = sys.executable, ["-P", "-m", "rimtattler", "mcp"]
    if colony_key:
        arguments += ["--colony", colony_key]
    return {"command": command, "args": arguments, "env": {"TATTLER_HOME": str(home_folder())}}


def connect_desktop(entry: ServerEntry) -> list[Path]:
    """Adds our entry to Claude Desktop's settings, and gives their files. What each held is kept beside it."""
    files = desktop_settings_files()
    if not files:
        raise Refusal("Claude Desktop was not found on this computer. Install it, open it once, and try again.")
    # All are read before any is written.
    for file, content in [(file.resolve(), _with_entry(file, entry)) for file in files]:
        mode = OWNER_ONLY
        if file.exists():
            if file.read_bytes() == content:
                continue
            mode = stat.S_IMODE(file.stat().st_mode)
            write_atomically(file.with_name(f"{file.name}.before-tattler"), file.read_bytes(), mode)
        write_atomically(file, content, mode)
    return files


def desktop_settings_files() -> list[Path]:
    """Those that exist, or else the one that Claude Desktop would make. None if it has never been opened.

    Its packaged Windows build reads a private copy where there is one. To make that copy would hide the shared file.
    """
    home = Path.home()
    local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData" / "Local")
    folders = [
        *sorted(local.glob("Packages/*Claude*/LocalCache/Roaming/Claude")),
        Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming", "Claude"),
        home / "Library" / "Application Support" / "Claude",
        home / ".config" / "Claude",
    ]
    files = [folder / _DESKTOP_SETTINGS for folder in folders if folder.is_dir()]
    return [file for file in files if file.exists()] or files[:1]


def _with_entry(file: Path, entry: ServerEntry) -> bytes:
    mend = "Nothing was changed. Mend it in a text editor, and try again."
    stored = file.read_bytes() if file.exists() else b""
    try:
        settings = json.loads(stored if stored.strip() else b"{}")
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{file} is not valid JSON: {error}. {mend}") from error
    if not isinstance(settings, dict) or not isinstance(servers := settings.get("mcpServers") or {}, dict):
        raise Refusal(f"{file} does not hold settings in the form that Claude Desktop writes. {mend}")
    return f"{json.dumps(settings | {'mcpServers': servers | {NAME: entry}}, indent=2)}\n".encode()


def code_line(entry: ServerEntry) -> str:
    """The command that adds us to Claude Code, for the player to paste."""
    return f"claude {_quoted(_code_arguments(entry))}"


def connect_code(entry: ServerEntry) -> None:
    """Through its own command, since a running Claude Code rewrites its settings file."""
    program = shutil.which("claude") or shutil.which("claude", path=Path.home() / ".local" / "bin")
    if not program:
        raise Refusal("Claude Code was not found on this computer. Install it, and try again.")
    done = _run(program, _code_arguments(entry))
    if done.returncode and "already exists" in done.stdout:
        _run(program, ["mcp", "remove", "--scope", "user", NAME])
        done = _run(program, _code_arguments(entry))
    if done.returncode:
        raise Refusal(f"Claude Code would not add Tattler. It said: {' '.join(done.stdout.split())[:500]}")


def _code_arguments(entry: ServerEntry) -> list[str]:
    # --env takes any number of values, so another option must stand between it and the name.
    variables = [f"{name}={value}" for name, value in entry["env"].items()]
    return ["mcp", "add", "--env", *variables, "--scope", "user", NAME, "--", entry["command"], *entry["args"]]


def _quoted(arguments: list[str]) -> str:
    if os.name != "nt":
        return shlex.join(arguments)
    # PowerShell drops a bare `--`, and cmd reads a bare `&` in a path. Both leave them alone in double quotes.
    return " ".join(each if each.lstrip("-").isalnum() else f'"{each}"' for each in arguments)


def _run(program: str, arguments: list[str]) -> subprocess.CompletedProcess[str]:
    command = [program, *arguments]
    try:
        return subprocess.run(
            # npm installs claude.cmd, whose arguments pass through cmd.
            _quoted(command) if os.name == "nt" else command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=_CODE_TIMEOUT,
            creationflags=without_a_window(),
        )
    except subprocess.TimeoutExpired:
        raise Refusal(f"Claude Code did not answer in {_CODE_TIMEOUT} seconds. Try again.") from None
