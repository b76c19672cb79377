"""The shape of a stored turn, as the API gives it and as an export holds it."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, Field

from sowa.domain import events
from sowa.domain.question import Options
from sowa.domain.sources import Source
from sowa.history.chats import State, Turn

Value = TypeVar("Value")
Sometimes = Annotated[Value | None, Field(exclude_if=lambda value: value is None)]


class Details(BaseModel):
    options: Options = Options()
    sources: list[Source] = []
    sentences: list[events.Sentence] = []
    notices: list[events.Notice] = []
    query: Sometimes[events.Query] = None  # the first of `queries`
    queries: list[events.Query] = []
    pages: list[events.Page] = []
    steps: list[events.Step] = []
    attachments: dict[str, str] = {}  # the names of those that came with this question, by id
    quote: Sometimes[events.Quote] = None
    related: list[str] = []
    error: Sometimes[events.Error] = None
    searched: Sometimes[bool] = None
    timings: Sometimes[dict[str, float]] = None


class TurnRecord(Details):
    id: int
    parent_id: int | None = None
    asked_at: str = Field(max_length=40)
    question: str
    state: State
    answer: str


def record_of(turn: Turn) -> TurnRecord:
    first = [turn.details["query"]] if "query" in turn.details else []
    return TurnRecord.model_validate({"queries": first, **turn.details, **vars(turn)})
