"""A word that may assert something, where the checker cannot tell what. It says nothing against the sentence."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault

HOUSE_RULE = "Where the checker cannot weigh a word, use a plainer one."


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for token in (token for token, weight in support.unheld.items() if weight == "unknown"):
            reason = (
                f"The checker cannot tell whether {claim.quote([token])} is colour or a claim, and no receipt holds it."
            )
            yield Fault([token], reason, "Use a plainer word, leave it out, or move it to an aside.")
