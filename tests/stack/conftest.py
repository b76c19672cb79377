import os
import shutil
import subprocess
from contextlib import suppress

import docker
import pytest

from rig.client import Client
from rig.processes import CACHE, ROOT, clean_environment, free_port

PROJECT = "sowa-test"


class Stack(Client):
    """A copy of the checkout, under Compose."""

    def __init__(self, folder, engine):
        self.folder, self._engine = folder, engine
        self.port = free_port()
        super().__init__(f"http://127.0.0.1:{self.port}")
        self.environment = clean_environment() | {
            name: value for name, value in os.environ.items() if name == "LLAMA_IMAGE"
        }
        ignored = shutil.ignore_patterns(
            ".git", ".venv", ".env", ".*_cache", "__pycache__", "*.gguf"
        )
        shutil.copytree(ROOT, folder, ignore=ignored)

    def compose(self, *arguments, check=True, **variables):
        command = ["docker", "compose", "--project-name", PROJECT, *arguments]
        environment = self.environment | variables
        result = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True
        )
        assert not (check and result.returncode), result.stderr
        return result

    def container(self, service):
        labels = [f"com.docker.compose.project={PROJECT}", f"com.docker.compose.service={service}"]
        (found,) = self._engine.containers.list(all=True, filters={"label": labels})
        return found

    def edit_settings(self, old, new):
        """As editors do: a new file, renamed over the old one."""
        path = self.folder / "searxng/settings.yml"
        assert old in path.read_text()
        path.with_suffix(".new").write_text(path.read_text().replace(old, new))
        path.with_suffix(".new").replace(path)


@pytest.fixture(scope="session")
def engine(need):
    client = None
    with suppress(docker.errors.DockerException):
        client = docker.from_env()
    return need(client, "a Docker engine")


@pytest.fixture(scope="module")
def checkout(engine, tmp_path_factory):
    return Stack(tmp_path_factory.mktemp("stack") / "sowa", engine)


@pytest.fixture(scope="module")
def stack(checkout, gguf, reranker_folder, encoder_folder):
    stack = checkout
    shutil.copy(gguf, stack.folder / "llama/models")
    (stack.folder / "library/shed.txt").write_text("The shed key hangs behind the clock.")
    stack.edit_settings("keep_only: [brave, duckduckgo, google]", "keep_only: []")
    for name in ("brave", "duckduckgo", "google"):
        stack.edit_settings(f"  - name: {name}\n    disabled: false\n    inactive: false\n", "")
    aimed = "engine: sowa_brave\n    base_url: http://outside:8000\n    enable_http: true"
    stack.edit_settings("engine: sowa_brave", aimed)
    lines = [
        "BRAVE_API_KEY=right-key",
        f"SOWA_MODEL={gguf.name}",
        f"SOWA_PORT={stack.port}",
        "SOWA_ALLOW_HOSTS=outside",
        "SOWA_LOCALE=",
        f"TEST_CACHE={CACHE}",
        "COMPOSE_PATH_SEPARATOR=:",
        "COMPOSE_FILE=compose.yaml:tests/stack/compose.outside.yaml",
    ]
    # As Notepad saves it.
    (stack.folder / ".env").write_text("\n".join(lines), encoding="utf-8-sig", newline="\r\n")
    try:
        stack.compose("up", "--detach")
        for part in ("model", "search", "reranker", "encoder", "extractor", "entailment"):
            stack.wait_for(part, seconds=120)
        yield stack
    finally:
        print(stack.compose("logs", "--tail", "30").stdout)
        stack.compose("down", "--volumes", "--timeout", "1")
