"""Words that mean something else beside certain others. Each row's truth and lie run as tests.

In a pattern, what stands in square brackets is replaced by the reading, and "-" asserts nothing. "a|b" is either and
"!a" is anything else. Capitals are classes of token: see `factcheck/language/rewriting.py`.
"""

from typing import NamedTuple


class WordException(NamedTuple):
    pattern: str
    reading: str
    # Sentences about the town in `tests/checker_town.py`, each followed by the keys of the records that it cites.
    truth: str
    lie: str


# fmt: off
EXCEPTIONS = [
    WordException(
        "[one] !NOUN|ADJECTIVE|NUMBER", "it",
        "Hatchet shot Bo, as one would. [hit1 hit2]",
        "Ada played one game of chess. [chess1]",
    ),
    WordException(
        "the|this|that|another [one]", "it",
        "Hatchet was the one busy shooting Bo. [hit1 hit2]",
        "Hatchet hit Bo with one shot. [hit1 hit2]",
    ),
    WordException(
        "[once] NAME|the|it|they !TIME", "after",
        "Once Ada had married Bo, she dumped him. [wed dump]",
        "Once Ada had dumped Bo, she married him. [wed dump]",
    ),
    WordException(
        "MARK|NAME|and|who|was|were [once] PAST|THE", "-",
        "Ada once played chess. [chess1]",
        "Ada played chess once. [chess1]",
    ),
    WordException(
        "MARK [having] PAST", "after having",
        "Having married Bo, Ada dumped him. [wed dump]",
        "Having dumped Bo, Ada married him. [wed dump]",
    ),
    WordException(
        "[nearly|almost|practically|virtually] PAST|PRESENT|dead", "not",
        "Cy almost tamed the wolf. [tame]",
        "Ada nearly killed Hatchet. [kill]",
    ),
    WordException(
        "[before] MARK", "earlier",
        "Ada dumped Bo. [dump] She had married him before. [wed]",
        "Ada married Bo. [wed] She had dumped him before. [dump]",
    ),
    WordException(
        "[after|since] MARK", "later",
        "Ada married Bo. [wed] She dumped him after. [dump]",
        "Ada dumped Bo. [dump] She married him after. [wed]",
    ),
    WordException(
        "!THE [only] ONE_TIME|NUMBER|a|an|just|then|later|when|after|too|for|to", "-",
        "Ada dumped Bo only on Day 9. [dump]",
        "Only Ada played chess. [chess1]",
    ),
    WordException(
        "TIME [alone]", "-",
        "On Day 10 alone, Hatchet shot Bo twice. [hit1 hit2]",
        "Ada alone played chess. [chess1]",
    ),
    WordException(
        "MARK [just] NAME PAST", "only",
        "Just then Ada dumped Bo. [dump]",
        "Just Ada played chess. [chess1]",
    ),
    WordException(
        "[all] the|our|of colony|colonist|resident|settler|people|other|rest|town|the|our|us", "everyone",
        "Bo and Cy all went to Hope's party. [party1 party2]",
        "All the colonists went to Hope's party. [party1 party2]",
    ),
    WordException(
        "[whole|entire] colony|town|settlement|population|community", "every",
        "Ada played a whole game of chess. [chess1]",
        "The entire colony went to Hope's party. [party1 party2]",
    ),
    WordException(
        "[all] time", "ever",
        "Ada played chess, all told. [chess1]",
        "It was the insult of all time. [insult]",
    ),
    WordException(
        "a|new|colony|in [record] NOUN|NUMBER|MARK|for", "best",
        "The record says Ada dumped Bo. [dump]",
        "Ada played a record two games of chess. [chess1 chess2]",
    ),
    WordException(
        "even|far|much|yet [more] !MARK", "most",
        "Ada played one more game of chess. [chess2]",
        "Ada played far more chess. [chess1 chess2]",
    ),
    WordException(
        "[top] of|off|up|it|that|MARK", "-",
        "Ada played chess, and poker on top. [chess1 poker]",
        "Ada is our top chess player. [chess1]",
    ),
    WordException(
        "poor|good|dear|same|any [old]", "-",
        "Poor old Bo was dumped by Ada. [dump]",
        "Old Ada dumped Bo. [dump]",
    ),
    WordException(
        "you|those|these [two]", "-",
        "Get a room, you two. []",
        "That makes two. []",
    ),
    WordException(
        "MARK [following] THE", "after",
        "Following the wedding, Ada dumped Bo. [wed dump]",
        "Following the breakup, Ada married Bo. [wed dump]",
    ),
    WordException(
        "MARK [next] NAME|MARK|came|was", "later",
        "Ada married Bo. [wed] Next she dumped him. [dump]",
        "Ada dumped Bo. [dump] Next she married him. [wed]",
    ),
    WordException(
        "[less|more|most] ADVERB MARK", "-",
        "Less gloriously, Ada dumped Bo. [dump]",
        "Ada played chess most skilfully of all. [chess1]",
    ),
    WordException(
        "[one] simply|merely|overlooks|does|must|might|wonders|hopes|suspects|imagines|can|could", "it",
        "One does hear that Hatchet shot Bo. [hit1 hit2]",
        "Ada played one game of chess. [chess1]",
    ),
    WordException(
        "MARK [now|then|just|still] NUMBER MARK", "-",
        "Ada, just 31, dumped Bo. [dump ada]",
        "Ada, just 13, dumped Bo. [dump ada]",
    ),
    WordException(
        "MARK|and [yes] MARK", "-",
        "Ada married Bo, yes, on Day 5. [wed]",
        "Hope said yes, on Day 4. [no]",
    ),
]
# fmt: on
