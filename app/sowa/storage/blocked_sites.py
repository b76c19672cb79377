"""Sites that the household never wants shown or read."""

from collections.abc import Iterable

from sowa.storage.database import Database


class BlockedSites:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.sites = frozenset(row[0] for row in database.rows("SELECT site FROM blocked_sites"))

    def replace(self, sites: Iterable[str]) -> None:
        wanted = frozenset(sites)
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM blocked_sites")
            connection.executemany("INSERT INTO blocked_sites VALUES (?)", [[s] for s in wanted])
        self.sites = wanted
