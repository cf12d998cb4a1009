"""Words that say how a thing came out, and what each needs of the receipts: "fatal", "instantly", a side's "win"."""

from collections.abc import Iterator

from factcheck.claim import Claim
from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.handing_over import demand_told_as_met
from factcheck.evidence.receipt import NOBODY, Receipt
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.tokens import Token, words_in
from studio_schemas.pawn import Pawn

_FATAL = ("fatal", "fatally", "deadly", "lethal", "mortally")
_AT_A_STROKE = ("instantly", "outright")
_GOING_ON = ("still", "remains")
_OUTCOME_WORDS = frozenset((*_FATAL, *_AT_A_STROKE, *_GOING_ON, "killer", "bloodless", "immediately"))
_ENDING_A_STATE = ("join", "die", "leave")
_HARMS = ("attack", "ill", "collapse", "fight", "breakdown")


def unproved_outcomes(claim: Claim, support: Support) -> Iterator[tuple[Token, str]]:
    """Each such word of the clause that the receipts do not bear out, with what they would have to show."""
    clause, events = support.clause, support.events
    for token in (each for each in clause.tokens if each.word in _OUTCOME_WORDS and not each.literal):
        if not events or any(token.word in each.written for each in events):
            continue
        is_a_killer = token.word == "killer" and clause.after(token) in support.held
        if (token.word in _FATAL or is_a_killer) and not _led_to_a_death(claim, support):
            yield token, "that anybody died of this"
        elif token.word in (*_AT_A_STROKE, "immediately") and all(_is_a_slow_death(each) for each in events):
            yield token, "a death at a stroke"
        elif token.word == "immediately" and _they_waited_first(claim, support):
            yield token, "that they did not wait"
        elif token.word == "bloodless" and any(each.proves("wound", "kill") for each in claim.receipts):
            yield token, "that nobody was hurt"
        elif token.word in _GOING_ON and _has_since_changed(claim, support):
            yield token, "that this still holds"
    if verb := demand_told_as_met(claim, support):
        yield verb, "that anything was paid or offered"
    for match in support.deeds:
        if _is_wrongly_still_missing(claim, match):
            yield match.predicate.head, "that they are still held"
        if _is_a_blow_told_as_their_win(claim, match):
            yield match.predicate.head, "that their side won"


def _is_wrongly_still_missing(claim: Claim, match: DeedMatch) -> bool:
    head = match.predicate.head
    is_of_now = head.lemma == "be" and head.tag in ("present", "base")
    people = claim.pawns(NOBODY.union(*map(claim.references.of, match.predicate.subject)))
    is_a_kidnapping = all(act.deed == "kidnap" for act in match.acts.values())
    return is_of_now and is_a_kidnapping and any(pawn.place != "kidnapped" for pawn in people)


def _they_waited_first(claim: Claim, support: Support) -> bool:
    is_of_the_attack = any(act.deed == "attack" for match in support.deeds for act in match.acts.values())
    raids = [each for each in claim.receipts if each.is_notice and each.proves("raid")]
    return is_of_the_attack and bool(raids) and all({"prepare", "while"} <= each.words for each in raids)


def _is_a_blow_told_as_their_win(claim: Claim, match: DeedMatch) -> bool:
    predicate = match.predicate
    if not all(act.deed == "defeat" and receipt.proves("attack") for receipt, act in match.acts.items()):
        return False
    victors = predicate.by or (predicate.subject if predicate.voice != "passive" else [])
    is_by_a_side = bool(victors) and all(_is_the_other_side(claim, each.head) for each in victors)
    return is_by_a_side and not any(each.is_name for each in predicate.acted_on)


def _has_since_changed(claim: Claim, support: Support) -> bool:
    """ "Lena is still a prisoner", in a story that goes on to have her join."""
    clause = support.clause
    people = NOBODY.union(*(claim.references.of(each) for each in clause.subject if each.is_name))
    is_of_now = not clause.times and all(each.tag != "past" for each in clause.verbs)
    if not is_of_now or not all(each.proves("capture", "reject", "breakdown") for each in support.witnesses):
        return False
    since = (each for each in claim.story.all_cited if each.tick > support.events[-1].tick)
    return any(
        people & act.doers
        for each in since
        for deed in _ENDING_A_STATE
        for act in each.acts.get(deed, ())
        if act.status == "done"
    )


def _led_to_a_death(claim: Claim, support: Support) -> bool:
    """Somebody died who was hurt in it. Of an illness, it is what the death's own record gives."""
    deaths = [each for each in claim.receipts_with_the_storys if each.proves("die")]
    harms = [each for each in support.events if each.proves(*_HARMS) and not each.proves("die", "raid")]
    if len(harms) < len(support.events) or not all(each.record.pawns for each in harms):
        return bool(deaths)
    dead = NOBODY.union(*(act.doers for each in deaths for act in each.acts["die"]))
    return any(_may_be_of(pawn, harm) for harm in harms for pawn in claim.pawns(dead & _hurt_in(harm)))


def _hurt_in(harm: Receipt) -> frozenset[str]:
    blows = [act for act in harm.acts.get("attack", ()) if act.sufferers and not act.mutual]
    return NOBODY.union(*(act.sufferers for act in blows)) if blows else frozenset(harm.record.pawn_ids)


def _may_be_of(dead: Pawn, harm: Receipt) -> bool:
    cause = dead.death and dead.death.cause
    return not cause or harm.proves("attack", "fight") or not harm.words.isdisjoint(set(words_in(cause)) - words.CLOSED)


def _is_a_slow_death(receipt: Receipt) -> bool:
    is_slow = "blood" in receipt.words or any(map(kinds.is_an_illness, receipt.labels))
    return receipt.proves("die") and is_slow and not receipt.proves("kill")


def _is_the_other_side(claim: Claim, head: Token) -> bool:
    if head.kind == "place":
        return head.bearers.isdisjoint(claim.story.directory.home_names)
    is_many = head.tag == "plural" or head.word.endswith("people")
    is_ours = head.lemma in kinds.COLONISTS or any(
        pawn.ever_colonist for pawn in claim.pawns(claim.references.bearers.get(head, NOBODY))
    )
    is_named_so = any(each.proves("raid", "flee") and head.lemma in each.words for each in claim.receipts)
    return is_many and not is_ours and (is_named_so or head.lemma in kinds.ENEMIES)
