"""Stored chats: listing, changing, deleting, exporting and importing them."""

from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Annotated, Any

from flask import Blueprint, Response
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from sowa.domain.turn import Turn
from sowa.history import archive
from sowa.history.chats import MAX_TITLE_LENGTH, Chat
from sowa.history.transcript import transcript
from sowa.messages import Problem
from sowa.runs.forgetting import forget
from sowa.text.cleaning import one_line
from sowa.text.words import words
from sowa.web.context import page_language, services
from sowa.web.rendering import render_answer
from sowa.web.typed import Upload, typed

PAGE = 50
MAX_ARCHIVE_BYTES = 200_000_000

bp = Blueprint("chats", __name__)


class Listing(BaseModel):
    q: str = Field("", max_length=200)
    offset: int = Field(0, ge=0, le=10**9)


class Change(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    title: Annotated[str, Field(max_length=MAX_TITLE_LENGTH), AfterValidator(one_line)] = ""
    pinned: bool | None = None
    off: bool | None = None


class ShownTurn(Turn):
    html: str


@dataclass(frozen=True)
class ChatList:
    chats: list[Chat]
    more: bool
    total: int  # of all chats, whatever was searched for


class WholeChat(BaseModel):
    id: str
    title: str
    created_at: str
    updated_at: str
    pinned: bool
    off: bool
    turns: list[ShownTurn]


class MarkdownFile(Response):
    default_mimetype = "text/markdown"


class ArchiveFile(Response):
    default_mimetype = "application/json"


@bp.get("/api/chats")
@typed
def listing(query: Listing) -> ChatList:
    """Lists chats, 50 at a time: all, or those that have the words in `q`."""
    chats = services().chats.listed(query.q, PAGE + 1, query.offset)
    return ChatList(chats[:PAGE], len(chats) > PAGE, services().chats.count())


@bp.get("/api/chats/<chat_id>")
@typed
def chat(chat_id: str) -> WholeChat:
    """Gives a chat with every version of its turns."""
    turns = services().chats_of(chat_id).turns(chat_id)
    return WholeChat(**asdict(find_chat(chat_id)), turns=[_shown(chat_id, turn) for turn in turns])


@bp.patch("/api/chats/<chat_id>")
@typed
def change(chat_id: str, body: Change) -> Chat:
    """Renames or pins a chat, or sets it to Off, which stops any answer that may yet search."""
    changes: dict[str, Any] = body.model_dump(exclude_defaults=True)
    changed = replace(find_chat(chat_id), **changes)
    services().chats_of(chat_id).change(changed)
    if changed.off:
        services().runs.stop_searching(chat_id)
    return changed


@bp.delete("/api/chats/<chat_id>")
@typed
def delete(chat_id: str) -> None:
    """Deletes a chat, from the disk too."""
    forget(services(), find_chat(chat_id).id)


@bp.delete("/api/chats")
@typed
def delete_all() -> None:
    """Deletes every chat."""
    forget(services(), None)


@bp.get("/api/chats/<chat_id>/markdown")
@typed
def markdown(chat_id: str) -> MarkdownFile:
    """Exports a chat as Markdown, with its sources."""
    title = find_chat(chat_id).title
    turns = services().chats_of(chat_id).turns(chat_id)
    name = "-".join(word for word in words(title)[:8] if word.isascii()) or "chat"
    return MarkdownFile(transcript(title, turns, page_language()), headers=_saved_as(f"{name}.md"))


@bp.get("/api/archive")
@typed
def export() -> ArchiveFile:
    """Exports every chat as JSON."""
    headers = _saved_as(f"sowa-chats-{date.today()}.json")
    return ArchiveFile(archive.export(services().chats), headers=headers)


@bp.post("/api/archive")
@typed
def restore(file: Upload) -> archive.Imported:
    """Imports such a file, sent as the body. Chats that are here already are left as they are."""
    return archive.restore(services().chats, file.read(MAX_ARCHIVE_BYTES))


def find_chat(chat_id: str) -> Chat:
    if found := services().chats_of(chat_id).find(chat_id):
        return found
    raise Problem("chat_not_found")


def _shown(chat_id: str, turn: Turn) -> ShownTurn:
    if turn.state == "running" and not services().runs.find(chat_id, turn.id):
        turn.state = "interrupted"  # its end could not be saved
    numbers = [source.n for source in turn.sources]
    return ShownTurn(**dict(turn), html=render_answer(turn.answer, numbers, turn.sentences))


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
