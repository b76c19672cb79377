"""kill -9 while questions are being answered."""

import sqlite3
import threading
import time
from contextlib import closing, suppress

import requests


def crash_once(sowa, seconds, seen):
    """Adds to `seen` what the askers were told: each chat's question, and its answer or None."""

    def keep_asking(name):
        with suppress(requests.RequestException):
            while True:
                question = f"Write poem {name} {len(seen)}"
                for event in sowa.stream(question):
                    if event.name in ("accepted", "done"):
                        seen[event.data["chat_id"]] = (question, event.data.get("answer"))

    askers = [threading.Thread(target=keep_asking, args=(name,)) for name in "abc"]
    for asker in askers:
        asker.start()
    time.sleep(seconds)
    sowa.stop()
    for asker in askers:
        asker.join()
    sowa.start()


def losses(sowa, seen):
    with closing(sqlite3.connect(sowa.data / "sowa.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = database.execute("SELECT chat_id, question, answer, state FROM turns").fetchall()
    stored = {chat: rest for chat, *rest in rows}
    assert all(state != "running" for *_, state in rows)
    return [
        chat
        for chat, (question, answer) in seen.items()
        if stored.get(chat, [None])[0] != question
        or (answer and stored[chat][1:] != [answer, "done"])
    ]
