"""Refusals: JSON for the API, a page for people."""

import sqlite3

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from sowa.domain.ask import MAX_QUESTION_LENGTH
from sowa.messages import Problem
from sowa.web.context import is_for_program, page_language

STATUS = {
    "unauthorized": 401,
    "cross_site": 403,
    "chat_not_found": 404,
    "turn_not_found": 404,
    "not_found": 404,
    "file_not_found": 404,
    "name_taken": 409,
    "not_running": 404,
    "too_long": 413,
    "too_large": 413,
    "file_unreadable": 422,
    "not_json": 415,
    "too_many_guesses": 429,
    "proxy_needs_password": 403,
    "busy": 429,
    "model_not_found": 404,
    "search_quota_exceeded": 429,
    "search_rate_limited": 429,
    "internal_error": 500,
    "search_blocked": 502,
    "search_budget_exhausted": 502,
    "search_unavailable": 502,
    "model_loading": 503,
    "model_unavailable": 503,
    "search_not_configured": 503,
    "search_timeout": 504,
    "storage_failed": 507,
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Problem, _refuse)
    app.register_error_handler(
        sqlite3.Error, lambda e: _refuse(Problem("storage_failed", reason=e))
    )
    app.register_error_handler(HTTPException, _refuse_http)


def as_openai_error(code: str, text: str) -> dict[str, object]:
    kind = "server_error" if STATUS.get(code, 400) >= 500 else "invalid_request_error"
    return {"error": {"message": text, "type": kind, "param": None, "code": code}}


def _refuse(problem: Problem, status: int | None = None) -> Response:
    text = problem.message(page_language())
    status = status or STATUS.get(problem.code, 400)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if request.path.startswith("/v1/"):
        return make_response(as_openai_error(problem.code, text), status, headers)
    if is_for_program():
        return make_response(
            jsonify(error={"code": problem.code, "message": text}), status, headers
        )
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
