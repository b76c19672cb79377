"""Tells what the user asks from what they pasted. Only the former can shape a search."""

import re
from collections.abc import Sequence

from sowa.text.cues import has_cue
from sowa.text.sentences import split_sentences

LONGEST_REQUEST = 400
LONGEST_BACKGROUND, LONGEST_STORY = 250, 900
LINK = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"`]+", re.I)
SHORTEST_SENTENCE = 5  # words
_GAP = "\n…\n"
_FENCED = re.compile(r"(```|~~~).*?(?:\1|\Z)", re.S)
_QUOTED = re.compile(r'["„“«][^"„“”«»]{100,}["”»“]')
_AFTER_COLON = re.compile(r"(?<=[^\d\s]):\s+(?=.{100})", re.S)
_ERROR_NAME = re.compile(r"\b(?:[A-Z][A-Za-z]+(?:Error|Exception)|ERR_[A-Z_]+|0x[0-9A-Fa-f]{8})\b")
_REQUESTS = ("question", "request", "asks_to_search", "rework", "creative", "summary")


def own_words(message: str, pasted: Sequence[str] = ()) -> str:
    """`pasted` is what is known to have come from the clipboard; the rest is told by its look."""
    text = _QUOTED.sub(_GAP, _FENCED.sub(_GAP, _without_pasted(message, pasted)))
    lines = [line.strip() for line in _AFTER_COLON.sub(":\n", text, count=1).splitlines()]
    lines = list(filter(None, lines))
    whole = " ".join(lines)
    if len(lines) == 1 and len(whole) <= LONGEST_REQUEST:
        return whole.strip("…")
    request = _request(lines if len(lines) > 1 else split_sentences(whole))
    is_short_prose = text == message and len(lines) <= 3 and not _ERROR_NAME.search(message)
    if is_short_prose and _is_background(whole, request):
        return whole
    return request


def _without_pasted(message: str, pasted: Sequence[str]) -> str:
    passages = [passage.strip().split("\n") for passage in filter(_is_passage, pasted)]
    known = {line.strip() for lines in passages for line in lines if line.strip()}
    text = "\n".join(_GAP if line.strip() in known else line for line in message.split("\n"))
    # Only a passage's ends can share a line with typed words. A "}" or an "a" is not looked for.
    for end in (line.strip() for lines in passages for line in (lines[0], lines[-1])):
        text = text.replace(end, _GAP) if len(end) > 3 else text
    # With nothing typed beside it, what was pasted is the question.
    return text if re.search(r"\w", text) else message


def _is_passage(text: str) -> bool:
    """A name, a title, a link or an error message is pasted in order to be looked up."""
    prose = LINK.sub("", text).strip()
    if "\n" in prose:
        return True
    is_sentence = re.search(r"[.!?](?!\w)", prose) and len(prose.split()) >= SHORTEST_SENTENCE
    return bool(is_sentence) and not has_cue(prose, "error")


def _request(parts: list[str]) -> str:
    """People put their request before or after what they paste."""
    first, last = parts[0].strip(), parts[-1].strip()
    request = ""
    if _asks(first):
        request = first
    elif _asks(last):
        request = last
    elif first.endswith(":"):
        request = first
    return request if len(request) <= LONGEST_REQUEST else ""


def _is_background(whole: str, request: str) -> bool:
    """As in "We are off to Rome. What should we see?", where the rest is the user's own too."""
    if not request or has_cue(request, "points_at_text", "rework", "summary", "creative"):
        return False
    if has_cue(whole, "letter"):
        return False
    return len(whole) <= (LONGEST_STORY if has_cue(whole[:100], "personal") else LONGEST_BACKGROUND)


def error_names(message: str) -> list[str]:
    """Such as KeyError: the one part of a pasted traceback that is the same for everybody."""
    return list(dict.fromkeys(_ERROR_NAME.findall(message)))[-2:]


def links(text: str) -> list[str]:
    found = [_without_punctuation(link) for link in LINK.findall(text)]
    return list(dict.fromkeys(link if "://" in link else f"https://{link}" for link in found))


def typed_links(message: str, pasted: Sequence[str] = ()) -> list[str]:
    """Those in the request, or on a line of their own; not those inside a pasted text."""
    lines = [line.strip() for line in _FENCED.sub("", message).splitlines() if line.strip()]
    alone = [line for line in lines if LINK.fullmatch(line)] if len(lines) <= 5 else []
    return links(" ".join([own_words(message, pasted), *alone]))


def _asks(line: str) -> bool:
    return line.endswith("?") or has_cue(line, *_REQUESTS)


def _without_punctuation(link: str) -> str:
    link = link.rstrip(".,;:!?'”»]")
    return link[:-1] if link.endswith(")") and link.count(")") > link.count("(") else link
