"""A question's way, as one generator of events. Every interface consumes it."""

from collections.abc import Generator

from gevent.pool import Group

from sowa.answering import events
from sowa.answering.conversation import Conversation, conversation, room_in
from sowa.answering.decision import should_search
from sowa.answering.events import Draft, Event
from sowa.answering.follow_up import is_follow_up
from sowa.answering.gathering import Gathering
from sowa.answering.own_words import typed_links
from sowa.answering.query import is_own_query, lacks_place, write_query
from sowa.answering.question import Question
from sowa.answering.writing import Writing, by_quoting
from sowa.evidence.need import Need, need_of
from sowa.evidence.sources import Source
from sowa.messages import Problem, message
from sowa.model.client import Slot
from sowa.services import Services
from sowa.text.cues import has_cue

FACT_TOKENS, BROAD_TOKENS, FREE_TOKENS = 200, 700, 1000


def answer(services: Services, question: Question) -> Generator[Event, None, None]:
    """Ends in `Done`, or raises the Problem that left nothing to say."""
    run = _Run(services, question)
    try:
        yield from run.events()
    finally:
        run.reading_ahead.kill(block=False)


class _Run:
    def __init__(self, services: Services, question: Question) -> None:
        self._services = services
        self._question = question
        self._model = services.model
        self._searched = False
        self._need: Need | None = None
        self._hints: list[str] = []
        self._prompt: Conversation | None = None
        self.reading_ahead = Group()

    def events(self) -> Generator[Event, None, None]:
        question = self._question
        yield events.Status("deciding")
        sources: list[Source] = []
        failure = None
        try:
            sources = yield from self._evidence()
        except Problem as problem:
            failure = problem
            yield question.notice(problem)
        draft = yield from self._write(sources, failure)
        question.mark("done")
        by_number = sorted(sources, key=lambda source: source.n)
        yield events.Done(
            question.chat_id,
            draft.answer,
            self._searched,
            by_number,
            draft.sentences,
            question.timings,
        )

    def _evidence(self) -> Generator[Event, None, list[Source]]:
        question = self._question
        if links := self._links():
            gathering = self._prepare(question.own_words, whole_pages=True)
            return (yield from gathering.from_links(links))
        wanted = should_search(question, self._model)
        question.mark("decision")
        if not wanted:
            return []
        if not (own := is_own_query(question)):
            yield events.Status("query")
        query = write_query(question, self._model)
        question.mark("query")
        if lacks_place(query.text, question.language):
            self._hints.append("Say which place the sources are about.")
            yield question.notice(Problem("place_unknown"))
        gathering = self._prepare(query.text if own else f"{query.text} {question.own_words}")
        try:
            return (yield from gathering.from_search(query, query.text))
        finally:
            self._searched = gathering.searched

    def _links(self) -> list[str]:
        """Those just typed, or those that a follow-up points back to."""
        question = self._question
        if question.ask.search == "never":
            return []
        if links := typed_links(question.ask.question):
            return links
        if question.ask.search == "auto" and is_follow_up(question):
            for turn in reversed(question.history):
                if turn.details.get("query") or not turn.details.get("sources"):
                    break
                if links := typed_links(turn.question):
                    return links
        return []

    def _prepare(self, topic: str, whole_pages: bool = False) -> Gathering:
        """Sets the budget, and has the model read the chat and the question meanwhile."""
        thorough = self._question.ask.depth == "thorough"
        room = room_in(self._model.context, BROAD_TOKENS) * 2 // 3
        need = self._need = need_of(topic, thorough, self._model.speed, room, whole_pages)
        self._hints.append("Give a full answer, with the details." if need.broad else "")
        if need.timely and has_cue(topic, "weather", "market"):
            self._hints.append("Say which day the figures are for.")
        self._prompt = self._conversation(need)
        self.reading_ahead.spawn(self._model.warm, Slot.ANSWER, self._prompt.messages([]))
        return Gathering(self._services, self._question, need)

    def _write(
        self, sources: list[Source], failure: Problem | None
    ) -> Generator[Event, None, Draft]:
        question, need = self._question, self._need if sources else None
        try:
            self._model.abilities()
            if not sources and self._need:
                yield events.Sources([])
                yield question.notice(Problem("unsourced"))
            yield from self._take_turn()
            prompt = self._prompt if need and self._prompt else self._conversation(None)
            writing = Writing(self._services, question, sources)
            return (
                yield from writing.by_model(
                    prompt, lambda: self._conversation(need, share=0.4), self._reply_tokens(need)
                )
            )
        except Problem as problem:
            cause = problem.message(question.language)
            if not sources:
                raise (
                    Problem(problem.code, "nothing_works", cause=cause) if failure else problem
                ) from None
            yield events.Notice(problem.code, f"{cause} {message('quoting', question.language)}")
            return by_quoting(sources)

    def _take_turn(self) -> Generator[Event, None, None]:
        if self._model.is_busy(Slot.ANSWER) and not self.reading_ahead:
            yield events.Status("waiting")
            self._model.wait_for(Slot.ANSWER)
        yield events.Status("answering")

    def _conversation(self, need: Need | None, share: float = 1) -> Conversation:
        room = room_in(self._model.context, self._reply_tokens(need)) - (
            need.characters if need else 0
        )
        hints = self._hints if need else []
        return conversation(self._question, self._model, int(room * share), hints)

    def _reply_tokens(self, need: Need | None) -> int:
        wanted = FREE_TOKENS if need is None else BROAD_TOKENS if need.broad else FACT_TOKENS
        return min(wanted, self._model.context // 4)
