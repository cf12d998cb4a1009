"""Fills an English template with the values that were read from its translation."""

import re
from collections.abc import Iterator, Mapping

from ingest.install.templates import Part, Slot, Switch, parse
from studio_schemas.catalogue.labels import article_for, with_article

GAP = "[…]"
PRONOUNS = {
    "pronoun": {"Male": "he", "Female": "she", "None": "it"},
    "possessive": {"Male": "his", "Female": "her", "None": "its"},
    "objective": {"Male": "him", "Female": "her", "None": "it"},
}
_UNKNOWN_GENDER = {"pronoun": "he or she", "possessive": "his or her", "objective": "him or her"}
# Any of these stands for the pawn or thing itself, so a translator may use one for another.
_ITSELF = re.compile(r"(?:name|label)(?!Plural)\w*|(?:in)?definite|", re.IGNORECASE)
_WITH_ARTICLE = re.compile(r"(?<!name)(?:indef|indefinite)$", re.IGNORECASE)
_WITH_THE = re.compile(r"(?:^definite|(?:label|kind|plural)Def)$", re.IGNORECASE)
_ARTICLE_BEFORE = re.compile(r"\b([Aa])n? $")
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.!?] |\n|: |- )$")
_DOUBLED_STOP = re.compile(r"(?<=[\w)])\.\.(?!\.)")
_SENTENCE = re.compile(r"(?=\S)[^\n]*?(?:[.!?](?=\s|\[)|$)", re.MULTILINE)
_GAPS = re.compile(r"\[…\](?:\s*\[…\])+")


def subject_and_aspect(slot: str) -> tuple[str, str]:
    """ "PAWN_nameDef" is the "nameDef" of "PAWN"."""
    subject, _, aspect = slot.rpartition("_")
    return (subject, aspect) if subject else (slot, "")


def is_itself(aspect: str) -> bool:
    return _ITSELF.fullmatch(aspect) is not None


def slots_of(parts: tuple[Part, ...]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Slot):
            yield part.name
        elif isinstance(part, Switch):
            yield from (name for option in part.options for name in slots_of(option))


def carried_over(english: str, values: Mapping[str, str]) -> dict[str, str]:
    """For each slot of the English, the translation's slot that holds its value. Translators rename them freely."""
    wanted = [slot for slot in dict.fromkeys(slots_of(parse(english))) if subject_and_aspect(slot)[1] not in PRONOUNS]
    sources = {slot: source for slot in wanted if (source := _same_value(slot, values))}
    unfilled = [slot for slot in wanted if slot not in sources]
    spare = [slot for slot in values if slot not in sources.values()]
    # The game numbers its arguments and names them too: "{0}" and "{PAWN_labelShort}" can be one pawn.
    if len(_subjects(unfilled)) == 1 == len(_subjects(spare)):
        is_renamed = not (unfilled[0].isdecimal() and spare[0].isdecimal())
        if is_renamed and is_itself(subject_and_aspect(spare[0])[1]):
            sources |= {slot: spare[0] for slot in unfilled if is_itself(subject_and_aspect(slot)[1])}
    return sources


def render(english: str, values: Mapping[str, str], genders: Mapping[str, str], names: frozenset[str]) -> str:
    """`values` are by the English slots and `genders` by subject. `names` are the values that must stay as they are.

    A sentence that lacks a value becomes a gap, since what is left of it could mislead.
    """
    text = ""
    pending = list(reversed(parse(english)))
    while pending:
        part = pending.pop()
        if isinstance(part, str):
            text += part
        elif isinstance(part, Switch):
            gender = _gender(part.subject, genders)
            is_known = gender in ("Male", "Female") and len(part.options) > 1
            pending += reversed(part.options[gender == "Female"]) if is_known else [GAP]
        else:
            value = _value(part.name, values, genders, names)
            if (article := _ARTICLE_BEFORE.search(text[-4:])) and value[:1].isalpha():
                text = text[: -len(article[0])] + article[1] + article_for(value)[1:] + " "
            text += capitalised(value) if _OPENS_A_SENTENCE.search(text[-2:]) and value not in names else value
    if GAP in text:
        text = _GAPS.sub(GAP, _SENTENCE.sub(lambda found: GAP if GAP in found[0] else found[0], text))
    return _DOUBLED_STOP.sub(".", text).strip()


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _same_value(slot: str, values: Mapping[str, str]) -> str | None:
    if slot in values:
        return slot
    subject, aspect = subject_and_aspect(slot)
    for other in values:
        other_subject, other_aspect = subject_and_aspect(other)
        if _bare(slot) == _bare(other) or (subject == other_subject and is_itself(aspect) and is_itself(other_aspect)):
            return other
    return None


def _bare(slot: str) -> str:
    """Without the article or the case that it asks for."""
    return re.sub(r"(?:indef|def|_(?:nom|gen|dat|acc|ins|abl|prep))$", "", slot.lower())


def _subjects(slots: list[str]) -> list[str]:
    return list(dict.fromkeys(subject_and_aspect(slot)[0] for slot in slots))


def _gender(subject: str, genders: Mapping[str, str]) -> str:
    """One that is written under another name is the subject's only if there is just the one."""
    return genders.get(subject) or (next(iter(genders.values())) if len(genders) == 1 else "")


def _value(slot: str, values: Mapping[str, str], genders: Mapping[str, str], names: frozenset[str]) -> str:
    subject, aspect = subject_and_aspect(slot)
    if aspect in PRONOUNS:
        return PRONOUNS[aspect].get(_gender(subject, genders), _UNKNOWN_GENDER[aspect])
    value = values.get(slot, GAP)
    # In a quest's grammar, a symbol can hold a pronoun or a verb in one language and nothing in another.
    if not value and not slot.isdecimal() and aspect == "" and slot[0].islower():
        return GAP
    if value in names or not value[:1].islower():
        return value
    if _WITH_ARTICLE.search(aspect):
        return with_article(value)
    return f"the {value}" if _WITH_THE.search(aspect) else value
