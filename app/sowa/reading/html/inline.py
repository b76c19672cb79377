"""What the elements within a line show: icons, raised figures, and the gaps between them."""

import re

from selectolax.lexbor import LexborNode

from sowa.reading.html.clutter import Attributes

LONGEST_ICON_TEXT = 25  # more describes a photograph
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_CENTS_CLASS = re.compile(r"cents|fraction|decimal|penn(?:y|ies)|grosz", re.I)
_FOOTNOTE = re.compile(r"\s*\[[^\]]{1,30}\]\s*")
_SIGNS = {
    "✓": re.compile(r"\b(?:check(?:mark)?|tick)\b"),
    "✗": re.compile(r"\b(?:times|xmark|cross)\b"),
}


def icon_text(node: LexborNode, attributes: Attributes, in_table: bool) -> str:
    """Of an image, or of an element that has no text of its own."""
    title = node.css_first("title") if node.tag == "svg" else None
    named = attributes.get("alt") or attributes.get("aria-label") or (title and title.text())
    if in_table and not named:
        signs = (
            sign for sign, name in _SIGNS.items() if name.search(attributes.get("class") or "")
        )
        named = attributes.get("title") or next(signs, "")
    text = (named or "").strip()
    is_file_name = re.search(r"\.(?:jpe?g|png|gif|svg|webp)$", text, re.I)
    return text if len(text) <= LONGEST_ICON_TEXT and not is_file_name else ""


def raised_text(node: LexborNode, before: str) -> str:
    """Run together with what is before it, a price's cents or a power would be another number."""
    text = node.text().strip()
    if _FOOTNOTE.fullmatch(text) or node.css_first("a[href*='#']") is not None:
        return ""
    if not re.fullmatch(r"[+−-]?\d+", text):
        return text
    if node.next and node.next.text().startswith(("/", "⁄")):  # of a fraction
        return f" {text}"
    is_power_of_ten = re.search(r"(?<![\d$£€])10$", before)
    if before[-1:].isdigit() and len(text) == 2 and text.isdigit() and not is_power_of_ten:
        return f".{text}"
    return text if re.search(r"\d[.,]$", before) else text.translate(_RAISED)


def gap(before: str, text: str, attributes: Attributes) -> str:
    """Between two elements that touch. A style sheet parts them, unless they make up one word."""
    if before[-1].isdigit() and text[0].isdigit():
        return "." if _CENTS_CLASS.search(attributes.get("class") or "") else " "
    is_one_word = before[-1].isalpha() and text[0].islower()
    is_one_figure = re.search(r"\d[.,:]$|[$£€(/-]$", before) or text[0] in ".,:;)%°/"
    return "" if is_one_word or is_one_figure else " "
