"""The general lexicon: forms, synonyms and broader terms."""

from importlib.resources import files

import pytest

from studio_schemas import lexicon


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("fought", "fight"), ("hoped", "hope"), ("hopped", "hop"), ("rebuffed", "rebuff"), ("wolves", "wolf"),
     ("berries", "berry"), ("dying", "die"), ("bed", "bed"), ("news", "news"), ("thrumbo", "thrumbo")],
)  # fmt: skip
def test_a_word_has_its_dictionary_form(word, lemma):
    assert lexicon.lemma(word) == lemma


def test_an_ambiguous_word_keeps_every_reading():
    assert lexicon.lemmas("leaves") == {"leaves", "leave", "leaf"}
    assert "thrumbo" in lexicon.lemmas("thrumbos")


def test_synonyms_go_both_ways_and_broader_terms_one():
    assert "illness" in lexicon.synonyms("sickness") and "sickness" in lexicon.synonyms("illness")
    assert {"firearm", "weapon"} <= lexicon.broader_terms("revolvers")
    assert "revolver" not in lexicon.broader_terms("weapon") | lexicon.synonyms("weapon")


def test_proper_names_are_not_english():
    assert not any(map(lexicon.is_english, ["henrietta", "paris", "", "\t", "налёт", "zzzzzz", "0"]))


def test_the_search_finds_rows_throughout_the_table():
    rows = files(lexicon).joinpath("words.tsv").read_text("ascii").strip().splitlines()
    words = [row.partition("\t")[0] for row in (rows[0], *rows[::97], rows[-1])]
    assert [word for word in words if not lexicon.is_english(word)] == []
