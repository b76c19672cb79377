"""Reads several pages side by side, under one deadline."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from functools import partial

import gevent

from sowa.domain.document import Document, Unreadable
from sowa.domain.sites import SiteFilter
from sowa.outbound.pages.download import download
from sowa.reading.reader import Reader

log = logging.getLogger(__name__)


class PageReader:
    def __init__(self, reader: Reader, allowed_hosts: Collection[str], contact: str) -> None:
        self.allowed_hosts = allowed_hosts
        self._reader = reader
        self._contact = contact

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
            gevent.spawn(self._read, url, language, sites, partial(before, url), end)
            for url in urls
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
        self, url: str, language: str, sites: SiteFilter, before: Callable[[str], None], end: float
    ) -> Document | Unreadable:
        try:
            page = download(url, self.allowed_hosts, language, sites, before, self._contact)
            content = self._reader.read_page(page.name, page.body, page.charset, end)
        except Unreadable as reason:
            return reason
        except Exception as error:  # a site can break anything, and its address is not for the log
            log.warning("A page could not be read: %s", type(error).__name__)
            return Unreadable("page_unreachable")
        blocks = tuple(block for part in content.parts for block in part.blocks)
        pages = tuple(part for part in content.parts if part.page)
        title = content.title or (page.name if page.is_file else "")
        return Document(url, title, content.published, blocks=blocks, pages=pages)
