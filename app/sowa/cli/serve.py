"""`sowa serve`."""

import os
import sqlite3
import sys
from argparse import Namespace
from contextlib import closing

from sowa.history.chats import Chats
from sowa.settings import CONTAINER_PORT, BadSettings, Settings
from sowa.storage.database import StorageError, open_database
from sowa.storage.lock import lock
from sowa.storage.secret import own_secret


def run(settings: Settings, arguments: Namespace) -> None:
    try:
        # Here, so that it fails with one line and not in a worker's log.
        lock(settings.data_dir)
        with closing(open_database(settings.data_dir)) as database:
            Chats(database).mark_interrupted()
        own_secret(settings.data_dir)
    except StorageError as error:
        raise BadSettings(error) from None
    except (OSError, sqlite3.Error) as error:
        raise BadSettings(f"SOWA_DATA_DIR cannot be written to: {error}") from None
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"{host}:{settings.port}"
    print(f"Sowa is at http://{address}, searching in {settings.locale}", flush=True)
    # A new process, so that gevent patches the standard library before anything imports it.
    # One worker, because the model's slots and the caches live in its memory.
    options = {
        "bind": f"0.0.0.0:{CONTAINER_PORT}" if settings.in_container else address,
        "worker-class": "gevent",
        "workers": 1,
        "graceful-timeout": 2,
        "log-level": "warning",
    }
    command = [sys.executable, "-P", "-m", "gunicorn", "--no-control-socket"]
    command += [f"--{name}={value}" for name, value in options.items()]
    os.execv(sys.executable, [*command, "sowa.web.app:create_app()"])
