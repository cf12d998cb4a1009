"""Works out whom each name, pronoun and description stands for."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from factcheck.claim import Claim
from factcheck.evidence.backing import is_a_kind_of, stand_ins
from factcheck.evidence.receipt import NOBODY
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token, words_in
from studio_schemas.catalogue.deeds import KINSHIP
from studio_schemas.catalogue.words.things import AGES, BEINGS
from studio_schemas.pawn import Pawn

SENTENCES_OF_REACH = 4
_RESULTS = ("making", "leaving", "earning", "giving", "costing")
_NEVER_REFLEXIVE = ("behind", "around", "near", "beside")
_NOBODY_ELSES = ("mouth", "tongue", "birthday", "luck", "move", "foot", "feet")
Bearers = frozenset[str]


class References:
    def __init__(self, claim: Claim) -> None:
        self._claim = claim
        # For each name and pronoun, and each noun that can only be somebody in the receipts. It may be nobody.
        self.bearers: dict[Token, Bearers] = {}
        # For a pronoun that reads as somebody who is not in the receipts: who that is.
        self.strays: dict[Token, Bearers] = {}
        # For a "he" or "she" that is not the latest subject: who that subject was.
        self.turned_from: dict[Token, Bearers] = {}
        self.subjects: list[Bearers] = []
        self.named: list[Bearers] = []
        placed = [(token, clause) for clause in claim.clauses for token in clause.tokens]
        for token, clause in sorted(placed, key=lambda pair: pair[0].start):
            self._resolve(token, clause)

    def of(self, phrase: NounPhrase) -> Bearers:
        """Whom the phrase itself is, and not whose it is."""
        holder = phrase.describes or phrase
        return self.bearers.get(holder.head, NOBODY) if not holder.head.possessive else NOBODY

    def party(self, phrase: NounPhrase) -> Token | None:
        """The token that puts somebody in a deed: Ada, in "Ada" and in "Ada's knife", but not in "Ada's wife"."""
        if phrase.head in self.bearers:
            return phrase.head
        is_own = phrase.owner in self.bearers and not (phrase.is_someone and not phrase.head.part_of)
        return phrase.owner if is_own else None

    def _resolve(self, token: Token, clause: Clause) -> None:
        claim = self._claim
        if token.kind == "person":
            self.bearers[token] = token.bearers & claim.cast or token.bearers
        elif token.kind == "pronoun":
            self._resolve_pronoun(token, clause)
        elif token.kind == "quote":
            self.named += [name.bearers for name in claim.story.directory.names_in(claim.text[token.start : token.end])]
        elif token.kind == "age" and (phrase := clause.phrase_of(token)):
            # "The 18-year-old".
            if phrase.head is token and phrase.tokens[0].tag == "determiner" and not phrase.describes:
                of_that_age = frozenset(pawn.id for pawn in claim.pawns(claim.cast) if pawn.age == token.value)
                self.bearers.update({token: of_that_age} if of_that_age else {})
        elif token.is_noun and not token.part_of and (phrase := clause.phrase_of(token)):
            is_party = (phrase.head is token and not phrase.describes) or token.possessive
            if is_party and (found := self._described(token, phrase) - self._the_other_party(phrase, clause)):
                self.bearers[token] = found
        if bearers := self.bearers.get(token):
            is_subject = any(token in each.tokens for each in clause.subject) and not clause.is_subordinate
            is_subject = is_subject or (token.possessive and clause.after(token).word == "turn")
            self.named += [bearers] if is_subject or token.is_mention or len(bearers) == 1 else []
            self.subjects += [bearers] if is_subject else []

    def _the_other_party(self, phrase: NounPhrase, clause: Clause) -> Bearers:
        """In "Seven researched androids", they are not Seven. In "the raiders took Coro", they are not Coro."""
        if phrase in clause.subject and phrase.head.tag == "plural" and not any(map(_is_a_copula, clause.verbs[-1:])):
            return NOBODY.union(*(each.head.bearers for each in clause.phrases if each.is_name and each.is_direct))
        is_acted_on = phrase not in clause.subject and phrase.head.tag == "plural" and not phrase.is_definite
        names = (each.head.bearers for each in clause.subject if each.head.kind == "person" and not each.list_members)
        return NOBODY.union(*names) if is_acted_on and phrase.governor in ("", "on", "into") else NOBODY

    def _described(self, noun: Token, phrase: NounPhrase) -> Bearers:
        claim = self._claim
        pawns = claim.pawns(claim.cast)
        if any(sense.is_title for sense in noun.senses) and (holders := self.title_holders(noun, phrase)):
            return holders
        found = [pawn for pawn in pawns if is_of_kind(pawn, noun.lemma)]
        if noun.lemma in kinds.ENEMIES:
            found = [pawn for pawn in found if not came_in_peace(claim, frozenset([pawn.id]))]
        if noun.lemma in kinds.ANYBODY and noun.tag == "noun" and phrase.is_definite:
            # "The big lad" and "the old girl" may be an animal that the story is following.
            followed = NOBODY.union(*(each for subjects, _ in claim.story.named[-1:] for each in subjects))
            found += [pawn for pawn in pawns if pawn.id in followed and pawn not in found]
        # A notice may mean somebody whom it does not name: "the pirates", "a local caribou".
        is_unnamed = any(each.is_notice and noun.lemma in each.words - each.labels for each in claim.receipts)
        if is_unnamed and not any(noun.lemma in species_words(pawn) for pawn in found):
            return NOBODY
        profiles = [each for each in claim.receipts if each.is_standing_fact and noun.lemma in each.words]
        if not found and kinds.is_creature(noun.lemma) and not noun.senses:
            found = claim.pawns(pawn for each in profiles for pawn in each.record.pawn_ids[:1])
        return frozenset(pawn.id for pawn in found if kinds.gender_of(noun.lemma) in (None, pawn.gender))

    def title_holders(self, title: Token, phrase: NounPhrase | None, any_gender: bool = False) -> Bearers:
        """Everyone who is "the surgeon" or "his sister", by this line's receipts and those before it."""
        claim = self._claim
        owners = [self._owner_bearers(each) for each in self.owners_of(title, phrase)]
        found: set[str] = set()
        for sense in (sense for sense in title.senses if sense.is_title):
            # "The host" is that of the party which this line cites, if it cites one.
            own = [each for each in claim.receipts if sense.deed in each.acts and not each.is_standing_fact]
            sources = own if own and sense.deed not in KINSHIP else (*claim.receipts, *claim.story.cited)
            acts = (act for each in sources for act in each.acts.get(sense.deed, ()))
            for act in acts:
                readings = [(act.doers, act.sufferers), (act.sufferers, act.doers)]
                is_borne = act.status == "done" or (act.status == "attempted" and sense.form == "doer")
                for holders, others in readings if act.mutual else [readings[sense.form == "sufferer"]]:
                    if is_borne and (not act.directed or not owners or any(each & others for each in owners)):
                        found |= holders
        gender = (
            None if any_gender else next(filter(None, (kinds.gender_of(each.lemma) for each in title.wording)), None)
        )
        return frozenset(pawn.id for pawn in claim.pawns(found & claim.cast) if gender in (None, pawn.gender))

    def owners_of(self, title: Token, phrase: NounPhrase | None) -> list[Token]:
        """Whose it is: "Ada's brother", "the brother of Ada"."""
        if phrase is None:
            return []
        owners = [each for each in phrase.tokens if each.possessive and each.start < title.start]
        if owner := (owners[-1] if owners else phrase.owner if phrase.owner not in phrase.tokens else None):
            return [owner] if owner.is_mention or owner in self.bearers else []
        after = (each for clause in self._claim.clauses for each in clause.phrases if each.follows is phrase)
        return [each.head for each in after if each.governor in ("of", "to") and each.is_name]

    def _owner_bearers(self, owner: Token) -> Bearers:
        return self.bearers.get(owner, owner.bearers or self._claim.cast)

    def _fitting(self, candidates: Iterable[Bearers], gender: str) -> Bearers:
        """An animal with no name is "he" or "she" only to a sentence that cites it."""
        claim = self._claim
        pawns = [pawn for bearers in candidates for pawn in claim.pawns(bearers) if pawn.gender == gender]
        return frozenset(pawn.id for pawn in pawns if pawn.named or pawn.id in claim.cast)

    def _resolve_pronoun(self, pronoun: Token, clause: Clause) -> None:
        claim = self._claim
        gender = words.GENDERED_PRONOUNS[pronoun.word]
        is_subject = pronoun.word in ("he", "she")
        later = [each.bearers for each in claim.tokens if each.kind == "person" and each.start > pronoun.start]
        others = self._others_in(clause, pronoun)
        earlier = claim.story.named[-SENTENCES_OF_REACH:][::-1]
        if is_subject:
            tiers = [self.subjects, *([earlier[0][0]] if earlier and not self.subjects else []), self.named]
            tiers += [tier for pair in earlier for tier in pair]
        else:
            ahead = later if pronoun.possessive and not self.named else []
            tiers = [[*self.named, *ahead, *(earlier[0][1] if earlier else [])], *(named for _, named in earlier)]
        complement = clause.after(clause.after(pronoun))
        if clause.after(pronoun).lemma == "be" and complement.kind == "person" and not complement.possessive:
            # "He was Lambor".
            tiers, others = [later[:1]], NOBODY
        if clause.before(pronoun).lemma == "name" and clause.after(pronoun).kind == "person":
            # "Named her Samson".
            tiers, others = [later[:1]], NOBODY
        owner = self._loser_of_the_part(pronoun, clause) or self._first_of_the_pair(pronoun, clause)
        if owner := owner or self._stressed_by(pronoun, clause):
            tiers = [[owner]]
        elif self._is_the_subjects(pronoun, clause):
            tiers = [[self.of(each) or each.head.bearers for each in clause.subject]]
        fitting = [found for tier in tiers if (found := self._fitting(tier, gender) - others)]
        if not fitting and not owner and (not any(self.named) or others) and not (earlier and is_subject):
            people = [frozenset([pawn.id]) for pawn in claim.pawns(claim.cast) if pawn.named]
            fitting = [self._fitting(later or people, gender) - others]
        found = fitting[0] if fitting else NOBODY
        is_free = not (owner or self._is_the_subjects(pronoun, clause))
        if found and is_free and not any(pawn.named for pawn in claim.pawns(found)):
            # "A goose wounded Bo before he killed it".
            found |= self._fitting(self.named, gender) - others
        if found and is_free:
            found |= self._fitting(self._in_view(pronoun), gender) - others
        if found and found.isdisjoint(claim.cast) and is_free:
            # What the line says of them leaves a reader in no doubt which of those just named is meant.
            found = (
                self._fitting((each for _, named in earlier for each in named), gender) & claim.cast - others or found
            )
        self.bearers[pronoun] = found & claim.cast if claim.receipts else found
        if not self.bearers[pronoun]:
            del self.bearers[pronoun]
            self.strays[pronoun] = found
            return
        followed = next((each for each in (self.subjects, *(pair[0] for pair in earlier)) if each), [])
        if is_subject and followed and self.bearers[pronoun].isdisjoint(NOBODY.union(*followed)):
            self.turned_from[pronoun] = followed[-1]

    def _loser_of_the_part(self, pronoun: Token, clause: Clause) -> Bearers:
        """In "it cost Birk his finger", it is Birk's."""
        phrase, before = clause.phrase_of(pronoun), clause.before(pronoun)
        is_of_the_body = phrase is not None and kinds.field_of(phrase.head.lemma, "noun") == "body"
        return self.bearers.get(before, NOBODY) if pronoun.possessive and is_of_the_body else NOBODY

    def _stressed_by(self, pronoun: Token, clause: Clause) -> Bearers:
        """In "hit by Ada herself" it is Ada. In "spoke to Ada himself" it may be the subject too."""
        name = clause.before(pronoun)
        phrase = clause.phrase_of(name)
        if not (self._claim.written(pronoun).endswith("self") and name.kind == "person" and phrase and phrase.governor):
            return NOBODY
        subject = [] if phrase.governor == "by" else clause.subject
        return self.bearers.get(name, NOBODY).union(*map(self.of, subject))

    def _first_of_the_pair(self, pronoun: Token, clause: Clause) -> Bearers:
        """In "Bo and his wife landed", she is Bo's. In "as for Bo, he left", he is Bo."""
        link = clause.before(pronoun)
        name = clause.before(link)
        if link.word == "," and self._claim.text[: name.start].lower().endswith("as for "):
            return self.bearers.get(name, NOBODY)
        is_paired = pronoun.possessive and link.word == "and" and name.kind == "person"
        is_the_subject = any(each.head is name for each in clause.subject)
        return self.bearers.get(name, NOBODY) if is_paired and is_the_subject else NOBODY

    def _in_view(self, pronoun: Token) -> list[Bearers]:
        """Whom else a reader has in mind: the story's hero if just named, or the "him" of a moment ago."""
        story = self._claim.story
        lately = NOBODY.union(*(each for _, named in story.named[-1 - pronoun.possessive :] for each in named))
        subjects = Counter(each for subjects, _ in story.named for each in subjects if len(each) == 1)
        heroes = [each for _, named in story.named[:1] for each in named[:1]] + [
            each for each, _ in subjects.most_common(1)
        ]
        is_in_a_new_line = not self.subjects or pronoun.possessive
        pronouns = [bearers for token, bearers in self.bearers.items() if token.kind == "pronoun"]
        return [*pronouns, *(each & lately for each in heroes if is_in_a_new_line)]

    def _others_in(self, clause: Clause, pronoun: Token) -> Bearers:
        """In "Ada hit her", she is not Ada."""
        # In "Ada, with the things she could trade", she opens a clause that has no link.
        is_a_new_subject = pronoun.word in ("he", "she") and all(each.head is not pronoun for each in clause.subject)
        if pronoun.possessive or pronoun.word.endswith(("self", "hers")) or is_a_new_subject:
            return NOBODY
        names = [each for each in (*clause.phrases, *clause.subject) if each.is_name and each.head is not pronoun]
        # In "..., making her a psycaster", it is not she who makes.
        is_a_result = not clause.has_own_subject and any(each.word in _RESULTS for each in clause.verbs[:1])
        # "Waited for Bo to bury her", "with three breaks behind him".
        is_anothers = any(each.governor == "for" and clause.after(each.head).word == "to" for each in names)
        is_beside = clause.before(pronoun).word in _NEVER_REFLEXIVE
        if is_a_result or is_anothers or is_beside or (clause.verbs[1:] and not clause.verbs[0].is_auxiliary):
            names = [each for each in names if each not in clause.subject]
        known = [self.bearers.get(each.head, each.head.bearers & self._claim.cast) for each in names]
        return NOBODY.union(*(each for each in known if len(each) == 1))

    def _is_the_subjects(self, pronoun: Token, clause: Clause) -> bool:
        """ "Herself", "with his knife", "in his leg", "one of her own"."""
        if not any((each.is_name or self.of(each)) and each.head is not pronoun for each in clause.subject):
            return False
        following = clause.after(pronoun)
        phrase = clause.phrase_of(pronoun)
        if phrase and phrase.describes in clause.subject:
            # "His own son, Bo, did it".
            return False
        is_instrument = phrase is not None and phrase.governor == "with" and not phrase.is_someone
        is_active = not any(each.voice == "passive" for each in clause.predicates)
        is_alone = all(each in clause.subject for each in clause.phrases if each.is_someone and each is not phrase)
        is_where_it_hurts = (
            phrase is not None
            and phrase.governor in ("in", "on")
            and kinds.field_of(phrase.head.lemma, "noun") == "body"
        )
        is_in_a_phrase = any(
            head.wording[1:] and head.start < pronoun.start < head.wording[-1].start and _has_its_parties(each, pronoun)
            for each in clause.predicates
            for head in [each.head]
        )
        if clause.before(pronoun).word == "of" and following.lemma == "tongue":
            # "Got the rough side of her tongue".
            return False
        is_own = (
            following.word == "own"
            or is_in_a_phrase
            or (is_alone and is_active and following.lemma in _NOBODY_ELSES)
            or (is_alone and clause.before(pronoun).lemma == "lose")
            or (is_instrument and is_active)
            or (is_where_it_hurts and is_alone)
        )
        return pronoun.word.endswith("self") or (pronoun.possessive and is_own)


def _is_a_copula(verb: Token) -> bool:
    return verb.lemma in words.COPULAS or verb.lemma == "include"


def _has_its_parties(predicate: Predicate, pronoun: Token) -> bool:
    """In "tried his luck with Ada" the luck is the subject's, as Ada is the other party. In "broke her heart" not."""
    others = [each for each in predicate.objects + predicate.partners if each.is_name and each.head is not pronoun]
    # In "sent him to meet his maker", it is his.
    comes_after = any(each.is_direct and each.start < pronoun.start for each in others)
    if predicate.voice == "active" and not others and all(sense.direction == "<" for sense in predicate.senses):
        # "Got a flea in his ear".
        return bool(predicate.senses) and predicate.head.lemma in words.TAKING_VERBS
    is_plain = not any(sense.direction for sense in predicate.senses)
    return predicate.voice == "active" and bool(others) and is_plain and not comes_after


def is_in_a_letter(claim: Claim, gender: str) -> bool:
    """A letter may say "she" of someone whom the game has not kept on file."""
    letters = [each for each in claim.receipts or claim.story.cited if each.is_notice]
    if letters and not any(each.record.pawns for each in claim.receipts):
        letters += [each for each in claim.story.all_cited if each.is_notice and each not in letters]
    unlinked = [each for each in letters if not each.record.pawns]
    if any(each.own_names or each.proves("birth", "pregnant") for each in unlinked):
        return gender == "Female" and any(each.proves("birth", "pregnant") for each in letters)
    return any(
        gender in (words.GENDERED_PRONOUNS.get(word), kinds.gender_of(word))
        for each in unlinked
        for word in each.written
    )


def is_a_family(claim: Claim, noun: Token) -> bool:
    """ "The Vosses", where the receipts have two of that surname."""
    forms = {noun.word.removesuffix(ending) for ending in ("s", "es")} - {noun.word}
    return sum(pawn.name.lower().rpartition(" ")[2] in forms for pawn in claim.pawns(claim.cast)) > 1


def fought_against_us(claim: Claim, people: Bearers) -> bool:
    """Somebody who traded blows with a colonist on the day of a raid, after being kidnapped or before joining."""
    cited = claim.receipts_with_the_storys
    taken = [each.tick for each in cited for act in each.acts.get("kidnap", ()) if people & act.sufferers]
    joined = max((pawn.origin.day or 0 for pawn in claim.pawns(people) if pawn.origin), default=0)
    raids = {
        each.day for each in cited if each.proves("raid") and (each.day < joined or (taken and each.tick > min(taken)))
    }
    blows = [act for each in cited if each.day in raids for act in each.acts.get("attack", ()) if people & act.everyone]
    return any(pawn.ever_colonist for act in blows for pawn in claim.pawns(act.everyone - people))


def came_in_peace(claim: Claim, people: Bearers) -> bool:
    theirs = [each for each in claim.receipts_with_the_storys if people & each.cast]
    return any(each.proves("trade", "lodge") for each in theirs) and not any(each.proves("threat") for each in theirs)


def species_words(pawn: Pawn) -> frozenset[str]:
    return _words_of_a_kind(pawn.species or "") | _words_of_a_kind("" if pawn.named else pawn.name)


@lru_cache(maxsize=4096)
def _words_of_a_kind(label: str) -> frozenset[str]:
    own = [word for word in words_in(label) if word.isalpha()]
    return frozenset([*own, "".join(own)]) - {"", "human"}


def is_of_kind(pawn: Pawn, noun: str) -> bool:
    """Whether the pawn's own entry makes it a "colonist", an "android", a "beast" or a "woman"."""
    if noun in kinds.COLONISTS:
        return pawn.humanlike and pawn.ever_colonist
    if noun == "founder":
        return pawn.origin is not None and pawn.origin.how == noun
    if noun == pawn.status == "outsider" or noun == pawn.place == "slave":
        return True
    if noun in kinds.OUTSIDERS:
        if noun in kinds.BANDITS and pawn.being == "animal":
            return False
        return not pawn.ever_colonist or bool(pawn.origin and pawn.origin.how == "recruit")
    if noun in kinds.CREATURES or noun in kinds.ANYBODY:
        return pawn.humanlike == (noun in kinds.ANYBODY)
    if noun in AGES and pawn.humanlike:
        return pawn.age is None or AGES[noun][0] <= pawn.age <= AGES[noun][1]
    own = species_words(pawn)
    if noun in BEINGS.get(pawn.being or "", "").split():
        return True
    if noun in ("mechanoid", "mech") and pawn.being == "machine" and not (pawn.humanlike or pawn.named):
        return True
    is_broader = not pawn.humanlike and any(is_a_kind_of(word, noun) for word in own)
    return is_broader or not own.isdisjoint(stand_ins(noun, "noun"))
