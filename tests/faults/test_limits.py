"""Past a limit comes a refusal, and nothing below one runs away, under caps on memory and time."""

import itertools
import resource
import socket
import sys
import threading

import pytest

from rig.client import until
from rig.processes import Sowa

pytestmark = pytest.mark.timeout(30)
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def capped(shared_world, tmp_path_factory):
    with Sowa(tmp_path_factory.mktemp("sowa"), **shared_world.settings) as app:
        if sys.platform == "linux":
            # The small models take 500 MB of this.
            resource.prlimit(app.worker, resource.RLIMIT_DATA, (1200 * 10**6, -1))
        yield app
        assert "failed with" not in app.log


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/api/ask", "20000 characters"),
        ("/mcp", "20000 characters"),
        ("/v1/chat/completions", "4 MB"),
        ("/api/library?name=a.pdf", "50 MB"),
        ("/api/attachments?name=a.pdf", "50 MB"),
        ("/api/archive", "200 MB"),
    ],
)
def test_a_huge_body_is_refused_before_it_is_sent(capped, path, limit):
    host, port = capped.url.removeprefix("http://").split(":")
    head = f"POST {path} HTTP/1.1\r\nHost: {host}\r\nContent-Type: application/json\r\n"
    with socket.create_connection((host, port), 5) as connection:
        connection.sendall(f"{head}Content-Length: {10**10}\r\n\r\n".encode())
        reply = b""
        while b"}" not in reply:
            reply += connection.recv(4096)
    assert reply.startswith(b"HTTP/1.1 413")
    assert limit.encode() in reply


def test_a_file_that_does_not_say_its_size_is_refused_rather_than_cut(capped):
    response = capped.post("/api/attachments?name=a.pdf", data=itertools.repeat(b"a" * 10**6, 51))
    assert response.status_code == 413


@pytest.mark.parametrize(
    "unit",
    ["a", "1 ", "[", "`", "*a", "$", "\\(", "A. ", "a@", "Ab ", "\n", "„", "> ", "www.", "|a"],
)
def test_a_message_a_page_and_an_answer_of_one_repeated_thing_end(capped, world, unit):
    text = "ferry " + unit * (19_000 // len(unit))
    world.page("Ferry", text * 10, snippet=text)
    world.model.answer = [text]
    assert capped.ask(f"{text} Is my ferry late?", search="always").done
    assert capped.ask(f"Is the ferry {unit} late?", search="always").done


def test_a_full_queue_refuses_at_once(start_sowa, world):
    sowa, go_on = start_sowa(queue_length=2), threading.Event()
    world.model.answer = lambda body: go_on.wait(20) and "Done."
    streams = [sowa.stream("hello") for _ in range(2)]
    for stream in streams:
        until(stream, "accepted")
    refused = sowa.post("/api/ask", json={"question": "hello"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "busy")
    go_on.set()
    assert [until(stream, "done")["answer"] for stream in streams] == ["Done."] * 2
    assert sowa.get("/api/chats").json()["total"] == 2


def test_each_client_has_its_own_searches_even_after_a_restart(start_sowa, world):
    sowa = start_sowa(client_daily_searches=1)
    browsers = [{"Cookie": f"client={sowa.get('/').cookies['client']}"} for _ in range(2)]
    clients = [*browsers, {"X-Sowa-Client": "kitchen"}, {"User-Agent": "OpenAI/Python 2"}]
    assert all(sowa.ask(world.ferry(), headers=client).done["searched"] for client in clients)
    sowa.stop()
    sowa.start()
    for client in clients:
        assert (
            "This device"
            in sowa.ask(world.ferry(), headers=client).notices["search_quota_exceeded"]
        )
    assert sowa.post("/api/search", json={"query": "owl"}, headers=clients[2]).status_code == 429
    assert len(world.searxng.searches) == 4
