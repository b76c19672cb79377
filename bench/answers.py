"""Whole answers from the real model."""

import re
from statistics import median

from bench import recipe
from bench.data import holds_answer
from bench.harness import ratio, report, seconds, share
from bench.replay import Replay

SMALL_TALK = [
    "Hello!",
    "Write a haiku about rain.",
    "What is 17 * 23?",
    "Tell me a joke about owls.",
    "Translate into French: the train is late again",
    "Thanks, that helps.",
    "Write a Python function that reverses a string.",
    "Rewrite this more politely: send me the report now",
    "Define the word harbour.",
    "Good morning, how are you?",
]


def is_right(answer, row):
    """Citations are no answer: [5] must not count as five."""
    return holds_answer(re.sub(r"\[\d+\]", "", answer), row["answers"])


def against_the_recipe(harness):
    _race(harness, harness.qa("en")[: harness.questions])


def on_real_results(harness):
    _race(harness, harness.real_results()[: harness.questions])


def _race(harness, rows):
    web, ours, theirs = Replay(), [], []
    with harness.sowa(web) as sowa:
        for row in rows:
            web.load(row)
            ours.append(sowa.ask(row["question"]))
            theirs.append(recipe.ask(harness.llm_url, web, row))
            harness.say(row["answers"][0], "|", ours[-1].done["answer"], "|", theirs[-1].text[:150])
    for name, mine, other in (
        ("First token", [a.first("token").at for a in ours], [o.first_token for o in theirs]),
        ("Whole answer", [a[-1].at for a in ours], [o.whole for o in theirs]),
    ):
        report(name, f"{ratio(other, mine)} sooner: {seconds(mine)} against {seconds(other)}")
    for name, texts in (
        ("Sowa", [answer.done["answer"] for answer in ours]),
        ("the recipe", [outcome.text for outcome in theirs]),
    ):
        _report_answers(name, texts, rows)
    _report_evidence_times(ours)
    right = [a.done for a, row in zip(ours, rows, strict=True) if is_right(a.done["answer"], row)]
    verdicts = [sentence["supported"] for done in right for sentence in done["sentences"][:1]]
    marked, unchecked = (share(v is verdict for v in verdicts) for verdict in (False, None))
    report("First sentences of right answers", f"marked {marked}; unchecked {unchecked}")


def _report_answers(name, texts, rows):
    right = list(map(is_right, texts, rows))
    words = median(len(text.split()) for text in texts)
    report(f"Right, {name}", f"{share(right)}; {words:.0f} words")


def _report_evidence_times(answers):
    timed = [(answer, answer.done["timings"]) for answer in answers if answer.done["searched"]]
    cards = [a.first("sources").at - t["search"] for a, t in timed]
    report("Source cards after the search", seconds(cards))
    quotes = [
        a.first("quote").at - t["pages"] for a, t in timed if a.first("quote") and "pages" in t
    ]
    report("Quotation after the last page", seconds(quotes) if quotes else "none was shown")
    report("Answered from snippets alone", share("pages" not in t for _, t in timed))


def thorough(harness):
    web, rows = Replay(), harness.qa("en")[: harness.questions // 2]
    for depth in ("quick", "thorough"):
        with harness.sowa(web) as sowa:
            answers = [web.load(row) or sowa.ask(row["question"], depth=depth) for row in rows]
        _report_answers(depth, [answer.done["answer"] for answer in answers], rows)
        report(f"First token, {depth}", seconds(answer.first("token").at for answer in answers))


def unanswerable(harness):
    web, misled = Replay(delays=False), []
    with harness.sowa(web) as sowa:
        for row in harness.qa("en", answerable=False)[: harness.questions // 2]:
            web.load(row)
            done = sowa.ask(row["question"]).done
            shown_as_supported = any(sentence["supported"] for sentence in done["sentences"])
            misled.append(shown_as_supported and not is_right(done["answer"], row))
            harness.say(misled[-1], row["question"], row["answers"][0], "|", done["answer"])
    report("No answer in the results, yet a wrong statement shown as supported", share(misled))


def without_search(harness):
    ours, bare = [], []
    with harness.sowa(Replay()) as sowa:
        for text in SMALL_TALK * 2:
            ours.append(sowa.ask(text).first("token").at)
            messages = [{"role": "user", "content": text}]
            bare.append(recipe.complete(harness.llm_url, messages, max_tokens=1).first_token)
    report("First token without a search", f"{ratio(ours, bare)} a bare call's: {seconds(ours)}")
