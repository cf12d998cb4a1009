"""The game's own housekeeping, and the letters that are known by their def alone."""

from studio_schemas.catalogue.event import Act, Event
from studio_schemas.catalogue.notices.parts import keyed

_HOUSEKEEPING = """
    MessageCriticalAlert MessageBill* MessageCannot* MessageCant* MessageMust* MessageWarning* MessageNoMedicalBeds
    MessageOutOfNearby* MessageTransport* MessageFinishedLoading* MessageShuttleLoading* MessageCaravanFormation*
    MessagePawnLostWhileFormingCaravan* MessageReformedCaravan MessageCanReformCaravan* MessageSiteCountdown*
    MessageShipHasLeftCommsRange MessageCompSpawnerSpawnedItem MessageTameNoSuitablePens MessageAnimalLostSkill
    MessageAnimalsGoPsychoHunted MessageAnimalManhuntsOnTameFailed MessagePermitCooldownFinished MessageBed*
    MessageBestow* MessageRitual* MessageDevelopmentPointsEarned MessageDeathrest* MessageXenogerm*
    MessageColonistReaching* MessageColonistInFinalStagesOfLabor MessageTakingBabyToSafeTemperature MessageQuestAccepted
    MessageNewMarriageCeremony MessageMarriageCeremonyStarts MessageMarriageCeremonyAfterPartyFinished
    MessageMinifiedTreeDied MessageHiveReproduced MessageAnimalForagedFood MessageTrapSprung Message*ChangedTarget
    MessageRaidersLeaving MessagePawnLeaving MessagePawnsLeaving MessageSeasonBegun MessageConditionCauserDespawned
    MessageSleepingPawnsWokenUp MessageCharity* MessageSelfTendUnsatisfied MessageSubcore* Biosculpter*Message
    RitualBegun RitualFinished RitualCalledOff RitualOpportunity* RitualPatternDef/*.ritualExpectedDesc*
    DeepDrillExhausted* GatheringDef/*.finishedMessage InspirationDef/*.endMessage GravshipReadyToLaunch
    ResearchProjectDef/*.discoveredLetterText ThingDef/*.enoughPlantsLetterText ThingDef/*.messageCooldownEnded
    MonolithLevelDef/*.activatableLetterText MonolithLevelDef/*.pawnSentToActivateMessage HediffDef/Lactating.message
    LetterLabelRoleActiveDesc LetterLabelRoleInactiveDesc LetterTitleObligations* LetterObligation*
    LetterWantLookChangeDesc LetterTextReformIdeo
    LetterCommsConsoleSpawned LetterBossgroupCallerUnlocked LetterXenogermOrderedImplanted
    LetterFactionBaseProximity LetterDisease_Blocked LetterMechlinkAvailable LetterTextArchonexusWealthReached
"""
# A quest has records of its own.
_QUEST_STEPS = """
    LetterQuestBecame* LetterNewQuest* LetterQuestIsNamed LetterLabelQuestAvailableTitle LetterQuestFailedLabel
    Letter*QuestAutomaticallyAcceptedTitle LetterQuestCompletedFail LetterQuestCompletedConcluded LetterQuestAsker*
    LetterSiteNoLongerHostile* IncidentDef/GiveQuest_Random.letterLabel QuestScriptDef/*.LetterTextQuestExpired
    QuestScriptDef/*.LetterTextQuestFailed QuestScriptDef/*.LetterTextFavorReceiver
"""

# fmt: off
ROUTINE: dict[str, Event] = {
    "routine": Event("routine", "Commerce", 0, noise=True, keys=keyed(_HOUSEKEEPING + _QUEST_STEPS),
        defs=("RejectInput", "CautionInput", "SilentInput"),
        pattern=r"(?:Critical alert|Bill complete|Quest (?:available|expired|failed|active)|About: |Warning: |Deep "
                r"drill res)"
                r"|[^\n]*(?: is no longer | are no longer | can no longer |(?:is|are) (?:ending|leaving)\."
                r"| has left comms range| found no nearby | opportunity(?: for [^\n]*)?\n| has (?:begun|finished|been "
                r"completed)\.$)"),
}

# These are modded, or in another language. A def says little more than the tone, so most can only be quoted.
BY_DEF: dict[str, Event] = {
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
