"""Finds the mods that a save uses, and the folders that the game loads from each."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from ingest.cursor import Element
from ingest.install.files import WatchedFiles

_RELEASE = re.compile(r"v?(\d{1,4})\.(\d{1,4})", re.IGNORECASE)
_STEAM_COPY = "_steam"
Release = tuple[int, int]


class LoadOrder(NamedTuple):
    # For each mod, its folders. A later mod wins, and within a mod a later folder.
    mods: list[list[Path]]
    package_ids: frozenset[str]


def load_order(files: WatchedFiles, game_folder: Path | None, version: str, mod_ids: Sequence[str]) -> LoadOrder:
    if game_folder is None:
        return LoadOrder([], frozenset())
    # On a Mac, the data is inside the app.
    roots = (game_folder, game_folder / "RimWorldMac.app")
    local = _shelved(files, [root / shelf for root in roots for shelf in ("Data", "Mods")])
    workshop = _shelved(files, [game_folder.parent.parent / "workshop" / "content" / "294100"])
    wanted = ["core", *(mod_id.strip().lower() for mod_id in mod_ids)]
    active = frozenset(mod_id.removesuffix(_STEAM_COPY) for mod_id in wanted)
    found = []
    for mod_id in wanted:
        # The suffix marks the Workshop's copy of a mod that the player also has in Mods.
        first, second = (workshop, local) if mod_id.endswith(_STEAM_COPY) else (local, workshop)
        package_id = mod_id.removesuffix(_STEAM_COPY)
        found.append(first.get(package_id) or second.get(package_id))
    release = _release(version) or (9999, 0)
    return LoadOrder([_load_folders(files, mod, release, active) for mod in dict.fromkeys(found) if mod], active)


def listed_ids(element: Element, attribute: str) -> set[str]:
    listed = (each.strip().lower().removesuffix(_STEAM_COPY) for each in element.get(attribute, "").split(","))
    return set(filter(None, listed))


def _shelved(files: WatchedFiles, shelves: Iterable[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for shelf in shelves:
        for folder_name, mod in files.children(shelf).items():
            about = files.xml(files.find(mod, ("About", "About.xml")))
            package_id = about.findtext("packageId", "") if about is not None else ""
            # Before 1.1 a save lists its mods by folder name.
            for name in filter(None, (package_id.strip().lower(), folder_name)):
                found.setdefault(name, mod)
    return found


def _release(text: str) -> Release | None:
    match = _RELEASE.match(text)
    return (int(match[1]), int(match[2])) if match else None


def _nearest(names: Iterable[str], release: Release) -> str | None:
    """The name that stands for this release, or else for the latest one before it."""
    versions = {version: name for name in names if _RELEASE.fullmatch(name) and (version := _release(name))}
    return versions.get(max((version for version in versions if version <= release), default=release))


def _load_folders(files: WatchedFiles, mod: Path, release: Release, active: frozenset[str]) -> list[Path]:
    children = files.children(mod)
    listing = files.xml(children.get("loadfolders.xml"))
    blocks = {} if listing is None else {str(block.tag).lower(): block for block in listing.iterchildren(etree.Element)}
    block = blocks.get(_nearest(blocks, release) or "default")
    if block is None:
        return [mod, *(children[name] for name in ("common", _nearest(children, release)) if name in children)]
    entries = ((li.text or "").strip() for li in block.iterfind("li") if _applies(li, active))
    paths = ([part for part in re.split(r"[/\\]", entry) if part not in ("", ".")] for entry in entries)
    return list(filter(None, (files.find(mod, parts) for parts in paths)))


def _applies(entry: Element, active: frozenset[str]) -> bool:
    any_of = listed_ids(entry, "IfModActive")
    return (
        (not any_of or not any_of.isdisjoint(active))
        and listed_ids(entry, "IfModActiveAll") <= active
        and listed_ids(entry, "IfModNotActive").isdisjoint(active)
    )
