"""Who may ask, and what a bad request is told."""

import pytest
import requests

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
