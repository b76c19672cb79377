"""JSON views. Their annotations check the request, shape the reply and describe the API."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, get_type_hints

from flask import Response, abort, request
from pydantic import BaseModel, TypeAdapter, ValidationError

from sowa.domain.ask import MAX_QUESTION_LENGTH
from sowa.messages import Problem, describe_faults

Body = TypeVar("Body", bound=BaseModel)
adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Upload:
    def read(self, limit: int) -> bytes:
        # A body that does not say its length is cut off at the limit, without a word.
        request.max_content_length = limit + 1
        if len(body := request.get_data()) > limit:
            abort(413)
        return body


def typed(view: Callable[..., Any]) -> Callable[..., Response]:
    """A parameter named `body` is read from the JSON, one named `query` from the address, and
    one named `file` is the body as it came.
    """
    hints = get_type_hints(view)

    @wraps(view)
    def respond(**arguments: Any) -> Response:
        if "body" in hints:
            arguments["body"] = read_body(hints["body"])
        if "query" in hints:
            arguments["query"] = _checked(hints["query"].model_validate, request.args.to_dict())
        if "file" in hints:
            arguments["file"] = Upload()
        reply = view(**arguments)
        if reply is None or isinstance(reply, Response):
            return reply or Response(status=204)
        text = adapter(hints["return"]).dump_json(reply)
        return Response(text, mimetype="application/json")

    return respond


def read_body(model: type[Body]) -> Body:
    # Another site cannot send this type without a preflight, which is never granted.
    if not request.is_json:
        raise Problem("not_json")
    return _checked(model.model_validate_json, request.get_data())


def _checked(validate: Callable[[Any], Body], given: object) -> Body:
    try:
        return validate(given)
    except ValidationError as error:
        faults = error.errors()
    if any(f["type"] == "string_too_long" and f["loc"] == ("question",) for f in faults):
        raise Problem("too_long", limit=MAX_QUESTION_LENGTH)
    raise Problem("bad_request", faults=describe_faults(faults))
