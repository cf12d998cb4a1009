"""What lasts from opening the studio to closing it: the colony on screen, and the background threads."""

import secrets
import threading
from collections import OrderedDict
from typing import NamedTuple, Self

from newsroom.archive.database import Archive
from newsroom.config.home import colony_folder, colony_keys, current_key, open_colony
from studio.background_drafting import NightShift
from studio.bulletins import Bulletins, Tone
from studio.follower import Follower


class Said(NamedTuple):
    text: str
    tone: Tone


class Sitting:
    def __init__(self, colony: str | None = None) -> None:
        self.bulletins = Bulletins()
        self.night_shift = NightShift(self.bulletins)
        self.follower = Follower(self.bulletins, self.night_shift.wake)
        self._said: OrderedDict[str, Said] = OrderedDict()
        self._lock = threading.Lock()
        # It never writes, so SQLite can tell it whenever anyone else has.
        self._lookout: Archive | None = None
        if colony or current_key() or len(colony_keys()) == 1:
            with open_colony(colony) as archive:
                self.switch(archive.key)

    def __enter__(self) -> Self:
        self.night_shift.start()
        self.follower.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.follower.stop()
        self.night_shift.stop()
        with self._lock:
            if self._lookout:
                self._lookout.close()

    @property
    def key(self) -> str | None:
        return self._lookout.key if self._lookout and self._lookout.key in colony_keys() else None

    def switch(self, key: str) -> None:
        with self._lock:
            earlier, self._lookout = self._lookout, Archive(colony_folder(key))
            if earlier:
                earlier.close()
        self.night_shift.cover(key)

    def pulse(self) -> str:
        """Changes whenever a page might. Open tabs ask for it, and refresh only then."""
        with self._lock:
            version = self._lookout and self._lookout.db.execute("PRAGMA data_version").fetchone()[0]
        return str(hash((version, self.night_shift.budget.spent, *self.bulletins.latest(), *self.follower.folders)))

    def say(self, text: str, tone: Tone) -> str:
        """Keeps a message for the page that a write leads to. A link holds only its id, and so cannot forge one."""
        said_id = secrets.token_hex(4)
        with self._lock:
            self._said[said_id] = Said(text, tone)
            if len(self._said) > 20:
                self._said.popitem(last=False)
        return said_id

    def said(self, said_id: str) -> Said | None:
        return self._said.get(said_id)
