"""The kinds of letter and message. A notice's def is mostly a tone, so its translation key or its wording decides."""

from collections.abc import Mapping

from studio_schemas.catalogue.event import GATHERING_TICKS, Act, Event, mutual, tried


def _name(group: str) -> str:
    return rf"(?P<{group}>[^\n,.:!()]{{1,60}}?(?:\.\w[^\n,.:!()]{{0,20}}?){{0,4}}?)"


_FIRST, _SECOND = _name("first"), _name("second")
_THING = r"(?P<thing>[^\n]{1,80}?)"
_FACTION = r"(?P<faction>[^\n]{1,80}?)"
_FOLK = r"(?P<folk>[^\n]{1,40}?)"
_BEAST = r"(?P<beast>[^\n.!]{1,40}?)"
_LABEL = r"[^\n]*\n"
# A message has no label, and some news comes as either.
_ANY_LABEL = rf"(?:{_LABEL})?"
_LATER = r"(?s:.*?)"
# The game follows a colonist's name with their title: "Ada, Farmer".
_TITLE = r"(?:, [^\n,]{1,40}?)?"

# Among patterns, the first match wins.
# fmt: off
NOTICES: dict[str, Event] = {
    # Death and loss
    "death": Event("death", "Graves", 96, "{first} dies", "{first} died.", ("deceased",), (Act("die", 1),),
        pattern=rf"(?:Death: {_LABEL})?{_FIRST}{_TITLE} (?:has died|died\b|has been "
                r"(?P<manner>[a-z ]{3,30} to death|torn apart|executed|euthanized))"),
    "death_told": Event("death", "Graves", 94, "{first} dies", "{first} died.", ("deceased",), (Act("die", 1),),
        pattern=rf"Death: {_FIRST}(?: \(|\n)"),
    "kidnapping": Event("kidnapping", "Brawls", 88, "{first} is kidnapped", "{first} was kidnapped.", ("captive",),
        (Act("kidnap", 0, 1),), pattern=rf"{_FIRST} (?:was )?kidnapped\n"),
    "ransom": Event("ransom", "Brawls", 60, "A ransom is demanded", "A ransom was demanded.", (), (Act("demand"),),
        pattern=r"Ransom demand"),
    "caravan_lost": Event("caravan_lost", "Graves", 50, "A caravan is lost", "A caravan was lost.", (), (Act("lose"),),
        pattern=r"Caravan lost\n"),
    "stillbirth": Event("stillbirth", "Graves", 80, "A pregnancy ends in loss", "A pregnancy ended in loss.", (),
        (Act("lose"),), same_as="birth", pattern=r"(?:Stillb(?:irth|orn)|Miscarriage)\b"),
    "funeral": Event("funeral", "Graves", 44, "The colony holds a funeral", "The colony held a funeral.", (),
        (Act("ritual"),), pattern=r"(?P<quality>\w+) funeral\n"),

    # Threats
    "siege": Event("siege", "Brawls", 68, "{faction} lays siege", "The colony came under siege[ from {faction}].", (),
        (Act("raid"), Act("attack"), Act("threat")), same_as="threat", pattern=rf"Siege: {_FACTION}\n"),
    "raid": Event("raid", "Brawls", 64, "A raid[ from {faction}] hits the colony",
        "The colony was raided[ by {faction}].", (), (Act("raid"), Act("attack"), Act("threat")), same_as="threat",
        pattern=rf"Raid: {_FACTION}\n(?:A group of {_FOLK} from )?"),
    "manhunters": Event("manhunters", "Brawls", 52, "A manhunter pack arrives", "A pack of manhunting animals arrived.",
        (), (Act("manhunter"), Act("threat")), same_as="threat",
        pattern=rf"Manhunter pack{_LABEL}(?:A pack of man-?hunting {_BEAST} ha(?:ve|s) )?"),
    "infestation": Event("infestation", "Brawls", 56, "An infestation breaks out", "An insect infestation broke out.",
        (), (Act("infest"), Act("threat")), same_as="threat", pattern=r"(?:Too deep: )?Infestation\b"),
    "mech_cluster": Event("mech_cluster", "Brawls", 56, "A mech cluster lands", "A mech cluster landed.", (),
        (Act("land"), Act("threat")), same_as="threat", pattern=r"Mech(?:anoid)? cluster\n"),
    "crashed_ship": Event("crashed_ship", "Brawls", 50, "A ship part crashes nearby", "A ship part crashed nearby.", (),
        (Act("crash"), Act("threat")), same_as="threat", pattern=r"(?P<thing>(?:Psychic|Defoliator|Poison) ship)\n"),
    "prison_break": Event("prison_break", "Brawls", 56, "A prison break begins", "A prison break began.", (),
        (tried("flee"), Act("threat")), same_as="threat", pattern=r"Prison break\b"),
    "rebellion": Event("rebellion", "Brawls", 58, "Trouble among the slaves", "There was trouble among the slaves.", (),
        (Act("threat"),), same_as="threat", pattern=r"(?:\w+ )?slave (?:rebellion|escape)\b"),
    "ambush": Event("ambush", "Brawls", 46, "An ambush is sprung", "There was an ambush.", (),
        (Act("ambush"), Act("threat")), same_as="threat", pattern=r"(?:Caravan ambushed|Ambush)\b"),
    "ancient_danger": Event("ancient_danger", "Brawls", 26, "Warning of an ancient danger",
        "There was a warning of an ancient danger.", ("finder",), (Act("threat"),),
        pattern=rf"Ancient danger\n(?:As {_FIRST} draws)?"),
    "mad_animal": Event("mad_animal", "Brawls", 26, "A local {beast} goes mad", "A local {beast} went mad.", (),
        (Act("manhunter"),), pattern=rf"Mad {_LABEL}(?:An?|The) (?:local )?{_BEAST} has gone mad"),
    "mad_herd": Event("mad_herd", "Brawls", 40, "The local {beast} go mad", "The local {beast} went mad.", (),
        (Act("manhunter"), Act("threat")), same_as="threat", pattern=rf"Mad {_BEAST}\n{_LATER}driven insane"),
    "revenge": Event("revenge", "Brawls", 30, "{beast} revenge", "An animal turned manhunter.", (), (Act("manhunter"),),
        pattern=rf"{_BEAST} revenge\n"),
    "predator": Event("predator", "Brawls", 30, "A predator hunts {first}", "A predator was hunting {first}.",
        ("prey",), (Act("hunt", 0, 1),), pattern=rf"{_BEAST} hunting {_FIRST}\n"),
    "friendlies": Event("friendlies", "Brawls", 24, "Help arrives[ from {faction}]",
        "Friendly fighters arrived[ from {faction}].", (), (Act("arrive"), Act("help")),
        pattern=rf"Friendlies: {_FACTION}\n"),
    "assault": Event("assault", "Brawls", 14, "The assault begins", "{folk} from {faction} attacked.", (),
        (Act("attack"),), pattern=rf"{_FOLK} from {_FACTION} are (?:beginning their assault|attacking)"),
    "retreat": Event("retreat", "Brawls", 16, "The enemy retreats", "{folk} from {faction} retreated.", (),
        (Act("flee"), Act("leave")),
        pattern=rf"{_FOLK} from {_FACTION} "
                r"(?:(?P<fleeing>are fleeing)|(?P<quit>have given up))"),
    "base_destroyed": Event("base_destroyed", "Brawls", 52, "An enemy base is destroyed",
        "An enemy base was destroyed.", (), (Act("destroy"), Act("defeat")),
        pattern=rf"Base destroyed\n(?:The enemy settlement {_THING} has been)?"),
    "fight": Event("fight", "Brawls", 50, "{first} starts a fight with {second}",
        "{first} started a fight with {second}.", ("provoked", "provoker"), (mutual("fight"), Act("pick_fight", 1, 2)),
        pattern=rf"{_FIRST} started a social fight with {_SECOND}\."),

    # Minds
    "mental_break": Event("mental_break", "Hearts", 60, "{first} has a mental break", "{first} had a mental break.",
        ("sufferer",), (Act("breakdown", 1),),
        pattern=rf"(?P<thing>[^\n:]{{1,40}}): {_FIRST}\n"
                rf"{_LATER}(?:final straw|happened because)"),
    "inspiration": Event("inspiration", "Science", 22, "{first} is inspired", "{first} had an inspiration.",
        ("inspired",), (Act("inspire", 1),), pattern=rf"(?P<thing>[^\n:]{{1,40}}): {_FIRST}\n{_LATER}an inspiration"),

    # Hearts and homes
    "new_lovers": Event("new_lovers", "Hearts", 70, "New lovers in the colony", "Two people became lovers.", (),
        (Act("lover"),), pattern=r"New lovers\n"),
    "affair": Event("affair", "Hearts", 72, "An affair begins", "An affair began.", (), (Act("lover"),),
        same_as="new_lovers", pattern=r"Affair\n"),
    "breakup": Event("breakup", "Hearts", 70, "A couple breaks up", "A couple broke up.", (), (Act("split"),),
        pattern=r"Breakup\n"),
    "engagement": Event("engagement", "Hearts", 72, "A marriage is on", "A couple became engaged.", (),
        (Act("engaged"), Act("propose"), Act("accept")), pattern=r"Marriage is on"),
    "refused_proposal": Event("refused_proposal", "Hearts", 70, "A proposal is rejected", "A proposal was rejected.",
        (), (Act("propose"), Act("reject")), pattern=r"Rejected proposal\n"),
    "wedding": Event("wedding", "Hearts", 70, "{first} marries {second}", "{first} married {second}.",
        ("spouse", "spouse"), (mutual("marry"), mutual("spouse")),
        pattern=rf"{_FIRST} and {_SECOND} (?:are now|have been|got) married"),
    "party": Event("party", "Hearts", 20, "{first} throws a party", "{first} threw a party.", ("host",),
        (Act("host", 1), Act("party", 1)), principal=1, lasts=GATHERING_TICKS,
        pattern=rf"Party\n{_FIRST} is throwing a party"),
    "birth": Event("birth", "Hearts", 24, "{first} gives birth", "{first} gave birth.", ("mother",), (Act("birth", 1),),
        pattern=rf"{_ANY_LABEL}{_FIRST} (?:has given|gave) birth"),
    "pregnancy": Event("pregnancy", "Hearts", 14, "{first} is pregnant", "{first} was pregnant.", ("mother",),
        (Act("pregnant", 1),), pattern=rf"{_ANY_LABEL}{_FIRST} is pregnant"),
    "birthday": Event("birthday", "Hearts", 26, "{first} turns {age}", "{first} turned {age}.", ("celebrant",), (),
        pattern=rf"{_ANY_LABEL}{_FIRST} has (?:reached|turned) (?:the )?(?:biological )?(?:age )?"
                r"(?:of )?(?P<age>\d+)\b"),
    "recruit": Event("recruit", "Hearts", 56, "{first} is recruited", "{first} was recruited.", ("recruit",),
        (Act("recruit", 0, 1), Act("join", 1)), pattern=rf"New recruit: {_FIRST}\n"),
    "man_in_black": Event("man_in_black", "Hearts", 50, "A stranger in black arrives", "A stranger in black arrived.",
        (), (Act("arrive"),), pattern=r"(?P<thing>(?:Wo)?man in black)\n"),
    "self_tamed": Event("self_tamed", "Hearts", 26, "An animal joins the colony", "An animal joined the colony.", (),
        (Act("join"),), pattern=rf"{_BEAST} self-tamed\n"),
    "animals_join": Event("animals_join", "Hearts", 28, "{beast} join the colony", "{beast} joined the colony.", (),
        (Act("join"),), pattern=rf"{_BEAST} join\n"),
    # Since 1.4 a wanderer asks first, and the letter does not say what the answer was.
    "wanderer": Event("wanderer", "Hearts", 40, "{first} wants to join", "{first} wanted to join the colony.",
        ("wanderer",), (tried("join", 1),),
        pattern=rf"Wanderer joins{_LABEL}{_LATER}(?:named|called) {_FIRST} (?:has|is|wants)\b"),
    "joiner": Event("joiner", "Hearts", 56, "{first} joins the colony", "{first} joined the colony.", ("joiner",),
        (Act("join", 1),), same_as="recruit", pattern=rf"{_FIRST} joins\n"),
    "pod_crash": Event("pod_crash", "Hearts", 30, "A transport pod crashes",
        "A transport pod crashed[ with {first} in it].", ("passenger",), (Act("crash", 1),),
        pattern=rf"Transport pod crash\n(?:[^\n]*? named {_FIRST} is crashing)?"),
    "wild_person": Event("wild_person", "Hearts", 26, "A wild person wanders in", "A wild person wandered in.", (),
        (Act("arrive"),), pattern=r"(?P<thing>Wild (?:wo)?man) wanders in\n"),
    "title": Event("title", "Hearts", 44, "{first} gains a title[: {thing}]", "{first} gained a title[: {thing}].",
        ("holder",), (), pattern=rf"{_THING} title gained: {_FIRST}\n"),
    "conversion_try": Event("conversion_attempt", "Hearts", 14, "{first} tries to convert {second}",
        "{first} tried to convert {second}.", ("speaker", "listener"), (tried("convert", 1, 2), Act("try", 1, 2)),
        pattern=rf"{_FIRST} tried to convert {_SECOND} to "),

    # Health
    "animal_disease": Event("illness", "Science", 24, "Disease among the animals[: {thing}]",
        "Disease broke out among the animals[: {thing}].", (), (Act("ill"),),
        pattern=rf"Animal disease(?:: | \(){_THING}\)?\n"),
    "disease": Event("illness", "Science", 36, "Disease strikes[: {thing}]", "Disease broke out[: {thing}].", (),
        (Act("ill"),), pattern=rf"Disease(?:: | \(){_THING}\)?\n"),
    "infection": Event("illness", "Science", 30, "{first} gets an infection", "{first} got an infection.",
        ("sufferer",), (Act("ill", 1),), pattern=rf"{_LABEL}{_FIRST} has (?:gotten|developed) an infection"),
    "heart_attack": Event("heart_attack", "Science", 50, "{first} has a heart attack", "{first} had a heart attack.",
        ("sufferer",), (Act("ill", 1),), pattern=rf"{_LABEL}{_FIRST} is having a heart attack"),
    "food_poisoning": Event("food_poisoning", "Science", 18, "{first} gets food poisoning",
        "{first} got food poisoning.", ("sufferer",), (Act("ill", 1),),
        pattern=rf"{_FIRST} has gotten food poisoning(?: from:? (?P<thing>[^\n.]{{1,60}}))?"),
    "botched_surgery": Event("botched_surgery", "Science", 46, "{first} fails while operating on {second}",
        "{first} failed while operating on {second}.", ("surgeon", "patient"),
        (Act("surgery", 1, 2), Act("fail", 1, 2)), same_as="surgery",
        pattern=rf"{_ANY_LABEL}{_FIRST} has failed [^\n]{{0,40}}?"
                rf"operating on {_SECOND}(?:\.| in )"),
    "addiction": Event("addiction", "Science", 36, "{first} is addicted to {thing}",
        "{first} became addicted to {thing}.", ("sufferer",), (),
        pattern=rf"{_LABEL}{_FIRST} has (?:become addicted|developed an addiction) to {_THING}\."),
    "healed": Event("healed", "Science", 5, "{first} is fully healed", "{first} was fully healed.", ("patient",),
        (Act("heal", 1),), pattern=rf"{_FIRST}{_TITLE} is fully healed"),
    "walking": Event("walking", "Science", 6, "{first} can walk again", "{first} was able to walk again.", ("patient",),
        (), pattern=rf"{_FIRST}{_TITLE} is no longer incapable of walking"),

    # Work and trade
    "research": Event("research", "Science", 22, "Research finished: {thing}",
        "The colony finished a research project[: {thing}].", (), (Act("research"), Act("finish")),
        pattern=rf"Research finished: {_THING}\n"),
    "masterwork": Event("masterwork", "Commerce", 34, "{first} makes a {quality} piece",
        "{first} made a {quality} piece.", ("crafter",), (Act("make", 1), Act("craft", 1)), same_as="crafting",
        pattern=rf"{_LABEL}{_FIRST} has (?:created|made|built) an? "
                rf"(?P<quality>masterwork|legendary)\b"),
    "deposit": Event("deposit", "Commerce", 12, "{first} finds {thing}", "{first} found a lump of {thing}.",
        ("finder",), (Act("find", 1),),
        pattern=rf"{_LABEL}(?:[^\n,]*, )?{_FIRST} has found a lump of (?:buried )?{_THING} "
                r"(?:using|nearby)"),
    "trade_caravan": Event("trade_caravan", "Commerce", 16, "A caravan arrives from {faction}",
        "A trade caravan arrived[ from {faction}].", (), (Act("arrive"),),
        pattern=rf"{_THING} from {_FACTION}\nA (?:trade )?caravan from"),
    "trade_ship": Event("trade_ship", "Commerce", 14, "A trade ship passes by", "A trade ship passed by[: {firm}].", (),
        (Act("arrive"),),
        pattern=rf"{_THING}\nA trade ship{_LATER}known as "
                r"(?P<firm>[^\n]{1,60}?)\.(?: |\n|$)"),
    "gift": Event("gift", "Commerce", 22, "A gift from {faction}", "The colony had a gift[ from {faction}].", (), (),
        pattern=rf"Gift from {_FACTION}\n"),
    "cargo_pods": Event("cargo_pods", "Commerce", 14, "Cargo pods crash nearby", "Cargo pods crashed nearby.", (),
        (Act("crash"), Act("land")), pattern=r"Cargo pods\n"),
    "visitors": Event("visitors", "Commerce", 7, "A visit from {faction}", "The colony had a visit[ from {faction}].",
        (), (Act("arrive"),), pattern=rf"Visitors?\n[^\n]*? from {_FACTION} (?:is|are) visiting"),
    "alliance": Event("alliance", "Commerce", 36, "{faction} becomes an ally", "{faction} became an ally.", (),
        (Act("ally"),), pattern=rf"Allied: {_FACTION}\n"),
    "hostility": Event("hostility", "Commerce", 38, "{faction} turns hostile", "{faction} turned hostile.", (), (),
        pattern=rf"Hostile: {_FACTION}\n"),
    "goodwill": Event("goodwill", "Commerce", 4, "Relations with {faction} change",
        "Relations with {faction} changed from {was} to {now}.", (), (),
        pattern=rf"Relations with {_FACTION} have changed from (?P<was>-?\d+) to (?P<now>-?\d+)"),
    "quest_done": Event("quest_done", "Commerce", 28, "A quest is completed", "A quest was completed[: “{thing}”].", (),
        (Act("finish"), Act("quest")), pattern=rf"Quest completed\n[^\n]*? quest '{_THING}'[.!]"),
    "caravan_out": Event("caravan_out", "Commerce", 14, "{first}'s caravan forms", "{first}'s caravan formed.",
        ("traveller",), (Act("travel", 1),),
        pattern=rf"{_FIRST}'s caravan has formed"
                r"(?:[^\n]*Orders: (?P<order>[^\n]{1,80}?)\.?$)?"),
    "caravan_in": Event("caravan_in", "Commerce", 16, "{first}'s caravan arrives[ at {thing}]",
        "{first}'s caravan arrived[ at {thing}].", ("traveller",), (Act("arrive", 1), Act("travel", 1)),
        pattern=rf"{_LABEL}{_FIRST}'s caravan has arrived at {_THING}(?:\.(?:\n|$)| and is)"),
    "caravan_hungry": Event("caravan_hungry", "Commerce", 16, "{first}'s caravan runs out of food",
        "{first}'s caravan ran out of food.", ("traveller",), (Act("run_out", 1),),
        pattern=rf"{_FIRST}'s caravan has run out of food"),
    "spoilage": Event("spoilage", "Commerce", 4, "{thing} {fate}", "{thing} {fate}.", (), (Act("rot"),),
        pattern=rf"{_THING}(?: x(?P<amount>\d+))? (?:has |have )?"
                r"(?P<fate>rotted|deteriorated)\b"),

    # The sky and the land
    "solar_flare": Event("solar_flare", "Weather", 20, "A solar flare begins", "A solar flare began.", (),
        (Act("begin"),), pattern=r"Solar flare\n", weather=True),
    "cold_snap": Event("cold_snap", "Weather", 30, "A cold snap sets in", "A cold snap set in.", (), (Act("cold"),),
        pattern=r"Cold snap\n", weather=True),
    "heat_wave": Event("heat_wave", "Weather", 30, "A heat wave begins", "A heat wave began.", (), (Act("heat"),),
        pattern=r"Heat wave\n", weather=True),
    "psychic_drone": Event("psychic_drone", "Weather", 28, "Word of a psychic drone", "There was a psychic drone.", (),
        (), pattern=r"Psychic drone\b", weather=True),
    "psychic_soothe": Event("psychic_soothe", "Weather", 16, "Word of a psychic soothe", "There was a psychic soothe.",
        (), (), pattern=r"Psychic soothe\b", weather=True),
    "blight": Event("blight", "Weather", 30, "Blight hits the crops", "Blight hit the crops.", (), (),
        pattern=r"(?:[\w ]+ )?blight\b"),
    "short_circuit": Event("short_circuit", "Weather", 24, "A short circuit strikes", "There was a short circuit.", (),
        (), pattern=rf"Zzz+t+{_LATER}short circuit"),
    "meteorite": Event("meteorite", "Weather", 24, "A meteorite falls nearby", "A meteorite[ of {thing}] fell nearby.",
        (), (Act("meteorite"), Act("crash"), Act("land")), pattern=rf"Meteorite: {_THING}\n", weather=True),
    "roof_collapse": Event("roof_collapse", "Weather", 24, "A roof collapses", "A roof collapsed.", (),
        (Act("cave_in"),), pattern=r"Roof collapse\n"),
    "eclipse": Event("eclipse", "Weather", 15, "An eclipse darkens the sky", "An eclipse darkened the sky.", (),
        (Act("eclipse"),), pattern=r"(?P<thing>Eclipse)\n", weather=True),
    "aurora": Event("aurora", "Weather", 15, "An aurora lights the sky", "An aurora lit the sky.", (), (Act("aurora"),),
        pattern=r"(?P<thing>Aurora)\n", weather=True),
    "flashstorm": Event("flashstorm", "Weather", 23, "A flashstorm strikes", "A flashstorm struck.", (),
        (Act("storm"),), pattern=r"(?P<thing>Flashstorm)\n", weather=True),
    "toxic_fallout": Event("toxic_fallout", "Weather", 41, "Toxic fallout settles over the colony",
        "Toxic fallout settled over the colony.", (), (Act("toxic"),), pattern=r"(?P<thing>Toxic fallout)\n",
        weather=True),
    "volcanic_winter": Event("volcanic_winter", "Weather", 39, "A volcanic winter sets in", "A volcanic winter set in.",
        (), (Act("volcano"), Act("cold")), pattern=r"(?P<thing>Volcanic winter)\n", weather=True),
    "tornado": Event("tornado", "Weather", 43, "A tornado touches down", "A tornado touched down.", (),
        (Act("tornado"),), pattern=r"(?P<thing>Tornado)\n", weather=True),
    "noxious_haze": Event("noxious_haze", "Weather", 29, "A noxious haze rolls in", "A noxious haze rolled in.", (),
        (Act("haze"), Act("toxic")), pattern=r"(?P<thing>Noxious haze)\n", weather=True),
    "death_pall": Event("death_pall", "Weather", 45, "A death pall descends", "A death pall descended.", (),
        (Act("haze"),), same_as="threat", pattern=r"(?P<thing>Death pall)\n", weather=True),
    "thrumbos": Event("thrumbos", "Weather", 22, "Rare thrumbos wander in", "Rare thrumbos wandered in.", (),
        (Act("arrive"),), pattern=r"Rare thrumbos\n"),
    "migration": Event("migration", "Weather", 14, "{beast} migration passes through",
        "A herd passed through on its migration.", (), (Act("arrive"),), pattern=rf"{_BEAST} migration\n"),
    "beavers": Event("beavers", "Weather", 22, "Beavers arrive", "Beavers arrived.", (), (Act("arrive"),),
        pattern=r"(?:Alpha)?beavers!?\n"),
    "sprout": Event("sprout", "Weather", 10, "{thing} sprouts", "{thing} sprouted.", (), (),
        pattern=r"(?P<thing>Ambrosia|Gauranlen pod) sprout\n"),

    # The game's own housekeeping, which is never news.
    "routine": Event("routine", "Commerce", 0, noise=True,
        pattern=r"(?:Critical alert|Bill complete|Quest (?:available|expired|failed|active))\b"
                r"|[^\n]*(?: is no longer | are no longer |(?:is|are) (?:ending|leaving)\.)"),

    # Letters that no key or pattern identifies, being modded or in another language, are known by their def alone.
    # Its name says little more than the tone, so most of these have no topic and can only be quoted.
    "sad_letter": Event("death", "Graves", 60, "{first} dies", "{first} died.", ("deceased",), (Act("die", 1),),
        defs=("Death",)),
    "sad_message": Event("death", "Graves", 16, "{first} dies", "{first} died.", ("deceased",), (Act("die", 1),),
        defs=("PawnDeath",)),
    "alarm_letter/threat_big": Event(None, "Brawls", 30, defs=("ThreatBig",), same_as="threat"),
    "warning_letter/threat_small": Event(None, "Brawls", 12, defs=("ThreatSmall",)),
    "alarm_letter/new_quest_threat_big": Event(None, "Brawls", 24, defs=("NewQuest_ThreatBig",), same_as="threat"),
    "alarm_letter/bossgroup": Event(None, "Brawls", 36, defs=("Bossgroup",), same_as="threat"),
    "warning_letter/betray_visitors": Event(None, "Brawls", 20, defs=("BetrayVisitors",)),
    "alarm_letter/ransom_demand": Event(None, "Brawls", 40, defs=("RansomDemand",), same_as="threat"),
    "warning_letter/entity_discovered": Event(None, "Science", 26, defs=("EntityDiscovered",)),
    "letter/negative_event": Event(None, "Weather", 10, defs=("NegativeEvent",)),
    "letter/positive_event": Event(None, "Commerce", 8, defs=("PositiveEvent",)),
    "letter/neutral_event": Event(None, "Commerce", 6, defs=("NeutralEvent",)),
    "rite_letter/ritual_outcome_positive": Event(None, "Hearts", 30, defs=("RitualOutcomePositive",)),
    "rite_letter/ritual_outcome_negative": Event(None, "Hearts", 32, defs=("RitualOutcomeNegative",)),
    "letter/accept_joiner": Event(None, "Hearts", 24, defs=("AcceptJoiner",)),
    "letter/accept_creep_joiner": Event(None, "Hearts", 28, defs=("AcceptCreepJoiner",)),
    "family_letter/baby_birth": Event(None, "Hearts", 60, defs=("BabyBirth",), same_as="birth"),
    "family_letter/human_pregnancy": Event(None, "Hearts", 46, defs=("HumanPregnancy",)),
    "family_letter/baby_to_child": Event(None, "Hearts", 34, defs=("BabyToChild",)),
    "family_letter/child_birthday": Event(None, "Hearts", 28, defs=("ChildBirthday",)),
    "family_letter/child_to_adult": Event(None, "Hearts", 40, defs=("ChildToAdult",)),
}
# fmt: on

# Templates that any letter may hold below its news: the key, and which detail each placeholder fills.
DETAIL_KEYS: dict[str, Mapping[str, str]] = {}

# The same in English, for players whose install we cannot find.
DETAIL_PATTERNS = (
    r"final straw was: (?P<straw>[^\n]{1,80}?)\.?(?:\n|$)",
    r"\bCause: (?P<cause>[^\n.]{1,60})",
    r"(?:because of|[Tt]hanks to) (?P<mood>(?:poor|high) mood)",
    r"going to destroy (?P<target>[^\n.(]{1,60}?)(?: \(|\.)",
    r"was bonded to (?P<bonded>[^\n.]{1,60})\.",
    r"lost with it:\s+- (?P<lost>[^\n,]{1,60})[^\n]*$",
    r"arrived in (?P<pods>transport pods)",
    r"are (?P<at_once>attacking immediately)",
    r"will (?P<prepare>prepare for a while)",
    r"\b(?P<sappers>sappers)\b",
    r"certainty has fallen from (?P<was>\d+%) to (?P<now>\d+%)",
    r"have gotten sick:\s+- (?P<patient>[^\n,]{1,60})[^\n]*$",
)
