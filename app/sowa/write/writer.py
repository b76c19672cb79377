"""The model's answer, streamed and checked as it comes; or quotations without it."""

import time
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Self

from gevent.pool import Group

from sowa.domain import events
from sowa.domain.completion import Completion
from sowa.domain.events import Draft, Event, Origin, Sentence, Steps, Stopped
from sowa.domain.evidence import Budget
from sowa.domain.question import Question
from sowa.domain.sources import Source
from sowa.messages import Problem, message
from sowa.model.answering import AnswerModel
from sowa.model.replies import LengthReached
from sowa.model.server import Overflow
from sowa.text.markdown import as_quotation
from sowa.threads import aside
from sowa.write.composition import Composition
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


# Given the text so far and whether it is final, gives it with its sentences checked.
Check = Callable[[str, bool], Draft]
# Makes one from the question, its budget, the sources and what must not be said again.
Checker = Callable[[Question, Budget | None, Sequence[Source], str], Check]


@dataclass(frozen=True)
class Section:
    """A part of an answer: how it is introduced, and what comes before it."""

    heading: str = ""
    question: Question | None = None  # if not the one that was asked
    progress: events.Status = field(default_factory=lambda: events.Status("answering"))
    said: str = ""  # what it must not repeat
    also_backed_by: Sequence[Source] = ()


@dataclass(frozen=True)
class Writer:
    """Writes the sections of one answer into its composition."""

    question: Question
    model: AnswerModel
    checker: Checker
    composition: Composition

    def begin(self, section: Section | None = None) -> "Writing":
        return Writing(self, section or Section())

    def write(
        self, sources: list[Source], budget: Budget | None, section: Section | None = None
    ) -> Steps:
        with self.begin(section) as writing:
            yield from writing.write(sources, budget)


class Writing:
    """One section. Leaving the `with` block stops whatever the model still reads for it."""

    def __init__(self, writer: Writer, section: Section) -> None:
        self._model = writer.model
        self._checker = writer.checker
        self._composition = writer.composition
        self._question = section.question or writer.question
        self._section = section
        self._expected: Conversation | None = None
        self._reading = Group()
        self._text = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._reading.kill(block=False)

    def read_ahead(self, budget: Budget) -> None:
        """The model reads the chat, and a long message, while the sources are being found."""
        self._expected = conversation(self._question, self._model, budget)
        self._reading.spawn(self._model.read_ahead, self._expected.messages([]))

    def write(self, sources: list[Source], budget: Budget | None) -> Steps:
        """Adds to the composition. Raises a Problem if there are neither words nor sources."""
        try:
            draft = yield from self._by_model(sources, budget)
        except Problem as problem:
            if not sources:
                raise
            language = self._question.page_language
            text = f"{problem.message(language)} {message('quoting', language)}"
            yield events.Notice(problem.code, text)
            draft = by_quoting(sources)
        yield self._composition.add(draft, self._section.heading)

    def _by_model(
        self, sources: list[Source], budget: Budget | None
    ) -> Generator[Event, None, Draft]:
        """Raises a Problem only if the model wrote nothing worth keeping."""
        question, section = self._question, self._section
        check = self._checker(question, budget, [*sources, *section.also_backed_by], section.said)
        try:
            yield from self._in_turn(sources, budget, check)
        except Stopped:
            yield self._composition.add(self._draft(check, final=True), section.heading)
            raise
        except LengthReached:
            yield question.notice(Problem("answer_cut_short"))
        except Problem as problem:
            if not self._text or (sources and not self._draft(check, final=False).sentences):
                raise
            yield question.notice(Problem(problem.code, "model_stopped"))
        draft = self._draft(check, final=True)
        if not (self._text if section.said else draft.answer).strip():
            raise Problem("model_unavailable", "model_said_nothing")
        return draft

    def _in_turn(self, sources: list[Source], budget: Budget | None, check: Check) -> Steps:
        prompt = self._expected or conversation(self._question, self._model, budget)
        self._model.check()
        if self._reading:
            yield self._section.progress
            self._reading.join(READ_AHEAD_SECONDS)
            self._reading.kill()
        with self._model.queue() as places:
            for place in places:
                yield events.Status("waiting", position=place)
            yield self._section.progress
            try:
                yield from self._stream(prompt, sources, check)
            except Overflow:
                if self._text:
                    raise
                prompt = conversation(self._question, self._model, budget, SHARE_AFTER_OVERFLOW)
                yield from self._stream(prompt, _trimmed(sources), check)

    def _stream(self, prompt: Conversation, sources: list[Source], check: Check) -> Steps:
        deadline, drafted = time.monotonic() + ANSWER_SECONDS, 0.0
        origin: Origin = "web" if any(not s.is_own for s in sources) else "local"
        request = self._request(prompt, sources)
        with closing(self._model.write(request, self._composition.usage)) as pieces:
            for piece in pieces:
                if not isinstance(piece, str):
                    yield piece
                    continue
                if prompt.shortened and not self._text:
                    yield self._question.notice(Problem("message_shortened"))
                self._question.mark("first_token")
                self._text += piece
                yield events.Token(piece, origin)
                if time.monotonic() - drafted > DRAFT_SECONDS:
                    draft = self._draft(check, final=False)
                    yield self._composition.followed_by(draft, self._section.heading)
                    if sources and _is_looping(draft):
                        yield self._question.notice(Problem("answer_cut_short", "model_repeats"))
                        return
                    drafted = time.monotonic()
                if len(self._text) > MAX_ANSWER_LENGTH or drafted > deadline:
                    raise LengthReached

    def _request(self, prompt: Conversation, sources: list[Source]) -> Completion:
        return Completion(
            prompt.messages(sources),
            prompt.reply_tokens,
            stop=STOP if sources else [],
            temperature=SECOND_TRY_TEMPERATURE if self._question.is_repeat else 0,
        )

    def _draft(self, check: Check, final: bool) -> Draft:
        if not self._text:
            return Draft("", [])
        return aside(lambda: check(self._text, final))  # it must not wait for another's ranking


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
