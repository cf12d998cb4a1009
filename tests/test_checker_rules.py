"""The checker on its corpus, on each word exception, and in what it tells a writer."""

import copy

import pytest

from checker_corpus import FOLDER, Town, alone, read_cases
from checker_kit import Desk
from factcheck.claim import Claim, StorySoFar
from factcheck.evidence.gathering import gather
from factcheck.house_rules import CLAIM_RULES
from factcheck.language import parse, rewriting
from ingest.builder import SaveBuilder
from scenes import Scene
from studio_schemas.catalogue.words.exceptions import EXCEPTIONS
from studio_schemas.draft import Draft, Sentence

CORPUS = sorted(FOLDER.glob("*.txt"))


@pytest.fixture(scope="module")
def towns(tmp_path_factory):
    return {name: Town(name, tmp_path_factory.mktemp(name)) for name in ("lowmarsh", "harrow", "fenwick", "norcott")}


@pytest.fixture
def lowmarsh(towns):
    return towns["lowmarsh"]


def problems_of(town, story):
    return town.judge(alone("", story))


def is_judged_rightly(town, case):
    rules = [problem.rule for problem in town.judge(case)]
    return bool(rules) == case.is_lie and case.rule in (None, *rules)


@pytest.mark.parametrize("path", CORPUS, ids=[path.stem for path in CORPUS])
def test_each_line_of_the_corpus_is_judged_as_it_is_marked(towns, path):
    cases = list(read_cases(path))
    assert cases
    assert [case.text for case in cases if is_judged_rightly(towns[case.town], case) == case.is_known_wrong] == []


def test_at_most_one_lie_in_ten_is_mere_wording(towns):
    # The traps were written to pass as colour, so they are no fair sample.
    lies = [case for path in CORPUS if "traps" not in path.stem for case in read_cases(path) if case.is_lie]
    soft = [case for case in lies if {problem.rule for problem in towns[case.town].judge(case)} == {"wording"}]
    assert len(soft) <= len(lies) / 10


@pytest.mark.parametrize("row", EXCEPTIONS, ids=[row.pattern for row in EXCEPTIONS])
def test_an_exception_passes_its_truth_fails_its_lie_and_is_needed(lowmarsh, row, monkeypatch):
    def verdicts():
        return [bool(problems_of(lowmarsh, story)) for story in (row.truth, row.lie)]

    assert verdicts() == [False, True]
    others = rewriting.RewriteTable((each.pattern, each.reading) for each in EXCEPTIONS if each is not row)
    monkeypatch.setattr(parse, "exceptions", lambda: others)
    monkeypatch.setattr(parse, "_parse", parse._parse.__wrapped__)
    assert verdicts() != [False, True]


def test_no_rule_changes_the_parse(towns):
    for case in (case for path in CORPUS for case in read_cases(path) if case.lines[case.where][1:]):
        town, (text, *keys) = towns[case.town], case.lines[case.where]
        story = StorySoFar(town.checker.index, town.source, [])
        claim = Claim(text, "claim", story.receipts([town.ids[key] for key in keys]), story)
        before = shape_of(claim)
        gather(claim)
        for rule in CLAIM_RULES:
            list(rule.check(claim))
        assert shape_of(claim) == before


def shape_of(claim):
    parts = [*claim.tokens, *claim.clauses]
    parts += [each for clause in claim.clauses for each in (*clause.phrases, *clause.predicates)]
    return [
        [copy.copy(value) if isinstance(value := getattr(part, name), list) else value for name in part.__slots__]
        for part in parts
    ]


def test_a_problem_gives_the_words_the_receipt_and_a_way_out(lowmarsh):
    (problem,) = problems_of(lowmarsh, "On Day 6, Cy slighted Hope. [no]")
    assert problem.text[problem.start : problem.end] == problem.words == "slighted"
    assert "proposed to Hope" in problem.reason
    assert problem.suggested_records == [lowmarsh.ids["slight"]]


def test_a_proved_tally_becomes_a_frozen_receipt(lowmarsh):
    desk, ids = lowmarsh, lowmarsh.ids
    (tally,) = desk.examine(("Ada has played the most games on record.", ids["chess1"])).tallies["0.0"]
    assert [member.ref for member in tally.tally.members] == [
        ids[key] for key in ("chess1", "chess2", "poker", "chess3")
    ]
    assert (tally.kind, tally.colony_day) == ("tally", 30)
    assert "Ada: 3; Bo: 1" in tally.text


def test_the_headline_and_dek_answer_to_all_that_the_body_cites(lowmarsh):
    desk, ids = lowmarsh, lowmarsh.ids
    body = [("Ada married Bo.", ids["wed"]), ("Hatchet hit Bo.", ids["hit1"])]
    assert desk.examine(*body, headline="BO WED, THEN SHOT", dek="Ada married him on Day 5.").verdict.passed
    problems = desk.examine(*body, headline="HATCHET SHOT", dek="Ada married Bo on Day 10.").verdict.problems
    assert [(problem.where, problem.rule) for problem in problems] == [("headline", "role"), ("dek", "day")]


def test_a_shared_surname_is_linked_to_the_bearer_in_the_receipts(lowmarsh):
    desk, ids = lowmarsh, lowmarsh.ids
    mentions = desk.examine(("Voss dumped Bo.", ids["dump"])).mentions["0.0"]
    assert [mention.pawn for mention in mentions] == desk.records[ids["dump"]].pawn_ids


def test_a_day_of_four_hundred_digits_is_only_a_wrong_day(lowmarsh):
    assert [problem.rule for problem in problems_of(lowmarsh, f"Ada dumped Bo on Day {'9' * 400}. [dump]")] == ["day"]


def test_two_peoples_talks_are_those_with_each_other(tmp_path):
    game = SaveBuilder()
    ada, bo, cy = game.person("Ada", "Voss"), game.person("Bo", "Hale"), game.person("Cy", "Marsh")
    pairs = [(ada, bo), (bo, ada), (ada, cy), (cy, bo), (cy, ada)]
    talks = [game.at(day).talk("DeepTalk", *pair) for day, pair in enumerate(pairs, 1)]
    desk = Desk(game, tmp_path)
    for subject in ("Ada and Bo", "The pair"):
        passing = [
            number
            for number in range(2, 7)
            if not desk.problems((f"{subject} have had {number} deep talks.", talks[0]))
        ]
        assert passing == [2]
    (tally,) = desk.examine(("Ada and Bo have two deep talks on record.", talks[0])).tallies["0.0"]
    assert [member.ref for member in tally.tally.members] == talks[:2]


def test_a_record_of_another_day_is_not_offered_unless_the_line_gives_a_day(lowmarsh):
    problems = problems_of(lowmarsh, "Ada married Bo and dumped him. [wed]")
    assert problems
    assert not any(problem.suggested_records for problem in problems if problem.rule == "event")


def test_nothing_romantic_is_said_of_a_child(tmp_path):
    game = SaveBuilder()
    chat = game.at(2).talk("Chitchat", game.person("Kit", "Voss", age=12), game.person("Bo", "Hale"))
    desk = Desk(game, tmp_path)
    assert desk.examine(("Kit chatted with Bo.", chat)).verdict.passed
    assert "minors" in [problem.rule for problem in desk.examine(("Kit flirted with Bo.", chat)).verdict.problems]


def test_a_problem_says_whom_a_pronoun_was_taken_for(lowmarsh):
    (problem,) = problems_of(lowmarsh, "Bo married Ada. [wed] He dumped Ada. [dump]")
    assert "“He” (Bo)" in problem.reason


def check_with_fallbacks(town, *lines):
    """Each line is its wordings, then the keys of its records."""
    sentences = [
        Sentence.model_validate({"text": text, "or": others, "records": [town.ids[key] for key in keys.split()]})
        for text, *others, keys in lines
    ]
    return town.checker.check(Draft(headline="News", paragraphs=[sentences]), town.source)


def test_a_fallback_comes_with_the_reason_for_it(lowmarsh):
    verdict = check_with_fallbacks(lowmarsh, ("Ada stabbed Bo.", "Ada dumped Bo.", "dump"))
    assert verdict.passed and verdict.used == {"0.0": "Ada dumped Bo."}
    assert [(each.where, each.rule, each.words) for each in verdict.set_aside] == [("0.0", "event", "stabbed")]


@pytest.mark.parametrize(
    ("leaning", "standing"),
    [("He hit Bo again.", "Hatchet hit Bo again."), ("That day Hatchet hit Bo.", "On Day 10 Hatchet hit Bo.")],
)
def test_a_line_does_not_lean_on_what_a_fallback_has_dropped(lowmarsh, leaning, standing):
    opening = ("Hatchet stabbed Ada.", "Hatchet was stabbed by Ada.", "stab")
    following = (leaning, standing, "hit2")
    kept = ("Hatchet speared Bo on Day 10.", "Hatchet shot Bo on Day 10.", "hit1")
    dropped = ("Hatchet speared Bo on Day 10.", "Bo was shot.", "hit1")
    assert "0.2" not in check_with_fallbacks(lowmarsh, opening, kept, following).used
    assert check_with_fallbacks(lowmarsh, opening, dropped, following).used["0.2"] == standing


def test_a_sculpture_depicts_whom_its_record_says(tmp_path):
    desk = Desk(Scene("2 naked Bo; 5 immortalise Di").game, tmp_path)
    work = next(id for id in desk.records if "work" in id)
    assert not desk.problems(("Di made a small sculpture, which depicts Bo walking around naked.", work))
    assert desk.problems(("Di made a small sculpture, which depicts Di walking around naked.", work))
    assert desk.problems(("Bo made a small sculpture, which depicts Di.", work))


PLAIN_DEEDS = {
    "joined the colony": ("join", "joined"),
    "came back": ("arrive",),
    "died": ("die", "dead", "died_once"),
    "got married": ("marry", "spouse"),
    "threw a party": ("host",),
    "started a fight": ("fight",),
    "took drugs": ("take_drug",),
    "was captured": ("capture",),
}


@pytest.mark.parametrize("name", ["lowmarsh", "harrow", "fenwick", "norcott"])
def test_a_plain_deed_passes_only_on_a_record_that_proves_it(towns, name):
    town = towns[name]
    directory = town.checker.directory
    passed = [
        (words, receipt)
        for receipt in town.checker.index.receipts(town.source, list(town.records)).values()
        for pawn in directory.known(receipt.record.pawn_ids[:1])
        for words in PLAIN_DEEDS
        for line in [Sentence(text=f"{pawn.short_name} {words}.", records=[receipt.record.id])]
        if pawn.named and town.checker.check(Draft(headline="News", paragraphs=[[line]]), town.source, False).passed
    ]
    assert passed
    assert [(words, each.record.text) for words, each in passed if not each.proves(*PLAIN_DEEDS[words])] == []


DEATHS = ("{} died.", "{} is dead.", "{} was killed.", "We mourn {}.", "The late {} is on record.")


@pytest.mark.parametrize("name", ["lowmarsh", "harrow", "fenwick", "norcott"])
def test_no_record_lets_the_living_be_called_dead(towns, name):
    town = towns[name]
    lines = [
        Sentence(text=death.format(pawn.short_name), records=[record.id])
        for record in town.records.values()
        for pawn in town.checker.directory.known(record.pawn_ids)
        for death in DEATHS
        if pawn.named and pawn.status == "colonist" and record.topic not in ("death", "kill")
    ]
    verdicts = (town.checker.check(Draft(headline="News", paragraphs=[[line]]), town.source, False) for line in lines)
    assert lines
    assert [line.text for line, verdict in zip(lines, verdicts, strict=True) if verdict.passed] == []


def test_a_word_with_two_dictionary_forms_has_its_senses_in_one_order():
    (word,) = (each for each in parse.parse("They mourned him.", [])[0] if each.word == "mourned")
    assert [sense.deed for sense in word.senses] == ["mourn", "dead"]
