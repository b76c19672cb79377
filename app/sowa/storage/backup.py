"""All that cannot be made again, as one archive: the database, the uploads and the secret."""

import shutil
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import IO

from sowa.storage.database import FILE, StorageError, open_database
from sowa.storage.lock import lock
from sowa.storage.secret import SECRET

UPLOADS = "uploads"


def back_up(folder: Path, out: IO[bytes]) -> None:
    if not (folder / FILE).exists():
        raise StorageError(f"There is no {FILE} in {folder}. Check SOWA_DATA_DIR.")
    # Not in the data folder: a full or failing disk is just when a backup is wanted.
    with tempfile.TemporaryDirectory() as scratch:
        snapshot = Path(scratch, FILE)
        with closing(sqlite3.connect(folder / FILE)) as database:
            database.execute("VACUUM INTO ?", [str(snapshot)])
        with tarfile.open(fileobj=out, mode="w|gz") as archive:
            archive.add(snapshot, FILE)
            for path in [*folder.glob(SECRET), *folder.glob(f"{UPLOADS}/[!.]*")]:
                archive.add(path, str(path.relative_to(folder)))


def restore(folder: Path, source: IO[bytes]) -> Path | None:
    """Gives the folder to which what was there has been moved."""
    lock(folder)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".restore") as scratch:
        _unpack(source, Path(scratch))
        old = [*folder.glob(f"{FILE}*"), *folder.glob(SECRET), *folder.glob(UPLOADS)]
        aside = folder / f"before-restore-{datetime.now():%Y%m%d-%H%M%S}"
        for path in old:
            aside.mkdir(mode=0o700, exist_ok=True)
            path.rename(aside / path.name)
        for path in Path(scratch).iterdir():
            path.rename(folder / path.name)
    return aside if old else None


def _unpack(source: IO[bytes], folder: Path) -> None:
    (folder / UPLOADS).mkdir(mode=0o700)
    with tarfile.open(fileobj=source, mode="r|gz") as archive:
        for member in archive:
            parts = PurePosixPath(member.name).parts
            is_ours = parts in ((FILE,), (SECRET,)) or (len(parts) == 2 and parts[0] == UPLOADS)
            if is_ours and member.isfile() and (content := archive.extractfile(member)):
                (path := folder / member.name).touch(mode=0o600)
                with path.open("wb") as file:
                    shutil.copyfileobj(content, file)
    if not (folder / FILE).exists():
        raise StorageError("This is not a backup of Sowa.")
    with closing(open_database(folder)) as database:
        if database.rows("PRAGMA integrity_check")[0][0] != "ok":
            raise StorageError("The database in this backup is damaged.")
