"""The way out of the house for one question: its searches, and its requests for pages."""

from collections.abc import Collection, Generator, Sequence
from dataclasses import replace

from sowa.domain import events
from sowa.domain.addresses import host_of, may_open, upgraded
from sowa.domain.document import Document, Unreadable
from sowa.domain.events import Event, Query
from sowa.domain.question import Question
from sowa.domain.sites import SiteFilter
from sowa.messages import Problem, message
from sowa.outbound.pages.reader import PageReader
from sowa.outbound.search.service import Search, SearchResults

MAX_LINKS = 3
LINK_SECONDS, KEPT_LINK_SECONDS = 20, 5


class Gate:
    def __init__(
        self, question: Question, search: Search, pages: PageReader, blocked: Collection[str]
    ) -> None:
        self._question = question
        self._search = search
        self._pages = pages
        self._sites = SiteFilter(question.ask.sites, {*blocked, *question.ask.without_sites})

    def search(self, query: Query) -> Generator[Event, None, SearchResults]:
        """The results that may be shown. Raises a Problem if there are none."""
        question, client = self._question, self._question.caller.client
        self._search.check_quota(query, client)
        yield query
        yield events.Status("searching")
        found = self._search.find(query, client, remember=not question.is_temporary)
        question.mark("search")
        language = question.page_language
        for problem in found.passed_over:
            key = "fell_back" if found.provider else "fell_back_to_keyless"
            instead = message(key, language, provider=found.provider)
            yield events.Notice(problem.code, f"{problem.message(language)} {instead}")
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
        yield events.Status("reading", len(urls))
        sites = SiteFilter(never=self._sites.never)
        pages = self._pages.read_all(urls, locale, sites, deadline, grace)
        self._question.mark("pages")
        for url, page in zip(urls, pages, strict=True):
            if sites.allows(url) and may_open(url, self._pages.allowed_hosts):
                yield events.Page(url, isinstance(page, Document))
        return pages

    def read_links(self, links: Sequence[str]) -> Generator[Event, None, list[Document]]:
        """The pages of links that the asker typed. The asker is told of those that are not read."""
        question = self._question
        if not links:
            return []
        if question.ask.search == "never":
            yield question.notice(Problem("page_unreadable", "link_while_off"))
            return []
        urls = [upgraded(link, self._pages.allowed_hosts) for link in links[:MAX_LINKS]]
        if len(links) > MAX_LINKS:
            yield question.notice(Problem("too_many_links", limit=MAX_LINKS))
        pages = yield from self.read(urls, question.language, LINK_SECONDS, LINK_SECONDS)
        for url, page in zip(urls, pages, strict=True):
            if isinstance(page, Unreadable):
                yield question.notice(Problem("page_unreadable", str(page), url=url[:100]))
        return _titled(pages)

    def read_again(self, links: Sequence[str]) -> Generator[Event, None, list[Document]]:
        """The pages that a chat is about. They are not stored, so each question asks for them."""
        if not links or self._question.ask.search == "never":
            return []
        urls = [upgraded(link, self._pages.allowed_hosts) for link in links[:MAX_LINKS]]
        pages = yield from self.read(
            urls, self._question.language, KEPT_LINK_SECONDS, KEPT_LINK_SECONDS
        )
        return _titled(pages)


def _titled(pages: Sequence[Document | Unreadable]) -> list[Document]:
    """Those that were read, each with a title."""
    read = (page for page in pages if isinstance(page, Document))
    return [replace(page, title=page.title or host_of(page.url)) for page in read]
