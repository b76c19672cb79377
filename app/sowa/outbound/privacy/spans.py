"""Stretches of a text, by their start and end."""

import re
from collections.abc import Iterable

Span = tuple[int, int]


def merged(text: str, spans: Iterable[Span]) -> list[Span]:
    """In order, with those joined that overlap or have only spaces between them."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and not text[joined[-1][1] : start].strip():
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def texts_of(text: str, spans: Iterable[Span]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text[start:end] for start, end in merged(text, spans)))


def without(text: str, spans: Iterable[Span]) -> str:
    """The text as it is if there are no spans; else without them, and the marks that they leave."""
    found = merged(text, spans)
    if not found:
        return text
    for start, end in reversed(found):
        text = f"{text[:start]} {text[end:]}"
    text = re.sub(r"[(\"„“][\s,;]*[)\"”]", " ", text)
    return re.sub(r" ([,.?!])(?:\s*,)*(?!\S)", r"\1", " ".join(text.split())).lstrip(",. ")
