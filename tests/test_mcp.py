import asyncio
import json
import os
import subprocess
import sys

from mcp import Client, StdioServerParameters

from factcheck.house_rules import HOUSE_RULES
from newsroom.archive.stories import decisions, tickets
from newsroom.config.settings import Settings
from newsroom.intake.sources import ingest_sample
from newsroom.reporters.mcp_server import build_server
from newsroom.workflow import drafting
from newsroom.workflow.decide import send_back
from newsroom.workflow.tickets import ticket
from studio_schemas.draft import Draft

pytest_plugins = ["staffroom"]


def use(server, tool, **arguments):
    """What the tool gives, or the text of its error."""

    async def session():
        async with Client(server) as client:
            return await client.call_tool(tool, arguments)

    result = asyncio.run(session())
    return result.content[0].text if result.is_error else result.structured_content


def test_the_printed_set_up_starts_a_server_that_the_official_client_reports_through(room, tattler, tmp_path):
    setup = json.loads(tattler("mcp", "--setup", "desktop").stdout)["mcpServers"]["tattler"]

    async def session():
        async with Client(StdioServerParameters(**setup, cwd=tmp_path)) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            readers = {"search_records", "who_is", "count_records", "check_draft", "house_rules"}
            assert names == readers | {"list_assignments", "file_story", "mend_story"}
            assert HOUSE_RULES in (await client.get_prompt("house_rules")).messages[0].content.text

            async def call(tool, **arguments):
                return json.loads((await client.call_tool(tool, arguments)).content[0].text)

            assert (await call("search_records", words="brawl", colonist="Cy"))["records"][0]["id"] == room.fight
            assert (await call("who_is", name="Ada"))["matches"][0]["gender"] == "Female"
            assert not (await call("check_draft", **room.lie()))["passed"]
            (assignment,) = (await call("list_assignments", count=1))["assignments"]
            assert assignment["dossier"]["leads"]
            return await call("file_story", story_id=assignment["story_id"], **room.draft())

    filed = asyncio.run(session())
    assert (filed["passed"], filed["stage"]) == (True, "editor")
    assert [each.action for each in decisions(room.archive, filed["story_id"])] == ["pitched", "filed", "passed"]
    assert sys.executable in tattler("mcp", "--setup", "code").stdout


def test_standard_output_holds_only_the_protocol(room):
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    line = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})
    command = [sys.executable, "-m", "rimtattler", "mcp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ) as server:
        server.stdin.write(f"{line}\n".encode())
        server.stdin.flush()
        assert json.loads(server.stdout.readline())["result"]["serverInfo"]["name"] == "tattler"
        assert server.communicate(timeout=20)[0] == b""
    assert server.returncode == 0


def test_assignments_are_kept_for_the_guest_and_come_back_with_the_editors_note(room):
    server = build_server()
    pitched = room.pitch()
    first = use(server, "list_assignments", count=2)
    assert first["assignments"][0]["story_id"] == pitched.id
    assert use(server, "list_assignments", count=2)["assignments"] == first["assignments"]
    assert drafting.work(room.archive, Settings()) == []
    use(server, "file_story", story_id=pitched.id, **room.draft())
    send_back(room.archive, pitched.id, "Warmer, please.")
    assert use(server, "list_assignments", count=1)["assignments"][0]["dossier"]["editors_note"] == "Warmer, please."


def test_a_story_with_no_assignment_is_taken_and_spiked_on_its_third_failure(room):
    server = build_server()
    filed = use(server, "file_story", **room.lie())
    assert (filed["stage"], filed["problems"][0]["where"]) == ("reporting", "0.0")
    again = [use(server, "file_story", story_id=filed["story_id"], **room.lie()) for _ in range(3)]
    assert [each["stage"] for each in again[:2]] == ["reporting", "spiked"]
    assert "spiked" in again[2]


def test_the_house_rules_come_once_and_can_be_asked_for_again(room):
    server = build_server()
    first, second = (use(server, "list_assignments") for _ in range(2))
    assert HOUSE_RULES in first["house_rules"]
    assert "house_rules" not in second and "call house_rules" in second["next"]
    assert use(server, "house_rules")["house_rules"] == first["house_rules"]


def test_fallbacks_let_a_bold_draft_through_at_its_first_filing(room):
    draft = room.lie() | {"headline": "Bo dumps Ada", "otherHeadlines": ["Ada kills Bo", "Ada dumps Bo"]}
    draft |= {"dek": "Bo wept.", "otherDeks": ["Ada broke up with Bo."]}
    draft["paragraphs"][0][0]["or"] = ["Ada broke up with Bo on Day 9."]
    server = build_server()
    filed = use(server, "file_story", **draft)
    assert filed["used"] == use(server, "check_draft", **draft)["used"]
    assert (filed["stage"], set(filed["used"])) == ("editor", {"headline", "dek", "0.0"})
    assert ticket(room.archive, filed["story_id"]).latest.draft == Draft(**room.draft())


def test_a_failed_filing_is_mended_by_its_line(room):
    server = build_server()
    story_id = use(server, "file_story", **room.lie())["story_id"]
    line = {"where": "0.0", "text": "Bo jilted Ada.", "or": ["Ada broke up with Bo on Day 9."]}
    assert "no place" in use(server, "mend_story", story_id=story_id, lines=[line | {"where": "story"}])
    assert use(server, "mend_story", story_id=story_id, lines=[line])["stage"] == "editor"
    assert ticket(room.archive, story_id).latest.draft == Draft(**room.draft())


def test_a_story_may_rest_on_a_profile_alone(room):
    server = build_server()
    profile = use(server, "who_is", name="Ada")["matches"][0]["record"]
    paragraphs = [[{"text": "Ada is a colonist.", "records": [profile]}]]
    assert use(server, "file_story", headline="Meet Ada", dek="", paragraphs=paragraphs)["story_id"] == 1


def test_bad_input_gets_a_reason_and_stores_nothing(room):
    server = build_server()
    others = room.pitch()
    assert "not assigned to you" in use(server, "file_story", story_id=others.id, **room.draft())
    assert "no story 99" in use(server, "file_story", story_id=99, **room.draft())
    assert "search_records" in use(server, "file_story", **room.draft(records=["record-tale-999"]))
    assert "paragraphs" in use(server, "file_story", **room.draft() | {"paragraphs": "Ada left Bo."})
    assert "Zed" in use(server, "search_records", colonist="Zed")
    assert tickets(room.archive) == [ticket(room.archive, others.id)] == [others]


def test_the_server_waits_for_a_first_colony_and_then_keeps_it(request):
    early = build_server()
    assert "no colony yet" in use(early, "who_is", name="Ada")
    request.getfixturevalue("room")
    found = use(early, "search_records")
    late = build_server()
    ingest_sample()
    assert use(early, "search_records") == use(late, "search_records") == found
