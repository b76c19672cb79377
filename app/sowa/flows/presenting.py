"""Shows the evidence before the model has written a word."""

from collections.abc import Generator

from sowa.domain.events import Event, Quote
from sowa.domain.evidence import Evidence
from sowa.domain.sources import Source
from sowa.retrieve.selection import quotation, with_titles
from sowa.write.writer import Writer


def present(
    evidence: Evidence, writer: Writer, quote: bool = True
) -> Generator[Event, None, list[Source]]:
    """Gives the evidence as numbered sources."""
    composition = writer.composition
    writer.question.mark("evidence")
    composition.leads += evidence.leads
    sources = composition.cite(with_titles(evidence.chosen, evidence.budget))
    yield composition.shown()
    if quote and (best := quotation(evidence.chosen, evidence.budget)):
        yield Quote(best.text, composition.numbering.source(best.document).n)
    return sources
