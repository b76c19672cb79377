"""A phrase that draws on the household's own documents goes out only if the asker agrees."""

from collections.abc import Generator
from dataclasses import dataclass

import gevent
import gevent.event

from sowa.domain import events
from sowa.domain.events import Event, Query
from sowa.domain.evidence import Evidence
from sowa.domain.question import Question
from sowa.model.client import Model
from sowa.phrase.query import as_query, is_own_query, write_query
from sowa.phrase.sharpening import sharpened_phrase

APPROVAL_SECONDS = 600


@dataclass(frozen=True)
class Phrases:
    question: Question
    model: Model

    def query(
        self, own: Evidence | None = None, is_written: gevent.event.Event | None = None
    ) -> Generator[Event, None, Query | None]:
        return _query(self.question, self.model, own, is_written)


def _query(
    question: Question, model: Model, own: Evidence | None, is_written: gevent.event.Event | None
) -> Generator[Event, None, Query | None]:
    """None if the asker declines. `is_written` is set once nothing else keeps them waiting."""
    is_private = bool(own) or question.knows_own_documents
    if not (question.ask.phrase or is_own_query(question)):
        if not own:
            yield events.Status("query")
        notes = "\n".join([own.opening, *(e.passage.text for e in own.chosen)]) if own else ""
        if (
            is_private
            and question.ask.approval
            and (phrase := sharpened_phrase(question, model, notes))
        ):
            approved = yield from _approved(question, phrase, is_written)
            question.mark("approval")
            return as_query(approved, question) if approved else None
    # A model that has read nothing private could still be handed it by the chat.
    query = write_query(question, None if is_private else model)
    question.mark("query")
    return query


def _approved(
    question: Question, phrase: str, is_written: gevent.event.Event | None
) -> Generator[Event, None, str | None]:
    reply = question.replies.phrase
    yield events.Approval(phrase)
    if is_written:
        gevent.wait([reply, is_written], count=1)
    if not reply.ready():
        yield events.Status("approval")
    approved: str | None = reply.wait(APPROVAL_SECONDS)
    return approved
