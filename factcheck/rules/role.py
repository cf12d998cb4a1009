"""Each person has the part that the receipt gives them, and is what the line calls them."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.against_the_file import told_as_a_prisoner, told_as_an_enemy
from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.handing_over import givers_told_as_getters
from factcheck.evidence.references import came_in_peace, fought_against_us, is_of_kind, species_words
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import words_in
from studio_schemas.wording import listed

HOUSE_RULE = "Keep who did it and to whom as the record has them."
_OF_THE_PAST = (
    "former",
    "formerly",
    "onetime",
    "erstwhile",
    "ex",
    "once",
    "past",
    "trade",
    "background",
    "old",
    "before",
    "cv",
    "resume",
    "backstory",
    "career",
    "childhood",
    "grown",
    "grew",
)
_JOINING_IN = ("join", "chip", "weigh", "pitch", "pile", "wade", "chime", "follow")
_ANSWERING = ("answer", "reply", "respond", "retaliate", "reciprocate", "counter", "oblige")
_WIELDING = ("use", "put", "turn", "wield", "swing", "bring", "choose", "carry", "have", "pick", "draw", "aim", "send")
_GOING_ON_A_SPREE = ("go", "embark", "start", "begin", "launch", "have")
_IN_PLAIN_ORDER = "Say who did it as the record does. If you meant that, use the plain order: who, the deed, to whom."
_PAST_TAGS = ("past", "participle")


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for match in support.failed_deeds:
            if match.reach == "parts":
                wording = match.predicate.head.wording
                reason = f"{claim.quote(wording)} {_as_read(claim, match)}, and no receipt has it so."
                yield Fault(wording, f"{reason} {claim.what_they_say(match.acts)}", _IN_PLAIN_ORDER)
        for gap in support.gaps_of("person"):
            reason = f"No one record holds {claim.quote(gap.tokens)} together with the rest of this."
            yield Fault(
                gap.tokens, f"{reason} {claim.what_they_say(gap.near)}", "Give each record a clause of its own."
            )
        yield from _check_the_way_round(claim, support)
        for phrase in givers_told_as_getters(claim, support):
            reason = f"In the receipts it comes from {claim.quote(phrase.tokens)}."
            yield Fault(
                phrase.tokens, f"{reason} {claim.what_they_say(support.events)}", "Say who did it as the record does."
            )
        for token, pawn in (*told_as_a_prisoner(claim, support), *told_as_an_enemy(claim, support)):
            yield Fault([token], f"No receipt calls {pawn.short_name} {claim.quote([token])}.", "Use the name alone.")
        yield from _check_whose_break_it_was(claim, support)
        yield from _check_who_joins_in(claim, support)
        yield from _check_who_has_the_weapon(claim, support)
        yield from _check_the_others(claim, support)
        yield from _check_that_it_is_somebody_else(claim, support)
        yield from _check_pasts(claim, support)
        yield from _check_sameness(claim, support)
        for phrase in support.clause.phrases:
            yield from _check_description(claim, phrase)
            yield from _check_the_maker(claim, support, phrase)


def _check_whose_break_it_was(claim: Claim, support: Support) -> Iterator[Fault]:
    """The letter of an insulting spree names its target too, who did not go on it."""
    clause, breaks = support.clause, [act for each in support.witnesses for act in each.acts.get("breakdown", ())]
    verb = next((each for each in clause.verbs if each.lemma in _GOING_ON_A_SPREE), None)
    if support.deeds or not (verb and breaks and any(each.literal for each in support.held)):
        return
    for phrase in (each for each in clause.subject if each.is_name and each.head.is_mention):
        if not any(claim.references.of(phrase) & act.doers for act in breaks):
            reason = f"In the receipts it is not {claim.quote(phrase.tokens)} who does this."
            yield Fault(
                [verb], f"{reason} {claim.what_they_say(support.witnesses)}", "Say who did it as the record does."
            )


def _check_the_way_round(claim: Claim, support: Support) -> Iterator[Fault]:
    """Whatever "Ada gave Bo a pasting" means, it is not a record of something that Bo did to Ada."""
    clause, references = support.clause, claim.references
    if support.deeds or support.tally or not support.is_sound or not support.events or len(clause.verbs) != 1:
        return
    verb = clause.verbs[0]
    is_giving = verb.lemma in words.GIVING_VERBS - {"do", "make", "exchange", "swap", "trade"}
    if not (is_giving or verb.lemma in words.TAKING_VERBS):
        return
    governors = ("", "to", "at", "on") if is_giving else ("from", "by")
    others = (each for each in clause.phrases if each.start > verb.start and each.governor in governors)
    subject, other = (frozenset[str]().union(*map(references.of, side)) for side in (clause.subject, others))
    doers, sufferers = (subject, other) if is_giving else (other, subject)
    acts = [act for each in support.events for act in each.acts.get(each.main_deed, ())[:1]]
    if acts and all(act.doers & sufferers and act.sufferers & doers and not act.mutual for act in acts):
        reason = f"The receipt has these two the other way round. {claim.what_they_say(support.events)}"
        yield Fault([verb], reason, "Say who did it as the record does.")


def _check_who_has_the_weapon(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Bo's rifle" and "Bo used a rifle" are not of the one that Bo was shot with."""
    clause, references = support.clause, claim.references
    is_wielded = not support.deeds and any(each.lemma in _WIELDING for each in clause.verbs[-1:])
    for weapon in (each for each in support.held if each.lemma in kinds.WEAPONS or each.lemma in kinds.MISSILES):
        phrase = clause.phrase_of(weapon)
        if not phrase or not support.is_sound:
            continue
        # "Bo, armed with a club, was downed".
        is_in_hand = phrase.governor == "with" and all(phrase.start < verb.start for verb in clause.verbs or [weapon])
        is_in_hand = is_in_hand or "in hand" in claim.text[weapon.end : weapon.end + 8]
        is_where_it_fell = phrase.owner is not None and phrase.owner.kind == "pronoun" and bool(support.deeds)
        owners = [phrase.owner] if phrase.owner else [each.head for each in clause.subject if is_wielded or is_in_hand]
        holders = frozenset[str]().union(
            *(references.bearers.get(each, ()) for each in owners if each.is_mention and not is_where_it_fell)
        )
        acts = [act for each in support.held[weapon] for act in each.acts.get("attack", ())]
        if acts and all(holders & act.sufferers and not holders & act.doers for act in acts):
            reason = (
                f"The receipt has {claim.quote([weapon])} used on them. {claim.what_they_say(support.held[weapon])}"
            )
            yield Fault([weapon], reason, "Say who did it as the record does.")


def _check_who_joins_in(claim: Claim, support: Support) -> Iterator[Fault]:
    """Whoever "did so too", "joined in" or "answered" is not the one to whom it was done."""
    clause = support.clause
    if support.deeds or support.tally or not support.is_sound or not clause.verbs or clause.has(*words.NEGATORS):
        return
    verb = clause.verbs[-1]
    is_active = not any(each.lemma in words.PASSIVE_VERBS for each in clause.verbs[:-1])
    is_bare = verb.lemma == "do" and not any(each.start > verb.start and each.is_direct for each in clause.phrases)
    is_in = verb.lemma in _JOINING_IN and clause.after(verb).word in ("in", "on", "suit")
    is_an_answer = verb.lemma in _ANSWERING or (clause.has("reply") and verb.lemma != "receive")
    subject = frozenset[str]().union(*map(claim.references.of, clause.subject))
    acts = [act for each in support.events for act in each.acts.get(each.main_deed, ())[:1]]
    is_only_done_to = all(act.doers and subject & act.sufferers - act.doers and not act.mutual for act in acts)
    if is_active and (is_bare or is_in or is_an_answer) and acts and is_only_done_to:
        reason = f"In the receipts it is done to them, and not by them. {claim.what_they_say(support.events)}"
        yield Fault([verb], reason, "Say who did it as the record does.")


def _check_the_others(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Ada and others" or "Ada and another colonist" needs a record of somebody else."""
    for match in support.deeds:
        parties = match.predicate.parties
        others = [
            each
            for each in parties
            if each.head.word == "others" or (each.tokens[0].word == "another" and each.is_someone)
        ]
        if not others:
            continue
        deeds = {act.deed for act in match.acts.values()}
        acts = [act for each in claim.receipts for deed in deeds for act in each.acts.get(deed, ())]
        named = frozenset[str]().union(*(claim.references.of(each) for each in parties if each not in others))
        for phrase in others:
            is_beside_a_name = any(each.is_name for each in phrase.list_members) and not phrase.number
            if is_beside_a_name and all(not act.is_open and act.everyone <= named for act in acts):
                reason = f"No receipt has anybody else in this. {claim.what_they_say(match.acts)}"
                yield Fault([phrase.head], reason, "Cite a record of the others, or leave them out.")


def _check_that_it_is_somebody_else(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Another raider" is not the one whom the story has just named."""
    for phrase in (each for each in support.clause.phrases if each.tokens[0].word == "another" and not each.describes):
        meant = claim.references.of(phrase)
        before = [claim.references.of(each) for each in phrase.list_members if each is not phrase]
        before += [each for _, named in claim.story.named[-1:] for each in named if len(each) == 1]
        if meant and support.deeds and meant <= frozenset[str]().union(*before):
            reason = f"No receipt has anybody else in this. {claim.what_they_say(support.witnesses)}"
            yield Fault(phrase.tokens, reason, "Name them, or cite a record of the other.")


def _check_pasts(claim: Claim, support: Support) -> Iterator[Fault]:
    """A backstory is what somebody was before the colony, and no job in it."""
    clause = support.clause
    if not any(each.proves("backstory") for each in claim.receipts):
        return
    verbs = claim.tokens if clause.kind == "elliptical" else clause.verbs
    if not {*words_in(claim.text), *(each.word for each in claim.tokens)}.isdisjoint(_OF_THE_PAST) or any(
        each.tag in _PAST_TAGS for each in verbs
    ):
        return
    for token, found in support.held.items():
        if kinds.field_of(token.lemma, token.part) == "person" and all(each.proves("backstory") for each in found):
            reason = f"{claim.quote([token])} is what they were before the colony. {claim.what_they_say(found)}"
            yield Fault([token], reason, "Say “former”.")


def _check_sameness(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "All by the same colonist", "each by a different hand"."""
    doers = [act.doers for match in support.deeds for each, act in match.acts.items() if each in support.witnesses]
    for phrase in (each for each in support.clause.phrases if each.governor == "by" or each in support.clause.subject):
        word = next((each for each in phrase.tokens if each.word in ("same", "different")), None)
        is_of_people = phrase.is_someone or phrase.head.lemma == "hand"
        if not (word and is_of_people and doers[1:] and all(doers)) or phrase.number:
            continue
        is_one_doer = len(set(doers)) == 1
        if is_one_doer if word.word == "different" else not is_one_doer and phrase.head.tag == "noun":
            names = sorted({pawn.short_name for each in doers for pawn in claim.pawns(each)})
            yield Fault([word], f"The receipts have {listed(names)} doing this.", "Name them.")


def _as_read(claim: Claim, match: DeedMatch) -> str:
    """Tells the writer whom the checker took for whom."""
    predicate = match.predicate
    deeds = {act.deed for act in match.acts.values()}
    sense = next((each for each in predicate.senses if each.deed in deeds), None)
    sides = predicate.sides(sense) if sense else (predicate.subject, predicate.objects, [])
    named = [
        " and ".join(
            _with_the_name(claim, each)
            for each in side
            if (each.is_someone or each.owner or not each.preposition) and (each.owner or not each.head.part_of)
        )
        for side in sides
    ]
    parts = [f"{word} {side}" for word, side in zip(("by", "to", "with"), named, strict=True) if side]
    return f"reads here as done {' '.join(parts)}" if parts else "is said here of other people"


def _with_the_name(claim: Claim, phrase: NounPhrase) -> str:
    pawns = claim.pawns(claim.references.of(phrase)) if phrase.head.kind == "pronoun" else []
    return claim.quote(phrase.tokens) + (f" ({' or '.join(pawn.short_name for pawn in pawns)})" if pawns else "")


def _check_the_maker(claim: Claim, support: Support, phrase: NounPhrase) -> Iterator[Fault]:
    """ "Bo's sculpture" is one that Bo made, and not one that shows him."""
    owner = phrase.owner if phrase.owner and phrase.owner.kind == "person" else None
    works = [each for token in phrase.tokens for each in support.held.get(token, ()) if token.lemma in each.labels]
    makers = [act.doers for each in works for act in each.acts.get("art", ())]
    if owner and makers and all(each and each.isdisjoint(claim.references.bearers[owner]) for each in makers):
        yield Fault([owner], f"Somebody else made this. {claim.what_they_say(works)}", "Name its maker.")


def _check_description(claim: Claim, phrase: NounPhrase) -> Iterator[Fault]:
    references = claim.references
    holders = references.of(phrase) if phrase.describes and phrase.describes.is_name else frozenset()
    for token in phrase.tokens:
        if not token.is_noun or token.part_of or token.literal or kinds.is_tie(token):
            continue
        if references.title_holders(token, None, any_gender=True):
            fitting = references.title_holders(token, phrase, any_gender=True)
            everyone = (
                [references.of(each) for each in phrase.describes.list_members]
                if phrase.describes
                and phrase.start > phrase.describes.start
                and (token.tag == "plural" or phrase.governor == "as")
                else []
            )
            is_borne = fitting and (
                not holders or token.possessive or all(each & fitting for each in everyone or [holders])
            )
            is_named_so = any(
                token.lemma in each.words and holders & each.cast
                for each in claim.receipts
                if each.is_notice or each.is_standing_fact
            )
            if not (is_borne or is_named_so):
                reason = f"The receipts make somebody else {claim.quote(token.wording)} here. {claim.what_they_say()}"
                yield Fault(token.wording, reason, "Use the name alone.")
        elif holders and not token.possessive and _names_a_kind(claim, token.lemma):
            is_told = any(token.lemma in each.words - each.labels and holders & each.cast for each in claim.receipts)
            is_told = is_told or (
                token.lemma in kinds.COLONISTS
                and any(each.proves("join") and holders & each.cast for each in claim.receipts)
            )
            fits = any(is_of_kind(pawn, token.lemma) for pawn in claim.pawns(holders))
            is_told = is_told or (token.lemma in kinds.ENEMIES and fought_against_us(claim, holders))
            if not is_told and (not fits or (token.lemma in kinds.ENEMIES and came_in_peace(claim, holders))):
                name = claim.story.directory.short_name(min(holders))
                yield Fault([token], f"{name} is not on file as {claim.quote([token])}.", "Use the name alone.")


def _names_a_kind(claim: Claim, noun: str) -> bool:
    is_species = any(noun in species_words(pawn) for pawn in claim.pawns(claim.cast))
    return is_species or noun in kinds.COLONISTS or noun in kinds.OUTSIDERS
