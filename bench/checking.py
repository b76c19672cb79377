"""The citation check, called directly so that it gets exactly the given evidence."""

import re
from pathlib import Path

import yaml

from bench.harness import balanced_accuracy, report, share
from sowa.check.support import Asked, Support
from sowa.domain.sources import Source
from sowa.encoders.reranker import Reranker

SWAP = re.compile(r"\{([^|]+)\|([^}]+)\}")


def citation_check(harness):
    reranker = Reranker(harness.reranker)

    def verdict(question, language, passage, claim):
        source = Source(1, "", "https://example.org/", None, (passage,))
        return (
            Support(
                Asked(question, language, question, "fact" if question else "explanation"),
                [source],
                reranker,
            )
            .judge(claim, [1])
            .supported
        )

    rows = harness.rows("support")
    pairs = [(r["supported"], bool(verdict("", "en", r["evidence"], r["claim"]))) for r in rows]
    figures = f"{balanced_accuracy(pairs)}; unseen rows {balanced_accuracy(pairs[1::2])}"
    report("Citation check on `support`, balanced accuracy", figures)

    cases = yaml.safe_load((Path(__file__).parent / "cases/claims.yaml").read_bytes())
    for index, language in enumerate(("en", "pl")):
        marked = {True: [], False: []}
        for case in cases:
            for claim, is_right in _variants(case["claims"][index]):
                found = verdict(case["question"][index], language, case["passage"], claim)
                marked[is_right].append(found is False)
                if (found is False) is is_right:
                    harness.say(is_right, claim)
        figures = f"swapped {share(marked[False])}; right {share(marked[True])}"
        report(f"Sentences marked, {language} answers from English sources", figures)


def _variants(template):
    yield SWAP.sub(r"\1", template), True
    for swap in SWAP.finditer(template):
        yield SWAP.sub(r"\1", template[: swap.start()] + swap[2] + template[swap.end() :]), False
