"""What the admin wants to know about the search service."""

from dataclasses import dataclass, field

from sowa.messages import Problem, message
from sowa.outbound.search.searxng import Searxng
from sowa.outbound.search.service import KEYED_ENGINES, Search


@dataclass(frozen=True)
class SearchHealth:
    state: str
    today: int
    limit: int
    engines: list[str] = field(default_factory=list)  # all that are loaded
    in_use: list[str] = field(default_factory=list)  # those that are asked first
    failing: dict[str, str] = field(default_factory=dict)  # at their last search, with the reason
    locale: str | None = None  # SearXNG's own default
    code: str | None = None
    message: str | None = None
    advice: list[str] = field(default_factory=list)


def search_health(search: Search, locale: str, language: str) -> SearchHealth:
    today, limit = search.quota.used(), search.quota.limit
    try:
        engines, theirs = search.backend.engines(), search.backend.locale()
    except Problem as problem:
        return SearchHealth(
            "down", today, limit, code=problem.code, message=problem.message(language)
        )
    keyed = [name for name in KEYED_ENGINES if name in engines]
    advice = [problem.message(language) for problem in search.troubles.values()]
    if not keyed and not advice and isinstance(search.backend, Searxng):
        advice.append(message("advice_keyless", language))
    if theirs and theirs != locale:
        advice.append(message("advice_locale", language, ours=locale, theirs=theirs))
    if today >= limit:
        advice.append(message("search_quota_exceeded", language, limit=limit))
    in_use = keyed[:1] or [name for name, is_enabled in engines.items() if is_enabled]
    return SearchHealth(
        "ready", today, limit, list(engines), in_use, search.failing, theirs, advice=advice
    )
