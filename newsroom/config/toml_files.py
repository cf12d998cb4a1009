"""Reads a TOML file that the player writes, and says in plain words what is wrong with it."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from studio_schemas.errors import Refusal, describe

_Model = TypeVar("_Model", bound=BaseModel)


class BadFile(Refusal):
    """A mistake in a file that the player must mend in a text editor."""


def stored_text(path: Path) -> str:
    """The file's text, or "" if there is no such file."""
    # Notepad adds an ending, and Windows hides it.
    for misnamed in (f"{path}.txt", f"{path}{path.suffix}", path.with_suffix(".txt")):
        if Path(misnamed).is_file():
            mend = f"Move its lines into {path.name}, and delete it" if path.exists() else f"Rename it to {path.name}"
            raise BadFile(f"{misnamed} is not read under that name. {mend}. Windows may be hiding its ending.")
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError as error:
        raise BadFile(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error


def parse(model: type[_Model], text: str, path: Path, explain: Callable[[ValidationError], str] = describe) -> _Model:
    try:
        return model.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{path} is not valid TOML: {error}. {_advice(text, error)}") from error
    except ValidationError as error:
        raise BadFile(f"{path}: {explain(error)}") from error


def _advice(text: str, error: tomllib.TOMLDecodeError) -> str:
    # Before Python 3.14, only the message has the line's number.
    number = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(number[1]) - 1 if number else -1]
    if "\\" in line:
        return "Put a Windows path in single quotes."
    if re.search("[“”‘’]", line):
        return "Type straight quotes, not curly ones."
    return 'Give each setting once, on a line of its own, with any text in quotes: name = "text".'
