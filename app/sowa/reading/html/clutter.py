"""What on a page is never read, and what is read but lies beside its main text."""

import re
from collections.abc import Mapping

from selectolax.lexbor import LexborNode

Attributes = Mapping[str, str | None]
_UNREAD_TAGS = frozenset(
    "script style noscript template iframe object canvas audio video select datalist textarea"
    " nav dialog rt del s strike annotation annotation-xml".split()
)
_UNREAD_ROLES = frozenset("navigation menu menubar dialog alertdialog search toolbar".split())
_UNREAD_NAMES = re.compile(
    r"consent|gdpr|onetrust|didomi|cookie.?(?:ban|bar|bot|box|not|law|pol|inf|pop|m[se]|wa|hin|al|mod)"
    r"|paywall|breadcrumb|navbox|navbar|editsection|(?<![a-z])(?:nav|navigation|newsletter|popup)\b"
    r"|(?:main|mega|top|mobile|dropdown|sub|site|footer|header).?menu|skip.?(?:link|to)|cmp.?(?:box|wrap)"
    r"|line-through|strike|(?:old|was|previous|former)-?price|price-*(?:old|was|before)|signature"
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through")
# What one click opens is as good as seen.
_PANEL_NAMES = re.compile(
    r"accordion|collaps|panel|region|answer|faq|toggle|spoiler|(?<![a-z])tabs?\b"
)
_ASIDE_TAGS = frozenset({"aside", "footer", "figcaption"})
_ASIDE_NAMES = re.compile(
    r"sidebar|footer|related|recommend|teaser|promo|advert|sponsor|share|social|comment|caption"
    r"|reference|reflist|author|reviews|subscri|modal|popular|disclaimer"
)
_NAMING = ("class", "id", "role")


def is_unread(node: LexborNode, tag: str, attributes: Attributes) -> bool:
    """Menus, banners, struck-out prices, and what is hidden."""
    if tag in _UNREAD_TAGS:
        return tag != "nav" or not _holds_the_page(node)
    if not attributes:
        return False
    names = _names(attributes)
    is_hidden = attributes.get("hidden", "until-found") != "until-found" or _HIDDEN_STYLE.search(
        attributes.get("style") or ""
    )
    is_unwanted = (
        (is_hidden and not _PANEL_NAMES.search(names))
        or attributes.get("role") in _UNREAD_ROLES
        or _UNREAD_NAMES.search(names)
    )
    return bool(is_unwanted) and not _holds_the_page(node)


def is_aside(tag: str, attributes: Attributes) -> bool:
    return tag in _ASIDE_TAGS or bool(attributes and _ASIDE_NAMES.search(_names(attributes)))


def _holds_the_page(node: LexborNode) -> bool:
    """A wrapper's class may only say that the page has a menu, or that a script will show it."""
    return node.tag == "body" or node.css_first("main, article p, h1") is not None


def _names(attributes: Attributes) -> str:
    return " ".join(attributes.get(name) or "" for name in _NAMING).lower().replace("_", "-")
