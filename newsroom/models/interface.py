import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from newsroom.models.prices import Price, Usage
from newsroom.reporters.interface import Jam


class LeanSchema(GenerateJsonSchema):
    """Leaves out titles and defaults, which cost tokens and tell a model nothing."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


class Tool(NamedTuple):
    name: str
    description: str
    # Gives the schema that the model is held to, and validates what comes back.
    form: type[BaseModel]


class Call(NamedTuple):
    id: str
    tool: str
    arguments: object


class Result(NamedTuple):
    call_id: str
    text: str
    failed: bool = False


class Prompt(NamedTuple):
    text: str
    results: Sequence[Result] = ()


Ending = Literal["answered", "cut off", "garbled", "refused"]


class Reply(NamedTuple):
    calls: Sequence[Call]
    ending: Ending = "answered"
    usage: Usage = Usage()
    # The reply in the model's own format, to be sent back untouched in later requests.
    verbatim: Sequence[dict[str, Any]] = ()


class Request(NamedTuple):
    system: str
    tools: Sequence[Tool]
    turns: Sequence[Prompt | Reply]
    max_tokens: int


class Halt(Jam):
    """A jam that every later request would meet too: a bad key, a dead server, a spent cap."""


class Lost(Halt):
    """The request went out and no answer came back, so it may have been billed."""


class LanguageModel(Protocol):
    name: str
    price: Price

    def body(self, request: Request) -> dict[str, Any]:
        """What goes over the wire."""

    def ask(self, request: Request) -> Reply:
        """Raises Jam if the service gives no answer."""


def compact(value: object) -> str:
    """JSON with no angle brackets, so that no text in it can close the tag around it or pose as a chat marker."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c").replace(">", r"\u003e")


def quoted(tag: str, *values: object) -> str:
    return "\n".join([f"<{tag}>", *map(compact, values), f"</{tag}>"])
