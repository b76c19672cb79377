"""Writes a turn down as it streams, and makes sure that it ends in `Done` or `Error`."""

import logging
import sqlite3
import time
import traceback
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import asdict

from sowa.answering import events, pipeline
from sowa.answering.events import Event
from sowa.answering.question import Ask, Question, understand
from sowa.messages import Problem
from sowa.services import Services
from sowa.storage.chats import Turn

SAVE_SECONDS = 0.5

log = logging.getLogger(__name__)


def accept(
    services: Services, ask: Ask, browser_locales: list[str]
) -> Generator[Event, None, None]:
    """Stores the question at once, or raises. The answer is made as the events are read."""
    chats = services.chats
    if ask.chat_id and not chats.find(ask.chat_id):
        raise Problem("chat_not_found")
    history = chats.turns(ask.chat_id) if ask.chat_id else []
    try:
        turn = chats.begin_turn(ask.chat_id, ask.question)
    except sqlite3.Error as error:
        raise Problem("storage_failed", reason=error) from None
    locales = [services.settings.locale, *browser_locales]
    return _recorded(services, understand(ask, turn.chat_id, history, locales), turn)


def _recorded(services: Services, question: Question, turn: Turn) -> Generator[Event, None, None]:
    saved = time.monotonic()
    try:
        yield events.Accepted(turn.chat_id)
        with closing(pipeline.answer(services, question)) as stream:
            for event in stream:
                _apply(event, turn)
                is_frequent = isinstance(event, events.Token | events.Draft | events.Status)
                if not is_frequent or time.monotonic() - saved > SAVE_SECONDS:
                    services.chats.save(turn)
                    saved = time.monotonic()
                yield event
    except Exception as error:
        problem = _as_problem(error)
        failure = events.Error(problem.code, problem.message(question.language))
        _apply(failure, turn)
        _save_last(services, turn)
        yield failure
    finally:
        if turn.state == "running":
            turn.state = "stopped"
            _save_last(services, turn)


def _apply(event: Event, turn: Turn) -> None:
    details = turn.details
    match event:
        case events.Token():
            turn.answer += event.text
        case events.Draft():
            turn.answer = event.answer
            details["sentences"] = asdict(event)["sentences"]
        case events.Query() | events.Quote():
            details[type(event).__name__.lower()] = asdict(event)
        case events.Sources():
            # Result lists are not kept, only what the answer draws on.
            details["sources"] = [asdict(source) for source in event.sources if source.passages]
        case events.Notice():
            details.setdefault("notices", []).append(asdict(event))
        case events.Error():
            turn.state, details["error"] = "failed", asdict(event)
        case events.Done():
            turn.state, turn.answer = "done", event.answer
            final = asdict(event)
            details.update({k: final[k] for k in ("searched", "sources", "sentences", "timings")})


def _save_last(services: Services, turn: Turn) -> None:
    with suppress(sqlite3.Error):  # the next start marks the turn as interrupted
        services.chats.save(turn)


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, sqlite3.Error):
        return Problem("storage_failed", reason=error)
    # An exception's text can quote the question, so only its class and its frames are logged.
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("A question failed with %s\n%s", type(error).__name__, frames)
    return Problem("internal_error")
