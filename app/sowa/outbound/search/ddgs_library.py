"""Without Docker: keyless searches through the ddgs library.

Its HTTP client is native and would stop every greenlet, so each search is a process.
"""

import json
import sys
from importlib.util import find_spec

import gevent
from gevent import subprocess

from sowa.domain.events import Query
from sowa.messages import Problem
from sowa.outbound.search.searxng import Reply

ENGINES = ("duckduckgo", "brave", "google")
_SEARCH = """
import json, sys
from ddgs import DDGS
from ddgs.exceptions import DDGSException, TimeoutException
try:
    json.dump(DDGS().text(**json.load(sys.stdin)), sys.stdout)
except DDGSException as error:
    # It says the same when nothing is found and when an engine turns it away.
    failure = "timeout" if isinstance(error, TimeoutException) else "connection error"
    json.dump([] if "No results" in str(error) else failure, sys.stdout)
"""


def is_available() -> bool:
    return find_spec("ddgs") is not None


class Ddgs:
    name = "ddgs"

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def engines(self) -> dict[str, bool]:
        return dict.fromkeys(ENGINES, True)

    def locale(self) -> None:
        """It has no default of its own."""

    def check(self, seconds: float) -> None:
        """There is no service between Sowa and the engines that could be down."""

    def search(self, query: Query, engines: object) -> Reply:
        arguments = {
            "query": query.text,
            "region": _region(query.locale),
            "timelimit": query.time_range and query.time_range[0],
            "backend": ",".join(ENGINES),
        }
        command, pipe = [sys.executable, "-P", "-c", _SEARCH], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
            try:
                with gevent.Timeout(self._seconds, Problem("search_timeout")):
                    output = child.communicate(json.dumps(arguments).encode())[0]
            finally:
                child.kill()
        found = json.loads(output.strip() or '"crashed"')
        if isinstance(found, str):
            return Reply([], {self.name: found}, [])
        results = [
            {"url": r.get("href"), "title": r.get("title"), "content": r.get("body")} for r in found
        ]
        return Reply(results, {}, [])


def _region(locale: str) -> str:
    """The country comes first, in DuckDuckGo's codes."""
    language, _, country = locale.lower().partition("-")
    usual = {"en": "us", "cs": "cz", "uk": "ua", "ja": "jp", "zh": "cn", "ko": "kr", "sv": "se"}
    country = country.replace("gb", "uk") or usual.get(language, language)
    return "us-en" if locale == "all" else f"{country}-{language}"
