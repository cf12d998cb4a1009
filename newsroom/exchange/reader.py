"""Reads and validates an NDJSON file, ours or the Estian Tattler's. It stores nothing in an archive."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from newsroom.archive.saves import PawnState, Save
from newsroom.archive.spool import Spool, Spooled
from newsroom.copydesk.flags import SeatReading
from newsroom.exchange import estian
from newsroom.exchange.documents import (
    DeliveryDocument,
    DeskDocument,
    Heading,
    ReceiptDocument,
    ScreenshotDocument,
    SpecialDocument,
)
from newsroom.exchange.ndjson_file import NdjsonFile
from studio_schemas.base import Model
from studio_schemas.draft import Draft
from studio_schemas.errors import Refusal, describe
from studio_schemas.pawn import Pawn
from studio_schemas.plan import Plan
from studio_schemas.privacy import Redactor
from studio_schemas.record import Record
from studio_schemas.story import Edition, Story
from studio_schemas.wording import counted

MAX_FILE_MEGABYTES = 512
MAX_LINE_CHARACTERS = 16_000_000
MAX_DOCUMENTS = 1_000_000
# Pawns alone are all held in memory.
MAX_PAWNS = 50_000

_MODELS: dict[str, type[Model]] = {
    "colony": Heading,
    "pawn": Pawn,
    "record": Record,
    "story": Story,
    "edition": Edition,
    "desk": DeskDocument,
    "receipt": ReceiptDocument,
    "delivery": DeliveryDocument,
    "screenshot": ScreenshotDocument,
    "special": SpecialDocument,
    "save": Save,
    "pawnState": PawnState,
    "plan": Plan,
}


@contextmanager
def read_ndjson(path: Path, on_progress: Callable[[float], None]) -> Iterator[NdjsonFile]:
    with Spool() as spool:
        yield _read(path, spool, on_progress)


def _read(path: Path, spool: Spool, on_progress: Callable[[float], None]) -> NdjsonFile:
    heading: Heading | None = None
    pawns: dict[str, Pawn] = {}
    linked: set[str] = set()
    ignored = 0
    is_estian = False
    redactor = Redactor()
    for count, (number, line) in enumerate(_lines(path, on_progress), 1):
        try:
            fields = redactor.in_fields(_fields(line), line)
            if fields["_type"] not in _MODELS:
                ignored += 1
                continue
            is_estian = is_estian or not estian.TELLTALE_FIELDS.isdisjoint(fields)
            document = _spool(spool, number, estian.in_our_shape(fields))
        except ValueError as error:
            problem = describe(error) if isinstance(error, ValidationError) else str(error)
            raise Refusal(f"{path}, line {number}: {problem}.") from error
        if isinstance(document, Heading):
            heading = document
        elif isinstance(document, Pawn):
            pawns[document.id] = document
        elif isinstance(document, Record) and not document.tally:
            linked.update(document.pawn_ids)
        if count > MAX_DOCUMENTS or max(len(pawns), len(linked)) > MAX_PAWNS:
            raise Refusal(f"{path} is past the limit of {MAX_DOCUMENTS:,} documents, or that of {MAX_PAWNS:,} pawns.")
    if heading is None:
        raise Refusal(f'{path} has no colony: one line must be a document with "_type": "colony".')
    if heading.ends_with and heading.ends_with not in spool:
        raise Refusal(f"{path} has been cut off: it should end with {heading.ends_with}.")
    file = NdjsonFile(spool, heading, pawns)
    if is_estian and not heading.colony_key:
        file.notes += _redate(file)
    if missing := linked - pawns.keys():
        file.notes.append(f"Dropped the links to {counted(len(missing), 'pawn')} that the file does not hold.")
    if ignored:
        file.notes.append(f"Ignored {counted(ignored, 'document')} of types that Tattler does not use.")
    return file


def _spool(spool: Spool, line: int, fields: dict[str, Any]) -> Model:
    model, json = _MODELS[fields["_type"]], to_json(fields)
    document = model.model_validate_json(json)
    _check_insides(document)
    # A tally is frozen in the receipts of its stories, and is no part of the archive.
    type_name = "tally" if isinstance(document, Record) and document.tally else fields["_type"]
    owner = document.story.ref if isinstance(document, DeskDocument | ReceiptDocument) else None
    tick = document.tick if isinstance(document, Record) else 0
    earlier = spool.add(Spooled(line, vars(document)["id"], type_name, owner, tick, json))
    if earlier and (earlier.type != type_name or model.model_validate_json(earlier.json) != document):
        raise ValueError(f"line {earlier.line} has another document called {earlier.id}")
    return document


def _redate(file: NdjsonFile) -> list[str]:
    """Returns notes for the player."""
    start = estian.start_tick(file.every(Record))
    if start is None:
        return []
    redated = 0
    for record in map(Record.model_validate_json, file.spool.documents("record", "tick, id")):
        redated += estian.redate(record, start)
        file.spool.rewrite(record.id, record.tick, record.model_dump_json(exclude_unset=True).encode())
    return [f"Corrected the day of {redated:,} of its letters and messages, which it dates too early."] * bool(redated)


def _lines(path: Path, on_progress: Callable[[float], None]) -> Iterator[tuple[int, str]]:
    size = path.stat().st_size
    if size > MAX_FILE_MEGABYTES * 2**20:
        raise Refusal(f"{path} is larger than {MAX_FILE_MEGABYTES} MB, the limit for NDJSON.")
    read = 0
    with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
            if len(line) > MAX_LINE_CHARACTERS:
                raise Refusal(f"{path}, line {number}: longer than {MAX_LINE_CHARACTERS:,} characters, the limit.")
            read += len(line)
            if number % 2000 == 0:
                # Storing takes about as long again.
                on_progress(min(read / size, 1) / 2)
            if line.strip():
                yield number, line


def _fields(line: str) -> dict[str, Any]:
    try:
        fields = from_json(line.encode(), allow_inf_nan=False)
    except UnicodeEncodeError:
        raise ValueError("not UTF-8 text. Save the file again as UTF-8") from None
    except ValueError as error:
        raise ValueError(f"not one whole JSON document ({str(error).partition(' at line')[0]})") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("_type"), str):
        raise ValueError('not a JSON object with a "_type"')
    return fields


def _check_insides(document: Model) -> None:
    """Refuses values that pass the models' validation, but that the archive cannot store."""
    if isinstance(document, Save):
        if len(document.records) != len(document.ticks):
            raise ValueError("`records` and `ticks` differ in length")
        if not 0 <= document.written_at < 2**35:
            raise ValueError("`writtenAt` is not a time")
    if isinstance(document, DeskDocument):
        for filed in document.drafts:
            Draft.model_validate_json(filed.draft)
        for reading in (reading for rounds in document.copy_desk for reading in rounds.readings):
            SeatReading.model_validate_json(reading)
        if [filed.number for filed in document.drafts] != list(range(1, len(document.drafts) + 1)):
            raise ValueError("its drafts are not numbered from 1")
        if not document.drafts and document.stage not in ("reporting", "spiked"):
            raise ValueError(f"a story at the {document.stage} stage needs a draft")
    for part in (document, *(document.decisions if isinstance(document, DeskDocument) else ())):
        for name, value in vars(part).items():
            if isinstance(value, int) and abs(value) >= 2**62:
                raise ValueError(f"{name} is too large a number")
