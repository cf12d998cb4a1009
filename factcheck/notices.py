"""Reads what a letter, a message or a modded event proves from its own wording."""

from functools import cache
from itertools import pairwise, takewhile

from factcheck.directory import Directory
from factcheck.language import words
from factcheck.language.clauses import read_clauses
from factcheck.language.lexicon import Sense, mark_phrases, rewrite
from factcheck.language.parties import Parties, is_reversed, unnamed_parties
from factcheck.language.predicates import Predicate, Statement, read_statements
from factcheck.language.tokens import Token, at, bearers_of
from factcheck.receipt import NOBODY, Receipt, Status, with_what_they_back
from studio_schemas.catalogue import EVENTS
from studio_schemas.catalogue.deeds import DEEDS, parse_acts, with_implied
from studio_schemas.catalogue.event import Act
from studio_schemas.catalogue.words.violence import VIOLENCE
from studio_schemas.record import NOTICE_KINDS


def read_wording(receipt: Receipt, lines: list[list[Token]], directory: Directory) -> None:
    asserted: set[str] = set()
    named: list[frozenset[str]] = []
    for line in lines:
        tokens = rewrite(line)
        for token in tokens:
            if token.kind == "person":
                named += [token.bearers]
            elif token.kind == "pronoun":
                token.bearers = next(
                    (each for each in named if directory.genders(each) == {words.GENDERS[token.word]}), NOBODY
                )
        mark_phrases(tokens)
        is_queued = [token.word for token in line[:3]] == ["next", "in", "queue"]
        is_advice = (
            bool(tokens) and tokens[0].is_verb and not words.is_inflected(tokens[0].word) and line[-1].word == "."
        )
        # A research letter goes on to say what the project allows, none of which has been done.
        is_blurb = line is not lines[0] and {"research", "finish"} <= receipt.facts.keys()
        foreseen = is_queued or is_advice or is_blurb
        for statement in read_statements(
            read_clauses(tokens), headline=line is lines[0] and bool(receipt.record.label)
        ):
            foreseen = _read_statement(receipt, statement, foreseen, asserted)
        if is_queued:
            receipt.queued |= {token.stem for token in line[3:]}
        if marker := next((token for token in tokens if token.word in ("because", "cause", "straw")), None):
            reason = takewhile(lambda token: token.word != ",", tokens[tokens.index(marker) :])
            receipt.causes |= with_what_they_back({token.stem for token in reason})
    for old, new in pairwise(receipt.amounts):
        if (old.preposition, new.preposition) == ("from", "to"):
            receipt.add(Act("rise" if new.value > old.value else "drop"), (NOBODY,), "done", from_text=True)
    receipt.foreseen -= asserted
    receipt.queued -= {token.stem for line in lines if at(line, 0).word != "next" for token in line}
    for deed, facts in receipt.facts.items():
        receipt.facts[deed] = [
            fact for fact in facts if fact.doers or fact.sufferers or any(fact.parties or ())
        ] or facts


def _read_statement(receipt: Receipt, statement: Statement, foreseen: bool, asserted: set[str]) -> bool:
    """Whether the line has turned to what may come. From then on, it stays there."""
    clause = statement.clause
    has_happened = bool(clause.mentions) and any(
        each.is_verb and words.is_past(each.word) for each in clause.tokens[:2]
    )
    foreseen = (foreseen and not has_happened) or clause.linked_by("if") is not None
    denied = False
    foreseen_from: dict[Token, bool] = {}
    for token in clause.tokens:
        foreseen_from[token] = foreseen
        denied = denied or (token.word in words.NEGATORS and not token.used) or token.word == "nolonger"
        (receipt.foreseen if foreseen else receipt.denied if denied else asserted).add(token.stem)
        if foreseen and denied:
            receipt.denied.add(token.stem)
        foreseen = foreseen or token.stem in words.PROSPECTS
    if clause.has("nolonger"):
        receipt.add(Act("end", 1), (NOBODY, bearers_of(statement.subject)), "done", from_text=True)
    for predicate in statement.predicates:
        is_foreseen = foreseen_from.get(predicate.head, foreseen)
        status: Status = "foreseen" if is_foreseen else "denied" if predicate.negator else "done"
        for sense in predicate.senses:
            if sense.vague and sense.deed not in ("begin", "try", "find", "offer", "arrive"):
                continue
            is_attempt = predicate.attempted and sense.deed not in ("try", "fail") and status == "done"
            parties = _parties(predicate, sense) if receipt.record.kind in NOTICE_KINDS else (NOBODY,) * 3
            unnamed = unnamed_parties(clause, predicate, sense) if predicate.voice != "open" else Parties([], [])
            sides: tuple[list[Token], ...] = ([], *unnamed)
            for tell in with_implied(parse_acts(f"{'?' * is_attempt}{sense.deed} {_shape(sense.deed)}")):
                receipt.add(tell, parties, status, True, Parties(sides[tell.doer], sides[tell.sufferer]))
    return foreseen


def _parties(predicate: Predicate, sense: Sense) -> tuple[frozenset[str], ...]:
    subject, others = (
        bearers_of(predicate.subject or predicate.owner),
        bearers_of(predicate.objects + predicate.partners),
    )
    if predicate.voice == "open":
        return NOBODY, bearers_of(predicate.by), NOBODY
    if is_reversed(predicate, sense):
        return NOBODY, bearers_of(predicate.by) or others, subject
    return NOBODY, subject, others


@cache
def _shape(deed: str) -> str:
    """How the catalogue's events tell this deed: "1=2", "1>2" or "1"."""

    rows = [event for table, events in EVENTS.items() if table != "notice" for event in events.values()]
    told = [tell for event in rows for tell in with_implied(event.deeds)]
    own = [tell for tell in told if tell.deed == deed]
    if any(tell.mutual for tell in own) and deed != "play":
        return "1=2"
    return (
        "1>2"
        if any(tell.sufferer for tell in own) or "2" in DEEDS[deed].implies or (not own and deed in VIOLENCE)
        else "1"
    )
