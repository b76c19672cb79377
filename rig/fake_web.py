"""A stock SearXNG's JSON API, and the sites that its results point to."""

import html
import time

from rig.http_server import FakeServer, Reply


def article(title, text, head=""):
    paragraphs = "".join(f"<p>{html.escape(line)}</p>" for line in text.split("\n") if line)
    return markup_page(title, paragraphs, head)


def markup_page(title, markup, head='<meta charset="utf-8">'):
    title = html.escape(title)
    body = f"<body><article><h1>{title}</h1>{markup}</article></body>"
    return f"<!doctype html><html><head>{head}<title>{title}</title></head>{body}</html>"


class FakeSites(FakeServer):
    def reset(self):
        super().reset()
        self.pages = {}
        self.delay = 0

    def add(self, path, page):
        """`page` is HTML, a Reply, or a function that makes one. Returns its address."""
        self.pages[path] = page
        return self.url + path

    def handle(self, request):
        page = self.pages.get(request.path, Reply("gone", 404))
        time.sleep(self.delay)
        page = page() if callable(page) else page
        return page if isinstance(page, Reply) else Reply(page)


class FakeSearxng(FakeServer):
    def reset(self):
        super().reset()
        self.results = []
        self.failures = []
        self.engines = ["duckduckgo"]
        self.locale = "pl-PL"
        self.by_query = False  # else every search gets every result
        self.texts = {}  # of the pages, by address
        self.delay = 0
        self.override = lambda form: None

    @property
    def searches(self):
        return [request.form for request in self.requests if request.path == "/search"]

    def add(self, url, title, content, published=None, text=""):
        self.texts[url] = text
        result = {"url": url, "title": title, "content": content, "publishedDate": published}
        self.results.append({**result, "score": 1 / (1 + len(self.results)), "engine": "fake"})

    def _found(self, query):
        """The eight best by BM25, like a search engine."""
        if not self.by_query:
            return self.results
        # Not at the top: the stack's tests run these fakes where Sowa is not installed.
        from sowa.retrieve.bm25 import bm25
        from sowa.text.language import detect_language
        from sowa.text.words import Stems

        stems = Stems(detect_language(query, ["en", "pl"]) or "en")
        texts = [stems(f"{r['title']} {self.texts[r['url']]}") for r in self.results]
        scores = bm25(set(stems(query)), texts)
        found = [
            r | {"score": score} for r, score in zip(self.results, scores, strict=True) if score
        ]
        return sorted(found, key=lambda result: -result["score"])[:8]

    def handle(self, request):
        if request.path == "/config":
            return Reply({"engines": [{"name": name} for name in self.engines]})
        if request.path == "/preferences":
            option = f'<option value="{self.locale}" selected="selected">'
            return Reply(f"<select name='language'>{option}</option></select>")
        time.sleep(self.delay)
        usual = Reply(
            {
                "results": self._found(request.form.get("q", "")),
                "unresponsive_engines": self.failures,
            }
        )
        return self.override(request.form) or usual
