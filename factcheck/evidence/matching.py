"""Whether anything at all in a line has been matched to a receipt. Mild words alone may mean anything."""

from collections.abc import Iterable, Iterator

from factcheck.claim import Claim
from factcheck.evidence.backing import backs
from factcheck.evidence.receipt import ProvedAct, Receipt
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words import harmless

_SEQUELS = words.word_set(harmless.SEQUELS)
_DATED_SEQUELS = _SEQUELS | words.word_set(harmless.DATED_SEQUELS)


def matches_nothing(claim: Claim) -> bool:
    """ "Bo came out on top", citing a fight."""
    if claim.kind != "claim" or all(each.is_standing_fact for each in claim.receipts) or not claim.tokens:
        return False
    return not (any(_is_matched(claim, each) for each in claim.supports) or _is_a_sequel(claim))


def hints_at_a_deed(claim: Claim, verbs: Iterable[Token]) -> bool:
    """ "They ran", where a receipt has them flee."""
    telling = (verb for verb in verbs if verb.wording[1:] or verb.lemma not in kinds.EMPTY_VERBS)
    listed = (sense.deed for verb in telling for sense in verb.senses if not sense.inferred and sense.deed != "try")
    return any(each.proves(deed) for deed in listed for each in claim.receipts)


def _is_matched(claim: Claim, support: Support) -> bool:
    """Or else it is found wanting, or left to a rule of its own."""
    if support.deeds or support.unheld or support.counts or support.tally or not support.is_sound:
        return True
    clause = support.clause
    people = [each for each in clause.subject if each.is_someone or kinds.is_a_body_of_others(each.head.lemma)]
    only_says_who = {token for each in people for token in each.tokens if clause.verbs}
    return (
        not only_says_who.issuperset(_echoes(claim, support))
        or hints_at_a_deed(claim, clause.verbs)
        or any(map(_has_a_rule_of_its_own, (*clause.links, *clause.tokens)))
        or any(each.describes and kinds.sorts_people(each.head.lemma) for each in clause.phrases)
    )


def _echoes(claim: Claim, support: Support) -> Iterator[Token]:
    yield from support.held
    # An ear or a heart may dress a deed, and tells of none.
    yield from (each for each in support.echoed if kinds.field_of(each.lemma, each.part) != "body")
    said = (each for each in support.clause.tokens if each.is_noun or each.tag == "complement")
    yield from (each for each in said if any(backs(receipt, each) for receipt in claim.receipts))


def _has_a_rule_of_its_own(token: Token) -> bool:
    is_a_length = token.time is not None and token.time.kind == "length"
    is_a_title = any(sense.is_title for sense in token.senses)
    return token.kind in ("quote", "number", "age") or token.word in words.NEGATORS or is_a_length or is_a_title


def _is_a_sequel(claim: Claim) -> bool:
    """ "Cy joined in", "Bo's turn came on Day 6"."""
    if claim.text.lower().startswith("so did "):
        return _did_the_same(claim)
    verbs = {verb.lemma for each in claim.clauses for verb in each.verbs[-1:]}
    is_dated = any(each.time for each in claim.tokens)
    return verbs <= _DATED_SEQUELS if is_dated else bool(verbs) and verbs <= _SEQUELS


def _did_the_same(claim: Claim) -> bool:
    """Whether each of those named did what the line before tells of, and to the same people."""
    told = {(act.deed, act.sufferers) for anchor in claim.story.anchors[:1] for act in _main_acts(anchor)}
    doers = {pawn for act in _main_acts(claim.receipts) if (act.deed, act.sufferers) in told for pawn in act.doers}
    return all(not doers.isdisjoint(each.bearers) for each in claim.names)


def _main_acts(receipts: list[Receipt]) -> list[ProvedAct]:
    return [act for each in receipts for act in each.acts.get(each.main_deed, ())[:1]]
