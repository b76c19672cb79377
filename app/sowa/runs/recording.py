"""Writes a turn down as it streams."""

import time
from dataclasses import asdict

from sowa.domain import events
from sowa.domain.events import Event
from sowa.domain.question import Question
from sowa.domain.sources import Source
from sowa.history.chats import Chats, Turn
from sowa.messages import Problem

SAVE_SECONDS = 0.5
_KEPT = ("searched", "sources", "sentences", "related", "timings")


class Recorder:
    def __init__(self, question: Question, turn: Turn, chats: Chats | None) -> None:
        """Without `chats`, the turn is only kept up to date in memory."""
        self.turn = turn
        self.question = question
        self._chats = chats
        self._saved = time.monotonic()
        self._sources: list[Source] = []
        self._sentences: list[events.Sentence] = []

    def note(self, event: Event) -> None:
        self._apply(event)
        if self._chats and self._is_due(event, self._chats):
            self._chats.save(self.turn)
            self._saved = time.monotonic()

    def so_far(self) -> events.Done:
        self.question.mark("done")
        return events.Done(
            chat_id=self.turn.chat_id,
            answer=self.turn.answer,
            searched="search" in self.question.timings,
            sources=self._sources,
            sentences=self._sentences,
            timings=self.question.timings,
            stopped=True,
        )

    def failure(self, problem: Problem) -> events.Error:
        return events.Error(problem.code, problem.message(self.question.page_language))

    def _is_due(self, event: Event, chats: Chats) -> bool:
        if self.turn.state != "running":
            return True
        is_frequent = isinstance(event, events.Token | events.Draft | events.Status)
        is_frequent &= event != events.Status("approval")  # nothing else may come for minutes
        is_late = time.monotonic() - self._saved > SAVE_SECONDS
        return (is_late or not is_frequent) and not chats.database.is_busy

    def _apply(self, event: Event) -> None:
        turn, details = self.turn, self.turn.details
        match event:
            case events.Token():
                turn.answer += event.text
            case events.Draft():
                turn.answer, self._sentences = event.answer, event.sentences
                details["sentences"] = list(map(vars, event.sentences))
            case events.Sources():
                # Result lists are not kept, only what the answer draws on.
                self._sources = [source for source in event.sources if source.passages]
                details["sources"] = list(map(asdict, self._sources))
            case events.Done():
                turn.state, turn.answer = "stopped" if event.stopped else "done", event.answer
                details.update({k: value for k, value in asdict(event).items() if k in _KEPT})
            case events.Error():
                turn.state, details["error"] = "failed", asdict(event)
            case events.Step():
                steps = {step["text"]: step for step in details.get("steps", [])}
                details["steps"] = list((steps | {event.text: asdict(event)}).values())
            case _:
                self._list(event)

    def _list(self, event: Event) -> None:
        details = self.turn.details
        if isinstance(event, events.Query | events.Quote):
            details.setdefault(events.name_of(event), asdict(event))
        lists = {events.Query: "queries", events.Page: "pages", events.Notice: "notices"}
        if name := lists.get(type(event)):
            details.setdefault(name, []).append(asdict(event))
