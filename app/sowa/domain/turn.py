"""One question and its answer, as they are stored, exported and given by the API."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, Field, model_validator

from sowa.domain import events
from sowa.domain.ask import Options
from sowa.domain.intent import Intent
from sowa.domain.sources import Source

State = Literal["running", "done", "stopped", "interrupted", "failed"]
TEMPORARY = "tmp-"  # how the id of a chat that is never written down begins
Value = TypeVar("Value")
Sometimes = Annotated[Value | None, Field(exclude_if=lambda value: value is None)]


class Details(BaseModel):
    """The part of a turn that the database keeps as JSON."""

    options: Options = Options()
    intent: Sometimes[Intent] = None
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

    @model_validator(mode="after")
    def _list_the_query(self) -> Self:
        """The first schema kept only one query."""
        if self.query and not self.queries:
            self.queries = [self.query]
        return self


class Turn(Details):
    id: int
    parent_id: int | None = None
    asked_at: str = Field(max_length=40)
    question: str
    state: State
    answer: str


def new_turn(question: str, asked_at: str = "") -> Turn:
    return Turn(id=0, asked_at=asked_at, question=question, state="running", answer="")


def leading_to(turns: Sequence[Turn], last: int | None) -> list[Turn]:
    """The line of versions that ends in that turn."""
    line: list[Turn] = []
    for turn in reversed(turns):
        if turn.id == last:
            line.append(turn)
            last = turn.parent_id
    return line[::-1]
