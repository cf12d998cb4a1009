"""Titled art by the colony's people, and the named weapons that they carry."""

from ingest.cast import Member
from ingest.cursor import fields
from ingest.markup import plain_text
from ingest.naming import safe_id
from ingest.people.lives import Lives
from ingest.profiles import fingerprint
from studio_schemas.catalogue.labels import with_article
from studio_schemas.record import Subject


def read_art(lives: Lives) -> None:
    """The save gives only the maker's name, so a work is left out unless just one of the colony's people bore it."""
    artworks = lives.game.scan.things.artworks
    if not artworks:
        return
    makers: dict[str, list[Member]] = {}
    for member in lives.cast.featured.values():
        if member.humanlike and (member.of_colony or member.ever_colonist):
            for name in {each.full for each in (member.name, *member.former_names) if each}:
                makers.setdefault(name, []).append(member)
    tales = {record.source_id: record for record in lives.events if record.kind == "tale"}
    for art in artworks:
        bearers, title = makers.get(" ".join(plain_text(art.author).split()), []), plain_text(art.title)
        if len(bearers) != 1 or not title:
            continue
        thing = lives.game.labels.of("ThingDef", art.def_name)
        tale = tales.get(art.tale or "")
        record = lives.write(
            "work",
            f"{safe_id(art.thing_id)}-{fingerprint(title)}",
            "Art",
            bearers,
            subject=Subject(kind="product", label=f"{with_article(thing)} titled “{title}”", def_name=art.def_name),
            details={"title": title, "quality": art.quality and art.quality.lower(), "depicts": tale and tale.id},
            # The game draws the subject at random, so the maker need not have seen it.
            postscript=f"It depicts this, from Day {tale.colony_day}: {tale.text}" if tale else "",
        )
        record.pawns += [pawn for pawn in (tale.pawns if tale else ()) if pawn not in record.pawns]


def read_weapon(lives: Lives, member: Member) -> None:
    assert member.element is not None
    for weapon in map(fields, member.element.iterfind("equipment/equipment/innerList/li")):
        if "def" in weapon and (name := plain_text(weapon.get("name", ""))):
            label = f"{with_article(lives.game.labels.of('ThingDef', weapon['def']))} named “{name}”"
            subject = Subject(kind="named weapon", label=label, def_name=weapon["def"])
            record = lives.write("work", f"Weapon-{fingerprint(label)}", "Weapon", [member], subject=subject)
            lives.note(member, "weapon", fingerprint(name), label, record)
