"""Times each command as a whole process, on the sample and on two large invented colonies.

python benchmarks/commands.py

The middle one has ten times the records of the largest real colony that we have, with its two saves added together.
"""

import os
import shutil
import statistics
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from large_colony import make_large_colony
from measuring import TATTLER, header, process_cost, row

from newsroom.archive.people import residents
from newsroom.archive.stories import tickets
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_sample
from newsroom.workflow.manuscript import to_manuscript

RUNS = 3
COLONIES: dict[str, Callable[[], object]] = {
    "sample": ingest_sample,
    "20,000 records, 200 stories": lambda: make_large_colony(20_000, 1_000, 200).close(),
    "100,000 records, 1,000 stories": lambda: make_large_colony(100_000, 5_000, 1_000).close(),
}


def seconds(*arguments: object) -> float:
    return process_cost(*TATTLER, *arguments).seconds


def one_round(folder: Path) -> dict[str, float]:
    """An editor's sitting, in order."""
    with open_colony() as archive:
        colonist = residents(archive)[0].name
        times = {"--help": seconds("--help"), "run --yes": seconds("run", "--colony", archive.key, "--yes")}
        times["pitch"] = seconds("pitch", "--pawn", colonist)
        story = tickets(archive, ["editor"])[-1]
    assert story.latest
    draft, manuscript = folder / "draft.json", folder / "story.txt"
    draft.write_text(story.latest.draft.to_json(), encoding="utf-8")
    manuscript.write_text(to_manuscript(story.latest.draft), encoding="utf-8")
    (folder / "corrected.txt").write_text(to_manuscript(story.latest.draft) + "Well? [aside]", encoding="utf-8")
    for arguments in (
        ("check", draft),
        ("stories",),
        ("show", story.id),
        ("send-back", story.id, "Again."),
        ("report",),
        ("spike", story.id),
        ("edit", story.id, "--file", manuscript),
        ("approve", story.id),
        ("print",),
        ("correct", story.id, "--file", folder / "corrected.txt"),
        ("export-picture", story.id, folder / "story.png"),
        ("export-edition", folder / "edition.png"),
        ("retract", story.id, "--yes"),
        ("build",),
        ("search", "brawl"),
        ("who", colonist),
        ("colonies",),
        ("reload",),
        ("costs",),
        ("columnists",),
        ("export", folder / "colony.ndjson"),
    ):
        times[str(arguments[0])] = seconds(*arguments)
    return times


def time_colony(make: Callable[[], object], folder: Path) -> dict[str, float]:
    os.environ["TATTLER_HOME"] = str(folder / "home")
    make()
    seconds("build")
    rounds = [one_round(folder) for _ in range(RUNS)]
    shutil.rmtree(folder / "home")
    return {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        columns = list(map(partial(time_colony, folder=Path(scratch)), COLONIES.values()))
    header("command", *COLONIES)
    for name in columns[0]:
        row(f"`{name}`", *(f"{column[name]:.2f} s" for column in columns))
