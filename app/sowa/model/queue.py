"""The queue for the model's answers."""

from collections.abc import Iterator
from contextlib import contextmanager

from gevent.event import Event


class AnswerQueue:
    """First come, first served."""

    def __init__(self) -> None:
        self._tickets: list[Event] = []

    def __len__(self) -> int:
        return len(self._tickets)

    @contextmanager
    def joined(self) -> Iterator[Iterator[int]]:
        """Gives the number of those ahead, each time it changes, until there are none."""
        ticket = Event()
        self._tickets.append(ticket)
        try:
            yield self._places(ticket)
        finally:
            place = self._tickets.index(ticket)
            del self._tickets[place]
            for behind in self._tickets[place:]:
                behind.set()

    def _places(self, ticket: Event) -> Iterator[int]:
        while ahead := self._tickets.index(ticket):
            ticket.clear()
            yield ahead
            ticket.wait()
