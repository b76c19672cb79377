"""The only way out of the house, for phrases and for pages."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace

from sowa.domain import events
from sowa.domain.addresses import host_of, upgraded
from sowa.domain.ask import SHORTEST_PHRASE
from sowa.domain.document import Document, Unreadable
from sowa.domain.events import Event, Query
from sowa.domain.question import Question
from sowa.domain.sites import SiteFilter
from sowa.messages import Problem, message
from sowa.outbound.pages.reader import PageReader
from sowa.outbound.privacy.screen import Screen, secrets_in
from sowa.outbound.privacy.spans import texts_of, without
from sowa.outbound.search.health import SearchHealth, search_health
from sowa.outbound.search.service import Search, SearchResults
from sowa.reading.reader import Reader
from sowa.settings import Settings
from sowa.storage.blocked_sites import BlockedSites
from sowa.storage.database import Database

MAX_LINKS = 3
LINK_SECONDS, KEPT_LINK_SECONDS = 20, 5
# Writes an event into the turn, and returns only when it is stored.
Record = Callable[[Event], None]


class Outside:
    """Holds the search and the page reader, and hands them to nobody but a question's gate."""

    def __init__(
        self, settings: Settings, database: Database, blocked: BlockedSites, reader: Reader
    ) -> None:
        self._search = Search(settings, database)
        self._pages = PageReader(reader, settings.allow_hosts, settings.contact)
        self._blocked = blocked
        self._locale = settings.locale

    def gate(self, question: Question, screen: Screen, record: Record) -> "Gate":
        sites = SiteFilter(
            question.ask.sites, self._blocked.sites.union(question.ask.without_sites)
        )
        return Gate(question, screen, record, sites, self._search, self._pages)

    def look_up(self, query: Query, client: str) -> tuple[list[Document], tuple[str, ...]]:
        """A program's own search. Gives the results, and the secrets that were held back."""
        secrets = secrets_in(query.text, [query.locale, self._locale])
        safe = _long_enough(replace(query, text=without(query.text, secrets)))
        found = _find(self._search, safe, client, remember=True, record=lambda query: None)
        sites = SiteFilter(never=self._blocked.sites)
        return [d for d in found.documents if sites.allows(d.url)], texts_of(query.text, secrets)

    def read(self, link: str) -> Document:
        """A page that a program names. Raises a Problem if it cannot be read."""
        url, sites = (
            upgraded(link, self._pages.allowed_hosts),
            SiteFilter(never=self._blocked.sites),
        )
        (page,) = self._pages.read_all(
            [url], self._locale, sites, LINK_SECONDS, 0, lambda *urls: None
        )
        if isinstance(page, Unreadable):
            raise _unreadable(page, url)
        return page

    def health(self, language: str) -> SearchHealth:
        return search_health(self._search, self._locale, language)

    def forget(self) -> None:
        self._search.forget()


@dataclass(frozen=True)
class Gate:
    """For one question. It applies Off and the screen, and records each request first."""

    _question: Question
    _screen: Screen
    _record: Record
    _sites: SiteFilter
    _search: Search
    _pages: PageReader

    def search(self, query: Query) -> Generator[Event, None, SearchResults]:
        """The results that may be shown. Raises a Problem if there are none."""
        question = self._question
        if self._is_off:
            raise Problem("no_results", "search_declined")
        query = _long_enough(replace(query, text=self._screen.clean(query.text)))

        def record(sent: Query) -> None:
            self._record(sent)
            self._record(events.Status("searching"))

        found = _find(
            self._search, query, question.caller.client, not question.is_temporary, record
        )
        question.mark("search")
        for problem in found.passed_over:
            key = "fell_back" if found.provider else "fell_back_to_keyless"
            instead = message(key, question.page_language, provider=found.provider)
            yield events.Notice(
                problem.code, f"{problem.message(question.page_language)} {instead}"
            )
        if found.widened and found.documents and question.ask.time_range:
            yield question.notice(Problem("time_range_dropped"))
        documents = [result for result in found.documents if self._sites.allows(result.url)]
        if not documents:
            raise Problem("no_results", "all_filtered" if found.documents else "")
        return replace(found, documents=documents)

    def read(
        self, urls: list[str], locale: str, deadline: float, grace: float
    ) -> Generator[Event, None, list[Document | Unreadable]]:
        """Once most of the pages are in, the rest have `grace` seconds more."""
        if self._is_off:
            return [Unreadable("link_while_off") for _ in urls]
        yield events.Status("reading", len(urls))
        asked: list[tuple[str, str]] = []

        def record(url: str, hop: str) -> None:
            self._record(events.Fetching(hop))
            asked.append((url, hop))

        sites = SiteFilter(never=self._sites.never)
        pages = self._pages.read_all(urls, locale, sites, deadline, grace, record)
        self._question.mark("pages")
        read = {url for url, page in zip(urls, pages, strict=True) if isinstance(page, Document)}
        yield from [events.Page(hop, url in read) for url, hop in asked]
        return pages

    def read_links(self, links: Sequence[str]) -> Generator[Event, None, list[Document]]:
        """The pages of links that the asker typed. The asker is told of those that are not read."""
        if len(links) > MAX_LINKS:
            yield self._question.notice(Problem("too_many_links", limit=MAX_LINKS))
        pages = yield from self._links(links, LINK_SECONDS)
        for url, page in pages.items():
            if isinstance(page, Unreadable):
                yield self._question.notice(_unreadable(page, url))
        return _titled(pages)

    def read_again(self, links: Sequence[str]) -> Generator[Event, None, list[Document]]:
        """The pages that a chat is about. They are not stored, so each question asks for them."""
        return _titled((yield from self._links(links, KEPT_LINK_SECONDS)))

    @property
    def _is_off(self) -> bool:
        return self._question.ask.search == "never"

    def _links(
        self, links: Sequence[str], seconds: float
    ) -> Generator[Event, None, dict[str, Document | Unreadable]]:
        if not links:
            return {}
        urls = [upgraded(link, self._pages.allowed_hosts) for link in links[:MAX_LINKS]]
        pages = yield from self.read(urls, self._question.language, seconds, seconds)
        return dict(zip(urls, pages, strict=True))


def _find(
    search: Search, query: Query, client: str, remember: bool, record: Callable[[Query], None]
) -> SearchResults:
    """If a time range has nothing, the search is made once more without it."""
    sent = replace(query, withheld=())
    search.check_quota(sent, client)
    record(query)
    found = search.find(sent, client, remember)
    if found.documents or not query.time_range:
        return found
    widened = _find(search, replace(query, time_range=None), client, remember, record)
    return replace(widened, widened=True)


def _long_enough(query: Query) -> Query:
    if len(query.text) < SHORTEST_PHRASE:
        raise Problem("no_results", "nothing_to_search")
    return query


def _unreadable(reason: Unreadable, url: str) -> Problem:
    return Problem("page_unreadable", str(reason), url=url[:100])


def _titled(pages: dict[str, Document | Unreadable]) -> list[Document]:
    """Those that were read, each with a title."""
    read = (page for page in pages.values() if isinstance(page, Document))
    return [replace(page, title=page.title or host_of(page.url)) for page in read]
