"""Several streams of events at once, as one."""

import time
from collections.abc import Sequence
from contextlib import suppress

from gevent.pool import Group
from gevent.queue import Empty, Queue

from sowa.domain.events import Event, Steps, Stopped


def side_by_side(streams: Sequence[Steps], seconds: float = 3600) -> Steps:
    """Those that are not done in time are dropped. An exception in one ends them all."""
    queue: Queue[Event | Exception | None] = Queue()
    group, end, left = Group(), time.monotonic() + seconds, len(streams)
    for stream in streams:
        group.spawn(_pump, stream, queue)
    try:
        while left:
            item = queue.get(timeout=max(end - time.monotonic(), 0))
            if isinstance(item, Exception):
                raise item
            if item is None:
                left -= 1
            else:
                yield item
    except Empty:
        pass
    except Stopped:
        group.kill(Stopped())  # each stream may still yield its text so far
        yield from (item for item in queue.queue if isinstance(item, Event))
        raise
    finally:
        group.kill()


def _pump(stream: Steps, queue: "Queue[Event | Exception | None]") -> None:
    try:
        with suppress(Stopped):
            for event in stream:
                queue.put(event)
    except Exception as error:
        queue.put(error)
    queue.put(None)
