"""What the chunks of a streamed reply say."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sowa.domain.completion import Usage
from sowa.messages import Problem
from sowa.text.cleaning import printable


class LengthReached(Exception):
    """The reply ended because it used up its tokens."""


def count_tokens(chunk: dict[str, Any], usage: Usage) -> None:
    match chunk:
        case {"usage": {"prompt_tokens": int(read), "completion_tokens": int(written)}}:
            usage.prompt_tokens, usage.completion_tokens = read, written
        case {
            "timings": {"cache_n": int(cached), "prompt_n": int(read), "predicted_n": int(written)}
        }:
            usage.prompt_tokens, usage.completion_tokens = cached + read, written
        case {"choices": [dict(choice), *_]}:
            usage.completion_tokens += bool(text_of(choice))


def text_of(choice: dict[str, Any]) -> str:
    match choice.get("delta"):
        case {"content": str(text)}:
            return text
    return ""


def texts_of(choices: Iterator[dict[str, Any]]) -> Iterator[str]:
    reasons = set()
    for choice in choices:
        if text := text_of(choice):
            yield printable(text)
        reasons.add(str(choice.get("finish_reason")))
    if "length" in reasons:
        raise LengthReached
    if reasons <= {"None"}:
        raise Problem("model_unavailable", "model_bad_reply")


def first_tokens(choice: dict[str, Any]) -> list[tuple[str, float]]:
    """The likeliest first tokens, or the one written if the server gives no probabilities."""
    match choice:
        case {"logprobs": {"content": [{"top_logprobs": [*top]}, *_]}} if top:
            with suppress(TypeError, KeyError):
                return [(str(entry["token"]), math.exp(entry["logprob"])) for entry in top]
        case _:
            return [(text_of(choice), 1.0)]
    return []
