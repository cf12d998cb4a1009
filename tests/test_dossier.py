"""What a model is handed with its assignment."""

from archive_kit import feed, founded
from ingest.life_builder import LifeBuilder
from newsroom.archive import lookup
from newsroom.assignments.editor import assign_edition
from newsroom.config.home import open_colony
from newsroom.intake.sources import ingest_sample
from newsroom.reporters.dossier import dossier
from newsroom.workflow.pitch import open_story
from newsroom.workflow.report import assignment_for
from studio_schemas.desk import Pitch


def dossier_on(game, folder, *leads):
    feed(game.write(folder / "game.rws"))
    with open_colony() as archive:
        return dossier(archive, assignment_for(archive, open_story(archive, Pitch(topic="News", leads=list(leads)))))


def test_a_tally_is_news_and_counts_no_deer_as_someone(tmp_path):
    game, ada, bo = founded()
    chats = [game.at(day=day).talk("Chitchat", ada, bo) for day in range(3, 23)]
    fights = [game.at(day=day).tale("SocialFight", ada, bo) for day in (23, 24, 25)]
    kills = [game.at(day=26 + day).kill(game.person(name, "Gray"), ada) for day, name in enumerate(["Cy", "Di"])]
    game.at(day=30).kill(game.animal("Deer"), ada)
    tallies = [each["text"] for each in dossier_on(game, tmp_path, kills[0], fights[0], chats[0])["tallies"]]
    assert any("fight" in text and "3 times" in text for text in tallies)
    assert not any("chatted" in text or ("killed" in text and "twice" not in text) for text in tallies)


def test_leads_follow_the_main_one_in_time_order_and_a_death_is_explained(tmp_path):
    game, ada, bo = founded()
    first, second, main = (
        game.at(day=day).tale(name, ada, bo) for day, name in enumerate(("SocialFight", "Marriage", "Breakup"), 3)
    )
    death = game.at(day=9).kill(bo, ada)
    handed = dossier_on(game, tmp_path, main, second, first)
    assert [lead["id"] for lead in handed["leads"]] == [main, first, second]
    assert [each["id"] for each in handed["deaths"]] == [death]


def test_a_count_is_never_that_of_the_records_at_hand(tmp_path):
    game, ada, bo = founded()
    insults = [game.at(day=day, hour=7 + hour).talk("Insult", ada, bo) for day in (3, 4, 9) for hour in range(3)]
    (lead,) = dossier_on(game, tmp_path, *insults[2:4])["leads"]
    assert (lead["id"], lead["days"], lead["times"], lead["times_on_record"]) == (f"{insults[0]}+5", [3, 4], 6, 9)


def test_a_death_in_a_raid_comes_with_its_point_its_setting_and_everyones_side():
    ingest_sample()
    with open_colony() as archive:
        story = next(each for each in assign_edition(archive, 6) if each.pitch.shape == "killed_in_attack")
        handed = dossier(archive, assignment_for(archive, story))
    main, background = handed["leads"][0], {each["id"]: each for each in handed["background"]}
    assert "Otto" in handed["point"] and handed["tone"].startswith("grave")
    assert (main["in"], main["sides"]) == ("an attack on the colony", "a foe on ours")
    assert "raid" in str(background[main["began"]]).lower()
    assert {each["id"] for each in handed["leads"]} <= set(story.pitch.news)
    cast = {each.get("called"): (each["status"], each.get("side")) for each in handed["cast"]}
    assert (cast["Otto"], cast["Gristle"], cast["Pip"]) == (("dead", "ours"), ("dead", "enemy"), ("colonist", None))


def test_however_crowded_the_story_everyone_shown_has_a_standing(tmp_path):
    game, ada, _ = founded()
    people = [game.person(f"Kim{letter}", "Gray", age=9) for letter in "abcdefghijklmnopqrstuvwxyz"]
    leads = [game.at(day=3 + day).tale("SocialFight", ada, each) for day, each in enumerate(people)]
    handed = dossier_on(game, tmp_path, *leads)
    assert handed["leads_left_out"] == len(leads) - len(handed["leads"]) > 0
    assert sum(each.get("minor", False) for each in handed["cast"]) == len(handed["leads"])


def test_a_run_gives_its_hours_on_each_day(tmp_path):
    game, ada, bo = founded()
    insults = [game.at(day=day, hour=hour).talk("Insult", ada, bo) for day, hour in ((3, 8), (3, 20), (4, 11))]
    (lead,) = dossier_on(game, tmp_path, *insults)["leads"]
    assert (lead["days"], lead["hours"]) == ([3, 4], ["8,20", "11"])


def test_an_insult_comes_with_the_one_that_it_answers(tmp_path):
    game, ada, bo = founded()
    game.at(day=2).talk("Insult", bo, ada)
    provocation = game.at(day=3).talk("Slight", bo, ada)
    game.at(day=4).talk("Insult", bo, game.person("Cy", "Gray"))
    answer = game.at(day=5).talk("Insult", ada, bo)
    game.at(day=6).talk("Insult", bo, ada)
    assert [each["id"] for each in dossier_on(game, tmp_path, answer)["background"]] == [provocation]


def test_a_kidnapped_colonist_comes_with_the_record_that_says_so(tmp_path):
    game, ada, bo = founded()
    fight = game.at(day=3).tale("SocialFight", ada, bo)
    LifeBuilder(game).kidnap(bo, game.faction("The Wire Dogs", hostile=True))
    (held,) = (each["status_record"] for each in dossier_on(game, tmp_path, fight)["cast"] if "status_record" in each)
    with open_colony() as archive:
        assert lookup.records(archive, [held])[held].text.endswith("a kidnapped colonist, held by The Wire Dogs.")
