"""The index of an install, for the mods of one save. It is built once, and again only when a file has changed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from ingest.install.cache import FORMAT, Contents, cached_tables
from ingest.install.defs import DefReader, Fields, is_text
from ingest.install.detection import LanguageGuesser, vocabulary
from ingest.install.files import WatchedFiles
from ingest.install.languages import ENGLISH, LanguageFiles, language_sources, numbered_path, read_language
from ingest.install.mods import load_order
from ingest.install.phrasebook import LanguageIndex, Wording, def_key, phrasebook_tables
from ingest.install.templates import evened, folded, is_other_script
from ingest.install.word_choice import best_label

Item = TypeVar("Item")
_MOST_LANGUAGES = 4
# Other languages have these forms of a label where English has only the one.
_GENDERED = re.compile(r"(?:Female|Male)(?=(?:Plural)?$)")


class Install:
    """Without a `game_folder` it is empty, and every look-up gives nothing.

    A def's fields go by their paths, with a list's items by number: "label", "stages.0.description".
    `on_progress` gets the share done, and is called only while an index is being built.
    """

    def __init__(
        self,
        game_folder: Path | None = None,
        cache_folder: Path | None = None,
        version: str = "",
        mod_ids: Sequence[str] = (),
        on_progress: Callable[[float], None] | None = None,
    ) -> None:
        self._game_folder, self._cache_folder = game_folder, cache_folder if game_folder else None
        self._version, self._mod_ids = ".".join(version.split(".")[:2]), list(mod_ids)
        self._on_progress = on_progress
        # The other languages that the save has been found to use.
        self.languages: list[LanguageIndex] = []

    @property
    def is_found(self) -> bool:
        return self._game_folder is not None and bool(self.english.row("about", "size"))

    @cached_property
    def english(self) -> LanguageIndex:
        return self._index(ENGLISH, None, self._read_english)

    def fields(self, def_type: str, def_name: str) -> Fields:
        """In English. Besides its texts, a def keeps a few values, such as "degree", "size" and "baseMoodEffect"."""
        definition = f"{def_type}/{def_name}"
        found: Fields = self.english.row("defs", definition, {})
        for language in self.languages:
            found = language.row("noted_english", definition, {}) | found
        return found

    def text(self, def_type: str, def_name: str, path: str = "label") -> str | None:
        """In English, with any placeholders still in it."""
        return self.fields(def_type, def_name).get(path) or None

    def translations(self, def_type: str, def_name: str, path: str = "label") -> list[str]:
        """The same text in each of the save's other languages."""
        texts = (language.row("defs", f"{def_type}/{def_name}", {}).get(path) for language in self.languages)
        return list(filter(None, texts))

    def to_english(self, label: str, def_type: str | None = None) -> str | None:
        """The English of a translated label. None if there is none, or if it could be several things."""
        if not self.languages:
            self.learn_language([label])
        plain = folded(evened(label))
        found = [wording for language in self.languages for wording in language.phrases(plain)]
        expected = f"{def_type}/" if def_type else ""
        chosen = best_label([each for each in found if each.key.startswith(expected)], expected)
        return chosen[0].english if chosen else None

    def learn_language(self, texts: Iterable[str]) -> bool:
        """Adds the language that these texts are likeliest to be in. False if that is none, or is known already."""
        if self._game_folder is None or len(self.languages) >= _MOST_LANGUAGES:
            return False
        name = self._guesser.likeliest(texts, [language.name for language in self.languages])
        if name:
            # It holds English too, so it lapses with the English index.
            self.languages.append(
                self._index(name, self.english.row("about", "edition"), partial(self._read_translation, name))
            )
        return name is not None

    @property
    def edition(self) -> str:
        """Changes with any file that English, or the save's main other language, was read from."""
        return " ".join(
            [str(FORMAT), *(index.row("about", "edition") for index in (self.english, *self.languages[:1]))]
        )

    def _index(self, name: str, edition: str | None, read: Callable[[WatchedFiles], Contents]) -> LanguageIndex:
        identity = [str(self._game_folder), self._version, self._mod_ids, name, edition]
        return LanguageIndex(name, cached_tables(self._cache_folder, identity, read))

    @cached_property
    def _sources(self) -> dict[str, list[str]]:
        """The tars and folders of each language, in load order."""
        return dict(self.english.row("about", "sources"))

    @cached_property
    def _guesser(self) -> LanguageGuesser:
        first_sources = {name: paths[0] for name, paths in self._sources.items()}

        def read(files: WatchedFiles) -> Contents:
            sampled = self._counted(list(first_sources.items()))
            return {"about": {"vocabularies": {name: vocabulary(files, Path(path)) for name, path in sampled}}}

        about = cached_tables(self._cache_folder, first_sources, read)["about"]
        return LanguageGuesser(about.get("vocabularies"))

    def _read_english(self, files: WatchedFiles) -> Contents:
        order = load_order(files, self._game_folder, self._version, self._mod_ids)
        reader, texts = DefReader(order.package_ids), LanguageFiles()
        sources: dict[str, list[str]] = {}
        for folders in self._counted(order.mods):
            # A file in a later folder takes the place of one with the same path in an earlier folder.
            def_files: dict[Path, Path] = {}
            for children in map(files.children, folders):
                if defs := children.get("defs"):
                    def_files |= {file.relative_to(defs): file for file in files.walk(defs, (".xml",))}
                languages = language_sources(files, children["languages"]) if "languages" in children else {}
                for name, source in languages.items():
                    sources.setdefault(name, []).append(str(source))
            reader.add_mod(root for root in map(files.xml, def_files.values()) if root is not None)
        for path in sources.get(ENGLISH, ()):
            read_language(files, Path(path), texts)
        # A mod that is written in another language has its English as a translation.
        for definition, translations in texts.injected.items():
            fields = reader.defs.setdefault(definition, {})
            fields |= {numbered_path(path, fields): text for path, (text, _) in translations.items()}
        keyed = {key: text for key, (text, _) in texts.keyed.items()}
        wordings = [Wording(key, text, text) for key, text in keyed.items()]
        wordings += [
            Wording(def_key(definition, path), text, text)
            for definition, fields in reader.defs.items()
            for path, text in fields.items()
            if is_text(path.rpartition(".")[2])
        ]
        about = {"sources": sources, "edition": files.digest(), "size": len(wordings)}
        return {"about": about, "defs": reader.defs, "keyed": keyed, **phrasebook_tables(wordings, {})}

    def _read_translation(self, name: str, files: WatchedFiles) -> Contents:
        texts = LanguageFiles()
        for path in self._counted(self._sources[name]):
            read_language(files, Path(path), texts)
        wordings = [
            Wording(key, text, self.english.row("keyed", key) or noted) for key, (text, noted) in texts.keyed.items()
        ]
        defs: dict[str, Fields] = {}
        noted_english: dict[str, Fields] = {}
        for definition, translations in texts.injected.items():
            fields: Fields = self.english.row("defs", definition, {})
            numbered = {numbered_path(path, fields): translation for path, translation in translations.items()}
            defs[definition] = {path: text for path, (text, _) in numbered.items()}
            if missing := {path: noted for path, (_, noted) in numbered.items() if noted and not fields.get(path)}:
                noted_english[definition] = missing
            english = fields | missing
            wordings += [
                Wording(def_key(definition, path), text, english.get(path) or _nearest_form(path, english))
                for path, text in defs[definition].items()
            ]
        # For a def that the game generates, the translation tool notes another translation in place of the English.
        tables = phrasebook_tables((each for each in wordings if not is_other_script(each.english)), texts.base_forms)
        return {"about": {"edition": files.digest()}, "defs": defs, "noted_english": noted_english, **tables}

    def _counted(self, items: Sequence[Item]) -> Iterator[Item]:
        for done, item in enumerate(items):
            if self._on_progress:
                self._on_progress(done / len(items))
            yield item


def _nearest_form(path: str, english: Fields) -> str:
    neutral = "label" if path == "beginLetterLabel" else _GENDERED.sub("", path)
    if neutral in english or not neutral.endswith("Plural"):
        return english.get(neutral, "")
    from inflection import pluralize

    return pluralize(english.get(neutral.removesuffix("Plural"), ""))
