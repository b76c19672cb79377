"""Asking, following an answer and stopping it."""

import json
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict

from flask import Blueprint
from pydantic import BaseModel, ConfigDict

from sowa.domain import events
from sowa.domain.ask import Ask, Caller, Phrase
from sowa.messages import Problem
from sowa.runs.accepting import accept
from sowa.runs.endnotes import endnotes
from sowa.runs.run import Run
from sowa.web.context import browser_locales, client, services
from sowa.web.event_stream import EventStream
from sowa.web.rendering import render_answer
from sowa.web.typed import typed

bp = Blueprint("ask", __name__)


class Approved(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    phrase: Phrase | None


@bp.post("/api/ask")
@typed
def ask(body: Ask) -> EventStream:
    """Asks a question. Exactly one `done` or `error` event ends the answer."""
    run = accept(services(), body, browser_locales(), Caller(client()))
    return EventStream(_encoded(run, attached=not body.detach))


@bp.get("/api/chats/<chat_id>/turns/<int:turn_id>/events")
@typed
def follow(chat_id: str, turn_id: int) -> EventStream:
    """Follows a running answer, from its first event."""
    return EventStream(_encoded(running(chat_id, turn_id), attached=False))


@bp.post("/api/chats/<chat_id>/turns/<int:turn_id>/stop")
@typed
def stop(chat_id: str, turn_id: int) -> None:
    """Stops a running answer, and keeps its text so far."""
    running(chat_id, turn_id).stop()


@bp.post("/api/chats/<chat_id>/turns/<int:turn_id>/phrase")
@typed
def approve(chat_id: str, turn_id: int, body: Approved) -> None:
    """Answers an `approval` event with the phrase that may go out, or with null."""
    running(chat_id, turn_id).replies.phrase.set(body.phrase)


def running(chat_id: str, turn_id: int) -> Run:
    if run := services().runs.find(chat_id, turn_id):
        return run
    raise Problem("not_running")


def _encoded(run: Run, attached: bool) -> Generator[str, None, None]:
    numbers: list[int] = []
    with closing(run.follow(attached)) as answer:
        for event in answer:
            data = asdict(event)
            if isinstance(event, events.Sources | events.Done):
                numbers = [source.n for source in event.sources]
            if isinstance(event, events.Draft | events.Done):
                data["html"] = render_answer(event.answer, numbers, event.sentences)
            if isinstance(event, events.Done):
                data["endnotes"] = endnotes(event, run.language)
            yield f"event: {events.name_of(event)}\ndata: {json.dumps(data, default=str)}\n\n"
