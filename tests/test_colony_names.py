"""Names outlast the save that showed them."""

from itertools import permutations

import pytest

from archive_kit import colony, feed, founded, saved
from newsroom.archive.current_line import follow_line
from newsroom.config.home import open_colony


def afresh():
    with open_colony() as archive, archive.transaction():
        follow_line(archive)
    return colony()


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize("site", ["Gravship landing site", "Место посадки «Ласточки»"])
def test_the_colony_keeps_its_name_after_a_flight(tmp_path, site, order):
    game, ada, _ = founded()
    files = [saved(game, tmp_path, 0)]
    game.at(day=9).tale("TileSettled", ada)
    game.name = site
    files.append(saved(game, tmp_path, 10))
    game.at(day=12).forget()
    files.append(saved(game, tmp_path, 20))
    feed(*(files[index] for index in order))
    assert colony().name == "Testville"
    assert colony() == afresh()


def test_a_landing_site_is_never_the_name_but_what_the_player_calls_it_is(tmp_path):
    game, *_ = founded("Albatross landing site")
    feed(saved(game, tmp_path, 0))
    assert "landing" not in colony().name
    game.name = "New Hope"
    feed(saved(game.at(day=5), tmp_path, 10))
    assert colony().name == "New Hope"
    assert colony() == afresh()


def test_the_paper_and_its_back_issues_keep_their_name(tattler, shared, tmp_path):
    for number in (1, 2):
        tattler("run", shared / "cases" / f"gravship-{number}.rws", "--yes", "--out", tmp_path / "site")
    for page in ("index.html", "editions/1.html"):
        text = (tmp_path / "site" / page).read_text(encoding="utf-8")
        assert "The Testville Tattler" in text
        assert "landing site Tattler" not in text


@pytest.mark.parametrize("order", [(716, 754), (754, 716)])
def test_a_razed_town_is_still_known(shared, order):
    known = set()
    for day in order:
        feed(shared / "saves" / f"replicators-day{day}.rws.gz")
        assert known <= {*colony().settlements, *colony().factions}
        known = {*colony().settlements, *colony().factions}
    assert colony() == afresh()
