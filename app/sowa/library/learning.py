"""Works out what the library's sentences mean, whenever no question needs the processor."""

import logging
import sqlite3
from collections.abc import Callable
from functools import partial

import gevent
from gevent.event import Event

from sowa.encoders.loader import Loader
from sowa.encoders.sentences import SentenceEncoder
from sowa.library.index import Index
from sowa.library.meanings import sentences_of, vector_of
from sowa.reading.block_json import blocks_from_json
from sowa.threads import aside

PAUSE_SECONDS = 0.3
CHUNKS_OF_AN_UPLOAD = 4  # that are done before the upload is answered

log = logging.getLogger(__name__)


class Learning:
    def __init__(self, index: Index, encoder: Loader[SentenceEncoder]) -> None:
        self._index = index
        self._encoder = encoder
        self._has_work = Event()
        self._has_work.set()

    @property
    def is_done(self) -> bool:
        return not (self._has_work.is_set() and self._encoder.model)

    def wake(self) -> None:
        self._has_work.set()

    def begin(self, file_id: str) -> None:
        """A question about an upload may follow at once."""
        for chunk in self._index.without_meanings(file_id)[:CHUNKS_OF_AN_UPLOAD]:
            self._learn(chunk, must_wait=lambda: False)
        self.wake()

    def run(self, is_busy: Callable[[], bool]) -> None:
        while self._has_work.wait():
            while is_busy() or not self._encoder.model:
                gevent.sleep(PAUSE_SECONDS)
            try:
                self._has_work.clear()
                for chunk in self._index.without_meanings():
                    self._has_work.set()
                    self._learn(chunk, is_busy)
            except sqlite3.Error as error:
                log.warning("The library's meanings cannot be stored: %s", error)
                gevent.sleep(60)

    def _learn(self, chunk: sqlite3.Row, must_wait: Callable[[], bool]) -> None:
        if (encoder := self._encoder.model) is None:
            return
        vectors = []
        for sentence in sentences_of(blocks_from_json(chunk["blocks"])):
            while must_wait():
                gevent.sleep(PAUSE_SECONDS)
            vectors.append(aside(partial(vector_of, encoder, sentence)))
        self._index.put_meanings(chunk, b"".join(vectors))
