"""A page's main text, as blocks."""

import warnings
from collections.abc import Iterator
from datetime import date
from typing import Any

from sowa.domain.document import MAX_TITLE_LENGTH, Block, Document, row_blocks
from sowa.text.cleaning import one_line, printable
from sowa.text.sentences import shorten

with warnings.catch_warnings(action="ignore"):  # it warns that it has no SOCKS support
    import trafilatura

Element = Any  # lxml's, in trafilatura's own vocabulary
# The extensive search takes a footer's copyright year for the date, and can take seconds.
_DATES = {"extensive_search": False, "original_date": True}


def read_html(url: str, html: str | bytes) -> Document:
    """Given bytes, the library works out their encoding."""
    found: Any = trafilatura.bare_extraction(
        html,
        fast=True,
        include_comments=False,
        with_metadata=True,
        date_extraction_params=dict(_DATES),
    )
    if found is None:
        return Document(url, "", None)
    return Document(
        url=url,
        title=shorten(one_line(found.title or ""), MAX_TITLE_LENGTH),
        published=date.fromisoformat(found.date) if found.date else None,
        blocks=tuple(b for element in found.body for b in _blocks(element) if b.text),
    )


def _blocks(element: Element) -> Iterator[Block]:
    if element.tag == "head":
        yield Block("heading", _text(element))
    elif element.tag == "list":
        yield from _items(element)
    elif element.tag == "table":
        yield from _rows(element)
    elif element.tag == "code" or element.get("rend") == "pre":
        yield Block("code", printable(_raw_text(element, "\n")).strip("\n"))
    else:
        for line in _raw_text(element, "\u2028").split("\u2028"):
            yield Block("prose", one_line(line))
    yield Block("prose", one_line(element.tail or ""))


def _items(listing: Element) -> Iterator[Block]:
    for number, item in enumerate(listing, 1):
        marker = f"{number}." if listing.get("rend") == "ol" else "-"
        if text := _text(item):
            yield Block("item", f"{marker} {text}")


def _rows(table: Element) -> Iterator[Block]:
    return row_blocks(
        (list(map(_text, row)), all(cell.get("role") == "head" or not _text(cell) for cell in row))
        for row in table.iter("row")
    )


def _text(element: Element) -> str:
    return one_line(_raw_text(element, " "))


def _raw_text(element: Element, line_break: str) -> str:
    parts = [element.text or ""]
    for child in element:
        gap = line_break if child.tag in ("lb", "p", "item", "list") else ""
        parts += [gap, _raw_text(child, line_break), gap if child.tag != "lb" else ""]
        parts.append(child.tail or "")
    return "".join(parts)
