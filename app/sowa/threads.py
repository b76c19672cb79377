"""Work that would stall every stream if a greenlet did it."""

from collections.abc import Callable
from typing import TypeVar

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
