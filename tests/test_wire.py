"""The wire's stories, on built colonies and on the real saves."""

import re
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ingest.builder import SaveBuilder
from newsroom.assignments.editor import assign_edition
from newsroom.assignments.pitches import pitch_story
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_paths, ingest_sample
from newsroom.reporters.wire.phrasebook import phrases
from newsroom.reporters.wire.reporter import WireReporter, attempts
from newsroom.workflow.decide import send_back
from newsroom.workflow.report import assignment_for
from studio_schemas.draft import MAX_WORDS
from wire_kit import archive_of, body, everything, run_edition, write_up

PLAYED = ["replicators-day687.rws.gz", "replicators-day716.rws.gz", "russian-multiplayer-day57.zip",
          "russian-multiplayer-day61.zip", "battles-55mb.zip"]  # fmt: skip


@pytest.fixture
def sample():
    ingest_sample()
    with open_colony() as archive:
        yield archive


def asides(draft):
    return [sentence.text for _, sentence in draft.sentences() if sentence.aside]


def assert_nothing_recurs(editions):
    for start in range(len(editions)):
        drafts = [story.draft() for edition in editions[start : start + 4] for story in edition]
        lines = Counter(line for draft in drafts for line in (draft.headline, *asides(draft)))
        assert [line for line, count in lines.items() if count > 1] == []


def only_story(game, folder):
    archive = archive_of(game, folder)
    (draft,) = write_up(archive, *assign_edition(archive, 1))
    return draft


def test_the_samples_stories_pass_as_first_written_and_end_on_a_kicker(sample):
    for story in assign_edition(sample, 12):
        draft, verdict = next(attempts(sample, assignment_for(sample, story)))
        assert verdict.problems == []
        assert (
            (draft.dek or draft.word_count < 40) and draft.paragraphs[-1][-1].aside and not draft.paragraphs[0][0].aside
        )


def test_it_is_bylined_as_a_rule_based_writer(sample):
    assert {"rule-based" in story.byline for story in run_edition(sample)} == {True}


def test_no_headline_or_aside_recurs_within_three_editions(tmp_path):
    game = SaveBuilder()
    people = [game.person(f"{start}{end}", "Hale") for start in ("Al", "Ber", "Cor", "Dun") for end in ("a", "ic", "o")]
    for day in range(1, 31):
        game.at(day).tale("Breakup", people[day % 12], people[(day % 12 + 1 + day // 12) % 12])
    archive = archive_of(game, tmp_path)
    editions = [run_edition(archive) for _ in range(5)]
    assert [len(edition) for edition in editions] == [6] * 5
    assert_nothing_recurs(editions)


def test_the_same_archive_gives_the_same_draft_and_a_send_back_another(sample):
    (story,) = assign_edition(sample, 1)
    assignment = assignment_for(sample, story)
    assert WireReporter().write(sample, assignment) == WireReporter().write(sample, assignment)
    (first,) = write_up(sample, story)
    (second,) = write_up(sample, send_back(sample, story.id, "Try another way."))
    assert second.headline != first.headline and not set(asides(first)) & set(asides(second))
    (third,) = write_up(sample, send_back(sample, story.id, "Shorter, please."))
    assert third.word_count < second.word_count / 2


def test_a_full_name_comes_once_and_a_pronoun_only_with_a_gender(tmp_path):
    game = SaveBuilder()
    for pawn in (game.person("Ada", "Voss", gender="Female"), game.person("Unit", "Nine", gender="None")):
        for day, deed in enumerate(("Drunk", "Vomited", "BuiltSnowman", "Prayed", "CaravanFormed"), 2):
            game.at(day).tale(deed, pawn)
    archive = archive_of(game, tmp_path)
    ada, unit = map(body, write_up(archive, pitch_story(archive, pawn="Ada"), pitch_story(archive, pawn="Unit")))
    assert ada.count("Ada Voss") == 1 and re.search(r"\b[Ss]he\b", ada)
    assert not re.search(r"\b(s?he|his|her)\b", unit, re.IGNORECASE)


def test_repeats_become_a_count_that_claims_no_more_than_a_floor(tmp_path):
    game = SaveBuilder()
    ada, bo = game.person("Ada", "Voss"), game.person("Bo", "Hale")
    ids = [game.at(day).talk("Insult", ada, bo) for day in (2, 3, 5, 8)]
    lede = only_story(game, tmp_path).paragraphs[0][0]
    assert lede.records == ids and re.search("at least four times.* Day 2 (and|to) Day 8", lede.text)


def test_thin_news_gets_a_brief(tmp_path):
    game = SaveBuilder()
    game.at(3).tale("Aurora")
    assert only_story(game, tmp_path).word_count < 30


def test_an_obituary_is_decent(tmp_path):
    game = SaveBuilder()
    cy = game.person("Cy", "Penn", traits=["Psychopath", "Kind"])
    game.at(2).talk("Chitchat", cy, game.person("Bo", "Hale"))
    game.at(3).kill(cy, cause="BloodLoss")
    draft = only_story(game, tmp_path)
    assert "blood loss" in draft.paragraphs[0][0].text and "kind" in body(draft) and "psychopath" not in body(draft)
    assert set(asides(draft)) < {kicker.template for kicker in phrases("angle:death", "kicker")}


def test_a_profile_is_not_an_obituary_because_a_friend_has_died(sample):
    (draft,) = write_up(sample, pitch_story(sample, pawn="Pip"))
    assert "Otto" in body(draft) and not re.search("remembering|memory", draft.headline, re.IGNORECASE)


def test_a_letter_in_another_language_is_only_quoted(tmp_path):
    game = SaveBuilder()
    game.at(3).letter("Налёт: Пепельные", "Пираты уже у ворот. Закройте двери.", "ThreatBig")
    text = body(only_story(game, tmp_path))
    assert "“Налёт: Пепельные”" in text and "“Пираты уже у ворот”" in text and "raid" not in text


def test_a_child_without_clothes_is_no_scandal(tmp_path):
    game = SaveBuilder()
    game.at(2).tale("WalkedNaked", game.person("Cy", "Penn", age=9))
    assert assign_edition(archive_of(game, tmp_path), 6) == []


def test_numbered_livestock_gets_no_obituary(tmp_path):
    game = SaveBuilder()
    game.at(2).letter("Death: Goat 4", "Goat 4 has been bitten to death.", "Death")
    assert [story.pitch.angle for story in assign_edition(archive_of(game, tmp_path), 6)] == ["barnyard"]


def test_a_massacre_is_one_story_from_the_landing_on(tmp_path):
    game = SaveBuilder()
    people = [game.person(name, "Hale") for name in ("Ada", "Bo", "Cy")]
    for day, deed in ((1, "LandedInPod"), (9, "KilledBy")):
        for pawn in people:
            game.at(day).tale(deed, pawn)
    archive = archive_of(game, tmp_path)
    (draft,) = write_up(archive, *assign_edition(archive, 6))
    assert "Day 1" in draft.headline and "Day 9" in draft.paragraphs[0][0].text


def test_what_followed_the_news_is_not_left_under_earlier_that_day(tmp_path):
    game = SaveBuilder()
    rook = game.person("Rook", "Slate", faction=game.faction("Ash"))
    game.at(3, 8).tale("WasOnFire", game.person("Cy", "Penn"))
    game.at(3, 10).tale("KilledMelee", game.person("Ada", "Voss"), rook)
    game.at(3, 13).tale("BuriedCorpse", game.person("Bo", "Hale"), rook)
    assert re.search("Earlier that day, Cy.* Later that day, Bo", body(only_story(game, tmp_path)))


def test_a_name_that_two_colonists_share_is_not_used_alone(tmp_path):
    game = SaveBuilder()
    ollie = game.person("Ollie", "Nunez", nick="Nunez")
    game.at(1).talk("Chitchat", game.person("Marta", "Nunez"), game.person("Bo", "Hale"))
    drunk = game.at(3).tale("Drunk", ollie)
    archive = archive_of(game, tmp_path)
    (draft,) = write_up(archive, pitch_story(archive, records=[drunk]))
    assert "Ollie" in draft.headline and "Nunez" not in draft.headline


@pytest.mark.parametrize(("told", "count"), [(slice(None), "builds four"), (slice(1, None), "builds at least three")])
def test_a_headlines_count_is_exact_only_if_the_archive_has_no_more(tmp_path, told, count):
    game = SaveBuilder()
    ada = game.person("Ada", "Voss")
    game.at(3).tale("BuiltSnowman", game.person("Bo", "Hale"))
    ids = [game.at(*time).tale("BuiltSnowman", ada) for time in ((2, 8), (2, 15), (4, 9), (5, 9))]
    archive = archive_of(game, tmp_path)
    (draft,) = write_up(archive, pitch_story(archive, records=ids[told]))
    assert count in draft.headline


def test_a_thing_built_twice_is_plural_in_a_list(tmp_path):
    game = SaveBuilder()
    ada = game.person("Ada", "Voss")
    for day, thing in enumerate(("Armchair", "Harp", "Harp"), 2):
        game.at(day).tale("CompletedLongConstructionProject", ada, None, thing)
    draft = only_story(game, tmp_path)
    assert "an armchair and harps" in body(draft) and "harps" in draft.headline


def test_a_run_that_spans_the_news_is_not_all_put_before_it(tmp_path):
    game = SaveBuilder()
    ids = [
        game.at(3, 8).tale("LandedInPod", game.person("Ada", "Voss")),
        game.at(3, 12).tale("CaravanAssaultSuccessful", game.person("Cy", "Penn")),
        game.at(3, 18).tale("LandedInPod", game.person("Bo", "Hale")),
    ]
    archive = archive_of(game, tmp_path)
    (draft,) = write_up(archive, pitch_story(archive, records=ids))
    assert re.search("Earlier that day, Ada.* [Ll]ater that day,? Bo", body(draft))


def test_what_came_between_two_deaths_does_not_seem_to_follow_both(tmp_path):
    game = SaveBuilder()
    ada, bo = game.person("Ada", "Voss"), game.person("Bo", "Hale")
    ids = [
        game.at(3, 8).letter("Death: Ada", "Ada has been stung to death.", "Death", about=[ada]),
        game.at(3, 11).tale("WasOnFire", game.person("Cy", "Penn")),
        game.at(3, 15).letter("Death: Bo", "Bo has been stung to death.", "Death", about=[bo]),
    ]
    archive = archive_of(game, tmp_path)
    (draft,) = write_up(archive, pitch_story(archive, records=ids))
    assert "That same day, Cy" in body(draft)


def lines(*pools):
    return {phrase.template for entry, pool in pools for phrase in phrases(entry, pool)}


def test_a_raid_with_a_death_says_whose_and_makes_no_joke(tmp_path):
    game = SaveBuilder()
    rook = game.person("Rook", "Slate", faction=game.faction("Ash"))
    game.at(3, 8).letter("Raid: Ash", "A group of pirates from Ash have arrived nearby.", "ThreatBig")
    game.at(3, 10).tale("KilledMelee", game.person("Ada", "Voss"), rook)
    draft = only_story(game, tmp_path)
    assert set(asides(draft)) < lines(("angle:raid", "fatal_kicker")) and "Rook Slate, of Ash" in body(draft)


def test_a_dead_goat_gets_no_joke(tmp_path):
    game = SaveBuilder()
    game.at(2).letter("Death: Goat 4", "Goat 4 has been crushed to death.", "Death")
    assert set(asides(only_story(game, tmp_path))) < lines(("general", "livestock_kicker"))


def test_the_illness_of_someone_since_dead_is_not_fondly_missed(tmp_path):
    game = SaveBuilder()
    cy = game.person("Cy", "Penn")
    illness = game.at(2).tale("ToxicityRevealed", cy)
    game.at(9).kill(cy)
    archive = archive_of(game, tmp_path)
    (draft,) = write_up(archive, pitch_story(archive, records=[illness]))
    assert set(asides(draft)) < lines(("general", "solemn"))


def test_the_games_count_of_raids_is_left_out_where_the_archive_has_more(shared):
    ingest_paths([shared / "saves" / "battles-55mb.zip"])
    with open_colony() as archive:
        (draft,) = write_up(archive, pitch_story(archive, topic="raid"))
    assert "raid" in body(draft).lower() and "own count" not in body(draft)


def test_the_rest_of_a_long_run_waits_behind_smaller_news(tmp_path):
    game = SaveBuilder()
    ada, bo = game.person("Ada", "Voss"), game.person("Bo", "Hale")
    game.at(1).tale("BuiltSnowman", bo)
    for step in range(40):
        game.at(2 + step // 4, 8 + step % 4).tale("CompletedLongCraftingProject", ada, None, "Apparel_Parka")
    archive = archive_of(game, tmp_path)
    assert [run_edition(archive, 1)[0].draft().headline.split()[0] for _ in range(2)] == ["Ada", "Bo"]


def test_odd_names_stay_text(tmp_path):
    game = SaveBuilder()
    game.at(2).tale("Breakup", game.person("{when}", "O'Neil" + "-Long" * 20), game.person("美咲", "{0}"))
    assert "{when}" in body(only_story(game, tmp_path))


@pytest.fixture(scope="module")
def busiest_colony(tmp_path_factory):
    game, groups = everything()
    return game.write(tmp_path_factory.mktemp("everything") / "game.rws"), groups


def test_any_handful_of_records_makes_a_story_that_passes(busiest_colony):
    save, groups = busiest_colony
    ingest_paths([save])
    archive = open_colony()
    known = {record for (record,) in archive.db.execute("SELECT id FROM records")}
    runs = [run for group in groups if (run := [record for record in group if record in known])]

    @settings(max_examples=120, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.sampled_from(runs), min_size=1, max_size=14))
    def write(chosen):
        story = pitch_story(archive, records=[record for run in chosen for record in run])
        *_, (draft, verdict) = attempts(archive, assignment_for(archive, story))
        assert verdict.problems == [] and draft.cited and draft.word_count <= MAX_WORDS
        assert not re.search(r"[{}]|  | ,|\b(\w+) \1\b", f"{draft.headline}\n{draft.dek}\n{body(draft)}")

    write()


@pytest.mark.parametrize("save", PLAYED)
def test_a_played_save_fills_editions_that_do_not_repeat(shared, save):
    ingest_paths([shared / "saves" / save])
    with open_colony() as archive:
        editions = [run_edition(archive) for _ in range(4)]
    assert [len(edition) for edition in editions[:2]] == [6, 6]
    assert len({story.section for story in editions[0]}) >= 3
    assert_nothing_recurs(editions)
    leads = [lead.ref for edition in editions for story in edition for lead in story.leads]
    assert len(leads) == len(set(leads))


def test_an_obituary_has_a_dek_about_the_dead(sample):
    (story,) = assign_edition(sample, 1)
    assert story.pitch.angle == "death"
    assert "Otto" in next(attempts(sample, assignment_for(sample, story)))[0].dek
