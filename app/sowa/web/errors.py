"""Refusals: JSON for the API, a page for people."""

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from sowa.answering.question import MAX_QUESTION_LENGTH
from sowa.messages import Problem
from sowa.web.context import page_language

STATUS = {
    "unauthorized": 401,
    "cross_site": 403,
    "chat_not_found": 404,
    "not_found": 404,
    "too_long": 413,
    "not_json": 415,
    "too_many_guesses": 429,
    "storage_failed": 507,
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Problem, _refuse)
    app.register_error_handler(HTTPException, _refuse_http)


def _refuse(problem: Problem, status: int | None = None) -> Response:
    text = problem.message(page_language())
    status = status or STATUS.get(problem.code, 400)
    if request.path.startswith("/api/") or request.path == "/healthz":
        return make_response(jsonify(error={"code": problem.code, "message": text}), status)
    return make_response(render_template("refusal.html", text=text), status)


def _refuse_http(error: HTTPException) -> Response:
    known = {
        404: Problem("not_found"),
        413: Problem("too_long", limit=MAX_QUESTION_LENGTH),
        500: Problem("internal_error"),
    }
    other = Problem("bad_request", faults=error.name)
    return _refuse(known.get(error.code or 0, other), error.code)
