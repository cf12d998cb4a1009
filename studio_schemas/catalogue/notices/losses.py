"""Notices of death and loss."""

from studio_schemas.catalogue.event import Act, Event
from studio_schemas.catalogue.notices.parts import (
    ANY_LABEL,
    BELOW,
    FACTION,
    FIRST,
    LABEL,
    LIST,
    SECOND,
    STOP,
    THING,
    TITLE,
    keyed,
    words,
)

_DIES = (Act("die", 1),)

# fmt: off
LOSSES: dict[str, Event] = {
    # Plants "die" in the same words as people, so these stand first.
    "crop_loss": Event("crop_loss", "Weather", 6, "Plants are lost[ to {cause}]",
        "The colony lost {thing}[ to {cause}].",
        (), (Act("lose"),), keys=keyed("MessagePlantDiedOf*", thing="0 1"),
        pattern=rf"{THING} has died (?:because of|due to(?: being exposed to)?|from(?= rotting| vacuum exposure)) "
                r"(?P<cause>cold|poison|blight|light|rotting|vacuum|(?:a lack of )?pollution)\b"),
    "anima_tree_died": Event("tree_lost", "Weather", 30, "The anima tree dies", "The anima tree died.", (),
        (Act("lose"),), keys=keyed("ThingDef/Plant_TreeAnima.message"), pattern=r"The anima tree has died"),
    "tree_destroyed": Event("tree_lost", "Weather", 30, "{first}'s Gauranlen tree is destroyed",
        "The Gauranlen tree connected to {first} was destroyed.", ("keeper",), (Act("destroy"),),
        keys=keyed("LetterTextConnectedTreeDestroyed", first="CONNECTEDPAWN"),
        pattern=rf"Connected {LABEL}[^\n]*? connected to {FIRST} has been destroyed"),
    "leader_died": Event("leader_died", "Commerce", 26, "{faction} loses its leader",
        "{leader}, who led {faction}, died.", (), (Act("lose"),),
        keys=keyed("LetterLeadersDeath", leader="OLDLEADER", faction="0"),
        pattern=rf"[^\n]* died: {FACTION}\n{words('leader')}, [^\n]* has died"),
    "childbirth_death": Event("death", "Graves", 98, "{first} dies after childbirth",
        "{first} died after giving birth.",
        ("deceased",), _DIES, keys=keyed("LetterPartColonistDiedAfterChildbirth", first="0"),
        pattern=rf"{BELOW}{FIRST} has died (?P<how>due to complications after giving birth)"),
    "eaten": Event("death", "Graves", 96, "{first} is eaten by {second}", "{first} was eaten by {second}.",
        ("deceased", "killer"), (Act("die", 1), Act("eat", 2, 1)),
        keys=keyed("MessageEatenByPredator", first="EATEN", second="PREDATOR"),
        pattern=rf"{FIRST} has been eaten by {SECOND}{STOP}"),
    "entity_died": Event("entity_died", "Science", 22, "A captive entity dies", "A captive entity died[: {beast}].", (),
        (Act("lose"),), keys=keyed("EntityDiedOnHoldingPlatform", beast="0"),
        pattern=rf"{words('beast')} has died on a holding platform"),
    "death": Event("death", "Graves", 96, "{first} dies", "{first} died[ of {cause}].", ("deceased",), _DIES,
        keys=keyed("PawnDiedBecauseOf", first="PAWN", cause="1") | keyed("PawnDied", first="1")
            | keyed("DamageDef/*.deathMessage", first="0"),
        pattern=rf"(?:(?:Death: |Died: |\[){LABEL})?{FIRST}{TITLE} (?:has been "
                r"(?P<manner>[a-z ]{3,30} to death[a-z ]{0,20}|torn apart|euthanized|(?:executed|killed"
                r"|vaporized)[a-z ]{0,30})"
                r"|(?:has )?(?P<how>burned to death|succumbed to frostbite|died (?:in|during|from|of) [a-z ]{3,60}"
                r"(?=\.))"
                r"|has died|died\b)"),
    "death_told": Event("death", "Graves", 94, "{first} dies", "{first} died.", ("deceased",), _DIES,
        pattern=rf"Death: {FIRST}(?: \(|\n)"),
    "guest_died": Event("guest_lost", "Graves", 44, "The colony loses someone in its care",
        "Someone in the colony's care was lost.", (), (Act("lose"),),
        keys=keyed("QuestScriptDef/*.LetterText*Died QuestScriptDef/*.lodgerDied*Text QuestScriptDef/*.askerDied*Text "
                   "QuestScriptDef/*.LetterTextGuestLost MessageWandererLeftToDie MessageWandererLeftBehind"),
        pattern=r"(?:Guest|Refugee|Laborer) (?:died|lost)\b"),
    "resurrection": Event("resurrection", "Graves", 90, "{first} comes back to life",
        "{first} was brought back to life.",
        ("risen",), (Act("heal", 1),), keys=keyed("MessagePawnResurrected MessageUsingSelfResurrection", first="0"),
        pattern=rf"{FIRST} (?:has been brought back to life|is using death refusal)"),
    "kidnapping": Event("kidnapping", "Brawls", 88, "{first} is kidnapped", "{first} was kidnapped[ by {faction}].",
        ("captive",), (Act("kidnap", 0, 1),), keys=keyed("LetterPawnsKidnapped", first="PAWN", faction="FACTION"),
        pattern=rf"{FIRST} (?:was )?kidnapped\n(?:[^\n]*? kidnapped by {FACTION}!)?"),
    "ransom": Event("ransom", "Brawls", 60, "A ransom is demanded[ for {first}]",
        "A ransom[ of {amount} silver] was demanded[ for {first}].", ("captive",), (Act("demand"),),
        keys=keyed("RansomDemand", first="PAWN", faction="1", amount="2")
            | keyed("IncidentDef/RansomDemand.letterLabel"),
        pattern=rf"Ransom demand(?:{LABEL}[^\n]*? colonist {FIRST} for ransom(?:(?s:.*?) (?P<amount>\d+) silver)?)?"),
    "caravan_lost": Event("caravan_lost", "Graves", 50, "A caravan is lost",
        "A caravan was lost[, and with it {listed}].",
        (), (Act("lose"),),
        keys=keyed("LetterPawnsLost*_Caravan LetterLabelPawnsLostBecauseMapClosed_Caravan"),
        pattern=rf"Caravan lost\n{LIST}"),
    "caravan_destroyed": Event("caravan_lost", "Graves", 70, "A caravan is wiped out", "A caravan was wiped out.", (),
        (Act("lose"), Act("destroy")), keys=keyed("LetterAllCaravanColonistsDied LetterOnlySlaveCaravanColonistsLeft"),
        pattern=r"Caravan destroyed\n"),
    "abandoned": Event("abandoned", "Graves", 40, "Some are left behind", "Some were left behind[: {listed}].", (),
        (Act("lose"),), keys=keyed("LetterPawnsLost*_Home LetterLabelPawnsLostBecauseMapClosed_Home"),
        pattern=rf"\w+ abandoned\n(?=The following|\[){LIST}"),
    "stillbirth": Event("stillbirth", "Graves", 80, "[{first}'s ]pregnancy ends in loss",
        "[{first}'s ]baby was stillborn.",
        ("mother",), (Act("lose"),), same_as="birth",
        keys=keyed("RitualOutcomeEffectDef/ChildBirth.description", first="MOTHER")
            | keyed("LetterVatStillborn LetterVatSillbornNoParents"),
        pattern=rf"{LABEL}(?:{FIRST}'s baby|[^\n]*growth vat[^\n]*) was stillborn|Still ?b(?:irth|orn)\b"),
    "miscarriage": Event("miscarriage", "Graves", 40, "{first} miscarries", "{first} miscarried[ because of {cause}].",
        ("mother",), (Act("lose", 1),), keys=keyed("MessageMiscarried*", first="0"),
        pattern=rf"{ANY_LABEL}{FIRST} has miscarried(?: due to (?P<cause>[a-z ]+))?|Miscarriage\b"),
    "funeral": Event("funeral", "Graves", 44, "The colony holds a funeral",
        "The colony held a funeral[, and it was {quality}].", (), (Act("ritual"), Act("mourn")),
        keys=keyed("RitualOutcomeEffectDef/AttendedFuneral*.description", thing="0"),
        pattern=r"(?P<quality>\w+) funeral\n"
                rf"|(?=(?:Lackluster|Heartwarming) )\w+ {THING}\nThe [^\n]*? was (?P<quality_>\w+)"),
    "relic_lost": Event("relic_lost", "Graves", 44, "A relic is lost", "The colony lost a relic[: {thing}].", (),
        (Act("lose"),), keys=keyed("LetterTextRelicDestroyed LetterTextRelicLost", thing="0"),
        pattern=r"Relic (?:destroyed|lost)\n"),
    "game_over": Event("game_over", "Graves", 99, "Nobody is left", "Everyone was dead or gone.", (), (Act("end"),),
        keys=keyed("GameOverEveryoneDead GameOverCreateNewWanderersText"), defs=("GameEnded",),
        pattern=rf"{ANY_LABEL}Everyone is dead or gone"),
}
# fmt: on
