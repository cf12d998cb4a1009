"""Everyone and everywhere that the colony knows by name."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache

from factcheck.language import kinds, words
from factcheck.language.deed_words import parts_known_as
from factcheck.language.tokens import Token
from studio_schemas.colony import Colony
from studio_schemas.names import Match, NameIndex, fold, longest, spellings
from studio_schemas.pawn import Pawn
from studio_schemas.record import Record

PLACE = "place:"
UNLISTED = "unlisted:"
# A spelling, and its bearer.
Named = tuple[str, str]
# A word that WordNet's tagged texts use less often than this is likelier a name, if somebody bears it.
_COMMON_USES = 3


class Directory:
    def __init__(self, colony: Colony, pawns: Mapping[str, Pawn]) -> None:
        self.colony = colony
        self.pawns = pawns
        own_names = [name for name in (colony.name, colony.faction, *colony.former_names) if name]
        self.home_names = {PLACE + fold(name) for name in own_names}
        # A colony called "Colony" is read as the word.
        listed = (*own_names, *colony.factions, *colony.settlements)
        places = [name for name in listed if name and fold(name) not in kinds.HOME]
        self._names = NameIndex(
            [
                *((name, pawn.id) for pawn in pawns.values() if pawn.named for name in spellings(pawn)),
                *(each for name in places for each in spellings_of_place(name)),
            ]
        )

    def names_in(self, text: str, expected: Iterable[str] = (), unlisted: Collection[Named] = ()) -> list[Token]:
        """The names in a text. `expected` are the bearers whom its receipts hold, and `unlisted` names not on file."""
        expected = frozenset(expected)
        candidates = [match for match in self._names.candidates(text) if _is_name(text, match, expected)]
        if unlisted:
            candidates += _index_of(frozenset(unlisted)).candidates(text)
        return _joined(text, [_token(text, match) for match in longest(candidates)])

    def known(self, bearers: Iterable[str]) -> list[Pawn]:
        return [self.pawns[bearer] for bearer in sorted(bearers) if bearer in self.pawns]

    def short_name(self, bearer: str) -> str:
        return self.pawns[bearer].short_name if bearer in self.pawns else bearer.partition(":")[2] or "someone"

    def is_outdated(self, record: Record) -> bool:
        """Whether a later save has shown that a tie or a profile no longer holds."""
        pawns = [pawn for pawn in self.known(record.pawn_ids) if (pawn.as_of_day or 0) > record.colony_day]
        if record.kind == "relation":
            ties = {tie.record.ref for pawn in self.known(record.pawn_ids) for tie in pawn.relations}
            return len(pawns) > 1 and record.id not in ties
        if record.kind == "profile":
            return any(pawn.profile and pawn.profile.ref != record.id for pawn in pawns[:1])
        return record.topic == "jailed" and any(
            pawn.place not in (None, "prisoner", "jailed colonist") for pawn in pawns
        )

    @cached_property
    def skills(self) -> frozenset[str]:
        return frozenset(fold(skill.label) for pawn in self.pawns.values() for skill in pawn.skills)

    @cached_property
    def traits(self) -> frozenset[str]:
        """The last word of each trait that anybody has. Said of a person, such a word is a claim and not colour."""
        listed = {trait for pawn in self.pawns.values() for trait in pawn.traits}
        return frozenset(fold(trait).replace("-", " ").rpartition(" ")[2] for trait in listed)


def spellings_of_place(name: str) -> set[Named]:
    bare = name.removeprefix("The ")
    # "The Red Mire", for "The Red Mire Nation".
    shortened = [bare.rpartition(" ")[0]] if bare.count(" ") > 1 and bare.istitle() else []
    return {(form, PLACE + fold(name)) for form in (name, bare, *shortened)}


@lru_cache(maxsize=256)
def _index_of(names: frozenset[Named]) -> NameIndex[str]:
    return NameIndex(sorted(names))


def is_in_title_case(text: str) -> bool:
    """Whether capitals say nothing here, as in most headlines."""
    longer_words = [word for word in text.split()[1:] if len(word) > 3 and word[0].isalpha()]
    return all(not word[0].islower() or word in words.CLOSED for word in longer_words)


def opens_sentence(text: str, start: int) -> bool:
    return text[:start].rstrip(" \"'“‘(")[-1:] in ("", ".", "!", "?", ":", "…", "\n", "—")


def _token(text: str, match: Match[str]) -> Token:
    is_person = any(not bearer.startswith(PLACE) for bearer in match.bearers)
    word = f"@{fold(text[match.start : match.end])}"
    return Token("person" if is_person else "place", match.start, match.end, word, bearers=frozenset(match.bearers))


def _joined(text: str, names: list[Token]) -> list[Token]:
    """Two names side by side are one, borne by whoever bears both. That may be nobody."""
    joined: list[Token] = []
    for name in names:
        last = joined[-1] if joined else None
        is_beside = last and last.kind == name.kind == "person" and text[last.end : name.start] == " "
        if last and is_beside and (last.bearers & name.bearers or not fold(text[name.end :]).startswith("'s")):
            last.end, last.word, last.bearers = name.end, f"{last.word} {name.word[1:]}", last.bearers & name.bearers
        else:
            joined.append(name)
    return joined


@lru_cache(maxsize=50_000)
def _is_common(word: str) -> bool:
    is_much_used = sum(form.uses for form in words.forms(word)) >= _COMMON_USES
    return word in words.CLOSED or is_much_used or bool(parts_known_as(word))


def _is_in_a_compound(text: str, match: Match[str], parts: list[str], following: str) -> bool:
    """ "ROBOT DOG FALLS ILL", where somebody else is called Robot."""
    is_open = following.isalpha() and following not in words.CLOSED
    is_before_a_noun = is_open and words.commonest_part(following) == "noun" and not following.endswith("s")
    return not parts[1:] and (is_before_a_noun or text[match.end : match.end + 1] == "-")


def _is_name(text: str, match: Match[str], expected: frozenset[str]) -> bool:
    """A pawn called Hope does not outlaw the word. Any other name is a name in any case."""
    written = text[match.start : match.end]
    parts = fold(written).split()
    if not all(map(words.is_english, parts)):
        return True
    is_expected = not expected.isdisjoint(match.bearers)
    preceding = "".join(fold(text[: match.start]).split()[-1:])
    following = "".join(fold(text[match.end :]).split()[:1])
    if written.islower() and not text.islower():
        is_ordinary = preceding in words.DETERMINERS or written in words.CLOSED or _is_common(written)
        return is_expected and not is_ordinary
    if parts == ["day"] and following[:1].isdigit():
        return False
    if not (is_in_title_case(text) or text.islower() or opens_sentence(text, match.start)):
        return True
    following_word = following.strip(",.;:!?")
    if not is_expected and _is_in_a_compound(text, match, parts, following_word):
        return False
    acts = (
        following in ("'s", "and", ",")
        or following_word in words.MODALS
        or words.may_be(following_word, "verb", "past")
    )
    acts = acts or (
        words.may_be(following_word, "verb", "s")
        and ("verb" in parts_known_as(following_word) or following_word == "has")
    )
    is_acted_on = not following_word and "verb" in parts_known_as(preceding)
    if parts[0] in words.CLOSED and not parts[1:]:
        return is_expected and (acts or is_acted_on)
    is_rare = not _is_common(parts[0]) and preceding not in ("a", "an")
    return is_expected or bool(parts[1:]) or is_rare or acts or is_acted_on
