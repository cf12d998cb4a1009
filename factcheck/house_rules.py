"""The rules in the order that they run, and as every reporter is told them."""

from types import ModuleType

from factcheck.rules import (
    absence,
    aside,
    comparison,
    count,
    day,
    event,
    gender,
    kinship,
    length,
    minors,
    motive,
    name,
    negation,
    number,
    object,
    order,
    quotation,
    receipts,
    role,
    wording,
)

# No rule depends on another. The order is only that in which a writer should hear of them.
CLAIM_RULES = (
    name, event, object, role, negation, day, number, count, order, gender, kinship, motive, quotation, absence,
    comparison, minors, wording,
)  # fmt: skip
ASIDE_RULES = (aside, gender, minors)


def name_of(rule: ModuleType) -> str:
    return rule.__name__.rpartition(".")[2]


RULES = {name_of(each): each.HOUSE_RULE for each in (receipts, length, *CLAIM_RULES, aside)}
HOUSE_RULES = "\n".join(f"- {rule}: {line}" for rule, line in RULES.items())
