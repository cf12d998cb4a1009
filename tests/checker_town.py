"""Invented colonies for the checker's corpus. Each function gives its game, and its record ids by short keys."""

from ingest.builder import SaveBuilder
from ingest.life_builder import LifeBuilder
from studio_schemas.catalogue.lives import LIFETIME_PLACES


def lowmarsh():
    game = SaveBuilder("Lowmarsh")
    game.faction("The Cinder Jackals", hostile=True)
    game.faction("Orvane Union")
    ada = game.person("Adaline", "Voss", nick="Ada", gender="Female", age=31, traits=["Kind"], skills={"Shooting": 12})
    bo, cy = game.person("Bo", "Hale"), game.person("Cyrus", "Voss", nick="Cy")
    hope, renee = game.person("Hope", "Lind", gender="Female"), game.person("Renée", "Dufresne", gender="Female")
    flint, mei = game.person("Flint #30", nick="Flint"), game.person("美", "林", nick="美美", gender="Female")
    mother = game.person("Ilse", "Voss", gender="Female", age=60)
    raider = game.person("Doran", "Kell", nick="Hatchet", faction="The Cinder Jackals")
    doe, wolf = game.animal("Goat", "Goat doe 1", gender="Female"), game.animal("Wolf_Timber")
    father = game.person("Aldo", "Voss", age=64)
    for child in (ada, cy):
        game.relate(child, "Parent", mother)
        game.relate(child, "Parent", father)
    ids = {
        "lovers": game.at(2).tale("BecameLover", ada, bo),
        "chat": game.at(3).talk("Chitchat", hope, renee),
        "chat2": game.talk("Chitchat", ada, cy),
        "cjk": game.talk("DeepTalk", mei, flint),
        "no": game.at(4).talk("MarriageProposal", cy, hope, "rejected"),
        "wed": game.at(5).tale("Marriage", ada, bo),
        "insult": game.at(6, 8).talk("Insult", bo, cy),
        "slight": game.at(6, 20).talk("Slight", cy, hope),
        "snap": game.at(7).talk("Insult", flint, cy, "fight"),
        "fight": game.tale("SocialFight", cy, flint),
        "dump": game.at(9).tale("Breakup", ada, bo),
        "raid": game.at(10, 8).tale("Raid", hope),
        "threat": game.tale("MajorThreat", subject="Raid"),
        "hit1": game.at(10, 9).tale("Wounded", bo, raider, "Gun_Revolver"),
        "hit2": game.at(10, 10).tale("Wounded", bo, raider, "Gun_Revolver"),
        "stab": game.at(10, 11).tale("Wounded", raider, ada, "MeleeWeapon_Knife"),
        "kill": game.at(10, 12).tale("KilledMelee", ada, raider, "MeleeWeapon_Knife"),
        "kill2": game.tale("KilledMajorThreat", ada, raider, "MeleeWeapon_Knife"),
        "wolf": game.at(11).tale("Wounded", doe, wolf),
        "flu": game.at(12).tale("IllnessRevealed", renee, subject="Flu"),
        "plague": game.tale("IllnessRevealed", hope, subject="Plague"),
        "cut": game.at(13).tale("DidSurgery", flint, bo),
        "tame": game.talk("TameAttempt", cy, wolf, "rejected"),
        "chess1": game.at(14).tale("PlayedGame", ada, subject="ChessTable"),
        "chess2": game.at(15).tale("PlayedGame", ada, subject="ChessTable"),
        "poker": game.at(16).tale("PlayedGame", ada, subject="PokerTable"),
        "chess3": game.at(17).tale("PlayedGame", bo, subject="ChessTable"),
        "party1": game.at(18).tale("AttendedParty", bo, hope),
        "party2": game.tale("AttendedParty", cy, hope),
        "goodwill": game.at(19).message("Relations with Orvane Union have changed from 22 to 29 (Traded)."),
        "faith": game.message(
            "Hope tried to convert Bo. Bo's certainty has fallen from 100% to 92.5%.", about=[hope, bo]
        ),
        "ransom": game.at(20).letter(
            "Ransom demand",
            "The Cinder Jackals want 1,400 silver for Renée. If you refuse, they will execute her in 3 days.",
            about=[renee],
            faction="The Cinder Jackals",
        ),
        "daze": game.at(21).letter(
            "Daze: Cy", "Cy is wandering in a daze. This happened because of poor mood.", about=[cy]
        ),
        "calm": game.at(22).message("Cy and Flint are no longer fighting.", about=[cy, flint]),
        "mod": game.message("Bo hypnotized Hope.", about=[bo, hope]),
        "russian": game.at(23).letter("Налёт", "Ada видит 12 врагов у ворот.", about=[ada]),
        "kids": game.at(24).message("Goat doe 7 has given birth."),
        "kids2": game.message("Goat doe 1 has given birth.", about=[doe]),
        "deer": game.at(25).tale("KilledMelee", ada, game.animal("Deer"), "MeleeWeapon_Knife"),
        "modtale": game.at(26).tale("VFE_StoleFrom", bo, cy),
    }
    game.at(30)
    return game, ids


def harrow():
    game = SaveBuilder("Harrow")
    game.faction("The Ash Vultures", hostile=True)
    game.faction("Tessel Compact")
    wren = game.person(
        "Wrenna", "Oakes", nick="Wren", gender="Female", age=33, traits=["Bloodlust"], skills={"Shooting": 14}
    )
    tomas = game.person("Tomas", "Brandt", age=31, traits=[("Industriousness", -1), "Gourmand"], skills={"Cooking": 9})
    otto = game.person("Otto", "Brandt", age=63, traits=["Abrasive"], skills={"Medicine": 11})
    ines = game.person("Ines", "Marlow", gender="Female", age=19, traits=["Pyromaniac"])
    jory = game.person("Jory", "Finch", age=42, traits=["Nudist"])
    sela = game.person("Sela", "Quill", gender="Female", age=27, traits=["Kind"])
    unit = game.person("Unit #7", nick="Seven", race="Android", age=4)
    gash = game.person("Mordo", "Vane", nick="Gash", faction="The Ash Vultures", age=38)
    lena = game.person("Lena", "Crow", gender="Female", faction="The Ash Vultures", age=24)
    trader = game.person("Pell", "Ardin", faction="Tessel Compact")
    dog, bear = game.animal("Husky", "Biscuit", gender="Female"), game.animal("Bear_Grizzly")
    goats = [game.animal("Goat", f"Goat {number}") for number in (1, 2, 3)]
    game.relate(tomas, "Parent", otto)
    game.relate(wren, "Spouse", tomas)
    game.relate(ines, "Bond", dog)
    projects = ["Batteries", "SolarPanels", "Hydroponics", "Gunsmithing", "Machining"]
    ids = {"pod": game.at(1).tale("LandedInPod", otto), "pod2": game.tale("LandedInPod", tomas)}
    for number, project in enumerate(projects, 1):
        ids[f"lab{number}"] = game.at(2 * number, 12).tale("FinishedResearchProject", unit, subject=project)
    ids |= {
        "ask1": game.at(11, 9).talk("RomanceAttempt", jory, sela, "rejected"),
        "ask2": game.at(12, 20).talk("RomanceAttempt", jory, sela, "rejected"),
        "ask3": game.at(13, 15).talk("RomanceAttempt", jory, ines, "rejected"),
        "drunk": game.at(13, 22).tale("Drunk", jory),
        "nude": game.at(14, 8).tale("WalkedNaked", jory),
        "propose": game.at(15, 10).talk("MarriageProposal", tomas, wren, "accepted"),
        "wed": game.at(18, 14).tale("Marriage", wren, tomas),
        "guest1": game.at(18, 19).tale("AttendedParty", otto, sela),
        "guest2": game.tale("AttendedParty", ines, sela),
        "guest3": game.tale("AttendedParty", jory, sela),
        "jibe1": game.at(20, 9).talk("Insult", otto, ines),
        "jibe2": game.at(20, 13).talk("Insult", otto, ines),
        "jibe3": game.at(22, 11).talk("Insult", otto, ines, "fight"),
        "brawl": game.tale("SocialFight", ines, otto),
        "bruise": game.at(22, 12).tale("Wounded", otto, ines),
        "sorry": game.at(23).talk("KindWords", sela, ines),
        "spree": game.at(24, 16).letter(
            "Fire starting spree: Ines",
            "Ines is on a fire starting spree.\n\nThis happened because of poor mood.\n\n"
            "The final straw was: Insulted.",
            "ThreatSmall",
            about=[ines],
        ),
        "rot": game.at(25).message("Berries x75 have rotted away in storage."),
        "caravan": game.at(26, 10).letter(
            "Bulk goods trader from Tessel Compact",
            "A caravan from Tessel Compact is approaching. They are a bulk goods trader.",
            faction="Tessel Compact",
        ),
        "deal": game.at(26, 14).tale("TradedWith", sela, trader),
        "goodwill": game.message("Relations with Tessel Compact have changed from 12 to 20 (Traded)."),
        "warning": game.at(30, 7).letter(
            "Raid: The Ash Vultures",
            "A group of pirates from The Ash Vultures have arrived nearby.\n\n"
            "They will prepare for a while, then attack.",
            "ThreatBig",
            faction="The Ash Vultures",
        ),
        "raid": game.tale("Raid", sela),
        "assault": game.at(30, 10).message("Pirates from The Ash Vultures are beginning their assault."),
        "shot1": game.at(30, 11).tale("Wounded", otto, gash, "Gun_PumpShotgun"),
        "shot2": game.at(30, 12).tale("Wounded", otto, gash, "Gun_PumpShotgun"),
        "fell": game.tale("Downed", otto, gash, "Gun_PumpShotgun"),
        "oops": game.tale("Wounded", jory, wren, "Gun_BoltActionRifle"),
        "slain": game.at(30, 13).tale("KilledLongRange", wren, gash, "Gun_BoltActionRifle"),
        "rout": game.at(30, 14).message("Pirates from The Ash Vultures are fleeing."),
        "captive": game.at(30, 15).tale("Captured", tomas, lena),
        "otto_dies": game.at(30, 21).kill(otto, cause="BloodLoss"),
        "obituary": game.letter("Death: Otto", "Otto has died. Cause: Blood loss.", "Death", about=[otto]),
        "surgery": game.at(31, 9).tale("DidSurgery", sela, jory),
        "burial": game.at(32, 10).tale("BuriedCorpse", tomas, otto),
        "healed": game.at(34).message("Jory is fully healed.", about=[jory]),
        "afoot": game.message("Jory is no longer incapable of walking.", about=[jory]),
        "grave1": game.at(35).tale("VisitedGrave", tomas, otto),
        "grave2": game.at(37).tale("VisitedGrave", ines, otto),
        "pitch1": game.at(38).talk("RecruitAttempt", sela, lena, "rejected"),
        "pitch2": game.at(39).talk("RecruitAttempt", sela, lena, "rejected"),
        "signed": game.at(41).tale("Recruited", sela, lena),
        "maul": game.at(43, 23).tale("Wounded", dog, bear),
        "bear": game.at(43, 24).tale("KilledMelee", ines, bear, "MeleeWeapon_Spear"),
        "nuzzle": game.at(45).talk("Nuzzle", dog, ines),
        "flu": game.at(46).tale("IllnessRevealed", wren, subject="Malaria"),
        "snap": game.at(47).letter("Cold snap", "An unusual cold snap has set in.", "NegativeEvent"),
        "pall": game.at(48).letter("Death pall", "A death pall has descended over the area.", "NegativeEvent"),
        "chess1": game.at(49).tale("PlayedGame", tomas, subject="ChessTable"),
        "chess2": game.at(49, 18).tale("PlayedGame", tomas, subject="ChessTable"),
        "statue": game.at(50).tale("CraftedArt", lena, subject="SculptureLarge"),
        "ship": game.at(55, 7).letter(
            "Mechanoid ship",
            "A mechanoid ship landed nearby.\n\nMechanoids will attack immediately.",
            "ThreatBig",
        ),
        "fire": game.at(55, 8).message("Critical alert: Fire!"),
        "goat1": game.kill(goats[0], cause="Burn"),
        "goat2": game.kill(goats[1], cause="Burn"),
        "seven_dies": game.at(55, 9).kill(unit, cause="Cut"),
        "seven_letter": game.letter("Death: Seven", "Seven has been cut to death.", "Death", about=[unit]),
        "goat3": game.at(55, 10).kill(goats[2], cause="Shredded"),
        "friends": game.at(55, 14).letter(
            "Friendlies: Tessel Compact",
            "A group of friendly townsfolk from Tessel Compact have arrived in transport pods nearby.\n\n"
            "They are moving in to help you immediately.",
            faction="Tessel Compact",
        ),
        "run": game.at(55, 17).message("Townsfolk from Tessel Compact are fleeing."),
        "funeral": game.at(61).letter("Boring funeral", "The funeral was boring. The speech was long-winded."),
    }
    game.at(62)
    return game, ids


def fenwick():
    game = SaveBuilder("Fenwick")
    lives = LifeBuilder(game)
    pirates = game.faction("The Slate Hounds", hostile=True)
    game.totals = {"numRaidsEnemy": 7, "colonistsKilled": 4}
    skills = {"Cooking": 12, "Plants": 14}
    nell = game.person("Nell", "Tarr", gender="Female", age=34, traits=["Gourmand"], skills=skills)
    piers = game.person("Piers", "Tarr", age=39, traits=["NightOwl"], skills={"Mining": 9})
    dora = game.person("Dora", "Ashby", gender="Female", age=71, traits=["Kind"])
    red, milo = game.person("Red", "Gale", age=28), game.person("Milo", "Ashby", age=45)
    edda, kip = game.person("Edda", "Stroud", gender="Female", age=25), game.person("Kip", "Ashby", age=30)
    rook = game.person("Rook", "Slade", faction=pirates)
    rook.held_as = "Prisoner"
    spider = game.animal("Megaspider")
    game.relate(nell, "Spouse", piers)
    for child, father in ((milo, "Abel"), (kip, "Saul")):
        game.relate(child, "Parent", dora)
        game.relate(child, "Parent", game.person(father, "Wray", age=70))
    lives.backstory(nell, "VatgrownSoldier8", "Teacher20")
    lives.backstory(piers, "VatgrownSoldier8", "Butcher40")
    ids = {"pod": game.at(1).tale("LandedInPod", milo), "wed": game.at(2).tale("Marriage", nell, piers)}
    ids |= {
        "host1": game.at(3).tale("AttendedParty", dora, dora),
        "guest": game.tale("AttendedParty", edda, dora),
        "host2": game.at(4).tale("AttendedParty", red, red),
        "snub1": game.at(5, 9).talk("Slight", red, kip),
        "snub2": game.at(5, 10).talk("Slight", kip, red),
        "snub3": game.at(5, 11).talk("Slight", dora, kip),
        "talk1": game.at(6).talk("DeepTalk", edda, red),
        "talk2": game.at(8).talk("DeepTalk", edda, red),
        "talk3": game.at(8, 12).talk("DeepTalk", red, edda),
        "talk4": game.at(8, 14).talk("DeepTalk", edda, kip),
        "talk5": game.at(15).talk("DeepTalk", edda, red),
        "engaged": game.at(16).letter(
            "Marriage is on!", "Red and Edda are engaged.", "PositiveEvent", about=[red, edda]
        ),
        "flu": game.at(17).tale("IllnessRevealed", piers, subject="Flu"),
        "lab1": game.at(19).tale("FinishedResearchProject", piers, subject="Batteries"),
        "lab2": game.at(21).tale("FinishedResearchProject", piers, subject="Brewing"),
        "hide": game.at(22).letter(
            "Hide in room: Kip",
            "Kip is hiding in his room.\n\nThis happened because of poor mood.\n\nThe final straw was: Hungry",
            about=[kip],
        ),
        "calm": game.message("Nell failed to calm Kip down.", about=[nell, kip]),
        "tame": game.at(23).tale("TamedAnimal", kip, game.animal("Goat", "Goat 1")),
        "spree": game.at(24).letter(
            "Insulting spree: Red", "Red is on an insulting spree.\n\nThe final straw was: Insulted", about=[red]
        ),
        "wild": game.at(25).letter("Run wild: Edda", "Edda is fed up with civilization.", about=[edda]),
        "rehired": game.at(27).tale("Recruited", nell, edda),
        "break": game.at(28).letter("Prison break", "The cells are open.\n\n  - Rook", "ThreatBig", about=[rook]),
        "floored": game.at(28, 8).tale("Downed", rook, nell, "MeleeWeapon_Club"),
        "tribe": game.at(29).message("Tribespeople from The Red Marsh People are fleeing."),
        "traders": game.at(30).letter(
            "Exotic goods trader",
            "A caravan is approaching. They are a exotic goods trader.\n\nYou can attack them.",
        ),
        "castaway": game.letter(
            "Transport pod crash",
            "A baker named Quince is crashing in a transport pod nearby.\n\nIf you rescue him, he may join freely.",
        ),
        "snare": game.at(30, 15).message("Kip has sprung a trap and taken damage from it.", about=[kip]),
        "snared1": game.tale("Wounded", kip),
        "snared2": game.tale("Wounded", kip),
        "bear": game.at(30, 20).tale("KilledMajorThreat", kip, game.animal("Bear_Polar"), "MeleeWeapon_Club"),
        "brawl": game.at(30, 22).tale("SocialFight", red, piers),
        "frost": game.message("Haygrass has died because of cold."),
        "tired": game.at(31).message("Dora has collapsed due to extreme exhaustion.", about=[dora]),
        "bitten": game.at(33, 8).tale("Wounded", dora, spider),
        "dora_dies": game.at(33, 9).kill(dora, spider, "Cut"),
        "milo_dies": game.at(33, 20).kill(milo, cause="BloodLoss"),
        "nell_dies": game.at(35).kill(nell, cause="Plague"),
        "piers_dies": game.at(36).kill(piers, cause="Plague"),
    }
    ids |= {
        "razed": game.at(37).letter(
            "Base destroyed", "The enemy settlement has been destroyed.\n\nIn 4 days, your caravan will be attacked."
        ),
        "sprout": game.letter("Odd pod", "An odd pod has sprouted nearby! Harvest it to collect a seed."),
        "thrumbos": game.letter("Rare thrumbos", "Thrumbos have wandered in. They are dangerous when confronted."),
        "revenge": game.letter("Elk revenge", "An elk is attacking after being harmed!"),
        "robe": game.at(38).letter("Gift", "Rook has sent a robe.", about=[rook]),
    }
    game.at(40)
    return game, ids


def norcott():
    game = SaveBuilder("Norcott")
    lives = LifeBuilder(game)
    pirates = game.faction("The Wire Dogs", hostile=True)
    ivo, coro = game.person("Ivo", "Kemp", age=40, traits=["SlowLearner"]), game.person("Coro", "Dunn", gender="Female")
    freya, omar = game.person("Freya", "Ueda", gender="Female"), game.person("Omar", "Reyes")
    tess, jinx = game.person("Tess", "Lind", gender="Female"), game.person("Jinx", "Abbot")
    lobo, raga = (game.person(name, "Irro", faction=pirates) for name in ("Lobo", "Raga"))
    game.relate(ivo, "ExSpouse", freya)
    game.relate(omar, "Spouse", tess)
    lives.join(tess, {LIFETIME_PLACES["MentalStates"][0]: 4})
    ids = {
        "stray": game.at(2).letter(
            "Wanderer joins: Tess",
            "A cook named Tess has arrived. She will not leave voluntarily, claiming to have nowhere else to go.",
            about=[tess],
        ),
        "hired": game.at(3).tale("Recruited", ivo, coro),
        "hired_too": game.tale("Recruited", ivo, tess),
        "lovers": game.at(4).tale("BecameLover", jinx, freya),
        "spurned": game.at(5).letter(
            "Rejected proposal",
            "Jinx proposed marriage to Freya. Freya rejected the proposal.\n\n"
            "Jinx Abbot is going to be unhappy about this.\n\nJinx and Freya are no longer in a relationship.",
            about=[jinx, freya],
        ),
        "spree": game.at(6).letter(
            "Insulting spree: Jinx",
            "Jinx is on an insulting spree. Jinx will follow Freya around, hurling insults.\n\n"
            "The final straw was: Rejected by lover Freya",
            about=[jinx],
        ),
        "tantrum": game.at(7).letter("Tantrum: Jinx", "Jinx is having a tantrum.", about=[jinx]),
        "short": game.at(8).letter("Zzztt...", "A fault in an electrical conduit has caused a short circuit."),
        "line": game.at(9).letter(
            "Line snapped", "While attempting to reel in a tuna, Ivo's line snapped.", about=[ivo]
        ),
        "raid": game.at(10, 3).letter(
            "Raid: The Wire Dogs",
            "A group of pirates from The Wire Dogs have arrived in transport pods nearby.\n\n"
            "They will prepare for a while, then attack.",
            "ThreatBig",
            faction="The Wire Dogs",
        ),
        "mace": game.at(11, 7).tale("KilledMelee", ivo, raga, "MeleeWeapon_Mace"),
        "taken": game.at(11, 8).tale("KidnappedColonist", lobo, coro),
        "gone": game.letter(
            "Coro kidnapped",
            "Coro has been kidnapped by The Wire Dogs! You may have a chance to get her back later.",
            about=[coro],
            faction="The Wire Dogs",
        ),
        "botch": game.at(12).letter(
            "Botched", "Ivo failed while constructing a wooden bed. Some wood has been wasted.", about=[ivo]
        ),
        "preach": game.letter(
            "Sermon", "Jinx tried to convert Tess. Tess's certainty has fallen from 100% to 92%.", about=[jinx, tess]
        ),
        "due": game.at(13).letter(
            "Freya's baby prep",
            "Freya is due to give birth in less than 6 days. Get a doctor. Find a bed. The dead are buried elsewhere.",
            about=[freya],
        ),
        "ransom": game.at(14).letter(
            "Ransom demand",
            "The Wire Dogs is holding your colonist Coro for ransom. They demand 1186 silver.",
            about=[coro],
            faction="The Wire Dogs",
        ),
        "ill": game.at(15).tale("IllnessRevealed", omar, subject="Malaria"),
        "flu": game.tale("IllnessRevealed", jinx, subject="Flu"),
        "omar_dies": game.at(18, 20).kill(omar, cause="Malaria"),
        "jinx_dies": game.at(19, 9).kill(jinx, cause="BloodLoss"),
        "sad": game.at(19, 12).letter(
            "Sad wander: Tess", "Tess has broken down and is wandering around in sadness.", about=[tess]
        ),
        "funeral": game.at(20).letter(
            "Good funeral", "The funeral was good.\n\nFuneral total quality was 60%.\n\n  - 6 / 10 participant count"
        ),
        "daze": game.at(21).letter(
            "Daze: Ivo", "Ivo is wandering around in a daze.\n\nThe final straw was: My friend Omar died", about=[ivo]
        ),
    }
    game.at(22)
    ids["wed"] = game.tale("Marriage", ivo, coro)
    lives.remember(tess, "AttendedWedding")
    lives.remember(tess, "MyHusbandDied", omar)
    lives.remember(freya, "KilledMyLover", lobo)
    lives.wound(tess, "Bruise", account="(*Name)Ivo(/Name) slammed (*Name)Tess(/Name) in the leg.")
    game.at(24)
    return game, ids
