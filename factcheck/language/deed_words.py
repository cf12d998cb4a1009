"""Finds the words that report a deed: the catalogue's own wordings, and their synonyms in the lexicon."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from factcheck.language import kinds, words
from factcheck.language.rewriting import ANY_GENDER, is_word
from factcheck.language.tokens import Token, at
from studio_schemas import lexicon
from studio_schemas.catalogue.deeds import DEEDS, entries

# How many other words may stand between two words of a wording.
MAX_FILLERS = 6
_PLAIN_WORDINGS = 12
_FILLERS = ("determiner", "owner", "number", "adjective", "adverb")
_IN_A_NAME = (*_FILLERS, "name", "noun", "plural")
_OPENERS = ("determiner", "owner", "adjective", "ing")
_MATCHED_LOOSELY = frozenset({"_", "in", *ANY_GENDER})

SenseForm = Literal["verb", "noun", "doer", "sufferer"]


class Sense(NamedTuple):
    deed: str
    form: SenseForm
    # "<", "=" or "": see `Deed`.
    direction: str = ""
    # It reports the deed where a receipt holds that, and is otherwise judged like any other word.
    vague: bool = False
    # The catalogue does not list the word in this use: it is a synonym, or another part of speech.
    inferred: bool = False

    @property
    def is_title(self) -> bool:
        """It names one of the parties, as "surgeon" and "victim" do."""
        return self.form in ("doer", "sufferer")


@cache
def _entries() -> dict[str, list[tuple[str, SenseForm, str]]]:
    """By their first word. There are thousands, and a story needs a hundred, so none is read further here."""
    index: defaultdict[str, list[tuple[str, SenseForm, str]]] = defaultdict(list)
    for name, deed in DEEDS.items():
        fields: dict[SenseForm, str]
        fields = {"verb": deed.verbs, "noun": deed.nouns, "doer": deed.doers, "sufferer": deed.sufferers}
        for form, field in fields.items():
            for entry in field.split(", ") if field else ():
                index[entry.partition(" ")[0].lstrip("~<=")].append((name, form, entry))
    return index


@lru_cache(maxsize=50_000)
def _wordings(first: str) -> list[tuple[list[str], Sense]]:
    """The rest of each wording that starts with this word, and what it means."""
    return [
        (wording.split()[1:], Sense(name, form, entry[: -len(wording)].lstrip("~"), entry.startswith("~")))
        for name, form, entry in _entries().get(first, ())
        for wording in [entry.lstrip("~<=")]
    ]


@lru_cache(maxsize=50_000)
def parts_known_as(word: str) -> frozenset[str]:
    """The parts of speech as which the catalogue lists the word, however rare they are elsewhere."""
    listed = [sense for lemma in words.lemmas(word) for rest, sense in _wordings(lemma) if not rest]
    return frozenset("verb" if sense.form == "verb" else "noun" for sense in listed)


@lru_cache(maxsize=50_000)
def _starting_with(word: str) -> list[tuple[str, list[str], Sense, frozenset[str]]]:
    """Each wording with the words that a sentence must hold to match it, which rules most of them out at once."""
    return [
        (first, rest, sense, frozenset(rest) - _MATCHED_LOOSELY)
        for first in sorted(words.lemmas(word))
        for rest, sense in _wordings(first)
    ]


@lru_cache(maxsize=4096)
def is_plain_word_for(deed: str, first_word: str) -> bool:
    """A deed's plainest wordings are listed first. The rest are slang, which the game's own letters do not use."""
    listed = (entries(field)[:_PLAIN_WORDINGS] for field in (DEEDS[deed].verbs, DEEDS[deed].nouns))
    return any(entry.lstrip("~<=").split()[0] in words.lemmas(first_word) for each in listed for entry in each)


def mark_wordings(tokens: list[Token]) -> None:
    """Gives the first word of each wording its senses. The longest wins."""
    present = {lemma for token in tokens for lemma in words.lemmas(token.word)}
    for index, token in enumerate(tokens):
        if token.kind != "word" or token.literal or (token.part_of and token is not token.part_of.wording[-1]):
            continue
        found = [
            (matched, sense)
            for first, rest, sense, needed in _starting_with(token.word)
            if needed <= present
            if (matched := _match(first, rest, sense, tokens, index))
        ]
        longest = max((matched for matched, _ in found), key=len, default=(token,))
        if earlier := token.part_of:
            if len(longest) <= len(earlier.wording):
                continue
            # In "got back on his feet", the longer wording has the better claim to "back".
            for part in earlier.wording:
                part.part_of = None
            earlier.wording, earlier.senses = (earlier,), ()
        token.wording = longest
        senses = [sense for matched, sense in found if len(matched) == len(token.wording)]
        if token.wording[1:] and token.is_noun and _is_verb_after_all(token, senses):
            token.set_tag("present" if token.tag == "plural" else "ing" if token.word.endswith("ing") else "base")
        elif (
            token.wording[1:]
            and token.wording[-1].is_noun
            and not token.is_verb
            and any(each.form != "verb" for each in senses)
        ):
            token.set_tag(token.wording[-1].tag)
        if token.lemma == "be" and len(token.wording) == 2:
            # "Be dead" means all that "dead" does.
            senses += [sense for rest, sense in _wordings(token.wording[1].word) if not rest]
        token.senses = _as_tagged(token, senses)
        for part in token.wording[1:]:
            part.part_of = token


def longest_wording(tokens: list[Token], index: int) -> int:
    """How many words the longest deed that starts here has, with nothing but articles and owners between them."""
    ahead = [each for each in tokens[index + 1 : index + MAX_FILLERS + 2] if not _is_an_article(each)]
    fitting = (
        len(own) + 1
        for _, rest, _, _ in _starting_with(tokens[index].word)
        if len(own := [each for each in rest if each != "_"]) <= len(ahead) and all(map(is_word, ahead, own))
    )
    return max(fitting, default=0)


def _is_an_article(token: Token) -> bool:
    return token.word in ("a", "an", "the", "his", "her", "its", "their") or token.possessive


def _is_verb_after_all(head: Token, senses: list[Sense]) -> bool:
    """In "BO POPS QUESTION" it is, and in "a roof collapsed" it is not."""
    has_other_verb = any(part.is_verb for part in head.wording)
    return (
        all(sense.form == "verb" for sense in senses)
        and words.commonest_part(head.word) == "verb"
        and not has_other_verb
    )


def _as_tagged(token: Token, senses: list[Sense]) -> tuple[Sense, ...]:
    """A word that is used as another part of speech than the catalogue's, as in "a cut", may mean something else."""
    if not senses and not (token.is_verb or token.is_noun):
        return ()
    verbs = [sense for sense in senses if sense.form == "verb"]
    others = [sense for sense in senses if sense.form != "verb"]
    if token.is_verb:
        nouns = [sense._replace(form="verb", vague=True, inferred=True) for sense in others if sense.form == "noun"]
        return tuple(verbs or nouns or _from_lexicon(token.lemma, "verb"))
    if token.is_noun and not any(part.is_verb for part in token.wording):
        # "The stabbing" and "left for dead" can mean nothing else.
        is_gerund = token.word.endswith("ing") or words.commonest_part(token.word) == "adjective"
        nouns = [sense._replace(form="noun", vague=sense.vague or not is_gerund, inferred=True) for sense in verbs]
        if token.word.endswith("ing") and any(not sense.vague for sense in others):
            # "A stab" may be a try, and "a stabbing" may not.
            others = [sense for sense in others if not sense.vague]
        return tuple(others or nouns or _from_lexicon(token.lemma, "noun"))
    is_a_state = (
        token.wording[1:]
        or words.commonest_part(token.word) == "adjective"
        or token.word.endswith(("ed", "ing"))
        or words.may_be(token.word, "verb", "past")
    )
    return tuple(sense if is_a_state else sense._replace(vague=True, inferred=True) for sense in verbs or others)


def _match(first: str, rest: list[str], sense: Sense, tokens: list[Token], index: int) -> tuple[Token, ...]:
    head = tokens[index]
    if not rest:
        is_that_word = first in (head.word, head.lemma, head.word.removesuffix("s")) or head.word.endswith(
            ("ing", "ed")
        )
        # The "left" of a left leg is no form of "leave".
        is_an_adjective = (
            head.tag == "adjective"
            and first != head.word
            and not head.word.endswith(("ed", "ing"))
            and words.may_be(head.word, "adjective")
        )
        return (head,) if is_that_word and head.is_content and not is_an_adjective else ()
    is_passive = at(tokens, index - 1).is_noun or at(tokens, index - 1).lemma == "be"
    if sense.form == "verb" and rest == ["by"] and is_passive and at(tokens, index + 2).is_mention:
        # "A club swung by Bo".
        return ()
    if first == "be" and rest[-1] == "of" and at(tokens, index - 1).word in ("straw", "cause", "reason"):
        # "The final straw was the death of his wife" kills nobody.
        return ()
    if first == "make" and at(tokens, index - 1).word in ("that", "which") and at(tokens, index + 1).kind == "number":
        # "That makes two advances" adds them up.
        return ()
    follows_article = at(tokens, index - 1).tag in ("determiner", "owner", "adjective")
    # "Three rifle hits on a boar".
    follows_article |= head.tag == "plural" and any(each.kind == "number" for each in tokens[max(index - 2, 0) : index])
    if sense.form == "verb" and follows_article and words.commonest_part(first) == "verb":
        return ()
    matched, takes_a_name = [head], False
    for wanted in rest:
        if wanted == "_":
            takes_a_name = True
            continue
        fillers = _IN_A_NAME if takes_a_name else _FILLERS if sense.form == "verb" else ()
        for index in range(index + 1, index + MAX_FILLERS + 2):  # noqa: B020
            token = at(tokens, index)
            if _continues(token, wanted):
                if first == "have" and token.tag == "participle" and words.may_be(wanted, "noun") and len(rest) == 1:
                    # "Had shot" is not "had a shot".
                    return ()
                break
            previous = tokens[index - 1]
            if previous.is_mention and not previous.possessive and token.is_noun and index - 1 > tokens.index(head):
                # "Saw him wander off" is not "saw him off".
                return ()
            if takes_a_name and (
                _sets_off_an_age(tokens, index) or _sets_off_a_name(tokens, index) or _joins_two_names(tokens, index)
            ):
                continue
            if not (token.tag in fillers or (token.possessive and fillers)) or token.word in words.NEGATORS:
                return ()
        else:
            return ()
        matched.append(token)
        takes_a_name = False
    last, following = matched[-1], at(tokens, index + 1)
    if sense.form == "verb" and last.tag in ("number", "adjective") and following.is_noun:
        # "Caught one insult" is not "caught one".
        return ()
    if sense.vague and last.word == "to" and following.tag == "base":
        # "Came to help" comes to no place.
        return ()
    if rest[-2:] == ["_", "in"] and last.start > head.end + 1 and (following.is_noun or following.tag in _OPENERS):
        # "Brought two lessons in hauling" brings nobody in.
        return ()
    if first == "not" and last.is_verb and not takes_a_name and following.tag in ("name", "determiner", "owner"):
        # "Did not take it quietly" is not "did not take".
        return () if last.lemma in ("take", "work", "stick", "fly", "wash", "bite", "last") else tuple(matched)
    if first in words.PREPOSITIONS and matched[-1].is_noun and at(tokens, index + 1).hyphenated:
        # "On a fire-starting spree" is not "on fire".
        return ()
    return tuple(matched) if not takes_a_name or _somebody_follows(tokens, index + 1) else ()


def _sets_off_an_age(tokens: list[Token], index: int) -> bool:
    """Either comma of "knocked Ada, 36, off her feet"."""
    kinds_here = [at(tokens, index + offset).kind for offset in range(-3, 3)]
    aged = ["person", "mark", "number", "mark"]
    return at(tokens, index).word == "," and aged in (kinds_here[:4], kinds_here[2:])


def _sets_off_a_name(tokens: list[Token], index: int) -> bool:
    """Either comma of "carried Ada's daughter, Anni, off"."""
    kinds_here = [at(tokens, index + offset).kind for offset in range(-3, 3)]
    named = ["word", "mark", "person", "mark"]
    return at(tokens, index).word == "," and named in (kinds_here[:4], kinds_here[2:])


def _joins_two_names(tokens: list[Token], index: int) -> bool:
    """ "Took Ada and Bo prisoner"."""
    is_between = at(tokens, index - 1).kind == at(tokens, index + 1).kind == "person"
    return is_between and at(tokens, index).word == "and" and not at(tokens, index + 2).is_verb


def _somebody_follows(tokens: list[Token], start: int) -> bool:
    phrase = takewhile(lambda token: token.tag in _IN_A_NAME, tokens[start : start + MAX_FILLERS])
    return at(tokens, start).word == "by" or any(
        (each.is_mention and (not each.possessive or each.kind == "person"))
        or (each.is_noun and (kinds.is_creature(each.lemma) or not words.is_english(each.word)))
        for each in phrase
    )


def _continues(token: Token, wanted: str) -> bool:
    """ "Had a go" is not "had gone", nor "a stab" "a stabbing"."""
    is_inflected = token.tag in ("participle", "ing") or (token.is_noun and token.word.endswith("ing"))
    is_other_form = token.word != wanted and is_inflected and words.may_be(wanted, "noun")
    is_other_form = is_other_form or (token.word != wanted and token.word in ("worse", "worst", "better", "best"))
    return (is_word(token, wanted) and not is_other_form) or (wanted, token.word) == ("in", "into")


@lru_cache(maxsize=50_000)
def _from_lexicon(lemma: str, part: Literal["verb", "noun"]) -> tuple[Sense, ...]:
    if lemma in words.AUXILIARIES:
        return ()
    found = (sense for meaning in lexicon.main_meanings(lemma, part) for sense in deeds_meant_by(meaning, part))
    return tuple(dict.fromkeys(sense._replace(vague=True, inferred=True) for sense in found))


def deeds_meant_by(meaning: lexicon.Meaning, part: Literal["verb", "noun"]) -> list[Sense]:
    """A meaning is a deed's if two of the deed's words share it, or if it is the first meaning of one."""
    votes: Counter[Sense] = Counter()
    for synonym in meaning.words:
        first, *others = synonym.split()
        for rest, sense in _wordings(first):
            if sense.form == part and not sense.vague and [each for each in rest if each != "_"] == others:
                votes[sense] += 2 if lexicon.meanings(synonym, part)[:1] == [meaning] else 1
    return [sense for sense, count in votes.items() if count > 1]
