"""The prompt that each of the copy desk's models gets in each round."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, create_model

from newsroom.archive.database import Archive
from newsroom.checks.checking import examine
from newsroom.copydesk.flags import SeatReading
from newsroom.models.interface import Prompt, Request, Tool, quoted
from newsroom.reporters.briefing import DATA_NOTICE
from newsroom.reporters.bundles import bundle
from newsroom.reporters.tools import Facts, record_facts
from newsroom.workflow.press import receipts_for
from studio_schemas.draft import Draft

_SYSTEM = f"""\
You sit on the copy desk of a colony's gossip paper. Code has already checked the story's names, numbers, days and \
deeds against its receipts. You look for what code cannot see: innuendo, a hinted cause or motive, a slant, or true \
facts so placed that a reader will believe something that no receipt says. A playful tone is no fault, nor is an \
aside that only wonders. {DATA_NOTICE} The same goes for the story and for other readers' reasons."""
_QUESTION = """\
The question, for each sentence under <judge>: would it leave a reader believing something that its receipts do not \
show? Give a reason of one sentence, then your vote. Answer with give_opinions."""
_CONTRARIAN = """\
Your seat always argues that the sentence is wrong. Make each reason the strongest case against it. Then vote it \
wrong only if that case holds."""
_TOKENS_A_SENTENCE = 120
_THINKING_TOKENS = 3000
_MAX_TOKENS = 16_000
MAX_REASON_CHARACTERS = 400


class _OpinionAnswer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    # First, so that the vote follows from it. A sampler keeps to the length; a longer reason is clipped, not refused.
    reason: str = Field(min_length=1, json_schema_extra={"maxLength": MAX_REASON_CHARACTERS})
    wrong: bool


class ProofSheet:
    """A draft laid out for the desk: its sentences by place, each with its receipts."""

    def __init__(self, archive: Archive, draft: Draft) -> None:
        finding = examine(archive, draft)
        receipts = {record.id: record for record in receipts_for(archive, draft, finding)}
        self.texts = {"headline": draft.headline} | ({"dek": draft.dek} if draft.dek else {})
        self._story: list[Facts] = [{"name": where, "text": text} for where, text in self.texts.items()]
        self._receipts = {
            tally.id: {"id": tally.id, "text": tally.text} for tallies in finding.tallies.values() for tally in tallies
        }
        for where, sentence in draft.sentences():
            bundles = bundle(archive, [receipts[cited] for cited in sentence.records if cited in receipts])
            self._receipts |= {each.id: record_facts(each) for each in bundles}
            cited = [each.id for each in bundles] + [tally.id for tally in finding.tallies.get(where, [])]
            self.texts[where] = sentence.text
            backing: Facts = {"receipts": cited} if cited else {"aside": True}
            self._story.append({"name": field_name(where), "text": sentence.text} | backing)

    def request(self, places: Sequence[str], contrarian: bool, seat: int, last_round: Sequence[SeatReading]) -> Request:
        parts = [quoted("receipts", *self._receipts.values()), quoted("story", *self._story)]
        if last_round:
            said = (
                {"name": field_name(where), "reader": _who(reading, seat), **reading.opinions[where].model_dump()}
                for where in places
                for reading in last_round
                if where in reading.opinions
            )
            parts += [
                quoted("last_round", *said),
                "The desk disagreed. Weigh each reason, and keep or change your vote.",
            ]
        parts += [quoted("judge", list(map(field_name, places))), _QUESTION, *([_CONTRARIAN] if contrarian else [])]
        # One required field a sentence, so that none can be skipped or made up.
        fields: dict[str, Any] = {field_name(where): (_OpinionAnswer, ...) for where in places}
        form = create_model("opinions", __config__=ConfigDict(extra="forbid"), **fields)
        tool = Tool("give_opinions", "Your opinion of each sentence:", form)
        room = min(_THINKING_TOKENS + _TOKENS_A_SENTENCE * len(places), _MAX_TOKENS)
        return Request(_SYSTEM, [tool], [Prompt("\n".join(parts))], room)


def field_name(where: str) -> str:
    return where if where.isalpha() else f"sentence_{where.replace('.', '_')}"


def _who(reading: SeatReading, seat: int) -> str:
    if reading.seat == seat:
        return "you"
    return f"seat {reading.seat}, who always argues against" if reading.contrarian else f"seat {reading.seat}"
