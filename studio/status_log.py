"""What the background threads have to tell the editor."""

import logging
import time
from collections import deque
from typing import Literal, NamedTuple

from studio_schemas.errors import Refusal

Tone = Literal["good", "bad"]


class StatusMessage(NamedTuple):
    text: str
    tone: Tone
    at: float


class StatusLog:
    def __init__(self) -> None:
        self._latest: deque[StatusMessage] = deque(maxlen=6)

    def post(self, text: str, tone: Tone = "good") -> None:
        if all(text != message.text for message in self.latest()):
            self._latest.appendleft(StatusMessage(text, tone, time.time()))

    def latest(self) -> list[StatusMessage]:
        return list(self._latest)


def explain(error: Exception) -> str:
    """For the editor. An error that we did not foresee goes to the log, since its text could hold anything."""
    if isinstance(error, Refusal | OSError):
        return str(error)
    logging.getLogger(__name__).error("Background work failed", exc_info=error)
    return f"Tattler hit an error of its own ({type(error).__name__}). The studio's window has the details."
