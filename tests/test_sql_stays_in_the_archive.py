"""Only `newsroom/archive/` knows the schema."""

import ast
import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent
PACKAGES = ("studio_schemas", "ingest", "factcheck", "site/frontpage", "newsroom", "studio", "rimtattler")
ALLOWED = ("newsroom/archive/",)
SQL = re.compile(
    r"\bSELECT\b.*\bFROM\b|\b(INSERT|REPLACE) .*INTO\b|\bUPDATE \w+ SET\b|\bDELETE FROM\b|\bPRAGMA\b", re.S
)


def lines_with_sql(source):
    def is_sql(node):
        match node:
            case ast.Attribute(attr="db" | "executemany" | "executescript"):
                return True
            case ast.Call(func=ast.Attribute(attr="execute")):
                return True
            case ast.alias(name="sqlite3") | ast.ImportFrom(module="sqlite3"):
                return True
            case ast.Constant(value=str(text)):
                return bool(SQL.search(text))
        return False

    return sorted({node.lineno for node in ast.walk(ast.parse(source)) if is_sql(node)})


@pytest.mark.parametrize(
    "source", ["archive.db", "db.execute(query)", "import sqlite3", "from sqlite3 import Row", "'SELECT id FROM pawns'"]
)
def test_sql_is_recognised(source):
    assert lines_with_sql(source) == [1]


def test_there_is_no_sql_outside_the_archive():
    files = {path.relative_to(PROJECT).as_posix(): path for each in PACKAGES for path in (PROJECT / each).rglob("*.py")}
    found = [
        f"{name}:{line}"
        for name, path in files.items()
        if not name.startswith(ALLOWED)
        for line in lines_with_sql(path.read_text(encoding="utf-8"))
    ]
    assert found == []
