"""Walks an element, and gives its lines as a browser would break them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, repeat

from selectolax.lexbor import LexborNode

from sowa.domain.document import LOWEST_LEVEL, Block, as_lead
from sowa.reading.html import inline
from sowa.reading.html.clutter import Attributes, is_aside, is_unread
from sowa.reading.html.grid import table_lines
from sowa.reading.html.lines import Line, as_card, as_tile
from sowa.reading.labels import BOLD, LONGEST_QUESTION
from sowa.text.cleaning import one_line, printable

DEEPEST = 150  # below it, as under hundreds of unclosed tags, only the text is kept
LONGEST_ITEM = 6  # lines; more make a post in a list of posts
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"summary": LOWEST_LEVEL}
_BLOCKS = frozenset(
    "address article aside blockquote body br caption center dd details div dl dt fieldset"
    " figcaption figure footer form header hgroup hr legend li main menu nav ol p pre section"
    " table tbody td tfoot th thead tr ul".split()
).union(_HEADINGS)
_SET_APART = frozenset("span a time label button data small abbr output".split())


@dataclass
class _Run:
    """The line that is being written."""

    texts: list[str] = field(default_factory=list)
    pieces: int = 0
    linked: int = 0  # characters
    is_bold: bool = True


class Walk:
    def __init__(self, root: LexborNode, depth: int = 0, in_table: bool = False) -> None:
        self.lines: list[Line] = []
        # Which lines each box holds, and each that lies beside the main text.
        self.boxes: list[range] = []
        self.asides: list[range] = []
        self.has_button = False
        self._depth, self._in_table = depth, in_table
        self._run = _Run()
        self._links = self._bolds = 0  # that are open
        self._touching: Attributes | None = None  # of an element that begins where another ends
        self._children(root)
        self._end_line()

    def _children(self, parent: LexborNode) -> None:
        if self._depth > DEEPEST:
            return self._flattened(parent)
        self._depth += 1
        follows_element, markers = False, _markers(parent)
        for node in parent.iter(include_text=True):
            tag = node.tag or "-"
            if tag == "-text":
                self._add(node.text_content or "")
                follows_element = False
            elif tag[0] != "-" and not is_unread(node, tag, attributes := node.attributes):
                if tag in _BLOCKS:
                    self._box(node, tag, attributes, next(markers) if tag == "li" else "")
                    continue
                if tag in _SET_APART and (follows_element or "class" in attributes):
                    self._part_from_last(attributes, follows_element)
                self._inline(node, tag, attributes)
                follows_element = True
        self._depth -= 1
        return None

    def _flattened(self, parent: LexborNode) -> None:
        parent.strip_tags(["script", "style"], recursive=True)
        for node in parent.traverse(include_text=True):
            if node.is_text_node:
                self._add(node.text_content or "")
            elif node.tag in _BLOCKS:
                self._end_line()

    def _part_from_last(self, attributes: Attributes, follows_element: bool) -> None:
        if follows_element or self._before()[-1:].isdigit():
            self._touching = attributes

    def _inline(self, node: LexborNode, tag: str, attributes: Attributes) -> None:
        if tag == "sup":
            return self._add(inline.raised_text(node, self._before()))
        is_target = tag in ("a", "button")
        if tag in ("img", "svg") or (node.first_child is None and not is_target):
            return self._icon(inline.icon_text(node, attributes, self._in_table))
        is_contact = (attributes.get("href") or "").startswith(("tel:", "mailto:"))
        is_button = tag == "button" and "aria-controls" not in attributes  # else it heads a panel
        is_link = is_button or (tag == "a" and "href" in attributes and not is_contact)
        start = len(self.lines)
        is_bold = tag in ("b", "strong")
        self.has_button |= tag == "button"
        self._links, self._bolds = self._links + is_link, self._bolds + is_bold
        self._children(node)
        self._links, self._bolds = self._links - is_link, self._bolds - is_bold
        if is_link and len(self.lines) > start:
            self._end_line()
            if card := as_card(self.lines[start:]):
                self._replace_lines(start, card)
        return None

    def _icon(self, text: str) -> None:
        """Outside a table, a picture with no words before it is only a picture."""
        if text and (self._in_table or (self._run.pieces and not self._links)):
            self._add(f" {text} ")

    def _add(self, text: str) -> None:
        run, length = self._run, len(text.strip())
        if self._touching is not None and text and run.texts:
            text = inline.gap(self._before(), text, self._touching) + text
        if text:
            run.texts.append(text)
            self._touching = None
        if length:
            run.pieces += 1
            run.linked += length if self._links else 0
            run.is_bold &= self._bolds > 0

    def _before(self) -> str:
        return "".join(self._run.texts[-3:])[-12:]

    def _end_line(self) -> None:
        run = self._run
        if not run.texts:
            return
        self._run = _Run()
        if run.pieces and (text := one_line("".join(run.texts))):
            level = BOLD if run.is_bold and len(text) <= LONGEST_QUESTION else 0
            self.lines.append(Line(Block("prose", text, level), run.pieces, run.linked))

    def _box(self, node: LexborNode, tag: str, attributes: Attributes, marker: str) -> None:
        self._end_line()
        start = len(self.lines)
        if tag == "pre":
            self._code(node)
        elif tag == "table" and self._depth < DEEPEST:
            self.lines += table_lines(node, partial(_lines_of_cell, depth=self._depth + 4))
        else:
            self._children(node)
            self._end_line()
        if len(self.lines) > start:
            self._shape(tag, marker, start)
            self.boxes.append(range(start, len(self.lines)))
            if is_aside(tag, attributes):
                self.asides.append(self.boxes[-1])

    def _code(self, node: LexborNode) -> None:
        for line_break in node.css("br"):
            line_break.replace_with("\n")
        if (code := printable(node.text()).strip("\n")).strip():
            self.lines.append(Line(Block("code", code)))

    def _shape(self, tag: str, marker: str, start: int) -> None:
        """Gives the lines from `start` on the form that their element has."""
        if tile := as_tile(self.lines, start, is_heading=tag in _HEADINGS):
            self._replace_lines(start, tile)
        line = self.lines[start]
        block, is_short = line.block, len(self.lines) - start <= LONGEST_ITEM
        if block.kind != "prose":
            return
        if tag in _HEADINGS and len(block.text) <= 2 * LONGEST_QUESTION:
            line.block = replace(block, kind="heading", level=_HEADINGS[tag])
        elif tag in ("dt", "legend") and not block.text.endswith("?"):
            line.block = as_lead(block.text)
        elif tag == "blockquote" and len(self.lines) == start + 1:
            line.block = Block("prose", f"“{block.text.strip('“”„')}”")
        elif tag == "li" and is_short:
            line.block = Block("item", f"{marker} {block.text}")

    def _replace_lines(self, start: int, line: Line) -> None:
        self.lines[start:] = [line]
        for spans in (self.boxes, self.asides):
            while spans and spans[-1].start >= start:
                spans.pop()


def _lines_of_cell(cell: LexborNode, depth: int) -> list[Line]:
    return Walk(cell, depth, in_table=True).lines


def _markers(parent: LexborNode) -> Iterator[str]:
    """Of a list's items."""
    if parent.tag != "ol":
        return repeat("-")
    start = parent.attributes.get("start") or ""
    return (f"{n}." for n in count(int(start[:6]) if start.isdecimal() else 1))
