"""Brave's and Exa's APIs, as strict about parameters as their documents say."""

from datetime import datetime

from rig.http_server import FakeServer, Reply

# Written out apart from the engine's own lists, and only as far as the tests go.
BRAVE_VALUES = {
    "country": {"PL", "DE", "GB", "US", "BR", "NO", "ALL"},
    "search_lang": {"pl", "de", "en", "en-gb", "cs", "pt-br", "nb"},
    "ui_lang": {"pl-PL", "de-DE", "en-GB", "en-US", "pt-BR", "no-NO"},
    "freshness": {"pd", "pw", "pm", "py"},
    "safesearch": {"off", "moderate", "strict"},
    "count": {str(n) for n in range(1, 21)},
    "offset": {str(n) for n in range(10)},
    "extra_snippets": {"true", "false"},
    "text_decorations": {"true", "false"},
    "result_filter": {"web"},
}
EXA_LITE_FIELDS = {"query", "type", "numResults", "contents", "userLocation", "moderation"}
EXA_LITE_FIELDS |= {"startPublishedDate", "endPublishedDate", "includeDomains", "excludeDomains"}


def brave_faults(parameters):
    query = parameters.get("q", "")
    faults = [] if 0 < len(query) <= 400 and len(query.split()) <= 50 else ["q"]
    others = {name: value for name, value in parameters.items() if name != "q"}
    return faults + [name for name in others if others[name] not in BRAVE_VALUES.get(name, ())]


def exa_faults(body):
    faults = sorted(set(body) - EXA_LITE_FIELDS)
    faults += sorted(set(body.get("contents", {})) - {"highlights", "text"})
    if body.get("type") != "lite" or len(body.get("userLocation", "XX")) != 2:
        faults.append("type or userLocation")
    if datetime.fromisoformat(body.get("startPublishedDate", "2000-01-01T00:00Z")).tzinfo is None:
        faults.append("startPublishedDate")
    return faults


class FakeProvider(FakeServer):
    key = "right-key"

    def reset(self):
        super().reset()
        self.results = []
        self.override = None


class FakeBrave(FakeProvider):
    def handle(self, request):
        if request.headers["X-Subscription-Token"] != self.key:
            return Reply({"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}}, 422)
        faults = brave_faults(request.query)
        wrong_call = request.path != "/res/v1/web/search"
        if faults or wrong_call or request.headers["Accept"] != "application/json":
            return Reply({"error": {"code": "VALIDATION", "meta": faults}}, 422)
        results = [dict(result) for result in self.results]
        if request.query.get("extra_snippets") != "true":
            results = [result | {"extra_snippets": None} for result in results]
        return self.override or Reply({"web": {"results": results}})


class FakeExa(FakeProvider):
    def handle(self, request):
        if request.headers["x-api-key"] != self.key:
            return Reply({"error": "Invalid API key"}, 401)
        if (faults := exa_faults(request.json)) or request.path != "/search":
            return Reply({"error": faults}, 400)
        return self.override or Reply({"results": self.results})
