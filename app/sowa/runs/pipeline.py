"""A question's way, as one generator of events. Every interface consumes it."""

from collections.abc import Sequence

from sowa.domain import events
from sowa.domain.events import Stopped
from sowa.domain.question import Question
from sowa.domain.sources import Source
from sowa.flows.gathering import Gathering
from sowa.flows.local_first import LocalFirst
from sowa.flows.research.report import Research
from sowa.flows.side_by_side import Steps
from sowa.flows.summary import summarise
from sowa.messages import Problem
from sowa.phrase.approval import outgoing_query
from sowa.retrieve.own_documents import OwnDocuments
from sowa.runs.services import Services
from sowa.text.cues import has_cue
from sowa.understand.decision import should_search
from sowa.understand.follow_up import links_meant
from sowa.understand.own_words import LINK
from sowa.write.composition import Composition
from sowa.write.related import related
from sowa.write.writer import Writing


def answer(services: Services, question: Question) -> Steps:
    """Ends in `Done`, or raises the Problem that left nothing to say."""
    composition, stopped = Composition(), False
    try:
        yield from _compose(Gathering(services, question, composition))
    except Stopped:
        stopped = True
    question.mark("done")
    # An offered question is its own search phrase, so it must take no name from a document.
    is_private = question.knows_own_documents or any(s.is_own for s in composition.sources)
    yield events.Done(
        chat_id=question.chat_id,
        answer=composition.draft.answer,
        searched="search" in question.timings,
        sources=composition.sources,
        sentences=composition.draft.sentences,
        timings=question.timings,
        related=related(
            question, composition.leads, [] if is_private else composition.draft.sentences
        ),
        stopped=stopped,
        usage=composition.usage,
    )


def _compose(gathering: Gathering) -> Steps:
    services, question = gathering.services, gathering.question
    if links := links_meant(question):
        return (yield from _from_links(gathering, links))
    own = OwnDocuments(gathering)
    evidence = None if own.asks_for_summary else own.evidence()
    if not evidence and (files := own.to_summarise()):
        return (yield from summarise(gathering, files))
    if question.ask.depth == "research" and question.ask.search != "never":
        if evidence:
            yield from LocalFirst(gathering, evidence).first_part()
        yield from _or_from_memory(gathering, Research(gathering, evidence).run())
    elif evidence or services.settings.local_first:
        yield from LocalFirst(gathering, evidence).run()
    else:
        yield from _or_from_memory(gathering, _from_search(gathering))


def _from_search(gathering: Gathering) -> Steps:
    question, model = gathering.question, gathering.services.model
    with Writing(gathering) as writing:
        if question.ask.search != "never":
            yield events.Status("deciding")
        wanted = should_search(question, model)
        question.mark("decision")
        sources: list[Source] = []
        if wanted and (query := (yield from outgoing_query(question, model))):
            ranker = yield from gathering.ranker_for(query)
            writing.expect_sources(ranker.need)
            sources = yield from gathering.present((yield from gathering.search(query, ranker)))
        yield from writing.write(sources)


def _from_links(gathering: Gathering, links: Sequence[str]) -> Steps:
    def steps() -> Steps:
        topic = LINK.sub("", gathering.question.own_words)
        ranker = gathering.ranker(topic, broad=True)
        asks_something = ranker.wanted and not has_cue(topic, "summary")
        with Writing(gathering) as writing:
            if asks_something:
                writing.expect_sources(ranker.need)
            pages = yield from gathering.read_links(links)
            if asks_something and (evidence := gathering.choose(ranker, pages)):
                return (yield from writing.write((yield from gathering.present(evidence))))
        yield from summarise(gathering, [[page] for page in pages])

    return _or_from_memory(gathering, steps())


def _or_from_memory(gathering: Gathering, steps: Steps) -> Steps:
    """If no evidence can be had, the model answers alone, and the asker is told why."""
    question, composition = gathering.question, gathering.composition
    try:
        return (yield from steps)
    except Problem as problem:
        if problem.code.startswith("model_"):
            raise
        yield composition.shown()
        yield question.notice(problem)
    if composition.draft.answer:
        return
    try:
        with Writing(gathering) as writing:
            yield from writing.write([])
    except Problem as problem:
        cause = problem.message(question.page_language)
        raise Problem(problem.code, "nothing_works", cause=cause) from None
    yield question.notice(Problem("unsourced"))
