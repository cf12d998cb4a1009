"""Limits on how much history one save may hold. They keep a small, highly packed file from taking all the memory.

The largest real saves hold a twentieth as much.
"""

from ingest.unpack import Unreadable

MAX_RECORDS = 50_000
# Those whom the records name, or who belong to the colony.
MAX_PAWNS = 10_000
# Each of these is only noted in passing: everyone with a name, and the corpses and works of art.
MAX_NOTED = 250_000
MAX_TEXT_CHARACTERS = 16_000_000
# Of the raw XML that is kept for parsing, outside the battle log.
MAX_HISTORY_BYTES = 128 << 20


class Allowance:
    """Refuses the file as soon as it has used more than the limit."""

    def __init__(self, limit: int, of_what: str) -> None:
        self._limit, self._left, self._of_what = limit, limit, of_what

    def spend(self, amount: int = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise Unreadable(f"it holds more than the limit of {self._limit:,} {self._of_what}")
