"""Sowa's own work on small and large inputs, with a fake model and no delays; and its size."""

import itertools
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from bench.harness import report, seconds, timed
from bench.replay import Replay
from rig.fake_model import FakeModel
from rig.fake_web import article
from rig.http_server import Reply
from rig.processes import ROOT, Sowa
from rig.sample_pdf import pdf_with

REPEATS = 8


def own_work(harness):
    web, model = Replay(delays=False), FakeModel()
    rows = iter(harness.qa("en"))
    with harness.sowa(web, model) as sowa:
        for name, prepare in _inputs(web, sowa).items():
            times, stalls = [], []
            for row in itertools.islice(rows, REPEATS):
                web.load(row)
                work = prepare(row) or (lambda row=row: sowa.ask(row["question"]))
                (_, took), stall = with_longest_stall(sowa, lambda work=work: timed(work))
                times.append(took)
                stalls.append(stall)
            report(name, f"{median(times):.2f} s; longest stall {max(stalls) * 1000:.0f} ms")


def _inputs(web, sowa):
    """Each changes the loaded web, and may return another thing to time than the question."""

    def stitched(row):
        for result, page in zip(web.searxng.results, row["results"], strict=True):
            result["content"] += "\n" + page["text"][:1800]

    def linked(row, page):
        link = web.sites.add("/large", page)
        return lambda: sowa.ask(f"{row['question']} {link}").passages[0]

    def large_page(row):
        return linked(row, article("Large", sample_text(row, 2_000_000)))

    def long_pdf(row):
        lines = (
            sample_text(row, 600_000)
            .encode("ascii", "ignore")
            .decode()
            .translate({40: 32, 41: 32, 92: 32})
        )
        wrapped = [
            lines[start : start + 100].replace("\n", " ") for start in range(0, len(lines), 100)
        ]
        pages = ["\n".join(wrapped[start : start + 30]) for start in range(0, len(wrapped), 30)]
        return linked(row, Reply(pdf_with(pages), content_type="application/pdf"))

    def cached(row):
        sowa.ask(row["question"])

    def long_chat(row):
        chat = None
        for n in range(49):
            chat = sowa.ask(f"Write poem number {n}", chat_id=chat).done["chat_id"]
        return lambda: sowa.ask(row["question"], chat_id=chat)

    def four(row):
        questions = [f"{row['question']} {'?' * n}" for n in range(4)]
        return lambda: list(ThreadPoolExecutor().map(sowa.ask, questions))

    return {
        "A usual question": lambda row: None,
        "Brave-sized stitched snippets": stitched,
        "A 2 MB page": large_page,
        "A 200-page PDF": long_pdf,
        "A cached search": cached,
        "The 50th turn of a chat": long_chat,
        "Four questions at once": four,
    }


def sample_text(row, length):
    """Numbered, so that no paragraph repeats."""
    paragraphs = [line for result in row["results"] for line in result["text"].splitlines() if line]
    numbered = (f"{n}. {text}" for n, text in enumerate(itertools.cycle(paragraphs)))
    return "\n".join(itertools.islice(numbered, length // 20))[:length]


def with_longest_stall(sowa, work):
    """Streams share one event loop with /healthz, so its slowest reply bounds their stalls."""
    waits, finished = [], threading.Event()

    def probe():
        while not finished.wait(0.005) or not waits:
            waits.append(timed(lambda: sowa.get("/healthz"))[1])

    prober = threading.Thread(target=probe)
    prober.start()
    result = work()
    finished.set()
    prober.join()
    return result, max(waits)


def four_people(harness):
    web, row = Replay(), harness.qa("en")[0]
    web.load(row)
    with harness.sowa(web) as sowa:
        answers = list(
            ThreadPoolExecutor().map(sowa.ask, [row["question"] + "?" * n for n in range(4)])
        )
    times = ", ".join(f"{at:.1f}" for at in sorted(answer.first("token").at for answer in answers))
    report("First tokens of four people at once, real model", f"{times} s")


def footprint(harness):
    web, starts, loads = Replay(delays=False), [], []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            start = time.monotonic()
            with Sowa(Path(folder), reranker=harness.reranker, waits=False) as sowa:
                starts.append(time.monotonic() - start)
                sowa.wait_for("reranker")
                sowa.wait_for("encoder")
                loads.append(time.monotonic() - start)
    report("Ready", f"{seconds(starts)}; with the small models {median(loads):.2f} s")
    with harness.sowa(web, FakeModel()) as sowa:
        fresh = megabytes(sowa)
        for row in harness.qa("en")[:30]:
            web.load(row)
            sowa.ask(row["question"])
        report("Memory, all processes", f"{fresh} MB idle; {megabytes(sowa)} MB after 30 questions")
    with tempfile.TemporaryDirectory() as folder:
        install = ["pip", "install", "-q", "--compile-bytecode", "--target", folder, ROOT]
        subprocess.run([Path(sys.executable).with_name("uv"), *install], check=True)
        size = sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file())
        report("Installed", f"{size / 1e6:.0f} MB")


def megabytes(sowa):
    listing = subprocess.check_output(["ps", "-o", "rss=", "-g", str(sowa.process.pid)])
    return round(sum(map(int, listing.split())) * 1024 / 1e6)
