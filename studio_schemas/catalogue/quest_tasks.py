"""What a quest asks of the colony, by the start of the name of the script that made it."""

from typing import NamedTuple

from studio_schemas.catalogue.event import Act


class QuestTask(NamedTuple):
    # Follows "to".
    task: str
    # What the colony is proved to have done once the quest has succeeded.
    deeds: tuple[Act, ...] = ()


_HOST = (Act("shelter"),)
QUEST_TASKS: dict[str, QuestTask] = {
    "Hospitality_Joiners": QuestTask("host guests", _HOST),
    "Hospitality_Refugee": QuestTask("shelter refugees", _HOST),
    "Hospitality_Animals": QuestTask("look after animals", _HOST),
    "Hospitality_Prisoners": QuestTask("guard prisoners"),
    "Intro_Wimp": QuestTask("shelter a noble on the run", _HOST),
    "Intro_Deserter": QuestTask("take in a deserter"),
    "ShuttleCrash_Rescue": QuestTask("defend the survivors of a shuttle crash"),
    "PawnLend": QuestTask("lend out colonists"),
    "BuildMonument": QuestTask("build a monument", (Act("build"),)),
    "Decree_BuildMonument": QuestTask("build a monument", (Act("build"),)),
    "BestowingCeremony": QuestTask("hold a bestowing ceremony", (Act("ritual"),)),
    "Beggars": QuestTask("give to beggars"),
    "TradeRequest": QuestTask("deliver goods", (Act("trade"),)),
    "ThreatReward_": QuestTask("face a threat for a reward"),
    "ProblemCauser": QuestTask("destroy a hostile device", (Act("destroy"),)),
    "Mission_BanditCamp": QuestTask("destroy a bandit camp", (Act("destroy"), Act("attack"))),
    "OpportunitySite_BanditCamp": QuestTask("destroy a bandit camp", (Act("destroy"), Act("attack"))),
    "OpportunitySite_DownedRefugee": QuestTask("reach a stranded refugee"),
    "OpportunitySite_PrisonerWillingToJoin": QuestTask("reach a prisoner who wants to join"),
    "OpportunitySite_ItemStash": QuestTask("reach a stash of goods"),
    "OpportunitySite_PeaceTalks": QuestTask("attend peace talks"),
    "OpportunitySite_WorkSite": QuestTask("raid a work site"),
    "OpportunitySite_AncientComplex": QuestTask("explore an ancient complex"),
    "RelicHunt": QuestTask("hunt for a relic"),
    "Gravcore_": QuestTask("recover a gravcore"),
    "EndGame_ShipEscape": QuestTask("reach a ship to the stars"),
}


def task_key(script: str) -> str | None:
    return next((start for start in QUEST_TASKS if script.startswith(start)), None)
