"""Spells the commands in help and advice as this player types them."""

import os
import re


def program() -> str:
    """The command that starts Tattler here. start.py sets it."""
    return os.environ.get("TATTLER_COMMAND", "tattler")


def as_typed(text: str) -> str:
    """Respells each `tattler` command that is in backticks, or indented as an example."""
    return re.sub(r"(?:(?<=`)|(?<=  ))tattler(?= )", lambda _: program(), text)
