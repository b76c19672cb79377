"""A source's text, with as much of its structure as selection needs."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

from sowa.text.cleaning import one_line

Kind = Literal["heading", "prose", "item", "row", "code"]
MAX_TITLE_LENGTH = 200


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


def plain_blocks(text: str) -> tuple[Block, ...]:
    """Paragraphs of text whose lines were wrapped, as in a PDF."""
    paragraphs = re.split(r"\n\s*\n|(?<=[.:!?])\s*\n", text)
    return tuple(Block("prose", line) for part in paragraphs if (line := one_line(part)))
