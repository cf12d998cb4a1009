"""A special edition as one file or as a poster, and the whole run as a book."""

from frontpage.book import book
from frontpage.specials import special_alone
from newsroom.archive.database import Archive
from newsroom.gazette.source import reading
from studio_schemas.columns import Special


def special_html(archive: Archive, special: Special) -> str:
    with reading(archive) as source:
        return special_alone(source, special)


def special_poster(archive: Archive, special: Special) -> bytes:
    from frontpage.png.poster import poster

    with reading(archive) as source:
        return poster(source, special)


def book_html(archive: Archive) -> str:
    with reading(archive) as source:
        return book(source)
