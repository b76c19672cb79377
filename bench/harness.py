"""What every section of the benchmark runs on."""

import statistics
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests

from bench.data import rows
from rig.client import wait_until
from rig.fake_model import FakeModel, kind_of
from rig.http_server import Reply
from rig.processes import SMALL_MODELS, Sowa


@dataclass(frozen=True)
class Harness:
    folder: Path
    llm_url: str
    reranker: Path
    questions: int
    verbose: bool
    real: Path | None = None  # the public test sets' pages and files

    def rows(self, name):
        return rows(self.folder, name)

    def qa(self, language, answerable=True):
        """Every second row first: the weights were fitted on the others."""
        chosen = [row for row in self.rows(f"qa_{language}") if row["answerable"] is answerable]
        return chosen[1::2] + chosen[::2]

    def real_results(self):
        """Real queries with a real engine's snippets, in its order."""
        return [row for row in self.qa("web") if row["source"] == "qacc"]

    @contextmanager
    def sowa(self, web, model=None, **settings):
        """A new, warm app with default settings and no quota. `model` is a fake one."""
        settings |= {"daily_searches": 10**6, "client_daily_searches": 10**6}
        url = model.url if model else self.llm_url
        with (
            tempfile.TemporaryDirectory() as folder,
            Sowa(
                Path(folder), llm_url=url, reranker=self.reranker, **web.settings, **settings
            ) as app,
        ):
            for name in SMALL_MODELS:
                app.wait_for(name)
            wait_until(lambda: app.status()["model"].get("warm"), 300)
            yield app

    def say(self, *parts):
        if self.verbose:
            print("   ", *parts, flush=True)


class ShortCallsOnly(FakeModel):
    """Passes decisions and queries to the real model, and fakes the long answers."""

    def __init__(self, real_url):
        self._real = real_url.rstrip("/").removesuffix("/v1")
        super().__init__()

    def handle(self, request):
        is_short = request.method == "POST" and request.json["id_slot"] < 2
        if not is_short:
            return super().handle(request)
        reply = requests.post(self._real + request.path, json=request.json)
        return Reply(reply.content, reply.status_code)

    def asked(self, kind):
        return sum(kind_of(r.json) == kind for r in self.requests if r.method == "POST")


def report(measure, value):
    print(f"| {measure} | {value} |", flush=True)


def share(outcomes):
    outcomes = list(outcomes)
    return f"{sum(outcomes) / max(len(outcomes), 1):.0%} ({sum(outcomes)}/{len(outcomes)})"


def balanced_accuracy(pairs):
    """`pairs` are (truth, guess)."""
    recalls = [[guess == side for truth, guess in pairs if truth == side] for side in (True, False)]
    return f"{statistics.mean(map(statistics.mean, recalls)):.0%}"


def seconds(values):
    values = sorted(values)
    return (
        f"{statistics.median(values):.2f} s (slowest tenth {values[len(values) * 9 // 10]:.2f} s)"
    )


def ratio(larger, smaller):
    return f"{statistics.median(larger) / statistics.median(smaller):.1f}x"


def timed(work):
    start = time.monotonic()
    return work(), time.monotonic() - start
