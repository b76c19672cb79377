"""A random key that belongs to this installation."""

import secrets
from pathlib import Path

SECRET = "secret"


def own_secret(folder: Path) -> bytes:
    path = folder / SECRET
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_bytes(secrets.token_bytes(32))
    return path.read_bytes()
