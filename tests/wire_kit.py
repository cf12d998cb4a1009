"""A colony in which everything has happened, and ways to run the paper on any built colony."""

import re

from ingest.builder import SaveBuilder
from newsroom.assignments.editor import assign_edition
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths
from newsroom.reporters.wire.reporter import WireReporter
from newsroom.workflow.decide import approve_unread
from newsroom.workflow.press import print_edition
from newsroom.workflow.report import report_waiting
from studio_schemas.catalogue import EVENTS

SUBJECTS = {
    "weapon": "Gun_Revolver MeleeWeapon_Knife MeleeWeapon_Club Gun_Autopistol MeleeWeapon_Spear MeleeWeapon_Mace",
    "project": "Smithing Hydroponics Batteries Brewing Machining Stonecutting",
    "illness": "Flu Plague Malaria GutWorms SleepingSickness MuscleParasites",
    "skill": "Cooking Shooting Mining Intellectual Crafting Plants",
    "game": "ChessTable HorseshoesPin PokerTable BilliardsTable HoopstoneRing GameOfUrBoard",
    "building": "Armchair SolarGenerator Sarcophagus WindTurbine Dresser Harp",
    "product": "Apparel_Parka Apparel_Duster Apparel_FlakVest Gun_Revolver Apparel_Jacket Apparel_Cape",
    "resource": "Gold Silver Jade Uranium Plasteel Steel",
    "training": "Haul Rescue Obedience Release Tameness Haul",
    "capacity": "Breathing Consciousness Breathing Consciousness Breathing Consciousness",
    "book": "Novel TextBook Schematic Tome Novel TextBook",
    "threat": "Raid Siege Infestation Manhunters Ambush Swarm",
    "trader": "Mossgate Reedwater Fenwick Oakhollow Saltmarsh Dunmoor",
}
FACTIONS = ["The Ash Compact", "Reedwater", "The Fen League", "Oakhollow", "Saltmarsh Union", "Dunmoor"]
FILLERS = {
    "faction": FACTIONS,
    "beast": ["boar", "hare", "ibex", "squirrel", "raccoon", "turkey"],
    "ore": ["gold", "silver", "jade", "uranium", "plasteel", "steel"],
    "firm": ["Comet Freight", "Orbital Sundries", "Long Haul", "Bright Cargo", "Void Mercantile", "Star Barrow"],
    "mood": ["Work frenzy", "Go frenzy", "Inspired trade", "Shoot frenzy", "Inspired surgery", "Inspired taming"],
}

# Topic, def, label and text. The wording is ours, around the few words that each topic is known by.
NOTICES = """
death | Death | Death: {a} | {a} has been bitten to death.
death | Death | Death: {a} | {a} has died. Cause: Blood loss.\\n\\n{a} was bonded to {b}.
death_told | Death | Death: {a} | Nothing could be done for {a}.
sad_letter | Death | Смерть: {a} | {a} больше нет с нами.
kidnapping | NegativeEvent | {a} kidnapped | Raiders made off with {a}.
ransom | RansomDemand | Ransom demand | {faction} will return {a} for a price.
caravan_lost | NegativeEvent | Caravan lost | The caravan has been lost. These were lost with it:\\n\\n  - {a}
stillbirth | NegativeEvent | Stillbirth | The baby did not live.
funeral | RitualOutcomePositive | Beautiful funeral | The funeral went as well as it could.
siege | ThreatBig | Siege: {faction} | They are digging in with mortars.
raid | ThreatBig | Raid: {faction} | A group of pirates from {faction} have arrived in transport pods.
raid | ThreatBig | Raid: {faction} | Trouble has arrived. They are attacking immediately. They will use sappers.
raid | ThreatBig | Raid: {faction} | Trouble has arrived. They will prepare for a while, then attack.
manhunters | ThreatBig | Manhunter pack | A pack of man-hunting {beast}s have come over the hill.
manhunters | ThreatBig | Manhunter pack | Something hungry is coming.
infestation | ThreatBig | Infestation | The floor is moving.
mech_cluster | ThreatBig | Mechanoid cluster | They are asleep for now.
crashed_ship | ThreatSmall | Psychic ship | A piece of a ship has crashed in the meadow.
prison_break | ThreatBig | Prison break | The cell is empty.
rebellion | ThreatBig | Slave rebellion | They have had enough.
ambush | ThreatBig | Ambush | Enemies were waiting by the road.
ancient_danger | ThreatBig | Ancient danger | As {a} draws near the old wall, something stirs.
ancient_danger | ThreatBig | Ancient danger | Something stirs behind the old wall.
mad_animal | ThreatSmall | Mad {beast} | A local {beast} has gone mad.
mad_herd | ThreatBig | Mad {beast}s | The whole herd has been driven insane.
revenge | ThreatSmall | {beast} revenge | It has turned on its hunter.
predator | ThreatBig | {beast} hunting {a} | A {beast} is hunting {a}.
friendlies | PositiveEvent | Friendlies: {faction} | Help has arrived.
assault | ThreatBig | | Pirates from {faction} are beginning their assault.
retreat | NeutralEvent | | Pirates from {faction} are fleeing.
retreat | NeutralEvent | | Pirates from {faction} have given up for the day.
base_destroyed | PositiveEvent | Base destroyed | The enemy settlement Crow Rock has been destroyed.
base_destroyed | PositiveEvent | Base destroyed | Nothing is left standing.
fight | ThreatSmall | | {a} started a social fight with {b}.
mental_break | NegativeEvent | Tantrum: {a} | It is because of poor mood. The final straw was: Cold soup
mental_break | NegativeEvent | Tantrum: {a} | {a} is going to destroy harp. This happened because it did.
inspiration | PositiveEvent | {mood}: {a} | Thanks to high mood, {a} has had an inspiration.
new_lovers | PositiveEvent | New lovers | {a} and {b} are walking out together.
affair | NegativeEvent | Affair | {a} has been seeing {b}.
breakup | NegativeEvent | Breakup | {a} has finished with {b}.
engagement | PositiveEvent | Marriage is on! | {a} asked, and {b} agreed.
refused_proposal | NegativeEvent | Rejected proposal | {a} asked, and {b} would not.
wedding | PositiveEvent | | {a} and {b} are now married.
party | PositiveEvent | Party | {a} is throwing a party tonight.
birth | PositiveEvent | | {a} has given birth.
pregnancy | PositiveEvent | | {a} is pregnant!
birthday | NeutralEvent | Birthday | {a} has reached biological age 60.
recruit | PositiveEvent | New recruit: {a} | {a} has agreed to join.
man_in_black | PositiveEvent | Man in black | A man in black has arrived at the gate.
self_tamed | PositiveEvent | {beast} self-tamed | It has made itself at home.
animals_join | PositiveEvent | {beast}s join | They are joining the colony.
wanderer | AcceptJoiner | Wanderer joins | A drifter named {a} has arrived and asks to stay.
joiner | PositiveEvent | {a} joins | {a} is here to stay.
pod_crash | NeutralEvent | Transport pod crash | A clerk named {a} is crashing in a transport pod nearby.
pod_crash | NeutralEvent | Transport pod crash | Something is coming down nearby.
wild_person | NeutralEvent | Wild man wanders in | He keeps to the trees.
title | PositiveEvent | {mood} title gained: {a} | {a} has come up in the world.
conversion_try | NeutralEvent | | {a} tried to convert {b} to the old ways. {b}'s certainty has fallen from 90% to 82%.
animal_disease | NegativeEvent | Animal disease: Flu | The herd is coughing.
disease | NegativeEvent | Disease: Malaria | These colonists have gotten sick:\\n\\n  - {a}
infection | NegativeEvent | Infection | {a} has gotten an infection in the arm.
heart_attack | NegativeEvent | Heart attack | {a} is having a heart attack.
food_poisoning | NegativeEvent | | {a} has gotten food poisoning from: berries. Cause: Dirty kitchen.
botched_surgery | NegativeEvent | Surgery failed | {a} has failed badly while operating on {b}.
addiction | NegativeEvent | New addiction | {a} has become addicted to smokeleaf.
healed | PositiveEvent | | {a}, Farmer is fully healed.
walking | PositiveEvent | | {a}, Farmer is no longer incapable of walking.
research | PositiveEvent | Research finished: {ore} smelting | The furnace can do more now.
masterwork | PositiveEvent | Masterwork | {a} has created a masterwork armchair.
deposit | PositiveEvent | Scanned underground | {a} has found a lump of buried {ore} using the scanner.
trade_caravan | PositiveEvent | Bulk goods trader from {faction} | A caravan from {faction} is approaching the gate.
trade_ship | PositiveEvent | Exotic goods trader | A trade ship is passing nearby, known as {firm}.
gift | PositiveEvent | Gift from {faction} | They left a parcel.
cargo_pods | PositiveEvent | Cargo pods | Cargo pods are crashing nearby.
visitors | NeutralEvent | Visitors | Some people from {faction} are visiting.
alliance | PositiveEvent | Allied: {faction} | They count the colony as an ally.
hostility | NegativeEvent | Hostile: {faction} | They have had enough of us.
goodwill | NeutralEvent | | Relations with {faction} have changed from 20 to 35.
quest_done | PositiveEvent | Quest completed | You have completed the quest '{firm}'!
caravan_out | TaskCompletion | | {a}'s caravan has formed. Orders: Visit the lake.
caravan_in | NeutralEvent | Caravan arrived | {a}'s caravan has arrived at {firm}.
caravan_hungry | ThreatBig | | {a}'s caravan has run out of food.
spoilage | NegativeEvent | | Berries x12 have rotted away in the barn.
solar_flare | NegativeEvent | Solar flare | A solar flare has begun overhead.
cold_snap | ThreatSmall | Cold snap | Wrap up warm.
heat_wave | ThreatSmall | Heat wave | Keep to the shade.
psychic_drone | NegativeEvent | Psychic drone | Heads ache all round.
psychic_soothe | PositiveEvent | Psychic soothe | Smiles all round.
blight | NegativeEvent | Blight | The potatoes are spotted.
short_circuit | NegativeEvent | Zzztt... | A wire had a short circuit.
meteorite | PositiveEvent | Meteorite: {ore} | It made quite a hole.
roof_collapse | NegativeEvent | Roof collapse | Nothing was holding it up.
sky | NegativeEvent | Eclipse | The moon is in the way.
thrumbos | PositiveEvent | Rare thrumbos | They have wandered into the area.
migration | NeutralEvent | {beast} migration | They are passing through.
beavers | ThreatSmall | Beavers! | They have arrived, and they are hungry.
sprout | PositiveEvent | Ambrosia sprout | It has sprouted by the river.
routine | TaskCompletion | | Bill complete: Make stew.
note | NeutralEvent | | The well is making that noise.
alarm_letter | ThreatBig | {firm} attack | Something dreadful is on its way.
warning_letter | ThreatSmall | {firm} spill | Mind the puddle.
letter | NeutralEvent | {firm} notice | A purple rock is overhead.
rite_letter | RitualOutcomePositive | Fun {firm} festival | It went with a swing.
family_letter | ChildBirthday | {firm} growth moment | {a} is growing up.
"""


def notice_samples():
    rows = (re.split(r" ?\| ?", line.replace("\\n", "\n")) for line in NOTICES.strip().splitlines())
    return [tuple(row) for row in rows]


def post(game, def_name, label, text, index=0, a=None, b=None):
    """Writes one of the sample notices about these pawns."""
    words = {slot: options[index] for slot, options in FILLERS.items()}
    words |= {slot: pawn.name["first"] for slot, pawn in (("a", a), ("b", b)) if pawn}
    about = [pawn for slot, pawn in (("{a}", a), ("{b}", b)) if slot in label + text]
    label, text = label.format_map(words), text.format_map(words)
    if label:
        return game.letter(label[0].upper() + label[1:], text, def_name, about=about)
    return game.message(text, def_name, about=about)


def everything():
    """A game, and lists of record ids: each event and notice alone, and in every kind of run that the wire merges."""
    game = SaveBuilder("Everywhere")
    names = ["Ada Voss", "Bo Hale", "Cyra Penn", "Dov Marsh", "Eli Thorn", "Fay Quill", "Gus Crake"]
    people = [game.person(*name.split(), gender=("Female", "Male")[index % 2]) for index, name in enumerate(names)]
    for faction in FACTIONS:
        game.faction(faction)
    ada, bo, *others = people
    # Each step of a run: its day, first pawn, second pawn and which subject it has.
    runs = [
        [(1, ada, bo, 0), (2, ada, bo, 0), (4, ada, bo, 0)],
        [(5, ada, others[0], 1), (6, ada, others[1], 2), (8, ada, others[2], 3)],
        [(9 + step, ada, bo, step) for step in range(6)],
        [(16, pawn, bo, 0) for pawn in others[:3]],
        [(17, ada, None, None), (18, ada, None, None), (20, ada, None, None)],
        [(21, pawn, None, None) for pawn in others[:3]],
    ]

    def event(kind, key, first, second, index):
        def_name, _, outcome = key.replace("*/", "Chitchat/").replace("*", "Sample").partition("/")
        entry = EVENTS[kind][key]
        if kind == "talk":
            return game.talk(def_name, first, second or (None if "[" in entry.text else bo), outcome or None)
        subject = SUBJECTS[entry.subject].split()[index] if entry.subject and index is not None else None
        second = first if outcome == "host" else second if len(entry.roles) == 2 else None
        if len(entry.roles) == 2 and not second and not re.search(r"\[[^]]*{second}", entry.text):
            second = bo
        return game.tale(def_name, first if entry.roles else None, second, subject)

    def fall(write, first, second, index):
        record = write(first, second, None if index is None else "Gunshot")
        game.own(first).died_at = None
        return record

    writers = [
        *(
            lambda *step, kind=kind, key=key: event(kind, key, *step)
            for kind in ("tale", "talk")
            for key in EVENTS[kind]
        ),
        *(lambda *step, write=write: fall(write, *step) for write in (game.kill, game.down)),
        *(lambda a, _, index, write=write: fall(write, a, None, index) for write in (game.kill, game.down)),
        *(lambda a, b, index, row=row: post(game, *row[1:], index or 0, a, b or bo) for row in notice_samples()),
    ]
    writers.append(lambda a, b, _: game.talk("SomeModsGossip", a, b or bo))
    groups = []
    for number, write in enumerate(writers):
        for run in runs:
            groups.append([])
            for day, *step in run:
                game.at(day + 30, 8).tick += 100 * number
                groups[-1].append(write(*step))
    quests = [
        game.at(day).quest(name, accepted_day=None if wait is None else day + wait, ended_day=day + 2, outcome=outcome)
        for wait, outcome in ((1, "Success"), (1, "Fail"), (1, None), (None, None), (0, "Fail"))
        for day, name in enumerate(FILLERS["firm"], 40)
    ]
    for unasked in game.quests[-6:]:
        unasked["initiallyAccepted"] = True
    for ending in ("offered", "accepted", "succeeded", "failed", "expired", "ended"):
        ids = [quest.replace("offered", ending) for quest in quests]
        groups += [ids[start : start + size] for start in range(0, len(ids), 6) for size in (3, 6)]
    game.at(60)
    return game, groups


def archive_of(game, folder):
    ingest_paths([game.write(folder / "game.rws")])
    return open_colony()


def write_up(archive, *stories):
    """The drafts that the wire files for these stories."""
    done = report_waiting(archive, WireReporter(), only=[story.id for story in stories])
    assert [story.stage for story in done] == ["editor"] * len(stories)
    return [story.latest.draft for story in done]


def run_edition(archive, count=6):
    write_up(archive, *assign_edition(archive, count))
    approve_unread(archive)
    return print_edition(archive).printed


def body(draft):
    return " ".join(sentence.text for _, sentence in draft.sentences())
