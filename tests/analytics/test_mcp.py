import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from analytics.actions.models import Delivery
from portal.tenancy.tokens import issue_token
from tests.fixtures.actions import COMPLETE
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.members import api_client


@pytest.fixture
def assist(live_server, transactional_db):
    """Runs `work` with the official client, on a thread that no other test's event loop owns."""

    async def connected(token, work):
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, trust_env=False) as http,
            Client(streamable_http_client(f"{live_server.url}/mcp", http_client=http)) as client,
        ):
            return await work(client)

    def assist(token, work):
        with ThreadPoolExecutor() as pool:
            return pool.submit(asyncio.run, connected(token, work)).result()

    return assist


async def content(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


def test_an_assistant_works_in_an_ordinary_session(assist, analyst, outsider, fleet):
    async def analyse(client):
        [source] = (await content(client, "list_sources"))["results"]
        described = await content(client, "describe_source", source=source["id"])
        assert "speed" in [rule["name"] for rule in described["rules"]]
        assert (await content(client, "describe_table", source=source["id"], table="vans"))["name"] == "vans"
        session = (await content(client, "start_session", source=source["id"]))["id"]
        lock = await content(client, "lock", session=session, table="vans", sql="van_id = 'V1'")
        assert rows(await content(client, "ask", session=session, question="How many vans are there?")) == [[1]]
        await content(client, "run_sql", session=session, sql="SELECT DISTINCT van_id FROM trips")
        assert (await content(client, "read_result", session=session, result="ctx_table_2"))["rows"] == [["V1"]]
        assert (await content(client, "lift_lock", session=session, lock=lock["id"]))["locks"] == []
        await content(client, "undo", session=session)
        assert (await content(client, "read_memory", session=session))["locks"] == [lock]
        assert (await client.call_tool("run_sql", {"session": session, "sql": "DELETE FROM vans"})).is_error
        assert (await client.call_tool("read_result", {"session": session, "result": "ctx_table_1/export"})).is_error
        return session

    session = assist(issue_token(analyst, "assistant", read_only=True), analyse)
    assert Chat(api_client(analyst), session).locks() == ["van_id = 'V1'"]

    def intrude(client):
        return client.call_tool("read_result", {"session": session, "result": "ctx_table_1"})

    assert assist(issue_token(outsider, "assistant"), intrude).is_error


def test_an_assistant_cannot_commit_an_action(assist, analyst, plain_chat, service):
    assert plain_chat.post("actions", type="service", slots=COMPLETE)["stage"] == "READY_TO_COMMIT"
    plain_chat.ask("commit")

    def commit(client):
        return client.call_tool("ask", {"session": plain_chat.id, "question": "commit"})

    refusal = assist(issue_token(analyst, "assistant"), commit)
    assert refusal.is_error
    assert "Only a person" in refusal.content[0].text
    assert not Delivery.objects.exists()
    plain_chat.ask("commit")
    assert Delivery.objects.count() == 1


def test_the_manual_lists_the_tools(assist, viewer):
    tools = assist(issue_token(viewer, "assistant"), lambda client: client.list_tools()).tools
    manual = Path(__file__).parents[2].joinpath("docs", "mcp.md").read_text()
    assert {tool.name for tool in tools} == set(re.findall(r"^\| `(\w+)`", manual, re.MULTILINE))


def test_a_token_is_needed(client, db):
    response = client.post("/mcp", "{}", content_type="application/json", headers={"Authorization": "Bearer no"})
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")
