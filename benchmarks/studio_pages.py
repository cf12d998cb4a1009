"""Times each page of a running studio over HTTP, on a colony of 100,000 records and 1,000 stories.

python benchmarks/studio_pages.py
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import requests
from large_colony import make_large_colony

from newsroom.archive import lookup
from newsroom.checks.prose import to_prose
from newsroom.workflow.decide import approve
from newsroom.workflow.edit import edit
from newsroom.workflow.pitch import open_story
from newsroom.workflow.tickets import ticket

RECORDS, STORIES, IN_FLIGHT = 100_000, 1000, 30
REPEATS = 15
TARGET_MS = 100


def requests_to_time() -> dict[str, tuple[str, dict[str, str] | None]]:
    """Builds the colony. Each request is a path, with its form if it is a POST."""
    with make_large_colony(RECORDS, stories=STORIES - IN_FLIGHT) as archive:
        for printed in (ticket(archive, number) for number in range(1, IN_FLIGHT + 1)):
            assert printed.latest
            story = edit(archive, open_story(archive, printed.pitch).id, printed.latest.draft)
            if story.passed and story.id % 3 == 0:
                approve(archive, story.id)
        assert story.latest
        draft = story.latest.draft
        pawn = next(pawn for pawn in lookup.pawns(archive).values() if pawn.status == "colonist")
        edit(archive, story.id, draft.model_copy(update={"paragraphs": draft.paragraphs[::-1]}))
    address = f"/stories/{story.id}"
    typed = {"headline": draft.headline, "dek": draft.dek, "body": to_prose(draft)}
    sentences = [sentence.model_dump() for _, sentence in draft.sentences()]
    return {
        "Night Desk": ("/", None),
        "Stories": ("/stories", None),
        "Stories, last page": ("/stories?page=34", None),
        "Stories, by a word": (f"/stories?words={pawn.short_name}", None),
        "Records": ("/records", None),
        "Records, by a word": ("/records?words=fight", None),
        "Records, by pawn and days": (f"/records?pawn={pawn.id}&from_day=100&to_day=900", None),
        "Records, page 2,000": ("/records?page=2000", None),
        "People": ("/pawns", None),
        "A pawn": (f"/pawns/{pawn.id}", None),
        "Receipts view": (address, None),
        "Receipts view, printed": ("/stories/500", None),
        "Hand editor": (f"{address}/write", None),
        "Live check": (f"{address}/check", typed | {"sentences": json.dumps(sentences)}),
        "Finding a pasted story's receipts": (f"{address}/check", typed),
        "Preview": (f"{address}/preview", None),
        "History": (f"{address}/history", None),
        "Edition": ("/edition", None),
        "Staff and costs": ("/staff", None),
        "Saves": ("/saves", None),
        "Reloads": ("/reloads", None),
        "Settings": ("/settings", None),
        "Pitch, the best leads": ("/pitch", None),
        "Pitch, a topic understood": (f"/pitch?topic={pawn.short_name}+fighting", None),
        "Pitch, by topic": ("/pitch", {"topic": "fight", "by_hand": "yes"}),
        "Pitch, by colonist": ("/pitch", {"pawn": pawn.id, "by_hand": "yes"}),
    }


def milliseconds(session: requests.Session, url: str, form: dict[str, str] | None) -> float:
    started = time.perf_counter()
    response = session.request("POST" if form else "GET", url, data=form, allow_redirects=False, timeout=60)
    response.raise_for_status()
    return (time.perf_counter() - started) * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TATTLER_HOME"] = home
        # The player's own saves and key stay out of it.
        Path(home, "tattler.toml").write_text(f"reporter = 'wire'\nsaves_folder = '{home}'\n", encoding="utf-8")
        wanted = requests_to_time()
        command = [sys.executable, "-m", "rimtattler", "studio", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as studio:
            try:
                assert studio.stdout
                report(studio.stdout.readline().strip(), wanted)
            finally:
                studio.terminate()


def report(link: str, wanted: dict[str, tuple[str, dict[str, str] | None]]) -> None:
    session, slow = requests.Session(), []
    session.trust_env = False
    session.get(link, allow_redirects=False, timeout=60)
    # A player takes longer than this to reach the first page, and the studio warms up meanwhile.
    time.sleep(3)
    print(f"{RECORDS:,} records, {STORIES:,} stories. Milliseconds for the first request, and over {REPEATS} more.\n")
    print("| page | first | median | slowest |\n|---|---|---|---|")
    for name, (path, form) in wanted.items():
        first, *rest = (milliseconds(session, link.partition("/login")[0] + path, form) for _ in range(REPEATS + 1))
        print(f"| {name} | {first:.0f} | {statistics.median(rest):.0f} | {max(rest):.0f} |")
        slow += [name] if statistics.median(rest) >= TARGET_MS else []
    if slow:
        sys.exit(f"Over {TARGET_MS} ms: {', '.join(slow)}")


if __name__ == "__main__":
    main()
