"""Follows the game's save folders while the studio is open. It never changes the colony on screen."""

import threading
from collections.abc import Callable
from pathlib import Path

from newsroom.intake.sources import Ingested, save_folders
from newsroom.intake.watching import watch
from studio.status_log import StatusLog, explain

_FOLDERS, _REFUSED = "save folders", "refused save"


class SaveWatcher:
    def __init__(
        self, status_log: StatusLog, open_colony: Callable[[], str | None], on_news: Callable[[], None]
    ) -> None:
        self.folders: list[Path] = []
        self._status_log = status_log
        self._open_colony = open_colony
        self._on_news = on_news
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Called again, it takes up the folders that the settings now name."""
        self.stop()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._follow, args=[self._stop], name="save_watcher", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join(timeout=3)

    def _follow(self, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                self.folders = save_folders()
                self._status_log.withdraw(lambda message: message.subject == _FOLDERS)
                watch(self.folders, stop, self._ingested, self._refused)
            except Exception as error:
                self.folders = []
                self._status_log.post(explain(error), "bad", subject=_FOLDERS)
                stop.wait(60)

    def _ingested(self, ingested: Ingested) -> None:
        # The game has written a good save over the one that was refused.
        self._status_log.withdraw(lambda message: message.subject == _REFUSED and ingested.path.name in message.text)
        if ingested.added or ingested.notes:
            self._status_log.post(ingested.summary, colony=ingested.colony_key)
            self._status_log.post_notes(ingested)
        self._on_news()

    def _refused(self, error: Exception) -> None:
        """A file that cannot be read is of no known colony, so it is told to whoever is at the desk."""
        self._status_log.post(explain(error), "bad", colony=self._open_colony(), subject=_REFUSED)
