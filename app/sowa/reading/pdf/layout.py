"""A page's runs of words as headings, paragraphs, items and tables."""

import re
from collections.abc import Iterator, Sequence
from statistics import median, mode

from sowa.domain.document import Block
from sowa.reading.labels import LONGEST_QUESTION
from sowa.reading.pdf.columns import regions_of
from sowa.reading.pdf.paragraphs import paragraphs_of, rows_of
from sowa.reading.pdf.words import Box
from sowa.reading.tables import Cell, table_blocks
from sowa.text.cleaning import one_line

HEADING_SIZE = 1.4  # times that of the usual text
TABLE_GAP = 2.2  # lines of empty space that end a table
_BULLET = re.compile(r"[•●▪■◦*–\ue000-\uf8ff-] +")
Rows = Sequence[Sequence[Box]]


def layout_blocks(runs: Sequence[Box]) -> Iterator[Block]:
    usual = median(run.size for run in runs for _ in range(1 + len(run.text) // 10))
    for region in regions_of(paragraphs_of(runs)):
        for rows in _groups(rows_of(region)):
            if len(rows[0]) > 1:
                yield from table_blocks(_grid(rows))
            elif text := one_line(rows[0][0].text):
                yield _block(text, is_large=rows[0][0].size > HEADING_SIZE * usual)


def _block(text: str, is_large: bool) -> Block:
    if bullet := _BULLET.match(text):
        return Block("item", f"- {text[bullet.end() :]}")
    if is_large and len(text) <= LONGEST_QUESTION:
        return Block("heading", text, 2)
    return Block("prose", text)


def _groups(rows: Rows) -> list[list[Sequence[Box]]]:
    """Each is a table's rows, or one row that is alone on its line."""
    groups: list[list[Sequence[Box]]] = []
    for n, row in enumerate(rows):
        table = groups[-1] if groups and len(groups[-1][0]) > 1 else []
        is_near = table and row[0].top - max(b.bottom for b in table[-1]) < TABLE_GAP * row[0].size
        # A short line between two full rows names a part of the table.
        is_within = n + 1 < len(rows) and len(rows[n + 1]) > 2 and len(row[0].text) < 40
        if is_near and (len(row) > 1 or is_within):
            table.append(row)
        else:
            groups.append([row])
    return groups


def _grid(rows: Rows) -> list[list[Cell]]:
    """The columns are where the commonest kind of row has its cells."""
    count = mode(sorted((len(row) for row in rows if len(row) > 1), reverse=True))
    full = [row for row in rows if len(row) == count]
    columns = [
        (median(box.left for box in column), median(box.right for box in column))
        for column in zip(*full, strict=True)
    ]
    # A column that is mostly empty shows only in the rows that fill it.
    for box in (box for row in rows if len(row) > count for box in row):
        if all(box.right < left or right < box.left for left, right in columns):
            columns.append((box.left, box.right))
    return [_cells(row, sorted(columns)) for row in rows]


def _cells(row: Sequence[Box], columns: Sequence[tuple[float, float]]) -> list[Cell]:
    if len(row) == len(columns):
        return [Cell(one_line(box.text)) for box in row]
    cells = [Cell("") for _ in columns]
    for box in row:
        overlaps = [min(box.right, right) - max(box.left, left) for left, right in columns]
        under = [n for n, (left, right) in enumerate(columns) if overlaps[n] > (right - left) / 2]
        under = under or [overlaps.index(max(overlaps))]
        cell = Cell(one_line(f"{cells[under[0]].text} {box.text}"))
        cells[under[0] : under[-1] + 1] = [cell] * (under[-1] - under[0] + 1)
    return cells
