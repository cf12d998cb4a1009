"""Finds what a clause of an aside asserts: gossip about somebody, or an event."""

from functools import cached_property

from factcheck.claim import Claim
from factcheck.evidence.presuming import Presumptions
from factcheck.evidence.references import species_words
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.kinds import is_weighty
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue.words import grammar, harmless

_STATES_OF_MIND = words.word_set(harmless.STATES_OF_MIND)
_OPINIONS = words.word_set(harmless.OPINIONS)
_SUPPOSING = words.word_set(harmless.SUPPOSING)
_PROVERBIAL = words.word_set(harmless.PROVERBIAL)
_PERSONIFIED = words.word_set(harmless.PERSONIFIED)
_ONLY_PEOPLE_DO = words.word_set(harmless.ONLY_PEOPLE_DO)
_NOT_ONE_PERSON = words.THE_PAPER | kinds.HOME | _PROVERBIAL
_HEARSAY = words.SAYING_VERBS | {"mean", "do", "come", "catch"}
_SOMEBODY = ("someone", "somebody")
_THESE_DAYS = ("now", "still", "already", "every", "lately", "again", "nolonger", "nightly", "daily")
_TANGIBLE = kinds.SOLID_FIELDS - {"object", "phenomenon", "body"}
_WEIGHING = ("seldom", "rarely", "never", "always", "often", "less", "more", "worse", "better", "before")
_COUPLES = ("couple", "pair", "duo", "twosome")
_THE_WHOLE_AFFAIR = ("that", "this", "it", "thing", "something")


def _is_loaded(token: Token) -> bool:
    return is_weighty(token) or kinds.is_tie(token) or (token.is_noun and kinds.is_grave_event(token.lemma))


class AsideClause:
    def __init__(self, claim: Claim, clause: Clause) -> None:
        self._claim, self._clause, self._verbs = claim, clause, clause.verbs
        self._so_far = claim.clauses[: claim.clauses.index(clause) + 1]

    def gossip(self) -> NounPhrase | None:
        """The person of whom it asserts something, if a reader could tell who that is."""
        clause = self._clause
        for phrase in clause.phrases:
            # "The groom's mistress" takes her for granted, even in a question.
            if (
                phrase.owner
                and phrase.owner is not phrase.head
                and _is_loaded(phrase.head)
                and self._points(phrase, phrase.owner)
            ):
                return phrase
            # And so does "the pregnant cook".
            labels = (each for each in phrase.tokens if each.start < phrase.head.start and each is not phrase.owner)
            if self._points(phrase, phrase.head) and any(map(is_weighty, labels)):
                return phrase
        has_a_verb = any(each.is_finite or each.tag == "base" for each in self._verbs)
        if not (has_a_verb or clause.kind == "description") or self._is_supposed:
            return None
        subject = [token for phrase in clause.subject for token in phrase.tokens]
        is_loaded = not self._has_a_modal and any(_is_loaded(each) for each in clause.tokens if each not in subject)
        people = [each for each in clause.subject if self._is_identifiable(each)]
        if clause.has("himself", "herself") or any(each.lemma in _ONLY_PEOPLE_DO for each in self._verbs):
            people += [each for each in clause.subject if each.is_definite and each.head.lemma not in _NOT_ONE_PERSON]
        if is_loaded and not self._is_asked and clause.has_own_subject:
            people += [each for each in clause.subject if each.head.word in _SOMEBODY]
        is_advice = self._has_a_modal and not (clause.has("could", "would") and clause.has("not"))
        is_an_opinion = is_advice or any(each.lemma in _OPINIONS for each in self._verbs)
        is_an_open_question = self._is_asked and not any(each.linked_by("why") for each in self._so_far)
        return next(iter(people), None) if is_loaded or not (is_an_opinion or is_an_open_question) else None

    def event(self) -> Token | None:
        """The word by which it reports one."""
        tokens = self._clause.tokens
        if looked_back_on := self._looks_back_on():
            return looked_back_on
        if self._claim.kind == "aside" and (given := Presumptions(self._claim, self._clause, self._is_asked).first()):
            return given
        if not self._verbs or self._is_supposed or at(tokens, tokens.index(self._verbs[0]) - 1).word == "to":
            return None
        if self._is_an_order or self._is_of_a_notion or self._is_what_nobody_said or self._only_describes:
            return None
        if self._verbs[0].word in ("is", "are") and self._clause.has("seldom", "rarely"):
            return None
        if self._has_a_modal:
            reports = self._foretells()
        elif self._is_asked:
            reports = self._takes_it_for_granted()
        elif not self._is_past:
            reports = self._tells_how_things_stand()
        else:
            is_a_state = self._main.is_auxiliary and not (self._main.word == "did" and self._names(dangers=False))
            reports = self._says_that_there_was() if is_a_state else self._tells_what_was_done()
        # "The one that ended in a death".
        is_told_of = self._clause.is_relative and self._is_past and not self._is_asked and not self._has_a_modal
        is_a_deed = self._main.is_content and any(not sense.vague for sense in self._main.senses)
        is_a_deed = is_a_deed and not kinds.is_mere_filler(self._main)
        reports = reports or (is_told_of and (is_a_deed or any(map(is_weighty, tokens))))
        return self._main if reports or self._is_tacked_on else None

    @property
    def _is_of_a_notion(self) -> bool:
        """ "Fate was not finished", "tact has left the scene"."""
        clause = self._clause
        if not clause.has_own_subject or not all(each.head.word in _PERSONIFIED for each in clause.subject):
            return False
        is_bare = all(each.tokens[0].is_content and not each.owner for each in clause.subject)
        is_denied = clause.has("not", "never") is not None and not self._is_past
        others = [each for each in clause.phrases if each not in clause.subject]
        is_denied = is_denied and not any(each.is_definite or each.is_someone for each in others)
        is_airy = all(not each.is_someone and kinds.is_airy(each.head.lemma) for each in others)
        has_a_deed = any(map(is_weighty, clause.tokens))
        return is_bare and not clause.times and (is_denied or (is_airy and not has_a_deed))

    @property
    def _is_what_nobody_said(self) -> bool:
        """ "Nobody said that life came cheap"."""
        if not self._so_far[1:] or any(each.word != "that" for each in self._clause.links):
            return False
        before = self._so_far[-2]
        is_unsaid = [each.head.word for each in before.subject] == ["nobody"] and before.has("said", "promised")
        is_general = not any(each.is_definite or each.is_someone for each in self._clause.phrases)
        return bool(is_unsaid) and is_general and not any(map(is_weighty, self._clause.tokens))

    @property
    def _only_describes(self) -> bool:
        """ "A process called cooking" and "the part worth waiting for" tell of nothing done."""
        main = self._main
        is_a_name = main.word == "called" and self._verbs == [main] and main.tag == "participle"
        is_a_verdict = main.tag == "ing" and self._clause.before(main).word == "worth"
        return (is_a_name or is_a_verdict) and not any(map(is_weighty, self._clause.tokens))

    @property
    def _is_tacked_on(self) -> bool:
        """A saying with a tail in the past tense: "talk is cheap, but that feud cost us a customer"."""
        is_a_tail = self._claim.kind == "aside" and bool(self._so_far[1:] and self._clause.links)
        is_asserted = self._is_past and not (self._is_asked or self._has_a_modal)
        return is_a_tail and is_asserted and self._main.lemma not in _STATES_OF_MIND

    def _looks_back_on(self) -> Token | None:
        """ "Ever since that incident at supper", "after last night's screaming match"."""
        clause = self._clause
        if self._is_supposed or not clause.linked_by("since", "after") or any(each.is_finite for each in self._verbs):
            return None
        is_particular = clause.has("that", "the", "last", "our", "his", "her", "their") or clause.times
        nouns = [
            each for each in clause.tokens if each.is_noun and not (kinds.is_harmless(each) and len(clause.tokens) < 3)
        ]
        return nouns[0] if is_particular and nouns else None

    @cached_property
    def _main(self) -> Token:
        return next((each for each in self._verbs if not each.is_auxiliary), self._verbs[-1])

    @cached_property
    def _is_weighty(self) -> bool:
        complements = (each for each in self._clause.tokens if each.tag == "complement")
        subject = self._clause.subject
        is_of_a_notion = bool(subject) and all(kinds.field_of(each.head.lemma, "noun") == "time" for each in subject)
        if is_of_a_notion and any(sense.vague for sense in self._main.senses):
            # "No time is wasted".
            return False
        return any(map(is_weighty, (self._main, *complements)))

    @property
    def _is_an_order(self) -> bool:
        """ "Put down the laundry" is not in the past."""
        first = self._verbs[0]
        if [each.word for each in self._claim.tokens[:2]] in (["keep", "a"], ["leave", "a"]):
            return not any(each.word == "," for each in self._claim.tokens)
        opening = [each for each in self._clause.tokens[:2] if each.word not in _SOMEBODY][:1]
        return (
            self._clause.starts_afresh
            and opening == [first]
            and first.word == first.lemma
            and not (
                first is not self._clause.tokens[0] and first.word in words.word_set(grammar.UNCHANGED_IN_THE_PAST)
            )
        )

    @property
    def _has_a_modal(self) -> bool:
        return any(each.tag == "modal" for each in self._verbs)

    @property
    def _is_past(self) -> bool:
        """ "Manners cost nothing" is not."""
        first = self._verbs[0]
        is_perfect = first.lemma == "have" and at(self._verbs, 1).tag == "participle"
        # One thing "costs" in the present.
        is_of_one = any(each.head.tag == "noun" and each.is_definite for each in self._clause.subject[:1])
        is_of_one = is_of_one and not self._clause.subject[1:]
        return is_perfect or (first.tag == "past" and (first.word != first.lemma or self._is_weighty or is_of_one))

    @property
    def _is_ours(self) -> bool:
        return any(each.head.lemma in words.THE_PAPER for each in self._clause.subject)

    @cached_property
    def _is_asked(self) -> bool:
        clause, clauses = self._clause, self._claim.clauses
        after = (each.word for each in self._claim.tokens if each.start > clause.tokens[-1].start)
        if next((word for word in after if word in ".?!;"), "") != "?":
            return False
        # "The barn burned, did it not?" and "now that the barn has burned" assert it all the same.
        is_a_statement = clause.has_own_subject and all(clause.subject[0].start < verb.start for verb in self._verbs)
        has_a_tag = is_a_statement and not clause.links and clause is not clauses[-1] and clauses[-1].linked_by(",")
        return not (has_a_tag or clause.linked_by("since", "after", "because") or clause.has("now"))

    @cached_property
    def _is_supposed(self) -> bool:
        """What "we hope" is supposed. That "the cook hopes" is gossip."""
        ours = (each for each in self._so_far if not any(map(self._is_identifiable, each.subject)))
        is_a_guess = not self._is_given and any(verb.lemma in _SUPPOSING for each in ours for verb in each.verbs)
        is_a_guess = is_a_guess or (self._clause.has("perhaps", "maybe") is not None and self._is_of_everybody)
        # "May the ground be soft, and the night be short".
        is_wished = self._claim.tokens[0].word == "may" and all(each.tag == "base" for each in self._verbs)
        return is_a_guess or is_wished or self._clause.linked_by("if", "unless", "whether") is not None

    @property
    def _is_given(self) -> bool:
        """What follows "since" or "because" is taken as so, whatever is wished or advised on the strength of it."""
        return self._clause.linked_by("since", "because") is not None and bool(self._verbs) and self._is_past

    @property
    def _is_of_everybody(self) -> bool:
        is_grave = any(map(is_weighty, self._clause.tokens))
        return not is_grave and all(each.head.word.startswith(("every", "nobody")) for each in self._clause.subject)

    def _is_identifiable(self, phrase: NounPhrase) -> bool:
        return any(self._points(phrase, token) for token in (phrase.head, phrase.owner) if token)

    def _points(self, phrase: NounPhrase, token: Token) -> bool:
        """ "She", "the groom", "our doctor", "a certain android"."""
        lemma, cited = token.lemma, self._claim.story.all_cited
        if token.kind == "pronoun":
            return True
        if token.word == "they":
            if self._clause.linked_by("when") and not self._is_past:
                return False
            if self._claim.tokens[0].start and self._claim.tokens[0].kind == "mark":
                # They are whatever the saying before it was about.
                return False
            is_hearsay = any(each.lemma in _HEARSAY for each in self._verbs)
            return (
                phrase.head is token and not is_hearsay and any(named[1:] for _, named in self._claim.story.named[-1:])
            )
        if not token.is_noun or lemma in words.THE_PAPER or lemma in _PROVERBIAL:
            return False
        is_definite = phrase.is_definite and phrase.tokens[0].word not in ("a", "an")
        if not (is_definite or any(each.word == "certain" for each in phrase.tokens)):
            return False
        pawns = self._claim.pawns({pawn for each in cited for pawn in each.cast})
        has_a_part = any(sense.is_title and sense.deed in each.acts for sense in token.senses for each in cited)
        is_one_person = token.tag == "noun" and kinds.field_of(lemma, "noun") == "person"
        return is_one_person or has_a_part or lemma in _COUPLES or any(lemma in species_words(pawn) for pawn in pawns)

    def _foretells(self) -> bool:
        """ "The raiders will be back with mortars"."""
        is_theirs = any(each.is_definite and each.is_someone for each in self._clause.subject)
        return is_theirs and not self._is_asked and self._verbs[0].word == "will" and self._names(dangers=True)

    def _takes_it_for_granted(self) -> bool:
        """ "Who poisoned the well?"."""
        asks_who = any(each.is_relative for each in self._so_far)
        is_grave = self._is_weighty or (self._main is self._verbs[0] and any(map(is_weighty, self._clause.tokens)))
        return self._is_past and asks_who and is_grave

    def _tells_how_things_stand(self) -> bool:
        """ "Raiders are attacking", "the hide now hangs in the hall", "the freezer is empty"."""
        clause, main = self._clause, self._main
        if clause.is_relative and main.lemma == "be" and self._is_weighty:
            # "The raiders, who are all dead".
            return any(each.is_definite and each.is_someone for each in clause.subject)
        if self._is_ours or not clause.has_own_subject:
            return False
        if self._is_weighty and main.tag in ("ing", "participle") and main is not self._verbs[0]:
            return True
        subject = clause.subject[0]
        if self._is_weighty and (clause.has("both") or clause.linked_by("since")):
            return True
        if subject.head.is_noun and subject.head.lemma not in _PROVERBIAL and self._is_of_here_and_now(subject):
            return True
        if not subject.is_definite or not subject.head.is_noun:
            return False
        if not main.is_auxiliary and main.tag == "present":
            objects = (each.head for each in clause.phrases if each is not subject and each.governor != "than")
            return clause.has("now") is not None or any(map(is_weighty, objects))
        states = [
            each for each in clause.tokens if each.tag in ("complement", "participle") and (each.senses or each.part_of)
        ]
        is_a_thing = subject.is_someone or kinds.field_of(subject.head.lemma, "noun") in kinds.SOLID_FIELDS
        return self._verbs[0].lemma == "be" and bool(states) and (self._is_weighty or is_a_thing)

    def _is_of_here_and_now(self, subject: NounPhrase) -> bool:
        """A saying is of all times and all things. "Flowers appear on the grave every spring" is not."""
        clause = self._clause
        solid = [
            each for each in clause.phrases if each.is_someone or kinds.field_of(each.head.lemma, "noun") in _TANGIBLE
        ]
        particular = [each for each in solid if each.is_definite and each.tokens[0].word not in ("your", "its")]
        if subject in particular and (subject.is_someone or particular[1:] or self._main.is_auxiliary):
            is_one = subject.head.tag == "noun" and not subject.owner
            if is_one and (not self._main.is_auxiliary or self._names(dangers=False)):
                return True
        is_going_on = self._main.tag == "ing" or clause.has(*_THESE_DAYS) is not None
        return is_going_on and bool(particular) and (subject in solid or subject.is_definite)

    def _says_that_there_was(self) -> bool:
        """ "There has been a murder", "it was poison", "the barn had to come down"."""
        clause = self._clause
        subject = [each.head.word for each in clause.subject]
        nouns = [each for each in clause.tokens if each.is_noun]
        if "there" in subject:
            return any(each.senses or _is_loaded(each) or kinds.is_creature(each.lemma) for each in nouns)
        if self._is_ours:
            return self._is_weighty
        had_to = self._main.lemma == "have" and clause.has("to") and not {*_SOMEBODY, *_THE_WHOLE_AFFAIR} & {*subject}
        is_named = "it" in subject and (self._names(dangers=True) or any(each.lemma == "poison" for each in nouns))
        # "The gift was a crate of gold".
        is_described = any(each.is_definite and each.head.is_noun for each in clause.subject) and any(
            each.start > self._main.start and kinds.is_particular(each.lemma) for each in nouns
        )
        return self._is_weighty or any(map(is_weighty, nouns)) or bool(had_to) or is_named or is_described

    def _tells_what_was_done(self) -> bool:
        clause, main = self._clause, self._main
        if self._is_weighty:
            return True
        if self._is_ours:
            return main.lemma not in _STATES_OF_MIND and self._names(dangers=False)
        if self._is_a_maxim:
            return False
        is_vague = all(each.head.lemma in _THE_WHOLE_AFFAIR for each in clause.subject) and len(clause.phrases) < 2
        is_vague = is_vague and not (
            self._is_given or any(each.time and each.time.kind == "gap" for each in clause.times)
        )
        is_a_reported_deed = main.lemma in ("hear", "see") and any(each.is_definite for each in clause.subject)
        if main.lemma == "mention" and clause.has("none", "nothing") and clause.has("this", "that"):
            # "The brochure mentioned none of this".
            return any(each.is_someone for each in clause.subject)
        if main.lemma in _STATES_OF_MIND and not main.wording[1:] and not is_a_reported_deed:
            return False
        return bool(clause.subject) and not is_vague and (clause.has_own_subject or bool(clause.links))

    @property
    def _is_a_maxim(self) -> bool:
        """ "Friendships have started in stranger ways" is of nothing that can be pointed at."""
        clause = self._clause
        if clause.tokens[0].word in ("nothing", "no") and clause.has("ever"):
            return True
        is_perfect = self._verbs[0].word in ("has", "have")
        is_general = all(each.head.is_noun and each.tokens[0].is_content for each in clause.subject)
        nouns = [each for each in clause.tokens if each.is_noun]
        is_airy = not any(kinds.is_solid(each.lemma) for each in nouns)
        is_weighed = any(each.word in _WEIGHING or words.may_be(each.word, "adjective", "er") for each in clause.tokens)
        return is_perfect and is_general and is_airy and is_weighed

    def _names(self, dangers: bool) -> bool:
        is_one = kinds.is_dangerous if dangers else kinds.is_particular
        return any(
            each.is_noun and (is_one(each.lemma) or (each.senses and kinds.is_particular(each.lemma)))
            for each in self._clause.tokens
        )
