"""A PDF on standard input, its text on standard output.

PDFium is native code reading a stranger's file, and is not thread-safe, so it gets a process.
"""

import resource
import sys
from itertools import islice

import pypdfium2

MAX_PAGES = 200
MAX_CPU_SECONDS = 20
MAX_MEMORY = 1024**3


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    for page in islice(pypdfium2.PdfDocument(sys.stdin.buffer.read()), MAX_PAGES):
        text = page.get_textpage().get_text_bounded()
        sys.stdout.buffer.write(f"{text}\n\n".encode(errors="replace"))


if __name__ == "__main__":
    main()
