"""A file's date is the only sign of which line was played last, and it can be wrong."""

import os
import time
from itertools import permutations

import pytest

from archive_kit import NOON, feed, founded, records, saved
from newsroom.archive import reloads
from newsroom.config.home import open_colony

HOUR = 3600


class SecondThoughts:
    """Ada breaks it off. The player reloads, and plays on for two saves, to a wedding."""

    def __init__(self, folder, breakup_day=11):
        self.folder = folder
        self.game, ada, bo = founded()
        self.start = saved(self.game.at(day=10), folder, 0)
        self.left = self.game.fork()
        self.left.at(day=breakup_day).tale("Breakup", ada, bo)
        self.breakup = saved(self.left, folder, 10)
        self.game.at(day=12).tale("SocialFight", ada, bo)
        self.quarrel = saved(self.game, folder, 20)
        self.game.at(day=13).tale("Marriage", ada, bo)
        self.wedding = saved(self.game, folder, 30)
        self.files = [self.start, self.breakup, self.quarrel, self.wedding]


def dated(path, seconds_from_now):
    os.utime(path, (time.time() + seconds_from_now,) * 2)
    return path


def outcome():
    standings = {record.def_name: record.standing for record in records().values()}
    with open_colony() as archive:
        return standings["Marriage"], standings["Breakup"], bool(reloads.doubt(archive))


WEDDING_STANDS = ("current", "abandoned", False)
IN_DOUBT = ("doubtful", "doubtful", True)


@pytest.mark.parametrize("breakup_day", [11, 20])
@pytest.mark.parametrize("order", list(permutations(range(4)))[::4])
def test_a_date_in_the_future_is_no_evidence(tmp_path, order, breakup_day):
    story = SecondThoughts(tmp_path, breakup_day)
    dated(story.breakup, 5 * HOUR)
    feed(*(story.files[index] for index in order))
    assert outcome() == WEDDING_STANDS


def test_a_date_is_still_no_evidence_once_it_has_passed(tmp_path, monkeypatch):
    story = SecondThoughts(tmp_path)
    feed(story.start, dated(story.breakup, 5 * HOUR), story.quarrel)
    tomorrow = time.time() + 24 * HOUR
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    feed(story.wedding, story.breakup)
    assert outcome() == WEDDING_STANDS


def test_the_line_goes_on_under_a_wrong_clock(tmp_path):
    story = SecondThoughts(tmp_path)
    feed(*story.files[:3], dated(story.wedding, 5 * HOUR))
    assert outcome() == WEDDING_STANDS


def test_a_step_back_is_still_a_doubt_beside_a_file_from_the_future(tmp_path):
    story = SecondThoughts(tmp_path)
    feed(story.breakup, story.quarrel, dated(story.wedding, 5 * HOUR), dated(story.start, -HOUR))
    assert outcome()[::2] == ("doubtful", True)


def test_files_that_are_all_from_one_wrong_clock_keep_their_order(tmp_path):
    story = SecondThoughts(tmp_path)
    feed(*(dated(path, 5 * HOUR + path.stat().st_mtime - NOON) for path in story.files))
    assert outcome() == WEDDING_STANDS


def test_a_reload_under_a_wrong_clock_is_a_doubt(tmp_path):
    story = SecondThoughts(tmp_path)
    feed(story.start, story.breakup, dated(story.quarrel, 5 * HOUR), dated(story.wedding, 6 * HOUR))
    assert outcome() == IN_DOUBT


@pytest.mark.parametrize("order", list(permutations(range(4)))[::6])
@pytest.mark.parametrize("is_a_copy", [True, False])
def test_an_old_save_with_a_new_date_is_a_doubt_until_the_next_save(tmp_path, order, is_a_copy):
    story = SecondThoughts(tmp_path)
    dated(story.breakup, -HOUR)
    feed(*(story.files[index] for index in order))
    assert outcome() == IN_DOUBT
    played = story.game.at(day=14) if is_a_copy else story.left.at(day=12)
    feed(dated(saved(played, tmp_path, 0), -60))
    assert outcome() == (WEDDING_STANDS if is_a_copy else ("abandoned", "current", False))


def test_a_copy_from_further_along_a_line_that_was_left_is_a_doubt(tmp_path):
    story = SecondThoughts(tmp_path)
    feed(*story.files, dated(saved(story.left.at(day=40), tmp_path, 0), 0))
    assert outcome() == IN_DOUBT


def test_a_known_save_that_reads_differently_after_an_upgrade_keeps_its_date(tmp_path):
    story = SecondThoughts(tmp_path)
    feed(*story.files)
    next(iter(story.left.pawns.values())).name["last"] = "Read Anew"
    assert feed(dated(saved(story.left, tmp_path, 0), 0)).added
    assert outcome() == WEDDING_STANDS
