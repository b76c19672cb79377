"""Step 6: the model's answer, streamed and checked as it comes; or quotations without it."""

import time
from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Self

from gevent.pool import Group

from sowa.check.citations import Citations
from sowa.check.support import Asked
from sowa.domain import events
from sowa.domain.events import Draft, Event, Origin, Sentence, Stopped
from sowa.domain.question import Question
from sowa.domain.sources import Source
from sowa.flows.gathering import Gathering
from sowa.flows.side_by_side import Steps
from sowa.messages import Problem, message
from sowa.model.client import Slot, defused
from sowa.model.in_browser import pieces_from
from sowa.model.replies import LengthReached
from sowa.model.server import Overflow
from sowa.retrieve.budget import Need
from sowa.text.dates import earliest_source
from sowa.text.markdown import as_quotation
from sowa.write.conversation import Conversation, conversation

DRAFT_SECONDS = 0.12
READ_AHEAD_SECONDS = 120
ANSWER_SECONDS = 600
MAX_ANSWER_LENGTH = 20_000  # for a server that ignores max_tokens
SHARE_AFTER_OVERFLOW = 0.4
QUOTED_SOURCES = 3
LOOP_CHARACTERS = 120  # a short line may well come three times
STOP = ["\nSources:", "\nQuestion:"]  # a model that starts to copy its sources has finished
SECOND_TRY_TEMPERATURE = 0.7  # at 0, asking again would give the same words


@dataclass(frozen=True)
class Part:
    """A part of an answer: how it is introduced, and what comes before it."""

    heading: str = ""
    origin: Origin | None = None  # else that of its sources
    progress: events.Status = field(default_factory=lambda: events.Status("answering"))
    said: str = ""  # what it must not repeat
    also_backed_by: Sequence[Source] = ()


class Writing:
    """One part. Leaving the `with` block stops whatever the model still reads for it."""

    def __init__(
        self, gathering: Gathering, part: Part | None = None, question: Question | None = None
    ) -> None:
        self._model = gathering.services.model
        self._ranking = gathering.services.ranking
        self._composition = gathering.composition
        self._question = question or gathering.question
        self._part = part or Part()
        self._expected: Conversation | None = None
        self._reading = Group()
        self._text = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._reading.kill(block=False)

    def expect_sources(self, need: Need) -> None:
        """The model reads the chat, and a long message, while they are being found."""
        self._expected = conversation(self._question, self._model, need)
        if self._question.ask.writer == "server":
            self._reading.spawn(self._model.warm, Slot.ANSWER, self._expected.messages([]))

    def write(self, sources: list[Source], need: Need | None = None) -> Steps:
        """Adds to the composition. Raises a Problem if there are neither words nor sources."""
        need = need or (self._expected.need if self._expected else None)
        try:
            draft = yield from self._by_model(sources, need)
        except Problem as problem:
            if not sources:
                raise
            language = self._question.page_language
            text = f"{problem.message(language)} {message('quoting', language)}"
            yield events.Notice(problem.code, text)
            draft = by_quoting(sources)
        yield self._composition.add(draft, self._part.heading)

    def _by_model(self, sources: list[Source], need: Need | None) -> Generator[Event, None, Draft]:
        """Raises a Problem only if the model wrote nothing worth keeping."""
        question, part = self._question, self._part
        since = earliest_source(question.own_words, question.today)
        asked = Asked(question.own_words, question.language, need.topic if need else "", since)
        citations = Citations(
            asked, [*sources, *part.also_backed_by], self._ranking.reranker, part.said
        )
        try:
            yield from self._in_turn(sources, need, citations)
        except Stopped:
            yield self._composition.add(self._draft(citations, final=True), part.heading)
            raise
        except LengthReached:
            yield question.notice(Problem("answer_cut_short"))
        except Problem as problem:
            if not self._text or (sources and not self._draft(citations, final=False).sentences):
                raise
            yield question.notice(Problem(problem.code, "model_stopped"))
        draft = self._draft(citations, final=True)
        if not (self._text if part.said else draft.answer).strip():
            raise Problem("model_unavailable", "model_said_nothing")
        return draft

    def _in_turn(self, sources: list[Source], need: Need | None, citations: Citations) -> Steps:
        prompt = self._expected or conversation(self._question, self._model, need)
        if self._question.ask.writer == "device":
            yield self._part.progress
            messages = list(map(defused, prompt.messages(sources)))
            yield events.Prompt(messages, prompt.reply_tokens, STOP if sources else [])
            pieces = pieces_from(self._question.replies.words)
            return (yield from self._stream(pieces, prompt, citations, sources))
        self._model.abilities()
        if self._reading:
            yield self._part.progress
            self._reading.join(READ_AHEAD_SECONDS)
            self._reading.kill()
        with self._model.line.joined() as places:
            for place in places:
                yield events.Status("waiting", position=place)
            yield self._part.progress
            try:
                yield from self._stream(self._pieces(prompt, sources), prompt, citations, sources)
            except Overflow:
                if self._text:
                    raise
                prompt = conversation(self._question, self._model, need, SHARE_AFTER_OVERFLOW)
                yield from self._stream(
                    self._pieces(prompt, _trimmed(sources)), prompt, citations, sources
                )

    def _stream(
        self,
        pieces: Generator[str, None, None],
        prompt: Conversation,
        citations: Citations,
        sources: list[Source],
    ) -> Steps:
        deadline, drafted = time.monotonic() + ANSWER_SECONDS, 0.0
        origin = self._part.origin or ("web" if any(not s.is_own for s in sources) else "local")
        with closing(pieces):
            for piece in pieces:
                if prompt.shortened and not self._text:
                    yield self._question.notice(Problem("message_shortened"))
                self._question.mark("first_token")
                self._text += piece
                yield events.Token(piece, origin)
                if time.monotonic() - drafted > DRAFT_SECONDS:
                    draft = self._draft(citations, final=False)
                    yield self._composition.followed_by(draft, self._part.heading)
                    if sources and _is_looping(draft):
                        yield self._question.notice(Problem("answer_cut_short", "model_repeats"))
                        return
                    drafted = time.monotonic()
                if len(self._text) > MAX_ANSWER_LENGTH or drafted > deadline:
                    raise LengthReached

    def _pieces(self, prompt: Conversation, sources: list[Source]) -> Generator[str, None, None]:
        options: dict[str, object] = {"stop": STOP} if sources else {}
        if self._question.is_repeat:
            options["temperature"] = SECOND_TRY_TEMPERATURE
        try:
            yield from self._model.write(
                Slot.ANSWER, prompt.messages(sources), prompt.reply_tokens, **options
            )
        finally:
            used, total = self._model.usage(Slot.ANSWER), self._composition.usage
            total.prompt_tokens += used.prompt_tokens
            total.completion_tokens += used.completion_tokens

    def _draft(self, citations: Citations, final: bool) -> Draft:
        if not self._text:
            return Draft("", [])
        return self._ranking.compute(lambda: citations.check(self._text, final))


def by_quoting(sources: Sequence[Source]) -> Draft:
    """The sources' own words, which need no check."""
    quotes = [(text, source.n) for source in sources[:QUOTED_SOURCES] for text in source.passages]
    answer = "\n\n".join(as_quotation(text, n) for text, n in quotes)
    return Draft(answer, [Sentence(text, (n,), True) for text, n in quotes])


def _is_looping(draft: Draft) -> bool:
    """A small model that repeats itself goes on until its last token."""
    counts = Counter(sentence.text for sentence in draft.sentences)
    return any(count >= 3 and count * len(text) > LOOP_CHARACTERS for text, count in counts.items())


def _trimmed(sources: list[Source]) -> list[Source]:
    room = int(SHARE_AFTER_OVERFLOW * sum(len(text) for s in sources for text in s.passages))
    kept = []
    for source in sources:
        if room > 0:
            kept.append(replace(source, passages=("\n".join(source.passages)[:room],)))
            room -= len(kept[-1].passages[0])
    return kept
