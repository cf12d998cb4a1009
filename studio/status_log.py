"""What the background threads have to tell the editor."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from newsroom.intake.sources import Ingested
from studio_schemas.errors import Refusal

Tone = Literal["good", "bad"]

SHOWN = 6
KEPT = 100
SAVE_NOTES = "save notes"


class StatusMessage(NamedTuple):
    text: str
    tone: Tone
    at: float
    # The colony on whose desk it shows. With none, it is about the studio as a whole.
    colony: str | None
    # What a warning is about, so that it can be taken down once that is settled.
    subject: str | None
    # It holds only while the player has yet to say whether they reloaded.
    while_in_doubt: bool


class StatusLog:
    def __init__(self) -> None:
        self._messages: list[StatusMessage] = []
        self._lock = threading.Lock()

    def post(
        self,
        text: str,
        tone: Tone = "good",
        *,
        colony: str | None = None,
        subject: str | None = None,
        while_in_doubt: bool = False,
    ) -> None:
        with self._lock:
            if all((text, colony) != (message.text, message.colony) for message in self._messages):
                message = StatusMessage(text, tone, time.time(), colony, subject, while_in_doubt)
                self._messages = [message, *self._messages[: KEPT - 1]]

    def post_notes(self, ingested: Ingested) -> None:
        """What a newer save has to say of reloads and damage replaces what the one before said."""
        self.withdraw(lambda message: (message.colony, message.subject) == (ingested.colony_key, SAVE_NOTES))
        for note in ingested.notes:
            self.post(note, colony=ingested.colony_key, subject=SAVE_NOTES, while_in_doubt=ingested.is_in_doubt)

    def withdraw(self, is_settled: Callable[[StatusMessage], bool]) -> None:
        with self._lock:
            self._messages = [message for message in self._messages if not is_settled(message)]

    def latest(self) -> list[StatusMessage]:
        return self._messages

    def shown(self, colony: str, is_in_doubt: bool) -> list[StatusMessage]:
        own = (message for message in self._messages if message.colony in (None, colony))
        return [message for message in own if is_in_doubt or not message.while_in_doubt][:SHOWN]


def explain(error: Exception) -> str:
    """For the editor. An error that we did not foresee goes to the log, since its text could hold anything."""
    if isinstance(error, Refusal | OSError):
        return str(error)
    logging.getLogger(__name__).error("Background work failed", exc_info=error)
    return f"Tattler hit an error of its own ({type(error).__name__}). {where_errors_go()} has the details."


def where_errors_go() -> str:
    """The Windows app has no window, and sends standard error to a file."""
    name = str(getattr(sys.stderr, "name", ""))
    return name if name.endswith(".log") else "The studio's window"
