"""An answer in progress. It is made once, and any number of readers follow it."""

import logging
import sqlite3
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress

import gevent
import gevent.event

from sowa.domain import events
from sowa.domain.events import Event, Steps, Stopped
from sowa.messages import Problem
from sowa.outbound.gate import Record
from sowa.runs.recording import Recorder

DEADLINE_SECONDS = 30 * 60  # behind all the deadlines of its steps, and a long queue

log = logging.getLogger(__name__)


class Run:
    def __init__(self, answer: Callable[[Record], Steps], recorder: Recorder) -> None:
        self.turn = recorder.turn
        self.chat_id = recorder.question.chat_id
        self.replies = recorder.question.replies
        self.language = recorder.question.page_language
        self._stream = answer(self._record)
        self._recorder = recorder
        self._events: list[Event | None] = []
        self._last_draft: int | None = None
        self._news = gevent.event.Event()
        self._has_ended = self._is_stopping = False
        self._publish(
            events.Accepted(
                self.chat_id, self.turn.id, self.turn.parent_id, recorder.question.ask.off
            )
        )
        self.worker = gevent.spawn(self._work)
        gevent.sleep(0)  # a greenlet that is stopped before it starts would never say so

    @property
    def may_send(self) -> bool:
        """It may yet search or read a page: it is not Off, and has no web sources to write from."""
        turn = self.turn
        if turn.options.search == "never" or (turn.intent and turn.intent.needs_no_sources):
            return False
        return not (turn.query and any(not source.is_own for source in turn.sources))

    def follow(self, attached: bool = False) -> Generator[Event, None, None]:
        """Every event from the first. When an `attached` reader goes, the answer stops."""
        seen = 0
        try:
            while seen < len(self._events) or not self._has_ended:
                if seen == len(self._events):
                    self._news.wait()
                    continue
                seen += 1
                if event := self._events[seen - 1]:
                    yield event
        finally:
            if attached:
                self.stop()

    def outcome(self) -> tuple[events.Done, list[events.Notice]]:
        """For a reader that wants the answer whole. If it fails, this raises."""
        *earlier, last = self.follow(attached=True)
        if isinstance(last, events.Error):
            raise Problem(last.code, "as_given", text=last.message)
        assert isinstance(last, events.Done)
        return last, [event for event in earlier if isinstance(event, events.Notice)]

    def stop(self) -> None:
        """Stops the answer. Stopping twice would interrupt the final save."""
        if not (self._has_ended or self._is_stopping):
            self._is_stopping = True
            self.worker.kill(Stopped(), block=False)

    def _work(self) -> None:
        try:
            with closing(self._stream), gevent.Timeout(DEADLINE_SECONDS, Stopped()):
                try:
                    self._drain(self._stream)
                except Stopped as stop:
                    # It may have come between two events. The pipeline still finishes its text.
                    self._drain(iter([self._stream.throw(stop)]))
                    self._drain(self._stream)
        except Stopped:
            self._end(self._recorder.so_far())
        except Exception as error:
            self._end(self._recorder.failure(_as_problem(error)))

    def _drain(self, stream: Iterator[Event]) -> None:
        for event in stream:
            if isinstance(event, events.Notice) and event in self._events:
                continue  # each part of an answer can meet the same trouble
            self._record(event)
            if not self._has_ended:
                gevent.sleep(0)  # send it before the next step takes the processor

    def _record(self, event: Event) -> None:
        if self._has_ended:
            raise gevent.GreenletExit  # a page's reader has outlived the answer
        self._recorder.note(event)
        self._publish(event)

    def _end(self, last: Event) -> None:
        if not self._has_ended:
            # If it cannot be saved, the next start marks the turn as interrupted.
            with suppress(sqlite3.Error, Stopped):
                self._recorder.note(last)
            self._publish(last)

    def _publish(self, event: Event) -> None:
        if isinstance(event, events.Draft):
            # Each draft holds all of the last one.
            if self._last_draft is not None:
                self._events[self._last_draft] = None
            self._last_draft = len(self._events)
        self._events.append(event)
        self._has_ended = isinstance(event, events.Done | events.Error)
        self._news.set()
        self._news = gevent.event.Event()


class Runs:
    def __init__(self) -> None:
        self._running: list[Run] = []

    def __len__(self) -> int:
        return len(self._running)

    def add(self, run: Run) -> Run:
        self._running.append(run)
        run.worker.link(lambda worker: self._running.remove(run))
        return run

    def of_chat(self, chat_id: str | None) -> list[Run]:
        """Of every chat, if none is named."""
        return [run for run in self._running if chat_id in (None, run.chat_id)]

    def find(self, chat_id: str, turn_id: int) -> Run | None:
        return next((run for run in self.of_chat(chat_id) if run.turn.id == turn_id), None)

    def stop_searching(self, chat_id: str) -> None:
        for run in self.of_chat(chat_id):
            if run.may_send:
                run.stop()

    def end(self, chat_id: str | None) -> None:
        runs = self.of_chat(chat_id)
        for run in runs:
            run.stop()
        gevent.wait([run.worker for run in runs])


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, sqlite3.Error):
        return Problem("storage_failed", reason=error)
    # An exception's text can quote the question, so only its class and its frames are logged.
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("A question failed with %s\n%s", type(error).__name__, frames)
    return Problem("internal_error")
