"""Turns a record into a receipt."""

import re
from functools import lru_cache
from itertools import pairwise

from factcheck.directory import KIND, PLACE, Directory, is_english
from factcheck.language import words
from factcheck.language.numerals import read_numerals
from factcheck.language.tokens import EDGE, Token, at, tokenize
from factcheck.notices import read_wording
from factcheck.receipt import NOBODY, Amount, Receipt, with_what_they_back
from studio_schemas.catalogue import event_for, who_died
from studio_schemas.catalogue.deeds import with_implied
from studio_schemas.catalogue.event import Act
from studio_schemas.catalogue.words import things
from studio_schemas.names import fold
from studio_schemas.record import NOTICE_KINDS, Record

# No letter of the game's comes near this. The rest of a longer one still backs quotations.
MAX_CHARACTERS_READ = 6_000
# The game forgets an animal that has been sold or eaten, and its messages still call it "Goat doe 1".
_NUMBERED_NAME = re.compile(r"([A-Z][a-z]+(?: [a-z]+){0,3} \d+) (?:has|is) ")
_LINE_ENDS = re.compile(r"\n+|(?<=[.!?])\s+(?=[A-Z])")


def read_receipt(record: Record, directory: Directory) -> Receipt:
    text = record.full_text[:MAX_CHARACTERS_READ]
    receipt = Receipt(record, {*record.pawn_ids, *(PLACE + fold(name) for name in record.factions)})
    event = event_for(record.kind, record.def_name, record.outcome)
    if event and record.roles:
        lines = [_without_its_names(text, record)]
    else:
        lines = [_read_line(line, receipt, directory) for line in _LINE_ENDS.split(text)]
    receipt.tokens = [token for line in lines for token in line]
    if record.kind in NOTICE_KINDS:
        own_words = [token.word for token in receipt.tokens if token.kind == "word" and len(token.word) > 2]
        receipt.is_foreign = 2 * sum(map(is_english, own_words)) < len(own_words)
    parties = (
        NOBODY,
        *(frozenset([role.pawn] if role and role.pawn else []) for role in (record.first, record.second)),
    )
    receipt.amounts = [
        _amount(receipt.tokens, index) for index, each in enumerate(receipt.tokens) if each.kind == "number"
    ]
    _add_words(receipt, directory)
    if event:
        receipt.is_structured = True
        receipt.denied = {second.stem for first, second in pairwise(receipt.tokens) if first.word in words.NEGATORS}
        for tell in with_implied(event.deeds + _weapon_deeds(record, event.deeds)):
            receipt.add(tell, parties, "done")
        if "kill" in receipt.facts:
            # To say "wounded" of someone killed is to misreport it.
            receipt.facts.pop("wound", None)
        if not {"fail", "reject", "try"} & receipt.facts.keys() and not any(act.attempted for act in event.deeds):
            receipt.add(Act("succeed", 1), parties, "done", from_text=True)
        elif "accept" in receipt.facts:
            receipt.add(Act("succeed", 1), parties, "done")
        if record.subject and record.subject.kind == "threat":
            read_wording(receipt, [tokenize(record.subject.label)], directory)
    elif not receipt.is_foreign and not receipt.is_standing_fact:
        read_wording(receipt, lines, directory)
        receipt.cast |= {KIND + each for each in receipt.stems}
    if _names_the_dead(record):
        for tell in with_implied((Act("die", 1),)):
            receipt.facts.pop(tell.deed, None)
            receipt.add(tell, parties, "done")
    return receipt


def _names_the_dead(record: Record) -> bool:
    return record.kind in NOTICE_KINDS and bool((dead := who_died(record)) and dead.pawn)


def _without_its_names(text: str, record: Record) -> list[Token]:
    """What is left is the catalogue's wording, which thousands of records share."""
    for role in record.roles:
        text = text.replace(role.name, "", 1)
    return _tokens(text)


@lru_cache(maxsize=4096)
def _tokens(text: str) -> list[Token]:
    """The caller must not mark them."""
    return read_numerals(tokenize(text))


def _read_line(line: str, receipt: Receipt, directory: Directory) -> list[Token]:
    if numbered := _NUMBERED_NAME.match(line):
        receipt.own_names.append(numbered[1])
    names = directory.names_in(line, receipt.cast, receipt.own_names)
    linked = set(receipt.record.pawn_ids)
    for name in names:
        # A death letter is about the pawn who died, and not a namesake.
        is_place = name.kind == "place"
        name.bearers = name.bearers & linked or (
            name.bearers if is_place or numbered or not _names_the_dead(receipt.record) else NOBODY
        )
        receipt.cast |= name.bearers
    return read_numerals(tokenize(line, [name for name in names if name.bearers]))


def _add_words(receipt: Receipt, directory: Directory) -> None:
    record = receipt.record
    pawns = [directory.pawns[pawn] for pawn in receipt.cast if pawn in directory.pawns]
    extras = [record.date or "", *record.factions, *(pawn.species or "" for pawn in pawns)]
    extras += [pawn.name for pawn in pawns if not pawn.humanlike]
    extras += [token.word[1:] for token in receipt.tokens if token.kind == "place"] + receipt.own_names
    if record.def_name.startswith("Threat"):
        extras.append("threat")
    if record.subject:
        extras += [re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", record.subject.def_name or ""), record.subject.label]
        extras += [record.subject.kind]
    labelled = [token for extra in extras for token in (*_tokens(extra), EDGE) if token.kind != "number"]
    own = {token.stem for token in labelled if token.kind == "word"}
    # A def name is all there is of a modded label: "MicroScyther" may be one word, and "Adv" is short for one.
    own |= {words.stem(first.word + second.word) for first, second in pairwise(labelled)}
    receipt.abbreviations = tuple(
        each.word for each in labelled if 2 < len(each.word) < 5 and not is_english(each.word)
    )
    own |= {
        token.stem
        for token in receipt.tokens
        if token.kind == "word" and not (receipt.is_foreign and is_english(token.word))
    }
    if any(not pawn.humanlike for pawn in pawns):
        own.add("animal")
    receipt.stems = with_what_they_back(own)


def _amount(tokens: list[Token], index: int) -> Amount:
    def near(offsets: range) -> frozenset[str]:
        found = []
        for token in (at(tokens, index + offset) for offset in offsets):
            if token.kind in ("number", "mark") and token.word not in (":", "("):
                break
            found.append(token.stem)
        return frozenset(found)

    return Amount(tokens[index].value, at(tokens, index - 1).word, near(range(-1, -5, -1)), near(range(1, 4)))


def _weapon_deeds(record: Record, acts: tuple[Act, ...]) -> tuple[Act, ...]:
    blow = next((tell for tell in with_implied(acts) if tell.deed == "attack"), None)
    if not (blow and record.subject):
        return ()
    weapon = set(fold(f"{record.subject.label} {record.subject.def_name}").replace("_", " ").split())
    deeds = [deed for deed, weapons in things.WEAPON_DEEDS.items() if weapon & set(weapons.split())]
    return tuple(Act(deed, blow.doer, blow.sufferer) for deed in deeds)
