import itertools
import os
import shutil

import pytest

from rig.fake_model import FakeModel
from rig.fake_web import FakeSearxng, FakeSites, article
from rig.processes import CACHE, ENCODERS, RERANKER, Sowa
from sowa.encoders import entailment as entailment_model
from sowa.encoders import extractor as extractor_model
from sowa.encoders.reranker import Reranker
from sowa.encoders.sentences import REPOSITORY, SentenceEncoder

_numbers = itertools.count(101)


def need(found, what):
    """A missing program skips its tests on a developer's machine, but fails them in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")
    return found


@pytest.fixture(scope="session", name="need")
def need_fixture():
    return need


@pytest.fixture(scope="session")
def reranker_folder():
    need((RERANKER / "onnx").exists(), "the reranker (scripts/test fetches it)")
    return RERANKER


@pytest.fixture(scope="session")
def encoder_folder():
    need((ENCODERS / REPOSITORY / "onnx").exists(), "the encoder (scripts/test fetches it)")
    return ENCODERS / REPOSITORY


@pytest.fixture(scope="session")
def encoder(encoder_folder):
    return SentenceEncoder(encoder_folder)


@pytest.fixture(scope="session")
def reranker(reranker_folder):
    return Reranker(reranker_folder)


@pytest.fixture(scope="session")
def entailment():
    folder = ENCODERS / entailment_model.REPOSITORY
    need(folder.exists(), "the entailment model (scripts/test fetches it)")
    return entailment_model.Entailment(folder)


@pytest.fixture(scope="session")
def extractor():
    folder = ENCODERS / extractor_model.REPOSITORY
    need(folder.exists(), "the extractor (scripts/test fetches it)")
    return extractor_model.Extractor(folder)


@pytest.fixture(scope="session")
def gguf():
    need((CACHE / "smollm2-360m.gguf").exists(), "the test model (scripts/test fetches it)")
    return CACHE / "smollm2-360m.gguf"


@pytest.fixture(scope="session")
def tiny_gguf():
    need(
        (CACHE / "smollm2-135m.gguf").exists(), "the smallest test model (scripts/test fetches it)"
    )
    return CACHE / "smollm2-135m.gguf"


@pytest.fixture(scope="session")
def llama_program():
    path = f"{CACHE / 'llama/bin'}{os.pathsep}{os.environ['PATH']}"
    return need(shutil.which("llama-server", path=path), "llama-server")


class World:
    """Everything that the app talks to."""

    def __init__(self):
        self.model, self.searxng, self.sites = FakeModel(), FakeSearxng(), FakeSites()
        self.fakes = (self.model, self.searxng, self.sites)
        self.settings = {
            "llm_url": f"{self.model.url}/v1",
            "searxng_url": self.searxng.url,
            "allow_hosts": self.sites.host,
        }

    def page(self, title, text, snippet=None, published=None, page=None):
        """Adds a search result with its page."""
        url = self.sites.add(f"/{len(self.sites.pages)}", page or article(title, text))
        self.searxng.add(
            url, title, text[:40] + "…" if snippet is None else snippet, published, text
        )
        return url

    def ferry(self):
        """A question that no cache has seen, a page that answers it, and a model that does."""
        n = next(_numbers)
        self.fact = f"Ferry {n} leaves the Oakport quay at 14:35 and carries 240 passengers."
        text = f"The harbour office has published its plan for the ferry {n}.\n{self.fact}"
        self.page(f"Oakport ferry {n}", text, published="2026-03-14T08:00:00")
        self.model.answer = f"Ferry {n} leaves at 14:35 [1]."
        return f"When does the Oakport ferry {n} leave?"


@pytest.fixture(scope="session")
def shared_world():
    return World()


@pytest.fixture
def world(shared_world):
    for fake in shared_world.fakes:
        fake.reset()
    return shared_world


@pytest.fixture(scope="session")
def shared_sowa(shared_world, tmp_path_factory, reranker_folder, encoder_folder):
    with Sowa(tmp_path_factory.mktemp("sowa"), **shared_world.settings) as app:
        yield app


@pytest.fixture
def sowa(shared_sowa, world):
    """One app for most tests, as it takes a few seconds to start."""
    shared_sowa.wait_for("model")
    yield shared_sowa
    assert "Traceback" not in shared_sowa.log
    assert "failed with" not in shared_sowa.log


@pytest.fixture
def start_sowa(world, tmp_path, reranker_folder, encoder_folder):
    """For a test that needs settings or a history of its own."""
    started = []

    def start(**settings):
        started.append(Sowa(tmp_path / str(len(started)), **{**world.settings, **settings}))
        return started[-1]

    yield start
    for app in started:
        app.stop()
