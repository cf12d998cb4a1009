"""The colony's plan: read from the map, masked by the fog, kept through reloads and exports, and drawn."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from archive_kit import documents, feed, founded, saved, write_documents
from frontpage.art.outlines import Grid
from frontpage.art.raster import rasterise
from frontpage.art.survey_map import SurveyMap
from ingest.builder import PLAYER
from ingest.maps.legend import short_hash
from ingest.maps.spec import MapSpec
from ingest.sample import write_sample
from ingest.saves import read_save
from newsroom.archive.plans import all_plans, plan_days
from newsroom.config.home import open_colony
from newsroom.gazette import build_gazette
from studio_schemas.plan import Ground

SIZE = 90


def settled():
    game, ada, bo = founded()
    game.map = MapSpec(SIZE)
    build_wall(game, 40)
    return game, ada, bo


def build_wall(game, z):
    for x in range(40, 50):
        game.map.place("Building", "Wall", (x, z), PLAYER)


def surveyed(game, tmp_path):
    return read_save(game.write(tmp_path / "save.rws")).plan


def ground(plan, x, z):
    return Ground(plan.cells[(SIZE - 1 - z - plan.top) * plan.width + x - plan.left])


def days():
    with open_colony() as archive:
        return list(plan_days(archive))


def test_hashes_are_the_games():
    assert (short_hash("Soil"), short_hash("Granite"), short_hash("MineableSteel")) == (34465, 14420, 27292)


def test_each_thing_is_where_the_save_puts_it(tmp_path):
    game, _, _ = settled()
    land = game.map
    land.terrain |= {(42, 45): "WaterShallow", (43, 45): "SomeModsLava"}
    land.rocks |= {(44, 45): "Granite", (45, 45): "ChunkGranite"}
    land.roofed.add((46, 45))
    land.fields.append((47, 45))
    land.place("Building", "Wall", (48, 45))
    land.place("Building_Door", "SomeModsGate", (49, 45), PLAYER)
    land.place("Blueprint_Build", "Blueprint_Wall", (50, 45), PLAYER)
    land.place("Plant", "Plant_TreeOak", (51, 45))
    land.place("Plant", "Plant_Grass", (52, 45))
    plan = surveyed(game, tmp_path)
    row = " ".join(ground(plan, x, 45).name for x in range(42, 53))
    assert row == "SHALLOWS OPEN ROCK OPEN ROOFED FIELD RUIN DOOR OPEN TREE OPEN"
    assert ground(plan, 40, 40) == Ground.WALL and plan.width < SIZE


@pytest.mark.parametrize(("rotation", "foot"), [(0, (45, 46)), (1, (46, 45)), (2, (45, 44)), (3, (44, 45))])
def test_a_grave_covers_the_cells_that_it_does_in_the_game(tmp_path, rotation, foot):
    game, _, bo = settled()
    game.map.place("Building_Grave", "Grave", (45, 45), PLAYER, rotation, holds=bo.reference)
    plan = surveyed(game, tmp_path)
    (grave,) = plan.fixtures
    xs, ys = range(grave.x, grave.x + grave.width), range(grave.y, grave.y + grave.height)
    assert {(plan.left + x, SIZE - 1 - plan.top - y) for x in xs for y in ys} == {(45, 45), foot}
    assert grave.occupant == bo.thing_id


@pytest.mark.parametrize("seed", range(4))
def test_what_lies_under_the_fog_changes_nothing(tmp_path, seed):
    chance = random.Random(seed)
    game, _, bo = settled()
    game.map.fogged = {(x, z) for x in range(SIZE) for z in range(42, SIZE) if chance.random() < 0.6}
    bare = surveyed(game, tmp_path)
    for spot in sorted(game.map.fogged):
        game.map.terrain[spot] = chance.choice(["WaterDeep", "Concrete"])
        game.map.rocks[spot] = chance.choice(["MineableGold", "Granite"])
        game.map.roofed.add(spot)
        game.map.fields.append(spot)
        hidden = chance.choice([("Building", "Wall"), ("Building_Bed", "Bed"), ("Building_Grave", "Grave")])
        game.map.place(*hidden, spot, chance.choice([PLAYER, None]), holds=bo.reference)
    assert surveyed(game, tmp_path) == bare and set(bare.cells) == {Ground.UNSEEN, Ground.OPEN, Ground.WALL}


@pytest.mark.parametrize("part", ["fogGridDeflate", "topGridDeflate", "compressedThingMapDeflate"])
def test_a_damaged_map_costs_only_the_plan(tmp_path, part):
    path = settled()[0].write(tmp_path / "save.rws")
    path.write_bytes(path.read_bytes().replace(f"<{part}>".encode(), f"<{part}>////".encode()))
    reading = read_save(path)
    assert reading.plan is None and reading.records and reading.skipped[0].startswith("the map")


@pytest.mark.parametrize(("old", "new"), [(b"\n", b"\r\n"), (b"\t", b""), (b'"', b"'"), (b"\n", b"\n\n")])
def test_the_plan_is_the_same_however_the_save_is_laid_out(tmp_path, old, new):
    path = write_sample(tmp_path / "sample.rws")
    clean = read_save(path).plan
    path.write_bytes(path.read_bytes().replace(old, new))
    assert read_save(path).plan == clean and Ground.FIELD in clean.cells


def test_a_map_that_is_not_the_colonys_has_no_plan(tmp_path):
    path = settled()[0].write(tmp_path / "save.rws")
    path.write_bytes(path.read_bytes().replace(b"<parent>WorldObject_1<", b"<parent>WorldObject_7<"))
    assert read_save(path).plan is None


def test_a_plan_is_kept_every_few_days_and_the_almanac_shows_them(tmp_path):
    game, ada, bo = settled()
    for day in range(3, 16):
        game.at(day).talk("Chitchat", ada, bo)
        build_wall(game, 40 + day)
        feed(saved(game, tmp_path, day))
    assert days() == [3, 8, 13, 15]
    with open_colony() as archive:
        site = build_gazette(archive, tmp_path / "site")
    assert (site / "almanac.html").read_text(encoding="utf-8").count("data-plan") == 4
    assert 'data-plan="15"' in (site / "index.html").read_text(encoding="utf-8")


def test_plans_follow_a_reload_and_go_through_an_export(tmp_path, tattler, monkeypatch):
    game, ada, bo = settled()
    feed(saved(game, tmp_path, 0))
    reloaded = game.fork()
    game.at(20).tale("Marriage", ada, bo)
    feed(saved(game, tmp_path, 10))
    assert days() == [2, 20]
    reloaded.at(25).tale("Breakup", ada, bo)
    feed(saved(reloaded, tmp_path, 20))
    assert days() == [2, 25]

    with open_colony() as archive:
        plans = all_plans(archive)
    tattler("export", tmp_path / "colony.ndjson")
    monkeypatch.setenv("TATTLER_HOME", str(tmp_path / "elsewhere"))
    lines = documents(tmp_path / "colony.ndjson")
    cut = [line | {"width": 3} if line["_type"] == "plan" else line for line in lines]
    assert "do not fill" in tattler("ingest", write_documents(tmp_path / "bad.ndjson", cut), status=1).stderr
    tattler("ingest", tmp_path / "colony.ndjson")
    with open_colony() as archive:
        assert all_plans(archive) == plans and list(plan_days(archive)) == [2, 25]


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 1), min_size=36, max_size=36))
def test_traced_walls_cover_their_cells_and_no_others(cells):
    grid = Grid(bytes(cells), 6)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12"><path fill-rule="evenodd" d="{}"/></svg>'
    assert [alpha // 255 for alpha in rasterise(svg.format(grid.blocks({1})), 6).getchannel("A").tobytes()] == cells
    assert bool(grid.shores({1})) == any(cells)


@pytest.mark.parametrize(
    ("name", "walls", "graves"),
    [("replicators-day754.rws.gz", 1000, 6), ("russian-multiplayer-day61.zip", 700, 1), ("first-day-1.6.rws.gz", 0, 0)],
)
def test_real_colonies_are_surveyed(shared, name, walls, graves):
    plan = read_save(shared / "saves" / name).plan
    assert plan.cells.count(Ground.WALL) >= walls and Ground.SHALLOWS in plan.cells
    assert sum(fixture.kind == "grave" for fixture in plan.fixtures) >= graves
    assert len(plan.to_json()) < 15_000 and len(SurveyMap(plan).svg()) < 60_000
