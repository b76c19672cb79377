"""An OpenAI-compatible server over HTTP: what it is, and its streamed completions."""

import json
import re
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import gevent
import requests
import sseclient
from urllib3.exceptions import HTTPError

from sowa.connections import call_service, read_capped
from sowa.messages import Problem

DEFAULT_CONTEXT = 4096
MAX_REPLY_BYTES = 4_000_000
BUNDLED_HOST = "llama"
_WORDS = ("content", "reasoning_content", "reasoning")
_OVERFLOW = re.compile(r"exceed_context_size|context[_ ](length|size|window)", re.I)


@dataclass(frozen=True)
class Abilities:
    model: str
    context: int = DEFAULT_CONTEXT  # tokens, for one slot
    slots: int = 0  # only llama.cpp's server has any
    owner: str = ""  # of the model, in the server's list; it tells the kinds of server apart

    @property
    def is_llama_cpp_python(self) -> bool:
        return self.owner == "me"


class Overflow(Problem):
    def __init__(self) -> None:
        super().__init__("model_unavailable", "model_overflow")


class Server:
    def __init__(
        self,
        url: str,
        model: str,
        key: str,
        seconds: float,
        why_silent: Callable[[], Problem] | None = None,
    ) -> None:
        """`seconds` is how long it may be silent, as it is while it reads a prompt."""
        self._seconds = seconds
        self._why_silent = why_silent
        self._url = url
        self._model = model
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}

    def probe(self, seconds: float) -> Abilities:
        if not self._url:
            raise Problem("model_unavailable", "model_not_configured")
        with self._limited(seconds):
            match self._get(self._url.removesuffix("/v1") + "/props"):
                case {
                    "total_slots": int(slots),
                    "default_generation_settings": {"n_ctx": int(context)},
                } as props if slots > 0 and context > 0:
                    file = re.split(r"[/\\]", str(props.get("model_path", "")))[-1]
                    return Abilities(self._model or file, context, slots)
            match self._get(self._url + "/models"):
                case {"data": list(models)}:
                    return self._among([model for model in models if isinstance(model, dict)])
            return Abilities(self._model or "default")

    def stream(self, request: dict[str, Any]) -> Generator[dict[str, Any], None, None]:
        """The reply's chunks. Closing the generator hangs up, which stops the server's work."""
        seconds = self._seconds / 3 if request.get("return_progress") else self._seconds
        with self._limited(seconds):
            url = self._url + "/chat/completions"
            response = call_service("POST", url, self._headers, json={**request, "stream": True})
        with response:
            with self._limited(seconds):
                if response.status_code != requests.codes.ok:
                    raise _refusal(response.status_code, read_capped(response, 10_000))
            yield from self._chunks(response, seconds)

    def _chunks(self, response: requests.Response, seconds: float) -> Iterator[dict[str, Any]]:
        """Only words and progress count as signs of life: a stuck server can still send others."""
        events, left, progress = sseclient.SSEClient(_arriving(response)).events(), seconds, None
        while True:
            start = time.monotonic()
            with self._limited(max(left, 0.001)):
                event = next(events, None)
            left -= time.monotonic() - start
            if event is None or event.data == "[DONE]":
                yield from [{"choices": [{"finish_reason": "done"}]}] if event else []
                return
            chunk = _chunk(event.data)
            match chunk:
                case {"prompt_progress": {"processed": read}} if read != progress:
                    left, progress = seconds, read
                case {"choices": [{"delta": dict(delta)}, *_]} if any(map(delta.get, _WORDS)):
                    left = seconds
            yield chunk

    def _among(self, models: list[dict[str, Any]]) -> Abilities:
        # LM Studio and Ollama list their embedding models too.
        chatty = [str(m.get("id")) for m in models if "embed" not in str(m.get("id")).lower()]
        name = self._model or next(iter(chatty), "default")
        card = next((m for m in models if m.get("id") in (name, f"{name}:latest")), {})
        length = card.get("max_model_len")  # vLLM's
        context = (
            min(length, 4 * DEFAULT_CONTEXT) if isinstance(length, int) and length > 0 else None
        )
        return Abilities(name, context or DEFAULT_CONTEXT, 0, str(card.get("owned_by", "")))

    def _get(self, url: str) -> Any:
        """None for an endpoint that this server lacks."""
        with call_service("GET", url, self._headers) as response:
            body = read_capped(response, 1_000_000)
        if response.status_code in (401, 503):
            raise _refusal(response.status_code, body)
        try:
            return json.loads(body)
        except (ValueError, RecursionError):
            return None

    @contextmanager
    def _limited(self, seconds: float) -> Iterator[None]:
        """Never yield inside: the timeout would fire in the caller's code."""
        try:
            with gevent.Timeout(seconds, Problem("model_unavailable", "model_timeout")):
                yield
        except UnicodeDecodeError:
            raise Problem("model_unavailable", "model_bad_reply") from None
        except (requests.RequestException, HTTPError) as error:
            # Our container exists but does not listen until its download is complete.
            if urlsplit(self._url).hostname == BUNDLED_HOST and "refused" in str(error):
                raise Problem("model_loading", "model_downloading") from None
            if self._why_silent and "refused" in str(error):
                raise self._why_silent() from None
            raise Problem("model_unavailable") from None


def _arriving(response: requests.Response) -> Iterator[bytes]:
    """iter_content would wait for the end of a stream that is not chunked."""
    size = 0
    while data := response.raw.read1(64 * 1024, decode_content=True):
        if (size := size + len(data)) > MAX_REPLY_BYTES:
            raise Problem("model_unavailable", "model_bad_reply")
        yield data


def _chunk(data: str) -> dict[str, Any]:
    try:
        chunk = json.loads(data)
    except (ValueError, RecursionError):
        chunk = None
    if not isinstance(chunk, dict) or chunk.get("error"):
        raise (
            Overflow if _OVERFLOW.search(data) else Problem("model_unavailable", "model_bad_reply")
        )
    return chunk


def _refusal(status: int, body: bytes) -> Problem:
    """The server's own words are not passed on: they can quote a key or a prompt."""
    text = body.decode(errors="replace")
    if status == requests.codes.unavailable and "loading" in text.lower():
        return Problem("model_loading")
    if _OVERFLOW.search(text):
        return Overflow()
    key = {401: "model_refused_key", 403: "model_refused_key", 404: "model_not_found"}
    return Problem("model_unavailable", key.get(status, "model_error"), status=status)
