"""An answer from one search."""

from collections.abc import Generator
from dataclasses import replace

from sowa.domain.events import Event, Query, Steps
from sowa.domain.evidence import Budget
from sowa.flows.chat import from_memory
from sowa.flows.presenting import present
from sowa.messages import Problem
from sowa.phrase.phrases import Phrases
from sowa.retrieve.retriever import Retriever
from sowa.retrieve.web import Web
from sowa.text.search_syntax import without_sites
from sowa.write.writer import Writer


def from_web(phrases: Phrases, web: Web, writer: Writer) -> Steps:
    query = yield from phrases.query()
    if query is None:
        return (yield from from_memory(writer))
    budget = yield from budget_of(query, web.retriever)
    with writer.begin() as writing:
        writing.read_ahead(budget)
        evidence = yield from web.evidence(query, budget, cards=writer.composition.shown)
        sources = yield from present(evidence, writer)
        yield from writing.write(sources, evidence.budget)


def budget_of(query: Query, retriever: Retriever) -> Generator[Event, None, Budget]:
    topic, question = without_sites(query.text), retriever.question
    has_town = question.ask.home_town or question.ask.phrase
    if nowhere := retriever.intent.place == "home" and not has_town:
        yield question.notice(Problem("place_unknown"))
    return replace(retriever.budget(topic), nowhere=nowhere)
