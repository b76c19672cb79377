"""The library's files, uploads and attachments."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from flask import Blueprint, render_template
from pydantic import AfterValidator, BaseModel, Field

from sowa.domain.document import Unreadable
from sowa.history.attachments import Attachment, find_attachment
from sowa.library.index import Entry
from sowa.library.library import safe_name
from sowa.messages import Problem, message
from sowa.reading.formats import MAX_FILE_BYTES, SUFFIXES
from sowa.text.words import fold
from sowa.web.context import page_language, services
from sowa.web.typed import Upload, typed

MOST_LISTED = 300

bp = Blueprint("library", __name__)


class Named(BaseModel):
    name: Annotated[str, Field(max_length=1000), AfterValidator(safe_name)]


class Filter(BaseModel):
    q: str = Field(default="", max_length=200)


@dataclass(frozen=True)
class File:
    id: str
    name: str
    uploaded: bool
    problem: str | None = None  # why it could not be read


@dataclass(frozen=True)
class Contents:
    files: list[File]
    read: int
    unreadable: int
    waiting: int


@bp.get("/library")
def page() -> str:
    return render_template("library.html", suffixes=SUFFIXES)


@bp.get("/library/<file_id>")
def document(file_id: str) -> str:
    """Its text, and never the file itself, which could run scripts in our name."""
    shared = services()
    if entry := shared.library.index.entries.get(file_id):
        return render_template(
            "document.html", name=entry.name, parts=shared.library.index.parts(file_id)
        )
    for chats in (shared.chats, shared.temporary):
        if file := find_attachment(chats.database, file_id):
            return render_template("document.html", name=file.name, parts=file.parts)
    raise Problem("file_not_found")


@bp.get("/api/library")
@typed
def contents(query: Filter) -> Contents:
    """Counts the library's files, and lists up to 300 whose name has `q`, problems first."""
    library, wanted = services().library, fold(query.q)
    entries = list(library.index.entries.values())
    matching = [entry for entry in entries if wanted in fold(entry.name)]
    # A folder's photographs should not crowd out its documents.
    matching.sort(
        key=lambda e: (e.problem == "file_kind_unknown", not e.problem, not e.uploaded, e.name)
    )
    unreadable = sum(bool(entry.problem) for entry in entries)
    files = list(map(_file, matching[:MOST_LISTED]))
    return Contents(files, len(entries) - unreadable, unreadable, library.waiting)


@bp.post("/api/library")
@typed
def upload(query: Named, file: Upload) -> File:
    """Adds the file in the body to the library."""
    try:
        return _file(services().library.upload(query.name, file.read(MAX_FILE_BYTES)))
    except Unreadable as reason:
        raise Problem("file_unreadable", str(reason), url=query.name) from None
    except OSError as error:
        raise Problem("storage_failed", reason=error.strerror) from None


@bp.delete("/api/library/<file_id>")
@typed
def delete(file_id: str) -> None:
    """Deletes an upload, and its text from the index."""
    if not services().library.delete_upload(file_id):
        raise Problem("file_not_found")
    services().model.forget()


@bp.post("/api/attachments")
@typed
def attach(query: Named, file: Upload) -> File:
    """Reads the file in the body. For an hour, a question can name its id in `attachments`."""
    try:
        parts = services().library.read(query.name, file.read(MAX_FILE_BYTES))
    except Unreadable as reason:
        raise Problem("file_unreadable", str(reason), url=query.name) from None
    read = Attachment.model_construct(id=secrets.token_hex(12), name=query.name, parts=parts)
    services().unattached[read.id] = read
    return File(read.id, read.name, uploaded=True)


def _file(entry: Entry) -> File:
    why = entry.problem and message(entry.problem, page_language(), url=entry.name)
    return File(entry.id, entry.name, bool(entry.uploaded), why)
