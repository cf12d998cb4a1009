"""Counts what each number of a clause counts: among the receipts, and in the archive over the stretch spoken of."""

from dataclasses import replace
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.counting import filters
from factcheck.counting.questions import ArchiveQuestion, ask, ask_for_more_like, counted_deed
from factcheck.counting.stretch import ALL_TIME, stretches
from factcheck.evidence.amounts import is_a_measure, is_amount, is_an_age
from factcheck.evidence.archive import DeedPool
from factcheck.evidence.receipt import NOBODY, Receipt, occasions
from factcheck.evidence.support import Support
from factcheck.language import kinds
from factcheck.language.numerals import VAGUE_AMOUNTS
from factcheck.language.phrases import NounPhrase
from factcheck.language.times import TimeSpan
from factcheck.language.tokens import Token
from studio_schemas.catalogue import event_of
from studio_schemas.catalogue.deeds import with_implied
from studio_schemas.record import RecordSummary

# With one of these, a number need not be all that there were.
_ADDING = ("more", "another", "other", "others", "further", "again", "extra", "straight", "successive", "consecutive")
_ALREADY_TOLD = ("the", "these", "those", "all", "both")
_SEVERALLY = ("each", "apiece", "both")
_THOSE_TOLD_OF = ("they", "them", "pair", "couple", "duo", "two")
# A bare number that does one of these is of people: "two died".
_OF_PEOPLE = ("die", "ill", "attack", "attend", "breakdown")
_SUMMING = ("makes", "made")
_DISTINCT = ("different", "distinct")
# The blows of one day are one of these.
_ENGAGEMENTS = ("battle", "fight", "skirmish", "clash", "engagement")


class ArchiveCount(NamedTuple):
    # What the cited records could fairly be said to number.
    cited: set[int]
    # Each fair reading of the archive with its figure. There is none where the number need not be a total.
    totals: list[tuple[ArchiveQuestion, int]]


def count_for(claim: Claim, support: Support) -> dict[Token, ArchiveCount]:
    clause = support.clause
    numbers = [
        each for each in clause.tokens if each.kind == "number" or (each.word in VAGUE_AMOUNTS and support.events)
    ]
    return {
        number: _count_of_the_whole(claim, support, number) or NumberInClause(claim, support, number).count()
        for number in numbers
        if not (clause.after(number).hyphenated and clause.after(number).word.endswith("ed"))
        if not (number.part_of or number.literal or is_an_age(clause, number) or is_a_measure(clause, number))
        if not (is_amount(claim, support, number) or _is_of_a_mass(support, number))
        if not (number.value == 2 and clause.after(number).word == "of" and _has_a_double(support))
    }


def _count_of_the_whole(claim: Claim, support: Support, number: Token) -> ArchiveCount | None:
    """In "of the four who died, two had plague", the four are those of their own clause."""
    clause = support.clause
    phrase = clause.phrase_of(number)
    if not (phrase and phrase.is_definite and phrase.preposition is clause.tokens[0] and phrase.governor == "of"):
        return None
    told = (each for each in claim.supports if each.clause.is_relative and phrase in each.clause.subject)
    own = next((each for each in told if each.deeds and each.is_sound), None)
    acts = [act for match in own.deeds for each, act in match.acts.items() if each in own.witnesses] if own else []
    if not acts or any(act.directed or not act.doers for act in acts):
        return None
    heads = NOBODY.union(*(act.doers for act in acts))
    return ArchiveCount({len(heads & claim.references.bearers.get(phrase.head, heads))}, [])


def _told_by_its_row(receipt: Receipt) -> set[str]:
    event = event_of(receipt.record)
    return {act.deed for act in with_implied(event.deeds)} if event else set(receipt.acts)


def _marks_of_the_moment(receipt: Receipt) -> set[tuple[int, str | None]]:
    return {(receipt.tick, each) for each in (receipt.record.topic, *receipt.record.pawn_ids[:1])}


def _is_of_a_mass(support: Support, number: Token) -> bool:
    """ "Plenty of company" and "plenty to say" count nothing."""
    if number.kind == "word" and support.clause.after(number).word == "to":
        return True
    phrases = (each for each in support.clause.phrases if each.follows and each.follows.head is number)
    return number.kind == "word" and any(each.head.tag == "noun" and not each.head.senses for each in phrases)


def _has_a_double(support: Support) -> bool:
    """ "There are two of Kit"."""
    return any(each.proves("duplicate") or each.record.topic == "duplicate" for each in support.witnesses)


class NumberInClause:
    def __init__(self, claim: Claim, support: Support, number: Token) -> None:
        self._claim, self._support, self._clause, self._number = claim, support, support.clause, number
        self._phrase = self._counted_phrase()
        self._noun = self._phrase.head
        self._witnesses = self._own_witnesses()

    def count(self) -> ArchiveCount:
        days = {each.day for each in self._witnesses}
        if kinds.is_tie(self._noun) and (kin := self._kin_on_file()):
            return ArchiveCount(kin, [])
        if not days:
            return ArchiveCount(self._people_told_of(), [])
        if self._noun.lemma == "day" and self._phrase.governor == "on":
            return ArchiveCount({len(days)}, [])
        if self._noun.lemma == "day":
            return ArchiveCount({len(days), max(days) - min(days), max(days) - min(days) + 1}, [])
        if self._noun.lemma in _ENGAGEMENTS and not any(each.proves("fight", "raid") for each in self._witnesses):
            return ArchiveCount({len(days)}, [])
        if self._number.ordinal:
            return ArchiveCount(self._places_in_the_story(), self._places_in_the_archive())
        questions = self._questions() if self._is_a_total() else []
        events = ArchiveCount(self._events_cited(), [(each, each.own(self._claim).count) for each in questions])
        if self._counts_heads():
            return self._count_of_heads(questions)
        if not self._may_count_heads():
            return events
        heads = self._count_of_heads(questions)
        is_the_subject = self._phrase in self._clause.subject and bool(self._support.deeds)
        if is_the_subject and heads.cited and all(each.proves(*_OF_PEOPLE) for each in self._witnesses):
            # Nobody dies twice, so the deaths are as good a count, where a record has lost its pawn.
            return events if all(each.proves("die") for each in self._witnesses) else heads
        return ArchiveCount(events.cited | heads.cited, events.totals + heads.totals)

    def _kin_on_file(self) -> set[int]:
        """For "Bo had two sons": how many his entry lists."""
        claim, owner = self._claim, self._phrase.owner
        if self._support.deeds or self._phrase in self._clause.subject:
            return set()
        holders = claim.references.bearers.get(owner) if owner else None
        people = claim.pawns(holders or NOBODY.union(*map(claim.references.of, self._clause.subject)))
        return {sum(tie.label == self._noun.lemma for tie in pawn.relations) for pawn in people} - {0}

    def _count_of_heads(self, questions: list[ArchiveQuestion]) -> ArchiveCount:
        cited = self._heads_cited()
        if all(each.is_notice and not each.record.pawns for each in self._witnesses):
            # With nobody to go by, only letters of the same kind are of the same kind of people.
            rows = frozenset(each.record.event for each in self._witnesses)
            questions = [replace(each, pool=filters.of_rows(each.pool, rows)) for each in questions]
        if sum(each.number is not None for each in self._phrase.list_members) > 1:
            # The archive cannot part "four colonists" from "two slaves".
            questions = []
        totals = [(each, self._heads_in_the_archive(each)) for each in questions]
        if totals and all(figure < min(cited, default=0) for _, figure in totals):
            # The question has the wrong side of the deed, so ask who else is in records like those cited.
            spans = stretches(self._claim, self._support, self._witnesses)
            alike = filter(
                None, (ask_for_more_like(self._claim, self._clause, self._witnesses, days) for days in spans)
            )
            totals = [(each, self._heads_beside_those_cited(each)) for each in alike]
        return ArchiveCount(cited | self._people_told_of(), totals)

    def _heads_beside_those_cited(self, question: ArchiveQuestion) -> int:
        """In the slot that differs from one cited record to the next."""
        slot = max((1, 2), key=lambda slot: len({RecordSummary.of(each.record).pawn(slot) for each in self._witnesses}))
        cited_rows = {each.record.event for each in self._witnesses if each.record.role(3 - slot)}
        entries = [each.record for each in question.pool.entries if not cited_rows or each.record.event in cited_rows]
        return len({each.pawn(slot) or each.occasion for each in entries})

    def _may_count_heads(self) -> bool:
        """ "The same four", "draws eight", "two more died"."""
        is_bare = self._noun is self._number or self._noun.word in ("more", "them")
        return is_bare and not self._phrase.is_frequency and self._number.value > 1 and not self._each_of

    def _people_told_of(self) -> set[int]:
        """ "The three" are those whose profiles the line cites, or whom the story has just named."""
        claim = self._claim
        if self._support.deeds and self._witnesses and self._phrase in self._clause.subject:
            # "All four fell ill" needs four who did.
            return set()
        if self._phrase.tokens[0].word not in _ALREADY_TOLD or not (self._counts_heads() or self._may_count_heads()):
            return set()
        profiled = {each.record.pawn_ids[0] for each in claim.receipts if each.is_standing_fact and each.record.pawns}
        named = [claim.references.named, *(named for _, named in claim.story.named[-1:])]
        return {len(profiled), *(len(set(each)) for each in named if all(one & claim.cast for one in each))} - {0, 1}

    def _counted_phrase(self) -> NounPhrase:
        """In "21 of the colony's discoveries" and "a string of births", what is counted comes after the "of"."""
        phrase = self._clause.phrase_of(self._number) or NounPhrase([self._number])
        hanging = (each for each in self._clause.phrases if each.follows is phrase and each.governor == "of")
        return next(hanging, phrase) if phrase.head is self._number else phrase

    def _own_witnesses(self) -> set[Receipt]:
        """In "two hats and a coat", only the hats'."""
        support, phrase = self._support, self._phrase
        own = [found for tokens, found in support.needs if phrase.list_members and tokens[0] in phrase.tokens]
        own += [set(each.acts) for each in support.deeds if each.predicate.head is self._noun]
        found = support.witnesses.intersection(*own) or set[Receipt]().union(*own)
        events = {each for each in found if not each.is_standing_fact}
        if events and self._clause.has("oneday"):
            busiest = max(sorted({each.day for each in events}), key=[each.day for each in events].count)
            events = {each for each in events if each.day == busiest}
        # A letter that only mentions a deed, as its final straw or the cause of a death, is not one more of them.
        deeds = {act.deed for match in support.deeds for act in match.acts.values()}
        if chief := {each for each in events if deeds & _told_by_its_row(each)}:
            events = {each for each in events if each in chief or not each.is_notice}
        # A message and a tale of one moment are one event.
        tales = {mark for each in events if not each.is_notice for mark in _marks_of_the_moment(each)}
        events = {each for each in events if not each.is_notice or tales.isdisjoint(_marks_of_the_moment(each))}
        hits = {(each.day, *sorted(each.record.pawn_ids)) for each in events if each.main_deed == "wound"}
        # The blow that downs or kills somebody is on record as a hit too, and a fight is not one more hit.
        fights = [] if deeds & {"fight", "pick_fight"} else ["fight"]
        falls = {
            each
            for each in events
            if each.proves("down", "kill", *fights) and (each.day, *sorted(each.record.pawn_ids)) in hits
        }
        return self._of_the_pair(events - falls)

    def _is_of_the_pair(self) -> bool:
        clause = self._clause
        if self._claim.kind == "dek" and self._support.deeds and not any(each.is_someone for each in clause.phrases):
            # "Six insults in eleven days", under a headline that names two people.
            return len(set(self._claim.story.named[0][1])) == 2 if self._claim.story.named else False
        between = [each for each in clause.phrases if each.governor == "between"]
        return any(each.head.lemma in _THOSE_TOLD_OF and each is not self._phrase for each in clause.subject + between)

    def _of_the_pair(self, found: set[Receipt]) -> set[Receipt]:
        """ "They had three talks" leaves out one that either had with somebody else."""
        if self._is_of_the_pair():
            for named in (self._claim.references.named, *(each for _, each in reversed(self._claim.story.named))):
                people = NOBODY.union(*named)
                if theirs := {each for each in found if each.record.pawns[1:] and people >= {*each.record.pawn_ids}}:
                    return theirs
        if self._clause.has("more") and not any(each.is_someone for each in self._clause.phrases):
            # "Two more tries" are by whoever made the first.
            doers = {
                each.record.pawn_ids[0] for told in self._claim.story.anchors[:1] for each in told if each.record.pawns
            }
            return {each for each in found if doers.intersection(each.record.pawn_ids[:1])} or found
        return found

    @property
    def _each_of(self) -> list[frozenset[str]]:
        """Those of whom it is said one by one: "operated on Ada and Bo twice each"."""
        clause = self._clause
        listed = clause.subject if clause.subject[1:] else [each for each in clause.phrases if each.list_members]
        people = [bearers for each in listed if (bearers := self._claim.references.of(each))]
        return people if people[1:] and clause.has(*_SEVERALLY) else []

    def _is_a_total(self) -> bool:
        clause, phrase = self._clause, self._phrase
        if clause.has(*_DISTINCT) or self._each_of:
            return False
        is_already_told = phrase.number is not None and phrase.tokens[0].word in _ALREADY_TOLD
        is_already_told = is_already_told or (phrase.head.word == "them" and phrase.governor == "of")
        # "They joined, and two were dead by Day 9".
        earlier = self._claim.clauses[: self._claim.clauses.index(clause)]
        is_of_several = any(each.head.word == "they" for one in earlier for each in one.subject)
        is_already_told = is_already_told or (is_of_several and self._noun is self._number and phrase in clause.subject)
        is_exact = self._number.kind == "number" and not (clause.has(*_ADDING) or is_already_told)
        return is_exact or clause.has("onrecord") is not None

    def _counts_heads(self) -> bool:
        noun = self._noun
        is_a_creature = (
            noun.word == "others"
            or noun in self._claim.references.bearers
            or (noun.is_noun and kinds.is_creature(noun.lemma))
        )
        return is_a_creature and not any(each.predicate.head is noun for each in self._support.deeds)

    def _questions(self) -> list[ArchiveQuestion]:
        claim, phrase = self._claim, self._phrase
        predicates = [each.predicate for each in self._support.deeds]
        own = [each for each in predicates if phrase.list_members and each.phrase is phrase and not each.is_vague]
        if not (counted := counted_deed(claim, self._clause, own or predicates)):
            return []
        others = [each for each in phrase.list_members if each is not phrase]
        spans = stretches(claim, self._support, self._witnesses)
        questions = [question for days in spans for question in ask(claim, self._clause, counted, days, others)]
        # "Eight guests" names nobody, though the receipts say who they were.
        questions = [replace(each, named=[one for one in each.named if one is not self._noun]) for each in questions]
        if not any(each.named for each in questions):
            questions = self._of_the_people_meant(questions)
        # A question that misses a cited record has misread the clause, or is of a deed that no row tells.
        cited = {each.record.occasion for each in self._witnesses}
        is_covered = any(cited <= {entry.record.occasion for entry in each.own(claim).entries} for each in questions)
        if is_covered or self._counts_heads():
            return questions if is_covered else []
        return [each for days in spans if (each := ask_for_more_like(claim, self._clause, self._witnesses, days))]

    def _of_the_people_meant(self, questions: list[ArchiveQuestion]) -> list[ArchiveQuestion]:
        """ "The pair" are those in the receipts. "That makes eight barbs" may be theirs, or everyone's."""
        clause = self._clause
        theirs = [replace(each, pool=filters.between(each.pool, self._witnesses)) for each in questions]
        is_of_them = self._is_of_the_pair()
        if clause.has("himself", "herself") and (
            firsts := {each.record.pawn_ids[0] for each in self._witnesses if each.record.pawns}
        ):
            # "That makes two recruits to her name".
            return [replace(each, pool=each.pool.of(firsts)) for each in questions]
        if is_of_them and all(each.record.pawns[1:] for each in self._witnesses):
            return theirs
        return questions + theirs if clause.has(*_SUMMING) and not clause.has("onrecord") else questions

    def _events_cited(self) -> set[int]:
        claim, clause, witnesses = self._claim, self._clause, self._witnesses
        if people := self._each_of:
            shares = {occasions([each for each in witnesses if one & each.cast]) for one in people}
            return shares if len(shares) == 1 else set()
        if clause.has(*_DISTINCT) and all(each.record.subject for each in witnesses):
            return {len({each.record.subject.label for each in witnesses if each.record.subject})}
        if self._support.deeds:
            return {occasions(witnesses)}
        # With no deed to go by, it may count any one kind of record, here or in all that the story has told.
        topics = {each.record.topic for each in witnesses}
        is_of_one_pawn = any(each.is_name for each in clause.subject) and not clause.has(
            *_SUMMING, "make", "onrecord", "now"
        )
        pools = (
            (witnesses,) if clause.has(*_ADDING) or is_of_one_pawn else (witnesses, witnesses.union(claim.story.cited))
        )
        counts = {
            occasions([each for each in pool if each.record.topic == topic]) for topic in topics for pool in pools
        }
        return counts | {occasions(witnesses)} if claim.sums_up else counts

    def _heads_cited(self) -> set[int]:
        claim, clause, witnesses = self._claim, self._clause, self._witnesses
        acts = [act for match in self._support.deeds for receipt, act in match.acts.items() if receipt in witnesses]
        present = frozenset(pawn for each in witnesses for pawn in each.record.pawn_ids)
        named = NOBODY.union(
            *(claim.references.of(each) for each in (*clause.phrases, *clause.subject) if each.is_name)
        )
        people = frozenset(pawn.id for pawn in claim.pawns(present) if pawn.humanlike)
        if clause.has("other", "others"):
            people -= NOBODY.union(*(each for each in claim.references.named if len(each) == 1))
        fitting = claim.references.bearers.get(self._noun, people) & present
        sides = [NOBODY.union(*(act.doers for act in acts)), NOBODY.union(*(act.sufferers for act in acts))]
        sides = sides[self._is_done_to_them :]
        if not acts or any(act.mutual for act in acts):
            sides = [present - named, present if len(named) != 1 else NOBODY]
        linked = {len(side & fitting) for side in sides if not side <= named or len(side) > 1} - {0}
        # A notice may not say which animal it was, and then each occasion is another.
        told = {each.record.occasion for each in witnesses if fitting.intersection(each.record.pawn_ids)}
        unlinked = occasions([each for each in witnesses if each.is_notice and each.record.occasion not in told])
        return {count + unlinked for count in linked or {0}} - {0}

    @property
    def _is_done_to_them(self) -> bool:
        """The raiders of "killed five raiders"."""
        deeds = [each for each in self._support.deeds if each.predicate.head.is_verb]
        return any(
            self._phrase in each.predicate.sides(sense).sufferers and act.directed and not act.mutual
            for each in deeds
            for act in each.acts.values()
            for sense in each.predicate.senses
            if sense.deed == act.deed
        )

    def _heads_in_the_archive(self, question: ArchiveQuestion) -> int:
        """Those on the other side from whom the clause names, or else those on the side that it is about."""
        are_doers = question.as_sufferers == bool(question.named) and not self._is_done_to_them
        named = NOBODY.union(*(self._claim.references.bearers[each] for each in question.named))
        by_occasion: dict[str, set[str | None]] = {}
        entries = question.own(self._claim).entries
        # A host is at the party, and is no guest.
        hosts = {each.sufferer for each in entries if question.deed == "attend" and self._noun.senses}
        for entry in (each for each in entries if each.doer is None or each.doer not in hosts or not are_doers):
            one_side = {entry.doer if are_doers else entry.sufferer or entry.doer}
            by_occasion.setdefault(entry.record.occasion, set()).update(
                {entry.doer, entry.sufferer} if entry.mutual else one_side
            )
        return len({head for occasion, pawns in by_occasion.items() for head in pawns - named - {None} or [occasion]})

    def _places_in_the_story(self) -> set[int]:
        """ "A second party" counts on from those that the story has told of: all of them, or the same people's."""
        claim, witnesses = self._claim, self._witnesses
        events = [each for each in claim.story.all_cited if not each.is_standing_fact]
        alike = [each for each in events if any(each.record.topic == one.record.topic for one in witnesses)]
        subjects = [claim.references.of(each) for each in self._clause.subject if each.is_name]
        species = NOBODY.union(*map(self._species_in, witnesses))
        between_them = [each for each in events if any(each.cast == one.cast and one.cast for one in witnesses)]
        groups = [
            alike,
            [each for each in alike if all(one & each.cast for one in subjects)],
            [each for each in alike if self._species_in(each) & species],
            [each for each in alike if each in between_them],
        ]
        is_of_the_latest = self._support.deeds and not self._support.times
        ticks = [max(each.tick for each in witnesses)] if is_of_the_latest else [each.tick for each in witnesses]
        places = {occasions([each for each in group if each.tick <= tick]) for group in groups for tick in ticks}
        return places | {len({each.tick for each in between_them if each.tick <= tick}) for tick in ticks}

    def _species_in(self, receipt: Receipt) -> frozenset[str]:
        return frozenset(pawn.species or "" for pawn in self._claim.pawns(receipt.record.pawn_ids[:1]))

    def _places_in_the_archive(self) -> list[tuple[ArchiveQuestion, int]]:
        """ "Her third game" counts from the start, from where the story starts, or within its day."""
        claim, clause = self._claim, self._clause
        is_of_all_time = clause.has("onrecord", "ever") is not None
        counted = counted_deed(claim, clause, [each.predicate for each in self._support.deeds])
        if not counted or not (is_of_all_time or self._phrase.owner):
            return []
        latest = max(self._witnesses, key=lambda each: each.tick)
        starts = (
            () if is_of_all_time else sorted({min(each.day for each in claim.story.all_cited or [latest]), latest.day})
        )
        spans = [ALL_TIME, *([TimeSpan("since", (day,))] for day in starts)]
        return [
            (
                question,
                DeedPool([each for each in question.own(claim).entries if each.record.tick <= latest.tick]).count,
            )
            for days in spans
            for question in ask(claim, clause, counted, days)
        ]
