"""Chats and their turns."""

import json
import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sowa.domain.turn import Details, Turn
from sowa.storage.database import Database
from sowa.text.sentences import shorten
from sowa.text.words import words

MAX_TITLE_LENGTH = 80
NEWEST_MATCHES = 1000
_INDEX = """
    REPLACE INTO turn_words (rowid, words)
    SELECT turns.id, fold(iif(parent_id IS NULL, title, '') || ' ' || question || ' ' || answer)
    FROM turns JOIN chats ON chats.id = chat_id
"""


@dataclass(frozen=True)
class Chat:
    id: str
    title: str
    created_at: str
    updated_at: str
    pinned: bool
    off: bool  # nothing may go out for it


class Chats:
    def __init__(self, database: Database, id_prefix: str = "") -> None:
        self.database = database
        self._id_prefix = id_prefix

    def find(self, chat_id: str) -> Chat | None:
        return next(iter(self._chats("WHERE id = ?", [chat_id])), None)

    def count(self) -> int:
        return int(self.database.rows("SELECT count(*) FROM chats")[0][0])

    def listed(self, search: str, count: int, offset: int = 0) -> list[Chat]:
        """Pinned ones first, then the newest. A word finds those that begin with it."""
        order = "ORDER BY pinned DESC, updated_at DESC LIMIT ? OFFSET ?"
        if not search.strip():
            return self._chats(order, [count, offset])
        match = " ".join(f'"{word}"*' for word in words(search)[:12]) or '""'
        turns = "SELECT rowid FROM turn_words(?) ORDER BY rowid DESC LIMIT ?"
        chosen = f"WHERE id IN (SELECT chat_id FROM turns WHERE id IN ({turns}))"
        return self._chats(f"{chosen} {order}", [match, NEWEST_MATCHES, count, offset])

    def after(self, chat_id: str, count: int) -> list[Chat]:
        """In an order that no change disturbs, for going through them all."""
        return self._chats("WHERE id > ? ORDER BY id LIMIT ?", [chat_id, count])

    def idle(self, time: timedelta) -> list[Chat]:
        return self._chats("WHERE updated_at < ?", [timestamp(datetime.now(UTC) - time)])

    def turns(self, chat_id: str) -> list[Turn]:
        rows = self.database.rows("SELECT * FROM turns WHERE chat_id = ? ORDER BY id", [chat_id])
        return [Turn(**json.loads(row["details"]), **row) for row in rows]

    def new_id(self) -> str:
        return self._id_prefix + secrets.token_hex(12)

    def begin(self, chat_id: str, turn: Turn, off: bool) -> None:
        """Writes the question down, and its chat if that is new."""
        title = shorten(" ".join(turn.question.split()), MAX_TITLE_LENGTH)
        with self.database.transaction() as connection:
            connection.execute(
                "INSERT INTO chats (id, title, created_at, updated_at, off)"
                " VALUES (?1, ?2, ?3, ?3, ?4)"
                " ON CONFLICT DO UPDATE SET updated_at = ?3, off = off OR ?4",
                (chat_id, title, turn.asked_at, off),
            )
            turn.id = insert_turn(connection, chat_id, turn)

    def save(self, chat_id: str, turn: Turn) -> None:
        with self.database.transaction() as connection:
            connection.execute(
                "UPDATE turns SET state = ?, answer = ?, details = ? WHERE id = ? AND chat_id = ?",
                (turn.state, turn.answer, _json(turn), turn.id, chat_id),
            )
            if turn.state != "running":
                connection.execute(f"{_INDEX} WHERE turns.id = ?", [turn.id])

    def change(self, chat: Chat) -> None:
        with self.database.transaction() as connection:
            values = (chat.title, chat.pinned, chat.off, chat.id)
            connection.execute(
                "UPDATE chats SET title = ?, pinned = ?, off = ? WHERE id = ?", values
            )
            connection.execute(f"{_INDEX} WHERE chat_id = ? AND parent_id IS NULL", [chat.id])

    def delete(self, chat_id: str | None) -> None:
        """One chat, or all of them."""

        def work(connection: sqlite3.Connection) -> None:
            turns = "SELECT id FROM turns WHERE chat_id = coalesce(?, chat_id)"
            connection.execute(f"DELETE FROM turn_words WHERE rowid IN ({turns})", [chat_id])
            connection.execute("DELETE FROM chats WHERE id = coalesce(?, id)", [chat_id])
            # Until it is merged, the index keeps deleted words.
            connection.execute("INSERT INTO turn_words (turn_words) VALUES ('optimize')")

        self.database.in_bulk(work, scrub=True)

    def mark_interrupted(self) -> None:
        """At start, whatever still counts as running was cut off by the last stop."""
        with self.database.transaction() as connection:
            connection.execute(f"{_INDEX} WHERE state = 'running'")
            connection.execute("UPDATE turns SET state = 'interrupted' WHERE state = 'running'")

    def _chats(self, clauses: str, values: Sequence[object]) -> list[Chat]:
        rows = self.database.rows(f"SELECT * FROM chats {clauses}", values)
        return [
            Chat(**{**row, "pinned": bool(row["pinned"]), "off": bool(row["off"])}) for row in rows
        ]


def insert_turn(connection: sqlite3.Connection, chat_id: str, turn: Turn) -> int:
    (turn_id,) = connection.execute(
        "INSERT INTO turns (chat_id, parent_id, asked_at, question, state, answer, details)"
        " VALUES (:chat_id, :parent_id, :asked_at, :question, :state, :answer, :details)"
        " RETURNING id",
        {**vars(turn), "chat_id": chat_id, "details": _json(turn)},
    ).fetchone()
    connection.execute(f"{_INDEX} WHERE turns.id = ?", [turn_id])
    return int(turn_id)


def timestamp(time: datetime | None = None) -> str:
    return (time or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="milliseconds")


def _json(turn: Turn) -> str:
    return turn.model_dump_json(include=set(Details.model_fields), exclude_defaults=True)
