"""Understanding a typed topic, on the sample colony."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsroom.archive import lookup
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_sample
from newsroom.topics.matching import match_topic
from studio_schemas.catalogue import all_events
from studio_schemas.themes import vocabulary


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("TATTLER_HOME", "HOME", "USERPROFILE"):
            patch.setenv(variable, str(tmp_path_factory.mktemp("home")))
        with open_colony(ingest_sample().colony_key) as archive:
            yield archive


@pytest.mark.parametrize(
    ("topic", "understood", "in_best_record"),
    [
        ("new colonist", "newcomers", "recruited Wren"),
        ("Bo’s DRINKING", "Bo + drinking", "Bo Hale got drunk"),
        ("the dog", "Biscuit", "Biscuit"),
        ("gossip about wren", "Wren", "Wren"),
        ("what has Marisol been up to?", "Marisol", "Marisol"),
        ("love", "love", "married"),
        ("the funeral", "funerals", "buried Otto"),
        ("animals", "animals", "Biscuit"),
        ("mental break", "mental breaks", "mental break"),
        ("party", "parties", "threw a party"),
        ("how they tied the knot", "wedding", "married"),
        ("why do the berries keep rotting?", "“berries” + spoilage", "rotted"),
        ("Ada's father", "Otto", "Otto"),
        ("Pip's mom", "Marisol", "Marisol"),
        ("Old Man with Dog", "“Old Man with Dog”", "sculpture"),
        ("Dunstun's weding gift or fight", None, "fight"),
        ("what happened on day 47", "Day 47", "Otto"),
        ("fights before day 20", "fights + Days 1 to 20", "Tobias Voss started"),
        ("Bo's first proposal", "Bo + the first time + proposals", "turned down"),
        ("the second proposal", "the second time + proposals", "engaged"),
        ("Tobias after his father's death", "Tobias + Days 47 to 52", "Tobias"),
        ("Pip in the raid", "Pip + raids", "Pip"),
        ("Wren, the raider who joined", "Wren + raids + newcomers", "recruited Wren"),
        ("the heat wave hits the colony", "heat waves", "heat wave"),
        ("that pirate attack a couple weeks ago lol", "raids + attacks + Days 39 to 53", "Rust Jackals"),
        ("our resident nerd working herself to death", "research + exhaustion", "Ada"),
        ("Ada the science snob", "Ada + research", "research"),
        ("animal deaths", "animals + deaths", "squirrel"),
        ("Dunstan fighting the squirrel", "Dunstan + fights + “squirrel”", "squirrel"),
        ("Marisol joins the nobility", "Marisol + titles", "freeholder"),
        ("the party in the barn", "parties", "party"),
        ("grandpa", "Otto", "Otto"),
        ("who made a pass at the newbie", "flirting + Wren", "Wren"),
        ("firearms", "“firearms”", "rifle"),
        ("poor Dunstan", "Dunstan", "Dunstan"),
        ("the terrible raid", "raids", "Rust Jackals"),
    ],
)
def test_a_topic_is_read_as_people_events_and_a_time(sample, topic, understood, in_best_record):
    match = match_topic(sample, topic)
    labels = " + ".join(term.label for term in match.terms if term not in match.left_aside)
    assert understood in (None, labels)
    (best,) = lookup.records(sample, [match.records[0].id]).values()
    assert in_best_record in best.full_text


@pytest.mark.parametrize(
    "topic",
    [
        *("Dunstan's drinking", "Pip's death", "Ada and Dunstan's romance", "a fight at the wedding", "the cat"),
        *("the dragon raid", "the plague", "bears", "who stole the food", "submarines", "the", "day 900"),
        *("the third proposal", "Dunstan's wife", "the wedding on day 3", "Zebedee's wedding", "the election"),
        *("Gandalf's party", "robots attacked", "the volcano", "the alien raid", "Bo's gambling"),
    ],
)
def test_another_subject_is_never_the_answer(sample, topic):
    assert match_topic(sample, topic).records == []


def test_each_theme_names_topics_of_the_catalogue_and_no_phrase_has_two_themes():
    topics = {event.topic for event in all_events().values()}
    listed = [theme for theme in vocabulary().themes if theme.phrases != (theme.name,)]
    assert {topic for theme in listed for topic in theme.topics} - topics == set()
    phrases = [phrase for theme in listed for phrase in theme.phrases]
    assert sorted({phrase for phrase in phrases if phrases.count(phrase) > 1}) == []


PIECES = """Ada Ada's the first last day 0 99999999999 - to and after before week ago Jugust 5501 raid dog
    father old man " * ( NOT \x00 é 袭击 рейд 's ? ,""".split(" ")


@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join) | st.text(max_size=30))
def test_any_text_is_read_without_error_and_no_word_is_in_two_terms(sample, text):
    terms = match_topic(sample, text).terms
    places = [place for term in terms for place in range(term.start, term.end)]
    assert len(places) == len(set(places))
