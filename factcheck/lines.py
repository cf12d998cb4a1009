"""Judges one line of a draft, and notes what it leaves a reader knowing."""

from typing import NamedTuple

from factcheck.claim import Claim, Fault, LineKind, StorySoFar
from factcheck.evidence.gathering import gather
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.house_rules import ASIDE_RULES, CLAIM_RULES, name_of
from factcheck.language import kinds, words
from factcheck.language.tokens import Token
from factcheck.rules import length, name

_THE_STORYS_OWN = kinds.HOME - words.THE_PAPER | {"they", "pair", "couple", "everyone", "everybody", "nobody"}


class JudgedLine(NamedTuple):
    text: str
    claim: Claim
    # Each with the name of its rule.
    faults: list[tuple[str, Fault]]


def judge_line(text: str, kind: LineKind, cited: list[Receipt], story: StorySoFar) -> JudgedLine:
    claim = Claim(text if len(text) <= length.MAX_SENTENCE_CHARACTERS else "", kind, cited, story)
    line = _judged(text, claim)
    if line.faults and kind == "dek" and _may_be_a_quip(claim):
        quip = _judged(text, Claim(claim.text, "aside", [], story))
        return line if quip.faults else quip
    return line


def _may_be_a_quip(dek: Claim) -> bool:
    """A dek may be an aside, but a reader takes its past tense, its deeds and its people for the news."""
    is_told = any(each.tag in ("past", "participle") or _names_a_deed(each) for each in dek.tokens)
    is_told = is_told or any(clause.has("now", "still", "nolonger") for clause in dek.clauses)
    subjects = [each for clause in dek.clauses for each in clause.subject]
    is_of_the_story = any(
        each.is_someone
        or each.head.lemma in _THE_STORYS_OWN
        or any(each.head.lemma in one.labels for one in dek.receipts)
        for each in subjects
    )
    return not (is_told or is_of_the_story)


def _names_a_deed(token: Token) -> bool:
    return kinds.is_weighty(token) or (
        token.is_noun and any(not (each.vague or each.is_title) for each in token.senses)
    )


def _judged(text: str, claim: Claim) -> JudgedLine:
    gather(claim)
    kind, cited = claim.kind, claim.receipts
    faults: list[tuple[str, Fault]] = []
    # A claim with no usable receipt has been failed for that already.
    for rule in ASIDE_RULES if kind == "aside" else CLAIM_RULES if cited else ():
        faults += [(name_of(rule), fault) for fault in rule.check(claim)]
        # With the wrong people in it, all that the other rules could add is noise.
        if faults and rule is name:
            break
    return JudgedLine(text, claim, faults)


def move_on(story: StorySoFar, claim: Claim, first_wording: Claim | None = None) -> None:
    """Notes whom "she" will mean in the next line, and when "that day" and "then" will."""
    references, stated = claim.references, claim.stated_days
    if claim.kind == "claim":
        meant = first_wording or claim
        story.last_said = [token for each in claim.supports[-1:] for token in each.held]
        story.dropped_names = frozenset[str]().union(*meant.references.named).difference(*references.named)
        story.has_dropped_the_day = bool(meant.stated_days) and not any(each.time for each in claim.tokens)
    if any(references.named):
        story.named.append((references.subjects, references.named))
    story.stated_days |= stated
    if claim.sums_up:
        story.last_days = stated or story.last_days
        return
    story.cited += claim.receipts
    told = [each for each in claim.supports if each.tells_an_event]
    foreground = [each for each in told if not each.clause.linked_by("after", "because")] or told
    events = in_order([each for each in claim.receipts if not each.is_standing_fact])
    if anchors := [each.events for each in reversed(foreground)] or ([events] if events else []):
        # What is told in the past perfect is a look back, after which the story goes on from where it was.
        looks_back = any(each.clause.has("had") for each in told[:1]) and not stated
        story.anchors = anchors + story.anchors if looks_back else anchors
        story.last_days = stated | {each.day for anchor in story.anchors for each in anchor}
