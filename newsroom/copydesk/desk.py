"""The debate: each seat reads alone, then hears the others, until they agree or the rounds run out."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from multiprocessing.pool import ThreadPool

from newsroom.archive.database import Archive
from newsroom.archive.stories import tickets
from newsroom.config.settings import Settings, settings_path
from newsroom.copydesk.flags import Flag, Opinion, SeatReading, keep_reading, keep_review, readings, review_of
from newsroom.copydesk.question import MAX_REASON_CHARACTERS, ProofSheet, field_name
from newsroom.models.claude import Claude
from newsroom.models.conversation import Conversation, NoAnswer
from newsroom.models.interface import LanguageModel
from newsroom.models.local import LocalModel
from newsroom.models.prices import FREE, Usage
from newsroom.models.spending import Budget, Meter, dollars, estimate_tokens
from studio_schemas.desk import Ticket
from studio_schemas.errors import Refusal
from studio_schemas.wording import counted

MAX_ROUNDS = 3
MIN_SEATS = 2
# For the estimate: a reason and a vote, with some thinking.
_USUAL_TOKENS_A_SENTENCE = 90


def unread(archive: Archive, only: Collection[int] | None = None) -> list[Ticket]:
    """The waiting stories that have passed the checker, and that the copy desk has not read."""
    return [
        story
        for story in tickets(archive, ["editor"])
        if story.passed and (only is None or story.id in only) and review_of(archive, story.id, story.revision) is None
    ]


class CopyDesk:
    def __init__(self, settings: Settings, budget: Budget) -> None:
        if len(settings.copy_desk) < MIN_SEATS:
            raise Refusal(
                f"The copy desk needs {MIN_SEATS} to 5 seats. List a model for each in {settings_path()}:"
                f' copy_desk = ["{settings.model}", "{settings.model}", "{settings.model}"]'
            )
        meters = {name: Meter(_model(settings, name), budget) for name in settings.copy_desk}
        self._seats = dict(enumerate((meters[name] for name in settings.copy_desk), start=1))

    @property
    def is_free(self) -> bool:
        return all(meter.model.price == FREE for meter in self._seats.values())

    def estimate(self, archive: Archive, stories: Sequence[Ticket]) -> str:
        one_round = 0.0
        for proof in (ProofSheet(archive, story.latest.draft) for story in stories if story.latest):
            request = proof.request(list(proof.texts), False, 1, [])
            for meter in self._seats.values():
                read, written = estimate_tokens(meter.model, request), _USUAL_TOKENS_A_SENTENCE * len(proof.texts)
                one_round += meter.model.price.of(Usage(cache_write_tokens=read, output_tokens=written))
        count = counted(len(stories), "story")
        return (
            f"The copy desk has {count} for its {len(self._seats)} seats: about {dollars(one_round)} if they agree"
            f" at once, and {dollars(one_round * MAX_ROUNDS)} if they argue for all {MAX_ROUNDS} rounds."
        )

    def read_all(self, archive: Archive, stories: Sequence[Ticket], announce: Callable[[str], None]) -> None:
        """Raises Jam if a seat cannot be reached. Its finished readings are kept, and not paid for again."""
        for story in stories:
            try:
                found = self._read(archive, story)
            except NoAnswer as failure:
                announce(f"The copy desk could not finish story {story.id}. {failure}")
                continue
            announce(f"The copy desk flagged {counted(len(found), 'sentence')} in story {story.id}.")

    def _read(self, archive: Archive, story: Ticket) -> list[Flag]:
        assert story.latest
        proof = ProofSheet(archive, story.latest.draft)
        disputed = list(proof.texts)
        last_word: dict[str, list[Opinion]] = {}
        last_round: list[SeatReading] = []
        with ThreadPool(len(self._seats)) as pool:
            for number in range(1, MAX_ROUNDS + 1):
                hear = partial(self._hear, archive, story, proof, number, disputed, last_round)
                hearing = pool.map_async(hear, self._seats)
                # On Windows, Ctrl-C is heard only between two waits.
                while not hearing.ready():
                    hearing.wait(0.2)
                last_round = hearing.get()
                last_word |= {where: [reading.opinions[where] for reading in last_round] for where in disputed}
                disputed = [where for where in disputed if len({each.wrong for each in last_word[where]}) > 1]
                if not disputed:
                    break
        found = []
        for where, opinions in last_word.items():
            reasons = [opinion.reason for opinion in opinions if opinion.wrong]
            if 2 * len(reasons) > len(opinions):
                votes = {"votes": len(reasons), "seats": len(opinions)}
                found.append(Flag(where=where, text=proof.texts[where], reasons=reasons, **votes))
        keep_review(archive, story.id, story.revision, found)
        return found

    def _hear(
        self,
        shared: Archive,
        story: Ticket,
        proof: ProofSheet,
        number: int,
        places: list[str],
        last_round: list[SeatReading],
        seat: int,
    ) -> SeatReading:
        meter, contrarian = self._seats[seat], seat == len(self._seats)
        with Archive(shared.folder) as archive:
            for kept in readings(archive, story.id, story.revision):
                same_seat = (kept.seat, kept.model, kept.contrarian) == (seat, meter.model.name, contrarian)
                if same_seat and kept.round == number and list(kept.opinions) == places:
                    return kept
            ask = partial(meter.ask, archive, story.id, "copy desk")
            answer = dict(Conversation(ask, proof.request(places, contrarian, seat, last_round)).moves()[0].arguments)
            given = {where: answer[field_name(where)] for where in places}
            opinions = {
                where: Opinion(reason=each.reason[:MAX_REASON_CHARACTERS], wrong=each.wrong)
                for where, each in given.items()
            }
            reading = SeatReading(
                round=number, seat=seat, model=meter.model.name, contrarian=contrarian, opinions=opinions
            )
            keep_reading(archive, story.id, story.revision, reading)
            return reading


def _model(settings: Settings, name: str) -> LanguageModel:
    if name.startswith("claude-"):
        return Claude(name)
    return LocalModel(settings.local_url, settings.local_model if name == "local" else name)
