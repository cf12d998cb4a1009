"""An exact count equals the archive's, over the stretch that the sentence speaks of."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.counting.counts import ArchiveCount
from factcheck.evidence.amounts import agrees, is_a_floor
from factcheck.evidence.receipt import occasions
from factcheck.evidence.support import Support
from factcheck.language import kinds
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue.words.harmless import PLURAL_FOR_ONE

HOUSE_RULE = (
    "“Three times” must be the archive's own count for the days that the sentence speaks of, or for all time if it "
    "gives none. Several records of one event are one. “At least three” needs only three cited."
)
_TWO_PEOPLE = ("both", "pair", "couple", "duo", "twosome")


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for number, count in support.counts.items():
            if not _is_left_to_others(support, number) and not _holds(support, number, count):
                yield _miscounted(claim, support, number, count)
            else:
                yield from _check_the_lifetime(claim, support, number)
        if support.is_sound:
            yield from _check_plurals(claim, support)
            yield from _check_both(claim, support)


def _is_left_to_others(support: Support, number: Token) -> bool:
    """ "First" is for the rule on absence, and "the two" are people."""
    phrase = support.clause.phrase_of(number)
    is_the_pair = number.value == 2 and phrase is not None and phrase.head is number and phrase.tokens[0] is not number
    return (
        (number.ordinal and number.value == 1)
        or (is_the_pair and not number.ordinal)
        or (support.is_remark and not support.needs)
    )


def _holds(support: Support, number: Token, count: ArchiveCount) -> bool:
    figures = {figure for _, figure in count.totals}
    figures |= count.cited if not figures or is_a_floor(support.clause, number) else set()
    return any(agrees(support.clause, number, figure) for figure in figures)


def _check_the_lifetime(claim: Claim, support: Support, number: Token) -> Iterator[Fault]:
    """ "Bo has broken down three times" is of his whole life, for which the game may keep a higher total."""
    clause = support.clause
    is_of_a_life = clause.has("has") and not (clause.has("onrecord") or support.times)
    is_narrowed = support.held or any(each.is_someone and each not in clause.subject for each in clause.phrases)
    if not is_of_a_life or is_narrowed or number.ordinal or is_a_floor(clause, number):
        return
    people = frozenset[str]().union(*map(claim.references.of, clause.subject))
    deeds = {act.deed for match in support.deeds for act in match.acts.values() if people & act.doers}
    totals = [each.record.ref for pawn in claim.pawns(people) for each in pawn.particulars_of("lifetime")]
    for total in (each for each in claim.story.receipts(totals) if each.proves(*deeds)):
        if int(total.record.details["count"].replace(",", "")) > number.value:
            reason = f"{claim.quote([number])} is only the archive's count. {total.says()}"
            yield Fault([number], reason, "Say “on record” or “at least”, or give the days that you mean.")


def _miscounted(claim: Claim, support: Support, number: Token, count: ArchiveCount) -> Fault:
    phrase = support.clause.phrase_of(number)
    tokens = [each for each in phrase.tokens if each.start >= number.start] if phrase else [number]
    quoted = claim.quote(tokens)
    if count.totals:
        question, figure = count.totals[0]
        is_partial = figure > number.value and not number.ordinal
        fix = "Give that figure, or the days that you mean, or say “at least”." if is_partial else "Give that figure."
        return Fault(tokens, f"{quoted} is not the archive's count. {question.wording(claim)} {figure}.", fix)
    if count.cited and not any(each.amounts for each in support.witnesses):
        reason = f"{quoted} does not match the receipts: the distinct, matching ones number {max(count.cited)}."
        return Fault(tokens, reason, "Give that figure, or cite one record for each time.")
    reason = f"{quoted} is neither a figure that a receipt gives for this nor a count of them."
    return Fault(tokens, f"{reason} {claim.what_they_say(support.witnesses)}", "Use the record's own figure.")


def _check_plurals(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Insults", and "keeps insulting", are more than one."""
    tokens = support.clause.tokens
    for match in support.deeds if not (support.counts or support.tally) else ():
        head = match.predicate.head
        is_plural = head.tag == "plural" and not head.wording[1:] and head.word not in PLURAL_FOR_ONE.split()
        is_plural = is_plural and not kinds.is_solid(head.lemma)
        # In "Bo, a binge eater, collapses", a headline's verb can look like a plural.
        is_plural = is_plural and (claim.kind != "headline" or any(each.verbs for each in claim.clauses))
        is_kept_up = head.tag == "ing" and head in tokens and at(tokens, tokens.index(head) - 1).lemma == "keep"
        if (
            (is_plural or is_kept_up)
            and not match.predicate.is_vague
            and not any(each.tally for each in claim.supports)
        ):
            cited = [each for each in claim.story.all_cited if any(sense.deed in each.acts for sense in head.senses)]
            is_said = any(each.is_notice or each.is_standing_fact or head.word in each.written for each in cited)
            if not is_said and occasions(cited) == 1:
                reason = f"{claim.quote([head])} is more than one, and only one is cited. {claim.what_they_say(cited)}"
                yield Fault([head], reason, "Write it in the singular, or cite each of them.")


def _check_both(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Both died in the fire" needs two who did."""
    subject = support.clause.subject
    if len(subject) != 1 or not support.deeds or subject[0].head.word not in _TWO_PEOPLE or subject[0].number:
        return
    acts = [act for match in support.deeds for each, act in match.acts.items() if each in support.witnesses]
    if not acts or any(act.mutual or act.is_open or not act.everyone for act in acts):
        return
    if len({pawn for act in acts for pawn in act.everyone}) < 2:
        reason = f"{claim.quote(subject[0].tokens)} is two, and this is on record of one."
        yield Fault(subject[0].tokens, f"{reason} {claim.what_they_say(support.witnesses)}", "Name them.")
