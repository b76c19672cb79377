"""A question as it is asked, and what is known around it."""

import time
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from gevent.event import AsyncResult
from gevent.queue import Queue

from sowa.domain.ask import Ask, Caller
from sowa.domain.completion import Words
from sowa.domain.events import Notice
from sowa.domain.turn import TEMPORARY, Turn
from sowa.messages import Problem


@dataclass(frozen=True)
class Replies:
    """What the asker sends while the answer is being made."""

    phrase: "AsyncResult[str | None]" = field(default_factory=AsyncResult)
    words: "Queue[Words]" = field(default_factory=Queue)


@dataclass(frozen=True)
class Question:
    ask: Ask
    chat_id: str
    history: list[Turn]
    own_words: str  # the message without its links, and without what was pasted into it
    has_pasted_text: bool
    links: list[str]  # that the asker typed
    errors: list[str]  # the names of a program's errors, such as KeyError
    language: str
    language_is_clear: bool
    locales: list[str]  # the pinned one, then the browser's, then English
    today: date
    is_repeat: bool  # the same was answered here before, and the asker wants another try
    caller: Caller
    replies: Replies = field(default_factory=Replies)
    timings: dict[str, float] = field(default_factory=dict)
    started: float = field(default_factory=time.monotonic)

    @property
    def reply_language(self) -> str | None:
        return self.language if self.language_is_clear else None

    @property
    def page_language(self) -> str:
        """That of notices and errors."""
        return self.ask.language or self.language

    @property
    def is_temporary(self) -> bool:
        return self.chat_id.startswith(TEMPORARY)

    @property
    def knows_own_documents(self) -> bool:
        """From the first turn that drew on them, any answer in the chat may repeat them."""
        if self.caller.keeps_history and self.caller.may_use_library and self.history:
            return True  # such a caller does not say where its earlier answers came from
        return any(source.is_own for turn in self.history for source in turn.sources)

    def about(self, text: str) -> Self:
        """A part of this question, to be answered by itself."""
        ask = self.ask.model_copy(update={"question": text})
        return replace(self, ask=ask, own_words=text, history=[])

    def mark(self, milestone: str) -> None:
        self.timings.setdefault(milestone, round(time.monotonic() - self.started, 3))

    def notice(self, problem: Problem) -> Notice:
        return Notice(problem.code, problem.message(self.page_language))
