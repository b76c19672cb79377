"""The household's searches for the day, which survive a restart."""

import sqlite3


class Quota:
    def __init__(self, database: sqlite3.Connection, limit: int) -> None:
        self._database = database
        self.limit = limit

    def used(self) -> int:
        query = "SELECT searches FROM daily_searches WHERE day = date('now')"
        row = self._database.execute(query).fetchone()
        return int(row[0]) if row else 0

    def add(self, searches: int) -> None:
        with self._database:
            self._database.execute("DELETE FROM daily_searches WHERE day < date('now')")
            self._database.execute(
                "INSERT INTO daily_searches VALUES (date('now'), max(:n, 0))"
                " ON CONFLICT DO UPDATE SET searches = max(searches + :n, 0)",
                {"n": searches},
            )
