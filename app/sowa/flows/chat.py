"""An answer without sources."""

from sowa.domain.events import Steps
from sowa.messages import Problem
from sowa.write.writer import Writer


def from_memory(writer: Writer) -> Steps:
    yield from writer.write([], None)


def or_from_memory(flow: Steps, writer: Writer) -> Steps:
    """If the flow finds no evidence, the model answers alone, and the asker is told why."""
    question, composition = writer.question, writer.composition
    try:
        return (yield from flow)
    except Problem as problem:
        if problem.code.startswith("model_"):
            raise
        yield composition.shown()
        yield question.notice(problem)
    if not composition.draft.answer:
        yield from labelled_from_memory(writer)


def labelled_from_memory(writer: Writer) -> Steps:
    """For a question that should have had sources."""
    question = writer.question
    try:
        yield from from_memory(writer)
    except Problem as problem:
        cause = problem.message(question.page_language)
        raise Problem(problem.code, "nothing_works", cause=cause) from None
    yield question.notice(Problem("unsourced"))
