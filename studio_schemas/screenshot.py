from pydantic import Field

from studio_schemas.base import Model


class Screenshot(Model):
    """The player's own picture for a story. The archive keeps the image itself, under its digest."""

    digest: str = Field(pattern="^[0-9a-f]{16}$")
    width: int
    height: int
    caption: str = ""
    # If it came after the story was printed.
    added_on_day: int | None = None
