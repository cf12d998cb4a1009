"""Turns a clause into the question to put to the archive: which events to count, and by whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.counting import filters
from factcheck.evidence.archive import DeedPool
from factcheck.evidence.backing import backs
from factcheck.evidence.parts import parts_of
from factcheck.evidence.receipt import NOBODY, Receipt, in_order
from factcheck.language import kinds
from factcheck.language.clauses import Clause
from factcheck.language.deed_words import Sense
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate, Voice
from factcheck.language.times import TimeSpan
from factcheck.language.tokens import Token
from studio_schemas.catalogue import event_named
from studio_schemas.catalogue.words.things import WEAPON_DEEDS
from studio_schemas.wording import listed

# These only say how another deed went, so they are counted only when a clause has no other.
_AUXILIARY_DEEDS = ("finish", "make", "try", "begin", "succeed", "end")
# Their rows are all accounts of the same events, so no one row is a fair reading by itself.
_ONE_READING = ("kill", "die", "down", "fight", "raid")
_RECIPROCAL = ("eachother", "trade", "exchange", "swap")


class CountedDeed(NamedTuple):
    predicate: Predicate
    sense: Sense


@dataclass
class ArchiveQuestion:
    deed: str
    # The deed by anybody, narrowed by all else that the clause says.
    pool: DeedPool
    # Whom the clause says it of, and whether they suffered it.
    named: list[Token]
    as_sufferers: bool
    # The words that went into it: the deed's, then each that narrows it.
    terms: list[Sequence[Token]]
    days: Sequence[TimeSpan]
    # Of several people: that each did it apart from the others, or that they did it to one another.
    severally: bool = False
    is_reciprocal: bool = False

    def own(self, claim: Claim) -> DeedPool:
        """The share of those whom the clause says it of."""
        people = self._bearers(claim)
        share = self.pool.of(people, self.as_sufferers) if self.named else self.pool
        return filters.among(share, people, self.is_reciprocal) if self.named[1:] and not self.severally else share

    def wording(self, claim: Claim, of_everyone: bool = False) -> str:
        names = [pawn.short_name for pawn in claim.pawns(self._bearers(claim)) if not of_everyone]
        whose = f" for {listed(names)}" if names else ""
        # A wording may have the figure inside it: "thrown 3 parties".
        terms = [f"“{' '.join(dict.fromkeys(claim.text[one.start : one.end] for one in each))}”" for each in self.terms]
        what = ", ".join(terms) or "an event like those cited"
        return f"How often is {what} on record{whose}{''.join(map(_when, self.days))}?"

    def _bearers(self, claim: Claim) -> frozenset[str]:
        return NOBODY.union(*(claim.references.bearers[token] for token in self.named))


def _when(time: TimeSpan) -> str:
    if time.unit == "tick":
        return " in those hours"
    days = [f"Day {value:g}" for value in dict.fromkeys(time.values)]
    if time.kind == "span":
        return f" from {days[0]} to {days[1]}" if days[1:] else f" on {days[0]}"
    return f" {time.kind} {listed(days)}"


def counted_deed(claim: Claim, clause: Clause, predicates: Iterable[Predicate]) -> CountedDeed | None:
    """The deed that a count in the clause is of: the most particular one that the receipts have."""
    events = [each for each in claim.receipts if not each.is_standing_fact]
    places = {deed: place for each in events for place, deed in enumerate(each.acts)}

    def rank(option: CountedDeed) -> tuple[int | str, ...]:
        deed, head = option.sense.deed, option.predicate.head
        # A vague verb before its noun is the deed that is meant in "went to the most parties".
        is_attending = deed == "attend" and deed in places
        doubts = (not is_attending, deed in _AUXILIARY_DEEDS, option.sense.vague, deed not in places)
        # In "six raids hit us", the raids are counted, and not the hits.
        is_the_subject = option.predicate.phrase in clause.subject and not option.predicate.only_modifies
        return *doubts, not is_the_subject, not head.is_verb, deed == "dead", places.get(deed, 0), deed

    options = [
        CountedDeed(predicate, sense)
        for predicate in predicates
        for sense in predicate.senses
        if sense.deed in places or not (sense.vague or kinds.is_mere_filler(predicate.head))
    ]
    return min(options or _titles_as_deeds(clause), key=rank, default=None)


def _titles_as_deeds(clause: Clause) -> list[CountedDeed]:
    """ "The only surgeon" counts operations."""
    voices: dict[str, Voice] = {"doer": "active", "sufferer": "passive"}
    return [
        CountedDeed(Predicate(token, [], clause.subject, voice=voices[sense.form]), Sense(sense.deed, "verb"))
        for token in clause.tokens
        for sense in token.senses
        if sense.is_title
    ]


def ask(
    claim: Claim, clause: Clause, counted: CountedDeed, days: Sequence[TimeSpan], ignored: Sequence[NounPhrase] = ()
) -> list[ArchiveQuestion]:
    """Every fair reading of the clause, the plainest first. There is none for a deed that no row tells."""
    predicate, sense = counted
    # The archive knows a shot as a wound, whose weapon must then be looked at.
    deed = "wound" if sense.deed in WEAPON_DEEDS else sense.deed
    # And a machine's destruction as a kill.
    destroyed = [each for each in claim.receipts if "destroy" in each.acts]
    if deed == "destroy" and destroyed and all(each.proves("kill") for each in destroyed):
        deed = "kill"
    pool = claim.story.pool(deed)
    if not pool.entries and any(deed in each.acts for each in claim.receipts):
        return []
    if not predicate.attempted:
        pool = pool.where("done", lambda each: not each.attempted)
    named, others, as_sufferers = _sides(claim, clause, counted, ignored)
    if predicate.begun:
        pool = DeedPool([each._replace(mutual=False) for each in pool.entries])
    pool = filters.with_others(claim, pool, others, as_sufferers)
    for time in days:
        pool = filters.during(pool, time)
    qualifiers = _qualifiers(claim, clause, counted)
    for other in qualifiers:
        pool = filters.also_telling(claim, pool, other.sense.deed)
    # A letter about a goat may be linked to no pawn, so a species is looked for in the words too.
    species = [each for each in others if each.is_noun and kinds.field_of(each.lemma, "noun") == "animal"]
    people = [each for each in (*named, *others) if each not in species or each.lemma in kinds.CREATURES]
    things = [each for each in _things(claim, clause, ignored) if each not in people]
    if things or sense.deed != deed:
        pool, things = filters.with_things(claim, pool, things, sense.deed)
    terms: list[Sequence[Token]] = [each.predicate.head.wording for each in (counted, *qualifiers)]
    question = ArchiveQuestion(
        deed, pool, named, as_sufferers, [*terms, *([each] for each in dict.fromkeys((*others, *things)))], days
    )
    question.severally = predicate.severally
    question.is_reciprocal = any(each.lemma in _RECIPROCAL for each in clause.tokens)
    return [replace(question, pool=each) for each in _readings(claim, deed, pool)]


def ask_for_more_like(
    claim: Claim, clause: Clause, cited: set[Receipt], days: Sequence[TimeSpan]
) -> ArchiveQuestion | None:
    """The narrowest reading: records of the same rows and people, with each word of the clause that these all hold."""
    deed = in_order(cited)[0].main_deed
    pool = filters.of_rows(claim.story.pool(deed), frozenset(each.record.event for each in cited))
    in_each = [pawn for pawn in claim.pawns(claim.cast) if all(pawn.id in each.record.pawn_ids for each in cited)]
    people = frozenset(pawn.id for pawn in in_each if pawn.named)
    pool = pool.where(("all of", people), lambda each: people <= {each.record.first, each.record.second})
    for time in days:
        pool = filters.during(pool, time)
    said = [each for each in clause.tokens if each.is_content and all(backs(one, each) for one in cited)]
    pool, _ = filters.with_things(claim, pool, said, deed)
    is_covered = {each.record.occasion for each in cited} <= {each.record.occasion for each in pool.entries}
    return ArchiveQuestion(deed, pool, [], False, [], days) if is_covered else None


def _readings(claim: Claim, deed: str, pool: DeedPool) -> list[DeedPool]:
    """A fall may or may not be a further hit, and heatstroke may not be what "fell ill" means beside the flu."""
    if deed in _ONE_READING:
        return [pool]
    rows = {name: event for name in pool.events if (event := event_named(name))}
    topics = {each.record.topic for each in claim.receipts if deed in each.acts}
    cited = frozenset(name for name, event in rows.items() if event.topic in topics)
    chief = frozenset(name for name, event in rows.items() if event.deeds[0].deed == deed)
    if deed == "wound":
        pool = filters.without_echoes(pool, chief)
    wanted = [chief | cited, chief] if cited & chief else [pool.events, cited]
    first, *rest = (filters.of_rows(pool, events) for events in dict.fromkeys(wanted))
    return [first, *(each for each in rest if 0 < len(each.entries) != len(first.entries))]


def _sides(
    claim: Claim, clause: Clause, counted: CountedDeed, ignored: Sequence[NounPhrase]
) -> tuple[list[Token], list[Token], bool]:
    """Whom the clause is about, whom else it names, and whether the first suffered the deed."""
    skipped = {token for phrase in ignored for token in phrase.tokens}
    doers, sufferers, others = ([each for each in side if each not in skipped] for side in parts_of(claim, *counted))
    subject = [token for phrase in clause.subject for token in phrase.tokens if token not in skipped]
    if not doers and not sufferers and counted.sense[1:3] == ("noun", "<"):
        # "Bo has two wounds".
        return others, [], True
    is_passive = any(each in subject for each in sufferers)
    is_passive = is_passive or (counted.predicate.voice == "passive" and not doers and not others)
    if not doers and not is_passive:
        names = [
            each for each in subject if each.is_mention and each in claim.references.bearers and not each.possessive
        ]
        doers = [each for each in others if each in subject] or others[:1] or names
    about = sufferers if is_passive else doers
    named = [each for each in about if each.is_mention or _is_one_of_a_kind(claim, clause, each)]
    return named, [each for each in dict.fromkeys((*doers, *sufferers, *others)) if each not in named], is_passive


def _is_one_of_a_kind(claim: Claim, clause: Clause, noun: Token) -> bool:
    """ "The surgeon", "the 18-year-old" and "the poor soul" are whoever the receipts make them."""
    phrase = clause.phrase_of(noun)
    is_the_one = phrase in clause.subject and phrase is not None and phrase.is_definite and noun.tag != "plural"
    return any(sense.is_title for sense in noun.senses) or (is_the_one and len(claim.references.bearers[noun]) == 1)


def _qualifiers(claim: Claim, clause: Clause, counted: CountedDeed) -> list[CountedDeed]:
    """ "Rejected advances" are those of the advances that were also rejected."""
    deed = counted.sense.deed
    told_with_it = {other for each in claim.receipts if deed in each.acts and not each.is_notice for other in each.acts}
    told_with_it -= {*_AUXILIARY_DEEDS, *WEAPON_DEEDS}
    found = []
    for predicate in clause.predicates:
        senses = [sense for sense in predicate.senses if sense.deed in told_with_it and not sense.vague]
        if senses and all(sense.deed != deed for sense in predicate.senses):
            found.append(CountedDeed(predicate, senses[0]))
    return found


def _things(claim: Claim, clause: Clause, ignored: Sequence[NounPhrase]) -> list[Token]:
    """The words that may say which weapon, game, animal, faction or cause is meant."""

    def is_a_thing(token: Token) -> bool:
        if token.kind == "place":
            return token.bearers.isdisjoint(claim.story.directory.home_names)
        if token.word in ("left", "right") or (token.is_noun and kinds.field_of(token.lemma, "noun") == "body"):
            return not (token.is_verb or token.part_of or token.senses)
        is_a_deed = any(sense.deed in each.acts for sense in token.senses for each in claim.receipts)
        is_a_label = any(token.lemma in each.labels for each in claim.receipts)
        is_filler = not token.is_content or token.part_of or kinds.is_harmless(token) or token.lemma in kinds.ANYBODY
        return not is_filler and (is_a_label or not is_a_deed)

    deaths = [each for each in claim.receipts if each.proves("die")]
    causes = [verb for verb in clause.verbs if any(verb.lemma in each.labels for each in deaths)]
    phrases = [each for each in clause.phrases if not each.describes and each not in ignored]
    # In "she drew her bow and hit it five times", only the bow's hits are meant.
    earlier = claim.clauses[: claim.clauses.index(clause)][-1:] if not clause.has_own_subject else []
    phrases += [each for one in earlier for each in one.phrases if each.head.lemma in kinds.WEAPONS]
    return [*causes, *(token for phrase in phrases for token in phrase.tokens if is_a_thing(token))]
