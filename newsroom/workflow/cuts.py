"""Saves a story whose last draft has failed, by cutting the failing lines if it can do without them."""

from collections.abc import Collection
from typing import NamedTuple

from newsroom.archive import lookup
from newsroom.archive.database import Archive
from newsroom.archive.stories import decisions
from newsroom.checks.checking import check
from studio_schemas.desk import Ticket
from studio_schemas.draft import Draft, Verdict

CUT = "cut what still failed"


class Trimming(NamedTuple):
    draft: Draft
    verdict: Verdict
    # For the editor: each line that went, and why.
    note: str


def trimmed(archive: Archive, story: Ticket, verdict: Verdict) -> Trimming | None:
    """None unless what is left passes, and is still the same story."""
    assert story.latest
    whole = draft = story.latest.draft
    notes = []
    # A later line may have leant on one that is cut, for its "she" or its "that day".
    while not verdict.passed:
        reasons = {problem.where: problem.reason for problem in reversed(verdict.problems)}
        # The headline may fail for a line of the body, and so is judged again without it.
        reasons = {where: reason for where, reason in reasons.items() if where not in ("headline", "story")}
        reasons = dict.fromkeys(_remarks_on(draft, reasons), "It remarked on a line that was cut.") | reasons
        shorter = _without(draft, reasons)
        if shorter == draft or _opening_claim(draft) in reasons:
            return None
        notes += [f"“{texts[0]}” {reasons[where]}" for where, texts in draft.wordings().items() if where in reasons]
        draft, verdict = shorter, check(archive, shorter, suggest=False)
    if 2 * verdict.claims < sum(bool(each.records) for _, each in whole.sentences()):
        return None
    return None if _loses_what_it_needs(archive, story, whole, draft) else Trimming(draft, verdict, " ".join(notes))


def cut_note(archive: Archive, story: Ticket) -> str | None:
    """What was cut to make the story's present draft."""
    logged = (each for each in decisions(archive, story.id) if each.action == CUT and each.revision == story.revision)
    return next((each.note for each in logged), None)


def _opening_claim(draft: Draft) -> str | None:
    return next((where for where, sentence in draft.sentences() if sentence.records), None)


def _remarks_on(draft: Draft, places: Collection[str]) -> list[str]:
    """The asides that follow these claims. Left in, they would seem to be about the claim before."""
    remarks, follows_a_cut = [], False
    for where, sentence in draft.sentences():
        if not sentence.aside:
            follows_a_cut = where in places
        elif follows_a_cut:
            remarks.append(where)
    return remarks


def _without(draft: Draft, places: Collection[str]) -> Draft:
    paragraphs = [
        [sentence for column, sentence in enumerate(paragraph) if f"{row}.{column}" not in places]
        for row, paragraph in enumerate(draft.paragraphs)
    ]
    dek = "" if "dek" in places else draft.dek
    return Draft(headline=draft.headline, dek=dek, paragraphs=list(filter(None, paragraphs)))


def _loses_what_it_needs(archive: Archive, story: Ticket, whole: Draft, rest: Draft) -> bool:
    """Its main news, the setting of a blow that it still tells, or the death of someone whom it still names."""
    from newsroom.assignments.editor import finder_for

    finder = finder_for(archive, whole.cited)
    chronicle = finder.chronicle
    kept = {chronicle.by_record[id] for id in rest.cited if id in chronicle.by_record}
    lost = {chronicle.by_record[id] for id in whole.cited if id in chronicle.by_record} - kept
    named = [pawn for record in lookup.records(archive, rest.cited).values() for pawn in record.pawn_ids]
    needed = [
        *map(chronicle.by_record.get, story.pitch.leads[:1]),
        *(finder.episode_of[each].opener_before(each) for each in kept if each in finder.episode_of),
        *(chronicle.death_of(chronicle.pawns[pawn]) for pawn in named if pawn in chronicle.pawns),
    ]
    return not lost.isdisjoint(needed)
