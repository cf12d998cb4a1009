"""Builds small installs, and writes notices from the templates of a real one as the game would."""

import io
import re
import tarfile
from xml.sax.saxutils import escape

from ingest.install.files import WatchedFiles
from ingest.install.languages import LanguageFiles, language_sources, read_language
from ingest.install.templates import Slot, parse

EXPANSIONS = [
    "ludeon.rimworld",
    *(f"ludeon.rimworld.{each}" for each in "royalty ideology biotech anomaly odyssey".split()),
]
_PRONOUNS = {"pronoun": ("she", "она"), "possessive": ("her", "её"), "objective": ("her", "её")}
_NAMES = ("Ada", "Bo", "Cy", "Dov", "Eli", "Fen", "Gus", "Hal")


def write_files(folder, files):
    """A value that is itself a dictionary of files becomes a tar."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_tar(content) if isinstance(content, dict) else content.encode("utf-8-sig"))
    return folder


def write_mod(folder, package_id, files):
    about = f"<ModMetaData><packageId>{package_id}</packageId></ModMetaData>"
    return write_files(folder, {"About/About.xml": about, **files})


def language_data(entries):
    return f"<LanguageData>{''.join(f'<{key}>{escape(text)}</{key}>' for key, text in entries.items())}</LanguageData>"


def thing(def_name, label):
    return f"<Defs><ThingDef><defName>{def_name}</defName><label>{label}</label></ThingDef></Defs>"


def _tar(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, text in files.items():
            member, content = tarfile.TarInfo(name), text.encode("utf-8-sig")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def language_files(game_folder, language):
    files, texts = WatchedFiles(), LanguageFiles()
    for expansion in sorted((game_folder / "Data").iterdir(), key=lambda folder: folder.name != "Core"):
        read_language(files, language_sources(files, expansion / "Languages")[language], texts)
    return texts


def incident_letters(game_folder):
    """By def, the label and text of each incident's letter, as a pair in English and a pair in Russian."""
    injected = language_files(game_folder, "russian").injected
    letters = {}
    for definition, fields in injected.items():
        if definition.startswith("IncidentDef/") and "letterLabel" in fields:
            condition = injected.get(definition.replace("IncidentDef", "GameConditionDef"), {})
            if text := fields.get("letterText") or condition.get("letterText"):
                label = fields["letterLabel"]
                letters[definition] = (label.noted_english, text.noted_english), (label.text, text.text)
    return letters


def written(template, people=None):
    """The template as the game would fill it for women. `people` keeps each placeholder's name across templates."""
    people = {} if people is None else people
    is_russian = bool(re.search("[а-я]", template))
    text = "".join(_filled(parse(template), people, is_russian))
    return text[:1].upper() + text[1:]


def _filled(parts, people, is_russian):
    for part in parts:
        if isinstance(part, str):
            yield part
        elif not isinstance(part, Slot):
            yield from _filled(part.options[min(1, len(part.options) - 1)], people, is_russian)
        elif (aspect := part.name.rpartition("_")[2]) in _PRONOUNS:
            yield _PRONOUNS[aspect][is_russian]
        else:
            yield people.setdefault(part.name.partition("_")[0], _NAMES[len(people) % len(_NAMES)])
