"""Times each MCP tool through the official client over stdio, and sizes Claude's first request.

    python benchmarks/mcp_tools.py [SAVE ...] [--large]

With no save it uses the sample. `--large` adds a made-up colony of 100,000 records.
"""

import argparse
import asyncio
import os
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from large_colony import make_large_colony
from mcp import Client, StdioServerParameters

from newsroom.archive import lookup
from newsroom.assignments.editor import plan_edition
from newsroom.config.home import open_colony
from newsroom.config.settings import Settings
from newsroom.intake.sources import ingest_paths, ingest_sample
from newsroom.models.spending import estimate_tokens
from newsroom.reporters.choose import choose_reporter
from newsroom.reporters.rehearsal import first_requests

REPEATS = 5


async def time_tools(home):
    timings = {}
    started = time.perf_counter()
    server = StdioServerParameters(command=sys.executable, args=["-m", "rimtattler", "mcp"], env={"TATTLER_HOME": home})
    async with Client(server) as client:
        await client.list_tools()
        print(f"  {'start':18}{(time.perf_counter() - started) * 1000:8.0f} ms")

        async def timed(tool, **arguments):
            started = time.perf_counter()
            result = await client.call_tool(tool, arguments)
            timings.setdefault(tool, []).append((time.perf_counter() - started) * 1000)
            assert not result.is_error, result.content
            return result.structured_content

        for _ in range(REPEATS):
            for assignment in (await timed("list_assignments", count=1))["assignments"]:
                dossier = assignment["dossier"]
                name = dossier["cast"][0]["name"] if "cast" in dossier else "nobody"
                claims = [{"text": lead["text"][:200], "records": [lead["id"]]} for lead in dossier["leads"][:12]]
                draft = {"headline": dossier["topic"][:90], "dek": "", "paragraphs": [claims]}
                await timed("search_records", words="fight")
                await timed("who_is", name=name)
                await timed("count_records", sentence="The colony has been raided N times.")
                await timed("check_draft", **draft)
                while (await timed("file_story", story_id=assignment["story_id"], **draft))["stage"] == "reporting":
                    pass
    for tool, times in timings.items():
        print(f"  {tool:18}{statistics.median(times):8.0f} ms median, {times[0]:.0f} ms the first time")


def measure(name, fill):
    with tempfile.TemporaryDirectory() as home:
        os.environ["TATTLER_HOME"] = home
        fill()
        with open_colony() as archive:
            reporter = choose_reporter(Settings(), "claude", lookup.colony(archive)).reporter
            requests = first_requests(archive, reporter, plan_edition(archive, 12))
        tokens = [estimate_tokens(reporter.meter.model, request) for request in requests]
        print(name)
        if tokens:
            print(f"  first request: {statistics.median(tokens):.0f} tokens median, {max(tokens)} at most (estimated)")
        asyncio.run(time_tools(home))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saves", type=Path, nargs="*")
    parser.add_argument("--large", action="store_true")
    options = parser.parse_args()
    fills = {save.name: partial(ingest_paths, [save]) for save in options.saves} or {"The sample": ingest_sample}
    if options.large:
        fills["100,000 records"] = lambda: make_large_colony().close()
    for name, fill in fills.items():
        measure(name, fill)
