"""Checks sentences against a built save, with no archive in between."""

from factcheck.checker import Checker
from factcheck.directory import Directory
from factcheck.evidence.archive import ListSource
from ingest.saves import read_save
from studio_schemas.draft import Draft, Sentence


class Desk:
    def __init__(self, game, folder):
        reading = read_save(game.write(folder / "game.rws"))
        self.records = {record.id: record for record in reading.records}
        self.source = ListSource(reading.records)
        self.checker = Checker(Directory(reading.colony, {pawn.id: pawn for pawn in reading.pawns}))

    def examine(self, *sentences, headline="News", dek=""):
        """Each sentence is its text, then its record ids. One with none is an aside."""
        paragraph = [Sentence(text=text, records=ids, aside=not ids) for text, *ids in sentences]
        return self.checker.examine(Draft(headline=headline, dek=dek, paragraphs=[paragraph]), self.source)

    def problems(self, *sentences):
        """Those of the last sentence."""
        problems = self.examine(*sentences).verdict.problems
        return [problem for problem in problems if problem.where == f"0.{len(sentences) - 1}"]
