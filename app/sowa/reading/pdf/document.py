"""A PDF, page by page."""

from collections.abc import Iterator

import pypdfium2
from pypdfium2 import raw

from sowa.domain.document import Block, Content, Part, Unreadable, length
from sowa.reading.labels import with_labels
from sowa.reading.limits import MAX_PAGES
from sowa.reading.pdf.forms import field_blocks
from sowa.reading.pdf.layout import layout_blocks
from sowa.reading.pdf.words import runs_of

STAMP = 120  # characters; a scanner's watermark, or a page's number and date, has fewer


def read_pdf(file: bytes, enough: int) -> Content:
    """It stops after the page on which it has `enough` characters."""
    try:
        pdf = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        has_password = "password" in str(error).lower()
        raise Unreadable("file_has_password" if has_password else "file_damaged") from None
    if len(pdf) > MAX_PAGES:
        raise Unreadable("page_too_large")
    pdf.init_forms()
    parts, scans = [], []
    for number, page in enumerate(pdf, 1):
        part = Part(number, tuple(_blocks(page)))
        if length([part]) < STAMP and _is_picture(page):
            scans.append(str(number))
        elif part.blocks:
            parts.append(part)
        page.close()
        if (enough := enough - length([part])) < 0:
            break
    if not parts:
        raise Unreadable("file_is_scan")
    return Content(parts, unread=scans)


def _blocks(page: pypdfium2.PdfPage) -> Iterator[Block]:
    directions = runs_of(page)
    fields = list(field_blocks(page, directions[0] if directions else []))
    # A field's own line has its label, so the printed one would only be said twice.
    labels = {field.text.partition(": ")[0] for field in fields}
    for runs in directions:
        if printed := [run for run in runs if run.text.rstrip(": ") not in labels]:
            yield from with_labels(layout_blocks(printed))
    yield from fields


def _is_picture(page: pypdfium2.PdfPage) -> bool:
    images = page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE])
    bounds = (image.get_bounds() for image in images)
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(covered > page.get_width() * page.get_height() / 3)
