"""The process that parses. It loads the parsers once, and forks a child for each connection.

Parsers are native code, or slow on odd input. A child that overruns its time or its memory dies
alone, and the next takes milliseconds to fork.

A request is a line of JSON and the file's bytes. A reply is a line of JSON, and then the lines
that it counts, each with a page's number and some of its blocks.
"""

import json
import os
import resource
import signal
import socket
import sys
from collections.abc import Iterator

from sowa.domain.document import Content, Unreadable
from sowa.reading.block_json import blocks_as_json
from sowa.reading.formats import read
from sowa.reading.request import Request

MAX_MEMORY = 1024**3
BLOCKS_IN_A_LINE = 200  # the app serves its streams between two lines
_SAMPLE = "<p>Zażółć: <b>a</b> page that loads what is loaded late, on 2020-01-01.</p>".encode(
    "cp1250"
)


def main() -> None:
    os.nice(5)  # the answers that are being written come first
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    read("sample.html", _SAMPLE)
    app = socket.socket(fileno=0)
    app.setblocking(True)
    while connections := socket.recv_fds(app, 1, 1)[1]:
        if os.fork() == 0:
            try:
                app.close()
                _serve(socket.socket(fileno=connections[0]))
            finally:
                os._exit(0)
        os.close(connections[0])


def _serve(connection: socket.socket) -> None:
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the file
    connection.setblocking(True)
    stream = connection.makefile("rwb")
    while line := stream.readline():
        request = Request(**json.loads(line))
        file = stream.read(request.size)
        signal.setitimer(signal.ITIMER_REAL, request.seconds)  # nothing catches its signal
        reply = list(_reply(request, file))
        signal.setitimer(signal.ITIMER_REAL, 0)
        stream.writelines(f"{text}\n".encode(errors="replace") for text in reply)
        stream.flush()


def _reply(request: Request, file: bytes) -> Iterator[str]:
    try:
        content = read(request.name, file, request.charset, request.from_web)
    except Unreadable as reason:
        yield json.dumps({"problem": str(reason)})
    except MemoryError:
        yield json.dumps({"problem": "page_too_large"})
    except Exception:  # a file can break any parser
        yield json.dumps({"problem": "file_damaged"})
    else:
        lines = list(_lines(content))
        published = content.published and content.published.isoformat()
        facts = {"title": content.title, "published": published, "unread": content.unread}
        yield from [json.dumps({**facts, "lines": len(lines)}), *lines]


def _lines(content: Content) -> Iterator[str]:
    for part in content.parts:
        for start in range(0, len(part.blocks), BLOCKS_IN_A_LINE):
            blocks = part.blocks[start : start + BLOCKS_IN_A_LINE]
            yield f"{part.page or 0} {blocks_as_json(blocks)}"


if __name__ == "__main__":
    main()
