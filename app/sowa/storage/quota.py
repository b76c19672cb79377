"""The day's searches, of the household and of each client. The counts survive a restart."""

from sowa.messages import Problem
from sowa.storage.database import Database


class Quota:
    def __init__(self, database: Database, limit: int, client_limit: int) -> None:
        self._database = database
        self.limit = limit
        self._client_limit = client_limit

    def used(self) -> int:
        rows = self._database.rows("SELECT searches FROM daily_searches WHERE day = date('now')")
        return int(rows[0][0]) if rows else 0

    def check(self, client: str) -> None:
        if self.used() >= self.limit:
            raise Problem("search_quota_exceeded", limit=self.limit)
        query = "SELECT searches FROM client_searches WHERE day = date('now') AND client = ?"
        if sum(row[0] for row in self._database.rows(query, [client])) >= self._client_limit:
            raise Problem(
                "search_quota_exceeded", "client_quota_exceeded", limit=self._client_limit
            )

    def add(self, searches: int, client: str) -> None:
        """Raises instead of going past a limit."""
        with self._database.transaction() as connection:
            if searches > 0:
                self.check(client)
            for table, key in (("daily_searches", ""), ("client_searches", ":client,")):
                connection.execute(f"DELETE FROM {table} WHERE day < date('now')")
                connection.execute(
                    f"INSERT INTO {table} VALUES (date('now'), {key} max(:n, 0))"
                    " ON CONFLICT DO UPDATE SET searches = max(searches + :n, 0)",
                    {"n": searches, "client": client},
                )
