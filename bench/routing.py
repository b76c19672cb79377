"""Whether to search, and what for."""

from statistics import median

from bench.harness import ShortCallsOnly, ratio, report, seconds, share
from bench.replay import Replay
from sowa.text.words import Stems

FOLLOW_UPS = [
    "When did that happen?",
    "Who else was involved in it?",
    "Where was that?",
    "How did people react to it?",
    "And what happened next?",
    "Has it happened before?",
    "Who reported it?",
    "How long did it take?",
    "What did they say about it?",
]


def decisions(harness):
    model = ShortCallsOnly(harness.llm_url)
    with harness.sowa(Replay(delays=False), model) as sowa:
        for name in ("messages", "routing"):
            rows = [row | _decided(sowa, model, row["text"]) for row in harness.rows(name)]
            _report_decisions(name, rows)
            for row in (row for row in rows if row["searched"] != row["search"]):
                harness.say(row["search"], repr(row["text"][:150]))


def _decided(sowa, model, text):
    before = model.asked("decision")
    answer = sowa.ask(text, temporary=True)
    model_was_asked = model.asked("decision") > before
    model.requests.clear()
    took = answer.done["timings"]["decision"]
    return {"searched": bool(answer.all("query")), "voted": model_was_asked, "seconds": took}


def _report_decisions(name, rows):
    groups = {}
    for row in (row for row in rows if row["search"]):
        groups.setdefault(row["lang"] if row["lang"] in ("en", "pl") else "other", []).append(row)
    found = [
        f"{group} {share(row['searched'] for row in groups[group])}" for group in sorted(groups)
    ]
    report(f"`{name}`: those that need the web are searched", "; ".join(found))
    report(
        f"`{name}`: the others are left alone",
        share(not r["searched"] for r in rows if not r["search"]),
    )
    report(f"`{name}`: the model is asked", share(row["voted"] for row in rows))
    times = sorted(row["seconds"] * 1000 for row in rows if not row["voted"])
    slowest = times[len(times) * 99 // 100]
    report(
        f"`{name}`: understanding the rest",
        f"{median(times):.0f} ms; slowest hundredth {slowest:.0f} ms",
    )


def follow_up_queries(harness):
    """Judged by the words that the set's own rewrite adds to the question."""
    model, web, stems = ShortCallsOnly(harness.llm_url), Replay(delays=False), Stems("en")
    named, half = {}, {}
    with harness.sowa(web, model) as sowa:
        for index, row in enumerate(harness.rows("followups")):
            missing = set(stems(row["rewrite"])) - set(stems(row["question"]))
            if not (row["needs_rewrite"] and missing):
                continue
            chat = _replay(sowa, model, row)
            answer = sowa.ask(row["question"], chat_id=chat, search="always")
            found = missing.intersection(stems(" ".join(q["text"] for q in answer.all("query"))))
            half[index] = 2 * len(found) >= len(missing)
            asked = [turn["content"] for turn in row["history"] if turn["role"] == "user"]
            if subject := missing.intersection(stems(" ".join(asked))):
                named[index] = bool(subject & found)
            if not half[index]:
                earlier = [turn["query"]["text"] for turn in sowa.turns(chat) if "query" in turn]
                harness.say(
                    earlier, "|", row["question"], "|", row["rewrite"], "|", answer.all("query")[:1]
                )
    for name, found in (("name the subject", named), ("have half of the added words", half)):
        report(f"Follow-up queries {name}", share(found.values()))


def _replay(sowa, model, row):
    chat, history = None, row["history"]
    for turn, after in zip(history, [*history[1:], None], strict=True):
        if turn["role"] == "user":
            model.answer = after["content"] if after and after["role"] == "assistant" else "I see."
            chat = sowa.ask(turn["content"], chat_id=chat, search="always").done["chat_id"]
    return chat


def follow_up_times(harness):
    web, chats = Replay(), []
    with harness.sowa(web) as sowa:
        for row in harness.qa("en")[:5]:
            web.load(row)
            answers = [sowa.ask(row["question"])]
            chat = answers[0].done["chat_id"]
            answers += [sowa.ask(text, chat_id=chat) for text in FOLLOW_UPS]
            chats.append([answer.first("token").at for answer in answers])
            harness.say([answer.done["timings"] for answer in answers[::9]])
    first = [times[0] for times in chats]
    for name, later in (
        ("a follow-up", [time for times in chats for time in times[1:]]),
        ("the tenth turn", [times[9] for times in chats]),
    ):
        report(
            f"First token of {name}", f"{ratio(later, first)} a first question's: {seconds(later)}"
        )
