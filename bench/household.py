"""A household's own things, few and many: the library, and the history."""

import json
import random
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml

from bench.harness import report, share, timed
from bench.paths import megabytes, with_longest_stall
from bench.replay import Replay
from rig.client import wait_until
from rig.fake_model import FakeModel

CASES = yaml.safe_load((Path(__file__).parent / "cases/library.yaml").read_bytes())


def _paragraphs(harness):
    texts = [result["text"] for row in harness.rows("qa_en") for result in row["results"]]
    return [line for text in texts for line in text.splitlines() if len(line) > 80]


def library(harness):
    """The made-up documents, alone and among news text in files of 10,000 characters."""
    paragraphs, generator = _paragraphs(harness), random.Random(1)
    for count in (0, 200, 2000):
        with tempfile.TemporaryDirectory() as folder:
            for name, text in CASES["documents"].items():
                Path(folder, name).write_text(text)
            for n in range(count):
                Path(folder, f"{n}.txt").write_text(
                    "\n".join(generator.sample(paragraphs, 80))[:10_000]
                )
            start = time.monotonic()
            with harness.sowa(Replay(delays=False), FakeModel(), library_dir=folder) as sowa:
                _measure_library(harness, sowa, count + len(CASES["documents"]), start)


def _measure_library(harness, sowa, count, start):
    wait_until(lambda: sowa.get("/api/library").json()["read"] == count, 900)
    indexing = time.monotonic() - start
    answers = {q: sowa.ask(q, search="never") for q in [*CASES["related"], *CASES["unrelated"]]}
    held = {q: fact in " ".join(answers[q].passages) for q, fact in CASES["related"].items()}
    harness.say([q for q in held if not held[q]])
    times = [answer.done["timings"].get("library", 0) * 1000 for answer in answers.values()]
    figures = f"choosing {median(times):.0f} ms (slowest {max(times):.0f})"
    figures += f"; ready in {indexing:.0f} s"
    report(
        f"Library of {count}",
        f"{figures}; {megabytes(sowa)} MB; answer found {share(held.values())}",
    )
    if count == len(CASES["documents"]):
        harness.say([(q, answers[q].passages) for q in CASES["unrelated"] if answers[q].passages])
        taken = share(bool(answers[question].passages) for question in CASES["unrelated"])
        report("Unrelated questions that take from the library", taken)


def history(harness):
    paragraphs, generator = _paragraphs(harness), random.Random(1)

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
