"""Each pattern is found where its steps are acted out, and all that it can say passes the checker."""

from collections import Counter
from itertools import product

import pytest

from ingest.builder import SaveBuilder
from newsroom.archive import lookup
from newsroom.assignments.editor import assign_edition
from newsroom.assignments.happenings import happenings_of
from newsroom.checks.checking import check
from newsroom.reporters.wire.blanks import fits
from newsroom.reporters.wire.cast import Cast
from newsroom.reporters.wire.memory import Memory
from newsroom.reporters.wire.patterns import matches, patterns
from newsroom.reporters.wire.pen import Pen
from studio_schemas.catalogue import EVENTS
from studio_schemas.draft import Draft, Sentence
from wire_kit import SUBJECTS, archive_of, body, write_up

NAMES = ["Ada Voss", "Bo Hale", "Cyra Penn", "Dov Marsh", "Eli Thorn", "Fay Quill", "Gus Crake"]
REPEATABLE = ("Wounded", "Insult", "Slight", "DeepTalk", "BuildRapport", "MinedValuable")
CROWDS = ("LandedInPod", "IllnessRevealed", "death")


def act(game, step, cast, subject):
    key, is_swapped = next(iter(step.keys.items()))
    first, second = [*cast, None][:2][:: -1 if is_swapped else 1]
    name, _, outcome = key.partition("/")
    if key == "death":
        return game.tale("KilledBy", first)
    if key == "caravan_out":
        return game.message("Ada's caravan has formed.", about=[first])
    if key == "caravan_in":
        return game.letter("Arrival", "Ada's caravan has arrived at Tinpot.", "NeutralEvent", about=[first])
    if key in EVENTS["talk"]:
        return game.talk(name, first, second, outcome or None)
    kind = EVENTS["tale"][key].subject
    return game.tale(name, first, second, SUBJECTS[kind].split()[subject] if kind and subject is not None else None)


def staged(pattern, folder, is_armed, is_many):
    """An archive in which the pattern's steps happen, and a thread for each step."""
    game = SaveBuilder()
    people = [game.person(*name.split(), gender=("Female", "Male")[index % 2]) for index, name in enumerate(NAMES)]
    letters = list(dict.fromkeys(role for step in pattern.steps for role in step.castings[0]))
    ids = []
    for index, step in enumerate(pattern.steps):
        game.at(3 if pattern.days == 0 else 3 + 4 * index, 8 + index)
        key, places = next(iter(step.keys)), [letters.index(role) for role in step.castings[0]]
        ids.append([])
        for turn in range(3 if is_many and key in REPEATABLE else 2 if is_many and key in CROWDS else 1):
            game.tick += 200
            cast = [people[place + 3 * turn * (key in CROWDS)] for place in places]
            ids[-1].append(act(game, step, cast, (0 if pattern.is_one_thing else index) if is_armed else None))
    game.at(30)
    archive = archive_of(game, folder)
    return archive, [happenings_of(archive, lookup.records(archive, each).values()) for each in ids]


def objections(archive, match, pool, phrase):
    pen = Pen(Cast([]), Memory(), "seed", Counter())
    if pool in ("one", "sum"):
        pen.claim([phrase], match.slots, *match.records, timed=pool == "one", recalled=match.recalled)
        draft, where = pen.draft(), "0.0"
    else:
        pen.headline([([phrase], match.slots)], 1)
        text, cited = pen.draft().headline, [record.id for step in match.records for record in step]
        where = "headline" if pool == "head" else "dek"
        draft = Draft(**{"headline": "News", where: text}, paragraphs=[[Sentence(text="News.", records=cited)]])
    return [f"{each.text} -> {each.reason}" for each in check(archive, draft).problems if each.where == where]


@pytest.mark.parametrize("pattern", patterns(), ids=lambda pattern: pattern.name)
def test_every_phrase_of_a_pattern_can_be_filled_and_passes(pattern, tmp_path, monkeypatch):
    untried = [(pool, phrase) for pool, book in pattern.pools.items() if pool != "quip" for phrase in book]
    found = []
    for variant in product((True, False), repeat=2):
        if not untried:
            break
        monkeypatch.setenv("TATTLER_HOME", str(tmp_path / str(variant)))
        archive, threads = staged(pattern, tmp_path, *variant)
        told = [thread for thread, step in zip(threads, pattern.steps, strict=True) if step.is_told]
        for pool, phrase in list(untried):
            own = (each for each in matches(threads[len(told) :], pool, told) if each.pattern is pattern)
            if (match := next(own, None)) and fits(phrase, match.slots):
                untried.remove((pool, phrase))
                found += objections(archive, match, pool, phrase)
        archive.close()
    assert not found + untried, "\n".join([*found, *(f"Nothing fills {phrase.template}" for _, phrase in untried)])


def courtship(folder, second_asker):
    game = SaveBuilder()
    pair = {"Ada": game.person("Ada", "Voss", gender="Female"), "Bo": game.person("Bo", "Hale", gender="Male")}
    game.at(2).talk("RomanceAttempt", pair["Bo"], pair["Ada"], "rejected")
    game.at(30).talk("MarriageProposal", pair["Bo"], pair["Ada"], "rejected")
    game.at(60).talk("MarriageProposal", pair.pop(second_asker), *pair.values(), "accepted")
    archive = archive_of(game, folder)
    return write_up(archive, *assign_edition(archive, 1))[0]


@pytest.mark.parametrize(("asker", "headline"), [("Ada", "Ada says no to Bo, then"), ("Bo", "Bo proposes again")])
def test_the_headline_depends_on_who_asked_the_second_time(tmp_path, asker, headline):
    assert courtship(tmp_path, asker).headline.startswith(headline)


def test_a_story_goes_back_once_and_then_runs_forward(tmp_path):
    text = body(courtship(tmp_path, "Ada"))
    assert text.index("Day 60") < text.index("Day 2") < text.index("Day 30")


def test_a_blow_after_the_fall_is_not_told_as_its_answer(tmp_path):
    game = SaveBuilder()
    ada, bo = game.person("Ada", "Voss"), game.person("Bo", "Hale")
    ids = [game.at(3, 8).tale("Downed", bo, ada), game.at(3, 12).tale("Wounded", ada, bo)]
    archive = archive_of(game, tmp_path)
    threads = [[each] for each in happenings_of(archive, lookup.records(archive, ids).values())]
    assert list(matches(threads, "one")) == []
