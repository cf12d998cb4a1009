"""A verb where it stands: the questions by which `weight.py` tells a deed from colour."""

from functools import cached_property

from factcheck.evidence.receipt import VERB, Receipt
from factcheck.evidence.word_use import DESCRIBING, WordUse
from factcheck.language import kinds, words
from factcheck.language.deed_words import deeds_meant_by
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token, at
from studio_schemas import lexicon
from studio_schemas.catalogue.words import harmless

_AS_BEFORE = words.word_set(harmless.AS_BEFORE) | words.NEGATORS
_LASTING = words.word_set(harmless.LASTING)
_HANDING_OVER = words.word_set(harmless.HANDING_OVER)
_PRO_VERBS = words.word_set(harmless.PRO_VERBS)
_LINKING = words.word_set(harmless.LINKING)
_CARRYING = _LINKING | words.word_set(harmless.CARRYING)
_SHIFTING = words.word_set(harmless.SHIFTING)
_EARNING = words.word_set(harmless.EARNING)
_REPORTING = words.word_set(harmless.REPORTING)
_DRIVING = words.word_set("drive push tip lead force plunge pitch send dog haunt plague trouble bother")
_BEFALLING = ("arrive", "strike", "hit", "grip", "rock", "shake", "plague", "rattle", "beset", "test")
_OF_ANOTHER_DEED = ("finish", "try", "begin", "end", "accept", "succeed", "verb:finish", "verb:try")
_ENDINGS = ("destroy", "die", "end", "leave", "rot", "cave_in", "lose")
_TELLING_PARTICLES = ("away", "together", "apart", "out", "over", "off", "down", "through", "along", "past", "up")


class VerbUse(WordUse):
    @cached_property
    def _predicate(self) -> Predicate:
        return next((each for each in self.clause.predicates if each.head is self.token), Predicate(self.token, []))

    def echoes_a_refusal(self) -> bool:
        """ "Lena was not buying"."""
        subject = frozenset[str]().union(*map(self.claim.references.of, self.clause.subject))
        has_refused = any(subject & act.doers for each in self.claim.receipts for act in each.acts.get("reject", ()))
        is_unmoved = has_refused and self.field in ("emotion", "communication", "cognition")
        return self._predicate.negator is not None and (self.context.is_of_a_failure or is_unmoved)

    def ends_in_a_particle(self) -> bool:
        """ "Bo walked away", "the fire was put out", "the colony took up the offer"."""
        tokens, context = self.clause.tokens, self.context
        index = tokens.index(self.token) if self.token in tokens else len(tokens)
        particle, following = at(tokens, index + 1), at(tokens, index + 2)
        is_last = following.kind in ("mark", "time") or following.word == "with"
        acts_on_it = any(
            following in each.tokens and (each.head.kind == "quote" or context.is_from_the_receipts(each))
            for each in self.clause.phrases
        )
        is_phrasal = particle.word in _TELLING_PARTICLES and (is_last or acts_on_it)
        # "Took the silver away".
        is_phrasal = is_phrasal or (self.token.lemma in ("take", "carry") and self.clause.has("away") is not None)
        return is_phrasal and not context.has_a_deed and context.is_of_the_receipts

    def does_something_to_what_is_on_record(self) -> bool:
        """ "Watched a game", "opened the grave", "took the silver": the object is true, and the verb is the claim."""
        context, lemma = self.context, self.token.lemma
        if lemma in _LINKING or lemma in DESCRIBING or lemma in words.SAYING_VERBS or not context.is_anchored:
            return False
        return any(map(self._is_claimed_of, self._predicate.acted_on))

    def _is_claimed_of(self, phrase: NounPhrase) -> bool:
        context, head = self.context, phrase.head
        is_an_event = any(each.predicate.phrase is phrase for each in context.borne_out)
        is_on_record = is_an_event or (context.is_from_the_receipts(phrase) and head.word != "it")
        is_a_place = head.kind == "place" or (phrase.is_definite and kinds.may_be_a_place(head.lemma))
        is_a_thing = phrase.is_someone or is_a_place or (head.is_noun and kinds.is_tangible(head.lemma))
        if not is_a_thing or (is_an_event and kinds.field_of(head.lemma, "verb") == "communication"):
            return is_on_record and kinds.field_of(head.lemma, "noun") != "time" and self.token.lemma not in _CARRYING
        # In "finished promising an engine", the finishing leaves the other verb to say what was done.
        is_the_only_verb = not any(
            each.predicate.head.is_verb and any(act.deed not in _OF_ANOTHER_DEED for act in each.acts.values())
            for each in context.borne_out
        )
        is_their_doing = is_the_only_verb and context.is_of_the_receipts and not context.is_of_an_affliction
        is_excused = (is_an_event and phrase.number is not None) or self._only_sets_it_going
        return (is_on_record or head.lemma in kinds.COLONISTS) and is_their_doing and not is_excused

    @property
    def _only_sets_it_going(self) -> bool:
        """ "Found Bo chatting", "kept the ships coming", "left him dead"."""
        following = self.claim.tokens[self.claim.tokens.index(self.token) + 1 :]
        is_followed = any(each.tag in ("ing", "participle", "complement") or each.senses for each in following[1:6])
        is_followed = is_followed or (self.token.lemma == "leave" and self.clause.has("in", "on") is not None)
        return is_followed and self.token.lemma in ("find", "keep", "leave", "catch", "set", "send", "spot", "take")

    def may_undo_a_refusal(self) -> bool:
        """Where the receipts are of failure, "she gave him a chance" may say anything."""
        context = self.context
        is_as_before = any(token.word in _AS_BEFORE for token in self.clause.tokens)
        has_an_object = any(not each.is_name for each in self._predicate.objects + self._predicate.partners)
        is_news = context.is_the_news or (not context.has_a_deed and self.token.tag in ("past", "participle"))
        return is_news and context.is_of_a_failure and has_an_object and not is_as_before

    def says_that_it_goes_on(self) -> bool:
        """ "The ship part still stands", where a receipt has it destroyed."""
        if self.token.lemma not in _LASTING or self.context.has_a_deed or self._predicate.negator:
            return False
        has_a_length = any(each.time and each.time.kind == "length" for each in self.clause.tokens)
        if has_a_length or (
            self.claim.sums_up and (self._only_sets_it_going or self.clause.after(self.token).tag == "ing")
        ):
            return False
        subjects = [each.head for each in self.clause.subject]
        about_it = [each for each in self.claim.receipts if any(self._is_about(each, one) for one in subjects)]
        latest = max(about_it, key=lambda each: each.tick, default=None)
        return latest is not None and not latest.is_standing_fact and latest.proves(*_ENDINGS)

    def _is_about(self, receipt: Receipt, subject: Token) -> bool:
        bearers = self.claim.references.bearers.get(subject)
        if bearers:
            return any(bearers & act.doers for deed in ("die", "leave") for act in receipt.acts.get(deed, ()))
        return subject.is_noun and subject.lemma in receipt.words

    def says_that_it_only_began(self) -> bool:
        """ "Started work on batteries", where the record is of their being finished."""
        cited = self.context.witnesses if self.claim.sums_up else self.claim.receipts
        events = [each for each in cited if not each.is_standing_fact]
        is_of_work = bool(events) and all(each.proves("finish") for each in events)
        is_of_a_series = any(each.governor == "with" for each in self.clause.phrases)
        is_of_a_series = is_of_a_series or not (self._predicate.objects or self.clause.after(self.token).tag == "ing")
        return self.token.lemma in words.OPENING_VERBS and is_of_work and not is_of_a_series

    def is_a_gift_of_ours(self) -> bool:
        """ "The colony sent him a robe", where he sent it."""
        predicate = self._predicate
        is_ours = any(each.head.lemma in kinds.HOME for each in predicate.subject) and predicate.voice == "active"
        is_to_somebody = any(each.is_name or each.head.kind == "place" for each in predicate.objects)
        is_of_a_thing = any(
            self.context.is_from_the_receipts(each) and not each.is_someone for each in predicate.objects
        )
        return self.token.lemma in _HANDING_OVER and is_ours and is_to_somebody and is_of_a_thing

    def adds_a_result(self) -> bool:
        """ "..., breaking the rules", "..., leaving a mess"."""
        clause, context = self.clause, self.context
        is_a_tail = clause is self.claim.clauses[-1] and clause.linked_by(",") and clause.tokens[0] is self.token
        objects = self._predicate.direct_objects
        is_new = bool(objects) and not any(context.holds(each.head) or each.is_name or each.number for each in objects)
        return bool(is_a_tail) and self.token.tag == "ing" and is_new and not context.has_a_deed

    def is_a_way_to_move(self) -> bool:
        """ "In rode the man in black"."""
        is_of_travel = any(each.proves("arrive", "travel", "naked") for each in self.claim.receipts)
        is_inward = self.clause.has("in", "into", "up", "by", "through", "about", "around") is not None
        is_plain = not self._predicate.direct_objects and not self.token.senses
        return (
            self.field == "motion"
            and is_of_travel
            and is_inward
            and is_plain
            and not self.clause.has("out", "off", "away")
        )

    def is_something_else_that_they_did(self) -> bool:
        """ "Bo watched" and "Bo hurried home" are mild, and no record has them."""
        context = self.context
        if not context.is_the_news or not self.token.is_finite or self.token.lemma in DESCRIBING:
            return False
        others = (each for each in self.clause.phrases if each not in self.clause.subject)
        has_a_thing = any(each.number or (context.is_from_the_receipts(each) and not each.is_name) for each in others)
        carries_a_deed = any(each.is_verb and each.start > self.token.start for each in self.clause.tokens)
        return not (has_a_thing or carries_a_deed or context.has_news_besides(self.token))

    def stands_where_the_deed_would(self) -> bool:
        """ "A raid saved the colony": a cited event is left untold, and this verb is in its place."""
        token, context = self.token, self.context
        is_going_on = token.tag == "ing" and self.clause.before(token).lemma == "be"
        is_going_on = is_going_on and self.claim.written(token) == token.word
        is_told = (
            is_going_on
            or token.tag in ("past", "participle")
            or (self.claim.sums_up and token.tag in ("present", "base"))
        )
        if context.has_a_deed or not is_told or token.lemma in DESCRIBING | words.COPULAS or self._is_a_pro_verb:
            return False
        if token.tag != "past" and self.claim.sums_up and (context.is_a_kicker or self._is_a_pun):
            return False
        if token.lemma == "think" and any(each.kind == "quote" for each in self.claim.tokens):
            # The quoted thought is the record's own telling.
            return False
        is_of_the_receipts = any(map(context.is_from_the_receipts, self.clause.subject))
        has_an_event = any(not each.is_standing_fact for each in self.claim.receipts)
        told = {sense.deed for each in self.claim.tokens if each is not token for sense in each.senses}
        # That somebody "was hit" does not tell of the kill that is cited too.
        leaves_a_death = any(each.proves("kill") for each in self.claim.receipts) and told.isdisjoint(("kill", "die"))
        return is_of_the_receipts and has_an_event and (leaves_a_death or not context.tells_all_without(token))

    @property
    def _is_a_pun(self) -> bool:
        """Beside a headline's news, "Bo hits the jackpot" is. A bare "pirates land" is more news."""
        return self.context.has_news_besides(self.token) and any(
            each.start > self.token.start and each.tag != "preposition" for each in self.clause.tokens
        )

    @property
    def _is_a_pro_verb(self) -> bool:
        """ "Bo followed" and "Cy took a turn" name no deed of their own. "Bo turned the other cheek" does."""
        objects = (each for each in self._predicate.direct_objects if not self.context.is_from_the_receipts(each))
        is_an_image = any(kinds.field_of(each.head.lemma, "noun") == "body" for each in objects)
        following = self.clause.after(self.token)
        is_kept_up = self.token.lemma == "keep" and following.tag == "ing"
        return is_kept_up or (self.token.lemma in _PRO_VERBS and not is_an_image)

    def names_the_subject(self) -> bool:
        """ "A lesson in landing", where the record has hauling."""
        is_a_noun = self.token.tag == "ing" and not self._predicate.objects + self._predicate.partners
        is_in_place = self.clause.before(self.token).word in ("in", "of", "at", "on")
        return is_a_noun and is_in_place and self.context.leaves_the_subject_unnamed

    def gives_a_purpose(self) -> bool:
        """ "They dropped in to rest"."""
        token, context = self.token, self.context
        is_an_infinitive = token.tag == "base" and self.clause.before(token).word == "to" and self._predicate.foreseen
        is_after_a_deed = any(
            each.predicate.head.is_verb and each.predicate.head.start < token.start for each in context.borne_out
        )
        carries_a_deed = any(each.predicate.head.start > token.start for each in context.borne_out)
        is_of_the_record = token.lemma in _LINKING and all(
            each.is_name or context.is_from_the_receipts(each) for each in self._predicate.direct_objects
        )
        return is_an_infinitive and is_after_a_deed and not (carries_a_deed or is_of_the_record)

    def is_all_that_was_done_to_them(self) -> bool:
        """ "Bo was taken by a bear"."""
        predicate, context = self._predicate, self.context
        is_bare = bool(predicate.by) and not (predicate.direct_objects or context.has_a_deed)
        is_of_a_pawn = any(each.is_name for each in predicate.subject) and predicate.voice == "passive"
        return is_bare and is_of_a_pawn and self.token.lemma not in ("follow", "join", "match", "echo")

    def is_really_a_verdict(self) -> bool:
        """ "The speech was deeply moving"."""
        token, before = self.token, self.clause.before(self.token)
        is_graded = before.word.endswith("ly") or before.word in ("very", "most", "so") or before.lemma in DESCRIBING
        return (
            token.tag == "ing"
            and is_graded
            and words.may_be(token.word, "adjective")
            and not self._predicate.direct_objects
        )

    def only_brings_on_a_thing(self) -> bool:
        """ "A fog arrives", "the plague struck"."""
        subject, predicate = self.clause.subject, self._predicate
        is_a_thing = bool(subject) and not any(each.is_someone or each.head.word == "they" for each in subject)
        is_of_the_colony = all(
            each.head.lemma in kinds.HOME or each.head.kind == "place" for each in predicate.direct_objects
        )
        return self.token.lemma in _BEFALLING and is_a_thing and is_of_the_colony

    def only_rounds_off_the_news(self) -> bool:
        """ "A hard month ends in the cells"."""
        things = [each for each in self.clause.subject if each.head.word != "it"]
        is_bare = not any(map(self.context.is_from_the_receipts, (*things, *self._predicate.acted_on)))
        return self.token.lemma in ("end", "finish") and is_bare and self.context.has_news_besides(self.token)

    def is_empty(self) -> bool:
        return self.token.lemma in kinds.EMPTY_VERBS

    def has_a_pawn_for_its_object(self) -> bool:
        is_a_portrait = self.token.lemma in DESCRIBING and self.clause.has("as") and not self.context.is_of_a_pawn
        objects = [each for each in self._predicate.direct_objects if each.head.word not in ("he", "she")]
        # "Kit led the pirates".
        is_of_people = self.context.is_the_news and any(each.is_someone and not each.describes for each in objects)
        return not is_a_portrait and (any(each.is_name for each in objects) or (is_of_people and not self._is_a_state))

    @property
    def _is_a_state(self) -> bool:
        return self.token.lemma in DESCRIBING or self.token.lemma in words.TAKING_VERBS or self.token.lemma == "play"

    def is_what_their_trouble_did(self) -> bool:
        """ "Hunger drove him to hide", "the flu flattened Bo"."""
        has_a_pawn = any(each.is_name for each in self._predicate.direct_objects)
        is_a_push = self.token.lemma in _DRIVING or (self.field == "contact" and not self.token.senses)
        return has_a_pawn and is_a_push and self.context.is_of_an_affliction

    def brings_them_a_thing(self) -> bool:
        """ "The ceremony earned her one honor"."""
        objects = self._predicate.direct_objects
        is_a_gain = self.token.lemma in _EARNING and not self.context.is_of_a_pawn
        return is_a_gain and len(objects) == 2 and self.context.holds(objects[1].head)

    def only_gives_the_figure(self) -> bool:
        """ "Goodwill crept from 0 to 1", "it earned her 1 honor". The rule on numbers sees to the rest."""
        lemma, receipts = self.token.lemma, self.claim.receipts
        if self.context.is_of_a_pawn or self._predicate.negator:
            return False
        if lemma in _SHIFTING and not self._predicate.direct_objects and not self.clause.has(*_TELLING_PARTICLES):
            ends = {each.governor for each in self.clause.phrases if each.number}
            return ends >= {"from", "to"} and any(each.proves("rise", "drop") for each in receipts)
        gains = [each for each in receipts if each.proves("rise", VERB + "receive", VERB + "gain")]
        gainers = [self.claim.references.of(each) for each in self._predicate.direct_objects if each.is_name]
        gains = [each for each in gains if all(one & each.cast for one in gainers)]
        figures = [each for each in self._predicate.direct_objects if each.number and not each.is_someone]
        is_named = any(each.is_noun and each.lemma in one.words for each in self.clause.tokens[-2:] for one in gains)
        return lemma in _EARNING and bool(figures) and is_named and not any(each.proves("drop") for each in receipts)

    def only_drives_them_to_it(self) -> bool:
        """ "Hunger tipped Bo into a daze", where the letter gives both."""
        ends = [each for each in self._predicate.objects if each.governor in ("into", "on")]
        is_told = bool(ends) and all(map(self.context.is_from_the_receipts, ends)) and not self._predicate.negator
        return self.token.lemma in _DRIVING and is_told and self.is_what_their_trouble_did()

    def only_reports_it(self) -> bool:
        """ "A cold snap was reported", "Bo's malaria was noted"."""
        predicate, context = self._predicate, self.context
        is_bare = predicate.voice == "passive" and not (predicate.negator or predicate.by or predicate.objects)
        return self.token.lemma in _REPORTING and is_bare and (context.is_of_what_set_in or context.is_of_their_illness)

    def only_carries_the_news(self) -> bool:
        is_plain = self.field not in ("competition", "emotion", "social") and self._predicate.voice == "active"
        is_plain = is_plain and (self.field != "possession" or self.token.lemma in _CARRYING)
        return is_plain and self.context.carries_a_deed(self._predicate) and not kinds.undoes(self.token.lemma)

    def is_done_to_a_pawn(self) -> bool:
        return self.context.is_of_a_pawn and self._predicate.voice == "passive"

    def is_a_way_to_do_the_deed(self) -> bool:
        """ "Throttle" is a way to kill. The receipt has the deed, and may or may not have the way."""
        meanings = lexicon.main_meanings(self.token.lemma, "verb")
        broader = (lexicon.meaning(id) for each in meanings for id in each.broader)
        deeds = {sense.deed for each in broader for sense in deeds_meant_by(each, "verb")}
        return any(receipt.proves(*deeds) for receipt in self.claim.receipts)

    def has_an_abstract_object(self) -> bool:
        """ "Switched tactics and chatted up Ines"."""
        objects = self._predicate.acted_on
        if kinds.undoes(self.token.lemma) and any(each.head.senses for each in objects):
            return False
        is_abstract = all(
            kinds.is_abstract(each.head) and not self.context.is_from_the_receipts(each) for each in objects
        )
        return (
            bool(objects) and is_abstract and self.field != "competition" and self.context.has_news_besides(self.token)
        )

    def changes_something(self) -> bool:
        return self.field in kinds.ACTIVE_FIELDS and (self.field != "change" or self.context.is_of_a_pawn)
