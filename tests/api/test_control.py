"""Stopping, following, versions of a turn, the queue, and a question's options."""

import threading

import pytest

from rig.client import Answer, turn_path, until, wait_until
from rig.fake_web import FakeSites
from rig.http_server import Reply


def test_a_detached_answer_goes_on_and_can_be_followed_from_its_start(sowa, world):
    world.model.answer, world.model.pause = "word " * 40 + "end.", 0.02
    stream = sowa.stream("Tell me a story", detach=True)
    accepted = until(stream, "accepted")
    until(stream, "token")
    stream.close()
    followed = Answer(sowa.events("GET", f"{turn_path(accepted)}/events"))
    assert "".join(token["text"] for token in followed.all("token")) == world.model.answer
    assert sowa.turns(accepted["chat_id"])[0]["answer"] == followed.done["answer"]
    assert sowa.get(f"{turn_path(accepted)}/events").json()["error"]["code"] == "not_running"


@pytest.mark.parametrize("moment", ["accepted", "query", "token"])
def test_stop_ends_in_done_with_the_text_so_far(sowa, world, moment):
    question = world.ferry()
    world.searxng.delay, world.model.answer, world.model.pause = 0.3, "word " * 900, 0.02
    stream = sowa.stream(question, detach=True)
    accepted = until(stream, "accepted")
    if moment != "accepted":
        until(stream, moment)
    assert sowa.post(f"{turn_path(accepted)}/stop").status_code == 204
    done = Answer(stream).done
    assert done["stopped"]
    assert done["answer"].startswith("word") is (moment == "token")
    assert sowa.turns(accepted["chat_id"])[0]["state"] == "stopped"
    wait_until(lambda: sowa.status()["model"]["queue"] == 0)


def test_stop_while_the_prompt_is_being_read_hangs_up_on_the_model(sowa, world):
    world.model.answer, world.model.pause = [""] * 900, 0.02
    stream = sowa.stream("Tell me a story")
    path = turn_path(until(stream, "accepted"))
    wait_until(lambda: world.model.calls("answer"))
    sowa.post(f"{path}/stop")
    assert Answer(stream).done["answer"] == ""
    assert world.model.hung_up.wait(5)


def test_those_who_wait_see_their_place_and_are_served_in_order(sowa, world):
    go_on = threading.Event()
    world.model.answer = lambda body: go_on.wait(20) and body["messages"][-1]["content"]
    streams = [sowa.stream(f"Write poem {n}") for n in range(3)]
    for place, stream in enumerate(streams):
        statuses = (event.data for event in stream if event.name == "status")
        status = next(status for status in statuses if status["stage"] != "deciding")
        assert status["position"] == (place or None)
    streams[1].close()
    assert until(streams[2], "status")["position"] == 1
    go_on.set()
    assert [Answer(streams[n]).done["answer"] for n in (0, 2)] == ["Write poem 0", "Write poem 2"]


def test_a_new_version_keeps_the_old_one_and_has_its_own_history(sowa, world):
    def said():
        return [m["content"] for m in world.model.calls("answer")[-1]["messages"][5:]]

    chat = sowa.ask("Write one").done["chat_id"]
    second = sowa.ask("Write two", chat_id=chat).all("accepted")[0]["turn_id"]
    sowa.ask("Write three", chat_id=chat, replaces=second)
    assert said() == ["Write one", "Hello.", "Write three"]
    sowa.ask("Write four", chat_id=chat, after=second)
    assert said() == ["Write one", "Hello.", "Write two", "Hello.", "Write four"]
    assert [turn["answer"] for turn in sowa.turns(chat)] == ["Hello."] * 4

    assert world.model.calls("answer")[-1]["temperature"] == 0
    sowa.ask("Write two", chat_id=chat, replaces=second)
    assert world.model.calls("answer")[-1]["temperature"] > 0
    assert sowa.post("/api/ask", json={"question": "x", "replaces": second}).status_code == 404


def test_an_edited_phrase_and_a_time_range_go_out_as_given(sowa, world):
    world.ferry()
    world.searxng.override = lambda form: form.get("time_range") and Reply({"results": []})
    answer = sowa.ask("hello", phrase=" Oakport  ferry !g", time_range="week", locale="de-DE")
    sent = {"text": "Oakport ferry ! g", "locale": "de-DE", "time_range": "week", "withheld": []}
    assert answer.all("query") == [sent, sent | {"time_range": None}]
    assert [search["q"] for search in world.searxng.searches] == [sent["text"]] * 2
    assert "time_range_dropped" in answer.notices


def test_results_keep_to_the_chosen_sites_and_leave_out_blocked_ones(start_sowa, world):
    other, question = FakeSites("127.0.0.2"), world.ferry()
    world.searxng.add(other.url, "Oakport ferry", "The Oakport ferry leaves at noon.")
    sowa = start_sowa(allow_hosts="127.0.0.1 127.0.0.2")

    def shown(**fields):
        return [s["url"][7:16] for s in sowa.ask(question, **fields).all("sources")[0]["sources"]]

    assert shown(sites=["https://127.0.0.1/x"]) == ["127.0.0.1"]
    assert world.searxng.searches[-1]["q"].endswith("? site:127.0.0.1")
    assert other.requests == []
    assert shown(without_sites=["127.0.0.1"]) == ["127.0.0.2"]
    sowa.send("PUT", "/api/blocked-sites", {"sites": ["127.0.0.2"]})
    sowa.stop()
    sowa.start()
    assert shown() == ["127.0.0.1"]
    refusal = sowa.send("PUT", "/api/blocked-sites", {"sites": ["facebook"]})
    assert "'facebook' is not a site" in refusal.json()["error"]["message"]


def test_a_blocked_site_is_not_reached_through_a_link_or_a_redirect(start_sowa, world):
    sowa = start_sowa(allow_hosts="127.0.0.1,localhost")
    sowa.send("PUT", "/api/blocked-sites", {"sites": ["127.0.0.1"]})
    blocked = world.sites.add("/blocked", "Text")
    world.sites.add("/moved", Reply("", 302, headers={"Location": blocked}))
    for link in (blocked, f"http://localhost:{world.sites.port}/moved"):
        assert "site is blocked" in sowa.ask(f"Read {link}").notices["page_unreadable"]
    assert [request.path for request in world.sites.requests] == ["/moved"]


def test_related_questions_come_from_the_sources_without_a_model_call(sowa, world):
    question = world.ferry()
    world.page("Can a bicycle go on the Oakport ferry?", "It can, for a small fee.")
    world.page("Is your cat plotting something?", "The Oakport ferry has no cat.")
    assert sowa.ask(question).done["related"] == ["Can a bicycle go on the Oakport ferry?"]
    assert len(world.model.calls("answer") + world.model.calls("query")) == 1


def test_the_status_names_engines_locales_and_what_to_do(start_sowa, world, tmp_path):
    (tmp_path / "blobs").mkdir()
    (tmp_path / "blobs/abc.downloadInProgress").write_bytes(b"x" * 1234)
    world.model.loading, world.searxng.locale = True, "de-DE"
    world.searxng.failures = [["google", "CAPTCHA"]]
    sowa = start_sowa(model_cache=tmp_path)
    sowa.ask(world.ferry())
    status = sowa.status()
    search = status["search"]
    assert status["model"]["downloaded"] == 1234
    assert (status["locale"], search["locale"], search["today"]) == ("pl-PL", "de-DE", 1)
    assert (search["in_use"], search["failing"]) == (["duckduckgo"], {"google": "CAPTCHA"})
    assert all(name in str(search["advice"]) for name in ("BRAVE_API_KEY", "default_lang"))
    world.searxng.failures = []
    sowa.ask(world.ferry())
    assert sowa.status()["search"]["failing"] == {}
    world.searxng.override = lambda form: Reply("Forbidden", 403)
    sowa.ask(world.ferry())
    assert "search.formats" in str(sowa.status()["search"]["advice"])
