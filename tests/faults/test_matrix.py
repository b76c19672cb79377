"""Each service, failing in each way. A question ends, names the cause, and the next one works."""

import itertools
import threading

import pytest

from rig.fake_model import delta
from rig.http_server import Reply
from rig.processes import Sowa

# What the notice says, for each way of failing.
WAYS = {
    "refusing": "does not answer",
    "hanging": "too long",
    "dripping": "too long",
    "dying": "does not answer",
    "an error": "HTTP 500",
    "the wrong shape": "other than",
    "too much": "other than",
}


def faulty(way, released):
    def drip():
        while not released.wait(0.05):
            yield b" "

    def die():
        yield b'{"res'
        raise ConnectionAbortedError

    return {
        "hanging": lambda: released.wait(60) and Reply(),
        "dripping": lambda: Reply(drip()),
        "dying": lambda: Reply(die()),
        "an error": lambda: Reply("Oops", 500),
        "the wrong shape": lambda: Reply(b"data: \xff[[[\n\n", content_type="image/png"),
        "too much": lambda: Reply(itertools.repeat(b" " * 65536)),
    }[way]()


@pytest.fixture(scope="module")
def sowa(shared_world, tmp_path_factory):
    settings = shared_world.settings | {"llm_timeout": 3, "search_timeout": 1}
    with Sowa(tmp_path_factory.mktemp("sowa"), **settings) as app:
        yield app
        assert "failed with" not in app.log


@pytest.fixture
def breaking(world, monkeypatch):
    """Breaks a service, and gives the function that mends it."""
    released = threading.Event()

    def break_it(service, way):
        fake = getattr(world, service)
        if way == "refusing":
            fake.stop()
            return fake.start
        handle = fake.handle
        # It goes on answering about itself, which makes it hardest to tell.
        about_itself = ("/props", "/config", "/preferences")
        monkeypatch.setattr(
            fake, "handle", lambda r: handle(r) if r.path in about_itself else faulty(way, released)
        )
        return monkeypatch.undo

    yield break_it
    released.set()


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("service", ["searxng", "model"])
def test_a_service_fails_and_comes_back(sowa, world, breaking, service, way):
    question = world.ferry()
    mend = breaking(service, way)
    answer = sowa.ask(question)
    mend()
    assert WAYS[way] in " ".join(answer.notices.values())
    assert "14:35" in answer.done["answer"]
    after = sowa.ask(world.ferry())
    assert (after.notices, bool(after.all("token")), bool(after.passages)) == ({}, True, True)


@pytest.mark.parametrize("way", WAYS)
def test_a_page_fails_and_its_snippet_serves(sowa, world, breaking, way):
    question = world.ferry()
    world.searxng.results[0]["content"] = world.fact
    mend = breaking("sites", way)
    answer = sowa.ask(question)
    mend()
    assert world.fact in answer.passages
    assert [page["read"] for page in answer.all("page")] == [False]
    assert sowa.ask(question).all("page")[0]["read"]


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ("refusing", "reached"),
        ("dying", "reached"),
        ("an error", "has a fault"),
        ("the wrong shape", "no text"),
        ("too much", "no text"),
    ],
)
def test_a_typed_link_that_fails_is_explained(sowa, world, breaking, way, cause):
    mend = breaking("sites", way)
    answer = sowa.ask(f"Summarise {world.sites.url}/page")
    mend()
    assert cause in answer.notices["page_unreadable"]


@pytest.mark.parametrize("service", ["searxng", "model"])
def test_a_service_that_has_hung_is_not_given_another_question(sowa, world, breaking, service):
    mend = breaking(service, "hanging")
    sowa.ask(world.ferry())
    question, fake = world.ferry(), getattr(world, service)
    assert "too long" in str(sowa.ask(question).notices)
    mend()
    assert not any(question.split()[-2].encode() in request.body for request in fake.requests)


def test_a_model_that_only_ever_sends_empty_chunks_has_hung(sowa, world):
    question = world.ferry()
    world.model.answer, world.model.pause = itertools.repeat(""), 0.05
    assert "too long" in sowa.ask(question).notices["model_unavailable"]


def test_a_model_that_never_ends_is_cut_off(sowa, world):
    world.model.answer = Reply(delta(f"word {n} ") for n in itertools.count())
    assert "answer_cut_short" in sowa.ask("hello").notices
