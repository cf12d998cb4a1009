"""Neither a Multiplayer handle nor a path on the player's computer is ever published."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest.markup import marked_names, marked_settlements
from studio_schemas.privacy import without_paths

ROOTS = ["C:\\Users\\", "d:/Games/", "\\\\nas\\homes\\", "/home/", "/Users/", "/data/of/", "~/", "file:///C:/Users/"]


@given(
    st.sampled_from(ROOTS),
    st.sampled_from(["", "Saved to ", "Saved: '", "Saved (", "Line one\n"]),
    st.lists(st.sampled_from(["Jo Bloggs", "jo.bloggs", "乔", "O'Jo", "Jo (x86)"]), min_size=1, max_size=3),
    st.sampled_from(["", "/shot 1.png", "\\save.rws"]),
)
def test_no_part_of_a_path_is_left(root, before, folders, file):
    assert without_paths(f"{before}{root}{'/'.join(folders)}{file}\nNext.") == f"{before}[a file]\nNext."


def test_the_sentence_goes_on_after_a_files_name():
    assert without_paths("已保存到C:\\Users\\乔\\a.png, and Bo smiled.") == "已保存到[a file], and Bo smiled."


@pytest.mark.parametrize(
    "text", ["He/she/it is 3/4/5 done", "See https://example.org/home/page", "Plan B: / or \\", "5 / 10 / 15", "~5/day"]
)
def test_other_slashes_stay(text):
    assert without_paths(text) == text


def test_tags_that_never_close_hide_no_name():
    text = "(*Name)(*Settlement=" * 20_000 + "(*Name)Bo (Jr)(/Name) of (*Settlement=Faction_3)Flint(/Settlement)"
    assert (marked_names(text), marked_settlements(text)) == ({"Bo (Jr)"}, ["Flint"])


@pytest.mark.parametrize("save", ["russian-multiplayer-day57.zip", "chinese-multiplayer-day44.zip"])
def test_a_real_multiplayer_paper_has_no_handle(tattler, shared, tmp_path, save):
    tattler("run", shared / "saves" / save, "--yes", "--out", tmp_path / "out")
    tattler("export", tmp_path / "out" / "all.ndjson")
    for path in (tmp_path / "out").rglob("*.*"):
        assert b"Player2821" not in path.read_bytes(), path
        assert b"CODEX" not in path.read_bytes(), path
