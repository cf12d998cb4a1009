"""Times the gazette on 1,000 stories over 100,000 records. Each figure is a whole process, start-up included.

python benchmarks/gazette.py
"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from large_colony import make_large_colony
from measuring import TATTLER, median_cost, process_cost

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.writing import put_colony
from newsroom.workflow.decide import approve
from newsroom.workflow.edit import edit
from newsroom.workflow.pitch import open_story
from studio_schemas.desk import Pitch
from studio_schemas.draft import Draft, Sentence

ROUNDS = 5


def measure(what: str, prepare: Callable[[int], list[str]]) -> None:
    """`prepare` gets the archive ready for a round, and gives the command to time."""
    cost = median_cost(process_cost(*TATTLER, *prepare(number)) for number in range(ROUNDS))
    print(f"{what}: {cost.seconds:.2f} s, median of {ROUNDS}")


def approve_one(archive: Archive, number: int) -> list[str]:
    query = "SELECT id FROM records WHERE def = 'DeepTalk' ORDER BY tick DESC LIMIT 1 OFFSET ?"
    (record,) = lookup.records(archive, archive.db.execute(query, (number,)).fetchone()).values()
    story = open_story(archive, Pitch(topic=record.text, leads=[record.id]))
    sentence = Sentence(text=record.text, records=[record.id])
    edit(archive, story.id, Draft(headline=record.text.rstrip("."), paragraphs=[[sentence]]))
    approve(archive, story.id)
    return ["print"]


def approve_one_after_a_save(archive: Archive, number: int) -> list[str]:
    # What every ingest ends with. It outdates each page that is made from records.
    with archive.transaction():
        put_colony(archive, lookup.colony(archive))
    return approve_one(archive, ROUNDS + number)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TATTLER_HOME"] = folder
        with make_large_colony(stories=1000) as archive:
            measure("Build from nothing", lambda number: ["build", "--out", str(Path(folder, f"site-{number}"))])
            measure("Build with nothing new", lambda _: ["build"])
            measure("Print one more story", lambda number: approve_one(archive, number))
            measure("Print one more, after a new save", lambda number: approve_one_after_a_save(archive, number))


if __name__ == "__main__":
    main()
