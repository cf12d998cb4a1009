"""Finds records by their words, pawn, days and kind."""

import json
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

from newsroom.archive import index
from newsroom.archive.database import Archive
from newsroom.archive.lookup import IN_LIST
from studio_schemas.catalogue.synonyms import synonyms
from studio_schemas.errors import Refusal
from studio_schemas.record import EVENT_KINDS, Record, Standing

MAX_QUERY_CHARACTERS = 1000
# As a `kind`: any event, and none of the dated facts.
NEWS = "news"

TimeOrder = Literal["newest", "oldest"]

_MATCHES = "FROM record_search WHERE record_search MATCH ? AND rowid >= ? AND rowid < ?"
# "The wedding" asks for a wedding, and not for a record that also says "the".
_LITTLE_WORDS = frozenset("a an the this that our my his her their of about between and to on in at for".split())
_BY_TIME: dict[TimeOrder, str] = {"newest": "rowid DESC", "oldest": "rowid"}
_BIGGEST_NEWS = f"rowid & {2**index.VALUE_BITS - 1} DESC, rowid DESC"


class SearchResults(NamedTuple):
    total: int
    records: list[Record]


def search(
    archive: Archive,
    words: str = "",
    *,
    pawn: str | None = None,
    from_day: int | None = None,
    to_day: int | None = None,
    kind: str | None = None,
    limit: int = 20,
    offset: int = 0,
    standing: Standing = "current",
    biggest_first: bool = False,
    by_time: TimeOrder | None = None,
) -> SearchResults:
    """Records that hold every word or a synonym of it: the very words first, and within that the biggest news.

    With no words, the newest come first, unless `biggest_first`. `by_time` overrules both. `pawn` is an id.
    `kind` is a kind of record, a def name, or "news".
    """
    if len(words) > MAX_QUERY_CHARACTERS:
        raise Refusal(f"A search can be {MAX_QUERY_CHARACTERS:,} characters long at most.")
    terms = _terms(words)
    if words.strip() and not terms:
        return SearchResults(0, [])
    kinds = [kind] if kind else []
    if kind == NEWS:
        kinds = list(EVENT_KINDS)
    filters = [_any_of(field, values) for field, values in (("k", kinds), ("p", [pawn] if pawn else [])) if values]
    unwanted = ""
    if standing == "current" and (terms or filters):
        # Nearly every record is current, so that it is far quicker to leave out the others.
        unwanted = f" NOT {_any_of('s', ['doubtful', 'abandoned'])}"
    else:
        filters.append(_any_of("s", [standing]))
    exact = " AND ".join([*map(_phrase, terms), *filters])
    broad = " AND ".join([*map(_with_synonyms, terms), *filters])
    tiers = [f"({broad if by_time else exact}){unwanted}"]
    if broad != exact and not by_time:
        tiers.append(f"({broad}) NOT ({exact}){unwanted}")

    days = (index.day_key(from_day or 0), index.day_key(index.LAST_DAY if to_day is None else to_day + 1))
    total = 0
    keys: list[int] = []
    for tier in tiers:
        (count,) = archive.db.execute(f"SELECT count(*) {_MATCHES}", (tier, *days)).fetchone()
        skip, room = max(offset - total, 0), min(limit - len(keys), count)
        if room > 0 and skip < count:
            order = _BIGGEST_NEWS if (terms or biggest_first) and not by_time else _BY_TIME[by_time or "newest"]
            rows = archive.db.execute(
                f"SELECT rowid {_MATCHES} ORDER BY {order} LIMIT ? OFFSET ?", (tier, *days, room, skip)
            )
            keys += [key for (key,) in rows]
        total += count
    return SearchResults(total, _records(archive, [key >> index.VALUE_BITS & 2**index.NUMBER_BITS - 1 for key in keys]))


def _terms(words: str) -> list[str]:
    # A possessive would otherwise ask for the word "s".
    plain = re.sub(r"['’]s\b", "", unicodedata.normalize("NFC", words).lower())
    printable = "".join(character if character.isprintable() else " " for character in plain)
    trimmed = (re.sub(r"^[\W_]+|[\W_]+$", "", word) for word in printable.split())
    terms = list(dict.fromkeys(word for word in trimmed if word))
    return [term for term in terms if term not in _LITTLE_WORDS] or terms


def _any_of(field: str, values: Iterable[str]) -> str:
    return f"({' OR '.join(index.tag(field, value.strip()) for value in values)})"


def _phrase(term: str) -> str:
    """Quoted, so that nothing in it is query syntax."""
    if re.fullmatch(r"[а-яё]{4,}", term):
        import Stemmer

        # The index stems only English, but a Russian word's forms all begin with its stem.
        stem = Stemmer.Stemmer("russian").stemWord(term)
        return f'"{index.searchable(stem if len(stem) > 2 else term)}"*'
    return '"{}"'.format(index.searchable(term).replace('"', '""'))


def _with_synonyms(term: str) -> str:
    others = sorted(synonyms(term) - {term})
    return f"({' OR '.join(map(_phrase, [term, *others]))})" if others else _phrase(term)


def _records(archive: Archive, numbers: list[int]) -> list[Record]:
    rows = archive.db.execute(f"SELECT number, document FROM records WHERE number {IN_LIST}", (json.dumps(numbers),))
    documents = dict(rows.fetchall())
    return [Record.model_validate_json(documents[number]) for number in numbers]
