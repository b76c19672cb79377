"""An answer from the pages that the asker linked to."""

from collections.abc import Sequence

from sowa.domain.events import Steps
from sowa.flows.presenting import present
from sowa.flows.summary import summarise
from sowa.outbound.gate import Gate
from sowa.retrieve.retriever import Retriever, choose
from sowa.text.cues import has_cue
from sowa.understand.own_words import LINK
from sowa.write.writer import Writer


def from_links(links: Sequence[str], gate: Gate, retriever: Retriever, writer: Writer) -> Steps:
    topic = LINK.sub("", writer.question.own_words)
    ranker = retriever.ranker(retriever.budget(topic, broad=True))
    asks_something = ranker.wanted and not has_cue(topic, "summary")
    with writer.begin() as writing:
        if asks_something:
            writing.read_ahead(ranker.budget)
        pages = yield from gate.read_links(links)
        if asks_something and (evidence := choose(ranker, pages)):
            sources = yield from present(evidence, writer)
            return (yield from writing.write(sources, evidence.budget))
    yield from summarise([[page] for page in pages], retriever, writer)
