"""Runs the steps that `support.py` describes over each clause of a line."""

from collections.abc import Sequence

from factcheck.claim import Claim
from factcheck.evidence import counting, tallies, timing
from factcheck.evidence.backing import backs, is_prop
from factcheck.evidence.deeds import DeedMatch, match_deed
from factcheck.evidence.joining import join
from factcheck.evidence.receipt import VERB, Receipt
from factcheck.evidence.references import References
from factcheck.evidence.support import Gap, Support
from factcheck.evidence.weight import (
    EMPTY_VERBS,
    Scales,
    is_anchored,
    is_from_the_receipts,
    is_harmless,
    tells_other_news,
)
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words import figures

_GRAVE = words.word_set(figures.GRAVE_DEEDS)
_EVERYDAY = words.word_set(figures.EVERYDAY_DEEDS)
_TAKE_ABSTRACT_OBJECTS = words.word_set(figures.DEEDS_OF_ABSTRACT_THINGS)


def gather(claim: Claim) -> None:
    claim.references = References(claim)
    claim.supports = []
    for clause in claim.clauses if claim.receipts else ():
        support = Support(clause, set(claim.receipts), _is_remark(claim, clause))
        claim.supports.append(support)
        support.tally = tallies.prove(claim, clause)
        if support.tally and support.tally.settles_the_clause:
            continue
        matches = _match_deeds(claim, support)
        _hold_words(claim, support, matches)
        if support.is_sound:
            join(claim, support)
        if support.is_sound and support.tally and support.tally.tick is not None:
            ends = {each.record.occasion for each in claim.receipts if each.tick == support.tally.tick}
            if ends and not support.narrow(
                {each for each in claim.receipts if each.record.occasion in ends or each.is_standing_fact}
            ):
                support.gaps.append(Gap("thing", [support.tally.marker], support.events))
    for support in claim.supports:
        if support.is_sound:
            timing.narrow_by_time(claim, support)
        if support.is_sound:
            support.counts = counting.count_for(claim, support)


def _is_remark(claim: Claim, clause: Clause) -> bool:
    """A command, or a present-tense thought about nobody in particular."""
    verb = clause.verbs[0] if clause.verbs else None
    if (
        claim.kind == "headline"
        or verb is None
        or verb.tag not in ("base", "present", "modal")
        or (clause.has("to") and clause.tokens[0].word == "to")
    ):
        return False
    if not clause.subject:
        return verb.tag == "base" and clause.is_main
    subject = clause.subject[0]
    if any(each.tag == "participle" for each in clause.verbs) or any(each.is_mention for each in subject.tokens):
        return False
    is_general = (
        subject.tokens[0].tag != "determiner" and not is_from_the_receipts(claim, subject) and not subject.number
    )
    return subject.head.lemma in words.THE_PAPER or (is_general and verb.tag == "modal" and subject.head.is_noun)


def _match_deeds(claim: Claim, support: Support) -> list[DeedMatch]:
    matches = []
    for predicate in support.clause.predicates:
        if _names_a_thing(claim, predicate):
            continue
        match = match_deed(claim, predicate, claim.receipts)
        if match.reach == "no deed" and _looks_back(support.clause, predicate):
            earlier = match_deed(claim, predicate, claim.story.cited)
            match = earlier if earlier.reach == "borne out" else match
        if match.reach == "borne out":
            if not _is_idle(match):
                support.deeds.append(match)
        elif _is_asserted(claim, support, match):
            support.failed_deeds.append(match)
        else:
            continue
        matches.append(match)
    return matches


def _names_a_thing(claim: Claim, predicate: Predicate) -> bool:
    """ "A knife" and the skill "shooting" are things, though "to knife" and "a shooting" are deeds."""
    head = predicate.head
    if head.wording[1:] or (head.is_verb and (head.tag != "ing" or any(each.is_someone for each in predicate.objects))):
        return False
    is_a_subject = any(
        head.word in each.labels and each.record.subject and not each.proves("attack", "die", "threat")
        for each in claim.receipts
    )
    return is_a_subject or (head.is_noun and (head.lemma in kinds.WEAPONS or head in claim.references.bearers))


def _looks_back(clause: Clause, predicate: Predicate) -> bool:
    """ "The raid" and "after they came" may be what the story has already proved."""
    phrase = predicate.phrase
    is_definite = phrase is not None and (
        phrase.owner is not None or phrase.tokens[0].word in ("the", "that", "those", "this")
    )
    return is_definite or clause.linked_by("after", "before", "since") is not None


def _is_idle(match: DeedMatch) -> bool:
    """A vague word that gives nobody a part is no evidence of which record is meant."""
    predicate = match.predicate
    is_light = is_harmless(predicate.head) and not predicate.head.wording[1:]
    is_plain_verb = all(act.deed.startswith(VERB) for act in match.acts.values())
    return not predicate.negator and (
        (is_light and is_plain_verb) or (predicate.is_vague and is_light and not match.parties)
    )


def _is_asserted(claim: Claim, support: Support, match: DeedMatch) -> bool:
    """Whether a deed that the receipts do not bear out is meant as one. If not, it is weighed like any other word."""
    if support.is_remark or _is_a_receipts_own_word(claim, match):
        return False
    if match.reach == "no deed":
        return _can_only_be_the_deed(claim, support, match.predicate)
    predicate, head, acts = match.predicate, match.predicate.head, match.acts.values()
    is_phrase = bool(head.wording[1:])
    is_light = not is_phrase and (head.lemma in EMPTY_VERBS or (not head.is_verb and predicate.is_vague))
    if match.reach == "outcome":
        return not is_light or (
            bool(predicate.negator)
            and head.is_verb
            and not head.is_auxiliary
            and any(not act.deed.startswith(VERB) for act in acts)
        )
    is_firm = any(not sense.vague and sense.deed == act.deed for sense in predicate.senses for act in acts)
    if is_firm and (is_phrase or not is_harmless(head)):
        return True
    is_reversible = any(act.directed and not act.mutual for act in acts)
    is_inferred = all(sense.inferred for sense in predicate.senses) and not any(
        act.deed.startswith(VERB) for act in acts
    )
    if is_inferred and not any(each.is_name for each in predicate.objects):
        return False
    return not (is_light or (head.lemma in words.TAKING_VERBS and not is_phrase)) and (
        is_reversible or not is_harmless(head)
    )


def _is_a_receipts_own_word(claim: Claim, match: DeedMatch) -> bool:
    """ "A combat supplier", "burned to death" of a burn, "a flashstorm struck" as the catalogue itself puts it."""
    predicate, head, phrase = match.predicate, match.predicate.head, match.predicate.phrase
    parts = [part for part in head.wording if part.is_content]
    if phrase and phrase.head is not head and head.is_noun:
        return all(any(backs(each, part) for each in claim.receipts) for part in parts)
    if match.reach != "no deed":
        return False
    if predicate.negator:
        return any(head.lemma in each.denied for each in claim.receipts)
    if not head.is_verb or head.is_auxiliary:
        # A "death pall" backs "the death pall", and not "a death".
        is_grave = any(sense.deed in ("die", "kill", "marry", "birth") for sense in predicate.senses)
        return (
            all(
                any(is_prop(each, part) or (backs(each, part) and not is_grave) for each in claim.receipts)
                for part in parts
            )
            and not head.is_verb
        ) or (head.is_auxiliary and all(any(part.lemma in each.words for each in claim.receipts) for part in parts))
    if head.wording[1:] and any(all(part.lemma in each.words for part in head.wording) for each in claim.receipts):
        return True
    is_the_cause = any(
        head.lemma in each.labels and each.record.subject and each.record.subject.kind == "cause"
        for each in claim.receipts
    )
    is_in_the_row = any(head.word in each.written and not each.is_notice for each in claim.receipts)
    return is_the_cause or (is_in_the_row and not any(each.is_name for each in predicate.objects))


def _can_only_be_the_deed(claim: Claim, support: Support, predicate: Predicate) -> bool:
    head, clause = predicate.head, support.clause
    firm = {sense.deed for sense in predicate.senses if not sense.vague}
    is_grave = not _GRAVE.isdisjoint(firm)
    is_a_modifier = head.is_noun and predicate.phrase is not None and predicate.phrase.head is not head
    if not firm or is_a_modifier or (not is_grave and not is_anchored(claim, clause)):
        return False
    direct = [
        each
        for each in predicate.objects
        if (not each.preposition or each.preposition.part_of) and not each.head.part_of
    ]
    if head.is_verb and direct and all(map(_is_a_figure, direct)) and _TAKE_ABSTRACT_OBJECTS.isdisjoint(firm):
        # "Hit the jackpot", "killed time".
        return False
    if (
        firm <= _EVERYDAY
        and tells_other_news(claim, head)
        and not any(
            is_from_the_receipts(claim, each)
            for each in (predicate.subject if predicate.voice == "passive" else direct)
        )
    ):
        return False
    is_loose = any(sense.vague for sense in predicate.senses) or (is_harmless(head) and not head.wording[1:])
    if not is_loose or not head.is_verb or head.lemma in EMPTY_VERBS:
        return not is_loose
    is_of_a_pawn = any(each.is_name for each in predicate.subject)
    return any(each.is_name for each in direct) or (is_of_a_pawn and (is_grave or predicate.voice == "passive"))


def _is_a_figure(phrase: NounPhrase) -> bool:
    head = phrase.head
    is_abstract = kinds.field_of(head.lemma, "noun") in kinds.ABSTRACT_FIELDS
    return head.is_noun and is_abstract and not head.senses and not phrase.is_someone and not phrase.number


def _hold_words(claim: Claim, support: Support, matches: Sequence[DeedMatch]) -> None:
    clause = support.clause
    scales = Scales(claim, clause, list(matches))
    spent = {part for each in matches for part in each.predicate.head.wording}
    spent |= {
        part
        for token in clause.tokens
        if _is_title(claim, token) or _is_a_vague_phrase(token)
        for part in token.wording
    }
    borrowed = [
        token for each in clause.subject if clause.is_relative and each not in clause.phrases for token in each.tokens
    ]
    for token in (*clause.tokens, *(each for each in borrowed if each.is_noun and kinds.is_particular(each.lemma))):
        if token.kind == "place" and token.bearers & claim.cast - claim.story.directory.home_names:
            support.held[token] = {each for each in claim.receipts if backs(each, token)}
        phrase = clause.phrase_of(token)
        if token in spent or not token.is_content or (support.is_remark and not (phrase and phrase.describes)):
            continue
        weight = scales.weigh(token)
        holders = _holders(claim, clause, token) if weight != "colour" or not is_harmless(token) else set()
        if holders:
            (support.echoed if weight == "colour" else support.held)[token] = holders
        elif weight != "colour" and token in clause.tokens and not _is_fair(claim, support, token):
            support.unheld[token] = weight


def _is_a_vague_phrase(token: Token) -> bool:
    """The catalogue lists it as one that may assert nothing: "break out"."""
    return bool(token.wording[1:]) and any(sense.vague and not sense.inferred for sense in token.senses)


def _is_title(claim: Claim, token: Token) -> bool:
    """The rules for roles and kinship see to a title that anybody holds, and to any tie."""
    if not any(sense.is_title for sense in token.senses):
        return False
    return bool(claim.references.title_holders(token, None, any_gender=True)) or kinds.is_tie(token)


def _holders(claim: Claim, clause: Clause, token: Token) -> set[Receipt]:
    looks_ahead = any(each.lemma in ("next", "queue") for each in claim.tokens)
    found = {each for each in claim.receipts if backs(each, token) and (looks_ahead or token.lemma not in each.queued)}
    phrase = clause.phrase_of(token)
    if (
        not found
        and phrase
        and (phrase.describes or (phrase in clause.subject and phrase.tokens[0].word in ("the", "that", "those")))
    ):
        found = {each for each in claim.story.cited if backs(each, token)}
    return found


def _is_fair(claim: Claim, support: Support, token: Token) -> bool:
    if token.lemma in words.PROSPECTS and any(each.foreseen for each in claim.receipts):
        return True
    # Beside a blow, "knife" is the weapon, though an operation is cited too.
    own = [each for match in support.deeds for each in match.acts if token.is_noun and kinds.is_particular(token.lemma)]
    if not any(is_prop(each, token) for each in own or claim.receipts):
        return False
    # A prop may dress a deed, and not stand in for one.
    return not token.is_verb or bool(support.deeds) or not any(each.is_name for each in support.clause.phrases)
