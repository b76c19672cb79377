"""The description of /api, made from the views' own annotations."""

import inspect
import re
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, get_args, get_type_hints

from flask import Blueprint, Response, current_app
from pydantic import TypeAdapter
from werkzeug.routing import Rule

from sowa.domain import events
from sowa.web.event_stream import EventStream
from sowa.web.typed import Upload, adapter, typed

Schema = dict[str, Any]
# What the stream adds to the pipeline's events.
_ADDED = {"Draft": ["html"], "Done": ["html", "endnotes"]}

bp = Blueprint("openapi", __name__)


@dataclass(frozen=True)
class Refusal:
    error: events.Error


@bp.get("/api/openapi.json")
@typed
def description() -> dict[str, Any]:
    """Gives this description."""
    paths: dict[str, Schema] = {}
    schemas: dict[str, Schema] = {}
    for rule in current_app.url_map.iter_rules():
        if rule.rule.startswith("/api/"):
            (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
            path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)
            paths.setdefault(path, {})[method.lower()] = _operation(rule, schemas)
    for name, fields in _ADDED.items():
        schemas[name]["properties"] |= {field: {"type": "string"} for field in fields}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sowa", "version": version("sowa")},
        "paths": paths,
        "security": [{}, {"password": []}],
        "components": {
            "schemas": schemas,
            "securitySchemes": {"password": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(rule: Rule, schemas: dict[str, Schema]) -> Schema:
    view = current_app.view_functions[rule.endpoint]
    hints = get_type_hints(inspect.unwrap(view))
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": _schema(hints[name], schemas)}
        for name in sorted(rule.arguments)
    ]
    query = hints["query"].model_json_schema() if "query" in hints else {"properties": {}}
    parameters += [
        {
            "name": name,
            "in": "query",
            "required": name in query.get("required", ()),
            "schema": schema,
        }
        for name, schema in query["properties"].items()
    ]
    refused = {"description": "Refused", "content": _json(Refusal, schemas)}
    operation = {
        "operationId": rule.endpoint.replace(".", "_"),
        "summary": inspect.getdoc(view),
        "parameters": parameters,
        "responses": _success(hints["return"], schemas) | {"default": refused},
    }
    if "body" in hints:
        operation["requestBody"] = {"required": True, "content": _json(hints["body"], schemas)}
    elif hints.get("file") is Upload:
        operation["requestBody"] = {"required": True, "content": {"*/*": {}}}
    return operation


def _success(kind: Any, schemas: dict[str, Schema]) -> Schema:
    if kind is type(None):
        return {"204": {"description": "Done"}}
    if kind is EventStream:
        names = {each.__name__.lower(): _schema(each, schemas) for each in get_args(events.Event)}
        content: Schema = {"text/event-stream": {"x-events": names}}
    elif inspect.isclass(kind) and issubclass(kind, Response):
        content = {str(kind.default_mimetype): {}}
    else:
        content = _json(kind, schemas)
    return {"200": {"description": "Done", "content": content}}


def _json(kind: Any, schemas: dict[str, Schema]) -> Schema:
    return {"application/json": {"schema": _schema(kind, schemas)}}


def _schema(kind: Any, schemas: dict[str, Schema]) -> Schema:
    inputs: Any = [("it", "validation", adapter(kind))]
    found, shared = TypeAdapter.json_schemas(inputs, ref_template="#/components/schemas/{model}")
    schemas.update(shared.get("$defs", {}))
    return next(iter(found.values()))
