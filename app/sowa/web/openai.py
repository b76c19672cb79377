"""/v1: Sowa as a model behind OpenAI's chat API. Nothing is stored."""

import json
import re
import secrets
import time
from collections.abc import Generator
from contextlib import closing
from typing import Any

from flask import Blueprint, Response, jsonify, request

from sowa.domain import events
from sowa.runs.accepting import accept_unstored
from sowa.runs.endnotes import endnotes
from sowa.runs.run import Run
from sowa.text.growing import GrowingText
from sowa.web.context import outside_caller, services
from sowa.web.errors import as_openai_error
from sowa.web.event_stream import EventStream, when_client_goes
from sowa.web.openai_request import DEPTHS, Completion, as_question, check_model
from sowa.web.typed import read_body

MAX_REQUEST_BYTES = 4_000_000  # it holds the whole chat

bp = Blueprint("openai", __name__, url_prefix="/v1")


@bp.get("/models")
def models() -> dict[str, Any]:
    return {"object": "list", "data": list(map(model, DEPTHS))}


@bp.get("/models/<name>")
def model(name: str) -> dict[str, Any]:
    check_model(name)
    return {"id": name, "object": "model", "created": 0, "owned_by": "sowa"}


@bp.post("/chat/completions")
def completions() -> Response:
    request.max_content_length = MAX_REQUEST_BYTES
    body = read_body(Completion)
    run = accept_unstored(services(), *as_question(body, outside_caller()))
    head = {
        "id": f"chatcmpl-{secrets.token_hex(12)}",
        "created": int(time.time()),
        "model": body.model,
    }
    if body.stream:
        with_usage = bool((body.stream_options or {}).get("include_usage"))
        return EventStream(_chunks(run, head | {"object": "chat.completion.chunk"}, with_usage))
    watcher = when_client_goes(run.stop)
    try:
        done, notices = run.outcome()
    finally:
        watcher.kill()
    content = done.answer + endnotes(done, run.language, notices)
    message = {
        "role": "assistant",
        "content": content,
        "annotations": _annotations(done.answer, done),
    }
    choice = {"index": 0, "message": message, "finish_reason": _finish_reason(notices)}
    return jsonify(head | {"object": "chat.completion", "choices": [choice], "usage": _usage(done)})


def _chunks(run: Run, head: dict[str, Any], with_usage: bool) -> Generator[str, None, None]:
    def chunk(finish_reason: str | None = None, **delta: object) -> str:
        return _data(
            head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}
        )

    text, notices = GrowingText(), []
    with closing(run.follow(attached=True)) as stream:
        for event in stream:
            match event:
                case events.Accepted():
                    yield chunk(role="assistant", content="")
                case events.Notice():
                    notices.append(event)
                case events.Draft() if added := text.grow(event.answer):
                    yield chunk(content=added)
                case events.Error():
                    yield _data(as_openai_error(event.code, event.message))
                case events.Done():
                    rest = text.grow(event.answer, final=True) + endnotes(
                        event, run.language, notices
                    )
                    yield chunk(content=rest, annotations=_annotations(text.text, event))
                    yield chunk(_finish_reason(notices))
                    if with_usage:
                        yield _data(head | {"choices": [], "usage": _usage(event)})
    yield "data: [DONE]\n\n"


def _annotations(text: str, done: events.Done) -> list[dict[str, Any]]:
    sources = {str(source.n): source for source in done.sources if not source.is_own}
    return [
        {
            "type": "url_citation",
            "url_citation": {
                "url": source.url,
                "title": source.title,
                "start_index": mark.start(),
                "end_index": mark.end(),
            },
        }
        # The first two alternatives step over code.
        for mark in re.finditer(r"```.*?(?:```|\Z)|`[^`\n]*`|\[(\d{1,2})\]", text, re.S)
        if (source := sources.get(mark[1]))
    ]


def _finish_reason(notices: list[events.Notice]) -> str:
    return "length" if any(notice.code == "answer_cut_short" for notice in notices) else "stop"


def _usage(done: events.Done) -> dict[str, int]:
    return vars(done.usage) | {"total_tokens": sum(vars(done.usage).values())}


def _data(content: object) -> str:
    return f"data: {json.dumps(content)}\n\n"
