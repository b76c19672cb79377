"""A question's way, as one generator of events. Every interface consumes it."""

from sowa.check.checker import Checker
from sowa.domain import events
from sowa.domain.events import Steps, Stopped
from sowa.domain.question import Question
from sowa.flows.chat import from_memory, or_from_memory
from sowa.flows.sources import from_sources
from sowa.history.attachments import attached_to
from sowa.model.answering import AnswerModel, ServerModel
from sowa.model.in_browser import BrowserModel
from sowa.outbound.gate import Record
from sowa.outbound.privacy.screen import Screen
from sowa.phrase.phrases import Phrases
from sowa.retrieve.files import Files
from sowa.retrieve.retriever import Retriever
from sowa.retrieve.web import Web
from sowa.runs.services import Services
from sowa.threads import aside
from sowa.understand.intent import understand
from sowa.write.composition import Composition
from sowa.write.conversation import room_for_evidence
from sowa.write.related import related
from sowa.write.writer import Writer


def answer(services: Services, question: Question, record: Record) -> Steps:
    """Ends in `Done`, or raises the Problem that left nothing to say."""
    composition, stopped = Composition(), False
    try:
        yield from _compose(services, question, composition, record)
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


def _compose(
    services: Services, question: Question, composition: Composition, record: Record
) -> Steps:
    """Understands the message, makes the steps for it, and hands them to its flow."""
    attached = attached_to(services.chats_of(question.chat_id).database, question.chat_id)
    files = Files(question, attached, services.library.index, services.small.encoder.model)
    yield events.Status("deciding")
    intent = understand(
        question, services.small.encoder.model, services.model, files.attached, files.library
    )
    question.mark("decision")
    yield intent

    reranker, model = services.small.reranker.model, _answer_model(services, question)
    writer = Writer(
        question, model, Checker(intent, reranker, services.small.entailment.model), composition
    )
    if intent.needs_no_sources:
        return (yield from from_memory(writer))
    screen = aside(lambda: Screen(question, intent))
    gate = services.outside.gate(question, screen, record)
    retriever = Retriever(
        question,
        intent,
        reranker,
        services.small.extractor.model,
        services.model.speed,
        room_for_evidence(model),
    )
    phrases = Phrases(question, intent, screen, services.model, services.small.encoder.model)
    web = Web(gate, retriever)
    flow = from_sources(files, phrases, web, writer, memory_first=services.settings.local_first)
    yield from or_from_memory(flow, writer)


def _answer_model(services: Services, question: Question) -> AnswerModel:
    if question.ask.writer == "device":
        return BrowserModel(question.replies.words)
    return ServerModel(services.model)
