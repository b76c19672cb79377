"""Shows the evidence before the model has written a word."""

from collections.abc import Generator, Iterator
from datetime import timedelta

from sowa.check.disagreements import disagreements
from sowa.domain.events import Event, Quote
from sowa.domain.evidence import Evidence
from sowa.domain.sources import Source
from sowa.messages import Problem
from sowa.retrieve.selection import quotation, with_titles
from sowa.text.dates import written
from sowa.text.numbers import numbers_in
from sowa.write.writer import Writer

# From what age the asker is told a source's date: for figures of the day, and for what changes.
OLD_FIGURES, OLD_FACT = timedelta(2), timedelta(300)


def present(
    evidence: Evidence, writer: Writer, quote: bool = True
) -> Generator[Event, None, list[Source]]:
    """Gives the evidence as numbered sources."""
    composition, best = writer.composition, evidence.chosen[0]
    writer.question.mark("evidence")
    composition.leads += evidence.leads
    sources = composition.cite(with_titles(evidence.chosen, evidence.budget))
    yield composition.shown()
    if quote and evidence.is_sure:
        text, words = quotation(best).text, best.answer.text if best.answer else ""
        yield Quote(text, sources[0].n, words if words in text else "")
    yield from map(writer.question.notice, _cautions(evidence, writer))
    return sources


def _cautions(evidence: Evidence, writer: Writer) -> Iterator[Problem]:
    """Code says these. Told to, a small model writes "The figures are for today" and no more."""
    question, budget, best = writer.question, evidence.budget, evidence.chosen[0]
    day, age = best.passage.document.published, OLD_FIGURES if budget.figures else OLD_FACT
    units = (number.unit for number in numbers_in(best.passage.text, question.language))
    can_change = budget.timely or any(unit and unit.family == "money" for unit in units)
    if can_change and day and question.today - day > age:
        yield Problem("old_source", day=written(day, question.page_language))
    pairs = [] if budget.broad else disagreements(evidence.chosen, question.language)
    for pair in [pair for pair in pairs if best in pair][:1]:
        one, other = (writer.composition.numbering.source(e.passage.document).n for e in pair)
        yield Problem("sources_differ", one=one, other=other)
