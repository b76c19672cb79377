"""Without Docker: downloads a model, and keeps llama-cpp-python's server running on it."""

import logging
import os
import secrets
import socket
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import gevent
from gevent import subprocess

from sowa.downloads import download_with_bar, model_source
from sowa.messages import Problem
from sowa.model.server import DEFAULT_CONTEXT

DEFAULT_MODEL = "ggml-org/gemma-4-E2B-it-GGUF/gemma-4-E2B-it-Q4_0.gguf"
RETRY_SECONDS = 15
_OPTIONS = {
    "n_ctx": DEFAULT_CONTEXT,
    "n_gpu_layers": -1,  # all, where the build has a GPU
    "interrupt_requests": False,  # or a second request cuts a running answer off
    "logits_all": False,  # they would take gigabytes
    "use_mlock": False,
    "verbose": False,
}
# The server ends with its standard input, so it cannot outlive Sowa however Sowa ends.
_START = """
import os, sys, threading
threading.Thread(target=lambda: (os.read(0, 1), os._exit(0)), daemon=True).start()
from llama_cpp.server.__main__ import main
main()
"""

log = logging.getLogger(__name__)


def is_available() -> bool:
    return find_spec("llama_cpp") is not None


class LocalModel:
    def __init__(self, setting: str, folder: Path) -> None:
        self._setting = setting or DEFAULT_MODEL
        self._folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}/v1"
        self.key = secrets.token_hex(16)  # other users and web pages can reach the port too
        self._state = ("model_loading", "model_downloading", "")

    def why_silent(self) -> Problem:
        code, key, reason = self._state
        return Problem(code, key, reason=reason)

    def keep_running(self) -> None:
        while True:
            try:
                reason = f"the server ended with status {self._serve(self._file())}"
            except (OSError, ValueError) as error:
                reason = str(error)[:200]
            self._state = ("model_unavailable", "local_model_failed", reason)
            log.warning("SOWA_MODEL: %s", reason)
            gevent.sleep(RETRY_SECONDS)

    def _file(self) -> Path:
        source = model_source(self._setting)
        if isinstance(source, Path):
            return source
        path = self._folder / urlsplit(source).path.strip("/").replace("/resolve/main/", "/")
        if not path.exists():
            download_with_bar(source, path)
        return path

    def _serve(self, file: Path) -> int:
        self._state = ("model_loading", "model_loading", "")
        options = _OPTIONS | {"model": file, "model_alias": file.name}
        command = [sys.executable, "-P", "-c", _START, *(f"--{k}={v}" for k, v in options.items())]
        # It takes settings from variables with names as common as MODEL, CACHE and PORT.
        environment = {k: v for k, v in os.environ.items() if "_" in k or k in ("PATH", "HOME")}
        environment.pop("CONFIG_FILE", None)
        environment |= {"HOST": "127.0.0.1", "PORT": str(self._port), "API_KEY": self.key}
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, stdin=pipe, stdout=nowhere, env=environment) as server:
            return int(server.wait())
