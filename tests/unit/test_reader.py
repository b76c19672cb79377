"""The child processes that parse."""

import os
import signal
import time
from pathlib import Path

import pytest

from rig.client import wait_until
from sowa.domain.document import Unreadable
from sowa.reading.reader import Reader

SLOW = b"<span>word</span>" * 400_000


def text_of(content):
    return [block.text for part in content.parts for block in part.blocks]


def test_a_page_is_given_up_at_its_deadline_and_the_next_is_read():
    reader = Reader()
    with pytest.raises(Unreadable, match="page_too_slow"):
        reader.read_page("a.html", SLOW, None, deadline=time.monotonic())
    assert text_of(reader.read_file("a.txt", b"Hello")) == ["Hello"]


def test_reading_goes_on_after_the_parsing_processes_are_killed():
    reader = Reader()
    reader.read_file("a.txt", b"Hello")
    parent = reader._process
    children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
    if not children.exists():
        pytest.skip("this system does not list a process's children")
    killed = [*map(int, children.read_text().split()), parent.pid]
    for pid in killed:
        os.kill(pid, signal.SIGKILL)
    parent.wait()
    wait_until(lambda: reader._idle[0].recv(1) == b"")
    assert text_of(reader.read_file("a.txt", b"Again")) == ["Again"]


def test_a_long_header_over_many_rows_does_not_swell():
    file = f"<table><tr><th>{'Long ' * 100}<th>B{'<tr><td>a<td>1' * 5000}".encode()
    texts = text_of(Reader().read_file("a.html", file))
    assert len(texts) == 5000
    assert sum(map(len, texts)) < 8 * len(file)
