"""Rules of the code base that no linter holds."""

import ast
import re
from collections import defaultdict
from pathlib import Path

from studio_schemas.catalogue import BUILT_IN

ROOT = Path(__file__).parents[1]
PACKAGES = ("studio_schemas", "ingest", "factcheck", "site/frontpage", "newsroom", "studio", "rimtattler")
MAY_NAME_DEFS = ("studio_schemas/catalogue/", "ingest/")
# The other tables have defs of our making, such as "Title" and "Died", which make good headings too.
GAMES_OWN = ("tale", "talk", "relation", "notice", "memory", "health")


def files(*patterns):
    found = (path for package in PACKAGES for pattern in patterns for path in (ROOT / package).rglob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in found}


def def_names(tables):
    rows = [key for table in tables if table != "notice" for key in BUILT_IN[table]]
    rows += [name for table in tables for event in BUILT_IN[table].values() for name in event.defs]
    return {name for key in rows if (name := key.partition("/")[0].rstrip("*_"))[:1].isupper()}


def named_defs(text, defs):
    """A def such as "Death" is also a word, so it counts only in a string of nothing but defs, or in SQL's quotes."""
    words = re.findall(r"[\w/]+", text)
    parts = {word.partition("/")[0] for word in words}
    if parts and parts <= defs:
        return parts
    unmistakable = {part for part in parts & defs if re.search("[a-z][A-Z]|_", part)}
    return unmistakable | (set(re.findall(r"""['"](\w+)['"]""", text)) & defs)


def strings_in(source):
    """Leaves out a plain word that is being worked into a message. A list counts as one string of its words."""
    for parent in ast.walk(ast.parse(source)):
        children = ast.iter_child_nodes(parent)
        texts = [node.value for node in children if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        if isinstance(parent, ast.List):
            yield " ".join(texts)
        elif isinstance(parent, ast.JoinedStr | ast.IfExp):
            yield from (text for text in texts if not re.fullmatch(r"\W*[A-Z][a-z]+\W*", text))
        else:
            yield from texts


def compared_in(source):
    comparisons = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Compare | ast.MatchValue))
    return [node.value for comparison in comparisons for node in ast.walk(comparison) if isinstance(node, ast.Constant)]


def test_the_search_for_def_names_finds_them():
    source = (
        """a = "Breakup"; b = "Raid Downed"; c = "def = 'Death'"; d = "a KilledBy tale"; e = "Death comes to all" """
    )
    found = {name for text in strings_in(source) for name in named_defs(text, def_names(GAMES_OWN))}
    assert found == {"Breakup", "Raid", "Downed", "Death", "KilledBy"}
    assert compared_in("""a = "Title"; b = name in ("Died", "Lost")""") == ["Died", "Lost"]
    assert named_defs("Death comes to all", def_names(GAMES_OWN)) == set()


def test_only_the_catalogue_and_the_save_reader_name_a_def():
    defs, ours = def_names(GAMES_OWN), def_names(BUILT_IN)
    found = {
        (name, def_name)
        for name, source in files("*.py", "*.sql", "*.toml", "*.html", "*.js").items()
        if not name.startswith(MAY_NAME_DEFS)
        for text in (strings_in(source) if name.endswith(".py") else re.findall(r"(?m)^[^#\n].*", source))
        for def_name in named_defs(text, defs)
    }
    for name, source in files("*.py").items():
        if not name.startswith(MAY_NAME_DEFS):
            found |= {(name, text) for text in compared_in(source) if text in ours}
    assert not found, "\n".join(f"{name} names {def_name}" for name, def_name in sorted(found))


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for name, source in files("*.py").items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ClassDef):
                homes[node.name.lstrip("_")].append(name)
    twins = [f"{name} is in {' and '.join(paths)}" for name, paths in homes.items() if len(paths) > 1]
    assert not twins, "\n".join(twins)
