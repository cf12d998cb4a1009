"""Kills `tattler run` at random moments, as it ingests, drafts and prints, and runs two at once."""

import os
import random
import subprocess
import sys
import time

import pytest

from ingest.sample import write_sample
from newsroom.config.home import colony_keys, open_colony

KILLS = int(os.environ.get("TATTLER_KILLS", "6"))
STORIES = 2


def start(save, home, out):
    command = [sys.executable, "-m", "rimtattler", "run", save, "--stories", str(STORIES), "--yes", "--out", out]
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env={**os.environ, "TATTLER_HOME": str(home)}, **quiet)


def finish(process):
    _, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors


def column(archive, query):
    return [row[0] for row in archive.db.execute(query)]


def assert_whole(records, out):
    (key,) = colony_keys()
    with open_colony(key) as archive:
        assert column(archive, "PRAGMA integrity_check") == ["ok"]
        assert column(archive, "SELECT id FROM records ORDER BY id") == records
        stories = column(archive, "SELECT id FROM stories")
        # The second run starts another edition only if the first had printed its own.
        assert len(stories) in (STORIES, 2 * STORIES)
        assert column(archive, "SELECT story FROM prints ORDER BY story") == stories
        for action in ("filed", "printed"):
            assert column(archive, f"SELECT story FROM decisions WHERE action = '{action}' ORDER BY story") == stories
        assert (
            column(archive, "SELECT 1 FROM stories GROUP BY json_extract(pitch, '$.leads[0]') HAVING count(*) > 1")
            == []
        )
    assert len(list((out / "stories").glob("*.html"))) == len(stories)
    assert all(page.read_text(encoding="utf-8").rstrip().endswith("</html>") for page in out.rglob("*.html"))


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    """The save, the ids that it gives, and how long a run takes."""
    folder = tmp_path_factory.mktemp("undisturbed")
    save, began = write_sample(folder / "sample.rws"), time.perf_counter()
    finish(start(save, folder / "home", folder / "out"))
    seconds = time.perf_counter() - began
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TATTLER_HOME", str(folder / "home"))
        with open_colony() as archive:
            return save, column(archive, "SELECT id FROM records ORDER BY id"), seconds


@pytest.mark.parametrize("seed", range(KILLS))
def test_after_a_kill_the_next_run_finishes_the_edition(undisturbed, home, tmp_path, seed):
    save, records, seconds = undisturbed
    with start(save, home, tmp_path / "out") as doomed:
        time.sleep(seconds * (0.15 + 0.85 * (seed + random.Random(seed).random()) / KILLS))
        doomed.kill()
    finish(start(save, home, tmp_path / "out"))
    assert_whole(records, tmp_path / "out")


def test_two_runs_at_once_print_each_story_once(undisturbed, home, tmp_path):
    save, records, _ = undisturbed
    for process in [start(save, home, tmp_path / "out") for _ in range(2)]:
        finish(process)
    assert_whole(records, tmp_path / "out")
