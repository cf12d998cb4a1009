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
    # The word after "three days", and the way to say "the next day".
    later: str = "later"
    next_day: str = "the next day"


class Style(NamedTuple):
    voice: Voice
    is_gentle: bool
    # The same seed gives the same draft.
    seed: str
    # The latest stories, in lower case.
    recent_text: str

    def has_said(self, name: str, words: str) -> bool:
        return any(name.lower() in line and words.lower() in line for line in self.recent_text.splitlines())

    def wear(self, words: str) -> int:
        return self.recent_text.count(words) if len(words) > 3 else 0


def voice_of(columnist: str) -> Voice:
    """A columnist of the player's own gets the plain voice, since only a model can follow a description."""
    return Voice(columnist, **tables()["voices"].get(columnist, {}))
