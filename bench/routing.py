"""Whether to search, and what for."""

from bench.harness import ShortCallsOnly, balanced_accuracy, ratio, report, seconds, share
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
    model, pairs = ShortCallsOnly(harness.llm_url), {"en": [], "pl": []}
    with harness.sowa(Replay(delays=False), model) as sowa:
        rows = harness.rows("routing")
        for index, row in enumerate(rows):
            searched = bool(sowa.ask(row["text"]).all("query"))
            pairs[row["lang"]].append((row["search"], searched, index % 2))
            if searched != row["search"] and not index % 2:
                harness.say(row["category"], repr(row["text"][:150]))
        asked = model.asked("decision")
    for language, found in pairs.items():
        unseen = balanced_accuracy([pair[:2] for pair in found if pair[2]])
        figures = f"{balanced_accuracy([pair[:2] for pair in found])}; unseen rows {unseen}"
        report(f"Deciding, balanced accuracy, {language}", figures)
    report("Messages that the model is asked about", f"{asked / len(rows):.0%}")
    with harness.sowa(Replay(delays=False), model) as sowa:
        for language in pairs:
            rows = harness.rows(f"qa_{language}")
            searched = [bool(sowa.ask(row["question"]).all("query")) for row in rows]
            report(f"QA questions that are searched, {language}", share(searched))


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
            if not half[index] and not index % 2:
                earlier = [turn["query"]["text"] for turn in sowa.turns(chat) if "query" in turn]
                harness.say(earlier, "|", row["question"], "|", row["rewrite"])
    for name, found in (("name the subject", named), ("have half of the added words", half)):
        unseen = share(ok for index, ok in found.items() if index % 2)
        report(f"Follow-up queries {name}", f"{share(found.values())}; unseen rows {unseen}")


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
