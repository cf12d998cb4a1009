"""An aside is the paper thinking aloud: it names nobody, counts nothing, reports no event and tells no gossip."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.references import species_words
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.phrases import NounPhrase
from factcheck.language.tokens import Token, at
from factcheck.rules.name import is_unknown_name
from studio_schemas.catalogue.words import harmless
from studio_schemas.catalogue.words.violence import VIOLENCE

HOUSE_RULE = (
    "An aside is a question, a wish, a saying or the paper's opinion. It has no name, number or event, and says "
    "nothing of anyone whom a reader could identify, such as “the doctor”."
)
_STATES_OF_MIND = words.word_set(harmless.STATES_OF_MIND)
_OPINIONS = words.word_set(harmless.OPINIONS)
_WEIGHTY = frozenset(VIOLENCE) - {"resist", "threat", "defeat"} | {
    "insult",
    "marry",
    "dump",
    "split",
    "propose",
    "lover",
    "birth",
    "pregnant",
    "drunk",
    "engaged",
}
_POINTING = ("the", "our", "that", "this", "those", "these", "certain")
_SOMEBODY = ("someone", "somebody")
_COUPLES = ("couple", "pair", "duo", "twosome")
_SUPPOSING = ("whether", "wish", "suppose", "imagine", "hope", "let")
_AS_A_CLAIM = "Make it a claim with receipts, or give an opinion, or ask a question that takes nothing for granted."


def check(claim: Claim) -> Iterator[Fault]:
    for index, token in enumerate(claim.tokens):
        is_home = token.kind == "place" and token.bearers & claim.story.directory.home_names
        if (token.kind in ("person", "place") and not is_home) or is_unknown_name(claim, index):
            reason = f"An aside names nobody, and {claim.quote([token])} reads as a name."
            yield Fault([token], reason, "Leave the name out, or make it a claim with receipts.")
        elif _is_a_figure(claim, index):
            reason = f"An aside holds no number or date, and {claim.quote([token])} is one."
            yield Fault([token], reason, "Leave it out, or make it a claim with receipts.")
        elif token.kind == "quote" and (token.word.split()[2:] or any(each.word == "said" for each in claim.tokens)):
            yield Fault([token], "An aside quotes nobody.", "Leave the quotation out.")
    for clause in claim.clauses:
        if person := _gossip_in(claim, clause):
            reason = (
                f"An aside asserts nothing about a person, and a reader could tell who {claim.quote(person.tokens)} is."
            )
            yield Fault(person.tokens, reason, _AS_A_CLAIM)
            return
        if verb := _event_in(claim, clause):
            yield Fault([verb], f"An aside reports no event, and {claim.quote([verb])} does.", _AS_A_CLAIM)
            return


def _is_a_figure(claim: Claim, index: int) -> bool:
    token, following = claim.tokens[index], at(claim.tokens, index + 1)
    written = claim.text[token.start : token.end].lower()
    if token.time:
        is_counted = token.time.kind in ("gap", "length") and not token.time.vague and token.time.values[0] > 1
        return is_counted or "yester" in written or token.time.kind not in ("gap", "length", "hours", "ago")
    if token.word == "half":
        return at(claim.tokens, index + 2).lemma in ("colony", "town", "colonist")
    is_a_saying = token.word in ("first", "once", "one", "double", "twin") or written == "pair of"
    return (token.kind in ("number", "age") and not (is_a_saying and not _is_weighty(following))) or token.word in (
        "dozens",
        "hundreds",
        "thousands",
    )


def _is_weighty(token: Token) -> bool:
    return any(sense.deed in _WEIGHTY and not sense.vague for sense in token.senses)


def _is_asked(claim: Claim, clause: Clause) -> bool:
    ending = next(
        (each.word for each in claim.tokens if each.start > clause.tokens[-1].start and each.word in ".?!;"), ""
    )
    opens_with_its_subject = (
        clause.has_own_subject and bool(clause.verbs) and clause.subject[0].start < clause.verbs[0].start
    )
    is_tagged = (
        opens_with_its_subject
        and clause is claim.clauses[0]
        and not clause.links
        and claim.clauses[-1] is not clause
        and claim.clauses[-1].linked_by(",")
    )
    return (
        ending == "?" and not clause.linked_by("since", "after", "because") and not clause.has("now") and not is_tagged
    )


def _is_supposed(claim: Claim, clause: Clause) -> bool:
    before = [each for each in claim.tokens if each.start < clause.tokens[-1].start]
    return bool(clause.linked_by("if", "unless", "whether")) or any(
        each.lemma in _SUPPOSING and (each.is_verb or each.tag == "link") for each in before
    )


def _is_identifiable(claim: Claim, phrase: NounPhrase, token: Token) -> bool:
    """ "She", "the groom", "our doctor", "a certain android"."""
    if token.kind == "pronoun":
        return True
    is_pointed_at = any(each.word in _POINTING or each.possessive for each in phrase.tokens if each.start < token.start)
    if not token.is_noun or not is_pointed_at or token.lemma in words.THE_PAPER:
        return False
    pawns = claim.pawns({pawn for each in claim.story.all_cited for pawn in each.cast})
    is_in_the_story = any(token.lemma in species_words(pawn) for pawn in pawns) or any(
        sense.is_title and sense.deed in each.acts for sense in token.senses for each in claim.story.all_cited
    )
    is_a_person = (
        kinds.field_of(token.lemma, "noun") == "person"
        and token.tag == "noun"
        and token.lemma not in harmless.PROVERBIAL.split()
    )
    return is_in_the_story or is_a_person or token.lemma in _COUPLES


def _gossip_in(claim: Claim, clause: Clause) -> NounPhrase | None:
    for phrase in clause.phrases:
        # "The groom's mistress" takes her for granted, even in a question.
        is_loaded = kinds.is_tie(phrase.head) or _is_weighty(phrase.head) or kinds.is_grave_event(phrase.head.lemma)
        if (
            is_loaded
            and phrase.owner
            and phrase.owner is not phrase.head
            and _is_identifiable(claim, phrase, phrase.owner)
        ):
            return phrase
    finite = [each for each in clause.verbs if each.is_finite or each.tag == "base"][:1]
    people = [
        each
        for each in clause.subject
        if any(_is_identifiable(claim, each, token) for token in (each.head, each.owner) if token)
    ]
    is_loaded = any(
        _is_weighty(each) or kinds.is_tie(each) or (each.is_noun and kinds.is_grave_event(each.lemma))
        for each in clause.tokens
        if not any(each in one.tokens for one in clause.subject)
    )
    if not people and is_loaded and finite and finite[0].tag != "modal" and clause.has_own_subject:
        people = [each for each in clause.subject if each.head.word in _SOMEBODY and not _is_asked(claim, clause)]
    if not people or not (finite or clause.kind == "description") or _is_supposed(claim, clause):
        return None
    is_opinion = any(each.tag == "modal" or each.lemma in _OPINIONS for each in clause.verbs)
    is_open_question = _is_asked(claim, clause) and not clause.linked_by("why", "how")
    return (
        people[0]
        if (is_loaded and not any(each.tag == "modal" for each in clause.verbs)) or not (is_opinion or is_open_question)
        else None
    )


def _event_in(claim: Claim, clause: Clause) -> Token | None:
    verbs = clause.verbs
    if not verbs or _is_supposed(claim, clause):
        return None
    main = next((each for each in verbs if not each.is_auxiliary), verbs[-1])
    auxiliaries = verbs[: verbs.index(main)]
    is_weighty = _is_weighty(main) or any(_is_weighty(each) for each in clause.tokens if each.tag == "complement")
    if any(each.tag == "modal" for each in verbs) or at(clause.tokens, clause.tokens.index(verbs[0]) - 1).word == "to":
        return None
    is_past = (verbs[0].tag == "past" and (verbs[0].word != verbs[0].lemma or is_weighty)) or (
        verbs[0].lemma == "have" and at(verbs, 1).tag == "participle"
    )
    if _is_asked(claim, clause):
        # "Who poisoned the well?" takes the poisoning for granted.
        is_wh = any(each.is_relative for each in claim.clauses[: claim.clauses.index(clause) + 1])
        return (
            main
            if is_past
            and is_wh
            and (is_weighty or (not auxiliaries and any(_is_weighty(each) for each in clause.tokens)))
            else None
        )
    is_ours = any(each.head.lemma in words.THE_PAPER for each in clause.subject)
    if not is_past:
        is_under_way = (
            main.tag in ("ing", "participle")
            and bool(auxiliaries)
            and is_weighty
            and not is_ours
            and clause.has_own_subject
        )
        is_a_change = (
            clause.has("now") is not None
            and main.tag == "present"
            and not main.is_auxiliary
            and any(each.tokens[0].word == "the" for each in clause.subject)
        )
        is_dead = (
            is_weighty
            and main.lemma == "be"
            and any(each.tag == "complement" and (each.senses or each.part_of) for each in clause.tokens)
            and any(each.tokens[0].word in _POINTING for each in clause.subject)
        )
        return main if is_under_way or is_a_change or is_dead else None
    if main.lemma in ("be", "have"):
        is_there = any(each.head.word == "there" for each in clause.subject)
        nouns = [each for each in clause.tokens if each.is_noun and (not is_ours or is_there)]
        is_grave = any(
            _is_weighty(each) or (is_there and (each.senses or kinds.is_grave_event(each.lemma))) for each in nouns
        )
        is_done = (
            main.lemma == "have"
            and clause.has("to") is not None
            and not is_ours
            and not any(each.head.word in (*_SOMEBODY, "something", "it") for each in clause.subject)
        )
        return main if is_grave or is_weighty or is_done else None
    if (main.lemma in _STATES_OF_MIND and not main.wording[1:]) or (
        is_ours
        and not is_weighty
        and not any(each.is_noun and kinds.is_particular(each.lemma) for each in clause.tokens)
    ):
        return None
    return main if clause.subject or is_weighty else None
