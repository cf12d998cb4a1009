"""Each thing that a clause names is in the record that the clause reports."""

from collections.abc import Iterator

from factcheck.claim import Claim, Fault

HOUSE_RULE = "The weapon, project, illness, animal or place is the one in that very record."


def check(claim: Claim) -> Iterator[Fault]:
    for support in claim.supports:
        for token in (token for token, weight in support.unheld.items() if weight == "thing"):
            fix = "Use the record's own word for it, or leave it out."
            if all(receipt.is_foreign for receipt in claim.receipts):
                fix = "With no English for it, a letter backs only its names, its numbers and an exact quotation."
            yield Fault(
                [token], f"No receipt holds {claim.quote([token])}. {claim.what_they_say(support.witnesses)}", fix
            )
        for gap in support.gaps_of("thing"):
            reason = f"{claim.quote(gap.tokens)} is in a cited record, but not in one that bears out the rest of this."
            yield Fault(gap.tokens, f"{reason} {claim.what_they_say(gap.near)}", "Keep each thing with its own record.")
