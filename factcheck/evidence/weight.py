"""Says what a word asserts where it stands, and so whether it needs a receipt. The rest is the writer's colour."""

from functools import cached_property
from itertools import pairwise
from typing import Literal

from factcheck.claim import Claim
from factcheck.evidence.backing import part_of_speech
from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.references import is_of_kind
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.deed_words import deeds_meant_by
from factcheck.language.numerals import VAGUE_AMOUNTS
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token, at
from studio_schemas import lexicon
from studio_schemas.catalogue.words import harmless, things

# "unknown" is a word that may or may not assert something: the checker cannot tell.
Weight = Literal["colour", "deed", "thing", "feeling", "tie", "unknown"]

EMPTY_VERBS = words.word_set(harmless.EMPTY_VERBS)
_VERBS = words.word_set(harmless.VERBS)
_NOUNS = words.word_set(harmless.NOUNS) | words.word_set(things.HOME) | words.THE_PAPER
_QUALITIES = words.word_set(f"{harmless.ADJECTIVES} {harmless.ADVERBS}")
_SORTING = words.word_set(harmless.SORTING)
_EMPTY_OF_A_PAWN = words.word_set(harmless.EMPTY_OF_A_PAWN)
_HOME = words.word_set(things.HOME)
_NOT_SORTING = _HOME | words.word_set(harmless.NEVER_SORTING)
_TELLING_PARTICLES = ("away", "together", "apart", "out", "over", "off", "down")


def is_harmless(token: Token) -> bool:
    """Whether it is listed as asserting nothing by itself."""
    if token.is_verb:
        return token.lemma in _VERBS or token.lemma in EMPTY_VERBS or token.is_auxiliary
    if token.is_noun:
        return token.lemma in _NOUNS or token.word in _NOUNS or token.word in _QUALITIES
    return token.word in _QUALITIES or token.lemma in _QUALITIES or token.word in _NOUNS


def is_anchored(claim: Claim, clause: Clause) -> bool:
    """Whether the clause is about anybody or anything in the receipts. "The dam finally broke" is not."""
    tokens = [*clause.tokens, *(token for phrase in clause.subject for token in phrase.tokens)]
    return not clause.subject or any(
        token.is_mention
        or token.kind == "place"
        or token.word in ("they", "them", "we")
        or token.time is not None
        or token.lemma in _HOME
        or (
            token.is_noun
            and (kinds.is_creature(token.lemma) or any(token.lemma in each.words for each in claim.receipts))
        )
        for token in tokens
    )


def is_from_the_receipts(claim: Claim, phrase: NounPhrase) -> bool:
    head = phrase.head
    is_held = head.is_noun and not is_harmless(head) and any(head.lemma in each.words for each in claim.receipts)
    return is_held or head in claim.references.bearers or head.kind == "place" or head.word in ("it", "them", "they")


def tells_other_news(claim: Claim, besides: Token | None = None) -> bool:
    """Whether the line names a deed that its receipts have. The rest of it is then the likelier to be colour."""
    others = (
        token for token in claim.tokens if token is not besides and not (is_harmless(token) and not token.wording[1:])
    )
    return any(
        sense.deed in each.acts
        for token in others
        for sense in token.senses
        if not sense.is_title
        for each in claim.receipts
    )


class Scales:
    """Weighs the words of one clause."""

    def __init__(self, claim: Claim, clause: Clause, matches: list[DeedMatch]) -> None:
        self._claim, self._clause = claim, clause
        self._borne = [each for each in matches if each.reach == "borne out"]
        self._has_deed = any(not each.predicate.is_vague or each.parties for each in self._borne)
        self._is_of_a_pawn = any(claim.references.of(each) or each.is_name for each in clause.subject)
        # With no deed in it, whatever the clause says of a pawn is its news.
        self._is_the_news = self._is_of_a_pawn and not self._has_deed and bool(clause.verbs)

    @cached_property
    def _is_anchored(self) -> bool:
        return is_anchored(self._claim, self._clause)

    @cached_property
    def _is_of_a_failure(self) -> bool:
        events = [each for each in self._claim.receipts if not each.is_standing_fact]
        return bool(events) and all(each.proves("fail", "reject") for each in events)

    def weigh(self, token: Token) -> Weight:
        if token.literal or not token.word.isascii():
            return "thing"
        if token.word in VAGUE_AMOUNTS or (token.word in things.AGES and self._is_of_somebody(token)):
            return "colour"
        if kinds.is_feeling(token.lemma, part_of_speech(token)) and not is_harmless(token):
            return "feeling"
        if token.is_verb:
            return self._weigh_verb(token)
        if token.is_noun:
            return self._weigh_noun(token, self._clause.phrase_of(token))
        return self._weigh_quality(token, self._clause.phrase_of(token))

    def _weigh_verb(self, verb: Token) -> Weight:
        predicate = next((each for each in self._clause.predicates if each.head is verb), None)
        if predicate is None or (predicate.negator and self._is_of_a_failure):
            return "colour"
        direct = [each for each in predicate.objects if not each.preposition]
        if self._is_the_news and self._has_telling_particle(verb):
            return "deed"
        if (
            self._is_the_news
            and self._is_of_a_failure
            and direct
            and verb.lemma in words.TAKING_VERBS
            and not self._looks_bad()
        ):
            # After a refusal, "got his way" may say anything.
            return "unknown"
        if verb.lemma in EMPTY_VERBS:
            return "colour"
        if is_harmless(verb):
            return "deed" if any(each.is_name for each in direct) else "colour"
        field = kinds.field_of(verb.lemma, "verb")
        if not field or self._is_a_way_of_doing_it(verb):
            return "unknown"
        if any(each.is_name for each in direct) or (self._is_of_a_pawn and predicate.voice == "passive"):
            return "deed"
        direct = predicate.subject if predicate.voice == "passive" else direct
        is_figurative = (
            bool(direct)
            and all(
                is_harmless(each.head) or kinds.field_of(each.head.lemma, "noun") in kinds.ABSTRACT_FIELDS
                for each in direct
                if not each.head.is_mention
            )
            and not any(is_from_the_receipts(self._claim, each) for each in direct)
        )
        if not self._is_anchored or (is_figurative and field != "competition" and tells_other_news(self._claim)):
            return "colour"
        if field in kinds.ACTIVE_FIELDS and (field != "change" or self._is_of_a_pawn):
            return "deed"
        return "unknown" if self._is_the_news or field == "change" else "colour"

    def _looks_bad(self) -> bool:
        return any(token.word in words.NEGATORS or token.word == "same" for token in self._clause.tokens)

    def _has_telling_particle(self, verb: Token) -> bool:
        """ "Bo walked away", "Bo went down"."""
        tokens = self._clause.tokens
        index = tokens.index(verb)
        return at(tokens, index + 1).word in _TELLING_PARTICLES and at(tokens, index + 2).kind in ("mark", "time")

    def _is_a_way_of_doing_it(self, verb: Token) -> bool:
        """ "Throttle" is a way to kill. The receipt has the deed, and may or may not have the way."""
        broader = (lexicon.meaning(id) for each in lexicon.main_meanings(verb.lemma, "verb") for id in each.broader)
        deeds = {sense.deed for each in broader for sense in deeds_meant_by(each, "verb")}
        return any(receipt.proves(*deeds) for receipt in self._claim.receipts)

    def _weigh_noun(self, noun: Token, phrase: NounPhrase | None) -> Weight:
        lemma, references = noun.lemma, self._claim.references
        described = self._claim.pawns(references.of(phrase)) if phrase and phrase.describes else []
        if (
            noun in references.bearers
            or lemma in kinds.ANYBODY
            or lemma in kinds.COLONISTS
            or any(is_of_kind(each, lemma) for each in described)
        ):
            return "colour"
        if phrase and (self._says_which(noun, phrase) or self._is_where_the_blow_fell(noun, phrase)):
            return "thing"
        if is_harmless(noun):
            return "colour"
        field = kinds.field_of(lemma, "noun")
        if phrase and self._takes_the_subjects_place(phrase) and field not in kinds.ABSTRACT_FIELDS - {"cognition"}:
            return "thing"
        if field == "person" and lemma not in kinds.WEAPONS:
            is_a_role = any(sense.is_title for sense in noun.senses) or lemma in self._claim.story.directory.traits
            return "tie" if kinds.is_relative(lemma) else "thing" if is_a_role else "unknown"
        if kinds.is_particular(lemma):
            is_a_figure = (phrase is not None and phrase.governor == "like") or not (
                self._is_anchored or kinds.is_dangerous(lemma)
            )
            return "colour" if is_a_figure else "thing"
        if kinds.is_grave_event(lemma):
            return "deed"
        if not field or (field in kinds.SOLID_FIELDS and self._is_anchored):
            return "unknown"
        return "unknown" if self._is_the_news and field in ("act", "event", "state") else "colour"

    def _is_where_the_blow_fell(self, noun: Token, phrase: NounPhrase) -> bool:
        """ "In the back" is harmless but for a shot."""
        is_of_the_body = any(each.field == "body" for each in lexicon.meanings(noun.lemma, "noun")[:2])
        is_a_blow = any(receipt.proves("attack", "surgery") for each in self._borne for receipt in each.acts)
        return (
            is_a_blow
            and is_of_the_body
            and phrase.governor in ("in", "on", "to", "through")
            and phrase.head is noun
            and not (phrase.owner and phrase.owner.kind == "person")
        )

    def _says_which(self, token: Token, phrase: NounPhrase) -> bool:
        """ "A short bow", "a hauling lesson": it stands before the very thing that a receipt holds."""
        head = phrase.head
        if head is token or token.possessive or head.is_mention or token.word in _NOT_SORTING:
            return False
        if head in (each.predicate.head for each in self._borne):
            return self._has_unnamed_subject and (
                token.is_noun or token.word in _SORTING or token.word.endswith("ing") or self._is_classifying(token)
            )
        if is_harmless(head) or not (holders := [each for each in self._claim.receipts if head.lemma in each.words]):
            return False
        if (
            not token.is_noun
            and phrase.is_someone
            and not any(head.lemma in each.labels or each.is_notice for each in holders)
        ):
            return False
        if token.is_noun or token.word in _SORTING or self._is_classifying(token):
            return True
        # Any other adjective says which only in place of the receipt's own.
        following = phrase.tokens[phrase.tokens.index(token) + 1] if token is not phrase.tokens[-1] else head
        own = {
            before
            for each in holders
            for before, word in pairwise(each.written)
            if word == following.word and before.isalpha()
        }
        return bool(own - words.CLOSED) and own.isdisjoint(each.word for each in phrase.tokens if each.is_content)

    def _is_classifying(self, adjective: Token) -> bool:
        return not is_harmless(adjective) and (
            adjective.word.endswith("ed") or kinds.field_of(adjective.lemma, "adjective") in ("relation", "")
        )

    @cached_property
    def _has_unnamed_subject(self) -> bool:
        """Whether the records of the deed have a weapon, a project or the like that the clause has not named."""
        said = {token.lemma for token in self._clause.tokens}
        receipts = [
            receipt for each in self._borne for receipt in each.acts if receipt.record.subject or receipt.is_notice
        ]
        return bool(receipts) and all(said.isdisjoint(each.labels) for each in receipts)

    def _takes_the_subjects_place(self, phrase: NounPhrase) -> bool:
        is_in_place = phrase.governor in ("", "with", "of", "on", "in", "from") and not phrase.describes
        return is_in_place and phrase not in self._clause.subject and self._has_unnamed_subject

    def _is_of_somebody(self, token: Token) -> bool:
        phrase = self._clause.phrase_of(token)
        return bool(self._claim.references.of(phrase)) if phrase else self._is_of_a_pawn

    def _weigh_quality(self, token: Token, phrase: NounPhrase | None) -> Weight:
        word = token.word
        if token.tag == "adverb":
            return "colour" if words.is_english(word) else "unknown"
        if self._is_of_somebody(token) and word in self._claim.story.directory.traits and not is_harmless(token):
            return "thing"
        if phrase and (word in _SORTING or not is_harmless(token)) and self._says_which(token, phrase):
            return "thing"
        if is_harmless(token):
            is_a_verdict = (
                word in _SORTING
                and self._is_anchored
                and any(verb.lemma in words.COPULAS for verb in self._clause.verbs)
            )
            is_the_news = self._is_the_news and word not in _EMPTY_OF_A_PAWN and not tells_other_news(self._claim)
            return "unknown" if not phrase and (is_the_news or is_a_verdict) else "colour"
        if kinds.is_condition(token.lemma):
            return "deed"
        is_participle = (
            words.may_be(word, "verb", "past") and kinds.field_of(lexicon.lemma(word), "verb") in kinds.ACTIVE_FIELDS
        )
        is_doubtful = (is_participle and self._is_anchored) or (not phrase and self._is_of_a_pawn)
        return "unknown" if is_doubtful or not words.is_english(word) else "colour"
