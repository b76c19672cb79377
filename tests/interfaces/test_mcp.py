"""/mcp, through the official client."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from mcp import Client

from rig.examples import mayor, run_example
from rig.fake_web import article

CURRENT = "2026-07-28"
META = {"_meta": {"io.modelcontextprotocol/protocolVersion": CURRENT}}


def using(sowa, work, mode="auto"):
    async def connected():
        async with Client(f"{sowa.url}/mcp", mode=mode) as client:
            return await work(client)

    # On a thread: after a browser test, Playwright's loop still runs on this one.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, connected()).result()


def call(sowa, tool, **arguments):
    result = using(sowa, lambda client: client.call_tool(tool, arguments))
    return ("ERROR " if result.is_error else "") + result.content[0].text


def test_the_manuals_example(sowa, world):
    assert mayor(world) in run_example("mcp.md", "python", sowa)


@pytest.mark.parametrize(("mode", "revision"), [("auto", CURRENT), ("legacy", "2025-11-25")])
def test_both_revisions_list_and_answer(sowa, world, mode, revision):
    question = world.ferry()

    async def work(client):
        names = [tool.name for tool in (await client.list_tools()).tools]
        assert (client.protocol_version, names) == (revision, ["search_web", "read_page", "answer"])
        assert "cut off, disagree or lack the fact" in client.instructions
        assert "search_web" not in client.instructions
        return await client.call_tool("answer", {"question": question})

    assert (
        using(sowa, work, mode)
        .content[0]
        .text.startswith(f"{world.model.answer}\n\n---\n[1] Oakport")
    )


def test_search_gives_dated_excerpts_within_the_budget(sowa, world):
    for n in range(8):
        world.page(
            f"Owl {n}", "", snippet="First excerpt.\n" + "Owls hoot. " * 200, published="2026-02-03"
        )
    text = call(sowa, "search_web", query="owls", locale="de_DE", time_range="week", max_tokens=400)
    assert 1000 < len(text) <= 1200
    assert "Published: 2026-02-03\nFirst excerpt.\nOwls hoot." in text
    assert text.endswith("…")
    assert [world.searxng.searches[0][name] for name in ("language", "time_range")] == [
        "de-DE",
        "week",
    ]
    assert call(sowa, "search_web", query="owls", page=2).startswith("ERROR page")


def test_reading_gives_the_passages_that_matter_or_parts(sowa, world):
    lines = [f"Paragraph {n} is about something quite different." for n in range(400)]
    url = world.sites.add(
        "/long", article("Long", "\n".join([*lines, "The tower is 47 metres tall."]))
    )
    passages = call(sowa, "read_page", url=url, question="How tall is the tower?")
    assert "47 metres" in passages
    assert len(passages) < 1000
    first, second = (call(sowa, "read_page", url=url, part=part) for part in (1, 2))
    assert "Part 1 of 2" in first
    assert all(line in first + second for line in lines)
    assert "the last one is 2" in call(sowa, "read_page", url=url, part=3)
    private = url.replace("127.0.0.1", "localhost")
    assert "only public HTTPS" in call(sowa, "read_page", url=private)


@pytest.mark.parametrize(
    ("method", "params", "headers", "status", "code"),
    [
        ("tools/list", META, {"Mcp-Method": "tools/call"}, 400, -32020),
        ("tools/list", {}, {"MCP-Protocol-Version": "1999-01-01"}, 400, -32022),
        ("nonesuch", META, {}, 404, -32601),
        ("tools/call", META | {"name": "x"}, {"Mcp-Name": "x"}, 400, -32602),
        ("tools/list", [], {}, 400, -32600),
    ],
)
def test_a_bad_message_gets_the_protocols_error(sowa, method, params, headers, status, code):
    headers = {"MCP-Protocol-Version": CURRENT, "Mcp-Method": method} | headers
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    response = sowa.post("/mcp", json=body, headers=headers)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)
