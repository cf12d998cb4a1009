"""The rest of the character tab: what a person is, their place in the colony, their backstory and their title."""

import re

from ingest.cast import Member
from ingest.cursor import fields
from ingest.game import Game, whole
from ingest.markup import plain_text
from ingest.naming import race_of, safe_id
from ingest.people.beings import machine_noun
from ingest.people.lives import Lives
from ingest.profiles import fingerprint
from studio_schemas.catalogue import event_for
from studio_schemas.catalogue.labels import label_for, with_article
from studio_schemas.clock import TICKS_PER_HOUR
from studio_schemas.record import Subject

# The game's own backstories are named for their titles, with a number. These have been given other titles since.
_NAMED_FOR_TITLE = re.compile(r"((?:[A-Z][a-z]*)+)\d{1,2}")
_RETITLED = (
    "AddictionCounsel60", "ArchotechSpy75", "CosmeticReject64", "StewardsAssisant28", "TechnologyDoctor35",
    "TechScholar75",
)  # fmt: skip
_PLAIN_CHILDHOODS = ("child", "newborn")
_GAME_ADULT_AGE = 13
_BACKSTORIES_BECAME_DEFS = (1, 4)
_RANKS_RENAMED_IN = (1, 6)
_RENAMED_RANKS = {"Yeoman": "novice", "Count": "archon", "Duke": "dominus"}
_ORDINARY_XENOTYPE = "Baseliner"
_PLACE_PHRASES = {
    "jailed colonist": "a colonist under arrest",
    "prisoner": "a prisoner",
    "kidnapped": "a kidnapped colonist",
    "former colonist": "a former colonist",
    "lodger": "a lodger",
    "guest": "a guest",
}


def read_being(lives: Lives, member: Member) -> None:
    if member.being == "machine":
        what = with_article(machine_noun(race_of(member.thing_id), member.humanlike))
    elif member.being in ("ghoul", "undead"):
        what = with_article(member.species)
    else:
        return
    subject = Subject(kind="being", label=what)
    record = lives.write("biography", f"Being-{fingerprint(what)}", "Being", [member], subject=subject)
    lives.of[member].phrases["Being"] = what, record.id


def read_place(lives: Lives, member: Member) -> None:
    if member.place and not member.is_dead and event_for("biography", "Place", member.place):
        captor = lives.game.faction_names.get(lives.game.captors.get(member.thing_id, ""))
        key = f"Place-{member.place.replace(' ', '-')}"
        record = lives.write("biography", key, "Place", [member], outcome=member.place, details={"faction": captor})
        lives.of[member].phrases["Place"] = _PLACE_PHRASES[member.place], record.id


def read_backstory(lives: Lives, member: Member) -> None:
    assert member.element is not None
    story = fields(member.element.find("story"))
    childhood, adulthood = (_title(lives.game, story.get(stage), member) for stage in ("childhood", "adulthood"))
    childhood = None if childhood in _PLAIN_CHILDHOODS else childhood
    # One who grew up in the colony has no past from before it.
    origin = lives.of[member].origin
    if (
        not (childhood or adulthood)
        or member.age is None
        or member.age < _GAME_ADULT_AGE
        or (origin and origin.how in ("born", "duplicate"))
    ):
        return
    past = [f"{with_article(childhood)} in childhood"] if childhood else []
    past += [with_article(adulthood)] if adulthood else []
    label = ", and then ".join(past)
    details = {"past": label, "childhood": childhood, "adulthood": adulthood}
    record = lives.write("biography", f"Backstory-{fingerprint(label)}", "Backstory", [member], details=details)
    lives.note(member, "backstory", "past", label, record)
    if adulthood:
        lives.of[member].phrases["Backstory"] = f"a former {adulthood}", record.id


def _title(game: Game, def_name: str | None, member: Member) -> str | None:
    if not def_name:
        return None
    for path in ("titleFemale", "title") if member.gender == "Female" else ("title",):
        if title := game.install.text("BackstoryDef", def_name, path):
            return title if title[1:2].isupper() or not title[1:].islower() else title.lower()
    named = _NAMED_FOR_TITLE.fullmatch(def_name)
    retitled = def_name in _RETITLED and game.release >= _BACKSTORIES_BECAME_DEFS
    return label_for(named[1]) if named and not retitled else None


def read_xenotype(lives: Lives, member: Member) -> None:
    assert member.element is not None
    genes = fields(member.element.find("genes"))
    def_name = genes.get("xenotype", _ORDINARY_XENOTYPE)
    label = plain_text(genes.get("xenotypeName", "")) or (genes.get("hybrid") == "True" and "hybrid")
    if not label and def_name != _ORDINARY_XENOTYPE:
        label = lives.game.labels.of("XenotypeDef", def_name)
    if label:
        subject = Subject(kind="xenotype", label=label)
        record = lives.write("biography", f"Xenotype-{fingerprint(label)}", "Xenotype", [member], subject=subject)
        lives.note(member, "xenotype", fingerprint(genes.get("xenotypeName", def_name)), label, record)
        lives.of[member].phrases["Xenotype"] = with_article(label), record.id


def read_titles(lives: Lives, member: Member, in_play_since: int | None) -> None:
    assert member.element is not None
    game = lives.game
    for title in map(fields, member.element.iterfind("royalty/titles/li")):
        if "def" not in title:
            continue
        def_name, received = title["def"], whole(title.get("receivedTick", 0))
        label = game.install.text("RoyalTitleDef", def_name, "labelFemale") if member.gender == "Female" else None
        label = label or game.labels.installed("RoyalTitleDef", def_name)
        label = label or (game.release >= _RANKS_RENAMED_IN and _RENAMED_RANKS.get(def_name)) or label_for(def_name)
        subject, key = Subject(kind="title", label=label, def_name=def_name), safe_id(def_name)
        record = lives.write("biography", f"Title-{key}", "HeldTitle", [member], subject=subject)
        lives.note(member, "title", key, label, record)
        lives.of[member].phrases["Title"] = with_article(label), record.id
        # A noble whom the game made up got the title on being made.
        tick = game.absolute(received)
        if member.ever_colonist and in_play_since is not None and in_play_since + TICKS_PER_HOUR < tick <= game.now:
            outcome = "inherited" if title.get("wasInherited") == "True" else None
            lives.write("life", f"Titled-{key}-{tick}", "Titled", [member], tick=tick, outcome=outcome, subject=subject)


def read_jailbreak(lives: Lives, member: Member) -> None:
    assert member.element is not None
    if (began := whole(member.element.findtext("guest/lastPrisonBreakTicks") or -1)) > 0:
        tick = lives.game.absolute(began)
        lives.write("life", f"BrokeOut-{tick}", "BrokeOut", [member], tick=tick)
