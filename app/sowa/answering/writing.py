"""Step 6: the model's answer, streamed and checked as it comes; or quotations without it."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace

from sowa.answering import events
from sowa.answering.conversation import Conversation
from sowa.answering.events import Draft, Event, Sentence
from sowa.answering.question import Question
from sowa.checking.citations import Citations
from sowa.evidence.sources import Source
from sowa.messages import Problem
from sowa.model.client import LengthReached, Slot
from sowa.model.server import Overflow
from sowa.services import Services
from sowa.text.markdown import as_quotation

DRAFT_SECONDS = 0.12
ANSWER_SECONDS = 600
MAX_ANSWER_LENGTH = 20_000  # for a server that ignores max_tokens
QUOTED_SOURCES = 3


class Writing:
    def __init__(self, services: Services, question: Question, sources: list[Source]) -> None:
        self._services = services
        self._question = question
        self._sources = sources
        reranker = services.ranking.reranker
        self._citations = Citations(question.own_words, question.language, sources, reranker)
        self._text = ""

    def by_model(
        self, prompt: Conversation, smaller: Callable[[], Conversation], tokens: int
    ) -> Generator[Event, None, Draft]:
        """Raises a Problem only if the model wrote nothing worth keeping."""
        try:
            try:
                yield from self._stream(prompt, self._sources, tokens)
            except Overflow:
                if self._text:
                    raise
                yield from self._stream(smaller(), _halved(self._sources), tokens // 2)
        except LengthReached:
            yield self._question.notice(Problem("answer_cut_short"))
        except Problem as problem:
            if not self._text or (self._sources and not self._draft(final=False).sentences):
                raise
            yield self._question.notice(Problem(problem.code, "model_stopped"))
        if not self._text.strip():
            raise Problem("model_unavailable", "model_said_nothing")
        return self._draft(final=True)

    def _stream(
        self, prompt: Conversation, sources: list[Source], tokens: int
    ) -> Generator[Event, None, None]:
        model = self._services.model
        if prompt.shortened:
            yield self._question.notice(Problem("message_shortened"))
        drafted = 0.0
        with closing(model.write(Slot.ANSWER, prompt.messages(sources or None), tokens)) as pieces:
            for piece in pieces:
                self._question.mark("first_token")
                self._text += piece
                yield events.Token(piece)
                if time.monotonic() - drafted > DRAFT_SECONDS:
                    yield self._draft(final=False)
                    drafted = time.monotonic()
                writing_for = (
                    drafted - self._question.started - self._question.timings["first_token"]
                )
                if len(self._text) > MAX_ANSWER_LENGTH or writing_for > ANSWER_SECONDS:
                    raise LengthReached

    def _draft(self, final: bool) -> Draft:
        return self._services.ranking.compute(lambda: self._citations.check(self._text, final))


def by_quoting(sources: Sequence[Source]) -> Draft:
    """The sources' own words, which need no check."""
    quotes = [(text, source.n) for source in sources[:QUOTED_SOURCES] for text in source.passages]
    answer = "\n\n".join(as_quotation(text, n) for text, n in quotes)
    return Draft(answer, [Sentence(text, (n,), True) for text, n in quotes])


def _halved(sources: list[Source]) -> list[Source]:
    room = sum(len(text) for source in sources for text in source.passages) // 2
    kept = []
    for source in sources:
        if room > 0:
            kept.append(replace(source, passages=("\n".join(source.passages)[:room],)))
            room -= len(kept[-1].passages[0])
    return kept
