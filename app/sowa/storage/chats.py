"""Chats and their turns."""

import json
import secrets
import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from sowa.text.sentences import shorten

State = Literal["running", "done", "stopped", "interrupted", "failed"]


@dataclass
class Turn:
    id: int
    chat_id: str
    asked_at: str
    question: str
    state: State = "running"
    answer: str = ""
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Chat:
    id: str
    title: str
    created_at: str
    updated_at: str


class Chats:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def find(self, chat_id: str) -> Chat | None:
        row = self._database.execute("SELECT * FROM chats WHERE id = ?", (chat_id,)).fetchone()
        return Chat(**row) if row else None

    def recent(self, count: int) -> list[Chat]:
        query = "SELECT * FROM chats ORDER BY updated_at DESC LIMIT ?"
        return [Chat(**row) for row in self._database.execute(query, (count,))]

    def turns(self, chat_id: str) -> list[Turn]:
        query = "SELECT * FROM turns WHERE chat_id = ? ORDER BY id"
        rows = self._database.execute(query, (chat_id,))
        return [Turn(**{**row, "details": json.loads(row["details"])}) for row in rows]

    def begin_turn(self, chat_id: str | None, question: str) -> Turn:
        """Writes the question down, in a new chat if none is named."""
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        chat_id = chat_id or secrets.token_hex(12)
        with self._database:
            self._database.execute(
                "INSERT INTO chats VALUES (:id, :title, :now, :now)"
                " ON CONFLICT DO UPDATE SET updated_at = :now",
                {"id": chat_id, "title": shorten(" ".join(question.split()), 80), "now": now},
            )
            (turn_id,) = self._database.execute(
                "INSERT INTO turns (chat_id, asked_at, question, state)"
                " VALUES (?, ?, ?, 'running') RETURNING id",
                (chat_id, now, question),
            ).fetchone()
        return Turn(turn_id, chat_id, now, question)

    def save(self, turn: Turn) -> None:
        with self._database:
            self._database.execute(
                "UPDATE turns SET state = ?, answer = ?, details = ? WHERE id = ?",
                (turn.state, turn.answer, json.dumps(turn.details, ensure_ascii=False), turn.id),
            )

    def mark_interrupted(self) -> None:
        """At start, whatever still counts as running was cut off by the last stop."""
        with self._database:
            self._database.execute("UPDATE turns SET state = 'interrupted' WHERE state = 'running'")
