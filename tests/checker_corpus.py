"""Reads the stories in `corpus/`, whose names start with the colony in `checker_town.py` that they are about.

    headline: ADA DUMPS BO            A story opens with its headline, and may have a "dek:".
    Ada left Bo on Day 9. [dump]      A sentence, with the keys of its records. An aside has none.
    ! role: Bo left Ada.              A lie that could stand in for the line above, and the rule that must catch it.
    ? Ada gave Bo the heave-ho. [dump]    A line that the checker is known to get wrong.

Outside a story, each line stands alone, may be several sentences, and is judged by its last. The labels are
model-written. A key may also be "ada" for Ada's profile, "past:ada" for her backstory, "blow:ada" for a blow that she
took, "ada+bo" for the tie between the two, or "total:Raids" for one of the game's counters.
"""

import re
from pathlib import Path
from typing import NamedTuple

import checker_town
from checker_kit import Desk
from studio_schemas.draft import Draft, Sentence

FOLDER = Path(__file__).with_name("corpus")
_LINE = re.compile(r"(?P<known>\? )?(?:! (?:(?P<rule>[a-z]+): )?)?(?:(?P<head>headline|dek): )?(?P<text>.*)")


class Case(NamedTuple):
    town: str
    # The story, by place: "headline", "dek", "0.0". Each line is its text, then its keys.
    lines: dict[str, tuple[str, ...]]
    where: str
    is_lie: bool
    rule: str | None = None
    is_known_wrong: bool = False

    @property
    def text(self):
        return self.lines[self.where][0]


class Town(Desk):
    def __init__(self, name, folder):
        game, self.ids = getattr(checker_town, name)()
        super().__init__(game, folder)
        names = {pawn.id: pawn.short_name.lower() for pawn in self.checker.directory.pawns.values()}
        for record in self.records.values():
            if record.kind in ("profile", "relation"):
                self.ids["+".join(sorted(names[pawn] for pawn in record.pawn_ids))] = record.id
            elif record.kind == "total":
                self.ids[f"total:{record.def_name}"] = record.id
            elif "account" in record.details:
                self.ids[f"blow:{names[record.pawn_ids[0]]}"] = record.id
            elif record.kind == "memory":
                self.ids.setdefault(record.def_name, record.id)
            elif record.topic == "backstory":
                self.ids[f"past:{names[record.pawn_ids[0]]}"] = record.id

    def draft(self, case):
        body = [line for where, line in case.lines.items() if where[0] == "0"]
        sentences = [
            Sentence(text=text, records=[self.ids[key] for key in keys], aside=not keys) for text, *keys in body
        ]
        headline, dek = (case.lines.get(where, [plain])[0] for where, plain in (("headline", "News"), ("dek", "")))
        return Draft(headline=headline, dek=dek, paragraphs=[sentences])

    def judge(self, case):
        problems = self.checker.check(self.draft(case), self.source).problems
        return [problem for problem in problems if problem.where == case.where]


def alone(town, text, is_lie=False, rule=None, is_known_wrong=False):
    parts = re.findall(r"(.+?)\s*\[(.*?)\]\s*", text)
    lines = {f"0.{index}": (sentence, *keys.split()) for index, (sentence, keys) in enumerate(parts)}
    return Case(town, lines, f"0.{len(parts) - 1}", is_lie, rule, is_known_wrong)


def read_cases(path):
    town = path.stem.partition("-")[0]
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        rows = [_LINE.fullmatch(line) for line in block.splitlines() if line and line[0] != "#"]
        if rows and rows[0]["head"]:
            yield from _story(town, rows)
        else:
            yield from (alone(town, row["text"], _is_lie(row), row["rule"], bool(row["known"])) for row in rows)


def _is_lie(row):
    return row[0].removeprefix("? ").startswith("! ")


def _story(town, rows):
    lines, placed = {}, []
    for row in rows:
        text, _, keys = row["text"].partition(" [")
        if _is_lie(row):
            where = placed[-1][1]
            placed.append((row, where, (text, *(keys.rstrip("]").split() if keys else lines[where][1:]))))
        else:
            where = row["head"] or f"0.{sum(each[0] == '0' for each in lines)}"
            lines[where] = (text, *keys.rstrip("]").split())
            placed.append((row, where, lines[where]))
    for row, where, line in placed:
        yield Case(town, lines | {where: line}, where, _is_lie(row), row["rule"], bool(row["known"]))
