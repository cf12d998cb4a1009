"""What a clause is about, which decides how literally to take its words."""

from functools import cached_property

from factcheck.claim import Claim
from factcheck.evidence.asides import AsideClause
from factcheck.evidence.backing import backs, stand_ins
from factcheck.evidence.deeds import DeedMatch
from factcheck.evidence.receipt import VERB, Receipt
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.catalogue.words import figures, harmless

_ANYBODY_AT_ALL = ("they", "them", "we", "ones", "others", "another")
_THINGS_IN_GENERAL = ("things", "matters", "life", "luck", "fate", "fortune", "cupid", "history", "trouble", "tide")
_THE_COLONY = kinds.HOME - words.THE_PAPER
_WEATHER = words.word_set(figures.WEATHER)
_SETTING_IN = words.word_set(harmless.SETTING_IN)
_LONGEST_KICKER = 7


class ClauseContext:
    def __init__(self, claim: Claim, clause: Clause, matches: list[DeedMatch]) -> None:
        self.claim, self.clause = claim, clause
        self.borne_out = [each for each in matches if each.reach == "borne out"]
        self.has_a_deed = any(each.parties or not each.predicate.is_vague for each in self.borne_out)

    @cached_property
    def is_of_a_pawn(self) -> bool:
        return any(
            each.is_name or self.claim.references.of(each) or each.head.lemma in kinds.ANYBODY - {"people", "folk"}
            for each in self.clause.subject
        )

    @cached_property
    def is_of_the_receipts(self) -> bool:
        """Its subject is the colony, or somebody or something that the receipts hold."""
        return any(self.is_from_the_receipts(each) or each.head.lemma in _THE_COLONY for each in self.clause.subject)

    @property
    def is_the_news(self) -> bool:
        """With no deed in it, whatever a clause says of a pawn is all that it reports."""
        return self.is_of_a_pawn and not self.has_a_deed and bool(self.clause.verbs)

    @cached_property
    def is_anchored(self) -> bool:
        """Whether it reports something, or has a date or anything in the receipts. "Love is a battlefield" has not."""
        subject = [token for phrase in self.clause.subject for token in phrase.tokens]
        has_its_own_deed = self.has_a_deed and self.clause.kind == "full"
        # "The two" are people whom the line has just named.
        if any(phrase.tokens[-1].tag == "number" for phrase in self.clause.subject if phrase.tokens):
            return True
        if not subject or has_its_own_deed or any(map(self._anchors, (*self.clause.tokens, *subject))):
            return True
        if not self.clause.has_own_subject or not any(
            verb.is_finite or verb.tag == "base" for verb in self.clause.verbs
        ):
            # A piece with no verb or subject of its own is part of whatever it stands beside.
            return not self.is_a_kicker
        # What could not stand as an aside is no mere remark here either.
        is_a_headlines_verb = self.claim.kind == "headline" and bool(self.clause.verbs) and not self.is_a_kicker
        return is_a_headlines_verb or AsideClause(self.claim, self.clause).event() is not None

    @cached_property
    def is_a_kicker(self) -> bool:
        """The pun that opens a headline, where the rest has the news: "JUMBO MUMBO: ELEPHANT JOINS"."""
        clause, tokens = self.clause, self.claim.tokens
        end = next((index for index, each in enumerate(tokens[:-1]) if index and each.word in (":", "!", "?")), 0)
        if self.claim.kind != "headline" or end > _LONGEST_KICKER or clause.tokens[0] not in tokens[:end]:
            return False
        is_a_pun_on_a_name = not any(each.senses for each in clause.verbs) and not any(
            each.is_name for each in clause.phrases[1:]
        )
        has_a_subject = any(each.is_name for each in clause.phrases) and bool(clause.verbs) and not is_a_pun_on_a_name
        return not has_a_subject

    def _anchors(self, token: Token) -> bool:
        if token.is_noun:
            return token.lemma in kinds.HOME or kinds.is_creature(token.lemma) or self.holds(token)
        return token.is_mention or token.kind in ("place", "time") or token.word in _ANYBODY_AT_ALL

    @cached_property
    def is_of_a_failure(self) -> bool:
        events = [each for each in self.claim.receipts if not each.is_standing_fact]
        return bool(events) and all(each.proves("fail", "reject") and each.main_deed != "breakdown" for each in events)

    @cached_property
    def is_a_remark(self) -> bool:
        """The paper thinking aloud in the middle of a claim: "spare a thought", "cat lovers may breathe out"."""
        clause = self.clause
        if self.claim.kind == "headline" or not clause.verbs or clause.tokens[0].word == "to":
            return False
        verb = clause.verbs[0]
        if verb.tag not in ("base", "present", "modal") or any(each.tag == "participle" for each in clause.verbs):
            return False
        if not clause.subject:
            opens_it = all(each.tag == "adverb" for each in clause.tokens[: clause.tokens.index(verb)])
            return verb.tag == "base" and clause.is_main and opens_it
        subject = clause.subject[0]
        is_general = subject.tokens[0].is_content and subject.head.is_noun and not self.is_from_the_receipts(subject)
        return subject.head.lemma in words.THE_PAPER or (is_general and verb.tag == "modal")

    @cached_property
    def is_of_things_in_general(self) -> bool:
        """ "Things soured", "fate had other plans"."""
        subject = self.clause.subject
        is_general = bool(subject) and all(each.head.word in _THINGS_IN_GENERAL for each in subject)
        return is_general and self.has_news_elsewhere

    @cached_property
    def is_a_flourish(self) -> bool:
        """It names nobody and nothing that can be touched, and the news is in another clause."""
        clause = self.clause
        has_a_subject = clause.has_own_subject or self.is_of_a_day
        if not has_a_subject or any(each.is_mention or each.kind == "place" for each in clause.tokens):
            return False
        if clause.linked_by("after", "before", "because", "while", "until"):
            # "After a warning" says what else happened.
            return False
        heads = [each.head for each in clause.subject]
        is_airy = all(each.is_noun and not self.holds(each) and not kinds.is_solid(each.lemma) for each in heads)
        return (is_airy or self.is_of_things_in_general) and not self.has_a_deed and self.has_news_elsewhere

    @cached_property
    def has_news_elsewhere(self) -> bool:
        others = (each for clause in self.claim.clauses if clause is not self.clause for each in clause.tokens)
        deeds = {sense.deed for each in others for sense in each.senses if not sense.is_title and not sense.vague}
        deeds |= {
            VERB + each.lemma for clause in self.claim.clauses if clause is not self.clause for each in clause.verbs
        }
        return any(not deeds.isdisjoint(each.acts) for each in self.claim.receipts) or any(
            self._retells_a_letter(each) for each in self.claim.clauses if each is not self.clause
        )

    def _retells_a_letter(self, clause: Clause) -> bool:
        """ "Bo shut himself in his room" names no deed, and is the news all the same."""
        things = [each.head for each in clause.phrases if each.head.is_noun and not kinds.is_harmless(each.head)]
        letters = [each for each in self.claim.receipts if each.is_notice]
        is_of_a_pawn = clause.has_own_subject and all(each.is_name for each in clause.subject)
        return is_of_a_pawn and any(thing.lemma in each.words for thing in things for each in letters)

    @cached_property
    def is_of_an_affliction(self) -> bool:
        """Its subject is the very illness or strain that a receipt has."""
        troubles = [each for each in self.claim.receipts if each.proves("ill", "collapse", "breakdown")]
        return bool(self.clause.subject) and all(
            each.head.is_noun
            and each.head not in self.claim.references.bearers
            and any(_is_the_trouble(each.head, receipt) for receipt in troubles)
            for each in self.clause.subject
        )

    @property
    def is_of_a_day(self) -> bool:
        """ "Day 5 served up a raid". A day does nothing, so its verb only brings on what follows."""
        clause = self.clause
        if clause.subject or not clause.verbs or not clause.verbs[0].is_finite:
            return False
        day = clause.before(clause.verbs[0])
        return day.kind == "time" and self.claim.written(day).startswith("day ")

    @property
    def is_of_what_set_in(self) -> bool:
        """Its subject is the weather or the threat that a receipt has begin."""
        onsets = [each for each in self.claim.receipts if each.proves("begin", "threat") and not each.proves("end")]
        return bool(self.clause.subject) and all(
            phrase.head.literal and any(phrase.head.lemma in each.words for each in onsets)
            for phrase in self.clause.subject
        )

    def only_sets_in(self, predicate: Predicate) -> bool:
        """ "A cold snap gripped the colony", "a fog moved in"."""
        head, following = predicate.head, self.clause.after(predicate.head).word
        is_an_onset = head.lemma in _SETTING_IN or (
            following == "in" and kinds.field_of(head.lemma, "verb") == "motion"
        )
        if not is_an_onset or predicate.negator or predicate.voice != "active" or following in ("down", "off", "back"):
            return False
        weather = [each for each in self.claim.receipts if each.proves(*_WEATHER, "begin") and not each.proves("end")]
        is_of_it = bool(predicate.subject) and all(
            phrase.head.literal and any(phrase.head.lemma in each.words for each in weather)
            for phrase in predicate.subject
        )
        homes = self.claim.story.directory.home_names
        return is_of_it and all(
            each.head.lemma in kinds.HOME or each.head.bearers & homes for each in predicate.objects
        )

    @property
    def is_of_what_befell_them(self) -> bool:
        return self.is_of_an_affliction and any(each.proves("ill", "collapse") for each in self.claim.receipts)

    @property
    def takes_hold_of_them(self) -> bool:
        """ "The flu got its hooks into Bo", where it is Bo who has it."""
        is_inward = any(each.is_name and each.governor in ("in", "into") for each in self.clause.phrases)
        return is_inward and self.is_of_their_illness

    @property
    def is_of_their_illness(self) -> bool:
        """Its subject is an illness that a receipt has, and it names nobody but those who had it."""
        patients = {pawn for each in self.claim.receipts if each.proves("ill", "collapse") for pawn in each.cast}
        named = (self.claim.references.bearers.get(each, patients) for each in self.clause.tokens)
        return self.is_of_what_befell_them and not any(map(patients.isdisjoint, named))

    def carries_a_deed(self, predicate: Predicate) -> bool:
        """ "Traded a snub", "developed an obsession": its object is the news, and is told here for the first time."""
        objects = predicate.direct_objects or [each for each in predicate.objects if each.governor in ("to", "into")]
        deeds = [each.predicate.phrase for each in self.borne_out]
        return bool(objects) and all(
            not each.is_definite
            and not each.is_someone
            and (each in deeds or (self._backs(each.head) and not kinds.is_solid(each.head.lemma)))
            for each in objects
        )

    def proves(self, *deeds: str) -> bool:
        """Whether a receipt that bears out a deed of the clause proves one of these."""
        return any(receipt.proves(*deeds) for receipt in self.witnesses)

    @property
    def witnesses(self) -> list[Receipt]:
        return [receipt for each in self.borne_out for receipt in each.acts]

    @cached_property
    def leaves_the_subject_unnamed(self) -> bool:
        """Whether the records of its deed have a weapon, a project or the like that the clause has not named."""
        said = {token.lemma for token in self.clause.tokens}
        receipts = [each for each in self.witnesses if each.record.subject or each.is_notice]
        return bool(receipts) and all(said.isdisjoint(each.labels) for each in receipts)

    def holds(self, token: Token) -> bool:
        return any(token.lemma in each.words for each in self.claim.receipts)

    def _backs(self, token: Token) -> bool:
        return token.is_noun and any(backs(each, token) for each in self.claim.receipts)

    def is_from_the_receipts(self, phrase: NounPhrase) -> bool:
        head = phrase.head
        if head in self.claim.references.bearers or head.kind == "place" or head.word in ("it", "them", "they"):
            return True
        return head.is_noun and not kinds.is_harmless(head) and self.holds(head)

    def tells_all_without(self, word: Token) -> bool:
        """Whether the line's other words tell of every event that it cites, so that this one stands in for none."""
        others = (each for each in self.claim.tokens if each is not word and not kinds.is_mere_filler(each))
        deeds = {sense.deed for token in others for sense in token.senses if not sense.is_title and not sense.vague}
        events = [each for each in self.claim.receipts if not each.is_standing_fact]
        return bool(events) and all(deeds.intersection(each.acts) for each in events)

    def has_news_besides(self, word: Token) -> bool:
        """Whether the line names another deed that its receipts have. This word is then the likelier to be colour."""
        others = (each for each in self.claim.tokens if each.senses and each is not word)
        telling = (each for each in others if not kinds.is_mere_filler(each))
        senses = (sense for token in telling for sense in token.senses if not (sense.vague and sense.inferred))
        deeds = {sense.deed for sense in senses if not sense.is_title}
        return any(not deeds.isdisjoint(each.acts) for each in self.claim.receipts)


def _is_the_trouble(noun: Token, receipt: Receipt) -> bool:
    if any(noun.word == role.name.lower() for role in receipt.record.roles):
        # A patient called Grub is not the food that did it.
        return False
    if not receipt.is_notice:
        return noun.lemma in receipt.labels and not kinds.is_harmless(noun)
    is_a_state = kinds.field_of(noun.lemma, "noun") in ("state", "feeling")
    return (is_a_state and backs(receipt, noun)) or not receipt.causes.isdisjoint(stand_ins(noun.word, "noun"))
