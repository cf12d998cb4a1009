"""Fills in a row's headline and sentence."""

import re
from collections.abc import Mapping
from functools import cache

from studio_schemas.catalogue.event import Event

_UNKNOWN = {"first": "someone", "second": "someone", "subject": "something"}


def render(event: Event, first: str | None = None, second: str | None = None, subject: str | None = None) -> str:
    """The text of a new record, with "someone" for a pawn that the save has lost."""
    known = {name: value for name, value in (("first", first), ("second", second), ("subject", subject)) if value}
    return _capitalised(_without_unknown_parts(event.text, frozenset(known)).format_map(_UNKNOWN | known))


def fill(template: str, fields: Mapping[str, str]) -> str | None:
    needed = _without_unknown_parts(template, frozenset(fields))
    return _capitalised(needed.format_map(fields)) if needed and fields_in(needed) <= fields.keys() else None


def fields_in(template: str) -> set[str]:
    return set(re.findall(r"{(\w+)}", template))


@cache
def _without_unknown_parts(template: str, known: frozenset[str]) -> str:
    return re.sub(r"\[(.*?)\]", lambda part: part[1] if known >= fields_in(part[1]) else "", template)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
