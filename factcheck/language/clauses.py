"""Puts a sentence's segments together as clauses, each with its subject."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from factcheck.language import words
from factcheck.language.phrases import Item, NounPhrase
from factcheck.language.segments import Segment, read_segments
from factcheck.language.tokens import EDGE, Token, at

if TYPE_CHECKING:
    from factcheck.language.predicates import Predicate

# A "description" is an appositive. An "elliptical" clause borrows the verb before it: "... and Bo on Day 6".
ClauseKind = Literal["full", "description", "elliptical", "fragment"]
_SET_OFF = (",", "(", "—", "--", "-")
_ANOTHER_EVENT = ("later", "earlier", "not", "again", "then")


@dataclass(slots=True, eq=False)
class Clause:
    kind: ClauseKind
    links: list[Token]
    tokens: list[Token]
    phrases: list[NounPhrase]
    verbs: list[Token]
    is_relative: bool
    is_subordinate: bool
    starts_afresh: bool
    # Its own, or borrowed from another clause.
    subject: list[NounPhrase] = field(default_factory=list)
    # Where the grammar leaves it open: "Ada chatted with Bo, wearing nothing".
    other_subject: list[NounPhrase] = field(default_factory=list)
    # What a relative clause with a subject of its own is about: Bo, in "Bo, whom Ada shot".
    antecedent: list[NounPhrase] = field(default_factory=list)
    predicates: list["Predicate"] = field(default_factory=list)

    def linked_by(self, *wanted: str) -> Token | None:
        return next((link for link in self.links if link.word in wanted), None)

    def has(self, *wanted: str) -> Token | None:
        return next((token for token in self.tokens if token.word in wanted and not token.literal), None)

    def before(self, token: Token) -> Token:
        return at(self.tokens, self.tokens.index(token) - 1) if token in self.tokens else EDGE

    def after(self, token: Token) -> Token:
        return at(self.tokens, self.tokens.index(token) + 1) if token in self.tokens else EDGE

    def phrase_of(self, token: Token) -> NounPhrase | None:
        return next((phrase for phrase in self.phrases if token in phrase.tokens), None)

    @property
    def times(self) -> list[Token]:
        return [token for token in self.tokens if token.time]

    @property
    def has_own_subject(self) -> bool:
        return bool(self.subject) and self.subject[0] in self.phrases

    @property
    def is_main(self) -> bool:
        return self.kind != "description" and not (self.is_relative or self.is_subordinate)


def read_clauses(items: list[Item]) -> list[Clause]:
    segments = [segment for segment in read_segments(items) if segment.items]
    placed: list[tuple[ClauseKind, Segment]] = []
    # Words that still wait for their verb: "Harper", in "Harper, an android, was killed".
    waiting: Segment | None = None
    for index, segment in enumerate(segments):
        if waiting and segment.starts_afresh:
            placed.append(("fragment", waiting))
            waiting = None
        if (
            placed
            and placed[-1][0] == "description"
            and segments[index - 1] is placed[-1][1]
            and not segment.verbs
            and not (segment.antecedent and segment.antecedent.is_name)
        ):
            # "Mal, 27, a founder".
            segment.antecedent = placed[-1][1].antecedent
        if segment.verbs or segment.is_subordinate:
            if waiting and not _stands_apart(segment, waiting, segments[index + 1 :]):
                segment, waiting = _joined(waiting, segment), None
            placed.append(("full" if segment.verbs else "fragment", segment))
        elif _is_description(segment, waiting is not None):
            placed.append(("description", segment))
        elif _leads_in(segment, segments[index + 1 :], [each for kind, each in placed if kind == "full"]):
            waiting = _joined(waiting, segment) if waiting else segment
        elif waiting:
            waiting = _joined(waiting, segment)
        elif placed and not segment.starts_afresh and _rounds_out(segment, placed[-1][1]):
            host = next((place for place in reversed(range(len(placed))) if placed[place][0] != "description"), -1)
            placed[host] = placed[host][0], _joined(placed[host][1], segment)
        else:
            is_quoted = any(each.head.kind == "quote" for each in segment.phrases)
            is_elliptical = any(each.verbs or each.phrases for _, each in placed) and not (
                is_quoted or segment.linked_by(*".!?")
            )
            placed.append(("elliptical" if is_elliptical else "fragment", segment))
    placed += [("fragment", waiting)] if waiting else []
    return _with_subjects(placed)


def _stands_apart(segment: Segment, waiting: Segment, rest: list[Segment]) -> bool:
    """Whether the waiting words belong to a later clause than this one."""
    is_aside = segment.is_relative or segment.is_subordinate or not segment.is_finite
    return is_aside and (_main_clause_in(rest) is not None or bool(waiting.before_the_verb and segment.is_finite))


def _main_clause_in(segments: list[Segment]) -> Segment | None:
    for segment in segments:
        if segment.starts_afresh:
            break
        if segment.is_finite and not (segment.is_relative or segment.is_subordinate):
            return segment
    return None


def _is_description(segment: Segment, is_before_the_verb: bool) -> bool:
    """ "Ada, 31,", "Bo, a founder,", "Cy, drunk,"."""
    first, holder = segment.items[0], segment.antecedent
    if not holder or not all(link.word in _SET_OFF for link in segment.links):
        return False
    if isinstance(first, Token):
        is_adjective = any(isinstance(item, Token) and item.tag == "complement" for item in segment.items[:2])
        return holder.is_name and is_adjective and is_before_the_verb
    if (
        first.is_name
        or first.is_frequency
        or first.describes
        or (holder.preposition and is_before_the_verb and not holder.is_name and not holder.follows)
    ):
        return False
    is_age = first.head.kind == "age" or (first.tokens == [first.number] and len(segment.items) == 1)
    return holder.is_someone and (
        is_age or first.is_someone or is_before_the_verb or not words.is_english(first.head.word)
    )


def _leads_in(segment: Segment, rest: list[Segment], full: list[Segment]) -> bool:
    """Whether a part with no verb belongs to what follows it."""
    main = _main_clause_in(rest)
    if main is None:
        return False
    is_joined = main.linked_by(*words.COORDINATORS) is not None
    if segment.starts_afresh or not any(each.is_finite and not each.is_subordinate for each in full):
        return not is_joined or not segment.phrases or all(each.is_name for each in segment.before_the_verb)
    return bool(segment.linked_by(*words.COORDINATORS)) and not is_joined


def _rounds_out(segment: Segment, previous: Segment) -> bool:
    """Whether a trailing part with no verb only adds to the last event, and tells of no other."""
    loose = [item for item in segment.items if isinstance(item, Token)]
    if segment.linked_by(":", ";", "then") or any(token.word in _ANOTHER_EVENT for token in loose):
        return False
    if any(token.time for token in loose) and any(token.time for token in _tokens(previous.items)):
        return False
    is_joined = segment.linked_by(*words.COORDINATORS) is not None
    has_number = any(phrase.number for phrase in segment.phrases) and any(each.number for each in previous.phrases)
    return not (segment.before_the_verb or has_number or (is_joined and segment.phrases))


def _joined(first: Segment, second: Segment) -> Segment:
    # Words that order or explain the clause stay links. Commas and "and" become part of it.
    telling = [link for link in second.links if link.word in words.SUBORDINATORS or link.word == "then"]
    plain = [link for link in second.links if link not in telling]
    earlier, later = first.before_the_verb[-1:], second.before_the_verb[:1]
    if earlier and later and not first.verbs:
        if second.linked_by("and"):
            members = [*(earlier[0].list_members or earlier), *(later[0].list_members or later)]
            for member in members:
                member.list_members = members
        elif later[0].is_name and earlier[0].is_someone and not earlier[0].is_name:
            # "A founder of the colony, Mal came down in a pod".
            earlier[0].describes = later[0]
    return Segment([*first.links, *telling], [*first.items, *plain, *second.items], first.antecedent)


def _tokens(items: list[Item]) -> list[Token]:
    return [token for item in items for token in (item.tokens if isinstance(item, NounPhrase) else [item])]


def _with_subjects(placed: list[tuple[ClauseKind, Segment]]) -> list[Clause]:
    clauses: list[Clause] = []
    for index, (kind, segment) in enumerate(placed):
        clause = Clause(
            *(kind, segment.links, _tokens(segment.items), segment.phrases, segment.verbs),
            *(segment.is_relative, segment.is_subordinate, segment.starts_afresh or not index),
        )
        own = _whole(_own_subject(segment))
        about = _about(segment.antecedent, [each for _, each in placed])
        if kind == "description":
            clause.subject = about[-1:]
            for phrase in segment.before_the_verb:
                phrase.describes = clause.subject[0]
        elif segment.linked_by("whose") and own and about:
            clause.subject, own[0].owner = own, about[-1].head
        elif segment.is_relative:
            clause.subject, clause.antecedent = (own, about) if own else (about, [])
        elif own or kind == "fragment":
            clause.subject = own
        else:
            _borrow_subject(clause, segment, about, clauses, [each for _, each in placed[index + 1 :]])
        _mark_complements(clause)
        clauses.append(clause)
    return clauses


def _own_subject(segment: Segment) -> NounPhrase | None:
    candidates = segment.before_the_verb
    verbs = segment.verbs
    if not verbs:
        return candidates[0] if candidates else None
    # ", for Irma recovered" has no other, and "Did Ada leave?" has its subject after the verb.
    others = [each for each in segment.phrases if each.start < verbs[0].start and each.governor in ("for", "as")]
    if verbs[0].is_auxiliary and verbs[1:]:
        others += [each for each in segment.phrases if each.start < verbs[1].start and not each.preposition]
    return next(iter(candidates[-1:] or others[-1:]), None)


def _whole(phrase: NounPhrase | None) -> list[NounPhrase]:
    return phrase.list_members or [phrase] if phrase else []


def _about(antecedent: NounPhrase | None, segments: list[Segment]) -> list[NounPhrase]:
    """Whom a "who" or an appositive tells of. In "Mal, a founder of the colony who landed", that is Mal."""
    phrase = antecedent
    while phrase and phrase.follows and not phrase.is_someone:
        phrase = phrase.follows
    home = next((each for each in segments if phrase in each.items), None)
    holder = (
        next((each.describes for each in home.before_the_verb + home.phrases[:1] if each.describes), None)
        if home and not home.verbs
        else None
    )
    if phrase and not phrase.is_name and (phrase.describes or holder):
        return [each for each in (phrase.describes or holder,) if each]
    return _whole(phrase if phrase and phrase.is_someone else antecedent)


def _borrow_subject(
    clause: Clause, segment: Segment, about: list[NounPhrase], earlier: list[Clause], later: list[Segment]
) -> None:
    since_the_stop = earlier[max((place for place, each in enumerate(earlier) if each.linked_by(*".!?")), default=0) :]
    lenders = [] if clause.linked_by(*".!?") else [each for each in since_the_stop if each.kind != "description"]
    main = next((each.subject for each in reversed(lenders) if not each.is_relative and each.verbs), [])
    if not main and not segment.is_finite:
        # "Knifed on Day 6, she ...".
        main = next(filter(None, (_whole(_own_subject(each)) for each in later if each.is_finite)), [])
    nearest = lenders[-1].subject if lenders else []
    if not segment.links and not segment.is_finite:
        is_someone = any(each.is_someone for each in about)
        clause.subject, clause.other_subject = (
            (about, main) if is_someone or (segment.verbs[:1] and segment.verbs[0].tag != "ing") else (main, about)
        )
    elif segment.verbs and segment.verbs[0].tag == "participle" and not clause.linked_by(*words.COORDINATORS):
        clause.subject, clause.other_subject = about or main, main
    else:
        first = next((each.subject for each in lenders if each.verbs), [])
        clause.subject = main or nearest
        clause.other_subject = (
            nearest if nearest is not main else first if lenders and lenders[-1].is_subordinate else []
        )


def _mark_complements(clause: Clause) -> None:
    """In "Bo is a founder" and "the surgeon was Flint", each side describes the other."""
    for phrase in clause.phrases if clause.subject and clause.subject[0].is_name else ():
        if phrase.governor == "as" and phrase.is_someone and not phrase.is_name:
            phrase.describes = clause.subject[0]
    copulas = [verb for verb in clause.verbs[-1:] if verb.lemma in words.COPULAS and not verb.wording[1:]]
    if not copulas or not clause.subject or not clause.subject[0].is_someone:
        return
    after = [each for each in clause.phrases if each.start > copulas[0].start and not each.preposition]
    for complement in _whole(next((each for each in after if not each.describes and not each.is_frequency), None)):
        if not complement.is_name:
            complement.describes = clause.subject[0]
        elif clause.has_own_subject and not clause.subject[0].is_name:
            clause.subject[0].describes, clause.subject = complement, _whole(complement)
            return
