"""Proves "most", "first", "only" and "never" by counting over the whole archive, where a clause says "on record"."""

from dataclasses import replace
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.counting import rankings
from factcheck.counting.measures import Comparison, compare
from factcheck.counting.questions import ArchiveQuestion, CountedDeed, ask, counted_deed
from factcheck.counting.rankings import EXCEPT, FEWEST, FIRST, LAST, MOST, NONE, ONLY, THAN
from factcheck.evidence.backing import backs, is_prop
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.times import DATES, TimeSpan
from factcheck.language.tokens import Token

LIMITS = ("onrecord", "recorded")
_MARKERS = frozenset({*MOST, *FEWEST, *FIRST, *LAST, *ONLY, *NONE, *THAN})
_OF_FIGURES = frozenset({"year", "skill", "skilled", "talent", "rating", "claim", "colonist"})
_AS_MANY = ("many", "often", "much")


class TallyVerdict(NamedTuple):
    marker: Token
    is_comparison: bool
    holds: bool = False
    # There is neither a question nor an answer where the checker cannot tell what to count.
    question: ArchiveQuestion | None = None
    answer: str = ""
    # The clause tells of no event of its own: "Ada has no fight on record".
    settles_the_clause: bool = True
    # Words of such a clause that the count takes no account of.
    uncovered: tuple[Token, ...] = ()
    # For "first" and "last": the tick of that event, which the rest of the clause must be about.
    tick: int | None = None


def prove(claim: Claim, clause: Clause) -> TallyVerdict | None:
    """None for a clause that asks for no tally."""
    if comparison := compare(claim, clause):
        return _of_figures(claim, clause, comparison)
    marker = next((each for each in clause.tokens if _is_marker(clause, each)), None)
    if marker is None or all(each.is_standing_fact for each in claim.receipts):
        return None
    than = _than(clause)
    rivals = [each for each in clause.phrases if than and each.start > than.start]
    days = _days(claim, clause, rivals)
    if days is None:
        return None
    is_comparison = than is not None or clause.has(*MOST, *FEWEST) is not None
    # "More often than Bo had hit Cy" sets two questions against each other.
    later = [each for each in clause.tokens if than and each.start > than.start]
    has_two_deeds = any(each.is_verb for each in later) and any(
        not sense.vague and not sense.is_title for each in later for sense in each.senses
    )
    ahead = [each for each in claim.tokens if than and each.start > than.start][:2]
    has_two_deeds = has_two_deeds or any(each.is_verb and not each.is_auxiliary for each in ahead)
    has_two_deeds = has_two_deeds or any(each.lemma in kinds.WEAPONS for each in later)
    counted = None if has_two_deeds else _counted(claim, clause)
    # With nothing to say which days are meant, it must hold of those cited and of all time.
    is_loose = days and not clause.times and not (days[0].values[0] == days[0].values[-1] and claim.story.last_days)
    is_loose = bool(is_loose or (days and not clause.times and clause.has("has", "have")))
    ignored = [*rivals, *_complements(clause)]
    spans = [days, []] if is_loose else [days]
    questions = [each for span in spans for each in ask(claim, clause, counted, span, ignored)] if counted else []
    if not questions or (than and counted and not _is_plainly_compared(clause, counted, questions[0], rivals)):
        return TallyVerdict(marker, is_comparison)
    questions = [replace(each, named=_picked_out(claim, clause, rivals) or each.named) for each in questions]
    judged = [(rankings.judge(claim, clause, each, than, rivals), each) for each in questions]
    # A clause with more than one fair reading must hold on each.
    result, question = next((each for each in judged if not each[0].holds), judged[0])
    answer = f"{question.wording(claim, result.is_of_everyone)} {result.answer}"
    settles = not result.holds or is_comparison or clause.has(*NONE) is not None
    uncovered = _uncovered(claim, clause, question) if settles and result.holds else ()
    return TallyVerdict(marker, is_comparison, result.holds, question, answer, settles, uncovered, result.tick)


def _is_plainly_compared(
    clause: Clause, counted: CountedDeed, question: ArchiveQuestion, rivals: list[NounPhrase]
) -> bool:
    """The deed is named outright, and it is the subject's share that is set against the rival's."""
    head, subject = counted.predicate.head, [token for each in clause.subject for token in each.tokens]
    is_named = (not counted.sense.vague or counted.sense.deed == "attend") and (head.is_verb or head.is_noun)
    is_of_the_subject = all(each in subject for each in question.named) or not any(each.is_name for each in rivals)
    return is_named and (is_of_the_subject or not any(each.is_name for each in clause.subject))


def _of_figures(claim: Claim, clause: Clause, comparison: Comparison) -> TallyVerdict:
    marker, holds, answer, spent = comparison
    if spent is None:
        return TallyVerdict(marker, True, holds, answer=answer, settles_the_clause=not holds)
    left = (each for each in clause.tokens if each.is_content and each not in spent and not each.part_of)
    uncovered = tuple(each for each in left if holds and not _is_accounted_for(claim, each))
    return TallyVerdict(marker, True, holds, answer=answer, uncovered=uncovered)


def _is_accounted_for(claim: Claim, token: Token) -> bool:
    if kinds.is_harmless(token) or token in claim.references.bearers or token.lemma in _OF_FIGURES | kinds.ANYBODY:
        return True
    deeds = {sense.deed for sense in token.senses}
    return any(
        backs(each, token) or is_prop(each, token) or deeds & each.acts.keys()
        for each in (*claim.receipts, *(claim.story.cited if any(each.is_title for each in token.senses) else ()))
    )


def _is_marker(clause: Clause, token: Token) -> bool:
    if token.word in _AS_MANY:
        return clause.before(token).word == "as"
    return token.word in _MARKERS and not (token.part_of or token.literal or token.wording[1:])


def _than(clause: Clause) -> Token | None:
    """The word after which the rivals are named. "More than three" has none."""
    than = clause.has(*THAN)
    if than is None and clause.has(*_AS_MANY):
        than = next((each for each in reversed(clause.tokens) if each.word == "as"), None)
    following = clause.tokens[clause.tokens.index(than) + 1 :][:2] if than else []
    return None if any(each.kind == "number" for each in following) else than


def _days(claim: Claim, clause: Clause, rivals: list[NounPhrase]) -> list[TimeSpan] | None:
    """The bounds of the count. None if the clause claims more than the archive can know."""
    dates = [each.time for each in clause.times if each.time and each.time.kind in DATES]
    if clause.has(*FIRST, *LAST, *ONLY):
        # In "the first game was on Day 5", the day is what is claimed.
        dates = [each for each in dates if each.kind not in ("on", "by")]
    if any(each.word in LIMITS for each in claim.tokens):
        return dates
    # Between two people and within one stretch of the story, a comparison needs no "on record".
    cited = sorted({each.day for each in claim.receipts if not each.is_standing_fact})
    in_events = frozenset[str]().union(*(each.cast for each in claim.receipts if not each.is_standing_fact))
    named = [claim.references.of(each) for each in rivals if each.is_name]
    if named and all(each & in_events for each in named):
        return dates or [TimeSpan("span", (cited[0], cited[-1]))]
    return None


def _counted(claim: Claim, clause: Clause) -> CountedDeed | None:
    """In "... and the last was machining", it is the deed of the clause before."""
    if any(each.time and each.time.kind == "length" and "those" not in claim.written(each) for each in clause.times):
        return None
    labels = {word for each in claim.receipts if each.record.subject for word in each.labels}
    so_far = reversed(claim.clauses[: claim.clauses.index(clause) + 1])
    found = (
        counted_deed(claim, one, [each for each in one.predicates if each.head.word not in labels]) for one in so_far
    )
    return next(filter(None, found), None)


def _complements(clause: Clause) -> list[NounPhrase]:
    """In "the first game was chess", all games are counted, and not only those of chess."""
    copula = next((verb for verb in clause.verbs if verb.lemma == "be"), None)
    if not copula or not clause.has(*FIRST, *LAST, *ONLY) or all(len(each.tokens) == 1 for each in clause.subject):
        return []
    return [
        each for each in clause.phrases if each.start > copula.start and not (each.preposition or each.head.is_mention)
    ]


def _picked_out(claim: Claim, clause: Clause, rivals: list[NounPhrase]) -> list[Token]:
    """ "The last to fall ill was Bo", "nobody except Bo"."""
    names = [each for each in clause.phrases if each.head.is_mention and each.head in claim.references.bearers]
    picked = [each for each in names if each.governor in EXCEPT or clause.before(each.tokens[0]).lemma == "be"]
    return [each.head for each in picked if each not in rivals]


def _uncovered(claim: Claim, clause: Clause, question: ArchiveQuestion) -> tuple[Token, ...]:
    counted = {token for term in question.terms for token in term}

    def is_covered(token: Token) -> bool:
        if token in counted or token.word in (*_MARKERS, *LIMITS, "combined") or kinds.is_harmless(token):
            return True
        if token in claim.references.bearers or token.lemma in kinds.COLONISTS | kinds.ANYBODY | words.GIVING_VERBS:
            return True
        deeds = {sense.deed for sense in token.senses}
        is_held = any(backs(each, token) or is_prop(each, token) or deeds & each.acts.keys() for each in claim.receipts)
        return question.deed in deeds or (is_held and not clause.has(*NONE))

    return tuple(token for token in clause.tokens if token.is_content and not token.part_of and not is_covered(token))
