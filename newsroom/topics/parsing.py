"""Reads a typed topic as terms. Every word ends up in a term, or is known to be mere filler."""

from collections.abc import Sequence

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.topic_search import Criterion, matching_summaries, subject_labels
from newsroom.topics import loose_words
from newsroom.topics.optional_terms import with_optional_marked
from newsroom.topics.people import MACHINES, is_ours, listed, people_index
from newsroom.topics.terms import Term, Word, words_of
from newsroom.topics.times import ORDINALS, times_in
from studio_schemas.catalogue.synonyms import synonyms as search_synonyms
from studio_schemas.lexicon import broader_terms, is_english, lemma, lemmas, synonyms
from studio_schemas.names import fold
from studio_schemas.pawn import Pawn
from studio_schemas.themes import Theme, vocabulary

LONGEST_TITLE = 8
MOST_KINDS, MOST_ANIMALS = 40, 500
_ELDERS = {"man": "grandpa", "guy": "grandpa", "woman": "grandma", "lady": "grandma", "timer": "elder"}


class TopicParser:
    def __init__(self, archive: Archive, text: str) -> None:
        self._archive, self._text = archive, text
        self._colony, self._people = lookup.colony(archive), people_index(archive)
        self._terms: list[Term] = []
        # Whether it has a word such as "gossip", which asks for news of any kind.
        self.asks_for_news = False

    def parse(self) -> list[Term]:
        """In the order in which they were typed."""
        self._terms = list(times_in(self._text, self._colony))
        self._terms += self._names()
        run: list[Word] = []
        for word in [*words_of(self._text), None]:
            if word and not self._is_taken(word.start, word.end):
                run.append(word)
                continue
            while run:
                del run[: self._read(run)]
        terms = with_optional_marked(self._text, sorted(self._terms, key=lambda term: term.start), self.asks_for_news)
        return [self._as_people(term, terms) or term for term in terms]

    def _as_people(self, term: Term, terms: Sequence[Term]) -> Term | None:
        """Alone, "the newbie" and "animals" are kinds of news. Beside another kind, they say whom it is about."""
        has_other = any(other.kind == "what" and other is not term and not other.is_optional for other in terms)
        pawns = []
        if term.label == "animals" and has_other:
            pawns = self._people.animals()[:MOST_ANIMALS]
            return _who(term.start, term.end, pawns)._replace(label=term.label) if pawns else None
        if term.label == "newcomers" and fold(self._text[term.start :]).startswith(("new", "rookie")):
            has_joiners = matching_summaries(self._archive, [Criterion(topics=term.topics)], limit=1)
            pawns = self._people.newest_colonist() if has_other or not has_joiners else []
        return _who(term.start, term.end, pawns) if pawns else None

    def _is_taken(self, start: int, end: int) -> bool:
        return any(term.start < end and start < term.end for term in self._terms)

    def _names(self) -> list[Term]:
        terms = []
        for start, end, bearers in self._people.names.find(self._text):
            typed = self._text[start:end]
            pawns = self._people.likeliest(bearers, typed)
            if not self._is_taken(start, end) and self._is_meant_as_a_name(typed, start, pawns):
                terms.append(_who(start, end, pawns))
        return terms

    def _is_meant_as_a_name(self, typed: str, start: int, pawns: Sequence[Pawn]) -> bool:
        """Pawns are called Will, Hunter and Gold, and players type in lower case."""
        word, is_possessive = fold(typed), fold(self._text)[start + len(typed) :].startswith("'s")
        is_capitalised = typed[0].isupper() and (start > 0 or typed == self._text)
        if word in vocabulary().filler or loose_words.theme_phrases().of_word(word):
            return is_ours(pawns[0]) and (is_capitalised or is_possessive)
        return is_ours(pawns[0]) or is_capitalised or is_possessive or not is_english(word)

    def _read(self, words: Sequence[Word]) -> int:
        """Reads what these words begin with, and says how many of them that took."""
        word = words[0]
        length, (theme, is_loose) = loose_words.theme_phrases().at(words) or (0, (None, False))
        is_filler = _is_filler(word.text) and not (theme and word.text not in vocabulary().filler)
        is_filler |= word.text in fold(self._colony.name).split()
        may_open_a_title = not is_filler or (
            len(word.text) > 2 and word.text != "the" and self._text[word.start].isupper()
        )
        if may_open_a_title and (title := self._title(words, longer_than=max(length, 1))):
            return title
        if len(words) > 1 and word.text == "old" and words[1].text in _ELDERS:
            self._terms.append(_who(word.start, words[1].end, self._people.described(_ELDERS[words[1].text]) or []))
            return 2
        if length < 2 and (self._ordinal(word) or self._described(word) or is_filler):
            return 1
        if length:
            self.asks_for_news |= theme is None
            self._terms += [self._what(words[:length], theme, is_loose)] if theme else []
            return length
        return self._read_loosely(words)

    def _title(self, words: Sequence[Word], longer_than: int) -> int:
        """Several words that a record has just so, such as a quest's or a sculpture's name."""
        for length in range(min(len(words), LONGEST_TITLE), longer_than, -1):
            run, typed = words[:length], self._text[words[0].start : words[length - 1].end]
            is_plain = all(each.text in vocabulary().filler or self._theme_of(each.text) for each in run)
            if run[-1].text not in vocabulary().filler and not is_plain and self._is_on_record(typed):
                self._terms.append(Term("words", run[0].start, run[-1].end, f"“{typed}”", phrases=(typed,)))
                return length
        return 0

    def _ordinal(self, word: Word) -> bool:
        if word.text in ORDINALS:
            label = f"the {'latest' if ORDINALS[word.text] < 0 else word.text} time"
            self._terms.append(Term("when", word.start, word.end, label, nth=ORDINALS[word.text]))
        return word.text in ORDINALS

    def _described(self, word: Word) -> bool:
        """Somebody given by kinship, age or arrival."""
        named = [term for term in self._terms if term.kind == "who" and term.end <= word.start]
        if word.text == "family" and any(term.kind == "who" for term in self._terms):
            return True
        pawns = self._people.relatives(word.text, {pawn for term in named for pawn in term.pawns})
        if (described := self._people.described(word.text)) is not None and not (named and pawns):
            pawns = described
        if pawns is None:
            return False
        # In "Ada's father", Ada only says which father.
        owner = next((term for term in named if fold(self._text[term.end : word.start]) == "'s "), None)
        self._terms = [term for term in self._terms if term is not owner]
        self._terms.append(_who(owner.start if owner else word.start, word.end, pawns))
        return True

    def _read_loosely(self, words: Sequence[Word]) -> int:
        word = words[0]
        typed = self._text[word.start : word.end - 2 * fold(self._text[: word.end]).endswith("'s")]
        term = Term("words", word.start, word.end, f"“{typed}”", phrases=(typed, *sorted(lemmas(word.text))))
        deed = loose_words.deed_phrases().at(words)
        creatures = self._people.of_species(word.text)
        if lemmas(word.text) & MACHINES and not any(map(is_ours, creatures)) and (theme := self._theme_of("mechanoid")):
            term = self._what([word], theme)
        elif creatures:
            label = listed(creatures) if is_ours(creatures[0]) else term.label
            term = term._replace(kind="who", label=label, pawns=frozenset(pawn.id for pawn in creatures))
        elif deed and (deed[0] > 1 or not (loose_words.is_thing(word.text) or self._is_on_record(*term.phrases))):
            self._terms.append(self._what(words[: deed[0]], deed[1], loose_words.is_vague(word.text)))
            return deed[0]
        elif not self._is_on_record(*term.phrases):
            term = self._guess(word) or term
        self._terms.append(term)
        return 1

    def _guess(self, word: Word) -> Term | None:
        """For a word that no record has."""
        is_vague, is_last = loose_words.is_vague(word.text), not words_of(self._text[word.end :])
        wanted = lemmas(word.text)
        kinds = tuple(label for label in subject_labels(self._archive) if wanted & broader_terms(_head(label)))
        if kinds and loose_words.is_thing(word.text):
            # "Guns" for a rifle and a revolver.
            return Term("words", word.start, word.end, f"“{word.text}”", phrases=kinds[:MOST_KINDS])
        alike = search_synonyms(word.text) if is_vague else search_synonyms(word.text) | synonyms(word.text, "noun")
        if (loose_words.is_thing(word.text) or not is_last) and (
            others := tuple(filter(self._is_on_record, sorted(alike)))
        ):
            return Term("words", word.start, word.end, f"“{others[0]}”", phrases=others)
        may_be_an_event = not loose_words.is_thing(word.text) and (is_last or not loose_words.is_modifier(word.text))
        if may_be_an_event and (theme := loose_words.theme_by_meaning(word.text)):
            return self._what([word], theme, is_vague)
        names = {fold(name): pawn for pawn in self._people.ours for name in (*pawn.aliases, pawn.short_name)}
        meant = loose_words.respelt(word.text, list(names)) or ""
        if meant in names:
            return _who(word.start, word.end, [names[meant]])
        return self._what([word], theme) if meant and (theme := self._theme_of(meant)) else None

    def _what(self, words: Sequence[Word], theme: Theme, is_loose: bool = False) -> Term:
        return Term(
            "what",
            words[0].start,
            words[-1].end,
            theme.name,
            topics=theme.topics,
            fallback=theme.fallback,
            phrases=theme.in_text,
            not_as=theme.not_as,
            is_optional=is_loose,
        )

    def _theme_of(self, word: str) -> Theme | None:
        return (loose_words.theme_phrases().of_word(word) or (None,))[0]

    def _is_on_record(self, *phrases: str) -> bool:
        return bool(matching_summaries(self._archive, [Criterion(phrases=phrases)], limit=1))


def _who(start: int, end: int, pawns: Sequence[Pawn]) -> Term:
    return Term("who", start, end, listed(pawns) or "nobody on file", pawns=frozenset(pawn.id for pawn in pawns))


def _is_filler(word: str) -> bool:
    return not vocabulary().filler.isdisjoint({word, lemma(word)})


def _head(label: str) -> str:
    return (label.lower().split() or [""])[-1]
