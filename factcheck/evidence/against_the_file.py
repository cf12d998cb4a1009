"""Finds a pawn whom a clause calls dead, safe, a prisoner or an enemy, where their file says otherwise.

A record of a death or an arrest holds other people too, and its words are not true of them. This looks past the words.
"""

from collections.abc import Iterator

from factcheck.claim import Claim
from factcheck.evidence.receipt import NOBODY
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.pawn import Pawn

_DYING = ("die", "dead", "died_once")
_KILLERS = ("killer", "murderer", "slayer")
_WELL = ("home", "safe", "free", "alive")
_AGAINST_US = ("enemy", "prisoner", "slave")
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
    if (
        (link := support.clause.linked_by("after"))
        and not support.clause.tokens[1:]
        and _follows_a_death(claim, support)
    ):
        # "Bo died after Ada", which is also how "Bo outlived Ada" is read.
        told.append((link, support.clause.tokens[0]))
    for word, name in (each for each in told if each[1].kind == "person"):
        pawns = claim.pawns(claim.references.bearers.get(name, ()))
        if pawns and all(_is_alive_and_here(each) and each.id not in dead for each in pawns):
            yield word, pawns[0]


def _follows_a_death(claim: Claim, support: Support) -> bool:
    before = claim.supports[: claim.supports.index(support)][-1:]
    return any(verb.lemma == "die" for each in before for verb in each.clause.verbs)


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


def told_as_an_enemy(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    """A recruit may have been a refugee, and an outsider a guest."""
    cited = (*claim.receipts, *claim.story.all_cited)
    foes = {pawn for each in cited if each.proves("attack", "threat", "capture", "kidnap") for pawn in each.cast}
    for phrase in (each for each in support.clause.phrases if each.head.lemma in kinds.ENEMIES and each.describes):
        told = {pawn for each in cited if phrase.head.lemma in each.words for pawn in each.cast}
        pawns = claim.pawns(claim.references.of(phrase))
        if pawns and not any(each.place in _AGAINST_US or each.id in foes | told for each in pawns):
            yield phrase.head, pawns[0]


def told_as_well(claim: Claim, support: Support) -> Iterator[tuple[Token, Pawn]]:
    """ "Bo is safe", of one who is dead or kidnapped."""
    clause = support.clause
    names = [each for each in clause.subject if each.head.kind == "person"]
    gone = [each for each in claim.pawns(NOBODY.union(*map(claim.references.of, names))) if _is_gone(each)]
    if not gone or clause.has(*words.NEGATORS):
        return
    for verb in clause.verbs[:1]:
        if verb.word in ("is", "are") and clause.after(verb).word in _WELL:
            yield clause.after(verb), gone[0]


def _is_gone(pawn: Pawn) -> bool:
    return pawn.status == "dead" or pawn.place == "kidnapped"
