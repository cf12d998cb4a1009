"""Carries a colony's logs out and in: what each story cost, what the copy desk said, and what has been posted."""

from collections.abc import Iterator, Mapping

from newsroom.archive import model_calls
from newsroom.archive.database import Archive
from newsroom.archive.deliveries import Channel, Delivery, DeliveryState, deliveries, put_delivery
from newsroom.archive.prints import editions
from newsroom.copydesk import flags
from newsroom.exchange.documents import CopyDeskRounds, DeliveryDocument, DeskDocument, Link, ModelCall
from newsroom.exchange.ndjson_file import NdjsonFile
from studio_schemas.desk import Ticket
from studio_schemas.privacy import without_paths
from studio_schemas.story import Edition

# Where two homes disagree, the one that leads to fewer posts wins.
_CERTAINTY: dict[DeliveryState, int] = {"failed": 0, "unknown": 1, "delivered": 2}
_POSTING_CHANNELS: tuple[Channel, ...] = ("github", "discord")


def story_logs(archive: Archive, story: Ticket) -> dict[str, object]:
    """As fields of its desk document."""
    rounds = (
        CopyDeskRounds(
            revision=revision,
            readings=[reading.to_json() for reading in flags.readings(archive, story.id, revision)],
            flags=flags.review_of(archive, story.id, revision),
        )
        for revision in range(1, story.revision + 1)
    )
    return {
        "model_calls": [ModelCall(**call) for call in model_calls.calls(archive, story.id)],
        "copy_desk": [each for each in rounds if each.readings or each.flags is not None],
    }


def restore_story_logs(archive: Archive, story_id: int, desk: DeskDocument) -> None:
    for call in desk.model_calls:
        call_id = model_calls.open_call(archive, story_id, call.purpose, call.model, call.dollars, call.at)
        tokens = call.input_tokens, call.cache_write_tokens, call.cache_read_tokens, call.output_tokens
        model_calls.settle_call(archive, call_id, call.outcome, tokens, call.dollars)
    for rounds in desk.copy_desk:
        for reading in rounds.readings:
            flags.keep_reading(archive, story_id, rounds.revision, flags.SeatReading.model_validate_json(reading))
        if rounds.flags is not None:
            flags.keep_review(archive, story_id, rounds.revision, rounds.flags)


def delivery_documents(archive: Archive) -> Iterator[DeliveryDocument]:
    for channel, edition, state, detail, at in deliveries(archive):
        link, detail = Link(ref=f"edition-{edition}"), without_paths(detail)
        yield DeliveryDocument(
            id=f"delivery-{edition}-{channel}", edition=link, channel=channel, state=state, detail=detail, at=at
        )


def restore_deliveries(archive: Archive, file: NdjsonFile, placed: Mapping[int, Edition], was_empty: bool) -> None:
    """`placed` has each of the file's editions as it is here, by its number in the file."""
    in_print = {edition.number for edition in editions(archive)}
    numbers = {each.id: placed[each.number].number for each in file.every(Edition)}
    incoming = [
        Delivery(each.channel, numbers.get(each.edition.ref, 0), each.state, each.detail, each.at)
        for each in file.every(DeliveryDocument)
    ]
    if was_empty and in_print and not file.heading.export_format:
        # Only the latest edition is ever posted unasked.
        latest, detail = editions(archive)[-1], "The export does not say whether it was posted."
        incoming += [Delivery(each, latest.number, "unknown", detail, latest.printed_at) for each in _POSTING_CHANNELS]
    ours = {(each.channel, each.edition): _CERTAINTY[each.state] for each in deliveries(archive)}
    for each in incoming:
        if each.edition in in_print and _CERTAINTY[each.state] > ours.get((each.channel, each.edition), -1):
            put_delivery(archive, each)
