"""Sentence boundaries."""

import re
from collections.abc import Iterator

import sentencex

WINDOW = 3000
_ABBREVIATION = re.compile(
    r"(?<![\w°])(?:[A-ZŁŚŻ]|m\.in|np|ok|tys|tzw|tj|ul|al|pl|im|św|prof|dr|inż|mgr|gen|ks|godz|nr|art|ust"
    r"|woj|ang|łac|ur|zm|str|pkt|por|ds|No|vs|approx|Gov|Sen|Rep|St|Mt|Lt|Sgt|Jr"
    r"|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.\s*$"
)


def split_sentences(line: str) -> list[str]:
    """The sentences of one line, each with its trailing space, so that they join up again."""
    sentences: list[str] = []
    for piece in _segments(line):
        if sentences and _continues(sentences[-1], piece):
            sentences[-1] += piece
        else:
            sentences.append(piece)
    return sentences


def _segments(line: str) -> Iterator[str]:
    """The splitter's time grows with the square of the quotation marks, so it gets a window."""
    start = 0
    while start < len(line):
        pieces = sentencex.segment("en", window := line[start : start + WINDOW])
        # The window's last sentence may go on, and is split again with what follows.
        is_cut = start + WINDOW < len(line) and pieces and len(pieces[-1]) < WINDOW // 2
        again = len(pieces.pop()) if is_cut else 0
        yield from pieces
        start += len(window) - again


def shorten(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    cut = text[: max(limit - 1, 0)]
    return (cut.rpartition(" ")[0] if " " in cut[limit // 2 :] else cut) + "…"


def _continues(before: str, piece: str) -> bool:
    """The splitter cuts at Polish abbreviations, and at initials."""
    start = piece.lstrip()[:1]
    return not start or start.islower() or bool(_ABBREVIATION.search(before[-12:]))
