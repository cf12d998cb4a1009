"""Walks XML that arrives in chunks, and steps over what it does not want at the speed of `bytes.find`.

A save is nine parts scenery to one part history, and no parser is quick enough to read the scenery too.
"""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from ingest.unpack import CUT_OFF, Unreadable

Element = etree._Element

MAX_DEPTH = 256  # libxml2's own limit, which holds for all that we parse.
MAX_ENTRY_BYTES = 8 << 20
TOO_DEEP = f"it nests elements deeper than the limit of {MAX_DEPTH} levels"
_TOO_LONG = f"one of its entries is longer than the limit of {MAX_ENTRY_BYTES >> 20} MB"

_TAG = re.compile(rb"<(/?)([^\s/<>]+)[^<>]*>")
_REST_OF_TAG = re.compile(rb"(?:\s[^<>]*)?(?<!/)>")
_LIST_TAG = re.compile(rb"<(/?)li" + _REST_OF_TAG.pattern)
_ASIDE = re.compile(rb"<(?=[!?])(?:!--.*?-->|\?.*?\?>|!\[CDATA\[(.*?)]]>|(.+))", re.DOTALL)
_PLUNGE = re.compile(rb"[^<]{0,200}+(?:<[^/<>]++>[^<]{0,2000}+){%d}" % MAX_DEPTH)
_PROBE_BYTES = 1 << 13
_PARSER = etree.XMLParser(resolve_entities=False, no_network=True, remove_blank_text=True, collect_ids=False)


class Damaged(Exception):
    """One entry cannot be read. The rest of the save can."""


def parse(raw: bytes) -> Element:
    try:
        return etree.fromstring(raw, _PARSER)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            raise Unreadable(TOO_DEEP) from error
        raise Damaged("its XML is broken") from error


def parse_without(raw: bytes, bulky: Iterable[bytes]) -> Element:
    """Parses an entry less some large parts that we never read."""
    lean = raw
    for name in bulky:
        start = lean.find(b"<%b>" % name)
        if start >= 0 and (end := lean.find(b"</%b>" % name, start)) >= 0:
            lean = lean[:start] + lean[end + len(name) + 3 :]
    try:
        return parse(lean)
    except Damaged:  # One of them held a namesake, and so was cut short.
        return parse(raw)


def fields(element: Iterable[Element] | None) -> dict[str, str]:
    """The children that hold text. The game leaves out a value at its default, and writes "null" for no reference."""
    if element is None:
        return {}
    return {child.tag: text for child in element if (text := child.text) and text != "null"}  # type: ignore[misc]


def by_tag(elements: Iterable[Element]) -> dict[str, Element]:
    return {element.tag: element for element in elements}  # type: ignore[misc]


def plain_chunks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The same XML with no tag split between chunks, and with every "<" the start of a real tag."""
    held = b""
    for chunk in chunks:
        chunk, held = held + chunk, b""
        if _has_aside(chunk):
            chunk, held = _without_asides(chunk)
        last = chunk.rfind(b"<")
        if last >= 0 and chunk.find(b">", last) < 0:
            chunk, held = chunk[:last], chunk[last:] + held
        if len(held) > MAX_ENTRY_BYTES:
            raise Unreadable(_TOO_LONG)
        # What we step over is never built, so a spot check for runaway nesting is enough there.
        if any(_PLUNGE.match(chunk, place) for place in range(0, len(chunk), _PROBE_BYTES)):
            raise Unreadable(TOO_DEEP)
        yield chunk
    if held:
        raise Unreadable(CUT_OFF)


def _has_aside(chunk: bytes) -> bool:
    # Looking for one rare byte is some thirty times as quick as looking for two.
    return any((at := chunk.find(mark)) >= 0 and chunk.find(b"<" + mark, max(at - 1, 0)) >= 0 for mark in (b"!", b"?"))


def _without_asides(chunk: bytes) -> tuple[bytes, bytes]:
    """Drops XML comments and instructions, and escapes CDATA. Also returns any that is unfinished."""
    unfinished = b""

    def replacement(aside: re.Match[bytes]) -> bytes:
        nonlocal unfinished
        unfinished = aside[0] if aside[2] else b""
        if unfinished[:9].upper() == b"<!DOCTYPE":
            raise Unreadable("it has a DOCTYPE, which no RimWorld save has")
        return (aside[1] or b"").replace(b"&", b"&amp;").replace(b"<", b"&lt;").replace(b">", b"&gt;")

    return _ASIDE.sub(replacement, chunk), unfinished


def _tags_named(name: bytes, chunk: bytes, position: int) -> Iterator[tuple[bool, int]]:
    """Whether each tag of this name opens an element, and where it ends. An empty element's tag is left out."""
    if name == b"li":  # Two letters turn up in too many words to search for them bare.
        yield from ((not tag[1], tag.end()) for tag in _LIST_TAG.finditer(chunk, position))
        return
    while (found := chunk.find(name, position)) >= 0:
        position = found + len(name)
        opens = chunk.endswith(b"<", 0, found)
        if (opens or chunk.endswith(b"</", 0, found)) and (rest := _REST_OF_TAG.match(chunk, position)):
            yield opens, rest.end()


class Cursor:
    """A place in `plain_chunks`. After each name from `children`, enter, take or skip that element."""

    def __init__(self, chunks: Iterable[bytes], position: int = 0) -> None:
        self._chunks = iter(chunks)
        self._chunk = next(self._chunks, b"")
        self._passed = 0
        self._position = self._tag_start = position

    @property
    def tag_offset(self) -> int:
        """Where the last tag from `children` began, the parent's closing tag included."""
        return self._passed + self._tag_start

    @property
    def offset(self) -> int:
        return self._passed + self._position

    def starts_with(self, name: bytes) -> bool:
        """Enters the root element, if it is the first tag and has this name."""
        tag = _TAG.search(self._chunk)
        self._position = tag.end() if tag else 0
        return tag is not None and tag.groups() == (b"", name)

    def children(self, parent: bytes | None = None) -> Iterator[bytes]:
        """The name of each child with any content, up to the parent's closing tag."""
        while True:
            tag = _TAG.search(self._chunk, self._position)
            if tag is None:
                self._next_chunk()
                continue
            self._tag_start, self._position = tag.span()
            if tag[1]:
                if parent not in (None, tag[2]):
                    raise Unreadable(CUT_OFF)
                return
            if not tag[0].endswith(b"/>"):
                yield tag[2]

    def skip(self, name: bytes) -> None:
        for _ in self.spans(name):
            pass

    def take(self, name: bytes) -> bytes:
        """The whole element, with its own tags."""
        pieces = [self._chunk[self._tag_start : self._position]]
        size = 0
        for chunk, start, end in self.spans(name):
            pieces.append(chunk[start:end])
            if (size := size + end - start) > MAX_ENTRY_BYTES:
                raise Unreadable(_TOO_LONG)
        return b"".join(pieces)

    def spans(self, name: bytes) -> Iterator[tuple[bytes, int, int]]:
        """The rest of the element, a chunk at a time. A namesake inside it does not end it."""
        depth = 1
        while True:
            chunk, start = self._chunk, self._position
            for opens, end in _tags_named(name, chunk, start):
                depth += 1 if opens else -1
                if depth > MAX_DEPTH:
                    raise Unreadable(TOO_DEEP)
                if not depth:
                    self._position = end
                    yield chunk, start, end
                    return
            yield chunk, start, len(chunk)
            self._next_chunk()

    def ends_with(self, name: bytes) -> bool:
        """Runs to the end of the stream, and tells whether its last tag closes `name`."""
        last = self._chunk
        for chunk in self._chunks:
            if b"<" in chunk:
                last = chunk
        tag = _TAG.match(last, max(last.rfind(b"<"), 0))
        return tag is not None and tag.groups() == (b"/", name)

    def _next_chunk(self) -> None:
        chunk = next(self._chunks, None)
        if chunk is None:
            raise Unreadable(CUT_OFF)
        self._passed += len(self._chunk)
        self._chunk, self._position = chunk, 0
