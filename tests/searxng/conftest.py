"""A real SearXNG with our extension: from SOWA_TEST_SEARXNG_PYTHON, or from its image."""

import os
import subprocess
from contextlib import contextmanager

import pytest
import requests
import yaml

from rig.fake_providers import FakeBrave, FakeExa
from rig.http_server import FakeServer, Reply
from rig.processes import ROOT, Process, free_port

EXTENSION = ROOT / "searxng"
PYTHON = os.environ.get("SOWA_TEST_SEARXNG_PYTHON")


class FakeKeyless(FakeServer):
    """Read by SearXNG's own `json_engine`, in place of the engines that scrape."""

    def reset(self):
        super().reset()
        self.reply = lambda: Reply({"results": []})

    def handle(self, request):
        return self.reply()


class Providers:
    def __init__(self):
        self.brave, self.exa, self.keyless = FakeBrave(), FakeExa(), FakeKeyless()

    def aim(self, settings):
        """Keeps the shipped settings, but lets no engine reach beyond the fakes."""
        brave, exa, *scrapers = settings["engines"]
        brave.update(base_url=self.brave.url, enable_http=True)
        exa.update(base_url=self.exa.url, enable_http=True)
        for engine in scrapers:
            engine.update(disabled=True, base_url=f"{self.keyless.url}/", enable_http=True)
        keyless = {
            "name": "keyless",
            "shortcut": "kl",
            "engine": "json_engine",
            "enable_http": True,
        }
        keyless |= {"search_url": self.keyless.url + "/?q={query}", "results_query": "results"}
        keyless |= {f"{name}_query": name for name in ("url", "title", "content")}
        settings["engines"].append(keyless | {"categories": ["general"]})


class Searxng(Process):
    def search(self, q="owls", **form):
        form = {"q": q, "format": "json", **form}
        return requests.post(f"{self.url}/search", form, allow_redirects=False, timeout=30).json()


def from_interpreter(settings, path, port):
    for engine in settings["engines"][:2]:
        engine["engine"] = str(EXTENSION / "engines" / engine["engine"])
    server = [PYTHON, "-m", "granian", "--interface=wsgi", f"--port={port}", "searx.webapp:app"]
    return [PYTHON, "-m", "sowa_searx.start", path, *server]


def from_image(path, port, keys):
    options = ["--rm", "--init", "--network=host", f"--name=sowa-test-{port}"]
    options += [f"--volume={path}:/etc/searxng/settings.yml:ro", f"--env=SEARXNG_PORT={port}"]
    options += ["--env=GRANIAN_HOST=127.0.0.1", *(f"--env={name}" for name in keys)]
    return ["docker", "run", *options, "sowa-test-searxng"]


def docker(*arguments):
    try:
        return subprocess.run(["docker", *arguments], capture_output=True).returncode == 0
    except FileNotFoundError:
        return False


@pytest.fixture(scope="session")
def searxng_at_hand():
    if PYTHON:
        return
    compose = yaml.safe_load((ROOT / "compose.yaml").read_bytes())
    variable = compose["services"]["searxng"]["build"]["args"]["SEARXNG_IMAGE"]
    image = os.environ.get("SEARXNG_IMAGE") or variable.partition(":-")[2].rstrip("}")
    if image.startswith("standin") or not (docker("inspect", image) or docker("pull", image)):
        pytest.skip("needs SearXNG's image, or its interpreter in SOWA_TEST_SEARXNG_PYTHON")
    assert docker(
        "build", "-t", "sowa-test-searxng", f"--build-arg=SEARXNG_IMAGE={image}", EXTENSION
    )


@pytest.fixture(scope="session")
def shared_providers():
    return Providers()


@pytest.fixture
def providers(shared_providers):
    for fake in vars(shared_providers).values():
        fake.reset()
    return shared_providers


@pytest.fixture(scope="session")
def run_searxng(searxng_at_hand, shared_providers, tmp_path_factory):
    @contextmanager
    def run(locale="pl-PL", pace=None, **keys):
        settings = yaml.safe_load((EXTENSION / "settings.yml").read_bytes())
        shared_providers.aim(settings)
        settings["search"]["default_lang"] = locale
        settings["keyless_pace"] |= pace or {"burst": 100}
        folder, port = tmp_path_factory.mktemp("searxng"), free_port()
        path = folder / "settings.yml"
        command = from_interpreter(settings, path, port) if PYTHON else from_image(path, port, keys)
        path.write_text(yaml.safe_dump(settings))
        environment = keys | {"PYTHONPATH": str(EXTENSION), "TMPDIR": str(folder)}
        url = f"http://127.0.0.1:{port}"
        try:
            with Searxng(command, environment, folder, f"{url}/healthz") as server:
                server.url = url
                yield server
        finally:
            if not PYTHON:
                docker("kill", f"sowa-test-{port}")

    return run


@pytest.fixture(scope="module")
def searxng(run_searxng):
    with run_searxng(BRAVE_API_KEY="right-key", EXA_API_KEY="right-key") as server:
        yield server
