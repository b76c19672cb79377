"""The household's searches for the day, which survive a restart."""

from sowa.storage.database import Database


class Quota:
    def __init__(self, database: Database, limit: int) -> None:
        self._database = database
        self.limit = limit

    def used(self) -> int:
        rows = self._database.rows("SELECT searches FROM daily_searches WHERE day = date('now')")
        return int(rows[0][0]) if rows else 0

    def add(self, searches: int) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM daily_searches WHERE day < date('now')")
            connection.execute(
                "INSERT INTO daily_searches VALUES (date('now'), max(:n, 0))"
                " ON CONFLICT DO UPDATE SET searches = max(searches + :n, 0)",
                {"n": searches},
            )
