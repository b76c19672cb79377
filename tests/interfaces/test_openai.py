"""/v1, through the official client."""

import openai
import pytest

from rig.examples import mayor, run_example
from rig.http_server import Reply


def client(sowa, key="any"):
    return openai.OpenAI(base_url=f"{sowa.url}/v1", api_key=key, max_retries=0)


def create(sowa, *texts, system=None, model="sowa", **options):
    roles = ["user", "assistant"] * len(texts)
    messages = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=False)]
    messages = [{"role": "system", "content": system}] * bool(system) + messages
    return client(sowa).chat.completions.create(model=model, messages=messages, **options)


def test_the_manuals_example(sowa, world):
    assert mayor(world) in run_example("openai.md", "python", sowa)


def test_an_answer_has_annotations_endnotes_and_usage_and_is_not_stored(sowa, world):
    question, before = world.ferry(), sowa.get("/api/chats").json()["total"]
    world.model.answer = "It leaves at 14:35 [7]. It has 99 decks."
    reply = create(sowa, [{"type": "text", "text": question}])
    message, url = reply.choices[0].message, world.searxng.results[0]["url"]
    cited = message.annotations[0].url_citation
    assert (message.content[cited.start_index : cited.end_index], cited.url) == ("[1]", url)
    assert "Not backed by the sources: “It has 99 decks.”" in message.content
    assert message.content.endswith(f"(2026-03-14) {url}")
    assert reply.usage.total_tokens > reply.usage.completion_tokens == 9
    assert sowa.get("/api/chats").json()["total"] == before

    world.model.pause = 0.05
    chunks = list(create(sowa, question, stream=True, stream_options={"include_usage": True}))
    texts = [chunk.choices[0].delta.content or "" for chunk in chunks[:-1]]
    assert "".join(texts) == message.content
    assert len(list(filter(None, texts))) > 2
    assert (chunks[-2].choices[0].finish_reason, chunks[-1].usage) == ("stop", reply.usage)


def test_the_system_message_and_the_history_reach_the_model(sowa, world):
    question = world.ferry()
    said = create(sowa, question).choices[0].message.content
    create(
        sowa,
        question,
        said,
        "How many passengers does it carry?",
        system="Be brief.",
        max_tokens=33,
    )
    call = world.model.calls("answer")[-1]
    assert call["messages"][0]["content"].endswith("Be brief.")
    assert [m["content"] for m in call["messages"][-3:-1]] == [
        question,
        world.model.answer[:-5] + ".",
    ]
    assert call["max_tokens"] == 33
    assert "Oakport" in world.searxng.searches[-1]["q"]


@pytest.mark.parametrize(
    ("system", "text"),
    [
        (
            None,
            "### Task:\nGive 1-3 tags.\n<chat_history>\nUSER: news today?\n</chat_history>",
        ),
        (None, "Please generate a short title for this conversation: who won the election today?"),
        ("You write a brief title for the conversation below.", "Who won the election today?"),
        (None, "Suggest follow-up questions for the chat. USER: read https://example.org today"),
    ],
)
def test_housekeeping_never_searches(sowa, world, system, text):
    assert (
        create(sowa, text, system=system, model="sowa-research").choices[0].message.content
        == "Hello."
    )
    assert world.searxng.searches == []


def test_errors_have_openais_shape(sowa, world):
    assert [m.id for m in client(sowa).models.list()] == ["sowa", "sowa-thorough", "sowa-research"]
    with pytest.raises(openai.NotFoundError, match="sowa-thorough"):
        create(sowa, "hello", model="gpt-4")
    with pytest.raises(openai.BadRequestError, match="must be the user's"):
        create(sowa, "hello", "Hello.")
    world.model.answer = Reply("down", 500)
    with pytest.raises(openai.InternalServerError) as failure:
        create(sowa, "hello")
    assert (failure.value.code, failure.value.type) == ("model_unavailable", "server_error")
    with pytest.raises(openai.APIError, match="HTTP 500"):
        list(create(sowa, "hello", stream=True))


def test_hanging_up_stops_the_model(sowa, world):
    world.model.answer, world.model.pause = "word " * 900, 0.02
    with pytest.raises(openai.APITimeoutError):
        create(sowa, "Tell me a story", timeout=0.5)
    assert world.model.hung_up.wait(5)


@pytest.mark.parametrize("shared", [False, True])
def test_the_library_is_reached_only_if_the_admin_says_so(start_sowa, world, shared):
    sowa = start_sowa(share_library=shared, daily_searches=0)
    sowa.post("/api/library?name=shed.txt", data="The shed key hangs behind the clock.")
    content = create(sowa, "Where is my shed key?").choices[0].message.content
    call = {"name": "answer", "arguments": {"question": "Where is my shed key?"}}
    result = sowa.post(
        "/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    )
    assert ("shed.txt" in content, "shed.txt" in result.text) == (shared, shared)
    assert ("clock" in str(world.model.calls("answer"))) is shared
    assert ("searches are used up" in content) is not shared
