"""Steps 3 to 5: search, read and select."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from sowa.answering import events
from sowa.answering.conversation import room_for_evidence
from sowa.answering.events import Event
from sowa.answering.own_words import LINK
from sowa.answering.question import Question
from sowa.answering.related import questions_in
from sowa.answering.writing import Writing
from sowa.evidence.need import Need, is_broad, need_of
from sowa.evidence.ranking import Ranked, Ranker
from sowa.evidence.selection import opening, quotation, select, settle, with_titles
from sowa.evidence.sources import Numbering, Source
from sowa.locales import language_of
from sowa.messages import Problem, message
from sowa.pages.addresses import host_of, may_open, upgraded
from sowa.pages.document import Document
from sowa.pages.download import Unreadable
from sowa.pages.sites import SiteFilter
from sowa.search.searxng import Query, without_sites
from sowa.services import Services
from sowa.text.cues import has_cue

# The deadline for all pages, and how long the slowest are waited for once most are in.
QUICK_SECONDS, THOROUGH_SECONDS, LINK_SECONDS = (3, 0.3), (8, 3), (20, 20)
MAX_LINKS = 3
SNIPPET_SHORTLIST = 8


class Gathering:
    """The evidence for one question. Finding none raises a Problem."""

    def __init__(self, services: Services, question: Question, writing: Writing) -> None:
        self._services = services
        self._question = question
        self._writing = writing
        self._compute = services.ranking.compute
        self._numbering = Numbering()
        self._sites = SiteFilter(
            question.ask.sites, services.blocked.sites.union(question.ask.without_sites)
        )
        self.searched = False
        self.leads: list[str] = []  # questions that were met on the way

    def from_search(self, query: Query, nowhere: bool) -> Generator[Event, None, list[Source]]:
        topic = without_sites(query.text)
        broad = is_broad(topic) or is_broad(self._question.own_words)
        ranker = self._begin(topic, language_of(query.locale), broad, nowhere)
        need = ranker.need
        found = yield from self._search(query)
        documents = self._compute(lambda: ranker.likely_sources(found))
        best, rest = documents[: need.pages], documents[need.pages :]
        if related := [d for d in best if ranker.coverage(d.title, *d.snippets)]:
            yield events.Sources([self._numbering.source(document) for document in related])
        # Only the reranker can tell that a snippet is enough.
        chosen = []
        if need.is_frugal and self._services.ranking.reranker:
            chosen = self._compute(lambda: settle(ranker.rank(documents, SNIPPET_SHORTLIST), need))
        if not chosen:
            documents = (yield from self._with_pages(best, query.locale, need)) + rest
            chosen = self._choose(ranker, documents)
        if not chosen:
            raise Problem("no_results", "nothing_relevant")
        self.leads += questions_in(documents)
        return (yield from self._present(chosen, need))

    def from_links(self, links: Sequence[str]) -> Generator[Event, None, list[Source]]:
        topic = LINK.sub("", self._question.own_words)
        ranker = self._begin(topic, self._question.language, broad=True, nowhere=False)
        documents = yield from self._read_links(links)
        asks_something = ranker.wanted and not has_cue(topic, "summary")
        if asks_something and (chosen := self._choose(ranker, documents)):
            return (yield from self._present(chosen, ranker.need))
        sources = self._numbering.grouped(self._compute(lambda: opening(documents, ranker.need)))
        yield events.Sources(sources)
        return sources

    def _begin(self, topic: str, language: str, broad: bool, nowhere: bool) -> Ranker:
        model, thorough = self._services.model, self._question.ask.depth == "thorough"
        need = need_of(topic, broad, thorough, model.speed, room_for_evidence(model))
        need = replace(need, nowhere=nowhere)
        self._writing.expect_sources(need)
        return Ranker(need, language, self._question.today, self._services.ranking.reranker)

    def _choose(self, ranker: Ranker, documents: list[Document]) -> list[Ranked]:
        need = ranker.need
        return self._compute(lambda: select(ranker.rank(documents, need.shortlist), need))

    def _search(self, query: Query) -> Generator[Event, None, list[Document]]:
        self._services.search.check_quota(query)
        yield events.Query(query.text, query.locale, query.time_range)
        yield events.Status("searching")
        found = self._services.search.find(query, remember=not self._question.is_temporary)
        self.searched = True
        self._question.mark("search")
        self.leads += found.suggestions
        language = self._question.page_language
        for problem in found.passed_over:
            key = "fell_back" if found.provider else "fell_back_to_keyless"
            instead = message(key, language, provider=found.provider)
            yield events.Notice(problem.code, f"{problem.message(language)} {instead}")
        if found.widened and found.documents and self._question.ask.time_range:
            yield self._question.notice(Problem("time_range_dropped"))
        documents = [result for result in found.documents if self._sites.allows(result.url)]
        if not documents:
            raise Problem("no_results", "all_filtered" if found.documents else "")
        return documents

    def _read(
        self, urls: list[str], locale: str, seconds: tuple[float, float]
    ) -> Generator[Event, None, list[Document | Unreadable]]:
        yield events.Status("reading", len(urls))
        sites = SiteFilter(never=self._sites.never)
        pages = self._services.pages.read_all(urls, locale, sites, *seconds)
        self._question.mark("pages")
        for url, page in zip(urls, pages, strict=True):
            if sites.allows(url) and may_open(url, self._services.settings.allow_hosts):
                yield events.Page(url, isinstance(page, Document))
        return pages

    def _with_pages(
        self, results: list[Document], locale: str, need: Need
    ) -> Generator[Event, None, list[Document]]:
        """A page that cannot be read keeps its snippet."""
        seconds = THOROUGH_SECONDS if need.thorough else QUICK_SECONDS
        pages = yield from self._read([result.url for result in results], locale, seconds)
        return [
            replace(result, blocks=page.blocks, published=result.published or page.published)
            if isinstance(page, Document)
            else result
            for result, page in zip(results, pages, strict=True)
        ]

    def _read_links(self, links: Sequence[str]) -> Generator[Event, None, list[Document]]:
        question = self._question
        urls = [upgraded(link, self._services.settings.allow_hosts) for link in links[:MAX_LINKS]]
        if len(links) > MAX_LINKS:
            yield question.notice(Problem("too_many_links", limit=MAX_LINKS))
        pages = yield from self._read(urls, question.language, LINK_SECONDS)
        documents, problems = [], []
        for url, page in zip(urls, pages, strict=True):
            if isinstance(page, Document):
                documents.append(replace(page, title=page.title or host_of(url)))
            else:
                problems.append(Problem("page_unreadable", str(page), url=url[:100]))
        last = None if documents else problems.pop()
        yield from map(question.notice, problems)
        if last:
            raise last
        return documents

    def _present(self, chosen: list[Ranked], need: Need) -> Generator[Event, None, list[Source]]:
        self._question.mark("evidence")
        sources = self._numbering.grouped(with_titles(chosen, need))
        yield events.Sources(sorted(sources, key=lambda source: source.n))
        if quote := quotation(chosen, need):
            yield events.Quote(quote.text, self._numbering.source(quote.document).n)
        return sources
