"""A model that runs in the asker's browser: its files, and the words that it sends back."""

from collections.abc import Generator
from pathlib import Path

from gevent.queue import Empty, Queue
from pydantic import BaseModel, ConfigDict, Field

from sowa.messages import Problem
from sowa.text.cleaning import printable

# Each file, and where it is in wllama's package.
RUNTIME = {"wllama.js": "esm/index.min.js", "wllama.wasm": "esm/wasm/wllama.wasm"}
MODEL = "model.gguf"
FILES = (*RUNTIME, MODEL)
SILENT_SECONDS = 120
EVIDENCE_CHARACTERS = 700


class Words(BaseModel):
    """Empty `text` only says that the device is still at work."""

    model_config = ConfigDict(extra="forbid", strict=True)

    text: str = Field(default="", max_length=20_000)
    done: bool = False
    failed: bool = False


def folder_in(data_dir: Path) -> Path:
    return data_dir / "browser-model"


def is_installed(data_dir: Path) -> bool:
    return all((folder_in(data_dir) / name).exists() for name in FILES)


def pieces_from(queue: "Queue[Words]") -> Generator[str, None, None]:
    while True:
        try:
            words = queue.get(timeout=SILENT_SECONDS)
        except Empty:
            words = Words(failed=True)
        if words.failed:
            raise Problem("model_unavailable", "device_failed")
        if text := printable(words.text):
            yield text
        if words.done:
            return
