"""What the pipeline yields. An event's name on the wire is its class's name in lower case."""

from dataclasses import dataclass
from typing import Literal

from sowa.evidence.sources import Source

Stage = Literal["deciding", "query", "searching", "reading", "waiting", "answering"]


@dataclass(frozen=True)
class Sentence:
    text: str
    sources: tuple[int, ...]
    supported: bool | None  # None: it could not be checked, or claims nothing


@dataclass(frozen=True)
class Accepted:
    """The question is written down."""

    chat_id: str


@dataclass(frozen=True)
class Status:
    stage: Stage
    pages: int | None = None


@dataclass(frozen=True)
class Query:
    text: str
    locale: str


@dataclass(frozen=True)
class Sources:
    sources: list[Source]


@dataclass(frozen=True)
class Quote:
    text: str
    n: int


@dataclass(frozen=True)
class Token:
    text: str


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


Event = Accepted | Status | Query | Sources | Quote | Token | Draft | Notice | Error | Done
