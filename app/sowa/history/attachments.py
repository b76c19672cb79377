"""Files that serve one chat alone."""

import sqlite3
from collections.abc import Sequence

import gevent
from pydantic import BaseModel, Field

from sowa.domain.document import Part
from sowa.storage.database import Database

MAX_ATTACHMENTS = 10  # in one chat


class Attachment(BaseModel):
    id: str = Field(pattern=r"^[0-9a-f]{8,64}$")
    name: str
    parts: list[Part]


def attach(connection: sqlite3.Connection, chat_id: str, files: Sequence[Attachment]) -> None:
    rows = [(file.id, chat_id, file.name, file.model_dump_json()) for file in files]
    connection.executemany("INSERT OR IGNORE INTO attachments VALUES (?, ?, ?, ?)", rows)


def attached_to(database: Database, chat_id: str) -> list[Attachment]:
    files = []
    for file_id in names_in_chat(database, chat_id):
        files.append(find_attachment(database, file_id))
        gevent.sleep(0.001)  # a large one takes a while, and the streams must go on
    return list(filter(None, files))


def names_in_chat(database: Database, chat_id: str) -> dict[str, str]:
    query = "SELECT id, name FROM attachments WHERE chat_id = ? ORDER BY rowid"
    return {row["id"]: row["name"] for row in database.rows(query, [chat_id])}


def find_attachment(database: Database, file_id: str) -> Attachment | None:
    rows = database.rows("SELECT content FROM attachments WHERE id = ?", [file_id])
    return Attachment.model_validate_json(rows[0][0]) if rows else None
