"""Puts a sentence's segments together, so that each of the results is one clause."""

from typing import NamedTuple

from factcheck.language import words
from factcheck.language.clauses import ClauseKind
from factcheck.language.phrases import NounPhrase, as_token
from factcheck.language.segments import Segment
from factcheck.language.tokens import Token

SET_OFF = (",", "(", "—", "--", "-")
_ANOTHER_EVENT = ("later", "earlier", "not", "again", "then", "latest")


class Assembled(NamedTuple):
    kind: ClauseKind
    segment: Segment


def assemble(segments: list[Segment]) -> list[Assembled]:
    assembly = _Assembly()
    for index, segment in enumerate(segments):
        assembly.add(segment, segments[index + 1 :])
    assembly.stop_waiting()
    return assembly.done


class _Assembly:
    def __init__(self) -> None:
        self.done: list[Assembled] = []
        # Words that still wait for their verb: "Harper", in "Harper, an android, was killed".
        self._waiting: Segment | None = None

    def stop_waiting(self) -> None:
        if self._waiting:
            self.done.append(Assembled("fragment", self._waiting))
        self._waiting = None

    def add(self, segment: Segment, rest: list[Segment]) -> None:
        if segment.starts_afresh:
            self.stop_waiting()
        if segment.verbs or segment.is_subordinate:
            self._add_a_clause(segment, rest)
            return
        last = self.done[-1] if self.done else None
        if last and last.kind == "description" and segment.antecedent in last.segment.phrases:
            # "Mal, 27, a founder".
            segment.antecedent = last.segment.antecedent
        host = segment.antecedent
        while host and not host.is_someone and host.governor in ("of", "from"):
            # "Bo of that tribe, 35".
            host = host.follows
        if host and host.is_name and all(each.kind in ("number", "age") for each in segment.tokens):
            segment.antecedent = host
        if _is_a_description(segment, is_before_the_verb=self._waiting is not None):
            self.done.append(Assembled("description", segment))
        elif self._waiting or self._leads_in(segment, rest):
            self._waiting = _joined(self._waiting, segment) if self._waiting else segment
        elif last and _rounds_out(segment, last.segment):
            main = max((place for place, each in enumerate(self.done) if each.kind != "description"), default=-1)
            self.done[main] = self.done[main]._replace(segment=_joined(self.done[main].segment, segment))
        else:
            stands_alone = segment.linked_by(*".!?") or any(each.head.kind == "quote" for each in segment.phrases)
            self.done.append(Assembled("elliptical" if last and not stands_alone else "fragment", segment))

    def _add_a_clause(self, segment: Segment, rest: list[Segment]) -> None:
        """The waiting words go with it, unless it only interrupts them."""
        waiting = self._waiting
        if waiting:
            is_an_aside = segment.is_relative or segment.is_subordinate or not segment.is_finite
            has_a_later_home = _main_clause_in(rest) or (waiting.before_the_verb and segment.is_finite)
            if not (is_an_aside and has_a_later_home):
                segment, self._waiting = _joined(waiting, segment), None
        self.done.append(Assembled("full" if segment.verbs else "fragment", segment))

    def _leads_in(self, segment: Segment, rest: list[Segment]) -> bool:
        """Whether a part with no verb belongs to what follows it."""
        if not (main := _main_clause_in(rest)):
            return False
        if _is_dated_news(segment) and any(each.time and each.time.kind in ("on", "since") for each in main.tokens):
            # "Tame on Day 58, shot dead on Day 59".
            return False
        is_joined = main.linked_by(*words.COORDINATORS) is not None
        has_had_a_main_clause = any(each.is_finite and not each.is_subordinate for _, each in self.done)
        if segment.starts_afresh or not has_had_a_main_clause:
            return not is_joined or all(each.is_name for each in segment.before_the_verb)
        return segment.linked_by(*words.COORDINATORS) is not None and not is_joined


def _is_dated_news(segment: Segment) -> bool:
    is_absolute = segment.tokens[0].word == "with" and segment.tokens[-1].time is not None
    is_news = any(each.senses or (each.is_content and each.word.endswith("ed")) for each in segment.tokens)
    return is_absolute or (is_news and any(each.time for each in segment.tokens))


def _main_clause_in(segments: list[Segment]) -> Segment | None:
    for segment in segments:
        if segment.starts_afresh:
            break
        if segment.is_finite and not (segment.is_relative or segment.is_subordinate):
            return segment
    return None


def _is_a_description(segment: Segment, is_before_the_verb: bool) -> bool:
    """ "Ada, 31,", "Bo, a founder,", "Cy, drunk,"."""
    first, holder = segment.items[0], segment.antecedent
    if as_token(first).word in ("also", "now") and segment.items[1:] and isinstance(segment.items[1], NounPhrase):
        first = segment.items[1]
    if not (holder and holder.is_someone and all(link.word in SET_OFF for link in segment.links)):
        return False
    if isinstance(first, Token):
        is_an_adjective = any(token.tag == "complement" for token in segment.tokens[:2])
        return is_an_adjective and holder.is_name and (is_before_the_verb or first.word == "now")
    # In "to the raiders, a warning came", nobody is being described.
    ends_an_opener = is_before_the_verb and holder.preposition and not (holder.is_name or holder.follows)
    if first.is_name or first.is_frequency or first.describes or ends_an_opener:
        return False
    if not is_before_the_verb and first.is_definite and segment.before_the_verb[1:] and not first.list_members:
        # "The groom was a cook, the bride a spy".
        return False
    is_an_age = first.head.kind == "age" or segment.tokens == [first.number]
    return is_before_the_verb or is_an_age or first.is_someone or not words.is_english(first.head.word)


def _rounds_out(segment: Segment, previous: Segment) -> bool:
    """Whether a trailing part with no verb only adds to the last event, and tells of no other."""
    if (
        segment.starts_afresh
        or segment.linked_by("then")
        or any(each.word in _ANOTHER_EVENT for each in segment.tokens)
    ):
        return False
    if all(any(token.time for token in each.tokens) for each in (segment, previous)):
        return False
    if all(any(phrase.number for phrase in each.phrases) for each in (segment, previous)):
        return False
    return not segment.before_the_verb and not (segment.phrases and segment.linked_by(*words.COORDINATORS))


def _joined(first: Segment, second: Segment) -> Segment:
    if not first.verbs and first.before_the_verb and second.before_the_verb:
        _relate(first.before_the_verb[-1], second.before_the_verb[0], is_listed=second.linked_by("and") is not None)
    # Words that order or explain the clause stay links. Commas and "and" become part of it.
    telling = [link for link in second.links if link.word in words.SUBORDINATORS or link.word == "then"]
    plain = [link for link in second.links if link not in telling]
    return Segment([*first.links, *telling], [*first.items, *plain, *second.items], first.antecedent)


def _relate(earlier: NounPhrase, later: NounPhrase, is_listed: bool) -> None:
    if is_listed or (earlier.is_name and later.is_name and later.list_members):
        # "Ada, 31, and Bo".
        members = [*earlier.whole_list, *later.whole_list]
        for member in members:
            member.list_members = members
    elif later.is_name and earlier.is_someone and not earlier.is_name:
        # "A founder of the colony, Mal came down in a pod".
        earlier.describes = later
