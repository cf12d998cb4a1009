"""The studio shows the same refusals as the terminal, so advice on what to type belongs in their `hint`."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
REFUSALS = {"Refusal", "Stale", "Jam", "Halt", "BadFile"}


def messages():
    for path in (path for folder in ("newsroom", "ingest", "studio") for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in REFUSALS and node.args:
                yield ast.unparse(node.args[0])


def test_no_refusal_names_a_command_or_an_option_outside_its_hint():
    found = list(messages())
    assert len(found) > 50
    assert [message for message in found if re.search(r"`tattler |(?<![\w-])--[a-z]", message)] == []
