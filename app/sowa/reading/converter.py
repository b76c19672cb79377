"""A PDF or DOCX file on standard input; its pages' text, or its HTML, on standard output.

PDFium is native code and a ZIP file can unpack to any size, so they get a process with limits.
"""

import io
import resource
import sys
import zipfile
from itertools import islice

MAX_CPU_SECONDS = 30
MAX_MEMORY = 1024**3
MAX_UNPACKED_BYTES = 30_000_000
MAX_OUTPUT = 4_000_000
PAGE_BREAK = "\f"
PASSWORD, TOO_LARGE = 10, 11  # exit codes


def main(kind: str, max_pages: str) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    file = sys.stdin.buffer.read()
    try:
        text = _pdf(file, int(max_pages)) if kind == "pdf" else _docx(file)
    except MemoryError:
        sys.exit(TOO_LARGE)
    if len(text) > MAX_OUTPUT:
        sys.exit(TOO_LARGE)
    sys.stdout.buffer.write(text.encode(errors="replace"))


def _pdf(file: bytes, max_pages: int) -> str:
    import pypdfium2

    try:
        pages = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        sys.exit(PASSWORD if "password" in str(error).lower() else 1)
    texts = (page.get_textpage().get_text_bounded() for page in islice(pages, max_pages))
    return PAGE_BREAK.join(text.replace(PAGE_BREAK, "\n") for text in texts)


def _docx(file: bytes) -> str:
    import mammoth

    if "EncryptedPackage".encode("utf-16-le") in file:  # Word wraps a protected file in this
        sys.exit(PASSWORD)
    parts = zipfile.ZipFile(io.BytesIO(file)).infolist()
    if sum(part.file_size for part in parts if "/media/" not in part.filename) > MAX_UNPACKED_BYTES:
        sys.exit(TOO_LARGE)
    return str(mammoth.convert_to_html(io.BytesIO(file), convert_image=lambda image: []).value)


if __name__ == "__main__":
    main(*sys.argv[1:])
