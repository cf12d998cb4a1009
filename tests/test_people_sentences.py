"""The checker passes true sentences about people's memories, health, pasts and changes, and refuses false ones."""

import pytest

from archive_kit import feed, founded, pawns, records, saved
from far_colony import Skyhook
from ingest.life_builder import LifeBuilder
from newsroom.checks.checking import check
from newsroom.config.home import open_colony
from studio_schemas.draft import Draft, Sentence

# Each sentence follows a word from the id of each record that it cites.
TRUE = """
Rebuffed: Bo made a pass at Ada on Day 5, and she turned him down.
FailedRomance: Ada rebuffed Bo.
RescuedMe: Cy rescued Bo on Day 6.
RescuedMe: Cy carried Bo to a bed.
AteWithoutTable: Cy ate without a table.
AteWithoutTable: “My kingdom for a table,” was what Cy thought.
MyBrotherDied: Ada mourned her brother Di.
GotSomeLovin: Ada and Cy slept together on Day 8.
Gunshot-46: Bo has a scar on his left leg.
Gunshot-46: Cy wounded Bo on Day 6.
Gunshot-46: The game's account says “Cy's bullet hit Bo in the leg.”
Stab-0: Ada bears a scar.
PegLeg: Cy has a peg leg.
Addiction: Cy is addicted to alcohol.
Asthma: Ada suffers from asthma.
fatal: A scyther killed Di on Day 7.
fatal: Di died on Day 7.
Human100-Origin: Ada is a founder of the colony.
Human102-Origin: Cy is a recruit.
Human102-Origin: Cy had joined by Day 3.
Backstory: Ada is a former geologist.
Backstory: Ada was once a geologist.
Titled: Ada gained the title of knight on Day 4.
Title-: Ada is a knight.
Human100-Faith: Ada follows the Mud Way.
Office: Ada is the faith's moral guide.
Meals: Cy has cooked at least 200 meals.
Sculpture: Ada made a sculpture titled “Regret”.
BrokeOut: Rex broke out of prison on Day 8.
BrokeOut: Rex started a prison break.
battle-0: A stray shot from Ada hit Bo.
battle-0: Ada hit Bo by accident.
battle-0: Bo was hit by friendly fire.
succeeded: The colony sheltered refugees.
Lost-: Bo lost his left eye between Day 9 and Day 14.
Lost-: Bo has lost an eye.
Gone: Eb has left the colony.
Grew: Kit turned 13.
"""
FALSE = """
Rebuffed: Ada made a pass at Bo.
FailedRomance: Bo rebuffed Ada.
Rebuffed: Bo made a pass at Ada on Day 7.
Rebuffed FailedRomance: Ada turned Bo down twice.
RescuedMe: Bo rescued Cy.
RescuedMe: Cy saved Bo's life.
AteWithoutTable: Bo ate without a table.
AteWithoutTable: Cy built a table.
AteWithoutTable: “My kingdom for a chair,” was what Cy thought.
MyBrotherDied: Ada mourned her husband Di.
MyBrotherDied: Di mourned Ada.
KilledMyFriend: Ada killed Cy.
KilledMyFriend: Cy died.
GotSomeLovin: Ada and Cy had an affair.
Gunshot-46: Bo wounded Cy.
Stab-0: Ada was stabbed on Day 9.
Stab-0: Ada was scarred on Day 1.
PegLeg: Cy lost a leg.
PegLeg: Cy was fitted with a peg leg on Day 9.
Addiction: Cy is addicted to smokeleaf.
Addiction: Cy became addicted to alcohol on Day 9.
Asthma: Ada suffers from cancer.
fatal: Di killed a scyther.
fatal: A centipede killed Di.
fatal: Di died on Day 9.
Human102-Origin: Cy is a founder of the colony.
Human100-Origin: Ada is a recruit.
Human102-Origin: Cy joined on Day 9.
Backstory: Ada is a former surgeon.
Title-: Ada is a baron.
Titled: Ada gained the title of knight on Day 9.
Office: Bo is the faith's moral guide.
Meals: Cy has cooked at least 900 meals.
Meals: Cy cooked 200 meals on Day 9.
Sculpture: Bo made a sculpture titled “Regret”.
Sculpture: Ada made a sculpture on Day 9.
BrokeOut: Rex escaped.
battle-0: A stray shot from Bo hit Ada.
battle-0: Ada shot Rex.
Lost-: Bo lost his left eye on Day 14.
Lost-: Bo lost his left eye between Day 2 and Day 5.
Gunshot-46: Bo has lost his left leg.
Gone: Eb died.
Gone: Eb defected.
Grew: Kit turned 18.
Grew: Kit turned 13 and fell in love.
KilledMyFriend: Cy killed Ada.
Gunshot-46: Bo has a scar on his right leg.
Lost-: Bo lost his left leg.
Backstory: Ada is the colony's geologist.
battle-0: Ada attacked Bo.
"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Two saves, of Days 9 and 14, and a game folder with one thought in it."""
    folder = tmp_path_factory.mktemp("played")
    game, ada, bo = founded(mods=["ludeon.rimworld", "ludeon.rimworld.ideology"])
    lives, pirates = LifeBuilder(game), game.faction("Pirates", hostile=True)
    cy, di, eb, kit = game.person("Cy"), game.person("Di"), game.person("Eb"), game.person("Kit", age=12)
    rex = game.person("Rex", faction=pirates, held_as="Prisoner")
    game.founders = [ada, bo]
    lives.backstory(ada, "CaveChild30", "Geologist66")
    lives.faith("Mud Way", [ada, bo], guide=ada)
    lives.wound(ada, "Stab", scar=True)
    lives.condition(ada, "Asthma")
    lives.condition(cy, "PegLeg", "Hediff_AddedPart", part=46)
    lives.condition(cy, "AlcoholAddiction")
    lives.art(ada, "SculptureSmall", "Regret")
    game.at(3, 9).quest("Muddy Boots", accepted_day=3, ended_day=8, outcome="Success")
    game.quests[0]["root"] = "Hospitality_Refugee"
    lives.join(cy, {24: 230})
    game.at(4, 9)
    lives.title(ada, "Knight")
    game.at(5, 9)
    lives.remember(bo, "RebuffedMyRomanceAttempt", ada)
    lives.remember(ada, "FailedRomanceAttemptOnMe", bo)
    lives.blow(ada, bo, aimed_at=rex)
    game.at(6, 9)
    lives.wound(bo, "Gunshot", part=46, scar=True, account="(*Name)Cy(/Name)'s bullet hit (*Name)Bo(/Name) in the leg.")
    lives.remember(bo, "RescuedMe", cy)
    lives.remember(ada, "KilledMyFriend", cy)
    di.died_at = game.start_tick + game.at(7, 9).tick
    lives.wound(di, "Cut", account="(*Name)The scyther(/Name) slashed (*Name)Di(/Name).")
    lives.remember(ada, "MyBrotherDied", di)
    game.at(8, 9)
    lives.remember(ada, "GotSomeLovin", cy)
    lives.remember(cy, "AteWithoutTable")
    lives.add(rex, guest={"lastPrisonBreakTicks": game.tick})
    first = saved(game.at(9, 12), folder, 0)
    lives.lose(bo, 16)
    kit.age, eb.faction, eb.on_map = 13, None, False
    game.at(14, 12).talk("Chitchat", ada, bo)
    stage = "<li><description>My kingdom for a table.</description></li>"
    defs = folder / "RimWorld/Data/Core/Defs/thoughts.xml"
    defs.parent.mkdir(parents=True)
    defs.write_text(f"<Defs><ThoughtDef><defName>AteWithoutTable</defName><stages>{stage}</stages></ThoughtDef></Defs>")
    return folder / "RimWorld", [first, saved(game, folder, 10)]


def reasons(text, record_ids):
    with open_colony() as archive:
        verdict = check(archive, Draft(headline="News", paragraphs=[[Sentence(text=text, records=record_ids)]]))
    return [f"{problem.rule}: {problem.reason}" for problem in verdict.problems if problem.where == "0.0"]


@pytest.fixture
def judge(played, home):
    game_folder, saves = played
    home.mkdir(exist_ok=True)
    (home / "tattler.toml").write_text(f"game_folder = '{game_folder}'", encoding="utf-8")
    feed(*saves)
    ids = list(records("current"))

    def judged(table):
        found = {}
        for line in table.strip().splitlines():
            words, _, text = line.partition(": ")
            found[text] = reasons(text, [next(each for each in ids if word in each) for word in words.split()])
        return found

    return judged


def test_true_sentences_pass(judge):
    assert {text: why for text, why in judge(TRUE).items() if why} == {}


def test_false_sentences_fail(judge):
    assert "\n".join(text for text, why in judge(FALSE).items() if not why) == ""


def refused_epithets():
    people = [pawn for pawn in pawns().values() if pawn.epithet and pawn.humanlike]
    assert people
    judged = {
        text: reasons(text, [each.ref for each in pawn.epithet.records])
        for pawn in people
        for text in [f"{pawn.short_name} {'was' if pawn.status == 'dead' else 'is'} {pawn.epithet.text}."]
    }
    return {text: why for text, why in judged.items() if why}


def test_each_identifying_phrase_is_borne_out_by_its_receipts(tmp_path):
    feed(*Skyhook(tmp_path).saves)
    assert refused_epithets() == {}


@pytest.mark.parametrize("name", ["replicators-day754.rws.gz", "russian-multiplayer-day61.zip", "battles-55mb.zip"])
def test_so_are_those_of_real_people(shared, name):
    feed(shared / "saves" / name)
    assert refused_epithets() == {}
