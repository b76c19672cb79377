"""A line of a page, before it is known whether it belongs to the main text."""

from collections.abc import Sequence
from dataclasses import dataclass

from sowa.domain.document import Block

MOST_TILE_LINES, LONGEST_TILE = 8, 160


@dataclass(slots=True)
class Line:
    block: Block
    pieces: int = 1  # of text, each from an element of its own
    linked: int = 0  # characters that are links or buttons

    @property
    def is_link(self) -> bool:
        return self.linked > 0.7 * len(self.block.text.removeprefix("- "))


def as_tile(lines: Sequence[Line], start: int, is_heading: bool) -> Line | None:
    """The lines from `start` on as one, if they are scraps such as a product and its price."""
    if not 1 < len(lines) - start <= MOST_TILE_LINES:
        return None
    scraps = lines[start:]
    texts = [line.block.text for line in scraps]
    if any(line.block.kind != "prose" for line in scraps) or sum(map(len, texts)) > LONGEST_TILE:
        return None
    has_sentence = any(text.endswith((".", "!", "?")) and text.count(" ") > 2 for text in texts)
    has_quotation = any(text.endswith("”") for text in texts)
    are_tiles = sum(line.pieces > 1 for line in scraps) > 1
    figures = list(map(_has_figure, texts))
    are_pairs = len(texts) > 3 and not any(figures[::2]) and all(figures[1::2])
    if (has_sentence or has_quotation or are_tiles or are_pairs) and not is_heading:
        return None
    pieces, linked = sum(line.pieces for line in scraps), sum(line.linked for line in scraps)
    return Line(Block("prose", " ".join(texts)), pieces, linked)


def as_card(lines: Sequence[Line]) -> Line | None:
    """The lines of one link as one, if they give figures: a concert, with its day and its price."""
    texts = [line.block.text for line in lines]
    if sum(map(_has_figure, texts)) < 2 or sum(map(len, texts)) > 2 * LONGEST_TILE:
        return None
    return Line(Block("row", " | ".join(texts)), len(texts))


def _has_figure(text: str) -> bool:
    return any(map(str.isdigit, text))
