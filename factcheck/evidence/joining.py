"""Narrows a clause's witnesses to the records that hold its deeds, its people and its things together."""

from collections.abc import Sequence
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.evidence.support import Gap, GapKind, Support
from factcheck.language import kinds, words
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token

_DEFINITE = ("the", "that", "those", "this", "another", "their", "its", "our")
_BODILY_DEEDS = ("attack", "die", "ill", "collapse", "surgery")


class Need(NamedTuple):
    """A part of a clause, and the receipts that hold it."""

    kind: GapKind
    tokens: Sequence[Token]
    receipts: set[Receipt]
    phrase: NounPhrase | None


def join(claim: Claim, support: Support) -> None:
    needs = _needs(claim, support)
    listed: dict[NounPhrase, list[Need]] = {}
    for need in needs:
        members = need.phrase.list_members if need.phrase else []
        if need.phrase and need.phrase.describes:
            _check_description(claim, support, need, need.phrase.describes)
        elif members:
            listed.setdefault(members[0], []).append(need)
        else:
            _require(claim, support, need)
    for group in listed.values():
        _require_each(claim, support, group)
    for token, found in support.echoed.items() if not support.deeds else ():
        phrase = support.clause.phrase_of(token)
        if not (phrase and (phrase.describes or phrase.list_members)) and support.narrow(_with_twins(claim, found)):
            support.needs.append(([token], support.witnesses))


def _needs(claim: Claim, support: Support) -> list[Need]:
    clause, bearers = support.clause, claim.references.bearers
    matches = sorted(support.deeds, key=lambda each: (each.predicate.is_vague, not each.predicate.head.is_verb))
    # A vague verb beside a deed that is named outright only carries it: "got a chat".
    matches = [each for each in matches if not each.predicate.is_vague or each.acts.keys() & matches[0].acts.keys()]
    needs = [Need("deed", each.predicate.head.wording, set(each.acts), each.predicate.phrase) for each in matches]
    placed = {token for each in matches for token in each.parties if each.acts.keys() & set(claim.receipts)}
    for token in (
        token
        for phrase in dict.fromkeys([*clause.phrases, *([] if matches else clause.subject)])
        for token in phrase.tokens
    ):
        phrase = clause.phrase_of(token)
        is_loose = token not in placed or not any(
            act.directed or bearers[token] & act.doers
            for each in matches
            if token in each.parties
            for act in each.acts.values()
        )
        if (
            token in bearers
            and is_loose
            and not (token.kind == "pronoun" and token.possessive)
            and not (phrase and phrase.describes)
        ):
            needs.append(
                Need(
                    "person",
                    [token],
                    {
                        each
                        for each in claim.receipts
                        if bearers[token] & each.cast or (each.is_notice and token.lemma in each.words)
                    },
                    phrase,
                )
            )
    needs += [Need("thing", [token], found, clause.phrase_of(token)) for token, found in support.held.items()]
    return [
        need._replace(receipts=_with_twins(claim, need.receipts)) if need.kind == "thing" else need
        for need in needs
        if need.receipts
    ]


def _with_twins(claim: Claim, receipts: set[Receipt]) -> set[Receipt]:
    """A letter lends its words to the tale of the same occasion."""
    occasions = {each.record.occasion for each in receipts}
    return receipts | {each for each in claim.receipts if each.record.occasion in occasions}


def _require(claim: Claim, support: Support, need: Need) -> None:
    parties = [
        ([token], found)
        for each in support.deeds
        if each.predicate.head.wording is need.tokens
        for token, found in each.parties.items()
    ]
    if not support.needs and need.kind == "deed":
        support.witnesses = set(need.receipts)
    elif not (
        all(found & _with_twins(claim, support.witnesses) for _, found in parties)
        and support.narrow(_with_twins(claim, need.receipts))
    ):
        if _conflicts(claim, support, need):
            support.gaps.append(Gap(need.kind, need.tokens, in_order(support.witnesses)))
        else:
            support.beside |= need.receipts
        return
    support.needs += [(need.tokens, _with_twins(claim, need.receipts))]
    support.needs += [
        (tokens, found if found & support.witnesses else _with_twins(claim, found)) for tokens, found in parties
    ]


def _require_each(claim: Claim, support: Support, group: list[Need]) -> None:
    """Each member of a list may have a record of its own."""
    members = []
    for phrase in dict.fromkeys(need.phrase for need in group):
        own = [need for need in group if need.phrase is phrase]
        member = Support(support.clause, set(claim.receipts), gaps=support.gaps)
        for need in own:
            _require(claim, member, need)
        members.append(
            own[0]._replace(tokens=[token for need in own for token in need.tokens], receipts=member.witnesses)
        )
    within = [each for each in members if each.receipts & support.witnesses]
    is_whole = group[0].phrase is not None and len(within) == len(group[0].phrase.list_members)
    if within and (not is_whole or support.narrow(set[Receipt]().union(*(each.receipts for each in within)))):
        support.needs += [(each.tokens, each.receipts) for each in within]
        members = [each for each in members if each not in within]
    for need in members:
        _require(claim, support, need)


def _check_description(claim: Claim, support: Support, need: Need, holder: NounPhrase) -> None:
    """What is said of somebody is in a record of theirs, which need not be the one that the clause reports."""
    bearers = claim.references.of(holder)
    own = {each for each in need.receipts if not bearers or bearers.intersection(_about(each))}
    if own:
        support.beside |= own
    else:
        support.gaps.append(Gap("thing", need.tokens, [each for each in claim.receipts if bearers & each.cast]))


def _about(receipt: Receipt) -> set[str] | list[str]:
    return receipt.record.pawn_ids[:1] if receipt.record.kind == "profile" else receipt.cast


def _conflicts(claim: Claim, support: Support, need: Need) -> bool:
    """Whether it belongs to another event than the clause's, and is not just background to it."""
    found, witnesses, token = need.receipts, support.witnesses, need.tokens[0]
    here = {pawn for each in witnesses for pawn in each.cast}
    if any(each.is_standing_fact and (each.cast & here or not each.cast) for each in found):
        return (
            need.kind == "person"
            and not any(len(each.record.pawns) > 1 for each in found if each.is_standing_fact)
            and not found & support.beside
        )
    if need.kind == "person" or all(each.is_standing_fact for each in found):
        return not found & support.beside
    if all(each.is_standing_fact for each in witnesses):
        return False
    if found & witnesses or (token.kind == "place" and all(each.record.factions for each in witnesses)):
        return True
    if need.kind == "thing" and any(
        _main_deed(each) in other.acts and _main_deed(other) in each.acts for each in found for other in witnesses
    ):
        return True
    if any(each.tick == other.tick for each in found for other in witnesses):
        return False
    is_same_day = bool({each.day for each in found} & {each.day for each in witnesses})
    if token.is_noun and kinds.is_particular(token.lemma) and any(each.proves(*_BODILY_DEEDS) for each in witnesses):
        is_cause = need.phrase is None or need.phrase.governor in ("", "of", "from", "with", "by")
        if is_cause and not (
            is_same_day and any(each.is_notice for each in found) and not any(each.proves("die") for each in witnesses)
        ):
            return True
    phrase = need.phrase
    if is_same_day:
        is_a_kind = (
            any(each.predicate.phrase is phrase and each.predicate.head is not phrase.head for each in support.deeds)
            if phrase
            else False
        )
        return is_a_kind or (
            need.kind == "deed" and token.is_verb and not any(each.is_notice for each in found | witnesses)
        )
    looks_back = phrase is not None and (
        phrase.owner is not None or phrase.tokens[0].word in _DEFINITE or phrase.head is not token
    )
    return not looks_back or (phrase is not None and phrase.governor in words.SETTINGS and need.kind == "deed")


def _main_deed(receipt: Receipt) -> str:
    return next(iter(receipt.acts), "")
