"""Finds an event that an aside does not state, but takes as given or slips in. No wish or saying excuses one."""

from factcheck.claim import Claim
from factcheck.evidence.backing import backs, is_prop
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token

_ANYBODY = ("you", "they", "someone", "somebody")
_BEREAVED = ("widow", "widower", "orphan")


class Presumptions:
    def __init__(self, claim: Claim, clause: Clause, is_asked: bool) -> None:
        self._claim, self._clause, self._is_asked = claim, clause, is_asked
        self._so_far = claim.clauses[: claim.clauses.index(clause) + 1]

    def first(self) -> Token | None:
        if self._clause.linked_by("if", "unless"):
            return None
        if self._is_of_a_known_time:
            return self._clause.verbs[-1]
        found = (token for token in self._clause.tokens if not token.part_of and self._is_presumed(token))
        return next(found, None) or next(filter(None, map(self._tells_a_fact, self._clause.phrases)), None)

    @property
    def _is_of_a_known_time(self) -> bool:
        """Even in a question: "the dance, which broke the floor last night", "as the guests did"."""
        clause = self._clause
        is_past = bool(clause.verbs) and clause.verbs[0].tag == "past" and bool(self._so_far[1:])
        is_likened = clause.tokens[0].word == "as" and clause.has("did") and clause.has("this", "the")
        return is_past and bool(is_likened or (clause.linked_by("which") and clause.linked_by(",") and clause.times))

    def _is_presumed(self, token: Token) -> bool:
        if phrase := self._clause.phrase_of(token):
            if token.is_noun:
                return phrase.head is token and self._is_a_known_ill(token, phrase)
            # "The stolen silver", "the dead cook".
            is_done = _is_a_participle(token) or (token.word == "dead" and phrase.is_someone)
            is_done = is_done and (phrase.is_definite or token is self._clause.tokens[0])
            return (is_done or (token is self._clause.tokens[0] and self._is_a_tail)) and kinds.is_weighty(token)
        if token.tag == "participle" and self._is_a_tail and self._has_a_doer:
            # "Rest easy, torn apart by a bear".
            return True
        return kinds.is_weighty(token) and self._is_told(token)

    def _is_a_known_ill(self, noun: Token, phrase: NounPhrase) -> bool:
        """ "Pity about the divorce", "thanks to the raiders", "not with a spear"."""
        if self._is_a_tail and noun.lemma in kinds.WEAPONS:
            return True
        is_an_event = kinds.is_weighty(noun) or (kinds.is_grave_event(noun.lemma) and not kinds.is_harmless(noun))
        is_tacked_on = any(each.word == "," and each.start < noun.start for each in self._claim.tokens)
        is_tacked_on = is_tacked_on and not (phrase in self._clause.subject and self._clause.verbs)
        is_a_danger = noun.lemma in _BEREAVED or kinds.is_an_illness(noun.lemma)
        is_a_danger = is_a_danger or (noun.lemma in kinds.ENEMIES and is_tacked_on)
        is_wished = any(token.word in words.MODALS for each in self._so_far for token in each.tokens)
        # "Like the plague" and "the wages of sin" are of no one case.
        hanging = [each for each in self._clause.phrases if each.follows is phrase and each.governor == "of"]
        is_general = (is_a_danger and phrase.governor == "like") or any(not each.is_definite for each in hanging)
        if not ((is_an_event or is_a_danger) and phrase.is_definite) or is_wished or is_general:
            return False
        return is_tacked_on or not self._is_in_the_story(noun)

    def _is_told(self, deed: Token) -> bool:
        """ "The groom being stabbed", "losing an arm", "while the kitchen burns", "when you are gunned down"."""
        clause = self._clause
        if self._is_a_tail and deed.tag in ("ing", "participle", "complement"):
            return True
        if deed.tag in ("ing", "preposition"):
            things = (each.head for each in clause.phrases if each.head.is_noun)
            is_priced = any(each.governor == "for" for each in clause.phrases)
            return any(kinds.is_particular(each.lemma) for each in things) and not is_priced
        if self._is_asked or any(each.tag == "modal" for each in clause.verbs):
            return False
        known = [each for each in clause.subject if each.is_definite]
        if deed.tag == "participle":
            is_of_anybody = any(each.is_someone or each.head.word in _ANYBODY for each in clause.subject)
            return any(each.is_someone for each in known) or (is_of_anybody and self._is_in_the_story(deed))
        return deed.is_finite and bool(known) and clause.linked_by("while", "as", "now") is not None

    def _tells_a_fact(self, phrase: NounPhrase) -> Token | None:
        """ "A broken leg", "says the cook", and the story's own facts in a phrase: "a lost caravan"."""
        own = [each for each in phrase.tokens if each.is_content and not each.possessive]
        done = [each for each in own if each is not phrase.head and _is_a_participle(each)]
        if done and kinds.field_of(phrase.head.lemma, "noun") == "body" and phrase.governor == "with":
            return done[0]
        verb = self._clause.before(phrase.tokens[0])
        is_a_source = verb.is_finite and verb.lemma in words.SAYING_VERBS and verb is self._clause.tokens[0]
        if is_a_source and phrase.is_definite and phrase.is_someone:
            return verb
        cited = self._claim.story.all_cited
        told = [each for each in own if not kinds.is_harmless(each) and any(each.word in one.words for one in cited)]
        return told[0] if told[1:] and any(kinds.is_tie(each) or each in done for each in told) else None

    @property
    def _is_a_tail(self) -> bool:
        """It follows the saying, and has no tense of its own."""
        is_tenseless = not any(each.is_finite or each.tag == "base" for each in self._clause.verbs)
        return bool(self._so_far[1:]) and is_tenseless and not self._clause.linked_by(*".!?", "or")

    @property
    def _has_a_doer(self) -> bool:
        return any(each.governor == "by" for each in self._clause.phrases)

    def _is_in_the_story(self, token: Token) -> bool:
        deeds = [sense.deed for sense in token.senses]
        deeds += ["die"] if "kill" in deeds else []
        cited = self._claim.story.all_cited
        return any(each.proves(*deeds) or backs(each, token) or is_prop(each, token) for each in cited)


def _is_a_participle(token: Token) -> bool:
    return words.may_be(token.word, "verb", "past") and not words.may_be(token.word, "verb", "")
