"""Control tokens: kept out of prompts, and thinking kept out of answers."""

import re
from collections.abc import Iterable, Iterator

# llama.cpp turns these into real control tokens wherever they stand in a message.
# HTML tags have no bars or underscores, so questions about code pass unchanged.
_MARKER = re.compile(
    r"<(?=[|｜]|/?[\w:]*[_▁|｜][\w▁|｜:]*>|</?SYS>"
    r"|/?(?:s|bos|eos|pad|unk|mask|think|filename|reponame|unused\d+)>)"
    r"|\[(?=/?(?:INST|THINK|IMG|ARGS|[gs]?MASK|PREFIX|MIDDLE|SUFFIX|[A-Z]+_[A-Z_]+)\])"
)
_THINKING = {"<think>": "</think>", "<|channel>": "<channel|>", "[THINK]": "[/THINK]"}


def defuse(text: str) -> str:
    return _MARKER.sub(r"\g<0> ", text)


def without_thinking(pieces: Iterable[str]) -> Iterator[str]:
    """Drops leading space, and the thoughts of a model whose server leaves them in."""
    pieces = iter(pieces)
    held = ""
    for piece in pieces:
        held = (held + piece).lstrip()
        for opening, closing in _THINKING.items():
            if held.startswith(opening) and closing in held:
                held = held.partition(closing)[2].lstrip()
        if not any(held.startswith(tag) or tag.startswith(held) for tag in _THINKING):
            yield held
            yield from pieces
