"""Evidence from a search: its snippets if they are enough, else its best pages."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, replace

from sowa.domain.document import Document
from sowa.domain.events import Event, Query
from sowa.domain.evidence import Budget, Evidence
from sowa.locales import language_of
from sowa.messages import Problem
from sowa.outbound.gate import Gate
from sowa.retrieve.retriever import Retriever, choose, choose_snippets
from sowa.text.sentences import split_sentences
from sowa.threads import compute

# The deadline for all pages, and how long the slowest are waited for once most are in.
QUICK_SECONDS, THOROUGH_SECONDS = (3, 0.3), (8, 3)
Cards = Callable[[list[Document]], Event]


@dataclass(frozen=True)
class Web:
    gate: Gate
    retriever: Retriever

    def evidence(
        self, query: Query, budget: Budget, cards: Cards | None = None
    ) -> Generator[Event, None, Evidence]:
        """Raises a Problem if there is none. `cards` makes the event that shows likely results."""
        ranker = self.retriever.ranker(budget, language_of(query.locale))
        found = yield from self.gate.search(query)
        documents = compute(lambda: ranker.likely_sources(found.documents))
        best, rest = documents[: budget.pages], documents[budget.pages :]
        if cards and (related := [d for d in best if ranker.coverage(d.title, *d.snippets)]):
            yield cards(related)
        evidence = choose_snippets(ranker, documents)
        if not evidence:
            documents = (yield from self._with_pages(best, query.locale, budget)) + rest
            evidence = choose(ranker, documents)
        if not evidence:
            raise Problem("no_results", "nothing_relevant")
        return replace(evidence, leads=[*found.suggestions, *_questions_in(documents)])

    def _with_pages(
        self, results: list[Document], locale: str, budget: Budget
    ) -> Generator[Event, None, list[Document]]:
        """A page that cannot be read keeps its snippet."""
        seconds = THOROUGH_SECONDS if budget.thorough else QUICK_SECONDS
        pages = yield from self.gate.read([result.url for result in results], locale, *seconds)
        return [
            replace(result, blocks=page.blocks, published=result.published or page.published)
            if isinstance(page, Document)
            else result
            for result, page in zip(results, pages, strict=True)
        ]


def _questions_in(documents: Iterable[Document]) -> Iterator[str]:
    """Titles and headings that ask something."""
    for document in documents:
        headings = [block.text for block in document.blocks[:300] if block.kind == "heading"]
        for heading in [document.title, *headings]:
            if "?" in heading:
                yield from (s.strip() for s in split_sentences(heading) if s.strip().endswith("?"))
