"""Our engines, plugin and settings.yml inside a real SearXNG."""

import time

import pytest
import requests

from rig.http_server import Reply
from sowa.outbound.search.searxng import Searxng
from sowa.text.search_syntax import as_plain_words

URL = "https://birds.example/owls"
SNIPPETS = [f"Fact {n} about owls is " + "quite " * 60 + "long." for n in range(5)]
OWLS = {
    "url": URL,
    "title": "Owls",
    "description": "Owls hunt at night.",
    "extra_snippets": SNIPPETS,
    "page_age": "2026-12-31T10:00:00",
}


def engines_of(server):
    return {engine["name"] for engine in requests.get(f"{server.url}/config").json()["engines"]}


def locale_sent(providers):
    return [providers.brave.requests[-1].query[n] for n in ("country", "search_lang", "ui_lang")]


def test_braves_snippets_are_stitched_under_the_date(searxng, providers):
    providers.brave.results = [OWLS]
    (result,) = searxng.search(engines="brave api", time_range="day")["results"]
    assert result["content"].split("\n") == [
        "[Published: 2026-12-31]",
        OWLS["description"],
        *SNIPPETS,
    ]
    assert locale_sent(providers) == ["PL", "pl", "pl-PL"]
    assert providers.brave.requests[-1].query["freshness"] == "pd"
    assert providers.keyless.requests == providers.exa.requests == []


def test_one_query_can_override_the_locale(searxng, providers):
    searxng.search(engines="brave api", language="en-GB")
    assert locale_sent(providers) == ["GB", "en-gb", "en-GB"]


@pytest.mark.parametrize("late", ["brave", "keyless"])
def test_date_and_snippets_survive_a_merge_in_either_order(searxng, providers, late, monkeypatch):
    slow, handle = getattr(providers, late), getattr(providers, late).handle
    monkeypatch.setattr(slow, "handle", lambda request: time.sleep(0.3) or handle(request))
    longer = "Another engine has a longer text about owls than Brave's description."
    providers.brave.results = [OWLS]
    other = {"url": URL, "title": "Owls", "content": longer}
    providers.keyless.reply = lambda: Reply({"results": [other]})
    (result,) = searxng.search(engines="brave api,keyless")["results"]
    assert result["content"].startswith("[Published: 2026-12-31]\n")
    assert all(text in result["content"] for text in [longer, *SNIPPETS])
    assert result["publishedDate"] == "2026-12-31T10:00:00"


def test_keyless_results_say_that_their_date_is_unknown_and_cost_no_credit(searxng, providers):
    result = {"url": URL, "title": "Owls", "content": "They hoot."}
    providers.keyless.reply = lambda: Reply({"results": [result]})
    assert searxng.search()["results"][0]["content"] == "[Published: unknown]\nThey hoot."
    assert providers.brave.requests == providers.exa.requests == []


def test_exas_highlights_are_stitched(searxng, providers):
    day = "2026-06-01T00:00:00.000Z"
    providers.exa.results = [{"url": URL, "highlights": SNIPPETS, "publishedDate": day}]
    (result,) = searxng.search(engines="exa api", time_range="year")["results"]
    assert result["content"].split("\n") == ["[Published: 2026-06-01]", *SNIPPETS]
    assert providers.exa.requests[0].json["userLocation"] == "PL"


@pytest.mark.parametrize(
    "text", ["laptop <500", "vim :wq", "!!g cats", "x <0", "sum 1 2", "!exaapi a"]
)
def test_sowas_phrases_are_searched_as_plain_words(searxng, providers, text):
    searxng.search(as_plain_words(text), engines="brave api")
    assert providers.brave.requests[-1].query["q"].replace(" ", "").lower() == text.replace(" ", "")
    assert locale_sent(providers) == ["PL", "pl", "pl-PL"]


def test_no_phrase_or_key_is_logged_when_engines_fail(searxng, providers):
    providers.keyless.reply = lambda: Reply("broken", 500)
    providers.brave.override = Reply("broken", 500)
    reply = searxng.search("zanzibar", engines="brave api,brave")
    assert len(reply["unresponsive_engines"]) == 2
    assert "HTTP Request failed" in searxng.log
    assert not any(secret in searxng.log for secret in ("zanzibar", "right-key"))


def test_sowa_names_each_providers_refusal_and_falls_back(run_searxng, providers, start_sowa):
    result = {"url": "http://127.0.0.1:1/", "title": "Owls", "content": "Owls hunt at night."}
    providers.keyless.reply = lambda: Reply({"results": [result]})
    with run_searxng(BRAVE_API_KEY="wrong-key", EXA_API_KEY="right-key") as server:
        sowa = start_sowa(searxng_url=server.url)
        providers.exa.override = Reply({"error": "no credit"}, 402)
        answer = sowa.ask("When do owls hunt?")
        assert "BRAVE_API_KEY" in answer.notices["search_not_configured"]
        assert "keyless" in answer.notices["search_budget_exhausted"]
        assert "Owls hunt at night." in answer.passages

        providers.exa.override = Reply({"error": "slow down"}, 429)
        assert "search_rate_limited" in sowa.ask("Where do owls hunt?").notices


def test_without_keys_only_the_keyless_engines_load_and_are_paced(run_searxng, providers):
    with run_searxng(pace={"burst": 2, "interval": 600}) as server:
        assert engines_of(server) == {"brave", "duckduckgo", "google", "keyless"}
        failures = [server.search()["unresponsive_engines"] for _ in range(3)]
    assert failures == [[], [], [["keyless", "too many requests"]]]
    assert len(providers.keyless.requests) == 2


def test_the_locale_line_is_read_as_typed_or_refused_by_name(run_searxng, providers):
    with run_searxng("de_DE", BRAVE_API_KEY="right-key") as server:
        server.search(engines="brave api")
    assert locale_sent(providers) == ["DE", "de", "de-DE"]
    with pytest.raises(AssertionError, match=r"line \d+: SearXNG has no locale"), run_searxng("xx"):
        pass


def test_sowa_can_see_searxngs_locale_and_engines(searxng):
    client = Searxng(searxng.url, 10)
    assert client.locale() == "pl-PL"
    assert client.engines()["brave api"] is False


def test_an_empty_search_shows_that_json_is_on_and_reaches_no_engine(searxng, providers):
    Searxng(searxng.url, 10).check(5)
    assert providers.brave.requests == providers.keyless.requests == []
