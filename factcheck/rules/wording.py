"""A word that may assert something, where the checker cannot tell what. It says nothing against the sentence."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault
from factcheck.evidence.matching import hints_at_a_deed, matches_nothing
from factcheck.evidence.support import Support

HOUSE_RULE = "Where the checker cannot weigh a word, use a plainer one."


def check(claim: Claim) -> Iterator[Fault]:
    if matches_nothing(claim):
        reason = f"The checker can match nothing in this to a receipt. {claim.what_they_say()}"
        yield Fault(claim.tokens, reason, "Say what the record shows, in plainer words.")
    for support in claim.supports:
        if support.clause.times and (pairing := support.clause.has("respectively")):
            yield Fault(
                [pairing], "The checker cannot tell which day goes with which.", "Give each a clause of its own."
            )
        if _adds_a_sequel(claim, support):
            reason = f"The checker cannot tell whether {claim.quote(support.clause.tokens)} is colour or a claim."
            yield Fault(support.clause.tokens, reason, "Leave it out, or wonder about it in an aside.")
        for token in (token for token, weight in support.unheld.items() if weight == "unknown"):
            reason = (
                f"The checker cannot tell whether {claim.quote([token])} is colour or a claim, and no receipt holds it."
            )
            yield Fault([token], reason, "Use a plainer word, leave it out, or move it to an aside.")


def _adds_a_sequel(claim: Claim, support: Support) -> bool:
    """ "..., and things improved", "..., but it was a trick": it tells what came of the news, and no receipt does."""
    clause = support.clause
    is_a_tail = support is claim.supports[-1] and clause.linked_by("and", "but", "which", "though", "while") is not None
    is_a_tail = is_a_tail and (clause.has_own_subject or clause.linked_by(",", "but") is not None)
    is_past = any(each.tag in ("past", "participle") for each in clause.verbs)
    is_bare = not (support.deeds or support.held or support.echoed or support.counts or support.tally or support.unheld)
    is_bare = is_bare and not hints_at_a_deed(claim, clause.verbs)
    is_of_nobody = not any(each.is_mention or each.kind in ("time", "number", "quote") for each in clause.tokens)
    is_after_news = any(each.deeds for each in claim.supports) and support.is_sound
    return claim.kind != "headline" and is_a_tail and is_past and is_bare and is_of_nobody and is_after_news
