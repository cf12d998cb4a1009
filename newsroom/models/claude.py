"""Claude, through the Anthropic SDK. The SDK takes most of a second to import, so it is imported on first use."""

from functools import cached_property
from json import JSONDecodeError
from typing import TYPE_CHECKING, Any

from newsroom.config.credentials import KEY_VARIABLE, api_key, is_well_formed
from newsroom.models.interface import Call, Ending, Halt, LeanSchema, Lost, Prompt, Reply, Request
from newsroom.models.prices import Usage, claude_price
from newsroom.reporters.interface import Jam

if TYPE_CHECKING:
    from anthropic import Anthropic, APIRequest, APIResponse, APIStatusError, CallNext

_TIMEOUT_SECONDS = 300
_CACHE = {"type": "ephemeral"}
_FIX_KEY = f"Set {KEY_VARIABLE}, paste a key into the studio's settings, or choose the wire reporter."
# Two faults of the account come as a 400, which otherwise means a fault in one request.
_OUT_OF_CREDIT = "credit balance"
_OVER_THE_LIMIT = "usage limit"
_ENDINGS: dict[str | None, Ending] = {
    "end_turn": "answered",
    "tool_use": "answered",
    "max_tokens": "cut off",
    "model_context_window_exceeded": "cut off",
    "refusal": "refused",
}


class Claude:
    def __init__(self, name: str) -> None:
        self.name = name
        self.price = claude_price(name)

    def body(self, request: Request) -> dict[str, Any]:
        from anthropic import transform_schema

        # Current models refuse a forced tool, a thinking setting and sampling parameters, so none is sent.
        return {
            "model": self.name,
            "max_tokens": request.max_tokens,
            "tools": [
                {
                    "name": tool.name,
                    "description": tool.description,
                    "strict": True,
                    "input_schema": transform_schema(tool.form.model_json_schema(schema_generator=LeanSchema)),
                }
                for tool in request.tools
            ],
            # The first mark caches what all stories share, and the second this story's turns so far.
            "system": [{"type": "text", "text": request.system, "cache_control": _CACHE}],
            "cache_control": _CACHE,
            "messages": [_message(turn) for turn in request.turns],
        }

    def ask(self, request: Request) -> Reply:
        import anthropic

        client, body = self._client, self.body(request)
        try:
            message = client.messages.create(**body)
        except anthropic.APIStatusError as error:
            raise self._jam(error) from None
        except anthropic.APIError:
            raise Halt("Anthropic's service cannot be reached. Check your connection, and run again.") from None
        except JSONDecodeError:
            message = None
        if not isinstance(message, anthropic.types.Message) or message.usage is None or message.content is None:
            raise Lost("The answer did not come from Anthropic's service. Check your proxy and ANTHROPIC_BASE_URL.")
        used = message.usage
        return Reply(
            [Call(block.id, block.name, block.input) for block in message.content if block.type == "tool_use"],
            _ENDINGS.get(message.stop_reason, "garbled"),
            Usage(
                used.input_tokens,
                used.cache_creation_input_tokens or 0,
                used.cache_read_input_tokens or 0,
                used.output_tokens,
            ),
            [block.to_dict(mode="json") for block in message.content],
        )

    @cached_property
    def _client(self) -> "Anthropic":
        import anthropic

        key = api_key()
        if key is None:
            raise Halt(f"Claude needs an API key. {_FIX_KEY}")
        if not is_well_formed(key):
            raise Halt(f"The API key holds a space or a stray character. {_FIX_KEY}")
        timeout = anthropic.Timeout(_TIMEOUT_SECONDS, connect=5)
        return anthropic.Anthropic(api_key=key, timeout=timeout, middleware=[_never_pay_twice])

    def _jam(self, error: "APIStatusError") -> Jam:
        status = error.status_code
        if status in (401, 403):
            return Halt(f"Anthropic refused the API key ({status}). {_FIX_KEY}")
        said = str(error.api_message or "no reason given")[:300].replace(str(self._client.api_key), "[key]")
        if status == 402 or _OUT_OF_CREDIT in said.lower():
            return Halt("The Anthropic account is out of credit. Add some, or choose the wire reporter.")
        if status == 404:
            return Halt(f"Anthropic has no model called {self.name!r}. Correct its name in the settings.")
        if status == 429:
            return Halt("Anthropic's rate limit was reached (429). Wait a minute, and run again.")
        if status >= 500:
            return Halt(f"Anthropic's service is down or overloaded ({status}). Run again in a few minutes.")
        trouble = Halt if _OVER_THE_LIMIT in said.lower() else Jam
        return trouble(f"Anthropic refused the request ({status}: {said}). Mend that, or choose the wire reporter.")


def _never_pay_twice(request: "APIRequest", send: "CallNext") -> "APIResponse[Any]":
    """Stops the SDK from resending a request whose answer was lost: the cap has reserved only one."""
    import anthropic
    import httpx2

    try:
        return send(request)
    except anthropic.APIConnectionError as error:
        if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
            raise
        raise Lost("Claude's answer never arrived. Check your connection, and run again.") from None


def _message(turn: Prompt | Reply) -> dict[str, Any]:
    if isinstance(turn, Reply):
        return {"role": "assistant", "content": list(turn.verbatim)}
    results = [
        {"type": "tool_result", "tool_use_id": result.call_id, "content": result.text, "is_error": result.failed}
        for result in turn.results
    ]
    return {"role": "user", "content": [*results, {"type": "text", "text": turn.text}]}
