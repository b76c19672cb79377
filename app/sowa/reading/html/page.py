"""A whole page: its title, its date, its text and its structured data."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import htmldate
from selectolax.lexbor import LexborHTMLParser

from sowa.domain.document import MAX_TITLE_LENGTH, Block, Content, Part, Unreadable
from sowa.reading.html.main_text import marked_blocks
from sowa.reading.html.structured import Entity, entities, entity_blocks
from sowa.reading.html.walk import Walk
from sowa.reading.labels import with_labels
from sowa.text.cleaning import one_line
from sowa.text.cues import has_cue
from sowa.text.sentences import shorten

LONGEST_WALL = 3000  # characters; a longer text that speaks of cookies is an article
LONGEST_BANNER = 600
BARE_PAGE = 300  # characters; with fewer, the page's description says more than it does
DATED_PART = 300_000  # characters in which a date is looked for


def fragment_blocks(html: str) -> list[Block]:
    """Of a text that someone wrote, such as an e-mail. All of it is main text."""
    body = LexborHTMLParser(html).body
    return list(with_labels(line.block for line in Walk(body).lines)) if body else []


def read_page(html: str) -> Content:
    page = LexborHTMLParser(html)
    if page.body is None:
        raise Unreadable("page_not_text")
    title, described, walk = _title(page), entities(page), Walk(page.body)
    blocks = list(marked_blocks(walk))
    may_ask_consent = walk.has_button and "cookie" not in title.lower()
    is_wall = _is_wall(blocks, may_ask_consent)
    blocks = [] if is_wall else list(with_labels(_without_notices(blocks, may_ask_consent)))
    is_bare = sum(len(block.text) for block in blocks) < BARE_PAGE
    if is_bare and (description := _meta(page, "og:description", "description")):
        described.append({"description": description})
    seen = " ".join(block.text for block in blocks)
    for entity in described:
        added = entity_blocks(entity, seen)
        has_facts = any(block.kind in ("row", "item") for block in added)
        blocks += added if is_bare or has_facts else [replace(b, is_main=False) for b in added]
        seen += " ".join(block.text for block in added)
    if not any(block.kind != "heading" for block in blocks) and (
        is_wall or page.css_first("script")
    ):
        raise Unreadable("page_is_wall" if is_wall else "page_needs_scripts")
    return Content([Part(None, tuple(blocks))], title, _last_change(page, described, html))


def _title(page: LexborHTMLParser) -> str:
    element = page.css_first("head > title, h1")
    title = _meta(page, "og:title") or one_line(element.text() if element else "")
    return shorten(title, MAX_TITLE_LENGTH)


def _meta(page: LexborHTMLParser, *names: str) -> str:
    for name in names:
        if tag := page.css_first(f"meta[property='{name}' i], meta[name='{name}' i]"):
            return one_line(tag.attributes.get("content") or "")
    return ""


def _is_wall(blocks: Sequence[Block], may_ask_consent: bool) -> bool:
    """Most of it asks for consent, a login or scripts. "Cookie" is the word in any language."""
    total = sum(len(block.text) for block in blocks)
    if total > LONGEST_WALL:
        return False
    asking = (
        block.text
        for block in blocks
        if has_cue(block.text, "wall") or (may_ask_consent and "cookie" in block.text.lower())
    )
    return sum(map(len, asking)) > total * 2 / 3


def _without_notices(blocks: list[Block], may_ask_consent: bool) -> list[Block]:
    """A banner that its markup does not name is the only place where the page speaks of cookies."""
    notices = [block for block in blocks if "cookie" in block.text.lower()]
    is_banner = may_ask_consent and len(notices) <= 2
    unwanted = {block for block in notices if is_banner and len(block.text) < LONGEST_BANNER}
    return [block for block in blocks if block not in unwanted and not block.text.startswith("©")]


def _last_change(page: LexborHTMLParser, described: Sequence[Entity], html: str) -> date | None:
    """A page that claims to have changed just now only gives the time at which it was served."""
    stated = [
        *(entity.get("dateModified") for entity in described),
        _meta(page, "article:modified_time", "og:updated_time"),
        *(entity.get("datePublished") for entity in described),
        _meta(page, "article:published_time"),
    ]
    settled = datetime.now(UTC) - timedelta(minutes=2)
    for moment in filter(None, map(_moment, stated)):
        if moment < settled:
            return moment.date()
    # The extensive search takes a footer's copyright year for the date, and can take seconds.
    found = htmldate.find_date(f"<html>{html[:DATED_PART]}", extensive_search=False)
    return date.fromisoformat(found) if found else None


def _moment(stated: object) -> datetime | None:
    text = re.search(r"(?:199|20\d)\d-\d\d-\d\d[T\d:.+Z-]*", str(stated))
    try:
        moment = datetime.fromisoformat(text[0] if text else "")
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
