"""Decides whether a deed that the receipts do not bear out is meant as one."""

from typing import Literal

from factcheck.claim import Claim
from factcheck.evidence.backing import backs, is_prop, stand_ins
from factcheck.evidence.context import ClauseContext
from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.receipt import NOBODY, VERB, Receipt
from factcheck.language import kinds, words
from factcheck.language.deed_words import is_plain_word_for
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas import lexicon
from studio_schemas.catalogue.words import figures

# A "deed" fails, a "figure" of speech passes whole, and mere "words" are weighed one by one.
Intent = Literal["deed", "figure", "words"]
_EVERYDAY = words.word_set(figures.EVERYDAY_DEEDS)
_TAKE_ABSTRACT_OBJECTS = words.word_set(figures.DEEDS_OF_ABSTRACT_THINGS)
# The word for one of these is not backed by a receipt that merely has it: a "death pall" is no death.
_NEVER_BY_THE_WORD = ("die", "kill", "marry", "birth")
_OUTCOMES = words.word_set(figures.OUTCOMES)
_OF_THINGS = words.word_set(figures.DEEDS_OF_THINGS)
_LAYING_LOW = frozenset({"down", "collapse", "wound"})
_WAYS_TO_TAKE_HOLD = frozenset({"bite", "maul", "wound", "attack"})
_WAYS_TO_HIT = ("catch", "get", "take")


def intent_of(match: DeedMatch, context: ClauseContext) -> Intent:
    if _is_the_accounts_own(match.predicate, context) or _only_brings_on_the_event(match, context):
        return "figure"
    if match.reach == "no deed":
        if _is_fairly_called_friendly_fire(match.predicate, context.claim):
            return "figure"
        if _is_our_end_of_a_gift(match.predicate, context) or context.only_sets_in(match.predicate):
            return "figure"
        if _is_all_that_is_told(match.predicate, context):
            return "deed"
        if _is_a_figure(match.predicate, context):
            return "figure"
    return "deed" if not context.is_a_remark and _is_meant(match, context) else "words"


def _is_the_accounts_own(predicate: Predicate, context: ClauseContext) -> bool:
    """ "A bullet that missed Bo", where the game's account of the blow has "bullet missed Bo"."""
    if predicate.negator or predicate.voice != "active" or predicate.partners or len(predicate.objects) != 1:
        return False
    if not predicate.objects[0].is_direct or any(each.is_someone for each in predicate.subject):
        return False
    said = " ".join(map(context.claim.written, (predicate.head, predicate.objects[0].head)))
    return any(f" {said} " in each.record.details.get("account", "").lower() for each in context.claim.receipts)


def _is_fairly_called_friendly_fire(predicate: Predicate, claim: Claim) -> bool:
    """One of ours shot another on the day of an attack. No letter links a blow to a pack of animals."""
    if all(sense.deed != "friendly_fire" for sense in predicate.senses):
        return False
    cited = claim.receipts_with_the_storys
    days = {each.day for each in cited if each.proves("threat")} - {
        each.day for each in cited if each.proves("berserk")
    }
    shots = (act for each in claim.receipts if each.day in days for act in each.acts.get("shoot", ()))
    sides = ([pawn.ever_colonist for pawn in claim.pawns(act.everyone)] for act in shots)
    return not any(each.proves("raid") for each in cited) and [True, True] in sides


def _only_brings_on_the_event(match: DeedMatch, context: ClauseContext) -> bool:
    """ "A cold snap paid us a call", "Day 5 served up a raid", "malaria sank its teeth into Bo"."""
    predicate, head = match.predicate, match.predicate.head
    firm = {sense.deed for sense in predicate.senses if not sense.vague}
    if match.reach != "no deed" or not head.is_verb or not firm or predicate.negator or predicate.voice != "active":
        return False
    if context.is_of_a_day:
        names_the_deed = any(each.is_noun for each in head.wording)
        return firm <= _EVERYDAY - _OUTCOMES - {"finish"} and bool(predicate.direct_objects) and not names_the_deed
    if firm == {"defeat"} and context.is_of_their_illness:
        # "Exhaustion got the better of Bo". Of an illness, that could be a death.
        return all(each.proves("collapse") or each.is_standing_fact for each in context.claim.receipts)
    if context.clause.after(head).word == "its" and context.takes_hold_of_them:
        return firm <= _WAYS_TO_TAKE_HOLD
    if any(each.is_name or each.head.kind == "place" for each in predicate.objects + predicate.partners):
        return False
    # What "came back" had been before, and what "passed" is over.
    says_more = head.lemma == "pass" or context.clause.has("back") is not None
    return context.is_of_what_set_in and firm == {"arrive"} and not says_more


def _is_our_end_of_a_gift(predicate: Predicate, context: ClauseContext) -> bool:
    """ "We received a robe from Bo" and "a robe arrived", where the letter has Bo send it."""
    lemma, claim = predicate.head.lemma, context.claim
    if predicate.negator or not predicate.head.is_verb or not predicate.subject:
        return False
    if lemma == "receive" and predicate.voice == "active":
        is_ours = all(each.head.lemma in kinds.HOME | words.THE_PAPER for each in predicate.subject)
        gifts = predicate.direct_objects if is_ours else []
    else:
        gifts = predicate.subject if lemma == "arrive" or (lemma, predicate.voice) == ("deliver", "passive") else []
    people = [each for each in context.clause.phrases if each.is_name]
    if not gifts or any(
        each.is_someone or each.head.senses or not kinds.is_tangible(each.head.lemma) for each in gifts
    ):
        return False
    return all(each.governor in ("from", "by") for each in people) and any(
        act.status == "done"
        and act.doers
        and not act.sufferers
        and all(claim.references.of(each) & act.doers for each in people)
        and all(each.head.lemma in receipt.words for each in gifts)
        for receipt in claim.receipts
        for act in receipt.acts.get(VERB + "send", ())
    )


def _is_meant(match: DeedMatch, context: ClauseContext) -> bool:
    predicate = match.predicate
    if predicate.only_modifies:
        # "A combat supplier", "an escape pod".
        return match.reach == "parts" and not predicate.is_vague and not context.holds(predicate.head)
    if match.reach == "no deed":
        return not _is_a_receipts_own_word(predicate, context) and _can_only_be_the_deed(predicate, context)
    if match.reach == "outcome":
        # That somebody "may join" is no better proof that they joined than no word of it at all.
        return _has_the_wrong_outcome(match, context) or _can_only_be_the_deed(predicate, context)
    return _has_the_wrong_people(match, context)


def _is_all_that_is_told(predicate: Predicate, context: ClauseContext) -> bool:
    """A sentence with nothing else to report means its verb: "A colonist left", "The quest was completed"."""
    claim, clause = context.claim, context.clause
    if claim.kind != "claim" or claim.clauses[1:] or context.is_a_remark:
        return False
    verbs = [each for each in predicate.head.wording if each.is_verb and each.lemma != "be"]
    is_firm = any(not (sense.vague or sense.inferred) for sense in predicate.senses)
    if not (predicate.head.is_verb and verbs and is_firm) or predicate.negator:
        return False
    only_carries_it = _is_light(predicate) and any(map(context.is_from_the_receipts, predicate.objects))
    if only_carries_it or context.is_of_an_affliction or any(map(kinds.is_tie, clause.tokens)):
        # The nouns are the news: "Bo went on to brewing", "The flu set up shop", "Otto leaves a daughter".
        return False
    verb = verbs[-1]
    is_the_receipts_word = any(
        verb.word in each.written or (_has_the_games_words(each) and verb.lemma in each.words)
        for each in claim.receipts
    )
    others = (each.predicate for each in context.borne_out)
    has_other_news = any(each.phrase not in clause.subject or each.head.is_verb for each in others)
    return not (is_the_receipts_word or has_other_news)


def _has_the_games_words(receipt: Receipt) -> bool:
    return receipt.is_notice or not receipt.record.details.keys().isdisjoint(("account", "thought"))


def _is_a_figure(predicate: Predicate, context: ClauseContext) -> bool:
    """For a deed that no receipt has: whether its whole wording is only a manner of speaking."""
    head = predicate.head
    firm = {sense.deed for sense in predicate.senses if not sense.vague}
    if not firm or predicate.negator or (context.clause.predicates[1:] and predicate.attempted):
        return False
    if head.is_verb and head.wording[1:] and not firm & kinds.GRAVE_DEEDS and _is_a_letters_verb(head, context):
        return True
    if head.is_verb and context.is_of_what_befell_them and firm & _LAYING_LOW and not firm & {"kill", "die"}:
        # "Exhaustion laid Bo out".
        return True
    if (
        head.tag == "ing"
        and head.word in kinds.HARMLESS_WORDS
        and not (context.is_of_the_receipts or predicate.objects)
    ):
        # "The verdict was withering".
        return True
    if firm & kinds.GRAVE_DEEDS:
        return False
    if context.is_of_things_in_general or (context.is_a_flourish and _only_sets_the_mood(predicate, context)):
        return True
    if head.is_verb and firm <= _OF_THINGS and context.is_of_a_pawn and not predicate.direct_objects:
        # Meat "goes off", and relations "warm up". A pawn who does is doing something else.
        return context.has_news_besides(head)
    if not head.is_verb and not head.is_noun and predicate.phrase and kinds.is_abstract(predicate.phrase.head):
        # "A cool welcome".
        return firm <= _EVERYDAY
    is_slang = head.is_verb and bool(head.wording[1:]) and not any(is_plain_word_for(deed, head.word) for deed in firm)
    if context.is_of_an_affliction or (is_slang and context.has_news_besides(head)):
        # "An infection set up shop", "Bo bounced back to tame a turkey".
        has_a_party = any(each.is_name for each in predicate.objects + predicate.partners)
        is_spare = context.is_of_an_affliction or context.tells_all_without(head)
        return not has_a_party and not any(_could_be_the_outcome(deed, context, is_spare) for deed in firm)
    return False


def _only_sets_the_mood(predicate: Predicate, context: ClauseContext) -> bool:
    """ "The holiday soured on Day 9, when Bo shot her": the clause that follows says what is meant."""
    later = context.claim.clauses[context.claim.clauses.index(context.clause) + 1 :]
    is_explained = any(each.linked_by("when", ":") for each in later[:1])
    is_of_a_time = all(kinds.is_airy(each.head.lemma) and not each.head.senses for each in predicate.subject)
    return is_explained and is_of_a_time and predicate.head.lemma == "sour" and not predicate.objects


def _is_a_letters_verb(head: Token, context: ClauseContext) -> bool:
    """ "Pick up", where the letter has "collect"."""
    phrase = " ".join(each.lemma or each.word for each in head.wording)
    synonyms = {word for meaning in lexicon.meanings(phrase, "verb") for word in meaning.words}
    return any(each.is_notice and each.proves(*(VERB + word for word in synonyms)) for each in context.claim.receipts)


def _could_be_the_outcome(deed: str, context: ClauseContext, is_spare: bool) -> bool:
    if deed == "heal":
        return any(each.proves("attack", "ill", "surgery", "collapse") for each in context.claim.receipts)
    return deed in _OUTCOMES if is_spare else deed not in _EVERYDAY - _OUTCOMES


def _is_grave(predicate: Predicate) -> bool:
    return any(sense.deed in kinds.GRAVE_DEEDS and not sense.vague for sense in predicate.senses)


def _is_light(predicate: Predicate) -> bool:
    head = predicate.head
    return not head.wording[1:] and (head.lemma in kinds.EMPTY_VERBS if head.is_verb else predicate.is_vague)


def _has_the_wrong_outcome(match: DeedMatch, context: ClauseContext) -> bool:
    """Even a light verb is meant if it denies the deed, or tells as done what a letter denies or only holds out."""
    predicate = match.predicate
    is_told_as_done = predicate.head.tag == "past" and not predicate.negator and context.clause.is_main
    is_told_as_done = is_told_as_done and any(
        act.deed.removeprefix(VERB) not in ("try", "begin") for act in match.acts.values()
    )
    has_other_news = any(not each.predicate.foreseen for each in context.borne_out)
    if (
        is_told_as_done
        and context.is_of_the_receipts
        and not has_other_news
        and all(each.is_notice for each in match.acts)
    ):
        return True
    has_a_real_deed = any(not act.deed.startswith(VERB) for act in match.acts.values())
    is_deniable = predicate.head.is_verb or (predicate.negator is not None and predicate.negator.word == "no")
    denies_it = predicate.negator is not None and is_deniable and not predicate.head.is_auxiliary
    return not _is_light(predicate) or (denies_it and has_a_real_deed)


def _has_the_wrong_people(match: DeedMatch, context: ClauseContext) -> bool:
    """A vague word asserts nothing, unless a receipt gives it a meaning and it gets that the wrong way round."""
    predicate, head = match.predicate, match.predicate.head
    deeds = {act.deed for act in match.acts.values()}
    is_listed = kinds.is_mere_filler(head)
    is_firm = any(sense.deed in deeds and not sense.vague for sense in predicate.senses)
    # "Bo left Ada" and "Bo joined" are the deed. "Bo left Ada a note" is not.
    objects = [each.is_name for each in predicate.direct_objects]
    is_of_pawns = all(objects) and any(each.is_name for each in predicate.subject) and head.is_verb
    is_of_pawns = is_of_pawns or predicate.is_by_a_pawn_to_the_colony
    is_told_twice = any(act.deed in deeds for each in context.borne_out for act in each.acts.values())
    if is_told_twice and predicate.phrase in context.clause.subject and kinds.may_be_a_place(head.lemma):
        # "Otto's grave had a visit from Ines".
        return False
    if (is_firm and (is_of_pawns or not is_listed)) or (objects == [True] and head.lemma in _WAYS_TO_HIT):
        return True
    owner = predicate.phrase.owner if predicate.phrase else None
    if owner and owner.kind == "person" and deeds == {"die"}:
        # "Bo's end", where somebody else died.
        return True
    is_a_try = "try" in deeds and any(sense.deed == "try" and not sense.inferred for sense in predicate.senses)
    is_anothers_try = is_a_try and any(each.is_name for each in predicate.subject) and head.is_verb
    if is_anothers_try or (predicate.voice == "passive" and any(each.is_name for each in predicate.by)):
        return True
    has_a_pawn = any(context.claim.references.of(each) for each in (*predicate.subject, *predicate.direct_objects))
    is_of_a_thing = any(each.head.is_noun for each in predicate.subject)
    if not has_a_pawn and is_of_a_thing and VERB + head.lemma in deeds and head.is_finite and predicate.direct_objects:
        # It is the letter's own verb and object, with somebody else doing it.
        return True
    if not has_a_pawn and all(deed.startswith(VERB) for deed in deeds) and predicate.voice == "active":
        # "Metalhorrors emerged from Ben" gives Ben no part but to be in the letter.
        return False
    given_to = NOBODY.union(*map(context.claim.references.of, predicate.direct_objects))
    is_the_doer = all(given_to & act.doers and not act.mutual for act in match.acts.values())
    if VERB + head.lemma in deeds and predicate.voice == "active" and is_the_doer:
        # "The colony sent Bo a robe", where the letter has Bo send it.
        return True
    things = [
        each
        for each in predicate.direct_objects
        if context.is_from_the_receipts(each) and not context.claim.references.of(each)
    ]
    is_anothers = all(act.doers and not act.directed for act in match.acts.values())
    if things and is_anothers and any(each.is_name for each in predicate.subject):
        # Even "made" is meant, of the very thing that somebody else made.
        return True
    is_a_guess = all(sense.inferred for sense in predicate.senses) and VERB + head.lemma not in deeds
    if is_a_guess and not any(each.is_name for each in predicate.objects):
        return False
    if _is_light(predicate) or (is_listed and head.lemma in words.TAKING_VERBS):
        return False
    return not is_listed or any(act.directed and not act.mutual for act in match.acts.values())


def _is_a_receipts_own_word(predicate: Predicate, context: ClauseContext) -> bool:
    """ "Burned to death" of a burn, "a flashstorm struck" as the catalogue itself puts it."""
    head, receipts = predicate.head, context.claim.receipts
    if predicate.negator:
        return any(head.lemma in each.denied for each in receipts)
    affirming = (each for each in receipts if head.lemma not in each.denied)
    if head.wording[1:] and any(all(part.lemma in each.words for part in head.wording) for each in affirming):
        return True
    if head.word in words.NEGATORS:
        return False
    if head.is_verb and head.wording[1:] and head.wording[-1].is_noun:
        # That somebody "started" a fight is no word of having "started a fire".
        return False
    named = [context.claim.references.of(each) for each in predicate.subject if each.is_name]
    if head.lemma == "die" and any(named):
        # "My friend Bo died" is on a mourner's record, and not of the mourner.
        dead = NOBODY.union(*(act.doers for each in receipts for act in each.acts.get("dead", ())))
        receipts = receipts if all(each & dead for each in named) else []
    elif head.is_verb and any(named) and _is_grave(predicate):
        receipts = [each for each in receipts if each.is_notice or each.proves("die", "down")]
    if head.is_verb:
        is_the_cause = any(
            each.proves("die", "down") and not each.labels.isdisjoint(stand_ins(head.word, "verb")) for each in receipts
        )
        is_in_the_row = any(_may_be_said_so(predicate, each) for each in receipts if not each.is_notice)
        is_in_the_row = is_in_the_row or (
            not context.is_of_a_pawn and any(head.word in each.record.details.get("account", "") for each in receipts)
        )
        if any("depict" in each.words and head.lemma in each.words for each in receipts):
            # What a work shows is not its maker's doing.
            is_in_the_row = _tells_of_a_picture(context)
        if any(each.proves("backstory") and backs(each, head) for each in receipts) and context.clause.has("used"):
            # "Who used to teach".
            return True
        return is_the_cause or (is_in_the_row and not any(each.is_name for each in predicate.objects))
    needs_the_deed = any(sense.deed in _NEVER_BY_THE_WORD for sense in predicate.senses)
    if head.is_noun and any(each.is_name for each in predicate.objects) and _is_grave(predicate):
        # A lesson in attacking is no "attack on Bo".
        receipts = [each for each in receipts if each.is_notice or head.word in each.written or is_prop(each, head)]
    parts = [part for part in head.wording if part.is_content]
    return all(
        any(is_prop(each, part) or (backs(each, part) and not needs_the_deed) for each in receipts) for part in parts
    )


def _may_be_said_so(predicate: Predicate, receipt: Receipt) -> bool:
    """ "The left thumb" and "a roof collapsed" are not said of a pawn."""
    places = [index for index, word in enumerate(receipt.written) if word == predicate.head.word]
    is_of_a_pawn = any(each.is_name for each in predicate.subject)
    return any(
        not (is_of_a_pawn and {"a", "an", "the"} & set(receipt.written[max(each - 2, 0) : each])) for each in places
    )


def _tells_of_a_picture(context: ClauseContext) -> bool:
    return any(each.lemma == "show" or any(one.deed == "art" for one in each.senses) for each in context.claim.tokens)


def _can_only_be_the_deed(predicate: Predicate, context: ClauseContext) -> bool:
    head = predicate.head
    firm = {sense.deed for sense in predicate.senses if not sense.vague}
    if head.wording[1:] and any(each.is_name for each in predicate.direct_objects) and (firm or head.lemma != "be"):
        # "Ada turned on Bo".
        return True
    is_grave = not kinds.GRAVE_DEEDS.isdisjoint(firm)
    if (
        not firm
        or not (is_grave or context.is_anchored)
        or (predicate.negator and context.is_of_a_failure and not is_grave)
    ):
        return False
    objects = predicate.direct_objects
    if head.lemma in words.GIVING_VERBS and not head.wording[1:] and not is_grave and context.carries_a_deed(predicate):
        return False
    is_of_notions = all(_is_a_mere_notion(each) and not context.holds(each.head) for each in objects)
    if head.is_verb and objects and is_of_notions and _TAKE_ABSTRACT_OBJECTS.isdisjoint(firm):
        # "Hit the jackpot", "killed time".
        return False
    if head.wording[1:] and "resist" in firm:
        return True
    if firm <= _EVERYDAY and context.has_news_besides(head):
        return any(map(context.is_from_the_receipts, predicate.acted_on))
    is_another_event = predicate.phrase is not None and predicate.phrase.tokens[0].word in ("a", "an")
    if is_another_event and context.clause.linked_by("after", "before") and not context.clause.verbs:
        # "After a row".
        return True
    is_a_set_phrase = bool(head.wording[1:]) and any(each.is_someone for each in predicate.parties)
    is_ambiguous = any(each.vague for each in predicate.senses) or kinds.is_mere_filler(head)
    has_other_meanings = is_ambiguous and not is_a_set_phrase
    return not has_other_meanings or (head.is_verb and _is_used_as_the_deed(predicate, context, is_grave))


def _is_used_as_the_deed(predicate: Predicate, context: ClauseContext, is_grave: bool) -> bool:
    """For a verb with other meanings too. "Ada left Bo" and "the caravan left" are deeds, and "left Bo a note" not."""
    objects = predicate.direct_objects
    has_a_pawn = any(each.is_name or (each.is_someone and each.owner) for each in objects)
    if is_grave and predicate.voice == "passive" and context.clause.tokens[-1] is predicate.head:
        # "They were engaged", with nothing after it to be engaged in.
        return True
    if predicate.head.lemma not in kinds.EMPTY_VERBS:
        is_of_a_pawn = any(each.is_someone or each.head.word.startswith("some") for each in predicate.subject)
        # "Launched a ship" stands where the record's own deed would.
        is_in_its_place = is_of_a_pawn and not context.has_a_deed and any(map(context.is_from_the_receipts, objects))
        return has_a_pawn or is_in_its_place or (is_of_a_pawn and (is_grave or predicate.voice == "passive"))
    clause = context.clause
    is_its_own_deed = any(sense.deed == predicate.head.lemma and not sense.vague for sense in predicate.senses)
    goes_on = len(objects) > 1 or any(each.governor in ("with", "in") for each in clause.phrases)
    goes_on = (
        goes_on or any(each.tag == "complement" for each in clause.tokens) or clause is not context.claim.clauses[-1]
    )
    goes_on = goes_on or not all(
        each.is_name and not each.describes
        for each in clause.phrases
        if each.start > predicate.head.start and not each.preposition
    )
    if objects:
        is_the_colony = all(each.head.lemma in kinds.HOME for each in objects)
        is_the_colony = (
            is_the_colony
            and not clause.has("in", "with")
            and not any(each.tag == "complement" for each in clause.tokens)
        )
        return is_its_own_deed and (is_the_colony or (has_a_pawn and not goes_on))
    return is_its_own_deed and any(map(context.is_from_the_receipts, predicate.subject))


def _is_a_mere_notion(phrase: NounPhrase) -> bool:
    head = phrase.head
    is_abstract = head.is_noun and kinds.field_of(head.lemma, "noun") in kinds.ABSTRACT_FIELDS
    return is_abstract and not (head.senses or phrase.is_someone or phrase.number)
