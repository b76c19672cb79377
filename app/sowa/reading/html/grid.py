"""An HTML table: a grid of data, or only a way to arrange the page."""

from collections.abc import Callable, Iterator, Sequence

from selectolax.lexbor import LexborNode

from sowa.domain.document import as_lead
from sowa.reading.html.clutter import is_unread
from sowa.reading.html.lines import Line
from sowa.reading.labels import BOLD
from sowa.reading.tables import LONGEST_CELL, Cell, table_blocks

WIDEST = 60
Read = Callable[[LexborNode], list[Line]]


def table_lines(table: LexborNode, read: Read) -> list[Line]:
    """`read` gives a cell's lines."""
    captions = (line for part in _children(table, "caption") for line in read(part))
    lines = [Line(as_lead(line.block.text)) for line in captions]
    grid = _Grid()
    for part in _children(table, "thead", "tbody", "tfoot"):
        for row in _children(part, "tr"):
            cells = [(node, read(node)) for node in _children(row, "td", "th")]
            if any(_is_layout(content) for _, content in cells):
                lines += [*grid.lines(), *(line for _, content in cells for line in content)]
                grid = _Grid()
            else:
                grid.add(cells, is_header=part.tag == "thead")
    return lines + grid.lines()


class _Grid:
    def __init__(self) -> None:
        self._rows: list[list[Cell]] = []
        self._from_above: dict[int, tuple[Cell, int]] = {}  # by column, with the rows left to it
        self._linked = self._length = 0

    def add(self, cells: Sequence[tuple[LexborNode, list[Line]]], is_header: bool) -> None:
        row: list[Cell] = []
        for node, content in cells:
            self._fill_from_above(row)
            is_bold = all(line.block.level == BOLD for line in content)
            cell = Cell(_text(content), is_header or node.tag == "th", is_bold)
            self._length += len(cell.text)
            self._linked += sum(line.linked for line in content)
            for _ in range(min(_span(node, "colspan"), max(WIDEST - len(row), 1))):
                if (height := _span(node, "rowspan")) > 1:
                    self._from_above[len(row)] = (cell, height - 1)
                row.append(cell)
        self._fill_from_above(row)
        self._rows.append(row)

    def lines(self) -> list[Line]:
        """A table of nothing but links is a menu, unless it has a header."""
        has_header = any(cell.is_header for row in self._rows[:1] for cell in row)
        is_menu = self._linked > 0.9 * self._length and not has_header
        blocks = table_blocks(self._rows)
        return [Line(block, 2, len(block.text) if is_menu else 0) for block in blocks]

    def _fill_from_above(self, row: list[Cell]) -> None:
        while above := self._from_above.pop(len(row), None):
            cell, height = above
            if height > 1:
                self._from_above[len(row)] = (cell, height - 1)
            row.append(cell)


def _children(parent: LexborNode, *tags: str) -> Iterator[LexborNode]:
    for node in parent.iter():
        if node.tag in tags and not is_unread(node, node.tag, node.attributes):
            yield node


def _is_layout(content: Sequence[Line]) -> bool:
    has_structure = len(content) > 1 and any(
        line.block.kind in ("heading", "row", "code") for line in content
    )
    return has_structure or sum(len(line.block.text) for line in content) > LONGEST_CELL


def _text(content: Sequence[Line]) -> str:
    texts = [line.block.text.removeprefix("- ") for line in content]
    is_list = any(line.block.kind == "item" for line in content)
    return (", " if is_list else " ").join(texts)


def _span(cell: LexborNode, name: str) -> int:
    typed = (cell.attributes.get(name) or "").strip()
    return max(int(typed[:5]), 1) if typed.isdecimal() else 1
