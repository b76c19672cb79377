"""Tells what the user asks from what they pasted. Only the former can shape a search."""

import re

from sowa.text.cues import has_cue
from sowa.text.sentences import split_sentences

LONGEST_REQUEST = 400
LINK = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"`]+", re.I)
_FENCED = re.compile(r"(```|~~~).*?(?:\1|\Z)", re.S)
_QUOTED = re.compile(r'["„“«][^"„“”«»]{100,}["”»“]')
_AFTER_COLON = re.compile(r"(?<=[^\d\s]):\s+(?=.{100})", re.S)
_ERROR_NAME = re.compile(r"\b(?:[A-Z][A-Za-z]+(?:Error|Exception)|ERR_[A-Z_]+|0x[0-9A-Fa-f]{8})\b")
_REQUESTS = ("question", "request", "asks_to_search", "rework", "creative", "summary")


def own_words(message: str) -> str:
    text = _QUOTED.sub("\n…\n", _FENCED.sub("\n…\n", message))
    text = _AFTER_COLON.sub(":\n", text, count=1)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) == 1 and len(lines[0]) <= LONGEST_REQUEST:
        return lines[0].strip("…")
    if len(lines) == 1:
        lines = [sentence.strip() for sentence in split_sentences(lines[0])]
    # People put their request before or after what they paste.
    first, last = lines[0], lines[-1]
    requests = [first] if _asks(first) or first.endswith(":") else []
    if last != first and not requests and _asks(last):
        requests.append(last)
    return " ".join(request for request in requests if len(request) <= LONGEST_REQUEST)


def has_pasted_text(message: str) -> bool:
    return len(message) - len(own_words(message)) > 20


def error_names(message: str) -> list[str]:
    """Such as KeyError: the one part of a pasted traceback that is the same for everybody."""
    return list(dict.fromkeys(_ERROR_NAME.findall(message)))[-2:]


def links(text: str) -> list[str]:
    found = [_without_punctuation(link) for link in LINK.findall(text)]
    return list(dict.fromkeys(link if "://" in link else f"https://{link}" for link in found))


def typed_links(message: str) -> list[str]:
    """Those in the request, or on a line of their own; not those inside a pasted text."""
    lines = [line.strip() for line in _FENCED.sub("", message).splitlines() if line.strip()]
    alone = [line for line in lines if LINK.fullmatch(line)] if len(lines) <= 5 else []
    return links(" ".join([own_words(message), *alone]))


def _asks(line: str) -> bool:
    return line.endswith("?") or has_cue(line, *_REQUESTS)


def _without_punctuation(link: str) -> str:
    link = link.rstrip(".,;:!?'”»]")
    return link[:-1] if link.endswith(")") and link.count(")") > link.count("(") else link
