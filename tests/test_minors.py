"""Nothing about anyone under 18 is romantic or sexual, whatever a mod records."""

import pytest

from ingest.life_builder import LifeBuilder
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_YEAR
from test_save_records import Colony

EVENTS = {
    "tale": lambda game, kid: game.tale("BecameLover", game.bo, kid),
    "talk": lambda game, kid: game.talk("RomanceAttempt", kid, game.bo, "rejected"),
    "mod's talk": lambda game, kid: game.talk("XYZ_Obscure", game.bo, kid),
    "mod's tale": lambda game, kid: game.tale("XYZ_Obscure", kid, game.bo),
    "letter": lambda game, kid: game.letter("News", "(*Name)Kit(/Name) has a crush on (*Name)Bo(/Name)."),
    "memory": lambda game, kid: LifeBuilder(game).remember(game.bo, "GotSomeLovin", kid),
    "mod's memory": lambda game, kid: LifeBuilder(game).remember(kid, "XYZ_Obscure", game.bo),
    "relation": lambda game, kid: game.relate(kid, "Lover", game.bo),
    "parenthood": lambda game, kid: game.relate(game.bo, "Parent", kid),
    "pregnancy": lambda game, kid: LifeBuilder(game).condition(kid, "PregnantHuman", severity=0.5),
    "undress": lambda game, kid: game.tale("WalkedNaked", kid),
}


def about(game, pawn):
    found = game.read()
    assert all(each.record.ref in found for pawn in game.reading.pawns for each in (*pawn.relations, *pawn.particulars))
    return [record for record in game.reading.records if pawn.id in record.pawn_ids and record.kind != "profile"]


@pytest.mark.parametrize("event", EVENTS)
@pytest.mark.parametrize(("age", "kept"), [(9, False), (17, False), (18, True)])
def test_it_is_kept_only_for_an_adult(tmp_path, event, age, kept):
    game = Colony(tmp_path).at(2)
    kid = game.person("Kit", gender="Female", age=age)
    EVENTS[event](game, kid)
    assert bool(about(game, kid)) == kept


def test_what_counts_is_the_age_at_the_time(tmp_path):
    game = Colony(tmp_path)
    kit = game.person("Kit", age=18)
    kit.extra = {"ageTracker": {"ageBiologicalTicks": 18 * TICKS_PER_YEAR + 5 * TICKS_PER_DAY}}
    game.at(2).talk("RomanceAttempt", kit, game.bo, "rejected")
    later = game.at(10).talk("RomanceAttempt", kit, game.ada, "rejected")
    assert [record.id for record in about(game, kit)] == [later]


def test_the_rest_of_a_childs_life_is_news(tmp_path):
    game = Colony(tmp_path).at(2)
    kit = game.person("Kit", "Essex", gender="Female", age=6, traits=["Kind", "Bisexual", ("Beauty", 2)])
    game.relate(kit, "Parent", game.ada)
    game.tale("GaveBirth", game.ada, kit)
    game.talk("Insult", kit, game.bo)
    assert {record.topic for record in about(game, kit)} == {"parent", "birth", "insult"}
    child = game.read()[kit.id]
    assert (child.traits, child.epithet.text, child.is_minor) == (["kind"], "a 6-year-old girl", True)
