"""Connecting the Claude apps keeps all that the player had set, and works from where each really reads."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from studio_client import open_studio  # noqa: F401

SETTINGS = "claude_desktop_config.json"
THEIRS = {"preferences": {"name": "Zoë 李"}, "mcpServers": {"other": {"command": "npx", "env": {"KEY": "hush"}}}}
# Keeps its servers beside itself, and like Claude Code will not add a name twice.
CLAUDE_CODE = """
import json, pathlib, sys
stored = pathlib.Path(__file__).with_name("servers.json")
if sys.argv[2] == "remove":
    stored.unlink()
elif stored.exists():
    sys.exit("MCP server tattler already exists in user config")
else:
    stored.write_text(json.dumps(sys.argv[1:]))
"""


@pytest.fixture
def claude_code(tmp_path, monkeypatch):
    """The folder of a stand-in for the `claude` command, which is then the only thing on the PATH."""
    (folder := tmp_path / "npm bin").mkdir()
    (folder / "stand_in.py").write_text(CLAUDE_CODE, encoding="utf-8")
    monkeypatch.setenv("STAND_IN_PYTHON", sys.executable)
    if os.name == "nt":
        (folder / "claude.cmd").write_bytes(b'@"%STAND_IN_PYTHON%" "%~dp0stand_in.py" %*\r\n')
    else:
        (folder / "claude").write_bytes(b'#!/bin/sh\nexec "$STAND_IN_PYTHON" "${0%/*}/stand_in.py" "$@"\n')
        (folder / "claude").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture
def shared_file():
    return Path(os.environ["APPDATA"], "Claude", SETTINGS)


@pytest.fixture
def packaged_file():
    return Path(os.environ["LOCALAPPDATA"], "Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude", SETTINGS)


def store(file, content=None):
    file.parent.mkdir(parents=True, exist_ok=True)
    if content is not None:
        file.write_bytes(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_entry_joins_the_players_own_settings(tattler, shared_file, packaged_file, encoding):
    original = json.dumps(THEIRS, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    entry = json.loads(tattler("mcp", "--setup", "desktop").stdout)["mcpServers"]
    for file in (shared_file, packaged_file):
        store(file, original)
    for _ in range(2):
        assert str(packaged_file) in tattler("mcp", "--connect", "desktop").stdout
    for file in (shared_file, packaged_file):
        assert json.loads(file.read_bytes()) == THEIRS | {"mcpServers": THEIRS["mcpServers"] | entry}
        assert file.with_name(f"{SETTINGS}.before-tattler").read_bytes() == original


def test_the_packaged_build_gets_a_file_only_where_that_would_hide_none(tattler, shared_file, packaged_file):
    store(packaged_file)
    store(shared_file, b"\r\n")
    tattler("mcp", "--connect", "desktop")
    assert b"tattler" in shared_file.read_bytes() and not packaged_file.exists()
    shared_file.unlink()
    tattler("mcp", "--connect", "desktop")
    assert b"tattler" in packaged_file.read_bytes() and not shared_file.exists()


@pytest.mark.parametrize("content", [b'{"a": 1,}', b"[]", b'{"mcpServers": [1]}', b'{"a": "\xe9"}'])
def test_settings_that_cannot_be_read_are_named_and_nothing_changes(tattler, shared_file, packaged_file, content):
    store(packaged_file, b"{}")
    store(shared_file, content)
    assert str(shared_file) in tattler("mcp", "--connect", "desktop", status=1).stderr
    assert (packaged_file.read_bytes(), shared_file.read_bytes()) == (b"{}", content)


@pytest.mark.parametrize("client", ["desktop", "code"])
def test_an_app_that_is_not_installed_is_named(tattler, client, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert f"Claude {client.title()} was not found" in tattler("mcp", "--connect", client, status=1).stderr


def test_claude_code_gets_the_printed_line_and_a_second_connection_replaces_the_first(
    tattler, claude_code, tmp_path, monkeypatch
):
    tattler("mcp", "--connect", "code")
    monkeypatch.setenv("TATTLER_HOME", str(home := tmp_path / "Zoë&Bo's"))
    tattler("mcp", "--connect", "code")
    given = json.loads((claude_code / "servers.json").read_bytes())
    assert given[:9] == [
        "mcp",
        "add",
        "--env",
        f"TATTLER_HOME={home}",
        "--scope",
        "user",
        "tattler",
        "--",
        sys.executable,
    ]
    (claude_code / "servers.json").unlink()
    subprocess.run(tattler("mcp", "--setup", "code").stdout.strip(), shell=True, check=True)
    assert json.loads((claude_code / "servers.json").read_bytes()) == given


def test_the_studio_connects_both(open_studio, claude_code, shared_file):
    editor = open_studio()
    assert "not found" in editor.post("/connect/desktop", 400)["error"]
    store(shared_file)
    for client in ("desktop", "code"):
        assert "Connected." in editor.page(editor.post(f"/connect/{client}")["location"]).body.get("data-flash")
    assert b"rimtattler" in shared_file.read_bytes() and (claude_code / "servers.json").exists()
