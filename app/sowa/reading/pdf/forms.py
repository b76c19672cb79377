"""What was typed into a form's fields, each with its label."""

import ctypes
from collections.abc import Callable, Iterator, Sequence

import pypdfium2
from pypdfium2 import raw

from sowa.domain.document import Block
from sowa.reading.pdf.words import Box, upright
from sowa.text.cleaning import one_line

_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)


def field_blocks(page: pypdfium2.PdfPage, runs: Sequence[Box]) -> Iterator[Block]:
    form = page.formenv
    for n in range(raw.FPDFPage_GetAnnotCount(page) if form else 0):
        field = raw.FPDFPage_GetAnnot(page, n)
        value = _text(raw.FPDFAnnot_GetFormFieldValue, form, field)
        is_box = raw.FPDFAnnot_GetFormFieldType(form, field) in _TICKED
        if value and (not is_box or raw.FPDFAnnot_IsChecked(form, field)):
            raw.FPDFAnnot_GetRect(field, place := raw.FS_RECTF())
            box = upright(value, place.left, place.bottom, place.right, place.top)
            label = (
                _text(raw.FPDFAnnot_GetFormFieldAlternateName, form, field)
                or _beside(box, runs, is_box)
                or _text(raw.FPDFAnnot_GetFormFieldName, form, field)
            )
            yield Block("row", f"{label.rstrip(': ')}: {'☒' if is_box else value}")
        raw.FPDFPage_CloseAnnot(field)


def _beside(field: Box, runs: Sequence[Box], is_box: bool) -> str:
    """The words that end just before a field, or begin just after a box to tick."""

    def distance(run: Box) -> float:
        return abs(run.left - field.right if is_box else field.left - run.right)

    level = (run for run in runs if field.top < run.top + run.size / 2 < field.bottom)
    near = [run for run in level if distance(run) < 8 * run.size]
    return one_line(min(near, key=distance).text) if near else ""


def _text(read: Callable[..., int], form: object, field: object) -> str:
    size = read(form, field, None, 0)
    buffer = ctypes.create_string_buffer(size)
    read(form, field, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return one_line(buffer.raw.decode("utf-16-le", "replace"))
