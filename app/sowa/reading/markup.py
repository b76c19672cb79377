"""All the text of an HTML document, as blocks. Unlike a web page, it has no clutter to guess at."""

from collections.abc import Iterator
from typing import Any

import lxml.html
from lxml import etree

from sowa.domain.document import Block, row_blocks
from sowa.text.cleaning import one_line, printable

Element = Any
_SILENT = ("head", "script", "style", "nav", "noscript", "template", "svg", etree.Comment)
_BREAK = "\u2028"
_LINES = "br p div li dt dd tr td th section article header footer blockquote".split()
_WHOLE = {"h1", "h2", "h3", "h4", "h5", "h6", "table", "pre", "li"}


def markup_blocks(html: str) -> tuple[Block, ...]:
    # As bytes of a named encoding, or a declaration in the file would be heeded a second time.
    parser = lxml.html.HTMLParser(encoding="utf-8")
    root = lxml.html.document_fromstring(f"{html}<p>".encode(errors="replace"), parser)
    etree.strip_elements(root, *_SILENT, with_tail=False)
    for element in root.iter(*_LINES):
        element.text, element.tail = (
            _BREAK + printable(t or "") for t in (element.text, element.tail)
        )
    blocks: list[Block] = []
    loose: list[str] = []
    for piece in _pieces(root):
        if isinstance(piece, Block):
            blocks += [*_prose(loose), piece]
            loose = []
        else:
            loose.append(piece)
    return tuple(block for block in [*blocks, *_prose(loose)] if block.text.strip("- "))


def _pieces(element: Element) -> Iterator[Block | str]:
    yield element.text or ""
    for child in element:
        yield from (
            _whole(child) if child.tag in _WHOLE and not _is_layout(child) else _pieces(child)
        )
        yield child.tail or ""


def _is_layout(element: Element) -> bool:
    """A table that only arranges a page, as in many a CV."""
    return element.tag == "table" and any(len(_text(cell)) > 400 for cell in element.iter("td"))


def _whole(element: Element) -> Iterator[Block]:
    if element.tag == "table":
        rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in element.iter("tr")]
        yield from row_blocks(
            (list(map(_text, row)), _is_header(row, is_first=row is rows[0] and len(rows) > 1))
            for row in rows
        )
    elif element.tag == "pre":
        yield Block("code", printable(element.text_content().replace(_BREAK, "")).strip("\n"))
    elif element.tag == "li":
        yield Block("item", f"- {_text(element)}")
    else:
        yield Block("heading", _text(element))


def _is_header(cells: list[Element], is_first: bool) -> bool:
    """Word's tables seldom mark theirs."""
    has_figures = any(character.isdigit() for cell in cells for character in _text(cell))
    return all(cell.tag == "th" for cell in cells) or (
        is_first and len(cells) > 2 and not has_figures
    )


def _prose(pieces: list[str]) -> list[Block]:
    return [Block("prose", one_line(line)) for line in "".join(pieces).split(_BREAK)]


def _text(element: Element) -> str:
    return one_line(element.text_content())
