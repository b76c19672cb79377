"""Refusals: JSON for the API, a page for people."""

import sqlite3

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from sowa.answering.question import MAX_QUESTION_LENGTH
from sowa.messages import Problem
from sowa.web.context import page_language

STATUS = {
    "unauthorized": 401,
    "cross_site": 403,
    "chat_not_found": 404,
    "turn_not_found": 404,
    "not_found": 404,
    "file_not_found": 404,
    "not_running": 404,
    "too_long": 413,
    "too_large": 413,
    "file_unreadable": 422,
    "not_json": 415,
    "too_many_guesses": 429,
    "storage_failed": 507,
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Problem, _refuse)
    app.register_error_handler(
        sqlite3.Error, lambda e: _refuse(Problem("storage_failed", reason=e))
    )
    app.register_error_handler(HTTPException, _refuse_http)


def _refuse(problem: Problem, status: int | None = None) -> Response:
    text = problem.message(page_language())
    status = status or STATUS.get(problem.code, 400)
    if request.path.startswith("/api/") or request.path == "/healthz":
        return make_response(jsonify(error={"code": problem.code, "message": text}), status)
    return make_response(render_template("refusal.html", text=text), status)


def _refuse_http(error: HTTPException) -> Response:
    limit = request.max_content_length or 0
    too_large = Problem("too_large", megabytes=limit // 10**6)
    known = {
        404: Problem("not_found"),
        413: too_large if limit > 10**6 else Problem("too_long", limit=MAX_QUESTION_LENGTH),
        500: Problem("internal_error"),
    }
    other = Problem("bad_request", faults=error.name)
    return _refuse(known.get(error.code or 0, other), error.code)
