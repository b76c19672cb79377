"""Runs the converter."""

import signal
import sys
from typing import Literal

from gevent import subprocess
from gevent.lock import BoundedSemaphore

from sowa.domain.document import Unreadable
from sowa.reading import converter

_REASONS = {
    converter.PASSWORD: "file_has_password",
    converter.TOO_LARGE: "page_too_large",
    -signal.SIGXCPU: "page_too_large",
    -signal.SIGKILL: "page_too_large",
}
_AT_ONCE = BoundedSemaphore(3)  # each may take a gigabyte


def convert(kind: Literal["pdf", "docx"], file: bytes, max_pages: int) -> str:
    command = [sys.executable, "-P", "-m", converter.__name__, kind, str(max_pages)]
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with _AT_ONCE, subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere) as process:
        try:
            output: bytes = process.communicate(file)[0]
        finally:
            process.kill()
    if process.returncode:
        raise Unreadable(_REASONS.get(process.returncode, "file_damaged"))
    return output.decode()
