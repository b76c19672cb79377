"""A document's blocks, grouped under their headings."""

from dataclasses import dataclass, field

from sowa.domain.document import Block, Document
from sowa.text.words import words

LONGEST_HEADING = 120
TITLE_SHARE = 0.6


@dataclass
class Section:
    heading: str  # after the one above it, if there is one
    own: Block | None  # its own heading, unless that only repeats the title
    is_main: bool
    blocks: list[Block] = field(default_factory=list)


def sections_of(document: Document) -> list[Section]:
    """A side box has headings of its own, and the main text goes on under its own after it."""
    sections: list[Section] = []
    paths: dict[bool, list[Block]] = {True: [], False: []}
    title = set(words(document.title))
    for block in document.blocks:
        if block.is_main:
            paths[False] = []
        path = paths[block.is_main]
        if block.kind == "heading":
            path[:] = [above for above in path if 0 < above.level < block.level]
            own = None if block.text in document.title else block
            path += [] if _is_title(block, title) else [block]
            sections.append(Section(_named(path), own, block.is_main))
            continue
        if not sections or sections[-1].is_main != block.is_main:
            sections.append(Section(_named(path), None, block.is_main))
        sections[-1].blocks.append(block)
    return sections


def _is_title(heading: Block, title: set[str]) -> bool:
    """In much the same words. Every passage would only repeat it."""
    own = set(words(heading.text))
    return len(own & title) >= TITLE_SHARE * len(own)


def _named(path: list[Block]) -> str:
    return ": ".join(block.text[:LONGEST_HEADING].rstrip(":") for block in path[-2:])
