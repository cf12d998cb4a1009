"""Damaged saves, exports and drafts. Each is either taken or refused in words: no traceback, and no half-written home.

`TATTLER_FUZZ_CASES=2000 pytest tests/test_fuzz.py` runs more of the same seeded cases.
"""

import gzip
import io
import json
import os
import random
import re
import zipfile

import pytest
from click.testing import CliRunner

from ingest.builder import SaveBuilder
from newsroom.archive.stories import tickets
from newsroom.config.home import colony_keys, open_colony
from rimtattler.cli import tattler as tattler_command

CASES = int(os.environ.get("TATTLER_FUZZ_CASES", "25"))

ODD_TEXTS = [
    *["", " ", "null", "-1", "0", "1.5", "NaN", "1e999", "9" * 18, "-" + "9" * 18, "9" * 30, "9" * 5000, "٣", "²", "½"],
    *["True", "Thing_", "Thing_Human100", "Faction_9", "'", '"', "*", "(", "[", "\\", "{0}", "%s", "<b>", "\x1b[2J"],
    *[
        "李",
        "İ",
        "ß",
        "ﬁ",
        "e\u0301",
        "\u0301",
        "\u202e",
        "🐗",
        "\0",
        "\n",
        "(*Name)",
        "../con",
        "a " * 300,
        "a" * 3000,
    ],
]
ODD_VALUES = [None, True, -1, 0, 1, 2, 2**31, 2**61, -(2**61), 2**70, 0.5, 1e308, [], [[]], [None], {}, [{}]]
# Words that wake the checker's rules.
LOADED_WORDS = (
    "not never only first last twice 0 3rd one hundred thousand half of by and or who then before after because on Day"
    " Days days later ago since between every both each other his her their 's ? ! , ; : — “ ” % x2 1,000 1.5 25:61 pm"
    " Jugust 5500 Ada Bo Voss wife killed insulted was times more than the"
).split()


def small_game():
    game = SaveBuilder("Fuzzford")
    pirates = game.faction("The Gulls", hostile=True)
    ada = game.person("Adaline", "Voss", nick="Ada", gender="Female", traits=[("Nerves", 1)], skills={"Melee": 9})
    bo, raider = game.person("Bo", "Hale"), game.person("Hob", "Marrow", faction=pirates)
    game.relate(ada, "Bond", game.animal("Husky", "Biscuit"))
    game.at(2).tale("Marriage", ada, bo)
    game.relate(ada, "Spouse", bo)
    for day in (3, 4, 5):
        game.at(day, 9).talk("Insult", bo, ada, "fight")
        game.tale("SocialFight", ada, bo)
    game.at(6).tale("FinishedResearchProject", ada, subject="Batteries")
    game.letter("Raid: The Gulls", f"(*Faction={pirates})The Gulls(/Faction) are here.", "ThreatBig", faction=pirates)
    game.kill(raider, by=ada, cause="Gunshot")
    game.tale("KilledLongRange", ada, raider, "Gun_Revolver")
    game.message("(*Name)Bo(/Name) is hungry.", about=[bo])
    game.dialog("Two pods came down.")
    game.quest("Dry Socks", accepted_day=6, ended_day=7, outcome="Success")
    game.graphs = {"Wealth_Total": [1000.0 + day for day in range(14)], "ColonistMood": [50.0] * 14}
    game.totals = {"numRaidsEnemy": 1}
    return game


def damage_bytes(chance, content):
    start = chance.randrange(len(content))
    end = start + chance.choice([1, 1, 8, 200, len(content)])
    return content[:start] + chance.choice([b"", chance.randbytes(1), content[start:end] * 2]) + content[end:]


def zipped(content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo("Save.rws"), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def damage_save(chance, content):
    if chance.random() < 0.2:
        return damage_bytes(chance, chance.choice([content, gzip.compress(content, mtime=0), zipped(content)]))
    text = content.decode()
    for _ in range(chance.randint(1, 8)):
        leaves = list(re.finditer(r"<(\w+)>([^<]*)</\1>", text))
        leaf, other = chance.choices(leaves, k=2)
        odd = chance.choice(ODD_TEXTS).replace("<", "&lt;")
        namesake = chance.choice([each for each in leaves if each[1] == leaf[1]])
        filled = [f"<{leaf[1]}>{inside}</{leaf[1]}>" for inside in (odd, odd, odd, other[2], other[0])]
        text = text[: leaf.start()] + chance.choice(["", leaf[0] * 2, namesake[0], *filled]) + text[leaf.end() :]
    return text.encode()


def places(value):
    """Each (container, key) in a JSON value, at any depth."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damage_json(chance, document):
    everywhere = list(places(document))
    (container, key), (other, other_key) = chance.choices(everywhere, k=2)
    # A value of the right type gets past validation, to the code behind it.
    alike = [each for each in [*ODD_TEXTS, *ODD_VALUES] if type(each) is type(container[key])]
    way = chance.random()
    if way < 0.2:
        del container[key]
    else:
        choices = alike if way < 0.8 and alike else [*ODD_VALUES, other[other_key]]
        container[key] = json.loads(json.dumps(chance.choice(choices)))


def damage_export(chance, content):
    if chance.random() < 0.1:
        return damage_bytes(chance, content)
    documents = list(map(json.loads, content.splitlines()))
    for _ in range(chance.randint(1, 2)):
        kind = chance.choice(sorted({str(each.get("_type")) for each in documents}))
        document = chance.choice([each for each in documents if str(each.get("_type")) == kind])
        if chance.random() < 0.1:
            documents.remove(document)
        else:
            damage_json(chance, document)
    return "\n".join(map(json.dumps, documents)).encode()


def damage_draft(chance, content):
    if chance.random() < 0.1:
        return damage_bytes(chance, content)
    draft = json.loads(content)
    for container, key in places(draft):
        if key in ("headline", "dek", "text"):
            words = container[key].split()
            for _ in range(chance.randint(0, 4)):
                at = chance.randint(0, len(words))
                pool = ODD_TEXTS if chance.random() < 0.2 else LOADED_WORDS
                words[at : at + chance.randint(0, 2)] = chance.choices(pool, k=chance.randint(0, 3))
            container[key] = " ".join(words)
    if chance.random() < 0.3:
        damage_json(chance, draft)
    return json.dumps(draft).encode()


def succeeds(*arguments):
    """False for a refusal or a failed check. Any other exception goes up, and fails the test."""
    result = CliRunner().invoke(tattler_command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code in (0, 1) and result.output.strip()
    return result.exit_code == 0


def take_in(path):
    """A file that is taken must also get through the newsroom, and one that is refused must leave no colony."""
    if succeeds("ingest", path):
        assert succeeds("run", "--colony", *colony_keys(), "--yes", "--stories", 2, "--reporter", "wire")
    else:
        assert not colony_keys()


@pytest.fixture(scope="module")
def newsroom(tmp_path_factory):
    """A home with an edition in print, and its export."""
    folder = tmp_path_factory.mktemp("fuzz")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TATTLER_HOME", str(folder / "home"))
        assert succeeds("run", small_game().write(folder / "Save.rws"), "--yes", "--stories", 3, "--reporter", "wire")
        assert succeeds("export", folder / "colony.ndjson")
    return folder


@pytest.mark.parametrize("seed", range(CASES))
def test_a_damaged_save(seed, tmp_path):
    (path := tmp_path / "Save.rws").write_bytes(damage_save(random.Random(seed), small_game().to_bytes()))
    take_in(path)


@pytest.mark.parametrize("seed", range(CASES))
def test_a_damaged_export(seed, newsroom, tmp_path):
    whole = (newsroom / "colony.ndjson").read_bytes()
    (path := tmp_path / "colony.ndjson").write_bytes(damage_export(random.Random(seed), whole))
    take_in(path)


def test_a_graph_that_runs_backwards_is_left_out(newsroom, tmp_path):
    whole = (newsroom / "colony.ndjson").read_bytes()
    (path := tmp_path / "colony.ndjson").write_bytes(re.sub(rb'"interval":\d+', b'"interval":-1', whole))
    assert path.read_bytes() != whole
    take_in(path)


@pytest.mark.parametrize("seed", range(CASES))
def test_a_damaged_draft(seed, newsroom, tmp_path, monkeypatch):
    monkeypatch.setenv("TATTLER_HOME", str(newsroom / "home"))
    chance = random.Random(seed)
    with open_colony() as archive:
        whole = chance.choice(tickets(archive)).latest.draft.to_json().encode()
    (path := tmp_path / "draft.json").write_bytes(damage_draft(chance, whole))
    assert succeeds("check", path) == succeeds("check", "--json", path)
