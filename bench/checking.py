"""The citation check, called directly so that it gets exactly the given evidence."""

import re
from pathlib import Path

import yaml

from bench.harness import balanced_accuracy, report, share
from rig.processes import ENCODERS
from sowa.check.support import Asked, Support
from sowa.domain.sources import Source
from sowa.encoders.entailment import REPOSITORY, Entailment
from sowa.encoders.reranker import Reranker

SWAP = re.compile(r"\{([^|]+)\|([^}]+)\}")
CASES = sorted((Path(__file__).parent / "cases").glob("claims*.yaml"))


def citation_check(harness):
    models = Reranker(harness.reranker), Entailment(ENCODERS / REPOSITORY)

    def verdict(question, language, passage, claim):
        source = Source(1, "", "https://example.org/", None, (passage,))
        asked = Asked(question, language, question, "fact" if question else "explanation")
        return Support(asked, [source], *models).judge(claim, [1]).supported

    rows = harness.rows("support")
    pairs = [(r["supported"], bool(verdict("", "en", r["evidence"], r["claim"]))) for r in rows]
    report("Citation check on `support`, balanced accuracy", balanced_accuracy(pairs))
    for source in ("fever-symmetric", "vitaminc", "cdsc-e", "ppc"):
        rows = [row for row in harness.rows("claims") if row["source"] == source]
        found = [(r["supported"], verdict("", r["lang"], r["evidence"], r["claim"])) for r in rows]
        _report(f"`claims`, {source}", found)
    for path in CASES:
        cases = yaml.safe_load(path.read_bytes())
        for index, language in enumerate(("en", "pl")):
            _report(
                f"{path.stem}, {language}", list(_swaps(harness, cases, index, language, verdict))
            )


def _swaps(harness, cases, index, language, verdict):
    for case in cases:
        passages = case["passage"]
        passage = passages if isinstance(passages, str) else passages[index]
        for claim, is_right in _variants(case["claims"][index]):
            found = verdict(case["question"][index], language, passage, claim)
            if found is (not is_right):
                harness.say(is_right, claim, "|", passage)
            yield is_right, found


def _report(name, found):
    """`found` are (truth, verdict)."""
    false, true = ([verdict for truth, verdict in found if truth is side] for side in (False, True))
    figures = (
        f"supported: false {share(v is True for v in false)}, true {share(v is True for v in true)}"
    )
    marked = [share(verdict is False for verdict in side) for side in (false, true)]
    figures += f"; marked: false {marked[0]}, true {marked[1]}"
    report(name, figures)


def _variants(template):
    yield SWAP.sub(r"\1", template), True
    for swap in SWAP.finditer(template):
        yield SWAP.sub(r"\1", template[: swap.start()] + swap[2] + template[swap.end() :]), False
