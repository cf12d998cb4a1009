"""A noun where it stands: the questions by which `weight.py` tells whether it needs a receipt."""

from itertools import pairwise

from factcheck.evidence.backing import stand_ins
from factcheck.evidence.references import fought_against_us, is_a_family, is_of_kind
from factcheck.evidence.word_use import WordUse
from factcheck.language import kinds, words
from factcheck.language.tokens import words_in
from studio_schemas import lexicon
from studio_schemas.catalogue.words import harmless

_CIRCUMSTANTIAL = (
    "on",
    "under",
    "with",
    "without",
    "by",
    "from",
    "for",
    "to",
    "at",
    "behind",
    "amid",
    "despite",
    "through",
    "in",
)
_EMPTY_SETTINGS = words.word_set(harmless.EMPTY_SETTINGS) | kinds.HOME | words.THE_PAPER
_GRIPS = words.word_set(harmless.GRIPS)
_ANY_THING = ("thing", "stuff", "piece", "item", "instrument", "tool", "bit", "lot", "way", "side", "part", "work")


class NounUse(WordUse):
    @property
    def _governor(self) -> str:
        return self.phrase.governor if self.phrase and self.phrase.head is self.token else "-"

    def _may_be_of_the_body(self) -> bool:
        return any(each.field == "body" for each in lexicon.meanings(self.token.lemma, "noun")[:2])

    def stands_for_somebody(self) -> bool:
        lemma, references = self.token.lemma, self.claim.references
        described = self.claim.pawns(references.of(self.phrase)) if self.phrase and self.phrase.describes else []
        is_anybody = lemma in kinds.ANYBODY or lemma in kinds.COLONISTS
        if lemma in kinds.ENEMIES and fought_against_us(self.claim, frozenset(each.id for each in described)):
            return True
        if lemma in kinds.ENEMIES and self._is_of_the_storys_raid:
            return True
        return is_anybody or self.token in references.bearers or any(is_of_kind(each, lemma) for each in described)

    @property
    def _is_of_the_storys_raid(self) -> bool:
        """ "The raiders fled", where the message has the faction that raided that day, or the day before."""
        raids = [each for each in self.claim.story.all_cited if each.proves("raid")]
        return any(
            0 <= each.day - raid.day <= 1 and set(each.record.factions) & set(raid.record.factions)
            for each in self.claim.receipts
            for raid in raids
        )

    def is_what_they_are_not(self) -> bool:
        """ "Bo is no pushover: he killed a bear"."""
        phrase, lemma = self.phrase, self.token.lemma
        is_denied = phrase is not None and phrase.describes is not None and phrase.tokens[0].word == "no"
        traits = {word for pawn in self.claim.pawns(self.claim.cast) for each in pawn.traits for word in words_in(each)}
        could_be_on_file = (
            kinds.sorts_people(lemma) or self.context.holds(self.token) or traits & stand_ins(lemma, "noun")
        )
        return is_denied and not could_be_on_file and self.context.has_news_elsewhere

    def is_a_limb_of_their_trouble(self) -> bool:
        """ "The plague got its hooks into Bo"."""
        is_its = self.phrase is not None and self.phrase.is_direct and self.phrase.tokens[0].word == "its"
        return is_its and self.token.lemma in _GRIPS and self.context.takes_hold_of_them

    def is_where_a_blow_fell(self) -> bool:
        """ "In the back" is harmless, but for a shot."""
        is_somebodys = self.phrase is not None and self.phrase.owner is not None and self.phrase.owner.kind == "person"
        is_a_place = self._governor in ("in", "on", "to", "through") and not is_somebodys
        is_struck = is_a_place and self.context.proves("attack", "surgery")
        is_struck = is_struck or (self._governor == "" and self._is_anothers_part and self.context.proves("wound"))
        if self.field == "body" and not self.is_harmless() and any(each.proves("maim") for each in self.claim.receipts):
            return True
        has_a_side = self.clause.before(self.token).word in ("left", "right") and self.context.is_anchored
        return self._may_be_of_the_body() and (
            is_struck or has_a_side or (self.token.part_of is not None and self.context.proves("maim"))
        )

    @property
    def _is_anothers_part(self) -> bool:
        """ "Scorched his face": it is the object of the very blow."""
        blows = (each.predicate for each in self.context.borne_out if not each.predicate.head.wording[1:])
        return any(self.phrase in each.direct_objects and not each.is_vague for each in blows)

    def displaces_the_receipts_own(self) -> bool:
        """ "A wooden hand", where the receipt has a wooden foot."""
        before, said = self.clause.before(self.token), {each.word for each in self.claim.tokens}
        if self._governor == "-" or not before.is_content or not self._is_concrete:
            return False
        own = {word for each in self.claim.receipts for first, word in pairwise(each.written) if first == before.word}
        own = {word for word in own if word.isalpha() and words.commonest_part(word) == "noun"}
        return bool(own) and said.isdisjoint(own)

    @property
    def _is_concrete(self) -> bool:
        is_solid = self.field in (*kinds.SOLID_FIELDS, "location") or self._may_be_of_the_body()
        return is_solid and self.token.lemma not in _ANY_THING

    def stands_for_the_means(self) -> bool:
        """ "Downed him with a hand", "came down with the rain": however mild, it is where the weapon would be."""
        is_the_means = self._governor == "with" and self.context.proves("attack", "ill") and not self.token.senses
        return is_the_means and self._is_concrete and self.context.leaves_the_subject_unnamed

    def is_listed_beside_a_thing(self) -> bool:
        """ "An artificial arm and an artificial heart": a list is taken as literally as its other members."""
        others = [each for each in self.phrase.list_members if each is not self.phrase] if self.phrase else []
        is_a_thing = self._governor != "-" and (self.field not in kinds.ABSTRACT_FIELDS or self._may_be_of_the_body())
        return is_a_thing and any(not each.is_name and self.context.is_from_the_receipts(each) for each in others)

    def adds_a_circumstance(self) -> bool:
        """ "Under orders", "to loud applause", "before a crowd": however mild the noun, it says how things were."""
        is_one = self.phrase is not None and self.phrase.tokens[0].word in ("a", "an") and self.field != "time"
        is_fronted = self.clause.kind == "fragment" and self.clause.linked_by("before", *["after"][:is_one]) is not None
        governor = self.phrase.governor if self.phrase and self.phrase.head is self.token else ""
        is_a_purpose = governor == "as" and is_one and self.field != "person" and self.context.has_a_deed
        is_placed = governor in _CIRCUMSTANTIAL or is_fronted or is_a_purpose
        hangs_on_a_word = (
            self.phrase is not None
            and self.phrase.preposition is not None
            and self.phrase.preposition.part_of is not None
        )
        is_empty = self.token.lemma in _EMPTY_SETTINGS or self.token.word in _EMPTY_SETTINGS
        has_a_figure = self.phrase is not None and self.phrase.number is not None
        return (
            is_placed
            and self.is_harmless()
            and not (is_empty or hangs_on_a_word or has_a_figure)
            and self.context.is_anchored
        )

    def is_a_cause_of_death(self) -> bool:
        follows_the_verb = self.phrase is not None and self.phrase.follows is None and not self.phrase.is_someone
        return self._governor in ("of", "from") and follows_the_verb and self.context.proves("die", "ill")

    def takes_the_subjects_place(self) -> bool:
        """ "Researched alchemy", where the record has batteries."""
        is_in_place = (
            self._governor in ("", "with", "of", "on", "in", "from") and self.phrase not in self.clause.subject
        )
        is_a_thing = self.field not in kinds.ABSTRACT_FIELDS - {"cognition"} and not (
            self.phrase and self.phrase.describes
        )
        return is_in_place and is_a_thing and self.context.leaves_the_subject_unnamed

    def is_a_family_name(self) -> bool:
        """ "The Vosses"."""
        return is_a_family(self.claim, self.token)

    def only_gathers_them(self) -> bool:
        """ "The goat herd", "a flock of geese"."""
        before = self.clause.before(self.token)
        members = [
            before,
            *(each.head for each in self.clause.phrases if each.follows is self.phrase and each.governor == "of"),
        ]
        is_a_group = any(each.field == "group" for each in lexicon.meanings(self.token.lemma, "noun")[:2])
        is_a_group = is_a_group and self.token.word not in ("army", "horde", "legion", "family", "swarm")
        return is_a_group and any(each.is_noun and self.context.holds(each) for each in members)

    def only_sums_up_the_event(self) -> bool:
        """ "The exchange cost him a finger", "the fog lifted": the verb is the news, and this is what it is of."""
        is_the_subject = self.phrase in self.clause.subject and self._governor == ""
        is_known = self.phrase is not None and self.phrase.is_definite and not self.phrase.owner
        has_news = self.context.has_a_deed or all(each.lemma in kinds.EMPTY_VERBS for each in self.clause.verbs)
        fields = {each.field for each in lexicon.meanings(self.token.lemma, "noun")[:3]}
        return is_the_subject and is_known and has_news and not fields.isdisjoint(("act", "event", "communication"))

    def is_a_thing_of_the_past(self) -> bool:
        """ "A present of gold did the trick" is no saying."""
        return any(each.tag == "past" for each in self.clause.verbs) and kinds.is_solid(self.token.lemma)

    def is_a_relative(self) -> bool:
        return kinds.is_relative(self.token.lemma)

    def is_a_part_played(self) -> bool:
        return self.is_a_person() and any(sense.is_title for sense in self.token.senses)

    def is_a_person(self) -> bool:
        return self.field == "person" and self.token.lemma not in kinds.WEAPONS

    def is_dangerous(self) -> bool:
        return kinds.is_dangerous(self.token.lemma)

    def is_a_grave_event(self) -> bool:
        return kinds.is_grave_event(self.token.lemma)

    def is_one_of_many_kinds(self) -> bool:
        return kinds.is_particular(self.token.lemma)
