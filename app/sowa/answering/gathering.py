"""Steps 3 to 5: search, read and select."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from sowa.answering import events
from sowa.answering.events import Event
from sowa.answering.own_words import LINK
from sowa.answering.question import Question
from sowa.evidence.need import Need
from sowa.evidence.passages import as_sections
from sowa.evidence.ranking import Ranked, Ranker
from sowa.evidence.selection import quotation, select
from sowa.evidence.sources import Numbering, Source
from sowa.locales import language_of
from sowa.messages import Problem, message
from sowa.pages.addresses import host_of, may_open, without_tracking
from sowa.pages.document import Document
from sowa.search.searxng import Query
from sowa.services import Services
from sowa.text.cues import has_cue

PAGES_SECONDS, THOROUGH_PAGES_SECONDS, LINK_SECONDS = 3, 8, 20
# How long the slowest pages are waited for, once most are in.
GRACE_SECONDS, THOROUGH_GRACE_SECONDS = 0.3, 3
MAX_LINKS = 3


class Gathering:
    """The evidence for one question."""

    def __init__(self, services: Services, question: Question, need: Need) -> None:
        self._services = services
        self._question = question
        self._need = need
        self._numbering = Numbering()
        self.searched = False

    def from_search(self, query: Query, topic: str) -> Generator[Event, None, list[Source]]:
        """`topic` is what passages are ranked against. Raises a Problem if nothing is of use."""
        documents = yield from self._search(query)
        ranker = self._ranker(topic, language_of(query.locale))
        documents = self._services.ranking.compute(lambda: ranker.likely_sources(documents))
        best = documents[: self._need.pages]
        if related := [d for d in best if ranker.coverage(d.title, *d.snippets)]:
            yield events.Sources([self._numbering.source(document) for document in related])
        yield events.Status("reading", len(best))
        documents = self._with_pages(best, query.locale) + documents[len(best) :]
        self._question.mark("pages")
        chosen = self._choose(ranker, documents)
        if not chosen:
            raise Problem("no_results", "nothing_relevant")
        return (yield from self._present(chosen))

    def from_links(self, links: Sequence[str]) -> Generator[Event, None, list[Source]]:
        documents = yield from self._read_links(links)
        self._question.mark("pages")
        topic = LINK.sub("", self._question.own_words)
        ranker = self._ranker(topic, self._question.language)
        asks_something = ranker.wanted and not has_cue(topic, "summary")
        if asks_something and (chosen := self._choose(ranker, documents)):
            return (yield from self._present(chosen))
        sources = [self._opening(document, len(documents)) for document in documents]
        yield events.Sources(sources)
        return sources

    def _search(self, query: Query) -> Generator[Event, None, list[Document]]:
        self._services.search.check_quota(query)
        yield events.Query(query.text, query.locale)
        yield events.Status("searching")
        found = self._services.search.find(query)
        self.searched = True
        self._question.mark("search")
        language = self._question.language
        for problem in found.passed_over:
            key = "fell_back" if found.provider else "fell_back_to_keyless"
            instead = message(key, language, provider=found.provider)
            yield events.Notice(problem.code, f"{problem.message(language)} {instead}")
        if not found.documents:
            raise Problem("no_results")
        return found.documents

    def _with_pages(self, results: list[Document], locale: str) -> list[Document]:
        """A page that cannot be read keeps its snippet."""
        thorough = self._need.thorough
        pages = self._services.pages.read_all(
            [result.url for result in results],
            locale,
            THOROUGH_PAGES_SECONDS if thorough else PAGES_SECONDS,
            THOROUGH_GRACE_SECONDS if thorough else GRACE_SECONDS,
        )
        return [
            replace(result, blocks=page.blocks, published=result.published or page.published)
            if isinstance(page, Document)
            else result
            for result, page in zip(results, pages, strict=True)
        ]

    def _read_links(self, links: Sequence[str]) -> Generator[Event, None, list[Document]]:
        urls = [self._securely(link) for link in links[:MAX_LINKS]]
        if len(links) > MAX_LINKS:
            yield self._question.notice(Problem("too_many_links", limit=MAX_LINKS))
        yield events.Status("reading", len(urls))
        language = self._question.language
        pages = self._services.pages.read_all(urls, language, LINK_SECONDS, LINK_SECONDS)
        documents = []
        for url, page in zip(urls, pages, strict=True):
            if isinstance(page, Document):
                documents.append(replace(page, title=page.title or host_of(url)))
            else:
                yield self._question.notice(Problem("page_unreadable", str(page), url=url[:100]))
        return documents

    def _securely(self, link: str) -> str:
        """People type http:// out of habit; nearly every such site serves HTTPS too."""
        allowed = self._services.settings.allow_hosts
        url = link if may_open(link, allowed) else "https://" + link.partition("://")[2]
        return without_tracking(url) if may_open(url, allowed) else link

    def _ranker(self, topic: str, language: str) -> Ranker:
        reranker = self._services.ranking.reranker
        return Ranker(topic, language, self._need, self._question.today, reranker)

    def _choose(self, ranker: Ranker, documents: list[Document]) -> list[Ranked]:
        need = self._need
        return self._services.ranking.compute(
            lambda: select(ranker.rank(documents, need.shortlist), need)
        )

    def _present(self, chosen: list[Ranked]) -> Generator[Event, None, list[Source]]:
        self._question.mark("evidence")
        sources = self._numbering.grouped(entry.passage for entry in chosen)
        yield events.Sources(sorted(sources, key=lambda source: source.n))
        if quote := quotation(chosen, self._need):
            yield events.Quote(quote.text, self._numbering.source(quote.document).n)
        return sources

    def _opening(self, document: Document, shares: int) -> Source:
        """With no question to rank by, a page's beginning says most about it."""
        room, texts = self._need.characters // shares, []
        for passage in self._services.ranking.compute(lambda: as_sections(document)):
            if room <= 0:
                break
            texts.append(passage.text)
            room -= len(passage.text)
        return self._numbering.source(document, texts)
