"""One deed as a clause tells it: who is said to have done it, to whom, and whether it happened."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from factcheck.language import kinds
from factcheck.language.deed_words import Sense
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token

_COMPARED = ("than", "morethan", "lessthan", "like", "except", "unlike")
# "open" is where the words give no direction.
Voice = Literal["active", "passive", "open"]


class Sides(NamedTuple):
    doers: list[NounPhrase]
    sufferers: list[NounPhrase]
    # Those whom the words give no direction: Ada, in "Ada had a fight".
    others: list[NounPhrase]


@dataclass(slots=True, eq=False)
class Predicate:
    head: Token
    senses: list[Sense]
    subject: list[NounPhrase] = field(default_factory=list)
    objects: list[NounPhrase] = field(default_factory=list)
    # Named after "by", or after "from" where something is received.
    by: list[NounPhrase] = field(default_factory=list)
    # Named after "with": the other party, or a companion.
    partners: list[NounPhrase] = field(default_factory=list)
    # For a noun or an adjective, the phrase that it stands in. Its owner has a part too: "Ada's insult".
    phrase: NounPhrase | None = None
    voice: Voice = "active"
    negator: Token | None = None
    attempted: bool = False
    is_past: bool = False
    # It is told as something that may come.
    foreseen: bool = False
    # It is told as over: "stopped fighting".
    has_ended: bool = False
    # Each of the subjects did it, and not with one another.
    severally: bool = False
    # The subject is said to have started it, which even a chat records.
    begun: bool = False
    # Another reading, tried if this one fails.
    otherwise: "Predicate | None" = None

    @property
    def parties(self) -> list[NounPhrase]:
        return [*self.subject, *self.objects, *self.by, *self.partners]

    @property
    def is_vague(self) -> bool:
        return all(sense.vague for sense in self.senses)

    @property
    def direct_objects(self) -> list[NounPhrase]:
        governed = (each for each in self.objects if each.is_direct)
        return [each for each in governed if not each.head.part_of or each.head.part_of.is_noun]

    @property
    def is_by_a_pawn_to_the_colony(self) -> bool:
        objects = self.direct_objects if self.head.is_verb and self.voice == "active" else []
        is_the_colony = bool(objects) and all(each.head.lemma in kinds.HOME for each in objects)
        return is_the_colony and any(each.is_name for each in self.subject)

    @property
    def acted_on(self) -> list[NounPhrase]:
        return self.subject if self.voice == "passive" else self.direct_objects

    @property
    def only_modifies(self) -> bool:
        """It is a noun before another noun, as in "a death pall"."""
        return self.head.is_noun and self.phrase is not None and self.phrase.head is not self.head

    def attach(self, phrases: list[NounPhrase], by_words: tuple[str, ...]) -> None:
        for phrase in phrases:
            is_in_wording = phrase.preposition is not None and phrase.preposition.part_of is not None
            if phrase.describes or phrase.is_frequency or phrase.governor in _COMPARED:
                continue
            if phrase.governor in by_words and not is_in_wording:
                self.by.append(phrase)
            elif phrase.governor == "with" and not is_in_wording:
                self.partners.append(phrase)
            else:
                self.objects.append(phrase)

    def sides(self, sense: Sense) -> Sides:
        owned = [self.phrase] if self.phrase and self.phrase.owner else []
        if sense.form == "verb" and self.voice != "open":
            objects = self.objects + self.partners
            if (self.voice == "passive") == (sense.direction == "<"):
                return Sides(self.subject, objects + self.by, [])
            return Sides(self.by or objects, self.subject, objects if self.by else [])
        doers, sufferers, others = list(self.by), list(self.objects), list(self.partners)
        if self.voice == "passive":
            doers, sufferers = self.by or self.objects, list(self.subject)
        else:
            (doers if self.voice == "active" else others).extend(self.subject)
        if sense.direction == "=" and not self.objects:
            others += owned
        else:
            (sufferers if sense.direction == "<" else doers).extend(owned)
        if (sense.direction == "=" and not doers and not others and self.voice != "passive") or any(
            each.governor == "between" for each in sufferers
        ):
            return Sides(doers, [], others + sufferers)
        return Sides(doers, sufferers, others)
