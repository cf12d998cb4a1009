"""Whether the words give people the parts that a proved act gives them."""

from collections.abc import Iterator
from typing import NamedTuple

from factcheck.claim import Claim
from factcheck.evidence.receipt import NOBODY, VERB, ProvedAct, Receipt
from factcheck.evidence.references import is_of_kind
from factcheck.evidence.unnamed import HAPPEN_TO_THEIR_SUBJECT, has_the_unnamed_right
from factcheck.language import kinds
from factcheck.language.deed_words import Sense
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.catalogue import events_proving, row_cache

# Several people share these without doing them to one another.
_GATHERINGS = ("party", "concert")
_DONE_IN_COMPANY = (*_GATHERINGS, "attend", "travel", "arrive", "land", "leave", "flee", "join", "launch")
_ASKING = ("demand", "want", "ask")
_NO_THING = ("straw", "they", "them", "it", "you", "who", "one", "caravan", "prisoner")
_TAKE_A_SIDE = ("propose",)


class Parts(NamedTuple):
    """The tokens that name somebody on each side."""

    doers: list[Token]
    sufferers: list[Token]
    others: list[Token]


def parts_of(claim: Claim, predicate: Predicate, sense: Sense) -> Parts:
    doers, sufferers, others = predicate.sides(sense)
    undirected = [token for each in others if not each.list_members for token in _named_in(claim, [each])]
    undirected += _named_in(claim, [each for each in others if each.list_members])
    parts = Parts(_named_in(claim, doers), _named_in(claim, sufferers), undirected)
    bearers = claim.references.bearers
    named = NOBODY.union(*(bearers[each] for side in parts for each in side if not each.possessive))
    # "Ada shot from her window" does not shoot Ada.
    idle = {each for side in parts for each in side if each.possessive and bearers[each] & named}
    idle -= {each.owner for each in predicate.by if each.owner and each.owner.kind == "person"}
    return Parts(*([each for each in side if each not in idle] for side in parts))


def _named_in(claim: Claim, phrases: list[NounPhrase]) -> list[Token]:
    """Those who fill a side. A direct object shuts out the rest, and a person shuts out the owner of a thing."""
    references = claim.references
    # "The raider who killed him was Farah".
    phrases = [each.describes if each.describes and each.describes.is_name else each for each in phrases]
    people = [each for each in phrases if each.head in references.bearers and not each.head.possessive]
    if any(one.head not in references.bearers for each in people for one in each.list_members):
        # In a list that is partly of things, all but the names are matched as things.
        return [each.head for each in people if each.is_name]
    if people:
        return [each.head for each in [each for each in people if each.is_direct] or people]
    owned = (each for each in phrases if each.governor != "with" or each.is_direct)
    return [token for each in owned if (token := references.party(each))]


class Casting:
    """One wording of a deed, held against one act of one receipt."""

    def __init__(self, claim: Claim, predicate: Predicate, sense: Sense, receipt: Receipt, act: ProvedAct) -> None:
        self._claim, self._predicate, self._sense, self._receipt, self._act = claim, predicate, sense, receipt, act
        self._bearers = claim.references.bearers

    def confirmed(self, said: Parts) -> tuple[Parts, list[Token]] | None:
        """A reading that the act bears out for at least one name of each side, and the names that it does so for."""
        act = self._act
        is_a_ransom = self._receipt.record.topic == "ransom" and act.deed.removeprefix(VERB) in _ASKING
        if is_a_ransom and self._predicate.voice == "active" and any(each.is_mention for each in said.doers):
            # The only pawn in a ransom note is the hostage.
            return None
        if self._takes_the_place_of_a_thing(said):
            return None
        confirm = self._mutually if act.mutual else self._from_one_to_another if act.directed else self._alone
        for parts in self._readings(said):
            found = confirm(parts)
            if found is not None and has_the_unnamed_right(
                self._claim, self._predicate, self._sense, self._receipt, act
            ):
                return parts, found
        return None

    def _takes_the_place_of_a_thing(self, said: Parts) -> bool:
        """That "the fish escaped" or "his certainty fell" does not show that he did."""
        act = self._act
        if act.deed not in self._receipt.only_read:
            return False
        is_done_to_them = act.directed and not said.doers
        nouns = act.sufferer_nouns if is_done_to_them else act.doer_nouns
        if not nouns or not nouns.isdisjoint(_NO_THING) or "self" in self._receipt.words:
            return False
        names = (each for each in said.doers or said.sufferers if each.is_mention and not each.possessive)
        pawns = (self._claim.pawns(self._bearers[each]) for each in names)
        return any(not any(is_of_kind(pawn, noun) for pawn in bearers for noun in nouns) for bearers in pawns)

    def _readings(self, parts: Parts) -> Iterator[Parts]:
        predicate, act = self._predicate, self._act
        has_no_object = predicate.head.is_verb and not parts.sufferers and not self._sense.direction
        if act.deed in HAPPEN_TO_THEIR_SUBJECT and has_no_object and act.directed:
            parts = Parts([], parts.doers, parts.others)
        if parts.doers == parts.sufferers and "self" in self._receipt.words:
            # "The tortoise tamed herself".
            parts = Parts([], parts.doers, parts.others)
        if not self._makes_somebody_the_cause(parts):
            yield parts
        if act.deed in _DONE_IN_COMPANY and (companions := _named_in(self._claim, predicate.partners)):
            # "Ada went with Bo" may be two companions, each with a record.
            yield Parts([*parts.doers, *companions], [each for each in parts.sufferers if each not in companions], [])

    def _makes_somebody_the_cause(self, parts: Parts) -> bool:
        """ "The plague claimed Bo" needs only his death. A pawn may lose someone so, and nothing more."""
        act, predicate = self._act, self._predicate
        if act.directed or self._sense[1:3] != ("verb", "<") or predicate.head.lemma == "lose":
            return False
        causes = predicate.sides(self._sense).sufferers
        if act.deed == "maim" and self._is_by_whom_the_account_names(parts.sufferers):
            return False
        is_a_creature = any(each.is_someone for each in causes)
        is_ours = any(each.head.lemma in kinds.HOME and each.is_direct for each in causes)
        return (
            bool(parts.sufferers)
            or (is_ours and act.deed == "die")
            or (is_a_creature and act.deed == "die" and not act.is_open)
        )

    def _is_by_whom_the_account_names(self, causes: list[Token]) -> bool:
        others = [each for each in self._receipt.namesakes.values() if each.isdisjoint(self._act.doers)]
        return len(others) == 1 and all(self._bearers[each] & others[0] for each in causes)

    def _in_slot(self, tokens: list[Token], slot: frozenset[str], opposite: frozenset[str] = NOBODY) -> list[Token]:
        if slot or not self._act.is_open:
            return [each for each in tokens if self._bearers[each] & slot]
        # The notice does not say who it was. It may say "a caribou", and not which.
        # A tale of the same occasion may.
        twins = (each for each in self._claim.receipts if each.record.occasion == self._receipt.record.occasion)
        possible = self._receipt.cast.union(*(each.cast for each in twins)) - opposite
        unopposed = (each for each in tokens if not self._bearers[each] <= opposite)
        return [each for each in unopposed if self._bearers[each] & possible or self._is_the_letters_word(each)]

    def _known_only_by_kind(self, doers: list[Token]) -> list[Token]:
        """One record may have the elk on file, and the next only "an elk"."""
        return [each for each in doers if each.is_noun and not self._act.doers and each.lemma in self._act.doer_nouns]

    def _is_the_letters_word(self, noun: Token) -> bool:
        """Whoever the story calls "the raiders", they are those who "are fleeing"."""
        is_the_enemy = noun.tag == "plural" and (noun.lemma in kinds.ENEMIES or noun.lemma == "attacker")
        is_of_ours = self._act.deed == "flee" and not self._receipt.words.isdisjoint(("friendly", "colonist"))
        is_their_coming = self._act.deed in ("arrive", "land") and self._receipt.proves("raid")
        is_theirs = is_their_coming or (self._act.deed in ("flee", "kidnap") and not is_of_ours)
        return noun.lemma in self._receipt.words or (is_the_enemy and is_theirs)

    def _alone(self, parts: Parts) -> list[Token] | None:
        """Whoever else is named is a bystander, for `joining.py` to place."""
        act, predicate = self._act, self._predicate
        everyone = [each for side in parts for each in side]
        if not act.doers and act.deed in _TAKE_A_SIDE and parts.doers:
            # The letter that a marriage is on does not say who asked whom.
            return None
        is_by_a_pawn = any(each.is_mention and not each.possessive for each in parts.doers)
        is_to_a_pawn = predicate.head.is_verb and any(each.head.is_mention for each in predicate.acted_on)
        if not act.doers and not act.is_open:
            return None if is_to_a_pawn or any(each.is_mention for each in parts.doers) else everyone
        if not act.doers and is_by_a_pawn and is_to_a_pawn and not self._sense.direction:
            # A raid's letter may name a raider and his son, and not say that one attacked the other.
            return None
        if act.deed == "art" and "depict" in self._receipt.words and parts.sufferers:
            shown = frozenset(self._receipt.record.pawn_ids) - act.doers or act.doers
            is_right = all(self._bearers[each] & act.doers for each in parts.doers)
            return everyone if is_right and all(self._bearers[each] & shown for each in parts.sufferers) else None
        if self._names_whom_the_record_does_not(parts):
            return None
        # "Bo died at the hands of Ada".
        is_the_subjects = act.deed == "die" and predicate.voice == "passive" and not self._sense.direction
        principals = (parts.sufferers if is_the_subjects else parts.doers) or parts.sufferers or parts.others
        found = self._in_slot(principals, act.doers)
        return [*found, *(each for each in everyone if each not in principals)] if found or not principals else None

    def _names_whom_the_record_does_not(self, parts: Parts) -> bool:
        """A record that Cy killed somebody does not show that he killed whoever else it names."""
        predicate, act = self._predicate, self._act
        acted_on = [each.head for each in predicate.acted_on if each.is_name]
        if act.is_open or not predicate.head.is_verb or not any(each in acted_on for each in parts.sufferers):
            return False
        # "Bo was laid low" tells only of Bo.
        return _is_done_to_somebody(act.deed) or (predicate.voice == "active" and act.deed not in _DONE_IN_COMPANY)

    def _from_one_to_another(self, parts: Parts) -> list[Token] | None:
        act = self._act
        has_both_sides = bool(parts.doers and parts.sufferers)
        if has_both_sides and not (act.doers or act.sufferers):
            # The record names both, and does not say which way it went.
            return None
        found = (
            self._in_slot(parts.doers, act.doers, act.sufferers) or self._known_only_by_kind(parts.doers),
            self._in_slot(parts.sufferers, act.sufferers, act.doers),
            parts.others if has_both_sides else self._in_slot(parts.others, NOBODY if act.is_open else act.everyone),
        )
        is_each_side_met = all(side or not said for said, side in zip(parts, found, strict=True))
        return [token for side in found for token in side] if is_each_side_met else None

    def _mutually(self, parts: Parts) -> list[Token] | None:
        act, predicate = self._act, self._predicate
        if predicate.begun and len(parts.doers) == 1 and not act.is_open and not self._in_slot(parts.doers, act.doers):
            return None
        pair = frozenset(self._receipt.cast) if act.is_open and len(act.everyone) < 2 else act.everyone
        partners = [each for each in parts.others if any(each is one.head for one in predicate.partners)]
        said = [parts.doers, parts.sufferers, partners, [each for each in parts.others if each not in partners]]
        sides = [self._in_slot(side, pair) for side in said if side]
        found = [token for side in sides for token in side]
        # "Ada and Bo chatted" says that they did so with each other.
        is_a_couple = any(side[1:] for side in said) and not predicate.severally and act.deed not in _GATHERINGS
        has_two = len(pair & NOBODY.union(*(self._bearers[each] for each in found))) > 1
        return found if all(sides) and (has_two or not (sides[1:] or is_a_couple)) else None


@row_cache
def _is_done_to_somebody(deed: str) -> bool:
    return deed.startswith(VERB) or any(act.sufferer for act in events_proving(deed).values())
