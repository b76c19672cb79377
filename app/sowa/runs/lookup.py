"""A search by itself, for a program that does its own reading."""

from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel, ConfigDict

from sowa.domain.ask import Locale, Phrase
from sowa.domain.document import MAX_SNIPPET_LENGTH
from sowa.domain.events import Query
from sowa.runs.services import Services
from sowa.text.dates import TimeRange
from sowa.text.search_syntax import as_plain_words
from sowa.text.sentences import shorten


class Lookup(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    query: Phrase
    locale: Locale = None
    time_range: TimeRange | None = None


@dataclass(frozen=True)
class Result:
    title: str
    url: str
    snippet: str
    published_at: date | None


def look_up(
    services: Services, lookup: Lookup, client: str
) -> tuple[list[Result], tuple[str, ...]]:
    """The results, and the secrets that were kept out of the query."""
    query = Query(
        as_plain_words(lookup.query), lookup.locale or services.settings.locale, lookup.time_range
    )
    documents, withheld = services.outside.look_up(query, client)
    results = [
        Result(d.title, d.url, shorten("\n".join(d.snippets), MAX_SNIPPET_LENGTH), d.published)
        for d in documents
    ]
    return results, withheld
