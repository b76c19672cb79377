"""Joins the lines of a wrapped paragraph, or of a wrapped cell."""

import re
from collections.abc import Sequence

from sowa.reading.pdf.words import Box
from sowa.reading.plain_text import NEW_ENTRY

LOOK_BACK = 60  # runs, in order from the top; enough for the line above in a wide table


def rows_of(boxes: Sequence[Box]) -> list[list[Box]]:
    """From the top, and each from the left."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.top + box.size / 2):
        if rows and rows[-1][0].is_level_with(box):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def paragraphs_of(runs: Sequence[Box]) -> list[Box]:
    paragraphs: list[Box] = []
    open_ended: list[
        tuple[Box, Box, bool]
    ] = []  # a paragraph, its last line, and if that is a cell
    for row in rows_of(runs):
        for line in row:
            is_cell = _is_cell(line, row)
            above = (each for each in reversed(open_ended[-LOOK_BACK:]) if _is_above(each[1], line))
            paragraph, last, was_cell = next(above, (None, line, False))
            is_table = is_cell and was_cell and not _is_plainly_cut(last, line)
            if paragraph and not is_table and _was_wrapped(last, line, paragraph):
                _extend(paragraph, line)
            else:
                paragraph = Box(line.text, line.left, line.top, line.right, line.bottom, line.size)
                paragraphs.append(paragraph)
            open_ended.append((paragraph, line, is_cell))
    return paragraphs


def _is_cell(line: Box, row: Sequence[Box]) -> bool:
    """It is short and not alone, or stands beside a figure."""
    others = [other.text for other in row if other is not line]
    has_figure = any(text.count(" ") < 3 and re.search(r"\d", text) for text in others)
    return has_figure or (bool(others) and line.text.count(" ") < 2)


def _is_above(last: Box, line: Box) -> bool:
    is_near = -0.5 < (line.top - last.bottom) / line.size < 0.8
    return is_near and last.left < line.right and line.left < last.right


def _is_plainly_cut(last: Box, line: Box) -> bool:
    return line.text[0].islower() and (last.text.endswith(("-", ",")) or last.text.count(" ") > 5)


def _was_wrapped(last: Box, line: Box, paragraph: Box) -> bool:
    if not 0.8 < last.size / line.size < 1.25 or NEW_ENTRY.match(line.text):
        return False
    if line.text[0].islower() or (last.text.endswith(",") and last.text.count(" ") > 2):
        return True
    # The line above had no room for the next word.
    room = max(line.right, paragraph.right) - last.right
    next_word = (line.right - line.left) * (len(line.text.split()[0]) + 2) / len(line.text)
    is_prose = paragraph.text.count(" ") >= 5 and (
        paragraph.lines > 1 or ": " not in last.text[:28]
    )
    return is_prose and room < next_word and not last.text.endswith((":", ".", "!", "?"))


def _extend(paragraph: Box, line: Box) -> None:
    if re.search(r"[^\W\d][-‐\xad]$", paragraph.text[-2:]) and line.text[0].islower():
        paragraph.text = paragraph.text[:-1] + line.text
    else:
        paragraph.text += f" {line.text}"
    paragraph.left, paragraph.right = (
        min(paragraph.left, line.left),
        max(paragraph.right, line.right),
    )
    paragraph.bottom = line.bottom
    paragraph.lines += 1
