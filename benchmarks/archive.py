"""Times the archive at 100,000 records: searches, and one more autosave beside the first.

python benchmarks/archive.py
"""

import os
import shutil
import statistics
import tempfile
from functools import partial
from pathlib import Path

from large_colony import RECORDS_A_DAY, START_TICK, make_large_colony
from measuring import TATTLER, milliseconds, process_cost

from ingest.builder import SaveBuilder
from newsroom.archive.database import Archive
from newsroom.archive.people import find_pawns, residents
from newsroom.archive.search import search

RECORDS = 100_000
RUNS = 9


def time_searches(archive: Archive) -> None:
    colonist = residents(archive)[0]
    searches = {
        "a rare word": partial(search, archive, "married"),
        "a synonym": partial(search, archive, "brawl"),
        "a name": partial(search, archive, colonist.short_name),
        "a common word": partial(search, archive, "chatted"),
        "the commonest word": partial(search, archive, "with"),
        "three common words": partial(search, archive, "had a talk"),
        "a common word, page 50": partial(search, archive, "chatted", offset=1000),
        "a word, a pawn and days": partial(search, archive, "chatted", pawn=colonist.id, from_day=200, to_day=800),
        "a kind": partial(search, archive, kind="talk"),
        "all news": partial(search, archive, kind="news"),
        "no words": partial(search, archive),
    }
    print(f"Search, in process, median of {RUNS} (target: under 20 ms)")
    for name, run in searches.items():
        median = statistics.median(milliseconds(run) for _ in range(RUNS))
        print(f"  {name:26}{run().total:>8,} matches {median:6.1f} ms")
    lookups = [milliseconds(partial(find_pawns, archive, colonist.short_name)) for _ in range(RUNS)]
    print(f"  a pawn among 5,000: {lookups[0]:.1f} ms, then {statistics.median(lookups[1:]):.1f} ms")


def autosave(archive: Archive, path: Path) -> Path:
    """The large colony's next save, with as much history as the game keeps, all of it new to the archive."""
    game = SaveBuilder("Longwinter", seed="longwinter", start_tick=START_TICK)
    people = []
    for pawn in residents(archive):
        game.next_ids["Thing"] = int(pawn.thing_id.removeprefix("Human"))
        people.append(game.person(*pawn.name.split()))
        people[-1].born_at = pawn.birth_tick or 0
    game.next_ids.update(dict.fromkeys(("Tale", "Log", "Letter", "Message"), RECORDS))
    for number in range(350):
        one, other = people[number % len(people)], people[(number * 7 + 1) % len(people)]
        game.at(day=RECORDS // RECORDS_A_DAY + 2 + number // 24, hour=6 + number).tale("SocialFight", one, other)
        if number < 150:
            game.talk("Chitchat", one, other)
        else:
            game.message(f"Stack {number} has rotted away in storage.")
    return game.write(path)


def time_autosave(save: Path, large_home: Path, scratch: Path) -> None:
    def ingest(home: Path) -> float:
        elapsed = 1000 * process_cost(*TATTLER, "ingest", save, home=home).seconds
        assert len(list(home.glob("colonies/*"))) == 1, "The save did not join the large colony."
        shutil.rmtree(home)
        return elapsed

    first, further = [], []
    for _ in range(RUNS):
        first.append(ingest(scratch / "empty"))
        shutil.copytree(large_home, scratch / "copy")
        # Otherwise the ingest would pay for flushing the copy.
        for database in (scratch / "copy").glob("colonies/*/archive.sqlite"):
            with database.open("r+b") as file:
                os.fsync(file.fileno())
        further.append(ingest(scratch / "copy"))
    empty, large = statistics.median(first), statistics.median(further)
    print(f"One autosave, whole process, median of {RUNS} (target: at most 2 times)")
    print(f"  into an empty home {empty:.0f} ms, into the large colony {large:.0f} ms: {large / empty:.2f} times")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["TATTLER_HOME"] = str(scratch / "large")
        with make_large_colony(RECORDS) as archive:
            time_searches(archive)
            save = autosave(archive, scratch / "Autosave-1.rws")
        time_autosave(save, scratch / "large", scratch)


if __name__ == "__main__":
    main()
