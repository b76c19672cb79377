"""What every view needs: the services, and the reader's language."""

from contextlib import suppress
from typing import Any

from flask import Flask, current_app, request

from sowa.answering.question import Caller
from sowa.locales import language_of, parse_locale
from sowa.messages import LANGUAGES, catalogue
from sowa.services import Services


def init_app(app: Flask, shared: Services) -> None:
    app.extensions["sowa"] = shared
    app.context_processor(_for_templates)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


def services() -> Services:
    shared: Services = current_app.extensions["sowa"]
    return shared


def outside_caller() -> Caller:
    """A program on /v1 or MCP, which may pass on whatever it is told."""
    return Caller(may_use_library=services().settings.share_library, keeps_history=True)


def is_for_program() -> bool:
    return request.path.startswith(("/api/", "/v1/", "/mcp", "/healthz"))


def browser_locales() -> list[str]:
    locales = []
    for tag in list(request.accept_languages.values())[:8]:
        with suppress(ValueError):
            locales.append(parse_locale(tag))
    return locales


def page_language() -> str:
    languages = [request.cookies.get("language", ""), *map(language_of, browser_locales())]
    return next((language for language in languages if language in LANGUAGES), "en")


def _for_templates() -> dict[str, Any]:
    texts = catalogue(page_language())
    return {
        "language": page_language(),
        "languages": {language: catalogue(language)["language_name"] for language in LANGUAGES},
        "theme": request.cookies.get("theme", ""),
        "t": texts,
        "script_texts": {key: text for key, text in texts.items() if key.startswith("ui_")},
    }
