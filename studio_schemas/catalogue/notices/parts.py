"""The pieces that the rows' keys and patterns are written with."""


def keyed(keys: str, **fields: str) -> dict[str, dict[str, str]]:
    """Translation keys, parted by spaces, and for each role or detail the placeholders that may hold it.

    A def's text is "IncidentDef/Infestation.letterText", and "*" in a key stands for anything. The placeholder "PAWN"
    stands for any of that pawn's names: "PAWN_nameDef", "PAWN_labelShort".
    """
    fills = {placeholder: field for field, placeholders in fields.items() for placeholder in placeholders.split()}
    return dict.fromkeys(keys.split(), fills)


def incident(def_names: str, **fields: str) -> dict[str, dict[str, str]]:
    """The letters of incidents, and of the lasting conditions that share their names."""
    types = ("IncidentDef", "GameConditionDef")
    return keyed(" ".join(f"{kind}/{name}.letterText*" for name in def_names.split() for kind in types), **fields)


def name(group: str) -> str:
    return rf"(?P<{group}>[^\n,.:!()]{{1,60}}?(?:\.\w[^\n,.:!()]{{0,20}}?){{0,4}}?)"


def words(group: str) -> str:
    return rf"(?P<{group}>[^\n]{{1,80}}?)"


FIRST, SECOND = name("first"), name("second")
THING, FACTION = words("thing"), words("faction")
FOLK = r"(?P<folk>[^\n]{1,40}?)"
BEAST = r"(?P<beast>[^\n.!]{1,40}?)"
LABEL = r"[^\n]*\n"
# A message has no label, and some news comes as either.
ANY_LABEL = rf"(?:{LABEL})?"
LATER = r"(?s:.*?)"
# The start of any later line.
BELOW = r"(?:[^\n]*\n)*?"
STOP = r"[.!]?(?:\n|$)"
# The game follows a colonist's name with their title: "Ada, Farmer".
TITLE = r"(?:, [^\n,]{1,40}?)?"
# The first list of the letter, if it has one. A list of one name also fills the first role.
LIST = rf"(?:{BELOW}(?P<listed>(?: *- ?[^\n]+\n?)+))?"
