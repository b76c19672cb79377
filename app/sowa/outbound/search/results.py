"""SearXNG's results, checked and bounded, as documents that have only their snippets."""

import re
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import Any

from sowa.domain.addresses import host_of, may_open, page_key, upgraded
from sowa.domain.document import MAX_SNIPPET_LENGTH, MAX_TITLE_LENGTH, Document
from sowa.text.cleaning import one_line
from sowa.text.dates import without_leading_date
from sowa.text.sentences import shorten

MAX_RESULTS = 15
_OUR_DATE_LINE = re.compile(r"\A\[Published: [\w-]+\]")


def read_results(results: list[Any], allowed_hosts: Collection[str]) -> list[Document]:
    secured = (
        {**result, "url": upgraded(url, allowed_hosts)}
        for result in results
        if isinstance(result, dict) and (url := _text(result, "url")).startswith("http")
    )
    usable = [result for result in secured if may_open(result["url"], allowed_hosts)]
    # SearXNG regroups its ranking by category and thumbnail.
    usable.sort(key=lambda r: -r["score"] if isinstance(r.get("score"), int | float) else 0)
    pages: dict[str, Document] = {}
    for document in map(_document, usable[: MAX_RESULTS * 2]):
        key = page_key(document.url)
        pages[key] = _merged(pages[key], document) if key in pages else document
    return [replace(page, place=n) for n, page in enumerate(pages.values())][:MAX_RESULTS]


def _document(result: dict[str, Any]) -> Document:
    content = _OUR_DATE_LINE.sub("", _text(result, "content"))[:MAX_SNIPPET_LENGTH]
    url = result["url"]
    day, content = without_leading_date(content.lstrip())
    return Document(
        url=url,
        title=shorten(one_line(_text(result, "title")), MAX_TITLE_LENGTH) or host_of(url),
        published=_date(_text(result, "publishedDate")) or day,
        snippets=tuple(filter(None, map(one_line, content.splitlines()))),
    )


def _merged(first: Document, twin: Document) -> Document:
    snippets = tuple(dict.fromkeys(first.snippets + twin.snippets))
    return replace(first, published=first.published or twin.published, snippets=snippets)


def _text(result: dict[str, Any], name: str) -> str:
    value = result.get(name)
    return value if isinstance(value, str) else ""


def _date(text: str) -> date | None:
    try:
        return date.fromisoformat(text[:10])
    except ValueError:
        return None
