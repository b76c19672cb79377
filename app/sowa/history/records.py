"""The shape of a stored turn, as the API gives it and as an export holds it."""

from pydantic import BaseModel, Field

from sowa.answering import events
from sowa.answering.question import Options
from sowa.evidence.sources import Source
from sowa.storage.chats import State, Turn


class Details(BaseModel):
    options: Options = Options()
    sources: list[Source] = []
    sentences: list[events.Sentence] = []
    notices: list[events.Notice] = []
    query: events.Query | None = None  # the first of `queries`
    queries: list[events.Query] = []
    pages: list[events.Page] = []
    quote: events.Quote | None = None
    related: list[str] = []
    error: events.Error | None = None
    searched: bool | None = None
    timings: dict[str, float] | None = None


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
