"""A question's way, as one generator of events. Every interface consumes it."""

from collections.abc import Generator

from sowa.answering import events
from sowa.answering.decision import should_search
from sowa.answering.events import Draft, Event
from sowa.answering.follow_up import links_meant
from sowa.answering.gathering import Gathering
from sowa.answering.place import lacks_place
from sowa.answering.query import is_own_query, write_query
from sowa.answering.question import Question
from sowa.answering.related import related
from sowa.answering.writing import Writing, by_quoting
from sowa.evidence.sources import Source
from sowa.messages import Problem, message
from sowa.services import Services


def answer(services: Services, question: Question) -> Generator[Event, None, None]:
    """Ends in `Done`, or raises the Problem that left nothing to say."""
    with Writing(services, question) as writing:
        gathering = Gathering(services, question, writing)
        try:
            sources = yield from _gather(services, question, gathering)
            failed = False
        except Problem as problem:
            sources, failed = [], True
            yield events.Sources([])
            yield question.notice(problem)
        draft = yield from _write(question, writing, sources, failed)
    question.mark("done")
    yield events.Done(
        chat_id=question.chat_id,
        answer=draft.answer,
        searched=gathering.searched,
        sources=sorted(sources, key=lambda source: source.n),
        sentences=draft.sentences,
        timings=question.timings,
        related=related(question, gathering.leads, draft.sentences),
    )


def _gather(
    services: Services, question: Question, gathering: Gathering
) -> Generator[Event, None, list[Source]]:
    if question.ask.search == "never":
        return []
    if not question.ask.phrase and (links := links_meant(question)):
        return (yield from gathering.from_links(links))
    yield events.Status("deciding")
    wanted = should_search(question, services.model)
    question.mark("decision")
    if not wanted:
        return []
    if not is_own_query(question):
        yield events.Status("query")
    query = write_query(question, services.model)
    question.mark("query")
    if nowhere := lacks_place(query.text, question.language):
        yield question.notice(Problem("place_unknown"))
    return (yield from gathering.from_search(query, nowhere))


def _write(
    question: Question, writing: Writing, sources: list[Source], search_failed: bool
) -> Generator[Event, None, Draft]:
    try:
        draft = yield from writing.by_model(sources)
    except Problem as problem:
        cause = problem.message(question.page_language)
        if sources:
            yield events.Notice(
                problem.code, f"{cause} {message('quoting', question.page_language)}"
            )
            return by_quoting(sources)
        if search_failed:
            raise Problem(problem.code, "nothing_works", cause=cause) from None
        raise
    if search_failed:
        yield question.notice(Problem("unsourced"))
    return draft
