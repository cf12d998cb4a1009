"""A word that may assert something, where the checker cannot tell what. It says nothing against the sentence."""

from collections.abc import Iterator
from itertools import filterfalse

from factcheck.claim import Claim, Fault
from factcheck.evidence.backing import backs
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words import harmless

HOUSE_RULE = "Where the checker cannot weigh a word, use a plainer one."
_SEQUELS = words.word_set(harmless.SEQUELS)
_DATED_SEQUELS = _SEQUELS | words.word_set(harmless.DATED_SEQUELS)


def check(claim: Claim) -> Iterator[Fault]:
    if _proves_nothing(claim):
        reason = f"The checker can match nothing in this to a receipt. {claim.what_they_say()}"
        yield Fault(claim.tokens, reason, "Say what the record shows, in plainer words.")
    for support in claim.supports:
        if _adds_a_sequel(claim, support):
            reason = f"The checker cannot tell whether {claim.quote(support.clause.tokens)} is colour or a claim."
            yield Fault(support.clause.tokens, reason, "Leave it out, or wonder about it in an aside.")
        for token in (token for token, weight in support.unheld.items() if weight == "unknown"):
            reason = (
                f"The checker cannot tell whether {claim.quote([token])} is colour or a claim, and no receipt holds it."
            )
            yield Fault([token], reason, "Use a plainer word, leave it out, or move it to an aside.")


def _proves_nothing(claim: Claim) -> bool:
    """ "Bo came out on top": it cites an event, and has only mild words for it, which may mean anything."""
    supports = claim.supports
    if claim.kind != "claim" or all(each.is_standing_fact for each in claim.receipts) or not claim.tokens:
        return False
    if any(each.deeds or each.unheld or each.counts or each.tally or not each.is_sound for each in supports):
        return False
    subject = {
        token
        for each in supports
        for phrase in each.clause.subject
        if _is_people(phrase) and each.clause.verbs
        for token in phrase.tokens
    }
    echoes = [token for each in supports for token in (*each.held, *filterfalse(_is_of_the_body, each.echoed))]
    echoes += [each for each in claim.tokens if each.is_noun and any(backs(one, each) for one in claim.receipts)]
    is_judged = not subject.issuperset(echoes) or _hints_at_a_deed(
        claim, [each for one in supports for each in one.clause.verbs]
    )
    has_a_fact = any(
        each.kind in ("quote", "number", "age")
        or each.word in words.NEGATORS
        or any(one.is_title for one in each.senses)
        for each in claim.tokens
    )
    descriptions = (phrase.head for each in supports for phrase in each.clause.phrases if phrase.describes)
    has_a_fact = has_a_fact or any(kinds.sorts_people(each.lemma) for each in descriptions)
    verbs = {verb.lemma for each in supports for verb in each.clause.verbs[-1:]}
    is_dated = any(each.time for each in claim.tokens)
    has_a_fact = has_a_fact or any(each.time and each.time.kind == "length" for each in claim.tokens)
    goes_on = verbs <= _DATED_SEQUELS if is_dated else bool(verbs) and verbs <= _SEQUELS
    return not (is_judged or has_a_fact or goes_on)


def _hints_at_a_deed(claim: Claim, verbs: list[Token]) -> bool:
    """ "They ran", where a receipt has them flee."""
    telling = (verb for verb in verbs if verb.wording[1:] or verb.lemma not in kinds.EMPTY_VERBS)
    listed = (sense.deed for verb in telling for sense in verb.senses if not sense.inferred and sense.deed != "try")
    return any(each.proves(deed) for deed in listed for each in claim.receipts)


def _is_of_the_body(token: Token) -> bool:
    """An ear or a heart may dress a deed, and tells of none."""
    return kinds.field_of(token.lemma, token.part) == "body"


def _is_people(phrase: NounPhrase) -> bool:
    return phrase.is_someone or kinds.is_a_body_of_others(phrase.head.lemma)


def _adds_a_sequel(claim: Claim, support: Support) -> bool:
    """ "..., and things improved", "..., but it was a trick": it tells what came of the news, and no receipt does."""
    clause = support.clause
    is_a_tail = support is claim.supports[-1] and clause.linked_by("and", "but", "which", "though") is not None
    is_a_tail = is_a_tail and (clause.has_own_subject or clause.linked_by(",", "but") is not None)
    is_past = any(each.tag in ("past", "participle") for each in clause.verbs)
    is_bare = not (support.deeds or support.held or support.echoed or support.counts or support.tally or support.unheld)
    is_bare = is_bare and not _hints_at_a_deed(claim, clause.verbs)
    is_of_nobody = not any(each.is_mention or each.kind in ("time", "number", "quote") for each in clause.tokens)
    is_after_news = any(each.deeds for each in claim.supports) and support.is_sound
    return claim.kind != "headline" and is_a_tail and is_past and is_bare and is_of_nobody and is_after_news
