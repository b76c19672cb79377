"""What each interface adds to a question, with a fake model."""

import itertools
from functools import partial
from statistics import median

from bench.harness import report, timed
from bench.replay import Replay
from rig.fake_model import FakeModel

REPEATS = 15


def interfaces(harness):
    web, model, numbers = Replay(delays=False), FakeModel(), itertools.count()
    with harness.sowa(web, model) as sowa:
        ways = _ways(sowa)
        for size, text in (
            ("short", "It was so."),
            ("long", "It was so, as the sources say. " * 60),
        ):
            model.answer, added = text, {name: [] for name in ways}
            for row in harness.qa("en")[:REPEATS]:
                web.load(row)
                times = {}
                for name, way in ways.items():
                    # Each gets a question that no cache has seen.
                    question = f"{row['question']} {'?' * (next(numbers) % 50)}"
                    times[name] = timed(partial(way, question))[1]
                for name in ways:
                    added[name].append((times[name] - times["/api/ask"]) * 1000)
            for name in list(ways)[1:]:
                report(f"{name}, beyond /api/ask, {size} answer", f"{median(added[name]):+.0f} ms")


def _ways(sowa):
    def completion(question, stream):
        body = {
            "model": "sowa",
            "messages": [{"role": "user", "content": question}],
            "stream": stream,
        }
        sowa.post("/v1/chat/completions", json=body).raise_for_status()

    def tool(question):
        params = {"name": "answer", "arguments": {"question": question}}
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        assert (
            '"isError": false'
            in sowa.post("/mcp", json=body, headers={"Accept": "text/event-stream"}).text
        )

    return {
        "/api/ask": sowa.ask,
        "/v1": lambda question: completion(question, False),
        "/v1, streamed": lambda question: completion(question, True),
        "MCP": tool,
        "/api/search": lambda q: sowa.post(
            "/api/search", json={"query": q[:300]}
        ).raise_for_status(),
        "sowa ask": lambda question: sowa.command("ask", question).check_returncode(),
    }
