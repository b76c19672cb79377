"""`sowa restore`."""

import sqlite3
import sys
import tarfile
from argparse import Namespace
from pathlib import Path

from sowa.settings import Settings
from sowa.storage.backup import restore
from sowa.storage.database import StorageError


def run(settings: Settings, arguments: Namespace) -> None:
    try:
        with sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb") as file:
            aside = restore(settings.data_dir, file)
    except tarfile.TarError:
        sys.exit("Nothing was restored. This is not a backup of Sowa, or it is incomplete.")
    except (OSError, sqlite3.Error, StorageError) as error:
        sys.exit(f"Nothing was restored. {error}")
    print(f"Restored. What was there before is in {aside}." if aside else "Restored.")
