"""Decides when part of a clause may rest on another record than its deed does, as "during the raid" may."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.receipt import Receipt, in_order
from factcheck.evidence.references import fought_against_us, species_words
from factcheck.evidence.support import GapKind, Support
from factcheck.language import kinds, words
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token
from studio_schemas.clock import TICKS_PER_HOUR

_BODILY_DEEDS = ("attack", "die", "ill", "collapse", "surgery")
_A_FIGHT_LASTS = 16 * TICKS_PER_HOUR
_A_MOMENT = TICKS_PER_HOUR // 4


class Need(NamedTuple):
    """A part of a clause, and the receipts that hold it."""

    kind: GapKind
    tokens: Sequence[Token]
    receipts: set[Receipt]
    phrase: NounPhrase | None
    # For a deed: each person in it, with the receipts that have them in their part.
    parties: Mapping[Token, set[Receipt]] = {}


def is_in_passing(claim: Claim, support: Support, need: Need) -> bool:
    if need.tokens[0].lemma in kinds.SIDES and (factions := _factions_in(claim, support)):
        # A raid's letter says that its faction's people are "pirates".
        return any(not factions.isdisjoint(each.record.factions) for each in need.receipts)
    may_be = (
        _came_with_the_raid(claim, support, need)
        or _is_background(support, need)
        or (claim.sums_up and _only_sets_the_scene(support, need))
    )
    return may_be and not any(test(claim, support, need) for test in _THE_POINT)


def _factions_in(claim: Claim, support: Support) -> set[str | None]:
    """Other than the colony's."""
    named = {faction for each in support.witnesses for faction in each.record.factions}
    theirs = {pawn.faction for each in support.witnesses for pawn in claim.pawns(each.cast) if not pawn.ever_colonist}
    return (theirs | named) - {None}


def _came_with_the_raid(claim: Claim, support: Support, need: Need) -> bool:
    """A raid's letter names nobody. Whoever fought us that day was in it."""
    raids = [each for each in support.witnesses if each.proves("raid") and not each.record.pawns]
    is_that_day = any(raid.day == each.day and each.proves("attack") for raid in raids for each in need.receipts)
    people = claim.references.bearers.get(need.tokens[0], frozenset())
    return need.kind == "person" and is_that_day and fought_against_us(claim, people)


def _is_background(support: Support, need: Need) -> bool:
    """For something that the clause's own records lack: whether it is only mentioned in passing."""
    found, witnesses = need.receipts, support.witnesses
    here = {each for witness in witnesses for each in witness.cast}
    facts = [each for each in found if each.is_standing_fact and (each.cast & here or not each.cast)]
    if need.kind == "person":
        # In "Ada's brother died", a tie brings Ada in.
        is_likened = need.phrase is not None and need.phrase.governor == "like"
        has_the_same = is_likened and any(one.main_deed == other.main_deed for one in found for other in witnesses)
        return bool(found & support.beside) or has_the_same or any(each.record.pawns[1:] for each in facts)
    if need.phrase and found & support.beside and _describes_a_setting(need.phrase, need.tokens[0]):
        return True
    is_a_setting = need.phrase is not None and need.phrase.governor in (
        "in",
        "at",
        "on",
        "under",
        "from",
        "by",
        "behind",
    )
    if is_a_setting and support.deeds and support.events and all(each.record.kind == "profile" for each in found):
        # A skill in cooking does not put anything in the kitchen.
        return need.tokens[0].kind == "place" or need.tokens[0].word in in_order(found)[0].written
    if facts or all(each.is_standing_fact for each in found):
        return bool(facts or found & support.beside)
    if all(each.is_standing_fact for each in witnesses):
        if not support.deeds and here and all(each.record.pawns and not each.cast & here for each in found):
            # Bo's profile does not put him in a letter that Cy was hungry.
            return False
        # That a toe is gone does not say that it went "in the crash".
        is_a_loss = any(each.proves("maim") for each in witnesses)
        return not (is_a_loss and need.phrase and need.phrase.governor in (*words.SETTINGS, "to"))
    is_the_subject = any(need.phrase in each.predicate.subject for each in support.deeds)
    is_another_creature = is_the_subject and need.kind == "thing" and _is_a_beast(need.tokens[0])
    if found & witnesses or _is_a_rivals(need, witnesses) or (is_another_creature and here):
        return False
    if {each.tick for each in found} & {each.tick for each in witnesses}:
        return True
    if {each.day for each in found} & {each.day for each in witnesses}:
        return _may_share_the_day(support, need)
    if _is_in_its_fighting(need, witnesses):
        return True
    # "The raid took Bo" is not of one long before.
    is_the_cause = is_the_subject and need.kind == "deed" and all(each.proves("threat", "rude") for each in found)
    return _looks_back(need) and not (is_the_cause or _would_be_the_cause(need, witnesses))


def _describes_a_setting(phrase: NounPhrase, word: Token) -> bool:
    """ "In a raid by mercenaries", "in a mercenary raid"."""
    host = phrase.follows if word is phrase.head or not phrase.head.senses else phrase
    return host is not None and host.governor in words.SETTINGS


def _is_only_their_kins(claim: Claim, support: Support, need: Need) -> bool:
    """That Bo is Ada's husband does not give him her malaria."""
    clause = support.clause
    if need.kind != "thing" or support.deeds or not (need.phrase and need.phrase.is_direct):
        return False
    people = [who for each in clause.phrases if not each.preposition and (who := claim.references.of(each))]
    is_by_a_tie = all(each.is_standing_fact and each.record.pawns[1:] for each in support.witnesses)
    return is_by_a_tie and all(
        each.record.pawns and not all(who & each.cast for who in people) for each in need.receipts
    )


def _is_a_beast(noun: Token) -> bool:
    is_a_coinage = noun.tag == "plural" and not words.is_english(noun.word) and noun.lemma not in kinds.OUTSIDERS
    return kinds.field_of(noun.lemma, "noun") == "animal" or (is_a_coinage and not noun.word.endswith("people"))


def _only_sets_the_scene(support: Support, need: Need) -> bool:
    """A summary may take a thing from another record, if it does not stand where the deed's own would."""
    witnesses, phrase = support.witnesses, need.phrase
    if need.kind != "thing" or phrase is None or _is_a_rivals(need, witnesses) or _would_be_the_cause(need, witnesses):
        return False
    if any(each.predicate.phrase is phrase and each.predicate.head is not phrase.head for each in support.deeds):
        return False
    if phrase.governor == "with" and any(each.proves("attack") for each in witnesses):
        return False
    host = phrase
    while host.follows:
        host = host.follows
    if host.is_someone and any(each.record.pawns for each in witnesses):
        # What says who somebody is must be from a record of theirs.
        return any(set(one.record.pawn_ids) & other.cast for one in witnesses for other in need.receipts)
    is_the_object = any(phrase in each.predicate.direct_objects for each in support.deeds)
    is_the_subject = any(phrase in each.predicate.subject for each in support.deeds) and phrase.head is need.tokens[0]
    has_its_own = any(each.record.subject for each in witnesses) or phrase.number is not None
    return not ((is_the_object and has_its_own) or (is_the_subject and not phrase.is_someone))


def _is_a_rivals(need: Need, witnesses: set[Receipt]) -> bool:
    """Another raid's faction, another blow's weapon."""
    if need.tokens[0].kind == "place" and all(each.record.factions for each in witnesses):
        return True
    pairs = ((each, other) for each in need.receipts for other in witnesses)
    if kinds.is_creature(need.tokens[0].lemma) and need.kind == "thing":
        # Another blow's attacker.
        blows = [each for each in (*need.receipts, *witnesses) if each.proves("attack") and not each.is_notice]
        if len(blows) == len(need.receipts) + len(witnesses):
            return True
    return need.kind == "thing" and any(
        one.main_deed in other.acts and other.main_deed in one.acts for one, other in pairs
    )


def _may_share_the_day(support: Support, need: Need) -> bool:
    """A letter and a tale of one day may tell of one event, though the catalogue does not know it."""
    witnesses = support.witnesses
    if _would_be_the_cause(need, witnesses):
        return any(each.is_notice for each in need.receipts) and not any(each.proves("die") for each in witnesses)
    # In "a mad thrumbo", the one record must have both.
    if need.phrase and any(
        each.predicate.phrase is need.phrase and each.predicate.head is not need.phrase.head for each in support.deeds
    ):
        return need.kind == "deed" and any(need.phrase.head.lemma in each.words for each in need.receipts)
    is_a_second_verb = need.kind == "deed" and need.tokens[0].is_verb
    return not is_a_second_verb or any(each.is_notice for each in need.receipts | witnesses)


def _is_in_its_fighting(need: Need, witnesses: set[Receipt]) -> bool:
    """An attack that comes at night goes on into the next day."""
    is_of_the_attack = need.kind == "deed" or need.tokens[0].kind == "place"
    threats = [each for each in need.receipts if each.proves("raid", "infest") and is_of_the_attack]
    blows = [each for each in witnesses if each.proves("attack") and not each.is_notice]
    return any(0 <= blow.tick - threat.tick <= _A_FIGHT_LASTS for threat in threats for blow in blows)


def _would_be_the_cause(need: Need, witnesses: set[Receipt]) -> bool:
    """A weapon or an illness, beside a blow or a death."""
    token = need.tokens[0]
    is_in_place = need.phrase is None or need.phrase.governor in ("", "of", "from", "with", "by")
    is_bodily = any(each.proves(*_BODILY_DEEDS) for each in witnesses)
    return token.is_noun and is_in_place and is_bodily and kinds.is_particular(token.lemma)


def _looks_back(need: Need) -> bool:
    """ "Recovered from the infection" may be days after it. "Married in the raid" may not."""
    phrase = need.phrase
    if phrase is None or (need.kind == "deed" and phrase.governor in words.SETTINGS):
        return False
    only_modifies = phrase.head is not need.tokens[0]
    if only_modifies and phrase.head.senses and phrase.governor in words.SETTINGS:
        return False
    return phrase.is_definite or phrase.tokens[0].word == "another" or only_modifies


def _is_of_other_people(claim: Claim, support: Support, need: Need) -> bool:
    """A headline with no deed, such as "Ada in trap", has only this to say of her."""
    people = [who for each in support.clause.phrases if each.is_name and (who := claim.references.of(each))]
    if need.kind != "thing" or support.deeds or support.clause.verbs or not (claim.sums_up and people):
        return False
    is_anothers = (each.record.pawns and all(who.isdisjoint(each.cast) for who in people) for each in need.receipts)
    return all(is_anothers)


def _is_another_notices_party(claim: Claim, support: Support, need: Need) -> bool:
    """ "Traders flee", where one letter has traders and another has tribespeople fleeing."""
    if need.kind != "thing" or need.phrase is None or need.phrase.head is not need.tokens[0]:
        return False
    deeds = [each for each in support.deeds if need.phrase in each.predicate.subject and each.predicate.head.is_verb]
    acts = [act for each in deeds for receipt, act in each.acts.items() if receipt in support.witnesses]
    noun = need.tokens[0]
    # One letter may give a stranger's calling, and the next only her name.
    is_one_person = noun.tag == "noun" and kinds.field_of(noun.lemma, "noun") == "person"
    may_be_them = is_one_person or noun.lemma in kinds.OUTSIDERS | kinds.ANYBODY
    is_of_nobody = all(each.is_notice and not each.record.factions for each in need.receipts)
    return bool(acts) and all(act.doer_nouns for act in acts) and is_of_nobody and not may_be_them


def _is_not_what_hurt_them(claim: Claim, support: Support, need: Need) -> bool:
    """ "Bo dies in bear attack", "trap kills bear": it was at another time, and befell somebody else or nobody."""
    token, phrase, harms = need.tokens[0], need.phrase, support.events
    if not (token.is_noun and phrase and harms and all(each.proves("die", "wound") for each in harms)):
        return False
    is_the_doer = any(phrase in each.predicate.subject and each.predicate.voice == "active" for each in support.deeds)
    is_placed = phrase.governor in ("in", "with", "to", "by") and not (phrase.follows and phrase.follows.preposition)
    if not (is_the_doer or is_placed) or (token in claim.references.bearers and phrase.head is token):
        return False
    hurt = {
        pawn for each in harms for deed in ("die", "collapse") for act in each.acts.get(deed, ()) for pawn in act.doers
    }
    hurt |= {pawn for each in harms for act in each.acts.get("wound", ()) for pawn in act.sufferers}
    is_at_once = any(abs(one.tick - other.tick) < _A_MOMENT for one in need.receipts for other in harms)
    if is_at_once or any(each.is_standing_fact or each.proves("raid") for each in need.receipts):
        return False
    if kinds.is_an_illness(token.lemma) or any(sense.deed == "burn" for sense in token.senses):
        return all(each.proves("die") and (each.record.subject or each.is_notice) for each in harms)
    is_a_danger = token.lemma in kinds.WEAPONS or token.lemma == "trap"
    is_a_danger = is_a_danger or any(token.lemma in species_words(each) for each in claim.pawns(claim.cast))
    return is_a_danger and all(each.record.pawns and hurt.isdisjoint(each.cast) for each in need.receipts)


# What meets one of these is the clause's news, though it looks as if it were mentioned in passing.
_THE_POINT = (_is_only_their_kins, _is_of_other_people, _is_another_notices_party, _is_not_what_hurt_them)
