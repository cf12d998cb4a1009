"""What only Windows does to us, acted out on any system."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from newsroom.config.settings import change_settings, load_settings, settings_path
from studio_schemas.errors import Refusal


def test_a_settings_file_that_is_held_open_is_waited_for(monkeypatch):
    replace, refusals = Path.replace, [PermissionError(), PermissionError()]

    def busy_at_first(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", busy_at_first)
    change_settings({"reporter": "wire"}, "")
    assert load_settings().reporter == "wire" and not refusals


@pytest.mark.parametrize("path", [r"D:\temp\new", r"C:\Users\Ada"])
def test_a_path_in_double_quotes_is_refused_and_one_in_single_quotes_is_kept(home, path):
    home.mkdir()
    settings_path().write_text(f'saves_folder = "{path}"', encoding="utf-8")
    with pytest.raises(Refusal, match="single quotes"):
        load_settings()
    settings_path().write_text(f"saves_folder = '{path}'", encoding="utf-8")
    assert load_settings().saves_folder == path


def test_the_install_is_found_under_a_name_outside_the_code_page(tmp_path):
    project = tmp_path / "José 李"
    (packages := project / ".venv" / "packages").mkdir(parents=True)
    (project / "found.py").write_bytes(b"print('found')")
    (packages / "_rimtattler.pth").write_bytes(str(project).encode())
    runpy.run_path(Path(__file__).parent.parent / "start.py")["make_paths_relative"](packages)
    script = "import site, sys; site.addsitedir(sys.argv[1]); import found"
    done = subprocess.run(
        [sys.executable, "-c", script, packages], env=os.environ | {"LC_ALL": "C"}, capture_output=True
    )
    assert done.stdout.strip() == b"found", done.stderr


@pytest.mark.skipif(os.name != "nt", reason="Only Windows calls its null device a terminal")
def test_a_run_whose_output_is_thrown_away_opens_no_browser(tmp_path):
    script = "import click, os; click.launch = lambda *_: os._exit(7); import rimtattler.__main__"
    command = [sys.executable, "-c", script, "run", "--sample", "--yes", "--stories=1"]
    assert subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL).returncode == 0
