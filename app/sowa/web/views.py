"""The pages that people see."""

import hmac

from flask import Blueprint, Response, render_template, request

from sowa.domain.ask import MAX_QUESTION_LENGTH
from sowa.domain.turn import TEMPORARY
from sowa.model.in_browser import is_installed
from sowa.reading.limits import SUFFIXES
from sowa.web.chats import find_chat
from sowa.web.context import services

bp = Blueprint("views", __name__)


@bp.get("/")
@bp.get("/c/<chat_id>")
def chat(chat_id: str | None = None) -> str:
    return render_template(
        "chat.html",
        chat=find_chat(chat_id) if chat_id else None,
        temporary=chat_id.startswith(TEMPORARY) if chat_id else "temporary" in request.args,
        question=request.args.get("q", ""),
        at_once=chat_id is None and _is_from_address_bar(),
        has_device_model=is_installed(services().settings.data_dir),
        has_documents=any(not file.problem for file in services().library.index.entries.values()),
        suffixes=SUFFIXES,
        limit=MAX_QUESTION_LENGTH,
    )


@bp.get("/status")
def status() -> str:
    return render_template("status.html")


@bp.get("/settings")
def settings() -> str:
    return render_template("settings.html", blocked=services().blocked.sites)


@bp.get("/opensearch.xml")
def opensearch() -> Response:
    text = render_template("opensearch.xml", key=_search_key())
    return Response(text, mimetype="application/opensearchdescription+xml")


def _is_from_address_bar() -> bool:
    """Any other link only fills the box."""
    if "Sec-Purpose" in request.headers:  # loaded ahead, while the user is still typing
        return False
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "none"
    # Over plain HTTP, browsers do not say. Other sites cannot read the key in opensearch.xml.
    return hmac.compare_digest(request.args.get("key", "").encode(), _search_key().encode())


def _search_key() -> str:
    return hmac.digest(services().secret, b"address bar", "sha256").hex()[:16]
