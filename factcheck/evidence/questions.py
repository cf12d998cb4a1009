"""Turns a clause into the question to put to the archive: which events to count, and by whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.archive import DeedEntry, DeedPool
from factcheck.evidence.backing import backs
from factcheck.evidence.deeds import parts_of
from factcheck.evidence.receipt import NOBODY
from factcheck.evidence.references import is_of_kind
from factcheck.evidence.timing import is_within
from factcheck.language import kinds
from factcheck.language.clauses import Clause
from factcheck.language.deed_words import Sense
from factcheck.language.kinds import is_harmless
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate, Voice
from factcheck.language.times import TimeSpan
from factcheck.language.tokens import Token
from studio_schemas.catalogue import event_named
from studio_schemas.catalogue.words.things import WEAPON_DEEDS
from studio_schemas.record import NOTICE_KINDS

# These only say how another deed went, so they are counted only when a clause has no other.
_AUXILIARY_DEEDS = ("finish", "make", "try", "begin", "succeed", "end")
# Their rows are all accounts of the same events, so no one row is a fair reading by itself.
_ONE_READING = ("kill", "die", "down", "fight", "raid")
# Each notice must be read to see what it names, so a larger pool of them is not counted by its words.
MAX_NOTICES_READ = 500


class CountedDeed(NamedTuple):
    predicate: Predicate
    sense: Sense


@dataclass
class ArchiveQuestion:
    deed: str
    wording: str
    # The deed by anybody, narrowed by all else that the clause says.
    pool: DeedPool
    # Whom the clause says it of, and whether they suffered it.
    named: list[Token]
    as_sufferers: bool
    # The words that went into the question.
    tokens: list[Token]

    def own(self, claim: Claim) -> DeedPool:
        """The share of those whom the clause says it of."""
        bearers = NOBODY.union(*(claim.references.bearers[token] for token in self.named))
        return self.pool.of(bearers, self.as_sufferers) if self.named else self.pool


def counted_deed(claim: Claim, clause: Clause, predicates: Iterable[Predicate]) -> CountedDeed | None:
    """The deed that a count in the clause is of: the most particular one that the receipts have."""
    told = {deed: place for each in claim.receipts for place, deed in enumerate(each.acts) if not each.is_standing_fact}
    options = [
        CountedDeed(predicate, sense)
        for predicate in predicates
        for sense in predicate.senses
        if sense.deed in told or not (sense.vague or (is_harmless(predicate.head) and not predicate.head.wording[1:]))
    ]
    titles = [(token, sense) for token in clause.tokens for sense in token.senses if sense.is_title]
    for token, sense in titles if not options else ():
        voice: Voice = "active" if sense.form == "doer" else "passive"
        options.append(CountedDeed(Predicate(token, [], clause.subject, voice=voice), Sense(sense.deed, "verb")))

    def rank(option: CountedDeed) -> tuple[int, ...]:
        deed, head = option.sense.deed, option.predicate.head
        # A vague verb before its noun is the deed that is meant in "went to the most parties".
        is_attending = deed == "attend" and deed in told
        return (
            not is_attending,
            deed in _AUXILIARY_DEEDS,
            option.sense.vague,
            deed not in told,
            not head.is_verb,
            told.get(deed, 0),
        )

    return min(options, key=rank, default=None)


def ask(
    claim: Claim, clause: Clause, counted: CountedDeed, days: Sequence[TimeSpan], ignored: Sequence[NounPhrase] = ()
) -> list[ArchiveQuestion]:
    """Every fair reading of the clause, the plainest first. There is none for a deed that no row tells."""
    predicate, sense = counted
    deed = "wound" if sense.deed in WEAPON_DEEDS else sense.deed
    pool = claim.story.pool(deed)
    if (
        not pool.entries
        and not any(_is_row_of(each.record.event, deed) for each in claim.receipts)
        and any(deed in each.acts for each in claim.receipts)
    ):
        return []
    if not predicate.attempted:
        pool = pool.where("done", lambda each: not each.attempted)
    if predicate.begun:
        pool = DeedPool([each._replace(mutual=False) for each in pool.entries])
    named, others, as_sufferers = _sides(claim, clause, counted, ignored)
    pool = _with_others(claim, pool, others, as_sufferers)
    for time in days:
        pool = _during_it(pool, time)
    qualifiers = _qualifiers(claim, clause, counted)
    for other in qualifiers:
        pool = _also_telling(pool, other.sense.deed, claim.story.pool(other.sense.deed))
    things = _things(claim, clause, [*named, *others], ignored)
    if things or sense.deed != deed:
        pool, things = _with_things(claim, pool, things, sense.deed if sense.deed != deed else "")
    tokens = [
        *predicate.head.wording,
        *others,
        *things,
        *(part for each in qualifiers for part in each.predicate.head.wording),
    ]
    quoted = [claim.quote(predicate.head.wording), *(claim.quote([token]) for token in (*others, *things))]
    wording = f"How often is {', '.join(quoted)}"
    question = ArchiveQuestion(deed, f"{wording} on record{_during(days)}?", pool, named, as_sufferers, tokens)
    return [replace(question, pool=each) for each in _readings(claim, deed, pool)]


def _is_row_of(name: str | None, deed: str) -> bool:
    event = event_named(name)
    return event is not None and any(act.deed == deed for act in event.deeds)


def _during(days: Sequence[TimeSpan]) -> str:
    def told(time: TimeSpan) -> str:
        listed = [f"Day {value:g}" for value in dict.fromkeys(time.values)]
        return (
            f"from {' to '.join(listed)}"
            if time.kind == "span" and listed[1:]
            else f"{time.kind.replace('span', 'on')} {' and '.join(listed)}"
        )

    return "".join(" in those hours" if time.unit == "tick" else f" {told(time)}" for time in days)


def _readings(claim: Claim, deed: str, pool: DeedPool) -> list[DeedPool]:
    """A fall may or may not be a further hit, and heatstroke may not be what "fell ill" means beside the flu."""
    if deed in _ONE_READING:
        return [pool]
    rows = {name: event for name in pool.events if (event := event_named(name))}
    topics = {each.record.topic for each in claim.receipts if deed in each.acts}
    cited = frozenset(name for name, event in rows.items() if event.topic in topics)
    chief = frozenset(name for name, event in rows.items() if event.deeds[0].deed == deed)
    wanted = [chief | cited, chief] if cited & chief else [pool.events, cited]
    pools = [_of_rows(pool, events) for events in dict.fromkeys(wanted)]
    return pools[:1] + [each for each in pools[1:] if 0 < len(each.entries) != len(pools[0].entries)]


def _of_rows(pool: DeedPool, events: frozenset[str | None]) -> DeedPool:
    return pool.where(events, lambda each: each.record.event in events)


def _during_it(pool: DeedPool, time: TimeSpan) -> DeedPool:
    if time.unit == "tick":
        return pool.where(time, lambda each: time.values[0] <= each.record.tick <= time.values[1])
    return pool.where(time, lambda each: is_within(each.record.day, time))


def _also_telling(pool: DeedPool, deed: str, others: DeedPool) -> DeedPool:
    occasions = {each.record.occasion for each in others.entries}
    return pool.where(("also", deed), lambda each: each.record.occasion in occasions)


def _sides(
    claim: Claim, clause: Clause, counted: CountedDeed, ignored: Sequence[NounPhrase]
) -> tuple[list[Token], list[Token], bool]:
    """Whom the clause is about, whom else it names, and whether the first suffered the deed."""
    skipped = {token for phrase in ignored for token in phrase.tokens}
    parts = parts_of(claim, *counted)
    doers, sufferers, others = ([each for each in side if each not in skipped] for side in parts)
    subject = {token for phrase in clause.subject for token in phrase.tokens}
    is_passive = bool(subject.intersection(sufferers)) or (
        not doers and not others and counted.predicate.voice == "passive"
    )
    if not doers and not sufferers and counted.sense.direction == "<" and counted.sense.form == "noun":
        return others, [], True
    if not doers and not is_passive:
        doers = [each for each in others if each in subject] or others[:1]
        doers = doers or [
            each.head
            for each in clause.subject
            if each.is_name and each.head in claim.references.bearers and each.head not in (*sufferers, *skipped)
        ]
        others = [each for each in others if each not in doers]
    named, rest = (sufferers, doers + others) if is_passive else (doers, sufferers + others)
    is_particular = [each for each in named if each.is_mention or any(sense.is_title for sense in each.senses)]
    return is_particular, rest + [each for each in named if each not in is_particular], is_passive


def _with_others(claim: Claim, pool: DeedPool, others: list[Token], as_sufferers: bool) -> DeedPool:
    """A name is that pawn. "A horse" is not just the one that is cited, and a deer is not one of "four people"."""
    pawns = claim.story.directory.pawns
    names = NOBODY.union(*(claim.references.bearers[each] for each in others if each.is_mention))
    if names:
        pool = pool.where(
            ("with", names, as_sufferers),
            lambda each: (
                not names.isdisjoint(
                    (each.doer, each.sufferer)
                    if each.mutual or not each.sufferer
                    else [each.doer if as_sufferers else each.sufferer]
                )
            ),
        )
    for noun in (
        each.lemma for each in others if not each.is_mention and not any(sense.is_title for sense in each.senses)
    ):

        def fits(entry: DeedEntry, noun: str = noun) -> bool:
            other = pawns.get((entry.doer if as_sufferers or not entry.sufferer else entry.sufferer) or "")
            return other is None or is_of_kind(other, noun)

        pool = pool.where(("kind", noun, as_sufferers), fits)
    return pool


def _qualifiers(claim: Claim, clause: Clause, counted: CountedDeed) -> list[CountedDeed]:
    """ "Rejected advances" are those of the advances that were also rejected."""
    together = [each for each in claim.receipts if counted.sense.deed in each.acts and not each.is_notice]
    return [
        CountedDeed(each, senses[0])
        for each in clause.predicates
        if each is not counted.predicate and not any(sense.deed == counted.sense.deed for sense in each.senses)
        if (
            senses := [
                sense for sense in each.senses if not sense.vague and any(sense.deed in one.acts for one in together)
            ]
        )
        and senses[0].deed not in (*_AUXILIARY_DEEDS, *WEAPON_DEEDS)
    ]


def _things(claim: Claim, clause: Clause, people: list[Token], ignored: Sequence[NounPhrase]) -> list[Token]:
    phrases = [each for each in clause.phrases if not each.describes and each not in ignored]
    causes = [
        verb
        for verb in clause.verbs
        if any(verb.lemma in each.labels and each.proves("die") for each in claim.receipts)
    ]
    return [
        token
        for token in (*causes, *(token for phrase in phrases for token in phrase.tokens))
        if token not in people and not token.part_of
        if (token.kind == "place" and not token.bearers & claim.story.directory.home_names)
        or (
            token.is_content
            and not is_harmless(token)
            and not _reports_a_deed(claim, token)
            and token.lemma not in kinds.ANYBODY
        )
    ]


def _reports_a_deed(claim: Claim, token: Token) -> bool:
    is_label = any(token.lemma in each.labels for each in claim.receipts)
    return not is_label and any(
        not sense.vague or any(sense.deed in each.acts for each in claim.receipts) for sense in token.senses
    )


def _with_things(claim: Claim, pool: DeedPool, things: list[Token], deed: str) -> tuple[DeedPool, list[Token]]:
    """ "Games of chess" counts only chess. Records that read alike but for their names are read once."""
    pawns = claim.story.directory.pawns

    def likeness(entry: DeedEntry) -> tuple[object, ...]:
        record = entry.record
        if record.kind in NOTICE_KINDS:
            return (record.id,)
        species = (pawns[each].species for each in (record.first, record.second) if each in pawns and each)
        return record.event, record.subject, *species

    samples = {likeness(entry): entry.record.id for entry in pool.entries[-MAX_NOTICES_READ:]}
    samples |= {likeness(entry): entry.record.id for entry in pool.entries if entry.record.kind not in NOTICE_KINDS}
    read = claim.story.index.receipts(claim.story.source, list(samples.values()))
    held = [
        token
        for token in things
        if any(backs(each, token) for each in (*read.values(), *claim.receipts) if not each.is_standing_fact)
    ]
    lists = [[token] for token in held]
    wanted = frozenset(
        key
        for key, id in samples.items()
        if (not deed or deed in read[id].acts) and all(any(backs(read[id], token) for token in each) for each in lists)
    )
    return pool.where(("like", wanted), lambda each: likeness(each) in wanted), held
