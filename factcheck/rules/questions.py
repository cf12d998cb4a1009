"""Turns a clause into the question to put to the archive: which events to count, and by whom."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import takewhile

from factcheck.archive_counts import defs_telling
from factcheck.claim import Claim, Support
from factcheck.language import words
from factcheck.language.clauses import is_plain
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token, at, tokenize
from factcheck.pool import Instance, Pool
from studio_schemas.catalogue import event_for
from studio_schemas.catalogue.deeds import with_implied
from studio_schemas.catalogue.occasions import Occurrence
from studio_schemas.catalogue.words.things import LETTER_LABELS, WEAPON_DEEDS

# These only say how another deed went, so they are counted only when a clause has no other.
_AUXILIARY_DEEDS = ("finish", "make", "try", "begin", "succeed", "end")
_PEOPLE = words.stems("people person someone somebody man woman soul human")
# Their defs are all accounts of the same events, so no one def is a fair reading by itself.
_ONE_READING = ("kill", "die", "down", "fight", "raid")


@dataclass
class Question:
    deed: str
    wording: str
    pool: Pool
    # Whom the clause says it of.
    named: list[Token]
    # The words that went into the question.
    tokens: list[Token]


def ask(claim: Claim, support: Support, rivals: list[Token]) -> list[Question]:
    """Every fair reading of the clause, the plainest first. The clause must hold on all of them."""
    # Each deed with its place in a receipt's list, where the main one comes first.
    told = {deed: place for each in claim.receipts if each.is_structured for place, deed in enumerate(each.facts)}
    chosen = _main_deed(support, told)
    is_within_a_time = any(token.time and token.time.kind == "length" for token in support.clause.tokens)
    if chosen is None or is_within_a_time or not defs_telling(chosen[1]) or chosen[1] in WEAPON_DEEDS:
        return []
    predicate, deed, form = chosen
    named, others, as_sufferers = _sides(support, predicate, form, rivals)
    qualifiers = _qualifiers(support, predicate, deed, told)
    pool = _narrow_by_deeds(
        claim, claim.story.census.pool(claim.story.source, deed, as_sufferers), predicate, qualifiers
    )
    cited_defs = frozenset(receipt.record.def_name for receipt in claim.receipts if deed in receipt.facts)
    if deed == "wound" or (told.get(deed) == 0 and deed not in _ONE_READING and not support.clause.has("never")):
        # A fall is no further hit, and heatstroke is not what "fell ill" means beside the flu.
        wanted = frozenset(
            kind for kind in pool.kinds if (deed != "wound" and kind[1] in cited_defs) or _is_chiefly(deed, kind)
        )
        pool = pool.where(wanted, lambda each: each.of[1:4] in wanted)
    # "An animal" is any at all, and "a horse" is not just the one that is cited.
    others = [each for each in others if each.stem not in words.CREATURES]
    narrowing = list(others)
    if kind := _people_or_animals(support, predicate):
        pool = _of_that_kind(claim, pool, is_humanlike=kind.stem not in words.CREATURES)
        narrowing.append(kind)
    for other in others:
        pool = _with_other_party(pool, _all_of_its_kind(claim, other) if other.kind == "described" else other.bearers)
    for narrow in (_narrow_by_subject, _narrow_by_def, _narrow_by_days):
        pool, found = narrow(support, pool)
        narrowing += found
    if deed in LETTER_LABELS and not narrowing and not qualifiers:
        pool = pool.derived("letters", lambda instances: _with_letters(claim, deed, instances))
    word = claim.quote(predicate.head.phrase) if predicate else f"“{deed.replace('_', ' ')}”"
    wording = f"How often is {', '.join([word, *(claim.quote([token]) for token in narrowing)])} on record?"
    counted = {*told, *_AUXILIARY_DEEDS, deed}
    heads = [each.head for each in support.statement.predicates if any(sense.deed in counted for sense in each.senses)]
    question = Question(deed, wording, pool, named, heads + narrowing)
    narrower = pool.where(cited_defs, lambda each: each.of.def_name in cited_defs)
    if deed in _ONE_READING or len(narrower.instances) in (0, len(pool.instances)):
        return [question]
    return [question, replace(question, pool=narrower)]


def _is_chiefly(deed: str, kind: tuple[str, str, str | None]) -> bool:
    event = event_for(*kind)
    return event is not None and with_implied(event.deeds)[0].deed == deed


def _narrow_by_deeds(claim: Claim, pool: Pool, predicate: Predicate | None, qualifiers: list[str]) -> Pool:
    """ "Rejected advances" are those of the advances that were also rejected."""

    def also_telling(deed: str, instances: list[Instance]) -> list[Instance]:
        ids = {instance.of.id for instance in claim.story.census.instances(claim.story.source, deed)}
        return [instance for instance in instances if instance.of.id in ids]

    if not (predicate and predicate.attempted):
        pool = pool.where("done", lambda each: not each.attempted)
    for deed in qualifiers:
        pool = pool.derived(("also", deed), partial(also_telling, deed))
    if predicate and predicate.begun:
        pool = pool.derived("begun", lambda instances: [each._replace(mutual=False) for each in instances])
    return pool


def _people_or_animals(support: Support, predicate: Predicate | None) -> Token | None:
    """A deer is not one of the "four people" whom someone has killed."""
    after = [token for token in support.clause.tokens if predicate and token.start > predicate.head.start]
    objects = takewhile(lambda token: token.word not in ("than", "morethan", "as", "is", "was"), after)
    is_active = predicate is not None and predicate.head.is_verb and predicate.voice == "active"
    return next((token for token in objects if is_active and token.stem in words.CREATURES | _PEOPLE), None)


def _of_that_kind(claim: Claim, pool: Pool, is_humanlike: bool) -> Pool:
    pawns = claim.story.directory.pawns

    def fits(each: Instance) -> bool:
        sufferer = pawns.get(each.sufferer or "")
        return sufferer is None or sufferer.humanlike == is_humanlike

    return pool.where(("humanlike", is_humanlike), fits)


def _all_of_its_kind(claim: Claim, creature: Token) -> frozenset[str]:
    kinds = {pawn.species for pawn in claim.pawns(creature.bearers)}
    return frozenset(pawn.id for pawn in claim.story.directory.pawns.values() if pawn.species in kinds)


def _with_other_party(pool: Pool, bearers: frozenset[str]) -> Pool:
    def has_them(each: Instance) -> bool:
        return bool(bearers & {each.doer, each.sufferer} - {*pool.parties(each)[: not each.mutual]})

    return pool.where(("with", bearers), has_them)


def _qualifiers(support: Support, main: Predicate | None, deed: str, told: dict[str, int]) -> list[str]:
    return [
        deeds[0]
        for each in support.statement.predicates
        if each is not main and not any(sense.vague or sense.deed == deed for sense in each.senses)
        if (deeds := [sense.deed for sense in each.senses if sense.deed in told]) and deeds[0] not in _AUXILIARY_DEEDS
    ]


def _main_deed(support: Support, told: dict[str, int]) -> tuple[Predicate | None, str, str] | None:
    options: list[tuple[tuple[int, ...], Predicate | None, str, str]] = [
        (
            (
                sense.deed in _AUXILIARY_DEEDS,
                sense.vague,
                sense.deed not in told,
                not each.head.is_verb,
                told.get(sense.deed, 0),
            ),
            each,
            sense.deed,
            sense.direction,
        )
        for each in support.statement.predicates
        for sense in each.senses
        if sense.deed in told or not (sense.vague or is_plain(each.head))
    ]
    options += [
        ((False, True, sense.deed not in told, True), None, sense.deed, sense.form)
        for token in support.clause.tokens
        for sense in token.senses
        if sense.is_title
    ]
    if not options:
        return None
    # A vague verb before its noun is the deed that is meant: "went to the most parties".
    attending = next((option for option in options if option[2] == "attend" and "attend" in told), None)
    _, predicate, deed, form = attending or min(options, key=lambda option: option[0])
    return predicate, deed, form


def _sides(
    support: Support, predicate: Predicate | None, form: str, rivals: list[Token]
) -> tuple[list[Token], list[Token], bool]:
    """Whom the clause is about, whom else it names, and whether the first suffered the deed."""
    tokens = support.clause.tokens
    mentions = [each for each in support.clause.mentions if each not in rivals and not each.senses]
    subject = [each for each in support.statement.subject if each.is_mention and each not in rivals and not each.senses]
    # "The last to fall ill was Bo", "nobody except Bo".
    picked = [
        mention
        for group in support.clause.groups
        if (before := at(tokens, tokens.index(group.mentions[0]) - 1)).stem == "be" or before.word == "except"
        for mention in group.mentions
    ]
    if predicate is None:
        return picked or subject or mentions, [], form == "sufferer"
    is_passive, is_verb = predicate.voice == "passive", predicate.head.is_verb
    as_sufferers = is_passive != (form == "<") if is_verb else is_passive or (form == "<" and predicate.voice == "open")
    named = picked or subject or predicate.owner
    if predicate.by and (support.clause.has("every") or not named):
        named, as_sufferers = predicate.by, False
    elif not named and support.clause.has("every") and predicate.objects:
        named, as_sufferers = predicate.objects, True
    elif not named and not is_verb:
        named = [each for each in mentions if each.kind == "person" and _belongs_to(tokens, each)]
    taken = {bearer for each in named for bearer in each.bearers}
    return named, [each for each in mentions if not each.bearers & taken], as_sufferers


def _belongs_to(tokens: list[Token], mention: Token) -> bool:
    """ "The first kill on record goes to Ada", as against "the first insult to Ada"."""
    return (
        any(token.is_verb for token in tokens[: tokens.index(mention)])
        or at(tokens, tokens.index(mention) - 1).word == "for"
    )


def _narrow_by_def(support: Support, pool: Pool) -> tuple[Pool, list[Token]]:
    """ "Built a snowman" counts only the events whose own wording has a snowman in it."""
    stems = {kind: _stems(event.text) for kind in pool.kinds if (event := event_for(*kind))}
    things = [
        each
        for each in support.clause.tokens
        if each.kind == "word" and not (each.used or each.senses or is_plain(each))
    ]
    found = [token for token in things if 0 < sum(token.stem in own for own in stems.values()) < len(stems)]
    wanted = frozenset(kind for kind, own in stems.items() if all(token.stem in own for token in found))
    return pool.where(wanted, lambda each: each.of[1:4] in wanted) if found else pool, found


def _narrow_by_subject(support: Support, pool: Pool) -> tuple[Pool, list[Token]]:
    """ "The most games of chess" counts only chess."""
    stems = {label: _stems(label) for label in pool.subjects}
    known = frozenset[str]().union(*stems.values()) - words.stems("project game")
    found = [
        token
        for token in support.clause.tokens
        if token.stem in known and not token.used and (token.literal or not (token.senses or is_plain(token)))
    ]
    wanted = frozenset(label for label, own in stems.items() if all(token.stem in own for token in found))
    return pool.where(("about", wanted), lambda each: each.of.subject in wanted) if found else pool, found


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(token.stem for token in tokenize(text) if token.kind == "word")


def _narrow_by_days(support: Support, pool: Pool) -> tuple[Pool, list[Token]]:
    is_ranked = support.clause.has("first", "earliest", "last", "latest", "only", "sole")
    low, high, found = 0.0, math.inf, []
    for token in support.clause.times:
        assert token.time
        first, last = token.time.values[0], token.time.values[-1]
        bounds = {"span": (first, last), "since": (first, high), "after": (first + 1, high), "before": (low, first - 1)}
        bounds |= {} if is_ranked else {"by": (low, first), "on": (first, last)}
        if token.time.kind in bounds:
            low, high = bounds[token.time.kind]
            found.append(token)
    return pool.where((low, high), lambda each: low <= each.of.day <= high) if found else pool, found


def _with_letters(claim: Claim, deed: str, instances: list[Instance]) -> list[Instance]:
    """Adds the events that the archive knows only from a letter or a threat's label: tales are culled first."""
    story, label = claim.story, LETTER_LABELS[deed]
    ticks, days = {each.of.tick for each in instances}, {each.of.day for each in instances}
    own_ticks = {each.of.tick for each in instances if not each.doer}
    threats = story.census.occurrences(story.source, "tale", "MajorThreat")
    # In any language, a threat's label is that of the threats which share a tick with the deed's own tales.
    labels = {threat.subject for threat in threats if threat.tick in own_ticks and threat.subject}

    def is_missing(each: Occurrence) -> bool:
        is_alike = each.subject in labels or label in (each.subject or "").lower()[: len(label) + 6]
        return is_alike and (each.tick not in ticks if each.kind == "tale" else each.day not in days)

    extra = [threat for threat in threats if is_missing(threat)]
    days |= {threat.day for threat in extra}
    extra += [letter for letter in story.census.occurrences(story.source, "letter", "*") if is_missing(letter)]
    added = [Instance(each.first if deed == "die" else None, None, False, False, each) for each in extra]
    return sorted([*instances, *added], key=lambda instance: instance.of.tick)
