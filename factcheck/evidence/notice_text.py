"""Reads the statements of a letter or a mod's event, so that a claim which retells one can be held to it.

What a notice is about is the catalogue's to say. This only finds who does what in each of its sentences, and whether
that is told as done, denied or still to come. It adds nothing to a deed for which the row names the people.
"""

import re
from itertools import pairwise, takewhile

from factcheck.directory import Directory
from factcheck.evidence.receipt import NOBODY, VERB, FactStatus, ProvedAct, Receipt
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.deed_words import Sense, is_plain_word_for
from factcheck.language.parse import parse
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue import all_events, row_cache
from studio_schemas.catalogue.deeds import KINSHIP, with_implied
from studio_schemas.catalogue.event import Act
from studio_schemas.catalogue.words.figures import MIXED_DEEDS, NARROW_DEEDS
from studio_schemas.record import NOTICE_KINDS

# A letter's news is at the top. Below this many sentences, its words count and its statements are not read.
MAX_SENTENCES_READ = 14
_LAST_OF_THE_NEWS = 3
_OF_LIFE_AND_DEATH = ("die", "dead", "died_once", "kill", "born", "birth")
# "Gitta, Settler will change her name". It is blanked, so that the names keep their offsets.
_JOB_TITLE = re.compile(r"(?<=\w), [A-Z][a-z]+(?: [a-z]+)?(?= (?:will|is|has|was|can) )")
_FAILURE = re.compile(r"^[^,]{1,40} failed to ")
_MIXED = words.word_set(MIXED_DEEDS)
_NEVER_READ_INTO = _MIXED | words.word_set(NARROW_DEEDS)
_REASON_WORDS = ("because", "cause", "straw")
# These are safe to take from a vague word, as nothing grave follows from them.
_SLIGHT_DEEDS = ("begin", "try", "find", "offer", "arrive", "land", "make")


def read_statements(receipt: Receipt, lines: list[tuple[str, list[Token]]], directory: Directory) -> None:
    asserted: set[str] = set()
    found: list[ProvedAct] = []
    named: list[frozenset[str]] = []
    in_the_label = 0
    for number, (line, names) in enumerate(lines[:MAX_SENTENCES_READ]):
        is_label = not number and bool(receipt.record.label or receipt.record.subject)
        tokens, clauses = parse(_JOB_TITLE.sub(lambda title: " " * len(title[0]), line), names, is_headline=is_label)
        named += [name.bearers for name in names if name.kind == "person"]
        people = {token: _bearers(token, named, directory) for token in tokens if token.bearers or token.is_mention}
        is_queue = [token.word for token in tokens[:3]] == ["next", "in", "queue"]
        is_advice = not is_label and _is_an_order(tokens)
        # A research letter goes on to say what the project allows, none of which has been done.
        foreseen = is_queue or is_advice or (bool(number) and receipt.record.topic == "research")
        if _FAILURE.search(line) and not is_label:
            # "Failed to calm her" is read as "did not calm her", and it is a try and a failure too.
            doers = _named(clauses[0].subject, people)
            found += [ProvedAct(deed, doers, is_open=True) for deed in ("try", "fail")]
        so_far = len(found)
        for clause in clauses:
            foreseen = _read_clause(receipt, clause, foreseen, asserted, people, found)
        if number > _LAST_OF_THE_NEWS and _is_a_lesson(tokens):
            found[so_far:] = [
                act._replace(status="foreseen") if act.status == "done" else act for act in found[so_far:]
            ]
        if is_label:
            in_the_label = len(found)
        if is_queue:
            receipt.queued |= _lemmas(tokens[3:]) - asserted
        if marker := next((token for token in tokens if token.word in _REASON_WORDS), None):
            receipt.causes |= _lemmas(list(takewhile(lambda token: token.word != ",", tokens[tokens.index(marker) :])))
    # "Shoot frenzy" heads a letter which says only that somebody will shoot.
    to_come = {act.deed for act in found if act.status == "foreseen"}
    to_come -= {act.deed for act in found[in_the_label:] if act.status == "done"}
    found[:in_the_label] = [act for act in found[:in_the_label] if act.deed not in to_come]
    found += [
        act._replace(deed="lover", status="denied") for act in found if (act.deed, act.status) == ("split", "done")
    ]
    receipt.foreseen -= asserted
    receipt.denied -= asserted
    for old, new in pairwise(receipt.amounts):
        if (old.preposition, new.preposition) == ("from", "to") and old.value != new.value:
            found.append(ProvedAct("rise" if new.value > old.value else "drop", is_open=True))
    if any(each.value < 0 and "gain" in each.before for each in receipt.amounts):
        found += [ProvedAct(deed, is_open=True) for deed in ("lose", "drop")]
    _add_to_the_row(receipt, found, directory)


def _is_an_order(tokens: list[Token]) -> bool:
    first, second = at(tokens, 0), at(tokens, 1)
    has_an_object = second.word in ("it", "them", "him", "her", "a", "an", "the", "your")
    return first.tag == "base" or (has_an_object and words.may_be(first.word, "verb", ""))


def _is_a_lesson(tokens: list[Token]) -> bool:
    """Far down a letter, a sentence with no past and nobody in it explains how the game works."""
    is_particular = any(each.is_mention or each.word in (*_REASON_WORDS, "they", "has", "have") for each in tokens)
    return not is_particular and not any(each.tag == "past" for each in tokens)


def _lemmas(tokens: list[Token]) -> set[str]:
    return {lemma for token in tokens for lemma in words.lemmas(token.word)}


def _bearers(token: Token, named: list[frozenset[str]], directory: Directory) -> frozenset[str]:
    if token.kind != "pronoun":
        return token.bearers
    gender = words.GENDERED_PRONOUNS[token.word]
    return next((each for each in named if {pawn.gender for pawn in directory.known(each)} == {gender}), NOBODY)


def _read_clause(
    receipt: Receipt,
    clause: Clause,
    foreseen: bool,
    asserted: set[str],
    people: dict[Token, frozenset[str]],
    found: list[ProvedAct],
) -> bool:
    """Whether the sentence has turned to what may come. It stays there until something is told in the past tense."""
    has_happened = clause.has_own_subject and any(verb.tag == "past" or verb.word == "has" for verb in clause.verbs[:1])
    # "Dangerous when confronted".
    is_under_way = clause.tokens[0].tag == "ing"
    is_open = clause.linked_by("when", "until") and not (has_happened or is_under_way)
    # "He will not leave, claiming that ..." is what he says now.
    is_of_now = (has_happened and clause.subject[0].is_name) or (is_under_way and clause.tokens[0].lemma == "claim")
    foreseen = (foreseen and not is_of_now) or bool(clause.linked_by("if", "unless") or is_open)
    foreseen_from, denied = {}, False
    for token in clause.tokens:
        foreseen_from[token] = foreseen
        denied = denied or (token.word in words.NEGATORS and not token.part_of) or token.word == "nolonger"
        lemmas = words.lemmas(token.word)
        (receipt.foreseen if foreseen else receipt.denied if denied else asserted).update(lemmas)
        receipt.denied.update(lemmas if denied else ())
        is_about_to = token.lemma == "mean" and clause.after(token).word == "to"
        foreseen = foreseen or token.lemma in words.PROSPECTS or is_about_to
    if has_ended := clause.has("nolonger"):
        found.append(ProvedAct("end", _named(clause.subject, people), is_open=True))
    for predicate in clause.predicates:
        is_denied = predicate.negator or (
            has_ended and has_ended.start < predicate.head.start and predicate.head.lemma in receipt.denied
        )
        status: FactStatus = "foreseen" if foreseen_from.get(predicate.head, foreseen) else "done"
        # "If you do not destroy it" denies nothing.
        status = "denied" if is_denied and not clause.linked_by("if", "unless") else status
        for sense in _senses(predicate):
            is_attempt = predicate.attempted and sense.deed not in ("try", "fail") and status == "done"
            found += _acts(receipt, predicate, sense, "attempted" if is_attempt else status, people)
    found += _ties(clause, people)
    return foreseen


def _ties(clause: Clause, people: dict[Token, frozenset[str]]) -> list[ProvedAct]:
    """ "Gus's son Oskar" says who is whose."""
    return [
        ProvedAct(sense.deed, *(sides if sense.form == "doer" else sides[::-1]), _shapes()[sense.deed].mutual, True)
        for phrase in clause.phrases
        if phrase.describes and phrase.owner in people and phrase.owner and kinds.is_tie(phrase.head)
        for sides in [(_named([phrase.describes], people), people[phrase.owner])]
        for sense in phrase.head.senses
        if sense.is_title and sense.deed in KINSHIP and sense.deed in _shapes() and all(sides)
    ]


def _senses(predicate: Predicate) -> list[Sense]:
    """A noun that only modifies another is no event: a "death pall" is a pall."""
    head, phrase = predicate.head, predicate.phrase
    if phrase and head.is_noun and phrase.head is not head and not head.word.endswith("ing"):
        return []
    if head.word == "relationship":
        # The game has the word for any kin.
        return []
    senses = [sense for sense in predicate.senses if not sense.vague or sense.deed in _SLIGHT_DEEDS]
    is_ambiguous = not head.wording[1:] and (head.is_noun or len({sense.deed for sense in senses}) > 1)
    senses = [each for each in senses if not is_ambiguous or each.inferred or is_plain_word_for(each.deed, head.word)]
    senses = [each for each in senses if each.deed not in (_NEVER_READ_INTO if is_ambiguous else _MIXED)]
    if any(sense.deed not in _OF_LIFE_AND_DEATH for sense in senses):
        # "Lost" and "arrived" have other meanings, and prove no death or birth.
        senses = [sense for sense in senses if sense.deed not in _OF_LIFE_AND_DEATH]
    return [*senses, Sense(VERB + head.lemma, "verb")] if head.is_verb and not head.wording[1:] else senses


def _named(phrases: list[NounPhrase], people: dict[Token, frozenset[str]]) -> frozenset[str]:
    """In "Ada's caravan arrived", Ada did. In "Ada's wife died", she did not."""
    tokens = [each.head if each.head in people else None if each.is_someone else each.owner for each in phrases]
    return NOBODY.union(*(people[token] for token in tokens if token in people and token and token.is_mention))


def _nouns(phrases: list[NounPhrase]) -> frozenset[str]:
    own = [each for each in phrases if each.governor in ("", "by", "of") and not each.is_name]
    return frozenset(each.head.lemma for each in own if each.head.kind in ("word", "place"))


def _acts(
    receipt: Receipt, predicate: Predicate, sense: Sense, status: FactStatus, people: dict[Token, frozenset[str]]
) -> list[ProvedAct]:
    sides = predicate.sides(sense)
    # A mod's event does not say who did it to whom, whatever order its names are in.
    is_told = receipt.record.kind in NOTICE_KINDS
    doers = sides.doers + (sides.others if not sides.doers else [])
    named = [NOBODY, *(_named(side, people) if is_told else NOBODY for side in (doers, sides.sufferers))]
    nouns = [NOBODY, _nouns(doers), _nouns(sides.sufferers)]
    shape = _shapes().get(sense.deed) or Act(sense.deed, 1, 2)
    if not shape.sufferer and not named[1]:
        named[1], nouns[1] = named[2], nouns[1] | nouns[2]
    acts = [shape] if sense.deed.startswith(VERB) or status == "attempted" else with_implied((shape,))
    is_plain = sense.deed.startswith(VERB) or is_plain_word_for(sense.deed, predicate.head.word)
    slang = "" if is_plain or sense.deed in _SLIGHT_DEEDS else predicate.head.word
    return [
        ProvedAct(
            *(act.deed, named[act.doer], named[act.sufferer], act.mutual, bool(act.sufferer)),
            *(status, True, nouns[act.doer], nouns[act.sufferer], slang),
        )
        for act in acts
    ]


@row_cache
def _shapes() -> dict[str, Act]:
    """How the catalogue's rows tell each deed: done alone, to somebody, or with somebody."""
    shapes: dict[str, Act] = {}
    acts = [act for event in all_events().values() for act in with_implied(event.deeds) if act.doer or act.sufferer]
    for act in sorted(acts, key=lambda act: (act.mutual and act.deed != "play", bool(act.sufferer))):
        shapes[act.deed] = Act(act.deed, 1, 2 if act.sufferer else 0, act.mutual)
    return shapes


def _add_to_the_row(receipt: Receipt, found: list[ProvedAct], directory: Directory) -> None:
    own = {deed: acts[0] for deed, acts in receipt.acts.items()}
    for deed in dict.fromkeys(act.deed for act in found):
        acts = [act for act in found if act.deed == deed and _is_possible(act, directory)]
        row = own.get(deed)
        if deed in ("marry", "spouse") and "engaged" in own and not row:
            # "Marriage is on!"
            acts = [act._replace(status="foreseen") for act in acts]
        if row and (row.doers or row.sufferers) and (row.doers or not any(act.doers for act in acts)):
            continue
        if row and not deed.startswith(VERB):
            acts = [act._replace(status=row.status, slang="") for act in acts if act.status == "done"]
        acts = [act for act in acts if act.doers or act.sufferers] or acts
        if acts:
            receipt.acts[deed] = acts
            receipt.only_read.update([] if row else [deed])


def _is_possible(act: ProvedAct, directory: Directory) -> bool:
    """ "My wife Voss died" does not kill the living Voss who says so."""
    dead = act.doers if act.deed in ("die", "dead") else act.sufferers if act.deed == "kill" else NOBODY
    return all(pawn.status in ("dead", "unknown") for pawn in directory.known(dead))
