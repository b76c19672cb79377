"""Who may ask, and what a bad request is told."""

import importlib
import pkgutil
import re

import pytest
import requests
from flask import Flask

from rig.http_server import Reply
from rig.processes import ROOT
from sowa import web

HELLO = {"question": "hello"}


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({}, 400, "question: Field required"),
        ({"question": " \u200b\n"}, 400, "question: is empty"),
        ({"question": 5}, 400, "question: Input should be a valid string"),
        ({**HELLO, "search": "yes"}, 400, "search: Input should be 'auto'"),
        ({**HELLO, "locale": "polski"}, 400, "locale: 'polski' is not a locale"),
        ({**HELLO, "timezone": "../etc/passwd"}, 400, "timezone: is not a time zone"),
        ({**HELLO, "timezone": "Europe"}, 400, "timezone: is not a time zone"),
        ({**HELLO, "serach": "never"}, 400, "serach"),
        ({**HELLO, "chat_id": "none"}, 404, "does not exist"),
        ([], 400, "should be an object"),
        ({"question": "x" * 20_001}, 413, "20000 characters"),
        ({"question": "x" * 300_000}, 413, "20000 characters"),
    ],
)
def test_a_bad_request_is_told_the_cause(sowa, body, status, cause):
    response = sowa.post("/api/ask", json=body)
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example"}, 400),
        ({"Host": "127.0.0.1.rebound.example"}, 400),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_another_site_cannot_ask(sowa, world, headers, status):
    assert sowa.post("/api/ask", json=HELLO, headers=headers).status_code == status
    assert world.model.calls("answer") == []


def test_the_page_may_load_nothing_from_elsewhere(sowa):
    policy = sowa.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';")
    assert not any(source in policy for source in ("unsafe", "*", "http", "data:"))


def test_a_password_guards_everything_until_it_changes(start_sowa):
    sowa = start_sowa(password="zażółć it", hostnames="https://Sowa.home:8443/")
    assert sowa.get("/").url.endswith("/login?next=/")
    assert sowa.get("/api/status").status_code == 401
    assert sowa.post("/api/ask", json=HELLO).status_code == 401
    bearer = {"Authorization": "Bearer zażółć it".encode(), "Host": "sowa.home"}
    assert sowa.ask("hello", headers=bearer).done

    browser = requests.Session()
    assert browser.post(f"{sowa.url}/login", {"password": "wrong"}).status_code == 401
    browser.post(f"{sowa.url}/login", {"password": "zażółć it"})
    assert browser.get(f"{sowa.url}/api/status").ok
    sowa.stop()
    sowa.environment["SOWA_PASSWORD"] = "another"
    sowa.start()
    assert browser.get(f"{sowa.url}/api/status").status_code == 401

    guesses = [sowa.post("/login", data={"password": str(n)}).status_code for n in range(11)]
    assert guesses == [401] * 10 + [429]


def routes():
    app = Flask("routes", root_path=str(ROOT / "app/sowa/web"))
    for module in pkgutil.iter_modules(web.__path__):
        if bp := getattr(importlib.import_module(f"sowa.web.{module.name}"), "bp", None):
            app.register_blueprint(bp)
    for rule in app.url_map.iter_rules():
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield method, re.sub(r"<.*?>", "1", rule.rule)


def test_every_route_is_guarded_against_strangers_and_other_sites(start_sowa):
    sowa = start_sowa(password="secret")
    bearer, found = {"Authorization": "Bearer secret"}, list(routes())
    public = {"/healthz", "/login", "/opensearch.xml", "/static/1"}
    assert len(found) > 35

    def status(method, path, headers=None):
        return sowa.send(method, path, {}, headers=headers, allow_redirects=False).status_code

    for method, path in found:
        is_for_program = path.startswith(("/api", "/v1", "/mcp"))
        if path not in public:
            assert status(method, path) == (401 if is_for_program else 302), path
        assert status(method, path, bearer | {"Host": "rebound.example"}) == 400, path
        if method != "GET" or is_for_program:
            for foreign in ({"Origin": "https://other.example"}, {"Sec-Fetch-Site": "cross-site"}):
                assert status(method, path, bearer | foreign) == 403, path


def test_a_proxy_needs_a_password_and_gets_a_secure_cookie(sowa, start_sowa):
    proxied = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
    assert "SOWA_PASSWORD" in sowa.get("/api/chats", headers=proxied).json()["error"]["message"]
    guarded = start_sowa(password="secret", hostnames="sowa.example")
    headers = proxied | {"Host": "sowa.example", "Origin": "https://sowa.example"}
    for wanted, target in (
        ("/c/1?a=b", "/c/1?a=b"),
        ("//other.example", "/"),
        ("/\\other.example", "/"),
    ):
        options = {"params": {"next": wanted}, "headers": headers, "allow_redirects": False}
        response = guarded.post("/login", data={"password": "secret"}, **options)
        assert response.headers["Location"] == target
    assert re.search(r"sowa=.*Expires=.*Secure; HttpOnly", response.headers["Set-Cookie"])
    assert "https://sowa.example/?q=" in guarded.get("/opensearch.xml", headers=headers).text


def test_a_key_reaches_no_reply_and_no_log(start_sowa, world):
    sowa = start_sowa(llm_api_key="sk-planted")
    world.model.answer = Reply({"error": "Incorrect key: sk-planted"}, 401)
    seen = [
        sowa.ask("hello"),
        sowa.status(),
        sowa.get("/status").text,
        sowa.get("/api/archive").text,
    ]
    assert "SOWA_LLM_API_KEY" in str(seen[0])
    assert "planted" not in f"{seen} {sowa.log} {sowa.command('doctor')}"
