"""Finds a pawn whom a clause calls dead, safe, a prisoner or an enemy, where their file says otherwise.

A record of a death or an arrest holds other people too, and its words are not true of them. This looks past the words.
"""

from collections.abc import Collection, Iterator

from factcheck.claim import Claim
from factcheck.evidence.receipt import ProvedAct
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.pawn import Pawn

_DYING = ("die", "dead", "died_once")
_KILLERS = ("killer", "murderer", "slayer")
_WELL = ("home", "safe", "free", "alive")
_CAPTIVES = ("prisoner", "captive", "inmate")
_HELD = ("capture", "kidnap", "jailed", "jailbreak", "recruit", "wear_down", "rapport")
_HOSTILITIES = ("attack", "threat", "capture", "kidnap")
_AGAINST_US = ("enemy", "prisoner", "slave")


def told_as_dead(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    for word, name in _words_of_death(claim, support):
        pawns = claim.pawns(claim.references.bearers.get(name, ())) if name.kind == "person" else []
        if pawns and all(each.status != "unknown" and not _is_gone(each) for each in pawns):
            # Whoever was brought back is alive on file, and did die.
            dead = {pawn for act in _cited_acts(claim, _DYING) for pawn in act.doers}
            if not any(each.id in dead for each in pawns):
                yield word, pawns[0]


def told_as_well(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    """ "Bo is safe", of one who is dead or kidnapped."""
    clause = support.clause
    for verb in clause.verbs[:1]:
        if verb.word in ("is", "are") and clause.after(verb).word in _WELL and not clause.has(*words.NEGATORS):
            named = (
                pawn for each in clause.subject if each.head.kind == "person" for pawn in claim.references.of(each)
            )
            yield from ((clause.after(verb), each) for each in claim.pawns(named) if _is_gone(each))


def told_as_a_prisoner(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    """The warden is in the prisoner's records too."""
    for word, pawns in _described_as(claim, support, _CAPTIVES):
        held = {pawn for act in _cited_acts(claim, _HELD) for pawn in (act.sufferers if act.directed else act.doers)}
        if all(_was_always_free(each) and each.id not in held for each in pawns):
            yield word, pawns[0]


def told_as_an_enemy(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    """A recruit may have been a refugee, and an outsider a guest."""
    for word, pawns in _described_as(claim, support, kinds.ENEMIES):
        cited = claim.receipts_with_the_storys
        foes = {pawn for each in cited if each.proves(*_HOSTILITIES) or word.lemma in each.words for pawn in each.cast}
        if not any(each.place in _AGAINST_US or each.id in foes for each in pawns):
            yield word, pawns[0]


def _words_of_death(claim: Claim, support: Support) -> Iterator[tuple[Token, Token]]:
    """Each with the one of whom it is said. A deed that has already failed needs no second fault."""
    clause, refused = support.clause, {each.predicate.head for each in support.failed_deeds}
    for predicate in clause.predicates:
        if not (predicate.head in refused or predicate.negator or predicate.foreseen or predicate.attempted):
            yield from ((predicate.head, each.head) for each in _said_to_be_dead(predicate))
    yield from ((each.head, each.owner) for each in clause.phrases if each.owner and each.head.lemma in _KILLERS)
    if not clause.tokens[1:] and (link := clause.linked_by("after")):
        # "Bo died after Ada", which is also how "Bo outlived Ada" is read.
        before = claim.supports[: claim.supports.index(support)][-1:]
        yield from ((link, clause.tokens[0]) for each in before for verb in each.clause.verbs if verb.lemma == "die")


def _said_to_be_dead(predicate: Predicate) -> list[NounPhrase]:
    head, phrase = predicate.head, predicate.phrase
    if head.word == "late":
        return predicate.subject if phrase and phrase.describes in predicate.subject else []
    if head.lemma == "mourn":
        return predicate.acted_on
    if head.lemma == "death" and phrase and phrase.head is head:
        return [each for each in predicate.objects if each.governor == "of"]
    is_said = head.lemma in ("die", "dead") or (head.lemma == "be" and head.wording[-1].word == "dead")
    is_plain = is_said and any(each.deed in _DYING and not each.vague for each in predicate.senses)
    return predicate.subject if is_plain else []


def _described_as(claim: Claim, support: Support, nouns: Collection[str]) -> Iterator[tuple[Token, list[Pawn]]]:
    for phrase in (each for each in support.clause.phrases if each.describes and each.head.lemma in nouns):
        if pawns := claim.pawns(claim.references.of(phrase)):
            yield phrase.head, pawns


def _cited_acts(claim: Claim, deeds: tuple[str, ...]) -> Iterator[ProvedAct]:
    cited = claim.receipts_with_the_storys
    return (act for each in cited for deed in deeds for act in each.acts.get(deed, ()))


def _is_gone(pawn: Pawn) -> bool:
    return pawn.status == "dead" or pawn.place == "kidnapped"


def _was_always_free(pawn: Pawn) -> bool:
    return pawn.place == "colonist" and not (pawn.origin and pawn.origin.how == "recruit")
