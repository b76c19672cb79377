"""Sowa's HTTP API, as a program would use it."""

import json
import time
from dataclasses import dataclass

import requests
import sseclient


@dataclass
class Event:
    name: str
    data: dict
    at: float  # seconds since the request


class Answer(list):
    """The events of one question."""

    def all(self, name):
        return [event.data for event in self if event.name == name]

    def first(self, name):
        return next((event for event in self if event.name == name), None)

    @property
    def done(self):
        assert self[-1].name == "done", self[-1]
        return self[-1].data

    @property
    def error(self):
        assert self[-1].name == "error", self[-1]
        return self[-1].data

    @property
    def notices(self):
        return {notice["code"]: notice["message"] for notice in self.all("notice")}

    @property
    def passages(self):
        return [text for source in self.done["sources"] for text in source["passages"]]


def until(stream, name):
    """Reads on to the next such event."""
    return next(event for event in stream if event.name == name).data


def turn_path(accepted):
    return f"/api/chats/{accepted['chat_id']}/turns/{accepted['turn_id']}"


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := condition():
                return result
        except requests.ConnectionError:
            pass
        assert time.monotonic() < deadline, f"not true within {seconds} s"
        time.sleep(0.03)


class Client:
    def __init__(self, url):
        self.url = url

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=30, **options)

    def post(self, path, **options):
        return requests.post(self.url + path, timeout=120, **options)

    def send(self, method, path, body=None, **options):
        return requests.request(method, self.url + path, json=body, timeout=120, **options)

    def status(self):
        return self.get("/api/status").json()

    def wait_for(self, part, state="ready", seconds=30):
        wait_until(lambda: self.status()[part]["state"] == state, seconds)

    def wait_for_library(self, seconds=30):
        """Until every file is found by its meaning too."""

        def is_done():
            library = self.get("/api/library").json()
            return not (library["waiting"] or library["learning"])

        wait_until(is_done, seconds)

    def turns(self, chat_id):
        return self.get(f"/api/chats/{chat_id}").json()["turns"]

    def stream(self, question, headers=None, **fields):
        """Closing the generator hangs up."""
        return self.events("POST", "/api/ask", {"question": question, **fields}, headers)

    def events(self, method, path, body=None, headers=None):
        start = time.monotonic()
        with self.send(method, path, body, headers=headers, stream=True) as response:
            assert response.status_code == 200, response.text
            for event in sseclient.SSEClient(response.iter_content(None)).events():
                yield Event(event.event, json.loads(event.data), time.monotonic() - start)

    def ask(self, question, **fields):
        answer = Answer(self.stream(question, **fields))
        assert len(answer.all("done") + answer.all("error")) == 1, answer
        return answer
