"""The name index finds what a look at every place in the text would."""

from hypothesis import given, settings
from hypothesis import strategies as st

from studio_schemas.names import NameIndex, _is_boundary, fold

LETTERS = "abÉe1 '’-_.яЁß李민ש\n"


@settings(max_examples=400)
@given(st.lists(st.text(LETTERS, max_size=4), max_size=6), st.data())
def test_every_whole_word_match_is_found_and_no_other(names, data):
    text = "".join(data.draw(st.lists(st.sampled_from([*names, *LETTERS]), max_size=10)))
    known = {fold(name.strip()) for name in names}
    expected = [
        (start, end)
        for end in range(len(text) + 1)
        for start in range(end)
        if fold(text[start:end]) in known and _is_boundary(text, start) and _is_boundary(text, end)
    ]
    index = NameIndex((name, name) for name in names)
    assert [(match.start, match.end) for match in index.candidates(text)] == expected
