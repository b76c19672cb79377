"""Real servers as child processes, on free loopback ports."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import requests

from rig.client import Client, wait_until

ROOT = Path(__file__).parents[1]
CACHE = Path(os.environ.get("SOWA_TEST_CACHE", "~/.cache/sowa-tests")).expanduser()
RERANKER, ENCODERS = CACHE / "reranker", CACHE / "encoders"
SMALL_MODELS = ("reranker", "encoder", "extractor", "entailment")
SOWA = Path(sys.executable).with_name("sowa")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def clean_environment():
    ours = ("SOWA_", "LLAMA_", "BRAVE_", "EXA_", "COMPOSE_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


class Process:
    def __init__(self, command, environment, folder, health_url):
        self._command, self._folder, self._health_url = command, folder, health_url
        self.environment = clean_environment() | environment
        folder.mkdir(parents=True, exist_ok=True)
        self.start()

    def start(self):
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                env=self.environment,
                cwd=self._folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_until(self._is_healthy, 90)
        except BaseException:
            self.stop()
            raise

    def _is_healthy(self):
        assert self.process.poll() is None, self.log
        return requests.get(self._health_url, timeout=30).ok

    def stop(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


class Sowa(Process, Client):
    """`sowa serve`, as it is shipped, with its small models from the cache.

    Settings are named without their prefix: llm_url="...".
    """

    def __init__(self, folder, environment=None, program=SOWA, waits=True, **settings):
        port = free_port()
        Client.__init__(self, f"http://127.0.0.1:{port}")
        self.data = folder / "data"
        models = {"reranker": RERANKER, "encoders_dir": ENCODERS}
        settings = {"port": port, "data_dir": self.data, **models, **settings}
        variables = {f"SOWA_{name.upper()}": str(value) for name, value in settings.items()}
        # Nothing listens there, so a model that is not in the cache is not fetched either.
        variables |= {"HF_ENDPOINT": f"http://127.0.0.1:{free_port()}", **(environment or {})}
        self._waits = waits
        Process.__init__(self, [program, "serve"], variables, folder, f"{self.url}/healthz")

    def start(self):
        super().start()
        if self._waits:
            wait_until(self._has_loaded, 90)

    def _has_loaded(self):
        password = self.environment.get("SOWA_PASSWORD", "").encode()
        status = self.get("/api/status", headers={"Authorization": b"Bearer " + password}).json()
        return all(status[name]["state"] != "loading" for name in SMALL_MODELS)

    @property
    def worker(self):
        return int(subprocess.check_output(["pgrep", "-P", str(self.process.pid)]))

    def command(self, *arguments, text=None, **variables):
        """Another subcommand, with the same settings."""
        return subprocess.run(
            [self._command[0], *arguments],
            input=text or "",
            env=self.environment | variables,
            cwd=self._folder,
            capture_output=True,
            text=True,
        )


class Llama(Process):
    """A real llama-server, started as the container starts it and with the same settings."""

    def __init__(self, folder, program, model):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        texts = [(ROOT / "llama" / name).read_text() for name in ("server.env", "cpu.env")]
        lines = [line for line in "\n".join(texts).splitlines() if line.startswith("LLAMA")]
        environment = dict(line.split("=", 1) for line in lines)
        environment |= {"LLAMA_ARG_HOST": "127.0.0.1", "LLAMA_ARG_PORT": str(port)}
        environment |= {"SOWA_MODEL": model.name, "SOWA_MODEL_FOLDER": str(model.parent)}
        command = ["sh", ROOT / "llama/start.sh", program]
        super().__init__(command, environment, folder, f"{self.url}/health")
