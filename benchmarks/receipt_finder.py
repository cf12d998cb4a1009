"""How often the hand editor finds receipts, on the true sentences of the claims benchmark with theirs taken away.

python benchmarks/receipt_finder.py SHARED
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

from newsroom.archive.database import Archive
from newsroom.checks.checking import check
from newsroom.checks.prose import with_receipts
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths
from studio_schemas.draft import Draft, Sentence


def passing(archive: Archive, sentences: list[Sentence]) -> set[int]:
    failed = {problem.where for problem in check(archive, Draft(headline="", paragraphs=[sentences])).problems}
    return {index for index, sentence in enumerate(sentences) if sentence.records and f"0.{index}" not in failed}


def main(shared: Path) -> None:
    provable = found = searched = 0
    seconds = 0.0
    for path in sorted(shared.glob("claims/*.json")):
        claims = json.loads(path.read_text(encoding="utf-8"))
        with tempfile.TemporaryDirectory() as home:
            os.environ["TATTLER_HOME"] = home
            ingest_paths([shared / "saves" / claims["save"]])
            with open_colony() as archive:
                for story in claims["stories"]:
                    given = [Sentence.model_validate(each) for paragraph in story["paragraphs"] for each in paragraph]
                    started = time.process_time()
                    ours = with_receipts(archive, [sentence.text for sentence in given], [], [])
                    seconds += time.process_time() - started
                    wanted = passing(archive, given)
                    provable += len(wanted)
                    found += len(wanted & passing(archive, [sentence.plain() for sentence in ours]))
                    searched += len(given)
    print(f"Receipts found for {found} of the {provable} claims that pass with their own.")
    print(f"{seconds / searched * 1000:.0f} ms of CPU time a sentence.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
