"""Any OpenAI-compatible server: llama.cpp, Ollama, LM Studio.

Their native tool calls cannot be forced, and some chat templates drop tools without a word. The tools therefore
travel as a response schema, which the sampler enforces.
"""

import json
import re
from collections.abc import Sequence
from itertools import count, groupby
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from newsroom.models.interface import Call, Halt, Prompt, Reply, Request, compact
from newsroom.models.menu import menu
from newsroom.models.prices import FREE, Usage
from newsroom.reporters.interface import Jam

# To connect, and to answer: a large model on a CPU is slow.
_TIMEOUT_SECONDS = (5, 600)
_TEMPERATURE = 0.4
# Ollama heeds the first of these, and llama-server the second. Some models think whatever they are told.
_NO_THINKING = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
_ABOUT_THINKING = re.compile("think|reasoning|chat_template_kwargs", re.IGNORECASE)
THINKING_TOKENS = 8000


class _Message(BaseModel):
    content: str | None = None
    # Ollama's name for the model's thinking, and everyone else's.
    reasoning: str | None = None
    reasoning_content: str | None = None

    @property
    def answer(self) -> str:
        """LM Studio holds the thinking to the schema, so that the answer comes there and the content is empty."""
        after_thinking = (self.content or "").rpartition("</think>")[2].strip()
        return after_thinking or self.reasoning_content or self.reasoning or ""

    @property
    def shows_thinking(self) -> bool:
        """Whether the reply holds reasoning. One that keeps to the schema opens with a brace."""
        return bool(self.reasoning or self.reasoning_content) or not (self.content or "").lstrip().startswith("{")


class _CompletionChoice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Completion(BaseModel):
    choices: list[_CompletionChoice] = Field(min_length=1)
    usage: _Tokens | None = None


class LocalModel:
    price = FREE

    def __init__(self, url: str, name: str) -> None:
        self.url = url.rstrip("/")
        self.name = name
        # A server with a fixed seed would give a second draft the very words of the first.
        self._seeds = count(1)
        # Both are learnt from the server's first answers.
        self._switches: dict[str, Any] = _NO_THINKING
        self._room_to_think = 0

    def body(self, request: Request) -> dict[str, Any]:
        offer = menu(request.tools)
        messages = [{"role": "system", "content": request.system}]
        # Many chat templates insist that the roles alternate.
        for is_reply, turns in groupby([*request.turns, Prompt(offer.prompt)], lambda turn: isinstance(turn, Reply)):
            messages.append({"role": "assistant" if is_reply else "user", "content": "\n".join(map(_text, turns))})
        return {
            "model": self.name,
            "messages": messages,
            "max_tokens": request.max_tokens + self._room_to_think,
            "temperature": _TEMPERATURE,
            "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "schema": offer.schema}},
            **self._switches,
        }

    def ask(self, request: Request) -> Reply:
        completion = self._complete(request)
        choice, tokens = completion.choices[0], completion.usage or _Tokens()
        usage = Usage(input_tokens=tokens.prompt_tokens, output_tokens=tokens.completion_tokens)
        if choice.finish_reason == "length":
            if choice.message.shows_thinking and not self._room_to_think:
                self._room_to_think = THINKING_TOKENS
                return self.ask(request)
            return Reply([], "cut off", usage)
        calls = _calls(choice.message.answer)
        return Reply(calls, "answered" if calls else "garbled", usage)

    def _complete(self, request: Request) -> _Completion:
        import requests

        body = self.body(request) | {"seed": next(self._seeds)}
        advice = "Check `local_url` and `local_model` in the settings"
        try:
            with requests.Session() as session:
                # A system proxy cannot reach the player's own machine, and must not see the colony's records.
                session.trust_env = False
                response = session.post(f"{self.url}/chat/completions", json=body, timeout=_TIMEOUT_SECONDS)
        except requests.RequestException:
            raise Halt(f"No model server answers at {self.url}. Start it and run again. {advice}.") from None
        if response.status_code in (400, 422, 500) and self._switches and _ABOUT_THINKING.search(response.text):
            self._switches = {}
            return self._complete(request)
        if not response.ok:
            trouble = Jam if response.status_code in (400, 413) else Halt
            said = " ".join(response.text[:300].split())
            raise trouble(
                f"The model server at {self.url} said {response.status_code}: {said} {advice},"
                " and that the model is loaded with a context of at least 4,096 tokens."
            )
        try:
            return _Completion.model_validate_json(response.content)
        except ValidationError:
            raise Halt(f"{self.url} does not answer as an OpenAI-compatible server. {advice}.") from None


def _text(turn: Prompt | Reply) -> str:
    if isinstance(turn, Reply):
        return compact({call.tool: call.arguments for call in turn.calls})
    return "\n".join([*(result.text for result in turn.results), turn.text])


def _calls(content: str) -> Sequence[Call]:
    # A server that ignores the schema lets the model put words or a code fence around its JSON.
    try:
        answer, _ = json.JSONDecoder(strict=False).raw_decode(content, content.index("{"))
    except (ValueError, RecursionError):
        return []
    return [Call(tool, tool, arguments) for tool, arguments in answer.items()]
