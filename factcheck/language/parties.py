"""Works out, for each deed that a clause tells of, who is said to have done it and to whom."""

from dataclasses import replace

from factcheck.language import words
from factcheck.language.clauses import Clause
from factcheck.language.deed_words import Sense
from factcheck.language.ellipsis import fill_in
from factcheck.language.phrases import NounPhrase
from factcheck.language.predicates import Predicate
from factcheck.language.tokens import Token, at

_TRYING = ("try", "fail")
_REMARKS = ("rude", "slight", "insult", "kind_words")
_SAID_TO_SOMEBODY = (*_REMARKS, "woo", "propose")
_BEARING = words.word_set("be put deal cope live meet end leave wind finish escape go walk contend bear stand wake")
_COUNTING_AMONG = ("be", "include", "join")
_ANSWERS = ("reject", "accept")
_FOILING = ("stop", "foil", "thwart", "halt")
_SEVERALLY = ("both", "each", "all", "apiece", "separately", "respectively", "also", "too")


def read_predicates(clauses: list[Clause], is_headline: bool) -> None:
    previous: Clause | None = None
    for clause in clauses:
        for index, token in enumerate(clause.tokens):
            senses = [sense for sense in token.senses if not sense.is_title]
            if not token.part_of and (senses or (token.is_verb and token.is_content)):
                predicate = _predicate(clause, index, senses, is_headline, previous)
                if clause.other_subject and predicate.subject is clause.subject:
                    predicate.otherwise = replace(predicate, subject=clause.other_subject)
                elif (not clause.verbs or _adds_them_up(clause)) and (for_whom := _for_whom(predicate)):
                    # "No luck for Terry".
                    rest = [each for each in predicate.objects if each not in for_whom]
                    predicate.otherwise = replace(predicate, subject=for_whom, objects=rest, voice="open")
                predicate.foreseen |= _goes_on_foreseeing(clause, previous)
                clause.predicates.append(predicate)
        if previous:
            fill_in(clause, previous)
        previous = clause if clause.kind != "description" and not (clause.is_relative and previous) else previous


def _goes_on_foreseeing(clause: Clause, previous: Clause | None) -> bool:
    """ "They will marry and invite Bo", "she will follow him, hurling insults"."""
    has_no_tense = bool(clause.verbs) and clause.verbs[0].tag in ("base", "ing") and not clause.has_own_subject
    return has_no_tense and previous is not None and any(each.word in ("will", "would") for each in previous.verbs)


def _shares_a_passive(predicate: Predicate, clause: Clause, previous: Clause | None) -> bool:
    """ "Ada was killed and Bo kidnapped"."""
    is_bare = clause.verbs == [predicate.head] and not (predicate.objects or predicate.partners)
    is_bare = is_bare and any(each.head.kind == "person" for each in clause.subject)
    if not (is_bare and previous and previous.verbs[1:] and clause.linked_by("and")):
        return False
    is_an_answer = any(sense.deed in _ANSWERS or sense.direction for sense in predicate.senses)
    is_a_participle = words.may_be(predicate.head.word, "verb", "past") and predicate.head.word not in words.PAST_ONLY
    return is_a_participle and not is_an_answer and any(each.voice == "passive" for each in previous.predicates)


def _adds_them_up(clause: Clause) -> bool:
    """ "That makes four kills"."""
    return [each.lemma for each in clause.tokens[:2]] in (["that", "make"], ["this", "make"], ["that", "be"])


def _for_whom(predicate: Predicate) -> list[NounPhrase]:
    """Those who may have done it. "Insults for Bo" are never his own."""
    is_aimed = any(
        sense.deed in (*_REMARKS, "wound", "reject", "host") and not sense.vague for sense in predicate.senses
    )
    return [each for each in predicate.objects if each.governor == "for" and not is_aimed]


def _predicate(
    clause: Clause, index: int, senses: list[Sense], is_headline: bool, previous: Clause | None
) -> Predicate:
    head, before = clause.tokens[index], clause.tokens[:index]
    predicate = Predicate(head, senses, clause.subject, phrase=None if head.is_verb else clause.phrase_of(head))
    verbs = [token for token in before if token.is_verb and not token.part_of]
    next_verb = next((each for each in clause.verbs if each.start > head.start and _takes_objects(each, head)), None)
    end = next_verb.start if next_verb else clause.tokens[-1].end + 1
    following = [each for each in clause.phrases if head.start < each.start < end and each not in clause.subject]
    if predicate.phrase:
        _read_noun(predicate, clause, verbs, following)
    else:
        _read_verb(predicate, clause, verbs, following)
        if _is_passive(predicate, clause, verbs, is_headline, previous) or _shares_a_passive(
            predicate, clause, previous
        ):
            predicate.voice = "passive"
    _read_mood(predicate, clause, index, verbs)
    return predicate


def _takes_objects(verb: Token, head: Token) -> bool:
    """In "Cy's insult was aimed at Bo", Bo goes with the insult."""
    return not verb.part_of and (head.is_verb or any(not sense.vague for sense in verb.senses))


def _read_verb(predicate: Predicate, clause: Clause, verbs: list[Token], following: list[NounPhrase]) -> None:
    head = predicate.head
    # "Took a dig at Bo" gives one, and "took a dig from Bo" gets one.
    is_taking = head.lemma == "take" and not any(sense.direction for sense in predicate.senses)
    predicate.attach(following, ("by", "from") if is_taking and head.wording[1:] else ("by",))
    if head.tag == "participle" and [each.word for each in verbs[-2:]] in (["was", "being"], ["is", "being"]):
        # In "the final straw was being insulted", it is not the straw that was.
        predicate.subject = [each for each in predicate.subject if each.head.lemma not in ("straw", "cause", "reason")]
    if verbs and not verbs[-1].is_auxiliary:
        # In "urged Bo to flee" and "left Bo dead", the deed is Bo's.
        between = [each for each in clause.phrases if verbs[-1].start < each.start < head.start]
        # Whatever is beaten "to death" is what dies, with a name or without.
        is_a_result = head.word == "to" and any(sense.deed == "die" for sense in predicate.senses)
        between = [each for each in between if each.is_name or (is_a_result and each.is_direct and each.head.is_noun)]
        if between and (not between[-1].preposition or _is_to_do_it(between[-1], clause)):
            # Whoever "shot her dead" is not the one who is.
            predicate.otherwise = replace(predicate) if (head.is_verb or head.wording[1:]) and not is_a_result else None
            predicate.subject = between[-1].list_members or between[-1:]
    if head.word == "to" and clause.antecedent and verbs and any(sense.deed == "die" for sense in predicate.senses):
        # "Bo, whom Ada knifed to death".
        predicate.subject = list(clause.antecedent)
        return
    if turns := [
        each for each in clause.phrases if each.head.word == "turn" and each.owner and each.start < head.start
    ]:
        # "It was Ada's turn to host".
        predicate.subject = turns
    if not predicate.objects and not predicate.partners and not predicate.by:
        predicate.objects = list(clause.antecedent)
    following_word = clause.after(head)
    if following_word.word.endswith(("self", "selves")) and following_word.start > head.start and not predicate.objects:
        # "She was wounded herself" only stresses who.
        is_stressed = following_word.part_of or (head.tag == "participle" and verbs and verbs[-1].lemma == "be")
        is_stressed = is_stressed or head.lemma == "die"
        predicate.objects = list(predicate.subject) if head.is_verb and not is_stressed else []


def _is_to_do_it(name: NounPhrase, clause: Clause) -> bool:
    """Bo, in "waited for Bo to bury him"."""
    return name.governor == "for" and clause.after(name.head).word == "to"


def _is_passive(
    predicate: Predicate, clause: Clause, verbs: list[Token], is_headline: bool, previous: Clause | None
) -> bool:
    head = predicate.head
    if predicate.by and head.lemma == "take":
        return True
    if (
        not words.may_be(head.word, "verb", "past")
        or head.word in words.PAST_ONLY
        or (head.word == "gone" and not verbs)
    ):
        return False
    direct = [each for each in predicate.objects if each.is_direct]
    if (predicate.by and not any(each.is_someone for each in direct)) or (
        verbs and verbs[-1].lemma in words.PASSIVE_VERBS
    ):
        return True
    if direct or any(each.is_someone for each in predicate.objects + predicate.partners):
        return False
    if verbs:
        return verbs[-1].lemma != "have" or predicate.subject is not clause.subject
    if clause.linked_by("who", "which"):
        return False
    # "The raid left Otto dead and Jory wounded".
    is_a_result = previous is not None and any(verb.lemma == "leave" for verb in previous.verbs)
    # "Bo is dead, killed on Day 9".
    is_a_gloss = [each.word for each in clause.links] == [","] and not clause.has_own_subject
    is_after_a_state = previous is not None and (
        previous.has("dead") or [each.word for each in previous.verbs] == ["is"]
    )
    is_a_result = is_a_result or bool(is_a_gloss and is_after_a_state)
    if head.tag != "past" or is_headline or is_a_result:
        return True
    # "Bo was hit by Ada and downed".
    return (
        not clause.has_own_subject
        and previous is not None
        and any(each.voice == "passive" for each in previous.predicates)
    )


def _read_noun(predicate: Predicate, clause: Clause, verbs: list[Token], following: list[NounPhrase]) -> None:
    phrase, head = predicate.phrase, predicate.head
    assert phrase
    predicate.voice = "open"
    if phrase.describes and (phrase.head is not head or not head.is_noun):
        # "The late Bo", "the wounded Bo".
        predicate.subject = [phrase.describes]
        predicate.voice = "passive" if words.may_be(head.word, "verb", "past") else "open"
        return
    if whom := _said_to_be_so(phrase, head, clause):
        predicate.subject, predicate.voice = whom, "passive"
        return
    if phrase.head is not head and phrase.is_someone:
        predicate.subject = [phrase]
        return
    hanging = [
        each for each in following if each not in phrase.list_members and (each.preposition or each.head.possessive)
    ]
    # "From Flint there were three slights".
    fronted = [each for each in clause.phrases[:1] if each.governor == "from" and each.is_name and each is not phrase]
    predicate.attach([*fronted, *(each for each in hanging if each not in fronted)], ("by", "from"))
    owned = [each for each in predicate.objects if each.head.possessive and each.governor in ("", "of")]
    if owned and not phrase.owner:
        # "The first game was Ada's".
        predicate.objects.remove(owned[0])
        predicate.phrase, predicate.subject = phrase, owned[:1]
        predicate.voice = "open" if any(sense.direction for sense in predicate.senses) else "active"
        return
    container = phrase.follows if phrase.governor == "of" and phrase.follows else phrase
    if container is not phrase and container.owner and not phrase.owner:
        phrase.owner = container.owner
    if container in clause.subject or not (verbs or clause.kind == "description" or clause.subject):
        predicate.subject = []
        # "The first hit was taken by Bo".
        if predicate.by and any(verb.lemma in words.TAKING_VERBS for verb in clause.verbs):
            predicate.subject, predicate.by, predicate.voice = predicate.by, [], "passive"
    elif _is_beside_another_deed(container, clause, verbs):
        # A noun beside another deed, as in "fell in the raid", is nobody's in particular.
        predicate.subject = []
    elif verbs and not container.preposition and not phrase.owner:
        _pass_through_light_verb(predicate, clause, verbs)
    elif verbs and container.governor == "with" and not (phrase.owner or predicate.by):
        # "Followed up with a slight".
        is_their_doing = verbs[-1].tag != "participle" or [each.lemma for each in verbs[-2:-1]] == ["have"]
        is_a_deed = any(not sense.vague and sense.deed != "begin" for sense in verbs[-1].senses)
        is_borne = is_a_deed or verbs[-1].lemma in _BEARING or verbs[-1].lemma in words.TAKING_VERBS
        is_their_doing = is_their_doing and not is_borne and any(each.is_name for each in clause.subject[:1])
        is_a_word = any(sense.deed in _SAID_TO_SOMEBODY for sense in predicate.senses)
        predicate.voice = "active" if is_their_doing and is_a_word else "open"
    elif phrase.owner and phrase.owner.kind == "person":
        predicate.subject = []


def _said_to_be_so(phrase: NounPhrase, head: Token, clause: Clause) -> list[NounPhrase]:
    """Bo, in "Wounded, Bo fled", "Bo came off wounded", "among the wounded was Bo" and "the one shot was Bo"."""
    if phrase.head is not head or not words.may_be(head.word, "verb", "past") or phrase.owner:
        return []
    is_bare = phrase.tokens[0] is head and phrase.governor in ("", "off")
    opener = clause.before(head).word
    is_one_of = opener in ("it", "those") or (opener == "the" and head.word.endswith("ed"))
    if clause.verbs and all(each.lemma in _COUNTING_AMONG for each in clause.verbs) and (is_bare or is_one_of):
        return [each for each in clause.phrases if each.is_name and not each.preposition]
    is_a_participle = not words.may_be(head.word, "verb", "") and (head.word.endswith("ed") or head is clause.tokens[0])
    return [each for each in clause.subject if each.is_name] if is_bare and is_a_participle else []


def _is_beside_another_deed(noun: NounPhrase, clause: Clause, verbs: list[Token]) -> bool:
    if not verbs:
        return noun.governor in ("between", "during") or (
            noun.governor in words.SETTINGS and any(verb.senses for verb in clause.verbs)
        )
    # Whoever "rejected the proposal" or "attended the wedding" did not make it.
    is_anothers = any(sense.deed in (*_ANSWERS, "attend", "survive") and not sense.vague for sense in verbs[-1].senses)
    is_foiled = (verbs[-1].lemma in _FOILING or is_anothers) and not noun.preposition
    return is_foiled or (noun.governor not in ("", "with") and bool(verbs[-1].senses))


def _pass_through_light_verb(predicate: Predicate, clause: Clause, verbs: list[Token]) -> None:
    """ "Ada dealt Bo a blow", "Bo was dealt a blow", "Bo took a blow"."""
    light, head = verbs[-1], predicate.head
    if light.lemma not in words.GIVING_VERBS and light.lemma not in words.TAKING_VERBS:
        # With any other verb that says what somebody did, a word that goes from one to another is theirs.
        is_a_deed = any(not sense.vague for sense in light.senses)
        is_an_act = light.is_finite and not (light.is_auxiliary or is_a_deed or predicate.by or predicate.partners)
        is_a_word = any(sense.deed in _SAID_TO_SOMEBODY for sense in predicate.senses)
        if is_an_act and is_a_word and any(each.is_name for each in clause.subject[:1]) and not clause.subject[1:]:
            predicate.voice = "active"
        return
    is_passive = len(verbs) > 1 and verbs[-2].lemma == "be" and light.tag == "participle"
    predicate.voice = "active" if (light.lemma in words.GIVING_VERBS) != is_passive else "passive"
    predicate.begun = light.lemma in words.OPENING_VERBS
    recipients = [each for each in clause.phrases if light.start < each.start < head.start and each.is_someone]
    predicate.objects += [each for each in recipients if each is not predicate.phrase and not each.describes]


def _read_mood(predicate: Predicate, clause: Clause, index: int, verbs: list[Token]) -> None:
    head, before = predicate.head, clause.tokens[:index]
    # In "did not try to tame it", the "not" is the trying's.
    tries = [place for place, token in enumerate(before) if any(sense.deed == "try" for sense in token.senses)]
    last = head.wording[-1]
    after = clause.after(last) if last in clause.tokens else last
    scope = [
        *clause.links,
        *before[max(tries, default=0) :],
        *([after] if head.is_verb and after.word != "without" else []),
    ]
    predicate.negator = next(
        (each for each in scope if each.word in words.NEGATORS and not (each.senses or each.part_of or each.literal)),
        None,
    )
    predicate.attempted = not head.is_finite and any(
        token.lemma in _FOILING or any(sense.deed in _TRYING for sense in token.senses)
        for token in (before if head.is_verb else clause.tokens)
        if token is not head
    )
    # "While building a bed" leaves it unfinished.
    predicate.attempted |= head.tag == "ing" and not index and clause.linked_by("when") is not None
    is_infinitive = head.is_verb and at(before, index - 1).word == "to"
    # "Eight days to accept it" looks ahead, and "proceeded to accept it" does not.
    leading = [each for each in before[:-1] if each.tag not in ("number", "adverb", "time")]
    is_purpose = is_infinitive and at(leading, len(leading) - 1).lemma not in words.FULFILLING_VERBS - {"come"}
    is_purpose = is_purpose or (head.is_verb and [each.lemma for each in before[-3:]] == ["be", "to", "be"])
    predicate.foreseen = is_purpose or any(token.lemma in words.PROSPECTS for token in (*clause.links, *before))
    others = [token for token in clause.tokens if token is not head]
    # "A wedding is expected".
    predicate.foreseen |= predicate.phrase in clause.subject and any(each.lemma in words.PROSPECTS for each in others)
    predicate.has_ended = any(
        token.word == "nolonger" or "end" in (each.deed for each in token.senses)
        for token in others
        if clause.after(token).word not in ("in", "with")
    )
    predicate.is_past = any(verb.tag in ("past", "participle") for verb in clause.verbs)
    predicate.severally = clause.has(*_SEVERALLY) is not None
