"""Whether the app is alive, and what state its parts are in."""

from collections.abc import Callable
from typing import Any

import gevent
from flask import Blueprint

from sowa.messages import Problem, message
from sowa.services import Services
from sowa.web.context import page_language, services

bp = Blueprint("status", __name__)


@bp.get("/healthz")
def healthz() -> dict[str, str]:
    """The app is of use while its sidecars are down, so they have no say here."""
    return {"status": "ok"}


@bp.get("/api/status")
def status() -> dict[str, Any]:
    shared, language = services(), page_language()
    model, search = (gevent.spawn(_state, part, shared, language) for part in (_model, _search))
    reranker: dict[str, str] = {"state": shared.ranking.state}
    if shared.ranking.state in ("downloading", "failed"):
        reranker["message"] = message(f"reranker_{shared.ranking.state}", language)
    return {
        "locale": shared.settings.locale,
        "model": model.get(),
        "search": search.get(),
        "reranker": reranker,
    }


def _state(
    part: Callable[[Services], dict[str, Any]], shared: Services, language: str
) -> dict[str, Any]:
    try:
        return {"state": "ready", **part(shared)}
    except Problem as problem:
        state = "loading" if problem.code == "model_loading" else "down"
        return {"state": state, "code": problem.code, "message": problem.message(language)}


def _model(shared: Services) -> dict[str, Any]:
    abilities, speed = shared.model.abilities(), shared.model.speed
    return {
        "name": abilities.model,
        "warm": shared.model.is_warm(),
        "slots": abilities.slots,
        "context": abilities.context,
        "prompt_tokens_per_second": round(speed) if speed else None,
    }


def _search(shared: Services) -> dict[str, Any]:
    search = shared.search
    return {"engines": search.engines(), "today": search.quota.used(), "limit": search.quota.limit}
