"""The phrase books pass the checker on their own, so that no good sentence is silently swapped for a worse one."""

from collections import Counter

import pytest

from ingest.builder import SaveBuilder
from newsroom.archive import lookup
from newsroom.assignments.accounts import account_of, key_of
from newsroom.assignments.angles import ANGLE_OF_KEY, ANGLES
from newsroom.checks.checking import check
from newsroom.reporters.wire.blanks import fits
from newsroom.reporters.wire.cast import Cast
from newsroom.reporters.wire.memory import Memory
from newsroom.reporters.wire.patterns import patterns
from newsroom.reporters.wire.pen import Pen
from newsroom.reporters.wire.phrasebook import entries, phrases
from newsroom.reporters.wire.slots import slots_for
from studio_schemas.catalogue import EVENTS
from studio_schemas.draft import Draft, Sentence
from wire_kit import archive_of, everything, notice_samples

ASIDES = ("quip", "kicker", "animal_kicker", "fatal_kicker", "livestock_kicker", "solemn", "in_memory")
OF_A_RUN = ("again", "sum", "sum_head", "streak", "instalment", "most", "rest", "heads", "dates")
OF_EITHER = ("meanwhile", "also")


def pen():
    return Pen(Cast([]), Memory(), "seed", Counter())


def faults(archive, draft, where=None):
    problems = check(archive, draft).problems
    return [f"{each.text} -> {each.reason}" for each in problems if where in (None, each.where)]


def trial(archive, pool, phrase, slots, records):
    """What the checker has against the phrase, as a sentence or as a headline over these records."""
    writer = pen()
    if "head" in pool:
        writer.headline([([phrase], slots)], 1)
        draft = Draft(
            headline=writer.draft().headline, paragraphs=[[Sentence(text="News.", records=[r.id for r in records])]]
        )
        return faults(archive, draft, "headline")
    writer.claim([phrase], slots, records, timed=pool in ("one", "again", "sum", "streak"))
    return faults(archive, writer.draft().model_copy(update={"headline": "News"}))


def test_every_event_and_topic_has_an_angle_a_sentence_and_a_headline():
    keys = {key_of(f"{kind}:{key}") for kind in ("tale", "talk", "battle", "quest") for key in EVENTS[kind]}
    assert keys <= ANGLE_OF_KEY.keys()
    told = ANGLE_OF_KEY.keys() - {"unlisted", "note", "routine"}
    assert [key for key in told if not (phrases(key, "one") and phrases(key, "head"))] == []
    assert [name for name in ANGLES if not phrases(f"angle:{name}", "kicker")] == []


def test_every_phrase_about_an_event_can_be_filled_and_passes(tmp_path):
    game, groups = everything()
    archive = archive_of(game, tmp_path)
    pawns = lookup.pawns(archive)
    records = lookup.records(archive, [record for group in groups for record in group])
    topics = {key_of(record.event or ":note") for record in records.values() if record.kind in ("letter", "message")}
    assert topics == {key_of(f"notice:{row[0]}") for row in notice_samples()}

    tried, found = set(), []
    for group in groups:
        run = [account_of(records[record], pawns) for record in group if record in records]
        for pool, book in entries().get(run[0].key, {}).items() if run else ():
            for accounts in [run] if pool in OF_A_RUN else [run[:1], run] if pool in OF_EITHER else [run[:1]]:
                slots = slots_for(accounts)
                for phrase in book if pool not in ASIDES else ():
                    attempt = (run[0].key, pool, phrase.template)
                    if attempt not in tried and fits(phrase, slots):
                        tried.add(attempt)
                        found += trial(archive, pool, phrase, slots, [account.record for account in accounts])
    written = {
        (pool, phrase.template)
        for key in ANGLE_OF_KEY
        for pool, book in entries().get(key, {}).items()
        for phrase in book
        if pool not in ASIDES
    }
    found += [f"Nothing fills {each}" for each in sorted(written - {attempt[1:] for attempt in tried})]
    assert not found, "\n".join(found)


@pytest.fixture
def village(tmp_path):
    game = SaveBuilder()
    ada = game.person("Ada", "Voss", gender="Female", traits=["Kind", "Tough"], skills={"Cooking": 12})
    bo, cy = game.person("Bo", "Hale"), game.person("Cy", "Penn")
    game.relate(bo, "Parent", ada)
    game.relate(cy, "Parent", ada)
    game.at(3).tale("Drunk", ada)
    game.at(9).tale("KilledBy", bo)
    game.tale("KilledBy", cy)
    game.kill(bo)
    archive = archive_of(game, tmp_path)
    pawns = lookup.pawns(archive)
    ids = [record for (record,) in archive.db.execute("SELECT id FROM records")]
    return archive, [account_of(record, pawns) for record in lookup.records(archive, ids).values()]


def test_every_aside_passes(village):
    archive, _ = village
    pools = [book for pools in entries().values() for pool, book in pools.items() if pool in ASIDES]
    own = [pattern.pools["quip"] for pattern in patterns()]
    asides = {phrase.template for book in [*pools, *entries()["traits"].values(), *own] for phrase in book}
    assert len(asides) > 500
    drafts = (Draft(headline="News", paragraphs=[[Sentence(text=aside, aside=True)]]) for aside in sorted(asides))
    found = [fault for draft in drafts for fault in faults(archive, draft, "0.0")]
    assert not found, "\n".join(found)


def test_every_toll_and_piece_of_colour_passes(village):
    archive, accounts = village
    drunk, bo, cy = (each for each in accounts if each.record.kind == "tale")
    brood = [each for each in accounts if each.key == "Parent"]
    profiles = {each.first.id: each for each in accounts if each.record.kind == "profile"}
    profile = profiles[drunk.first.id]
    cases = [
        ("general", "head", {"day": "3"}, [drunk]),
        ("angle:death", "head", {"A": bo.first, "As": [bo.first, cy.first]}, [bo, cy]),
        *(("angle:death", pool, {"As": [bo.first, cy.first]}, [bo, cy]) for pool in ("sum", "sum_head")),
        *(("colour", pool, {"A": drunk.first, "nature": "kind and tough"}, [profile]) for pool in ("is", "was")),
        *(("colour", pool, slots_for(ties), ties) for pool in ("tie", "past_tie") for ties in (brood, brood[:1])),
    ]
    found = [
        fault
        for entry, pool, slots, cited in cases
        for phrase in phrases(entry, pool)
        if fits(phrase, slots)
        for fault in trial(archive, pool, phrase, slots, [account.record for account in cited])
    ]
    assert all(
        any(fits(phrase, each[2]) for each in cases if each[:2] == case[:2])
        for case in cases
        for phrase in phrases(*case[:2])
    )
    assert not found, "\n".join(found)
