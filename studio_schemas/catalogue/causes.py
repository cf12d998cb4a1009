"""A cause of death or injury as it reads after "died of". The game's labels for wounds do not: "burn", "crack"."""

import re

_BY_LABEL = {
    "burn": "burns",
    "chemical burn": "chemical burns",
    "acid burn": "acid burns",
    "electrical burn": "electrical burns",
    "vacuum burn": "vacuum burns",
    "gunshot": "a gunshot wound",
    "stab": "a stab wound",
    "crack": "a cracked bone",
    "crush": "a crush injury",
    "shredded": "a blast wound",
    "missing body part": "a lost body part",
    "beam": "a beam wound",
    "execution cut": "an executioner's cut",
    "decayed": "organ decay",
    "digested": "being digested",
}
_COUNTABLE = re.compile(r"\b(?:wound|bone|injury|part|cut|bite|scratch|bruise|attack|breakdown|infection|overdose)$")
# The game adds the stage: "hypothermia (extreme)".
_STAGE = re.compile(r" \([^()]*\)$")


def cause_phrase(label: str) -> str:
    """As in "burns" and "a stab wound", but "blood loss"."""
    label = _STAGE.sub("", label)
    if label.lower() in _BY_LABEL:
        return _BY_LABEL[label.lower()]
    if not _COUNTABLE.search(label) or label.startswith(("a ", "an ")):
        return label
    return f"{'an' if label[0] in 'aeiou' else 'a'} {label}"
