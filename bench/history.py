"""A long history of chats."""

import json
import random

from bench.harness import report, timed
from bench.paths import with_longest_stall
from bench.replay import Replay
from rig.fake_model import FakeModel


def paragraphs_of(harness):
    texts = [result["text"] for row in harness.rows("qa_en") for result in row["results"]]
    return [line for text in texts for line in text.splitlines() if len(line) > 80]


def history(harness):
    paragraphs, generator = paragraphs_of(harness), random.Random(1)

    def chat(n):
        texts = [
            (generator.choice(paragraphs)[:70], generator.choice(paragraphs)) for _ in range(3)
        ]
        day = f"2026-{n % 12 + 1:02}-01T10:00:00Z"
        turns = [
            {"id": i, "asked_at": day, "question": q, "answer": a, "state": "done"}
            | {
                "sources": [
                    {
                        "n": 1,
                        "title": q,
                        "url": "https://a.example",
                        "published": None,
                        "passages": [a],
                    }
                ]
            }
            for i, (q, a) in enumerate(texts)
        ]
        return {
            "id": f"{n:08x}",
            "title": texts[0][0],
            "created_at": day,
            "updated_at": day,
            "turns": turns,
        }

    file = json.dumps(
        {"format": "sowa-chats", "version": 1, "chats": list(map(chat, range(10_000)))}
    )
    with harness.sowa(Replay(), FakeModel()) as sowa:
        headers = {"Content-Type": "application/json"}
        steps = {
            "Importing 10,000 chats": lambda: sowa.post("/api/archive", data=file, headers=headers)
        }
        for words in ("", "the", "s", "president trump", "lodz"):
            steps[f"Listing chats with {words!r}"] = lambda q=words: sowa.get(
                "/api/chats", params={"q": q}
            )
        steps["Exporting them"] = lambda: sowa.get("/api/archive")
        steps["Deleting one"] = lambda: sowa.send("DELETE", "/api/chats/00000007")
        for name, step in steps.items():
            (response, took), stall = with_longest_stall(sowa, lambda step=step: timed(step))
            response.raise_for_status()
            report(name, f"{took * 1000:.0f} ms; longest stall {stall * 1000:.0f} ms")
