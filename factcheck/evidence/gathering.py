"""Runs the steps that `support.py` describes over each clause of a line."""

from factcheck.claim import Claim
from factcheck.counting import counts, tallies
from factcheck.evidence import timing
from factcheck.evidence.backing import backs, is_prop, stand_ins
from factcheck.evidence.carrying_over import carry_over
from factcheck.evidence.context import ClauseContext
from factcheck.evidence.deeds import DeedMatch, match_deed
from factcheck.evidence.figures import intent_of
from factcheck.evidence.joining import join
from factcheck.evidence.receipt import VERB, Receipt
from factcheck.evidence.references import References, species_words
from factcheck.evidence.support import Gap, Support
from factcheck.evidence.weight import weigh
from factcheck.language import kinds, words
from factcheck.language.clauses import Clause
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token

_HURTS = ("cut", "gash", "slash", "stab", "burn", "scratch", "bite", "bruise")


def gather(claim: Claim) -> None:
    claim.references = References(claim)
    claim.supports = []
    for clause in claim.clauses if claim.receipts else ():
        support = Support(clause, set(claim.receipts), tally=tallies.prove(claim, clause))
        claim.supports.append(support)
        if support.is_sound:
            _hold_words(support, _match_deeds(claim, support))
        if support.is_sound:
            join(claim, support)
            _keep_to_the_ranked_event(claim, support)
        if support.is_sound:
            carry_over(claim, support)
    # A clause may take its day from a later one, so these wait until all have their deeds.
    for support in claim.supports:
        if support.is_sound:
            timing.narrow_by_time(claim, support)
        if support.is_sound:
            support.counts = counts.count_for(claim, support)


def _match_deeds(claim: Claim, support: Support) -> ClauseContext:
    clause = support.clause
    matches = [_match(claim, clause, each) for each in clause.predicates if not _names_a_thing(claim, each)]
    context = ClauseContext(claim, clause, matches)
    support.is_remark = context.is_a_remark
    support.deeds = [each for each in context.borne_out if clause.linked_by(*timing.ORDERING) or not _is_idle(each)]
    intents = [(each, intent_of(each, context)) for each in matches if each.reach != "borne out"]
    support.failed_deeds = [each for each, intent in intents if intent == "deed"]
    support.figures = [each.predicate.head for each, intent in intents if intent == "figure"]
    return context


def _match(claim: Claim, clause: Clause, predicate: Predicate) -> DeedMatch:
    match = match_deed(claim, predicate, claim.receipts)
    # "The raid" and "after they came" may be what the story has already proved.
    looks_back = clause.linked_by("after", "before", "since") or (predicate.phrase and predicate.phrase.is_definite)
    if match.reach == "no deed" and looks_back:
        earlier = match_deed(claim, predicate, claim.story.cited)
        return earlier if earlier.reach == "borne out" else match
    return match


def _names_a_thing(claim: Claim, predicate: Predicate) -> bool:
    """ "A knife" and the skill "shooting" are things, though "to knife" and "a shooting" are deeds."""
    head = predicate.head
    is_a_gerund = head.tag == "ing" and not any(each.is_someone for each in predicate.direct_objects)
    if head.tag == "base" and any(each.proves("train") and head.lemma in each.labels for each in claim.receipts):
        # "Trained him to attack".
        return any(sense.deed == "train" for each in claim.tokens if each.start < head.start for sense in each.senses)
    if head.wording[1:] or (head.is_verb and not is_a_gerund):
        return False
    is_profiled = any(each.record.kind == "profile" and head.word in each.words for each in claim.receipts)
    is_told = any(sense.deed in each.acts for sense in predicate.senses for each in claim.receipts)
    if head.word in claim.story.directory.skills and is_profiled and not is_told:
        return True
    subjects = (each for each in claim.receipts if each.record.subject and not each.proves("attack", "die", "threat"))
    is_a_thing = head.is_noun and (head.lemma in kinds.WEAPONS or head in claim.references.bearers)
    # "Plague" is a way to fall ill, and it says which illness too.
    is_a_guess = all(sense.inferred for sense in predicate.senses)
    is_a_thing = is_a_thing or (
        head.is_noun and is_a_guess and kinds.is_dangerous(head.lemma) and head.lemma not in _HURTS
    )
    return is_a_thing or any(head.word in each.labels for each in subjects)


def _is_idle(match: DeedMatch) -> bool:
    """A light word that gives nobody a part in a deed is no evidence of which record is meant."""
    predicate = match.predicate
    if predicate.negator or not kinds.is_mere_filler(predicate.head):
        return False
    return all(act.deed.startswith(VERB) for act in match.acts.values()) or (predicate.is_vague and not match.parties)


def _hold_words(support: Support, context: ClauseContext) -> None:
    claim, clause = context.claim, support.clause
    for token in clause.tokens:
        if token.kind == "place" and token.bearers & claim.cast - claim.story.directory.home_names:
            support.held[token] = {each for each in claim.receipts if backs(each, token)}
    for token in _words_left(support, context):
        weight = weigh(token, context)
        if weight == "colour" and kinds.is_harmless(token) and not _may_tell_which(token, context):
            continue
        if holders := _holders(claim, clause, token):
            (support.echoed if weight == "colour" else support.held)[token] = holders
        elif weight != "colour" and token in clause.tokens and not _is_fair(token, support, context):
            support.unheld[token] = weight
        elif weight != "colour" and (fitting := {each for each in claim.receipts if is_prop(each, token)}):
            support.echoed[token] = fitting


def _may_tell_which(token: Token, context: ClauseContext) -> bool:
    """With no deed to go by, even "sent" shows which of a summary's many records is meant."""
    is_dated = any(each.time and each.time.kind == "on" for each in context.clause.tokens)
    return context.claim.sums_up and is_dated and not context.has_a_deed and token.lemma not in words.COPULAS


def _words_left(support: Support, context: ClauseContext) -> list[Token]:
    """Those that are not part of a deed or a title, which have checks of their own."""
    clause = support.clause
    heads = [each.predicate.head for each in (*context.borne_out, *support.failed_deeds)]
    heads += [each for each in clause.tokens if each.senses and _is_a_title(context.claim, each)]
    heads += [each for each in clause.tokens if _is_an_empty_phrase(each, context)]
    heads += support.figures
    spent = {part for head in heads for part in head.wording}
    if context.proves("maim"):
        # "Lose leg" words the deed, and the record must still say which part was lost.
        spent -= {part for part in spent if part.is_noun and part.part_of}
    if context.proves("die"):
        # That somebody mourned does not show that they died "of grief".
        causes = [each.head for each in clause.phrases if each.governor in ("of", "from") and not each.follows]
        spent -= {each for each in causes if any(sense.deed == "mourn" for sense in each.senses)}
    # In "it was blood loss that carried her off", the cause goes with the deed.
    borrowed = [each.head for each in clause.subject if clause.is_relative and each not in clause.phrases]
    things = (each for each in borrowed if each.is_noun and not context.claim.references.bearers.get(each))
    tokens = [*clause.tokens, *(each for each in things if kinds.is_particular(each.lemma) or context.holds(each))]
    if support.is_remark:
        tokens = [token for phrase in clause.phrases if phrase.describes for token in phrase.tokens]
    return [token for token in tokens if token.is_content and token not in spent]


def _is_an_empty_phrase(token: Token, context: ClauseContext) -> bool:
    """The catalogue lists it as one that may assert nothing, as "break out" may, and it is not all that is told."""
    is_listed = bool(token.wording[1:]) and any(sense.vague and not sense.inferred for sense in token.senses)
    only_begins = any(sense.deed == "begin" for sense in token.senses) and not context.is_of_a_pawn
    return is_listed and (
        only_begins or not token.is_verb or not context.is_of_the_receipts or context.has_news_besides(token)
    )


def _is_a_title(claim: Claim, token: Token) -> bool:
    is_listed = any(sense.is_title for sense in token.senses)
    if token.lemma in claim.story.directory.traits and all(each.is_standing_fact for each in claim.receipts):
        # One who has fought does not have the trait "brawler" for that.
        return False
    if any(sense.deed == "backstory" for each in claim.tokens for sense in each.senses) and not kinds.is_tie(token):
        # One who has fired a shot was no "sniper by trade" for that.
        return False
    return is_listed and (kinds.is_tie(token) or bool(claim.references.title_holders(token, None, any_gender=True)))


def _holders(claim: Claim, clause: Clause, token: Token) -> set[Receipt]:
    found = {each for each in claim.receipts if backs(each, token)}
    if token.is_noun and any(token.lemma in each.words for each in found):
        # A "destroyer" is not in every letter that has "destroyed", if one has the word itself.
        found = {each for each in found if token.lemma in each.words or not _only_has_its_verb(each, token)}
    if not any(each.lemma in ("next", "queue") for each in claim.tokens):
        found = {each for each in found if token.lemma not in each.queued}
    phrase = clause.phrase_of(token)
    if token.lemma in ("foot", "hand") and phrase and phrase.is_direct and phrase.head is token:
        # A lost toe is a hurt to the foot, and not the loss of it.
        found = {each for each in found if token.lemma in each.words or not each.proves("maim")}
    if phrase and token.tag == "plural" and phrase not in clause.subject and not phrase.describes:
        found = {
            each for each in found if token in claim.references.bearers or not _is_only_their_kind(claim, each, token)
        }
    is_known = phrase is not None and (phrase.describes or (phrase in clause.subject and phrase.is_definite))
    is_known = is_known or (
        phrase is not None and phrase.is_definite and kinds.field_of(token.lemma, "noun") == "group"
    )
    return {each for each in claim.story.cited if backs(each, token)} if is_known and not found else found


def _only_has_its_verb(receipt: Receipt, noun: Token) -> bool:
    found = stand_ins(noun.word, "noun") & receipt.words
    return bool(found) and not any(words.may_be(each, "noun") for each in found)


def _is_only_their_kind(claim: Claim, receipt: Receipt, noun: Token) -> bool:
    """The record has the word only because its one pawn is such a creature."""
    subject, pawns = receipt.record.subject, claim.pawns(receipt.cast)
    is_named = receipt.is_notice or (subject is not None and noun.lemma in subject.label.lower())
    return len(pawns) == 1 and not is_named and not receipt.is_standing_fact and noun.lemma in species_words(pawns[0])


def _is_fair(token: Token, support: Support, context: ClauseContext) -> bool:
    """Whether a deed of the receipts makes the word fair. A prop may dress a deed, and not stand in for one."""
    receipts = context.claim.receipts
    if token.lemma in words.PROSPECTS and any(each.foreseen for each in receipts):
        return True
    if kinds.is_feeling(token) and context.has_a_deed:
        receipts = context.witnesses
    if token.lemma in ("cause", "reason") and any(each.causes or each.proves("die") for each in receipts):
        return True
    if token.is_noun and (kinds.is_particular(token.lemma) or kinds.field_of(token.lemma, "noun") == "artifact"):
        # Beside a blow, "knife" is the weapon, though an operation is cited too.
        receipts = context.witnesses or receipts
    phrase = support.clause.phrase_of(token)
    is_the_object = any(
        phrase in each.direct_objects for each in support.clause.predicates if each.head.lemma not in words.TAKING_VERBS
    )
    stands_in = (context.is_the_news and is_the_object) or (
        token.is_verb and not context.has_a_deed and token.tag != "ing"
    )
    stands_in = stands_in or (context.is_the_news and token.is_verb)
    return not stands_in and any(is_prop(each, token) for each in receipts)


def _keep_to_the_ranked_event(claim: Claim, support: Support) -> None:
    """All that "the first game on record was chess" says must be true of that first game."""
    tally = support.tally
    occasions = {each.record.occasion for each in claim.receipts if tally and each.tick == tally.tick}
    ranked = {each for each in claim.receipts if each.record.occasion in occasions or each.is_standing_fact}
    if tally and occasions and support.is_sound and not support.narrow(ranked):
        support.gaps.append(Gap("thing", [tally.marker], support.events))
