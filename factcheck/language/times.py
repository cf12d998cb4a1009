"""Days, spans and times of day."""

import re
from functools import cache
from typing import Literal, NamedTuple

from factcheck.language import words
from factcheck.language.tokens import Token, at, word_token


class TimeSpan(NamedTuple):
    """`values` are days, but for "hours" (the first and last hour) and for a "gap" or "length" in `unit`s.

    A "gap" is from the event told before: 0 on the same day, negative if earlier. "ago" counts back from today.
    """

    kind: Literal["on", "span", "by", "before", "after", "since", "gap", "ago", "length", "hours"]
    values: tuple[float, ...]
    unit: str = "day"
    # "A few days", "within a week": the value is then an upper bound.
    vague: bool = False
    # The word that says how a length is meant: "within", "for", "apart", "running".
    manner: str = ""


DATES = ("on", "span", "by", "before", "after", "since")
DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "quadrum": 15, "season": 15, "month": 30, "year": 60}
HOURS_OF = {
    "dawn": (4, 7), "daybreak": (4, 7), "sunrise": (4, 7), "morning": (3, 11), "breakfast": (5, 10),
    "noon": (11, 13), "midday": (11, 13), "lunchtime": (11, 14), "lunch": (11, 14), "afternoon": (12, 17),
    "dusk": (17, 21),
    "sunset": (17, 21), "nightfall": (17, 22), "sundown": (17, 21), "evening": (17, 23), "suppertime": (17, 21),
    "night": (19, 5), "midnight": (23, 1), "small hours": (0, 5), "wee hours": (0, 5), "early hours": (0, 6),
}  # fmt: skip

_PART = "|".join(HOURS_OF)
_UNIT = "(?P<unit>day|night|week|fortnight|quadrum|season|month|year|hour|minute|moment|second)s?"
_HEDGES = "just|only|barely|scarcely|a mere|a full|some|about|all of|fully|nearly|almost|lessthan|under|morethan"
_HEDGE = f"(?:(?P<hedge>{_HEDGES}) )?"
_AMOUNT = (
    f"{_HEDGE}(?:(?P<amount>(?:a )?#|a single|an?|the same|the) |(?P<vague>a few |several |mere |))"
    "(?:more |short |whole |long |full )?"
)
_LASTING = ("took", "took @", "took them", "lasted", "spent", "takes", "lasts", "waited")
_AFTER_LASTING = f"(?:{'|'.join(f'(?<={each} )' for each in _LASTING)})(?!the )"
_WAY = (
    "later|earlier|after|before|ago|behind|since(?= [@,])"
    "|on(?= [,.@]| it was)|in(?= ,)|into(?= (?:the|@|married|their) )"
)
# Over a line of words, in which # is a number, #th an ordinal and @ a name. The first that matches wins.
_PATTERNS = [
    ("span", r"(?:between|from) days? # (?:and|to|through|until|till|-) (?:day )?#"),
    ("span", r"(?:(?:on|over|across|during|in|through|for) )?days? # (?:to|through|-) (?:day )?#"),
    ("on", r"(?:(?:on|over|across|during|in) )?days #(?: , #)*(?: ,)? (?:and|or) #"),
    (
        "on",
        r"(?:(?:on|over|across|during|in) )?day #(?:(?: , day #)+(?: ,)?)? (?:and|or) day #"
        r"(?! (?:was|saw|brought|found))",
    ),
    # In "twice on Day 5 and again on Day 6", the count is of the first day alone.
    ("on", r"(?<!# )(?<!times )on day #(?: ,)? and again on day #(?= [,.;:]| $)"),
    ("on", r"before day # (?:ended|was (?:through|over|out|done|up|old))"),
    ("by", r"(?:by|as of|until|till|up to|come)(?: the (?:end|close) of)? day #"),
    ("opening", r"(?:with)?in (?:the|its|our)(?: colony)?(?: very)? #th (?P<unit>week|fortnight|quadrum|season|year)"),
    ("opening", r"(?:(?:with)?in|over|during) (?:the|its|our)(?: colony)? #th # (?P<unit>day|week)s"),
    ("before", r"before day #"),
    ("after", r"after day #"),
    ("since", r"since day #|from day # on(?:wards?)?"),
    ("on", r"(?:on )?(?:colony )?day #|(?:on )?(?:the|its|our)(?: colony)? #th day"),
    ("coming", rf"(?:over|in|within|during|across) the (?:next|following) (?:#|few) {_UNIT}"),
    ("length", rf"{_AFTER_LASTING}{_AMOUNT}{_UNIT}(?= before| until)"),
    ("beside", rf"(?:on )?the (?:day|(?P<part>{_PART})) (?P<way>after|before|later|earlier)"),
    (
        "gap",
        rf"{_AMOUNT}{_UNIT} (?P<way>{_WAY})",
    ),
    ("next", rf"(?:on |by )?(?:the )?(?:very )?(?:next|following) (?:day|(?P<part>{_PART}))"),
    ("gap", r"(?:the )(?:very )?(?:next|following) (?P<unit>week|fortnight|quadrum|season|year)(?P<way>)"),
    ("previous", rf"(?:on )?the (?:previous|preceding) (?:day|(?P<part>{_PART}))"),
    ("same", rf"(?:on )?(?:that(?: very)?(?: same)?|the (?:very )?same|the very|same) (?:day|date|(?P<part>{_PART}))"),
    ("same", r"(?:on )?the day(?= @)|all (?:that )?day(?: long)?|in the day(?! #)"),
    (
        "hour",
        r"(?:(?:with)?in|inside) (?:the|that)(?: very)?(?: same)? hour|(?:that|the) (?:very |same )+(?:hour|moment)"
        r"|before (?:the|that) hour was \w+|(?:in )?the (?P<way>next|following) hour",
    ),
    (
        "length",
        r"(?P<manner>(?<!set )in|within|over|across|inside|for|(?<!signed )on|after)(?: of)? "
        rf"(?!the (?!same)|(?<=over )the|night |day ){_AMOUNT}{_UNIT}(?! later| #| on(?: [,.;]| ?$))",
    ),
    ("length", rf"(?P<manner>in|over|across) (?:those|these) (?P<amount>#) {_UNIT}"),
    ("length", rf"(?P<manner>by) {_HEDGE}(?P<amount>#|an?) {_UNIT}(?= [,.;]| $)"),
    ("length", rf"{_HEDGE}an? {_UNIT} (?P<manner>apart)"),
    ("length", r"(?P<manner>in) as many (?P<unit>day|hour|night|week)s"),
    ("length", rf"(?P<amount>#) (?:straight |consecutive )?{_UNIT} (?P<manner>apart|running|straight|in a row)"),
    (
        "length",
        rf"{_AFTER_LASTING}{_AMOUNT}{_UNIT}(?! #)",
    ),
    ("length", r"(?:an?|#) (?:full|whole|solid|good) (?P<unit>day|week|fortnight|quadrum|hour)s?(?! of)"),
    ("length", rf"(?:all of )?{_HEDGE}(?P<amount>an?|#) {_UNIT}(?= when )"),
    ("length", r"(?<!the )(?<!those )(?<!these )(?P<amount>#) (?P<unit>day|hour|week)s(?= ,| on our| in the| as a)"),
    ("length", r"^(?P<amount>#) (?:[a-z]+ )?(?P<unit>day|hour|week)s(?= of| in| wed| married| a | :)"),
    (
        "clock",
        r"(?:(?:at|around|about|by|until) )+(?:hour #|# h|# o clock|# : #|# (?P<half>am|pm))(?: (?P<late>am|pm))?",
    ),
    (
        "clock",
        r"(?:(?:at|around|about|by) )+#(?: o clock)? (?:in the|that|at) (?P<late>morning|afternoon|evening|night)",
    ),
    (
        "hours",
        rf"(?:(?P<side>before|by|after|until|till) |(?:in|on|at|during|come) )?"
        rf"(?:the )?(?<!to a )(?P<part>{_PART})(?: of(?= day))?",
    ),
    ("today", r"today|yesterday|tonight"),
]
_CUES = {*DAYS_IN, *(part.split()[-1] for part in HOURS_OF), "hour", "minute", "moment", "date", "h", ":", "am", "pm"}
_CUES |= {"today", "yesterday", "tonight", "clock", "second"}
TIME_WORDS = frozenset({*_CUES, "days", "hours"})
# No expression starts further than this before its first cue.
_REACH = 6
_CONTINUATIONS = ("and", "but", "later", "earlier", "yet", ";", ":")


@cache
def _compiled() -> re.Pattern[str]:
    """One pattern, in which each group's name starts with its row's number."""
    numbered = (pattern.replace("?P<", f"?P<g{row}_") for row, (_, pattern) in enumerate(_PATTERNS))
    return re.compile("|".join(f"(?P<g{row}>(?:{pattern}) )" for row, pattern in enumerate(numbered)))


def read_times(tokens: list[Token]) -> list[Token]:
    """Joins each expression of time into one token."""
    cues = [index for index, token in enumerate(tokens) if token.word in _CUES or token.word[:-1] in _CUES]
    if not cues:
        return tokens
    symbols = [_symbol(token) for token in tokens]
    line = " ".join(symbols) + " "
    joined: list[Token] = []
    near_a_cue = {index for cue in cues for index in range(cue - _REACH, cue + 1)}
    index = position = 0
    while index <= cues[-1]:
        if index in near_a_cue and symbols[index] not in ("@", "_") and (match := _compiled().match(line, position)):
            row = match.lastgroup or ""
            found = {name.partition("_")[2]: text for name, text in match.groupdict().items() if text is not None}
            parts = tokens[index : index + match[0].count(" ")]
            index, position = index + len(parts), match.end()
            joined += _tokens_for(_PATTERNS[int(row[1:])][0], found, parts, at(tokens, index), joined)
        else:
            joined.append(tokens[index])
            index, position = index + 1, position + len(symbols[index]) + 1
    return joined + tokens[index:]


def _symbol(token: Token) -> str:
    if token.literal or token.kind in ("quote", "place", "age"):
        return "_"
    if token.kind == "number":
        return "#th" if token.ordinal else "#"
    return "@" if token.is_mention else token.word


def _tokens_for(
    name: str, found: dict[str, str], parts: list[Token], following: Token, before: list[Token]
) -> list[Token]:
    start, end = parts[0].start, parts[-1].end
    # "..., the same day Bo left" and "two days after Bo left" join two clauses.
    is_after_a_clause = any(token.is_mention for token in before) and before[-1].word not in _CONTINUATIONS
    if name == "same" and (following.kind == "person" or following.word in ("he", "she")) and is_after_a_clause:
        return [word_token("when", start, end)]
    numbers = tuple(part.value for part in parts if part.kind == "number")
    if any(part.word == "many" for part in parts):
        numbers = tuple(token.value for token in before if token.kind == "number")[-1:]
    dates_a_noun = parts[-1].possessive or (following.kind == "word" and words.commonest_part(following.word) == "noun")
    if name in ("before", "after") and dates_a_noun:
        # "After Day 35 raid".
        return [
            word_token(name, start, parts[0].end),
            Token("time", parts[1].start, end, "time", time=TimeSpan("on", numbers)),
        ]
    time = _time(name, found, numbers, parts[0].word)
    if (
        name == "hours"
        and dates_a_noun
        and parts[0].word in ("in", "during")
        and "the" not in (each.word for each in parts)
    ):
        # "In night raid".
        return [parts[0], Token("time", parts[1].start, end, "time", time=time)]
    tokens = [Token("time", start, end, "time", time=time)]
    if "part" in found and name != "hours":
        tokens.append(Token("time", start, end, "time", time=TimeSpan("hours", HOURS_OF[found["part"]])))
    is_last = following.kind == "mark" or following.word in words.PREPOSITIONS or following.word in words.COORDINATORS
    is_last = is_last or at(before, len(before) - 1).word == "of"
    if found.get("way") in ("after", "before", "behind", "since", "into") and not is_last:
        return [word_token("before" if found["way"] == "before" else "after", start, end), *tokens]
    return tokens


def _time(name: str, found: dict[str, str], numbers: tuple[float, ...], first_word: str) -> TimeSpan:
    sign = -1 if found.get("way") in ("earlier", "before") else 1
    match name:
        case "on" | "span" | "by" | "before" | "after" | "since":
            return TimeSpan(name, numbers)
        case "opening":
            days = DAYS_IN[found["unit"]]
            return TimeSpan("span", ((numbers[0] - 1) * days + 1, numbers[-1] * days), vague=True)
        case "gap" | "length":
            is_uncounted = "vague" in found or found["unit"] in ("minute", "moment", "second")
            amount = numbers[0] if numbers else 10 if is_uncounted else 1
            vague = is_uncounted or found.get("hedge") in ("lessthan", "under", "nearly", "almost")
            if name == "length":
                return TimeSpan("length", (amount,), found["unit"], vague, found.get("manner", "for"))
            manner = "over" if found.get("hedge") == "morethan" else ""
            return TimeSpan("ago" if found["way"] == "ago" else "gap", (sign * amount,), found["unit"], vague, manner)
        case "coming":
            return TimeSpan("gap", numbers or (10,), found["unit"], vague=True, manner="within")
        case "clock":
            half = found.get("half") or found.get("late")
            hour = numbers[0] % 12 + (0 if half in ("am", "morning") else 12) if half else numbers[0]
            # "Eight o clock" may be either.
            return TimeSpan("hours", (hour, hour), vague=not half and hour <= 12)
        case "hour":
            return TimeSpan("gap", (1,), "hour", vague="way" not in found)
        case "hours":
            first, last = HOURS_OF[found["part"]]
            # A colony's day runs from 6 to 6.
            sides = {"after": (first, 5), None: (first, last)}
            return TimeSpan("hours", sides.get(found.get("side"), (0 if first < last < 14 else 6, last)))
        case "today":
            return TimeSpan("ago", (int(first_word == "yesterday"),))
    return TimeSpan("gap", ({"next": 1, "previous": -1, "same": 0}.get(name, sign),))
