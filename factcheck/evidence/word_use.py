"""One word where it stands. Each method is a question that `weight.py` may ask of any part of speech."""

from itertools import pairwise

from factcheck.evidence.context import ClauseContext
from factcheck.language import kinds, words
from factcheck.language.numerals import VAGUE_AMOUNTS
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token, at
from studio_schemas import lexicon
from studio_schemas.catalogue.words import absolutes, harmless
from studio_schemas.catalogue.words.things import AGES, TRAITS

SORTING = words.word_set(harmless.SORTING)
_NEVER_SORTING = kinds.HOME | words.word_set(harmless.NEVER_SORTING)
_SWEEPING = words.word_set(absolutes.OF_ABSENCE)
_TRAITS = words.word_set(TRAITS)
DESCRIBING = words.word_set(harmless.DESCRIBING)
_SAYING_NOTHING = kinds.EMPTY_VERBS | DESCRIBING | words.SAYING_VERBS | words.COPULAS
_ADDING = ("own", "further", "fresh", "same")
_STRETCHES = words.word_set(harmless.STRETCHES)
_MATERIALS = ("gold", "silver", "steel", "jade", "wood", "stone")
_LESSONS = ("hauling", "guarding", "rescuing", "attacking", "tameness", "obedience")


class WordUse:
    def __init__(self, token: Token, context: ClauseContext) -> None:
        self.token, self.context = token, context
        self.claim, self.clause = context.claim, context.clause
        self.phrase = self.clause.phrase_of(token)
        self.field = kinds.field_of(token.lemma, token.part)

    def is_a_label(self) -> bool:
        is_a_lesson = self.token.word in _LESSONS and any(each.proves("train") for each in self.claim.receipts)
        is_a_material = self.token.word in _MATERIALS and self.clause.before(self.token).word == "of"
        return self.token.literal or not self.token.word.isascii() or is_a_lesson or is_a_material

    def is_harmless(self) -> bool:
        return kinds.is_harmless(self.token)

    def is_not_english(self) -> bool:
        return not words.is_english(self.token.word)

    def is_a_number_in_words(self) -> bool:
        """The rules on counts, ages and absence see to "several", "young" and "last"."""
        is_an_amount = self.token.word in VAGUE_AMOUNTS and not (self.phrase and self.phrase.owner)
        is_an_amount = is_an_amount and not (self.token.word == "crowd" and self.clause.after(self.token).word != "of")
        return is_an_amount or self.token.word in _SWEEPING or (self.token.word in AGES and self.is_said_of_somebody())

    def is_a_feeling(self) -> bool:
        return not self.is_harmless() and kinds.is_feeling(self.token)

    def is_in_a_clause_about_nothing(self) -> bool:
        return not self.context.is_anchored

    def rewrites_a_letter(self) -> bool:
        """With no deed to check, only a letter's own verbs and adjectives show that it is not being contradicted."""
        token, context = self.token, self.context
        if (
            self.claim.kind == "headline"
            or context.has_a_deed
            or not all(each.is_notice for each in self.claim.receipts)
        ):
            return False
        is_light = token.lemma in _SAYING_NOTHING
        is_light = is_light or any(each.kind == "quote" for each in self.clause.tokens)
        is_telling = not is_light if token.is_verb else token.tag in ("adjective", "complement")
        if self.phrase and not token.is_verb:
            is_telling = is_telling and token.word not in _ADDING and not self._is_of_nothing_in_it(self.phrase)
        is_of_the_letter = any(map(context.is_from_the_receipts, self.clause.subject))
        return is_telling and is_of_the_letter and not (self.phrase and self.phrase in self.clause.subject)

    def _is_of_nothing_in_it(self, phrase: NounPhrase) -> bool:
        """ "A cruel twist", "a middling 44%"."""
        return phrase.number is not None or phrase.head.lemma in _STRETCHES

    def is_a_headlines_play(self) -> bool:
        """An airy word in a headline that tells its news in others."""
        is_a_thing = words.may_be(self.token.word, "noun") and kinds.is_solid(lexicon.lemma(self.token.word))
        is_airy = not is_a_thing and self.field != "location"
        is_a_deed = any(not sense.vague for sense in self.token.senses)
        is_of_somebody = not self.token.is_noun and self.is_said_of_somebody()
        is_a_play = is_airy and not (is_a_deed or is_of_somebody)
        return self.claim.kind == "headline" and is_a_play and self.context.has_news_besides(self.token)

    def is_a_simile(self) -> bool:
        """ "Like a sack of turnips", "tough as old boots"."""
        phrase = self.phrase
        while phrase and phrase.follows and phrase.governor in ("of", "in", "on", "at", "with"):
            phrase = phrase.follows
        if not phrase or not phrase.preposition or phrase.describes:
            return False
        is_likened = self.clause.before(phrase.preposition).tag in ("complement", "adjective", "adverb")
        return phrase.governor == "like" or (phrase.governor == "as" and is_likened and not phrase.is_someone)

    def is_said_of_somebody(self) -> bool:
        return bool(self.claim.references.of(self.phrase)) if self.phrase else self.context.is_of_a_pawn

    def is_a_trait(self) -> bool:
        head = self.phrase.head if self.phrase else self.token
        # "A kind man", "a kind 63".
        is_of_a_person = head is self.token or head.lemma in kinds.ANYBODY or head.kind == "number"
        is_of_their_nature = is_of_a_person and all(each.is_standing_fact for each in self.claim.receipts)
        if self.token.word in _TRAITS and is_of_their_nature and self.clause.after(self.token).word != "of":
            # "Otto is, however, kind" leaves the word in a clause of its own.
            is_adrift = not self.clause.verbs or self.clause.before(self.token).word == "and"
            return self.is_said_of_somebody() or is_adrift
        traits = (trait.lower() for pawn in self.claim.pawns(self.claim.cast) for trait in pawn.traits)
        if self.clause.after(self.token) is head and any(each.endswith(f" {head.lemma}") for each in traits):
            # "A fast learner", of a slow one.
            return not self.token.possessive
        is_listed = self.token.lemma in self.claim.story.directory.traits
        return is_listed and not self.is_harmless() and (self.field == "person" or self.is_said_of_somebody())

    def says_which(self) -> bool:
        """ "A short bow", "a hauling lesson": it stands before the very thing that a receipt holds."""
        token, phrase = self.token, self.phrase
        if not phrase or token is phrase.head or token.possessive or phrase.is_name or token.word in _NEVER_SORTING:
            return False
        if self.clause.after(token).kind == "number" or (
            token.word == "poor" and (phrase.is_someone or self._is_before_a_name)
        ):
            return False
        if not token.is_noun and self.is_harmless() and token.word not in SORTING:
            return False
        if any(each.predicate.head is phrase.head for each in self.context.borne_out):
            return self.context.leaves_the_subject_unnamed and (self._sorts() or token.word.endswith("ing"))
        holders = [each for each in self.claim.receipts if phrase.head.lemma in each.words]
        is_an_epithet = phrase.is_someone and not token.is_noun and all(each.is_standing_fact for each in holders)
        if not holders or is_an_epithet or kinds.is_harmless(phrase.head):
            return False
        # Any other adjective says which only in place of the receipt's own.
        following = at(phrase.tokens, phrase.tokens.index(token) + 1).word
        own = {before for each in holders for before, word in pairwise(each.written) if word == following}
        own = {word for word in own if word.isalpha()} - words.CLOSED
        return self._sorts() or (bool(own) and own.isdisjoint(each.word for each in phrase.tokens))

    @property
    def _is_before_a_name(self) -> bool:
        """Of somebody who is not on file."""
        following = self.clause.after(self.token)
        return self.claim.text[following.start].isupper() and not words.is_english(following.word)

    def _sorts(self) -> bool:
        token = self.token
        return token.is_noun or token.word in SORTING or token.word.endswith("ed") or self.field in ("relation", "")
