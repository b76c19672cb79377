"""Hands a file's bytes to the parser of its format. This runs in a child process."""

import re
from dataclasses import replace

import chardet
from markdown_it import MarkdownIt

from sowa.domain.document import Block, Content, Part, Unreadable, length
from sowa.reading.html.page import fragment_blocks, read_page
from sowa.reading.limits import (
    HTML,
    MARKDOWN,
    MAX_CHARACTERS,
    MAX_WEB_CHARACTERS,
    OFFICE,
    TABLES,
    suffix_of,
)
from sowa.reading.mail import read_mail
from sowa.reading.office import office_blocks
from sowa.reading.pdf.document import read_pdf
from sowa.reading.plain_text import plain_blocks
from sowa.text.cleaning import clean_lines

# A short text fits dozens of encodings. These are what Windows, older editors and sites use.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1250", "iso8859-2", "cp1252", "cp1251"]
# "Prąd" fits these too, so they are only for a text with whole words outside ASCII.
_EAST_ASIAN, _FOREIGN_WORD = ["gb18030", "big5", "cp932", "euc-jp", "euc-kr"], rb"[\x80-\xff]{6}"
_SEPARATOR_LINE = re.compile(r"\Asep=.\n")  # Excel's hint
_MARKDOWN = MarkdownIt("js-default")


def read(name: str, file: bytes, charset: str | None = None, from_web: bool = False) -> Content:
    """A long page from the web is cut short. A long file is refused, so that none is half known."""
    limit = MAX_WEB_CHARACTERS if from_web else MAX_CHARACTERS
    content = _content(suffix_of(name, len(file)), file, charset, limit)
    if length(content.parts) > limit and not from_web:
        raise Unreadable("page_too_large")
    if not (parts := _first(content.parts, limit)):
        raise Unreadable("page_not_text")
    return replace(content, parts=parts)


def _content(suffix: str, file: bytes, charset: str | None, limit: int) -> Content:
    if suffix == ".pdf":
        return read_pdf(file, limit)
    if suffix == ".eml":
        return read_mail(file, read)
    if suffix in OFFICE:
        return Content([Part(None, tuple(office_blocks(file, suffix)))])
    text = _text(file, charset)
    if suffix in HTML:
        return read_page(text)
    if suffix in TABLES:
        blocks = office_blocks(_SEPARATOR_LINE.sub("", text).encode(), ".csv")
    elif suffix in MARKDOWN:
        blocks = fragment_blocks(_markdown_as_html(text))
    else:
        blocks = plain_blocks(text)
    return Content([Part(None, tuple(blocks))])


def _text(file: bytes, charset: str | None) -> str:
    likely = _ENCODINGS + _EAST_ASIAN if re.search(_FOREIGN_WORD, file) else _ENCODINGS
    encoding = (
        charset
        or chardet.detect(file, max_bytes=len(file) + 1, include_encodings=likely)["encoding"]
    )
    if encoding is None:
        raise Unreadable("page_not_text")
    return clean_lines(file.decode(encoding, "replace"))


def _markdown_as_html(text: str) -> str:
    """Markdown makes any table's first row a header, even in a list of labels and values."""
    tokens = _MARKDOWN.parse(text)
    for start in (n for n, token in enumerate(tokens) if token.type == "thead_open"):
        header = tokens[start : start + 10]  # with two cells, this ends at its closing tag
        if header[-1].type == "thead_close":
            for token in header:
                token.tag = {"thead": "tbody", "th": "td"}.get(token.tag, token.tag)
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _first(parts: list[Part], characters: int) -> list[Part]:
    """The blocks that fit, without the empty ones."""
    kept = []
    for part in parts:
        blocks: list[Block] = []
        for block in part.blocks:
            if characters > 0 and block.text:
                is_cut = len(block.text) > characters
                blocks.append(Block(block.kind, block.text[:characters]) if is_cut else block)
                characters -= len(block.text)
        kept += [Part(part.page, tuple(blocks))] if blocks else []
    return kept
