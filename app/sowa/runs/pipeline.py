"""A question's way, as one generator of events. Every interface consumes it."""

from sowa.check.checker import Checker
from sowa.domain import events
from sowa.domain.events import Steps, Stopped
from sowa.domain.question import Question
from sowa.flows.chat import from_memory, or_from_memory
from sowa.flows.links import from_links
from sowa.flows.local_first import LocalFirst, from_own
from sowa.flows.research.report import Research
from sowa.flows.summary import summarise
from sowa.flows.web import from_web
from sowa.history.attachments import attached_to
from sowa.model.answering import AnswerModel, ServerModel
from sowa.model.in_browser import BrowserModel
from sowa.outbound.gate import Gate
from sowa.phrase.approval import Phrases
from sowa.retrieve.own_documents import OwnDocuments
from sowa.retrieve.retriever import Retriever
from sowa.retrieve.web import Web
from sowa.runs.services import Services
from sowa.understand.decision import should_search, should_search_beside
from sowa.understand.follow_up import links_meant
from sowa.write.composition import Composition
from sowa.write.conversation import room_for_evidence
from sowa.write.related import related
from sowa.write.writer import Writer


def answer(services: Services, question: Question) -> Steps:
    """Ends in `Done`, or raises the Problem that left nothing to say."""
    composition, stopped = Composition(), False
    try:
        yield from _compose(services, question, composition)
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


def _compose(services: Services, question: Question, composition: Composition) -> Steps:
    reranker, model = services.ranking.reranker, _answer_model(services, question)
    gate = Gate(question, services.search, services.pages, services.blocked.sites)
    retriever = Retriever(question, reranker, services.model.speed, room_for_evidence(model))
    phrases, web = Phrases(question, services.model), Web(gate, retriever)
    writer = Writer(question, model, Checker(reranker), composition)
    if links := links_meant(question):
        return (yield from or_from_memory(from_links(links, gate, retriever, writer), writer))
    attached = attached_to(services.chats_of(question.chat_id).database, question.chat_id)
    documents = OwnDocuments(retriever, services.library.index, attached)
    own = None if documents.asks_for_summary else documents.evidence()
    if not own and (files := documents.to_summarise()):
        yield from summarise(files, retriever, writer)
    elif question.ask.depth == "research" and question.ask.search != "never":
        if own:
            yield from from_own(own, writer)
        yield from or_from_memory(Research(own, phrases, web, writer).run(), writer)
    elif own:
        yield from LocalFirst(own, phrases, web, writer).run(lambda: should_search_beside(question))
    elif services.settings.local_first:
        flow = LocalFirst(None, phrases, web, writer)
        yield from flow.run(lambda: should_search(question, services.model))
    else:
        if question.ask.search != "never":
            yield events.Status("deciding")
        wanted = should_search(question, services.model)
        question.mark("decision")
        yield from (
            or_from_memory(from_web(phrases, web, writer), writer)
            if wanted
            else from_memory(writer)
        )


def _answer_model(services: Services, question: Question) -> AnswerModel:
    if question.ask.writer == "device":
        return BrowserModel(question.replies.words)
    return ServerModel(services.model)
