"""Where each page lives. A path is made from an id and never from a name, so it is safe and permanent."""

import hashlib
import re
from functools import lru_cache

from studio_schemas.screenshot import Screenshot


def story_path(story_id: str) -> str:
    return f"stories/{_stem(story_id)}.html"


def pawn_path(pawn_id: str) -> str:
    return f"people/{_stem(pawn_id)}.html"


def edition_path(number: int) -> str:
    return f"editions/{number}.html"


def special_path(special_id: str) -> str:
    return f"specials/{_stem(special_id.removeprefix('special-'))}.html"


def poster_path(special_id: str) -> str:
    return special_path(special_id).removesuffix("html") + "png"


def screenshot_path(screenshot: Screenshot) -> str:
    return f"screenshots/{screenshot.digest}.jpg"


def section_path(section: str) -> str:
    return f"sections/{section.lower()}.html"


@lru_cache(maxsize=8192)
def _stem(document_id: str) -> str:
    if re.fullmatch(r"(story|year)-[0-9]{1,20}|final", document_id):
        return document_id
    # Windows and macOS take ids that differ only in case for one file, and Windows has no file called "con".
    digest = hashlib.sha256(document_id.encode()).hexdigest()[:6]
    return f"{re.sub(r'[^a-z0-9]+', '-', document_id.lower())[:50]}-{digest}"
