"""Notices in any language: their English, their topics and their details."""

import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest.builder import SaveBuilder
from ingest.install.index import Install
from ingest.install.matcher import NoticeMatcher
from ingest.life_builder import LifeBuilder
from ingest.saves import read_save
from install_kit import (
    EXPANSIONS,
    incident_letters,
    language_data,
    language_files,
    thing,
    write_files,
    write_mod,
    written,
)
from newsroom.archive import lookup
from newsroom.config.home import open_colony
from studio_schemas.catalogue import EVENTS, headline
from studio_schemas.record import NOTICE_KINDS

# The game's keys, in wordings of our own: the English, then Russian, German, Chinese and Korean where they are needed.
KEYED = {
    "PawnDiedBecauseOf": (
        "{PAWN_labelShort} has died. Cause: {1}.",
        "{PAWN_labelShort} {PAWN_gender ? скончался : скончалась}. Виной тому {1}.",
        "{PAWN_labelShort} ist nicht mehr unter uns. Schuld war: {1}.",
        "{PAWN_labelShort}走了，因为{1}。",
    ),
    "MessageSocialFight": (
        "{PAWN1_labelShort} started a social fight with {PAWN2_labelShort}.",
        "{PAWN2_labelShort} получает тумаков от {PAWN1_labelShort}.",
        None,
        None,
        "{PAWN1_labelShort}(이)가 {PAWN2_labelShort}(와)과 싸웁니다.",
    ),
    "LetterLabelManhunterPackArrived": ("Manhunter pack", "Злая стая"),
    "ManhunterPackArrived": (
        "Man-hunting {0} are here for {1}.\\n\\nStay in.",
        "Берегитесь {lookup: {0}; Case; 1} ещё {1}.\\n\\nСидите дома.",
    ),
    "Death": ("Death", "Кончина"),
    "PeriodDays": ("{0} days", "{0_numCase ? день : дня : дней}"),
    "MessageFullyHealed": (
        "{1_label} is fully healed, and {1_pronoun} is a {2}.",
        "{0} {0_gender ? поправился : поправилась} и теперь {2}.",
    ),
    "LetterRelationsChange_Ally": ("{0} are friends now.", "Отношения с {0} теперь совсем иные."),
    "LetterRelationsChange_Hostile": ("{0} hate us.", "Отношения с {0} теперь совсем иные."),
    "MessageGaveBirth": ("{0} has given birth.", "TODO"),
}
LANGUAGES = ("English", "Russian (Русский).tar", "German (Deutsch)", "ChineseSimplified (简体中文).tar", "Korean.tar")
BLOOD_LOSS = (None, "кровопотеря", "Blutverlust", "失血", None)


@pytest.fixture(scope="module")
def small_game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game") / "RimWorld"
    blood = "<Defs><HediffDef><defName>BloodLoss</defName><label>blood loss</label></HediffDef></Defs>"
    files = {"Defs/a.xml": blood, "Defs/b.xml": thing("Wolf", "wolves"), "Defs/c.xml": thing("Otter", "otter")}
    for number, language in enumerate(LANGUAGES):
        keyed = {key: text for key, texts in KEYED.items() for text in texts[number : number + 1] if text}
        own = {"Keyed/Letters.xml": language_data(keyed)}
        if BLOOD_LOSS[number]:
            own["DefInjected/HediffDef/a.xml"] = language_data({"BloodLoss.label": BLOOD_LOSS[number]})
        if language.startswith("Russian"):
            own["DefInjected/ThingDef/a.xml"] = language_data({"Wolf.label": "псы", "Otter.label": "выдра"})
            own["WordInfo/Case.txt"] = "псы; псов; псам\n"
        is_tar = language.endswith(".tar")
        files |= (
            {f"Languages/{language}": own}
            if is_tar
            else {f"Languages/{language}/{name}": text for name, text in own.items()}
        )
    write_mod(folder / "Data" / "Core", "Ludeon.RimWorld", files)
    return folder


@pytest.fixture
def game():
    game = SaveBuilder()
    game.ada, game.bo = game.person("Ada", gender="Female"), game.person("Bo")
    game.tale("Breakup", game.ada, game.bo)
    return game.at(day=2)


def read(game, tmp_path, game_folder):
    reading = read_save(game.write(tmp_path / "a.rws"), game_folder=game_folder, cache_folder=tmp_path / "cache")
    return {record.id: record for record in reading.records}


def test_one_save_can_mix_languages(game, small_game, tmp_path):
    texts = (
        "Ada скончалась. Виной тому кровопотеря.",
        "Ada ist nicht mehr unter uns. Schuld war: Blutverlust.",
        "Ada走了，因为失血。",
    )
    foreign = [game.message(text, "PawnDeath") for text in texts]
    english = game.message("Ada has died. Cause: Blood loss.", "PawnDeath")
    game.kill(game.ada)
    records = read(game, tmp_path, small_game)
    assert [records[id].text for id in foreign] == list(texts) and records[english].english is None
    assert {records[id].english for id in foreign} == {records[english].text}
    for record in map(records.get, (*foreign, english)):
        assert (record.topic, record.first.pawn, record.details) == ("death", game.ada.id, {"cause": "blood loss"})


@pytest.mark.parametrize("text", ["Bo получает тумаков от Ada.", "Ada가 Bo와 싸웁니다."])
def test_roles_follow_the_placeholders_and_not_the_word_order(game, small_game, tmp_path, text):
    fight = game.message(text)
    record = read(game, tmp_path, small_game)[fight]
    assert record.english == "Ada started a social fight with Bo."
    assert (record.topic, record.first.pawn, record.second.pawn) == ("fight", game.ada.id, game.bo.id)


def test_cases_numbers_genders_and_articles_come_through(game, small_game, tmp_path):
    pack = game.letter("Злая стая", "Берегитесь псов ещё 3 дня.\n\nСидите дома.\n\nТекст от мода.")
    healed = game.message("Ada поправилась и теперь выдра.")
    records = read(game, tmp_path, small_game)
    assert records[pack].english == "Manhunter pack\nMan-hunting wolves are here for 3 days.\n\nStay in.\n\n[…]"
    assert (records[pack].topic, records[pack].details) == ("manhunters", {"beast": "wolves"})
    assert records[healed].english == "Ada is fully healed, and she is an otter."


def test_a_word_with_no_english_stays_in_the_text_and_out_of_the_details(game, small_game, tmp_path):
    pack = game.letter("Злая стая", "Берегитесь бобров ещё 3 дня.\n\nСидите дома.")
    record = read(game, tmp_path, small_game)[pack]
    assert "Man-hunting бобров are" in record.english and (record.topic, record.details) == ("manhunters", {})


def test_a_name_that_is_also_a_label_is_kept(game, small_game, tmp_path):
    otter = game.person("Выдра")
    fight = game.message("Bo получает тумаков от Выдра.", about=[otter])
    record = read(game, tmp_path, small_game)[fight]
    assert (record.english, record.first.pawn) == ("Выдра started a social fight with Bo.", otter.id)


@pytest.mark.parametrize(
    "text",
    [
        "Ada не скончалась. Виной тому кровопотеря.",
        "Zed якобы скончался. Виной тому кровопотеря.",
        "Говорят, что Bo получает тумаков от Ada.",
        "Bo получает тумаков от Ada только во сне.",
        "Ada没有走了，因为失血。",
        "Отношения с Ambma теперь совсем иные.",
    ],
)
def test_a_doubtful_match_gives_no_english_and_no_topic(game, small_game, tmp_path, text):
    doubtful = game.message(text)
    record = read(game, tmp_path, small_game)[doubtful]
    assert (record.english, record.topic) == (None, None)


@pytest.mark.parametrize("piece", ["Ada, ", ",a", "x: ", "a (b)", "Bo получает тумаков от ", "- x\n"])
def test_an_endless_notice_is_kept_and_not_understood(game, small_game, tmp_path, piece):
    letter = game.letter(piece * 2000, piece * 2000)
    assert read(game, tmp_path, small_game)[letter].topic is None


def test_a_mods_own_letter_gets_its_english(game, small_game, tmp_path):
    files = {"Languages/English/Keyed/a.xml": language_data({"XY_Song": "{0} sings to the moon."})}
    files["Languages/Russian/Keyed/a.xml"] = language_data({"XY_Song": "{0} поёт под луной."})
    write_mod(small_game / "Mods" / "songs", "xy.songs", files)
    song = game.message("Ada поёт под луной.")
    assert read(game, tmp_path, small_game)[song].english is None
    game.mods.append("xy.songs")
    record = read(game, tmp_path, small_game)[song]
    assert (record.english, record.topic, record.pawn_ids) == ("Ada sings to the moon.", None, [game.ada.id])


def test_stored_notices_get_english_once_the_game_is_found(game, small_game, tmp_path, tattler, home):
    fight = game.at(day=3).message("Bo получает тумаков от Ada.")
    tattler("ingest", game.write(tmp_path / "a.rws"))
    assert "started" not in tattler("search", "тумаков").stdout
    game.notices.clear()
    write_files(home, {"tattler.toml": f"game_folder = '{small_game}'"})
    game.at(day=4).message("Ada поправилась и теперь выдра.")
    tattler("ingest", game.write(tmp_path / "b.rws"))
    assert "Ada started a social fight with Bo." in tattler("search", "social fight").stdout
    with open_colony() as archive:
        assert lookup.records(archive, [fight])[fight].first.pawn == game.ada.id


def test_receipts_show_both_languages(game, small_game, tmp_path, tattler, home):
    game.letter("Кончина: Ada", "Ada скончалась. Виной тому кровопотеря.", "Death")
    game.kill(game.ada)
    write_files(home, {"tattler.toml": f"game_folder = '{small_game}'"})
    tattler("run", game.write(tmp_path / "a.rws"), "--yes", "--out", tmp_path / "paper")
    pages = "".join(page.read_text(encoding="utf-8") for page in (tmp_path / "paper").rglob("*.html"))
    assert re.search(r"<b>Death: Ada</b> Ada has died[^<]*<span[^>]*><b>Кончина: Ada</b> Ada скончалась", pages)


@given(
    st.lists(
        st.sampled_from(
            [
                "Ada",
                " ",
                "\n",
                ".",
                "- ",
                "(",
                ")",
                ": ",
                "{0}",
                "İ",
                "3 дня",
                "псов",
                "Берегитесь ",
                " ещё ",
                "получает тумаков от",
                "。",
            ]
        ),
        max_size=25,
    ).map("".join)
)
def test_any_text_is_read_without_inventing_a_name(small_game, text):
    matcher = NoticeMatcher(Install(small_game, small_game.parent / "cache", "1.6", []))
    matcher.add_names({"Ada": "Female"})
    for match in matcher.match_all([(text, text), ("", text)]):
        assert "Ada" in text or "Ada" not in (match.english or "")


@pytest.mark.parametrize(
    ("text", "topic", "details"),
    [
        ("Haygrass has died because of cold.", "crop_loss", {"thing": "haygrass", "cause": "cold"}),
        ("Rice x20 has rotted away in storage.", "spoilage", {"thing": "rice", "amount": "20", "fate": "rotted"}),
        ("The old robot has died.", None, {}),
        ("Ada has died. Cause: Burn.", "death", {"cause": "burns"}),
    ],
)
def test_only_creatures_die(game, tmp_path, text, topic, details):
    message = game.message(text)
    record = read(game, tmp_path, None)[message]
    assert (record.topic, record.details) == (topic, details)


def test_the_stranger_in_black_is_whoever_the_letter_points_at(game, tmp_path):
    stranger = game.person("Cy")
    letter = game.letter("Man in black", "Somebody has come.", about=[stranger])
    assert read(game, tmp_path, None)[letter].first.pawn == stranger.id


@pytest.fixture(scope="module")
def installs(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installs")

    def unpacked(name):
        if not (folder / name).exists():
            with zipfile.ZipFile(shared / "game" / f"game-{name}.zip") as game:
                game.extractall(folder / name)
        return folder / name / "RimWorld"

    return unpacked


def real_notices(shared, installs, save, install):
    game_folder = installs(install)
    reading = read_save(shared / "saves" / save, game_folder=game_folder, cache_folder=game_folder.parent / "cache")
    return [record for record in reading.records if record.kind in NOTICE_KINDS]


@pytest.mark.parametrize(
    ("save", "install"),
    [("russian-multiplayer-day61.zip", "1.3-russian"), ("chinese-multiplayer-day44.zip", "1.1-chinese")],
)
def test_most_real_foreign_notices_are_understood(shared, installs, save, install):
    notices = real_notices(shared, installs, save, install)
    assert sum(record.english is not None for record in notices) >= 0.9 * len(notices)
    assert sum(record.topic is not None for record in notices) >= 0.9 * len(notices)


def test_a_dead_wife_is_followed_through_chinese_letters(shared, installs):
    notices = real_notices(shared, installs, "chinese-multiplayer-day44.zip", "1.1-chinese")
    crash, death = (next(record for record in notices if record.topic == topic) for topic in ("pod_crash", "death"))
    grief = [record for record in notices if record.topic == "mental_break" and record.second]
    assert (crash.details["relation"], crash.details["side"], death.details["cause"]) == (
        "wife",
        "hostile",
        "blood loss",
    )
    assert death.first.pawn == crash.first.pawn
    assert [(each.first.pawn, each.second.pawn) for each in grief] == [(crash.second.pawn, crash.first.pawn)] * 3


def test_a_chinese_infection_keeps_its_side(shared, installs):
    notices = real_notices(shared, installs, "chinese-multiplayer-day44.zip", "1.1-chinese")
    assert {record.details["part"] for record in notices if "part" in record.details} == {"left leg", "left foot"}


def test_english_notices_have_the_same_topics_with_the_install_and_without(shared, installs):
    installed = real_notices(shared, installs, "replicators-day754.rws.gz", "1.3-russian")
    bare = {record.id: record for record in read_save(shared / "saves" / "replicators-day754.rws.gz").records}
    news = [record for record in installed if {record.topic, bare[record.id].topic} - {None, "routine"}]
    assert len(news) > 100 and [record.event for record in news] == [bare[record.id].event for record in news]
    assert not any(record.english for record in installed)


@pytest.mark.parametrize(("language", "is_installed"), [(0, False), (0, True), (1, True)])
def test_the_incident_letters_of_1_6_have_topics_and_headlines(installs, tmp_path, language, is_installed):
    game_folder, game, ids = installs("1.6-russian"), SaveBuilder(mods=EXPANSIONS), []
    for label, text in (pairs[language] for pairs in incident_letters(game_folder).values() if pairs[0][1]):
        people = {}
        ids.append(game.letter(text=written(text, people), label=written(label, people)))
    records = read(game, tmp_path, game_folder if is_installed else None)
    assert (
        len(ids) > 60 and [records[id].label for id in ids if not (records[id].topic and headline(records[id]))] == []
    )


def test_each_plain_key_of_a_row_is_one_that_the_game_has(installs):
    languages = {"1.6-russian": "russian", "1.3-russian": "russian", "1.1-chinese": "chinesesimplified"}
    known = {key for name, language in languages.items() for key in language_files(installs(name), language).keyed}
    ours = {key for event in EVENTS["notice"].values() for key in event.keys if key.replace("_", "").isalnum()}
    assert len(ours) > 250 and ours - known == set()


@pytest.mark.parametrize(
    ("account", "ending"),
    [
        ("(*Name)Выдра(/Name) кусает (*Name)Ada(/Name).", "” It names an otter."),
        ("(*Name)Бобр(/Name) кусает (*Name)Ada(/Name).", "”"),
        ("(*Name)Bo(/Name) целит в (*Name)выдра(/Name), а ранит (*Name)Ada(/Name).", "”"),
    ],
)
def test_a_foreign_account_says_which_creature_it_names(game, small_game, tmp_path, account, ending):
    LifeBuilder(game.at(2)).wound(game.ada, "Bite", account=account)
    game.message("Ada поправилась и теперь выдра.")
    (wound,) = (each for each in read(game, tmp_path, small_game).values() if each.kind == "health")
    assert wound.text.endswith(ending)
