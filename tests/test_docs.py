"""The docs' commands run, and their links, settings and rules are the product's."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import click
import pytest

from factcheck.house_rules import RULES
from ingest.sample import write_sample
from newsroom.config.home import open_colony
from newsroom.config.settings import ColonySettings, Settings
from newsroom.workflow.manuscript import to_manuscript
from newsroom.workflow.tickets import ticket
from rimtattler.cli import tattler as tattler_command

PROJECT = Path(__file__).parent.parent
PAGES = [PROJECT / "README.md", PROJECT / "BUILDLOG.md", *sorted((PROJECT / "docs").glob("*.md"))]
SERVERS = ("studio", "watch", "mcp")
# With no publishing or copy desk set up, and no reload to settle, these can only say so.
REFUSED = ("publish", "copy-desk", "copy-desk 3 --rounds", "reload 1f722d")


def commands_in(page):
    blocks = re.findall(r"```\w*\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    lines = re.findall(r"^\s*(?:\$ )?(?:tattler|python3? start\.py) (.+)$", "\n".join(blocks), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def write_inputs(folder):
    """The files that the examples name."""
    with open_colony() as archive:
        draft = ticket(archive, 1).latest.draft
    (folder / "draft.json").write_text(draft.to_json(), encoding="utf-8")
    (folder / "story.txt").write_text(to_manuscript(draft) + "\nWhatever next? [aside]\n", encoding="utf-8")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_sample(tmp_path / "SAVE")
    return tmp_path


@pytest.fixture(scope="module")
def homes():
    return {}


def test_the_newsroom_page_works_from_top_to_bottom(tattler, folder):
    for arguments in commands_in(PROJECT / "docs/newsroom.md"):
        if arguments[0] == "correct":
            write_inputs(folder)
        tattler(*arguments)
    assert "retracted" in tattler("show", 1, "--history").stdout


OTHER_COMMANDS = {shlex.join(each) for page in PAGES if page.name != "newsroom.md" for each in commands_in(page)}


@pytest.mark.parametrize("line", sorted(OTHER_COMMANDS))
def test_every_other_command_in_the_docs_runs(tattler, folder, home, homes, line):
    name, *arguments = shlex.split(line)
    if name in SERVERS and "--setup" not in arguments:
        command = tattler_command.commands[name]
        assert isinstance(command.make_context(name, arguments), click.Context)
        return
    is_on_the_desk = name in ("approve", "send-back", "steer", "spike", "edit", "copy-desk")
    if is_on_the_desk in homes:
        shutil.copytree(homes[is_on_the_desk], home)
    else:
        tattler("run", "SAVE", "--stories", 12, *([] if is_on_the_desk else ["--yes"]))
        homes[is_on_the_desk] = shutil.copytree(home, folder / "kept")
    write_inputs(folder)
    for save in (argument for argument in arguments if argument.endswith(".rws")):
        write_sample(folder / save)
    tattler(name, *arguments, status=int(line in REFUSED))


def test_the_command_reference_is_current():
    generated = runpy.run_path(PROJECT / "docs/generate_commands.py")["reference"]()
    assert (PROJECT / "docs/commands.md").read_text(encoding="utf-8") == generated
    assert all(f"  tattler {name}" in command.help for name, command in tattler_command.commands.items())


@pytest.mark.parametrize(
    ("page", "names"),
    [("settings.md", {*Settings.model_fields, *ColonySettings.model_fields} - {"colonies"}), ("checker.md", RULES)],
)
def test_every_setting_and_rule_is_documented(page, names):
    text = (PROJECT / "docs" / page).read_text(encoding="utf-8")
    assert [name for name in names if f"`{name}`" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
