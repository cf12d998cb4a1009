"""Turns a record into a receipt. Its deeds are those of its row in the catalogue."""

import re
from functools import lru_cache
from itertools import pairwise

from factcheck.directory import PLACE, UNLISTED, Directory, spellings_of_place
from factcheck.evidence.notice_text import read_statements
from factcheck.evidence.receipt import NOBODY, VERB, Amount, FactStatus, ProvedAct, Receipt
from factcheck.evidence.row_wording import row_wording
from factcheck.language import kinds, words
from factcheck.language.numerals import read_numerals
from factcheck.language.tokens import Token, at, tokenize, words_in
from studio_schemas import lexicon
from studio_schemas.catalogue import event_of, who_died
from studio_schemas.catalogue.deeds import with_implied
from studio_schemas.catalogue.event import Act, Event
from studio_schemas.catalogue.labels import label_for
from studio_schemas.catalogue.words import figures, things
from studio_schemas.names import fold
from studio_schemas.record import NOTICE_KINDS, Record

# No letter of the game's comes near this. The rest of a longer one still backs quotations.
MAX_CHARACTERS_READ = 6_000
# The game forgets an animal that has been sold or eaten, and its messages still call it "Goat doe 1".
_NUMBERED_NAME = re.compile(r"([A-Z][a-z]+(?: [a-z]+){0,3} \d+) (?:has|is) ")
_LIST = re.compile(r"([^\n]{1,300}:)\s*((?:\n *- [^\n]*){2,})")
# How many came to a ritual. In "6 / 10", the ten is what would have made it perfect.
_TURNOUT = re.compile(r"Participant count: (\d{1,4})|(\d{1,4}) / \d+ participant count")
_PRESENT = frozenset({"people", "person", "mourner", "guest", "participant"})
_JOINED_ON = re.compile(r"joined the colony[^.]* on Day (\d{1,6})")
_UNITS = words.word_set(things.UNITS)
_LINE_ENDS = re.compile(r"\n+|(?<=[.!?])\s+(?=[A-Z])")
# The game's colourful account of a blow or a thought proves no deed beyond its row.
_ONLY_QUOTABLE = ("account", "thought")
# The game makes up a faction for a quest, and then forgets it.
_PLACES = ("faction", "settlement")
# To say "wounded" of someone killed, or "attacked" of a stray shot, is to misreport it.
_MISREPORTS = {"wound": "kill", "attack": "stray"}
# By a blow's setting: what ours were doing there, and what theirs were.
_SIDES = {"defence": ("hold_fort", "invade"), "ambush": (None, "invade"), "assault": ("sally", None)}
_HOSPITALITY = ("shelter", "host", "deserter", "guard", "protect")
_OF_A_SHOT = kinds.MISSILES | {"blaster", "shot"}
_FIELDS_OF_A_BLOW = ("contact", "change", "body")
_IN_AN_ACCOUNT = words.word_set(f"burn shell {things.WEAPON_DEEDS['club']}")
_CUTS = ("cut", "stab")
_ACHIEVEMENTS = words.word_set(figures.ACHIEVEMENTS)
_PERILS = ("ill", "cave_in", "crash", "collapse")
_BLOWS_TO_PRIDE = ("rude", "reject", "dump", "down", "capture", "strip")
_SETBACKS = ("die", "breakdown", "fail", "maim", "burn", "mourn", "vomit", "exhaust", "jailed")
_WORD_JOINS = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


def read_receipt(record: Record, directory: Directory) -> Receipt:
    text = record.english_text[:MAX_CHARACTERS_READ]
    receipt = Receipt(record, {*record.pawn_ids, *(PLACE + fold(name) for name in record.factions)})
    event = event_of(record)
    for place in filter(None, map(record.details.get, _PLACES)):
        if place not in (*directory.colony.factions, *directory.colony.settlements):
            receipt.unlisted |= spellings_of_place(place)
    if record.topic == "man_in_black":
        # The letter gives no name, and his own entry says that he came so.
        origins = ((pawn.id, pawn.origin) for pawn in directory.pawns.values() if pawn.origin)
        receipt.cast |= {
            id for id, origin in origins if (origin.how, origin.day) == ("man in black", record.colony_day)
        }
    receipt.is_notice = record.kind in NOTICE_KINDS or not (event or receipt.is_standing_fact)
    if receipt.is_notice:
        lines = [(line, _names(line, receipt, directory)) for line in _LINE_ENDS.split(text)]
        tokens = [token for line, names in lines for token in read_numerals(tokenize(f"{line};", names))]
        own = [token.word for token in tokens if token.kind == "word" and len(token.word) > 2]
        receipt.is_foreign = not record.english and 2 * sum(map(words.is_english, own)) < len(own)
    else:
        lines = []
        for words_of_the_game in filter(None, map(record.details.get, _ONLY_QUOTABLE)):
            text = text.replace(words_of_the_game, "")
        for role in record.roles:
            text = text.replace(role.name, ";", 1)
        # A threat's label may have a faction in lower case, and the account of a blow may name a bystander.
        label = record.subject.label.title() if record.subject and record.subject.kind == "threat" else ""
        places = [name for name in directory.names_in(f"{text} {label}") if name.kind == "place"]
        # So may a quest's title.
        account = record.details.get("account") or (
            record.subject.label if record.kind == "quest" and record.subject else ""
        )
        bystanders = directory.names_in(account) if account else []
        receipt.namesakes = {account[each.start : each.end]: each.bearers for each in bystanders}
        receipt.cast |= {
            each for name in (*places, *bystanders) if not name.bearers & receipt.cast for each in name.bearers
        }
        tokens = _tokens(text)
    _add_words(receipt, tokens, directory)
    receipt.amounts = _lengths_of_lists(text) if receipt.is_notice else []
    receipt.amounts += [Amount(int(each[1] or each[2]), "", NOBODY, _PRESENT) for each in _TURNOUT.finditer(text)]
    if receipt.is_standing_fact and (began := _JOINED_ON.search(text)):
        receipt.began_on = int(began[1])
    receipt.amounts[:0] = [_amount(tokens, index) for index, token in enumerate(tokens) if token.kind == "number"]
    if event:
        _add_acts(receipt, event, directory)
        _add_the_rows_wording(receipt, event)
    elif (
        record.kind == "profile"
        and any(pawn.status == "dead" for pawn in directory.known(record.pawn_ids[:1]))
        and "dead" in receipt.words
    ):
        receipt.add(ProvedAct("dead", frozenset(record.pawn_ids[:1])))
    if record.kind == "total" and not event:
        lines = [(text, [])]
    elif record.subject and record.subject.kind == "threat":
        lines = [(record.subject.label, [])]
    if lines and not receipt.is_foreign:
        read_statements(receipt, lines, directory)
    elif not receipt.is_notice:
        receipt.denied |= {after.word for before, after in pairwise(tokens) if before.word in words.NEGATORS}
    return receipt


@lru_cache(maxsize=4096)
def _tokens(text: str) -> list[Token]:
    """Without its names, a row's wording is shared by thousands of records."""
    return read_numerals(tokenize(text))


def _names(line: str, receipt: Receipt, directory: Directory) -> list[Token]:
    if numbered := _NUMBERED_NAME.match(line):
        receipt.own_names.append(numbered[1])
        receipt.unlisted.add((numbered[1], UNLISTED + fold(numbered[1])))
    names = directory.names_in(line, receipt.cast, receipt.unlisted)
    linked = set(receipt.record.pawn_ids)
    dead = who_died(receipt.record)
    for name in names:
        # A death letter is about the pawn who died, and not a namesake.
        may_be_unlinked = name.kind == "place" or numbered or not (dead and dead.pawn)
        may_be_unlinked = may_be_unlinked and not _is_part_of_another_name(line, name)
        name.bearers = name.bearers & linked or (name.bearers if may_be_unlinked else NOBODY)
        receipt.cast |= name.bearers
    return [name for name in names if name.bearers]


def _is_part_of_another_name(line: str, name: Token) -> bool:
    """The "Red" of "the Red Mire Nation"."""
    neighbours = (*line[: name.start].split(" ")[1:][-2:-1], *line[name.end :].split(" ")[1:2])
    is_one_word = name.kind == "person" and " " not in name.word and line[name.end : name.end + 1] in ("", " ", ".")
    return is_one_word and any(each.istitle() and each.isalpha() for each in neighbours)


def _add_words(receipt: Receipt, tokens: list[Token], directory: Directory) -> None:
    record = receipt.record
    pawns = directory.known(receipt.cast)
    labels = [pawn.species or "" for pawn in pawns] + [pawn.name for pawn in pawns if not pawn.humanlike]
    labels += [*receipt.own_names, *(role.name for role in record.roles if not role.pawn)]
    if record.subject:
        def_name = record.subject.def_name
        labels += [record.subject.label, *([_WORD_JOINS.sub(" ", def_name), label_for(def_name)] if def_name else [])]
    others = [record.date or "", *record.factions, *(token.word[1:] for token in tokens if token.kind == "place")]
    others += record.details.values()
    others += [record.subject.kind if record.subject else "", (record.topic or "").replace("_", " ")]
    receipt.labels = NOBODY.union(*map(_words_of, labels)) - words.CLOSED
    receipt.written = tuple(token.word for token in (*tokens, *_tokens(";".join(["", *labels]))))
    own = [
        each.word for each in tokens if each.kind == "word" and not (receipt.is_foreign and words.is_english(each.word))
    ]
    # "The save does not say when" rescues nobody.
    own = [word for before, word in pairwise(["", *own]) if (before, word) != ("the", "save")]
    receipt.words = receipt.labels.union(*map(words.lemmas, own), *map(_words_of, others))


@lru_cache(maxsize=4096)
def _words_of(label: str) -> frozenset[str]:
    """A def name is all there is of a modded label, and "MicroScyther" may be one word or two."""
    own = [token.word for token in tokenize(label) if token.kind == "word"]
    return NOBODY.union(*map(words.lemmas, own), map("".join, pairwise(own)))


def _amount(tokens: list[Token], index: int) -> Amount:
    def near(offsets: range) -> frozenset[str]:
        found = NOBODY
        for token in (at(tokens, index + offset) for offset in offsets):
            if token.kind in ("number", "mark") and token.word not in (":", "("):
                break
            found |= words.lemmas(token.word)
        return found

    return Amount(tokens[index].value, at(tokens, index - 1).word, near(range(-1, -5, -1)), near(range(1, 4)))


def _lengths_of_lists(text: str) -> list[Amount]:
    """A letter that lists four animals gives the figure four."""
    return [
        Amount(found[2].count("- "), "", NOBODY, _words_of(found[1]) - words.CLOSED - _UNITS)
        for found in _LIST.finditer(text)
    ]


def _add_acts(receipt: Receipt, event: Event, directory: Directory) -> None:
    record = receipt.record
    parties = [NOBODY, *(_bearers(receipt, slot) for slot in (1, 2))]
    # A scyther that the save has forgotten is still the one who did it.
    roles = [record.role(slot) for slot in (1, 2)]
    nouns = [NOBODY, *(_words_of(each.name) - words.CLOSED if each and not each.pawn else NOBODY for each in roles)]
    acts = with_implied(event.deeds + _weapon_acts(record, event.deeds, directory))
    for act in acts:
        if not (act.deed in _MISREPORTS and event.proves(_MISREPORTS[act.deed])):
            doers, sufferers = parties[act.doer], parties[act.sufferer]
            status: FactStatus = "attempted" if act.attempted else "done"
            proved = ProvedAct(act.deed, doers, sufferers, act.mutual, bool(act.sufferer), status, receipt.is_notice)
            receipt.add(proved._replace(doer_nouns=nouns[act.doer], sufferer_nouns=nouns[act.sufferer]))
    _add_the_accounts_verbs(receipt)
    _add_what_came_of_it(receipt, directory)
    _add_the_sides(receipt, directory)
    _add_friendly_fire(receipt)
    # Those who land on the first day are the founders.
    if (
        event.proves("land")
        and record.colony_day == 1
        and any(pawn.origin and pawn.origin.how == "founder" for pawn in directory.known(parties[1]))
    ):
        receipt.add(ProvedAct("found", parties[1]))
    is_in_doubt = any(act.attempted or act.deed in ("fail", "reject", "try", "propose") for act in acts)
    is_achieved = any(act.deed in _ACHIEVEMENTS for act in acts) and not event.proves("threat")
    is_accepted = event.proves("accept") and not event.proves("quest")
    if not receipt.is_standing_fact and (is_accepted or (is_achieved and not is_in_doubt)):
        receipt.add(ProvedAct("succeed", parties[acts[0].doer], is_open=True))
    elif event.proves("fail") or event.proves("reject"):
        receipt.add(ProvedAct("succeed", status="denied", is_open=True))
        receipt.add(ProvedAct("accept", status="denied", is_open=True))


def _add_the_accounts_verbs(receipt: Receipt) -> None:
    """Where the game says that the blow "bashed" or "pierced", so may the paper, of the same two people."""
    verbs = {
        form.lemma
        for word in words_in(receipt.record.details.get("account", ""))
        for form in words.forms(word)
        if form.part == "verb"
        and any(each.field in _FIELDS_OF_A_BLOW for each in lexicon.meanings(form.lemma, "verb")[:3])
    }
    for blow in receipt.acts.get("attack", [])[:1]:
        for verb in sorted(verbs):
            receipt.add(blow._replace(deed=VERB + verb))


def _add_what_came_of_it(receipt: Receipt, directory: Directory) -> None:
    """Whoever is alive today survived it, whoever it befell came off badly, and the colony mourns its own."""
    harmed = {pawn for act in receipt.acts.get("attack", ()) for pawn in act.sufferers}
    harmed |= {pawn for deed in _PERILS for act in receipt.acts.get(deed, ()) for pawn in act.doers}
    dead = {pawn for act in receipt.acts.get("die", ()) for pawn in act.doers}
    if alive := frozenset(pawn.id for pawn in directory.known(harmed - dead) if pawn.status not in ("dead", "unknown")):
        receipt.add(ProvedAct("survive", alive))
    hurt = harmed | {pawn for deed in _BLOWS_TO_PRIDE for act in receipt.acts.get(deed, ()) for pawn in act.sufferers}
    hurt |= {pawn for deed in _SETBACKS for act in receipt.acts.get(deed, ()) for pawn in act.doers or receipt.cast}
    if hurt:
        receipt.add(ProvedAct("suffer", frozenset(hurt)))
    if receipt.proves("accept") and receipt.proves("quest") and not receipt.words.isdisjoint(_HOSPITALITY):
        receipt.add(ProvedAct("shelter", directed=True, is_open=True))
    for act in receipt.acts.get("kill", ()):
        if any(pawn.being == "machine" or "android" in (pawn.species or "") for pawn in directory.known(act.sufferers)):
            receipt.add(act._replace(deed="destroy"))
    if receipt.is_notice and receipt.proves("arrive") and "pod" in receipt.words and "land" not in receipt.acts:
        receipt.add(receipt.acts["arrive"][0]._replace(deed="land"))
    if any(each.after is _PRESENT for each in receipt.amounts):
        receipt.add(ProvedAct("attend", is_open=True))
    if " destroyed " in receipt.record.details.get("account", "") and receipt.main_deed == "wound":
        receipt.add(ProvedAct("maim", frozenset(harmed)))
    if "executioner" in receipt.labels:
        for act in receipt.acts.get("kill") or [
            each._replace(doers=NOBODY, sufferers=each.doers, directed=True) for each in receipt.acts.get("die", ())
        ]:
            is_a_beast = not any(pawn.humanlike for pawn in directory.known(act.sufferers))
            receipt.add(act._replace(deed="slaughter" if is_a_beast else "execute"))
    if "died" in receipt.record.details.get("straw", "").split():
        receipt.add(ProvedAct("mourn", _bearers(receipt, 1), _bearers(receipt, 2), directed=True, is_open=True))
    if ours := frozenset(pawn.id for pawn in directory.known(dead) if pawn.ever_colonist):
        receipt.add(ProvedAct("mourn", NOBODY, ours, directed=True))


def _add_the_sides(receipt: Receipt, directory: Directory) -> None:
    """A blow that is known to be part of a raid says who was raiding whom. A later recruit was on the other side."""
    setting = receipt.record.details.get("setting")
    for pawn in directory.known(receipt.record.pawn_ids) if setting in _SIDES else ():
        came_later = pawn.origin is not None and (pawn.origin.day or 0) > receipt.day
        is_ours = pawn.ever_colonist and not came_later
        is_theirs = pawn.faction != directory.colony.faction and not pawn.ever_colonist
        if deed := _SIDES[setting or ""][not is_ours] if is_ours or is_theirs else None:
            receipt.add(ProvedAct(deed, frozenset([pawn.id])))


def _add_friendly_fire(receipt: Receipt) -> None:
    ours = {pawn for deed in ("hold_fort", "sally") for act in receipt.acts.get(deed, ()) for pawn in act.doers}
    for act in receipt.acts.get("attack", ())[:1]:
        if act.doers and act.sufferers and act.everyone <= ours and "friendly_fire" not in receipt.acts:
            receipt.add(act._replace(deed="friendly_fire"))


def _add_the_rows_wording(receipt: Receipt, event: Event) -> None:
    wording = row_wording(receipt.record.event or "")
    receipt.words |= wording.words
    receipt.denied |= wording.denied
    parties = [NOBODY, *(_bearers(receipt, slot) for slot in (1, 2))]
    is_mutual = any(act.mutual for act in event.deeds[:1])
    for act in wording.acts:
        status: FactStatus = "attempted" if act.attempted else "done"
        doers, sufferers = (parties[1], parties[2]) if is_mutual else (parties[act.doer], parties[act.sufferer])
        receipt.add(
            ProvedAct(
                act.deed, doers, sufferers, is_mutual, bool(act.sufferer), status, receipt.is_notice or not act.doer
            )
        )


def _bearers(receipt: Receipt, slot: int) -> frozenset[str]:
    role = receipt.record.role(slot)
    if role is None:
        return NOBODY
    return frozenset([role.pawn]) if role.pawn else receipt.namesakes.get(role.name, NOBODY)


def _weapon_acts(record: Record, acts: tuple[Act, ...], directory: Directory) -> tuple[Act, ...]:
    """A hit with a rifle is a shot, and an animal's is a mauling."""
    blow = next((act for act in with_implied(acts) if act.deed == "attack"), None)
    if not blow:
        return ()
    attacker = record.role(blow.doer)
    if any(
        not pawn.humanlike and pawn.being != "machine"
        for pawn in directory.known([attacker.pawn or ""] if attacker else [])
    ):
        # Claws cut, and the record says so.
        cuts = record.subject is not None and not _words_of(record.subject.label).isdisjoint(_CUTS)
        return tuple(Act(deed, blow.doer, blow.sufferer) for deed in ("maul", "stab")[: 1 + cuts])
    if attacker and not attacker.pawn and record.subject and _words_of(record.subject.label) & {"scratch", "bite"}:
        return (Act("maul", blow.doer, blow.sufferer),)
    account = _words_of(record.details.get("account", ""))
    if not account.isdisjoint(_OF_A_SHOT):
        return (Act("shoot", blow.doer, blow.sufferer),)
    weapon = _words_of(f"{record.subject.label} {record.subject.def_name}") if record.subject else NOBODY
    # A blow with the stock of a rifle is no shot.
    weapon |= account & _IN_AN_ACCOUNT | ({"stab"} if "cut" in weapon else NOBODY)
    deeds = [deed for deed, weapons in things.WEAPON_DEEDS.items() if weapon & {deed, *weapons.split()}]
    burns = (Act("burn", blow.sufferer),) if "burn" in weapon else ()
    return (*burns, *(Act(deed, blow.doer, blow.sufferer) for deed in deeds))
