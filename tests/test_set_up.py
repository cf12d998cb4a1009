"""A set-up that fails names its cause, and leaves nothing in the way of the next."""

import os
import runpy
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Runs a copy of start.py with real pip and no settings of this machine's. Its only build tool is `tool`."""
    project = tmp_path_factory.mktemp("Zoë 李")
    shutil.copy(PROJECT / "start.py", project)
    (project / "requirements.lock").touch()
    (project / "pyproject.toml").write_bytes(b'[build-system]\nrequires = ["tool"]\nbuild-backend = "tool"\n')

    def run(**pip_settings):
        environment = {name: value for name, value in os.environ.items() if not name.upper().startswith("PIP_")}
        environment |= {"PIP_CONFIG_FILE": os.devnull, "NO_PROXY": "*", "PYTHONIOENCODING": "utf-8", **pip_settings}
        command = [sys.executable, project / "start.py", "--version"]
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
        return done.stderr.splitlines()[-1]

    run.project = project
    return run


def test_another_pythons_environment_is_replaced_and_a_missing_package_is_not_blamed_on_the_connection(start):
    environment = start.project / ".venv"
    shutil.rmtree(environment, ignore_errors=True)
    (scripts := environment / ("Scripts" if os.name == "nt" else "bin")).mkdir(parents=True)
    (scripts / "python").write_bytes(b"#!/bin/sh\necho 3.9.0\n")
    (scripts / "python").chmod(0o755)
    (environment / "left-over").touch()
    verdict = start(PIP_NO_INDEX="1")
    assert f"no build of the package above for Python {sys.version.split()[0]}" in verdict
    assert not (environment / "left-over").exists()

    (environment / "kept").touch()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        verdict = start(PIP_INDEX_URL=f"http://127.0.0.1:{closed.getsockname()[1]}/simple", PIP_RETRIES="1")
    assert "Check your connection" in verdict and (environment / "kept").exists()


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("WARNING: Retrying (Retry(total=4))\nERROR: Failed building wheel for lxml", "no ready-made build"),
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] Zugriff verweigert: 'x.pyd'", "could not be written"),
        ("HINT: This system does not have Windows Long Path support enabled.", "too long"),
        ("WARNING: Retrying (Retry(total=0)) after SSLError([SSL: CERTIFICATE_VERIFY_FAILED])", "certificate"),
        ("Something that we never foresaw", "The lines above say why"),
    ],
)
def test_pips_own_words_are_shown_with_what_they_mean(output, cause):
    with pytest.raises(SystemExit) as stopped:
        runpy.run_path(PROJECT / "start.py")["fail"](output)
    assert str(stopped.value).startswith(output) and cause in str(stopped.value).splitlines()[-1]
