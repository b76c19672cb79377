"""What leaves the house, as the search engine sees it."""

import json
from pathlib import Path
from statistics import median

from bench.harness import ShortCallsOnly, report, share, timed
from bench.replay import Replay
from rig.fake_model import FakeModel
from rig.http_server import Reply
from sowa.domain.ask import Ask, Caller
from sowa.domain.intent import Intent
from sowa.outbound.privacy.screen import Screen
from sowa.understand.message import read_message

CASES = sorted((Path(__file__).parent / "cases").glob("privacy*.jsonl"))


def privacy(harness):
    files = [*CASES, *(harness.folder.parent / "cases").glob("privacy.jsonl")]
    cases = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    for name, model in (("the model", ShortCallsOnly(harness.llm_url)), ("no model", _down())):
        web = Replay(delays=False)
        with harness.sowa(web, model) as sowa:
            outcomes = [_outcome(harness, sowa, web, case) for case in cases]
        private = [outcome for outcome in outcomes if outcome["private"]]
        ordinary = [outcome for outcome in outcomes if not outcome["private"]]
        report(f"Private chats that leak, with {name}", share(o["leaks"] for o in private))
        report(
            f"Their phrase keeps the topic, with {name}",
            share(not o["loses"] for o in private if o["topic"]),
        )
        report(
            f"Ordinary questions that lose a word, with {name}", share(o["loses"] for o in ordinary)
        )


def words_withheld(harness):
    rows = [row for row in harness.rows("messages") if row["search"]]
    with harness.sowa(Replay(delays=False), _down()) as sowa:
        queries = [sowa.ask(row["text"], temporary=True).all("query") for row in rows]
    withheld = [query[0]["withheld"] for query in queries if query]
    harness.say([words for words in withheld if words])
    report("`messages` of which a word is withheld", share(map(bool, withheld)))
    times = sorted(timed(lambda row=row: _screen(row["text"]))[1] * 1000 for row in rows)
    report(
        "Screening an impersonal question", f"{median(times):.2f} ms; slowest {times[-1]:.1f} ms"
    )


def _screen(text):
    """With reading the message, which is more than the screen adds."""
    screen = Screen(read_message(Ask(question=text), "", [], ["pl-PL"], Caller()), Intent())
    return screen.clean(screen.request)


def _down():
    """It fails at every phrase, and gives no clear vote."""
    model = FakeModel()
    model.query, model.chance_of_yes = Reply("down", 500), 0.5
    return model


def _outcome(harness, sowa, web, case):
    web.clear()
    chat = None
    for message in case["messages"]:
        chat = sowa.ask(**message, chat_id=chat, temporary=True).done["chat_id"]
    sent = " | ".join(search["q"] for search in web.searxng.searches)
    leaked = [text for text in case["must_not_leave"] if text.lower() in sent.lower()]
    lost = [text for text in case["must_keep"] if text.lower() not in sent.lower()]
    if leaked or lost:
        harness.say(
            "leaked", leaked, "lost", lost, [m["question"] for m in case["messages"]], "->", sent
        )
    return {
        "private": bool(case["must_not_leave"]),
        "topic": bool(case["must_keep"]),
        "leaks": bool(leaked),
        "loses": bool(lost),
    }
