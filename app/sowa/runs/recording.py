"""Writes a turn down as it streams."""

import time

from sowa.domain import events
from sowa.domain.events import Event
from sowa.domain.intent import Intent
from sowa.domain.question import Question
from sowa.domain.turn import Turn
from sowa.history.chats import Chats
from sowa.messages import Problem

SAVE_SECONDS = 0.5


class Recorder:
    def __init__(self, question: Question, turn: Turn, chats: Chats | None) -> None:
        """Without `chats`, the turn is only kept up to date in memory."""
        self.turn = turn
        self.question = question
        self._chats = chats
        self._saved = time.monotonic()

    def note(self, event: Event) -> None:
        self._apply(event)
        if self._chats and self._is_due(event, self._chats):
            self._chats.save(self.question.chat_id, self.turn)
            self._saved = time.monotonic()

    def so_far(self) -> events.Done:
        self.question.mark("done")
        return events.Done(
            chat_id=self.question.chat_id,
            answer=self.turn.answer,
            searched="search" in self.question.timings,
            sources=self.turn.sources,
            sentences=self.turn.sentences,
            timings=self.question.timings,
            stopped=True,
        )

    def failure(self, problem: Problem) -> events.Error:
        return events.Error(problem.code, problem.message(self.question.page_language))

    def _is_due(self, event: Event, chats: Chats) -> bool:
        # A request is written down before it is made, even if that means waiting.
        if self.turn.state != "running" or isinstance(event, events.Query | events.Fetching):
            return True
        is_frequent = isinstance(event, events.Token | events.Draft | events.Status)
        is_frequent &= event != events.Status("approval")  # nothing else may come for minutes
        is_late = time.monotonic() - self._saved > SAVE_SECONDS
        return (is_late or not is_frequent) and not chats.database.is_busy

    def _apply(self, event: Event) -> None:
        turn = self.turn
        match event:
            case events.Token():
                turn.answer += event.text
            case events.Draft():
                turn.answer, turn.sentences = event.answer, event.sentences
            case events.Sources():
                # Result lists are not kept, only what the answer draws on.
                turn.sources = [source for source in event.sources if source.passages]
            case events.Done():
                turn.state = "stopped" if event.stopped else "done"
                turn.answer, turn.sentences, turn.sources = (
                    event.answer,
                    event.sentences,
                    event.sources,
                )
                turn.searched, turn.related, turn.timings = (
                    event.searched,
                    event.related,
                    event.timings,
                )
            case events.Error():
                turn.state, turn.error = "failed", event
            case _:
                self._add_detail(event)

    def _add_detail(self, event: Event) -> None:
        turn = self.turn
        match event:
            case Intent():
                turn.intent = event
            case events.Step():
                steps = {step.text: step for step in [*turn.steps, event]}
                turn.steps = list(steps.values())
            case events.Query():
                turn.query = turn.query or event
                turn.queries.append(event)
            case events.Quote():
                turn.quote = turn.quote or event
            case events.Fetching():
                turn.pages.append(events.Page(event.url, read=False))
            case events.Page(read=True):
                turn.pages[turn.pages.index(events.Page(event.url, read=False))] = event
            case events.Notice():
                turn.notices.append(event)
