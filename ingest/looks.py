"""Reads how a pawn looks: head, skin, hair, what is worn, and the marks that show on a face."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ingest import looks_tables as tables
from ingest.cursor import Element, fields
from ingest.people.character import active_genes
from studio_schemas.looks import Build, Dress, Hat, Jaw, Looks, Mark
from studio_schemas.pawn import Being

_RGB = re.compile(r"RGBA?\(\s*(\d+\.?\d*),\s*(\d+\.?\d*),\s*(\d+\.?\d*)")
_HEAD = re.compile(r"(?:(?:Male|Female)_(?:Average_?|Narrow_?|HeavyJaw)(?:Normal|Pointy|Wide)|Gaunt|Furskin_\w+)")
_JAWS: dict[str, Jaw] = {"Gaunt": "gaunt", "Heavy": "heavy", "Pointy": "pointed", "Wide": "wide"}
_BUILDS: dict[str, Build] = {"Thin": "thin", "Hulk": "hulk", "Fat": "fat"}


def read_looks(pawn: Element | None, race: str, humanlike: bool, being: Being | None) -> Looks | None:
    """A face only for a human with one of the game's own heads. Nothing, if the save does not say how they look."""
    if being in ("entity", "undead", "ghoul"):
        return Looks(figure="entity")
    if not humanlike:
        return Looks(figure="machine" if being == "machine" else tables.FIGURES.get(race) or "beast")
    is_machine = being == "machine" or tables.FIGURES.get(race) == "machine"
    story = {} if pawn is None else fields(pawn.find("story"))
    if pawn is None or "hairDef" not in story:
        return None if race == "Human" else Looks(figure="android" if is_machine else "person")
    head = story.get("headType") or story.get("headGraphicPath", "").rpartition("/")[2]
    genes, style = active_genes(pawn), fields(pawn.find("style"))
    worn = list(map(fields, pawn.iterfind("apparel/wornApparel/innerList/li")))
    hat, hat_colour = _hat(worn)
    dress, dress_colour = _dress(worn, pawn)
    hair, hair_colour = tables.HAIR.get(story["hairDef"]), _colour(story.get("hairColor"))
    dressed = Looks(hat=hat, hat_colour=hat_colour, dress=dress, dress_colour=dress_colour)
    if is_machine:
        return dressed.model_copy(update={"figure": "android"})
    if race != "Human" or (head and not _HEAD.fullmatch(head)):
        return dressed.model_copy(update={"figure": "person", "hair": hair or "none", "hair_colour": hair_colour})
    beard = style.get("beardDef", "NoBeard")
    return Looks(
        build=_BUILDS.get(story.get("bodyType", ""), "average"),
        narrow="Narrow" in head or story.get("crownType") == "Narrow",
        jaw=next((jaw for word, jaw in _JAWS.items() if word in head), "average"),
        skin=_colour(story.get("skinColorOverride")) or _skin(genes, story.get("melanin", "0")),
        hair=hair or "plain",
        hair_colour=hair_colour,
        beard=None if beard == "NoBeard" else tables.BEARDS.get(beard),
        hat=hat,
        hat_colour=hat_colour,
        dress=dress,
        dress_colour=dress_colour,
        tattoo=tables.TATTOOS.get(style.get("faceTattoo", "")),
        marks=sorted({*_wounds(pawn), *(tables.GENE_MARKS[gene] for gene in genes if gene in tables.GENE_MARKS)}),
    )


def _colour(text: str | None) -> str | None:
    found = _RGB.match(text or "")
    return "#" + bytes(round(min(1, float(share)) * 255) for share in found.groups()).hex() if found else None


def _skin(genes: list[str], melanin: str) -> str:
    if tint := next((tint for gene, tint in tables.SKIN_GENES.items() if gene in genes), None):
        return tint
    darkness = min(1, float(melanin)) if re.fullmatch(r"\d\.?\d*(E-\d+)?", melanin) else 0
    (low, paler), (high, darker) = next(pair for pair in pairwise(tables.MELANIN) if darkness <= pair[1][0])
    channels = zip(bytes.fromhex(paler), bytes.fromhex(darker), strict=True)
    return "#" + bytes(round(a + (b - a) * (darkness - low) / (high - low)) for a, b in channels).hex()


def _hat(worn: list[dict[str, str]]) -> tuple[Hat | None, str | None]:
    hats = ((hat, _dye(item)) for item in worn if (hat := tables.HATS.get(item.get("def", ""))))
    return next(hats, (None, None))


def _dress(worn: list[dict[str, str]], pawn: Element) -> tuple[Dress, str | None]:
    clothes = {dress: _dye(item) for item in worn if (dress := tables.DRESS.get(item.get("def", "")))}
    if clothes:
        return max(clothes.items(), key=lambda item: tables.LAYERS.index(item[0]))
    # A body is often stripped before burial, and nobody should be remembered that way.
    is_naked = not worn and pawn.find("apparel") is not None and pawn.findtext("healthTracker/healthState") != "Dead"
    return "bare" if is_naked else "shirt", None


def _dye(item: dict[str, str]) -> str | None:
    dyed = _colour(item.get("color")) if item.get("colorActive") == "True" else None
    return dyed or tables.STUFF_COLOURS.get(item.get("stuff") or item.get("def", ""))


def _wounds(pawn: Element) -> Iterator[Mark]:
    """Only what has healed, so that the blow that killed is never drawn."""
    found: dict[str, set[str]] = {}
    for condition in pawn.iterfind("healthTracker/hediffSet/hediffs/li[part]"):
        values, part = fields(condition), fields(condition.find("part"))
        if part.get("body") == "Human" and (place := tables.FACE_PARTS.get(part.get("index", ""))):
            kind = condition.get("Class", "")
            if kind == "Hediff_AddedPart":
                found.setdefault(place, set()).add("bionic")
            elif kind == "Hediff_MissingPart":
                found.setdefault(place, set()).add("fresh" if values.get("isFresh") == "True" else "lost")
            elif values.get("isPermanent") == "True":
                found.setdefault(place, set()).add("scar")
    # The parts of a lost head are listed as lost too.
    if found.get("head", set()) <= {"scar"}:
        for place, states in found.items():
            state = next((state for state in ("bionic", "lost", "scar") if state in states), None)
            yield from (mark for mark in tables.MARKS if mark == f"{place} {state}")
