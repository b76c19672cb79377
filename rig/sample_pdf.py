"""A minimal PDF. Readers rebuild its missing cross-reference table."""

# A picture of one dot, drawn over the whole page.
SCAN = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def placed(*runs):
    """A page's drawing: each run is (left, line, text), and is drawn in that order."""
    return " ".join(
        f"BT /F 9 Tf {left} {800 - 12 * line} Td ({text}) Tj ET" for left, line, text in runs
    )


def pdf_with(pages):
    """Each page is its text."""
    return pdf_of(
        [placed(*((20, n, line) for n, line in enumerate(p.splitlines()))) for p in pages]
    )


def pdf_of(drawings, fields=()):
    """`fields` are those of a form on the first page: (left, line, name, value)."""
    widgets = [
        f"<< /Type /Annot /Subtype /Widget /FT /Tx /T ({name}) /V ({value}) "
        f"/Rect [{left} {797 - 12 * line} {left + 100} {809 - 12 * line}] >>"
        for left, line, name, value in fields
    ]
    form = " ".join(f"{4 + 2 * len(drawings) + n} 0 R" for n in range(len(widgets)))
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(drawings)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R /AcroForm << /Fields [{form}] >> >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(drawings)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for n, stream in enumerate(drawings):
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Annots [{'' if n else form}] "
            f"/Resources << /Font << /F 3 0 R >> >> /Contents {len(objects) + 2} 0 R >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects + widgets, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF".encode("latin-1")
