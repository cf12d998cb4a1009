"""Proves "most", "first", "only" and "never" by counting over the whole archive, where a clause says "on record"."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.amounts import agrees
from factcheck.evidence.archive import DeedPool, parties
from factcheck.evidence.backing import backs, is_prop
from factcheck.evidence.questions import ArchiveQuestion, ask, counted_deed
from factcheck.evidence.receipt import NOBODY
from factcheck.evidence.timing import DATES
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.kinds import is_harmless
from factcheck.language.phrases import NounPhrase
from factcheck.language.times import TimeSpan
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue.words import absolutes

LIMITS = ("onrecord", "recorded")
_MOST, _FEWEST, _FIRST, _LAST, _ONLY, _NONE, _THAN = (
    tuple(each.split())
    for each in (
        absolutes.MOST,
        absolutes.FEWEST,
        absolutes.FIRST,
        absolutes.LAST,
        absolutes.ONLY,
        absolutes.NONE,
        absolutes.THAN,
    )
)
_EVERYONE = ("anyone", "anybody", "everyone", "everybody", "other", "others", "rest", "any", "else")
_EXCEPT = ("except", "besides")
_MARKERS = frozenset({*_MOST, *_FEWEST, *_FIRST, *_LAST, *_ONLY, *_NONE, *_THAN})


class TallyVerdict(NamedTuple):
    marker: Token
    is_comparison: bool
    holds: bool
    # The question and what the count shows. There is no question where the checker cannot tell what to count.
    question: ArchiveQuestion | None
    answer: str
    # The clause tells of no event of its own: "Ada has no fight on record".
    settles_the_clause: bool
    # Words of such a clause that the count takes no account of.
    uncovered: list[Token]
    # For "first" and "last": the tick of that event, which the rest of the clause must be about.
    tick: int | None = None


def prove(claim: Claim, clause: Clause) -> TallyVerdict | None:
    """None for a clause that asks for no tally."""
    marker = next((each for each in clause.tokens if _is_marker(clause, each)), None)
    if marker is None or all(each.is_standing_fact for each in claim.receipts):
        return None
    than = _than(clause)
    rivals = [each for each in clause.phrases if than and each.start > than.start]
    is_ranked = clause.has(*_FIRST, *_LAST, *_ONLY) is not None
    days = [
        each.time
        for each in clause.times
        if each.time and each.time.kind in DATES and not (is_ranked and each.time.kind in ("on", "by"))
    ]
    if not any(each.word in LIMITS for each in claim.tokens):
        # Between two people and within one stretch of the story, the archive needs no excuse.
        cited = [each.day for each in claim.receipts if not each.is_standing_fact]
        if not any(each.is_name for each in rivals) or not (days or clause.times or len(set(cited)) == 1):
            return None
        days = days or [TimeSpan("span", (min(cited), max(cited)))]
    is_comparison = than is not None or clause.has(*_MOST, *_FEWEST) is not None
    counted = counted_deed(
        claim,
        clause,
        [
            each
            for each in clause.predicates
            if not any(each.head.word in one.labels and one.record.subject for one in claim.receipts)
        ],
    )
    # "... and the last was machining".
    for earlier in reversed(claim.clauses[: claim.clauses.index(clause)]):
        counted = counted or counted_deed(claim, earlier, earlier.predicates)
    is_within_a_time = any(each.time and each.time.kind == "length" for each in clause.times)
    questions = (
        ask(claim, clause, counted, days, [*rivals, *(_complements(clause) if is_ranked else ())])
        if counted and not is_within_a_time
        else []
    )
    if not questions:
        return TallyVerdict(marker, is_comparison, False, None, "", True, [])
    judged = [(_judge(claim, clause, _about(claim, clause, each, rivals), than, rivals), each) for each in questions]
    (holds, answer), question = next((each for each in judged if not each[0][0]), judged[0])
    settles = not holds or is_comparison or clause.has(*_NONE) is not None
    uncovered = _uncovered(claim, clause, question) if settles and holds else []
    ranked = clause.has(*_FIRST, *_LAST)
    entries = (question.own(claim) if _is_owned(clause, ranked) else question.pool).entries if ranked else []
    tick = entries[0 if clause.has(*_FIRST) else -1].record.tick if entries else None
    return TallyVerdict(
        marker, is_comparison, holds, question, f"{question.wording} {answer}", settles, uncovered, tick
    )


def _complements(clause: Clause) -> list[NounPhrase]:
    """In "the first game was chess", all games are counted, and not only those of chess."""
    copula = next((verb for verb in clause.verbs if verb.lemma == "be"), None)
    is_of_a_thing = any(phrase.number or phrase.tokens[1:] for phrase in clause.subject if not phrase.is_name)
    return [
        each
        for each in clause.phrases
        if copula and is_of_a_thing and each.start > copula.start and not (each.preposition or each.head.is_mention)
    ]


def _is_marker(clause: Clause, token: Token) -> bool:
    if token.word in ("many", "often", "much"):
        return at(clause.tokens, clause.tokens.index(token) - 1).word == "as"
    return token.word in _MARKERS and not (token.part_of or token.literal or token.wording[1:])


def _than(clause: Clause) -> Token | None:
    """The word after which the rivals are named."""
    than = clause.has(*_THAN)
    if than is None and clause.has("many", "often", "much"):
        than = next((each for each in reversed(clause.tokens) if each.word == "as"), None)
    following = clause.tokens[clause.tokens.index(than) + 1 :][:2] if than else []
    return None if any(each.kind == "number" for each in following) else than


def _about(claim: Claim, clause: Clause, question: ArchiveQuestion, rivals: list[NounPhrase]) -> ArchiveQuestion:
    """ "The last to fall ill was Bo", "nobody except Bo", "the first kill goes to Ada"."""
    names = [
        each
        for each in clause.phrases
        if each.head.is_mention and each not in rivals and each.head in claim.references.bearers
    ]
    picked = [
        each.head
        for each in names
        if each.governor in _EXCEPT or at(clause.tokens, clause.tokens.index(each.tokens[0]) - 1).lemma == "be"
    ]
    question.named = picked or question.named
    return question


def _judge(
    claim: Claim, clause: Clause, question: ArchiveQuestion, than: Token | None, rivals: list[NounPhrase]
) -> tuple[bool, str]:
    if than or clause.has(*_MOST, *_FEWEST):
        return _compare(claim, clause, question, than, rivals)
    pool, own = question.pool, question.own(claim)
    marker = clause.has(*_FIRST, *_LAST, *_ONLY)
    scope = own if marker and _is_owned(clause, marker) else pool
    if marker and marker.word not in _ONLY:
        return _is_at_end(claim, clause, question, scope, marker.word in _FIRST)
    if figure := next((each for each in clause.tokens if each.kind == "number"), None):
        return agrees(clause, figure, own.count), f"{own.count}."
    if clause.has(*_NONE) and not clause.has(*_EXCEPT, "else"):
        told = _notice_of(claim, clause, question)
        return not own.count and not told, told or f"{own.count}{_example(own)}"
    if question.named and (not marker or _is_of_people(clause, marker)):
        return 0 < own.count == pool.count, _table(claim, pool.table(question.as_sufferers))
    return scope.count == 1 and own.count > 0, f"{scope.count}{_example(scope)}"


def _notice_of(claim: Claim, clause: Clause, question: ArchiveQuestion) -> str:
    """A letter or message may tell of what no row does."""
    story, bearers = claim.story, claim.references.bearers
    others = [bearers[each.head] for each in clause.phrases if each.is_name and each.head in bearers]
    notices = [
        record for each in question.named for pawn in sorted(bearers[each]) for record in story.source.notices(pawn)
    ]
    receipts = story.receipts([each.id for each in notices if all(one.intersection(each.pawn_ids) for one in others)])
    told = (
        each
        for each in receipts
        if any(act.status in ("done", "attempted") for act in each.acts.get(question.deed, ()))
    )
    return next((each.says() for each in told), "")


def _is_owned(clause: Clause, marker: Token) -> bool:
    """ "Ada's first fight" and "Ada fought for the first time" are hers. "The first fight" is anyone's."""
    phrase = clause.phrase_of(marker)
    if phrase is None or phrase.tokens == [marker]:
        return marker.word not in _ONLY
    return (phrase.owner is not None and phrase.owner.is_mention) or phrase.is_frequency


def _is_of_people(clause: Clause, marker: Token) -> bool:
    following = at(clause.tokens, clause.tokens.index(marker) + 1)
    phrase = clause.phrase_of(following)
    return marker.word in ("alone", "every") or following.word in ("one", "ones") or bool(phrase and phrase.is_someone)


def _is_at_end(
    claim: Claim, clause: Clause, question: ArchiveQuestion, pool: DeedPool, first: bool
) -> tuple[bool, str]:
    if not pool.entries:
        return False, "0."
    ordered = pool.entries if first else pool.entries[::-1]
    end = ordered[0].record
    same_day = takewhile(lambda each: each.record.day == end.day, ordered)
    same = [each for each in same_day if each.record.occasion == end.occasion or each.record.tick == end.tick]
    cited = {each.record.occasion for each in claim.receipts}
    theirs = {pawn for each in same for pawn in parties(each, question.as_sufferers)}
    holds = (
        any(each.record.occasion in cited for each in same)
        and all(claim.references.bearers[each] & theirs for each in question.named)
        and all(each.time.values == (end.day,) for each in clause.times if each.time and each.time.kind == "on")
    )
    who = " and ".join(claim.story.directory.short_name(each) for each in (end.first, end.second) if each)
    return holds, f"{pool.count}. The {'earliest' if first else 'latest'} is from Day {end.day}{who and f': {who}'}."


def _compare(
    claim: Claim, clause: Clause, question: ArchiveQuestion, than: Token | None, rivals: list[NounPhrase]
) -> tuple[bool, str]:
    bearers = claim.references.bearers
    table = question.pool.table(question.as_sufferers)
    answer = _table(claim, table)
    others = [each.head for each in rivals if each.is_name and each.head in bearers]
    is_denial = clause.has(*_NONE) is not None
    holders = others if is_denial and not question.named else question.named
    sign = -1 if clause.has(*_FEWEST, "fewer", "less", "lessthan") else 1
    own = [max(table[pawn] for pawn in bearers[each]) for each in holders if bearers[each]]
    for figure in (each for each in clause.tokens if each.kind == "number"):
        is_ratio = at(clause.tokens, clause.tokens.index(figure) + 1).word in ("as", "times", "more")
        if is_ratio or not own or not agrees(clause, figure, own[0]):
            return False, answer
    if not own or (is_denial and question.named) or (sign > 0 and not min(own)):
        return False, answer
    if others and holders is not others:
        theirs = [max(table[pawn] for pawn in bearers[each]) for each in others if bearers[each]]
    elif (
        than is None
        or holders is others
        or any(each.word in _EVERYONE and each.start > than.start for each in clause.tokens)
    ):
        named = NOBODY.union(*(bearers[each] for each in holders))
        theirs = [count for pawn, count in table.items() if pawn not in named]
        theirs = [sum(theirs)] if clause.has("combined", "together") else theirs
        # Those with none on record have fewer still.
        pawns = claim.story.directory.pawns.values() if sign < 0 else ()
        theirs += [0 for pawn in pawns if pawn.status == "colonist" and not table[pawn.id]]
    else:
        return False, answer
    is_equal = than is not None and than.word == "as"
    if is_equal and not is_denial:
        return all(count == other for count in own for other in theirs), answer
    margin = 0 if is_denial and not is_equal else 1
    return all(sign * (count - other) >= margin for count in own for other in theirs), answer


def _uncovered(claim: Claim, clause: Clause, question: ArchiveQuestion) -> list[Token]:
    def is_covered(token: Token) -> bool:
        is_counted = (
            token in question.tokens
            or token.word in (*_MARKERS, *LIMITS, "combined")
            or token in claim.references.bearers
        )
        is_told = any(sense.deed in each.acts for sense in token.senses for each in claim.receipts)
        is_held = any(backs(each, token) or is_prop(each, token) for each in claim.receipts)
        is_nobody = token.lemma in kinds.COLONISTS or token.lemma in kinds.ANYBODY or token.lemma in words.GIVING_VERBS
        is_counted = is_counted or any(sense.deed == question.deed for sense in token.senses)
        return is_counted or is_harmless(token) or is_nobody or ((is_told or is_held) and not clause.has(*_NONE))

    return [token for token in clause.tokens if token.is_content and not token.part_of and not is_covered(token)]


def _table(claim: Claim, table: Counter[str]) -> str:
    leaders = sorted(table.items(), key=lambda entry: (-entry[1], entry[0]))[:6]
    return f"{'; '.join(f'{claim.story.directory.short_name(pawn)}: {count}' for pawn, count in leaders) or 0}."


def _example(pool: DeedPool) -> str:
    return f", the first on Day {pool.entries[0].record.day}." if pool.entries else "."
