"""What a model is handed with its assignment."""

from archive_kit import feed, founded
from newsroom.config.home import open_colony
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
