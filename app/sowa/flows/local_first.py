"""What the house knows, at once; then what the web adds to it."""

from collections.abc import Sequence

import gevent.event

from sowa.domain import events
from sowa.domain.document import Document
from sowa.domain.events import Steps
from sowa.domain.evidence import Evidence
from sowa.flows.presenting import present
from sowa.flows.side_by_side import side_by_side
from sowa.flows.web import budget_of
from sowa.messages import Problem, message
from sowa.phrase.phrases import Phrases
from sowa.retrieve.web import Web
from sowa.write.writer import Section, Writer


def from_own(own: Evidence, writer: Writer) -> Steps:
    sources = yield from present(own, writer)
    yield from writer.write(sources, own.budget)


class LocalFirst:
    """The search runs while the first section is being written."""

    def __init__(self, own: Evidence | None, phrases: Phrases, web: Web, writer: Writer) -> None:
        self._own = own
        self._phrases = phrases
        self._web = web
        self._writer = writer
        self._found: Evidence | None = None
        self._failure: Problem | None = None
        self._has_begun = gevent.event.Event()
        self._is_written = gevent.event.Event()

    def run(self, first: Steps, pages: Sequence[Document] = ()) -> Steps:
        """`first` writes the first section. `pages` are those of typed links."""
        yield from side_by_side([self._first_section(first), self._search(pages)])
        if self._found:
            yield from self._addendum(self._found)
        elif self._failure:
            raise self._failure

    def _first_section(self, first: Steps) -> Steps:
        try:
            for event in first:
                if isinstance(event, events.Token):
                    self._has_begun.set()
                yield event
        except Problem as problem:
            self._failure = problem
        finally:
            self._has_begun.set()
            self._is_written.set()

    def _search(self, pages: Sequence[Document]) -> Steps:
        question, composition = self._writer.question, self._writer.composition
        if not self._phrases.needs_no_model:
            # The model would write the phrase first, and keep the asker waiting.
            self._has_begun.wait()
        try:
            if query := (yield from self._phrases.query(self._own, pages, self._is_written)):
                budget = yield from budget_of(query, self._web.retriever)
                self._found = yield from self._web.evidence(query, budget, composition.shown)
        except Problem as problem:
            yield composition.shown()
            yield question.notice(problem)

    def _addendum(self, found: Evidence) -> Steps:
        question, composition = self._writer.question, self._writer.composition
        said, own = composition.draft.answer, composition.sources
        sources = yield from present(found, self._writer, quote=False)
        heading = f"---\n\n### {message('from_the_web', question.language)}" if said else ""
        # The model is not shown the first section, which it would only say again.
        if own:
            question = question.about(
                message("sources_on", question.language, phrase=found.budget.topic)
            )
        section = Section(heading, question, said=said, also_backed_by=own)
        yield from self._writer.write(sources, found.budget, section)
        if composition.draft.answer == said:
            yield question.notice(Problem("nothing_new"))
