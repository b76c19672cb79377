"""MCP over HTTP."""

import json
from collections.abc import Generator

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from sowa.mcp import protocol
from sowa.messages import Problem
from sowa.web.context import outside_caller, services
from sowa.web.event_stream import EventStream

bp = Blueprint("mcp", __name__)


@bp.post("/mcp")
def mcp() -> ResponseReturnValue:
    if not request.is_json:
        raise Problem("not_json")
    message = None
    try:
        message = protocol.read(request.get_data())
        if message.id is None:
            return Response(status=202)
        protocol.check(message, {name.lower(): value for name, value in request.headers})
        if message.method == "tools/call":
            return _call(message)
        return message.reply(protocol.result_of(message))
    except protocol.Refusal as refusal:
        reply = {"jsonrpc": "2.0", "id": message and message.id, "error": refusal.error}
        return reply, refusal.status


def _call(message: protocol.Message) -> ResponseReturnValue:
    shared, caller = services(), outside_caller()
    if "text/event-stream" not in request.headers.get("Accept", ""):
        return message.reply(protocol.call(shared, caller, message))

    def stream() -> Generator[str, None, None]:
        """It has heartbeats, and hanging up cancels the call."""
        yield f"data: {json.dumps(message.reply(protocol.call(shared, caller, message)))}\n\n"

    return EventStream(stream())
