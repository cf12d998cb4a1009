"""Gives each word its part of speech, by the likeliest path through a small table of what may follow what."""

from functools import cache, lru_cache
from math import log2
from typing import NamedTuple

from factcheck.language import words
from factcheck.language.numerals import ADVERBIAL
from factcheck.language.tokens import Token, at
from studio_schemas import lexicon
from studio_schemas.lexicon import Form

# A row is what came before, a column is the next word's tag, and a cell is how natural that is: 0 is ordinary.
# "adjective" stands before its noun, and "complement" after its verb. "name" is any whole noun phrase of one word.
_TABLE = """
.         adjective complement noun plural past present base participle ing adverb name determiner preposition link that
start             0         -2    0      0   -2      -4   -1         -2  -1      0    0          0           0    0   -6
join              0         -1    0      0    0      -2   -2         -1   0      0    0          0           0    0   -2
relative         -1         -3   -1     -1    1       1    0         -4  -4      0    0          0           0    0   -6
determiner        0         -7    0      0   -9      -9   -9         -9  -9     -2   -2         -6          -8   -8   -9
number            0         -2    0      0   -1      -4   -3         -2  -5      0    0         -1           0    0   -1
adjective        -1         -6    0      0   -8      -8   -8         -7  -6     -4    0         -7          -7   -5   -7
complement       -3         -2   -5     -5   -4      -5   -5         -3  -2      0   -4         -3           0    0    0
noun             -3         -2   -1     -1    0       0   -4         -2  -2      0   -1         -2           0    0    0
plural           -3         -2   -3     -4    0      -5    0         -2  -2      0   -2         -2           0    0    0
name             -3         -1   -2     -2    0       0   -2         -1  -1      0   -1         -1           0    0    0
verb              0          0    0      0   -6      -6   -4         -2  -1      0    0          0           0    0    0
be                0          0   -1     -1   -9      -9   -6          1   1      0    0          0           0    0    0
have              0         -3    0      0   -9      -9   -6          2  -2      0    0          0           0    0   -4
modal            -3         -4   -3     -3   -9      -9    2         -9  -6      0    0          0           0    0   -6
to               -1         -4   -1     -1   -9      -9    1         -9  -2     -1    0          0           0    0   -6
preposition       0         -2    0      0   -7      -8   -8         -5   0     -1    0          0           0    0   -6
"""
_HEADINGS, *_ROWS = (line.split() for line in _TABLE.strip().splitlines())
_FOLLOWS = {row[0]: dict(zip(_HEADINGS[1:], map(int, row[1:]), strict=True)) for row in _ROWS}
_FINITE = ("past", "present", "base")
# A clause wants one finite verb, and seldom has two.
_FIRST_VERB, _SECOND_VERB = 1.5, -3
# Outside headlines, news is in the past tense.
_PRESENT_IN_THE_BODY = -1.5
# "Poor Bo" is a noun phrase, and "wounded him" is not.
_A_DESCRIBED_PRONOUN = -6
# "Floors her" has a verb.
_AN_OBJECT_AFTER_A_NOUN = -7
_OBJECTS = ("him", "her", "them", "us")
# So has "she dishes it out".
_A_NOUN_AFTER_A_SUBJECT = -6
_SUBJECTS = ("he", "she", "they")
_PAIRED_PARTS = words.word_set("arm leg hand foot eye ear shoulder thumb lung kidney")
_RAREST = -3.0
_NEVER_FINITE = words.PARTICIPLE_AS_THE_BASE | words.PARTICIPLE_ONLY
_COMPOUNDS = {("food", "poisoning"), ("blood", "poisoning"), ("trade", "ship"), ("trade", "caravan")}
_TRIES = ("attempt", "attempts", "tries", "bids", "advances", "proposals", "efforts")
_COUPLES = ("pair", "couple", "duo", "twosome")
_NAMING = ("called", "named", "titled", "entitled", "dubbed")
_OWNING = ("his", "her", "its", "their", "the", "a")
_TAGS = {
    ("noun", ""): ["noun"],
    ("noun", "s"): ["plural"],
    ("verb", ""): ["base"],
    ("verb", "s"): ["present"],
    ("verb", "past"): ["past", "participle", "adjective"],
    ("verb", "ing"): ["ing", "noun"],
    ("adverb", ""): ["adverb"],
}


# The table's row, and whether the clause has its verb.
_State = tuple[str, bool]


class TagOption(NamedTuple):
    tag: str
    lemma: str
    score: float
    # Its column in the table, and the row that it leads to. An adverb leaves the row as it was.
    column: str
    row: str


@lru_cache(maxsize=50_000)
def _option(tag: str, lemma: str, score: float = 0, column: str = "", row: str = "") -> TagOption:
    is_verb = tag in (*_FINITE, "participle", "ing")
    return TagOption(tag, lemma, score, column or tag, row or ("verb" if is_verb else "" if tag == "adverb" else tag))


def _open_options(word: str, forms: tuple[Form, ...], known_as: frozenset[str]) -> list[TagOption]:
    weights = [max(form.uses + 1, 8 * (form.part in known_as)) for form in forms]
    options: dict[str, TagOption] = {}
    for form, weight in sorted(zip(forms, weights, strict=True), key=lambda pair: -pair[1]):
        score = max(0.6 * log2(weight / max(weights)), _RAREST)
        for tag in _TAGS.get((form.part, form.ending), ["adjective", "complement"]):
            is_borrowed = form.part == "verb" and tag in ("adjective", "noun")
            is_ruled_out = word in (_NEVER_FINITE if tag == "past" else words.PAST_ONLY)
            if form.ending == "past" and is_ruled_out:
                continue
            option = _option(tag, form.lemma, score - 1.5 * is_borrowed)
            if form.lemma in words.AUXILIARIES and form.part == "verb":
                option = option._replace(score=1, row="modal" if form.lemma == "do" else form.lemma)
            if tag not in options or option.score > options[tag].score:
                options[tag] = option
    if any(form.lemma in words.AUXILIARIES and form.part == "verb" for form in forms[:1]) and word != "does":
        return [
            each
            for each in options.values()
            if each.lemma in words.AUXILIARIES and each.tag not in ("noun", "adjective")
        ]
    # English makes a noun of any verb: "a nuzzle".
    for verb, noun in (("base", "noun"), ("present", "plural")):
        if verb in options and noun not in options:
            options[noun] = _option(noun, options[verb].lemma, 0 if "noun" in known_as else _RAREST)
    return list(options.values())


def _closed_options(word: str) -> list[TagOption]:
    plural = "plural" if word in words.PLURAL_PRONOUNS else "name"
    rows = [
        (word in words.DETERMINERS or word in words.QUANTIFIERS, _option("determiner", word)),
        (word in words.PRONOUNS, _option("name", word, row=plural)),
        (word in words.QUANTIFIERS or word == "no", _option("name", word, -1, row=plural)),
        (word in ("both", "each", "all", "more", "much", "so", "then", "yet"), _option("adverb", word, -0.5)),
        (word in words.PREPOSITIONS, _option("preposition", word, row="to" if word == "to" else "")),
        (word in words.COORDINATORS, _option("link", word, row="join")),
        (word in words.SUBORDINATORS, _option("link", word, row="start")),
        (word == "as", _option("link", word, -1, row="start")),
        (word in words.RELATIVES, _option("link", word, row="relative")),
        (word == "that", _option("link", word, -0.5, column="that", row="relative")),
        (word in words.MODALS, _option("modal", word, 1, column="past")),
        (word in words.ADVERBS, _option("adverb", word)),
    ]
    return [option for applies, option in rows if applies]


@lru_cache(maxsize=50_000)
def _word_options(word: str, known_as: frozenset[str]) -> list[TagOption]:
    closed, opened = _closed_options(word), _open_options(word, words.forms(word), known_as)
    return [*closed, *(option._replace(score=option.score - 2 * bool(closed)) for option in opened)]


def _options(token: Token, known_as: frozenset[str]) -> list[TagOption]:
    word = token.word
    if token.possessive or word == "his":
        lemma = next((form.lemma for form in words.forms(word) if form.part == "noun"), word)
        tag = "noun" if token.kind == "word" else "owner"
        column = "noun" if token.kind == "word" else "name"
        return [_option(tag, lemma, 0, column, "determiner"), _option(tag, lemma, -5.5, column, "name")]
    match token.kind:
        case "word" if token.literal:
            return [_option("noun", next((form.lemma for form in words.forms(word)), word))]
        case "word" if token.ending:
            options = _open_options(word, (Form(word, "verb", token.ending, 1),), known_as)
            return [each for each in options if each.tag != "plural"]
        case "word":
            return _word_options(word, known_as)
        case "pronoun" if word.endswith("self"):
            return [_option("adverb", word)]
        case "pronoun" if word == "her":
            return [_option("name", word), _option("owner", word, 0.5, "determiner", "determiner")]
        case "number" | "age":
            return [_option("number", word, column="adjective")]
        case "time":
            # "Day 5 brought a raid".
            return [
                _option("time", word, column="adverb")._replace(row=""),
                _option("time", word, -0.5, "name", "name"),
            ]
        case "mark":
            return [_option("link", word, row="join" if word in ",()—--" else "start")]
    return [_option("name", word)]


def _settled(tokens: list[Token], index: int) -> list[TagOption]:
    """The one reading of a word whose neighbours leave no doubt."""
    before, word, following = at(tokens, index - 1), tokens[index].word, at(tokens, index + 1)
    if word.endswith("ing") and at(tokens, index - 1).word == "to" and at(tokens, index - 3).word == "from":
        # "From jailbreak to building site".
        return [_option("noun", word)] if words.commonest_part(following.word) == "noun" else []
    if at(tokens, index - 1).word == "to" and _follows_from(tokens, index) and _is_a_title(word, following):
        # "From prisoner to recruit".
        return [_option("noun", word)]
    if (
        not index
        and word.endswith("ing")
        and following.word.endswith(("s", "people"))
        and _is_a_verb(at(tokens, 2).word)
    ):
        # "Manhunting animals were seen".
        return [_option("noun", word)] if words.commonest_part(following.word) == "noun" else []
    if (
        at(tokens, index - 1).kind == "age"
        and at(tokens, index - 2).word == "the"
        and _is_only_inflected(word, following)
    ):
        # "The 27-year-old remains under arrest".
        return [each for each in _word_options(word, frozenset()) if each.tag in ("present", "past")]
    if word.endswith("ed") and at(tokens, index - 1).kind == "number" and _is_what_is_counted(tokens, index + 1):
        # "Three failed attempts".
        return [_option("adjective", lexicon.lemma(word))]
    if word == "left" and before.word == "and" and following.word in _PAIRED_PARTS:
        # "The left leg and left hand".
        return [_option("adjective", word)]
    if word == "her" and before.word == "," and following.word.endswith("ed"):
        # "Gopher, her bonded terrier".
        return [_option("owner", word, 0.5, "determiner", "determiner")]
    if word == "her" and following.word in ("captive", "prisoner", "hostage") and "take" in words.lemmas(before.word):
        return [_option("name", word)]
    if word == "her" and before.kind == "person" and following.kind == "word" and following.word not in words.CLOSED:
        # "Gave Ada her marching orders".
        return [_option("owner", word, 0, "determiner", "determiner")]
    if word == "her" and (following.word == "own" or (not index and following.kind == "word")):
        return [_option("owner", word, 0, "determiner", "determiner")]
    if (at(tokens, index - 1).word, word) in _COMPOUNDS or (word, following.word) in _COMPOUNDS:
        return [_option("noun", word)]
    if (
        word in ("all", "both")
        and at(tokens, index - 1).kind in ("time", "person")
        and words.may_be(following.word, "verb", "past")
    ):
        return [_option("adverb", word)]
    if not index and "your" in (following.word, at(tokens, 2).word) and words.may_be(word, "verb", ""):
        # "Dust off your hat".
        return [_option("base", word)]
    if word in ("raid", "attack") and before.kind == "place" and at(tokens, index - 2).word == "in":
        return [_option("noun", word)]
    if word == "makes" and before.word in ("that", "this", "which") and following.kind == "number":
        return [_option("present", "make")]
    if word == "grave" and (before.possessive or before.word in ("his", "her")) and following.kind != "word":
        return [_option("noun", word)]
    if word in _COUPLES and at(tokens, index - 1).word == "the":
        return [_option("noun", word), _option("noun", word, row="plural")]
    if _interrupts_its_subject(tokens, index):
        return [each for each in _word_options(word, frozenset(["verb"])) if each.tag == "participle"]
    if word == "her" and (following.kind in ("mark", "time") or following.word in words.PREPOSITIONS - words.ALSO_OPEN):
        return [_option("name", word)]
    if _resumes_in_the_present(tokens, index):
        return [_option("present", next(each.lemma for each in words.forms(word) if each.part == "verb"))]
    if word.endswith("ed") and following.is_mention and _opens_a_relative_clause(tokens, index - 1):
        # "The bear that wounded Bo was shot".
        return [each for each in _word_options(word, frozenset(["verb"])) if each.tag == "past"]
    if word in _NAMING and _names_a_thing(tokens, index):
        return [each for each in _word_options(word, frozenset(["verb"])) if each.tag == "participle"]
    if (
        before.word == ","
        and at(tokens, index - 2).kind == "person"
        and words.may_be(word, "verb", "s")
        and not words.may_be(word, "noun")
    ):
        return [_option("present", lexicon.lemma(word))]
    if (
        word == "her"
        and before.word.endswith("ing")
        and words.may_be(following.word, "noun", "s")
        and words.lemmas(before.word).isdisjoint(words.TWO_OBJECT_VERBS)
    ):
        # "Mocking her looks".
        return [_option("owner", word, 0, "determiner", "determiner")]
    if word == "her":
        # "Hit her twice", "earned her two points" and "named her Kiriko" own nothing.
        is_how_often = following.word in ADVERBIAL or (
            following.kind == "number" and at(tokens, index + 2).word == "times"
        )
        is_given = following.kind in ("number", "person") or (
            following.kind == "word" and not words.is_english(following.word)
        )
        takes_two = not words.lemmas(at(tokens, index - 1).word).isdisjoint(words.TWO_OBJECT_VERBS)
        is_seen = at(tokens, index - 1).word in ("saw", "let") and words.commonest_part(following.word) == "verb"
        return [_option("name", word)] if is_how_often or is_seen or (is_given and takes_two) else []
    if word in ("intended", "betrothed", "beloved") and (following.kind == "mark" or _is_a_verb(following.word)):
        return (
            [_option("noun", word)] if at(tokens, index - 1).possessive or at(tokens, index - 1).word in _OWNING else []
        )
    if word in ("left", "right") and (at(tokens, index - 1).possessive or at(tokens, index - 1).word in _OWNING):
        is_a_side = any(each.field == "body" for each in lexicon.meanings(lexicon.lemma(following.word), "noun")[:2])
        return [_option("adjective", word)] if is_a_side else []
    return []


def _resumes_in_the_present(tokens: list[Token], index: int) -> bool:
    """ "Mal, a founder, remains in jail", "Mal is a founder and rejoices in it"."""
    word, earlier = tokens[index].word, tokens[:index]
    if tokens[index].literal or not earlier or not _is_only_inflected(word, at(tokens, index + 1)):
        return False
    if earlier[-1].word == "and":
        return not words.may_be(word, "noun") and any(each.word in ("is", "has") for each in earlier)
    commas = [place for place, each in enumerate(earlier) if each.word == ","]
    is_set_off = commas == [1, index - 1] and earlier[0].kind == "person"
    is_a_description = at(tokens, 2).word in words.DETERMINERS or at(tokens, 2).kind in ("number", "age")
    has_a_later_verb = any(_is_a_verb(each.word) for each in tokens[index + 1 :] if each.kind == "word")
    return is_set_off and is_a_description and not has_a_later_verb


def _opens_a_relative_clause(tokens: list[Token], index: int) -> bool:
    is_after_a_noun = words.may_be(at(tokens, index - 1).word, "noun") and at(tokens, index - 2).word in _OWNING
    return at(tokens, index).word in ("that", "who", "which") and is_after_a_noun


def _names_a_thing(tokens: list[Token], index: int) -> bool:
    """ "Made a chair called “Craps”": after a thing with "a", in mid-sentence, nobody is calling."""
    openers = [place for place in range(max(index - 4, 1), index - 1) if tokens[place].word in ("a", "an")]
    if not openers or tokens[openers[-1] - 1].word in words.COORDINATORS | words.SUBORDINATORS:
        return False
    noun, following = tokens[index - 1], at(tokens, index + 1)
    is_a_name = following.kind == "quote" or at(tokens, index + 2).kind == "mark"
    is_inside = tokens[openers[-1] - 1].kind == "word" and following.kind in ("quote", "word")
    return is_inside and is_a_name and words.commonest_part(noun.word) == "noun" and following.word not in words.CLOSED


def _follows_from(tokens: list[Token], index: int) -> bool:
    return at(tokens, index - 3 - (at(tokens, index - 2).kind == "time")).word == "from"


def _is_a_title(word: str, following: Token) -> bool:
    is_last = following.kind in ("mark", "time") or following.word in words.PREPOSITIONS
    return is_last and any(each.field == "person" for each in lexicon.meanings(word, "noun")[:1])


def _is_what_is_counted(tokens: list[Token], index: int) -> bool:
    """Where the number is no subject, the plural two words on is what it counts."""
    noun, opener = at(tokens, index).word, at(tokens, index - 3).word
    return noun in _TRIES or (words.may_be(noun, "noun", "s") and opener in (*words.PREPOSITIONS, "after", "before"))


def _is_only_inflected(word: str, following: Token) -> bool:
    return words.may_be(word, "verb", "s") and following.word in words.PREPOSITIONS | words.DETERMINERS


def _is_a_verb(word: str) -> bool:
    return word in words.MODALS or (words.commonest_part(word) == "verb" and not words.may_be(word, "noun", ""))


def _interrupts_its_subject(tokens: list[Token], index: int) -> bool:
    """ "Kirk, shot that day, bled to death"."""
    if at(tokens, index - 1).word != "," or at(tokens, index - 2).kind != "person" or tokens[index].kind != "word":
        return False
    is_the_subject = all(each.kind in ("time", "mark") for each in tokens[: index - 2])
    return (is_the_subject and any(each.word == "," for each in tokens[index:])) or at(tokens, index + 1).word == "by"


class _TagContext(NamedTuple):
    is_a_pronoun: bool
    is_an_object: bool
    follows_a_subject: bool
    is_hyphenated: bool
    is_in_a_headline: bool


class _Steps(dict[_State, tuple[_State, float]]):
    """For one reading of a word: from each state, the state that it leads to and how natural that is."""

    def __init__(self, tag: str, column: str, row: str, is_a_main_verb: bool, setting: _TagContext) -> None:
        self._reading = tag, column, row, is_a_main_verb, setting

    def __missing__(self, before: _State) -> tuple[_State, float]:
        (row, has_verb), (tag, column, next_row, is_a_main_verb, setting) = before, self._reading
        score: float = _FOLLOWS[row][column]
        score += _A_DESCRIBED_PRONOUN * (setting.is_a_pronoun and row == "adjective")
        score += _AN_OBJECT_AFTER_A_NOUN * (setting.is_an_object and (row, tag) == ("plural", "name"))
        score += _A_NOUN_AFTER_A_SUBJECT * (setting.follows_a_subject and tag in ("noun", "plural", "adjective"))
        if column in _FINITE and row not in ("to", "modal"):
            if has_verb:
                score += _SECOND_VERB * (2 if column == "base" else 1)
            elif row not in ("join", "start"):
                score += _FIRST_VERB
            score += _PRESENT_IN_THE_BODY * (column != "past" and is_a_main_verb and not setting.is_in_a_headline)
            score += _SECOND_VERB * setting.is_hyphenated
            has_verb = True
        # With no auxiliary, a participle takes no object.
        is_passive = tag == "participle" and row not in ("have", "be", "start") and next_row != "be"
        self[before] = ("complement" if is_passive else next_row or row, has_verb and tag != "link"), score
        return self[before]


_steps = cache(_Steps)


def tag(tokens: list[Token], known_as: list[frozenset[str]], is_headline: bool) -> None:
    """`known_as` has, for each token, the parts of speech under which the catalogue's deeds list it."""
    # For each state: the best score, and the path to it as a linked list.
    paths: dict[_State, tuple[float, tuple[object, ...]]] = {("start", False): (0, ())}
    for index, (token, parts) in enumerate(zip(tokens, known_as, strict=True)):
        reached: dict[_State, tuple[float, tuple[object, ...]]] = {}
        setting = _TagContext(
            token.kind == "pronoun",
            token.word in _OBJECTS,
            at(tokens, index - 1).word in _SUBJECTS,
            token.hyphenated,
            is_headline,
        )
        for option in _settled(tokens, index) or _options(token, parts):
            steps = _steps(option.tag, option.column, option.row, option.score < 1, setting)
            for before, (score, path) in paths.items():
                state, gain = steps[before]
                score += option.score + gain
                if state not in reached or score > reached[state][0]:
                    reached[state] = (score, (option, path))
        paths = reached
    _, (_, path) = max(paths.items(), key=lambda item: item[1][0] + _FOLLOWS[item[0][0]]["link"])
    for token in reversed(tokens):
        chosen, earlier = path
        assert isinstance(chosen, TagOption) and isinstance(earlier, tuple)
        token.lemma, path = chosen.lemma, earlier
        token.set_tag(chosen.tag)
        token.possessive = token.possessive or token.tag == "owner"
