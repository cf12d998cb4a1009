"""Reads and validates an NDJSON file, ours or the Estian Tattler's. It stores nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json

from newsroom.archive.saves import PawnState, Save
from newsroom.exchange import estian
from newsroom.exchange.documents import DeskDocument, Heading, ReceiptDocument
from studio_schemas.base import Model
from studio_schemas.colony import Colony
from studio_schemas.draft import Draft
from studio_schemas.errors import Refusal, describe
from studio_schemas.pawn import Pawn
from studio_schemas.privacy import Redactor
from studio_schemas.reading import Reading
from studio_schemas.record import Record
from studio_schemas.story import Edition, Story
from studio_schemas.wording import counted

MAX_FILE_MEGABYTES = 512
MAX_LINE_CHARACTERS = 16_000_000

Document = TypeVar("Document", bound=Model)

_MODELS: dict[str, type[Model]] = {
    "colony": Heading,
    "pawn": Pawn,
    "record": Record,
    "story": Story,
    "edition": Edition,
    "desk": DeskDocument,
    "receipt": ReceiptDocument,
    "save": Save,
    "pawnState": PawnState,
}


@dataclass
class NdjsonFile:
    reading: Reading
    saves: list[Save]
    pawn_states: list[PawnState]
    editions: list[Edition]
    stories: list[Story]
    desks: list[DeskDocument]
    receipts: list[ReceiptDocument]
    notes: list[str]


def read_ndjson(path: Path, on_progress: Callable[[float], None]) -> NdjsonFile:
    documents: dict[str, Model] = {}
    lines: dict[str, int] = {}
    ignored = 0
    telltales: set[str] = set()
    redactor = Redactor()
    for number, line in _lines(path, on_progress):
        try:
            fields = redactor.in_fields(_fields(line), line)
            if fields["_type"] not in _MODELS:
                ignored += 1
                continue
            telltales.update(estian.TELLTALE_FIELDS.intersection(fields))
            document = _MODELS[fields["_type"]].model_validate(estian.in_our_shape(fields))
            _check_insides(document)
        except ValueError as error:
            problem = describe(error) if isinstance(error, ValidationError) else str(error)
            raise Refusal(f"{path}, line {number}: {problem}.") from error
        identifier = vars(document)["id"]
        if documents.setdefault(identifier, document) != document:
            raise Refusal(f"{path}, line {number}: line {lines[identifier]} has another document called {identifier}.")
        lines.setdefault(identifier, number)

    def every(model: type[Document]) -> list[Document]:
        return [document for document in documents.values() if type(document) is model]

    if not every(Heading):
        raise Refusal(f'{path} has no colony: one line must be a document with "_type": "colony".')
    (heading,) = every(Heading)
    if heading.ends_with and heading.ends_with not in documents:
        raise Refusal(f"{path} has been cut off: it should end with {heading.ends_with}.")
    # A tally is frozen in the receipts of its stories, and is no part of the archive.
    records = [record for record in every(Record) if not record.tally]
    reading = Reading(Colony(**dict(heading)), every(Pawn), records)
    states = [state for state in every(PawnState) if state.pawn.id in documents]
    notes = estian.adapt(reading, from_its_parser=bool(telltales))
    notes += _drop_dangling_references(reading, every(Save), states)
    if ignored:
        notes.append(f"Ignored {counted(ignored, 'document')} of types that Tattler does not use.")
    return NdjsonFile(
        reading, every(Save), states, every(Edition), every(Story), every(DeskDocument), every(ReceiptDocument), notes
    )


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
    """What the models let pass and the archive cannot hold."""
    if isinstance(document, Save):
        if len(document.records) != len(document.ticks):
            raise ValueError("`records` and `ticks` differ in length")
        if not 0 <= document.written_at < 2**35:
            raise ValueError("`writtenAt` is not a time")
    if isinstance(document, DeskDocument):
        for filed in document.drafts:
            Draft.model_validate_json(filed.draft)
        if [filed.number for filed in document.drafts] != list(range(1, len(document.drafts) + 1)):
            raise ValueError("its drafts are not numbered from 1")
        if not document.drafts and document.stage not in ("reporting", "spiked"):
            raise ValueError(f"a story at the {document.stage} stage needs a draft")
    for part in (document, *(document.decisions if isinstance(document, DeskDocument) else ())):
        for name, value in vars(part).items():
            if isinstance(value, int) and abs(value) >= 2**62:
                raise ValueError(f"{name} is too large a number")


def _drop_dangling_references(reading: Reading, saves: list[Save], states: list[PawnState]) -> list[str]:
    pawns, records = {pawn.id for pawn in reading.pawns}, {record.id for record in reading.records}
    missing: set[str] = set()
    for record in reading.records:
        if not pawns.issuperset(record.pawn_ids):
            missing |= set(record.pawn_ids) - pawns
            record.pawns = [pawn for pawn in record.pawns if pawn.ref in pawns]
        for role in record.roles:
            role.pawn = role.pawn if role.pawn in pawns else None
    for save in saves:
        shown = {record: tick for record, tick in zip(save.records, save.ticks, strict=True) if record in records}
        save.records, save.ticks = list(shown), list(shown.values())
    for pawn in (*reading.pawns, *(state.pawn for state in states)):
        pawn.relations = [tie for tie in pawn.relations if tie.pawn.ref in pawns and tie.record.ref in records]
        pawn.profile = pawn.profile if pawn.profile and pawn.profile.ref in records else None
    return [f"Dropped the links to {counted(len(missing), 'pawn')} that the file does not hold."] if missing else []
