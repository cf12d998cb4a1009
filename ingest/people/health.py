"""Wounds, scars, lost and replaced parts, addictions, chronic illness and pregnancy, as the health tab shows them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ingest.cast import Member
from ingest.cursor import Element, fields
from ingest.game import whole
from ingest.markup import plain_text
from ingest.naming import safe_id
from ingest.people.anatomy import BodyPart, human_body
from ingest.people.lives import Lives
from ingest.people.origins import original_of
from ingest.profiles import fingerprint
from studio_schemas.catalogue.labels import has_label, label_for, with_article
from studio_schemas.catalogue.memories import AGE_STEP_TICKS
from studio_schemas.clock import TICKS_PER_DAY, TICKS_PER_YEAR
from studio_schemas.pawn import Aspect
from studio_schemas.record import Record, Subject

_MISSING = "MissingBodyPart"
_ARTIFICIAL = re.compile(r"Bionic|Archotech|SimpleProsthetic|PegLeg|Wooden|Denture|PowerClaw")
_CHRONIC = frozenset(
    "Alzheimers Asthma BadBack Blindness Carcinoma Cataract Dementia Frail HearingLoss HeartArteryBlockage OrganDecay "
    "Cirrhosis ChemicalDamageModerate ChemicalDamageSevere TraumaSavant ResurrectionPsychosis Abasia BloodRot "
    "CrumblingMind CrumbledMind".split()
)
_PREGNANT = ("PregnantHuman", "PregnancyLabor", "PregnancyLaborPushing")
# The game tells of a pregnancy only after this long.
_ANNOUNCED_AFTER_TICKS = 600
_EARLY_PREGNANCY = 0.01
# From 1.6 a pawn's clocks move in steps of up to this.
_SAME_MOMENT_TICKS = 15
_WOUNDS_TOLD = 4
_LOG_ENTRY = re.compile(r"LogEntry_(\d{1,15})_")
_NAMED = re.compile(r"(?:\(\*Name\)|<Name>|<color=#\w+>)([^<(\n]+)(?:\(/Name\)|</\w+>)('s )?")


class Condition(NamedTuple):
    def_name: str
    class_name: str
    values: dict[str, str]
    # Its place in the body, or None for the whole body.
    place: int | None
    body: str

    @property
    def visible(self) -> bool:
        return self.values.get("visible") == "True"

    @property
    def age(self) -> int:
        return whole(self.values.get("ageTicks", 0))

    @property
    def account(self) -> str:
        return self.values.get("combatLogText", "")

    @property
    def is_artificial(self) -> bool:
        return self.class_name.endswith("AddedPart") or _ARTIFICIAL.match(self.def_name) is not None

    @property
    def is_fresh_injury(self) -> bool:
        """For the dead, whose wounds stop ageing, it is the blow that killed."""
        return self.is_recent_injury and self.age <= _SAME_MOMENT_TICKS

    @property
    def is_recent_injury(self) -> bool:
        is_injury = self.class_name.endswith("Injury") or bool(self.account)
        return is_injury and self.age < TICKS_PER_DAY and "isPermanent" not in self.values

    @property
    def severity(self) -> float:
        try:
            return float(self.values.get("severity", 0))
        except ValueError:
            return 0


def conditions_of(pawn: Element) -> list[Condition]:
    found = []
    for entry in pawn.iterfind("healthTracker/hediffSet/hediffs/li"):
        if "def" in (values := fields(entry)):
            part = fields(entry.find("part"))
            place = whole(part.get("index", 0)) if part else None
            found.append(Condition(values["def"], entry.get("Class", ""), values, place, part.get("body", "")))
    return found


def cause_of(lives: Lives, def_name: str) -> Subject:
    # The game's labels for wounds ("crack", "crush") do not read as a cause.
    label = label_for(def_name) if has_label(def_name) else lives.game.labels.of("HediffDef", def_name)
    return Subject(kind="cause", label=label, def_name=def_name)


class Health:
    """One person's conditions. `clock` is the tick at which their ages were read, if ages can date anything."""

    def __init__(
        self, lives: Lives, member: Member, conditions: list[Condition], clock: int | None, since: int | None
    ) -> None:
        self._lives, self._member, self._conditions, self._clock, self._since = lives, member, conditions, clock, since
        body = human_body(lives.game.release)
        # A place past the end shows that a mod has changed the body.
        self._body = body if all((each.place or 0) < len(body) for each in conditions) else []
        self._is_copy = original_of(member) is not None

    def read(self) -> None:
        if not self._member.is_dead:
            self._read_lasting()
        if not self._is_copy:
            self._read_wounds()

    def _read_lasting(self) -> None:
        for condition in self._conditions:
            if condition.visible:
                for aspect, key, subject, label in self._lasting(condition):
                    part = self._part(condition)
                    details = {
                        "part": aspect == "scar" and part and part.name,
                        "side": aspect == "replaced" and part and part.side,
                    }
                    record = self._write(condition, aspect, key, subject, details)
                    self._lives.note(self._member, aspect, key, label, record)

    def _lasting(self, condition: Condition) -> Iterator[tuple[Aspect, str, Subject | None, str]]:
        """What the condition is, if it lasts: a key for it, its subject, and a label that can stand alone."""
        def_name, part, labels = condition.def_name, self._part(condition), self._lives.game.labels
        key = f"{safe_id(def_name)}-{condition.place}"
        if def_name == _MISSING:
            if self._is_a_loss(condition):
                label = f"the {part.name}" if part else "a body part"
                yield "lost", key if part else def_name, Subject(kind="part", label=label, def_name=def_name), label
        elif condition.values.get("isPermanent") == "True":
            cause = cause_of(self._lives, def_name)
            yield "scar", key if part else safe_id(def_name), cause, f"a scar on the {part.name}" if part else "a scar"
        elif condition.is_artificial or condition.class_name.endswith("Implant"):
            label = with_article(labels.of("HediffDef", def_name))
            sided = f"{label} ({part.side})" if part and part.side else label
            yield (
                "replaced",
                key if part else safe_id(def_name),
                Subject(kind="implant", label=label, def_name=def_name),
                sided,
            )
        elif def_name.endswith("Addiction"):
            drug = labels.of("HediffDef", def_name).removesuffix(" addiction").removesuffix(" need")
            yield "addiction", self._episode(condition), Subject(kind="drug", label=drug, def_name=def_name), drug
        elif def_name in _CHRONIC:
            label = labels.of("HediffDef", def_name)
            yield "chronic", def_name, Subject(kind="illness", label=label, def_name=def_name), label
        elif def_name in _PREGNANT and (
            condition.age >= _ANNOUNCED_AFTER_TICKS or condition.severity > _EARLY_PREGNANCY
        ):
            yield "pregnant", self._episode(condition), None, "pregnant"

    def _episode(self, condition: Condition) -> str:
        """A key for something that can end and begin again."""
        return f"{safe_id(condition.def_name)}-{whole(condition.values.get('loadID', 0))}"

    def _is_a_loss(self, condition: Condition) -> bool:
        """The game also lists as missing all that a lost part held, and all that an artificial one replaces."""
        if part := self._part(condition):
            gone = {each.place for each in self._conditions if each.def_name == _MISSING or each.is_artificial}
            fitted = any(each.is_artificial and each.place == condition.place for each in self._conditions)
            return gone.isdisjoint(part.within) and not fitted
        if any(each.is_artificial for each in self._conditions):
            return bool(condition.account)
        return True

    def _read_wounds(self) -> None:
        """Only those whose blow the game describes, and the newest few."""
        blows: dict[str, Condition] = {}
        for condition in sorted(
            self._conditions, key=lambda each: (each.age, each.def_name == _MISSING, -each.severity)
        ):
            lasting = "isPermanent" in condition.values or (condition.def_name == _MISSING and not self._member.is_dead)
            # A fatal wound is never marked as visible, since its pawn does not live another tick.
            if condition.account and not lasting and (condition.visible or self._member.is_dead):
                blows.setdefault(condition.account, condition)
        long_dead = self._member.is_dead and self._lives.game.now - (self._clock or 0) > TICKS_PER_YEAR
        for number, condition in enumerate(list(blows.values())[: 1 if long_dead else _WOUNDS_TOLD]):
            fatal = self._member.is_dead and number == 0 and condition.is_fresh_injury
            cause = cause_of(self._lives, condition.values.get("lastInjury", condition.def_name))
            # A machine's wounds go by the names of a body's.
            subject = cause if self._member.being != "machine" else None
            self._write(condition, "fatal" if fatal else "wound", "fatal" if fatal else "wound", subject, {})

    def _write(
        self, condition: Condition, outcome: str, key: str, subject: Subject | None, details: Mapping[str, object]
    ) -> Record:
        marked_up = "" if self._is_copy else condition.account
        account = " ".join(plain_text(marked_up).split())
        tick = self._tick_of(condition) if account else None
        postscript = [f"The game's account of the blow: “{account}”"] if account else []
        postscript += [f"It names {creature}."] if (creature := self._creature_in(marked_up)) else []
        postscript += ["The save does not say when."] if account and tick is None else []
        return self._lives.write(
            "health",
            f"{key}-{fingerprint(account)}" if account else key,
            condition.def_name,
            [self._member, self._attacker(marked_up, tick)],
            tick=tick,
            outcome=outcome,
            subject=subject,
            details={**details, "account": account},
            postscript=" ".join(postscript),
        )

    def _tick_of(self, condition: Condition) -> int | None:
        """Only for a blow that the game describes: a pawn's inborn scars are as old as its entry, and no older."""
        if logged := _LOG_ENTRY.match(condition.values.get("combatLogEntry", "")):
            return int(logged[1])
        if "tickAdded" in condition.values:
            return self._lives.game.absolute(condition.values["tickAdded"])
        if self._clock is None or self._since is None or (tick := self._clock - condition.age) < self._since:
            return None
        told = (
            each.tick for each in self._lives.told("wound", self._member) if abs(each.tick - tick) <= AGE_STEP_TICKS
        )
        return tick if self._member.is_dead else min(told, key=lambda each: abs(each - tick), default=tick)

    def _others_in(self, marked_up: str) -> list[re.Match[str]]:
        name = self._member.name
        return [each for each in _NAMED.finditer(marked_up) if not name or each[1] not in (*name.called, name.short)]

    def _creature_in(self, marked_up: str) -> str | None:
        """In English, the one other party of an account in another language. Its grammar is not read for who struck."""
        others = {found[1].lower() for found in self._others_in(marked_up)}
        if len(others) != 1 or _NAMED.sub("", marked_up).isascii() or not self._member.name:
            return None
        label = others.pop()
        if any(each.name and each.name.short.lower() == label for each in self._lives.cast.featured.values()):
            return None
        english = self._lives.game.install.to_english(label, "ThingDef")
        return with_article(english) if english else None

    def _attacker(self, marked_up: str, tick: int | None) -> Member | str | None:
        """The account may also name whoever a stray shot was meant for, so the name must stand as the doer's does."""
        others = self._others_in(marked_up)
        if len({found[1].lower() for found in others}) != 1 or not _NAMED.sub("", marked_up).isascii():
            return None
        found = others[0]
        is_passive = marked_up.startswith((" was ", " dodged"), found.end())
        if is_passive or not (found.start() == 0 or found[2]):
            return None
        article, _, noun = found[1].partition(" ")
        if article.lower() == "the":
            return with_article(noun)
        bearers = [each for each in self._lives.cast.featured.values() if each.name and each.name.short == found[1]]
        if not bearers:
            return found[1]
        return bearers[0] if len(bearers) == 1 and self._was_about(bearers[0], tick) else None

    def _was_about(self, member: Member, tick: int | None) -> bool:
        """Short names repeat, so today's bearer of one may not be who struck a blow years ago."""
        lives = self._lives
        origin = lives.of[member].origin
        if member.ever_colonist and (origin is None or origin.how == "founder" or origin.day is None):
            return True
        if tick is None:
            return False
        if origin and origin.day and origin.day <= lives.game.clock.day(tick):
            return True
        fights = (*lives.told("wound", member), *lives.told("downed", member), *lives.told("death", member))
        return any(abs(record.tick - tick) < TICKS_PER_DAY for record in fights)

    def _part(self, condition: Condition) -> BodyPart | None:
        known = condition.body == "Human" and condition.place is not None and 0 <= condition.place < len(self._body)
        return self._body[condition.place or 0] if known else None
