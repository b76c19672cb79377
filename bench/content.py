"""Whether a fact that is plainly in view on a page, or in a file, reaches the model."""

import gzip
import json
from collections import defaultdict
from pathlib import Path
from statistics import median

from selectolax.lexbor import LexborHTMLParser

from bench.harness import report, share, timed
from bench.paths import with_longest_stall
from bench.replay import Replay
from rig.fake_model import FakeModel
from rig.http_server import Reply
from sowa.reading.formats import read

CASES = Path(__file__).parent / "cases"


def real_content(harness):
    """docs/benchmarks.md says how to make the folder."""
    if harness.real is None:
        report("Real pages and files", "not run: --real is not given")
        return
    for cases in sorted(CASES.glob("real_*.jsonl")):
        _measure(harness, cases, harness.real)
        if "files" in cases.name:
            _measure(harness, cases, harness.real, is_attached=True)


def written_content(harness):
    for cases in (harness.folder.parent / "cases").glob("content.jsonl"):
        _measure(harness, cases, cases.with_name("files"))


def reading_times(harness):
    files = {row["file"] for cases in CASES.glob("real_pages*") for row in _rows(cases)}
    pages = [_bytes(harness.real / file) for file in files] if harness.real else []
    if times := sorted(timed(lambda p=p: read("a.html", p, None, True))[1] * 1000 for p in pages):
        size = median(map(len, pages)) / 1000
        report(f"A real page ({size:.0f} kB)", f"{median(times):.0f} ms; slowest {times[-1]:.0f}")
    shapes = {
        "spans.html": ("", "<span>word</span>"),
        "links.html": ("<p>The page has a list:", "<li><a href='/a'>a link</a>"),
        "unclosed.html": ("", "<font>A line of text.<br>"),
        "table.html": (f"<table><tr><th>{'Long ' * 2000}<th>B", "<tr><td>a<td>1"),
        "table.csv": ("Day;Sum\n", "2026-01-01;12,50\n"),
        "prose.md": ("", "A sentence of a long text, with a full stop.\n\n"),
    }
    with harness.sowa(Replay(delays=False), FakeModel()) as sowa:
        for name, (head, unit) in shapes.items():
            sizes = [(head + unit * (size // len(unit))).encode() for size in (40_000, 400_000)]
            (_, small), ((_, large), stall) = (
                _attach(sowa, name, sizes[0]),
                with_longest_stall(sowa, lambda n=name, s=sizes: _attach(sowa, n, s[1])),
            )
            figures = f"{large / small:.1f}x the time; longest stall {stall * 1000:.0f} ms"
            report(f"Ten times {name}", figures)


def _attach(sowa, name, file):
    return timed(lambda: sowa.post("/api/attachments", params={"name": name}, data=file))


def _measure(harness, cases, folder, is_attached=False):
    ask_file = _ask_attached if is_attached else _ask_file
    web, by_kind, sizes = Replay(delays=False), defaultdict(list), []
    with harness.sowa(web, FakeModel()) as sowa:
        for row in _rows(cases):
            web.clear()
            is_page = "html" in row or "pages" in cases.name
            file = row["html"].encode() if "html" in row else _bytes(folder / row["file"])
            answer = _ask_page(sowa, web, row, file) if is_page else ask_file(sowa, row, file)
            evidence = _plain(" ".join(answer.passages))
            by_kind[row["kind"]].append(held := all(_plain(e) in evidence for e in row["expect"]))
            sizes.append(len(evidence))
            if not held:
                harness.say(row.get("file", row["kind"]), row["question"], row["expect"], evidence)
    held = share(each for outcomes in by_kind.values() for each in outcomes)
    missed = [
        f"{kind} {outcomes.count(False)}" for kind, outcomes in by_kind.items() if not all(outcomes)
    ]
    report(
        f"{cases.stem}, attached" if is_attached else cases.stem,
        f"{held}; {median(sizes):.0f} characters; missed: {', '.join(missed) or 'none'}",
    )


def _ask_page(sowa, web, row, file):
    """It is the only result, with its description as the snippet."""
    page = LexborHTMLParser(file, encoding=True)
    title, meta = page.css_first("title"), page.css_first("meta[name=description]")
    url = web.sites.add("/page", Reply(file, content_type="text/html"))
    snippet = (meta.attributes.get("content") or "")[:300] if meta else ""
    web.searxng.add(url, title.text() if title else "", snippet)
    return sowa.ask(row["question"], search="always", temporary=True)


def _ask_file(sowa, row, file):
    """It is alone in the library."""
    added = sowa.post("/api/library", params={"name": Path(row["file"]).name}, data=file).json()
    sowa.wait_for_library()
    answer = sowa.ask(row["question"], temporary=True)
    sowa.send("DELETE", f"/api/library/{added.get('id')}")
    return answer


def _ask_attached(sowa, row, file):
    added = _attach(sowa, Path(row["file"]).name, file)[0].json()
    return sowa.ask(
        row["question"], attachments=[added["id"]] if "id" in added else [], temporary=True
    )


def _rows(cases):
    return [json.loads(line) for line in cases.read_text("utf-8").splitlines()]


def _bytes(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def _plain(text):
    return " ".join(text.lower().split())
