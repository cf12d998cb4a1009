"""Gives a clause what it leaves unsaid and takes from the one beside it: "... and Bo on Day 6"."""

from dataclasses import replace

from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import at


def fill_in(clause: Clause, previous: Clause) -> None:
    if _is_another_thing_had(clause, previous):
        clause.subject = previous.subject
    elif _borrows_its_deed(clause) and not _changes_the_subject(clause, previous):
        clause.predicates = [_repeated(model, clause, previous) for model in _models(previous)]
    elif _gets_it_back(clause):
        clause.predicates = [each for model in _models(previous) if (each := _reversed(model))] or clause.predicates
    else:
        _share_the_doer(clause, previous)


def _is_another_thing_had(clause: Clause, previous: Clause) -> bool:
    """In "Bo had a tantrum on Day 5 and the flu on Day 9", the flu is his, and no tantrum."""
    is_had = bool(previous.verbs) and previous.verbs[-1].lemma == "have" and clause.kind == "elliptical"
    is_an_illness = any(kinds.is_an_illness(each.head.lemma) or each.head.literal for each in clause.phrases[:1])
    return is_had and is_an_illness and not clause.predicates and not any(each.is_name for each in clause.phrases)


def _share_the_doer(clause: Clause, previous: Clause) -> None:
    """In "Bo was captured and recruited by Ada", she did both."""
    if [each.word for each in clause.links] != ["and"] or not (clause.predicates and previous.predicates):
        return
    first, second = previous.predicates[-1], clause.predicates[0]
    is_a_pair = first.head is previous.tokens[-1] and second.head is clause.tokens[0]
    if is_a_pair and first.voice == second.voice == "passive":
        first.by = second.by


def _borrows_its_deed(clause: Clause) -> bool:
    """ "... and Bo on Day 6", "... and Bo did too"."""
    is_compared = clause.linked_by("after", "before", "as") and clause.verbs
    if any(not each.is_vague for each in clause.predicates) or (clause.is_subordinate and not is_compared):
        return False
    last = at(clause.verbs, len(clause.verbs) - 1)
    # "Before Bo could", "after Bo had".
    is_cut_short = bool(is_compared) and last is clause.tokens[-1] and last.lemma != "be"
    is_bare = all(verb.is_auxiliary or verb.tag == "modal" for verb in clause.verbs)
    stands_in = is_bare and (last.lemma == "do" or (is_cut_short and any(each.is_name for each in clause.subject)))
    return (clause.kind == "elliptical" and at(clause.tokens, 0).word != "with") or stands_in


def _gets_it_back(clause: Clause) -> bool:
    """ "... and got one back"."""
    said = [each for each in clause.tokens if not each.time]
    is_taken = not clause.has_own_subject and at(said, 0).lemma in ("get", "receive")
    return is_taken and [each.kind for each in said[1:2]] == ["number"] and [each.word for each in said[2:]] == ["back"]


def _reversed(model: Predicate) -> Predicate | None:
    """The deed before, done the other way."""
    people = [each for each in model.objects if each.is_name]
    is_plain = model.voice == "active" and not model.negator and not any(each.direction for each in model.senses)
    return replace(model, subject=people, objects=list(model.subject), otherwise=None) if people and is_plain else None


def _changes_the_subject(clause: Clause, previous: Clause) -> bool:
    """In "a daze on Day 59, a caravan on Day 61", the caravan is no daze. Nor is "his liberty" lost as a wife is."""
    is_a_thing = any(each.head.is_noun and not (each.preposition or each.is_someone) for each in clause.phrases[:1])
    is_a_bereavement = any(
        each.head.lemma == "lose" and any(one.is_someone for one in each.objects) for each in previous.predicates
    )
    return is_a_thing and (is_a_bereavement or not previous.verbs)


def _models(previous: Clause) -> list[Predicate]:
    told = [each for each in previous.predicates if each.senses]
    verbs = [each for each in told if each.head.is_verb and not each.is_vague]
    return verbs or told


def _repeated(model: Predicate, clause: Clause, previous: Clause) -> Predicate:
    """The deed before, with this clause's people in place of those that they answer to."""
    fresh = Predicate(model.head, model.senses)
    fresh.attach(clause.phrases, ("by",) if model.head.is_verb else ("by", "from"))
    bare = [each for each in fresh.objects if each.is_name and not each.preposition]
    others = [each for each in fresh.objects if each not in bare]
    bare = bare or [each for each in clause.subject if clause.linked_by("who") and each.is_name]
    people = [each for each in model.objects if each.is_someone]
    predicate = replace(model, by=fresh.by or model.by, partners=fresh.partners or model.partners, otherwise=None)
    predicate.objects = others + ([] if any(each.is_someone for each in others) else people)
    predicate.negator = clause.has("not", "never") or model.negator
    if not bare:
        return predicate
    if clause.linked_by(":") and previous.tokens[0] is model.head and words.may_be(model.head.word, "verb", "past"):
        # "Killed: Bo" is a list of casualties.
        return replace(predicate, subject=bare, voice="passive")
    is_answer = any(one.head.bearers & other.head.bearers for one in bare for other in people)
    as_subject = replace(predicate, subject=bare, objects=others + model.subject if is_answer else predicate.objects)
    as_object = replace(predicate, objects=bare + others)
    if clause.verbs and any(each.head.kind == "pronoun" for each in people):
        # "Ada insulted him, and Bo returned the compliment".
        return replace(as_subject, otherwise=replace(as_subject, objects=others + model.subject))
    if clause.verbs or not people:
        return replace(as_subject, otherwise=as_object if clause.linked_by(":") else None)
    return replace(as_object, otherwise=as_subject)
