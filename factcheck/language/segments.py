"""Cuts a sentence at its marks and conjunctions, and before each new verb, keeping lists whole."""

from dataclasses import dataclass, field

from factcheck.language import words
from factcheck.language.phrases import Item, NounPhrase, as_token
from factcheck.language.tokens import Token

STOPS = frozenset(";.!?…:")
# These take a noun phrase as readily as a clause: "after the raid".
_ALSO_PREPOSITIONS = ("after", "before", "since", "until", "because")
# Before a subject and its verb, these are conjunctions: "as Bo left".
_ALSO_LINKS = ("as", "for", "like", "than")


@dataclass(slots=True, eq=False)
class Segment:
    # The marks and conjunctions before it.
    links: list[Token] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    # The phrase just before it, where it may tell of that: "a party thrown by Hope".
    antecedent: NounPhrase | None = None
    lacks_its_that: bool = False

    def linked_by(self, *wanted: str) -> Token | None:
        return next((link for link in self.links if link.word in wanted), None)

    @property
    def tokens(self) -> list[Token]:
        return [token for item in self.items for token in (item.tokens if isinstance(item, NounPhrase) else [item])]

    @property
    def phrases(self) -> list[NounPhrase]:
        return [item for item in self.items if isinstance(item, NounPhrase)]

    @property
    def verbs(self) -> list[Token]:
        return [item for item in self.items if isinstance(item, Token) and item.is_verb]

    @property
    def is_finite(self) -> bool:
        verbs = self.verbs
        return bool(verbs) and (verbs[0].is_finite or (verbs[0].tag == "base" and not self._opens_with("to")))

    @property
    def is_relative(self) -> bool:
        return self.lacks_its_that or any(link.word in words.RELATIVES or link.word == "that" for link in self.links)

    @property
    def is_subordinate(self) -> bool:
        return any(link.word in words.SUBORDINATORS or link.word == "as" for link in self.links)

    @property
    def starts_afresh(self) -> bool:
        return any(link.word in STOPS for link in self.links)

    @property
    def before_the_verb(self) -> list[NounPhrase]:
        """The phrases that could be its subject."""
        verbs = self.verbs
        leading = [each for each in self.phrases if not verbs or each.start < verbs[0].start]
        return [each for each in leading if not (each.preposition or each.describes or each.is_frequency)]

    def _opens_with(self, word: str) -> bool:
        return any(
            isinstance(item, Token) and item.word == word for item in self.items[: self.items.index(self.verbs[0])]
        )


def read_segments(items: list[Item]) -> list[Segment]:
    segments = [Segment()]
    index = 0
    while index < len(items):
        item, segment = items[index], segments[-1]
        end = index + 1
        if isinstance(item, NounPhrase):
            if not item.describes and _ends_an_opener(segment, item, items[end:]):
                descriptions = [each for each in segment.phrases if each.describes is item]
                segment.items = [each for each in segment.items if each not in descriptions]
                segments.append(segment := Segment(items=[*descriptions]))
            elif about := _told_of_without_a_link(segment, item, items[end:]):
                segments.append(segment := Segment(antecedent=about, lacks_its_that=True))
            elif _opens_a_clause_with_as(segment, item, items[end:]):
                segments.append(segment := Segment(links=[as_token(segment.items.pop())]))
                item.preposition = item.follows = None
            end = _end_of_list(items, index, segment)
            _mark_a_range(item, segment)
            segment.items += items[index:end]
        elif item.tag == "link" and not item.part_of and not item.senses:
            if segment.items:
                last = segment.items[-1]
                segments.append(Segment(antecedent=last if isinstance(last, NounPhrase) else None))
            segments[-1].links.append(item)
        elif item.is_verb and not item.part_of and _starts_a_clause(segment, item):
            segments.append(_split(segment, item))
        else:
            segment.items.append(item)
        index = end
    return [segment for segment in segments if segment.items]


def _significant(items: list[Item]) -> list[Item]:
    return [item for item in items if not (isinstance(item, Token) and item.tag in ("adverb", "time"))]


def _ends_an_opener(segment: Segment, phrase: NounPhrase, rest: list[Item]) -> bool:
    """ "After the raid Ada left" has no comma to say where the opening ends."""
    others = [each for each in segment.phrases if each.describes is not phrase]
    is_open = bool(segment.linked_by(*_ALSO_PREPOSITIONS)) and not segment.verbs and bool(others)
    return is_open and not phrase.preposition and as_token(next(iter(_significant(rest)), None)).is_finite


def _told_of_without_a_link(segment: Segment, subject: NounPhrase, rest: list[Item]) -> NounPhrase | None:
    """The woman, in "the woman he knifed"."""
    last, verb = segment.items[-1] if segment.items else None, as_token(next(iter(_significant(rest)), None))
    if not (isinstance(last, NounPhrase) and subject.head.word in ("he", "she", "they") and verb.is_verb):
        return None
    # In "after the raid he left" and "at the party he danced", it is no such clause.
    is_an_opener = not segment.verbs and (last.preposition or last.follows or segment.links)
    return last if last.head.is_noun and last.is_definite and not is_an_opener else None


def _opens_a_clause_with_as(segment: Segment, phrase: NounPhrase, rest: list[Item]) -> bool:
    """ "NO LUCK FOR BO AS TRADERS LEAVE"."""
    following = as_token(next(iter(_significant(rest)), None))
    is_after_a_fragment = (
        bool(segment.before_the_verb) and not segment.verbs and segment.items[-1] is phrase.preposition
    )
    return phrase.governor == "as" and is_after_a_fragment and (following.is_finite or following.tag == "base")


def _mark_a_range(phrase: NounPhrase, segment: Segment) -> None:
    """The two ends of "from jailbreak to building site" are a list, as each has a record of its own."""
    start = next(reversed(segment.phrases), None)
    is_a_spread = all(each.lemma in ("range", "run", "stretch", "go", "move") for each in segment.verbs[-1:])
    if start is None or not is_a_spread or (start.governor, phrase.governor) != ("from", "to"):
        return
    if all(each.head.is_noun and not (each.number or each.list_members or each.is_someone) for each in (start, phrase)):
        start.list_members = phrase.list_members = [start, phrase]


def _starts_a_clause(segment: Segment, verb: Token) -> bool:
    before = _significant(segment.items)
    if (
        before[1:]
        and as_token(before[-2]).is_auxiliary
        and isinstance(before[-1], NounPhrase)
        and before[-1].is_frequency
    ):
        # "Has three times called".
        before.pop()
    is_compared = verb.is_auxiliary and any(each.governor in ("than", "morethan") for each in segment.phrases)
    if not segment.verbs or is_compared:
        return False
    if isinstance(before[-1], Token):
        return verb.is_finite or not (before[-1].is_verb or before[-1].tag == "preposition" or before[-1].part_of)
    # "Did Ada marry Bo?"
    return verb.is_finite or not (segment.verbs[-1].is_auxiliary and not segment.before_the_verb)


def _split(segment: Segment, verb: Token) -> Segment:
    """A finite verb takes the phrase before it away for its subject. A participle only borrows it."""
    last = _significant(segment.items)[-1]
    phrase = last if isinstance(last, NounPhrase) else None
    while phrase and phrase.follows and phrase.governor == "of" and verb.is_finite:
        phrase = phrase.follows
    if not phrase or not verb.is_finite:
        return Segment(items=[verb], antecedent=phrase)
    is_interruption = not segment.is_finite or (segment.is_relative and not segment.linked_by(","))
    # "Eating raw food was the final straw".
    is_a_gerund = segment.verbs[0].tag == "ing" and not (segment.is_subordinate or phrase.is_name or phrase.is_definite)
    if is_interruption and (segment.before_the_verb or segment.is_relative or is_a_gerund):
        return Segment(items=[verb])
    first = next(each for each in segment.phrases if phrase in (each, each.describes, *each.list_members))
    cut = segment.items.index(first)
    fresh = Segment(items=[*segment.items[cut:], verb])
    del segment.items[cut:]
    if phrase.preposition and phrase.governor in _ALSO_LINKS and phrase.preposition in segment.items:
        segment.items.remove(phrase.preposition)
        fresh.links.append(phrase.preposition)
    for member in phrase.whole_list:
        member.preposition = member.follows = None
    return fresh


def _end_of_list(items: list[Item], start: int, segment: Segment) -> int:
    """A list runs to the phrase after its "and". If one starts here, its members are told so."""
    first = items[start]
    assert isinstance(first, NounPhrase)
    if first.describes or first.is_frequency:
        return start + 1
    members, joins, index = [first], list[str](), start + 1
    while "and" not in joins and "or" not in joins and "nor" not in joins:
        known = len(joins)
        while as_token(_at(items, index)).word in (",", "and", "or", "nor") and len(joins) < known + 2:
            joins.append(as_token(items[index]).word)
            index += 1
        member = _at(items, index)
        if isinstance(member, NounPhrase) and member.describes and member.describes in items[index:]:
            member = member.describes
            index = items.index(member, index)
        if len(joins) == known or not isinstance(member, NounPhrase) or member.is_frequency:
            return start + 1
        members.append(member)
        index += 1
    if not _is_a_list(members, joins, _significant(items[index:]), segment):
        return start + 1
    for member in members:
        member.list_members, member.preposition, member.follows = members, first.preposition, first.follows
    return index


def _at(items: list[Item], index: int) -> Item | None:
    return items[index] if index < len(items) else None


def _is_a_list(members: list[NounPhrase], joins: list[str], rest: list[Item], segment: Segment) -> bool:
    if members[0].is_name and members[-1].head.kind == "number" and as_token(_at(rest, 0)).tag == "preposition":
        # "One from Ada and two from Bo".
        return as_token(rest[0]).word == "of"
    # ", and relations with Tessel rose" is a new clause.
    hanging = ("of", "from", *(("with", "between", "in") if joins == [",", "and"] and segment.verbs else ()))
    while rest[1:] and as_token(rest[0]).word in hanging and isinstance(rest[1], NounPhrase):
        rest = rest[2:]
    if joins == [",", "and"] and segment.verbs and _has_a_verb_after_a_description(rest):
        return False
    following = as_token(_at(rest, 0))
    has_next_verb = following.is_finite or following.tag == "base"
    # In "the android who gave us rockets and cryptosleep died", the verb is the android's.
    is_inside = segment.is_relative and not segment.linked_by(",") and not any(each.is_someone for each in members)
    if has_next_verb and not is_inside and (segment.verbs or (members[0].preposition and "," in joins)):
        return False
    if any(member.head.word in ("he", "she", "they", "it", "we") for member in members[1:]) and segment.verbs:
        return False
    count = members[0].number
    if count and joins[0] == "," and count.value == len(members) - 1 and not any(each.number for each in members[1:]):
        # "Two projects, batteries and brewing".
        return False
    if len({member.is_name for member in members}) == 1:
        return True
    return "," not in joins and not (
        segment.verbs and (following.tag == "preposition" or (rest[:1] and isinstance(rest[0], NounPhrase)))
    )


def _has_a_verb_after_a_description(rest: list[Item]) -> bool:
    """As Otto has, in "Ada hit Bo, and Otto, 63, fell"."""
    commas = [index for index, each in enumerate(rest) if as_token(each).word == ","][:2]
    if len(commas) < 2 or commas[0] or any(as_token(each).is_verb for each in rest[: commas[1]]):
        return False
    return as_token(_at(rest, commas[1] + 1)).is_finite
