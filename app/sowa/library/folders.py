"""Which files there are. Only looking again and again works through Docker Desktop."""

import hashlib
import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sowa.library.index import Entry
from sowa.text.cleaning import one_line

_CLUTTER = ("thumbs.db", "desktop.ini", "@eadir", "$recycle.bin", "lost+found")


@dataclass(frozen=True)
class FoundFile:
    entry: Entry
    path: Path
    size: int


def files_in(folder: Path, uploaded: bool) -> Iterator[FoundFile]:
    """A folder that cannot be opened is given like a file, so that it is listed with the reason."""
    closed: list[OSError] = []
    visited: set[str] = set()
    for parent, folders, names in os.walk(folder, onerror=closed.append, followlinks=True):
        if (real := os.path.realpath(parent)) in visited:  # a link can lead back up
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(filter(_is_wanted, folders))
        for name in filter(_is_wanted, names):
            if found := describe(Path(parent, name), folder, uploaded):
                yield found
    for error in closed:
        path = Path(error.filename)
        problem = "file_forbidden" if isinstance(error, PermissionError) else "folder_missing"
        name = "SOWA_LIBRARY_DIR" if path == folder else _name(path, folder)
        yield FoundFile(Entry(_id(path, folder, uploaded), name, False, problem, problem), path, 0)


def describe(path: Path, folder: Path, uploaded: bool) -> FoundFile | None:
    try:
        facts = path.stat()
    except OSError:
        if not os.path.islink(path):  # noqa: PTH114  Path's own raises in a closed folder
            return None  # it has just gone
        problem = "link_broken"
        return FoundFile(
            Entry(_id(path, folder, uploaded), _name(path, folder), False, problem, problem),
            path,
            0,
        )
    if not stat.S_ISREG(facts.st_mode):
        return None
    signature = f"{facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns}"
    entry = Entry(_id(path, folder, uploaded), _name(path, folder), uploaded, signature)
    return FoundFile(entry, path, facts.st_size)


def _id(path: Path, folder: Path, uploaded: bool) -> str:
    return hashlib.sha256(bytes([uploaded]) + bytes(path.relative_to(folder))).hexdigest()[:16]


def _name(path: Path, folder: Path) -> str:
    return one_line(str(path.relative_to(folder)))


def _is_wanted(name: str) -> bool:
    """Word keeps a ~$ file beside each open document."""
    return not name.startswith((".", "~$")) and name.lower() not in _CLUTTER
