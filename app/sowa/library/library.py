"""Keeps the index in step with the library's folder and with the uploads."""

import logging
import re
import sqlite3
import time
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePath
from typing import Literal

import gevent
from gevent.lock import RLock
from gevent.threadpool import ThreadPool

from sowa.domain.document import Content, Unreadable
from sowa.library.folders import FoundFile, describe, files_in
from sowa.library.index import Entry, Index
from sowa.library.learning import Learning
from sowa.messages import Problem
from sowa.reading.limits import suffix_of
from sowa.reading.reader import Reader
from sowa.storage.backup import UPLOADS
from sowa.text.cleaning import one_line
from sowa.text.sentences import shorten
from sowa.threads import on_thread

POLL_SECONDS = 2
LONGEST_OPENING, LONGEST_UNREAD = 70, 200
IfTaken = Literal["keep_both", "replace", "refuse"]

log = logging.getLogger(__name__)


class Library:
    def __init__(
        self, folder: Path | None, data_dir: Path, index: Index, reader: Reader, learning: Learning
    ) -> None:
        self._folder = folder
        self._uploads = data_dir / UPLOADS
        self._uploads.mkdir(mode=0o700, exist_ok=True)
        self._reader = reader
        self._changing = RLock()
        self._pool = ThreadPool(2)
        self.index = index
        self.learning = learning
        self.waiting = 0  # files that are yet to be read

    def watch(self) -> None:
        """A slow folder is looked at less often. One slow look may only be a busy moment."""
        took = 0.0
        while True:
            start = time.monotonic()
            files = on_thread(self._pool, self._files)
            before, took = took, time.monotonic() - start
            pause = max(POLL_SECONDS, 30 * min(before, took))
            try:
                self._catch_up(files)
            except sqlite3.Error as error:
                log.warning("The library cannot be indexed: %s", error)
                pause += 60
            gevent.sleep(pause)

    def upload(self, name: str, file: bytes, if_taken: IfTaken) -> Entry:
        """Keeps the file only if it can be read. `if_taken` is for another of the same name."""
        content = self._reader.read_file(name, file)
        with self._changing:
            path = self._place_for(PurePath(name), file, if_taken)
            unfinished, replaces = self._uploads / ".unfinished", path.exists()
            try:
                unfinished.write_bytes(file)
                unfinished.replace(path)
            finally:
                unfinished.unlink(missing_ok=True)
            found = describe(path, self._uploads, uploaded=True)
            assert found
            if replaces:
                self.index.remove([found.entry.id])  # this leaves no trace of the old text
            self.index.put(entry := _described(found.entry, content), content.parts)
        self.learning.begin(entry.id)
        return entry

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
        changed.sort(key=lambda found: found.size)
        self.waiting = len(changed)
        try:
            for found in changed:
                self._index(found)
                self.waiting -= 1
        finally:
            self.waiting = 0
        if changed:
            self.learning.wake()

    def _index(self, found: FoundFile) -> None:
        entry, content = found.entry, Content([])
        try:
            if not entry.problem:
                suffix_of(entry.name, found.size)
                file = on_thread(self._pool, found.path.read_bytes)
                content = self._reader.read_file(entry.name, file)
        except Unreadable as reason:
            entry = replace(entry, problem=str(reason))
        except PermissionError:
            entry = replace(entry, problem="file_forbidden")
        except OSError:
            entry = replace(entry, problem="file_damaged")
        with self._changing:
            # An upload may have been replaced or deleted while it was being read.
            now = describe(found.path, self._uploads, True) if entry.uploaded else found
            if now and now.entry.signature == entry.signature:
                self.index.put(_described(entry, content), content.parts)

    def _place_for(self, name: PurePath, file: bytes, if_taken: IfTaken) -> Path:
        names = (name.name if n == 1 else f"{name.stem} ({n}){name.suffix}" for n in count(1))
        paths = (self._uploads / each for each in names)
        free = next(path for path in paths if not path.exists() or path.read_bytes() == file)
        if if_taken == "refuse" and free.name != name.name:
            raise Problem("name_taken", name=name.name)
        return self._uploads / name if if_taken == "replace" else free


def _described(entry: Entry, content: Content) -> Entry:
    first = content.parts[0].blocks[0].text if content.parts else ""
    opening = shorten(one_line(content.title or first), LONGEST_OPENING)
    return replace(entry, opening=opening, unread=unread_of(content))


def unread_of(content: Content) -> str:
    return shorten(", ".join(content.unread), LONGEST_UNREAD)


def safe_name(typed: str) -> str:
    """A name that is only ever a name, and that the watcher does not take for a hidden file."""
    name = PurePath(re.split(r"[/\\]", one_line(typed))[-1].lstrip(".~$ "))
    return name.stem.encode()[:180].decode(errors="ignore") + name.suffix[:10]
