"""Whatever is down, the question ends in the best answer still possible."""

import pytest

from rig.client import wait_until
from rig.fake_model import delta
from rig.http_server import Reply
from rig.processes import free_port

OVERFLOW = Reply({"error": {"code": 400, "type": "exceed_context_size_error"}}, 400)


def nowhere():
    return f"http://127.0.0.1:{free_port()}"


@pytest.mark.parametrize(
    ("reply", "code", "cause"),
    [
        (Reply("<h1>Forbidden</h1>", 403), "search_not_configured", "search.formats"),
        (Reply("Too Many Requests", 429), "search_rate_limited", "429"),
        (Reply("<html>a login page</html>"), "search_unavailable", "SOWA_SEARXNG_URL"),
        (Reply({"results": None}), "search_unavailable", "SOWA_SEARXNG_URL"),
        (Reply("", 302, headers={"Location": "/elsewhere"}), "search_unavailable", "302"),
        (Reply({"results": [None, {"url": 5}]}), "no_results", "found nothing"),
    ],
)
def test_a_failed_search_is_explained_and_the_model_answers(sowa, world, reply, code, cause):
    question = world.ferry()
    world.searxng.override = lambda form: reply
    answer = sowa.ask(question)
    assert cause in answer.notices[code]
    assert "no sources" in answer.notices["unsourced"]
    assert answer.done["sources"] == []
    assert [sentence["supported"] for sentence in answer.done["sentences"]] == [None]
    assert [r.path for r in world.searxng.requests if r.method == "POST"] == ["/search"]


def test_blocked_is_not_no_results_and_is_not_cached(sowa, world):
    question = world.ferry()
    results, world.searxng.results = world.searxng.results, []
    world.searxng.failures = [["google", "CAPTCHA"]]
    message = sowa.ask(question).notices["search_blocked"]
    assert all(advice in message for advice in ("CAPTCHA", "BRAVE_API_KEY", "SEARXNG_IMAGE"))
    world.searxng.results = results
    assert sowa.ask(question).done["sources"]


def test_a_keyed_engine_is_asked_alone_and_a_fallback_is_named(start_sowa, world):
    world.searxng.engines = ["google", "brave api"]
    sowa = start_sowa()
    assert sowa.ask(world.ferry()).notices == {}
    assert [search.get("engines") for search in world.searxng.searches] == ["brave api"]

    refusal = Reply({"results": [], "unresponsive_engines": [["brave api", "access denied"]]})
    world.searxng.override = lambda form: form.get("engines") and refusal
    answer = sowa.ask(world.ferry())
    assert "BRAVE_API_KEY in .env. The keyless engines" in answer.notices["search_not_configured"]
    assert answer.done["sources"]


def test_messages_are_in_the_language_of_the_question(start_sowa):
    answer = start_sowa(searxng_url=nowhere()).ask("Kto jest premierem?")
    assert answer.notices["search_unavailable"].startswith("Wyszukiwarka nie odpowiada")
    assert answer.done["searched"] is False


@pytest.mark.parametrize(
    "reply",
    [
        Reply({"error": "bad"}, 400),
        Reply("<html>a login page</html>"),
        Reply(b"data: {not json\n\n"),
        Reply(b'data: {"error": {"message": "crashed"}}\n\n'),
        Reply(delta("The ferry lea")),
        Reply(b"data: [DONE]\n\n"),
        OVERFLOW,
    ],
    ids=["400", "html", "not json", "error event", "dies early", "empty", "overflows twice"],
)
def test_without_the_model_the_answer_is_made_of_quotations(sowa, world, reply):
    question = world.ferry()
    world.model.answer = reply
    answer = sowa.ask(question)
    assert "quotations" in answer.notices["model_unavailable"]
    assert f"> {world.fact} [1]" in answer.done["answer"]


def test_a_model_that_dies_midway_keeps_its_finished_sentences(sowa, world):
    question = world.ferry()
    world.model.answer = Reply(delta("It leaves at 14:35 [1]. It carr"))
    answer = sowa.ask(question)
    assert "stopped in the middle" in answer.notices["model_unavailable"]
    assert answer.done["answer"].startswith("It leaves at 14:35 [1].")


@pytest.mark.parametrize(
    "line", ["The ferry leaves the Oakport quay every single day. ", "Unknown\n"]
)
def test_a_model_that_repeats_itself_is_stopped(sowa, world, line):
    question = world.ferry()
    world.model.answer = [line] * 300
    world.model.pause = 0.02
    answer = sowa.ask(question)
    assert "repeat itself" in answer.notices["answer_cut_short"]
    assert len(answer.all("token")) < 300
    assert world.model.hung_up.wait(5)


def test_a_loading_model_is_named_then_warmed_and_used(start_sowa, world):
    world.model.loading = True
    sowa = start_sowa(llm_model="mine")
    assert sowa.status()["model"]["state"] == "loading"
    answer = sowa.ask(world.ferry())
    assert "model_loading" in answer.notices
    assert answer.all("token") == []

    world.model.loading = False
    warmed = lambda: {c["id_slot"] for c in world.model.calls("warm") if c["model"] == "mine"}  # noqa: E731
    wait_until(lambda: warmed() == {0, 1, 2})
    assert sowa.ask(world.ferry()).all("token")


def test_with_both_down_the_question_is_kept_and_the_next_turn_is_well_formed(sowa, world):
    question = world.ferry()
    world.searxng.override = lambda form: Reply("down", 502)
    world.model.answer = Reply("down", 500)
    answer = sowa.ask(question)
    assert answer.error["code"] == "model_unavailable"
    chat = answer.all("accepted")[0]["chat_id"]
    assert [(turn["question"], turn["state"]) for turn in sowa.turns(chat)] == [
        (question, "failed")
    ]

    world.model.answer = "Hello."
    assert sowa.ask("hello", chat_id=chat).done["answer"] == "Hello."
    roles = [message["role"] for message in world.model.calls("answer")[-1]["messages"]]
    assert roles == ["system", *["user", "assistant"] * (len(roles) // 2 - 1), "user"]


def test_a_broken_reranker_leaves_the_lexical_ranking(start_sowa, world, tmp_path):
    sowa = start_sowa(reranker=tmp_path)
    sowa.wait_for("reranker", "failed")
    assert "SOWA_RERANKER" in sowa.status()["reranker"]["message"]
    question = world.ferry()
    assert world.fact in sowa.ask(question).passages


def test_a_prompt_is_budgeted_first_and_halved_once_on_overflow(sowa, world):
    replies = iter([OVERFLOW, "Done."])
    world.model.answer = lambda body: next(replies)
    answer = sowa.ask("Shorten this:\n" + "Some words of a long report. " * 650 + "THE END")
    first, second = (call["messages"][-1]["content"] for call in world.model.calls("answer"))
    assert len(second) * 2 < len(first) < 4096 * 3
    assert second.startswith("Shorten this:")
    assert second.endswith("THE END")
    assert "message_shortened" in answer.notices
    assert answer.done["answer"] == "Done."
