"""Whether the library answers what it can and keeps out of the rest, and how fast."""

import random
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import yaml

from bench.harness import report, share
from bench.history import paragraphs_of
from bench.paths import megabytes
from bench.replay import Replay
from rig.client import wait_until
from rig.fake_model import FakeModel
from sowa.library.meanings import sentences_of
from sowa.reading.block_json import blocks_from_json

SETS = sorted((Path(__file__).parent / "cases").glob("library_*.yaml"))


def library_answers(harness):
    for path in SETS:
        cases = yaml.safe_load(path.read_bytes())
        with _library(harness, cases["documents"]) as sowa:
            sowa.wait_for_library(300)
            found = [(row, _finds(sowa, row)) for row in cases["answered"]]
            asked = [_finds(sowa, row, documents=True) for row in cases["answered"]]
            intrudes = [bool(_ask(sowa, row).passages) for row in cases["near_misses"]]
        across = share(is_found for row, is_found in found if row["across"])
        figures = f"found {share(is_found for _, is_found in found)}, across languages {across}"
        figures += f"; with Ask my documents {share(asked)}; intrudes {share(intrudes)}"
        report(path.stem, figures)


def large_library(harness):
    """One household's documents, among 2,000 files with 10,000 characters of news each."""
    cases, paragraphs = yaml.safe_load(SETS[0].read_bytes()), paragraphs_of(harness)
    generator = random.Random(1)
    news = {f"{n}.txt": "\n".join(generator.sample(paragraphs, 80))[:10_000] for n in range(2000)}
    start = time.monotonic()
    with _library(harness, cases["documents"] | news) as sowa:
        report("2,000 documents are found by their words", f"in {time.monotonic() - start:.0f} s")
        time.sleep(20)
        report("Their meanings are worked out", f"{_fill_meanings(sowa) / 20:.0f} chunks a second")
        sowa.wait_for_library(300)
        timings = [_ask(sowa, row, documents=True).done["timings"] for row in cases["answered"]]
        times = [(each["library"] - each["decision"]) * 1000 for each in timings]
        figures = f"{median(times):.0f} ms (slowest {max(times):.0f}); {megabytes(sowa)} MB"
        report("Choosing among them", figures)


def _fill_meanings(sowa):
    """The real vectors would take half an hour, and random ones are as slow to search.

    Gives the number of chunks that had real ones.
    """
    with closing(sqlite3.connect(sowa.data / "library.db", timeout=30)) as index, index:
        (done,) = index.execute("SELECT count(*) FROM meanings").fetchone()
        chunks = index.execute("SELECT id, blocks FROM chunks").fetchall()
        sizes = [(n, 384 * len(sentences_of(blocks_from_json(blocks)))) for n, blocks in chunks]
        index.executemany("INSERT OR IGNORE INTO meanings VALUES (?, randomblob(?))", sizes)
    return done


@contextmanager
def _library(harness, documents):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in documents.items():
            Path(folder, name).write_text(text)
        with harness.sowa(Replay(delays=False), FakeModel(), library_dir=folder) as sowa:
            wait_until(lambda: sowa.get("/api/library").json()["read"] == len(documents), 900)
            yield sowa


def _ask(sowa, row, **options):
    return sowa.ask(row["question"], temporary=True, **options)


def _finds(sowa, row, **options):
    return row["expect"].lower() in " ".join(_ask(sowa, row, **options).passages).lower()
