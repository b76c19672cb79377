"""Which files are read, and how large they may be."""

from pathlib import PurePath

from sowa.domain.document import Unreadable

MAX_FILE_BYTES = 50_000_000
MAX_PAGES = 2000
MAX_CHARACTERS = 3_000_000
MAX_WEB_CHARACTERS = 200_000  # what a page has beyond them is left out
MARKDOWN, HTML, TABLES = (".md", ".markdown"), (".html", ".htm", ".xhtml"), (".csv", ".tsv")
OFFICE = (".docx", ".doc", ".odt", ".rtf", ".xlsx", ".xls", ".ods", ".pptx", ".odp")
SUFFIXES = (".txt", *MARKDOWN, *HTML, *TABLES, *OFFICE, ".pdf", ".eml")


def suffix_of(name: str, size: int) -> str:
    """Raises Unreadable if such a file is not read."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise Unreadable("file_kind_unknown")
    if size > MAX_FILE_BYTES:
        raise Unreadable("page_too_large")
    return suffix
