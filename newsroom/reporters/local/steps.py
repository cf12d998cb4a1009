"""Each step is one small request: a worked example, the task, and the few tools that fit it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, conlist, create_model

from factcheck.house_rules import HOUSE_RULES
from newsroom.models.interface import Call, Prompt, Reply, Request, Tool, quoted
from newsroom.reporters.briefing import DATA_NOTICE
from newsroom.reporters.tools import Facts
from studio_schemas.draft import Problem

_SYSTEM = f"""You write for a colony's gossip paper, a piece at a time. Its rules:
{HOUSE_RULES}
In "or", say the same in the record's own words. That is used if your first wording fails.
{DATA_NOTICE}"""
_REMINDER = "Keep to your voice and the rules."
_TOKENS_A_SENTENCE = 240


def _ended_by_choice(limit: int) -> AfterValidator:
    """Rejects text that reached the length limit, where the sampler forces a full stop mid-sentence."""

    def validate(text: str) -> str:
        if len(text) > limit:
            raise ValueError("it runs on, so write a shorter sentence")
        return text

    return AfterValidator(validate)


# The sampler follows these patterns: a claim is one sentence, and an aside a question with no digit or capital in it.
_Claim = Annotated[str, Field(pattern=r'^([^"\\\n.!?]|\.[0-9]){8,220}[.!]$'), _ended_by_choice(220)]
_QUESTION = r"^(Who|What|Whatever|Where|Why|How|Is|Are|Will|Can|Should|Does) [a-z ,']{2,80}[a-z][?]$"
_Aside = Annotated[str, Field(pattern=_QUESTION), _ended_by_choice(80)]
# Longer than a headline may be: the checker then refuses a long one, where the sampler would cut it mid-word.
_Headline = Annotated[str, Field(pattern=r'^[^"\\\n]{5,120}$')]

_FIGHT = {"id": "record-tale-1", "day": 4, "text": "Orla 'Wick' Dunne got into a fight with Pim Vash."}
_TAMING = {"id": "record-tale-2+2", "times": 3, "days": [5, 8], "text": "Pim Vash tamed a muffalo."}
_RESEARCH = {"id": "record-tale-9", "day": 9, "text": "Orla 'Wick' Dunne finished researching brewing."}
_FIGHT_CLAIM = {
    "records": [_FIGHT["id"]],
    "text": "Wick came to blows with Pim on Day 4.",
    "or": ["Wick got into a fight with Pim."],
}
_EXAMPLE_STORY = quoted("story", _FIGHT_CLAIM["text"])


class Brief(NamedTuple):
    # It goes with the rules. Put beside the task, a small model copies it out as the headline.
    voice: str
    # Pronouns and the editor's note, already quoted.
    facts: str


def lead(record: Facts, brief: Brief) -> Request:
    task = "Report this in one sentence."
    example = (f"{quoted('records', _FIGHT)}\n{task}", "claim", _FIGHT_CLAIM)
    return _step(brief, example, f"{quoted('records', record)}\n{task}", [_claim_tool([record])])


def body(records: Sequence[Facts], so_far: str, brief: Brief) -> Request:
    task = "Go on with the story, in one sentence for each record."
    sentences = [
        {"records": [_TAMING["id"]], "text": "Pim tamed a muffalo three times."},
        {"records": [_RESEARCH["id"]], "text": "On Day 9, Wick finished researching brewing."},
    ]
    example = (f"{_EXAMPLE_STORY}\n{quoted('records', _TAMING, _RESEARCH)}\n{task}", "story", {"claims": sentences})
    claims = conlist(_claim_tool(records).form, min_length=1, max_length=len(records))
    tool = Tool("story", "The next sentences:", _form("story", claims=claims))
    text = f"{quoted('story', so_far)}\n{quoted('records', *records)}\n{task}"
    return _step(brief, example, text, [tool], len(records))


def aside(story: str, brief: Brief) -> Request:
    task = "Close with a short question to the reader. Name nobody, and report nothing."
    example = (f"{_EXAMPLE_STORY}\n{task}", "aside", {"text": "Whatever next, dear reader?"})
    return _step(brief, example, f"{quoted('story', story)}\n{task}", [_ASIDE])


def heading(part: str, story: str, brief: Brief) -> Request:
    """`part` is "headline" or "dek"."""
    task, answer, spare = {
        "headline": ("Write its headline, in a few words.", "Wick and Pim come to blows", "Wick fights Pim"),
        "dek": ("Sum it up in one short sentence.", "Wick and Pim fought on Day 4.", "Wick fought Pim."),
    }[part]
    example = (f"{_EXAMPLE_STORY}\n{task}", part, {"text": answer, "or": [spare]})
    return _step(brief, example, f"{quoted('story', story)}\n{task}", [_heading_tool(part)])


def repair(problems: Sequence[Problem], records: Sequence[Facts], brief: Brief, may_cut: bool) -> Request:
    """Asks again for one sentence alone, with what the checker said of it. An aside has no records."""
    task = "The fact-checker refused this sentence. Write it again, and say no more than the records do."
    wrong = Problem(where="0.0", rule="event", text="Wick stabbed Pim on Day 4.", reason="The record tells of a fight.")
    where = problems[0].where
    answer: object
    if where in ("headline", "dek"):
        tool, answer = _heading_tool(where), {"text": "Wick fights Pim"}
    elif records:
        tool, answer = _claim_tool(records), _FIGHT_CLAIM
    else:
        tool, answer = _ASIDE, {"text": "Is anyone surprised?"}
    example = (f"{_refused([wrong])}\n{quoted('records', _FIGHT)}\n{task}", tool.name, answer)
    text = f"{_refused(problems)}\n{quoted('records', *records)}\n{task}"
    return _step(brief, example, text, [tool, _CUT] if may_cut else [tool])


def _refused(problems: Sequence[Problem]) -> str:
    errors = (each.model_dump(include={"rule", "words", "reason", "fix"}, exclude_none=True) for each in problems[:2])
    return quoted("refused", problems[0].text, *errors)


def _step(
    brief: Brief, example: tuple[str, str, object], task: str, tools: Sequence[Tool], sentences: int = 1
) -> Request:
    question, tool, answer = example
    turns: list[Prompt | Reply] = [
        Prompt(question),
        Reply([Call(tool, tool, answer)]),
        Prompt(f"{brief.facts}{task} {_REMINDER}"),
    ]
    return Request(f"{_SYSTEM}\n{brief.voice}", tools, turns, _TOKENS_A_SENTENCE * sentences)


def _form(name: str, has_spare: bool = False, **fields: Any) -> type[BaseModel]:
    definitions: dict[str, Any] = {field: (annotation, ...) for field, annotation in fields.items()}
    if has_spare:
        definitions["or"] = (conlist(fields["text"], max_length=1), [])
    return create_model(name, __config__=ConfigDict(extra="forbid"), **definitions)


def _claim_tool(records: Sequence[Facts]) -> Tool:
    ids: Any = Literal[tuple(record["id"] for record in records)]
    cited = conlist(ids, min_length=1, max_length=min(len(records), 3))
    return Tool(
        "claim",
        "The sentence, and the records that it rests on:",
        _form("claim", has_spare=True, records=cited, text=_Claim),
    )


def _heading_tool(part: str) -> Tool:
    return Tool(part, f"The {part}:", _form(part, has_spare=True, text=_Headline if part == "headline" else _Claim))


_ASIDE = Tool("aside", "The question:", _form("aside", text=_Aside))
_CUT = Tool("cut", "Or leave the sentence out:", _form("cut"))
