"""A question as an interface hands it in."""

from dataclasses import dataclass
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from sowa.domain.sites import Sites
from sowa.locales import parse_locale
from sowa.messages import LANGUAGES
from sowa.text.cleaning import one_line, printable
from sowa.text.dates import TimeRange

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
    documents: bool = False  # answer from the household's files alone
    writer: Literal["server", "device"] = "server"


class Ask(Options):
    """The body of POST /api/ask."""

    question: str = Field(max_length=MAX_QUESTION_LENGTH)
    chat_id: str | None = Field(default=None, max_length=64)
    after: int | None = None
    replaces: int | None = None
    temporary: bool = False
    off: bool = False  # as `search: never`, for this question and the rest of its chat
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
    opens_links: bool = True
    keeps_history: bool = False
    instructions: str = ""  # its own system message
    max_tokens: int | None = None
