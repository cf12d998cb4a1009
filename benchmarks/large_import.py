"""Measures the time and memory of importing 100,000 records as NDJSON. Not on Windows.

python benchmarks/large_import.py
"""

import json
import sys
import tempfile
from pathlib import Path

from measuring import TATTLER, process_cost

RECORDS = 100_000
TARGET_MEGABYTES = 150
# A save every four days, each showing as much history as the game keeps.
SAVES, RECORDS_A_SAVE = 250, 1200


def write_export(path: Path) -> None:
    """In a process of its own, since a child starts out counted as large as its parent."""
    from large_colony import make_large_colony

    from newsroom.exchange.export import export

    with make_large_colony(RECORDS) as archive:
        export(archive, path)


def write_variants(export: Path) -> None:
    """The same colony as bare records, and as the sum of many autosaves."""
    documents = [json.loads(line) for line in export.read_text(encoding="utf-8").splitlines()]
    history = [each for each in documents if each["_type"] in ("colony", "pawn", "record")]
    records = [each for each in history if each["_type"] == "record" and "tally" not in each]
    saves = []
    for number in range(1, SAVES + 1):
        end = len(records) * number // SAVES
        shown = records[max(end - RECORDS_A_SAVE, 0) : end]
        colony = history[0] | {"currentDay": shown[-1]["colonyDay"], "series": []}
        dates = {"writtenAt": 1.7e9 + number * 3600, "seenAt": 1.7e9 + number * 3600, "tick": shown[-1]["tick"]}
        lists = {"records": [each["_id"] for each in shown], "ticks": [each["tick"] for each in shown]}
        saves.append({"_id": f"save-{number}", "_type": "save", "colony": colony} | dates | lists)
    for name, lines in (("bare", history), ("autosaves", [history[0], *saves, *history[1:]])):
        with export.with_stem(name).open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(line) + "\n" for line in lines)


def measure(label: str, file: Path, home: Path) -> None:
    seconds, megabytes = process_cost(*TATTLER, "ingest", file, home=home)
    size = file.stat().st_size / 1e6
    print(f"  {label:36}{size:4.0f} MB file {seconds:6.1f} s of CPU {megabytes:5.0f} MB at most")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        process_cost(sys.executable, __file__, folder / "export.ndjson", home=folder / "source")
        print(f"Importing {RECORDS:,} records (target: under {TARGET_MEGABYTES} MB)")
        measure("an export", folder / "export.ndjson", folder / "first")
        measure("the same export again", folder / "export.ndjson", folder / "first")
        measure("with no saves in it", folder / "bare.ndjson", folder / "second")
        measure(f"made from {SAVES} autosaves", folder / "autosaves.ndjson", folder / "third")


if __name__ == "__main__":
    if sys.argv[1:]:
        write_export(Path(sys.argv[1]))
        write_variants(Path(sys.argv[1]))
    else:
        main()
