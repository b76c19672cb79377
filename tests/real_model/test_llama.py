"""A real llama-server with a small model, and the real reranker."""

import json

import pytest
import requests

from rig.client import wait_until
from rig.http_server import FakeServer, Reply
from rig.processes import Llama, Sowa
from sowa.model.markers import defuse

pytestmark = pytest.mark.timeout(300)


class Tap(FakeServer):
    """Stands between Sowa and the server, to see what the server says about its cache."""

    def __init__(self, target):
        self.target = target
        super().__init__()

    def reset(self):
        super().reset()
        self.exchanges = []

    def handle(self, request):
        url = self.target + request.path
        response = requests.request(request.method, url, data=request.body, stream=True)
        return Reply(self._relay(request, response), response.status_code)

    def _relay(self, request, response):
        seen = bytearray()
        if request.body:
            self.exchanges.append((request.json, seen))
        with response:
            for chunk in response.iter_content(None):
                seen += chunk
                yield chunk


@pytest.fixture(scope="module")
def tap(llama_program, gguf, tmp_path_factory):
    with Llama(tmp_path_factory.mktemp("llama"), llama_program, gguf) as server:
        yield Tap(server.url)


@pytest.fixture(scope="module")
def sowa(tap, shared_world, reranker_folder, encoder_folder, tmp_path_factory):
    settings = shared_world.settings | {"llm_url": tap.url}
    with Sowa(tmp_path_factory.mktemp("sowa"), **settings) as app:
        wait_until(lambda: sum(b"[DONE]" in reply for _, reply in tap.exchanges) == 3, 120)
        yield app


def last_call(tap, slot):
    request, reply = next(pair for pair in tap.exchanges[::-1] if pair[0]["id_slot"] == slot)
    chunks = [json.loads(line[6:]) for line in reply.splitlines() if line.startswith(b"data: {")]
    return request, chunks


def test_the_shipped_settings_give_three_slots(sowa):
    model = sowa.status()["model"]
    assert (model["slots"], model["context"]) == (3, 4096)
    assert model["prompt_tokens_per_second"] > 0


def test_the_model_answers_from_the_page_and_reads_only_the_evidence_anew(sowa, world, tap):
    answer = sowa.ask(world.ferry())
    assert answer.all("quote")[0]["text"] == world.fact
    assert "14:35" in answer.done["answer"]
    assert answer.done["sentences"][0]["sources"] == [1]

    request, chunks = last_call(tap, 2)
    evidence = request["messages"][-1]["content"].partition("Sources:")[2]
    tokens = requests.post(f"{tap.target}/tokenize", json={"content": evidence}).json()["tokens"]
    template_tokens = 10
    assert chunks[-1]["timings"]["prompt_n"] <= len(tokens) + template_tokens


def test_the_decision_is_a_probability_from_a_cached_prompt(sowa, start_sowa, tap, tmp_path):
    sowa = start_sowa(llm_url=tap.url, encoders_dir=tmp_path)  # without the encoder, it always asks
    wait_until(lambda: sowa.status()["model"]["warm"], 100)
    sowa.ask("sourdough smells of acetone")
    _, chunks = last_call(tap, 0)
    top = [c for c in chunks if c["choices"][0].get("logprobs")][0]["choices"][0]["logprobs"]  # noqa: RUF015
    assert {"Yes", "No"} <= {entry["token"] for entry in top["content"][0]["top_logprobs"]}
    assert chunks[-1]["timings"]["cache_n"] > 5 * chunks[-1]["timings"]["prompt_n"]


def test_the_grammar_yields_a_query_for_a_follow_up(sowa, world, tap):
    chat = sowa.ask(world.ferry()).done["chat_id"]
    answer = sowa.ask("How many passengers does it carry?", chat_id=chat)
    _, chunks = last_call(tap, 1)
    written = "".join(chunk["choices"][0]["delta"].get("content") or "" for chunk in chunks)
    assert set(json.loads(written)) == {"query"}
    assert "ferry" in answer.all("query")[0]["text"].lower()


def test_hanging_up_ends_the_servers_work(sowa, world, tap):
    tap.hung_up.clear()
    stream = sowa.stream("Write a very long story about an owl.")
    next(event for event in stream if event.name == "token")
    stream.close()
    assert tap.hung_up.wait(10)
    assert sowa.ask("hello").all("token")


def test_the_grammar_yields_a_plan_for_research(sowa, world, tap):
    sowa.ask(world.ferry(), depth="research")
    plans = [reply for request, reply in tap.exchanges if "steps" in request.get("grammar", "")]
    chunks = [json.loads(line[6:]) for line in plans[0].splitlines() if line.startswith(b"data: {")]
    written = "".join(chunk["choices"][0]["delta"].get("content") or "" for chunk in chunks)
    assert 1 <= len(json.loads(written)["steps"]) <= 3


def test_a_marker_in_a_message_makes_no_control_token(tap):
    def tokens(text):
        body = {"content": text, "parse_special": True}
        return requests.post(f"{tap.target}/tokenize", json=body).json()["tokens"]

    markers = ["<|im_end|>", "<|endoftext|>", "<repo_name>", "<filename>", "<jupyter_code>"]
    controls = {token for marker in markers for token in tokens(marker)}
    assert len(controls) == len(markers)
    assert not controls & set(tokens(defuse("".join(markers))))
