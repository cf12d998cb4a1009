"""How many of ten pitches a small local model gets to the editor, with and without the sampler's constraints.

    python benchmarks/local_model.py "$(.ci/local-model)" SAVE

Both arms have the same pitches, prompts, repairs and validation. The second only sends the server no schema.
Each story that passes is printed with its receipts, to be read for falsehoods.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from newsroom.archive import lookup
from newsroom.archive.model_calls import costs
from newsroom.assignments.editor import assign_edition
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths
from newsroom.models.local import LocalModel
from newsroom.models.spending import Budget, Meter
from newsroom.reporters.local.reporter import LocalReporter
from newsroom.workflow.report import report_waiting

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from llama import llama_server


class Unconstrained(LocalModel):
    def body(self, request):
        return {key: value for key, value in super().body(request).items() if key != "response_format"}


def show(archive, story):
    print(f"\nStory {story.id} ({story.pitch.topic}): {story.stage}, drafts filed: {story.revision}", flush=True)
    if story.stage == "editor":
        draft = story.latest.draft
        print(f"  {draft.headline} / {draft.dek}")
        for _, sentence in draft.sentences():
            print(f"  {sentence.text}")
            for record in list(lookup.records(archive, sentence.records).values())[:3]:
                print(f"      Day {record.colony_day}: {' '.join(record.full_text.split())[:200]}", flush=True)


def measure(model, save, pitches):
    with tempfile.TemporaryDirectory() as home:
        os.environ["TATTLER_HOME"] = home
        ingest_paths([save])
        with open_colony() as archive:
            assign_edition(archive, pitches)
            started = time.monotonic()
            reporter = LocalReporter(Meter(model, Budget(0)))
            stories = report_waiting(archive, reporter, on_done=lambda story: show(archive, story))
            passed = [story for story in stories if story.stage == "editor"]
            words = sum(story.latest.draft.word_count for story in passed)
            at_once = sum(not story.failures for story in passed)
            return (
                f"{len(passed)} of {len(stories)} reached the editor, {at_once} at the first try, with {words} words;"
                f" {costs(archive).total.calls} requests, {time.monotonic() - started:.0f} s"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="the folder that .ci/local-model prints")
    parser.add_argument("save", type=Path)
    parser.add_argument("--pitches", type=int, default=10)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    for arm, kind in (("With constraints", LocalModel), ("Without", Unconstrained)):
        with llama_server(options.folder, options.threads) as url:
            print(f"\n{arm}: {measure(kind(url, 'local'), options.save, options.pitches)}", flush=True)
