"""Keeps the index in step with the library's folder and with the uploads."""

import logging
import re
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePath

import gevent
from gevent.lock import RLock
from gevent.threadpool import ThreadPool

from sowa.domain.document import Part, Unreadable
from sowa.library.folders import FoundFile, describe, files_in
from sowa.library.index import Entry, Index
from sowa.reading.formats import check_readable, read_file
from sowa.storage.backup import UPLOADS
from sowa.text.cleaning import one_line
from sowa.threads import on_thread

POLL_SECONDS = 2

log = logging.getLogger(__name__)


class Library:
    def __init__(self, folder: Path | None, data_dir: Path, languages: Sequence[str]) -> None:
        self._folder = folder
        self._uploads = data_dir / UPLOADS
        self._uploads.mkdir(mode=0o700, exist_ok=True)
        self._changing = RLock()
        self._pool = ThreadPool(2)
        self.index = Index(data_dir, languages)
        self.waiting = 0  # files that are yet to be read

    def watch(self) -> None:
        while True:
            start = time.monotonic()
            files = on_thread(self._pool, self._files)
            pause = max(POLL_SECONDS, 30 * (time.monotonic() - start))
            try:
                self._catch_up(files)
            except sqlite3.Error as error:
                log.warning("The library cannot be indexed: %s", error)
                pause += 60
            gevent.sleep(pause)

    def read(self, name: str, file: bytes) -> list[Part]:
        try:
            return read_file(name, file, self._pool)
        except Unreadable:
            raise
        except Exception as error:  # a file can break anything, and its text is not for the log
            log.warning("A file could not be read: %s", type(error).__name__)
            raise Unreadable("file_damaged") from None

    def upload(self, name: str, file: bytes) -> Entry:
        """Keeps the file only if it can be read. Another of the same name is not replaced."""
        parts = self.read(name, file)
        with self._changing:
            path = self._place_for(PurePath(name), file)
            unfinished = self._uploads / ".unfinished"
            try:
                unfinished.write_bytes(file)
                unfinished.replace(path)
            finally:
                unfinished.unlink(missing_ok=True)
            found = describe(path, self._uploads, uploaded=True)
            assert found
            self.index.put(found.entry, parts)
        return found.entry

    def delete_upload(self, file_id: str) -> bool:
        with self._changing:
            for found in files_in(self._uploads, uploaded=True):
                if found.entry.id == file_id:
                    found.path.unlink()
                    self.index.remove([file_id])
                    return True
        return False

    def _files(self) -> dict[str, FoundFile]:
        in_folder = files_in(self._folder, uploaded=False) if self._folder else ()
        return {found.entry.id: found for found in in_folder}

    def _catch_up(self, files: dict[str, FoundFile]) -> None:
        with self._changing:
            files |= {found.entry.id: found for found in files_in(self._uploads, uploaded=True)}
            if gone := self.index.entries.keys() - files.keys():
                self.index.remove(gone)
        known = {entry.id: entry.signature for entry in self.index.entries.values()}
        changed = [f for f in files.values() if known.get(f.entry.id) != f.entry.signature]
        for done, found in enumerate(sorted(changed, key=lambda found: found.size)):
            self.waiting = len(changed) - done
            self._index(found)
        self.waiting = 0

    def _index(self, found: FoundFile) -> None:
        entry, parts = found.entry, []
        try:
            if not entry.problem:
                check_readable(entry.name, found.size)
                parts = self.read(entry.name, on_thread(self._pool, found.path.read_bytes))
        except Unreadable as reason:
            entry = replace(entry, problem=str(reason))
        except PermissionError:
            entry = replace(entry, problem="file_forbidden")
        except OSError:
            entry = replace(entry, problem="file_damaged")
        self.index.put(entry, parts)

    def _place_for(self, name: PurePath, file: bytes) -> Path:
        names = (name.name if n == 1 else f"{name.stem} ({n}){name.suffix}" for n in count(1))
        paths = (self._uploads / each for each in names)
        return next(path for path in paths if not path.exists() or path.read_bytes() == file)


def safe_name(typed: str) -> str:
    """A name that is only ever a name, and that the watcher does not take for a hidden file."""
    name = PurePath(re.split(r"[/\\]", one_line(typed))[-1].lstrip(".~$ "))
    return name.stem.encode()[:180].decode(errors="ignore") + name.suffix[:10]
