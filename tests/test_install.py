"""The index of an install: which files it reads, what defs inherit, and when its cache lapses."""

import os

import pytest

from ingest.install.index import Install
from ingest.install.labels import Labels
from install_kit import language_data, thing, write_files, write_mod


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "steamapps" / "common" / "RimWorld"
    write_mod(folder / "Data" / "Core", "Ludeon.RimWorld", {"Defs/Things.xml": thing("Zap", "core zapper")})
    return folder


def opened(game, *mods, version="1.6.4633 rev1261", **options):
    return Install(game, game.parents[2] / "cache", version, ["ludeon.rimworld", *mods], **options)


def zap(game, *mods, **options):
    return opened(game, *mods, **options).text("ThingDef", "Zap")


def test_later_mods_win_and_unused_ones_are_not_read(game):
    for name in ("one", "two", "unused"):
        write_mod(game / "Mods" / name, f"Some.{name}", {"Defs/a.xml": thing("Zap", name)})
    assert [zap(game), zap(game, "some.one", "some.two"), zap(game, "some.two", "some.one")] == [
        "core zapper",
        "two",
        "one",
    ]


def test_the_steam_suffix_picks_the_workshop_copy(game):
    write_mod(game / "Mods" / "copy", "Some.Mod", {"Defs/a.xml": thing("Zap", "local")})
    write_mod(game.parents[1] / "workshop/content/294100/7", "Some.Mod", {"Defs/a.xml": thing("Zap", "workshop")})
    assert (zap(game, "some.mod"), zap(game, "some.mod_steam")) == ("local", "workshop")


@pytest.mark.parametrize(
    ("version", "label"), [("1.3.1", "common"), ("1.5.9", "1.4"), ("1.6.1", "1.6"), ("1.10.1", "1.9")]
)
def test_without_a_list_the_nearest_version_folder_beats_common_and_the_root(game, version, label):
    folders = {"": "root", "Common/": "common", "1.4/": "1.4", "1.6/": "1.6", "1.9/": "1.9"}
    write_mod(game / "Mods/m", "m", {f"{folder}Defs/a.xml": thing("Zap", name) for folder, name in folders.items()})
    assert zap(game, "m", version=version) == label


@pytest.mark.parametrize(
    ("others", "version", "label"),
    [((), "1.6", "Alone"), (("a",), "1.6", "Any"), (("a", "b"), "1.7", "All"), ((), "1.2", "Old")],
)
def test_load_folders_follow_the_version_and_the_other_mods(game, others, version, label):
    listing = """<loadFolders><default><li>Old</li></default><v1.6><li>/</li><li IfModActive="X, A">extra\\any</li>
        <li IfModActiveAll="a,b">Extra/All</li><li IfModNotActive="a">Extra/Alone/</li></v1.6></loadFolders>"""
    files = {
        f"{folder}/Defs/{folder[-3:]}.xml": thing("Zap", folder.rpartition("/")[2])
        for folder in ("Old", "Extra/Any", "Extra/All", "Extra/Alone")
    }
    write_mod(game / "Mods/m", "m", {"loadfolders.xml": listing, **files})
    assert zap(game, *others, "m", version=version) == label


def test_defs_inherit_across_files_and_mods_and_lists_go_on(game):
    base = """<Defs><ThoughtDef Name="Base" Abstract="True"><label>base</label>
        <stages><li><label>first</label></li></stages></ThoughtDef></Defs>"""
    children = """<Defs>
        <Mod.ThoughtDef_Odd ParentName="Middle"><defName>Heir</defName><stages><li/><li><label>third</label></li>
            <li MayRequire="absent.mod"><label>never</label></li></stages></Mod.ThoughtDef_Odd>
        <ThoughtDef ParentName="Base"><defName>Fresh</defName>
            <stages Inherit="False"><li><label>own</label></li></stages></ThoughtDef>
        <ThoughtDef Name="Loop" ParentName="Loop"><defName>Loop</defName><label>loop</label></ThoughtDef></Defs>"""
    middle = '<Defs><ThoughtDef Name="Middle" ParentName="Base" Abstract="True"/></Defs>'
    write_files(game / "Data/Core", {"Defs/Base.xml": base})
    write_mod(game / "Mods/m", "m", {"Defs/a.xml": children, "Defs/z.xml": middle})
    install = opened(game, "m")
    assert install.fields("ThoughtDef", "Heir") == {
        "label": "base",
        "stages.0.label": "first",
        "stages.2.label": "third",
    }
    assert install.fields("ThoughtDef", "Fresh") == {"label": "base", "stages.0.label": "own"}
    assert install.text("ThoughtDef", "Loop") == "loop"


def test_translations_are_found_by_handle_in_a_tar_that_beats_its_folder(game):
    stages = "".join(f"<li><label>{label}</label></li>" for label in ("my {0} died", "sad", "sad"))
    russian = {"Grief.stages.my_died.label": "умер мой {0}", "Grief.stages.sad-1.label": "очень грустно"}
    files = {
        "Defs/Grief.xml": f"<Defs><ThoughtDef><defName>Grief</defName><stages>{stages}</stages></ThoughtDef></Defs>",
        "Languages/Russian (Русский).tar": {"DefInjected/ThoughtDef/a.xml": language_data(russian)},
        "Languages/Russian/DefInjected/ThingDef/a.xml": language_data({"Zap.label": "грустная пушка"}),
    }
    write_files(game / "Data/Core", files)
    install = opened(game)
    assert install.to_english("Очень грустно") == "sad" and install.to_english("грустная пушка") is None
    found = [install.translations("ThoughtDef", "Grief", f"stages.{number}.label") for number in range(3)]
    assert found == [["умер мой {0}"], [], ["очень грустно"]]


def test_a_mod_in_another_script_is_labelled_by_its_english_or_its_def(game):
    files = {"Defs/a.xml": thing("XY_TeaPot", "茶壶"), "Defs/b.xml": thing("XY_Cup", "杯子")}
    files["Languages/English/DefInjected/ThingDef/b.xml"] = language_data({"XY_Cup.label": "teacup"})
    write_mod(game / "Mods/m", "m", files)
    labels = Labels(opened(game, "m"))
    assert (labels.of("ThingDef", "XY_TeaPot"), labels.of("ThingDef", "XY_Cup")) == ("tea pot", "teacup")


def test_a_broken_file_costs_only_itself(game):
    broken = {
        "Defs/a.xml": "<Defs><ThingDef>",
        "Defs/b.xml": "",
        "LoadFolders.xml": "<",
        "Languages/Russian.tar": "no tar",
    }
    mod = write_mod(game / "Mods/m", "m", {**broken, "Defs/c.xml": thing("Zap", "survivor")})
    write_files(game / "Mods/nameless", {"About/About.xml": "<<"})
    (mod / "Defs" / "folder.xml").mkdir()
    if os.name != "nt":
        (mod / "Defs" / "loop").symlink_to(mod / "Defs")
    install = opened(game, "m", "missing.mod")
    assert install.text("ThingDef", "Zap") == "survivor" and install.to_english("что-то") is None


@pytest.mark.parametrize(
    "update",
    [
        {"1.5/Defs/a.xml": thing("Zap", "new")},
        {"1.5/Defs/Deeper/b.xml": thing("Zap", "new"), "1.5/Defs/a.xml": "<Defs/>"},
        {"1.6/Defs/a.xml": thing("Zap", "new")},
        {"Languages/English/DefInjected/ThingDef/a.xml": language_data({"Zap.label": "new"})},
    ],
)
def test_the_index_is_built_once_and_again_when_a_mod_is_updated(game, update):
    mod = write_mod(game / "Mods/m", "m", {"1.5/Defs/a.xml": thing("Zap", "old one")})
    for path in (mod, *mod.rglob("*")):
        os.utime(path, (1e9, 1e9))
    first, second, third = [], [], []
    assert zap(game, "m", on_progress=first.append) == zap(game, "m", on_progress=second.append) == "old one"
    write_files(mod, update)
    assert zap(game, "m", on_progress=third.append) == "new"
    assert (first, second, third) == ([0, 0.5], [], [0, 0.5])


@pytest.mark.parametrize(
    "damage", [lambda old: b"", lambda old: old[:-9], lambda old: old.replace(b"zapper", b"sapper")]
)
def test_a_damaged_cache_is_built_again(game, tmp_path, damage):
    zap(game)
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert zap(game) == "core zapper"


def test_a_cache_that_cannot_be_written_is_done_without(game, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert zap(game) == "core zapper"
