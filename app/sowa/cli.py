"""The `sowa` command."""

import argparse
import os
import sys

from sowa.settings import BadSettings, Settings, load_settings
from sowa.storage.database import StorageError, open_database

CONTAINER_ADDRESS = "0.0.0.0:7692"


def main() -> None:
    parser = argparse.ArgumentParser(prog="sowa", description="Private, cited answers.")
    commands = parser.add_subparsers(required=True, metavar="command")
    commands.add_parser("serve", help="run the page and the API").set_defaults(run=serve)
    arguments = parser.parse_args()
    try:
        arguments.run(load_settings())
    except (BadSettings, StorageError) as error:
        sys.exit(f"Sowa cannot start. {error}")


def serve(settings: Settings) -> None:
    open_database(settings.data_dir).close()  # fails here with one line, not in a worker's log
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"{host}:{settings.port}"
    print(f"Sowa is at http://{address}, searching in {settings.locale}", flush=True)
    # A new process, so that gevent patches the standard library before anything imports it.
    # One worker, because the model's slots and the caches live in its memory.
    options = {
        "bind": CONTAINER_ADDRESS if settings.in_container else address,
        "worker-class": "gevent",
        "workers": 1,
        "graceful-timeout": 2,
        "log-level": "warning",
    }
    command = [sys.executable, "-m", "gunicorn", "--no-control-socket"]
    command += [f"--{name}={value}" for name, value in options.items()]
    os.execv(sys.executable, [*command, "sowa.web.app:create_app()"])
