"""Chats are stored as they stream."""

import itertools
import time

from rig.client import wait_until


def until_tokens(stream, count):
    chat = next(stream).data["chat_id"]
    tokens = (event for event in stream if event.name == "token")
    assert len(list(itertools.islice(tokens, count))) == count
    return chat


def test_a_chat_keeps_what_the_answer_used_and_no_more(sowa, world):
    question = world.ferry()
    world.page("Oakport bakeries", "Rye bread is the pride of the town.")
    done = sowa.ask(question).done
    (turn,) = sowa.turns(done["chat_id"])
    assert (turn["question"], turn["state"], turn["query"]["text"]) == (question, "done", question)
    assert all(turn[name] == done[name] for name in ("answer", "html", "sources", "sentences"))
    assert "bakeries" not in str(turn)


def test_hanging_up_stops_the_model_and_keeps_the_text(sowa, world):
    world.model.answer, world.model.pause = "word " * 900, 0.02
    stream = sowa.stream("Tell me a story")
    chat = until_tokens(stream, 3)
    stream.close()
    assert world.model.hung_up.wait(5)
    wait_until(lambda: sowa.turns(chat)[0]["state"] == "stopped")
    assert sowa.turns(chat)[0]["answer"].startswith("word word word")


def test_an_answer_cut_off_by_a_crash_is_there_after_the_restart(start_sowa, world):
    sowa = start_sowa()
    world.model.answer, world.model.pause = "word " * 900, 0.02
    stream = sowa.stream("Tell me a story")
    chat = until_tokens(stream, 60)
    sowa.stop()
    sowa.start()
    (turn,) = sowa.turns(chat)
    assert (turn["question"], turn["state"]) == ("Tell me a story", "interrupted")
    assert turn["answer"].startswith("word word")


def test_a_silence_is_filled_with_heartbeats_that_proxies_must_pass_on(sowa, world):
    world.model.answer = lambda body: time.sleep(1.5) or "Hello."
    response = sowa.post("/api/ask", json={"question": "hello"})
    assert response.headers["X-Accel-Buffering"] == "no"
    assert "\n: heartbeat\n" in response.text


def test_no_question_phrase_or_address_reaches_the_log(start_sowa, world):
    sowa = start_sowa()
    world.page("Zanzibar", "", page="\x00<not html")
    sowa.ask("Where is Zanzibar?")
    sowa.ask(f"Summarise {world.sites.url}/zanzibar")
    world.model.loading = True
    sowa.ask("hello Zanzibar", search="never")
    assert sowa.log.splitlines() == [f"Sowa is at {sowa.url}, searching in pl-PL"]
