"""What the benchmarks share. They give CPU time, which a busy machine disturbs far less than the clock."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

TATTLER = (sys.executable, "-m", "rimtattler")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def process_cost(*command: object, home: Path | None = None, check: bool = True) -> Cost:
    """CPU time, user and system, and peak memory, which starts from that of this process. Not on Windows."""
    # An installed package has its bytecode compiled, and so must a checkout.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"TATTLER_HOME": str(home)} if home else {}
    arguments = list(map(str, command))
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(arguments, env=environment, encoding="utf-8", **streams) as process:
        complaint = process.stderr.read()
        _, process.returncode, usage = os.wait4(process.pid, 0)
    if check and process.returncode:
        raise SystemExit(f"{' '.join(arguments)} failed:\n{complaint}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def median_cost(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def milliseconds(work: Callable[[], object]) -> float:
    """CPU time in this process."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
