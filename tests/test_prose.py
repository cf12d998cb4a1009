"""Cutting plain text into sentences, and finding their receipts."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from newsroom.checks.prose import TypedSentence, split_prose, with_receipts
from staffroom import room  # noqa: F401


def cut(room, prose, whole=()):
    return [[prose[start:end] for start, end in paragraph] for paragraph in split_prose(room.archive, prose, whole)]


@pytest.mark.parametrize(
    "paragraphs",
    [
        [["Ada left.", "Why?", "Who knows!"], ["Bo stayed"]],
        [["Dr. Voss paid 3.5 silver.", "it was cheap."]],
        [["“No! Never. Go.” she said.", "He went."]],
        [['The letter ran: "Run. Now."', "They ran… and ran."]],
        [["No full stop"], ["Another"]],
        [["A line that is\nwrapped.", "And more."]],
    ],
)
@pytest.mark.parametrize("gap", ["\n\n", " \r\n \r\n\r\n"])
def test_sentences_and_paragraphs_are_cut_where_a_reader_would(room, paragraphs, gap):
    assert cut(room, gap.join(map(" ".join, paragraphs))) == paragraphs


def test_a_filed_sentence_stays_whole(room):
    assert cut(room, "Well. Well. Bo left.", ["Well. Well.", "Bo"]) == [["Well. Well.", "Bo left."]]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text('Aa .!?“”"\n\r\t\xa0', max_size=40))
def test_cutting_loses_nothing_but_space(room, prose):
    pieces = [sentence for paragraph in cut(room, prose) for sentence in paragraph]
    assert " ".join(pieces).split() == prose.split()
    assert all(piece == piece.strip() != "" for piece in pieces)


def test_a_sentence_gets_the_fewest_records_that_prove_all_of_it(room):
    (found,) = with_receipts(room.archive, ["Ada dumped Bo, and Bo fought Cy."], [], room.insults)
    assert sorted(found.records) == sorted([room.breakup, room.fight])


def test_the_editors_receipts_follow_a_sentence_that_is_moved_or_reworded(room):
    earlier = [
        TypedSentence(text="Bo insulted Cy.", records=room.insults[3:5]),
        TypedSentence(text="Well!", aside=True),
    ]
    moved = with_receipts(room.archive, ["Well!", "Bo Hale insulted Cy."], earlier, [])
    assert [sentence.records for sentence in moved] == [[], room.insults[3:5]]
