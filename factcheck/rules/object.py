"""Each thing that a clause names is in the record that the clause reports."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.backing import backs, stand_ins
from factcheck.evidence.support import Support
from factcheck.language.parse import parse
from factcheck.language.tokens import word_token, words_in
from factcheck.language.words import lemmas

HOUSE_RULE = "The weapon, project, illness, animal or place is the one in that very record."
_NAMED_DETAILS = ("straw", "quality")
_ANY_VIOLENT_DEATH = ("attack", "defeat", "wound")
_WAYS_TO_DIE = ("bleed", "starve", "freeze")


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for token in (token for token, weight in support.unheld.items() if weight == "thing"):
            fix = "Use the record's own word for it, or leave it out."
            if all(receipt.is_foreign for receipt in claim.receipts):
                fix = "With no English for it, a letter backs only its names, its numbers and an exact quotation."
            says = claim.what_they_say(support.witnesses, support.clause)
            yield Fault([token], f"No receipt holds {claim.quote([token])}. {says}", fix)
        yield from _check_manner_of_death(claim, support)
        yield from _check_the_gun(claim, support)
        yield from _check_each_has_their_own(claim, support)
        yield from _check_details(claim, support)
        yield from _check_the_cause(claim, support)
        yield from _check_that_it_is_only_research(claim, support)
        for gap in support.gaps_of("thing"):
            reason = f"{claim.quote(gap.tokens)} is in a cited record, but not in one that bears out the rest of this."
            yield Fault(gap.tokens, f"{reason} {claim.what_they_say(gap.near)}", "Keep each thing with its own record.")


def _check_the_gun(claim: Claim, support: Support) -> Iterator[Fault]:
    """Nobody is "gunned down" with a knife."""
    heads = (each.predicate.head for each in support.deeds)
    for head in (each for each in heads if each.is_verb and each.lemma in ("gun", "shoot")):
        events = support.events
        if events and all(
            each.proves("stab", "club", "melee", "burn", "maul") and not each.proves("shoot") for each in events
        ):
            reason = f"No receipt shows a shot. {claim.what_they_say(events)}"
            yield Fault(head.wording, reason, "Say “killed” or “downed”.")


def _check_each_has_their_own(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Ada and Bo played chess and poker respectively" gives her the chess."""
    clause = support.clause
    if not (clause.has("respectively") and support.is_sound):
        return
    people = [each for each in clause.phrases if each.is_name and each.list_members]
    things = [each.head for each in clause.phrases if each.list_members and each.head in support.held]
    if len(people) != len(things):
        return
    for person, thing in zip(people, things, strict=True):
        if all(claim.references.of(person).isdisjoint(each.cast) for each in support.held[thing]):
            reason = f"No receipt gives {claim.quote([thing])} to {claim.quote(person.tokens)}."
            yield Fault(
                [thing], f"{reason} {claim.what_they_say(support.held[thing])}", "Give each a clause of their own."
            )


def _check_details(claim: Claim, support: Support) -> Iterator[Fault]:
    """A line that speaks of the final straw, or of a work's quality, gives the record's, however mild its words."""
    if not support.clause.has(*_NAMED_DETAILS):
        return
    said = [each for each in claim.tokens if each.is_content]
    said += [
        word_token(word, each.start, each.end)
        for each in claim.tokens
        if each.kind == "quote"
        for word in words_in(each.word)
    ]
    for field in _NAMED_DETAILS:
        values = [each.record.details[field] for each in claim.receipts if field in each.record.details]
        is_quoted_abroad = any(each.kind == "quote" and not each.word.isascii() for each in claim.tokens)
        if (
            values
            and (word := support.clause.has(field))
            and not (support.tally or any(each.kind == "number" for each in support.clause.tokens))
            and not (is_quoted_abroad and field == "straw")
        ):
            given = {lemma for value in values for each in words_in(value) for lemma in lemmas(each)}
            # "The breakup", for "broken up with by Ada".
            deeds = {sense.deed for value in values for each in parse(value, []).tokens for sense in each.senses}
            is_told = any(
                sense.deed in deeds and sense.form == "noun" and not sense.inferred
                for each in said
                for sense in each.senses
            )
            if not (is_told or any(stand_ins(each.word, each.part) & given for each in said)):
                yield Fault([word], f"The {field} on record is “{values[0]}”.", "Give it in the record's words.")


def _check_the_cause(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "The cause was ..." goes on to give a receipt's own."""
    clause = support.clause
    cause = next((each.head for each in clause.subject if each.head.lemma in ("cause", "culprit", "reason")), None)
    is_given = any(each is not cause for each in (*support.held, *support.unheld, *support.echoed)) or support.deeds
    is_named = any(each.is_mention or each.kind in ("quote", "place") for each in clause.tokens)
    if cause and clause.has_own_subject and clause.verbs and clause is claim.clauses[-1] and not (is_given or is_named):
        yield Fault(
            clause.tokens, f"No receipt gives this cause. {claim.what_they_say()}", "Use the record's own word."
        )


def _check_that_it_is_only_research(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "A ship reactor was completed" tells of the thing, where the record has only the project."""
    is_research = bool(support.events) and all(each.proves("research") for each in support.events)
    is_said = any(sense.deed == "research" and not sense.vague for each in claim.tokens for sense in each.senses)
    if not is_research or is_said or any(each.lemma == "project" for each in claim.tokens):
        return
    for match in (each for each in support.deeds if each.predicate.head.is_verb and not each.predicate.is_vague):
        for phrase in (each for each in match.predicate.parties if each.head in support.held):
            if phrase.tokens[0].word in ("a", "an"):
                reason = f"The record is of research, and not of a thing made. {claim.what_they_say(support.events)}"
                yield Fault(phrase.tokens, reason, "Call it research.")


def _check_manner_of_death(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Beaten to death" needs a death by beating, and not a beating and a death."""
    clause = support.clause
    death = clause.has("death")
    if not death or clause.before(death).word != "to" or not support.is_sound:
        return
    manner = next((verb for verb in reversed(clause.verbs) if verb.start <= death.start), None)
    deaths = [each for each in claim.receipts if each.proves("die", "kill")]
    occasions = {each.record.occasion for each in support.witnesses}
    deaths = [each for each in deaths if each.record.occasion in occasions] or deaths
    if manner and deaths and not manner.is_auxiliary and (manner.lemma in _WAYS_TO_DIE or not manner.wording[1:]):
        deeds = [sense.deed for sense in manner.senses if sense.deed not in _ANY_VIOLENT_DEATH]
        deeds = [] if manner.wording[1:] else deeds
        if not any(backs(each, manner) or each.proves(*deeds) for each in deaths):
            reason = f"No receipt gives {claim.quote([manner])} as the way they died. {claim.what_they_say(deaths)}"
            yield Fault([manner], reason, "Say “killed” or “died”.")
