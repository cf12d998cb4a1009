"""An adjective or adverb where it stands: the questions by which `weight.py` tells a claim from colour."""

from factcheck.evidence.backing import stand_ins
from factcheck.evidence.receipt import NOBODY
from factcheck.evidence.word_use import SORTING, WordUse
from factcheck.language import kinds, words
from studio_schemas import lexicon
from studio_schemas.catalogue.words import harmless, things

_EMPTY_OF_A_PAWN = words.word_set(harmless.EMPTY_OF_A_PAWN)
_PRAISE = words.word_set(things.PRAISE_OF_A_SKILL)
_SEVERITIES = words.word_set(harmless.SEVERITIES)


class QualityUse(WordUse):
    """An adjective or an adverb."""

    def says_how_bad_it_was(self) -> bool:
        return self.token.word in _SEVERITIES and self.context.proves("wound", "ill")

    def is_an_empty_adverb(self) -> bool:
        is_empty = self.is_harmless() or not kinds.HARMLESS_WORDS.isdisjoint(lexicon.relatives(self.token.lemma))
        return self.token.tag == "adverb" and is_empty

    def is_a_side(self) -> bool:
        following = [each for each in self.clause.tokens if each.start > self.token.start][:2]
        is_of_the_body = any(kinds.field_of(each.lemma, "noun") == "body" for each in following if each.is_noun)
        return self.token.word in ("left", "right") and is_of_the_body and self.context.is_anchored

    def only_stresses_a_figure(self) -> bool:
        """ "A lukewarm 44%"."""
        return self.clause.before(self.token).word in ("a", "an") and self.clause.after(self.token).kind == "number"

    def is_a_verdict(self) -> bool:
        """ "The speech was short", "Bo is fine"."""
        context, word = self.context, self.token.word
        if self.phrase or not context.is_anchored:
            return False
        is_all_it_says = (
            context.is_the_news and word not in _EMPTY_OF_A_PAWN and not context.has_news_besides(self.token)
        )
        return is_all_it_says or (word in SORTING and any(verb.lemma in words.COPULAS for verb in self.clause.verbs))

    def praises_a_skill(self) -> bool:
        return self.token.word in _PRAISE and bool(self._levels_praised())

    def praises_a_high_skill(self) -> bool:
        return self.token.word in _PRAISE and min(self._levels_praised(), default=0) >= things.LEAST_HIGH_SKILL

    def _levels_praised(self) -> list[int]:
        """In "a good cook" and "skilled at mining", by the profiles cited. A skill that they do not list is low."""
        claim = self.claim
        following = [each for each in self.clause.tokens if each.start > self.token.start][:2]
        said = NOBODY.union(*(stand_ins(each.word, "noun") for each in following if each.is_content))
        skills = said & claim.story.directory.skills
        people = claim.references.of(self.phrase) if self.phrase else NOBODY
        people = people or NOBODY.union(*map(claim.references.of, self.clause.subject))
        profiled = {each.record.pawn_ids[0] for each in claim.receipts if each.record.kind == "profile"}
        return [
            max((each.level for each in pawn.skills if each.label.lower() in skills), default=0)
            for pawn in claim.pawns(people & profiled if skills else ())
        ]

    def is_a_condition(self) -> bool:
        return kinds.is_condition(self.token.lemma)
