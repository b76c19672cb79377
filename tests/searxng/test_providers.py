"""The parts of our SearXNG extension that do not import `searx`. These never skip."""

import logging
import subprocess
import sys
from datetime import UTC, date, datetime

import pytest

from rig.fake_providers import brave_faults, exa_faults
from rig.processes import ROOT
from sowa_searx import brave_api, exa_api, settings_file
from sowa_searx.brave_locales import locale_parameters
from sowa_searx.pacing import Pacer
from sowa_searx.quiet_logs import WithoutPhrases
from sowa_searx.replies import Hit, Refusal
from sowa_searx.stitching import Gathered

SEARCH = {"searxng_locale": "pl-PL", "safesearch": 1, "pageno": 1, "time_range": None}
SHIPPED = (ROOT / "searxng/settings.yml").read_text()
TAGS = ["pl", "pl-PL", "he"]


def test_these_modules_work_without_searx():
    blocked = "import sys; sys.modules['searx'] = None"
    names = "brave_api, exa_api, pacing, settings_file, stitching"
    code = f"{blocked}; from sowa_searx import {names}"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT / "searxng").returncode == 0


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("pl-PL", ("PL", "pl", "pl-PL")),
        ("en", ("ALL", "en", "en-US")),
        ("en-GB", ("GB", "en-gb", "en-GB")),
        ("en-IE", ("ALL", "en", "en-US")),
        ("de", ("ALL", "de", "de-DE")),
        ("cs-CZ", ("ALL", "cs", None)),
        ("pt-PT", ("PT", "pt-pt", "pt-BR")),
        ("nb-NO", ("NO", "nb", "no-NO")),
        ("ja-JP", ("JP", "jp", "ja-JP")),
        ("zh-TW", ("TW", "zh-hant", "zh-TW")),
        ("id-ID", ("ID", None, None)),
        ("all", ("ALL", None, None)),
    ],
)
def test_a_locale_becomes_only_values_that_brave_lists(tag, expected):
    parameters = locale_parameters(tag)
    assert tuple(map(parameters.get, ("country", "search_lang", "ui_lang"))) == expected


def test_a_brave_request_keeps_to_the_documented_parameters():
    search = SEARCH | {"pageno": 2, "time_range": "week", "safesearch": 0}
    parameters = brave_api.parameters("słowo " * 80, search)
    assert brave_faults(parameters) == []
    sent = [parameters[name] for name in ("offset", "freshness", "safesearch", "extra_snippets")]
    assert sent == ["1", "pw", "off", "true"]


def test_braves_reply_is_read_with_its_snippets_and_its_date():
    full = {
        "url": "https://a.example/",
        "title": "Tom &amp; Jerry",
        "description": "Use <strong>List<String></strong>",
        "extra_snippets": ["More.", None],
        "age": "2 days ago",
        "page_age": "2026-12-31T10:00:00",
    }
    bare = {"url": "https://b.example/", "title": None, "page_age": None}
    assert brave_api.hits({"web": {"results": [full, bare, {}]}}) == [
        Hit(full["url"], "Tom & Jerry", ["Use List<String>", "More."], datetime(2026, 12, 31, 10)),
        Hit(bare["url"], bare["url"], [], None),
    ]
    assert brave_api.hits({"type": "search"}) == []


@pytest.mark.parametrize(
    ("status", "body", "limit", "remaining", "expected"),
    [
        (422, "SUBSCRIPTION_TOKEN_INVALID", "", "", Refusal.BAD_KEY),
        (400, "OPTION_NOT_IN_PLAN", "", "", Refusal.BAD_KEY),
        (422, "VALIDATION", "", "", None),
        (429, "", "1, 2000", "0, 1500", Refusal.TOO_FAST),
        (429, "", "50, 0", "0, 0", Refusal.TOO_FAST),
        (429, "", "1, 2000", "1, 0", Refusal.NO_CREDIT),
        (200, "", "1, 2000", "0, 0", None),
    ],
)
def test_braves_refusals_are_told_apart(status, body, limit, remaining, expected):
    headers = {"X-RateLimit-Limit": limit, "X-RateLimit-Remaining": remaining}
    assert brave_api.refusal(status, body, headers) is expected


def test_exa_is_asked_for_highlights_in_lite_mode():
    now = datetime(2027, 1, 8, 15, tzinfo=UTC)
    body = exa_api.body("owls", SEARCH | {"time_range": "week"}, now)
    assert exa_faults(body) == []
    assert (body["userLocation"], body["startPublishedDate"][:10]) == ("PL", "2027-01-01")
    assert "userLocation" not in exa_api.body("owls", SEARCH | {"searxng_locale": "en"}, now)


def test_exa_gets_sites_as_its_own_filter():
    body = exa_api.body("owls site:a.example OR site:b.example", SEARCH, datetime.now(UTC))
    assert exa_faults(body) == []
    assert (body["query"], body["includeDomains"]) == ("owls", ["a.example", "b.example"])


def test_exas_reply_is_read():
    result = {"url": "u", "highlights": ["One."], "publishedDate": "2026-01-02T00:00:00.000Z"}
    expected = Hit("u", "u", ["One."], datetime(2026, 1, 2, tzinfo=UTC))
    assert exa_api.hits({"results": [result]}) == [expected]


def test_stitching_keeps_each_text_once_under_the_first_known_date():
    gathered = Gathered()
    gathered.add(None, ["Owls hunt at night and sleep by day.", "They\nhoot."])
    gathered.add(date(2026, 5, 1), ["They hoot.", ""])
    gathered.add(date(2020, 1, 1), [])
    expected = "[Published: 2026-05-01]\nOwls hunt at night and sleep by day.\nThey hoot."
    assert gathered.stitch("Owls hunt at night …") == expected
    assert Gathered().stitch("Text") == "[Published: unknown]\nText"


def test_keyless_searches_are_spaced_out_after_a_burst():
    pacer = Pacer(interval=4, burst=2, longest_wait=6)
    assert [pacer.reserve(100) for _ in range(4)] == [0, 0, 4, None]
    assert pacer.reserve(200) == 0


def test_a_logged_address_loses_the_phrase():
    record = logging.makeLogRecord({"msg": "failed: GET https://x.example/s/owls?q=owls here"})
    assert WithoutPhrases().format(record) == "failed: GET https://x.example/… here"


def load(tmp_path, text, environment=None, encoding="utf-8"):
    (tmp_path / "settings.yml").write_text(text, encoding, newline="\r\n")
    return settings_file.load(tmp_path / "settings.yml", environment or {}, TAGS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("typed", ["pl_PL", "PL-pl", '"pl-PL "', "pl_PL.UTF-8"])
def test_the_locale_is_accepted_as_people_type_it(tmp_path, typed, encoding):
    text = SHIPPED.replace("lang: pl-PL", f"lang: {typed}")
    assert load(tmp_path, text, encoding=encoding)["search"]["default_lang"] == "pl-PL"


def test_a_locale_that_searxng_lacks_is_refused_with_its_line(tmp_path):
    line = SHIPPED.splitlines().index("  default_lang: pl-PL") + 1
    with pytest.raises(settings_file.BadSetting, match=rf"line {line}: .*'he-IL'.* Try he\."):
        load(tmp_path, SHIPPED.replace("lang: pl-PL", "lang: he-IL"))


def test_a_key_switches_its_engine_on(tmp_path):
    brave, exa, *_ = load(tmp_path, SHIPPED, {"BRAVE_API_KEY": " k \r", "EXA_API_KEY": ""})[
        "engines"
    ]
    assert (brave["api_key"], brave["inactive"], exa["inactive"]) == ("k", False, True)
