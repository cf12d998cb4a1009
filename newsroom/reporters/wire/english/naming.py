"""Refers to people as a story goes on: in full once, then by the name that the game shows, or by a safe pronoun."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from newsroom.assignments.chronicle import is_a_copy
from newsroom.reporters.wire.english.grammar import number, plural, uncapitalised
from newsroom.reporters.wire.english.phrasebook import tables
from newsroom.reporters.wire.plan.beats import Outline, distinct, with_details
from studio_schemas.catalogue.labels import with_article
from studio_schemas.names import short_names
from studio_schemas.pawn import Pawn
from studio_schemas.wording import listed

_A_PACK = 3
_PRONOUNS = {"Male": {"he": "he", "him": "him", "his": "his"}, "Female": {"he": "she", "him": "her", "his": "her"}}


class Naming:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        everyone = distinct(pawn for beat in with_details(chain(*outline.paragraphs)) for pawn in beat.pawns)
        self._short = short_names(pawn for pawn in everyone if pawn.named and not is_a_copy(pawn))
        self._kinds = Counter(_kind(pawn) for pawn in everyone if not pawn.humanlike)
        self._read = ""
        self._first_names = Counter(pawn.name.split()[0] for pawn in everyone)
        self.mentions: Counter[str] = Counter()
        self._latest_of_a_kind: dict[str, Pawn] = {}
        # Those in the sentence before, and so far in this one.
        self._before: list[Pawn] = []
        self._now: list[Pawn] = []
        # Those who were last mentioned as one of several.
        self._in_a_list: set[str] = set()
        self._set_aside: set[str] = set()
        # A reader cannot tell a colonist's sex from the name, and learns it from a pronoun.
        self._sex_is_known: set[str] = set()
        # The last person mentioned, if that was by a pronoun, which then goes on meaning them.
        self._latest_pronoun: Pawn | None = None

    def next_sentence(self, is_new_paragraph: bool) -> None:
        self._before, self._now = [] if is_new_paragraph else self._now, []
        self._in_a_list |= self._set_aside
        self._set_aside = set()

    def short(self, pawn: Pawn) -> str:
        if is_a_copy(pawn) and not self._outline.introductions.get(pawn.id):
            return f"the duplicate {pawn.short_name}"
        if pawn.id in self._outline.namesakes and pawn.humanlike:
            return pawn.name
        short = self._short.get(pawn.id, pawn.short_name)
        first_name = pawn.name.split()[0]
        # Someone who goes by a surname that another has too is given in full only once.
        is_known_by_now = short == pawn.name != pawn.short_name and self.mentions[pawn.id] > 1
        return first_name if is_known_by_now and self._first_names[first_name] == 1 else short

    def name(self, pawn: Pawn, in_full: bool = False) -> str:
        is_first = not self.mentions[pawn.id]
        self.mention(pawn)
        if not pawn.named or _goes_by_a_number(pawn):
            return self._creature(pawn, is_first)
        # "Harper #114" is a serial number, and "Adaline 'Ada' Voss" is a mouthful.
        is_plain = pawn.short_name in pawn.name.split() and "#" not in pawn.name and "'" not in pawn.name
        is_star = any(pawn is star for star in self._outline.stars)
        return pawn.name if is_first and in_full and is_star and is_plain and not is_a_copy(pawn) else self.short(pawn)

    def _creature(self, pawn: Pawn, is_first: bool) -> str:
        """ "The wolf" is always the wolf that was last mentioned."""
        kind = _kind(pawn)
        latest, self._latest_of_a_kind[kind] = self._latest_of_a_kind.get(kind), pawn
        if latest is None and self._kinds[kind] == 1 and self._has_read_of_one(kind):
            return f"the {kind}"
        if latest is None:
            return f"the colony's {kind}" if pawn.ever_colonist and pawn.being == "machine" else with_article(kind)
        if is_first and pawn.ever_colonist and not latest.ever_colonist:
            return f"one of the colony's {plural(kind)}"
        noun = kind.split()[-1] if kind.split()[-1] in tables()["creatures"]["short"].split() else kind
        if latest is not pawn and self._kinds[kind] >= _A_PACK and not pawn.ever_colonist:
            return f"one of the {plural(noun)}"
        return f"the {noun}" if latest is pawn else f"another {kind}" if is_first else with_article(kind)

    def _has_read_of_one(self, kind: str) -> bool:
        """As opposed to "raccoons"."""
        return re.search(rf"\b{re.escape(kind)}\b", self._read) is not None

    def names(self, pawns: Sequence[Pawn]) -> str:
        """Creatures without names of their own are counted by kind."""
        named = [pawn for pawn in pawns if pawn.named and not _goes_by_a_number(pawn)]
        kinds = Counter(_kind(pawn) for pawn in pawns if all(pawn is not other for other in named))
        herds = [
            with_article(kind) if count == 1 else f"{number(count)} {plural(kind)}" for kind, count in kinds.items()
        ]
        words = listed([*map(self.name, named), *herds])
        self._in_a_list |= {pawn.id for pawn in named}
        return words

    def pronoun(self, pawn: Pawn, case: str, company: Sequence[Pawn]) -> str | None:
        """Only for someone just mentioned by themselves, whom nobody else in view could be taken for."""
        is_here = self.is_in_this_sentence(pawn)
        in_view = self._now if is_here else [*self._before, *self._now]
        if (
            not pawn.named
            or _goes_by_a_number(pawn)
            or pawn.id in self._in_a_list
            or all(each is not pawn for each in in_view)
        ):
            return None
        if is_here and self._latest_pronoun is pawn and case != "his":
            return self.own_pronoun(pawn, case) if case == "him" or pawn.gender != in_view[0].gender else None
        # In "Bo locked him up", nobody takes "him" for Bo.
        doer = company[0] if case == "him" and self._now and self._now[-1] is company[0] else None
        doer = None if any(each is doer for each in self._before) else doer
        if case == "him" and is_here and company[0] is pawn and in_view[0] is not pawn:
            # The clause goes on with the sentence's subject.
            doer = in_view[0]
        others = [each for each in in_view if each is not pawn and each is not doer and each.named]
        if any(each.gender in (pawn.gender, None) for each in others):
            return None
        # A pronoun is taken for whoever last stood in the same place, unless its sex says otherwise.
        was_the_subject = in_view[0] is pawn
        if case == "he" and not is_here and any(each.named for each in self._now):
            return None
        is_expected = not others or (was_the_subject if case != "him" else not was_the_subject)
        return self.own_pronoun(pawn, case) if is_expected or pawn.id in self._sex_is_known else None

    def has_read(self, words: str) -> None:
        self._read += f" {words}"
        if words.lstrip().startswith("the man in black"):
            # He has no name yet, and would be taken for the next "he".
            self._before, self._now = [], []

    def set_aside(self, pawn: Pawn) -> None:
        """Someone who was named only to say who another is cannot be the next sentence's "she"."""
        self._set_aside.add(pawn.id)

    def was_one_of_several(self, pawn: Pawn) -> bool:
        return pawn.id in self._in_a_list

    def is_the_subject(self, pawn: Pawn) -> bool:
        return bool(self._now) and all(each is pawn for each in self._now)

    def is_in_this_sentence(self, pawn: Pawn) -> bool:
        return any(each is pawn for each in self._now)

    def own_pronoun(self, pawn: Pawn, case: str) -> str | None:
        word = _PRONOUNS.get(pawn.gender or "", {}).get(case)
        if word:
            self.mention(pawn)
            self._sex_is_known.add(pawn.id)
            self._latest_pronoun = pawn
        return word

    def mention(self, pawn: Pawn) -> None:
        self.mentions[pawn.id] += 1
        self._now.append(pawn)
        self._latest_pronoun = None
        self._in_a_list.discard(pawn.id)


def has_pronouns(pawn: Pawn) -> bool:
    return pawn.gender in _PRONOUNS


def weapon_verb(weapon: str) -> str:
    """What one does to someone with it: "shot", "stabbed", or else just "hit"."""
    words = set(weapon.lower().replace("-", " ").split())
    return next((verb for verb, kinds in tables()["weapon_verbs"].items() if words & set(kinds.split())), "hit")


def _goes_by_a_number(pawn: Pawn) -> bool:
    return not pawn.humanlike and bool(pawn.species) and pawn.name[-1:].isdigit()


def _kind(pawn: Pawn) -> str:
    kind = uncapitalised(pawn.species or pawn.name)
    return kind if kind.isascii() else "animal"
