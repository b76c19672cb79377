"""`sowa backup`."""

import os
import sqlite3
import sys
from argparse import Namespace
from pathlib import Path

from sowa.settings import Settings
from sowa.storage.backup import back_up
from sowa.storage.database import StorageError


def run(settings: Settings, arguments: Namespace) -> None:
    os.umask(0o077)
    try:
        if arguments.file == "-":
            back_up(settings.data_dir, sys.stdout.buffer)
        else:
            _to_file(settings.data_dir, Path(arguments.file))
    except (OSError, sqlite3.Error, StorageError) as error:
        sys.exit(f"No backup was made. {error}")


def _to_file(folder: Path, path: Path) -> None:
    """An earlier backup of that name stays until the new one is whole."""
    unfinished = path.with_name(f"{path.name}.unfinished")
    try:
        with unfinished.open("wb") as file:
            back_up(folder, file)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
