"""Notices the model server coming and going, and reads the fixed prompts into its slots."""

from collections.abc import Callable, Mapping

import gevent

from sowa.domain.completion import Message
from sowa.messages import Problem
from sowa.model.client import Model, Slot

POLL_SECONDS = 2
# llama.cpp answers only between batches when it is busy.
PROBE_SECONDS = 10


def keep_warm(model: Model, prefixes: Callable[[], Mapping[Slot, list[Message]]]) -> None:
    while True:
        try:
            model.probe(PROBE_SECONDS)
        except Problem:
            pass
        else:
            for slot, messages in prefixes().items():
                if model.is_cold(slot):
                    model.warm(slot, messages)
        gevent.sleep(POLL_SECONDS)
