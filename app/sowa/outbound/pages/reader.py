"""Reads several pages side by side, under one deadline."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

import gevent
from gevent.threadpool import ThreadPool

from sowa.domain.document import Document, Unreadable, plain_blocks
from sowa.domain.sites import SiteFilter
from sowa.outbound.pages.download import PDF, Download, download
from sowa.reading.conversion import convert
from sowa.reading.html_text import read_html
from sowa.text.cues import has_cue
from sowa.threads import on_thread

MAX_CHARACTERS = 200_000
MAX_PDF_PAGES = 200
LONGEST_WALL = 1200  # a longer text that mentions cookies is an article

log = logging.getLogger(__name__)


class PageReader:
    def __init__(self, allowed_hosts: Collection[str]) -> None:
        self.allowed_hosts = allowed_hosts
        self._parsers = ThreadPool(2)

    def read_all(
        self,
        urls: Sequence[str],
        language: str,
        sites: SiteFilter,
        deadline: float,
        grace: float,
        before: Callable[[str, str], None],
    ) -> list[Document | Unreadable]:
        """Once most of the pages are in, the rest have `grace` seconds more.

        `before` is given the page's address and the one that is about to be asked for.
        """
        end = time.monotonic() + deadline
        jobs = [
            gevent.spawn(self._read, url, language, sites, partial(before, url)) for url in urls
        ]
        try:
            for _ in gevent.iwait(jobs, timeout=deadline):
                if sum(isinstance(job.value, Document) for job in jobs) > len(jobs) / 2:
                    break
            gevent.wait(jobs, timeout=max(0, min(grace, end - time.monotonic())))
            return [job.value or Unreadable("page_too_slow") for job in jobs]
        finally:
            gevent.killall(jobs, block=False)

    def _read(
        self, url: str, language: str, sites: SiteFilter, before: Callable[[str], None]
    ) -> Document | Unreadable:
        try:
            page = download(url, self.allowed_hosts, language, sites, before)
            if page.media_type == PDF:
                page = Download(
                    convert("pdf", page.body, MAX_PDF_PAGES).encode(), "text/plain", "utf-8"
                )
            return on_thread(self._parsers, lambda: _parse(url, page))
        except Unreadable as reason:
            return reason
        except Exception as error:  # a page can break anything, and its text is not for the log
            log.warning("A page could not be read: %s", type(error).__name__)
            return Unreadable("page_not_text")


def _parse(url: str, page: Download) -> Document:
    document = _document(url, page)
    lengths = accumulate(len(block.text) for block in document.blocks)
    blocks = document.blocks[: 1 + sum(length < MAX_CHARACTERS for length in lengths)]
    text = " ".join(block.text for block in blocks)
    if not text or (len(text) < LONGEST_WALL and has_cue(text, "wall")):
        raise Unreadable("page_refused" if text else "page_not_text")
    return replace(document, blocks=blocks)


def _document(url: str, page: Download) -> Document:
    if "html" in page.media_type:
        return read_html(
            url, page.body.decode(page.charset, "replace") if page.charset else page.body
        )
    text = page.body.decode(page.charset or "utf-8", "replace")
    return Document(url, "", None, blocks=plain_blocks(text[:MAX_CHARACTERS]))
