"""The picture that goes with a story. It is stored in the printed story, so later saves never change it."""

from typing import Literal

from pydantic import Field

from studio_schemas.base import Model
from studio_schemas.looks import Likeness

MOST_SITTERS = 3
# A "group" is one or more portraits side by side. The rest are for two.
Scene = Literal["group", "couple", "parted", "rivals"]


class Sitter(Likeness):
    mourned: bool = False


class Illustration(Model):
    scene: Scene = "group"
    sitters: list[Sitter] = Field(min_length=1, max_length=MOST_SITTERS)
    # The id of the record that it was composed for.
    record: str | None = None
