"""`run` with no file, and `watch`, leave none of a colony's saves unread."""

import os
import time

import pytest

from archive_kit import colony, founded, records, saved
from ingest.builder import SaveBuilder
from newsroom.config.home import colony_keys
from newsroom.config.settings import change_settings, settings_path
from newsroom.intake import sources
from studio_schemas.errors import Refusal
from test_intake import watching


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Saves").mkdir()
    change_settings({"saves_folder": str(tmp_path / "Saves")}, "")
    return tmp_path / "Saves"


@pytest.fixture
def read(monkeypatch):
    """The names of the saves that are read in full."""
    names, read_save = [], sources._read_save
    monkeypatch.setattr(sources, "_read_save", lambda path, *rest: names.append(path.name) or read_save(path, *rest))
    return names


def forgetful_saves(folder, first_minute=10):
    game, ada, bo = founded()
    files = []
    for day in (5, 15, 25):
        game.at(day=day).tale("SocialFight", ada, bo)
        files.append(saved(game, folder, first_minute + day))
        game.forget()
    return files


def fights():
    return sorted(record.colony_day for record in records("current").values() if record.def_name == "SocialFight")


def test_run_reads_the_other_saves_of_that_colony_once(tattler, folder, read):
    files = forgetful_saves(folder)
    elsewhere = saved(founded("Elsewhere", seed="another")[0], folder, 0)
    twin = SaveBuilder("Twin")
    twin.at(day=3).tale("SocialFight", twin.person("Cy", "Moor"), twin.person("Di", "Fell"))
    same_world = saved(twin, folder, 1)
    (folder / "Junk.rws").write_text("not a save")
    os.utime(folder / "Junk.rws", (0, 0))

    tattler("run", "--yes")
    assert (fights(), len(colony_keys()), colony().current_day) == ([5, 15, 25], 1, 25)
    assert sorted(read) == sorted(path.name for path in (*files, same_world))
    assert elsewhere.name not in read

    read.clear()
    tattler("run", "--yes")
    assert read == [files[-1].name]


def test_a_cut_off_save_of_the_colony_is_named_and_stops_nothing(tattler, folder):
    first, *_ = forgetful_saves(folder)
    written = first.stat().st_mtime
    first.write_bytes(first.read_bytes()[:-40])
    os.utime(first, (written, written))
    assert f"Left out: Cannot read {first}" in tattler("run", "--yes").stderr
    assert fights() == [15, 25]


def test_a_file_from_the_future_is_not_the_newest(tattler, folder):
    forgetful_saves(folder)
    os.utime(saved(founded("Elsewhere", seed="another")[0], folder, 0), (time.time() + 9999,) * 2)
    tattler("run", "--yes")
    assert colony().name == "Testville"


def test_watch_tries_again_once_the_settings_are_mended_and_complains_once(folder):
    good = settings_path().read_text(encoding="utf-8")
    settings_path().write_text("saves_foldr = 'x'", encoding="utf-8")
    path = saved(founded()[0], folder, 0)
    with watching(folder, settle_seconds=0.05) as heard:
        assert isinstance(heard(), Refusal)
        time.sleep(0.4)
        settings_path().write_text(good, encoding="utf-8")
        assert heard().path == path
