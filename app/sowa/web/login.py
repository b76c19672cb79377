"""The household's password: a cookie for browsers, a bearer token for programs."""

import hmac
import re
from datetime import timedelta

from cachetools import TTLCache
from flask import (
    Blueprint,
    Flask,
    current_app,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue

from sowa.messages import Problem
from sowa.runs.services import Services
from sowa.web.context import is_for_program, services

OPEN_ENDPOINTS = ("static", "status.healthz", "login.login", "views.opensearch")
# Counted for everyone together, because Docker hides who is asking.
WRONG_GUESSES_A_MINUTE = 10
_OWN_PAGE = re.compile(r"/(\w[\w/-]*)?(\?\S*)?")

bp = Blueprint("login", __name__)


class _Cookie(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def init_app(app: Flask, shared: Services) -> None:
    if shared.settings.password is None:
        return
    # The password is part of the key, so changing it ends every login.
    password = shared.settings.password.get_secret_value().encode()
    app.secret_key = hmac.digest(shared.secret, password, "sha256")
    app.session_interface = _Cookie()
    app.config.update(
        SESSION_COOKIE_NAME="sowa",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
    )
    app.extensions["wrong_guesses"] = TTLCache(WRONG_GUESSES_A_MINUTE, 60)
    app.before_request(_require_login)
    app.register_blueprint(bp)


@bp.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("login.html")
    if not _is_password(request.form.get("password", "").strip().encode()):
        return render_template("login.html", wrong=True), 401
    session.permanent = True
    session["in"] = True
    # One of our own pages, or the login would lead wherever a link says.
    wanted = request.args.get("next", "")
    return redirect(wanted if _OWN_PAGE.fullmatch(wanted) else "/", 303)


@bp.post("/logout")
def logout() -> ResponseReturnValue:
    session.clear()
    return redirect("/login", 303)


def _require_login() -> ResponseReturnValue | None:
    if request.endpoint in OPEN_ENDPOINTS or session.get("in"):
        return None
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # WSGI gives a header's bytes as Latin-1.
    if scheme.lower() == "bearer" and _is_password(token.strip().encode("latin-1")):
        return None
    if is_for_program():
        raise Problem("unauthorized")
    return redirect(url_for("login.login", next=request.full_path.removesuffix("?")))


def _is_password(guess: bytes) -> bool:
    wrong = current_app.extensions["wrong_guesses"]
    if len(wrong) >= WRONG_GUESSES_A_MINUTE:
        raise Problem("too_many_guesses")
    password = services().settings.password
    if password and hmac.compare_digest(guess, password.get_secret_value().encode()):
        return True
    wrong[object()] = True
    return False
