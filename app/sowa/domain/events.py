"""What the pipeline yields. An event's name on the wire is its class's name in lower case."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Literal

from sowa.domain.completion import Message, Usage
from sowa.domain.intent import Intent
from sowa.domain.sources import Source
from sowa.text.dates import TimeRange

Stage = Literal[
    "deciding",
    "query",
    "approval",
    "planning",
    "searching",
    "reading",
    "waiting",
    "answering",
    "summarising",
    "reporting",
]
Origin = Literal["local", "web"]


class Stopped(BaseException):
    """Thrown into the pipeline when the asker has had enough."""


@dataclass(frozen=True)
class Sentence:
    text: str
    sources: tuple[int, ...]
    supported: bool | None  # None: it could not be checked, or claims nothing


@dataclass(frozen=True)
class Accepted:
    """The question is written down."""

    chat_id: str
    turn_id: int
    parent_id: int | None
    off: bool  # the chat is Off, whatever the request asked for


@dataclass(frozen=True)
class Status:
    stage: Stage
    pages: int | None = None
    position: int | None = None  # in the queue; 1 is next
    step: int | None = None
    steps: int | None = None


@dataclass(frozen=True)
class Query:
    """A search, exactly as it is sent."""

    text: str
    locale: str
    time_range: TimeRange | None = None
    withheld: tuple[str, ...] = ()  # the words of the message that were kept out of it


@dataclass(frozen=True)
class Approval:
    """A phrase with words that leave the house only if the asker agrees."""

    text: str
    withheld: tuple[str, ...] = ()  # those words, if they are the message's own


@dataclass(frozen=True)
class Step:
    """One of a research's sub-questions. It comes again when its state changes."""

    text: str
    state: Literal["searching", "found", "missing"]


@dataclass(frozen=True)
class Fetching:
    """A page is about to be asked for."""

    url: str


@dataclass(frozen=True)
class Page:
    """A page was asked for."""

    url: str
    read: bool


@dataclass(frozen=True)
class Sources:
    sources: list[Source]


@dataclass(frozen=True)
class Quote:
    text: str
    n: int
    answer: str = ""  # the words in it that answer, if they were found


@dataclass(frozen=True)
class Prompt:
    """For the asker's own device to answer."""

    messages: list[Message]
    max_tokens: int
    stop: list[str]


@dataclass(frozen=True)
class Token:
    text: str
    part: Origin


@dataclass(frozen=True)
class Draft:
    """The answer so far, with its finished sentences checked."""

    answer: str
    sentences: list[Sentence]


@dataclass(frozen=True)
class Notice:
    code: str
    message: str


@dataclass(frozen=True)
class Error:
    code: str
    message: str


@dataclass(frozen=True)
class Done:
    chat_id: str
    answer: str
    searched: bool
    sources: list[Source]
    sentences: list[Sentence]
    timings: dict[str, float]  # seconds from the question to each milestone
    related: list[str] = field(default_factory=list)
    stopped: bool = False
    usage: Usage = field(default_factory=Usage)


Event = (
    Accepted
    | Intent
    | Status
    | Approval
    | Step
    | Query
    | Fetching
    | Page
    | Sources
    | Quote
    | Prompt
    | Token
    | Draft
    | Notice
    | Error
    | Done
)


def name_of(event: Event) -> str:
    return type(event).__name__.lower()


Steps = Generator[Event, None, None]
