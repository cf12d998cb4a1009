"""Each deed that a clause tells of is in a receipt, with the same people the same way round, and the same outcome."""

from collections.abc import Iterator

from factcheck.claim import Backing, Claim, Fault, Support, what_they_say
from factcheck.language import words
from factcheck.language.clauses import is_plain
from factcheck.language.lexicon import Sense
from factcheck.language.parties import is_reversed
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token, at
from factcheck.receipt import Fact, Receipt
from factcheck.rules.loaded_words import EMPTY_VERBS, acts_on_a_pawn
from factcheck.rules.roles import backed, fits
from factcheck.rules.splices import is_weak
from studio_schemas.catalogue.words.things import WEAPON_DEEDS
from studio_schemas.catalogue.words.violence import VIOLENCE

_WEAPONS = frozenset(" ".join(WEAPON_DEEDS.values()).split())
# Verbs that can report violence, and far more often do not.
_EVERYDAY = words.stems("go come take get put set pass run call stand see make turn bring")


def check(claim: Claim, support: Support) -> Iterator[Fault]:
    for predicate in support.statement.predicates:
        head = predicate.head
        if _is_a_label(claim, predicate):
            continue
        found = witnesses(claim, predicate)
        if not found.facts and predicate.otherwise:
            predicate = predicate.otherwise
            found = witnesses(claim, predicate)
        if found.facts and is_weak(predicate) and not predicate.mentions and not predicate.negator:
            head.used = True
        elif found.facts:
            head.used = True
            if predicate.negator:
                predicate.negator.used = True
            support.deeds[predicate] = found
        elif _is_own_word(claim, predicate):
            for part in head.phrase:
                part.used = False
        elif _is_vague(claim, predicate):
            head.used = True
        else:
            head.used = support.failed = True
            if predicate.negator:
                predicate.negator.used = True
            yield _unbacked(claim, predicate)


def witnesses(claim: Claim, predicate: Predicate) -> Backing:
    """The receipts that bear the predicate out, provided that between them they cover everyone whom it names."""
    backing = Backing({}, {mention: set() for mention in _principals(predicate)})
    for receipt, sense, fact in _candidates(claim, predicate):
        if _agrees(predicate, fact) and (mentions := backed(predicate, sense, fact, receipt)) is not None:
            backing.facts.setdefault(receipt, fact)
            for mention in filter(backing.by_mention.__contains__, mentions):
                backing.by_mention[mention].add(receipt)
    return backing if all(backing.by_mention.values()) else Backing({}, {})


def _principals(predicate: Predicate) -> list[Token]:
    return [mention for mention in predicate.mentions if mention.is_mention]


def _candidates(claim: Claim, predicate: Predicate) -> Iterator[tuple[Receipt, Sense, Fact]]:
    for sense in predicate.senses:
        for receipt in claim.receipts:
            for fact in receipt.facts.get(sense.deed, ()):
                yield receipt, sense, fact


def _agrees(predicate: Predicate, fact: Fact) -> bool:
    if predicate.negator:
        return fact.status in ("denied", "attempted") or (fact.status == "foreseen" and predicate.conditional)
    if fact.status == "foreseen":
        return predicate.foreseen or (not predicate.head.is_verb and bool(predicate.governor))
    if predicate.future and not fact.from_text:
        return False
    return fact.status == "done" or (fact.status == "attempted" and predicate.attempted)


def _is_in_a_label(claim: Claim, token: Token) -> bool:
    labels = {each.record.subject.label.lower() for each in claim.receipts if each.record.subject}
    return any(token.stem in words.stems(label) for label in labels)


def _is_a_label(claim: Claim, predicate: Predicate) -> bool:
    """ "A knife" is a thing, though "to knife" is a deed."""
    head = predicate.head
    subjects = [each.record.subject for each in claim.receipts if each.record.subject]
    is_skill = any(subject.kind == "skill" and subject.label.lower() == head.word for subject in subjects)
    is_only_a_verb = all(sense.form == "verb" for sense in predicate.senses)
    return not head.is_verb and (
        is_skill or head.word.removesuffix("s") in _WEAPONS or (is_only_a_verb and _is_in_a_label(claim, head))
    )


def _is_own_word(claim: Claim, predicate: Predicate) -> bool:
    """Whether the word is here only as a receipt spells it: the "shooting" skill, a "hunting work site"."""
    head = predicate.head
    is_untold = not any(_candidates(claim, predicate))
    if not words.is_past(head.word) and _is_in_a_label(claim, head):
        return is_untold and not (head.is_verb and predicate.objects)
    # "A flashstorm struck", as the catalogue itself puts it.
    told_words = (token.word for each in claim.receipts if each.is_structured for token in each.tokens)
    if is_untold and not predicate.mentions and not predicate.negator and head.word in told_words:
        return True
    is_foreseen = all(fact.status == "foreseen" for _, _, fact in _candidates(claim, predicate))
    if not is_untold and (
        head.is_verb or predicate.mentions or (is_foreseen and len(claim.clauses) == 1 and _is_all_it_says(claim, head))
    ):
        return False
    return any(
        any(token.word == head.word for token in receipt.tokens) and (receipt.is_standing_fact or not head.is_verb)
        if head.is_verb or receipt.is_foreign
        else all(part.stem in receipt.stems or part.stem in receipt.props for part in head.phrase)
        for receipt in claim.receipts
    )


def _is_all_it_says(claim: Claim, noun: Token) -> bool:
    """ "The execution took place"."""
    return all(token is noun or token.kind != "word" or is_plain(token) for token in claim.tokens)


def _is_vague(claim: Claim, predicate: Predicate) -> bool:
    """A vague word asserts nothing, unless a receipt gives it a meaning and it gets that the wrong way round."""
    head = predicate.head
    is_harmless = len(head.phrase) == 1 and is_plain(head)
    if not (head.is_verb or is_harmless) and all(sense.form == "verb" for sense in predicate.senses):
        return False
    if predicate.voice == "passive" and head.is_verb and predicate.subject and head.stem not in EMPTY_VERBS:
        return False
    is_weighty = any(sense.deed in VIOLENCE and not sense.vague for sense in predicate.senses)
    is_figure_of_speech = all(sense.deed == "rise" for sense in predicate.senses)
    if is_figure_of_speech and not any(receipt.amounts or "drop" in receipt.facts for receipt in claim.receipts):
        return True
    if head.stem == "leav" and _leaves_someone_so(claim, predicate):
        return True
    if not (is_harmless or any(sense.vague for sense in predicate.senses)) or (
        is_weighty and head.is_verb and head.stem not in _EVERYDAY
    ):
        return False
    if _is_a_deed_all_the_same(claim, head) and not any(_candidates(claim, predicate)):
        return False
    if predicate.negator or any(fact.status == "denied" for _, _, fact in _candidates(claim, predicate)):
        return not any(_candidates(claim, predicate))
    if head.word in ("tried", "try", "tries", "trying", "attempt", "attempted", "attempts") or head.stem == "start":
        return True
    has_two_sides = bool(predicate.subject and (predicate.objects or predicate.by or predicate.owner))
    is_telling = head.stem not in words.TAKING_VERBS or bool(head.phrase[1:])
    return not any(
        fact.directed and not fact.mutual and not fact.from_text and is_telling and (has_two_sides or head.phrase[1:])
        for _, _, fact in _candidates(claim, predicate)
    )


def _is_a_deed_all_the_same(claim: Claim, head: Token) -> bool:
    """ "Ada coaxed Bo", "lessons in hauling"."""
    index = claim.tokens.index(head)
    is_a_topic = head.word.endswith("ing") and at(claim.tokens, index - 1).word == "in" and index > 1
    return acts_on_a_pawn(claim.tokens, index) or (is_a_topic and bool(claim.tokens[index - 2].senses))


def _leaves_someone_so(claim: Claim, predicate: Predicate) -> bool:
    """ "It left Bo dead" is no parting."""
    after = [at(claim.tokens, claim.tokens.index(mention) + 1) for mention in predicate.objects[:1]]
    return any(token.senses or token.word in ("a", "an", "with") for token in after)


def _unbacked(claim: Claim, predicate: Predicate) -> Fault:
    phrase = predicate.head.phrase
    candidates = list(_candidates(claim, predicate))
    agreeing = {receipt for receipt, _, fact in candidates if _agrees(predicate, fact)}
    suggested = _would_back(claim, predicate)
    cite = "Cite a record that shows it, or " if suggested else ""
    if agreeing:
        reason = f"{claim.quote(phrase)} {_as_read(claim, predicate)}, and no receipt has it so."
        fix = f"{cite}say who did it as the record does, by name."
        return Fault(
            "role", phrase, f"{reason} {what_they_say(agreeing, claim.tokens)}", fix[0].upper() + fix[1:], suggested
        )
    if predicate.negator:
        reason = f"No receipt says that this did not happen. {what_they_say(claim.receipts, claim.tokens)}"
        fix = "Say what did happen." + ("" if candidates else " For what the archive lacks, write “never … on record”.")
        return Fault("negation", [predicate.negator, *phrase], reason, fix)
    status = {
        "attempted": ("an attempt", "tried to"),
        "denied": ("the opposite", "not"),
        "foreseen": ("what may come", "would"),
    }
    if predicate.future and candidates:
        return Fault("event", phrase, f"This has already happened. {candidates[0][0].says()}", "Use the past tense.")
    if candidates:
        receipt, _, fact = candidates[0]
        reason = f"{claim.quote(phrase)} says that it happened, and the receipt gives only {status[fact.status][0]}."
        return Fault("event", phrase, f"{reason} {receipt.says()}", f"Say “{status[fact.status][1]}”.")
    fix = f"{cite}use the record's own word for what happened."
    reason = f"No receipt shows {claim.quote(phrase)}. {what_they_say(claim.receipts, claim.tokens)}"
    return Fault("event", phrase, reason, fix[0].upper() + fix[1:], suggested)


def _as_read(claim: Claim, predicate: Predicate) -> str:
    """Tells the writer whom the checker took for whom."""
    doers, sufferers = predicate.subject or predicate.owner, predicate.objects + predicate.partners
    if predicate.voice == "open" or not predicate.senses:
        return f"here involves {' and '.join(claim.quote([each]) for each in predicate.mentions)}"
    if is_reversed(predicate, predicate.senses[0]):
        doers, sufferers = predicate.by or sufferers, doers
    parts = [
        f"{word} {' and '.join(claim.quote([each]) for each in side)}"
        for word, side in (("by", doers), ("to", sufferers))
        if side
    ]
    return f"reads here as done {' '.join(parts)}"


def _would_back(claim: Claim, predicate: Predicate) -> list[str]:
    story, mentions = claim.story, _principals(predicate)
    days = {value for token in claim.tokens if token.time and token.time.kind == "on" for value in token.time.values}
    suggested = []
    for sense in [sense for sense in predicate.senses if mentions and not sense.vague]:
        for bearer in sorted(mentions[0].bearers):
            for instance in reversed(story.census.involving(story.source, sense.deed, bearer)[-500:]):
                doers, sufferers = (frozenset([party] if party else []) for party in instance[:2])
                fact = Fact(sense.deed, doers, sufferers, instance.mutual, bool(sufferers))
                is_timely = not days or instance.of.day in days
                if is_timely and not instance.attempted and fits(predicate, sense, fact, None):
                    suggested.append(instance.of.id)
                    if len(suggested) == 3:
                        return suggested
    return suggested
