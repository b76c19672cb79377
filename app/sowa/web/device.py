"""The frame in which a browser runs the model, and the files that it needs."""

from flask import Blueprint, Response, abort, make_response, render_template, send_from_directory

from sowa.domain.completion import Words
from sowa.model.in_browser import FILES, folder_in
from sowa.web.ask import running
from sowa.web.context import services
from sowa.web.typed import typed

# Only here may WebAssembly and workers run. The runtime still cannot reach anyone but Sowa.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' blob:; worker-src blob:; "
    "connect-src 'self' blob:; frame-ancestors 'self'"
)
MOST_UNREAD = 1000

bp = Blueprint("device", __name__)


@bp.get("/device/")
def frame() -> Response:
    return make_response(render_template("device.html"), {"Content-Security-Policy": POLICY})


@bp.get("/device/<name>")
def file(name: str) -> Response:
    if name not in FILES:
        abort(404)
    return send_from_directory(folder_in(services().settings.data_dir).resolve(), name)


@bp.post("/api/chats/<chat_id>/turns/<int:turn_id>/words")
@typed
def words(chat_id: str, turn_id: int, body: Words) -> None:
    """Answers a `prompt` event, piece by piece, with what the asker's own device writes."""
    queue = running(chat_id, turn_id).replies.words
    if queue.qsize() < MOST_UNREAD:
        queue.put(body)
