"""What the house knows, at once; then what the web adds to it."""

import gevent.event

from sowa.domain import events
from sowa.flows.gathering import Gathering
from sowa.flows.side_by_side import Steps, side_by_side
from sowa.messages import Problem, message
from sowa.phrase.approval import outgoing_query
from sowa.phrase.query import is_own_query
from sowa.retrieve.selection import Evidence
from sowa.understand.decision import should_search, should_search_beside
from sowa.write.writer import Part, Writing


class LocalFirst:
    def __init__(self, gathering: Gathering, own: Evidence | None) -> None:
        """Without `own` evidence, the first part is the model's own knowledge."""
        self._gathering = gathering
        self._own = own
        self._web: Evidence | None = None
        self._failure: Problem | None = None
        self._has_begun = gevent.event.Event()
        self._is_written = gevent.event.Event()

    def run(self) -> Steps:
        yield from side_by_side([self.first_part(), self._search()])
        if self._web:
            yield from self._addendum(self._web)
        elif self._failure:
            raise self._failure

    def first_part(self) -> Steps:
        gathering = self._gathering
        try:
            with Writing(gathering, Part(origin="local")) as writing:
                sources = (yield from gathering.present(self._own)) if self._own else []
                for event in writing.write(sources, self._own.need if self._own else None):
                    if isinstance(event, events.Token):
                        self._has_begun.set()
                    yield event
        except Problem as problem:
            self._failure = problem
        finally:
            self._has_begun.set()
            self._is_written.set()

    def _search(self) -> Steps:
        gathering = self._gathering
        question, model = gathering.question, gathering.services.model
        if not is_own_query(question):
            # The model would write the phrase first, and keep the asker waiting.
            self._has_begun.wait()
        if not (should_search_beside(question) if self._own else should_search(question, model)):
            return
        try:
            if query := (yield from outgoing_query(question, model, self._own, self._is_written)):
                ranker = yield from gathering.ranker_for(query)
                self._web = yield from gathering.search(query, ranker)
        except Problem as problem:
            yield gathering.composition.shown()
            yield question.notice(problem)

    def _addendum(self, web: Evidence) -> Steps:
        gathering = self._gathering
        question, composition = gathering.question, gathering.composition
        said, own = composition.draft.answer, composition.sources
        sources = yield from gathering.present(web, quote=False)
        heading = f"---\n\n### {message('from_the_web', question.language)}" if said else ""
        # The model is not shown the first part, which it would only say again.
        if self._own:
            question = question.about(
                message("sources_on", question.language, phrase=web.need.topic)
            )
        with Writing(gathering, Part(heading, said=said, also_backed_by=own), question) as writing:
            yield from writing.write(sources, web.need)
        if composition.draft.answer == said:
            yield question.notice(Problem("nothing_new"))
