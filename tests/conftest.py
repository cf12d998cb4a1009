import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from rimtattler.cli import tattler as tattler_command
from studio_schemas.catalogue import set_added_events

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the player's data, saves and key, and from the live service."""
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:9")
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "user"))
    for variable, folder in (("APPDATA", "Roaming"), ("LOCALAPPDATA", "Local")):
        monkeypatch.setenv(variable, str(tmp_path / "user" / "AppData" / folder))
    yield tmp_path / "home"
    set_added_events({}, source="")


@pytest.fixture(scope="session")
def shared():
    if not os.environ.get("TATTLER_SHARED"):
        pytest.skip("TATTLER_SHARED does not name the folder of real saves and claims")
    return Path(os.environ["TATTLER_SHARED"])


@pytest.fixture
def needs_git():
    if not shutil.which("git"):
        pytest.skip("git is not installed")


@pytest.fixture
def tattler():
    """Runs a command in this process and checks its exit status."""

    def run(*arguments, status=0, typed=None):
        result = CliRunner().invoke(tattler_command, list(map(str, arguments)), input=typed, catch_exceptions=False)
        assert result.exit_code in (status if isinstance(status, tuple) else [status]), result.output
        return result

    return run
