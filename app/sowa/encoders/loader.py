"""Downloads and loads a small model in the background. Questions do not wait for it."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, Literal, TypeVar

import gevent

from sowa.downloads import download_file, hub_file
from sowa.encoders.session import FILES
from sowa.threads import aside

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 10, 900
Model = TypeVar("Model")

log = logging.getLogger(__name__)


class Loader(Generic[Model]):
    def __init__(
        self, build: Callable[[Path], Model], source: str, cache: Path, files: Sequence[str] = FILES
    ) -> None:
        """`source` is a hub repository that is kept under `cache`, a folder, or "off"."""
        self._build = build
        self._source = source
        self._cache = cache
        self._files = files
        self.model: Model | None = None
        self.state: Literal["off", "loading", "downloading", "ready", "failed"]
        self.state = "off" if source == "off" else "loading"
        self.progress: tuple[int, int | None] = (0, None)  # bytes of the file on its way

    def load(self) -> None:
        pause = FIRST_RETRY_SECONDS
        while self.state not in ("off", "ready"):
            try:
                self.model = aside(partial(self._build, self._folder()))
                self.state = "ready"
            except Exception as error:  # onnxruntime's errors share no narrower class
                self.state = "failed"
                log.warning("The small model %s cannot be loaded: %s", self._source, error)
                gevent.sleep(pause)
                pause = min(pause * 2, LONGEST_RETRY_SECONDS)

    def _folder(self) -> Path:
        if Path(self._source).is_absolute():
            return Path(self._source)
        folder = self._cache / self._source
        for name in self._files:
            if not (folder / name).exists():
                self.state = "downloading"
                for progress in download_file(hub_file(self._source, name), folder / name):
                    self.progress = progress
        return folder
