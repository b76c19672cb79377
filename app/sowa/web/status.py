"""Whether the app is alive, and what state its parts are in."""

from dataclasses import dataclass
from typing import Any

import gevent
from flask import Blueprint

from sowa.encoders.loader import Loader
from sowa.messages import message
from sowa.model.health import ModelHealth, model_health
from sowa.outbound.search.health import SearchHealth
from sowa.web.context import page_language, services
from sowa.web.typed import typed

bp = Blueprint("status", __name__)


@dataclass(frozen=True)
class SmallModelHealth:
    state: str
    downloaded: int | None  # bytes of the file that is on its way
    size: int | None
    message: str | None


@dataclass(frozen=True)
class Health:
    locale: str
    model: ModelHealth
    search: SearchHealth
    reranker: SmallModelHealth
    encoder: SmallModelHealth
    extractor: SmallModelHealth
    entailment: SmallModelHealth


@bp.get("/healthz")
def healthz() -> dict[str, str]:
    """The app is of use while its sidecars are down, so they have no say here."""
    return {"status": "ok"}


@bp.get("/api/status")
@typed
def status() -> Health:
    """Gives each service's state, and what to do about its problems."""
    shared, language = services(), page_language()
    settings = shared.settings
    search = gevent.spawn(shared.outside.health, language)
    model = model_health(shared.model, settings.models_folder, language)
    loaders = shared.small.by_name()
    small = {name: _small_model_health(name, loaders[name], language) for name in loaders}
    return Health(settings.locale, model, search.get(), **small)


def _small_model_health(name: str, loader: Loader[Any], language: str) -> SmallModelHealth:
    needs_attention = loader.state in ("downloading", "failed")
    downloaded, size = loader.progress if loader.state == "downloading" else (None, None)
    text = message(f"{name}_{loader.state}", language) if needs_attention else None
    return SmallModelHealth(loader.state, downloaded, size, text)
