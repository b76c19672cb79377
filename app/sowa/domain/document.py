"""A source's text, with as much of its structure as selection needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import zip_longest
from typing import Literal

Kind = Literal["heading", "prose", "item", "row", "code"]
MAX_TITLE_LENGTH, MAX_SNIPPET_LENGTH = 200, 4000
OWN = "/library/"  # how the address of one of the household's own files begins
LOWEST_LEVEL = 7  # of a heading that is only a question, or a line in bold


class Unreadable(Exception):
    """Its argument is the key of the message that says why."""


@dataclass(frozen=True, slots=True)
class Block:
    kind: Kind
    text: str
    level: int = 0  # of a heading
    is_main: bool = True  # not a comment, a side box or a footer
    cells: tuple[str, ...] = ()  # of a table's row
    columns: tuple[str, ...] = ()  # their names, if the table has a header


@dataclass(frozen=True)
class Part:
    page: int | None  # only a PDF has pages
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Content:
    """What was read from a page or a file."""

    parts: list[Part]
    title: str = ""
    published: date | None = None  # or last changed
    unread: Sequence[str] = ()  # the numbers of scanned pages, or the names of attachments


@dataclass(frozen=True, eq=False)
class Document:
    url: str
    title: str
    published: date | None
    snippets: tuple[str, ...] = ()
    blocks: tuple[Block, ...] = ()
    label: str = ""  # how to cite it, if not by its title
    pages: tuple[Part, ...] = ()  # the same blocks, if it is a PDF on the web
    place: int | None = None  # among a search's results, from 0

    @property
    def is_own(self) -> bool:
        return self.url.startswith(OWN)


def file_id_of(url: str) -> str:
    """Of one of the household's own files, from the address of any of its pages."""
    return url.removeprefix(OWN).partition("#")[0]


def length(parts: Sequence[Part]) -> int:
    return sum(len(block.text) for part in parts for block in part.blocks)


def as_lead(text: str) -> Block:
    """A line that introduces the list or the table after it."""
    return Block("prose", f"{text.rstrip(':. ')}:")


def row_block(cells: Sequence[str], columns: tuple[str, ...] = ()) -> Block:
    """Its text names each cell by its column. Without a header, it is the row as written."""
    pairs = zip_longest(columns, cells, fillvalue="")
    texts = (f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
    return Block("row", ("; " if columns else " | ").join(texts), 0, True, tuple(cells), columns)
