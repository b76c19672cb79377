"""Reads a page or a file in a child process, so that none can stall or kill the app."""

import json
import socket as plain_socket
import sys
import time
from dataclasses import asdict
from datetime import date
from typing import BinaryIO

import gevent
from gevent import select, socket, subprocess
from gevent.lock import BoundedSemaphore

from sowa.domain.document import Block, Content, Part, Unreadable
from sowa.reading.block_json import blocks_from_json
from sowa.reading.limits import suffix_of
from sowa.reading.request import Request

FILE_SECONDS = 90
# Each child may take a gigabyte. A library that is being indexed leaves the pages theirs.
PAGES_AT_ONCE, FILES_AT_ONCE = 4, 2
KEPT_CHILDREN = 2
LARGE_FILE = 500_000  # bytes; the child that read one is let go, with the memory that it took


class Reader:
    def __init__(self) -> None:
        self._pages, self._files = BoundedSemaphore(PAGES_AT_ONCE), BoundedSemaphore(FILES_AT_ONCE)
        self._idle: list[socket.socket] = []
        self._start()

    def read_file(self, name: str, file: bytes) -> Content:
        """Raises Unreadable."""
        suffix_of(name, len(file))
        with self._files:
            return self._read(Request(name, len(file), FILE_SECONDS), file)

    def read_page(self, name: str, file: bytes, charset: str | None, deadline: float) -> Content:
        """`deadline` is on the monotonic clock. Raises Unreadable."""
        with self._pages:
            seconds = max(deadline - time.monotonic(), 0.01)
            return self._read(Request(name, len(file), seconds, charset, from_web=True), file)

    def _read(self, request: Request, file: bytes) -> Content:
        child, start = self._child(), time.monotonic()
        try:
            child.sendall(json.dumps(asdict(request)).encode() + b"\n")
            child.sendall(file)
            with child.makefile("rb") as reply:
                content = _content(reply)
        except (OSError, ValueError):  # it died, of its time limit or of the file
            child.close()
            is_late = time.monotonic() - start >= request.seconds
            raise Unreadable("page_too_slow" if is_late else "page_too_complex") from None
        except BaseException:
            child.close()
            raise
        if len(file) < LARGE_FILE and len(self._idle) < KEPT_CHILDREN:
            self._idle.append(child)
        else:
            child.close()
        return content

    def _child(self) -> socket.socket:
        while self._idle:
            child = self._idle.pop()
            if not select.select([child], [], [], 0)[0]:
                return child
            child.close()  # only a dead one has something to say
        if self._process.poll() is not None:
            self._start()
        ours, theirs = socket.socketpair()
        with theirs:
            plain_socket.send_fds(self._control, [b"."], [theirs.fileno()])
        return ours

    def _start(self) -> None:
        """The process ends when its standard input does, and so with the app."""
        self._control, theirs = socket.socketpair()
        command = [sys.executable, "-P", "-m", "sowa.reading.parser_process"]
        with theirs:
            # What a parser prints may quote the file.
            nowhere = subprocess.DEVNULL
            self._process = subprocess.Popen(
                command, stdin=theirs.fileno(), stdout=nowhere, stderr=nowhere
            )


def _content(reply: BinaryIO) -> Content:
    facts = json.loads(reply.readline())
    if "problem" in facts:
        raise Unreadable(facts["problem"])
    pages: dict[int, list[Block]] = {}
    for n in range(facts["lines"]):
        page, _, blocks = reply.readline().partition(b" ")
        pages.setdefault(int(page), []).extend(blocks_from_json(blocks))
        if n % 10 == 9:
            gevent.sleep(0.001)
    parts = [Part(page or None, tuple(blocks)) for page, blocks in pages.items()]
    published = facts["published"] and date.fromisoformat(facts["published"])
    return Content(parts, facts["title"], published, facts["unread"])
