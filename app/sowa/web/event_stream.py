"""Server-sent events that stop their producer as soon as the client goes."""

import socket
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from typing import Any

import gevent
from flask import Response
from gevent.queue import Empty, Queue

HEARTBEAT_SECONDS = 1


def event_stream(messages: Generator[str, None, None], client: socket.socket | None) -> Response:
    queue: Queue[str | None] = Queue()
    producer = gevent.spawn(_produce, messages, queue)
    tasks: list[Any] = [producer]
    if client is not None:
        # A failed write would tell us too, but only after two heartbeats.
        tasks.append(gevent.spawn(_stop_when_gone, client, producer))
    response = Response(_consume(queue), mimetype="text/event-stream")
    response.headers["X-Accel-Buffering"] = "no"
    response.call_on_close(lambda: gevent.killall(tasks))
    return response


def _produce(messages: Generator[str, None, None], queue: "Queue[str | None]") -> None:
    try:
        with closing(messages):
            for message in messages:
                queue.put(message)
                gevent.sleep(0)  # send it before the next step takes the processor
    finally:
        queue.put(None)


def _consume(queue: "Queue[str | None]") -> Iterator[str]:
    while True:
        try:
            message = queue.get(timeout=HEARTBEAT_SECONDS)
        except Empty:
            message = ": heartbeat\n\n"
        if message is None:
            return
        yield message


def _stop_when_gone(client: socket.socket, producer: Any) -> None:
    with suppress(OSError):
        if client.recv(1, socket.MSG_PEEK):
            return  # its next request
    producer.kill()
