"""How a story sounds: the columnist's voice, the paper's tone, and the words that the paper has worn out lately."""

from typing import NamedTuple

from newsroom.reporters.wire.english.phrasebook import tables


class Voice(NamedTuple):
    key: str = ""
    # Two clauses share a sentence if the first has no more words than this.
    joins_up_to: int = 12
    # Tells the time as "two hours later", and not as "that evening".
    by_the_clock: bool = False
    # Opens with "on the morning of Day 9", and not just the day.
    sets_the_scene: bool = False


class Style(NamedTuple):
    voice: Voice
    is_gentle: bool
    # The same seed gives the same draft.
    seed: str
    # The latest stories, in lower case.
    recent_text: str

    def wear(self, words: str) -> int:
        return self.recent_text.count(words) if len(words) > 3 else 0


def voice_of(columnist: str) -> Voice:
    """A columnist of the player's own gets the plain voice, since only a model can follow a description."""
    return Voice(columnist, **tables()["voices"].get(columnist, {}))
