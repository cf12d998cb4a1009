"""List prices, in dollars for a million tokens."""

import re
from typing import NamedTuple

_CACHE_WRITE_RATE = 1.25
# Some models charge less. This is the most that any does.
_CACHE_READ_RATE = 0.1


class Usage(NamedTuple):
    input_tokens: int = 0
    cache_write_tokens: int = 0
    cache_read_tokens: int = 0
    output_tokens: int = 0


class Price(NamedTuple):
    input: float
    output: float

    def of(self, usage: Usage) -> float:
        cached = usage.cache_write_tokens * _CACHE_WRITE_RATE + usage.cache_read_tokens * _CACHE_READ_RATE
        return ((usage.input_tokens + cached) * self.input + usage.output_tokens * self.output) / 1e6


FREE = Price(0, 0)
# Above every price below, so that a model we have not heard of stops at the cap early and not late.
UNKNOWN = Price(15, 75)

_PRICES = {
    f"claude-{model}": price
    for price, models in {
        Price(0.1, 0.5): ["haiku-5-5"],
        Price(1, 5): ["haiku-4-5"],
        Price(2, 10): ["sonnet-5", "sonnet-5-5", "sonnet-5-6"],
        Price(3, 15): ["sonnet-4-6"],
        Price(4, 20): ["opus-5-5", "opus-5-6"],
        Price(5, 25): ["opus-4-5", "opus-4-6", "opus-4-7", "opus-4-8", "opus-5"],
        Price(8, 40): ["fable-5-2", "mythos-5-2"],
        Price(10, 50): ["fable-5", "fable-5-1", "mythos-5", "mythos-5-1"],
    }.items()
    for model in models
}


def claude_price(model: str) -> Price:
    return _PRICES.get(re.sub(r"-\d{8}$", "", model), UNKNOWN)
