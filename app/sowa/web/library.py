"""The library's files, uploads and attachments."""

import secrets
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from flask import Blueprint, render_template
from pydantic import AfterValidator, BaseModel, Field

from sowa.domain.document import Part, Unreadable
from sowa.history.attachments import Attachment, find_attachment
from sowa.library.index import Entry
from sowa.library.library import IfTaken, safe_name, unread_of
from sowa.messages import Problem, message
from sowa.reading.limits import MAX_FILE_BYTES, SUFFIXES
from sowa.text.words import fold
from sowa.web.context import page_language, services
from sowa.web.typed import Upload, typed

MOST_LISTED = 300

bp = Blueprint("library", __name__)


class Named(BaseModel):
    name: Annotated[str, Field(max_length=1000), AfterValidator(safe_name)]


class NewFile(Named):
    if_taken: IfTaken = "keep_both"  # when another upload has the name


class Filter(BaseModel):
    q: str = Field(default="", max_length=200)


@dataclass(frozen=True)
class File:
    id: str
    name: str
    uploaded: bool
    problem: str | None = None  # why it could not be read
    note: str | None = None  # which of its parts could not


@dataclass(frozen=True)
class Contents:
    files: list[File]
    read: int
    unreadable: int
    waiting: int
    learning: bool  # all is found by its words, but not yet all by its meaning


@bp.get("/library")
def page() -> str:
    return render_template("library.html", suffixes=SUFFIXES)


@bp.get("/library/<file_id>")
def document(file_id: str) -> str:
    """Its text, and never the file itself, which could run scripts in our name."""
    shared = services()
    if entry := shared.library.index.entries.get(file_id):
        return _text_page(entry.name, shared.library.index.parts(file_id))
    for chats in (shared.chats, shared.temporary):
        if file := find_attachment(chats.database, file_id):
            return _text_page(file.name, file.parts)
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
        key=lambda e: (
            e.problem == "file_kind_unknown",
            not (e.problem or e.unread),
            not e.uploaded,
            e.name,
        )
    )
    unreadable = sum(bool(entry.problem) for entry in entries)
    files = list(map(_file, matching[:MOST_LISTED]))
    return Contents(
        files, len(entries) - unreadable, unreadable, library.waiting, not library.learning.is_done
    )


@bp.post("/api/library")
@typed
def upload(query: NewFile, file: Upload) -> File:
    """Adds the file in the body to the library."""
    try:
        return _file(
            services().library.upload(query.name, file.read(MAX_FILE_BYTES), query.if_taken)
        )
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
        content = services().reader.read_file(query.name, file.read(MAX_FILE_BYTES))
    except Unreadable as reason:
        raise Problem("file_unreadable", str(reason), url=query.name) from None
    read = Attachment.model_construct(
        id=secrets.token_hex(12), name=query.name, parts=content.parts
    )
    services().unattached[read.id] = read
    return File(read.id, read.name, uploaded=True, note=_note(read.name, unread_of(content)))


def _text_page(name: str, parts: list[Part]) -> str:
    """The rows of one table are given together."""
    pages = {
        part.page: [
            list(run) for _, run in groupby(part.blocks, lambda b: (bool(b.cells), b.columns))
        ]
        for part in parts
    }
    return render_template("document.html", name=name, pages=pages)


def _file(entry: Entry) -> File:
    why = entry.problem and message(entry.problem, page_language(), url=entry.name)
    return File(entry.id, entry.name, bool(entry.uploaded), why, _note(entry.name, entry.unread))


def _note(name: str, unread: str) -> str | None:
    return message("file_partly_read", page_language(), url=name, parts=unread) if unread else None
