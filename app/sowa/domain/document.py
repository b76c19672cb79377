"""A source's text, with as much of its structure as selection needs."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Literal

from sowa.text.cleaning import one_line

Kind = Literal["heading", "prose", "item", "row", "code"]
MAX_TITLE_LENGTH, MAX_SNIPPET_LENGTH = 200, 4000
OWN = "/library/"  # how the address of one of the household's own files begins
_NEW_ENTRY = re.compile(r"[-*•–] |\d{1,2}[.)] |[^\W\d][\w -]{0,25}: ")


class Unreadable(Exception):
    """Its argument is the key of the message that says why."""


@dataclass(frozen=True)
class Block:
    kind: Kind
    text: str


@dataclass(frozen=True, eq=False)
class Document:
    url: str
    title: str
    published: date | None
    snippets: tuple[str, ...] = ()
    blocks: tuple[Block, ...] = ()
    label: str = ""  # how to cite it, if not by its title

    @property
    def is_own(self) -> bool:
        return self.url.startswith(OWN)


def file_id_of(url: str) -> str:
    """Of one of the household's own files, from the address of any of its pages."""
    return url.removeprefix(OWN).partition("#")[0]


def plain_blocks(text: str) -> tuple[Block, ...]:
    """Paragraphs of text whose lines may have been wrapped, as in a PDF."""
    lines = [line.strip() for line in text.splitlines()]
    short = 0.6 * min(max(map(len, lines), default=0), 90)
    paragraphs: list[list[str]] = []
    for before, line in pairwise(["", *lines]):
        was_wrapped = len(before) >= short and not _NEW_ENTRY.match(line)
        if before and not before.endswith(tuple(".:!?")) and (was_wrapped or line[:1].islower()):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return tuple(Block("prose", text) for part in paragraphs if (text := one_line(" ".join(part))))


def row_blocks(rows: Iterable[tuple[list[str], bool]]) -> Iterator[Block]:
    """Given each row's cells and whether it is a header, names every cell by its column."""
    header: list[str] = []
    for cells, is_header in rows:
        if is_header and len(cells) > 1:
            header = cells
            continue
        names = header if len(header) == len(cells) else [""] * len(cells)
        pairs = zip(names, cells, strict=True)
        yield Block("row", "; ".join(f"{n}: {cell}" if n else cell for n, cell in pairs if cell))


@dataclass(frozen=True)
class Part:
    page: int | None  # only a PDF has pages
    blocks: tuple[Block, ...]
