"""Says what a word asserts where it stands, and so whether it needs a receipt. The rest is the writer's colour.

Each table is read from the top, and the first test that the word meets gives its weight. One that meets none is
unknown, so that a word passes only for a reason.
"""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from factcheck.evidence.context import ClauseContext
from factcheck.evidence.noun_use import NounUse
from factcheck.evidence.quality_use import QualityUse
from factcheck.evidence.verb_use import VerbUse
from factcheck.evidence.word_use import WordUse
from factcheck.language import kinds
from factcheck.language.tokens import Token

# "unknown" is a word that may or may not assert something: the checker cannot tell.
Weight = Literal["colour", "deed", "thing", "feeling", "tie", "unknown"]
Use = TypeVar("Use", bound=WordUse)
WeightTable = Sequence[tuple[Callable[[Use], bool], Weight]]

_ANY_WORD: WeightTable[WordUse] = [
    (WordUse.is_a_label, "thing"),
    (WordUse.is_a_number_in_words, "colour"),
    (WordUse.is_a_feeling, "feeling"),
]
# These only frame what a receipt holds, so they may stand where a letter's own verb would.
_FRAMING_VERBS = (VerbUse.only_gives_the_figure, VerbUse.only_reports_it, VerbUse.only_drives_them_to_it)
_VERBS: WeightTable[VerbUse] = [
    *_ANY_WORD,
    (VerbUse.echoes_a_refusal, "colour"),
    (VerbUse.ends_in_a_particle, "deed"),
    (VerbUse.may_undo_a_refusal, "unknown"),
    (VerbUse.says_that_it_goes_on, "deed"),
    (VerbUse.says_that_it_only_began, "deed"),
    (VerbUse.is_a_gift_of_ours, "deed"),
    (VerbUse.is_really_a_verdict, "unknown"),
    (VerbUse.adds_a_result, "unknown"),
    (VerbUse.is_empty, "colour"),
    (VerbUse.is_a_way_to_move, "colour"),
    (VerbUse.is_not_english, "unknown"),
    (lambda use: not use.is_harmless() and use.is_a_way_to_do_the_deed(), "unknown"),
    (VerbUse.is_what_their_trouble_did, "colour"),
    (VerbUse.brings_them_a_thing, "colour"),
    (VerbUse.has_a_pawn_for_its_object, "deed"),
    (VerbUse.only_carries_the_news, "colour"),
    (VerbUse.is_something_else_that_they_did, "unknown"),
    (VerbUse.is_harmless, "colour"),
    (VerbUse.is_done_to_a_pawn, "deed"),
    (VerbUse.is_in_a_clause_about_nothing, "colour"),
    (VerbUse.has_an_abstract_object, "colour"),
    (VerbUse.only_brings_on_a_thing, "colour"),
    (VerbUse.only_rounds_off_the_news, "colour"),
    (VerbUse.changes_something, "deed"),
]
# A verb that would be colour by its meaning may still be a claim by its place.
_MILD_VERBS: WeightTable[VerbUse] = [
    (VerbUse.does_something_to_what_is_on_record, "deed"),
    (VerbUse.stands_where_the_deed_would, "deed"),
    (VerbUse.is_all_that_was_done_to_them, "deed"),
    (VerbUse.names_the_subject, "thing"),
    (VerbUse.gives_a_purpose, "feeling"),
    (lambda use: True, "colour"),
]
_NOUNS: WeightTable[NounUse] = [
    *_ANY_WORD,
    (NounUse.says_which, "thing"),
    (NounUse.stands_for_somebody, "colour"),
    (NounUse.is_a_limb_of_their_trouble, "colour"),
    (NounUse.is_where_a_blow_fell, "thing"),
    (NounUse.is_a_cause_of_death, "thing"),
    (NounUse.displaces_the_receipts_own, "thing"),
    (NounUse.stands_for_the_means, "thing"),
    (NounUse.is_listed_beside_a_thing, "thing"),
    (NounUse.is_a_trait, "thing"),
    (NounUse.is_a_simile, "colour"),
    (NounUse.is_what_they_are_not, "colour"),
    (NounUse.adds_a_circumstance, "unknown"),
    (NounUse.is_harmless, "colour"),
    (NounUse.is_a_family_name, "colour"),
    (NounUse.only_gathers_them, "colour"),
    (NounUse.takes_the_subjects_place, "thing"),
    (NounUse.is_a_relative, "tie"),
    (NounUse.is_a_part_played, "thing"),
    (NounUse.is_a_person, "unknown"),
    (NounUse.is_dangerous, "thing"),
    (NounUse.is_a_grave_event, "deed"),
    (NounUse.is_not_english, "unknown"),
    (lambda use: use.is_in_a_clause_about_nothing() and not use.is_a_thing_of_the_past(), "colour"),
    (NounUse.is_one_of_many_kinds, "thing"),
    (NounUse.only_sums_up_the_event, "colour"),
    (NounUse.is_a_headlines_play, "colour"),
]
_QUALITIES: WeightTable[QualityUse] = [
    *_ANY_WORD,
    (QualityUse.says_how_bad_it_was, "deed"),
    (QualityUse.praises_a_high_skill, "colour"),
    (QualityUse.praises_a_skill, "thing"),
    (QualityUse.is_an_empty_adverb, "colour"),
    (QualityUse.is_a_side, "thing"),
    (QualityUse.is_a_simile, "colour"),
    (QualityUse.is_a_trait, "thing"),
    (QualityUse.only_stresses_a_figure, "colour"),
    (QualityUse.says_which, "thing"),
    (lambda use: not use.is_harmless() and use.is_a_condition(), "deed"),
    (QualityUse.is_a_verdict, "unknown"),
    (QualityUse.is_harmless, "colour"),
    (QualityUse.is_not_english, "unknown"),
    (QualityUse.is_in_a_clause_about_nothing, "colour"),
    (QualityUse.is_a_headlines_play, "colour"),
]


def weigh(token: Token, context: ClauseContext) -> Weight:
    if token.is_verb:
        use = VerbUse(token, context)
        if any(test(use) for test in _FRAMING_VERBS):
            return "colour"
        weight = _first_met(_VERBS, use)
    elif token.is_noun:
        weight = _first_met(_NOUNS, NounUse(token, context))
    else:
        weight = _first_met(_QUALITIES, QualityUse(token, context))
    is_told = token.tag == "past" and bool(context.clause.subject)
    if context.is_a_kicker and weight == "deed" and token.is_verb and not is_told and _is_airy(token):
        # "CAUSING A STIRR".
        return "colour"
    if weight == "colour" and token.is_verb:
        weight = _first_met(_MILD_VERBS, VerbUse(token, context))
    if weight == "colour" and WordUse(token, context).rewrites_a_letter():
        return "unknown"
    is_a_pun = (context.is_a_kicker or context.is_a_flourish) and not (
        kinds.field_of(token.lemma, token.part) == "person" and not context.clause.after(token).is_noun
    )
    is_a_pun = is_a_pun and (context.is_a_kicker or all(sense.vague for sense in token.senses))
    return "colour" if weight == "unknown" and is_a_pun else weight


def _is_airy(verb: Token) -> bool:
    return all(sense.vague and (sense.inferred or sense.deed not in kinds.GRAVE_DEEDS) for sense in verb.senses)


def _first_met(table: WeightTable[Use], use: Use) -> Weight:
    return next((weight for test, weight in table if test(use)), "unknown")
