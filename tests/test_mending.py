"""What format 7 stored wrongly about people is mended, by the migration or by the next save."""

import pytest

from archive_kit import feed, founded, pawns, records, saved
from ingest.saves import read_save
from newsroom.archive.current_line import follow_line
from newsroom.archive.mending import mend_from_archive
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths

NEW_FIELDS = ("being", "place", "origin", "death", "epithet", "particulars")


@pytest.fixture
def as_format_7(tmp_path, monkeypatch):
    """Stores a game with the documents of that format. The game is built as that format misread it."""

    def without_new_fields(*arguments, **options):
        reading = read_save(*arguments, **options)
        reading.pawns = [pawn.model_copy(update=dict.fromkeys(NEW_FIELDS)) for pawn in reading.pawns]
        for pawn in reading.pawns:
            pawn.age = 15 if pawn.short_name == "Kit" else pawn.age
        return reading

    def store(game):
        with monkeypatch.context() as patch:
            patch.setattr("ingest.saves.read_save", without_new_fields)
            ingest_paths([saved(game, tmp_path, 0)])
        assert {pawn.being for pawn in pawns().values()} == {None}

    return store


def migrate():
    with open_colony() as archive, archive.transaction():
        mend_from_archive(archive)
        follow_line(archive)


def labels(pawn):
    return [tie.label for tie in pawns()[pawn.id].relations]


@pytest.mark.parametrize(("counted", "kept"), [(2, False), (3, True)])
def test_a_colonist_whom_nothing_names_goes_if_the_game_counted_fewer(as_format_7, counted, kept):
    game, ada, _ = founded()
    rex = game.person("Rex", on_map=False)
    game.relate(ada, "ExSpouse", rex)
    game.graphs = {"FreeColonists": [counted]}
    as_format_7(game)
    migrate()
    assert (rex.id in pawns(), bool(labels(ada)), any("Rex" in each.text for each in records().values())) == (kept,) * 3


def test_the_next_save_settles_what_the_archive_cannot(as_format_7, tmp_path):
    game, ada, bo = founded()
    rex, cy = game.person("Rex", on_map=False), game.person("Cy", traits=["Kind"])
    mum, dad = game.person("Mum", gender="Female"), game.person("Dad", on_map=False)
    for child in (bo, cy):
        game.relate(child, "Parent", mum)
        game.relate(child, "Parent", dad)
    dad.saved = False
    as_format_7(game)
    migrate()
    assert (rex.id in pawns(), sorted(labels(cy))) == (True, ["brother", "mother"])
    rex.extra, cy.traits = {"wasLeftBehindStartingPawn": True}, []
    cy.relations.pop()
    game.at(3).talk("Chitchat", ada, bo)
    feed(saved(game, tmp_path, 10))
    assert (rex.id in pawns(), sorted(labels(cy))) == (False, ["half-brother", "mother"])
    assert not [each.text for each in records().values() if "the brother" in each.text or "kind" in each.text]
    assert not [each for each in records().values() if each.kind == "change"]


def test_a_childs_romance_goes(as_format_7):
    game, _, bo = founded()
    kit = game.person("Kit", age=30)
    game.talk("RomanceAttempt", bo, kit, "accepted")
    insult = game.talk("Insult", bo, kit)
    game.relate(kit, "Lover", bo)
    as_format_7(game)
    migrate()
    assert [each.id for each in records().values() if kit.id in each.pawn_ids and each.kind != "profile"] == [insult]
    assert labels(bo) == []
