"""A line gives a feeling, or one thing as the reason for another, only where a record does."""

from collections.abc import Iterator
from itertools import pairwise

from factcheck.claim import Claim, Fault
from factcheck.evidence.backing import backs, stand_ins
from factcheck.evidence.receipt import Receipt
from factcheck.evidence.support import Support
from factcheck.evidence.timing import is_of_the_time_since
from factcheck.language.kinds import is_harmless
from factcheck.language.tokens import Token

HOUSE_RULE = "Give no cause, feeling or purpose that a record does not state."
_HAVE_TOPICS = ("fight", "pick_fight", "rude", "slight", "insult", "chat", "talk", "deep_talk", "dump", "split")
_WONDER = "Leave it out, or wonder about it in an aside."


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for token in (token for token, weight in support.unheld.items() if weight == "feeling"):
            reason = f"{claim.quote([token])} gives a feeling or a motive, and no receipt does."
            yield Fault([token], f"{reason} {claim.what_they_say(support.witnesses)}", _WONDER)
        if all(each.is_sound for each in claim.supports) and not support.is_remark:
            if topic := _topic_given(claim, support):
                yield Fault(topic, "The game does not keep what a talk or a quarrel was about.", _WONDER)
            if (link := _reason_given(claim, support)) and not _is_on_record(claim, support, link):
                reason = f"{claim.quote([link])} gives a reason that no one record gives. {claim.what_they_say()}"
                yield Fault([link], reason, "Tell the two things side by side, and wonder why in an aside.")


def _topic_given(claim: Claim, support: Support) -> list[Token]:
    """ "They fought over the work", "chatted about the colony"."""
    deeds = {act.deed for match in support.deeds for act in match.acts.values()}
    if support.clause.is_relative and not deeds and (earlier := claim.supports[: claim.supports.index(support)]):
        # "A slight, which was about her looks".
        deeds = {act.deed for match in earlier[-1].deeds for act in match.acts.values()}
    if (
        "breakdown" in deeds
        or deeds.isdisjoint(_HAVE_TOPICS)
        or any(each.is_notice and not each.record.topic for each in support.witnesses)
    ):
        return []
    for match in (
        each for each in support.deeds if each.predicate.head.is_verb and not each.predicate.head.wording[1:]
    ):
        # "Mocking her looks".
        mocked = [
            each
            for each in match.predicate.direct_objects
            if each.owner and not each.is_someone and not each.head.senses
        ]
        if mocked and any(act.deed in ("rude", "insult", "slight") for act in match.acts.values()):
            return mocked[0].tokens
    for phrase in support.clause.phrases:
        is_topic = phrase.governor in ("over", "about", "regarding", "concerning") and not phrase.number
        if is_topic and phrase.preposition and not phrase.preposition.part_of:
            is_told = phrase.head.is_content and any(backs(each, phrase.head) for each in support.witnesses)
            return [] if is_told else [phrase.preposition, *phrase.tokens]
    return []


def _reason_given(claim: Claim, support: Support) -> Token | None:
    clause = support.clause
    if link := clause.linked_by("because"):
        # "Lean in, because ..." gives no reason for anything on record.
        others = (each for each in claim.supports if each is not support and not each.clause.linked_by("and"))
        is_an_opener = support is claim.supports[0] and link.start > 0 and not any(each.clause.verbs for each in others)
        return None if is_an_opener and claim.written(link) == "because" else link
    if clause.linked_by("since") and is_of_the_time_since(claim, clause):
        return None
    if clause.linked_by("which") and clause.linked_by(",") and (verb := clause.has("gave", "got", "earned", "cost")):
        # "Bo went naked, which gave him the plague".
        return verb if any(each.proves("ill", "die", "breakdown") for each in support.events) else None
    link = clause.linked_by("so", "since", "why")
    is_after_a_claim = any(each.needs for each in claim.supports[: claim.supports.index(support)])
    if link and is_after_a_claim and clause.verbs and support.deeds:
        return link
    # "Bo hit Ada for insulting him", "in revenge for the insult".
    for word, following in pairwise(clause.tokens):
        if word.word in ("for", "over") and not word.part_of and following.tag == "ing" and following.senses:
            return (
                word
                if len(support.deeds) > 1 and any(each.is_name and each.start > word.start for each in clause.phrases)
                else None
            )
    return None


def _is_on_record(claim: Claim, support: Support, link: Token) -> bool:
    index = claim.supports.index(support)
    neighbours = [each for each in claim.supports[:index] if each.needs][-1:] or claim.supports[index + 1 : index + 2]
    shared = support.witnesses.intersection(*(each.witnesses for each in neighbours))
    if any(each.is_notice for each in shared) and (
        link.word != "because"
        or (claim.text[link.start : link.end].lower() != "because" and not any(each.causes for each in shared))
    ):
        return bool(support.needs)
    said = {each.lemma for each in support.clause.tokens if each.is_content}
    is_word_for_word = bool(said) and any(said <= each.causes for each in shared)
    return is_word_for_word or (bool(support.needs) and any(_gives_it(each, support) for each in shared))


def _gives_it(receipt: Receipt, support: Support) -> bool:
    """Whether the record gives this clause as its reason."""
    if receipt.is_notice:
        said = (token for token in support.clause.tokens if token.is_content and not is_harmless(token))
        return any(not stand_ins(token.word, "noun").isdisjoint(receipt.causes) for token in said)
    deeds = {act.deed for match in support.deeds for act in match.acts.values()}
    subject = receipt.record.subject
    is_the_cause = (
        subject is not None
        and subject.kind in ("cause", "illness")
        and any(each.lemma in receipt.labels for each in support.held)
    )
    # "The sky went dark, thanks to an eclipse".
    is_the_cause = is_the_cause or (
        not support.clause.verbs and not receipt.record.pawns and receipt.main_deed in deeds
    )
    return is_the_cause or ("cause" in receipt.acts and bool(deeds - {"fight", "pick_fight"}))
