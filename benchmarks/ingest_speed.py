"""Times `tattler ingest`, and a whole paper from `tattler run`, beside a bare ElementTree.parse, with peak memory.

    TATTLER_SHARED=FOLDER python benchmarks/ingest_speed.py [--runs N] [--skip-large]

FOLDER holds the real saves in `saves/` and the stand-in installs in `game/`. The large saves are the real ones with one
part repeated under new ids.
"""

import argparse
import gzip
import os
import re
import shutil
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from measuring import TATTLER, Cost, header, median_cost, process_cost, row

BASELINE = [sys.executable, "-c", "import sys, xml.etree.ElementTree as tree; tree.parse(sys.argv[1])"]
# Each real save, with how many times as fast as the baseline its ingest and its whole paper must be.
TARGETS = {"replicators-day687.rws.gz": (5, 1), "battles-55mb.zip": (10, 3)}
MEMORY_LIMIT_MB = 120
# What is repeated, the save that it comes from, and the tags that it lies between.
BULK = (
    ("creatures and scenery", "battles-55mb.zip", b"\n\t\t\t\t<things>", b"\n\t\t\t\t</things>"),
    ("battles", "battles-55mb.zip", b"<battles>", b"</battles>"),
    ("named people", "replicators-day687.rws.gz", b"<pawnsMothballed>", b"</pawnsMothballed>"),
)


def in_new_home(scratch: Path, *command: object, like: Path | None = None) -> Cost:
    """Each run starts from an empty archive, with the settings and caches of the home that it is `like`."""
    with tempfile.TemporaryDirectory(dir=scratch) as home:
        if like:
            shutil.copytree(like, home, dirs_exist_ok=True, ignore=shutil.ignore_patterns("colonies"))
        return process_cost(*command, home=Path(home))


def home_with_game(shared: Path, scratch: Path) -> Path:
    with zipfile.ZipFile(shared / "game" / "game-1.6-russian.zip") as game:
        game.extractall(scratch)
    home = scratch / "player"
    home.mkdir()
    (home / "tattler.toml").write_text(f"reporter = 'wire'\ngame_folder = '{scratch / 'RimWorld'}'\n", encoding="utf-8")
    return home


def unpack(packed: Path, target: Path) -> Path:
    with target.open("wb") as plain:
        if packed.suffix == ".zip":
            with zipfile.ZipFile(packed) as archive, archive.open(archive.namelist()[0]) as source:
                shutil.copyfileobj(source, plain)
        else:
            with gzip.open(packed) as source:
                shutil.copyfileobj(source, plain)
    return target


def grow(source: Path, target: Path, opening: bytes, closing: bytes, megabytes: int) -> None:
    save = source.read_bytes()
    start = save.index(opening) + len(opening)
    end = save.index(closing, start)
    # Copies must be strangers: the colony's own people are not what makes a save large.
    pieces = re.split(rb"(?<=\d)(?=</(?:id|logID|subjectPawn|initiator|otherPawn|faction)>)", save[start:end])
    with target.open("wb") as file:
        file.write(save[:end])
        for copy in range((megabytes * 1_000_000 - len(save)) // (end - start + 3 * len(pieces))):
            file.write((b"%03d" % copy).join(pieces))
        file.write(save[end:])


def race(shared: Path, plain: dict[str, Path], scratch: Path, runs: int) -> bool:
    header("save", "job", "CPU time", "times as fast as the parse", "peak memory")
    player, met = home_with_game(shared, scratch), True
    for name, (ingest_target, paper_target) in TARGETS.items():
        save, job = plain[name], partial(in_new_home, scratch)
        # It fills the player's caches: the index of the install, and the compiled templates.
        process_cost(*TATTLER, "run", save, "--yes", home=player)
        jobs = {
            "ElementTree.parse": (partial(job, *BASELINE, save), 0),
            "ingest": (partial(job, *TATTLER, "ingest", save), ingest_target),
            f"ingest, from {Path(name).suffix}": (partial(job, *TATTLER, "ingest", shared / "saves" / name), 0),
            "ingest, with the game": (partial(job, *TATTLER, "ingest", save, like=player), 0),
            "a whole paper, with the game": (partial(job, *TATTLER, "run", save, "--yes", like=player), paper_target),
        }
        # Taken in turn, so that a busy spell slows all alike.
        rounds = [[run() for run, _ in jobs.values()] for _ in range(runs)]
        costs = list(map(median_cost, zip(*rounds, strict=True)))
        for (label, (_, target)), (seconds, peak) in zip(jobs.items(), costs, strict=True):
            ratio = costs[0].seconds / seconds
            row(f"{save.stat().st_size / 1e6:.0f} MB", label, f"{seconds:.2f} s", f"{ratio:.1f}", f"{peak:.0f} MB")
            met &= ratio >= target
    return met


def scale(plain: dict[str, Path], scratch: Path) -> bool:
    header("mostly", "size", "tattler ingest", "per 100 MB", "peak memory")
    large, met = scratch / "large.rws", True
    for label, name, opening, closing in BULK:
        for megabytes in (125, 250, 500):
            # In a process of its own, since a child's peak memory starts from its parent's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(grow, plain[name], large, opening, closing, megabytes).result()
            seconds, peak = in_new_home(scratch, *TATTLER, "ingest", large)
            size = large.stat().st_size / 1e6
            row(label, f"{size:.0f} MB", f"{seconds:.2f} s", f"{seconds / size * 100:.2f} s", f"{peak:.0f} MB")
            met &= peak <= MEMORY_LIMIT_MB
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--skip-large", action="store_true")
    options = parser.parse_args()
    shared = Path(os.environ["TATTLER_SHARED"])
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        plain = {name: unpack(shared / "saves" / name, scratch / f"{name}.rws") for name in TARGETS}
        met = [race(shared, plain, scratch, options.runs), options.skip_large or scale(plain, scratch)]
    if not all(met):
        raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
