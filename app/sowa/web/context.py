"""What every view needs: the services, and the browser's languages."""

from contextlib import suppress

from flask import Flask, current_app, request

from sowa.locales import language_of, parse_locale
from sowa.messages import LANGUAGES, catalogue
from sowa.services import Services


def init_app(app: Flask, shared: Services) -> None:
    app.extensions["sowa"] = shared
    app.context_processor(lambda: {"language": page_language(), "t": catalogue(page_language())})


def services() -> Services:
    shared: Services = current_app.extensions["sowa"]
    return shared


def browser_locales() -> list[str]:
    locales = []
    for tag in list(request.accept_languages.values())[:8]:
        with suppress(ValueError):
            locales.append(parse_locale(tag))
    return locales


def page_language() -> str:
    languages = map(language_of, browser_locales())
    return next((language for language in languages if language in LANGUAGES), "en")
