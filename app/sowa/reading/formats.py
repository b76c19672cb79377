"""A file's text, page by page."""

import json
from collections.abc import Sequence
from pathlib import PurePath

import chardet
from gevent.threadpool import ThreadPool
from markdown_it import MarkdownIt

from sowa.domain.document import OWN, Block, Document, Part, Unreadable, plain_blocks
from sowa.messages import message
from sowa.reading.conversion import convert
from sowa.reading.converter import PAGE_BREAK
from sowa.reading.markup import markup_blocks
from sowa.text.cleaning import printable
from sowa.threads import on_thread

MAX_FILE_BYTES = 50_000_000
MAX_PAGES = 2000
MAX_CHARACTERS = 3_000_000
MARKDOWN, HTML = (".md", ".markdown"), (".html", ".htm", ".xhtml")
SUFFIXES = (".txt", *MARKDOWN, *HTML, ".pdf", ".docx")
# A short text fits dozens of encodings. These are what Windows and older editors save.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1250", "iso8859-2", "cp1252", "cp1251"]


def check_readable(name: str, size: int) -> None:
    if PurePath(name).suffix.lower() not in SUFFIXES:
        raise Unreadable("file_kind_unknown")
    if size > MAX_FILE_BYTES:
        raise Unreadable("page_too_large")


def read_file(name: str, file: bytes, pool: ThreadPool) -> list[Part]:
    check_readable(name, len(file))
    suffix = PurePath(name).suffix.lower()
    if suffix == ".pdf":
        pages = convert("pdf", file, MAX_PAGES + 1).split(PAGE_BREAK)
        parts = on_thread(pool, lambda: [Part(n, plain_blocks(t)) for n, t in enumerate(pages, 1)])
    elif suffix == ".docx":
        html = convert("docx", file, 0)
        parts = [Part(None, on_thread(pool, lambda: markup_blocks(html)))]
    else:
        parts = [Part(None, on_thread(pool, lambda: _text_blocks(suffix, file)))]
    if len(parts) > MAX_PAGES or length(parts) > MAX_CHARACTERS:
        raise Unreadable("page_too_large")
    if not length(parts):
        raise Unreadable("file_is_scan" if suffix == ".pdf" else "page_not_text")
    return [part for part in parts if part.blocks]


def length(parts: Sequence[Part]) -> int:
    return sum(len(block.text) for part in parts for block in part.blocks)


def as_document(file_id: str, name: str, part: Part, language: str) -> Document:
    """Each page is a source of its own, so that a citation names it."""
    label = message("file_and_page", language, name=name, page=part.page) if part.page else name
    url = f"{OWN}{file_id}#page-{part.page}" if part.page else f"{OWN}{file_id}"
    return Document(url, PurePath(name).stem.replace("_", " "), None, (), part.blocks, label)


def blocks_as_json(blocks: Sequence[Block]) -> str:
    return json.dumps([(block.kind, block.text) for block in blocks], ensure_ascii=False)


def blocks_from_json(text: str) -> tuple[Block, ...]:
    return tuple(Block(*pair) for pair in json.loads(text))


def _text_blocks(suffix: str, file: bytes) -> tuple[Block, ...]:
    if len(file) > MAX_CHARACTERS * 4:
        raise Unreadable("page_too_large")
    detected = chardet.detect(file, max_bytes=len(file) + 1, include_encodings=_ENCODINGS)
    if (encoding := detected["encoding"]) is None:
        raise Unreadable("page_not_text")
    text = printable("\n".join(file.decode(encoding, "replace").splitlines()))
    if suffix in MARKDOWN:
        return markup_blocks(MarkdownIt("js-default").render(text))
    return markup_blocks(text) if suffix in HTML else plain_blocks(text)
