"""What writing an answer needs of a model, and the model server's way of giving it."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager
from typing import Protocol

from sowa.domain.completion import Completion, Message, Usage
from sowa.domain.events import Prompt
from sowa.model.client import Model, Slot

Pieces = Generator[str | Prompt, None, None]


class AnswerModel(Protocol):
    @property
    def context(self) -> int:
        """In tokens."""

    @property
    def most_evidence(self) -> int | None:
        """In characters, if it can take less than its context holds."""

    def seconds_to_read(self, messages: list[Message]) -> float: ...

    def read_ahead(self, messages: list[Message]) -> None: ...

    def check(self) -> None:
        """Raises the reason if the model is known to be down."""

    def queue(self) -> AbstractContextManager[Iterator[int]]:
        """Holds a place, and counts down those who are ahead."""

    def write(self, request: Completion, usage: Usage) -> Pieces:
        """The answer's text, and any event that the asker must get. Adds its tokens to `usage`."""


class ServerModel:
    most_evidence = None

    def __init__(self, model: Model) -> None:
        self._model = model

    @property
    def context(self) -> int:
        return self._model.context

    def seconds_to_read(self, messages: list[Message]) -> float:
        return self._model.seconds_to_read(Slot.ANSWER, messages)

    def read_ahead(self, messages: list[Message]) -> None:
        self._model.warm(Slot.ANSWER, messages)

    def check(self) -> None:
        self._model.abilities()

    def queue(self) -> AbstractContextManager[Iterator[int]]:
        return self._model.queue.joined()

    def write(self, request: Completion, usage: Usage) -> Pieces:
        options: dict[str, object] = {"temperature": request.temperature}
        if request.stop:
            options["stop"] = request.stop
        try:
            yield from self._model.write(
                Slot.ANSWER, request.messages, request.max_tokens, **options
            )
        finally:
            used = self._model.usage(Slot.ANSWER)
            usage.prompt_tokens += used.prompt_tokens
            usage.completion_tokens += used.completion_tokens
