"""Saves games to files with chosen dates, and reads the archive back."""

import itertools
import json
import os

from ingest.builder import SaveBuilder
from newsroom.archive import lookup
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths

NOON = 1_700_000_000
_numbers = itertools.count(1)


def founded(name="Testville", **options):
    game = SaveBuilder(name, **options)
    ada, bo = game.person("Adaline", "Voss", nick="Ada", gender="Female"), game.person("Bo", "Hale")
    game.at(day=2).tale("BecameLover", ada, bo)
    game.letter("Eclipse", "The sun has gone dark.")
    return game, ada, bo


def saved(game, folder, minute):
    """As if the game wrote it that many minutes after noon."""
    path = game.write(folder / f"Save-{next(_numbers)}.rws")
    os.utime(path, (NOON + minute * 60,) * 2)
    return path


def feed(*paths):
    """One at a time. Returns the last outcome."""
    return [ingest_paths([path])[0] for path in paths][-1]


def records(standing=None):
    with open_colony() as archive:
        found = lookup.records(archive, [row[0] for row in archive.db.execute("SELECT id FROM records")])
    return {key: record for key, record in found.items() if standing in (None, record.standing)}


def pawns():
    with open_colony() as archive:
        return lookup.pawns(archive)


def colony():
    with open_colony() as archive:
        return lookup.colony(archive)


def documents(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def write_documents(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return path
