"""Where a word from the harmless lists does assert something after all, and so needs a receipt."""

from factcheck.claim import Claim, Support
from factcheck.language import words
from factcheck.language.clauses import governor, is_plain
from factcheck.language.numerals import VAGUE_AMOUNTS
from factcheck.language.tokens import Token, at
from studio_schemas.catalogue.deeds import KINSHIP
from studio_schemas.catalogue.words import harmless
from studio_schemas.catalogue.words.violence import VIOLENCE

_LEFT_TO_OTHER_RULES = frozenset({*VAGUE_AMOUNTS, "morethan", "lessthan", "nolonger", "oneday", *words.NEGATORS})
_OUR_OWN = ("colony", "town", "local", "home", "day", "time", "times", "lady", "gentleman", "fellow", "news")
_LIGHTEST = words.AUXILIARIES | words.stems("get give take make put go come see keep let bring seem say")
EMPTY_VERBS = words.stems(harmless.EMPTY_VERBS) | words.AUXILIARIES
_QUIET_VERBS = words.stems("ask stroll amble wander walk say tell think feel")
_EMPTY_OF_A_PAWN = frozenset(harmless.EMPTY_OF_A_PAWN.split())
_SEVERITIES = frozenset(harmless.SEVERITIES.split())
_TELLING_PARTICLES = ("away", "together", "apart", "out", "over", "off", "well", "down")


def needs_backing(claim: Claim, support: Support, index: int) -> bool:
    tokens = support.clause.tokens
    token = tokens[index]
    if token.used or token.kind not in ("word", "place", "quote") or token.word in _LEFT_TO_OTHER_RULES:
        return False
    if token.kind != "word" or token.literal or not is_plain(token):
        return True
    return (
        acts_on_a_pawn(tokens, index)
        or _stands_for_a_deed(support, index)
        or is_a_cause(support, index)
        or _is_a_verdict(tokens, index)
        or _says_which(claim, tokens, index)
        or _is_only_foreseen(claim, token)
        or (token.word in ("back", "face", "hand", "side") and _is_where_the_blow_fell(support, index))
    )


def acts_on_a_pawn(tokens: list[Token], index: int) -> bool:
    """ "Ada pushed Bo": almost any verb is a deed once it has a pawn for its object."""
    token, following = tokens[index], at(tokens, index + 1)
    is_object = (
        following.kind in ("person", "pronoun") and not following.possessive and following.word not in ("he", "she")
    )
    is_verb = token.is_verb or (token.word.endswith("s") and at(tokens, index - 1).is_mention)
    is_carried_off = token.stem == "take" and at(tokens, index + 2).kind in ("mark", "time")
    is_a_deed = token.stem not in EMPTY_VERBS or is_carried_off
    return is_verb and is_object and is_a_deed and not following.word.endswith("self")


def _stands_for_a_deed(support: Support, index: int) -> bool:
    """With no deed in the clause, whatever is said of a pawn is the news: "Bo walked away", "Bo is fine"."""
    statement, tokens = support.statement, support.clause.tokens
    token = tokens[index]
    subject = [each for each in statement.subject if each.kind in ("person", "pronoun") and not each.possessive]
    if support.deeds or not subject or token.start < subject[0].start or token.word in _EMPTY_OF_A_PAWN:
        return False
    has_thing = any(each.kind in ("word", "quote", "place") and not each.used and not is_plain(each) for each in tokens)
    if token.word in _TELLING_PARTICLES:
        return not has_thing and at(tokens, index + 1).kind in ("mark", "time")
    if token.is_verb:
        is_from_a_letter = has_thing and not all(receipt.is_structured for receipt in support.witnesses)
        is_giving = has_thing and (token.stem in words.GIVING_VERBS or token.stem in words.TAKING_VERBS)
        is_giving = is_giving and not (words.is_participle(token.word) and at(tokens, index - 1).stem == "be")
        return not (is_from_a_letter or is_giving or token.stem in _QUIET_VERBS or token.stem in EMPTY_VERBS)
    return token.word in words.ADJECTIVES and at(tokens, index + 1).kind in ("mark", "time") and not has_thing


def is_a_cause(support: Support, index: int) -> bool:
    """What someone died of, or fell ill from."""
    tokens = support.clause.tokens
    ailments = [
        each.head for each in support.deeds if any(sense.deed in ("die", "dead", "ill") for sense in each.senses)
    ]
    is_noun = tokens[index].word not in words.FUNCTION_WORDS and not tokens[index].is_modifier
    is_noun = is_noun and tokens[index].stem != "time"
    is_after = any(head.start < tokens[index].start and head.stem not in ("case", "sign", "bout") for head in ailments)
    return is_after and is_noun and governor(tokens, index) in ("from", "of") and not at(tokens, index + 1).is_mention


def _is_a_verdict(tokens: list[Token], index: int) -> bool:
    """ "The fight was short", "the attempt worked", "for another man"."""
    token, previous = tokens[index], at(tokens, index - 1)
    is_last = at(tokens, index + 1).kind == "mark"
    if token.word in ("man", "woman"):
        return previous.word in ("another", "other") or previous.possessive
    if token.word in ("worked", "managed", "passed", "ran", "held"):
        return is_last or (at(tokens, index + 1).word == "it" and at(tokens, index + 2).kind == "mark")
    is_adjective = (
        token.word in _SEVERITIES or token.word in words.DESCRIPTIVE or token.word in ("close", "hard", "off")
    )
    return is_last and is_adjective and previous.stem in words.COPULAS


def _says_which(claim: Claim, tokens: list[Token], index: int) -> bool:
    """ "A short bow", "a bulk trader", "a hauling lesson", "a serious wound"."""
    token, previous, following = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    if token.word in _SEVERITIES:
        return any(
            sense.deed in VIOLENCE and sense.deed not in ("threat", "raid") for sense in following.senses
        ) or _is_before_a_thing(claim, following)
    if token.word.endswith("ing") and any(sense.form == "noun" for sense in following.senses):
        return token.word not in words.ADJECTIVES and not previous.is_verb and not previous.is_mention
    is_compound = words.is_harmless_noun(token.word) and not (token.possessive or token.is_verb)
    is_compound = is_compound and not any(
        token.word in each for each in (_OUR_OWN, words.PREPOSITIONS, words.ADJECTIVES)
    )
    return (token.word in words.DESCRIPTIVE or is_compound) and _is_before_a_thing(claim, following)


def _is_before_a_thing(claim: Claim, following: Token) -> bool:
    is_thing = following.kind == "word" and not is_plain(following) and not following.senses and not following.is_verb
    is_kin = any(sense.deed in KINSHIP and sense.is_title for sense in following.senses)
    return (
        is_kin
        or (following.kind == "described" and not following.senses)
        or (is_thing and any(following.stem in each.stems for each in claim.receipts))
    )


def _is_only_foreseen(claim: Claim, token: Token) -> bool:
    """ "The ransom was collected", where the letter says that it will be."""
    is_told = token.is_verb and words.is_past(token.word) and token.stem not in _LIGHTEST
    return is_told and all(token.stem in receipt.foreseen for receipt in claim.receipts)


def _is_where_the_blow_fell(support: Support, index: int) -> bool:
    tokens = support.clause.tokens
    is_place = at(tokens, index - 1).opens_noun and governor(tokens, index) in ("in", "on", "to", "with")
    return is_place and any({"attack", "die", "surgery"} & receipt.facts.keys() for receipt in support.witnesses)
