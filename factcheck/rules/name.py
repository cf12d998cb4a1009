"""Everyone and everywhere that a claim names is in its receipts."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.directory import is_in_title_case, opens_sentence
from factcheck.evidence.backing import backs
from factcheck.evidence.references import is_a_family, is_in_a_letter
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.tokens import Token, at
from studio_schemas.names import fold

HOUSE_RULE = "Name only those whom the sentence's own receipts name. That goes for factions and animals too."
_ALWAYS_CAPITALS = frozenset({"i", "day", "days", "tattler", "mr", "mrs", "ms", "miss", "dr", "ok", "tv"})
_DONE_TO_PEOPLE = ("kill", "wound", "shoot", "stab", "insult", "slight", "marry", "dump", "capture", "recruit", "bury")
_BEFORE_A_NOUN = ("determiner", "adjective", "owner")
_THE_PAIR = ("they", "pair", "couple", "duo", "twosome", "both", "two")
SENTENCES_OF_REACH = 3


def check(claim: Claim) -> Iterator[Fault]:
    directory = claim.story.directory
    # A count is a receipt too, and may well name someone who has no record of the kind.
    is_counted = any(
        support.tally and (support.tally.question or not support.tally.holds) for support in claim.supports
    )
    for index, token in enumerate(claim.tokens):
        if token.kind == "person" and not token.bearers:
            yield Fault(
                [token], f"Nobody on file is called {claim.quote([token])}.", "Use a name that a receipt gives."
            )
        elif token.kind in ("person", "place") and not token.bearers & (claim.cast | directory.home_names):
            if token.kind == "place" or not is_counted:
                yield _absent(claim, token)
        elif is_unknown_name(claim, index) and not (
            is_a_family(claim, token) or any(backs(receipt, token) for receipt in claim.receipts)
        ):
            reason = f"{claim.quote([token])} reads as a name, and no receipt holds it."
            yield Fault([token], reason, "Name only those whom the cited records name.")
    yield from _check_numbered_names(claim)
    for pronoun, found in claim.references.strays.items():
        if found and not is_in_a_letter(claim, words.GENDERED_PRONOUNS[pronoun.word]):
            reason = f"reads as {claim.pawns(found)[0].short_name}, who is not in the cited records"
            yield Fault([pronoun], f"{claim.quote([pronoun])} {reason}.", "Use the name, or cite a record of theirs.")
    for support in claim.supports:
        yield from _check_the_pair(claim, support)
        yield from _check_lists(claim, support)


def _check_numbered_names(claim: Claim) -> Iterator[Fault]:
    """ "Goat doe 2" is not "Goat doe 3"."""
    stems = {fold(name).rpartition(" ")[0] for each in claim.receipts for name in each.own_names}
    named = (fold(pawn.name).rpartition(" ") for pawn in claim.pawns(claim.cast))
    stems |= {stem for stem, _, number in named if stem and number.isdigit()}
    for number in (each for each in claim.tokens if each.kind == "number" and claim.written(each).isdigit()):
        if fold(claim.text[: number.start]).rstrip().endswith(tuple(stems)):
            yield Fault([number], f"No receipt has this one. {claim.what_they_say()}", "Use the record's own name.")


def is_unknown_name(claim: Claim, index: int) -> bool:
    token, text = claim.tokens[index], claim.text
    if token.kind != "word" or text[token.start].islower():
        return False
    written = text[token.start : token.end]
    if token.word in _ALWAYS_CAPITALS or not written[0].isalpha():
        return False
    if fold(written).partition("'")[0] != token.word:
        return False
    titles = [sense.deed for sense in token.senses if sense.is_title]
    is_earned = claim.kind == "headline" and any(each.proves(*titles) for each in claim.receipts)
    if is_earned or (titles and at(claim.tokens, index - 1).tag in _BEFORE_A_NOUN):
        # "Our Romeo".
        return False
    is_capital_anyway = is_in_title_case(text) or opens_sentence(text, token.start)
    if not words.is_english(token.word):
        # In a headline, a coinage is not a name unless it stands where one would.
        return not is_capital_anyway or not written.isascii() or (token.tag == "noun" and _stands_alone(claim, token))
    if not is_capital_anyway:
        return not written.isupper() and not (token.hyphenated or token.literal)
    return token.tag == "noun" and not token.senses and _stands_where_a_person_would(claim, index)


def _stands_alone(claim: Claim, token: Token) -> bool:
    phrases = (phrase for clause in claim.clauses for phrase in clause.phrases if clause.verbs or phrase.describes)
    return token.possessive or any(
        phrase.tokens[-1] is token and phrase.tokens[0].tag != "determiner" for phrase in phrases
    )


def _stands_where_a_person_would(claim: Claim, index: int) -> bool:
    """ "Mark insulted Bo", "BO SHOOTS GRACE"."""
    token = claim.tokens[index]
    if at(claim.tokens, index - 1).kind == "person" and kinds.is_harmless(token):
        return False
    if kinds.is_creature(token.lemma) or any(backs(receipt, token) for receipt in claim.receipts):
        return False
    for predicate in (each for clause in claim.clauses for each in clause.predicates):
        is_personal = predicate.head.is_verb and any(
            each.deed in _DONE_TO_PEOPLE and not each.vague for each in predicate.senses
        )
        for phrase in (*predicate.subject, *predicate.objects) if is_personal else ():
            if phrase.tokens == [token] and not phrase.preposition and any(each.is_name for each in predicate.parties):
                return True
    return not index and at(claim.tokens, 1).word == "and" and at(claim.tokens, 2).kind == "person"


def _absent(claim: Claim, token: Token) -> Fault:
    held = [pawn.short_name for pawn in claim.pawns(claim.cast) if pawn.named][:6]
    reason = f"{claim.quote([token])} is not in the cited records. They name {', '.join(held) or 'nobody'}."
    return Fault([token], reason, "Cite a record that names them, or leave the name out.")


def _check_the_pair(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "They" and "the pair" are the people whom the story has just named."""
    subject = support.clause.subject
    if len(subject) != 1 or subject[0].head.word not in _THE_PAIR:
        return
    lately = [
        *claim.references.named,
        *(each for _, named in claim.story.named[-SENTENCES_OF_REACH:] for each in named),
    ]
    known = {pawn.id for bearers in lately for pawn in claim.pawns(bearers) if pawn.named}
    strangers = [
        [pawn.short_name for pawn in claim.pawns(act.everyone) if pawn.named and pawn.id not in known]
        for match in support.deeds
        for receipt, act in match.acts.items()
        if act.mutual and receipt in support.witnesses
    ]
    if len(known) > 1 and strangers and all(strangers):
        reason = f"reads as those just named, and the receipt is about {' and '.join(strangers[0])}"
        yield Fault(subject[0].tokens, f"{claim.quote(subject[0].tokens)} {reason}.", "Use the names.")


def _check_lists(claim: Claim, support: Support) -> Iterator[Fault]:
    """A name given twice would make one guest two."""
    for phrase in (each for each in support.clause.phrases if each.is_name and each.list_members):
        bearers = claim.references.of(phrase)
        earlier = phrase.list_members[: phrase.list_members.index(phrase)] if phrase in phrase.list_members else []
        if len(bearers) == 1 and any(each.is_name and claim.references.of(each) == bearers for each in earlier):
            yield Fault(phrase.tokens, f"{claim.quote(phrase.tokens)} is in this list already.", "Name each once.")
