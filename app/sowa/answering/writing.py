"""Step 6: the model's answer, streamed and checked as it comes; or quotations without it."""

import time
from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Self

from gevent.pool import Group

from sowa.answering import events
from sowa.answering.conversation import Conversation, conversation
from sowa.answering.events import Draft, Event, Sentence, Stopped
from sowa.answering.question import Question
from sowa.checking.citations import Citations
from sowa.checking.support import Asked
from sowa.evidence.need import Need
from sowa.evidence.sources import Source
from sowa.messages import Problem
from sowa.model.client import LengthReached, Slot
from sowa.model.server import Overflow
from sowa.services import Services
from sowa.text.dates import earliest_source
from sowa.text.markdown import as_quotation

DRAFT_SECONDS = 0.12
READ_AHEAD_SECONDS = 20
ANSWER_SECONDS = 600
MAX_ANSWER_LENGTH = 20_000  # for a server that ignores max_tokens
SHARE_AFTER_OVERFLOW = 0.4
QUOTED_SOURCES = 3
SECOND_TRY_TEMPERATURE = 0.7  # at 0, asking again would give the same words


class Writing:
    """One answer. Leaving the `with` block stops whatever the model still reads for it."""

    def __init__(self, services: Services, question: Question) -> None:
        self._model = services.model
        self._ranking = services.ranking
        self._question = question
        self._expected: Conversation | None = None
        self._reading = Group()
        self._text = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._reading.kill(block=False)

    def expect_sources(self, need: Need) -> None:
        """The model reads the chat and the question while they are being found."""
        self._expected = conversation(self._question, self._model, need)
        self._reading.spawn(self._model.warm, Slot.ANSWER, self._expected.messages([]))

    def by_model(self, sources: list[Source]) -> Generator[Event, None, Draft]:
        """Raises a Problem only if the model wrote nothing worth keeping."""
        question = self._question
        topic = self._expected.need.topic if self._expected and self._expected.need else ""
        since = earliest_source(question.own_words, question.today)
        asked = Asked(question.own_words, question.language, topic, since)
        citations = Citations(asked, sources, self._ranking.reranker)
        try:
            yield from self._in_turn(sources, citations)
        except Stopped:
            if self._text:
                yield self._draft(citations, final=True)
            raise
        except LengthReached:
            yield question.notice(Problem("answer_cut_short"))
        except Problem as problem:
            if not self._text or (sources and not self._draft(citations, final=False).sentences):
                raise
            yield question.notice(Problem(problem.code, "model_stopped"))
        draft = self._draft(citations, final=True)
        if not draft.answer.strip():
            raise Problem("model_unavailable", "model_said_nothing")
        return draft

    def _in_turn(self, sources: list[Source], citations: Citations) -> Generator[Event, None, None]:
        self._model.abilities()
        prompt = self._expected if sources else None
        prompt = prompt or conversation(self._question, self._model, None)
        if self._reading:
            yield events.Status("answering")
            self._reading.join(READ_AHEAD_SECONDS)
            self._reading.kill()
        with self._model.line.joined() as places:
            for place in places:
                yield events.Status("waiting", position=place)
            yield events.Status("answering")
            try:
                yield from self._stream(prompt, sources, citations)
            except Overflow:
                if self._text:
                    raise
                prompt = conversation(
                    self._question, self._model, prompt.need, SHARE_AFTER_OVERFLOW
                )
                yield from self._stream(prompt, _trimmed(sources), citations)

    def _stream(
        self, prompt: Conversation, sources: list[Source], citations: Citations
    ) -> Generator[Event, None, None]:
        deadline, drafted = time.monotonic() + ANSWER_SECONDS, 0.0
        # A model that starts to copy its sources has finished answering.
        options: dict[str, object] = {"stop": ["\nSources:", "\nQuestion:"]} if sources else {}
        if self._question.is_repeat:
            options["temperature"] = SECOND_TRY_TEMPERATURE
        messages = prompt.messages(sources)
        pieces = self._model.write(Slot.ANSWER, messages, prompt.reply_tokens, **options)
        with closing(pieces):
            for piece in pieces:
                if prompt.shortened and not self._text:
                    yield self._question.notice(Problem("message_shortened"))
                self._question.mark("first_token")
                self._text += piece
                yield events.Token(piece)
                if time.monotonic() - drafted > DRAFT_SECONDS:
                    yield (draft := self._draft(citations, final=False))
                    if sources and _is_looping(draft):
                        yield self._question.notice(Problem("answer_cut_short", "model_repeats"))
                        return
                    drafted = time.monotonic()
                if len(self._text) > MAX_ANSWER_LENGTH or drafted > deadline:
                    raise LengthReached

    def _draft(self, citations: Citations, final: bool) -> Draft:
        return self._ranking.compute(lambda: citations.check(self._text, final))


def by_quoting(sources: Sequence[Source]) -> Draft:
    """The sources' own words, which need no check."""
    quotes = [(text, source.n) for source in sources[:QUOTED_SOURCES] for text in source.passages]
    answer = "\n\n".join(as_quotation(text, n) for text, n in quotes)
    return Draft(answer, [Sentence(text, (n,), True) for text, n in quotes])


def _is_looping(draft: Draft) -> bool:
    """A small model that repeats itself goes on until its last token."""
    counts = Counter(sentence.text for sentence in draft.sentences if len(sentence.text) > 40)
    return max(counts.values(), default=0) >= 3


def _trimmed(sources: list[Source]) -> list[Source]:
    room = int(SHARE_AFTER_OVERFLOW * sum(len(text) for s in sources for text in s.passages))
    kept = []
    for source in sources:
        if room > 0:
            kept.append(replace(source, passages=("\n".join(source.passages)[:room],)))
            room -= len(kept[-1].passages[0])
    return kept
