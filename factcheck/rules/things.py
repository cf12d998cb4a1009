"""Every other word of a clause is harmless, or is in the record that the clause reports."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault, Support, what_they_say
from factcheck.language import words
from factcheck.language.clauses import governor, is_plain
from factcheck.language.tokens import Token, at
from factcheck.receipt import Receipt
from factcheck.rules import loaded_words, quotations, wording
from studio_schemas.catalogue.words import things

_FEELINGS = words.stems(things.FEELINGS)


def check(claim: Claim, support: Support) -> Iterator[Fault]:
    runs: list[tuple[list[Token], set[Receipt]]] = []
    tokens = support.clause.tokens
    for index, token in enumerate(tokens):
        if not loaded_words.needs_backing(claim, support, index):
            continue
        found = _backers(claim, support, token)
        if found:
            yield from wording.check(claim, support, index, found)
            continues = bool(runs) and runs[-1][0][-1] is at(tokens, index - 1) and not runs[-1][0][-1].possessive
            if continues and not token.is_verb and not runs[-1][0][-1].is_verb:
                runs[-1] = ([*runs[-1][0], token], runs[-1][1] & found)
            else:
                runs.append(([token], found))
        elif loaded_words.is_a_cause(support, index) or not _is_fair(claim, support, token):
            support.failed = True
            yield _unaccounted(claim, support, token)
    said = [(token, found) for run, found in runs for token in run]
    is_all_it_says = bool(said) and not support.deeds and not support.clause.mentions and len(claim.clauses) < 3
    is_foreseen = is_all_it_says and all(token.stem in each.foreseen for token, found in said for each in found)
    if is_foreseen and not any(token.stem in words.PROSPECTS or token.word == "to" for token in claim.tokens):
        token, found = said[0]
        reason = f"The receipt gives {claim.quote([token])} only as what may come. {what_they_say(found)}"
        yield Fault("event", [token], reason, "Say “would” or “could”.")
    if not support.failed:
        yield from _bind(claim, support, runs)


def _backers(claim: Claim, support: Support, token: Token) -> set[Receipt]:
    if token.kind == "place":
        return {receipt for receipt in claim.receipts if token.bearers & receipt.cast}
    if token.kind == "quote":
        return quotations.backers(claim, token)
    looks_ahead = any(each.word in ("next", "queue", "queued") for each in claim.tokens)
    return {
        receipt
        for receipt in claim.receipts
        if (token.stem in receipt.stems or token.word.startswith(receipt.abbreviations))
        and (looks_ahead or token.stem not in receipt.queued)
    }


def _is_fair(claim: Claim, support: Support, token: Token) -> bool:
    if any(token.stem in receipt.props for receipt in claim.receipts):
        has_no_deed = not (support.deeds if token.is_verb else any(each.deeds for each in claim.supports))
        is_object = token.is_verb or (support.clause.has_verb and not governor(claim.tokens, claim.tokens.index(token)))
        is_the_news = has_no_deed and is_object and bool(support.statement.subject)
        return not is_the_news and not loaded_words.acts_on_a_pawn(claim.tokens, claim.tokens.index(token))
    return token.stem in words.PROSPECTS and any(receipt.foreseen for receipt in claim.receipts)


def _bind(claim: Claim, support: Support, runs: list[tuple[list[Token], set[Receipt]]]) -> Iterator[Fault]:
    own = [(run, found) for run, found in runs if found & support.witnesses]
    is_list = len(own) > 1 and support.clause.has("and", ",", "or", "to", "from") is not None
    together = support.witnesses.intersection(*(found for _, found in own))
    if support.narrow(together) is not None and is_list:
        support.narrow(set().union(*(found for _, found in own)))
        support.needs.extend(own)
        return
    for run, found in runs:
        if support.narrow(found) is None:
            support.needs.append((run, found))
        elif found & support.witnesses or not (found & support.beside or _is_background(claim, support, run, found)):
            support.failed = True
            yield Fault(
                "object",
                run,
                f"{claim.quote(run)} is not in the record that this reports. {what_they_say(support.witnesses)}",
                "Keep each thing with the record that holds it.",
            )


def _is_background(claim: Claim, support: Support, run: list[Token], found: set[Receipt]) -> bool:
    """Whether the words come from a fact about someone here, or from the game's notice of the same event."""
    if all(any(token.stem in receipt.props for receipt in claim.receipts) for token in run):
        return True
    if any(token.kind == "place" for token in run) and all(each.record.factions for each in support.witnesses):
        return False
    here = {bearer for witness in support.witnesses for bearer in witness.record.pawn_ids}
    days, ticks = {each.day for each in support.witnesses}, {each.tick for each in support.witnesses}
    ticks_of_others = {each.tick for each in claim.receipts if each.is_structured} - ticks
    return any(
        (receipt.is_standing_fact and bool(receipt.cast & here))
        or (receipt.tick in ticks and here >= set(receipt.record.pawn_ids))
        or (not receipt.is_structured and receipt.day in days and receipt.tick not in ticks_of_others)
        for receipt in found
    )


def _follows_a_subject(claim: Claim, token: Token) -> bool:
    previous = at(claim.tokens, claim.tokens.index(token) - 1)
    return (previous.is_mention and not previous.possessive) or previous.word == "not"


def _unaccounted(claim: Claim, support: Support, token: Token) -> Fault:
    quoted, says = claim.quote([token]), what_they_say(support.witnesses or claim.receipts, support.clause.tokens)
    if token.stem in _FEELINGS:
        fix = "Leave it out, or wonder about it in an aside."
        return Fault("motive", [token], f"{quoted} gives a feeling or motive, and no receipt does. {says}", fix)
    if is_plain(token):
        fix = "Here the word says something of its own. Leave it out, or name the deed that the record gives."
    elif all(receipt.is_foreign for receipt in claim.receipts):
        fix = "A letter in another language backs only its names, its numbers and a word-for-word quotation."
    else:
        fix = "Leave the word out, use the record's own, or move the colour to an aside."
    return Fault(
        "event" if token.is_verb or _follows_a_subject(claim, token) else "object",
        [token],
        f"No receipt accounts for {quoted}. {says}",
        fix,
    )
