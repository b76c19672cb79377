"""Word processors' files, spreadsheets and presentations."""

from collections.abc import Iterator, Sequence
from itertools import count

import anydoc

from sowa.domain.document import Block, Unreadable
from sowa.reading.labels import BOLD, LONGEST_QUESTION, with_labels
from sowa.reading.tables import LONGEST_CELL, Cell, table_blocks
from sowa.text.cleaning import one_line, printable


def office_blocks(file: bytes, suffix: str) -> list[Block]:
    if "EncryptedPackage".encode("utf-16-le") in file:  # Office wraps a protected file in this
        raise Unreadable("file_has_password")
    kind = anydoc.format_from_bytes(file) or anydoc.format_from_extension(suffix)
    try:
        # Only this function of the library is used: it works on the bytes, and sends nothing out.
        document = anydoc.to_document(file, kind)
    except anydoc.EncryptedError:
        raise Unreadable("file_has_password") from None
    except anydoc.ResourceLimitError:
        raise Unreadable("page_too_large") from None
    except anydoc.ConvertError:
        raise Unreadable("file_damaged") from None
    notes = [block for note in document.notes for block in note.blocks]
    return list(with_labels(_blocks([*document.blocks, *notes])))


def _blocks(parts: Sequence[anydoc.Block]) -> Iterator[Block]:
    for part in parts:
        if part.table:
            yield from _table(part.table)
        elif part.list:
            yield from _items(part.list)
        elif part.blocks:
            yield from _blocks(part.blocks)
        elif part.text:
            yield Block("code", printable(part.text))
        elif part.kind == "heading" and (text := one_line(_text(part.content or []))):
            yield Block("heading", text, part.level or 1)
        else:
            yield from _paragraph(part.content or [])


def _paragraph(content: Sequence[anydoc.Inline]) -> Iterator[Block]:
    styles = [each.style for each in content if each.text and each.text.strip()]
    is_bold = bool(styles) and all(style and style.bold for style in styles)
    for line in filter(None, map(one_line, _text(content).split("\n"))):
        yield Block("prose", line, BOLD if is_bold and len(line) <= LONGEST_QUESTION else 0)


def _text(content: Sequence[anydoc.Inline]) -> str:
    texts = []
    for each in content:
        if each.kind == "line_break":
            texts.append("\n")
        elif each.kind == "checkbox":
            texts.append("☒ " if each.checked else "☐ ")
        elif not (each.style and each.style.strike):
            texts.append(each.text or _text(each.content or []))
    return "".join(texts)


def _items(listing: anydoc.List) -> Iterator[Block]:
    for number, item in zip(count(listing.start), listing.items):
        marker = item.marker_label or ("-" if listing.marker == "bullet" else f"{number}.")
        blocks = list(_blocks(item.blocks))
        if blocks and blocks[0].kind == "prose":
            blocks[0] = Block("item", f"{marker} {blocks[0].text}")
        yield from blocks


def _table(table: anydoc.Table) -> Iterator[Block]:
    grid: list[list[Cell]] = []
    first = 0  # of the rows that are not yet given
    for slots in table.grid:
        contents = [list(_blocks(slot.cell.blocks)) if slot.cell else [] for slot in slots]
        grid.append(row := [])
        for slot, content in zip(slots, contents, strict=True):
            is_covered = slot.origin_row is not None and slot.origin_col is not None
            row.append(
                grid[slot.origin_row or 0][slot.origin_col or 0] if is_covered else _cell(content)
            )
        # Such a row only arranges the page, as in many a CV.
        if table.kind == "layout" or any(len(cell.text) > LONGEST_CELL for cell in row):
            yield from table_blocks(grid[first:-1])
            yield from (block for content in contents for block in content)
            first = len(grid)
    yield from table_blocks(grid[first:])


def _cell(content: Sequence[Block]) -> Cell:
    text = " ".join(block.text for block in content)
    return Cell(text, is_bold=all(block.level == BOLD for block in content))
