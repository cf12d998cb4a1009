"""The spending cap, and the log of every call to a model."""

import threading

from newsroom.archive.database import Archive
from newsroom.archive.model_calls import open_call, settle_call
from newsroom.models.interface import Halt, LanguageModel, Lost, Reply, Request, compact
from newsroom.models.prices import Usage
from newsroom.reporters.interface import Jam
from newsroom.workflow.tickets import now

# What the service adds to a request to explain tool use.
_PREAMBLE_TOKENS = 500
# English prose runs to about four bytes a token; JSON, ids and other alphabets to fewer.
_BYTES_PER_TOKEN = 3
# Time enough for a bad key to be refused, or for the shared prefix to be cached.
_HEAD_START_SECONDS = 2.0


def dollars(amount: float) -> str:
    return f"${amount:.2f}" if amount >= 0.1 or not amount else f"${amount:.4f}"


def estimate_tokens(model: LanguageModel, request: Request) -> int:
    return _size(model, request) // _BYTES_PER_TOKEN + _PREAMBLE_TOKENS


def most_it_can_cost(model: LanguageModel, request: Request) -> float:
    """An upper bound on the request's price, in dollars.

    No token is shorter than a byte. Earlier replies count again, as their thinking is billed but not shown.
    """
    thinking = sum(turn.usage.output_tokens for turn in request.turns if isinstance(turn, Reply))
    read = _size(model, request) + _PREAMBLE_TOKENS + thinking
    return model.price.of(Usage(cache_write_tokens=read, output_tokens=request.max_tokens))


def _size(model: LanguageModel, request: Request) -> int:
    return len(compact(model.body(request)).encode(errors="replace"))


class Budget:
    """One cap over any number of threads. Each call reserves the most that it can cost before it is made."""

    def __init__(self, cap: float) -> None:
        self.cap = cap
        self.spent = 0.0
        self._reserved: list[float] = []
        self._settled = threading.Condition()

    def reserve(self, amount: float) -> None:
        if not amount:
            return
        with self._settled:
            # Calls under way mostly cost far less than they reserved, so there may be room once they settle.
            while self.spent + sum(self._reserved) + amount > self.cap:
                if self.spent + amount > self.cap:
                    raise Halt(
                        f"The spending cap of {dollars(self.cap)} stopped the work: {dollars(self.spent)} is spent,"
                        f" and the next call could cost {dollars(amount)}. Raise the cap in the settings,"
                        " or choose the wire reporter.",
                        is_spent_cap=True,
                    )
                self._settled.wait()
            self._reserved.append(amount)

    def settle(self, reserved: float, cost: float) -> None:
        if not reserved:
            return
        with self._settled:
            self._reserved.remove(reserved)
            self.spent += cost
            self._settled.notify_all()


class Meter:
    """Wraps every call to a model: it holds it to the cap, logs it, and refuses it after a halt."""

    def __init__(self, model: LanguageModel, budget: Budget) -> None:
        self.model = model
        self._budget = budget
        self._halted: str | None = None
        self._first_call = threading.Lock()
        self._tried = threading.Event()

    def ask(self, archive: Archive, story_id: int, purpose: str, request: Request) -> Reply:
        if not self._first_call.acquire(blocking=False):
            self._tried.wait(_HEAD_START_SECONDS)
        try:
            return self._ask(archive, story_id, purpose, request)
        finally:
            self._tried.set()

    def _ask(self, archive: Archive, story_id: int, purpose: str, request: Request) -> Reply:
        reserved = most_it_can_cost(self.model, request)
        self._budget.reserve(reserved)
        cost = 0.0
        try:
            if self._halted:
                raise Halt(self._halted)
            call_id = open_call(archive, story_id, purpose, self.model.name, reserved, now())
            cost = reserved
            try:
                reply = self.model.ask(request)
            except Jam as jam:
                if isinstance(jam, Halt):
                    self._halted = str(jam)
                if not isinstance(jam, Lost):
                    cost = 0.0
                    settle_call(archive, call_id, "jammed", Usage(), cost)
                raise
            cost = self.model.price.of(reply.usage)
            settle_call(archive, call_id, reply.ending, reply.usage, cost)
            return reply
        finally:
            self._budget.settle(reserved, cost)
