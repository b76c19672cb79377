"""POST /api/ask."""

import json
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict

from flask import Blueprint, Response, request
from pydantic import ValidationError

from sowa.answering import events
from sowa.answering.question import MAX_QUESTION_LENGTH, Ask
from sowa.answering.recording import accept
from sowa.messages import Problem
from sowa.web.context import browser_locales, services
from sowa.web.event_stream import event_stream
from sowa.web.rendering import render_answer

bp = Blueprint("ask", __name__)


@bp.post("/api/ask")
def ask() -> Response:
    answer = accept(services(), _read_ask(), browser_locales())
    return event_stream(_encoded(answer), request.environ.get("gunicorn.socket"))


def _read_ask() -> Ask:
    # Another site cannot send this type without a preflight, which is never granted.
    if not request.is_json:
        raise Problem("not_json")
    try:
        return Ask.model_validate_json(request.get_data())
    except ValidationError as error:
        faults = error.errors()[:5]
    if any(f["type"] == "string_too_long" and f["loc"] == ("question",) for f in faults):
        raise Problem("too_long", limit=MAX_QUESTION_LENGTH)
    described = [
        "".join(f"{str(name)[:40]}: " for name in fault["loc"])
        + fault["msg"].removeprefix("Value error, ")
        for fault in faults
    ]
    raise Problem("bad_request", faults="; ".join(described))


def _encoded(answer: Generator[events.Event, None, None]) -> Generator[str, None, None]:
    numbers: list[int] = []
    with closing(answer):
        for event in answer:
            data = asdict(event)
            if isinstance(event, events.Sources):
                numbers = [source.n for source in event.sources]
            if isinstance(event, events.Draft | events.Done):
                data["html"] = render_answer(event.answer, numbers, data["sentences"])
            yield f"event: {type(event).__name__.lower()}\ndata: {json.dumps(data)}\n\n"
