"""Opens the database and brings it up to date. Migrations are only ever added."""

import sqlite3
from pathlib import Path

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))


class StorageError(Exception):
    pass


def open_database(folder: Path) -> sqlite3.Connection:
    """One connection serves every greenlet, which is safe as long as no transaction yields."""
    path = folder / "sowa.db"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        database = sqlite3.connect(path)
        database.row_factory = sqlite3.Row
        _migrate(database, path)
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            database.execute(f"PRAGMA {pragma}")
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"SOWA_DATA_DIR: {path} cannot be used: {error}") from error
    return database


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        database.close()
        raise StorageError(f"{path} was written by a newer Sowa. Update Sowa to open it.")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        # A step and its version commit together, or roll back together.
        with database:
            steps = script.read_text("utf-8")
            database.executescript(f"BEGIN IMMEDIATE; {steps}; PRAGMA user_version = {number};")
