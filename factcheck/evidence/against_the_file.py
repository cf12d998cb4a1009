"""Finds a pawn whom a clause calls dead, or a prisoner, where their file says otherwise.

A record of a death or an arrest holds other people too, and its words are not true of them. This looks past the words.
"""

from collections.abc import Iterator

from factcheck.claim import Claim
from factcheck.evidence.support import Support
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.pawn import Pawn

_DYING = ("die", "dead", "died_once")
_KILLERS = ("killer", "murderer", "slayer")
_CAPTIVES = ("prisoner", "captive", "inmate")
_HELD = ("capture", "kidnap", "jailed", "jailbreak", "recruit", "wear_down", "rapport")


def told_as_dead(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    refused = {each.predicate.head for each in support.failed_deeds}
    cited = (*claim.receipts, *claim.story.all_cited)
    dead = {pawn for each in cited for deed in _DYING for act in each.acts.get(deed, ()) for pawn in act.doers}
    told = [
        (predicate.head, phrase.head)
        for predicate in support.clause.predicates
        if not (predicate.head in refused or predicate.negator or predicate.foreseen or predicate.attempted)
        for phrase in _said_to_be_dead(predicate)
    ]
    told += [(each.head, each.owner) for each in support.clause.phrases if each.owner and each.head.lemma in _KILLERS]
    for word, name in (each for each in told if each[1].kind == "person"):
        pawns = claim.pawns(claim.references.bearers.get(name, ()))
        if pawns and all(_is_alive_and_here(each) and each.id not in dead for each in pawns):
            yield word, pawns[0]


def _is_alive_and_here(pawn: Pawn) -> bool:
    return pawn.status not in ("dead", "unknown") and pawn.place != "kidnapped"


def _said_to_be_dead(predicate: Predicate) -> list[NounPhrase]:
    head, phrase = predicate.head, predicate.phrase
    if head.word == "late":
        return predicate.subject if phrase and phrase.describes in predicate.subject else []
    if head.lemma == "mourn":
        return predicate.acted_on
    if head.lemma == "death" and phrase and phrase.head is head:
        return [each for each in predicate.objects if each.governor == "of"]
    is_plain = any(each.deed in _DYING and not each.vague for each in predicate.senses)
    is_said = head.lemma in ("die", "dead") or (head.lemma == "be" and head.wording[-1].word == "dead")
    return predicate.subject if is_plain and is_said else []


def told_as_a_prisoner(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    """The warden is in the prisoner's records too."""
    cited = (*claim.receipts, *claim.story.all_cited)
    acts = [act for each in cited for deed in _HELD for act in each.acts.get(deed, ())]
    held = {pawn for act in acts for pawn in (act.sufferers if act.directed else act.doers)}
    for phrase in (each for each in support.clause.phrases if each.head.lemma in _CAPTIVES and each.describes):
        pawns = claim.pawns(claim.references.of(phrase))
        if pawns and all(_was_always_free(each) and each.id not in held for each in pawns):
            yield phrase.head, pawns[0]


def _was_always_free(pawn: Pawn) -> bool:
    return pawn.place == "colonist" and not (pawn.origin and pawn.origin.how == "recruit")
