import sqlite3
from contextlib import closing

import pytest

from sowa.storage import database
from sowa.storage.database import StorageError, open_database


def test_a_database_from_a_newer_sowa_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "sowa.db")) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = (tmp_path / "sowa.db").read_bytes()
    with pytest.raises(StorageError, match="newer Sowa"):
        open_database(tmp_path)
    assert (tmp_path / "sowa.db").read_bytes() == before


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    released = len(database.MIGRATIONS)
    (tmp_path / "bad.sql").write_text("DROP TABLE turns; SELECT * FROM missing;")
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, tmp_path / "bad.sql"])
    with pytest.raises(StorageError, match="missing"):
        open_database(tmp_path)
    with closing(sqlite3.connect(tmp_path / "sowa.db")) as left:
        assert left.execute("PRAGMA user_version").fetchone() == (released,)
        assert left.execute("SELECT count(*) FROM turns").fetchone() == (0,)


def test_only_its_owner_can_read_the_database(tmp_path):
    open_database(tmp_path).close()
    assert (tmp_path / "sowa.db").stat().st_mode & 0o077 == 0
