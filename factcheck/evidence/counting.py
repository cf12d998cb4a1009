"""Counts what each number of a clause counts: among the receipts, and in the archive over the stretch spoken of."""

from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.amounts import is_amount, measured_by
from factcheck.evidence.archive import DeedPool
from factcheck.evidence.questions import ArchiveQuestion, ask, counted_deed
from factcheck.evidence.receipt import Receipt, occasions
from factcheck.evidence.support import Support
from factcheck.evidence.timing import DATES
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.numerals import VAGUE_AMOUNTS
from factcheck.language.phrases import NounPhrase
from factcheck.language.times import DAYS_IN, TimeSpan
from factcheck.language.tokens import Token
from studio_schemas.clock import TICKS_PER_HOUR

# With one of these, a number need not be all that there were.
_ADDING = ("more", "another", "other", "further", "again", "extra", "straight", "successive", "consecutive")
# The blows of one day are one of these.
_ENGAGEMENTS = ("battle", "fight", "skirmish", "clash", "engagement")


class ArchiveCount(NamedTuple):
    # What the cited records could fairly be said to number.
    cited: set[int]
    # Each fair reading of the archive with its figure. There is none where the number need not be a total.
    totals: list[tuple[ArchiveQuestion, int]]


def count_for(claim: Claim, support: Support) -> dict[Token, ArchiveCount]:
    clause = support.clause
    counts = {}
    for token in clause.tokens:
        is_count = token.kind == "number" or (
            token.kind == "word" and token.word in VAGUE_AMOUNTS and bool(support.events)
        )
        if not is_count or token.part_of or token.literal or is_an_age(claim, clause, token):
            continue
        if not measured_by(clause, token) and not is_amount(claim, support, token):
            counts[token] = _count(claim, support, token)
    return counts


def is_an_age(claim: Claim, clause: Clause, number: Token) -> bool:
    """ "Ada, 31,", "the bride is 33", "a nudist of 36", "at 63"."""
    phrase = clause.phrase_of(number)
    if number.kind == "age":
        return True
    if number.kind != "number" or number.ordinal or not phrase or phrase.tokens != [number] or phrase.is_frequency:
        return False
    if any(each.follows is phrase for each in clause.phrases):
        return False
    is_after_a_person = phrase.governor == "of" and phrase.follows is not None and phrase.follows.is_someone
    is_at = (
        phrase.governor == "at"
        and any(each.is_name for each in clause.subject)
        and (phrase.follows is None or phrase.follows.is_name)
    )
    has_turned = any(verb.lemma == "turn" for verb in clause.verbs[-1:]) and not phrase.preposition
    return phrase.describes is not None or is_after_a_person or is_at or has_turned


def counted_phrase(clause: Clause, number: Token) -> NounPhrase | None:
    """In "21 of the colony's discoveries" and "a string of births", what is counted comes after the "of"."""
    phrase = clause.phrase_of(number)
    if phrase and phrase.head is number:
        return next((each for each in clause.phrases if each.follows is phrase and each.governor == "of"), phrase)
    return phrase


def _count(claim: Claim, support: Support, number: Token) -> ArchiveCount:
    clause = support.clause
    phrase = counted_phrase(clause, number)
    head = phrase.head if phrase else number
    own = [found for tokens, found in support.needs if phrase and phrase.list_members and tokens[0] in phrase.tokens]
    own += [set(each.acts) for each in support.deeds if each.predicate.head is head]
    witnesses = support.witnesses.intersection(*own) or set[Receipt]().union(*own)
    witnesses = {each for each in witnesses if not each.is_standing_fact}
    if head.lemma == "day":
        days = {each.day for each in witnesses} or {0}
        return ArchiveCount({len(days), max(days) - min(days), max(days) - min(days) + 1}, [])
    if head.lemma in _ENGAGEMENTS and not any(each.proves("fight", "raid") for each in witnesses):
        return ArchiveCount({len({each.day for each in witnesses})}, [])
    if number.ordinal:
        return _place_in_order(claim, support, number, witnesses)
    counts_heads = phrase is not None and not phrase.is_frequency and _counts_heads(claim, support, phrase)
    cited = _heads(claim, support, head, witnesses) if counts_heads else _events(claim, support, witnesses)
    is_total = number.kind == "number" and not any(each.word in _ADDING for each in clause.tokens)
    is_total = is_total and not (
        phrase and phrase.tokens[0].word in ("the", "these", "those", "all", "both") and phrase.number
    )
    questions = _questions(claim, support, phrase, witnesses) if is_total or clause.has("onrecord") else []
    if counts_heads:
        return ArchiveCount(cited, [(each, _distinct_heads(claim, each, phrase)) for each in questions])
    if (len(clause.subject) > 1 and clause.has("each", "apiece", "both")) or clause.has("different", "distinct"):
        return ArchiveCount(cited, [])
    return ArchiveCount(cited, [(each, each.own(claim).count) for each in questions])


def _counts_heads(claim: Claim, support: Support, phrase: NounPhrase) -> bool:
    head = phrase.head
    is_deed = any(each.predicate.head is head for each in support.deeds)
    return not is_deed and (head in claim.references.bearers or (head.is_noun and kinds.is_creature(head.lemma)))


def _events(claim: Claim, support: Support, witnesses: set[Receipt]) -> set[int]:
    clause, bearers = support.clause, claim.references.bearers
    people = [each.head for each in clause.subject if each.head in bearers]
    if len(people) > 1 and clause.has("each", "apiece", "both"):
        each_count = {occasions([each for each in witnesses if bearers[one] & each.cast]) for one in people}
        return each_count if len(each_count) == 1 else set()
    if clause.has("different", "distinct") and all(each.record.subject for each in witnesses):
        return {len({each.record.subject.label for each in witnesses if each.record.subject})}
    groups = [witnesses]
    if not support.deeds:
        # With no deed to go by, it may count any one kind of record, or all that the story has told.
        pools = [witnesses, set(claim.story.cited) | witnesses]
        groups += [
            {each for each in pool if each.record.topic == one.record.topic} for one in witnesses for pool in pools
        ]
        groups = groups[1:] if len({each.record.topic for each in witnesses}) > 1 and not claim.sums_up else groups
    return {occasions(group) for group in groups} - {0}


def _heads(claim: Claim, support: Support, noun: Token, witnesses: set[Receipt]) -> set[int]:
    bearers = claim.references.bearers
    acts = [act for match in support.deeds for receipt, act in match.acts.items() if receipt in witnesses]
    present = {pawn for each in witnesses for pawn in each.record.pawn_ids}
    named = {
        pawn
        for phrase in (*support.clause.phrases, *support.clause.subject)
        if phrase.is_name
        for pawn in bearers.get(phrase.head, ())
    }
    fitting = bearers.get(noun, frozenset(pawn.id for pawn in claim.pawns(present) if pawn.humanlike)) & present
    sides = [{pawn for act in acts for pawn in act.doers}, {pawn for act in acts for pawn in act.sufferers}]
    if not acts or any(act.mutual for act in acts):
        sides = [present - named, present if len(named) != 1 else set()]
    counts = {len(side & fitting) for side in sides if len(side & named) != 1 or len(side) > 1}
    # A notice may not say which animal it was, and then each occasion is another.
    unlinked = [each for each in witnesses if each.is_notice and not fitting.intersection(each.record.pawn_ids)]
    return {
        count
        + occasions(
            [
                each
                for each in unlinked
                if each.record.occasion not in {one.record.occasion for one in witnesses if one not in unlinked}
            ]
        )
        for count in counts | {0}
        if count or not any(counts)
    } - {0}


def _distinct_heads(claim: Claim, question: ArchiveQuestion, phrase: NounPhrase | None) -> int:
    entries = question.own(claim).entries
    is_doer = question.as_sufferers if question.named else not question.as_sufferers
    own = {pawn for token in question.named for pawn in claim.references.bearers[token]}
    heads: dict[str, set[str]] = {}
    for entry in entries:
        pawns = (
            (entry.doer, entry.sufferer) if entry.mutual else (entry.doer if is_doer else entry.sufferer or entry.doer,)
        )
        heads.setdefault(entry.record.occasion, set()).update(pawn for pawn in pawns if pawn and pawn not in own)
    return len({pawn for occasion, pawns in heads.items() for pawn in pawns or [occasion]})


def _questions(
    claim: Claim, support: Support, phrase: NounPhrase | None, witnesses: set[Receipt]
) -> list[ArchiveQuestion]:
    clause = support.clause
    predicates = [each.predicate for each in support.deeds]
    counted = counted_deed(
        claim,
        clause,
        [
            each
            for each in predicates
            if phrase and each.head in phrase.tokens and not each.is_vague and phrase.list_members
        ]
        or predicates,
    )
    if not counted or not witnesses:
        return []
    others = [each for each in phrase.list_members if each is not phrase] if phrase else []
    questions = [
        question
        for days in stretches(claim, support, witnesses)
        for question in ask(claim, clause, counted, days, others)
    ]
    cited = {each.record.occasion for each in witnesses}
    # Where the archive's rows miss a cited record, the deed is known only from a notice's own words.
    counted_occasions = [{entry.record.occasion for entry in each.own(claim).entries} for each in questions]
    return questions if any(cited <= each for each in counted_occasions) else []


def stretches(claim: Claim, support: Support, witnesses: set[Receipt]) -> list[list[TimeSpan]]:
    """The days that the clause speaks of. Where a reader could take it more than one way, each of them."""
    clause, story = support.clause, claim.story
    days = sorted({each.day for each in witnesses})
    own = [TimeSpan("span", (days[0], days[-1]))] if days else []
    times = [token.time for token in support.times if token.time]
    if witnesses and any(time.kind == "hours" or time.unit not in DAYS_IN for time in times):
        ticks = [each.tick for each in witnesses]
        return [[TimeSpan("span", (min(ticks) - TICKS_PER_HOUR // 2, max(ticks) + TICKS_PER_HOUR // 2), "tick")], own]
    if dates := [time for time in times if time.kind in DATES]:
        return [dates]
    is_set = any(each.governor in words.SETTINGS and each.head.senses for each in clause.phrases)
    is_linked = any(
        each.clause.linked_by("when", "while", "after", "before", "until", "then") for each in claim.supports
    )
    is_set = is_set or (is_linked and clause.kind != "description" and not clause.is_relative)
    if times or is_set:
        return [own]
    is_perfect = any(verb.word in ("has", "have") for verb in clause.verbs[:1])
    if is_perfect or clause.has("onrecord", "ever") or clause.kind == "description":
        return [[]]
    stated = story.stated_days | {
        int(day) for token in claim.tokens if token.time and token.time.kind in DATES for day in token.time.values
    }
    elsewhere = {each.day for each in story.all_cited if each not in claim.receipts and not each.is_standing_fact}
    is_placed = (
        claim.sums_up
        or bool(stated & {*days[:1], *days[-1:]})
        or (len(days) == 1 and days[0] in elsewhere | story.last_days)
    )
    return [own, []] if is_placed else [[]]


def _place_in_order(claim: Claim, support: Support, number: Token, witnesses: set[Receipt]) -> ArchiveCount:
    """ "A second party" counts on from those that the story has told of. "Her third game" counts in the archive."""
    clause, bearers = support.clause, claim.references.bearers
    if not witnesses:
        return ArchiveCount(set(), [])
    topics, named = (
        {each.record.topic for each in witnesses},
        [bearers[each.head] for each in clause.subject if each.is_name and each.head in bearers],
    )
    alike = [
        each
        for each in {*claim.story.all_cited, *claim.receipts}
        if each.record.topic in topics and not each.is_standing_fact
    ]
    groups = [
        alike,
        [each for each in alike if all(one & each.cast for one in named)],
        [each for each in alike if any(each.cast == one.cast for one in witnesses)],
    ]
    species = {pawn.species for pawn in claim.pawns(pawn for each in witnesses for pawn in each.record.pawn_ids[:1])}
    groups += [
        [each for each in alike if any(pawn.species in species for pawn in claim.pawns(each.record.pawn_ids[:1]))]
    ]
    ends = witnesses if not support.deeds or support.times else [max(witnesses, key=lambda each: each.tick)]
    cited = {
        occasions([each for each in group if each.tick <= end.tick or each.record.occasion == end.record.occasion])
        for group in groups
        for end in ends
    }
    between_them = [
        each
        for each in claim.story.all_cited
        if any(each.cast == one.cast for one in witnesses) and not each.is_standing_fact
    ]
    cited |= {len({each.tick for each in between_them if each.tick <= end.tick}) for end in ends if between_them}
    phrase = clause.phrase_of(number)
    is_of_all = clause.has("onrecord", "ever") is not None or (phrase is not None and phrase.owner is not None)
    counted = counted_deed(claim, clause, [each.predicate for each in support.deeds])
    if not is_of_all or not counted:
        return ArchiveCount(cited, [])
    last = max(each.tick for each in witnesses)
    first_day = min(each.day for each in claim.story.all_cited or witnesses)
    spans = [
        [],
        *(
            []
            if clause.has("onrecord", "ever")
            else [[TimeSpan("since", (day,))] for day in {first_day, max(each.day for each in witnesses)}]
        ),
    ]
    questions = [question for days in spans for question in ask(claim, clause, counted, days)]
    return ArchiveCount(
        cited,
        [
            (each, DeedPool([entry for entry in each.own(claim).entries if entry.record.tick <= last]).count)
            for each in questions
        ],
    )
