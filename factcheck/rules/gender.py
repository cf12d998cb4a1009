"""A pronoun, or a word such as "lady", fits the gender on file of the pawn whom a reader would take it for."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.references import is_in_a_letter
from factcheck.evidence.support import Support
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.tokens import Token

HOUSE_RULE = "Say he or she only where a gender is on file, and only of a pawn whom the story has just named."


def check(claim: Claim) -> Iterator[Fault]:
    for pronoun, found in claim.references.strays.items():
        if not found and not is_in_a_letter(claim, words.GENDERED_PRONOUNS[pronoun.word]):
            is_first = not any(each.kind == "person" and each.start < pronoun.start for each in claim.tokens)
            is_too_soon = claim.kind == "headline" and is_first
            reason = f"{claim.quote([pronoun])} stands for nobody, as the headline has named nobody before it."
            said = words.GENDERED_PRONOUNS[pronoun.word]
            if not is_too_soon and any(pawn.named and pawn.gender == said for pawn in claim.pawns(claim.cast)):
                reason = f"The checker cannot tell whom {claim.quote([pronoun])} stands for here."
            elif not is_too_soon:
                reason = _nobody_fits(claim, pronoun)
            yield Fault(
                [pronoun],
                reason,
                "Use the name, or the pronoun on file.",
            )
    yield from _check_orphans(claim)
    for support in claim.supports:
        yield from _check_turn(claim, support)
        for token in support.clause.tokens:
            if (
                token.is_noun
                and not token.literal
                and (gender := kinds.gender_of(token.word) or kinds.gender_of(token.lemma))
            ):
                yield from _check_noun(claim, support, token, gender)


def _check_orphans(claim: Claim) -> Iterator[Fault]:
    named: set[str] = set()
    for token in (each for each in claim.tokens if claim.story.dropped_names):
        bearers = claim.references.bearers.get(token, frozenset())
        if token.kind == "pronoun" and bearers and bearers <= claim.story.dropped_names - named:
            reason = f"{claim.quote([token])} leans on a name that the fallback used before it does not have."
            yield Fault([token], reason, "Use the name here, or keep it in that fallback.")
        named |= bearers


def _check_turn(claim: Claim, support: Support) -> Iterator[Fault]:
    """ "Ada chatted with Bo. He was back for more": to turn to the other party, the deed must tell them apart."""
    for pronoun in (each.head for each in support.clause.subject if each in support.clause.phrases):
        before = claim.references.turned_from.get(pronoun)
        is_told_apart = any(
            match.predicate.begun or (match.predicate.voice != "open" and not act.mutual)
            for match in support.deeds
            for act in match.acts.values()
        )
        turned_to = claim.references.bearers.get(pronoun, frozenset())
        acts = [act for each in support.events for act in each.acts.get(each.main_deed, ())[:1]]
        is_told_apart = is_told_apart or (bool(acts) and all(turned_to & act.doers and not act.mutual for act in acts))
        # In "she was the one who said no", the next clause does.
        is_told_apart = is_told_apart or any(each.linked_by("who") for each in _following(claim, support))
        if (
            before
            and not is_told_apart
            and not any(
                each.kind == "pronoun"
                and each.start < pronoun.start
                and claim.references.bearers.get(each) == claim.references.bearers[pronoun]
                for each in claim.tokens
            )
            and all(before & each.cast for each in support.witnesses)
            and (
                not any(each.is_notice for each in support.witnesses)
                if support.deeds
                else not (support.held or support.clause.has("also"))
            )
        ):
            name = claim.story.directory.short_name(min(before))
            yield Fault(
                [pronoun],
                f"The story is following {name}, whom {claim.quote([pronoun])} does not fit.",
                "Use the name.",
            )


def _following(claim: Claim, support: Support) -> list[Clause]:
    return [each.clause for each in claim.supports[claim.supports.index(support) + 1 :][:1] if each.deeds]


def _check_noun(claim: Claim, support: Support, noun: Token, gender: str) -> Iterator[Fault]:
    """ "The lady", "played hostess". A word for a tie has its own rule."""
    references, clause = claim.references, support.clause
    if kinds.is_tie(noun) or support.is_remark or any(noun.lemma in each.words for each in claim.receipts):
        return
    phrase = clause.phrase_of(noun)
    if noun.word == "fellow" and phrase and (phrase.head is not noun or phrase.describes):
        return
    if noun.part_of and (kinds.is_tie(noun.part_of) or noun.lemma in ("wife", "husband", "bride")):
        return
    if noun.part_of:
        # "Made an honest woman of Ada".
        is_of_another = noun.part_of.wording[-1].word == "of"
        meant = frozenset[str]().union(*map(references.of, clause.phrases if is_of_another else clause.subject))
    elif phrase and phrase.describes and not noun.possessive:
        meant = references.of(phrase)
    else:
        meant = references.title_holders(noun, phrase, any_gender=True)
    pawns = claim.pawns(meant) or [each for each in claim.pawns(claim.cast) if each.named or each.humanlike]
    pawns = pawns or claim.pawns(claim.cast)
    if not any(pawn.gender == gender for pawn in pawns) and not is_in_a_letter(claim, gender):
        yield Fault([noun], _nobody_fits(claim, noun), "Use the name.")


def _nobody_fits(claim: Claim, token: Token) -> str:
    genders = {"Male": "male", "Female": "female"}
    pawns = [pawn for pawn in claim.pawns(claim.cast) if pawn.named][:4]
    on_file = "; ".join(
        f"{pawn.short_name} is {genders.get(pawn.gender or '', 'of no gender on file')}" for pawn in pawns
    )
    return f"{claim.quote([token])} fits nobody whom it could mean here{on_file and ': '}{on_file}."
