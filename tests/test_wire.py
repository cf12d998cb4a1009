"""What the wire's stories say, and what they must never leave a reader believing."""

import random
import re

import pytest

from newsroom.assignments.editor import assign_edition, finder_for, pitch_on, plan_edition
from newsroom.config.home import open_colony
from newsroom.config.settings import settings_path
from newsroom.intake.sources import ingest_paths, ingest_sample
from newsroom.reporters.wire.english.grammar import past_perfect
from newsroom.reporters.wire.reporter import BYLINE, attempts
from newsroom.workflow.decide import send_back
from newsroom.workflow.steer import choices, steer
from newsroom.workflow.tickets import ticket
from scenes import Scene
from shape_scenes import CAPTIVE, SCENES, each_day
from studio_schemas.errors import Refusal
from wire_kit import archive_of, body, run_edition, write_up


@pytest.fixture
def paper(tmp_path):
    """The drafts of the first edition of a scene or a save."""

    def print_it(source):
        if isinstance(source, str):
            archive = archive_of(Scene(source).game, tmp_path)
        else:
            ingest_paths([source])
            archive = open_colony()
        with archive:
            return write_up(archive, *assign_edition(archive, 6))

    return print_it


@pytest.fixture
def sample():
    ingest_sample()
    with open_colony() as archive:
        yield archive


def whole(draft):
    return " ".join(draft.lines)


def asides(draft):
    return [sentence.text for _, sentence in draft.sentences() if sentence.aside]


def test_an_arc_leads_with_its_point_and_gives_the_blow_its_setting(paper):
    draft = paper(SCENES["pass_at_victim"])[0]
    assert draft.headline == "Rook clubbed Ada. Then he made a pass at her"
    text = body(draft)
    assert text.index("made a pass") < text.index("Ash Compact") < text.index("said no")
    assert text.count("Day ") == 1


def test_someone_is_introduced_once(paper):
    text = body(paper(SCENES["feud"])[0])
    assert text.count("Cy Penn") == text.count("former blacksmith") == 1


def test_an_obituary_gives_the_attack_the_life_and_who_is_left_with_no_joke(paper):
    (draft,) = paper(SCENES["killed_in_attack"])
    for words in ("killed by the raider Rook", "Ash Compact", "vatgrown soldier", "funeral", "Bo's wife, Ada"):
        assert words in body(draft)
    assert not asides(draft)


def test_an_obituary_counts_a_lifes_work_whether_or_not_it_was_reported(tmp_path):
    scene = Scene("1 here Bo; " + "; ".join(f"{day} research Ada project{day}" for day in range(2, 10)))
    assert run_edition(archive_of(scene.game, tmp_path))
    scene.game.at(30)
    scene.die(scene.who("Ada"))
    with archive_of(scene.game, tmp_path) as archive:
        assert "eight of the colony's" in body(write_up(archive, *assign_edition(archive, 1))[0])


def test_the_dead_star_in_no_gossip(paper):
    drafts = paper(each_day(range(2, 9), "insult Cy Di") + "; 9 naked Cy; 10 naked Cy; 30 die Cy")
    assert [draft.headline for draft in drafts] == ["Cy dies of blood loss"]


def test_a_fight_told_late_says_who_has_since_died_and_makes_no_joke(paper):
    drafts = paper(SCENES["chief_falls"] + "; 20 die Bo plague")
    (fight,) = (draft for draft in drafts if "raiders" in draft.headline)
    assert "Bo has since died, on Day 20" in body(fight) and not asides(fight)


def test_a_death_from_illness_is_not_laid_at_the_raiders_door(paper):
    drafts = paper("2 ill Em; 5:9 raid; 5:10 shoot Rook Ada; 5:11 die Em plague; 5:12 kill Ada Rook")
    assert "plague" in drafts[0].headline and "raid" not in whole(drafts[0])


def test_insults_during_a_spree_are_no_feud(tmp_path):
    scene = Scene("5:9 snap Cy insulting_spree; " + "; ".join(f"5:{hour} insult Cy Di" for hour in range(10, 17)))
    assert [pitch.shape for pitch in plan_edition(archive_of(scene.game, tmp_path), 6)] == ["insulting_spree"]


def test_old_news_says_that_it_looks_back(paper):
    draft = paper(SCENES["wedding_after_refusal"] + "; 70 here Ada")[0]
    assert draft.headline.startswith("Looking back: ")


def test_a_child_is_in_no_romance_or_scandal(paper):
    drafts = paper("2 naked Kit; 3 naked Kit; 4 rebuff Cy Kit; 5 lovers Bo Kit; 6 research Ada smithing")
    assert not any("Kit" in whole(draft) for draft in drafts)


def test_thin_news_is_a_line_each_in_brief_and_then_the_paper_rests(tmp_path):
    scene = Scene(SCENES["breakup"] + "; 20 research Di smithing; 20 cold; 21 storm")
    with archive_of(scene.game, tmp_path) as archive:
        *_, column = run_edition(archive)
        assert column.headline.startswith("In brief: ")
        assert [len(paragraph) for paragraph in column.draft().paragraphs] == [1, 1, 1]
        assert plan_edition(archive, 6) == []


def test_the_same_archive_gives_the_same_draft(sample):
    (pitch,) = plan_edition(sample, 1)
    assert list(attempts(sample, pitch))[-1] == list(attempts(sample, pitch))[-1]


def test_no_aside_runs_twice_while_a_reader_remembers_it(paper):
    drafts = paper("2 wed Bo Ada; 3 wed Cy Di; 4 join Rook; 4 join Sly; 5 wed Rook Sly")
    jokes = [aside for draft in drafts for aside in asides(draft)]
    assert len(jokes) == len(set(jokes)) > 1


def test_a_gentle_paper_leaves_out_peoples_faults(paper):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text('tone = "Gentle"', encoding="utf-8")
    assert "brawler" not in body(paper(SCENES["feud"])[0])


def test_a_sharp_one_gives_the_traits_that_bear_on_the_story(paper):
    text = body(paper(SCENES["feud"])[0])
    assert "brawler" in text and "gourmand" not in text


def test_the_editor_steers_without_a_model(sample):
    story = next(each for each in assign_edition(sample, 6) if each.pitch.angle == "romance")
    (first,) = write_up(sample, story)
    assert ticket(sample, story.id).latest.byline == BYLINE and asides(first)

    def steered(choice):
        return write_up(sample, steer(sample, story.id, choice))[0]

    assert not asides(plain := steered("No jokes"))
    assert steered("shorter").word_count < plain.word_count == pytest.approx(steered("longer").word_count, abs=12)
    assert steered("another-angle").headline != first.headline
    labels = [label for _, label in choices(sample, ticket(sample, story.id))]
    assert "No jokes" not in labels
    name = next(label for label in labels if label.startswith("Lead with ")).split()[-1]
    assert name in steered(f"lead with {name}").paragraphs[0][0].text
    with pytest.raises(Refusal, match="Its choices are"):
        steer(sample, story.id, "in rhyme")


def test_a_note_that_asks_for_less_gets_less(sample):
    (story,) = assign_edition(sample, 1)
    (first,) = write_up(sample, story)
    assert write_up(sample, send_back(sample, story.id, "Shorter, please."))[0].word_count < first.word_count


def test_odd_names_stay_text(tmp_path):
    scene = Scene("1 here Ada Bo")
    scene.who("Ada").name["nick"] = "{B} [x] 100%"
    scene.dump(scene.who("Ada"), scene.who("Bo"))
    with archive_of(scene.game, tmp_path) as archive:
        assert "{B} [x] 100%" in write_up(archive, *assign_edition(archive, 1))[0].headline


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_scenes_and_any_pick_of_records_makes_stories_that_pass(seed, tmp_path):
    dice = random.Random(seed)
    lively = [script for script in SCENES.values() if not re.search(r"die|kill \w+ (Ada|Bo|Cy|Em)|kidnap", script)]
    later = (
        re.sub(r"(^|; )(\d+)", lambda day, n=number: f"{day[1]}{int(day[2]) + 15 * n}", script)
        for number, script in enumerate(dice.sample(lively, 5))
    )
    scene = Scene("; ".join(later))
    with archive_of(scene.game, tmp_path) as archive:
        ids = [id for id in scene.ids if id]
        picked = (pitch_on(archive, dice.sample(ids, 3)) for _ in range(4))
        for pitch in (*plan_edition(archive, 10), *filter(None, picked)):
            *_, (draft, verdict) = attempts(archive, pitch)
            assert verdict.passed, verdict.problems
            assert not re.search(r"[{}\[\]]|  | ,", whole(draft))


def test_someone_back_from_the_dead_is_said_to_live(shared, paper):
    deaths = [draft for draft in paper(shared / "cases/back-from-the-dead.rws") if "die" in whole(draft)]
    assert len(deaths) == 1 and "alive" in body(deaths[0]) and "lives again" in deaths[0].headline


def test_a_dead_mans_namesake_is_said_to_live(shared, paper):
    obituary, wedding = paper(shared / "cases/two-of-one-name.rws")
    assert "The other Bo Hale, who married Ada" in body(obituary)
    assert "It was the other Bo Hale who died" in body(wedding)


def test_a_pets_headline_says_that_it_is_the_dog(shared, paper):
    assert "husky" in paper(shared / "cases/pet-namesake.rws")[0].headline


def test_a_colonys_end_is_one_story(shared, paper):
    (draft,) = paper(shared / "cases/no-survivors.rws")
    assert "last of the colony" in whole(draft) and not asides(draft)


def test_a_death_by_friendly_fire_is_set_in_its_raid(shared, paper):
    (draft,) = paper(shared / "cases/shot-during-a-raid.rws")
    assert re.match(r"Friendly fire: Ada kills Bo in the fight", draft.headline)


def test_a_mods_chatter_is_no_news(shared, paper):
    assert [draft.headline for draft in paper(shared / "cases/mod-chatter.rws")] == ["Ada and Bo come to blows"]


def test_a_part_of_the_day_is_not_given_once_the_day_has_turned_unsaid(paper):
    (draft, *_) = paper("1 here Di; 1 tie Ada Bo spouse; 9:2 raid; 10:8 kill Rook Ada; 10:15 die Bo")
    assert "Day 9" in body(draft) and "hours later" in body(draft)
    assert not re.search(r"(?i)that (morning|afternoon|evening|night)", body(draft))


def test_a_letter_and_the_memory_of_it_are_one_event(tmp_path):
    scene = Scene("2 botch Cy Di; 2 resent_botch Cy Di")
    with archive_of(scene.game, tmp_path) as archive:
        (operation,) = finder_for(archive).chronicle.on("botched_surgery")
    assert sorted(record.kind for record in operation.records) == ["memory", "message"]


def test_a_death_by_bleeding_gives_the_blow_that_caused_it(paper):
    draft = paper("1 here Bo; 5:9 raid; 5:10 hit Sly Ada; 5:10 down Rook Ada; 5:11 kill Bo Rook; 5:15 die Ada")[0]
    assert re.search(r"Rook (brought|felled|put|struck) (Ada|her)", body(draft))


def test_a_death_is_put_down_to_the_illness_that_caused_it(paper):
    text = whole(paper("1 here Bo; 2 ill Ada malaria; 5:7 ill Ada flu; 5:14 die Ada malaria")[0])
    assert "three days after falling ill" in text
    assert not re.search(r"began[^.]*flu", text)


def test_another_persons_binge_is_not_how_a_death_began(paper):
    assert "binge" not in whole(paper("1 here Cy; 6:7 snap Bo food_binge; 6:8 perish Ada")[0])


def test_a_rescue_is_not_told_as_a_trip_to_bed_unless_someone_was_hurt(paper):
    text = whole(paper("2 lovers Cy Di; 9 rescue Cy Di; 12 wed Cy Di")[0])
    assert "rescue" in text and "bed" not in text


def test_a_fight_that_floors_everyone_says_so(paper):
    downs = "; ".join(f"5:10 down Rook {name}" for name in ("Bo", "Cy", "Di", "Em"))
    (obituary, *_) = paper(f"5:9 raid; {downs}; 5:11 kill Sly Ada")
    assert "Bo, Cy, Di and Em" in body(obituary) and "Four colonists went down" in obituary.dek


def test_no_couple_is_toasted_while_one_of_them_is_held_by_raiders(paper):
    drafts = paper("2 engage Cy Di; 5:9 raid; 5:10 kidnap Rook Cy")
    assert [draft.headline for draft in drafts if "engaged" in draft.headline] == []
    assert "Just three days before, Cy had got engaged to Di" in body(drafts[0])


def test_a_gap_is_never_counted_to_something_that_came_before(paper):
    insults = "5:8 insult Cy Di; 5:9 disfigure Di; 5:13 insult Cy Di; " + each_day(range(6, 11), "insult Cy Di")
    assert "was rude to her four hours later" in body(paper(insults)[0])


def test_a_death_from_infection_gives_the_wound_and_nobody_elses_flu(paper):
    text = whole(paper("1 here Cy; 2:9 raid; 2:10 down Rook Ada; 3 infect Ada; 4 ill Bo flu; 5 die Ada infection")[0])
    assert "Rook" in text and "flu" not in text


def test_someone_carried_off_in_the_same_fight_is_said_to_be_held_or_home(paper):
    script = "1 here Di; 5:9 raid; 5:10 kill Sly Ada; 5:11 kidnap Rook Cy; 5:11 snatch Tam Bo"
    text = body(paper(script)[0])
    assert "Cy is still in the kidnappers' hands" in text and "is back with the colony" in text


def test_a_castaway_who_bleeds_out_during_a_raid_is_not_one_of_its_dead(paper):
    obituary = paper("1 here Bo; 5:9 raid; 5:10 kill Rook Ada; 5:11 pod Di; 5:16 die Di")
    assert all("Di" not in whole(draft).split() for draft in obituary if "Rook" in whole(draft))
    assert any("Rook" in whole(draft) for draft in obituary)


def test_an_obituary_gives_no_marriage_that_had_ended(paper):
    assert "married" not in body(paper("2 wed Ada Bo; 20 dump Ada Bo; 60 die Ada")[0])


def test_no_joke_is_made_of_someone_just_bereaved(paper):
    drafts = paper("1 tie Cy Bo sibling; 2 fight Cy Di; 4 fight Di Cy; 6 fight Cy Di; 8 die Bo")
    assert len(drafts) > 1 and not any(map(asides, drafts))


def test_a_breakup_tells_what_came_between_them(paper):
    draft = paper(SCENES["blood_between_them"])[0]
    assert "One of the attackers was Ada's brother, Rook, and Bo killed him" in body(draft) and not asides(draft)


def test_someone_who_died_twice_has_one_obituary(paper):
    assert [draft.headline for draft in paper(SCENES["died_twice"])] == ["Bo dies for a second time"]


def test_a_kidnapped_colonist_who_comes_back_shooting_is_not_on_our_side(paper):
    text = " ".join(map(whole, paper(SCENES["prodigal_raider"])))
    assert "as an enemy" in text and "same side" not in text and "Friendly fire" not in text


def test_a_second_pass_is_told_as_another_try(paper):
    assert "tried again" in body(paper("3 starve Ada; 3 rescue Bo Ada; 4 rebuff Bo Ada; 9 rebuff Bo Ada")[0])


def test_a_pass_by_someone_spoken_for_has_its_answer(paper):
    assert re.search("turned down|brush-off", body(paper(SCENES["wandering_eye"])[0]))


def test_a_toll_counts_the_raiders_who_bled_to_death(paper):
    fight = "5:10 kill Bo Rook; 5:10 kill Cy Sly; 5:10 down Bo Tam; 5:11 kill Vex Ada; 5:16 die Tam"
    assert re.search("[Aa]nother died of blood loss", body(paper(f"1 here Di; 5:9 raid; {fight}")[0]))


def test_nobody_falls_to_a_threat_before_it_comes(paper):
    early = "5:8 mad squirrel; 5:8 down Squirrel Em"
    late = "5:14 raid; 5:15 down Rook Bo; 5:15 down Sly Cy; 5:15 down Tam Di; 5:16 kill Vex Ada"
    text = body(paper(f"{early}; {late}")[0])
    assert text.index("raided") < text.index("Cy")


def test_a_swarm_is_not_told_as_its_first_creature(paper):
    text = whole(paper("5:9 revealed; 5:10 down Lurker Di; 5:10 kill Stalker Ada; 5:11 kill Cy Stalker")[0])
    assert "sightstealers" in text and "a sightstealer appeared" not in text


def test_a_captive_who_came_home_and_left_again_is_not_left_with_the_kidnappers(paper):
    scene = "1 here Bo; 5:9 raid; 5:10 kill Rook Ada; 5:11 snatch Sly Cy; 9 ransom Cy; 9:14 land Cy; 15 defect Cy"
    assert "Cy came back in a pod on Day 9" in body(paper(scene)[0])


@pytest.mark.parametrize("slaves", [["Di"], ["Di", "Em"]])
def test_a_toll_of_colonists_says_who_else_died(tmp_path, slaves):
    scene = Scene(f"1 here Kit; 5 die Ada; 6 die Bo; {''.join(f'6 die {name}; ' for name in slaves)}7 die Cy")
    for name in slaves:
        scene.who(name).held_as = "Slave"
    with archive_of(scene.game, tmp_path) as archive:
        first = write_up(archive, *assign_edition(archive, 6))[0].paragraphs[0][0].text
    assert all(words in first for words in ("Three colonists", "slave", *slaves))


@pytest.mark.parametrize(
    ("script", "told", "untold"),
    [
        # A rage is no accident of the raid that is going on.
        (
            "1 tie Bo Em spouse; 2 die Em; 9:9 raid; 9:10 rage Bo Em; 9:11 down Ada Bo; 9:12 kill Cy Rook",
            "berserk",
            "friendly fire",
        ),
        ("1 here Cy; 5:9 raid; 5:10 mad squirrel; 5:10 kidnap Rook Ada; 12 ransom Ada", "Ash Compact", "squirrel"),
        ("1 here Di; 5 die Ada; 8 die Bo; 9 funeral", "Ada", "Ada dies Ada[^#]*funeral"),
        ("1 here Cy; 1 tie Bo Ada spouse; 2 die Ada; 5 grieve Bo Ada; 7 grieve Cy Ada", "each broke down over", "daze"),
        ("1 here Ada; 2 recruit Di Rook; 19 give_up Rook", "now a former colonist", "listed as"),
        (
            "1 tie Ada Rook sibling; 5:9 raid; 5:11 down Rook Ada; 6 rescue Bo Ada",
            "her own brother",
            "brother[^#]*brother.*brother",
        ),
        (
            "1 here Cy; 5:6 snap Bo; 5:9 raid; 5:10 shoot Rook Ada; 5:10 shoot Sly Bo; "
            "5:11 rout; 5:14 die Ada; 5:15 die Bo",
            "shot",
            "earlier|daze|fled, and",
        ),
        ("1 here Di; 5:9 raid; 5:10 down Bo Cy; 5:11 kill Rook Ada", "same side", "struck Cy down"),
        (
            "1 here Di; 5:9 raid; 5:10 shoot Rook Bo; 5:11 stranger Tam; 5:12 die Bo; 5:13 die Cy",
            "Bo",
            "arrived. (Then )?he",
        ),
        ("1 here Bo; 5:9 wargs Ada; 5:12 die Ada", "wargs attack, and Ada dies", "Ada dies of"),
        ("4:2 join Rook; 4:20 join Sly; 5 wed Rook Sly", "had both recently joined", "joined.*joined"),
        # They became a couple only later.
        ("5:9 pod Tam; 6 join Tam; 9 lovers Tam Ada", "Tam", "lover, Tam[^.]*crashed|drops out of the sky"),
        # The raid by his old side was over.
        (f"{CAPTIVE}; 20:9 raid; 20:12 rout; 30:9 other_raid; 30:10 kill Rook Sly", "Rook", "its raiders"),
    ],
)
def test_a_story_has_its_own_setting_and_no_other(paper, script, told, untold):
    text = " # ".join(map(whole, paper(script)))
    assert told in text and not re.search(untold, text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("phrase", "further_back"),
    [
        ("a stray shot from {A} hit {B}", "a stray shot from {A} had hit {B}"),
        ("{As} have each tried to talk {B} round", None),
        ("the colony held a funeral, which was {quality:q}", None),
    ],
)
def test_only_a_main_verb_in_the_past_is_put_further_back(phrase, further_back):
    assert past_perfect(phrase) == (further_back or phrase)
