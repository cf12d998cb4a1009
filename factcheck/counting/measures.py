"""Proves a comparison of two figures that are on file: ages, skills, and the amounts that letters give.

It goes by where the words stand. What comes before "than" is one side, and what comes after it is the other.
"""

from itertools import pairwise
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.amounts import agrees
from factcheck.evidence.backing import backs, stand_ins
from factcheck.evidence.receipt import NOBODY, Receipt, in_order
from factcheck.language import words
from factcheck.language.clauses import Clause
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words import absolutes
from studio_schemas.names import fold
from studio_schemas.pawn import Pawn

_HIGHER, _LOWER = words.word_set(absolutes.HIGHER), words.word_set(absolutes.LOWER)
_HIGHEST, _LOWEST = words.word_set(absolutes.HIGHEST), words.word_set(absolutes.LOWEST)
_LEVEL = words.word_set(absolutes.LEVEL)
_OF_AGE = words.word_set(absolutes.OF_AGE)
_OF_SIZE = words.word_set(absolutes.OF_SIZE)
_MARKERS = _HIGHER | _LOWER | _HIGHEST | _LOWEST | _LEVEL
_THAN = absolutes.THAN.split()
_ENDS = {"earlier": 0, "first": 0, "former": 0, "previous": 0, "later": -1, "second": -1, "latter": -1, "latest": -1}
_OF_PLACE = ("above", "below", "behind", "beneath")
_QUALITIES = ("awful", "poor", "normal", "good", "excellent", "masterwork", "legendary")
_MAX_SKILL = 20


class Measure(NamedTuple):
    """A skill that is not among a pawn's best is only known to be no higher than those."""

    least: float
    most: float
    wording: str


class Comparison(NamedTuple):
    marker: Token
    holds: bool
    answer: str
    # The words that went into it. None if the clause's own figures are compared, which the other rules then check.
    spent: frozenset[Token] | None = frozenset()


def compare(claim: Claim, clause: Clause) -> Comparison | None:
    """None for a clause that compares no such figures."""
    for marker in (each for each in clause.tokens if _key(each) or each.word in ("as", "age")):
        sides = ComparedSides(claim, clause, marker)
        if found := sides.of_people() or sides.of_stated_figures() or sides.of_letters():
            return found
    return None


def _key(token: Token) -> str:
    return next((each for each in (token.word, token.lemma) if each in _MARKERS and not token.literal), "")


class ComparedSides:
    def __init__(self, claim: Claim, clause: Clause, marker: Token) -> None:
        self._claim, self._clause, self._marker, self._key = claim, clause, marker, _key(marker)
        self._sign = (self._key in _HIGHER | _HIGHEST) - (self._key in _LOWER | _LOWEST)
        index = claim.tokens.index(marker)
        self._multiple = next(
            (each for each in claim.tokens[max(index - 2, 0) : index] if self._multiplies(each)), None
        )
        closing = ("as",) if marker.word == "as" else _THAN
        later = claim.tokens[index + (marker.word == "as") :]
        self._than = next((each for each in later if each.word in closing), None)
        # In "nine years his junior", the other side comes first.
        owner = clause.before(marker) if marker.word in _OF_AGE and clause.before(marker).possessive else None
        pivot = self._than or owner or marker
        stops = [each.start for each in claim.tokens if each.word in (";", ":", ".", "but", "while")]
        first = max((each for each in stops if each < marker.start), default=0)
        last = min((each for each in stops if each > pivot.start), default=len(claim.text))
        self._left = [each for each in claim.tokens if first <= each.start < pivot.start]
        self._right = [each for each in claim.tokens if pivot.start <= each.start < last]

    def _multiplies(self, token: Token) -> bool:
        is_a_factor = token.word in ("twice", "double", "half", "thrice") or self._clause.after(token).word == "times"
        return token.kind == "number" and is_a_factor and self._marker.word in ("as", "age")

    def of_people(self) -> Comparison | None:
        marker, is_ranked = self._marker, self._key in _HIGHEST | _LOWEST
        is_of_age = marker.word in _OF_AGE or (marker.word == "as" and self._clause.after(marker).word in _OF_AGE)
        skills = [self._skill_in(side) for side in (self._left[::-1], self._right)]
        if not (is_of_age or any(skills)) or not self._is_a_comparison(is_of_age):
            return None
        own, other = self._holders(), self._people_in(self._right)[:1]
        if not other and own:
            # "Twelve years his senior" is not his own.
            bearers = (self._claim.references.bearers.get(each, NOBODY) - {own[0].id} for each in self._right)
            other = next((self._claim.pawns(each) for each in bearers if len(each) == 1), [])
        if not other and is_of_age and not is_ranked:
            # "The elder of the two".
            other = [
                each
                for each in self._claim.pawns(each.record.pawn_ids[0] for each in self._profiles())
                if each not in own
            ]
        if is_ranked and (self._clause.after(marker).word == "skills" or not own):
            return None
        profiled = {each.record.pawn_ids[0] for each in self._profiles(*self._claim.story.cited)}
        if not own or any(pawn.id not in profiled for pawn in (*own, *([] if is_ranked else other))):
            return Comparison(marker, False, "Each of them needs their profile cited.")
        labels = [None if is_of_age else skills[side] or skills[1 - side] for side in (0, 1)]
        ours = [self._measure(pawn, labels[0]) for pawn in own]
        theirs = self._field(own, labels[0]) if is_ranked else [self._measure(each, labels[1]) for each in other or own]
        holds = bool(theirs) and all(self._holds(one, two) for one in ours for two in theirs)
        holds = holds and (is_ranked or self._has_its_figures(ours[0], theirs[0]))
        holds = holds and (not is_ranked or self._has_its_group(ours[0], len(own) + len(theirs)))
        shown = sorted(dict.fromkeys((*ours, *theirs)), key=lambda each: (each not in ours, -self._sign * each.most))
        answer = f"On file, {', and '.join(each.wording for each in shown[:4])}."
        spent = {each for each in self._clause.tokens if each.word in _OF_AGE or _key(each) or self._skill_in([each])}
        return Comparison(marker, holds, answer, frozenset(spent))

    def _is_a_comparison(self, is_of_age: bool) -> bool:
        """ "At the age of", "her older brother" and "served as cook" are not."""
        marker = self._marker
        if marker.word == "age":
            return self._multiple is not None or self._clause.before(marker).word == "same"
        if marker.word == "as":
            return (
                self._than is not None and self._claim.tokens.index(self._than) - self._claim.tokens.index(marker) < 5
            )
        if words.may_be(marker.word, "adjective", "er") or marker.word in ("more", "less", "elder"):
            is_of_two = is_of_age and self._clause.after(marker).word == "of"
            return self._than is not None or is_of_two
        if marker.word in ("senior", "junior"):
            return any(each.is_mention for each in self._right)
        has_two_skills = len({self._skill_in([each]) for each in (*self._left, *self._right)} - {None}) > 1
        is_of_standing = all(each.is_standing_fact for each in self._claim.receipts)
        return self._key in _HIGHEST | _LOWEST or is_of_standing or has_two_skills

    def _profiles(self, *besides: Receipt) -> list[Receipt]:
        return [each for each in (*self._claim.receipts, *besides) if each.record.kind == "profile"]

    def _skill_in(self, tokens: list[Token]) -> str | None:
        if not self._profiles():
            return None
        labels = self._claim.story.directory.skills
        said = (each for each in tokens if each.is_content and not each.word.startswith("skill"))
        return next((min(found) for each in said if (found := labels & (labels & {each.word} or _alike(each)))), None)

    def _people_in(self, tokens: list[Token]) -> list[Pawn]:
        bearers = (self._claim.references.bearers.get(each, NOBODY) for each in tokens)
        found = (self._claim.pawns(each)[0] for each in bearers if len(each) == 1 and self._claim.pawns(each))
        return list({pawn.id: pawn for pawn in found}.values())

    def _holders(self) -> list[Pawn]:
        subject = self._people_in([token for each in self._clause.subject for token in each.tokens])
        if not subject:
            # "His skill is higher than Jude's" is not Jude's.
            rivals = {pawn.id for pawn in self._people_in(self._right)}
            bearers = (self._claim.references.bearers.get(each, NOBODY) - rivals for each in self._left)
            subject = next((self._claim.pawns(each) for each in bearers if len(each) == 1), [])
        anywhere = self._people_in(self._left)[:1] or self._people_in(self._claim.tokens)[:1]
        only_profile = self._claim.pawns({each.record.pawn_ids[0] for each in self._profiles()})
        return subject or anywhere or (only_profile if len(only_profile) == 1 else [])

    def _measure(self, pawn: Pawn, skill: str | None) -> Measure:
        if skill is None:
            if pawn.age is None:
                return Measure(0, float("inf"), f"{pawn.short_name} has no age")
            return Measure(pawn.age, pawn.age, f"{pawn.short_name} is {pawn.age}")
        levels = {each.label.lower(): each.level for each in pawn.skills}
        if skill in levels:
            return Measure(levels[skill], levels[skill], f"{pawn.short_name} has {skill} {levels[skill]}")
        most = min(levels.values(), default=_MAX_SKILL)
        return Measure(0, most, f"{pawn.short_name} has {skill} {most} at most")

    def _field(self, own: list[Pawn], skill: str | None) -> list[Measure]:
        """What "the oldest" and "her best" are ranked against."""
        clause, marker = self._clause, self._marker
        if skill and (clause.before(marker).is_mention or clause.after(marker).word in ("at", "skill")):
            others = [each.label.lower() for each in own[0].skills if each.label.lower() != skill]
            return [self._measure(own[0], each) for each in others]
        cited = self._claim.pawns({each.record.pawn_ids[0] for each in self._profiles()})
        is_of_those_cited = cited[1:] and not clause.has("colony", "colonist", "colonists", "our", "onrecord")
        everyone = [each for each in self._claim.story.directory.pawns.values() if each.status == "colonist"]
        return [self._measure(each, skill) for each in (cited if is_of_those_cited else everyone) if each not in own]

    def _holds(self, one: Measure, other: Measure) -> bool:
        if self._clause.has(*words.NEGATORS):
            return self._sign != 0 and (one.most <= other.least if self._sign > 0 else one.least >= other.most)
        if self._sign:
            return one.least > other.most if self._sign > 0 else one.most < other.least
        if one.least != one.most or other.least != other.most:
            return False
        if factor := self._multiple:
            return other.least > 0 and any(
                agrees(self._clause, factor, ratio)
                for ratio in (one.least / other.least, round(one.least / other.least, 1))
            )
        return one.least == other.least

    def _has_its_figures(self, one: Measure, other: Measure) -> bool:
        clause = self._clause
        numbers = [each for each in clause.tokens if each.kind in ("number", "age") and each is not self._multiple]
        numbers = [each for each in numbers if (clause.before(each).word, each.word) != ("the", "two")]
        if len(numbers) == 2 and clause.after(numbers[0]).word in ("to", "against"):
            # "17 against 9".
            return agrees(clause, numbers[0], one.least) and agrees(clause, numbers[1], other.least)
        for number in numbers:
            is_the_gap = clause.after(number).lemma in ("year", "point", "level") or clause.before(number).word == "by"
            figure = abs(one.least - other.least) if is_the_gap else (one if number in self._left else other).least
            if not agrees(clause, number, figure):
                return False
        return not any(each.time and each.time.kind == "length" for each in clause.tokens)

    def _has_its_group(self, own: Measure, size: int) -> bool:
        """ "At 26, the youngest of the three"."""
        numbers = (each for each in self._clause.tokens if each.kind in ("number", "age"))
        return all(
            each.value == (size if self._clause.before(each).word == "the" else own.least)
            or (each.value == own.least and each.kind == "age")
            for each in numbers
        )

    def of_stated_figures(self) -> Comparison | None:
        """ "Relations reached 96, higher than the 41 with the tribe"."""
        ours, theirs = ([each for each in side if each.kind == "number"] for side in (self._left, self._right))
        is_a_bound = self._than is not None and self._claim.tokens.index(self._than) + 1 in map(
            self._claim.tokens.index, theirs
        )
        if self._key in _OF_PLACE and theirs and not self._than and self._clause.after(self._marker).word == "the":
            return self._of_figures(ours, theirs)
        return (
            self._of_figures(ours, theirs)
            if self._key in _OF_SIZE and self._than and theirs and not is_a_bound
            else None
        )

    def _of_figures(self, ours: list[Token], theirs: list[Token]) -> Comparison | None:
        if not ours:
            return self.of_letters(theirs[0]) or Comparison(self._marker, False, "Give both figures.")
        holds = (ours[-1].value - theirs[0].value) * self._sign > 0 and not self._clause.has(*words.NEGATORS)
        return Comparison(self._marker, holds, f"The figures are {ours[-1].value:g} and {theirs[0].value:g}.", None)

    def of_letters(self, stated: Token | None = None) -> Comparison | None:
        """ "The later outbreak struck more people than the one on Day 31"."""
        letters = in_order([each for each in self._claim.receipts if _size(each, is_a_level=True) is not None])
        if not ((stated or (self._key in _OF_SIZE | {"better", "worse"} and self._than)) and letters[1:]):
            return None
        ours, theirs = (_meant(side, letters) for side in (self._left, self._right))
        ours, theirs = (
            ours or [each for each in letters if each not in theirs],
            theirs or [each for each in letters if each not in ours],
        )
        if len(ours) != 1 or len(theirs) != 1 or ours == theirs:
            return None
        is_a_level = self._key in ("higher", "lower", *_OF_PLACE)
        one, other = (_size(each[0], is_a_level) or 0 for each in (ours, theirs))
        holds = (one - other) * self._sign > 0 and not self._clause.has(*words.NEGATORS)
        figures = (each for each in self._clause.tokens if each.kind == "number" and not each.ordinal)
        holds = holds and all(each is stated and each.value == other for each in figures)
        answer = f"{ours[0].record.id} gives {one:g}, and {theirs[0].record.id} gives {other:g}."
        return Comparison(self._marker, holds, answer, frozenset([self._marker]))


def _alike(token: Token) -> frozenset[str]:
    return stand_ins(token.word, "noun")


def _meant(side: list[Token], letters: list[Receipt]) -> list[Receipt]:
    """Those that the side's days and words pick out. It is none if nothing in it tells them apart."""
    found = letters
    for token in side:
        if token.time and token.time.kind == "on":
            return [each for each in found if each.day in token.time.values] or letters
        if token.word in _ENDS:
            return [letters[_ENDS[token.word]]]
        if token.kind == "quote":
            found = [each for each in found if token.word in fold(each.record.english_text)] or found
        elif token.kind == "person":
            found = [each for each in found if token.bearers & each.cast] or found
        elif token.is_content or token.kind == "place":
            found = [each for each in found if backs(each, token)] or found
    return found if len(found) < len(letters) else []


def _size(letter: Receipt, is_a_level: bool) -> float | None:
    if (quality := letter.record.details.get("quality")) in _QUALITIES:
        return _QUALITIES.index(quality or "")
    if not (letter.is_notice and letter.amounts):
        return None
    for old, new in pairwise(letter.amounts):
        if (old.preposition, new.preposition) == ("from", "to"):
            return new.value if is_a_level else abs(new.value - old.value)
    return letter.amounts[0].value
