"""Details that a letter may hold below its news, whatever its row."""

from collections.abc import Mapping

from studio_schemas.catalogue.notices.parts import keyed

# The translation key, and which detail each placeholder fills.
DETAIL_KEYS: dict[str, Mapping[str, str]] = {
    **keyed("FinalStraw", straw="0"),
    **keyed("MentalStateReason_Hediff", cause="0"),
    **keyed("MentalStateReason_Trait", trait="0"),
    **keyed("MentalStateReason_BondedHumanDeath", mourned="0"),
    **keyed("LetterPartBondedAnimalDied", bonded="HUMAN"),
    **keyed("EnemyRaidLeaderPresent FriendlyRaidLeaderPresent", leader="LEADER"),
    **keyed("RelationshipAppendedLetterText*", kin="PAWN", relative="RELATIVE", relation="1"),
    **keyed("RefugeePodCrash_Hostile RefugeePodCrash_NonHostile", faction="PAWN_factionName"),
    **keyed("LetterNewLeader", successor="NEWLEADER"),
    **keyed("RitualOutcomeQualitySpecific", thing="0", percent="1"),
}

# The same in English, for players whose install we cannot find. Each group is a detail.
DETAIL_PATTERNS = (
    r"final straw was: (?P<straw>[^\n]{1,80}?)\.?(?:\n|$)",
    r"\bCause: (?P<cause>[^\n.]{1,60})",
    r"happened because of: (?P<cause>[^\n.]{1,60})",
    r"because of the trait: (?P<trait>[^\n.]{1,60})",
    r"happened because of (?P<mourned>[^\n.:]{1,60})'s death",
    r"(?:because of|[Tt]hanks to) (?P<mood>(?:poor|high) mood)",
    r"(?:going to destroy|decided to kill|rage on) (?P<target>[^\n.(]{1,60}?)(?: \(|\.)",
    r"was bonded to (?P<bonded>[^\n.]{1,60})\.",
    r"lost with it:\s+- (?P<lost>[^\n,]{1,60})[^\n]*$",
    r"arrived in (?P<pods>transport pods)",
    r"are (?P<at_once>attacking immediately)",
    r"will (?P<prepare>prepare for a while)",
    r"\b(?P<sappers>sappers)\b",
    r" - (?P<leader>[^\n,]{1,60}), is the leader",
    r"certainty has fallen from (?P<was>\d+%) to (?P<now>\d+%)",
    r"have gotten sick:\s+- (?P<patient>[^\n,]{1,60})[^\n]*$",
    r"\n(?P<kin>[^\n.]{1,60}) has a relationship with [^\n.]*\. \w+ is (?P<relative>[^\n]{1,60}?)'s "
    r"(?P<relation>[^\n.]+)",
    r"is from your enemy (?P<faction>[^\n.]{1,80})\.",
    r"total quality was (?P<percent>\d+%)",
)

# Details in our own words: for some topics, a detail, and the English cue for each of its values. The first fits.
DETAIL_CUES: tuple[tuple[tuple[str, ...], str, dict[str, str]], ...] = (
    (
        ("raid", "siege", "friendlies"),
        "arrival",
        {
            "right on top": "in pods, right on top of the colony",
            "haywire": "in scattered pods",
            "transport pod": "in transport pods",
            "every direction": "from all sides",
            "multiple angles": "from several sides",
            "from the water": "out of the water",
            "arrived nearby": "on foot",
        },
    ),
    (
        ("raid", "siege"),
        "tactics",
        {
            "besiege": "siege",
            "sappers": "sappers",
            "breach": "breach",
            "ritual": "ritual",
            "unusually clever": "clever",
            "prepare for a while": "prepare first",
            "attacking immediately": "attack at once",
        },
    ),
    (
        ("pod_crash",),
        "side",
        {"your enemy": "hostile", "not affiliated": "no faction", " is from ": "not hostile"},
    ),
    (
        ("retreat",),
        "reason",
        {"fleeing": "fled", "given up": "gave up"},
    ),
)
