"""A table's rows as blocks, each cell named by its column if the table has a header."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from sowa.domain.document import Block, as_lead, row_block
from sowa.text.sentences import shorten

LONGEST_NAME = 80  # every row repeats it
LONGEST_CELL = 600  # a longer one holds an article or a post, and its table arranges a page
MOST_HEADER_ROWS = 3
SAMPLE_ROWS = 30
_FIGURE = re.compile(r"[^\w]{0,3}\d")
_PERIOD = re.compile(r"(?:19|20)\d\d(?: ?[-–/] ?\d{2,4})?")


@dataclass(frozen=True, eq=False, slots=True)
class Cell:
    """A merged cell is the same object in every place that it covers."""

    text: str
    is_header: bool = False
    is_bold: bool = False


Row = Sequence[Cell]


def table_blocks(grid: Sequence[Row]) -> Iterator[Block]:
    rows = [row for row in grid if any(cell.text for cell in row)]
    preamble = _preamble(rows)
    yield from (Block("prose", _block(row, ()).text) for row in preamble)
    rows = rows[len(preamble) :]
    header = _header(rows)
    columns = _names(header)
    has_marks = any(not _is_marked(row) for row in rows)
    for row in rows[len(header) :]:
        filled = _filled(row)
        if len(filled) == 1 and (filled[0].is_header or row.count(filled[0]) > 1):
            yield as_lead(filled[0].text)  # it opens a part of the table
        elif columns and has_marks and _is_marked(row):
            columns = _names([row])
        else:
            yield _block(row, columns)


def _preamble(rows: Sequence[Row]) -> list[Row]:
    """A title above a table, or the account's details above a bank's statement."""

    def width(row: Row) -> int:
        return sum(bool(cell.text) for cell in row)

    widest = max(map(width, rows[: 2 * SAMPLE_ROWS]), default=0)
    return list(
        takewhile(lambda row: len(_filled(row)) == 1 or width(row) <= min(widest / 2, 3), rows)
    )


def _block(row: Row, columns: tuple[str, ...]) -> Block:
    filled = _filled(row)
    if not columns and _is_pair(filled):
        label, value = (cell.text for cell in filled)
        return Block("row", f"{label.rstrip(':')}: {value}", cells=(label, value))
    if not columns:
        return row_block([cell.text for cell in filled])
    # A long note across the columns is said once; a figure holds for each of them.
    texts = [
        "" if n and cell is row[n - 1] and len(cell.text) > 30 else cell.text
        for n, cell in enumerate(row)
    ]
    return row_block(texts, columns)


def _is_pair(cells: Row) -> bool:
    """A label and its value."""
    return len(cells) == 2 and (
        _has_label(cells) or (cells[0].is_header and not cells[1].is_header)
    )


def _header(rows: Sequence[Row]) -> Sequence[Row]:
    """The first rows, if their markup, their type or their figures set them off from the rest."""
    for is_set_off in (_is_marked, _is_bold):
        header = list(takewhile(is_set_off, rows[: MOST_HEADER_ROWS + 1]))
        if 0 < len(header) < len(rows) and len(header) <= MOST_HEADER_ROWS:
            below = rows[len(header)]
            has_parts = len(set(header[-1])) < len(header[-1]) and _is_worded(below)
            return [*header, below] if has_parts and len(rows) > len(header) + 1 else header
    worded = list(takewhile(_is_worded, rows[: MOST_HEADER_ROWS + 1]))
    header = worded if all(map(_has_gaps, worded[:-1])) else worded[:1]
    body = rows[len(header) : SAMPLE_ROWS]
    return header if header and body and _heads_figures(_names(header), body) else []


def _is_marked(row: Row) -> bool:
    return all(cell.is_header for cell in _filled(row))


def _is_bold(row: Row) -> bool:
    return all(cell.is_bold for cell in _filled(row)) and not _has_label(row)


def _is_worded(row: Row) -> bool:
    """It has no figure, apart from a run of years."""
    figures = [cell.text for cell in row if _FIGURE.match(cell.text)]
    are_years = len(figures) > 1 and all(map(_PERIOD.fullmatch, figures))
    is_labelled = _has_label(row) or (row[0].is_header and not _is_marked(row))
    return (are_years or not figures) and not is_labelled


def _has_label(row: Row) -> bool:
    """As in "Tenant: | Anna"."""
    return row[0].text.endswith(":") and not row[-1].text.endswith(":")


def _has_gaps(row: Row) -> bool:
    """The upper row of a header leaves cells empty, or merges them."""
    return len(_filled(row)) < len(row)


def _heads_figures(names: Sequence[str], body: Sequence[Row]) -> bool:
    """Some name has only figures under it.

    With two columns they must be alike, or any list of labels and values would pass.
    """
    is_pair = sum(map(bool, names)) < 3 and max(len(_filled(row)) for row in body) < 3
    for n, name in enumerate(names):
        below = [row[n].text for row in body if n < len(row) and row[n].text]
        figures = [text for text in below if len(text) < 40 and re.search(r"\d", text)]
        units = {re.sub(r"[\d\s.,+-]", "", text) for text in figures}
        if is_pair and (len(figures) < max(len(below), 2) or len(units) > max(len(below) / 2, 1)):
            continue
        is_word = not re.search(r"\d", name) or _PERIOD.search(name)
        if name and is_word and figures and len(figures) >= 0.7 * len(below):
            return True
    return False


def _names(header: Sequence[Row]) -> tuple[str, ...]:
    names = []
    for n in range(max(map(len, header), default=0)):
        texts = (row[n].text.rstrip(":") for row in header if n < len(row) and row[n].text)
        names.append(shorten(" ".join(text for text, _ in groupby(texts)), LONGEST_NAME))
    return tuple(names)


def _filled(row: Row) -> list[Cell]:
    return [cell for cell in dict.fromkeys(row) if cell.text]
