"""A story before it has any words: its shape, its news, its cast, and what else it needs to tell."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from newsroom.assignments.background import Background
from newsroom.assignments.episodes import Episode
from newsroom.assignments.lately import Lately
from newsroom.assignments.occasion import Occasion
from newsroom.assignments.patterns import Casting
from newsroom.assignments.shapes import PLAIN, Shape
from studio_schemas.pawn import Pawn

_BIG_ENOUGH = 45


class Surroundings(NamedTuple):
    # All that the story needs besides its core.
    occasions: list[Occasion]
    # Those of them that led to the core, those that came of it, and those that explain or end something else.
    causes: list[Occasion] = []
    effects: list[Occasion] = []
    explanations: list[Occasion] = []


@dataclass(eq=False)
class Lead:
    shape: Shape
    # The news itself.
    main: Occasion
    # Most leads are never worth a look, so this is called only when needed.
    look_around: Callable[["Lead"], Surroundings]
    cast: Casting = field(default_factory=dict)
    steps: tuple[list[Occasion], ...] = ()
    episode: Episode | None = None
    # How many stories of this shape the chronicle holds that are as good.
    rivals: int = 1
    # Filled in by `LeadFinder.background`.
    background: list[Background] | None = None
    lately: list[Lately] = field(default_factory=list)

    @cached_property
    def surroundings(self) -> Surroundings:
        return self.look_around(self)

    @property
    def context(self) -> list[Occasion]:
        return self.surroundings.occasions

    @cached_property
    def chain(self) -> set[Occasion]:
        return {*self.surroundings.causes, *self.surroundings.effects, *self.surroundings.explanations}

    @cached_property
    def core(self) -> list[Occasion]:
        return list(dict.fromkeys([self.main, *(each for step in self.steps for each in step if not each.is_fact)]))

    @property
    def news(self) -> list[Occasion]:
        """What no later story can be about. A death that is only the start of this one is still owed its own."""
        return [each for each in self.core if each.topic != "death" or self.main.topic == "death" or self.episode]

    @property
    def heart(self) -> Occasion:
        """The biggest thing in a story that turns on a small one, and otherwise its news."""
        is_big = self.main.value >= _BIG_ENOUGH or self.main.topic == "death"
        return self.main if is_big else max(self.core, key=lambda each: each.value)

    @cached_property
    def occasions(self) -> list[Occasion]:
        """Nothing is there twice, both by itself and as part of something that sums it up."""
        everything = list(dict.fromkeys([*self.core, *self.context]))
        in_full = {*self.core, *(self.episode.occasions if self.episode else ())}
        sums = [each for each in everything if each in self.core or in_full.isdisjoint(each.restates)]
        summed_up = {part for each in sums for part in each.restates}
        return [each for each in sums if each in self.core or each not in summed_up]

    @property
    def stars(self) -> list[Pawn]:
        if self.shape.key == PLAIN:
            return [pawn for pawn in (self.main.subject, self.main.object) if pawn and pawn.named]
        if self.shape.stars == "*":
            subjects = (each.subject for each in self.steps[self.shape.main])
            return list({id(pawn): pawn for pawn in subjects if pawn}.values())
        return [self.cast[letter] for letter in self.shape.stars if letter in self.cast and self.cast[letter].named]


def list_of(shape: Shape, main: Occasion, others: list[Occasion]) -> Lead:
    """A lead that tells these and nothing else."""
    return Lead(shape, main, lambda _: Surroundings(others))
