"""POST /api/search."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from flask import Blueprint

from sowa.runs.lookup import Lookup, Result, look_up
from sowa.web.context import client, services
from sowa.web.typed import typed

bp = Blueprint("search", __name__)


@dataclass(frozen=True)
class Results:
    schema: Literal["sowa.search/1"]
    query: str
    retrieved_at: datetime
    results: list[Result]
    withheld: tuple[str, ...]


@bp.post("/api/search")
@typed
def search(body: Lookup) -> Results:
    """Searches once, and gives the results in the same shape whatever the provider."""
    results, withheld = look_up(services(), body, client())
    return Results(
        "sowa.search/1", body.query, datetime.now(UTC).replace(microsecond=0), results, withheld
    )
