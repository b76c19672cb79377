"""What the model is given. A fake model with a home CPU's speed stands in for it."""

import io
import json
import tarfile
from statistics import median

from bench.data import holds_answer
from bench.harness import report, share
from bench.replay import Replay
from rig.fake_model import FakeModel
from sowa.reading.formats import read


def evidence(harness):
    web = Replay(delays=False)
    sets = {"en": harness.qa("en"), "pl": harness.qa("pl"), "web": harness.real_results()}
    for language, rows in sets.items():
        for depth in ("quick", "thorough"):
            with harness.sowa(web, FakeModel()) as sowa:
                answers = [web.load(row) or sowa.ask(row["question"], depth=depth) for row in rows]
            pairs = list(zip(answers, rows, strict=True))
            held = [(holds_answer(" ".join(a.passages), r["answers"]), r) for a, r in pairs]
            size = median(sum(map(len, answer.passages)) for answer in answers)
            figures = f"{share(ok for ok, _ in held)}; {size:.0f} characters"
            report(f"Evidence holds the answer, {language}, {depth}", figures)
            if depth == "quick":
                _report_quotations(language, pairs)


def _report_quotations(language, pairs):
    quotes = [[holds_answer(q["text"], row["answers"]) for q in a.all("quote")] for a, row in pairs]
    shown = share(any(quote) for quote in quotes if quote)
    report(
        f"Quotation holds the answer, {language}", f"{share(map(any, quotes))}; when shown {shown}"
    )


def page_text(harness):
    found = missed = extra = garbled = 0
    with tarfile.open(harness.folder / "pages.tar.gz") as archive:
        files = {
            m.name.removeprefix("./"): archive.extractfile(m).read() for m in archive if m.isfile()
        }
    for row in map(json.loads, io.BytesIO(files["pages.jsonl"])):
        (part,) = read("page.html", files[row["file"]], from_web=True).parts
        text = " ".join(" ".join(block.text for block in part.blocks if block.is_main).split())
        wanted = [" ".join(part.split()) in text for part in row["must_contain"]]
        found, missed = found + sum(wanted), missed + wanted.count(False)
        extra += sum(" ".join(part.split()) in text for part in row["must_not_contain"])
        garbled += any(sign in text for sign in ("Ã", "Ä…", "Å‚", "Ĺ‚", "â€", "\ufffd\ufffd"))
    report(
        "A page's main text",
        f"F1 {2 * found / (2 * found + missed + extra):.2f}; {garbled} garbled",
    )
