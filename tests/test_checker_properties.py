"""Generated true sentences over the whole catalogue: each passes, and fails once any one thing in it is swapped."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checker_kit import Desk
from factcheck.language import words
from ingest.builder import SaveBuilder
from studio_schemas.catalogue import EVENTS, event_for, render
from studio_schemas.catalogue.deeds import DEEDS, entries, with_implied
from studio_schemas.catalogue.tales import TALES
from studio_schemas.catalogue.talks import TALKS
from studio_schemas.catalogue.words import harmless

KEYS = [("tale", key) for key in TALES if "/" not in key] + [("talk", key) for key in TALKS]
HITS = 12


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    game = SaveBuilder()
    ada, bo = game.person("Ada", "Voss", gender="Female"), game.person("Bo", "Hale")
    game.person("Cy", "Marsh")
    ids = {}
    for day, (kind, key) in enumerate(KEYS, 1):
        game.at(day)
        def_name, _, outcome = key.replace("*/", "Chitchat/").replace("*", "Any").partition("/")
        if kind == "tale":
            ids[kind, key] = game.tale(def_name, ada, bo if len(TALES[key].roles) > 1 else None)
        else:
            ids[kind, key] = game.talk(def_name, ada, bo, outcome or None)
    ids["hits"] = [game.at(500, 6 + hour).tale("Wounded", bo, ada) for hour in range(HITS)]
    return Desk(game, tmp_path_factory.mktemp("everything")), ids


def sentence_for(record, first="Ada", second="Bo", day=None):
    event = event_for(record.kind, record.def_name, record.outcome)
    text = render(event, first, second if record.second else None)
    return f"On Day {day or record.colony_day}, {text if text.startswith(first) else text[0].lower() + text[1:]}"


@pytest.mark.parametrize("key", KEYS, ids=[key for _, key in KEYS])
def test_every_event_passes_as_told_and_fails_when_altered(everything, key):
    desk, ids = everything
    record = desk.records[ids[key]]
    assert desk.problems((sentence_for(record), record.id)) == []
    assert desk.problems((sentence_for(record, day=record.colony_day + 1), record.id))
    if record.first:
        assert desk.problems((sentence_for(record, first="Cy"), record.id))
    main = event_for(record.kind, record.def_name, record.outcome).deeds[0]
    if record.second and not main.mutual:
        assert desk.problems((sentence_for(record, "Bo", "Ada"), record.id))


@given(st.sampled_from(KEYS), st.sampled_from([str.upper, str.lower, str.title, str]))
def test_letter_case_changes_no_verdict(everything, key, case):
    desk, ids = everything
    record = desk.records[ids[key]]
    assert desk.problems((case(sentence_for(record)), record.id)) == []
    assert not record.first or desk.problems((case(sentence_for(record, first="Cy")), record.id))


@given(st.integers(2, HITS), st.integers(2, 30), st.booleans(), st.randoms())
def test_an_exact_count_is_the_archives_and_a_floor_is_at_most_that(everything, cited, said, padded, random):
    desk, ids = everything
    hits = random.sample(ids["hits"], cited)
    receipts = [*hits, *([hits[0], ids["talk", "Insult"]] if padded else [])]
    assert bool(desk.problems((f"Ada hit Bo {said} times on Day 500.", *receipts))) == (said != HITS)
    assert bool(desk.problems((f"Ada hit Bo at least {said} times.", *receipts))) == (said > HITS)


VOCABULARY = sorted(
    {
        word
        for deed in DEEDS.values()
        for entry in entries(f"{deed.verbs},{deed.doers}")
        for word in entry.lstrip("~<=").split()
    }
    | words.CLOSED
)
TRICKY = (
    "Ada Bo Ada's he her who and , , . ; : ? “ ” ' ( ) Day 5 two first most than on record never not after -".split()
)


@given(
    st.lists(
        st.lists(st.sampled_from(VOCABULARY) | st.sampled_from(TRICKY) | st.text(max_size=4), max_size=14), max_size=12
    )
)
def test_word_salad_gets_a_verdict_with_its_problems_inside_the_text(everything, salads):
    desk, ids = everything
    cited = [ids["tale", "Breakup"], ids["tale", "PlayedGame"]]
    sentences = [(" ".join(salad), *cited[: index % 3]) for index, salad in enumerate(salads)]
    for problem in desk.examine(*sentences).verdict.problems:
        assert problem.start is None or 0 <= problem.start <= problem.end <= len(problem.text)


def test_every_deed_of_the_catalogue_has_words():
    told = {tell.deed for events in EVENTS.values() for event in events.values() for tell in with_implied(event.deeds)}
    assert [deed for deed in told - {"cause"} if not any(DEEDS[deed][:4])] == []


def test_no_grave_word_is_listed_as_harmless():
    grave = "kill die marry stab shoot wound insult bury kidnap execute steal poison murder love hate win lose"
    assert set(grave.split()).isdisjoint(f"{harmless.VERBS} {harmless.NOUNS}".split())
