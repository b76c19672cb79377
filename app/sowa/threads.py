"""Work that would stall every stream if a greenlet did it."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import gevent
from gevent.threadpool import ThreadPool

Result = TypeVar("Result")


def on_thread(pool: ThreadPool, work: Callable[[], Result]) -> Result:
    """The pool would print an exception, and its text can quote a question or a page."""

    def caught() -> Result | Exception:
        try:
            return work()
        except Exception as error:
            return error

    outcome: Result | Exception = pool.apply(caught)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def aside(work: Callable[[], Result]) -> Result:
    """Runs short work on a thread of gevent's own, where it waits for nobody's ranking."""
    return on_thread(gevent.get_hub().threadpool, work)


def compute(work: Callable[[], Result]) -> Result:
    """Runs ranking on the one thread that is kept for it."""
    return on_thread(_ranking_thread(), work)


@cache
def _ranking_thread() -> ThreadPool:
    return ThreadPool(1)
