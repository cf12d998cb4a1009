"""Gives each clause its subject, and ties each description to whom it describes."""

from factcheck.language import words
from factcheck.language.assembly import Assembled
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.segments import Segment


def read_clauses(assembled: list[Assembled]) -> list[Clause]:
    segments = [each.segment for each in assembled]
    clauses: list[Clause] = []
    for index, (kind, segment) in enumerate(assembled):
        clause = Clause(
            kind=kind,
            links=segment.links,
            tokens=segment.tokens,
            phrases=segment.phrases,
            verbs=segment.verbs,
            is_relative=segment.is_relative,
            is_subordinate=segment.is_subordinate,
            starts_afresh=segment.starts_afresh or not index,
        )
        own, about = _own_subject(segment), _about(segment.antecedent, segments)
        if kind == "description":
            # In "Ada, 31, and Bo", the list is made after the description is set aside.
            holder = segment.antecedent if segment.antecedent in about else about[-1]
            clause.subject = [holder]
            for phrase in segment.before_the_verb:
                phrase.describes = holder
        elif segment.linked_by("whose") and own and about:
            clause.subject, own[0].owner = own, about[-1].head
        elif segment.is_relative:
            if segment.linked_by("who") and not any(each.is_someone for each in about) and clauses:
                # "It was Ada, armed with a club, who ...".
                people = [each for each in clauses[-1].phrases if each.is_someone]
                about = people[-1].whole_list if people and about and about[0].preposition else about
            clause.subject, clause.antecedent = (own, about) if own else (about, [])
        elif own or kind == "fragment":
            clause.subject = own
        else:
            clause.subject, clause.other_subject = _borrowed(segment, about, clauses, segments[index + 1 :])
        _add_the_likened(clause)
        _mark_complements(clause)
        clauses.append(clause)
    return clauses


def _own_subject(segment: Segment) -> list[NounPhrase]:
    candidates, verbs = segment.before_the_verb, segment.verbs
    if not verbs:
        return candidates[0].whole_list if candidates else []
    if not candidates:
        # ", for Irma recovered" has no other, and "Did Ada leave?" has its subject after the verb.
        candidates = [
            each for each in segment.phrases if each.start < verbs[0].start and each.governor in ("for", "as")
        ]
        if (
            segment.tokens[0].word == "with"
            and verbs[0].tag == "ing"
            and segment.phrases
            and segment.phrases[0].start < verbs[0].start
        ):
            # "With Bo hitting him".
            candidates = [segment.phrases[0].describes or segment.phrases[0]]
        if [each.word for each in segment.tokens[:2]] == ["also", "did"] and not verbs[1:]:
            # "And so did Bo".
            candidates = [each for each in segment.phrases if not (each.preposition or each.describes)][:1]
        if verbs[0].is_auxiliary and verbs[1:]:
            candidates += [each for each in segment.phrases if each.start < verbs[1].start and not each.preposition]
    return candidates[-1].whole_list if candidates else []


def _about(antecedent: NounPhrase | None, segments: list[Segment]) -> list[NounPhrase]:
    """Whom a "who" or an appositive tells of. In "Mal, a founder of the colony who landed", that is Mal."""
    if antecedent is None:
        return []
    phrase = antecedent
    while phrase.follows and not phrase.is_someone:
        phrase = phrase.follows
    if phrase.is_name:
        return phrase.whole_list
    beside_it = [
        each for segment in segments if phrase in segment.items and not segment.verbs for each in segment.phrases
    ]
    holder = next((each.describes for each in (phrase, *beside_it[:1]) if each.describes), None)
    return [holder] if holder else (phrase if phrase.is_someone else antecedent).whole_list


def _borrowed(
    segment: Segment, about: list[NounPhrase], earlier: list[Clause], later: list[Segment]
) -> tuple[list[NounPhrase], list[NounPhrase]]:
    """The likelier subject of a clause that has none of its own, and the other that it may have."""
    lenders: list[Clause] = []
    for clause in earlier if not segment.linked_by(*".!?") else ():
        lenders = [*([] if clause.linked_by(*".!?") else lenders), *([clause] if clause.kind != "description" else [])]
    main = next((each.subject for each in reversed(lenders) if each.verbs and not each.is_relative), [])
    if [each.head.word for each in main] == ["it"] and lenders[-1].is_relative:
        # "It was Ada who came, waving a knife".
        main = lenders[-1].subject
    if not main and not segment.is_finite:
        # "Knifed on Day 6, she ...".
        main = next(filter(None, (_own_subject(each) for each in later if each.is_finite)), [])
    tag = segment.verbs[0].tag if segment.verbs else ""
    if not segment.links and not segment.is_finite:
        # "Saw Bo leaving" and "a party thrown by Hope", as against "spent the day chatting".
        return (about, main) if tag != "ing" or any(each.is_someone for each in about) else (main, about)
    if (tag == "participle" or (tag == "past" and not main)) and not segment.linked_by(*words.COORDINATORS):
        return about or main, main
    nearest = lenders[-1].subject if lenders else []
    if nearest is not main:
        return main or nearest, nearest
    # "Ada left when Bo came, and wept".
    return main, next((each.subject for each in lenders if each.verbs and lenders[-1].is_subordinate), [])


def _add_the_likened(clause: Clause) -> None:
    """ "Like Ada, Bo was shot" says that she was too."""
    for phrase in (each for each in clause.phrases if each.governor == "like" and each.is_name):
        told = (each for each in clause.tokens if each.is_verb or each.tag == "complement")
        is_after_a_comma = phrase.preposition is not None and clause.before(phrase.preposition).word == ","
        is_set_off = is_after_a_comma or any(phrase.start < each.start for each in told)
        is_of_people = bool(clause.subject) and all(each.is_name for each in clause.subject)
        if is_set_off and is_of_people and not phrase.head.possessive:
            clause.subject = [*clause.subject, *phrase.whole_list]
            for member in clause.subject:
                member.list_members, member.preposition = clause.subject, None


def _mark_complements(clause: Clause) -> None:
    """In "Bo is a founder", "Bo served as host" and "the surgeon was Flint", one side describes the other."""
    if not clause.subject or not (subject := clause.subject[0]).is_someone:
        return
    for phrase in clause.phrases:
        if subject.is_name and phrase.governor == "as" and phrase.is_someone and not phrase.is_name:
            phrase.describes = subject
    bare = [each for each in clause.phrases if not each.preposition and not each.list_members]
    if clause.kind == "elliptical" and bare[1:] and bare[0] is subject and bare[1].tokens[0].word in ("a", "an"):
        bare[1].describes = subject if bare[1].is_someone else None
    verb = clause.verbs[-1] if clause.verbs else None
    if verb is None or verb.lemma not in words.COPULAS or verb.wording[1:]:
        return
    after = (each for each in clause.phrases if each.start > verb.start and not each.preposition)
    first = next((each for each in after if not each.describes and not each.is_frequency), None)
    if first and first.is_name and clause.has_own_subject and not subject.is_name:
        subject.describes, clause.subject = first, first.whole_list
    for complement in first.whole_list if first and not first.is_name else ():
        complement.describes = subject
