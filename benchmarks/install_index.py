"""Times the index of an install with many mods: the first run, a later run, and the run after one mod is updated.

    TATTLER_SHARED=FOLDER python benchmarks/install_index.py [--mods N] [--runs N]

FOLDER holds the stand-in installs in `game/`. The mods are invented: each has 20 files of 12 defs that inherit, two
Keyed files, and a Russian translation. Each run is a new process, and the time leaves out Python's start and imports.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

EXPANSIONS = [
    "ludeon.rimworld",
    *(f"ludeon.rimworld.{name}" for name in "royalty ideology biotech anomaly odyssey".split()),
]
DEF_FILES, DEFS_IN_A_FILE, KEYS_IN_A_FILE = 20, 12, 20
# A real install has about thirty, and each is sampled once to tell which a save is in.
OTHER_LANGUAGES = 30
NUMBERS = "".join(f"<Stat{number}>{number}</Stat{number}>" for number in range(8))
BODY = (
    f"<statBases>{NUMBERS}</statBases><graphicData><texPath>Things/Item</texPath><drawSize>1</drawSize></graphicData>"
    "<comps><li Class='CompProperties_Power'><basePower>5</basePower></li></comps><tags><li>One</li><li>Two</li></tags>"
)


def words(chance: random.Random, count: int, letters: str = "abcdefghilmnoprstu") -> str:
    return " ".join("".join(chance.choices(letters, k=chance.randint(3, 8))) for _ in range(count))


def write_mod(folder: Path, number: int) -> None:
    chance, cyrillic = random.Random(number), "абвгдежиклмнопрсту"
    files = {"About/About.xml": f"<ModMetaData><packageId>bench.mod{number}</packageId></ModMetaData>"}
    for file in range(DEF_FILES):
        names = [f"M{number}_{file}_{each}" for each in range(DEFS_IN_A_FILE)]
        defs = "".join(
            f"<ThingDef ParentName='Base{number}_{file}'><defName>{name}</defName><label>{words(chance, 2)}</label>"
            f"<description>{words(chance, 25)}.</description>{BODY}</ThingDef>"
            for name in names
        )
        parent = f"<ThingDef Name='Base{number}_{file}' Abstract='True'><category>Item</category>{BODY}</ThingDef>"
        files[f"1.6/Defs/Things/{file}.xml"] = f"<Defs>{parent}{defs}</Defs>"
        if file < DEF_FILES // 4:
            labels = "".join(f"<{name}.label>{words(chance, 2, cyrillic)}</{name}.label>" for name in names)
            files[f"Languages/Russian/DefInjected/ThingDef/{file}.xml"] = f"<LanguageData>{labels}</LanguageData>"
    for language, letters in (("English", "abcdefghilmnoprstu"), ("Russian", cyrillic)):
        for file in range(2):
            keys = (f"M{number}_Key{file}_{each}" for each in range(KEYS_IN_A_FILE))
            entries = "".join(f"<{key}>{{0}} {words(chance, 8, letters)}.</{key}>" for key in keys)
            files[f"Languages/{language}/Keyed/{file}.xml"] = f"<LanguageData>{entries}</LanguageData>"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def open_index(scratch: Path, mods: int) -> None:
    """Prints the processor time for English, and then for Russian on top of it."""
    from ingest.install.index import Install

    started = time.process_time()
    mod_ids = [*EXPANSIONS, *(f"bench.mod{number}" for number in range(mods))]
    install = Install(scratch / "RimWorld", scratch / "cache", "1.6", mod_ids)
    assert install.text("ThingDef", f"M{mods - 1}_0_0")
    english = time.process_time()
    assert install.to_english("потеря крови") == "blood loss"
    print(english - started, time.process_time() - english)


def timed(scratch: Path, mods: int) -> tuple[float, float]:
    command = [sys.executable, __file__, "--mods", str(mods), "--open", str(scratch)]
    english, russian = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    return float(english), float(russian)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mods", type=int, default=200)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--open", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.open:
        return open_index(options.open, options.mods)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        with zipfile.ZipFile(Path(os.environ["TATTLER_SHARED"], "game", "game-1.6-russian.zip")) as game:
            game.extractall(scratch)
        languages = scratch / "RimWorld" / "Data" / "Core" / "Languages"
        for number in range(OTHER_LANGUAGES):
            shutil.copy(languages / "Russian (Русский).tar", languages / f"Spare{number}.tar")
        for number in range(options.mods):
            write_mod(scratch / "RimWorld" / "Mods" / str(number), number)
        results = {"first run": [timed(scratch, options.mods)]}
        results["later runs"] = [timed(scratch, options.mods) for _ in range(options.runs)]
        os.utime(scratch / "RimWorld" / "Mods" / "0" / "1.6" / "Defs" / "Things" / "0.xml")
        results["after an update"] = [timed(scratch, options.mods)]
    for name, runs in results.items():
        english, russian = (1000 * statistics.median(times) for times in zip(*runs, strict=True))
        print(f"{name:16} English {english:6.0f} ms   and Russian {russian:6.0f} ms")
    return None


if __name__ == "__main__":
    main()
