"""Wires the web app together."""

import gc
import logging

import gevent
from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from sowa.runs.forgetting import forget_temporary_chats
from sowa.runs.services import start_services
from sowa.settings import load_settings
from sowa.web import (
    ask,
    blocked_sites,
    chats,
    context,
    device,
    errors,
    library,
    login,
    mcp,
    openai,
    openapi,
    origin,
    search,
    status,
    views,
)

# The longest question, at the twelve bytes that JSON can spend on a character.
MAX_REQUEST_BYTES = 256 * 1024


def create_app() -> Flask:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("urllib3").setLevel(logging.CRITICAL)  # it logs the addresses of pages
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    # Only to know that a proxy speaks HTTPS. No address is believed.
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=0, x_proto=1)  # type: ignore[method-assign]
    services = start_services(load_settings())
    gevent.spawn(forget_temporary_chats, services)
    context.init_app(app, services)
    errors.init_app(app)
    origin.init_app(app)
    login.init_app(app, services)
    for module in (
        ask,
        blocked_sites,
        chats,
        device,
        library,
        mcp,
        openai,
        openapi,
        search,
        status,
        views,
    ):
        app.register_blueprint(module.bp)
    # Or every full collection would walk all the modules, while the streams wait.
    gc.freeze()
    return app
