"""A slip in the settings is named, and never acted on."""

import pytest

from archive_kit import founded


@pytest.fixture
def save(tattler, tmp_path):
    """There is a colony in the home already, whose paper must not come out by mistake."""
    tattler("run", "--sample", "--stories", 1, "--yes")
    (tmp_path / "Empty").mkdir()
    return founded()[0].write(tmp_path / "Testville.rws")


@pytest.mark.parametrize("folder", ["~nobody/x", "~no-such-user/x", "{}/Svaes", "{}/Empty", "{}/Testville.rws"])
def test_a_wrong_saves_folder_prints_nothing(tattler, tmp_path, home, save, folder):
    (home / "tattler.toml").write_text(f"saves_folder = '{folder.format(tmp_path)}'", encoding="utf-8")
    result = tattler("run", "--yes", status=1)
    assert "saves_folder" in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize("folder", ["~no-such-user/x", "{}/RimWrold"])
def test_a_missing_game_folder_is_named(tattler, tmp_path, home, save, folder):
    (home / "tattler.toml").write_text(f"game_folder = '{folder.format(tmp_path)}'", encoding="utf-8")
    assert "game_folder" in tattler("ingest", save, status=1).stderr


@pytest.mark.parametrize("name", ["tattler.toml.txt", "tattler.txt", "tattler.toml.toml"])
@pytest.mark.parametrize("command", ["run", "ingest"])
def test_settings_that_notepad_misnamed_are_not_passed_over(tattler, home, save, name, command):
    (home / name).write_text("reporter = 'wire'", encoding="utf-8")
    said = tattler(command, save, status=1).stderr
    assert name in said
    assert "Rename it to tattler.toml" in said
