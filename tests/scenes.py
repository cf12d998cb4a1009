"""Builds a colony from a short script, such as "9:14 insult Ada Bo; 10 fight Bo Ada": day, hour, event, people."""

from ingest.builder import PLAYER, SaveBuilder
from ingest.life_builder import LifeBuilder
from studio_schemas.catalogue.labels import trait_label

RAIDERS = "The Ash Compact"
LEFT_LEG, LEFT_KIDNEY, NOSE = 46, 8, 20


class Scene:
    def __init__(self, script, name="Testville"):
        self.game = game = SaveBuilder(name, seed=name)
        self.lives = LifeBuilder(game)
        self.raiders, self.friends = game.faction(RAIDERS, hostile=True), game.faction("Tinpot League")
        self.cast = {}
        self.ids = []
        for line in script.split(";"):
            when, event, *rest = line.split()
            day, _, hour = when.partition(":")
            self.day = int(day)
            game.at(self.day, int(hour or 12))
            # Events written for one hour still come one after another.
            game.tick += 70 * (len(self.ids) % 30)
            people = [self.who(word) for word in rest if word[0].isupper()]
            self.ids.append(
                getattr(self, event)(*people, *(word.replace("_", " ") for word in rest if word[0].islower()))
            )
        game.at(int(day) + 1, 20)

    def who(self, name):
        if name not in self.cast:
            self.cast[name] = self._create(name)
        return self.cast[name]

    def _create(self, name):
        game = self.game
        if name in _ANIMALS:
            return game.animal(*_ANIMALS[name])
        last, gender, age, traits, past = _PEOPLE[name]
        is_ours = name not in ("Rook", "Sly", "Tam", "Vex")
        faction = PLAYER if is_ours else self.raiders
        pawn = game.person(name, last, gender=gender, age=age, traits=traits, faction=faction)
        self.lives.backstory(pawn, "VatgrownSoldier8", past)
        return pawn

    def here(self, *_):
        """Only puts people on the map."""

    def found(self, *founders):
        for pawn in founders:
            self.game.at(1).tale("LandedInPod", pawn)

    def be(self, pawn, *kinds):
        """Makes someone of these kinds, as a shape's `who` names them, and of no other that a story would notice."""
        pawn.traits, past = [], "Drifter67"
        for kind in kinds:
            if kind in _AGES:
                pawn.age = _AGES[kind]
            elif kind.startswith("good at "):
                pawn.skills = {kind.removeprefix("good at ").title(): 14}
            elif kind.startswith("poor at "):
                pawn.skills = {kind.removeprefix("poor at ").title(): 3}
            elif kind.startswith("was a "):
                past = _CALLINGS[kind.removeprefix("was a ")]
            else:
                pawn.traits.append(_TRAITS_BY_LABEL.get(kind) or (kind.title().replace(" ", ""), 0))
        self.lives.backstory(pawn, "VatgrownSoldier8", past)

    def woo(self, warden, prisoner):
        return self.game.talk("BuildRapport", warden, prisoner)

    def disfigure(self, pawn):
        return self.lives.lose(pawn, NOSE, account="Something bit the nose off.")

    def infect(self, pawn):
        return self._notice(
            "Disease: Infection|{} has gotten sick from an infection. The infection is in his left leg.", pawn
        )

    def expect(self, pawn):
        return self.lives.condition(pawn, "PregnantHuman", "Hediff_Pregnant")

    def amputate(self, pawn):
        return self.lives.lose(pawn, LEFT_LEG, by="SurgicalCut")

    def fit(self, pawn):
        return self.lives.condition(pawn, "PegLeg", "Hediff_AddedPart", part=LEFT_LEG + 7)

    def excise(self, pawn):
        return self.lives.lose(pawn, LEFT_KIDNEY, by="SurgicalCut")

    def work_site(self):
        self.game.quest("The Work Site", accepted_day=self.day, ended_day=self.day, outcome="Success")
        self.game.quests[-1] |= {"root": "OpportunitySite_WorkSite", "cleanupTick": str(self.game.tick)}

    def deserter(self):
        self.game.quest("The Deserter", accepted_day=self.day)
        self.game.quests[-1] |= {"root": "Intro_Deserter", "acceptanceTick": str(self.game.tick)}

    def _notice(self, text, *people, tone="NeutralEvent", faction=None):
        text = text.format(*(pawn.name.get("first") or pawn.name["name"] for pawn in people))
        label, _, body = text.partition("|")
        if not body:
            return self.game.message(label, tone, about=people)
        return self.game.letter(label, body, tone, about=people, faction=faction)

    def raid(self):
        self.game.tale("MajorThreat", subject="enemy raid")
        text = f"Raid: {RAIDERS}|A group of pirates from {RAIDERS} is at the gate."
        return self._notice(text, tone="ThreatBig", faction=self.raiders)

    def other_threat(self):
        return self.game.tale("MajorThreat", subject="infestation")

    def other_raid(self):
        text = "Raid: Tinpot League|A group of outlanders from Tinpot League is at the gate."
        return self._notice(text, tone="ThreatBig", faction=self.friends)

    def led_raid(self, leader):
        text = f"Raid: {RAIDERS}|A group of pirates from {RAIDERS} is at the gate.\n\nBoss - {{}}, is the leader."
        return self._notice(text, leader, tone="ThreatBig", faction=self.raiders)

    def kin_raid(self, raider):
        text = f"Raid: {RAIDERS}|A group of pirates from {RAIDERS} is at the gate.\n\n{{}} has family here."
        return self._notice(text, raider, tone="ThreatBig", faction=self.raiders)

    def rout(self):
        return self._notice(f"Pirates from {RAIDERS} are fleeing.")

    def allies(self):
        return self._notice("Friendlies: Tinpot League|A group of friendly outlanders from Tinpot League is here.")

    def allies_run(self):
        return self._notice("Outlanders from Tinpot League are fleeing.")

    def pack(self):
        return self._notice("Manhunter pack|A pack of man-hunting timber wolves has come.", tone="ThreatBig")

    def wargs(self, victim):
        self._notice("Manhunter pack|A pack of man-hunting wargs has come.", tone="ThreatBig")
        self.game.tick += 100
        return self.game.tale("Wounded", victim, self.game.animal("Warg"))

    def mad(self, beast):
        return self._notice(f"Mad {beast}|A local {beast} has gone mad.", tone="ThreatSmall")

    def shoot(self, attacker, victim):
        return self.game.tale("Wounded", victim, attacker, "Gun_Revolver")

    def club(self, attacker, victim):
        return self.game.tale("Wounded", victim, attacker, "MeleeWeapon_Club")

    def hit(self, attacker, victim):
        return self.game.tale("Wounded", victim, attacker)

    def down(self, attacker, victim):
        return self.game.tale("Downed", victim, attacker, "MeleeWeapon_Club" if attacker.name else None)

    def starve(self, pawn):
        return self.collapse(pawn, "malnutrition")

    def collapse(self, pawn, cause):
        return self.game.down(pawn, cause=cause.title())

    def die_in_labor(self, pawn):
        self.game.kill(pawn)
        return self._notice("Death: {0}|{0} has died due to complications after giving birth.", pawn, tone="Death")

    def rise(self, pawn):
        pawn.died_at = None
        self.lives.add(pawn, shambler={"shamblerType": "Shambler"})

    def immortalise(self, maker):
        self.carve(maker)
        return self._notice("Masterwork|{} has created a small sculpture “A Bad Day”.", maker)

    def carve(self, maker):
        return self.lives.art(maker, "SculptureSmall", "A Bad Day", depicts=self.ids[-1])

    def kill(self, attacker, victim):
        return self.game.kill(victim, attacker, "Gunshot")

    def slay(self, killer):
        """Kills a raider who is in no other line of the script."""
        number = len(self.ids)
        raider = self.game.person(f"Grunt{'abcdefghijklmnopqrstuvwxyz'[number % 26]}", "Slag", faction=self.raiders)
        return self.kill(killer, raider)

    def perish(self, pawn, killer=None):
        self.lives.wound(pawn, "Cut", account=f"Something sharp tore through {pawn.name['first']}.")
        return self.game.kill(pawn, killer)

    def behead(self, executioner, victim):
        return self.game.kill(victim, executioner, "ExecutionCut")

    def die(self, pawn, cause="blood loss"):
        return self.game.kill(pawn, cause=cause.title().replace(" ", ""))

    def defect(self, pawn):
        pawn.faction = self.friends

    def revive(self, pawn):
        pawn.died_at = None

    def resurrect(self, pawn):
        self.revive(pawn)
        return self._notice("{} has been brought back to life.", pawn)

    def bereave(self, killer, brother, mourner):
        self.kill(killer, brother)
        return self.lives.remember(mourner, "KilledMyBrother", killer)

    def feel(self, holder, *rest):
        """Gives a memory, such as "my_husband_died", of whoever is named with it."""
        *other, memory = rest
        return self.lives.remember(holder, memory.title().replace(" ", ""), *other)

    def resent_botch(self, surgeon, patient):
        return self.lives.remember(patient, "BotchedMySurgery", surgeon)

    def maim(self, pawn, by=None):
        doer = f"<color=#D09B61FF>{by.name['first']}</color>" if by else "Something"
        return self.lives.lose(pawn, LEFT_LEG, account=f"{doer} shot the leg off.")

    def capture(self, captor, captive):
        captive.held_as = "Prisoner"
        return self.game.tale("Captured", captor, captive)

    def recruit(self, recruiter, recruit):
        recruit.faction, recruit.held_as = PLAYER, None
        self.lives.join(recruit)
        return self.game.tale("Recruited", recruiter, recruit)

    def join(self, pawn):
        pawn.faction = PLAYER
        self.lives.join(pawn)
        return self._notice("{} joins|Someone new is here.", pawn)

    def stranger(self, pawn):
        pawn.faction = PLAYER
        self.lives.join(pawn)
        self.lives.add(pawn, kindDef="StrangerInBlack")
        return self._notice("Man in black|Help is here.", pawn)

    def copy(self, original):
        twin = self.cast["Copy"] = self._create(original.name["first"])
        for pawn in original, twin:
            self.lives.add(pawn, duplicate={"duplicateOf": original.thing_id.removeprefix("Human")})
        return self._notice("Obelisk duplicate|While {} interacted with it, a double appeared.", original, twin)

    def rescue(self, rescuer, rescued):
        return self.lives.remember(rescued, "RescuedMe", rescuer)

    def kidnap(self, kidnapper, pawn):
        self.lives.kidnap(pawn, self.raiders)
        return self.game.tale("KidnappedColonist", kidnapper, pawn)

    def tie(self, one, other, relation):
        self.game.relate(one, relation.title(), other)

    def lovers(self, one, other):
        self.game.relate(one, "Lover", other)
        return self.game.talk("RomanceAttempt", one, other, "accepted")

    def snap(self, pawn, kind="daze", straw="ate without table"):
        return self._notice(
            f"{kind.capitalize()}: {{0}}|Something gave.\nThe final straw was: {straw.capitalize()}", pawn
        )

    def grieve(self, pawn, dead):
        return self._notice("Daze: {0}|Something gave.\nThe final straw was: My wife {1} died", pawn, dead)

    def rage(self, pawn, dead):
        return self._notice("Berserk: {0}|Something gave.\nThe final straw was: My wife {1} died", pawn, dead)

    def quit(self, pawn, dead):
        return self._notice(
            "Gave up: {0}|{0} gave up and decided to leave.\nThe final straw was: My wife {1} died",
            pawn,
            dead,
        )

    def give_up(self, pawn):
        pawn.faction, pawn.on_map = None, False
        return self._notice("Gave up: {0}|{0} has given up on this community.\nThe final straw was: Darkness", pawn)

    def miss(self, pawn, lost):
        return self._notice("Daze: {0}|Something gave.\nThe final straw was: My wife {1} lost", pawn, lost)

    def ill(self, pawn, illness="plague"):
        return self.game.tale("IllnessRevealed", pawn, subject=illness.title())

    def research(self, pawn, project):
        return self.game.tale("FinishedResearchProject", pawn, subject=project.title())

    def build(self, pawn, thing):
        return self.game.tale("CompletedLongConstructionProject", pawn, subject=thing.title())

    def party(self, host, *guests):
        for guest in guests:
            self.game.tale("AttendedParty", guest, host)
        return self.game.tale("AttendedParty", host, host)

    def tame(self, pawn, beast):
        return self.game.tale("TamedAnimal", pawn, self.game.animal(beast.title(), f"{beast.title()} 1"))

    def __getattr__(self, event):
        if event in _TALES:
            return lambda *people: self.game.tale(_TALES[event], *people)
        if event in _TALKS:
            return lambda one, other: self.game.talk(_TALKS[event][0], one, other, *_TALKS[event][1:])
        return lambda *people: self._notice(_NOTICES[event], *people)


_PEOPLE = {
    "Ada": ("Voss", "Female", 31, ["TooSmart", "Jealous"], "Sheriff52"),
    "Bo": ("Hale", "Male", 33, ["Gourmand"], "Chef52"),
    "Cy": ("Penn", "Male", 24, ["Abrasive", "Brawler"], "Blacksmith7"),
    "Di": ("Marsh", "Female", 45, ["Kind"], "Teacher20"),
    "Em": ("Thorn", "Female", 78, ["Tough"], "Nurse12"),
    "Kit": ("Wick", "Female", 15, [], None),
    "Rook": ("Slate", "Male", 29, ["Greedy"], "Bodyguard58"),
    "Sly": ("Fenn", "Female", 27, ["Nimble"], "Hunter74"),
    "Tam": ("Orr", "Male", 52, [], "Butcher40"),
    "Vex": ("Loam", "Female", 36, [], "Drifter67"),
}
_AGES = {"little": 10, "young": 22, "older": 58, "old": 78}
_CALLINGS = {
    "priest": "Priest1", "teacher": "Teacher20", "butcher": "Butcher40", "medic": "Nurse12", "killer": "Assassin3",
    "soldier": "Bodyguard58", "lawman": "Sheriff52", "clerk": "Accountant4",
}  # fmt: skip
_TRAITS_BY_LABEL = {
    trait_label(name, degree): (name, degree)
    for name in (
        "NaturalMood Nerves Industriousness Beauty DrugDesire ShootingAccuracy Immunity DislikesMen DislikesWomen "
        "Transhumanist"
    ).split()
    for degree in range(-2, 3)
}
_ANIMALS = {
    "Rex": ("Husky", "Rex"),
    "Wolf": ("Wolf_Timber",),
    "Horse": ("Horse",),
    "Boomer": ("Boomalope", "Boomalope 1"),
    "Revenant": ("Revenant",),
    "Boomalope": ("Boomalope",),
    "Thrumbo": ("Thrumbo",),
    "Bear": ("Bear_Grizzly",),
    "Squirrel": ("Squirrel",),
    "Lurker": ("Sightstealer",),
    "Stalker": ("Sightstealer",),
    "Doe": ("Goat", "Goat 1"),
}
_TALES = {
    "land": "LandedInPod", "fight": "SocialFight", "dump": "Breakup", "wed": "Marriage", "bury": "BuriedCorpse",
    "visit": "VisitedGrave", "naked": "WalkedNaked", "drunk": "Drunk", "operate": "DidSurgery", "birth": "GaveBirth",
    "heatstroke": "HeatstrokeRevealed", "freeze": "HypothermiaRevealed", "poisoned": "ToxicityRevealed",
    "fallout": "ToxicFallout", "burn": "WasOnFire", "execute": "ExecutedPrisoner", "bond": "BondedWithAnimal",
    "ambush": "CaravanAmbushedByHumanlike", "eclipse": "Eclipse", "storm": "Flashstorm", "launch": "LaunchedShip",
    "cannibal": "AteRawHumanlikeMeat", "sell": "SoldPrisoner", "berserk": "MentalStateBerserk",
    "butcher": "ButcheredHumanlikeCorpse", "flee": "CaravanFled", "enlist": "Recruited",
    "snatch": "KidnappedColonist", "close_void": "ClosedTheVoid", "vacuum": "VacuumExposureRevealed",
    "strip": "Stripped",
}  # fmt: skip
_TALKS = {
    "insult": ("Insult",), "slight": ("Slight",), "talk": ("DeepTalk",), "rebuff": ("RomanceAttempt", "rejected"),
    "refuse": ("MarriageProposal", "rejected"), "engage": ("MarriageProposal", "accepted"),
    "preach": ("ConvertIdeoAttempt", "rejected"), "plead": ("RecruitAttempt", "rejected"),
    "coax": ("TameAttempt", "rejected"),
}  # fmt: skip
_NOTICES = {
    "jailbreak": "Prison break|The cells are open.\n\n  - {}",
    "pod": "Transport pod crash|A drifter named {} is crashing here.",
    "foe_pod": "Transport pod crash|A drifter named {0} is crashing here.\n\n{0} is from your enemy The Ash Compact.",
    "visit_us": "Visitor|A drifter from Tinpot League is visiting the colony.\n\nShe is named {}.",
    "leave": "{} has recovered and decided to leave.",
    "sack": "Base destroyed|The enemy settlement Rustmouth has been levelled.",
    "botch": "{} has failed badly while operating on {}.",
    "masterwork": "Masterwork|{} has created a longsword.",
    "title": "Yeoman title gained: {}|An honour.",
    "blight": "Blight|A blight is on the crops.",
    "storm_in": "Attack begun|{}'s caravan has arrived at Rustmouth and is ready.",
    "herd": "Goats join|A group of goats, abandoned or lost, is here.",
    "revealed": "Sightstealer revealed|Something has stepped out of the air.",
    "ransom": "Ransom demand|The Ash Compact holds your colonist {} for ransom, and asks 900 silver.",
    "wild": "Run wild: {0}|{0} is fed up with civilization.",
    "call_off": "The marriage ceremony for {} and {} has been called off.",
    "walking": "{} is no longer incapable of walking.",
    "beat_revenant": "Revenant defeated|It is over.",
    "healed": "{} is fully healed.",
    "heat": "Heat wave|It is hot.",
    "cold": "Cold snap|It is cold.",
    "flare": "Solar flare|The power is out.",
    "rot": "Berries x40 rotted in storage.",
    "funeral": "Terrible funeral|It went badly.",
    "stray": "Goat self-tamed|It is designated {}.",
    "stillbirth": "Stillbirth|{}'s baby was stillborn.",
    "rebel": "Slave rebellion|{} is rebelling.",
    "hypnotize": "{} hypnotized|The revenant struck.",
    "beat_horror": "Nociosphere defeated|It is over.",
    "crash": "Rough landing|While landing the ship, {} was unlucky.",
    "wander": "Wanderer joins: {0}|A drifter named {0} is arriving and wishes to join the colony.",
    "sighting": "Revenant seen|There it is.",
    "talks": "Peace talks disaster|It went badly.",
    "labor": "{} in labor!|It has begun.",
    "debris": "Orbital debris|It is coming this way.",
    "black_cube": "Golden cube|It has landed.",
    "covet": "{} has become intrigued by the golden cube.",
    "coma": "Cube coma: {}|Withdrawal has set in.",
    "gray": "Gray flesh|{} has found a strip of gray flesh.",
    "emerge": "Metalhorror emerging|It is coming out of:\n\n  - {}",
    "swallow": "A devourer swallowed {} whole!",
    "disgorge": "{} emerged from the devourer.",
    "devourers": "Devourer assault|They are coming.",
    "abandon": "Pawns abandoned|The following were left behind:\n\n  - {}",
    "reactor": "Reactor ready|The ship can fly.",
    "darkness": "Unnatural darkness|It is dark.",
    "hive_falls": "Mechanoids deactivated|It is over.",
    "feral": "Mechs gone feral|They are on their own.",
    "addict": "Addiction|{} has become addicted to yayo.",
    "overdose": "Overdose|{} is overdosing.",
    "enslave": "Enslaved|{} successfully enslaved {}.",
    "emancipate": "{1} has been emancipated by {0}.",
    "turn": "{} has become hostile!",
    "winter": "Volcanic winter|Ash is in the air.",
    "zzzt": "Zzztt...|A fault in an electrical conduit has caused a short circuit.",
    "kin_pod": "Transport pod crash|A drifter named {0} is crashing here.\n\nRelationship: {0} is {1}'s brother.",
    "affair": "Affair|{0}, married to {2}, has begun an affair with {1}.",
}
