"""Who the save's pawns are, and who must be left out."""

import pytest

from ingest.sample import write_sample
from ingest.saves import read_save
from studio_schemas.errors import Refusal
from test_save_records import Colony


@pytest.fixture
def game(tmp_path):
    return Colony(tmp_path).at(2)


def ties(found, pawn):
    return {found[tie.pawn.ref].short_name: tie.label for tie in found[pawn.id].relations}


@pytest.mark.parametrize(
    ("name", "colonists"),
    [("first-day-1.6", {"Bob", "Contreras", "Vivo"}), ("first-day-1.5", {"Gus", "Yoder", "Zee"})],
)
def test_only_those_who_landed_are_colonists(shared, name, colonists):
    people = [pawn for pawn in read_save(shared / "saves" / f"{name}.rws.gz").pawns if pawn.humanlike]
    assert {pawn.short_name for pawn in people if pawn.ever_colonist} == colonists
    assert {pawn.short_name for pawn in people}.isdisjoint({"Matt", "Yuna", "Troy", "Mie", "Gauge", "Lancy"})


def test_the_unmet_are_left_out_until_they_turn_up(game):
    rejected, mother = game.person("Rex", on_map=False), game.person("Mum", on_map=False)
    rejected.extra, mother.seen_by_player = {"wasLeftBehindStartingPawn": True}, False
    game.relate(game.ada, "ExSpouse", rejected)
    game.relate(game.ada, "Parent", mother)
    found = game.read()
    assert rejected.id not in found and mother.id not in found and not found[game.ada.id].relations
    rejected.on_map = True
    assert game.read()[rejected.id].status == "colonist"


def test_one_parent_in_common_makes_half_siblings(game):
    mother = game.person("Mum", gender="Female")
    game.relate(game.ada, "Parent", mother)
    game.relate(game.bo, "Parent", mother)
    assert ties(game.read(), game.ada) == {"Mum": "mother", "Bo": "half-brother"}


def test_deleted_parents_still_make_siblings(game):
    parents = [{"def": "Parent", "record": f"RelationshipRecord_{number}"} for number in (5, 6)]
    game.ada.extra = game.bo.extra = {"social": {"virtualRelations": parents}}
    game.person("Cy").extra = {"social": {"virtualRelations": parents[:1]}}
    assert ties(game.read(), game.ada) == {"Bo": "brother", "Cy": "half-brother"}


def test_a_suppressed_trait_is_left_out(game):
    traits = [{"def": "Kind", "suppressedByTrait": True}, {"def": "Wimp", "suppressedBy": "Gene_4"}, {"def": "Tough"}]
    game.ada.extra = {"story": {"traits": {"allTraits": traits}}}
    assert game.read()[game.ada.id].traits == ["tough"]


def test_best_skills_are_as_the_game_shows_them(game):
    game.ada.skills = {"Mining": 10, "Cooking": 15, "Plants": 3, "Social": 4, "Shooting": 18}
    genes = [{"def": name} for name in ("AptitudeTerrible_Mining", "AptitudeRemarkable_Cooking", "ViolenceDisabled")]
    genes.append({"def": "AptitudeStrong_Plants", "overriddenByGene": "Gene_1"})
    game.ada.extra = {"genes": {"xenogenes": genes}}
    skills = game.read()[game.ada.id].skills
    assert [(skill.label, skill.level) for skill in skills] == [("cooking", 20), ("social", 4), ("plants", 3)]


def test_a_skill_that_may_be_disabled_is_not_among_the_best(game):
    game.ada.skills = {"Mining": 10, "Cooking": 5}
    cook = ["3" if place == 7 else "0" for place in range(20)]
    game.ada.extra = {"workSettings": {"priorities": {"vals": cook}}}
    assert [skill.label for skill in game.read()[game.ada.id].skills] == ["cooking"]


def test_a_backstory_in_the_install_disables_a_skill(game, tmp_path):
    defs = tmp_path / "RimWorld/Data/Core/Defs/pasts.xml"
    defs.parent.mkdir(parents=True)
    past = "<defName>Child1</defName><title>monk</title><workDisables><li>Violent</li><li>Social</li></workDisables>"
    defs.write_text(f"<Defs><BackstoryDef>{past}</BackstoryDef></Defs>")
    game.ada.skills = {"Melee": 12, "Social": 9, "Plants": 3}
    assert [skill.label for skill in game.read(game_folder=tmp_path / "RimWorld")[game.ada.id].skills] == ["plants"]


@pytest.mark.parametrize("size", [61, 997, 5_003, 20_011])
def test_where_the_file_is_cut_into_chunks_changes_nothing(tmp_path, monkeypatch, size):
    sample = write_sample(tmp_path / "sample.rws")
    whole = read_save(sample)
    assert {"work", "health", "memory", "biography"} <= {record.kind for record in whole.records}
    monkeypatch.setattr("ingest.unpack._CHUNK_BYTES", size)
    pieces = read_save(sample)
    assert (pieces.records, pieces.pawns) == (whole.records, whole.pawns)


def test_the_next_pawns_genes_are_not_borrowed(game):
    game.ada.skills = game.bo.skills = {"Mining": 5}
    game.bo.extra = {"genes": {"endogenes": [{"def": "AptitudeStrong_Mining"}]}}
    found = game.read()
    assert [found[pawn.id].skills[0].level for pawn in (game.ada, game.bo)] == [5, 9]


@pytest.mark.parametrize(
    "filler",
    [
        b'<kindDef>x</kindDef><name Class="NameTriple"/>',
        b'<kindDef>x</kindDef><name IsNull="True"/>',
        b"<a><kindDef>x</kindDef><healthTracker/></a>",
    ],
)
def test_entries_that_run_into_one_another_are_refused(game, filler):
    with pytest.raises(Refusal, match="run into one another"):
        game.read(lambda save: save.replace(b"<things>", b"<things>" + filler * 4000))
