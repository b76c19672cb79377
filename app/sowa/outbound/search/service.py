"""A search as the pipeline sees it: the right engine, a fallback, a cache and a quota."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from cachetools import TTLCache

from sowa.domain.document import Document
from sowa.domain.events import Query
from sowa.messages import Problem
from sowa.outbound.search.ddgs_library import Ddgs, is_available
from sowa.outbound.search.results import read_results
from sowa.outbound.search.searxng import Searxng
from sowa.settings import Settings
from sowa.storage.database import Database
from sowa.storage.quota import Quota

CACHE_SECONDS = 300
RECHECK_SECONDS = 0.5
ENGINE_LIST_SECONDS = 30
# The names are those of searxng/settings.yml, in order of preference.
KEYED_ENGINES = {"brave api": ("Brave", "BRAVE_API_KEY"), "exa api": ("Exa", "EXA_API_KEY")}
# searxng/sowa_searx/keyed.py raises one class of error for each of these.
_KEYED_FAILURES = {
    "access denied": ("search_not_configured", "provider_refused_key"),
    "too many requests": ("search_rate_limited", "provider_too_fast"),
    "server api error": ("search_budget_exhausted", "provider_no_credit"),
    "timeout": ("search_timeout", "provider_timeout"),
}
_BLOCKED = ("captcha", "access denied", "too many requests", "parsing error")


@dataclass(frozen=True)
class SearchResults:
    documents: list[Document]
    suggestions: Sequence[str] = ()
    widened: bool = False  # the time range had nothing, and was dropped
    # Why each preferred engine did not serve, and which did instead ("" for the keyless ones).
    passed_over: tuple[Problem, ...] = ()
    provider: str = ""


class EnginesFailed(Problem):
    """SearXNG answered, but its engines did not; others may."""


class Search:
    def __init__(self, settings: Settings, database: Database) -> None:
        url, seconds = settings.searxng_url, settings.search_timeout
        self.backend = Searxng(url, seconds) if url or not is_available() else Ddgs(seconds)
        self._allowed_hosts = settings.allow_hosts
        self._has_hung = False
        self.quota = Quota(database, settings.daily_searches, settings.client_daily_searches)
        self._found: TTLCache[Query, SearchResults] = TTLCache(100, CACHE_SECONDS)
        self._engines: TTLCache[None, dict[str, bool]] = TTLCache(1, ENGINE_LIST_SECONDS)
        # What the last searches showed: engines that failed, and what it takes to mend that.
        self.failing: dict[str, str] = {}
        self.troubles: dict[str, Problem] = {}

    def forget(self) -> None:
        self._found.clear()

    def _loaded(self) -> dict[str, bool]:
        engines = self._engines.get(None)
        if engines is None:
            engines = self._engines[None] = self.backend.engines()
        return engines

    def check_quota(self, query: Query, client: str) -> None:
        if query not in self._found:
            self.quota.check(client)

    def find(self, query: Query, client: str, remember: bool) -> SearchResults:
        if cached := self._found.get(query):
            return cached
        self.quota.add(1, client)
        try:
            if self._has_hung:  # it gets a moment to show that it is back, and no more
                self.backend.check(RECHECK_SECONDS)
            found = self._first_that_serves(query)
        except Problem as problem:
            self._has_hung = problem.key == "search_timeout"
            if not isinstance(problem, EnginesFailed):
                self.troubles[self.backend.name] = Problem(
                    problem.code, problem.key, **problem.details
                )
            self.quota.add(-1, client)
            self._engines.clear()
            raise
        self._has_hung = False
        self.troubles.pop(self.backend.name, None)
        if found.documents and remember:
            self._found[query] = found
        return found

    def try_engine(self, query: Query, engine: str, client: str) -> None:
        """Raises its trouble, with no fallback."""
        self.quota.add(1, client)
        self._ask(query, engine)

    def _first_that_serves(self, query: Query) -> SearchResults:
        failures: list[Problem] = []
        loaded = self._loaded()
        for engine in [name for name in KEYED_ENGINES if name in loaded]:
            try:
                found = self._ask(query, engine)
                return replace(
                    found, passed_over=tuple(failures), provider=KEYED_ENGINES[engine][0]
                )
            except EnginesFailed as failure:
                failures.append(failure)
        try:
            return replace(self._ask(query, ""), passed_over=tuple(failures))
        except EnginesFailed as failure:
            # With a key set, its trouble is the one that the admin can mend.
            raise (failures[0] if failures else failure) from None

    def _ask(self, query: Query, engine: str) -> SearchResults:
        """A keyed engine by its name, or the keyless ones."""
        reply = self.backend.search(query, [engine] if engine else [])
        trouble = self._note(engine, reply.failures)
        documents = read_results(reply.results, self._allowed_hosts)
        if not documents and query.time_range and not (engine and trouble):
            return SearchResults([])  # some keyless engines fail only with a time range
        if trouble and not reply.results:
            raise trouble
        return SearchResults(documents, reply.suggestions)

    def _note(self, engine: str, failures: dict[str, str]) -> Problem | None:
        self.failing = failures | {
            name: reason
            for name, reason in self.failing.items()
            if (name if name in KEYED_ENGINES else "") != engine
        }
        self.troubles.pop(engine, None)
        if not failures:
            return None
        reasons = "; ".join(f"{name}: {reason}" for name, reason in list(failures.items())[:5])
        failure = partial(_keyed_failure, engine) if engine else _keyless_failure
        # One to keep and one to raise: a raised one holds the question, in its traceback.
        self.troubles[engine] = failure(reasons)
        return failure(reasons)


def _keyed_failure(engine: str, reasons: str) -> EnginesFailed:
    provider, variable = KEYED_ENGINES[engine]
    known = (failure for sign, failure in _KEYED_FAILURES.items() if sign in reasons.lower())
    code, key = next(known, ("search_unavailable", "provider_failed"))
    return EnginesFailed(code, key, provider=provider, variable=variable, reasons=reasons)


def _keyless_failure(reasons: str) -> EnginesFailed:
    if any(sign in reasons.lower() for sign in _BLOCKED):
        return EnginesFailed("search_blocked", reasons=reasons)
    code = "search_timeout" if "timeout" in reasons.lower() else "search_unavailable"
    return EnginesFailed(code, "search_engines_failed", reasons=reasons)
