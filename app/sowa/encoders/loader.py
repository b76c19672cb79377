"""Downloads and loads the reranker in the background. Questions do not wait for it."""

import logging
from functools import partial
from pathlib import Path
from typing import Literal

import gevent

from sowa.downloads import download_file, hub_file
from sowa.encoders.reranker import MODEL_FILE, TOKENIZER_FILE, Reranker
from sowa.threads import on_thread

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 10, 900

log = logging.getLogger(__name__)


class RerankerLoader:
    def __init__(self, setting: str, cache: Path) -> None:
        self._setting = setting
        self._cache = cache
        self.reranker: Reranker | None = None
        self.state: Literal["off", "loading", "downloading", "ready", "failed"]
        self.state = "off" if setting == "off" else "loading"
        self.progress: tuple[int, int | None] = (0, None)  # bytes of the file on its way

    def load(self) -> None:
        pause = FIRST_RETRY_SECONDS
        while self.state not in ("off", "ready"):
            try:
                # The hub's pool, so that lexical ranking goes on meanwhile.
                load = partial(Reranker, self._folder())
                self.reranker = on_thread(gevent.get_hub().threadpool, load)
                self.state = "ready"
            except Exception as error:  # onnxruntime's errors share no narrower class
                self.state = "failed"
                log.warning("SOWA_RERANKER: %s cannot be loaded: %s", self._setting, error)
                gevent.sleep(pause)
                pause = min(pause * 2, LONGEST_RETRY_SECONDS)

    def _folder(self) -> Path:
        if Path(self._setting).is_absolute():
            return Path(self._setting)
        folder = self._cache / self._setting
        for name in (MODEL_FILE, TOKENIZER_FILE):
            if not (folder / name).exists():
                self.state = "downloading"
                for progress in download_file(hub_file(self._setting, name), folder / name):
                    self.progress = progress
        return folder
