"""Many questions, crashes, ten times the input, and Stop."""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from bench.harness import report, timed
from bench.paths import megabytes, sample_text, with_longest_stall
from bench.recipe import complete
from bench.replay import Replay
from rig.client import turn_path, until
from rig.crashing import crash_once, losses
from rig.fake_model import FakeModel
from rig.fake_web import article

STREAMS, QUESTIONS, ROUNDS = 100, 5000, 5


def load(harness):
    """The model repeats the question's number. One question in ten searches and reads a page."""
    web, model = Replay(delays=False), FakeModel()
    web.load({"question": "", "results": [{"title": "Ferry", "text": "The ferry leaves at noon."}]})
    model.answer = lambda body: 8 * (re.search(r"no\d+", body["messages"][-1]["content"])[0] + " ")
    with harness.sowa(web, model) as sowa:

        def is_right(n):
            answer = sowa.ask(f"Write poem no{n}" if n % 10 else f"When does ferry no{n} leave?")
            words = re.findall(r"no\d+", str(answer.all("token")) + answer.done["answer"])
            return words == [f"no{n}"] * 16 and not answer.notices

        right, sizes, sockets, start = [], [], [_sockets(sowa)], time.monotonic()
        with ThreadPoolExecutor(STREAMS) as pool:
            for first in range(0, QUESTIONS, QUESTIONS // ROUNDS):
                right += pool.map(is_right, range(first, first + QUESTIONS // ROUNDS))
                sizes.append(megabytes(sowa))
        took = time.monotonic() - start
        time.sleep(3)
        sockets.append(_sockets(sowa))
    report(f"{QUESTIONS} questions, {STREAMS} at once", f"{right.count(False)} wrong; {took:.0f} s")
    report("Memory after each thousand; sockets before and after", f"{sizes} MB; {sockets}")


def _sockets(sowa):
    return sum(
        "socket" in str(path.resolve()) for path in Path(f"/proc/{sowa.worker}/fd").iterdir()
    )


def crashes(harness):
    model, seen, generator = FakeModel(), {}, random.Random(1)
    model.answer, model.pause = "word " * 10, 0.002
    with harness.sowa(Replay(), model) as sowa:
        sowa.environment["SOWA_RERANKER"] = "off"
        for _ in range(100):
            crash_once(sowa, generator.uniform(0.02, 0.4), seen)
        cut = sum(answer is None for _, answer in seen.values())
        report(
            "100 kills",
            f"{len(losses(sowa, seen))} lost of {len(seen)} questions; {cut} were cut off",
        )


def growth(harness):
    web, row = Replay(delays=False), harness.qa("en")[0]
    web.load(row)
    with harness.sowa(web, FakeModel()) as sowa:

        def attached(text):
            file = sowa.post("/api/attachments?name=a.txt", data=text.encode()).json()
            return sowa.ask(row["question"], attachments=[file["id"]], search="never").done

        inputs = {
            "A message": (2000, lambda text: sowa.ask(text, search="always").done),
            "A page": (
                200_000,
                lambda text: sowa.ask(f"Who? {web.sites.add('/a', article('A', text))}").done,
            ),
            "An attachment": (200_000, attached),
            "An upload": (
                200_000,
                lambda t: sowa.post("/api/library?name=a.txt", data=t.encode()).raise_for_status(),
            ),
        }
        for name, (size, work) in inputs.items():
            small, large = (_measured(sowa, work, sample_text(row, n)) for n in (size, 10 * size))
            report(f"{name}, {size} and {10 * size} characters", f"{small}; then {large}")


def _measured(sowa, work, text):
    (_, took), stall = with_longest_stall(sowa, lambda: timed(lambda: work(text)))
    return f"{took:.2f} s, stall {stall * 1000:.0f} ms, {megabytes(sowa)} MB"


def stopping(harness):
    """Stop comes while a long prompt is being read. The model is free when it answers another."""
    generator, waits = random.Random(1), []
    hello = [{"role": "user", "content": "Hi"}]
    with harness.sowa(Replay()) as sowa:
        for n in range(8):
            stream = sowa.stream(f"Shorten this {n}:\n" + "Some words of a long report. " * 200)
            path = turn_path(until(stream, "accepted"))
            time.sleep(1 + generator.random())
            sowa.post(f"{path}/stop")
            busy, free = (
                complete(
                    harness.llm_url, hello, max_tokens=1, id_slot=2, cache_prompt=False
                ).first_token
                for _ in range(2)
            )
            waits.append(busy - free)
    report(
        "From Stop until another answer can start",
        f"{median(waits):.2f} s (slowest {max(waits):.2f} s)",
    )
