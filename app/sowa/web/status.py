"""Whether the app is alive, and what state its parts are in."""

from dataclasses import dataclass

import gevent
from flask import Blueprint

from sowa.messages import message
from sowa.model.health import ModelHealth, model_health
from sowa.outbound.search.health import SearchHealth, search_health
from sowa.web.context import page_language, services
from sowa.web.typed import typed

bp = Blueprint("status", __name__)


@dataclass(frozen=True)
class RerankerHealth:
    state: str
    downloaded: int | None  # bytes of the file that is on its way
    size: int | None
    message: str | None


@dataclass(frozen=True)
class Health:
    locale: str
    model: ModelHealth
    search: SearchHealth
    reranker: RerankerHealth


@bp.get("/healthz")
def healthz() -> dict[str, str]:
    """The app is of use while its sidecars are down, so they have no say here."""
    return {"status": "ok"}


@bp.get("/api/status")
@typed
def status() -> Health:
    """Gives each service's state, and what to do about its problems."""
    shared, language = services(), page_language()
    settings, ranking = shared.settings, shared.ranking
    search = gevent.spawn(search_health, shared.search, settings.locale, language)
    model = model_health(shared.model, settings.models_folder, language)
    needs_attention = ranking.state in ("downloading", "failed")
    downloaded, size = ranking.progress if ranking.state == "downloading" else (None, None)
    text = message(f"reranker_{ranking.state}", language) if needs_attention else None
    reranker = RerankerHealth(ranking.state, downloaded, size, text)
    return Health(settings.locale, model, search.get(), reranker)
