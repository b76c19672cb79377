"""Our requests against what other model servers document."""

import pytest

from rig.http_server import Reply

COMMON = {"model", "messages", "stream", "stream_options", "temperature", "max_tokens", "stop"}
CHOOSING = {"logprobs", "top_logprobs", "response_format"}
SERVERS = {
    "Ollama": ({"owned_by": "library"}, CHOOSING | {"reasoning_effort"}),
    "LM Studio": ({"owned_by": "organization_owner"}, CHOOSING),
    "vLLM": ({"owned_by": "vllm", "max_model_len": 8192}, CHOOSING | {"chat_template_kwargs"}),
}


@pytest.mark.parametrize("name", SERVERS)
def test_a_server_gets_only_its_own_fields(start_sowa, world, name, tmp_path):
    card, extras = SERVERS[name]
    world.model.native = False
    world.model.models = [{"id": "text-embedding-nomic"}, {"id": "chatty", **card}]
    sowa = start_sowa(encoders_dir=tmp_path)  # without the encoder, the model is asked to vote
    for question in (world.ferry(), "sourdough smells of acetone", "Why does my boiler leak?"):
        sowa.ask(question)
    bodies = [request.json for request in world.model.requests if request.body]
    assert {field for body in bodies for field in body} == COMMON | extras
    assert {body["model"] for body in bodies} == {"chatty"}
    assert sowa.status()["model"]["context"] == card.get("max_model_len", 4096)


def test_a_long_prompt_that_llama_cpp_python_breaks_off_is_sent_again_shorter(start_sowa, world):
    world.model.native, world.model.models = False, [{"id": "a.gguf", "owned_by": "me"}]
    replies = iter([Reply(b""), "Done."])
    world.model.answer = lambda body: next(replies)
    assert start_sowa().ask("Shorten this:\n" + "Some long words. " * 900).done["answer"] == "Done."
