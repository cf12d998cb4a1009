"""Which way a thing went: "a robe for Rook" is not the one that he sent, and a sum demanded is not a sum paid."""

from collections.abc import Iterator

from factcheck.claim import Claim
from factcheck.evidence.receipt import VERB, ProvedAct, Receipt
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words import harmless

_HANDING_OVER = words.word_set(harmless.HANDING_OVER)
_GETTING = words.TAKING_VERBS | words.word_set(harmless.EARNING) | {"have"}
_PAYING = _HANDING_OVER | _GETTING | {"make", "ransom", "cost", "fetch"}


def givers_told_as_getters(claim: Claim, support: Support) -> Iterator[NounPhrase]:
    """Each person who is said to get what, in every receipt that holds it, came from them."""
    things = {token: found for token, found in (support.echoed | support.held).items() if token.is_noun}
    for phrase in _getters(support) if things and not support.deeds else ():
        people = claim.references.of(phrase)
        acts = [
            act
            for thing, found in things.items()
            for each in found & support.witnesses or found
            for act in _givings(each, thing)
        ]
        if acts and all(people & act.doers and not people & act.sufferers for act in acts):
            yield phrase


def _getters(support: Support) -> list[NounPhrase]:
    clause = support.clause
    found = [each for each in clause.phrases if each.governor in ("for", "to")]
    for verb in (each for each in clause.predicates if each.direct_objects and each.head.is_verb):
        is_given = (
            verb.voice == "passive" and clause.before(verb.head).is_auxiliary and verb.head.lemma in _HANDING_OVER
        )
        found += verb.subject if is_given or (verb.voice == "active" and verb.head.lemma in _GETTING) else []
    if [each.lemma for each in clause.verbs] == ["have"] and clause.has("new"):
        found += clause.subject
    return [each for each in found if each.is_name]


def _givings(receipt: Receipt, thing: Token) -> list[ProvedAct]:
    if thing.lemma in kinds.MISSILES:
        return receipt.acts.get("attack", [])
    return [act for verb in _HANDING_OVER for act in receipt.acts.get(VERB + verb, ()) if act.status == "done"]


def demand_told_as_met(claim: Claim, support: Support) -> Token | None:
    """The verb by which it is, where the receipts have nothing but the demand."""
    events = support.events
    if not events or not all(each.proves("demand") for each in events) or support.clause.has(*words.NEGATORS):
        return None
    if any(sense.deed == "demand" and not sense.inferred for each in support.clause.tokens for sense in each.senses):
        return None
    told = (each for each in support.clause.verbs if each.tag in ("past", "participle") and not each.is_auxiliary)
    names_the_price = any(each.number or each.head.lemma in ("silver", "ransom") for each in support.clause.phrases)
    return next((each for each in told if each.lemma in _PAYING and (names_the_price or each.lemma == "ransom")), None)
