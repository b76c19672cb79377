"""Research against a quick search, on a web whose results depend on the query."""

import random
import re
from pathlib import Path

import yaml

from bench.harness import ShortCallsOnly, report, seconds, share
from bench.replay import Replay

CASES = yaml.safe_load((Path(__file__).parent / "cases/research.yaml").read_bytes())
# Pages that name the same things and hold none of the facts, as most of the web does.
CHATTER = [
    (
        "Forum: {title}",
        "Has anyone looked into {title} lately? I would like to hear what you think.",
    ),
    ("Photos: {title}", "See our readers' pictures of {title}, and send in your own."),
]


# And pages of the same kind about other things: the web has more than one town with a population.
LOOKALIKES = 8


def _lookalike(text, names, shift):
    def renamed(match):
        word = match[0]
        if word.isdigit():
            return str(int(word) + 1000 + 37 * shift)
        return f"{'BCDFGHKL'[shift]}o{word[:0:-1]}" if word[:4] in names else word

    return re.sub(r"\w+", renamed, text)


def _web():
    pages = []
    for case in CASES:
        own = list(case["pages"].items())
        names = {name[:4] for name in re.findall(r"(?<=\w )[A-ZŁ]\w+", f"{case['question']} {own}")}
        names |= {fact[:4] for fact in case["facts"] if fact[0].isupper()}
        pages += own + [(a.format(title=t), b.format(title=t)) for t, _ in own for a, b in CHATTER]
        pages += [
            [_lookalike(t, names, n) for t in page] for page in own for n in range(LOOKALIKES)
        ]
    random.Random(1).shuffle(pages)
    web = Replay()
    web.load({"question": "", "results": [{"title": title, "text": text} for title, text in pages]})
    web.searxng.by_query = True
    return web


def research_facts(harness):
    web, found = _web(), {}
    web.searxng.delay = web.sites.delay = 0
    with harness.sowa(web, ShortCallsOnly(harness.llm_url)) as sowa:
        for depth in ("quick", "research"):
            found[depth] = []
            for case in CASES:
                answer = sowa.ask(case["question"], depth=depth, search="always")
                held = [fact in " ".join(answer.passages) for fact in case["facts"]]
                found[depth] += held
                harness.say(held, [query["text"] for query in answer.all("query")])
            report(f"Needed facts in the evidence, {depth}", share(found[depth]))
    report("Research against quick", f"{sum(found['research']) / sum(found['quick']):.2f}x")


def research_reports(harness):
    cases = [case for case in CASES if case["question"].isascii()][::3]
    with harness.sowa(_web()) as sowa:
        for depth in ("quick", "research"):
            answers = [sowa.ask(case["question"], depth=depth) for case in cases]
            texts = [answer.done["answer"] for answer in answers]
            harness.say(*texts)
            held = [f in t for case, t in zip(cases, texts, strict=True) for f in case["facts"]]
            report(
                f"Facts in the answer, {depth}",
                f"{share(held)}; {seconds(a[-1].at for a in answers)}",
            )
