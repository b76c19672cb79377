"""Only one Sowa may use a data folder, and nothing is restored into it meanwhile."""

import fcntl
import os
import time
from pathlib import Path

from sowa.storage.database import StorageError

# A worker outlives its killed server by a moment.
PATIENCE_SECONDS = 3


def lock(folder: Path) -> None:
    """Holds until this process has ended, and the server that it becomes."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, end = os.open(folder, os.O_RDONLY), time.monotonic() + PATIENCE_SECONDS
    os.set_inheritable(handle, True)
    while time.monotonic() < end:
        try:
            return fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.1)
    raise StorageError(f"Sowa is already running on {folder}. Stop it first.")
