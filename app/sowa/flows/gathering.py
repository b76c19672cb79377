"""Steps 3 to 5: search, read and select."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

from sowa.domain import events
from sowa.domain.addresses import host_of, may_open, upgraded
from sowa.domain.document import Document, Unreadable
from sowa.domain.events import Event
from sowa.domain.question import Question
from sowa.domain.sites import SiteFilter
from sowa.domain.sources import Source
from sowa.locales import language_of
from sowa.messages import Problem, message
from sowa.model.in_browser import EVIDENCE_CHARACTERS
from sowa.outbound.search.searxng import Query, without_sites
from sowa.phrase.place import lacks_place
from sowa.retrieve.budget import Need, is_broad, need_of
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.selection import Evidence, quotation, select, settle, with_titles
from sowa.runs.services import Services
from sowa.write.composition import Composition
from sowa.write.conversation import room_for_evidence
from sowa.write.related import questions_in

# The deadline for all pages, and how long the slowest are waited for once most are in.
QUICK_SECONDS, THOROUGH_SECONDS, LINK_SECONDS = (3, 0.3), (8, 3), (20, 20)
MAX_LINKS = 3
SNIPPET_SHORTLIST = 8


class Gathering:
    """The evidence for one question. Finding none raises a Problem."""

    def __init__(self, services: Services, question: Question, composition: Composition) -> None:
        self.services = services
        self.question = question
        self.composition = composition
        self.compute = services.ranking.compute
        never = services.blocked.sites.union(question.ask.without_sites)
        self._sites = SiteFilter(question.ask.sites, never)

    def ranker(
        self, topic: str, language: str = "", broad: bool | None = None, **changes: Any
    ) -> Ranker:
        """`changes` are to its Need."""
        model, question = self.services.model, self.question
        if broad is None:
            broad = is_broad(topic) or is_broad(question.own_words)
        thorough = question.ask.depth != "quick"
        room = EVIDENCE_CHARACTERS if question.ask.writer == "device" else room_for_evidence(model)
        need = need_of(topic, broad, thorough, model.speed, room)
        language, reranker = language or question.language, self.services.ranking.reranker
        return Ranker(replace(need, **changes), language, question.today, reranker)

    def ranker_for(self, query: Query) -> Generator[Event, None, Ranker]:
        topic = without_sites(query.text)
        if nowhere := lacks_place(topic, self.question.language):
            yield self.question.notice(Problem("place_unknown"))
        return self.ranker(topic, language_of(query.locale), nowhere=nowhere)

    def search(
        self, query: Query, ranker: Ranker, cards: bool = True
    ) -> Generator[Event, None, Evidence]:
        need, found = ranker.need, (yield from self._results(query))
        documents = self.compute(lambda: ranker.likely_sources(found))
        best, rest = documents[: need.pages], documents[need.pages :]
        if cards and (related := [d for d in best if ranker.coverage(d.title, *d.snippets)]):
            yield self.composition.shown(related)
        evidence = self._from_snippets(ranker, documents)
        if not evidence:
            documents = (yield from self._with_pages(best, query.locale, need)) + rest
            evidence = self.choose(ranker, documents)
        if not evidence:
            raise Problem("no_results", "nothing_relevant")
        self.composition.leads += questions_in(documents)
        return evidence

    def choose(self, ranker: Ranker, documents: list[Document]) -> Evidence | None:
        need = ranker.need
        chosen = self.compute(lambda: select(ranker.rank(documents, need.shortlist), need))
        return Evidence(need, chosen) if chosen else None

    def present(
        self, evidence: Evidence, quote: bool = True
    ) -> Generator[Event, None, list[Source]]:
        self.question.mark("evidence")
        sources = self.composition.cite(with_titles(evidence.chosen, evidence.need))
        yield self.composition.shown()
        if quote and (best := quotation(evidence.chosen, evidence.need)):
            yield events.Quote(best.text, self.composition.numbering.source(best.document).n)
        return sources

    def _from_snippets(self, ranker: Ranker, results: list[Document]) -> Evidence | None:
        """Only the reranker can tell that a snippet is enough."""
        if not (ranker.need.is_frugal and self.services.ranking.reranker):
            return None
        chosen = self.compute(lambda: settle(ranker.rank(results, SNIPPET_SHORTLIST), ranker.need))
        return Evidence(ranker.need, chosen) if chosen else None

    def _results(self, query: Query) -> Generator[Event, None, list[Document]]:
        self.services.search.check_quota(query, client := self.question.caller.client)
        yield events.Query(query.text, query.locale, query.time_range)
        yield events.Status("searching")
        found = self.services.search.find(query, client, remember=not self.question.is_temporary)
        self.question.mark("search")
        self.composition.leads += found.suggestions
        language = self.question.page_language
        for problem in found.passed_over:
            key = "fell_back" if found.provider else "fell_back_to_keyless"
            instead = message(key, language, provider=found.provider)
            yield events.Notice(problem.code, f"{problem.message(language)} {instead}")
        if found.widened and found.documents and self.question.ask.time_range:
            yield self.question.notice(Problem("time_range_dropped"))
        documents = [result for result in found.documents if self._sites.allows(result.url)]
        if not documents:
            raise Problem("no_results", "all_filtered" if found.documents else "")
        return documents

    def _read(
        self, urls: list[str], locale: str, seconds: tuple[float, float]
    ) -> Generator[Event, None, list[Document | Unreadable]]:
        yield events.Status("reading", len(urls))
        sites = SiteFilter(never=self._sites.never)
        pages = self.services.pages.read_all(urls, locale, sites, *seconds)
        self.question.mark("pages")
        for url, page in zip(urls, pages, strict=True):
            if sites.allows(url) and may_open(url, self.services.settings.allow_hosts):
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

    def read_links(self, links: Sequence[str]) -> Generator[Event, None, list[Document]]:
        question = self.question
        urls = [upgraded(link, self.services.settings.allow_hosts) for link in links[:MAX_LINKS]]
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
