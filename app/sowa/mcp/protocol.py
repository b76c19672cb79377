"""MCP's messages: the stateless revision, and the handshake of those before it."""

import base64
import inspect
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, Literal

from pydantic import BaseModel, StrictInt, StrictStr, ValidationError

from sowa.domain.ask import Caller
from sowa.mcp.tools import INSTRUCTIONS, TOOLS
from sowa.messages import Problem, describe_faults
from sowa.runs.services import Services

CURRENT = "2026-07-28"
EARLIER = ("2025-11-25", "2025-06-18", "2025-03-26")
SERVER = {"name": "sowa", "version": version("sowa")}
_KEY = "io.modelcontextprotocol/"
_CACHEABLE = {"ttlMs": 3_600_000, "cacheScope": "private"}
_ABOUT = {"capabilities": {"tools": {}}, "instructions": INSTRUCTIONS}


class Message(BaseModel):
    jsonrpc: Literal["2.0"]
    id: StrictInt | StrictStr | None = None  # a notification has none
    method: str
    params: dict[str, Any] = {}

    @property
    def revision(self) -> object:
        """Only the stateless revision names itself in each message."""
        meta = self.params.get("_meta")
        return meta.get(f"{_KEY}protocolVersion") if isinstance(meta, dict) else None

    def reply(self, result: dict[str, Any]) -> dict[str, Any]:
        if self.revision:
            result = result | {"resultType": "complete", "_meta": {f"{_KEY}serverInfo": SERVER}}
        return {"jsonrpc": "2.0", "id": self.id, "result": result}


class Refusal(Exception):
    def __init__(self, status: int, code: int, text: str, **more: object) -> None:
        self.status = status
        self.error = {"code": code, "message": text, **more}


def read(body: bytes) -> Message:
    try:
        return Message.model_validate_json(body)
    except ValidationError as error:
        code = -32700 if error.errors()[0]["type"] == "json_invalid" else -32600
        raise Refusal(400, code, describe_faults(error.errors())) from None


def check(message: Message, headers: Mapping[str, str]) -> None:
    """`headers` are in lower case."""
    named = headers.get("mcp-protocol-version")
    if message.revision or named == CURRENT:
        expected = {"mcp-protocol-version": message.revision, "mcp-method": message.method}
        if message.method == "tools/call":
            expected["mcp-name"] = message.params.get("name")
        for name, value in expected.items():
            encoded = f"=?base64?{base64.b64encode(str(value).encode()).decode()}?="
            if headers.get(name, "") not in (value, encoded):
                raise Refusal(400, -32020, f"The header {name} does not match the body")
    if named not in ((CURRENT,) if message.revision else (*EARLIER, None)):
        data = {"supported": [CURRENT, *EARLIER], "requested": named}
        raise Refusal(400, -32022, "Unsupported protocol version", data=data)
    if message.method == "tools/call" and str(message.params.get("name")) not in TOOLS:
        raise Refusal(400 if message.revision else 200, -32602, "Unknown tool")


def result_of(message: Message) -> dict[str, Any]:
    """For every request but a tool's call."""
    match message.method, bool(message.revision):
        case "server/discover", True:
            return {"supportedVersions": [CURRENT, *EARLIER], **_ABOUT, **_CACHEABLE}
        case "initialize", False:
            wanted = message.params.get("protocolVersion")
            agreed = wanted if wanted in EARLIER else EARLIER[0]
            return {"protocolVersion": agreed, "serverInfo": SERVER, **_ABOUT}
        case "ping", False:
            return {}
        case "tools/list", is_current:
            return {"tools": list(map(_described, TOOLS)), **(_CACHEABLE if is_current else {})}
    raise Refusal(404 if message.revision else 200, -32601, "Method not found")


def call(services: Services, caller: Caller, message: Message) -> dict[str, Any]:
    """A failure is a result too, so that the calling model can read it and try something else."""
    tool, shape = TOOLS[message.params["name"]]
    try:
        given = shape.model_validate(message.params.get("arguments") or {})
        text, failed = tool(services, caller, given), False
    except ValidationError as error:
        text, failed = describe_faults(error.errors()), True
    except Problem as problem:
        text, failed = f"{problem.code}: {problem.message('en')}", True
    return {"content": [{"type": "text", "text": text}], "isError": failed}


def _described(name: str) -> dict[str, Any]:
    tool, shape = TOOLS[name]
    return {
        "name": name,
        "description": " ".join((inspect.getdoc(tool) or "").split()),
        "inputSchema": shape.model_json_schema(),
        "annotations": {"readOnlyHint": True, "openWorldHint": True},
    }
