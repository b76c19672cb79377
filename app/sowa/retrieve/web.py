"""Evidence from a search: its snippets if they are enough, else its best pages."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, replace

from sowa.domain.document import Document
from sowa.domain.events import Event, Query
from sowa.domain.evidence import Budget, Evidence
from sowa.locales import language_of
from sowa.messages import Problem
from sowa.outbound.gate import Gate
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.retriever import Retriever, choose, choose_snippets
from sowa.retrieve.selection import seems_not_to_answer
from sowa.retrieve.subject import YEAR, Subject, respelled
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
        language = language_of(query.locale)
        found = yield from self.gate.search(query)
        topic = compute(lambda: respelled(budget.topic, language, found.documents))
        budget = replace(budget, topic=topic)
        ranker = self.retriever.ranker(budget, language)
        subject = compute(lambda: Subject(budget, language))
        fitting, others = compute(lambda: _likeliest_first(ranker, subject, found.documents))
        documents = fitting + others
        best, rest = documents[: budget.pages], documents[budget.pages :]
        if cards and (related := [d for d in best if ranker.coverage(d.title, *d.snippets)]):
            yield cards(related)
        evidence = choose_snippets(ranker, fitting)
        if not evidence:
            documents = (yield from self._with_pages(best, query.locale, budget)) + rest
            evidence = yield from self._on_subject(ranker, subject, documents)
        return replace(evidence, leads=[*found.suggestions, *_questions_in(documents)])

    def _on_subject(
        self, ranker: Ranker, subject: Subject, documents: list[Document]
    ) -> Generator[Event, None, Evidence]:
        """Another year's figure will do, if the asker is told. Another drug's will not."""
        mismatches = compute(
            lambda: {document: subject.mismatch(document) for document in documents}
        )
        if evidence := choose(ranker, [d for d in documents if not mismatches[d]]):
            if not seems_not_to_answer(evidence):
                return evidence
            yield self.retriever.question.notice(Problem("not_answered"))
            return _doubted(evidence)
        evidence = choose(ranker, [document for document in documents if mismatches[document]])
        if not (evidence and (mismatch := mismatches[evidence.chosen[0].passage.document])):
            raise Problem("no_results", "nothing_relevant")
        names = {"asked": mismatch.asked, "found": mismatch.found}
        if mismatch.kind != YEAR:
            raise Problem("no_results", "about_another", **names)
        yield self.retriever.question.notice(Problem("other_subject", "about_another", **names))
        return _doubted(evidence)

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


def _doubted(evidence: Evidence) -> Evidence:
    """It is neither quoted, nor is anything shown as supported by it."""
    return replace(evidence, is_sure=False, budget=replace(evidence.budget, is_doubtful=True))


def _likeliest_first(
    ranker: Ranker, subject: Subject, results: list[Document]
) -> tuple[list[Document], list[Document]]:
    """Those that are about the subject, and those that are about another."""
    priors = ranker.priors.of_sources(results)
    ordered = sorted(results, key=lambda result: -priors[result])
    others = [result for result in ordered if subject.mismatch(result)]
    return [result for result in ordered if result not in others], others


def _questions_in(documents: Iterable[Document]) -> Iterator[str]:
    """Titles and headings that ask something."""
    for document in documents:
        headings = [block.text for block in document.blocks[:300] if block.kind == "heading"]
        for heading in [document.title, *headings]:
            if "?" in heading:
                yield from (s.strip() for s in split_sentences(heading) if s.strip().endswith("?"))
