"""Narrows a clause's witnesses to the records that hold its deeds, its people and its things together."""

from collections.abc import Iterator

from factcheck.claim import Claim
from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.in_passing import Need, is_in_passing
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.evidence.support import Gap, Support
from factcheck.language import kinds
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token, words_in


def join(claim: Claim, support: Support) -> None:
    lists: dict[NounPhrase, list[Need]] = {}
    for need in _needs(claim, support):
        phrase = need.phrase
        if phrase and phrase.describes:
            # "Ada and Bo are cannibals" says it of each.
            is_of_all = phrase.head.tag == "plural" and phrase.start > phrase.describes.start
            for holder in phrase.describes.whole_list if is_of_all else [phrase.describes]:
                _check_description(claim, support, need, holder)
        elif phrase and phrase.list_members:
            lists.setdefault(phrase.list_members[0], []).append(need)
        else:
            _require(claim, support, need)
    for first, needs in lists.items():
        _require_each(claim, support, first.list_members, needs)
    for token, found in support.echoed.items() if not support.deeds else ():
        phrase = support.clause.phrase_of(token)
        if not (phrase and (phrase.describes or phrase.list_members)) and support.narrow(_with_twins(claim, found)):
            support.needs.append(([token], support.witnesses))


def _needs(claim: Claim, support: Support) -> Iterator[Need]:
    """The deed that is named most plainly comes first."""
    matches = sorted(support.deeds, key=lambda each: (_is_vague(support, each), not each.predicate.head.is_verb))
    # A vague verb beside a deed that is named outright only carries it: "got a chat".
    # Any event is a success, so beside "paid off" the vague word is what says which.
    if not any(act.deed == "succeed" for match in matches[:1] for act in match.acts.values()):
        first = matches[0].acts.keys() if matches else ()
        matches = [each for each in matches if not _is_vague(support, each) or each.acts.keys() & first]
    for match in matches:
        yield Need("deed", match.predicate.head.wording, set(match.acts), match.predicate.phrase, match.parties)
    for token, phrase in _bystanders(claim, support, matches):
        bearers = claim.references.bearers[token]
        if found := {each for each in claim.receipts if bearers & each.cast or _speaks_of(each, token)}:
            yield Need("person", [token], found, phrase)
    for token, found in support.held.items():
        yield Need("thing", [token], _with_twins(claim, found), support.clause.phrase_of(token))


def _is_vague(support: Support, match: DeedMatch) -> bool:
    """In "the raid took Bo" the verb is not, as the other deed is only its subject."""
    is_by_an_event = any(each.predicate.phrase in match.predicate.subject for each in support.deeds)
    is_a_death = bool(match.parties) and all(act.deed == "die" for act in match.acts.values())
    return match.predicate.is_vague and not (is_by_an_event and is_a_death)


def _bystanders(claim: Claim, support: Support, matches: list[DeedMatch]) -> Iterator[tuple[Token, NounPhrase]]:
    """Whoever the clause names, and no deed of its own receipts has in a part."""
    clause, bearers = support.clause, claim.references.bearers
    placed = {
        token
        for match in matches
        for token in match.parties
        if any(act.directed or bearers[token] & act.doers for each, act in match.acts.items() if each in claim.receipts)
    }
    # "The raiders" are those who "are fleeing", though the message names none of them.
    fled = (match for match in matches if all(act.deed == "flee" and act.is_open for act in match.acts.values()))
    placed |= {token for match in fled for token in match.parties if token.tag == "plural"}
    for phrase in dict.fromkeys([*clause.phrases, *([] if matches else clause.subject)]):
        for token in phrase.tokens if not phrase.describes else ():
            if token in bearers and token not in placed and not (token.kind == "pronoun" and token.possessive):
                yield token, phrase


def _speaks_of(receipt: Receipt, noun: Token) -> bool:
    """Without naming anybody: "the pirates" of a letter, the "raiders" of any raid."""
    is_the_enemy = noun.tag == "plural" and noun.lemma in kinds.ENEMIES and receipt.proves("raid")
    is_in_a_role = any(not role.pawn and noun.lemma in words_in(role.name) for role in receipt.record.roles)
    return is_the_enemy or is_in_a_role or (receipt.is_notice and noun.lemma in receipt.words)


def _with_twins(claim: Claim, receipts: set[Receipt]) -> set[Receipt]:
    """A letter lends its words to the tale of the same occasion."""
    occasions = {each.record.occasion for each in receipts}
    return receipts | {each for each in claim.receipts if each.record.occasion in occasions}


def _require(claim: Claim, support: Support, need: Need) -> None:
    holders = _with_twins(claim, need.receipts)
    has_its_people = all(found & _with_twins(claim, support.witnesses) for found in need.parties.values())
    if need.kind == "deed" and not support.needs:
        support.witnesses = set(need.receipts)
    elif not (has_its_people and support.narrow(holders)):
        if is_in_passing(claim, support, need):
            support.beside |= need.receipts
        else:
            support.gaps.append(Gap(need.kind, need.tokens, in_order(support.witnesses)))
        return
    support.needs.append((need.tokens, holders))
    for token, found in need.parties.items():
        support.needs.append(([token], found if found & support.witnesses else _with_twins(claim, found)))


def _require_each(claim: Claim, support: Support, phrases: list[NounPhrase], needs: list[Need]) -> None:
    """Each member of a list may have a record of its own."""
    members = []
    for phrase in phrases:
        alone = Support(support.clause, set(claim.receipts), deeds=support.deeds, gaps=support.gaps)
        own = [need for need in needs if need.phrase is phrase]
        for need in own:
            _require(claim, alone, need)
        tokens = [token for need in own for token in need.tokens]
        members += [need._replace(tokens=tokens, receipts=alone.witnesses, parties={}) for need in own[:1]]
    within = [each for each in members if each.receipts & support.witnesses]
    # Only a list that is all accounted for says that there was nothing else.
    if len(within) < len(phrases) or support.narrow(set[Receipt]().union(*(each.receipts for each in within))):
        support.needs += [(each.tokens, each.receipts) for each in within]
        members = [each for each in members if each not in within]
    for need in members:
        _require(claim, support, need)


def _check_description(claim: Claim, support: Support, need: Need, holder: NounPhrase) -> None:
    """What is said of somebody is in a record of theirs, which need not be the one that the clause reports."""
    bearers = claim.references.of(holder)
    # A quest names nobody, and the letter of that hour says who came of it.
    ticks = {each.tick for each in claim.receipts if bearers & each.cast and not each.is_standing_fact}
    nameless = {each for each in need.receipts if not each.record.pawns and each.tick in ticks}
    # A raid's letter says what the faction's people are: "pirates".
    factions = {pawn.faction for pawn in claim.pawns(bearers)}
    nameless |= {each for each in need.receipts if each.proves("raid") and factions & set(each.record.factions)}
    if own := nameless | {each for each in need.receipts if not bearers or bearers & each.is_about}:
        support.beside |= own
    else:
        support.gaps.append(Gap("thing", need.tokens, [each for each in claim.receipts if bearers & each.cast]))
