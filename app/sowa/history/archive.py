"""Every chat as one JSON file, and back."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import datetime

import gevent
from pydantic import BaseModel, Field, ValidationError

from sowa.domain.turn import Turn
from sowa.history.attachments import Attachment, attach, attached_to
from sowa.history.chats import MAX_TITLE_LENGTH, Chats, insert_turn, timestamp
from sowa.messages import Problem, describe_faults

VERSION = 1
BATCH = 20


class ArchivedChat(BaseModel):
    id: str = Field(pattern=r"^[0-9a-f]{8,64}$")
    title: str = Field(max_length=MAX_TITLE_LENGTH)
    created_at: datetime
    updated_at: datetime
    pinned: bool = False
    off: bool = False
    turns: list[Turn]
    attachments: list[Attachment] = []


@dataclass(frozen=True)
class Imported:
    added: int  # chats that were new, or had new turns
    known: int


def export(chats: Chats) -> Iterator[str]:
    yield f'{{"format": "sowa-chats", "version": {VERSION}, "chats": ['
    last = ""
    while batch := chats.after(last, BATCH):
        for chat in batch:
            turns = chats.turns(chat.id)
            files = attached_to(chats.database, chat.id)
            text = ArchivedChat(**asdict(chat), turns=turns, attachments=files).model_dump_json()
            yield f"{',' if last else ''}\n{text}"
            last = chat.id
        gevent.sleep(0.001)  # lets the streams go on
    yield "\n]}\n"


def restore(chats: Chats, file: bytes) -> Imported:
    """Adds what is missing and changes nothing else. A fault anywhere adds nothing."""

    def work(connection: sqlite3.Connection) -> Imported:
        entries = enumerate(_entries(connection, file), 1)
        added = [_add(connection, _chat(entry, number)) for number, entry in entries]
        return Imported(sum(added), added.count(False))

    return chats.database.in_bulk(work)


def _entries(connection: sqlite3.Connection, file: bytes) -> Iterator[str]:
    """Each chat's JSON. Unlike Python's parser, SQLite's lets the streams go on meanwhile."""
    try:
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise Problem("bad_archive") from None
    head = """
        SELECT json_extract(?1, '$.format'), json_extract(?1, '$.version'), json_type(?1, '$.chats')
        WHERE json_valid(?1)
    """
    match tuple(connection.execute(head, [text]).fetchone() or ()):
        case "sowa-chats", int(version), "array":
            if version > VERSION:
                raise Problem("bad_archive", "archive_is_newer")
            chats = "SELECT CAST(value AS TEXT) FROM json_each(?, '$.chats')"
            return (row[0] or "" for row in connection.execute(chats, [text]))
    raise Problem("bad_archive")


def _chat(entry: str, number: int) -> ArchivedChat:
    try:
        return ArchivedChat.model_validate_json(entry)
    except ValidationError as error:
        faults = describe_faults(error.errors())
        raise Problem("bad_archive", "archive_damaged", number=number, faults=faults) from None


def _add(connection: sqlite3.Connection, chat: ArchivedChat) -> bool:
    connection.execute(
        "INSERT INTO chats (id, title, created_at, updated_at, pinned, off)"
        " VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET updated_at = max(updated_at, excluded.updated_at)",
        (
            chat.id,
            chat.title,
            timestamp(chat.created_at),
            timestamp(chat.updated_at),
            chat.pinned,
            chat.off,
        ),
    )
    attach(connection, chat.id, chat.attachments)
    rows = connection.execute("SELECT * FROM turns WHERE chat_id = ?", [chat.id])
    known = {(row["asked_at"], row["question"]): row["id"] for row in rows}
    ids: dict[int | None, int] = {}
    for turn in chat.turns:
        turn.parent_id = ids.get(turn.parent_id)
        if turn.state == "running":
            turn.state = "interrupted"
        same = known.get((turn.asked_at, turn.question))
        ids[turn.id] = same or insert_turn(connection, chat.id, turn)
    return not set(ids.values()) <= set(known.values())
