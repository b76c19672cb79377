"""`sowa doctor`: checks each service directly, so that it helps while the app is down too."""

# ruff: noqa: E402
from gevent import monkey

monkey.patch_all()  # the clients' deadlines are gevent's

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import Any

from sowa.cli.app_client import UNREACHED, call_app
from sowa.domain.completion import Message
from sowa.domain.events import Query
from sowa.locales import language_of
from sowa.messages import Problem, message
from sowa.model.client import Model, Slot
from sowa.model.server import Server
from sowa.outbound.search.service import KEYED_ENGINES, Search
from sowa.settings import Settings
from sowa.storage.database import StorageError, open_database
from sowa.text.language import detect_language
from sowa.text.search_syntax import as_plain_words

GOOD, ADVICE, BAD = "ok  ", "note", "FAIL"
Finding = tuple[str, str]
PROBE_SECONDS = 10
CLIENT = "doctor"


def run(settings: Settings, arguments: Namespace) -> int:
    try:
        search = Search(settings, open_database(settings.data_dir))
    except StorageError as error:
        print(f"{BAD} Storage: {error}")
        return 1
    checks = {"App": _app(settings), "Model": _model(settings), "Search": _search(search, settings)}
    if phrase := arguments.compare_locales:
        checks["Locales"] = _compare(search, as_plain_words(phrase), settings.locale)
    verdicts = []
    for name, check in checks.items():
        for verdict, text in _until_failure(check):
            print(f"{verdict} {name}: {text}", flush=True)
            verdicts.append(verdict)
    return int(BAD in verdicts)


def _until_failure(check: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from check
    except Problem as problem:
        yield BAD, problem.message("en")


def _status(settings: Settings) -> dict[str, Any]:
    try:
        status: dict[str, Any] = json.load(call_app(settings, "/api/status"))
    except UNREACHED:
        raise Problem("app_not_running") from None
    if "locale" not in status:
        raise Problem("unauthorized", "app_has_other_settings")
    return status


def _app(settings: Settings) -> Iterator[Finding]:
    status = _status(settings)
    yield GOOD, f"running, and searching in {status['locale']}"
    if status["locale"] != settings.locale:
        yield BAD, f"The settings now say {settings.locale}. Restart Sowa."
    for name in ("reranker", "encoder", "extractor", "entailment"):
        state = status[name]["state"]
        verdict = {"failed": BAD, "ready": GOOD}.get(state, ADVICE)
        yield verdict, status[name]["message"] or f"the {name} is {state}"


def _model(settings: Settings) -> Iterator[Finding]:
    if not settings.llm_url:  # only the app knows where it runs its own
        model = _status(settings)["model"]
        yield (BAD, model["message"]) if model["message"] else (GOOD, f"{model['name']} is ready")
        return
    client = Model(
        Server(settings.llm_url, settings.llm_model, settings.llm_key, settings.llm_timeout)
    )
    abilities = client.probe(PROBE_SECONDS)
    client.chance_of_yes(Slot.DECIDE, [Message(role="user", content="Say yes.")])
    yield GOOD, f"{abilities.model} answers, with room for {abilities.context} tokens"
    if abilities.slots >= len(Slot):
        yield GOOD, f"{abilities.slots} slots"
    elif abilities.slots:
        yield ADVICE, message("advice_slots", "en")
    else:
        yield ADVICE, message("advice_no_slots", "en")


def _search(search: Search, settings: Settings) -> Iterator[Finding]:
    engines, theirs = search.backend.engines(), search.backend.locale()
    search.backend.check(PROBE_SECONDS)
    yield (
        GOOD,
        f"{search.backend.name} answers in JSON; engines: {', '.join(engines) or 'not told'}",
    )
    if theirs == settings.locale:
        yield GOOD, f"the locale is {theirs} in Sowa and in SearXNG"
    elif theirs:
        yield ADVICE, message("advice_locale", "en", ours=settings.locale, theirs=theirs)
    keyed = [name for name in KEYED_ENGINES if name in engines]
    if settings.searxng_url and not keyed:
        yield ADVICE, message("advice_keyless", "en")
    for name in keyed:
        yield from _until_failure(_key(search, name, settings.locale))
    used, limit = search.quota.used(), search.quota.limit
    yield (
        GOOD if used < limit else BAD,
        f"{used} of today's {limit} searches are used (SOWA_DAILY_SEARCHES)",
    )


def _key(search: Search, engine: str, locale: str) -> Iterator[Finding]:
    search.try_engine(Query("owl", locale), engine, CLIENT)
    yield GOOD, f"{KEYED_ENGINES[engine][1]} works"


def _compare(search: Search, phrase: str, locale: str) -> Iterator[Finding]:
    for tag in dict.fromkeys(["all", language_of(locale), locale]):
        results = search.find(Query(phrase, tag), CLIENT, remember=False).documents
        texts = [" ".join(result.snippets) for result in results]
        found = Counter(detect_language(text, [language_of(locale), "en"]) or "?" for text in texts)
        languages = ", ".join(f"{count} {language}" for language, count in found.most_common())
        length = median([len(text) for text in texts] or [0])
        name = "no locale" if tag == "all" else tag
        yield (
            ADVICE,
            f"{name:9} {len(results)} results ({languages}); median {length:.0f} characters",
        )
