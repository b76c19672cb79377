"""Opens the database and brings it up to date. Migrations are only ever added."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from gevent.lock import RLock

from sowa.text.words import fold
from sowa.threads import Result, aside

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
FILE = "sowa.db"
_PRAGMAS = (
    "synchronous = NORMAL",
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",
)


class StorageError(Exception):
    pass


class Database:
    """One connection serves every greenlet. Without a path, nothing touches the disk."""

    def __init__(self, path: Path | None, migrations: Sequence[Path] = ()) -> None:
        self._path = path
        self._connection = self._connect()
        # SQLite's own wait for a lock would stop every greenlet.
        self._writing = RLock()
        self._migrate(migrations or MIGRATIONS)

    def rows(
        self, query: str, values: Sequence[object] | Mapping[str, object] = ()
    ) -> list[sqlite3.Row]:
        return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Never yield inside: other greenlets would read what is not yet committed."""
        with self._writing, self._connection:
            yield self._connection

    @property
    def is_busy(self) -> bool:
        return self._writing.locked()

    def in_bulk(self, work: Callable[[sqlite3.Connection], Result], scrub: bool = False) -> Result:
        """A long transaction, on a thread. `scrub` leaves no trace of what it deletes."""
        if self._path is None:
            with self.transaction() as connection:
                return work(connection)

        def write(connection: sqlite3.Connection) -> Result:
            with connection:
                result = work(connection)
            if scrub:
                _scrub(connection)
            return result

        with self._writing:
            return self.apart(write)

    def apart(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """On a thread, with a connection of its own."""

        def connected() -> Result:
            with closing(self._connect()) as connection:
                return work(connection)

        return aside(connected)

    def close(self) -> None:
        self._connection.close()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path or ":memory:")
        connection.row_factory = sqlite3.Row
        connection.create_function("fold", 1, fold, deterministic=True)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _migrate(self, migrations: Sequence[Path]) -> None:
        version = self.rows("PRAGMA user_version")[0][0]
        if version > len(migrations):
            self.close()
            raise StorageError(f"{self._path} was written by a newer Sowa. Update Sowa to open it.")
        for number, script in enumerate(migrations[version:], version + 1):
            # A step and its version commit together, or roll back together.
            with self._connection as connection:
                steps = script.read_text("utf-8")
                connection.executescript(
                    f"BEGIN IMMEDIATE; {steps}; PRAGMA user_version = {number}"
                )
        self.rows("PRAGMA journal_mode = WAL")


def open_database(folder: Path, name: str = FILE, migrations: Sequence[Path] = ()) -> Database:
    path = folder / name
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        return Database(path, migrations)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"SOWA_DATA_DIR: {path} cannot be used: {error}") from error


def _scrub(connection: sqlite3.Connection) -> None:
    """Deleted text lingers in the unused parts of pages, and in the log."""
    connection.execute("VACUUM")
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
