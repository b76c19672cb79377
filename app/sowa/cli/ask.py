"""`sowa ask`: a client of the running app."""

import json
import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator
from http.client import HTTPResponse
from typing import Any

import sseclient

from sowa.cli.app_client import UNREACHED, call_app
from sowa.settings import Settings
from sowa.text.growing import GrowingText

FAILED, USAGE, UNREACHABLE = 1, 2, 3


def run(settings: Settings, arguments: Namespace) -> int:
    if not (question := _question(arguments.question)):
        return _complain("Give a question, as arguments or on standard input.", USAGE)
    chosen = {name: vars(arguments)[name] for name in ("search", "depth", "locale", "temporary")}
    body = {"question": question, "chat_id": arguments.chat, **chosen}
    try:
        with call_app(settings, "/api/ask", body, arguments.url) as response:
            return _print(_events(response), arguments.json)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except UNREACHED:
        return _complain("Sowa cannot be reached. Start it with `sowa serve`.", UNREACHABLE)


def _question(words: list[str]) -> str:
    kind = os.fstat(0).st_mode
    is_piped = stat.S_ISFIFO(kind) or stat.S_ISREG(kind) or (not words and not os.isatty(0))
    piped = sys.stdin.buffer.read().decode("utf-8-sig", "replace").strip() if is_piped else ""
    if words and piped:
        # Fenced, it counts as pasted text and never reaches a search.
        piped = "```\n{}\n```".format(piped.replace("```", "'''"))
    return "\n".join(filter(None, [" ".join(words).strip(), piped]))


def _events(response: HTTPResponse) -> Iterator[tuple[str, dict[str, Any]]]:
    if response.status != 200:
        yield "error", json.load(response)["error"]
        return
    for event in sseclient.SSEClient(line for line in response).events():
        yield event.event, json.loads(event.data)


def _print(events: Iterator[tuple[str, dict[str, Any]]], as_json: bool) -> int:
    text = GrowingText()
    for name, data in events:
        if name == "notice":
            _complain(data["message"], 0)
        elif name == "query" and sys.stderr.isatty():
            _complain(f"→ {data['text']} ({data['locale']})", 0)
        elif name == "draft" and not as_json:
            print(text.grow(data["answer"]), end="", flush=True)
        elif name == "error":
            if as_json:
                print(json.dumps({"error": data}, ensure_ascii=False))
            return _complain(data["message"], FAILED)
        elif name == "done":
            ending = text.grow(data["answer"], final=True) + data["endnotes"]
            print(json.dumps(data, ensure_ascii=False) if as_json else ending, flush=True)
            return 0
    raise ConnectionError


def _complain(text: str, status: int) -> int:
    print(text, file=sys.stderr)
    return status
