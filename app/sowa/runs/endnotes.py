"""What the page shows beside an answer, for those who get only its text."""

import re
from collections.abc import Sequence

from sowa.domain.events import Done, Notice
from sowa.domain.sources import Source
from sowa.messages import message

_START = "\n\n---\n"
_ENDNOTES = re.compile(rf"{_START}(?:\n?(?:\[\d+\] |\*).*)+\s*\Z")


def endnotes(done: Done, language: str, notices: Sequence[Notice] = ()) -> str:
    remarks = [notice.message for notice in notices]
    doubted = [sentence.text for sentence in done.sentences if sentence.supported is False]
    remarks += [message("not_backed", language, sentence=text) for text in doubted]
    if any(sentence.sources and sentence.supported is None for sentence in done.sentences):
        remarks.append(message("ui_unchecked", language))
    lines = [f"*{remark}*" for remark in remarks] + list(map(_line, done.sources))
    # Two spaces end a line in Markdown, and do no harm elsewhere.
    return _START + "  \n".join(lines) if lines else ""


def without_endnotes(text: str) -> str:
    """A client sends our answers back as history."""
    start = text.rfind(_START)
    return text[:start] if start >= 0 and _ENDNOTES.match(text, start) else text


def _line(source: Source) -> str:
    day = f" ({source.published})" if source.published else ""
    address = "" if source.is_own else f" {source.url}"
    return f"[{source.n}] {source.title}{day}{address}"
