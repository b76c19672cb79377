"""What every view needs: the services, and the reader's language."""

import hashlib
import secrets
from contextlib import suppress
from typing import Any

from flask import Flask, Response, current_app, request

from sowa.domain.ask import Caller
from sowa.locales import language_of, parse_locale
from sowa.messages import LANGUAGES, catalogue
from sowa.runs.services import Services


def init_app(app: Flask, shared: Services) -> None:
    app.extensions["sowa"] = shared
    app.after_request(_name_the_browser)
    app.context_processor(_for_templates)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


def services() -> Services:
    shared: Services = current_app.extensions["sowa"]
    return shared


def client() -> str:
    """Docker hides addresses, so a browser is told by its cookie and a program by its name."""
    given = request.cookies.get("client") or request.headers.get("X-Sowa-Client")
    name = given or request.headers.get("User-Agent", "").partition("/")[0]
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def outside_caller() -> Caller:
    """A program on /v1 or MCP, which may pass on whatever it is told."""
    return Caller(client(), may_use_library=services().settings.share_library, keeps_history=True)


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


def _name_the_browser(response: Response) -> Response:
    if (
        response.mimetype == "text/html"
        and not is_for_program()
        and "client" not in request.cookies
    ):
        response.set_cookie(
            "client", secrets.token_hex(8), 365 * 86_400, httponly=True, samesite="Lax"
        )
    return response


def _for_templates() -> dict[str, Any]:
    texts = catalogue(page_language())
    return {
        "language": page_language(),
        "languages": {language: catalogue(language)["language_name"] for language in LANGUAGES},
        "theme": request.cookies.get("theme", ""),
        "t": texts,
        "script_texts": {key: text for key, text in texts.items() if key.startswith("ui_")},
    }
