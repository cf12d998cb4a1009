"""When and how the colony's dead died, where they lie, and who has come back."""

from ingest.cast import Member
from ingest.people.health import Condition, cause_of
from ingest.people.lives import Lives
from studio_schemas.catalogue.labels import with_article
from studio_schemas.record import Subject

# Each kills once its severity reaches 1.
_LETHAL = frozenset(
    "BloodLoss Malnutrition Hypothermia Heatstroke ToxicBuildup WoundInfection Flu Plague Malaria SleepingSickness "
    "DrugOverdose HeartAttack Animal_Flu Animal_Plague LungRot InfantIllness VacuumExposure".split()
)
_AFTER_RESURRECTION = ("ResurrectionSickness", "ResurrectionPsychosis", "DeathRefusalSickness")


def time_of_death(lives: Lives, member: Member, conditions: list[Condition]) -> int | None:
    if told := lives.deaths_of(member):
        return told[-1].tick
    game = lives.game
    # The game makes up the date of a corpse that came with a map, but none of those was ever the colony's.
    if (corpse := game.scan.things.corpses.get(member.thing_id)) and 0 < corpse.game_tick <= game.now:
        return game.absolute(corpse.game_tick)
    # The pawn bears the date on which it last left a map, dead or alive. Blows are struck only on maps.
    if any(condition.is_recent_injury for condition in conditions):
        return max(member.died_at, default=None)
    return None


def read_death(lives: Lives, member: Member, conditions: list[Condition], tick: int | None) -> None:
    fatal_wound = any(condition.is_fresh_injury and condition.account for condition in conditions) and member.humanlike
    told = lives.deaths_of(member)
    if not (fatal_wound or any(record.kind == "battle" for record in told)):
        cause = _cause(lives, member, conditions)
        if cause or (tick is not None and not told):
            key, outcome = ("Died-undated", "undated") if tick is None else (f"Died-{tick}", None)
            lives.write("life", key, "Died", [member], tick=tick, outcome=outcome, subject=cause)
    corpse = lives.game.scan.things.corpses.get(member.thing_id)
    if corpse and corpse.buried_in:
        grave = with_article(corpse.buried_in)
        record = lives.write(
            "biography", f"Buried-{corpse.buried_in}", "Buried", [member], subject=Subject(kind="grave", label=grave)
        )
        burials = [tale for tale in lives.told("burial", member) if tale.pawns[-1].ref == member.reference.ref]
        if burials:
            lives.note(member, "burial", "grave", f"on Day {burials[-1].colony_day}", burials[-1])
        else:
            lives.note(member, "burial", "grave", f"in {grave}", record)


def read_revival(lives: Lives, member: Member, conditions: list[Condition]) -> None:
    """A shambler or a ghoul is up and about too, and is not the person come back."""
    deaths = lives.deaths_of(member)
    sickness = any(condition.visible and condition.def_name in _AFTER_RESURRECTION for condition in conditions)
    if (deaths or sickness) and member.being not in ("undead", "ghoul"):
        record = lives.write("life", "Revived", "Revived", [member])
        lives.note(member, "revived", "once", "died, and is alive again", record)


def _cause(lives: Lives, member: Member, conditions: list[Condition]) -> Subject | None:
    injuries = [condition for condition in conditions if condition.is_fresh_injury and member.being != "machine"]
    lethal = [condition for condition in conditions if condition.def_name in _LETHAL and condition.severity >= 1]
    worst = max(lethal or injuries, key=lambda condition: condition.severity, default=None)
    return cause_of(lives, worst.def_name) if worst else None
