"""A model that runs in the asker's browser: its files, and the words that it sends back."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from gevent.queue import Empty, Queue

from sowa.domain.completion import Completion, Message, Usage, Words
from sowa.domain.events import Prompt
from sowa.messages import Problem
from sowa.model.answering import Pieces
from sowa.model.client import CHARACTERS_PER_TOKEN, USUAL_SPEED, defused
from sowa.model.server import DEFAULT_CONTEXT
from sowa.text.cleaning import printable

# Each file, and where it is in wllama's package.
RUNTIME = {"wllama.js": "esm/index.min.js", "wllama.wasm": "esm/wasm/wllama.wasm"}
MODEL = "model.gguf"
FILES = (*RUNTIME, MODEL)
SILENT_SECONDS = 120


def folder_in(data_dir: Path) -> Path:
    return data_dir / "browser-model"


def is_installed(data_dir: Path) -> bool:
    return all((folder_in(data_dir) / name).exists() for name in FILES)


class BrowserModel:
    """Sends the prompt to the asker as an event, and waits for their words."""

    context = DEFAULT_CONTEXT
    most_evidence = 700

    def __init__(self, words: "Queue[Words]") -> None:
        self._words = words

    def seconds_to_read(self, messages: list[Message]) -> float:
        characters = sum(len(message["content"]) for message in messages)
        return characters / CHARACTERS_PER_TOKEN / USUAL_SPEED

    def read_ahead(self, messages: list[Message]) -> None:
        """The browser is handed its prompt only once."""

    def check(self) -> None:
        """Nothing is known of the browser until it is asked."""

    def queue(self) -> AbstractContextManager[Iterator[int]]:
        return nullcontext(iter(()))

    def write(self, request: Completion, usage: Usage) -> Pieces:
        yield Prompt(list(map(defused, request.messages)), request.max_tokens, request.stop)
        while True:
            try:
                words = self._words.get(timeout=SILENT_SECONDS)
            except Empty:
                words = Words(failed=True)
            if words.failed:
                raise Problem("model_unavailable", "device_failed")
            if text := printable(words.text):
                yield text
            if words.done:
                return
