"""Server-sent events, with heartbeats. Their source is closed as soon as the client goes."""

import socket
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from typing import Any

import gevent
from flask import Response, request
from gevent.queue import Empty, Queue

HEARTBEAT_SECONDS = 1


class EventStream(Response):
    def __init__(self, messages: Generator[str, None, None]) -> None:
        # Bounded, so that a slow reader skips old drafts instead of piling them up.
        queue: Queue[str | None] = Queue(16)
        producer = gevent.spawn(_produce, messages, queue)
        super().__init__(_consume(queue, producer), mimetype="text/event-stream")
        self.headers["X-Accel-Buffering"] = "no"
        tasks = [producer, when_client_goes(producer.kill)]
        self.call_on_close(lambda: gevent.killall(tasks))


def when_client_goes(react: Callable[[], object]) -> Any:
    """A failed write would tell us too, but only after two heartbeats. Kill what this returns."""
    client = request.environ["gunicorn.socket"]

    def watch() -> None:
        with suppress(OSError):
            if client.recv(1, socket.MSG_PEEK):
                return  # its next request
        react()

    return gevent.spawn(watch)


def _produce(messages: Generator[str, None, None], queue: "Queue[str | None]") -> None:
    with closing(messages):
        for message in messages:
            queue.put(message)
    queue.put(None)


def _consume(queue: "Queue[str | None]", producer: Any) -> Iterator[str]:
    while not (producer.dead and queue.empty()):
        try:
            message = queue.get(timeout=HEARTBEAT_SECONDS)
        except Empty:
            message = ": heartbeat\n\n"
        if message is None:
            return
        yield message
