"""What stands in quotation marks is in a receipt word for word, and is never put in a pawn's mouth."""

import re
from collections.abc import Iterator
from itertools import pairwise

from factcheck.claim import Claim, Fault
from factcheck.evidence.receipt import VERB
from factcheck.language import words
from factcheck.language.clauses import Clause
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token
from studio_schemas.names import fold

HOUSE_RULE = "Quote only a record, word for word, in its own language or its English, and never as a pawn's speech."
_NO_SPEECH = "This gives words to a pawn, and the records hold nobody's speech."
_AS_THE_LETTERS = "Leave it out, or say that the letter or notice says it."
_UTTERANCES = ("word", "reply", "answer", "comment", "remark", "response", "retort", "boast", "cry", "quip")
_THOUGHTS = ("verdict", "thought", "mind", "view", "opinion")
_A_THOUGHT = re.compile(r"On ([^,.“”]+)'s mind[^“]*((?:“[^”]*” ?)+)")
_REPORTING = ("say", "tell", "announce", "declare")


def check(claim: Claim) -> Iterator[Fault]:
    for token in claim.tokens:
        if token.kind == "quote" and not _is_in_a_receipt(claim, token):
            fix = "Copy the words exactly, or drop the quotation marks. The game does not keep what pawns say."
            yield Fault([token], f"No receipt holds these very words. {claim.what_they_say()}", fix)
    yield from _check_whose_thought(claim)
    for owner, noun, mark, quotation in zip(*(claim.tokens[start:] for start in range(4)), strict=False):
        if owner.is_mention and noun.lemma in _UTTERANCES and mark.word in (":", "was") and quotation.kind == "quote":
            yield Fault([noun], _NO_SPEECH, _AS_THE_LETTERS)
    for clause in claim.clauses:
        for predicate in clause.predicates:
            if _is_speech(claim, clause, predicate):
                yield Fault([predicate.head], _NO_SPEECH, _AS_THE_LETTERS)


def _check_whose_thought(claim: Claim) -> Iterator[Fault]:
    """A record of two people may quote what is on the mind of only one."""
    owners = [owner for owner, noun in pairwise(claim.tokens) if owner.possessive and noun.lemma in _THOUGHTS]
    thoughts = [found for each in claim.receipts for found in _A_THOUGHT.findall(each.record.english_text)]
    is_of_one = len(owners) == 1 and sum(each.is_mention and each.possessive for each in claim.tokens) < 2
    for quotation in (each for each in claim.tokens if each.kind == "quote" and is_of_one):
        thinkers = {name for name, said in thoughts if _plain(quotation.word) in _plain(said)}
        named = claim.pawns(claim.references.bearers.get(owners[0], frozenset()))
        if thinkers and named and thinkers.isdisjoint(pawn.short_name for pawn in named):
            yield Fault([owners[0]], f"The receipt has this on {min(thinkers)}'s mind.", "Give it to them.")


def _is_in_a_receipt(claim: Claim, quotation: Token) -> bool:
    wanted = _plain(quotation.word)
    texts = (_plain(text) for each in claim.receipts for text in {each.record.full_text, each.record.english_text})
    # Chinese and Japanese put no space between words.
    return bool(wanted.strip()) and any((wanted if wanted.isascii() else wanted.strip()) in text for text in texts)


def _plain(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", fold(text)), ""])


def _is_speech(claim: Claim, clause: Clause, predicate: Predicate) -> bool:
    verb = predicate.head
    if not verb.is_verb or verb.lemma not in words.SAYING_VERBS or verb.wording[1:] or predicate.voice == "passive":
        return False
    is_quoted_first = any(each.head.kind == "quote" for each in predicate.subject) or not predicate.subject
    speakers = predicate.objects[:1] if is_quoted_first else predicate.subject
    if not any(each.is_name for each in speakers) or (verb.tag == "base" and not predicate.subject):
        return False
    direct = [each for each in predicate.objects if not each.preposition]
    if verb.lemma == "call" and [each.head.word for each in direct[:1]] == ["it"]:
        # To call a sculpture “Dawn” is to give it that title.
        return not any(each.proves("art") for each in claim.receipts)
    if (
        verb.lemma == "call"
        and any(
            each.describes or each.tokens[0].word in ("a", "an")
            for each in clause.phrases
            if each.start > verb.start and not each.preposition
        )
        and direct
    ):
        return direct[0].is_name
    is_told = any(verb.lemma in each.words and not each.is_notice for each in claim.receipts)
    # A letter may pass on what somebody says. The other rules hold the line to its words.
    people = frozenset[str]().union(*map(claim.references.of, speakers))
    letters = (each for each in claim.receipts if each.is_notice)
    is_told = is_told or any(people & act.doers for each in letters for act in each.acts.get(f"{VERB}say", ()))
    # A title, as in "a sculpture called “Dawn”", is nobody's words.
    spoken = (each for one in claim.clauses for each in one.phrases if each.head.kind == "quote")
    return any(each.governor != "of" for each in spoken) or (verb.lemma in _REPORTING and not is_told)
