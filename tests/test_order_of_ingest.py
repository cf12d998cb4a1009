"""Nothing that a reader sees depends on the order in which the saves came."""

import json

from archive_kit import feed, founded, saved
from newsroom.archive.search import search
from newsroom.config.home import open_colony


def as_seen(tattler, site):
    tattler("build", "--out", site)
    pages = {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}
    with open_colony() as archive:
        found = [
            [record.id for record in search(archive, limit=7, offset=offset, **options).records]
            for options in ({}, {"by_time": "oldest"}, {"biggest_first": True})
            for offset in range(0, 700, 7)
        ]
    return pages, found


def test_saves_that_each_remember_part_of_an_hour(tattler, tmp_path, monkeypatch):
    game, ada, bo = founded()
    files = []
    for minute in (0, 10, 20):
        game.forget()
        for _ in range(60):
            game.tick += 29
            game.talk("DeepTalk", ada, bo)
            game.tale("SocialFight", ada, bo)
        files.append(saved(game, tmp_path, minute))
    feed(*files)
    in_order = as_seen(tattler, tmp_path / "one")
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "second"))
    feed(*files[::-1])
    assert as_seen(tattler, tmp_path / "other") == in_order

    whole = json.loads(tattler("search", "--limit", 700, "--json").stdout)["records"]
    assert [each for page in in_order[1][:100] for each in page] == [each["_id"] for each in whole]
    assert [each["tick"] for each in whole] == sorted((each["tick"] for each in whole), reverse=True)


def test_real_saves(tattler, shared, tmp_path, monkeypatch):
    files = sorted((shared / "saves").glob("replicators-*"))
    feed(*files)
    in_order = as_seen(tattler, tmp_path / "one")
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "second"))
    feed(*(files[index] for index in (2, 0, 1)))
    pages, found = as_seen(tattler, tmp_path / "other")
    assert [path for path in pages if pages[path] != in_order[0][path]] == []
    assert found == in_order[1]
