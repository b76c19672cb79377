"""The replayed web: one question's results whatever the query, and their pages."""

import re
from datetime import date

from rig.fake_web import FakeSearxng, FakeSites, article
from sowa.text.sentences import split_sentences

SEARCH_SECONDS, PAGE_SECONDS = 0.8, 0.3


def snippet(question, text):
    """The page's sentence that shares most words with the question."""
    asked = set(re.findall(r"\w+", question.lower()))
    sentences = [s.strip() for line in text.splitlines() for s in split_sentences(line)]
    best = max(sentences, key=lambda s: len(asked & set(re.findall(r"\w+", s.lower()))), default="")
    return best[:300]


def shifted(published, asked_on):
    """The date that keeps its age when the question is asked today."""
    if not (published and asked_on):
        return None
    return date.today() - (date.fromisoformat(asked_on) - date.fromisoformat(published))


class Replay:
    def __init__(self, delays=True):
        self.searxng, self.sites = FakeSearxng(), FakeSites()
        self._delays = (SEARCH_SECONDS, PAGE_SECONDS) if delays else (0, 0)
        self.settings = {"searxng_url": self.searxng.url, "allow_hosts": self.sites.host}

    def clear(self):
        self.searxng.reset()
        self.sites.reset()
        self.searxng.delay, self.sites.delay = self._delays

    def load(self, row):
        self.clear()
        for index, result in enumerate(row["results"]):
            page = result.get("html") or article(result["title"], result["text"])
            day = shifted(result.get("published"), row.get("asked_on"))
            self.searxng.add(
                self.sites.add(f"/{index}", page),
                result["title"],
                result.get("snippet") or snippet(row["question"], result["text"]),
                day and f"{day}T00:00:00",
                result["text"],
            )
