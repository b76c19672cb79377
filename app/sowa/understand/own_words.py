"""Tells what the user asks from what they pasted. Only the former can shape a search."""

import re
from collections.abc import Sequence

from sowa.text.cues import has_cue
from sowa.text.links import LINK, links_in
from sowa.text.sentences import split_sentences
from sowa.text.words import content_words
from sowa.understand.classifier import trained

LONGEST_REQUEST, LONGEST_STORY = 400, 900
SHORTEST_SENTENCE, SMALL_WORDS = 5, 3
# A lead-up that is this likely to be pasted stays at home. Less will do beside a request that
# seems to work on a text.
PASTED_ABOVE, WORKED_ON_ABOVE = 0.5, 0.1
_GAP = "\n…\n"
_FENCED = re.compile(r"(```|~~~).*?(?:\1|\Z)", re.S)
_QUOTED = re.compile(r'["„“«][^"„“”«»]{100,}["”»“]')
_AFTER_COLON = re.compile(r"(?<=[^\d\s]):\s+(?=.{100})", re.S)
_ERROR_NAME = re.compile(r"\b(?:[A-Z][A-Za-z]+(?:Error|Exception)|ERR_[A-Z_]+|0x[0-9A-Fa-f]{8})\b")


def own_words(message: str, pasted: Sequence[str] = ()) -> str:
    """`pasted` is what is known to have come from the clipboard; the rest is told by its look."""
    text = without_marked_text(message, pasted)
    lines = [line.strip() for line in _AFTER_COLON.sub(":\n", text, count=1).splitlines()]
    lines = list(filter(None, lines))
    whole = " ".join(lines)
    if len(lines) == 1 and len(whole) <= LONGEST_REQUEST:
        return whole.strip("…")
    parts = lines if len(lines) > 1 else [part.strip() for part in split_sentences(whole)]
    request = _request([part for part in parts if not LINK.fullmatch(part)] or parts)
    may_be_typed = text == message and len(whole) <= LONGEST_STORY and not error_names(message)
    rest = "\n".join(part for part in parts if part != request)
    return whole if may_be_typed and _is_lead_up(LINK.sub("", rest), request) else request


def without_marked_text(message: str, pasted: Sequence[str]) -> str:
    """Without what is surely not the asker's: declared as pasted, fenced, or quoted at length."""
    return _QUOTED.sub(_GAP, _FENCED.sub(_GAP, _without_pasted(message, pasted)))


def error_names(message: str) -> list[str]:
    """Such as KeyError: the one part of a pasted traceback that is the same for everybody."""
    return list(dict.fromkeys(_ERROR_NAME.findall(message)))[-2:]


def typed_links(message: str, pasted: Sequence[str] = ()) -> list[str]:
    """Those in the request, or on a line of their own; not those inside a pasted text."""
    if not LINK.search(message):
        return []
    lines = [line.strip() for line in _FENCED.sub("", message).splitlines() if line.strip()]
    alone = [line for line in lines if LINK.fullmatch(line)] if len(lines) <= 5 else []
    return links_in(" ".join([own_words(message, pasted), *alone]))


def _without_pasted(message: str, pasted: Sequence[str]) -> str:
    passages = [passage.strip().split("\n") for passage in filter(_is_passage, pasted)]
    known = {line.strip() for lines in passages for line in lines if line.strip()}
    text = "\n".join(_GAP if line.strip() in known else line for line in message.split("\n"))
    # Only a passage's ends can share a line with typed words. A "}" or an "a" is not looked for.
    for end in (line.strip() for lines in passages for line in (lines[0], lines[-1])):
        text = text.replace(end, _GAP) if len(end) > 3 else text
    # With nothing typed beside it, one pasted line that asks something is the question.
    is_question = "\n" not in message and _asks(message) > 0.5
    return message if is_question and not re.search(r"\w", text) else text


def _is_passage(text: str) -> bool:
    """A name, a title, a link or an error message is pasted in order to be looked up."""
    prose = LINK.sub("", text).strip()
    if "\n" in prose:
        return True
    if len(prose.split()) < SHORTEST_SENTENCE or (
        has_cue(prose, "error") and _chance("error", prose) > 0.2
    ):
        return False
    chances = trained().chances(prose)
    tells_something = chances["part"]["material"] > 0.5 or chances["personal"]["personal"] > 0.25
    # A name or a title has few small words, and a sentence many.
    small = len(prose.split()) - len(content_words(" ".join(content_words(prose, "en")), "pl"))
    return tells_something or small >= SMALL_WORDS or bool(re.search(r"[.!?](?!\w)", prose))


def _request(parts: list[str]) -> str:
    """People put their request before or after what they paste."""
    ends = [part for part in (parts[0], parts[-1]) if len(part) <= LONGEST_REQUEST and part != "…"]
    best = max(ends, key=_asks, default="")
    return best if _asks(best) > 0.5 else ""


def _asks(part: str) -> float:
    """Above a half, it is a request."""
    return _chance("request", part) + 0.5 * part.endswith(("?", ":")) if part else 0


def _is_lead_up(rest: str, request: str) -> bool:
    """As in "We are off to Rome. What should we see?", where the rest is the user's own too."""
    if not rest.strip():
        return True
    pasted = _chance("material", rest)
    needs_the_web = not request or trained().chances(request)["route"]["web"] > 0.5
    return pasted / (pasted + _chance("background", rest)) < (
        PASTED_ABOVE if needs_the_web else WORKED_ON_ABOVE
    )


def _chance(part: str, text: str) -> float:
    return trained().chances(text)["part"][part]
