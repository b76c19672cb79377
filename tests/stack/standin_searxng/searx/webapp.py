"""Answers searches through our Brave module, as the prepared settings file says."""

import json
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlencode
from urllib.request import Request, urlopen

import yaml

from sowa_searx import brave_api
from sowa_searx.stitching import Gathered

settings = yaml.safe_load(Path(os.environ["SEARXNG_SETTINGS_PATH"]).read_bytes())
engines = {engine["name"]: engine for engine in settings["engines"] if not engine["inactive"]}


def search(form):
    engine = engines[form["engines"]]
    described = {
        "searxng_locale": form.get("language", settings["search"]["default_lang"]),
        "time_range": form.get("time_range"),
        "safesearch": 1,
        "pageno": 1,
    }
    query = urlencode(brave_api.parameters(form["q"], described))
    headers = {"Accept": "application/json", "X-Subscription-Token": engine["api_key"]}
    reply = urlopen(Request(f"{engine['base_url']}/res/v1/web/search?{query}", headers=headers))
    for hit in brave_api.hits(json.load(reply)):
        content = Gathered(hit.published, hit.snippets).stitch("")
        day = hit.published and hit.published.isoformat()
        yield {"url": hit.url, "title": hit.title, "content": content, "publishedDate": day}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply({"engines": [{"name": name} for name in engines]})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.reply({"results": list(search(form))})

    def reply(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


ThreadingHTTPServer(("", 8080), Handler).serve_forever()
