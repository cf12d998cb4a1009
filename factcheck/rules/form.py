"""A story has a headline and a claim, keeps to its length, and marks each sentence as a claim or an aside."""

from collections.abc import Iterator, Mapping

from factcheck.receipt import Receipt
from studio_schemas.draft import MAX_HEADLINE_CHARACTERS, MAX_WORDS, Draft, Problem, Sentence
from studio_schemas.record import without_tallies

MAX_DEK_CHARACTERS = 300
# The time to read a sentence grows faster than its length, so a longer one is failed unread.
MAX_SENTENCE_CHARACTERS = 1_000


def check(draft: Draft, receipts: Mapping[str, Receipt]) -> Iterator[Problem]:
    if not draft.headline:
        yield Problem(where="headline", rule="length", text="", reason="The story has no headline.")
    for where, text, limit in (
        ("headline", draft.headline, MAX_HEADLINE_CHARACTERS),
        ("dek", draft.dek, MAX_DEK_CHARACTERS),
    ):
        if len(text) > limit:
            reason = f"The {where} has {len(text)} characters, and the limit is {limit}."
            yield Problem(where=where, rule="length", text=text, reason=reason)
    if draft.word_count > MAX_WORDS:
        reason = f"The story has {draft.word_count} words, and the limit is {MAX_WORDS}."
        yield Problem(where="story", rule="length", text="", reason=reason)
    if not draft.cited:
        yield Problem(where="story", rule="receipts", text="", reason="The story makes no claim.")
    for where, sentence in draft.sentences():
        if len(sentence.text) > MAX_SENTENCE_CHARACTERS:
            reason = (
                f"The sentence has {len(sentence.text):,} characters, and the limit is {MAX_SENTENCE_CHARACTERS:,}."
            )
            yield Problem(where=where, rule="length", text=sentence.text, reason=reason)
        for reason in _faults(sentence, receipts):
            yield Problem(where=where, rule="receipts", text=sentence.text, reason=reason)


def fits(where: str, text: str) -> bool:
    limit = {"headline": MAX_HEADLINE_CHARACTERS, "dek": MAX_DEK_CHARACTERS}.get(where, MAX_SENTENCE_CHARACTERS)
    return len(text) <= limit and (bool(text) or where == "dek")


def readable(text: str) -> str:
    return text if len(text) <= MAX_SENTENCE_CHARACTERS else ""


def _faults(sentence: Sentence, receipts: Mapping[str, Receipt]) -> Iterator[str]:
    if not sentence.text:
        yield "The sentence is empty."
    if sentence.aside == bool(sentence.records):
        yield "A sentence is either a claim that cites records or an aside, and this one is " + (
            "both." if sentence.aside else "neither."
        )
    # A printed story's tallies come back with it. The checker counts afresh, and takes none on trust.
    cited = without_tallies(dict.fromkeys(sentence.records))
    if sentence.records and not cited:
        yield "A tally is no receipt by itself. Cite a record that it counts."
    if unknown := [id for id in cited if id not in receipts]:
        yield f"The archive holds no {', '.join(id[:80] for id in unknown[:5])}."
    for id in cited:
        if id in receipts and receipts[id].record.standing == "abandoned":
            yield f"{id} is from a line of play that was given up by reloading."
        elif id in receipts and receipts[id].record.standing == "doubtful":
            yield f"{id} may be from a line of play that was given up by reloading. Settle it with `tattler reload`."
