"""A question as it is asked, and what is known around it."""

import time
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from gevent.event import AsyncResult
from gevent.queue import Queue
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from sowa.domain.document import OWN
from sowa.domain.events import Notice
from sowa.domain.sites import Sites
from sowa.history.chats import TEMPORARY, Turn
from sowa.locales import language_of, parse_locale
from sowa.messages import LANGUAGES, Problem
from sowa.model.in_browser import Words
from sowa.text.cleaning import one_line, printable
from sowa.text.dates import TimeRange
from sowa.text.language import detect_language
from sowa.understand.own_words import own_words

MAX_QUESTION_LENGTH = 20_000
MAX_SITES = 5
SHORTEST_PHRASE, LONGEST_PHRASE = 3, 300
Locale = Annotated[str | None, AfterValidator(lambda typed: parse_locale(typed) if typed else None)]
Phrase = Annotated[
    str,
    Field(min_length=SHORTEST_PHRASE, max_length=LONGEST_PHRASE),
    BeforeValidator(lambda typed: one_line(typed) if isinstance(typed, str) else typed),
]


class Options(BaseModel):
    """How to search. They are kept with the turn, so that it can be asked again."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    search: Literal["auto", "always", "never"] = "auto"
    depth: Literal["quick", "thorough", "research"] = "quick"
    locale: Locale = None
    time_range: TimeRange | None = None
    sites: Sites = Field(default=[], max_length=MAX_SITES)
    without_sites: Sites = Field(default=[], max_length=100)
    phrase: Phrase | None = None
    pasted: list[Annotated[str, AfterValidator(printable)]] = Field(default=[], max_length=100)
    writer: Literal["server", "device"] = "server"


class Ask(Options):
    """The body of POST /api/ask."""

    question: str = Field(max_length=MAX_QUESTION_LENGTH)
    chat_id: str | None = Field(default=None, max_length=64)
    after: int | None = None
    replaces: int | None = None
    temporary: bool = False
    detach: bool = False
    approval: bool = False
    attachments: list[str] = Field(default=[], max_length=100)
    language: str | None = Field(default=None, pattern=f"^({'|'.join(LANGUAGES)})$")
    timezone: str | None = Field(default=None, max_length=64)
    home_town: str = Field(default="", max_length=60)

    @field_validator("question")
    @classmethod
    def _has_text(cls, typed: str) -> str:
        if not (question := printable(typed).strip()):
            raise ValueError("is empty")
        return question

    @field_validator("timezone")
    @classmethod
    def _timezone(cls, name: str | None) -> str | None:
        try:
            return ZoneInfo(name).key if name else None
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError("is not a time zone such as Europe/Warsaw") from None

    @field_validator("home_town")
    @classmethod
    def _town(cls, typed: str) -> str:
        return one_line(typed)


@dataclass(frozen=True)
class Caller:
    """What an interface sets, and the body of a request cannot."""

    client: str = ""  # whose searches these are
    may_use_library: bool = True
    keeps_history: bool = False
    instructions: str = ""  # its own system message
    max_tokens: int | None = None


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
    own_words: str  # the message without what was pasted into it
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
    def has_pasted_text(self) -> bool:
        return len(self.ask.question) - len(self.own_words) > 20

    @property
    def knows_own_documents(self) -> bool:
        """From the first turn that drew on them, any answer in the chat may repeat them."""
        if self.caller.keeps_history and self.caller.may_use_library and self.history:
            return True  # such a caller does not say where its earlier answers came from
        sources = (source for turn in self.history for source in turn.details.get("sources", []))
        return any(source["url"].startswith(OWN) for source in sources)

    def about(self, text: str) -> Self:
        """A part of this question, to be answered by itself."""
        ask = self.ask.model_copy(update={"question": text})
        return replace(self, ask=ask, own_words=text, history=[])

    def mark(self, milestone: str) -> None:
        self.timings.setdefault(milestone, round(time.monotonic() - self.started, 3))

    def notice(self, problem: Problem) -> Notice:
        return Notice(problem.code, problem.message(self.page_language))


def understand(
    ask: Ask,
    chat_id: str,
    history: list[Turn],
    locales: list[str],
    caller: Caller,
    is_repeat: bool = False,
) -> Question:
    locales = [*filter(None, [ask.locale]), *locales, "en"]
    languages = [language_of(locale) for locale in locales]
    own = own_words(ask.question, ask.pasted)
    # "a jutro?" and "2025?" are in the language of the chat.
    earlier = (turn.question for turn in reversed(history[-3:]))
    found = (detect_language(text, languages) for text in (own, ask.question, *earlier))
    language = next(filter(None, found), None)
    return Question(
        ask=ask,
        chat_id=chat_id,
        history=history,
        own_words=own,
        language=language or languages[0],
        language_is_clear=language is not None,
        locales=locales,
        today=datetime.now(ZoneInfo(ask.timezone) if ask.timezone else None).date(),
        caller=caller,
        is_repeat=is_repeat,
    )
