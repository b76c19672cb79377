"""Listing, finding, exporting, importing and forgetting chats."""

import json
import sqlite3
from contextlib import closing

import pytest

from rig.client import until, wait_until
from rig.processes import ROOT


def titles(sowa, q=""):
    return [chat["title"] for chat in sowa.get("/api/chats", params={"q": q}).json()["chats"]]


def on_disk(sowa):
    return b"".join(path.read_bytes() for path in sowa.data.rglob("*") if path.is_file()).lower()


def restore(sowa, file):
    return sowa.post("/api/archive", data=file, headers={"Content-Type": "application/json"})


def test_chats_are_found_by_any_word_renamed_and_pinned(start_sowa, world):
    sowa = start_sowa()
    world.model.answer = "Łódź and C++."
    first = sowa.ask("Write one").done["chat_id"]
    world.model.answer = "Something else."
    sowa.ask("Write two")
    assert titles(sowa) == ["Write two", "Write one"]
    for words in ("lodz", "ŁÓD", "one lodz", 'c++ "'):
        assert titles(sowa, words) == ["Write one"]
    assert titles(sowa, "* NOT (") == titles(sowa, "?") == []
    sowa.send("PATCH", f"/api/chats/{first}", {"title": "Żagle", "pinned": True})
    assert titles(sowa) == ["Żagle", "Write two"]
    assert titles(sowa, "zagle") == ["Żagle"]


@pytest.mark.parametrize("everything", [False, True])
def test_a_deleted_chat_is_gone_from_the_disk_and_the_caches(start_sowa, world, everything):
    sowa = start_sowa()
    world.page("Zanzibar", "Zanzibar is an island.")
    world.model.answer = "Zanzibar is far. " * 300
    chat = sowa.ask("Where is Zanzibar?").done["chat_id"]
    world.model.answer = "Hello."
    sowa.ask("hello")
    world.model.answer, world.model.pause = "Zanzibar " * 900, 0.02
    stream = sowa.stream("Write more", chat_id=chat, detach=True)
    until(stream, "token")
    assert b"zanzibar" in on_disk(sowa)

    assert sowa.send("DELETE", "/api/chats" if everything else f"/api/chats/{chat}").ok
    assert b"anzibar" not in on_disk(sowa)
    assert titles(sowa) == ([] if everything else ["hello"])
    wait_until(lambda: any(r.body and r.json["id_slot"] == 2 for r in world.model.requests[-3:]))
    world.model.answer = "Far."
    sowa.ask("Where is Zanzibar?")
    assert len(world.searxng.searches) == 2


def test_a_temporary_chat_is_never_written_down_or_cached(start_sowa, world):
    sowa = start_sowa()
    world.page("Zanzibar", "Zanzibar is an island.")
    chat = sowa.ask("Where is Zanzibar?", temporary=True).done["chat_id"]
    sowa.ask("Where is Zanzibar?", chat_id=chat)
    assert len(sowa.turns(chat)) == len(world.searxng.searches) == 2
    assert titles(sowa) == sowa.get("/api/archive").json()["chats"] == []
    assert b"zanzibar" not in on_disk(sowa)
    stored = sowa.ask("hello").done["chat_id"]
    body = {"question": "secret", "chat_id": stored, "temporary": True}
    assert sowa.post("/api/ask", json=body).status_code == 400


def test_markdown_has_the_answer_its_doubts_and_its_sources(sowa, world):
    question = world.ferry()
    world.model.answer += " It has 99 decks."
    done = sowa.ask(question).done
    text = sowa.get(f"/api/chats/{done['chat_id']}/markdown").text
    expected = [f"## {question}", done["answer"], "sources: “It has 99 decks.”", f"> {world.fact}"]
    assert all(part in text for part in [*expected, f"]({done['sources'][0]['url']}), 2026-03-14"])


def test_an_export_comes_back_whole_and_only_once(start_sowa, world):
    old, new = start_sowa(), start_sowa()
    accepted = old.ask(world.ferry(), depth="thorough").all("accepted")[0]
    chat = accepted["chat_id"]
    old.ask("Write about Łódź", chat_id=chat, replaces=accepted["turn_id"])
    old.send("PATCH", f"/api/chats/{chat}", {"pinned": True})
    file = old.get("/api/archive").text

    assert restore(new, file.encode("utf-8-sig")).json() == {"added": 1, "known": 0}
    assert restore(new, file.encode("utf-16")).json() == {"added": 0, "known": 1}
    assert new.get(f"/api/chats/{chat}").json() == old.get(f"/api/chats/{chat}").json()
    assert len(titles(new, "lodz")) == 1
    old.ask("thanks", chat_id=chat)
    restore(new, old.get("/api/archive").content)
    assert new.turns(chat) == old.turns(chat)

    hostile = json.loads(file)
    hostile["chats"] = [{**hostile["chats"][0], "id": "abcdef12"}, json.loads(file)["chats"][0]]
    hostile["chats"][1]["turns"][0]["sources"][0]["url"] = "javascript:alert(1)"
    for bad, cause in [
        (json.dumps(hostile), "chat 2 in the file is damaged"),
        (file[:-20].encode(), "incomplete"),
        (file.encode("cp1250", "replace"), "incomplete"),
        (json.dumps({**hostile, "version": 2}), "newer Sowa"),
    ]:
        assert cause in restore(new, bad).json()["error"]["message"]
    assert len(titles(new)) == 1


@pytest.mark.parametrize(
    "dump", sorted((ROOT / "tests/released").glob("*.sql")), ids=lambda p: p.stem
)
def test_a_released_database_opens_whole(start_sowa, tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "sowa.db")) as database:
        database.executescript(dump.read_text())
        rows = database.execute("SELECT chat_id, question, answer, details FROM turns").fetchall()
    sowa = start_sowa(data_dir=tmp_path)
    turns = [turn for chat in dict.fromkeys(row[0] for row in rows) for turn in sowa.turns(chat)]
    assert len(turns) == len(rows) > 3
    for turn, (_, question, answer, details) in zip(turns, rows, strict=True):
        assert (turn["question"], turn["answer"]) == (question, answer)
        assert holds(turn, json.loads(details))
    assert turns[1]["parent_id"] == turns[0]["id"]
    assert titles(sowa, "lodz") == [rows[0][1]]


def test_what_schema_4_added_opens_too(start_sowa, tmp_path):
    with closing(sqlite3.connect(tmp_path / "sowa.db")) as database:
        database.executescript((ROOT / "tests/released/schema_4.sql").read_text())
    sowa = start_sowa(data_dir=tmp_path)
    pinned, *_ = sowa.get("/api/chats").json()["chats"]
    assert (pinned["title"], pinned["pinned"]) == ("Shed", True)
    assert sowa.get("/api/blocked-sites").json()["sites"] == ["spam.example"]
    first, version = sowa.turns(pinned["id"])
    assert first["parent_id"] is version["parent_id"] is None
    answer = sowa.ask("Where does the shed key hang?", chat_id=pinned["id"], search="never")
    assert "The shed key hangs behind the clock." in answer.passages


def holds(given, stored):
    """Everything that was stored is there; new fields may have joined it."""
    if isinstance(stored, dict):
        return all(holds(given[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return all(holds(*pair) for pair in zip(given, stored, strict=True))
    return given == stored
