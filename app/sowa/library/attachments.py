"""Files that serve one chat alone."""

import sqlite3
from collections.abc import Sequence

from pydantic import BaseModel, Field

from sowa.library.formats import Part
from sowa.storage.database import Database

MAX_ATTACHMENTS = 10  # in one chat


class Attachment(BaseModel):
    id: str = Field(pattern=r"^[0-9a-f]{8,64}$")
    name: str
    parts: list[Part]


def attach(connection: sqlite3.Connection, chat_id: str, files: Sequence[Attachment]) -> None:
    rows = [(file.id, chat_id, file.model_dump_json()) for file in files]
    connection.executemany("INSERT OR IGNORE INTO attachments VALUES (?, ?, ?)", rows)


def attached_to(database: Database, chat_id: str) -> list[Attachment]:
    query = "SELECT content FROM attachments WHERE chat_id = ? ORDER BY rowid"
    return [Attachment.model_validate_json(row[0]) for row in database.rows(query, [chat_id])]


def find_attachment(database: Database, file_id: str) -> Attachment | None:
    rows = database.rows("SELECT content FROM attachments WHERE id = ?", [file_id])
    return Attachment.model_validate_json(rows[0][0]) if rows else None
